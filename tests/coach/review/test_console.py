"""Classic's review offers only what the player's hands could do, and says only what is true."""

import json
import re
from functools import cache
from typing import get_args

import pytest

from game.cli import main
from game.cli.reason_words import worded
from game.coach.bot.position import Position
from game.coach.movegen.hands import MOST_SHIFTS, Hands, hands_of
from game.coach.movegen.moves import mover_for
from game.coach.movegen.reach import Pace, Reach
from game.coach.review import Mistake, MistakeError, Move, Review, ReviewError
from game.coach.review.at_speed import SpeedChecks
from game.coach.review.console_grading import ConsoleGrader, usual_well
from game.coach.review.grading import LIMITS
from game.coach.review.kinds import SpeedFlaw, SpeedMerit
from game.coach.review.reasons import explain
from game.coach.review.results import Reached
from game.coach.training.finesse import Finesse
from game.coach.training.ways import perform, way_to
from game.engine import Game, Handling, Placement, Setup, Start, Timeline
from game.engine.board import LEFT_COLUMN, parse_rows
from game.engine.rules import RULE_SETS
from game.engine.timeline import Turn
from game.formats.playback import turns
from game.formats.recording import Replay
from game.formats.replay import encode
from game.play.exercises.try_move import TryMove
from game.ui.text import reach_words, reasons
from game.work import finish
from tests.coach.review import plain
from tests.coach.review.claims import CLAIMS, Scene
from tools.bench import console_play
from tools.bench.console_play import HANDS, Planter, appeared, erratic, play, record, replayed
from tools.bench.planted import review_of

RULES = RULE_SETS["classic"]
GAMES = (("holding", 19, 2), ("tapping", 18, 3), ("dragging", 15, 5), ("rolling", 29, 4))
STAGES = (
    (("#######...", *["#########."] * 3), "OS"),
    (("..........", *["#########."] * 8), "LZ"),
    (("...#......", *[".#######.."] * 2, *["#########."] * 4), "SO"),
    (("##.##.##..", "#########.", "#########."), "JO"),
)
SPEED_KINDS = {*get_args(SpeedFlaw), *get_args(SpeedMerit)}


@cache
def game_of(name, level, seed):
    return record(Setup("classic", {"level": level}, seed), HANDS[name], 30, erratic(seed))


@cache
def reviewed(name, level, seed):
    return review_of(game_of(name, level, seed)).finish()


def errors():
    return [move for game in GAMES for move in reviewed(*game).moves if move.flaws]


def between_pieces(rows, piece, level, charge):
    """The piece is about to appear. The first version of the rules gives it no extra time."""
    setup = Setup("classic", {"level": level}, start=Start(rows, piece), rules_version=1)
    game = Game.start(setup, console_play.COUNTDOWN)
    game.clock._charge = charge
    return game


def stack(rows, open_column):
    return tuple("".join(".#"[x != open_column] for x in range(10)) for _ in range(rows))


@pytest.mark.parametrize(
    ("name", "level", "charge", "rows"),
    [
        *[("holding", 18, 16, 10), ("holding", 19, 16, 6), ("holding", 18, 0, 5)],
        *[("tapping", 19, 0, 7), ("rolling", 29, 0, 6), ("dragging", 18, 0, 8)],
    ],
)
def test_the_highest_stack_that_an_i_gets_over_to_the_left_wall(name, level, charge, rows):
    def route(height):
        game = between_pieces(stack(height, 0), "I", level, charge)
        routes = Reach(RULES).routes(game.field.board, "I", Pace.of(appeared(game), HANDS[name]))
        return game, routes.get(parse_rows(("#.........",) * 4)[0])

    game, found = route(rows)
    assert play(game, found, HANDS[name]).lines == 4
    higher, none = route(rows + 1)
    assert none is None and play(higher, found, HANDS[name]).lines == 0


@pytest.mark.parametrize("name", HANDS)
@pytest.mark.parametrize(("level", "charge"), [(8, 3), (18, 16), (19, 11), (29, 13)])
def test_every_route_locks_where_it_says_and_leaves_its_charge(name, level, charge):
    rows = ("##......##", "#........#", "#..##.#..#", "##.#...###", "####.#####")
    hands, lasts = HANDS[name], set()
    for piece in "TJSI":
        game = between_pieces(rows, piece, level, charge)
        pace = Pace.of(appeared(game), hands)
        for route in Reach(RULES).routes(game.field.board, piece, pace).values():
            twin = game.snapshot()
            assert play(twin, route, hands).cells == route.cells
            assert not hands.holds or twin.clock.charge == route.charge
            lasts.add(route.last and route.last[1])
    assert lasts == {None} if level == 29 else lasts > {None, "left"}


@pytest.mark.parametrize("game", GAMES)
def test_every_line_of_a_review_can_be_played_on_the_real_clock(game):
    review = reviewed(*game)
    played = review.rounds[0].turns
    assert review.errors
    for index, move in enumerate(review.moves):
        pace, _, *both = move.reached
        assert move.best == move.line[0] and move.played == move.played_line[0]
        assert move.best == move.played or both[0][0]
        for line, routes in zip((move.line, move.played_line), both, strict=True):
            locked = replayed(review.setup, played, index, routes, pace.hands)
            assert locked == [step.cells for step in line]


@pytest.mark.parametrize("game", GAMES)
def test_the_way_of_shifting_is_read_from_the_inputs(game):
    real, read = HANDS[game[0]], finish(hands_of(list(turns(game_of(*game)))))
    assert (read.holds, read.taps, read.drags) == (real.holds, real.taps, real.drags)
    if not real.holds:
        assert real.tap_ms <= read.tap_ms <= real.tap_ms + 8
        assert game[0] in reach_words.way_of_shifting(read)


def test_a_player_who_holds_and_rolls_has_both_and_one_who_shows_nothing_holds():
    both = [*turns(game_of(*GAMES[0])), *turns(game_of(*GAMES[3]))]
    assert finish(hands_of(both))[:2] == (True, MOST_SHIFTS)
    assert finish(hands_of([])) == Hands()


def test_a_quad_is_missed_only_by_hands_that_could_reach_it():
    board = parse_rows(stack(11, 9))[0]
    flat = Placement.of("I", parse_rows(("...####...", *["." * 10] * 11))[0], rules=RULES)
    grader = ConsoleGrader("score", RULES, 9)
    held, rolled = (
        finish(grader.compare(board, flat, "O", Pace(HANDS[name], 2, 16)))
        for name in ("holding", "rolling")
    )
    assert rolled.best.first.move.cells & LEFT_COLUMN << 9 and rolled.loss >= LIMITS["score"][1]
    assert not held.best.first.move.cells & LEFT_COLUMN << 9


@pytest.mark.parametrize(
    ("name", "limits"), [("holding", [10, 6, 0]), ("tapping", [11, 7, 0]), ("rolling", [14, 12, 6])]
)
def test_the_manuals_highest_stacks(name, limits):
    assert [
        finish(Reach(RULES).highest_stack(0, HANDS[name], each)) for each in (3, 2, 1)
    ] == limits


def test_the_next_piece_falls_at_the_level_that_a_clear_brings():
    game = appeared(between_pieces((), "I", 18, 0))
    game.field.lines = 127
    pace = Pace.of(game, Hands())
    assert [pace.after(0, lines).gravity for lines in (2, 3)] == [3, 2]
    assert pace.after(0, 2).after(0, 1).gravity == 2


def test_planted_blunders_are_found_and_careful_moves_are_not_blamed():
    planter = Planter(seed=3, gap=7)
    moves = (
        review_of(record(Setup("classic", {"level": 12}, 3), Hands(), 23, planter)).finish().moves
    )
    serious = [move.number for move in moves if move.grade in ("mistake", "blunder")]
    assert serious == planter.planted and len(serious) == 3


def slides(board, piece, pace):
    """Where turning and sliding at that pace leave a piece, by trying it in the engine."""
    level = RULES.timing.gravity.index(pace.gravity)
    game = between_pieces(plain.rows_of(board), piece, level, pace.charge)
    tries = Reach(RULES).routes(0, piece, pace._replace(wait=96)).values()
    tries = () if appeared(game).over else tries
    return [plain.cells(play(game.snapshot(), each, pace.hands).cells) for each in tries]


def is_reached(board, piece, pace, cells):
    level = RULES.timing.gravity.index(pace.gravity)
    game = between_pieces(plain.rows_of(board), piece, level, pace.charge)
    routes = Reach(RULES).routes(game.field.board, piece, pace).values()
    route = next(each for each in routes if plain.cells(each.cells) == cells)
    return plain.cells(play(game, route, pace.hands).cells) == cells


def speed_claims(move):
    pace, well, (better, *_), (own, *_) = move.reached
    charged = pace._replace(charge=16, wait=0)
    mine, theirs = (
        pace._replace(charge=each.charge if each else 0, wait=0) for each in (own, better)
    )

    def stands(board, x):
        return any({each for each, _ in cells} == {x} for cells in slides(board, "I", charged))

    def cuts_off(x):
        return lambda s, n: stands(s.start, x) and not stands(s.played.board, x)

    def keeps(x):
        return lambda s, n: (
            {each for each, _ in s.marked} == {x}
            and is_reached(s.best.board, "I", charged, s.marked)
        )

    def in_well(step):
        return sum(x == well for x, _ in plain.sunk(step.cells, step.rows))

    def is_quad(board, cells):
        return len(plain.full(board | cells)) == 4

    return {
        "cuts-off-left": cuts_off(0),
        "cuts-off-right": cuts_off(9),
        "keeps-left": keeps(0),
        "keeps-right": keeps(9),
        "no-clean-reach": lambda s, n: (
            s.reason.pieces == s.field.previews
            and all(
                len(plain.covered(plain.after(s.played.board, cells)))
                > len(plain.covered(s.played.board))
                for cells in slides(s.played.board, s.reason.pieces, mine)
            )
        ),
        "skips-burn": lambda s, n: (
            s.best.burns and not s.played.lines and max(plain.heights(s.start)) == n
        ),
        "fills-well": lambda s, n: in_well(s.played) == n > 0,
        "spares-well": lambda s, n: not in_well(s.best),
        "not-ready": lambda s, n: (
            not any(is_quad(s.played.board, cells) for cells in slides(s.played.board, "I", mine))
        ),
        "gets-ready": lambda s, n: (
            is_quad(s.best.board, s.marked) and is_reached(s.best.board, "I", theirs, s.marked)
        ),
    }


@cache
def staged():
    """On boards where reach decides: the coach's move against some of the others."""
    found, grader = [], ConsoleGrader("score", RULES, 9)
    for rows, queue in STAGES:
        game = appeared(between_pieces(rows, queue, 19, 16))
        field, pace = game.field, Pace.of(game, Hands())
        bot = finish(grader.bot_for(pace))
        firsts = finish(bot.choices(field.board, queue[0], pace))
        best, *others = finish(bot.pairs(firsts, queue[1]))
        for given in (each for each in others[::2] if each.second):
            lines = [tuple(step.move for step in pair) for pair in (given, best)]
            checks = SpeedChecks(bot, given, best).in_order()
            said = finish(explain(Position.of(field), *lines, "score", mover_for(RULES), checks))
            turn = Turn(field, field.snapshot().place(lines[0][0]))
            facts = (turn, lines[0][0], lines[1][0], 100, "mistake", 0, Finesse(0, None), *said)
            reached = Reached(pace, 9, (best.first.route,), (given.first.route,))
            found.append(Move(0, 1, *facts, line=lines[1], played_line=lines[0], reached=reached))
    return found


def test_everything_said_is_true_of_the_boards_and_of_the_players_reach():
    said = set()
    for move in errors() + staged():
        scene = Scene.of(move.turn.before, move.played_line, move.line)
        claims = CLAIMS | speed_claims(move)
        for reason in move.flaws + move.merits:
            story = (reason, move.number, plain.rows_of(scene.start), move.played, move.best)
            assert claims[reason.kind](scene._replace(reason=reason), reason.amount), story
            assert reason.marks
            said.add(reason.kind)
    assert said >= SPEED_KINDS


def test_a_sentence_gives_its_own_figures_and_no_word_of_hold_or_of_an_unseen_piece():
    for move in errors() + staged():
        seen = {move.played.piece, move.turn.before.previews, "I"}
        texts = [(reasons.flaw_of(move._replace(flaws=(each,))), each) for each in move.flaws]
        texts += [
            (reasons.explanation(move._replace(merits=(each,))), each) for each in move.merits
        ]
        for text, reason in texts + [(worded(reason), reason) for _, reason in texts]:
            assert set(map(int, re.findall(r"\d+", text))) <= {reason.amount, reason.versus}
            assert set(re.findall(r"\b[A-Z]\b", text)) <= seen and "hold" not in text.lower()
        assert f"In reach at level {move.turn.before.level}: " in reach_words.how_to_reach(move)


def test_the_well_is_where_the_player_makes_their_quads():
    def quad(column):
        game = between_pieces(stack(4, column), "I", 0, 0)
        field = appeared(game).field
        cells = parse_rows(stack(4, column))[0] ^ parse_rows(stack(4, (column + 1) % 10))[0]
        move = Placement.of("I", cells & LEFT_COLUMN << column, rules=RULES)
        return Turn(field, field.snapshot().place(move))

    assert [usual_well([quad(x) for x in xs]) for xs in ((), (0,), (0, 0), (5, 5, 5, 9))] == [
        9,
        9,
        0,
        5,
    ]


def test_a_mistake_is_stored_with_its_pace_and_a_damaged_pace_is_refused():
    move = errors()[0]
    mistake = Mistake.of(move, reviewed(*GAMES[0]).setup)
    assert Mistake.read(mistake.text) == mistake and mistake.reached.pace == move.reached.pace
    assert any(mistake.text in texts for texts in mistake.other_texts())
    *start, pace, played, best = mistake.text.split(";")
    for bad in ("", "1,2", pace + ",1", pace.replace(",", ",-", 3), "1,999999999" + pace[3:]):
        with pytest.raises(MistakeError, match="damaged"):
            Mistake.read(";".join((*start, bad, played, best)))
    with pytest.raises(MistakeError, match="does not belong"):
        Mistake.read(";".join(("m1", *start[1:], played, best)))


def place(attempt, move):
    """By the way that a hint would show."""
    live, pieces = attempt.practice, attempt.field.pieces
    live.run_from(0)
    *way, _ = finish(way_to(attempt.field, move))
    for step in way:
        for _ in perform(attempt.field.snapshot(), step):
            live.play(0, "step", step.action)
    while attempt.field.pieces == pieces:
        live.play(0, "step", "down")
    attempt.update()
    attempt.think(lambda: True)


def test_a_try_has_no_hold_one_preview_no_hurry_and_the_limits_of_the_games_speed():
    review = reviewed(*GAMES[3])
    move = next(
        each
        for each in reversed(review.moves)
        if each.flaws and len(each.line) == 3 and len(out_of_reach(each)) > 0
    )

    def attempt():
        return TryMove(move, review.rounds[0].turns[move.number - 1 :], review.setup, Handling())

    good = attempt()
    field, at = good.field, good.field.at
    good.practice.game.advance(60_000)
    assert field.at == at and len(field.previews) == 1 and "hold" not in field.rules.actions
    good = attempt()
    for step in move.line:
        assert good.verdict is None and good.field.shape.piece == step.piece
        place(good, step)
    assert good.verdict.kind == "solved"
    good.take_back(1)
    assert good.field.shape.piece == move.line[-1].piece and good.verdict is None
    bad = attempt()
    place(bad, out_of_reach(move)[0])
    assert bad.hint() and bad.field.pieces == 0 and bad.guide.move == move.best
    assert not finish(bad._mistake.judge(move.turn.before.snapshot().place(out_of_reach(move)[0])))


def out_of_reach(move):
    board, piece, pace = move.turn.before.board, move.played.piece, move.reached.pace
    near, far = (Reach(RULES).routes(board, piece, each) for each in (pace, Pace(Hands(), 48)))
    return [
        route.placement for cells, route in far.items() if cells not in {*near, move.played.cells}
    ]


def test_the_command_reviews_classic_and_refuses_a_goal_that_it_lacks(capsys):
    code = encode(
        Replay((record(Setup("classic", {"level": 19}, 3), HANDS["tapping"], 12, erratic(1)),))
    )
    assert main(["review", code]) == 0
    review = json.loads(capsys.readouterr().out)
    assert (review["mode"], review["goal"], review["pieces"]) == ("classic", "score", 12)
    assert not review["hands"]["holds"] and review["finesse_faults"] is None
    faulty = [move for move in review["moves"] if move["flaws"]]
    assert faulty and all(len(move["line"]) == 3 and move["reach"] for move in faulty)
    assert not any(step["hold"] for move in faulty for step in move["line"])
    assert main(["review", code, "--goal", "attack"]) == 1
    assert "classic is not played for attack; choose from score, lines" in capsys.readouterr().err


def test_placements_without_keys_are_refused():
    first = next(turns(game_of(*GAMES[0])))
    with pytest.raises(ReviewError, match="needs the game's keys"):
        Review([Timeline.of_placements(game_of(*GAMES[0]).setup, [first.placement])])
