// What the fitted evaluation sees. game/coach/bot/keys.py explains each key, and makes the same.
#pragma once
#include "search.h"

using Key = unsigned __int128;

// The kinds up to STEPS are counts, for which fitting also learns a straight line.
enum Kind {
    HEIGHT,
    CELLS,
    SEALED,
    HOLE_TOPS,
    HOLED_ROWS,
    COVER,
    TOP_COVER,
    STEPS,
    FIRST_SLOT,
    SECOND_SLOT,
    SLOT_COLUMN,
    NOOK,
    READY,
    LOWEST_COLUMN,
    PARITY,
    STREAKS,
    NEXT,
    AFTER_NEXT,
    T_WAIT,
    I_WAIT,
    KNOWN,
};
enum SlotKind { NO_SLOT, NOTCH, DOUBLE, TRIPLE };
// A window has no bits in a row's upper half, so these cannot be taken for one.
constexpr int KIND_SHIFT = 8, MARK = 1 << 15;
constexpr Key key_of(int kind, int value) { return MARK | kind << KIND_SHIFT | value; }

struct Keys {
    std::array<Key, 32> keys;
    int count = 0;
    void add(Key key) { keys[count++] = key; }
    void add(int kind, int value) { add(key_of(kind, value)); }
    const Key* begin() const { return keys.data(); }
    const Key* end() const { return keys.data() + count; }
};

constexpr Key window_of(Word row, int rows) {
    return rows ? window_of(row, rows - 1) << ROW | row : 0;
}
constexpr auto FRAMES = [] {
    std::array<std::array<Key, 5>, 16> frames;
    for (int columns = 0; columns < 16; columns++)
        for (int rows = 0; rows <= 4; rows++)
            frames[columns][rows] = window_of(columns << 2 | 3, rows + 2);
    return frames;
}();
inline Key eight_rows(const Board& board, int at) {
    return Key(board.from(at + 64)) << 64 | board.from(at);
}

struct Slot {
    int kind = NO_SLOT;
    Board cells;
};

inline Slot slot_in(const Board& board, const Board& inside, const Board& sky) {
    Board empty = inside ^ board, holes = empty ^ sky;
    if (Board roofed = holes & board >> 4 * ROW) {
        roofed = roofed & holes >> ROW & holes >> 2 * ROW & holes >> 3 * ROW & ~(empty << ROW);
        Board way_in = sky >> 3 * ROW, nose = holes >> ROW & board >> 2 * ROW & way_in;
        Board open_back = empty | empty >> 2 * ROW;
        if (Board feet = roofed & nose >> 1 & way_in >> 2 & way_in >> 3 & ~(open_back << 1))
            return {TRIPLE, Board::placed(0x0001'0003'0001, feet.lowest())};
        if (Board feet = roofed & nose << 1 & way_in << 2 & way_in << 3 & ~(open_back >> 1))
            return {TRIPLE, Board::placed(0x0002'0003'0002, feet.lowest() - 1)};
    }
    Board notches = sky & board << 1 & board >> 1 & (empty & empty << 1 & empty >> 1) >> ROW;
    if (!notches) return {};
    Board roof = board >> 2 * ROW, way_in = sky >> ROW;
    Board slots = notches & ((roof << 1 & way_in >> 1) | (roof >> 1 & way_in << 1));
    return {slots ? DOUBLE : NOTCH,
            Board::placed(0x0007'0002, (slots ? slots : notches).lowest() - 1)};
}

// Returns the cells that should stay empty.
inline Board add_board_keys(Keys& keys, Board board) {
    keys.add(CELLS, board.count());
    Board inside = lowest_rows(board.height() + 2), shadow = shadow_of(board),
          sky = inside ^ shadow, keep;
    for (int turn : {FIRST_SLOT, SECOND_SLOT}) {
        auto [kind, cells] = slot_in(board, inside, sky);
        if (!kind) break;
        Board filled = board | cells;
        int at = cells.lowest(), lines = full_rows(filled).count(), rows = kind == TRIPLE ? 3 : 2;
        int gaps = rows * WIDTH -
                   std::popcount(filled.from(at - at % ROW) & Word(window_of(FULL_ROW, rows)));
        keys.add(turn, kind << 6 | lines << 4 | std::min(gaps, 9));
        if (turn == FIRST_SLOT) {
            keys.add(SLOT_COLUMN, kind << 4 | at % ROW);
            keep = kind == NOTCH ? cells : cells | cells << (rows - 1) * ROW;
        }
        if (kind == NOTCH || (kind == DOUBLE && lines < 2)) break;
        board = cleared(filled);
        shadow = shadow_of(board);
        sky = inside ^ shadow;
    }

    Board beside_sky = sky << 1 | sky >> 1, eaves = (shadow ^ board) & beside_sky;
    if (Board sealed = shadow ^ board ^ eaves) {
        Board two_above = sealed << ROW | sealed << 2 * ROW;
        keys.add(SEALED, sealed.count());
        keys.add(HOLE_TOPS, (sealed & board >> ROW).count());
        keys.add(HOLED_ROWS, used_rows(sealed).count());
        keys.add(COVER, (board & (two_above | two_above << 2 * ROW)).count());
        keys.add(TOP_COVER, (board >> (sealed.bit_length() - 1) & LEFT_COLUMN).count());
    }

    Board floor = sky & ~(sky << ROW);
    if (eaves) {
        Board nose = eaves >> ROW & board >> 2 * ROW & sky >> 3 * ROW,
              back = board & board >> 2 * ROW;
        Board rightwards = floor & nose >> 1 & back << 1;
        if (Board feet = rightwards ? rightwards : floor & nose << 1 & back >> 1) {
            int at = feet.lowest(), way = rightwards ? 1 : -1;
            Board filled =
                board | Board::placed(0x0001'0001'0001, at) | Board::placed(1, at + ROW + way);
            int gaps = 3 * WIDTH -
                       std::popcount(filled.from(at - at % ROW) & Word(window_of(FULL_ROW, 3)));
            int wall = board.has(at + 3 * ROW - way) + board.has(at + 4 * ROW - way);
            int is_open = sky.has(at + 3 * ROW + 2 * way) && sky.has(at + 3 * ROW + 3 * way);
            keys.add(NOOK, is_open << 6 | wall << 4 | std::min(gaps, 9));
        }
    }
    int x = floor.lowest() % ROW;
    Board lowest_column = sky & LEFT_COLUMN << x, well = lowest_column & ~beside_sky;
    int ready = full_rows(board | lowest_column).count();
    int with_eaves = full_rows(board | lowest_column | eaves).count() - ready;
    keys.add(READY,
             std::min(ready, 7) << 4 | std::min(with_eaves, 3) << 2 | std::min(eaves.count(), 3));
    keys.add(LOWEST_COLUMN, x << 3 | std::min(well.count(), 4));
    shadow = shadow ^ eaves;
    Board level = shadow | well;
    keys.add(STEPS, ((level ^ level >> 1) & Board::rows_of(FULL_ROW >> 1)).count());
    keys.add(PARITY, (floor & Board::of([](int) { return 0x02AA'0155'02AA'0155; })).count());

    // Three rows of floor, and two columns of wall, so that a window starts at its column's lowest
    // sky cell.
    std::array<uint16_t, MOST_ROWS + 12> framed;
    framed.fill(~(FULL_ROW << 2));
    std::fill_n(framed.begin(), 3, 0xFFFF);
    Rows rows = std::bit_cast<Rows>(shadow);
    for (int y = 0; y < MOST_ROWS; y++) framed[y + 3] |= rows[y] << 2;
    floor.each([&](int at) {
        Key around;
        std::memcpy(&around, &framed[at / ROW], sizeof around);
        constexpr Key WINDOW = window_of(0b11111, 6);
        keys.add(around >> at % ROW & WINDOW);
    });
    return keep ? keep : well;
}

// `seen` is the pieces in sight, of which the last `known` are still to come.
inline void add_piece_keys(Keys& keys, int spare, std::span<const int> seen, int known) {
    std::span<const int> coming = seen.last(known);
    auto at = [&](int index) { return index < known ? coming[index] : NO_PIECE; };
    int until_t = std::find(coming.begin(), coming.end(), T) - coming.begin();
    int until_i = std::find(coming.begin(), coming.end(), I) - coming.begin();
    int since_t = std::find(seen.rbegin(), seen.rend(), T) - seen.rbegin();
    keys.add(NEXT, spare << 3 | at(0));
    keys.add(AFTER_NEXT, at(1));
    keys.add(T_WAIT, (spare == T) << 4 | (until_t < known ? until_t : FULL_DEPTH + since_t));
    keys.add(I_WAIT, (spare == I) << 4 | (until_i < known ? until_i : FULL_DEPTH));
    keys.add(KNOWN, known);
}

inline void add_state_keys(Keys& keys, const State& state) {
    keys.add(HEIGHT, std::min(state.board.height() + state.rise, TOP_OUT - 1));
    keys.add(STREAKS, std::min(state.combo, 6) << 1 | state.back_to_back);
}
