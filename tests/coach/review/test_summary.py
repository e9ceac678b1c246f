import gzip
import json
from typing import get_args

import pytest

from game.coach.bot.position import Position
from game.coach.bot.search import Bot
from game.coach.bot.weights import LINES
from game.coach.movegen.paths import path_from
from game.coach.review import Flaw, Move, Reason, Review
from game.coach.review.habits import HABITS, habit_of
from game.coach.review.summary import StrengthKind, Summary
from game.coach.review.tally import garbage_of, was_lost
from game.coach.training.finesse import Finesse
from game.engine import Game, Input, Setup, format_rows
from game.formats.importers import door
from game.formats.importers.carrying import Carrier
from game.formats.playback import timeline_of
from game.formats.recording import Recording, Result
from game.ui.text import habits as habit_words
from game.ui.text import summary as words
from game.work import finish
from tests.coach.review.games import WELL, recorded
from tools.bench.planted import record, review_of
from tools.imports.tetrio import as_bytes, match
from tools.places import ROOT
from tools.tune.games import searching

REAL_MATCHES = sorted((ROOT.parent / "shared" / "cases" / "imports").glob("*.ttrm.gz"))
PLAYER = searching(Bot(), 20)


def timeline(pieces, lost=False, player=PLAYER):
    """A bot's game; if `lost`, it ends with pieces dropped where they appear."""
    game = record(Setup("ultra", seed=1), player, pieces)
    if lost:
        playing = Game.start(game.setup)
        inputs = [*game.inputs, *(Input(1000 + at, "step", "drop") for at in range(20))]
        game = Recording(game.setup, tuple(filter(playing.apply, inputs)), Result.of(playing))
    return finish(timeline_of(game))


def graded(rounds, errors, qualities=lambda index: 90, faults=()):
    """A review with these losses and flaws, by index, in place of the bot's own."""
    review = Review(rounds, "attack")
    turns = [(number, turn) for number, each in enumerate(rounds) for turn in each.turns]
    for index, (number, turn) in enumerate(turns):
        loss, kind = errors.get(index, (0, None))
        grade = "mistake" if loss >= 100 else "inaccuracy" if loss else "best"
        reasons = ((Reason(kind, 1),), (Reason("fits-next"),)) if kind else ((), ())
        finesse, played = Finesse(2, (), dict(faults).get(index, 0)), turn.placement
        facts = (played, played, loss, grade, qualities(index), finesse)
        review.keep(Move(number, turn.before.pieces + 1, turn, *facts, *reasons))
    return review


def summary_of(*arguments, **named):
    return finish(Summary.of(graded(*arguments, **named)))


def test_every_flaw_that_names_a_cause_has_a_habit_and_every_habit_has_words():
    (move,) = graded([timeline(1)], {0: (100, "wastes-t")}).moves
    habits = {kind: habit_of(move._replace(flaws=(Reason(kind),))) for kind in get_args(Flaw)}
    assert {kind for kind in habits if not habits[kind]} == {
        *("misses-clear", "sends-less", "fits-badly")
    }
    assert {*habits.values(), "finesse"} - {None} == set(HABITS) == set(habit_words.HABITS)
    assert set(words.STRENGTHS) == set(get_args(StrengthKind))
    missed = move._replace(flaws=(Reason("misses-clear", 4),), merits=(Reason("quad"),))
    assert habit_of(missed) == "wells"
    assert habit_of(missed._replace(merits=(Reason("digs", 1),))) == "digging"


def test_habits_come_costliest_first_and_finesse_names_its_pieces():
    game = timeline(14)
    pieces = [turn.lock.piece for turn in game.turns]
    faults = {pieces.index("J"): 9, pieces.index("L"): 6, pieces.index("O"): 1}
    errors = {2: (60, "covers-holes"), 5: (110, "leads-to-holes"), 8: (150, "blocks-well")}
    holes, wells, finesse = summary_of([game], errors, faults=faults).habits
    assert holes == ("holes", 2, 170, (5, 2), "")
    assert (wells.habit, finesse.habit, finesse.times) == ("wells", "finesse", 3)
    assert list(map(habit_words.how_often, (holes, wells, finesse))) == [
        *("2 times", "1 time", "J and L")
    ]


def test_one_fatal_piece_does_not_outweigh_a_habit():
    errors = dict.fromkeys(range(4), (100, "covers-holes")) | {9: (1000, "tops-out")}
    assert [cost.habit for cost in summary_of([timeline(10)], errors).habits] == ["holes", "height"]


def test_a_clean_game_has_no_turning_point_and_is_praised():
    summary = summary_of([timeline(24, player=searching(Bot(LINES), 20))], {3: (60, "roughens")})
    assert (summary.turning_point, summary.garbage) == (None, None)
    assert words.strength(summary.went_well[0]) == "No mistake in 24 pieces"
    assert ("finesse", 24) in summary.went_well


def test_what_went_well_counts_the_games_own_clears():
    game = recorded("ultra", f"L......... {WELL} {WELL}", "II", *["I 90 91 92 93"] * 2)
    assert ("quads", 2) in finish(Summary.of(review_of(game).finish())).went_well


def test_the_turning_point_is_the_mistake_whose_harm_lasted():
    errors = {3: (250, "covers-holes"), 10: (120, "covers-holes")}
    summary = summary_of([timeline(24)], errors, lambda at: 50 if at == 3 or at >= 10 else 90)
    assert summary.turning_point == 10


def test_a_lost_game_turned_where_it_went_wrong_and_not_at_its_end():
    won, lost = timeline(24), timeline(14, lost=True)
    assert was_lost(lost) and not was_lost(won)
    last = won.pieces + lost.pieces - 1
    errors = {2: (900, "blocks-well"), 38: (70, "covers-holes"), last: (1000, "tops-out")}
    review = graded([won, lost], errors, lambda at: 20 if 2 <= at < 20 or at >= 38 else 90)
    assert finish(Summary.of(review)).turning_point == 38
    said = words.turning_point(review.moves[38], in_a_match=True)
    assert said.startswith("Round 2, piece 15: the ")
    assert summary_of([lost], {lost.pieces - 1: (1000, "tops-out")}).turning_point is None


@pytest.mark.parametrize("rules", ["modern", "league"])
def test_garbage_agrees_with_what_the_engine_did(rules):
    setup = Setup("versus", {"rules": rules}, seed=5)
    game, log, arrived = Game.start(setup), [], 0
    while game.field.pieces < 70 and (move := PLAYER(Position.of(game.field))):
        if game.field.pieces % 6 == 4:
            log.append(game.apply(Input(game.time + 1, "garbage", rows=3)))
            arrived += 3
        if move.piece != game.field.shape.piece:
            log.append(game.apply(Input(game.time, "step", "hold")))
        for action in path_from(game.field, move):
            log.append(game.apply(Input(game.time, "step", action)))
        game.advance(game.time + 130)
    review = graded([finish(timeline_of(Recording(setup, tuple(log), Result.of(game))))], {})
    taken, cancelled, dug = finish(Summary.of(review)).garbage
    field = game.field
    assert min(taken, cancelled, dug) > 0
    assert taken + cancelled + field.garbage.rows == arrived
    assert taken - dug == sum("#" in row for row in format_rows(field.board, field.colours))
    assert cancelled >= field.attack - field.sent  # League's first pieces may cancel double
    assert rules == "league" or cancelled == field.attack - field.sent


def sides_of(data):
    """Each imported game, with the totals that its file gives."""
    document, carrier = json.loads(data), Carrier(finish(door.opening(data)))
    if "replay" in document:
        rounds = document["replay"]["rounds"]
        stats = [[side["replay"]["results"]["stats"] for side in sides] for sides in rounds]
    else:
        rounds = [each["replays"] for each in document["data"]]
        ends = [[[e for e in s["events"] if e["type"] == "end"] for s in each] for each in rounds]
        stats = [[end[0]["data"]["export"]["stats"] for end in each] for each in ends]
    for number, sides in enumerate(stats):
        for place, stated in enumerate(sides):
            yield finish(timeline_of(finish(carrier.recording(number, place)))), stated["garbage"]


def test_an_imported_match_is_counted_too():
    for game, stated in sides_of(as_bytes(match(rounds=1, pieces=60))):
        taken, cancelled, dug = finish(garbage_of(game))
        assert taken >= dug and taken > 0
        assert cancelled >= stated["attack"] - stated["sent"]


@pytest.mark.skipif(not REAL_MATCHES, reason="the real files are not here")
@pytest.mark.parametrize("file", REAL_MATCHES, ids=lambda file: file.name)
def test_garbage_agrees_with_the_totals_in_real_files(file):
    for game, stated in sides_of(gzip.decompress(file.read_bytes())):
        taken, cancelled, dug = finish(garbage_of(game))
        assert (cancelled, dug) == (stated["attack"] - stated["sent"], stated["cleared"])
        # A file leaves out of what it received any rows that were cancelled in flight.
        assert dug <= taken <= stated["received"]
