// Drops, one-step tucks and one-turn T spins: the moves that game/coach/bot/shortlist.py looks at.
#pragma once
#include "rules.h"

struct Move {
    int16_t shape, at, spin;
};

class Placer {
public:
    const int height;
    const Board inside, empty, sky, eaves;

    Placer(const Rules& rules, const Board& board) : Placer(rules, board, shadow_of(board)) {}

    // `visit` gets each move, and how many of its feet have a gap beneath them.
    template <class Visit>
    void each(int piece, Visit visit) const {
        Board fits[STATES], reached[STATES];
        for (int state = 0; state < STATES; state++) {
            int16_t number = piece * STATES + state;
            const Shape& shape = rules.shapes[number];
            if (!shape.is_distinct) continue;
            fits[state] = reached[state] = room(sky, shape.mask);
            if (eaves) {
                fits[state] = room(empty, shape.mask);
                reached[state] =
                    reached[state] | ((reached[state] << 1 | reached[state] >> 1) & fits[state]);
            }
            Word feet = shape.mask & ~(shape.mask << ROW);
            (reached[state] & ~(fits[state] << ROW)).each([&](int16_t at) {
                visit(Move{number, at, NO_SPIN}, std::popcount(unsupported.from(at) & feet));
            });
        }
        if (piece == T) spins(reached, visit);
    }

private:
    const Rules& rules;
    const Board board, unsupported;

    Placer(const Rules& rules, const Board& board, const Board& shadow)
        : height(board.height()),
          inside(lowest_rows(height + 6)),
          empty(inside ^ board),
          sky(inside ^ shadow),
          eaves((shadow ^ board) & (sky << 1 | sky >> 1)),
          rules(rules),
          board(board),
          unsupported(empty << ROW) {}

    static Board room(const Board& free, Word mask) {
        Board fits = ~Board{};
        for (; mask; mask &= mask - 1) fits = fits & free >> std::countr_zero(mask) % 64;
        return fits;
    }

    template <class Visit>
    void spins(const Board* reached, Visit visit) const {
        Board solid = ~(empty << (ROW + 1));  // moved so that the floor and the left wall have bits
        for (int state = 0; state < STATES; state++) {
            const Shape& shape = rules.shapes[T * STATES + state];
            Board fits = room(empty, shape.mask);
            (fits & ~(fits << ROW)).each([&](int16_t at) {
                Word around = solid.from(at);
                if (std::popcount(around & shape.corners) < 3) return;
                if (!full_rows(board | Board::placed(shape.mask, at))) return;
                bool turns_in = false,
                     is_full = (around & shape.front_corners) == Word(shape.front_corners);
                for (int way : {0, 1}) {
                    int before = (state + (way ? 1 : 3)) % STATES;
                    const Shape& turning = rules.shapes[T * STATES + before];
                    const int64_t* kicks = turning.kicks[way];
                    for (int kick = 0; kick < KICKS; kick++) {
                        int start = at - kicks[kick];
                        if (!reached[before].has(start)) continue;
                        if (std::any_of(kicks, kicks + kick,
                                        [&](int step) { return fits.has(start + step); }))
                            continue;
                        turns_in = true;
                        is_full |= turning.is_far[way][kick];
                    }
                }
                if (turns_in)
                    visit(Move{int16_t(T * STATES + state), at, int16_t(is_full ? FULL : MINI)}, 0);
            });
        }
    }
};
