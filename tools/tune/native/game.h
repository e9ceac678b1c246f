// An untimed game with a bag of pieces and five previews.
#pragma once
#include "search.h"

class Game {
public:
    State state;

    explicit Game(Word seed) : dice{seed} {
        for (int i = 0; i < 2 * FULL_DEPTH; i++) deal();
        state.spare = pieces[FULL_DEPTH - 1];
    }

    // The six pieces that came before the queue, and then the queue.
    std::array<int, 2 * FULL_DEPTH> pieces{};
    std::span<const int> queue() const { return std::span(pieces).last(FULL_DEPTH); }

    void advance(const State& next) {
        state = next;
        deal();
    }

    // False if it tops out.
    bool raise(int rows, int hole) {
        if (state.board.height() + rows >= TOP_OUT) return false;
        state.board = with_garbage(state.board, rows, hole);
        return true;
    }

private:
    Dice dice;
    std::vector<int> bag;

    void deal() {
        if (bag.empty()) bag = {I, O, T, S, Z, J, L};
        std::swap(bag[dice.roll(bag.size())], bag.back());
        std::shift_left(pieces.begin(), pieces.end(), 1);
        pieces.back() = bag.back();
        bag.pop_back();
    }
};
