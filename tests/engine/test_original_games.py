"""Timers and repairs. The moves themselves are checked against recordings, through `sim`."""

import pytest

from game.engine import Game, Setup
from tests.engine.playing import act, bottom, changes, drawn, left, locks, play, rows, start, still

BOTH = pytest.mark.parametrize("mode", ["pivot", "blueprint"])


def falls(game, until):
    return list(changes(game, until, bottom))


@BOTH
def test_a_piece_falls_every_300_ms(mode):
    assert falls(start(mode=mode), 1000) == [300, 600, 900]


@BOTH
def test_a_held_key_repeats_after_400_ms_then_every_40(mode):
    assert list(changes(play(start("O", mode=mode), "10 +left"), 500, left)) == [410, 450, 490]


@BOTH
def test_turns_repeat_too(mode):
    game = play(start("T", mode=mode), "600 +cw")
    assert list(changes(game, 1050, lambda game: game.field.shape.state)) == [1000, 1040]


@BOTH
def test_only_the_newest_key_repeats(mode):
    game = play(start("O", mode=mode), "+left 100 +right 200 -right")
    assert changes(game, 900, left) == {}


@BOTH
def test_there_is_no_hold_half_turn_preview_or_ghost(mode):
    field = still("TI", mode=mode)
    act(field, "down hold flip")
    assert (field.held, field.shape.state, field.previews, field.rules.ghost) == ("", 0, "", False)


def test_pivot_falls_every_50_ms_while_down_is_held():
    assert falls(play(start(mode="pivot"), "20 +down"), 160) == [50, 100, 150]


def test_pivots_down_acts_at_once_if_50_ms_have_passed():
    game = start(mode="pivot")
    top = bottom(game)
    assert bottom(play(game, "120 +down")) == top - 1
    assert falls(play(game, "130 -down"), 500) == [420]


def test_pivot_locks_when_a_fall_step_is_blocked():
    # The O enters in rows 1 and 2 of 20, so it falls 17 rows.
    assert locks(play(start("O", mode="pivot"), "9000").field)[0].time == 18 * 300


def test_pivots_o_wobbles():
    field = still("O", mode="pivot")
    assert drawn(field)[:2] == rows("....@@.... ....@@....")
    act(field, "cw")
    assert (len(drawn(field)), drawn(field)[:2]) == (20, rows("....@@.... ....@@...."))


def test_pivots_ceiling_blocks_a_turn():
    field = still("I", mode="pivot")
    act(field, "cw cw")
    assert field.shape.state == 1


def test_pivot_ends_when_the_top_row_holds_a_block():
    field = still("IO", "#......... " * 16, "pivot")
    act(field, "left " * 5 + "down")
    assert field.ending == "top-out"


def test_pivots_colours_do_not_follow_the_shapes():
    fields = [Game.start(Setup("pivot", seed=seed)).field for seed in range(600)]
    assert len({(field.shape.piece, field.colour) for field in fields}) == 49


def test_blueprints_timer_runs_freely():
    assert falls(play(start(mode="blueprint"), "100 +down -down 250 drop"), 700) == [300, 600]


def test_unpausing_restarts_blueprints_timer_but_not_pivots():
    assert falls(play(start(mode="blueprint"), "250 pause"), 600) == [550]
    assert falls(play(start(mode="pivot"), "250 pause"), 500) == [300]


def test_blueprints_hard_drop_needs_a_fresh_press():
    assert play(start(mode="blueprint"), "+drop 1000").field.pieces == 1


def test_blueprint_clears_adjacent_rows_and_then_waits_for_the_next_step():
    game = play(start("OT", "######..## " * 2, "blueprint"), "100 drop 299")
    assert (game.field.score, game.field.board, game.field.shape) == (2, 0, None)
    assert play(game, "300").field.shape.piece == "T"


def test_blueprint_can_be_paused_between_pieces():
    game = play(start("OT", "######..## " * 2, "blueprint"), "100 drop 200 pause 499")
    assert game.field.shape is None
    assert play(game, "500").field.shape
