// The board of game/engine/board.py, cut to 24 rows: bit y * 16 + x is the cell (x, y).
#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

using Word = uint64_t;
constexpr int WIDTH = 10, ROW = 16, MOST_ROWS = 24, WORDS = MOST_ROWS * ROW / 64;
constexpr Word EACH_ROW = 0x0001000100010001;

struct Board {
    std::array<Word, WORDS> words{};

    template <class Making>
    static constexpr Board of(Making word_at) {
        Board made;
#pragma GCC unroll 6
        for (int i = 0; i < WORDS; i++) made.words[i] = word_at(i);
        return made;
    }
    static constexpr Board rows_of(Word row) {
        return of([=](int) { return row * EACH_ROW; });
    }

    // `cells`, of up to four rows, moved to the position `at`.
    static constexpr Board placed(Word cells, int at) {
        Board made;
        int word = at / 64, bits = at % 64;
        made.words[word] = cells << bits;
        if (bits && word + 1 < WORDS) made.words[word + 1] = cells >> (64 - bits);
        return made;
    }

    constexpr Word word(int i) const { return 0 <= i && i < WORDS ? words[i] : 0; }
    constexpr Board operator&(const Board& b) const {
        return of([&](int i) { return words[i] & b.words[i]; });
    }
    constexpr Board operator|(const Board& b) const {
        return of([&](int i) { return words[i] | b.words[i]; });
    }
    constexpr Board operator^(const Board& b) const {
        return of([&](int i) { return words[i] ^ b.words[i]; });
    }
    constexpr Board operator~() const {
        return of([&](int i) { return ~words[i]; });
    }
    constexpr Board operator<<(int n) const {
        int skip = n / 64, bits = n % 64;
        return of(
            [&](int i) { return word(i - skip) << bits | word(i - skip - 1) >> 1 >> (63 - bits); });
    }
    constexpr Board operator>>(int n) const {
        int skip = n / 64, bits = n % 64;
        return of(
            [&](int i) { return word(i + skip) >> bits | word(i + skip + 1) << 1 << (63 - bits); });
    }
    bool operator==(const Board&) const = default;
    explicit operator bool() const {
        return words[0] | words[1] | words[2] | words[3] | words[4] | words[5];
    }

    bool has(int at) const { return at >= 0 && word(at / 64) >> at % 64 & 1; }
    // The four rows that start at the bit `at`.
    Word from(int at) const {
        return word(at / 64) >> at % 64 | word(at / 64 + 1) << 1 << (63 - at % 64);
    }
    int count() const {
        int total = 0;
        for (Word each : words) total += std::popcount(each);
        return total;
    }
    int lowest() const {
        int i = 0;
        while (!words[i]) i++;
        return i * 64 + std::countr_zero(words[i]);
    }
    int bit_length() const {
        for (int i = WORDS - 1; i >= 0; i--)
            if (words[i]) return i * 64 + std::bit_width(words[i]);
        return 0;
    }
    int height() const { return (bit_length() + ROW - 1) / ROW; }
    template <class Visit>
    void each(Visit visit) const {
        for (int i = 0; i < WORDS; i++)
            for (Word left = words[i]; left; left &= left - 1)
                visit(i * 64 + std::countr_zero(left));
    }
};

using Rows = std::array<uint16_t, MOST_ROWS>;
constexpr int FULL_ROW = (1 << WIDTH) - 1;
constexpr Board LEFT_COLUMN = Board::rows_of(1), WELL = Board::rows_of(FULL_ROW);

inline const Board& lowest_rows(int count) {
    static constexpr auto TABLE = [] {
        std::array<Board, MOST_ROWS + 1> table;
        for (int rows = 0; rows <= MOST_ROWS; rows++)
            table[rows] = WELL >> (MOST_ROWS - rows) * ROW;
        return table;
    }();
    return TABLE[std::min(count, MOST_ROWS)];
}

// A bit for each row that adding `row` to would carry out of.
inline Board carries(const Board& board, Word row) {
    return Board::of([&](int i) { return (board.words[i] + row * EACH_ROW) & EACH_ROW << WIDTH; });
}
inline Board full_rows(const Board& board) { return carries(board, 1); }
inline Board used_rows(const Board& board) { return carries(board, FULL_ROW); }

inline Board cleared(const Board& board) {
    Rows kept{};
    int count = 0;
    for (uint16_t row : std::bit_cast<Rows>(board))
        if (row != FULL_ROW) kept[count++] = row;
    return std::bit_cast<Board>(kept);
}

inline Board shadow_of(const Board& board) {
    Board shadow;
    Word above = 0;
    for (int i = WORDS - 1; i >= 0; i--) {
        Word word = board.words[i] | above * EACH_ROW;
        word |= word >> ROW;
        shadow.words[i] = word |= word >> 2 * ROW;
        above = word & FULL_ROW;
    }
    return shadow;
}

inline Board mirrored(const Board& board) {
    Board flipped;
    for (int x = 0; x < WIDTH; x++)
        for (int i = 0; i < WORDS; i++)
            flipped.words[i] |= (board.words[i] >> x & EACH_ROW) << (WIDTH - 1 - x);
    return flipped;
}

inline Board with_garbage(Board board, int rows, int hole) {
    return board << rows * ROW | (lowest_rows(rows) & ~(LEFT_COLUMN << hole));
}
