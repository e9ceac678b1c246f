// Games of the bot that judges by `Weights`, for tools/tune/weights.py.
#include "game.h"
#include "weighted.h"

struct Trial {
    int pieces, depth, share;  // `share` is the nodes for each move after the first
    int rows, every;           // of garbage with one hole column, after each this many pieces
    int dig;                   // rows of garbage to keep on the board, each with its own hole
};

struct Totals {
    int pieces, attack, points, dug, heights, holes, danger;
};

constexpr int MIDDLE = 10;

extern "C" void play_trial(const Rules* rules, const Weights* weights, const Trial* trial,
                           Word seed, Totals* totals) {
    Weighted mind(*rules, *weights);
    Search search(*rules, mind);
    Dice dice{seed};
    Game game(dice.next());
    for (int hole = 0; totals->pieces < trial->pieces; totals->pieces++) {
        for (; game.state.dig_rows < trial->dig && !game.state.combo; game.state.dig_rows++)
            if (!game.raise(1, hole = (hole + 1 + dice.roll(WIDTH - 1)) % WIDTH)) return;
        int depth = search.run(game.state, game.queue(), trial->depth, trial->share);
        if (!depth) return;
        const Node& node = search.on_best_line(0, depth - 1);
        game.advance(node.state);
        if (trial->every && (totals->pieces + 1) % trial->every == 0 &&
            !game.raise(trial->rows, dice.roll(WIDTH)))
            return;

        const Board& board = game.state.board;
        int over = std::max(0, board.height() - MIDDLE);
        totals->attack += node.outcome.attack;
        totals->points += node.outcome.points;
        totals->dug += node.outcome.dug;
        totals->heights += board.height();
        totals->holes += (shadow_of(board) ^ board).count();
        totals->danger += over * over;
    }
}

// So that a test can hold this copy to the game's own bot.
extern "C" int best_value(const Rules* rules, const Weights* weights, const Board* board,
                          const int* pieces, int depth, int share) {
    Weighted mind(*rules, *weights);
    Search search(*rules, mind);
    return search
        .layers[search.run({*board, pieces[0]}, {pieces + 1, FULL_DEPTH}, depth, share) - 1][0]
        .value();
}
