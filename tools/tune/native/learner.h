// The network in floating point, learning by gradient steps. Its unit is a row of attack.
#pragma once
#include <cmath>

#include "fitted.h"

struct Sample {
    State state;
    std::array<int, 2 * FULL_DEPTH> pieces;  // as `Game` has them
    float garbage;                           // the rows that rose before the search, less the usual
    float target;                            // what the search found
};

class Learner {
public:
    void learn_value(Sample sample, float rate, Dice& dice) {
        if (dice.roll(2)) mirror(sample);
        // Nearly half the lessons are for the end of a line, where no piece is in sight.
        int known = dice.roll(3) ? dice.roll(FULL_DEPTH) : 0;
        Keys keys;
        add_state_keys(keys, sample.state);
        add_board_keys(keys, sample.state.board);
        add_piece_keys(keys, sample.state.spare,
                       std::span(sample.pieces).subspan(known, FULL_DEPTH), known);

        struct Term {
            Floats* weights;
            float input, pace;
        };
        std::array<Term, 48> terms;
        int count = 0;
        for (Key key : keys)
            if (!values.find(key)) start(key, dice);
        for (Key key : keys) {
            Row& row = *values.find(key);
            row.seen++;
            if (row.is_kept) terms[count++] = {&row.weights, 1, row.pace};
            if (is_count(key)) terms[count++] = {&slopes[kind_of(key)], along_slope(key), 1};
        }
        Floats sums{}, active;
        for (auto& term : std::span(terms).first(count))
            for (int i = 0; i < LANES; i++) sums[i] += (*term.weights)[i] * term.input;
        float error = sample.target - luck(sample, known);
        for (int i = 0; i < LANES; i++) {
            active[i] = sums[i] <= 0 ? 0 : i < LANES / 2 ? 1 : -1;
            error -= active[i] * sums[i];
        }
        error = std::clamp(error, -MOST_ERROR, MOST_ERROR);
        for (auto& term : std::span(terms).first(count)) {
            float step = rate * error * term.input * term.pace;
            for (int i = 0; i < LANES; i++) (*term.weights)[i] += step * active[i];
        }
        learn_luck(sample, known, error * LUCK_RATE);
        lessons++;
    }

    // `shortfall` is how far the move's value fell below the best move's.
    void learn_guess(Key place, Key rise, Key effect, Key kept, float shortfall, float rate) {
        for (Key key : {place, rise, effect, kept, UNKNOWN}) guesses[key];
        Guess& own = guesses[place];
        own.seen++;
        float* shared[] = {&guesses[rise].weight, &guesses[kept].weight, &guesses[effect].weight,
                           &guesses[UNKNOWN].weight};
        if (!effect) *shared[2] = 0;
        float guess = own.is_kept ? own.weight : *shared[3];
        for (int i = 0; i < 3; i++) guess += *shared[i];
        float error = std::max(-shortfall, -HOPELESS) - guess;
        if (shortfall > HOPELESS && error > 0) return;
        // A good move that is missed costs more than a bad one that is tried.
        if (error < 0) error *= OVERRATED;
        for (int i = 0; i < 3; i++) *shared[i] += error * rate * 20;
        own.weight += (own.is_kept ? error : error + (*shared[3] - own.weight) * OVERRATED) *
                      std::max(rate * 100, 1.0f / (own.seen + 3));
        if (!own.is_kept) *shared[3] += error * rate * 20;
    }

    // Keeps the commonest patterns, and rounds everything to integers.
    Network baked() {
        keep_commonest(values, WINDOWS_KEPT);
        keep_commonest(guesses, PLACES_KEPT);
        Network network;
        for (auto& [key, row] : values.entries) {
            row.pace = 1 / std::sqrt(row.seen / (lessons + 1) + RARE);
            row.seen *= FADING;
            if (row.is_kept && !is_count(key)) network.lanes[key] = rounded(row.weights);
        }
        lessons *= FADING;
        for (int kind = 0; kind <= STEPS; kind++)
            for (int value = 0; value < MOST[kind]; value++) {
                Key key = key_of(kind, value);
                Floats sum = values.find(key) ? values[key].weights : Floats{};
                for (int i = 0; i < LANES; i++) sum[i] += slopes[kind][i] * along_slope(key);
                network.lanes[key] = rounded(sum);
            }
        for (auto& [key, guess] : guesses.entries) {
            guess.seen *= FADING;
            if (key && guess.is_kept) network.guesses[key] = std::lround(guess.weight * A_ROW);
        }
        return network;
    }

private:
    static constexpr size_t WINDOWS_KEPT = 4000, PLACES_KEPT = 8000;
    static constexpr float MOST_ERROR = 6, LUCK_RATE = 0.0002, FIRST_SPREAD = 0.1;
    static constexpr float RARE = 0.001, FADING = 0.95;  // a rare key takes longer steps
    static constexpr float HOPELESS = 3, OVERRATED = 0.15;
    using Floats = std::array<float, LANES>;
    struct Row {
        Floats weights{};
        float seen = 0, pace = 1;
        bool is_kept = false;
    };
    struct Guess {
        float weight = 0, seen = 0;
        bool is_kept = false;
    };
    static constexpr Key UNKNOWN = key_of(UNKNOWN_PLACE, 0);
    static constexpr int MOST[] = {TOP_OUT, 200, 100, 50, TOP_OUT, 100, TOP_OUT, 100};
    static constexpr int USUAL[] = {6, 45, 0, 0, 0, 0, 0, 10}, SPREAD[] = {3, 25, 5, 2, 4, 6, 3, 5};

    KeyTable<Row> values;
    KeyTable<Guess> guesses;
    std::array<Floats, STEPS + 1> slopes{};
    float lessons = 0;
    // What the pieces and the garbage are worth whatever is played. Taking it out lessens the
    // noise.
    float by_piece[FULL_DEPTH][2 * FULL_DEPTH][2]{}, by_garbage[TOP_OUT]{};

    static int kind_of(Key key) { return (key ^ MARK) >> KIND_SHIFT; }
    static bool is_count(Key key) { return key & MARK && kind_of(key) <= STEPS; }
    static float along_slope(Key key) {
        return float(int(key & 255) - USUAL[kind_of(key)]) / SPREAD[kind_of(key)];
    }

    void start(Key key, Dice& dice) {
        Row& row = values[key];
        if (!(key & MARK)) return;
        row.is_kept = true;
        // Lanes that start alike would learn alike.
        if (kind_of(key) >= STREAKS)
            for (float& weight : row.weights) weight = FIRST_SPREAD * dice.around_zero();
    }

    float luck(const Sample& sample, int known) const {
        float total = by_garbage[sample.state.board.height()] * sample.garbage;
        for (int i = FULL_DEPTH; i < 2 * FULL_DEPTH; i++)
            for (int which : {0, 1})
                total += by_piece[known][i][which] * surprise(sample, i, which);
        return total;
    }
    void learn_luck(const Sample& sample, int known, float step) {
        by_garbage[sample.state.board.height()] += step * sample.garbage;
        for (int i = FULL_DEPTH; i < 2 * FULL_DEPTH; i++)
            for (int which : {0, 1})
                by_piece[known][i][which] += step * 10 * surprise(sample, i, which);
    }
    static float surprise(const Sample& sample, int i, int which) {
        return (sample.pieces[i] == (which ? I : T)) - 1.0f / int(NO_PIECE);
    }

    static void mirror(Sample& sample) {
        constexpr int MIRRORED[] = {I, O, T, Z, S, L, J};
        sample.state.board = mirrored(sample.state.board);
        sample.state.spare = MIRRORED[sample.state.spare];
        for (int& piece : sample.pieces) piece = MIRRORED[piece];
    }

    static Lanes rounded(const Floats& weights) {
        Lanes lanes;
        for (int i = 0; i < LANES; i++)
            lanes[i] = std::lround(std::clamp(weights[i] * A_ROW, -1000.0f, 1000.0f));
        return lanes;
    }

    template <class Table>
    static void keep_commonest(Table& table, size_t most) {
        std::vector<float> counts;
        for (auto& [key, entry] : table.entries) counts.push_back(key & MARK ? 0 : entry.seen);
        counts.resize(std::max(counts.size(), most + 1));
        std::nth_element(counts.begin(), counts.begin() + most, counts.end(), std::greater());
        for (auto& [key, entry] : table.entries)
            entry.is_kept = key & MARK || entry.seen > counts[most];
    }
};
