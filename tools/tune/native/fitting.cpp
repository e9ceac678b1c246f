// Fitting the network, for tools/tune/network.py.
#include "self_play.h"

constexpr int KEY_BYTES = 12, ZERO = 1 << 15;

// As game/coach/bot/network.py describes it. Sorted keys compress better.
template <class Value>
static void write_table(std::vector<uint8_t>& file, const KeyTable<Value>& table) {
    auto write = [&](Key number, int bytes) {
        for (int i = 0; i < bytes; i++) file.push_back(number >> 8 * i);
    };
    auto entries = table.entries;
    std::sort(entries.begin(), entries.end());
    write(entries.size(), 4);
    for (auto& [key, value] : entries) write(key, KEY_BYTES);
    for (auto& [key, value] : entries)
        for (int weight : std::bit_cast<std::array<int16_t, sizeof value / 2>>(value))
            write(weight + ZERO, 2);
}

extern "C" {

SelfPlay* begin_fitting(const Rules* rules, Word seed) { return new SelfPlay(*rules, seed); }
void end_fitting(SelfPlay* fitting) { delete fitting; }

void play_round(SelfPlay* fitting, int searches, int depth, int share, float rate) {
    fitting->play({searches, depth, share, rate});
}

// Returns the file's size, and fills `buffer` if there is one.
int write_network(SelfPlay* fitting, uint8_t* buffer) {
    std::vector<uint8_t> file;
    write_table(file, fitting->network.lanes);
    write_table(file, fitting->network.guesses);
    if (buffer) std::copy(file.begin(), file.end(), buffer);
    return file.size();
}

// So that a test can hold this copy to the game's own bot.
int best_value(const Rules* rules, SelfPlay* fitting, const Board* board, const int* pieces,
               int depth, int share) {
    Fitted mind(*rules, fitting->network);
    Search search(*rules, mind);
    return search
        .layers[search.run({*board, pieces[0]}, {pieces + 1, FULL_DEPTH}, depth, share) - 1][0]
        .value();
}
}
