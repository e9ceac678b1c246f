// Fitting: the network plays by itself, and learns to say at a glance what its own search finds.
#pragma once
#include "game.h"
#include "learner.h"

struct Round {
    int searches, depth, share;
    float rate;  // of learning
};

// A stack with the slot of a spin triple in it, whole or partly built. Play alone meets too few.
inline Board with_a_triple_begun(Dice& dice) {
    int x = 1 + dice.roll(WIDTH - 4), roofs = dice.roll(3), lowest = dice.roll(3) ? 3 : 1;
    int heights[WIDTH];
    for (int column = 0, height = 3; column < WIDTH; column++)
        heights[column] = height =
            std::clamp(height + dice.roll(3) - 1, lowest, column == x + 3 ? 3 : 5);
    heights[x - 1] = roofs == 2 ? 5 : 3 + dice.roll(2);
    heights[x] = 0;
    heights[x + 1] = 1;
    heights[x + 2] = roofs ? 3 : 1 + dice.roll(2);
    Board board;
    for (int column = 0; column < WIDTH; column++)
        board = board | (lowest_rows(heights[column]) & LEFT_COLUMN << column);
    if (roofs > 0) board = board | Board::placed(1, 2 * ROW + x + 1);
    if (roofs > 1) board = board | Board::placed(1, 4 * ROW + x);
    return dice.roll(2) ? board : mirrored(board);
}

class SelfPlay {
public:
    Network network;

    SelfPlay(const Rules& rules, Word seed) : rules(rules), dice{seed} {
        for (int kind : {CALM, UNDER_FIRE, TRIPLES}) games.push_back(new_game(kind));
    }

    // Plays with the network as it is, learns from that and from earlier rounds, and replaces it.
    void play(const Round& round) {
        for (int i = 0; i < round.searches; i++) samples[played++ % samples.size()] = step(round);
        size_t recent = std::clamp<size_t>(played / 4, round.searches, samples.size());
        for (int i = 0; i < round.searches * REPEATS; i++)
            learner.learn_value(samples[(played - 1 - dice.roll(recent)) % samples.size()],
                                round.rate, dice);
        network = learner.baked();
    }

private:
    enum { CALM, UNDER_FIRE, TRIPLES };
    // In 100 searches:
    static constexpr int SHARE_UNDER_FIRE = 33, SHARE_OF_TRIPLES = 7, GARBAGE_COMES = 42,
                         EXPLORES = 10;
    static constexpr int REPEATS = 6, SAFE_HEIGHT = 9;
    // In rows of attack. Garbage brings rows to attack with, which must not look like a reward.
    static constexpr float LOSS = -15, DANGER = 0.003, FOR_A_GARBAGE_ROW = -0.3, DISCOUNT = 0.996;
    static constexpr float USUAL_GARBAGE = 4.5 * GARBAGE_COMES / 100;

    const Rules rules;
    Dice dice;
    std::vector<Game> games;  // one of each kind
    Fitted mind{rules, network};
    Search<Fitted> search{rules, mind};
    Learner learner;
    std::vector<Sample> samples = std::vector<Sample>(1'000'000);
    size_t played = 0;
    float usual[2]{};  // what a search finds, in calm and under fire: values are counted from it

    Game new_game(int kind) {
        Game game(dice.next());
        if (kind == TRIPLES) game.state = {with_a_triple_begun(dice), game.state.spare, 0, 1};
        return game;
    }

    Sample step(const Round& round) {
        int chance = dice.roll(100);
        int kind = chance < SHARE_UNDER_FIRE         ? UNDER_FIRE
                   : chance < 100 - SHARE_OF_TRIPLES ? CALM
                                                     : TRIPLES;
        Game& game = games[kind];
        if (!dice.roll(kind == TRIPLES ? 2 : 100)) game = new_game(kind);

        bool is_under_fire = kind == UNDER_FIRE, tries_all = !dice.roll(8);
        int garbage = 0;
        if (is_under_fire && dice.roll(100) < GARBAGE_COMES) {
            garbage = 2 + dice.roll(3);
            garbage += dice.roll(4);
        }
        Sample sample{game.state, game.pieces, garbage - is_under_fire * USUAL_GARBAGE, LOSS};
        if (!game.raise(garbage, dice.roll(WIDTH)) ||
            search.run(game.state, game.queue(), round.depth, round.share, tries_all) <
                round.depth) {
            game = new_game(kind);
            return sample;
        }
        if (tries_all) teach_guesses(game.state, round.rate);

        float value = worth_of_best_line(round.depth - 1) + FOR_A_GARBAGE_ROW * garbage;
        if (kind != TRIPLES) usual[is_under_fire] += (value - usual[is_under_fire]) / 1000;
        sample.target = std::max(value - usual[is_under_fire], LOSS);
        move_on(game, round.depth);
        return sample;
    }

    float worth_of_best_line(int last) const {
        float value = search.layers[last][0].judged.value / float(A_ROW);
        for (int index = last; index >= 0; index--) {
            const Node& node = search.on_best_line(index, last);
            int over = std::max(0, node.state.board.height() - SAFE_HEIGHT);
            value = node.outcome.attack - DANGER * over * over + DISCOUNT * value;
        }
        return value;
    }

    // It must also learn the worth of bad moves, and of the boards that a search only hopes for.
    void move_on(Game& game, int depth) {
        auto& first = search.layers[0];
        if (dice.roll(100) < EXPLORES)
            return game.advance(first[dice.roll(1 + dice.roll(first.size()))].state);
        for (int index = 0, moves = 1 + dice.roll(depth); index < moves; index++)
            game.advance(search.on_best_line(index, depth - 1).state);
    }

    void teach_guesses(const State& state, float rate) {
        Node root;
        root.state = state;
        root.judged = mind.judge(state);
        Surroundings around(rules, root, Placer(rules, state.board));
        for (const Node& node : search.layers[0]) {
            if (node.move.spin) continue;
            float shortfall = (search.layers[0][0].value() - node.value()) / float(A_ROW);
            Key kept = keeping(node.move.shape / STATES, node.state.spare);
            learner.learn_guess(around.place(node.move), around.rise(node.move),
                                around.effect(node.move), kept, shortfall, rate);
        }
    }
};
