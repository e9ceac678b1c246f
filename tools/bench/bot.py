"""The move generator, the bot and the levels, each beside its baseline. Times are process time."""

import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import mean, quantiles

from game.coach.bot.cast import CAST
from game.coach.bot.levels import LEVELS
from game.coach.bot.position import Position
from game.coach.bot.search import NODES_A_MILLISECOND, Bot
from game.coach.movegen.bitboards import shadow_of
from game.coach.movegen.moves import mover_for
from game.coach.strongest import STRONGEST_NODES_A_MILLISECOND, StrongestBot
from game.engine import MODERN, Mode, Placement, Playfield, Setup, Start, format_rows
from game.engine.board import PIECES, Board
from game.play.match import Match
from game.play.seats import BotSeat
from tools.tune.baselines import dellacherie, plain_search
from tools.tune.games import Player, Trial, play, searching
from tools.tune.styles import habits_of

THINK_MS = 25
PHONE_SLOWDOWN = 20  # WebAssembly, with the CPU slowed 4 times
FRAME_MS = 16
FIRST_STYLE_SEED = 101  # the styles were set on lower ones


def _seconds(work: Callable[[], object], times: int = 1) -> float:
    began = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - began) / times


def _boards_of_a_game(player: Player, trial: Trial) -> list[Board]:
    boards = []

    def watched(position: Position) -> Placement | None:
        boards.append(position.board)
        return player(position)

    play(watched, trial, seed=0)
    return boards


def moves(full: bool) -> None:
    print("Move generation: microseconds a piece, on boards from the bot's games, all 7 pieces")
    print(f"{'':22}{'plain':>8}{'labelled':>10}{'times':>7}{'landings':>10}{'times':>7}")
    mover, player = mover_for(), searching(Bot(), 100)
    boards = _boards_of_a_game(player, Trial(200 if full else 60))
    boards += _boards_of_a_game(player, Trial(200 if full else 60, rows=4, every=10))
    for name, chosen in (
        ("all", boards),
        ("without overhangs", [board for board in boards if board == shadow_of(board)]),
        ("with holes", [board for board in boards if board != shadow_of(board)]),
    ):
        plain, labelled, landings = [], [], []
        for board in chosen:
            for piece in PIECES:
                field = Playfield(Mode(MODERN), start=Start(tuple(format_rows(board)), piece))
                field.spawn()
                plain.append(_seconds(partial(plain_search, field)))
                labelled.append(_seconds(partial(mover.labelled, board, piece), 20))
                landings.append(_seconds(partial(mover.landings, board, piece), 20))
        slow, *fast = (mean(each) * 1e6 for each in (plain, labelled, landings))
        print(f"{name:22}{slow:8.0f}" + "".join(f"{us:10.1f}{slow / us:7.0f}" for us in fast))


def strength(full: bool) -> None:
    games, pieces = (8, 1000) if full else (2, 300)
    print(f"Strength: {games} games of {pieces} pieces, with the nodes of --think-ms {THINK_MS}")
    print(f"{'':42}{'attack':>7}{'worst':>7}{'survived':>10}{'peak':>6}{'ms':>6}")
    for name, player in (
        ("strongest", searching(StrongestBot(), THINK_MS * STRONGEST_NODES_A_MILLISECOND)),
        ("weighted", searching(Bot(), THINK_MS * NODES_A_MILLISECOND)),
        ("Dellacherie", dellacherie),
    ):
        for title, trial in (
            ("no garbage", Trial(pieces)),
            ("4 rows every 10, uncancelled", Trial(pieces // 4, rows=4, every=10)),
        ):
            began = time.process_time()
            outcomes = [play(player, trial, seed) for seed in range(1, games + 1)]
            played = sum(outcome.pieces for outcome in outcomes)
            ms = (time.process_time() - began) * 1000 / played
            print(
                f"{name:13}{title:29}{sum(outcome.attack for outcome in outcomes) / played:7.3f}"
                f"{min(outcome.attack / outcome.pieces for outcome in outcomes):7.3f}"
                f"{sum(outcome.pieces == trial.pieces for outcome in outcomes):7}/{games:<2}"
                f"{max(outcome.peak for outcome in outcomes):6}{ms:6.1f}",
                flush=True,
            )


def styles(full: bool) -> None:
    games, pieces = (8, 250) if full else (2, 150)
    print(f"Styles: {games} games of up to {pieces} pieces, with no garbage. Shares of the clears")
    print(f"{'':10}singles  quads  spins  in combos  back-to-back  height  attack  pieces    ms")
    for number, level in LEVELS.items():
        began = time.process_time()
        habits = habits_of(level, Trial(pieces), range(FIRST_STYLE_SEED, FIRST_STYLE_SEED + games))
        ms = (time.process_time() - began) * 1000 / habits.pieces
        figures = "{:7.0%}{:7.0%}{:7.0%}{:11.0%}{:14.1f}{:8.1f}{:8.2f}{:8}".format(*habits)
        print(f"{CAST[number].name:10}{figures}{ms:6.1f}", flush=True)


def pace(full: bool) -> None:
    """Each frame, the bot's slices are charged at the phone's rate until half of it is gone."""
    print(f"Pace, on a simulated CPU {PHONE_SLOWDOWN} times slower with half of each frame")
    print("level  stated  held  attack a minute  slice ms: mean   99%")
    for number, level in LEVELS.items():
        slices: list[float] = []
        pieces = attack = elapsed = seed = 0
        while pieces < (500 if full else 100):
            seed += 1
            duel, credit = Match(Setup("versus", {"opponent": number}, seed)).round, 0.0
            bot = duel.seats[1].game.field
            while not duel.over and bot.pieces < 100:
                credit = min(credit, 0) + FRAME_MS / 2 / PHONE_SLOWDOWN
                busy = True
                while busy and credit > 0:
                    began = time.process_time()
                    if busy := duel.think():
                        slices.append((time.process_time() - began) * 1000)
                        credit -= slices[-1]
                duel.advance(duel.time + FRAME_MS)
            pieces, attack = pieces + bot.pieces, attack + bot.attack
            elapsed += duel.time
        print(
            f"{number:5}{level.pace:8.2f}{pieces * 1000 / elapsed:6.2f}"
            f"{attack * 60_000 / elapsed:17.1f}"
            f"{mean(slices):16.3f}{quantiles(slices, n=100)[-1]:6.2f}",
            flush=True,
        )


def _match(upper: int, lower: int, seed: int) -> tuple[Match, int]:
    """A match between two levels, the lower in the player's seat, and its milliseconds."""

    def seating(setup: Setup, countdown: int) -> list[BotSeat]:
        levels = ((lower, setup.seed ^ 1), (upper, setup.seed))
        return [BotSeat(setup, countdown, LEVELS[level], luck) for level, luck in levels]

    match, elapsed = Match(Setup("versus", {"opponent": upper}, seed), seating=seating), 0
    while True:
        while not match.round.over:
            while match.round.think():
                pass
            match.round.advance(match.round.time + 3 * FRAME_MS)
        elapsed += match.round.time
        if match.finished:
            return match, elapsed
        match.next_round()


def ladder(full: bool) -> None:
    count = 20 if full else 2
    print(f"Ladder: {count} matches to 3 rounds against the level below")
    print("level  matches  rounds  seconds a round")
    for lower, upper in pairwise(LEVELS):
        played = [_match(upper, lower, seed) for seed in range(1, count + 1)]
        won = sum(match.winner == 1 for match, _ in played)
        rounds = sum(len(match.past) + 1 for match, _ in played)
        print(
            f"{upper:5}{won / count:9.0%}{sum(match.score[1] for match, _ in played) / rounds:8.0%}"
            f"{sum(elapsed for _, elapsed in played) / rounds / 1000:17.0f}",
            flush=True,
        )
