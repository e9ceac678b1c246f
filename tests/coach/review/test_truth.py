"""Everything that the coach says of two lines is true of their boards."""

import re
from collections import Counter
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from game.cli.reason_words import worded
from game.coach.bot.position import Position
from game.coach.bot.search import Bot
from game.coach.bot.weights import ATTACK, DIG
from game.coach.movegen.moves import mover_for
from game.coach.review import REVIEW_GOALS, Flaw, Merit, Move, Reason, Review
from game.coach.review.kinds import SpeedFlaw, SpeedMerit
from game.coach.review.reasons import explain
from game.coach.training.finesse import Finesse
from game.engine import Playfield, Setup, Start, Timeline, format_rows
from game.engine.board import PIECES, full_rows
from game.engine.timeline import Turn
from game.formats.playback import turns
from game.formats.replay import from_file
from game.ui.text import reasons as words
from game.work import finish
from tests.coach.review import plain
from tests.coach.review.claims import CLAIMS, Scene, is_true
from tests.coach.review.games import at
from tests.coach.review.test_reasons import move_of
from tools.bench.planted import record, review_of
from tools.bench.review import level_player

# test_console.py holds those of the console's rules to their claims.
KINDS = {*get_args(Flaw), *get_args(Merit)} - {*get_args(SpeedFlaw), *get_args(SpeedMerit)}
CASES = Path(__file__).parents[2] / "cases"
# Boards on which the rarer things happen, with the pieces that make them happen.
SEEDS = (
    ("LLLL...... LLL...JJJJ LLLL.JJJJJ", "OTJLSZ"),
    ("LLLL...... LLL...JJJJ LLLL.JJJJJ", "TOSIZJ"),
    ("LLL....... LLL...JJJJ LLLL.JJJJJ", "JOLTSZ"),
    ("L......JJJ LL.....JJJ L..LLLLJJJ LL.LLLLJJJ", "TSZLOJ"),
    ("OO........ " + "LLLLLLLLL. " * 5, "IOTSZL"),
    ("LLLLLLLLL. " * 4, "IOTSZL"),
    ("LLLLLL.... " * 2, "OOIJLT"),
    ("LLL....JJJ " * 6 + "LLLSSS.JJJ", "LTJSZI"),
    ("...LLLL... " * 19, "OITSZL"),
    ("LLL...JJJJ L.....JJJJ LL.L.LJJJJ", "JLTOSZ"),
    ("SS........ JJJJJJJ... #.######## ####.##### ########.#", "JLTOIZ"),
    ("......JJJJ .JJJJJJJJJ #.########", "TSOZLJ"),
    ("LL........ LLL..JJJJJ .LLLLLLLLL LLLL.LLLLL", "TLZOJS"),
)
# Lines that the bot seldom sets side by side: a board, a queue, the line played and the better.
RARE = (
    (
        "LL........ L......... " + "LLL..LLLL. " * 2,
        "IOT",
        ("I 12 22 32 42", "O 52 62 53 63"),
        ("I 52 62 72 82", "O 30 40 31 41"),
    ),
    (
        "LLLLLLL... " + "LLLLLLLLL. " * 3,
        "OIT",
        ("O 83 93 84 94", "I 04 14 24 34"),
        ("O 73 83 74 84", "I 90 91 92 93"),
    ),
    (
        "LLLLLL.... " * 2,
        "OOT",
        ("O 02 12 03 13", "O 60 70 61 71"),
        ("O 60 70 61 71", "O 80 90 81 91"),
    ),
    (
        "L......... LLL...JJJJ LLLL.JJJJJ",
        "OJT",
        ("O 62 72 63 73", "J 82 92 93 94"),
        ("O 82 92 83 93", "J 12 22 32 13"),
    ),
)


def fields():
    """Positions from the seeds, and from careless play with garbage, under both rule sets."""
    luck = Random(1)
    modes = cycle(Setup("practice", rules).build() for rules in ({}, {"rules": "league"}, {}))
    for rows, queue in SEEDS * 8:
        chains = luck.choice((0, 2, 3)), luck.choice((0, 1, 6))
        yield Playfield(next(modes), start=Start(tuple(rows.split()), queue, "", *chains))
    for _ in range(10):
        field = Playfield(next(modes), luck.randrange(1000))
        field.spawn()
        field.raise_floor(luck.randrange(5))
        for _ in range(14):
            ranked = finish(Bot(ATTACK, field.rules).rank(Position.of(field)))
            field.place(ranked[luck.choice((0, 0, 0, 1, 5))].move)
            rows = tuple(format_rows(field.board, field.colours))
            queue, chains = "".join(luck.sample(PIECES, 7)), (field.combo, field.back_to_back)
            yield Playfield(field.mode, start=Start(rows, queue, field.held, *chains))


def lines_from(field, luck):
    """The bot's line, and one from a move that is nearly as good or far worse."""
    bot, position = Bot(luck.choice((ATTACK, ATTACK, DIG)), field.rules), Position.of(field)
    best = finish(bot.search(position, 40))
    moves = [plan.move for plan in finish(bot.rank(position)) if plan.move != best.move]
    unspun = [move for move in moves if move.cells == best.move.cells]
    move = luck.choice(unspun or moves[: luck.choice((2, 6, 99))])
    other = finish(bot.search(position, 20, luck.choice((1, 3, 6, 6, 6, 6, 6, 6)), move))
    return [playable(field, plan.moves) for plan in (other, best)]


def playable(field, moves):
    field, kept = field.snapshot(), []
    for move in moves:
        if field.shape is None or "wipe" in field.events:
            break
        field.place(move)
        kept.append(move)
    return tuple(kept)


def forks():
    """Pairs of lines, both ways round; then each seed's best move against every other."""
    luck, goals = Random(2), cycle((*REVIEW_GOALS, "attack", "attack", "attack"))
    for field in fields():
        field.spawn()
        lines = lines_from(field, luck)
        yield field, *lines, next(goals)
        yield field, *lines[::-1], next(goals)
    for rows, queue, *lines in RARE:
        field = Playfield(Setup("practice").build(), start=Start(tuple(rows.split()), queue))
        field.spawn()
        yield field, *(tuple(map(move_of, line)) for line in lines), "attack"
    league = Setup("practice", {"rules": "league"}).build()
    for rows, queue in SEEDS:
        field = Playfield(league, start=Start(tuple(rows.split()), queue, "", 2, 6))
        field.spawn()
        best, *others = finish(Bot(ATTACK, field.rules).rank(Position.of(field)))
        for other in others:
            yield field, other.moves, best.moves, "attack"
            if full_rows(field.board | other.move.cells):
                yield field, best.moves, other.moves, "attack"


@cache
def judged():
    """Each fork as a move of a review, with its scene."""
    found = []
    for field, played, better, goal in forks():
        work = explain(Position.of(field), played, better, goal, mover_for(field.rules))
        turn = Turn(field, field.snapshot().place(played[0]))
        facts = (turn, played[0], better[0], 100, "mistake", 0, Finesse(0, None))
        move = Move(0, 1, *facts, *finish(work), line=better, played_line=played)
        found.append((move, Scene.of(field, played, better)))
    return found


def said(kind):
    return [
        (move, scene, reason)
        for move, scene in judged()
        for reason in move.flaws + move.merits
        if reason.kind == kind
    ]


def test_every_kind_has_its_claim():
    assert set(CLAIMS) == KINDS


@pytest.mark.parametrize("kind", sorted(KINDS))
def test_a_reason_is_true_of_the_boards_and_marks_cells_on_them(kind):
    cases = said(kind)
    assert cases, "no position brings this kind out"
    for _, scene, reason in cases[:: 1 + len(cases) // 60]:
        story = (plain.rows_of(scene.start), [step.lock for step in (scene.played, scene.best)])
        assert is_true(scene, reason), (reason, vars(reason), story)
        assert reason.marks
        for line, step, bits in reason.marks:
            assert step <= len(scene.mine if line == "played" else scene.theirs)
            assert all(x in plain.COLUMNS for x, _ in plain.cells(bits))


def test_the_oracle_catches_a_wrong_amount_and_swapped_lines():
    _, scene, reason = said("covers-holes")[0]
    assert not is_true(scene, Reason(reason.kind, reason.amount + 1, *reason.marks))
    for kind in ("raises-stack", "misses-clear", "ends-higher", "tops-out", "fewer-holes"):
        _, scene, reason = said(kind)[0]
        assert not is_true(scene._replace(mine=scene.theirs, theirs=scene.mine), reason)


def test_the_explanation_says_where_the_better_move_goes():
    def column(step):
        return sum(x for x, _ in step.cells) / 4

    def shape(step):
        left, bottom = (min(axis) for axis in zip(*step.cells, strict=True))
        return {(x - left, y - bottom) for x, y in step.cells}

    places = {
        "on the left": lambda s: column(s.best) < 3,
        "in the middle": lambda s: 3 <= column(s.best) <= 6,
        "on the right": lambda s: column(s.best) > 6,
        "further left": lambda s: column(s.best) < column(s.played),
        "further right": lambda s: column(s.best) > column(s.played),
        "turned another way": lambda s: shape(s.best) != shape(s.played),
        "lower down": lambda s: min(s.best.cells) < min(s.played.cells),
        "higher up": lambda s: min(s.best.cells) > min(s.played.cells),
        "in the same place": lambda s: s.best.cells == s.played.cells,
    }
    seen = Counter()
    for move, scene in judged():
        form = r"(Hold the (.)\. |Do not hold\. )?With the (.) ([a-z ]+)[,:] .*\."
        hold, held, piece, place = re.fullmatch(form, words.explanation(move)).groups()
        falling = scene.field.shape.piece
        assert piece == scene.best.piece and places[place](scene)
        assert bool(hold) == (piece != scene.played.piece)
        assert not hold or (held == falling != piece if held else piece == falling)
        seen[place] += 1
    assert seen.keys() >= places.keys() - {"lower down", "higher up"}


@pytest.mark.parametrize("kind", sorted(KINDS))
def test_a_sentence_gives_its_reasons_own_pieces_and_figures_in_the_right_number(kind):
    clears = {"single": 1, "double": 2, "triple": 3}
    noun = "(more |covered )?(cell|row|line|piece|clear|block)"
    for move, _, reason in said(kind)[:20]:
        if kind in get_args(Flaw):
            text = words.flaw_of(move._replace(flaws=(reason,)))
        else:
            text = words.explanation(move._replace(merits=(reason,)))
        for each in (text, worded(reason)):
            assert set(map(int, re.findall(r"\d+", each))) <= {reason.amount, reason.versus}
            assert not re.search(rf"\b1 {noun}s|\b[2-9] {noun}\b", each)
        named = {move.played.piece, move.best.piece, "T", "I", *reason.pieces}
        assert set(re.findall(r"\b[A-Z]\b", text)) <= named
        for name in re.findall("|".join(clears), text):
            assert clears[name] == (reason.lines or reason.amount)


def test_covered_is_said_only_of_as_many_cells_as_were_covered():
    said_so = Counter()
    for move, scene in judged():
        for flaw in move.flaws:
            if flaw.kind == "covers-holes":
                text = words.flaw_of(move._replace(flaws=(flaw,)))
                is_exact = len(scene.played.newly_covered) == flaw.amount
                assert (f"covered {flaw.amount} cell" in text) == is_exact
                assert worded(flaw).startswith("covers") == is_exact
                said_so[is_exact] += 1
    assert said_so[True] and said_so[False]


@pytest.mark.parametrize(
    ("name", "number", "untrue"),
    [("covers-none", 66, "covers-holes"), ("opens-none", 42, "opens-holes")],
)
def test_a_slot_under_the_stack_does_not_change_the_count_of_covered_cells(name, number, untrue):
    """Version 1.0 said these, as it counted cells on the board that the slot's spin would leave."""
    game = from_file((CASES / f"{name}.plumbfall").read_bytes()).games[0]
    turn = list(turns(game))[number - 1]
    bot, position = Bot(ATTACK, turn.before.rules), Position.of(turn.before)
    for plan in finish(bot.rank(position)):
        scene = Scene.of(turn.before, [turn.placement], plan.moves)
        for goal in ("attack", "lines"):
            flaws, merits = finish(explain(position, [turn.placement], plan.moves, goal, bot.mover))
            about_holes = [each for each in flaws + merits if "holes" in each.kind]
            assert all(is_true(scene, each) for each in about_holes)
            growth = scene.played.growth if untrue == "covers-holes" else -scene.best.growth
            assert growth > 0 or untrue not in dict(about_holes)
    (move,) = Review([Timeline(game.setup).then(turn)]).finish().moves
    check(move)


def check(move):
    scene = Scene.of(move.turn.before, move.played_line, move.line)
    assert [each for each in move.flaws + move.merits if not is_true(scene, each)] == []


@pytest.mark.parametrize("mode", ["ultra", "dig"])
def test_a_review_speaks_of_the_very_lines_that_it_shows(mode):
    review = review_of(record(Setup(mode, seed=3), level_player(1, 3), 30)).finish()
    assert len(review.errors) >= 4
    for index in review.errors:
        check(review.moves[index])


def test_the_explanation_names_the_roof_and_sets_the_attacks_side_by_side():
    start = Start(("L.........", "LLL...JJJJ", "LLLL.JJJJJ"), "OJTS")
    field = Playfield(Setup("practice").build(), start=start)
    field.spawn()
    played = [move_of(each) for each in ("O 41 51 42 52", "J 62 72 82 63", "T 12 22 32 23")]
    better = [move_of(each) for each in ("O 82 92 83 93", "J 12 22 32 13", "T 40 31 41 51 full")]
    reasons = finish(explain(Position.of(field), played, better, "attack", mover_for()))
    facts = (Turn(field, field.snapshot().place(played[0])), played[0], better[0], 150, "mistake")
    move = Move(0, 1, *facts, 0, Finesse(0, None), *reasons)
    assert words.headline(move) == "Mistake: the O covered 1 cell"
    assert words.explanation(move) == (
        "With the O on the right, the J makes the roof and the T spins in for a double: "
        "4 rows sent, where the move played leads to none."
    )
    assert words.marks_of(move) == (("played", 1, at("40")), ("better", 2, at("40 31 41 51")))
