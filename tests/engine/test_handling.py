import pytest

from game.engine import Handling, Input, SetupError, cells_of
from tests.engine.playing import bottom, changes, left, locks, play, start


def test_a_press_moves_at_once_then_after_das_then_every_arr():
    game = play(start("O"), "10 +left")
    assert left(game) == 3
    assert changes(game, 900, left) == {177: 2, 210: 1, 243: 0}


def test_a_release_just_before_das_leaves_one_move():
    assert left(play(start("O"), "+left 166 -left 900")) == 3
    assert left(play(start("O"), "+left 167 -left 900")) == 2


def test_arr_zero_goes_to_the_wall():
    assert changes(play(start("O", das=100, arr=0), "+right"), 900, left) == {100: 8}


def test_arr_zero_keeps_pressing_after_a_turn_and_past_a_ledge():
    assert left(play(start("I", das=10, arr=0), "+right 20 cw")) == 9
    game = play(start("O", "...#...... " + ".......... " * 19, das=10, arr=0), "+left")
    assert changes(game, 2500, left) == {2000: 0}


def test_a_press_at_the_first_instant_is_one_step_and_the_whole_wait():
    game = play(start("O", arr=0, countdown=3000), "0 +left")
    assert (left(game), changes(game, 500, left)) == (3, {167: 0})


def test_das_charges_during_the_countdown():
    assert left(play(start("O", arr=0, countdown=3000), "-500 +left 0")) == 0
    game = play(start("O", arr=0, countdown=3000), "-100 +left 0")
    assert (left(game), changes(game, 500, left)) == (4, {67: 0})


def test_nothing_else_pressed_during_the_countdown_acts():
    game = play(start("TI", countdown=3000), "-5 +drop +cw +hold left 0")
    assert (game.field.cells, game.field.held) == (start("T").field.cells, "")


def test_the_charge_carries_from_piece_to_piece():
    assert left(play(start("OO", arr=0), "+left 300 drop")) == 0
    assert changes(play(start("OO", arr=0), "+left 100 drop"), 500, left) == {167: 0}


@pytest.mark.parametrize("drop_at", [160, 400])
def test_dcd_holds_back_a_new_piece_however_far_das_had_charged(drop_at):
    game = play(start("OO", arr=0, dcd=50), f"+left {drop_at} drop")
    assert changes(game, 900, left) == {drop_at + 50: 0}


def test_dcd_does_not_hold_back_a_fresh_press():
    assert left(play(start("OO", dcd=200), "drop 1 +left")) == 3


def test_the_newest_direction_wins():
    game = play(start("O"), "+right 400 +left")
    assert (left(game), changes(game, 610, left)) == (7, {567: 6, 600: 5})


def test_the_older_direction_resumes_at_once_with_a_full_charge():
    assert left(play(start("O"), "+right 400 +left 450 -left")) == 8


def test_the_older_direction_resumes_with_part_of_a_charge():
    game = play(start("O"), "+right 50 +left 100 -left")
    assert changes(game, 210, left) == {167: 5, 200: 6}


def test_cancelling_das_makes_the_older_direction_charge_again():
    game = play(start("O", cancel_das=True), "+right 400 +left 450 -left")
    assert changes(game, 900, left) == {617: 8}


def test_releasing_the_older_direction_changes_nothing():
    assert changes(play(start("O"), "+right 50 +left 100 -right"), 230, left) == {217: 3}


@pytest.mark.parametrize("key", ["cw", "flip", "hold", "drop", "left"])
def test_the_systems_key_repeat_is_ignored(key):
    game = play(start(), f"+{key}")
    assert game.apply(Input(30, "press", key)) is None
    assert (game.field.cells, game.keys) == (play(start(), key).field.cells, 1)


def test_a_held_hard_drop_places_one_piece():
    assert play(start(), "+drop 5000").field.pieces == 1


def test_inputs_of_one_instant_apply_in_the_order_given():
    for script, column in (("+drop +left", 4), ("+left +drop", 3)):
        assert min(x for x, _ in cells_of(play(start("OO"), script).field.board)) == column


def test_hard_drop_is_ignored_for_120_ms_after_a_piece_locks_by_itself():
    assert play(start(), "floor 619 +drop 900").field.pieces == 1
    assert play(start(), "floor 620 +drop").field.pieces == 2
    assert play(start(drop_guard=0), "floor 500 +drop").field.pieces == 2


def test_a_hard_drop_sets_no_guard():
    assert play(start(), "drop drop").field.pieces == 2


def test_the_soft_guard_holds_back_a_soft_drop_kept_from_the_last_piece():
    game = play(start(sdf=0, soft_guard=80), "100 +down 200 drop")
    assert changes(game, 500, bottom) == {280: 2}


def test_a_fresh_press_overrides_the_soft_guard():
    assert bottom(play(start(sdf=0, soft_guard=80), "100 +down 200 drop -down 210 +down")) == 2


def test_a_pause_releases_every_key():
    game = play(start("O"), "+left +down 20 pause")
    assert (game.held, changes(game, 900, lambda game: game.field.cells)) == ((), {})
    assert game.apply(Input(900, "release", "left")) is None
    assert left(play(game, "+left")) == 2


def test_a_held_turn_or_hold_applies_to_a_new_piece_only_when_chosen():
    script = "-10 +cw +hold 0"
    plain = play(start("TI", countdown=10), script).field
    assert (plain.shape.piece, plain.shape.state) == ("T", 0)
    both = play(start("TI", countdown=10, initial_turn=True, initial_hold=True), script).field
    assert (both.held, both.shape.piece, both.shape.state) == ("T", "I", 1)


def test_a_step_holds_nothing_down():
    game = play(start("O"), "left down 900")
    assert (left(game), bottom(game), game.held, game.keys) == (3, 18, (), 1)


def test_handling_can_change_in_mid_game():
    game = start("O")
    game.apply(Input(5, "handling", handling=Handling(das=40, arr=0)))
    assert changes(play(game, "+left"), 500, left) == {45: 0}


def test_a_late_input_is_moved_up_and_logged_so():
    game = play(start(), "300")
    assert game.apply(Input(280, "press", "drop")) == Input(300, "press", "drop")
    assert locks(game.field)[0].time == 300


@pytest.mark.parametrize("handling", [{"das": -1}, {"arr": 1.5}, {"sdf": True}, {"cancel_das": 1}])
def test_bad_handling_is_refused_by_name(handling):
    with pytest.raises(SetupError, match=next(iter(handling))):
        start(**handling)
