// game/coach/bot/console_evaluation.py, for a well at the right wall.
#pragma once
#include <cstdlib>

#include "console_board.h"

namespace console {

constexpr int WELL = WIDTH - 1, WARNING_ROWS = 5, WALL = WIDTH * WIDTH;

// In the order of `ConsoleWeights`.
struct Weights {
    int hole, holed_row, covering_row, to_dig, open_to_a_tuck;
    int well_block, well_covered, to_uncover, ready_row, ready;
    int quad, burn, burning_clear, to_burn;
    int step, steep, uphill, narrow, pit, pit_row, no_place;
    int mean_row, height, spire, low_wall, cut_off;
};

struct Plot {
    int left, right, comfort;
    Weights weights;
};

using Heights = std::array<int, WIDTH>;

// Python's, which rounds down: a weight may be tried below zero.
inline int divided(int amount, int by) { return amount / by - (amount % by < 0); }

inline int reward(int lines, const Weights& w) {
    if (!lines) return 0;
    return lines == QUAD ? w.quad : -w.burn * lines - w.burning_clear;
}

inline int speed_cost(const Heights& h, const Plot& plot) {
    const Weights& w = plot.weights;
    int total = 0;
    for (int height : h) total += height;
    int excess = std::max(0, total - WELL * plot.comfort);
    int spire = std::max(0, std::max({h[3], h[4], h[5], h[6]}) - plot.comfort - 3);
    int cost = divided(w.height * excess * excess, WELL * WELL) + w.spire * spire * spire;
    cost += divided(w.mean_row * total, WELL);
    auto wall_cost = [&](int x, int ridge, int limit) {
        int danger = ridge - limit + WARNING_ROWS, depth = ridge - h[x];
        if (danger <= 0 || depth <= 0) return 0;
        return w.low_wall * danger * (x == WELL ? 1 : depth) + w.cut_off * (ridge > limit);
    };
    return cost + wall_cost(0, std::max({h[1], h[2], h[3], h[4]}), plot.left) +
           wall_cost(WELL, std::max({h[6], h[7], h[8]}), plot.right);
}

// The empty cells of those rows, besides the well's.
inline int missing_from(Column rows, const Board& board) {
    int missing = 0;
    for (int x = 0; x < WELL; x++) missing += count(rows & ~board[x]);
    return missing;
}

inline int well_cost(const Board& board, int height, const Weights& w) {
    Column blocks = board[WELL], full = ~Column{};
    int cost = w.well_block * count(blocks);
    if (Column under = lowest_rows(height) ^ blocks) {
        cost += w.well_covered + w.to_uncover * missing_from(blocks & -(under & -under), board);
    }
    for (int x = 0; x < WELL; x++) full &= board[x];
    int ready = std::min(QUAD, std::countr_one(full >> height));
    return cost - w.ready_row * ready - w.ready * (ready == QUAD);
}

inline int hole_cost(const Board& board, const Heights& h, const Weights& w) {
    auto sky = [&](int x) { return 0 <= x && x < WIDTH ? ~lowest_rows(h[x]) : 0; };
    Column holed = 0, covering = 0;
    int cost = 0;
#pragma GCC unroll 9
    for (int x = 0; x < WELL; x++) {
        if (Column holes = lowest_rows(h[x]) ^ board[x]) {
            Column above = holes << 1 | holes << 2;
            Column open = (sky(x - 1) & sky(x - 2)) | (sky(x + 1) & sky(x + 2));
            holed |= holes;
            covering |= board[x] & (above | above << 2);
            cost += w.hole * count(holes) - w.open_to_a_tuck * count(holes & open);
        }
    }
    if (!holed) return 0;
    return cost + w.holed_row * count(holed) + w.covering_row * count(covering) +
           w.to_dig * missing_from(covering, board);
}

// It has no branches, as the processor could not foresee them.
inline int surface_cost(const Heights& h, const Weights& w) {
    int cost = 0, fall = WALL;
    bool takes_o = false, takes_one = false, takes_other = false;  // of S and Z
#pragma GCC unroll 8
    for (int x = 0; x + 1 < WELL; x++) {
        int rise = h[x + 1] - h[x], depth = std::min(fall, rise);
        cost += w.step * (rise != 0) + w.steep * std::max(0, std::abs(rise) - 1);
        cost += w.uphill * std::max(0, rise - 1);
        cost += w.narrow * (depth == 2) + (w.pit + w.pit_row * (depth - 3)) * (depth > 2);
        cost += w.to_burn * std::max(0, h[WELL - 1] - h[x]);
        takes_o |= rise == 0;
        takes_one |= (rise == -1) | ((fall == 0) & (rise == 1));
        takes_other |= (rise == 1) | ((fall == 1) & (rise == 0));
        fall = -rise;
    }
    return cost + w.no_place * (!takes_o + !takes_one + !takes_other);
}

inline int evaluate(const Board& board, const Plot& plot) {
    const Weights& w = plot.weights;
    Heights h;
    for (int x = 0; x < WIDTH; x++) h[x] = height_of(board[x]);
    return -speed_cost(h, plot) - well_cost(board, h[WELL], w) - hole_cost(board, h, w) -
           surface_cost(h, w);
}

}  // namespace console
