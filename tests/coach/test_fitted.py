import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach.bot.fitted import FittedBot
from game.coach.bot.keys import board_keys
from game.coach.bot.network import LANES, reading_network, value_of
from game.coach.bot.position import Position
from game.coach.bot.search import Bot
from game.coach.movegen.bitboards import cleared
from game.coach.strongest import StrongestBot
from game.engine import LEAGUE
from game.engine.board import PIECES, parse_rows
from game.work import finish
from tests.coach.test_moves import messy_fields
from tests.coach.test_search import position
from tools.tune.games import Trial, play, searching

TRIPLE = ("##........", "#.........", "#.########", "#..#######", "#.########")


@given(st.lists(st.integers(-2000, 2000), min_size=LANES, max_size=LANES))
def test_one_integer_does_the_sums_of_all_the_lanes(lanes):
    above_zero = [max(lane, 0) for lane in lanes]
    packed = sum(lane << (16 * number) for number, lane in enumerate(lanes))
    assert value_of(packed) == sum(above_zero[: LANES // 2]) - sum(above_zero[LANES // 2 :])


def test_the_network_is_read_in_slices_and_only_once(monkeypatch):
    monkeypatch.setattr("game.coach.bot.network._shipped", [])
    assert len(list(reading_network())) > 50
    assert list(reading_network()) == []


@pytest.mark.parametrize("rows", [TRIPLE, [row[::-1] for row in TRIPLE]])
def test_it_keeps_the_slot_of_a_spin_triple_for_a_t_that_is_not_yet_in_sight(rows):
    start = position(rows, "O", can_hold=False, back_to_back=1)
    after = start.after(finish(FittedBot().search(start, 0)).move)
    with_a_t = after._replace(current="T")
    spin = finish(FittedBot().search(with_a_t, 0)).move
    assert spin.spin == "full" and cleared(after.board | spin.cells)[1] == 3


def test_a_slot_is_seen_as_what_it_would_leave():
    slot, left = (parse_rows(rows)[0] for rows in (TRIPLE, TRIPLE[:2]))
    assert board_keys(slot)[0][-10:] == board_keys(left)[0][-10:]


@pytest.mark.parametrize("mind", [Bot, FittedBot])
def test_what_a_bot_keeps_between_moves_changes_no_answer(mind):
    used, asked = mind(), []

    def player(where):
        asked.append((where, finish(used.search(where, 100))))
        return asked[-1][1].move

    play(player, Trial(15, rows=2, every=6), seed=3)
    assert used._guesses.cache_info().hits > 50
    assert all(finish(mind().search(where, 100)) == plan for where, plan in asked)


@settings(max_examples=60, deadline=None)
@given(messy_fields(), st.text(PIECES, max_size=8), st.integers(0, 30))
def test_on_any_board_and_rules_the_first_move_is_legal(case, previews, garbage):
    field, piece = case
    bot = StrongestBot(field.rules)
    start = Position(field.board, piece, "", False, previews, garbage=garbage)
    plan, legal = finish(bot.search(start, 40)), bot.mover.placements(field.board, piece)
    assert plan.move in legal if plan else not legal


def test_it_attacks_and_survives_on_a_small_budget():
    assert play(searching(FittedBot(), 100), Trial(150), seed=1).attack > 110
    under_fire = Trial(100, rows=4, every=8, cancels=True)
    assert play(searching(FittedBot(rules=LEAGUE), 60), under_fire, 1, LEAGUE).pieces == 100


def test_the_strongest_bot_takes_an_all_clear_that_the_beam_misses():
    def all_clears(bot):
        return sum(lock.all_clear for lock in play(searching(bot, 150), Trial(100), seed=1).clears)

    assert all_clears(StrongestBot()) > all_clears(FittedBot())
