// The shapes, kicks and scoring, which tools/tune/rule_tables.py copies from the engine.
#pragma once
#include "board.h"

enum Piece { I, O, T, S, Z, J, L, NO_PIECE };
enum Spin { NO_SPIN, MINI, FULL };
constexpr int STATES = 4, QUAD = 4, KICKS = 5, COMBOS = 12;
constexpr int TOP_OUT = 20;  // a stack of this many rows has lost

struct Shape {
    int64_t mask, is_distinct, corners, front_corners;
    int64_t kicks[2][KICKS], is_far[2][KICKS];  // for a turn to the right, and to the left
};

struct Rules {
    Shape shapes[NO_PIECE * STATES];
    int64_t attack[3][QUAD + 1][2][COMBOS],
        points[3][QUAD + 1][2][COMBOS];  // spin, lines, b2b, combo
    int64_t all_clear_attack;
};

// SplitMix64. The standard library's distributions differ between compilers.
struct Dice {
    Word state;
    Word next() {
        Word bits = state += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }
    int roll(int sides) { return next() % sides; }
    float around_zero() { return roll(2001) / 1000.0f - 1; }
};
