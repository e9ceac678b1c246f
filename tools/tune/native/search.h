// The beam search of game/coach/bot/search.py, for the modern rules. A `Mind` guesses and judges.
#pragma once
#include <span>
#include <vector>

#include "placements.h"

constexpr int FULL_DEPTH = 6, NODES_A_KEPT_BOARD = 4, CERTAIN = 5000;

struct State {
    Board board;
    int spare = NO_PIECE, combo = 0, back_to_back = 0, rise = 0, dig_rows = 0;
    bool operator==(const State&) const = default;
};

struct Judgement {
    int value = 0;
    Board keep, roofs;
};

struct Outcome {
    int lines = 0, attack = 0, points = 0, dug = 0;
};

struct Node {
    State state;
    Judgement judged;
    int earned = 0, parent = 0;
    Move move{};
    Outcome outcome;
    int value() const { return earned + judged.value; }
};

// Plays a move. False if it tops out.
inline bool play(const Rules& rules, State& state, Move move, int coming, Outcome& outcome) {
    if (move.shape / STATES == state.spare) state.spare = coming;
    state.board = state.board | Board::placed(rules.shapes[move.shape].mask, move.at);
    if (Board full = full_rows(state.board)) {
        int lines = full.count(), combo = std::min(state.combo++, COMBOS - 1);
        state.board = cleared(state.board);
        outcome = {
            lines,
            int(state.board ? rules.attack[move.spin][lines][state.back_to_back][combo]
                            : rules.all_clear_attack),
            int(rules.points[move.spin][lines][state.back_to_back][combo]),
            (full & lowest_rows(state.dig_rows) << 1).count(),
        };
        state.back_to_back = lines == QUAD || move.spin;
        state.dig_rows -= outcome.dug;
    } else {
        state.combo = 0;
    }
    return state.board.height() < TOP_OUT;
}

template <class Mind>
class Search {
public:
    std::array<std::vector<Node>, FULL_DEPTH> layers;  // each with its best node first

    Search(const Rules& rules, Mind& mind) : rules(rules), mind(mind) {}

    // `queue` follows the root's spare. Returns how many layers it filled before every line lost.
    int run(const State& root, std::span<const int> queue, int depth, int share,
            bool tries_all_first = true) {
        Node start;
        start.state = root;
        for (int index = 0; index < depth; index++) {
            std::span<const Node> beam(&start, 1);
            if (index)
                beam =
                    std::span(layers[index - 1])
                        .first(std::min<int>(layers[index - 1].size(), share / NODES_A_KEPT_BOARD));
            bool tries_all = !index && tries_all_first;
            if (!index && !tries_all) start.judged = mind.judge(root);
            mind.look_at(queue, index + 1);
            guess(beam, queue[index], tries_all);
            evaluate(beam, queue[index], index, tries_all ? guesses.size() : share);
            if (layers[index].empty()) return index;
        }
        return depth;
    }

    // The node in layer `index` of the line that ends in the best node of layer `last`.
    const Node& on_best_line(int index, int last) const {
        const Node* node = &layers[last][0];
        for (; last > index; last--) node = &layers[last - 1][node->parent];
        return *node;
    }

private:
    const Rules& rules;
    Mind& mind;
    std::vector<std::pair<int, Move>> moves;  // each with its parent
    std::vector<int64_t> guesses, order;      // a worth, above an index
    std::vector<Node> found;
    std::vector<Word> hashes;
    static constexpr int64_t INDEXES = 1 << 20;

    void guess(std::span<const Node> beam, int coming, bool tries_all) {
        moves.clear();
        guesses.clear();
        for (int number = 0; number < int(beam.size()); number++) {
            const Node& parent = beam[number];
            Placer placer(rules, parent.state.board);
            auto guesser = mind.guesser(parent, placer);
            auto offer = [&](int piece, int kept) {
                int worth = parent.value() + mind.for_keeping(parent.state, piece, kept);
                placer.each(piece, [&](Move move, int gaps) {
                    if (gaps > 1 && !tries_all) return;
                    guesses.push_back((worth + (move.spin ? CERTAIN : guesser(move, gaps))) *
                                          INDEXES +
                                      moves.size());
                    moves.push_back({number, move});
                });
            };
            offer(parent.state.spare, coming);
            if (coming != parent.state.spare) offer(coming, parent.state.spare);
        }
        std::make_heap(guesses.begin(), guesses.end());
    }

    void evaluate(std::span<const Node> beam, int coming, int index, size_t nodes) {
        found.clear();
        hashes.clear();
        for (; !guesses.empty() && found.size() < nodes; guesses.pop_back()) {
            std::pop_heap(guesses.begin(), guesses.end());
            auto [number, move] = moves[guesses.back() & (INDEXES - 1)];
            const Node& parent = beam[number];
            Node node{parent.state, {}, parent.earned, number, move, {}};
            if (!play(rules, node.state, move, coming, node.outcome)) continue;
            if (node.state.combo > index)
                node.state.rise = std::max(0, node.state.rise - node.outcome.attack);
            else if (node.state.board.height() + node.state.rise > TOP_OUT)
                continue;
            node.earned += mind.earned(parent.state, node, index);
            if (Node* twin = twin_of(node.state)) {
                node.judged = twin->judged;
                if (node.earned > twin->earned) *twin = node;
                continue;
            }
            node.judged = mind.judge(node.state);
            found.push_back(node);
        }
        order.clear();
        for (size_t i = 0; i < found.size(); i++) order.push_back(-found[i].value() * INDEXES + i);
        std::sort(order.begin(), order.end());
        layers[index].clear();
        for (int64_t each : order) layers[index].push_back(found[each & (INDEXES - 1)]);
    }

    // If there is none, it notes the state as the next to be found.
    Node* twin_of(const State& state) {
        Word hash = state.spare;
        for (Word word : state.board.words) hash = std::rotl(hash, 11) + word;
        for (size_t i = 0; i < hashes.size(); i++)
            if (hashes[i] == hash && found[i].state == state) return &found[i];
        hashes.push_back(hash);
        return nullptr;
    }
};
