// game/coach/movegen/reach.py at one pace, with its routes in the same order.
//
// Each slide is played once, on an empty board, and the cells that it sweeps are kept. On any other
// board it then works if those cells are free.
#pragma once
#include <optional>
#include <vector>

#include "console_board.h"

namespace console {

constexpr int MOST_SHIFTS = 5, RELEASE = 3, FIRST_TURN = 2, TURN_GAP = 6, LEAST_TUCK_GRAVITY = 2;
constexpr int CLOCKWISE = 1, ANTICLOCKWISE = 3;

// Times are frames. The hands do not drag.
struct Pace {
    int gravity, das, arr;
    int holds, taps;
    int tap_gap;
    std::array<int, MOST_SHIFTS> tap_frames;
};

struct Route {
    Pose rest;
    int charge;  // that it leaves for the next piece
};

class Reach {
public:
    Reach(const Piece& piece, const Pace& pace) : piece(piece), pace(pace), runs(pace.das + 1) {
        for (int charge = 0; charge <= pace.das; charge++) plan(charge);
    }

    // Calls `visit` once for each place.
    void routes(const Board& board, int charge, auto visit) const {
        if (board.touches(spawned(piece))) return;
        std::array<std::array<Column, WIDTH>, STATES> seen{};
        auto is_new = [&](Pose rest) {
            Column& rows = seen[rest.shape->state][rest.x];
            Column before = rows;
            return (rows |= Column{1} << rest.y) != before;
        };
        std::array<Slid, STATES * WIDTH * 2> slid;  // a column's place, by each way of shifting
        int slid_count = 0, height = board.height();
        for (const std::vector<Slide>& run : runs[charge]) {
            for (const Slide& slide : run) {
                if (slide.lowest < height && board.touches(slide.swept)) break;
                Pose rest = board.landing(slide.pose);
                if (!is_new(rest)) continue;
                slid[slid_count] = finished(slide, rest, charge);
                visit(slid[slid_count++].route);
            }
        }
        if (pace.gravity < LEAST_TUCK_GRAVITY) return;
        Board mouths = under_overhangs(board);
        if (int top = mouths.height()) {
            for (int i = 0; i < slid_count; i++) {
                tucks(board, mouths, top, slid[i], [&](Route route) {
                    if (is_new(route.rest)) visit(route);
                });
            }
        }
    }

private:
    struct Press {
        int frame, quarters;  // 0 quarters is a shift
    };
    struct Slide {
        Pose pose;  // after its last press
        Board swept;
        int lowest;  // row of those
        int direction, fallen, last_shift, end;
        bool is_held;
    };
    struct Slid {
        const Slide* slide;
        Route route;
        bool charges;
    };

    const Piece& piece;
    Pace pace;
    // By charge. Along a run each slide has one more shift, and the first that fails ends it.
    std::vector<std::vector<std::vector<Slide>>> runs;

    void plan(int charge) {
        const std::vector<Press> turnings[STATES] = {
            {},
            {{FIRST_TURN, CLOCKWISE}},
            {{FIRST_TURN, CLOCKWISE}, {FIRST_TURN + TURN_GAP, CLOCKWISE}},
            {{FIRST_TURN, ANTICLOCKWISE}},
        };
        std::vector<int> repeats,
            taps(pace.tap_frames.begin(), pace.tap_frames.begin() + pace.taps);
        for (int n = 0; n < MOST_SHIFTS; n++) {
            repeats.push_back(std::max(1, pace.das - charge) + n * pace.arr);
        }
        for (int state = 0; state < STATES && piece[state].state == state; state++) {
            for (bool is_held : {true, false}) {
                if (is_held && !pace.holds) continue;
                for (int direction : {-1, 1}) {
                    runs[charge].push_back(
                        run_of(turnings[state], is_held ? repeats : taps, is_held, direction));
                }
            }
        }
    }

    std::vector<Slide> run_of(std::vector<Press> presses, const std::vector<int>& shifts,
                              bool is_held, int direction) const {
        std::vector<Slide> run;
        if (direction < 0) run.push_back(*played(presses, direction));  // no shift at all
        for (int frame : shifts) {
            presses.push_back({frame, 0});
            std::optional<Slide> slide = played(presses, direction);
            if (!slide) break;
            slide->last_shift = frame;
            slide->is_held = is_held;
            run.push_back(*slide);
        }
        return run;
    }

    // Nothing if it leaves the well.
    std::optional<Slide> played(std::vector<Press> presses, int direction) const {
        std::ranges::stable_sort(presses, {}, &Press::frame);
        Slide slide{.pose = spawned(piece), .lowest = HEIGHT, .direction = direction};
        auto passes = [&](Pose pose) {
            if (!pose.is_inside()) return false;
            slide.swept.fill(slide.pose = pose);
            slide.lowest = std::min(slide.lowest, pose.y);
            return true;
        };
        for (auto [frame, quarters] : presses) {
            for (; slide.fallen < (frame - 1) / pace.gravity; slide.fallen++) {
                if (!passes(slide.pose.moved(0, -1))) return {};
            }
            Pose pose = slide.pose;
            if (!passes(quarters ? pose.turned(piece, quarters) : pose.moved(direction, 0)))
                return {};
            slide.end = frame;
        }
        return slide;
    }

    // The frame in which the piece falls from that row, or locks there.
    int leaves(const Slide& slide, int y) const {
        return pace.gravity * (1 + slide.fallen + slide.pose.y - y);
    }

    Slid finished(const Slide& slide, Pose rest, int charge) const {
        if (!slide.is_held) return {&slide, {rest, slide.last_shift ? 0 : charge}, false};
        bool charges = !rest.moved(slide.direction, 1).is_inside() && slide.end == slide.last_shift;
        int counted =
            std::min(leaves(slide, rest.y) - slide.last_shift, charges ? pace.arr : RELEASE);
        return {&slide, {rest, pace.das - pace.arr + counted}, charges};
    }

    void tucks(const Board& board, const Board& mouths, int top, const Slid& slid,
               auto visit) const {
        const Slide& slide = *slid.slide;
        int earliest = slide.end + std::max(pace.tap_gap, TURN_GAP);
        int after_a_turn = slid.charges ? pace.das - pace.arr + RELEASE : slid.route.charge;
        for (Pose at = slid.route.rest; at.y <= std::min(slide.pose.y, top); at.y++) {
            if (earliest > leaves(slide, at.y)) break;
            auto attempt = [&](Pose to, int charge) {
                if (to.is_inside() && mouths.touches(to) && !board.touches(to)) {
                    visit(Route{board.landing(to), charge});
                }
            };
            attempt(at.moved(-1, 0), 0);
            attempt(at.moved(1, 0), 0);
            attempt(at.turned(piece, CLOCKWISE), after_a_turn);
            attempt(at.turned(piece, ANTICLOCKWISE), after_a_turn);
        }
    }

    // The covered cells with open sky beside them.
    static Board under_overhangs(const Board& board) {
        Board mouths;
        for (int x = 0; x < WIDTH; x++) {
            Column left = x ? sky_of(board[x - 1]) : 0;
            Column right = x + 1 < WIDTH ? sky_of(board[x + 1]) : 0;
            mouths[x] = ~(sky_of(board[x]) | board[x]) & (left | right);
        }
        return mouths;
    }
};

}  // namespace console
