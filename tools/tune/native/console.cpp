// The games that tune Classic's weights. tools/tune/console_games.py calls this, and plays the same
// games with the coach's own bot.
#include <climits>

#include "console_evaluation.h"
#include "console_reach.h"

namespace console {

constexpr int CANDIDATES = 3;
constexpr int BLIND_EVERY = 3;  // pieces: one is placed without the preview
constexpr int LOST = QUAD + 1;

struct Choice {
    Board board;
    int charge, lines, value;
};

// The best first; of equals, the one that was found first.
struct Shortlist {
    std::array<Choice, CANDIDATES> choices;
    int size = 0;

    void offer(const Choice& choice) {
        if (size == CANDIDATES && choice.value <= choices.back().value) return;
        int place = std::min(size, CANDIDATES - 1);
        size = place + 1;
        for (; place && choices[place - 1].value < choice.value; place--) {
            choices[place] = choices[place - 1];
        }
        choices[place] = choice;
    }
};

Shortlist shortlist(const Reach& reach, const Board& board, int charge, const Plot& plot) {
    Shortlist best;
    reach.routes(board, charge, [&](Route route) {
        Choice choice{board, route.charge};
        choice.board.fill(route.rest);
        choice.lines = choice.board.clear_lines();
        choice.value = reward(choice.lines, plot.weights) + evaluate(choice.board, plot);
        best.offer(choice);
    });
    return best;
}

// For each piece of the queue but the last, the lines that it cleared, or `LOST`.
extern "C" void play(const Piece* pieces, const Pace* pace, const Plot* plot, const uint8_t* queue,
                     int length, uint8_t* outcomes) {
    std::vector<Reach> reaches;
    for (int piece = 0; piece < PIECES; piece++) reaches.emplace_back(pieces[piece], *pace);
    int charge = 0;
    Shortlist now = shortlist(reaches[queue[0]], {}, charge, *plot);
    for (int number = 0; number + 1 < length; number++) {
        const Reach& coming = reaches[queue[number + 1]];
        if (!now.size) {
            outcomes[number] = LOST;
            now = shortlist(coming, {}, charge, *plot);
            continue;
        }
        Shortlist next;
        int most = INT_MIN, tried = number % BLIND_EVERY ? now.size : 1;
        for (int place = 0; place < tried; place++) {
            const Choice& first = now.choices[place];
            Shortlist after = shortlist(coming, first.board, first.charge, *plot);
            int gain = reward(first.lines, plot->weights);
            int value = after.size ? gain + after.choices[0].value : first.value;
            if (value > most) {
                most = value, next = after, charge = first.charge;
                outcomes[number] = first.lines;
            }
        }
        now = next;
    }
}

}  // namespace console
