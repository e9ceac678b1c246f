"""Times here are the console's frames, 60.0988 a second."""

from fractions import Fraction
from math import ceil

import pytest

from game.engine import CLASSIC, Game, Handling, Mode, Playfield, Start
from tests.engine.playing import act, bottom, changes, drawn, left, locks, play, rows, still


def ms(frame):
    """The first whole millisecond by which that frame has come."""
    return ceil(frame * 1000 / Fraction("60.0988"))


def before(frame):
    """A time at which that frame would read a key."""
    return ms(frame) - 5


def classic(queue="OOO", board="", level=0):
    field = Playfield(Mode(CLASSIC, level), start=Start(rows(board), queue, endless=False))
    return Game(field, Handling(das=1, arr=0, sdf=0))  # which the console's rules ignore


def next_spawn(game):
    while not game.field.shape:
        game.advance(game.time + 1)
    return game.time


@pytest.mark.parametrize(
    ("piece", "picture"),
    [
        ("I", "...@@@@... .........."),
        ("O", "....@@.... ....@@...."),
        ("T", "....@@@... .....@...."),
        ("S", ".....@@... ....@@...."),
        ("Z", "....@@.... .....@@..."),
        ("J", "....@@@... ......@..."),
        ("L", "....@@@... ....@....."),
    ],
)
def test_a_piece_appears_flat_side_up_in_the_top_row(piece, picture):
    assert drawn(still(piece, mode="classic")) == rows(picture + " .........." * 18)


@pytest.mark.parametrize(
    ("piece", "picture"),
    [
        ("I", ".....@.... .....@.... .....@.... .....@...."),
        ("S", ".....@.... .....@@... ......@..."),
        ("Z", "......@... .....@@... .....@...."),
    ],
)
def test_i_s_and_z_have_two_right_handed_states_and_turn_into_the_hidden_rows(piece, picture):
    for turn in ("cw", "ccw"):
        field = still(piece, mode="classic")
        act(field, turn)
        assert drawn(field) == rows(picture + " .........." * 18)
        act(field, turn)
        assert field.cells == still(piece, mode="classic").cells


def test_there_are_no_kicks_hold_hard_drop_or_ghost_and_one_preview():
    field = still("ITO", mode="classic")
    act(field, "cw" + " left" * 5)
    cells = field.cells
    act(field, "cw ccw flip hold drop")
    assert (field.cells, field.previews, field.rules.ghost) == (cells, "T", False)


def test_the_game_ends_when_a_new_piece_does_not_fit():
    assert still("O", "....#..... " * 18, mode="classic").ending is None
    assert still("O", "....#..... " * 19, mode="classic").ending == "block-out"


FRAMES = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6] + [5] * 3 + [4] * 3 + [3] * 3 + [2] * 10 + [1] * 3


@pytest.mark.parametrize(("level", "frames"), list(enumerate(FRAMES)))
def test_frames_a_row(level, frames):
    assert changes(classic(level=level), ms(2 * frames), bottom) == {
        ms(frames): 17,
        ms(2 * frames): 16,
    }


def test_a_piece_locks_at_its_first_blocked_fall():
    assert locks(play(classic("O"), "20000").field)[0].time == ms(19 * 48)


def test_soft_drop_is_a_row_every_two_frames():
    game = play(classic(), f"{before(3)} +down")
    assert changes(game, ms(9), bottom) == {ms(5): 17, ms(7): 16, ms(9): 15}


def test_only_unbroken_soft_drop_scores():
    assert play(classic("O"), "+down 2000").field.score == 18
    assert play(classic("O"), f"+down {ms(10)} -down +down 2000").field.score == 13
    assert play(classic("O"), f"+down {ms(10)} -down 20000").field.score == 0


def test_each_piece_needs_a_fresh_soft_drop():
    assert bottom(play(classic(), f"+down {ms(38 + 10 + 47)}")) == 18


def test_das_is_sixteen_frames_then_every_six():
    game = play(classic(), f"{before(2)} +left")
    assert (left(game), changes(game, ms(40), left)) == (3, {ms(18): 2, ms(24): 1, ms(30): 0})


def test_a_new_press_resets_das():
    game = play(classic(), f"+left {before(15)} -left +left")
    assert changes(game, ms(32), left) == {ms(31): 1}


def test_a_blocked_tap_charges_das_fully():
    game = play(classic("I"), f"left left left {before(2)} +left {before(4)} cw")
    assert changes(game, ms(12), left) == {ms(5): 1, ms(11): 0}


def test_das_is_frozen_during_the_entry_delay():
    # It locks at frame 38 with 8 frames charged, and the next comes at 48.
    game = play(classic(), f"+down {before(30)} +right {ms(48)}")
    assert changes(game, ms(63), left) == {ms(56): 5, ms(62): 6}


def test_a_release_does_not_reset_das():
    game = play(classic(), f"+down {before(30)} +right {before(41)} -right +left {ms(48)}")
    assert changes(game, ms(57), left) == {ms(56): 3}


@pytest.mark.parametrize(
    ("row", "delay"), [(0, 10), (1, 10), (2, 12), (5, 12), (6, 14), (10, 16), (14, 18), (18, 18)]
)
def test_the_entry_delay_grows_with_the_height_of_the_lock(row, delay):
    game = play(classic(board="##........ " * row), "left " * 4 + "down " * (19 - row))
    assert next_spawn(game) == ms(delay)


def test_a_line_clear_adds_17_to_20_frames():
    added = set()
    for frame in range(1, 5):
        game = play(classic(board="####..####"), f"{before(frame)}" + " down" * 19)
        added |= {more for more in range(40) if ms(frame + 10 + more) == next_spawn(game)}
    assert added == {17, 18, 19, 20}


@pytest.mark.parametrize(("lines", "points"), [(1, 40), (2, 100), (3, 300), (4, 1200)])
def test_clears_pay_by_the_level_plus_one(lines, points):
    field = still("I", "#####.#### " * lines, "classic", {"level": 9})
    assert act(field, "cw floor down").points == 10 * points


@pytest.mark.parametrize(
    ("first", "lines"), [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (18, 130), (19, 140)]
)
def test_the_first_level_up_depends_on_the_start_and_the_rest_come_every_ten(first, lines):
    levels = [CLASSIC.levelling(first, lines + more) for more in (-1, 0, 9, 10)]
    assert levels == [first, first + 1, first + 1, first + 2]
