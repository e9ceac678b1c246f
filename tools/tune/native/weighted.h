// The mind that judges by `Weights`: game/coach/bot/evaluation.py and shortlist.py, term for term.
#pragma once
#include "search.h"

struct Weights {
    int attack, clears[4], spins[4], broken_back_to_back, wasted[2], dug, back_to_back, combo,
        spare[2];
    int height, high, holes, open_holes, holed_rows, cover, top_cover, bumps[3], pits[2], flats;
    int well_rows[2], well_column[5], notch[3], slot[3], notch_ledge, t_in_sight[2], slot_gaps;
    int guess_contact, guess_rows, guess_height, guess_gap, guess_tuck, guess_spoils, guess_roof,
        guess_clear;
};

class Weighted {
public:
    Weighted(const Rules& rules, const Weights& weights) : rules(rules), w(weights) {}

    void look_at(std::span<const int> queue, int dealt) {
        ts_to_come = std::count(queue.begin() + dealt, queue.end(), T);
    }

    int for_keeping(const State& state, int piece, int kept) const {
        return by_piece(w.wasted, piece) + by_piece(w.spare, kept) - by_piece(w.spare, state.spare);
    }

    auto guesser(const Node& parent, const Placer& placer) const {
        Board walled = (placer.inside | placer.inside << 2) ^ placer.empty << 1;
        return [&, walled](Move move, int gaps) {
            Word mask = rules.shapes[move.shape].mask, sides = (mask | mask << 2) & ~(mask << 1);
            int guess =
                w.guess_rows * int((std::bit_width(mask) + ROW - 1) / ROW) + w.guess_gap * gaps;
            guess += w.guess_height * (placer.height - move.at / ROW);
            guess += w.guess_contact * std::popcount(sides & walled.from(move.at));
            Word rows = parent.state.board.from(move.at / ROW * ROW) | mask << move.at % ROW;
            if (int lines = std::popcount((rows + EACH_ROW) & EACH_ROW << WIDTH))
                return guess + (lines == QUAD ? CERTAIN : w.guess_clear);
            if (mask & parent.judged.keep.from(move.at)) return guess + w.guess_spoils;
            if (mask & parent.judged.roofs.from(move.at)) return guess + w.guess_roof;
            return guess + (mask & placer.eaves.from(move.at) ? w.guess_tuck : 0);
        };
    }

    int earned(const State& before, const Node& node, int index) const {
        int lines = node.outcome.lines, spin = node.move.spin,
            wasted = by_piece(w.wasted, node.move.shape / STATES);
        if (!lines) return wasted;
        int total = (w.attack - w.attack * index / PATIENCE) * node.outcome.attack +
                    w.dug * node.outcome.dug;
        total += spin ? w.spins[spin == FULL ? lines : 0] : w.clears[lines - 1];
        return node.state.back_to_back
                   ? total
                   : total + wasted + w.broken_back_to_back * before.back_to_back;
    }

    Judgement judge(const State& state) const {
        Judgement judged = evaluate(state.board, state.rise, ts_to_come + (state.spare == T));
        judged.value += by_piece(w.spare, state.spare) + w.combo * state.combo +
                        w.back_to_back * state.back_to_back;
        return judged;
    }

    Judgement evaluate(Board board, int rise, int ts) const {
        int height = board.height(), over = std::max(0, height + rise - SAFE_HEIGHT);
        int value = w.height * (height + rise) + w.high * over * over;
        Board inside = lowest_rows(height + 2), shadow = shadow_of(board), sky = inside ^ shadow,
              keep, roofs;

        Board empty = inside ^ board, three_wide = empty & empty << 1 & empty >> 1;
        if (Board notches = sky & board << 1 & board >> 1 & three_wide >> ROW) {
            Board roof = board >> 2 * ROW, way_in = sky >> ROW;
            Board slots = notches & ((roof << 1 & way_in >> 1) | (roof >> 1 & way_in << 1));
            int at = (slots ? slots : notches).lowest() - 1;
            keep = Board::placed(T_DOWN, at);
            Board filled = board | keep;
            int lines = full_rows(filled).count();
            if (lines < 2)
                value +=
                    w.slot_gaps * (2 * WIDTH - std::popcount(uint32_t(filled.from(at - at % ROW))));
            if (slots) {
                value += w.slot[lines] + w.t_in_sight[1] * ts;
                keep = keep | Board::placed(T_DOWN, at + ROW);
                if (lines == 2) {
                    board = cleared(filled);
                    shadow = shadow_of(board);
                    sky = inside ^ shadow;
                }
            } else {
                value += w.notch[lines] + w.t_in_sight[0] * ts;
                roofs = Board::placed(ROOFS, at);
                if ((roofs << 1 | roofs >> 1) & sky & board << ROW) value += w.notch_ledge;
            }
        }

        Board beside_sky = sky << 1 | sky >> 1;
        if (Board holes = shadow ^ board) {
            Board two_above = holes << ROW | holes << 2 * ROW;
            value += w.holes * holes.count() + w.open_holes * (holes & beside_sky).count();
            value += w.holed_rows * used_rows(holes).count();
            value += w.cover * (board & (two_above | two_above << 2 * ROW)).count();
            value += w.top_cover * (board >> (holes.bit_length() - 1) & LEFT_COLUMN).count();
        }

        Board floor = sky & ~(sky << ROW), one_wide = sky & ~beside_sky;
        int x = floor.lowest() % ROW;
        Board lowest_column = sky & LEFT_COLUMN << x;
        if (Board well = one_wide & lowest_column) {
            int ready = full_rows(board | lowest_column).count();
            value += w.well_rows[0] * std::min(ready, QUAD) +
                     w.well_rows[1] * std::clamp(ready - QUAD, 0, QUAD);
            value += w.well_column[std::min(x, WIDTH - 1 - x)];
            shadow = shadow | well;
            one_wide = one_wide ^ well;
            if (!keep) keep = well;
        }
        Board pits = one_wide & one_wide >> ROW;
        value += w.pits[0] * pits.count() + w.pits[1] * (pits & pits >> ROW).count();
        Board steps = (shadow ^ shadow >> 1) & Board::rows_of(FULL_ROW >> 1),
              steep = steps & steps >> ROW;
        value += w.bumps[0] * steps.count() + w.flats * (floor & floor >> 1).count();
        value += w.bumps[1] * steep.count() + w.bumps[2] * (steep & steep >> 2 * ROW).count();
        return {value, keep, roofs};
    }

private:
    static constexpr int SAFE_HEIGHT = 9, PATIENCE = 40;
    static constexpr Word T_DOWN = 0x0007'0002, ROOFS = 0x0005'0000'0000;
    const Rules& rules;
    const Weights w;
    int ts_to_come = 0;

    static int by_piece(const int (&for_t_and_i)[2], int piece) {
        return piece == T ? for_t_and_i[0] : piece == I ? for_t_and_i[1] : 0;
    }
};
