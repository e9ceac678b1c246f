"""League's rules, with figures worked out by hand from docs/programmers/rules.md."""

import math

import pytest

from game.cli.sim import simulate
from game.engine import LEAGUE, Game, Input, Mode, Playfield, Setup, Start
from game.engine.board import parse_rows, walls
from game.engine.multiplied import LEAGUE_ATTACK, MultipliedAttack, _ln
from game.engine.placement import Placement
from game.engine.spins import SPIN_RULES
from tests.engine.playing import act, bottom, changes, rows, start, still

CHOICE = {"rules": "league"}
S_SLOT, S_KEYS = "L......... LLLL..LLLL LLL..LLLLL", "cw left floor cw drop"
WELL = "L......... " + "LLLLLLLLL. " * 4
INTO_WELL = "cw right right right right drop"


def league(queue, board="", **position):
    return still(queue, board, "versus", CHOICE, **position)


def test_an_s_that_turns_into_a_slot_spins_and_only_in_league():
    lock = act(league("S", S_SLOT, back_to_back=1), S_KEYS)
    assert (lock.spin, lock.lines, lock.attack, lock.points) == ("mini", 2, 2, 600)
    modern = act(still("S", S_SLOT, "versus", back_to_back=1), S_KEYS)
    assert (modern.spin, modern.lines, modern.attack) == ("none", 2, 1)


@pytest.mark.parametrize(
    ("name", "s", "t"),
    [
        ("T-spins", "none", "none"),
        ("T-spins+", "none", "mini"),
        ("all-mini", "mini", "none"),
        ("all-mini+", "mini", "mini"),
        ("all", "full", "none"),
        ("all+", "full", "mini"),
    ],
)
def test_each_spin_rule_judges_a_stuck_s_and_a_t_stuck_with_two_corners(name, s, t):
    def judged(picture, piece):
        board = parse_rows(rows(picture.replace("@", ".")))[0]
        cells = parse_rows(rows(picture.replace("#", ".")))[0]
        shape, at, _ = Placement.of(piece, cells, rules=LEAGUE)
        return SPIN_RULES[name].judge(shape, at, board | walls(40), False)

    assert judged(".#@@#..... #@@#......", "S") == s
    assert judged("#@@....... @@#.......", "S") == s  # in the corner of the wall and the floor
    assert judged("..@@#..... #@@#......", "S") == "none"
    assert judged("..#....... ..@....... #@@@#.....", "T") == t


@pytest.mark.parametrize(
    ("lines", "spin", "combo", "count", "attacks", "after"),
    [
        (1, "none", 0, 0, (), 0),
        (1, "none", 1, 0, (), 0),
        (1, "none", 2, 0, (1,), 0),
        (1, "none", 6, 0, (2,), 0),
        (1, "none", 16, 0, (3,), 0),
        (2, "none", 4, 0, (2,), 0),
        (4, "none", 3, 0, (7,), 1),
        (2, "full", 2, 1, (7,), 2),
        (1, "mini", 0, 3, (1,), 4),
        (2, "none", 0, 4, (1,), 0),
        (2, "none", 0, 5, (1, 1, 2, 1), 0),
        (1, "none", 0, 9, (3, 3, 2), 0),
    ],
)
def test_attacks(lines, spin, combo, count, attacks, after):
    strike = LEAGUE.strike(lines, spin, combo, count, False)
    assert (strike.attacks, strike.back_to_back) == (attacks, after)


def test_an_all_clear_keeps_the_charge_and_sends_five_more():
    assert LEAGUE.strike(2, "none", 0, 6, True)[:3] == ((2, 5), 1, 7)
    assert LEAGUE.strike(4, "none", 0, 0, True)[:3] == ((4, 5), 1, 1)
    stacking = MultipliedAttack(all_clear_back_to_back=2)
    assert stacking.strike(4, "none", 0, 0, True)[:3] == ((5, 10), 1, 3)


def test_chaining_raises_the_bonus_in_steps():
    chaining = MultipliedAttack(chaining=True)
    sent = [chaining.strike(4, "none", 0, count, False).attacks[0] for count in range(30)]
    assert sent == [4] + [5] * 2 + [6] * 5 + [7] * 16 + [8] * 6


def test_our_logarithm_is_the_usual_one():
    for value in (1 + step * count for step in (0.8, 1.25) for count in range(1, 2000)):
        assert _ln(value) == pytest.approx(math.log(value), abs=1e-14)


def test_attacks_grow_after_three_minutes_but_not_when_playing_alone():
    assert [LEAGUE_ATTACK.multiplier_at(ms) for ms in (0, 180_000, 305_000)] == [1, 1, 2]
    for mode, attack in (("versus", 8), ("practice", 4), ("sprint", 4), ("custom", 4)):
        field = still("I", WELL, mode, CHOICE)
        field.time = 305_000
        assert act(field, INTO_WELL).attack == attack


def test_a_quad_through_garbage_sends_one_more_but_a_filled_cell_of_sim_is_no_garbage():
    board = WELL.replace("L", "#")
    assert act(league("I", board), INTO_WELL).attack == 5
    answer = simulate({**CHOICE, "board": board.split(), "queue": "I", "actions": INTO_WELL})
    assert answer["locks"] == [{"piece": "I", "lines": 4, "spin": "none", "attack": 4}]


@pytest.mark.parametrize(("pieces", "sent", "left"), [(13, 10, 2), (14, 0, 6), (0, 11, 6)])
def test_an_opener_cancels_twice_its_rows_unless_it_has_sent_more_than_waits(pieces, sent, left):
    field = league("I", WELL)
    field.pieces, field.sent, field.garbage = pieces, sent, field.garbage.received(10, 0)
    assert (act(field, INTO_WELL).sent, field.garbage.rows) == (0, left)


def test_a_surge_cancels_and_goes_out_in_parts():
    field = league("I", "L......... LLL....LLL", back_to_back=10)
    field.pieces, field.garbage = 20, field.garbage.received(4, 0)
    lock = act(field, "drop")
    assert (lock.attack, lock.surge, lock.sent, lock.volleys) == (9, 9, 5, (2, 3))


@pytest.mark.parametrize(("time", "waiting"), [(332, 11), (333, 3)])
def test_garbage_waits_a_third_of_a_second_and_rises_eight_rows_at_most(time, waiting):
    game = start(mode="versus", options=CHOICE)
    game.apply(Input(0, "garbage", rows=11))
    game.apply(Input(time, "step", "drop"))
    assert game.field.garbage.rows == waiting


@pytest.mark.parametrize(
    ("mode", "time", "wait"),
    [("versus", 120_000, 834), ("versus", 160_000, 105), ("sprint", 160_000, 834)],
)
def test_gravity_rises_after_two_minutes_of_a_round(mode, time, wait):
    game = Game.start(Setup(mode, CHOICE))
    game._now = game._clock._fall_from = time * 1000  # as if it had been played until then
    game.apply(Input(time, "step", "hold"))
    assert (bottom(game), min(changes(game, time + 900, bottom))) == (20, time + wait)


def test_locking_above_the_well_is_no_loss_and_a_clear_makes_room_for_the_next_piece():
    tower = ("LL........",) * 20
    field = Playfield(Mode(LEAGUE), start=Start(tower, "OO"))
    field.spawn()
    act(field, "left left left left drop")
    assert field.ending is None and field.pieces == 1
    blocked = ("....LL....",) * 23
    saved, lost = (league("O", " ".join(blocked), combo=combo) for combo in (1, 0))
    assert (saved.ending, saved.at // 16, lost.ending) == (None, 23, "block-out")


def test_a_half_turn_by_its_fourth_kick_is_far_only_in_league():
    old = Setup("custom", {"rotation": "srs+"}).build().rules.rotation.shapes["T"][1].kicks[2]
    new = LEAGUE.rotation.shapes["T"][1].kicks[2]
    assert [kick.step for kick in old] == [kick.step for kick in new]
    assert [sum(kick.far for kick in old), [kick.far for kick in new].index(True)] == [0, 4]
