import pytest

from game.engine import MODES, Game, Setup, SetupError, format_rows
from tests.engine.players import Stacker
from tests.engine.playing import bottom, changes, locks, play, start


def played(mode, pieces, **options):
    return Stacker(Setup(mode, options, seed=1), pace=5).place(pieces, steps=True).game


@pytest.mark.parametrize("mode", MODES)
def test_every_choice_of_every_option_plays(mode):
    for option in MODES[mode].options:
        for choice in option.choices:
            game = Game.start(Setup(mode, {option.name: choice}))
            assert play(game, "floor down drop").field.pieces >= 1
    assert played(mode, 20).field.lines > 0


def test_a_sprint_ends_at_its_lines_with_a_split_for_each_ten():
    game = played("sprint", 80, lines=20)
    field = game.field
    assert (field.ending, field.level) == ("goal", 1)
    assert field.lines - locks(field)[-1].lines < 20 <= field.lines
    assert (len(field.splits), field.splits[-1]) == (2, game.time)
    assert play(game, "999999 drop").time == field.splits[-1]


@pytest.mark.parametrize(
    ("mode", "options", "lines"),
    [("marathon", {}, 150), ("marathon", {"goal": "endless"}, 0), ("daily", {}, 40)],
)
def test_goals(mode, options, lines):
    assert Setup(mode, options).build().goal_lines == lines


def test_marathon_speeds_up_and_the_others_do_not():
    assert played("marathon", 36).field.level == 2
    for mode in ("ultra", "zen", "daily", "versus"):
        field = played(mode, 36).field
        assert (field.lines >= 10, field.level) == (True, 1)


def test_ultra_ends_at_two_minutes_exactly():
    game = play(start("T", mode="ultra"), "119999")
    assert not game.over
    assert (play(game, "130000").time, game.field.ending) == (120_000, "time")


def test_dig_shows_ten_rows_whose_holes_never_line_up():
    rows = format_rows(Game.start(Setup("dig", {"rows": 100}, 3)).field.board)
    assert [row.count(".") for row in rows] == [1] * 10
    assert all(rows[y] != rows[y + 1] for y in range(9))


def test_dig_ends_when_its_last_garbage_row_goes():
    field = played("dig", 400, rows=18).field
    garbage_cleared = sum(
        "#" in format_rows(0x3FF << 16 * y, lock.colours)[0]
        for lock in locks(field)
        for y in lock.rows
    )
    assert (field.ending, garbage_cleared) == ("goal", 18)


def test_zen_empties_the_board_and_goes_on():
    field = play(Game.start(Setup("zen")), "drop " * 60).field
    assert (field.ending, field.pieces, "wipe" in field.events) == (None, 60, True)


def test_practice_waits_and_plays_out_the_held_piece():
    game = play(start("TI", mode="practice"), "floor 999999 hold drop")
    assert (game.field.pieces, game.field.shape.piece) == (1, "T")
    assert play(game, "hold drop").field.ending == "no-pieces"


def test_custom_options_take_effect():
    options = {"gravity": 2, "lock_delay": 100, "previews": 2, "hold": "off"}
    game = play(start("TIOS", mode="custom", options=options), "hold")
    assert (game.field.held, game.field.previews) == ("", "IO")
    assert changes(game, 800, bottom) == {793: 18}
    assert locks(play(game, "floor 1000").field)[0].time == 900


@pytest.mark.parametrize(
    ("mode", "first_fall"), [("marathon", 4000), ("pivot", 1200), ("classic", 3195)]
)
def test_the_assist_slows_gravity_four_times_or_stops_it(mode, first_fall):
    assert list(changes(start(mode=mode, assist="slow"), first_fall, bottom)) == [first_fall]
    game = start(mode=mode, assist="still")
    assert bottom(game) == bottom(play(game.snapshot(), "9999999"))
    assert bottom(play(game.snapshot(), "+down 200")) < bottom(game)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup("chess"), "unknown mode"),
        (Setup("sprint", {"lines": 41}), "20, 40, 100"),
        (Setup("sprint", {"rows": 10}), "no option"),
        (Setup("marathon", {"level": True}), "level"),
        (Setup(seed=2**32), "seed"),
        (Setup(assist="auto"), "assist"),
    ],
)
def test_a_bad_setup_names_its_fault(setup, cause):
    with pytest.raises(SetupError, match=cause):
        Game.start(setup)
