import pytest

from game.engine import Lock
from game.engine.clocks.fluid import GRAVITY
from tests.engine.playing import bottom, changes, left, locks, play, start


def lock_times(game):
    return [lock.time for lock in locks(game.field)]


def test_gravity_is_the_formula_in_whole_microseconds():
    for level in range(1, 20):
        seconds = (0.8 - 0.007 * (level - 1)) ** (level - 1)
        assert GRAVITY[level - 1] == round(seconds * 1e6)


def test_a_piece_falls_a_row_a_second_at_level_one_and_scores_nothing():
    game = start()
    assert changes(game, 3500, bottom) == {1000: 18, 2000: 17, 3000: 16}
    assert game.field.score == 0


def test_parts_of_a_millisecond_add_up():
    # 617.796 ms a row
    assert list(changes(start(options={"level": 3}), 3100, bottom)) == [618, 1236, 1854, 2472, 3089]


def test_gravity_is_instant_from_level_twenty():
    assert bottom(start(options={"level": 20})) == 0
    assert bottom(start(options={"level": 19})) == 19


def test_the_fall_clock_restarts_at_each_spawn():
    assert changes(play(start(), "700 drop"), 2000, bottom) == {1700: 18}


def test_the_fall_clock_restarts_on_hold():
    assert changes(play(start(), "700 hold"), 2000, bottom) == {1700: 18}


def test_the_fall_clock_restarts_on_pressing_soft_drop():
    assert changes(play(start(), "700 +down 710 -down"), 2000, bottom) == {1700: 18}


def test_the_fall_clock_restarts_when_the_piece_leaves_the_ground():
    game = play(start("O", "....#....."), "floor 400 right")
    assert changes(game, 1500, bottom) == {1400: 0}


def test_a_kick_up_from_the_ground_gets_a_whole_fall_interval():
    game = play(start("I", "...#......"), "floor 450 cw")
    assert changes(game, 1500, bottom) == {1450: 0}


def test_moves_in_the_air_leave_the_fall_clock_alone():
    assert changes(play(start(), "600 left 900 cw cw cw cw"), 1500, bottom) == {1000: 18}


def test_soft_drop_is_gravity_over_sdf_and_pays_a_point_a_row():
    game = play(start(), "+down")
    assert changes(game, 160, bottom) == {50: 18, 100: 17, 150: 16}
    assert game.field.score == 3


def test_instant_soft_drop_reaches_the_floor_but_does_not_lock():
    game = play(start(sdf=0), "100 +down")
    assert (bottom(game), game.field.score) == (0, 19)
    assert lock_times(play(game, "600")) == [600]


def test_there_is_no_entry_or_clear_delay():
    game = play(start("IT", "###....###"), "5 drop")
    assert (game.field.lines, game.field.shape.piece, game.time) == (1, "T", 5)


def test_a_piece_locks_after_500_ms_on_the_ground():
    assert lock_times(play(start("T"), "30000")) == [19_500]


@pytest.mark.parametrize("action", ["left", "cw"])
def test_a_move_or_even_an_os_turn_restarts_the_lock_delay(action):
    assert lock_times(play(start("O"), f"floor 400 {action} 2000")) == [900]


def test_a_refused_move_does_not_restart_it():
    assert lock_times(play(start("O"), "left left left left floor 400 left 2000")) == [500]


def shuffle(moves, begin=0):
    """A move each 100 ms, there and back."""
    return " ".join(f"{begin + 100 * n} {('right', 'left')[n % 2]}" for n in range(1, moves + 1))


def test_the_fifteenth_reset_locks_at_once():
    assert lock_times(play(start("T"), f"floor {shuffle(14)} 9000")) == [1900]
    assert lock_times(play(start("T"), f"floor {shuffle(15)} 9000")) == [1500]


def test_moves_in_the_air_spend_no_resets():
    game = play(start("T"), "left right " * 20 + f"floor {shuffle(14)} 9000")
    assert lock_times(game) == [1900]


def test_a_new_lowest_row_restores_the_resets():
    game = play(start("O", ".....#...."), "floor " + "cw " * 13 + f"left floor {shuffle(14)} 9000")
    assert lock_times(game) == [1900]


def test_a_hold_restores_the_resets():
    game = play(start("OT"), "floor " + "cw " * 14 + f"hold floor {shuffle(14)} 9000")
    assert lock_times(game) == [1900]


def test_with_no_resets_left_a_piece_locks_once_and_only_when_it_rests():
    # The fifteenth is a turn that leaves it in the air, above its lowest row.
    game = play(start("T"), "floor " + "left right " * 6 + "left cw ccw")
    assert (bottom(game), game.field.grounded) == (1, False)
    play(game, "9000")
    assert (lock_times(game), game.field.board.bit_count()) == ([1000], 4)


def test_sliding_to_and_fro_over_a_gap_cannot_stall():
    game = play(start("O", "####..####"), "left floor")
    # Only the moves begun on the ledge count: the 29th is the 15th, and the 30th lands it.
    for move in range(1, 41):
        play(game, f"{100 * move} {('left', 'right')[move % 2]}")
    assert lock_times(game) == [3000]


@pytest.mark.parametrize("piece", "ITSJ")
@pytest.mark.parametrize("turn", ["cw", "ccw", "flip"])
def test_spinning_against_a_wall_cannot_stall(piece, turn):
    game = start(piece)
    for time in range(0, 60_000, 120):
        play(game, f"{time} left {turn}")
    assert game.field.pieces == 1


def test_kicks_in_mid_air_cannot_hold_a_piece_up_for_ever():
    game, lifts = play(start("I"), "18000"), 0
    while not game.field.pieces and lifts < 100:
        play(game, "cw ccw left")
        lifts += bottom(game) == 3
        game.advance(game.time + 2000)
    assert (lifts, game.field.pieces) == (15, 1)


def test_at_one_instant_the_lock_comes_before_an_input():
    game = play(start("OO"), "floor 500 left")
    assert (lock_times(game), left(game)) == ([500], 3)


def test_at_one_instant_auto_repeat_comes_before_the_lock():
    game = play(start("O", das=500, arr=10_000), "floor +left 2000")
    assert lock_times(game) == [1000]


def test_at_one_instant_auto_repeat_comes_before_the_fall():
    # Had it fallen first, the pillar would have stopped it.
    game = play(start("O", "..#....... " * 19, das=1000), "+left 1000")
    assert (left(game), bottom(game)) == (2, 19)


def test_with_arr_zero_and_instant_fall_a_piece_slides_fully_before_it_falls():
    game = play(start("O", "###..#####", das=50, arr=0, sdf=0), "right right floor +left +down 50")
    assert (left(game), bottom(game)) == (0, 1)  # over the gap, not into it


def test_events_come_in_order():
    game = play(start("TIO"), "left cw hold drop")
    names = ["lock" if isinstance(event, Lock) else event for event in game.take_events()]
    assert names == ["spawn", "move", "turn", "hold", "spawn", "lock", "spawn"]
    assert game.take_events() == []
