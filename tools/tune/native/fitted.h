// The mind that judges by a fitted network: game/coach/bot/network.py and fitted.py.
#pragma once
#include "key_table.h"

constexpr int LANES = 32, A_ROW = 400;
using Lanes = std::array<int16_t, LANES>;

// The terms of a guess, besides the cells around the piece.
enum GuessKind { KEEPING, RISE_ABOVE, CLEARING, SPOILING, UNKNOWN_PLACE };

struct Network {
    KeyTable<Lanes> lanes;
    KeyTable<int16_t> guesses;
};

// The cells in a frame around a piece's box, and the shape's number in the spare bits of a row.
class Surroundings {
public:
    Surroundings(const Rules& rules, const Node& parent, const Placer& placer)
        : rules(rules),
          parent(parent),
          empty(placer.empty << (ROW + 1)),
          level(parent.state.board.count() / WIDTH) {}

    Key place(Move move) const {
        Word mask = rules.shapes[move.shape].mask,
             columns = (mask | mask >> ROW | mask >> 2 * ROW | mask >> 3 * ROW) & 15;
        Key frame = FRAMES[columns][(std::bit_width(mask) + ROW - 1) / ROW];
        return (eight_rows(empty, move.at) & frame) | move.shape << KIND_SHIFT;
    }
    Key rise(Move move) const {
        return key_of(RISE_ABOVE, std::clamp(move.at / ROW - level + 8, 0, 15));
    }
    Key effect(Move move) const {
        Word mask = rules.shapes[move.shape].mask;
        Word rows = parent.state.board.from(move.at / ROW * ROW) | mask << move.at % ROW;
        if (int lines = std::popcount((rows + EACH_ROW) & EACH_ROW << WIDTH))
            return key_of(CLEARING,
                          lines << 2 | (parent.state.combo > 0) << 1 | parent.state.back_to_back);
        return mask & parent.judged.keep.from(move.at) ? key_of(SPOILING, 0) : 0;
    }

private:
    const Rules& rules;
    const Node& parent;
    const Board empty;
    const int level;
};

inline Key keeping(int piece, int kept) { return key_of(KEEPING, piece << 3 | kept); }

class Fitted {
public:
    Fitted(const Rules& rules, Network& network) : rules(rules), network(network) {}

    void look_at(std::span<const int> queue, int dealt) {
        for (int spare = 0; spare < NO_PIECE; spare++) {
            Keys keys;
            add_piece_keys(keys, spare, queue, queue.size() - dealt);
            by_spare[spare] = summed(keys, {});
        }
    }

    int for_keeping(const State&, int piece, int kept) const { return term(keeping(piece, kept)); }

    auto guesser(const Node& parent, const Placer& placer) const {
        return [this, around = Surroundings(rules, parent, placer)](Move move, int) {
            int16_t* place = network.guesses.find(around.place(move));
            Key effect = around.effect(move);
            return (place ? *place : term(key_of(UNKNOWN_PLACE, 0))) + term(around.rise(move)) +
                   (effect ? term(effect) : 0);
        };
    }

    int earned(const State&, const Node& node, int index) const {
        return (A_ROW + A_ROW * (FULL_DEPTH - index) / PATIENCE) * node.outcome.attack;
    }

    Judgement judge(const State& state) const {
        Keys keys;
        add_state_keys(keys, state);
        Board keep = add_board_keys(keys, state.board);
        Lanes lanes = summed(keys, by_spare[state.spare]);
        int value = 0;
        for (int i = 0; i < LANES / 2; i++)
            value += std::max<int>(lanes[i], 0) - std::max<int>(lanes[i + LANES / 2], 0);
        return {value, keep, {}};
    }

private:
    static constexpr int PATIENCE = 200;
    const Rules& rules;
    Network& network;
    std::array<Lanes, NO_PIECE> by_spare{};

    int term(Key key) const {
        int16_t* found = network.guesses.find(key);
        return found ? *found : 0;
    }

    Lanes summed(const Keys& keys, Lanes total) const {
        for (Key key : keys)
            if (const Lanes* lanes = network.lanes.find(key))
                for (int i = 0; i < LANES; i++) total[i] += (*lanes)[i];
        return total;
    }
};
