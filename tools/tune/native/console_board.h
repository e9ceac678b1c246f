// The console's well and pieces. The board is kept by columns, as its evaluation reads it.
#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace console {

constexpr int WIDTH = 10, HEIGHT = 22, QUAD = 4, PIECES = 7, STATES = 4;

using Column = uint32_t;  // bit y is the cell in row y

inline int count(Column cells) { return std::popcount(cells); }
inline int height_of(Column cells) { return std::bit_width(cells); }
inline Column lowest_rows(int rows) { return (Column{1} << rows) - 1; }

// A piece in one state.
struct Shape {
    int state;  // the first that has these cells
    int width, height;
    int home_x, home_y;  // its bottom left at the spawn. No turn kicks, so all pivot alike.
    std::array<Column, 4> columns;
};
using Piece = std::array<Shape, STATES>;

struct Pose {
    const Shape* shape;
    int x, y;

    Pose moved(int right, int up) const { return {shape, x + right, y + up}; }
    Pose turned(const Piece& piece, int quarters) const {
        const Shape& after = piece[(shape->state + quarters) % STATES];
        return {&after, x + after.home_x - shape->home_x, y + after.home_y - shape->home_y};
    }
    bool is_inside() const {
        return x >= 0 && x + shape->width <= WIDTH && y >= 0 && y + shape->height <= HEIGHT;
    }
};

inline Pose spawned(const Piece& piece) { return {&piece[0], piece[0].home_x, piece[0].home_y}; }

struct Board {
    // The spare columns stay empty, so that every piece can be treated as four wide.
    std::array<Column, WIDTH + 3> columns{};

    Column& operator[](int x) { return columns[x]; }
    Column operator[](int x) const { return columns[x]; }

    void fill(Pose pose) {
        for (int i = 0; i < 4; i++) columns[pose.x + i] |= pose.shape->columns[i] << pose.y;
    }

    bool touches(Pose pose) const {
        Column shared = 0;
        for (int i = 0; i < 4; i++)
            shared |= columns[pose.x + i] & pose.shape->columns[i] << pose.y;
        return shared;
    }

    bool touches(const Board& other) const {
        Column shared = 0;
        for (int x = 0; x < WIDTH; x++) shared |= columns[x] & other[x];
        return shared;
    }

    int height() const {
        Column any = 0;
        for (int x = 0; x < WIDTH; x++) any |= columns[x];
        return height_of(any);
    }

    Pose landing(Pose pose) const {
        int y = 0;
        for (int i = 0; i < pose.shape->width; i++) {
            int bottom = std::countr_zero(pose.shape->columns[i]);
            y = std::max(y, height_of(columns[pose.x + i] & lowest_rows(pose.y + bottom)) - bottom);
        }
        return {pose.shape, pose.x, y};
    }

    // Returns how many there were.
    int clear_lines() {
        Column full = ~Column{};
        for (int x = 0; x < WIDTH; x++) full &= columns[x];
        int lines = count(full);
        while (full) {
            Column below = lowest_rows(height_of(full) - 1);
            for (Column& column : columns) column = (column & below) | (column >> 1 & ~below);
            full &= below;
        }
        return lines;
    }
};

// The cells with no block in or above them.
inline Column sky_of(Column column) { return ~lowest_rows(height_of(column)); }

}  // namespace console
