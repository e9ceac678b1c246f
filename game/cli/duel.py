"""`duel`: two protocol bots play each other, and each match is printed as a replay."""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.cli.duel_round import DuelRound, RoundReport, lineup_of
from game.cli.lines import RequestError
from game.cli.tbp_player import BotPlayer, Patience, bot_players
from game.engine.lineup import ROUNDS, Lineup
from game.engine.randomizers import MAX_SEED
from game.formats import recording
from game.formats.replay import Replay, encode

_RANGES = {
    "--seed": (0, MAX_SEED),
    "--matches": (1, 10_000),
    "--pieces": (1, 100_000),
    "--wait-ms": (0, 60_000),
    "--timeout-ms": (1, 3_600_000),
}
_SPARE_INPUTS = 1000  # more than one piece each, and the end of a round, can take
_SPARE_ATTACKS = 20
_ENDING_SIGNALS = [
    each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGBREAK")
]


def run(
    first: str,
    second: str,
    seed: int,
    rounds: int,
    matches: int,
    pieces: int,
    wait_ms: int,
    timeout_ms: int,
) -> int:
    given = (seed, matches, pieces, wait_ms, timeout_ms)
    for value, (flag, (least, most)) in zip(given, _RANGES.items(), strict=True):
        if not least <= value <= most:
            raise RequestError(f"{flag} must be from {least} to {most}")
    if rounds not in ROUNDS:
        choices = ", ".join(map(str, ROUNDS))
        raise RequestError(f"--rounds to win must be one of {choices}; for more, add --matches")
    patience, reports = Patience(wait_ms, timeout_ms), list[RoundReport]()
    with _ended_as_by_ctrl_c(), bot_players((first, second), patience) as players:
        try:
            for number in range(matches):
                lineup = lineup_of(players, (seed + number) & MAX_SEED, rounds)
                _play_match(players, lineup, pieces, reports)
        finally:
            for line in _totals(players, reports):
                print(line, file=sys.stderr)
    return 0


def _play_match(
    players: Sequence[BotPlayer], lineup: Lineup, pieces: int, reports: list[RoundReport]
) -> None:
    """Until a bot has won enough rounds, or as many are drawn. However it ends, it is printed."""
    rounds, winners = list[DuelRound](), list[int | None]()
    try:
        while max(map(winners.count, (0, 1, None))) < lineup.terms.rounds:
            rounds.append(duel := DuelRound(players, lineup, len(rounds), pieces))
            try:
                while not duel.over and _replay_has_room(rounds):
                    duel.play_piece()
            finally:
                reports.append(report := duel.report())
                print(_round_line(len(reports), players, report), file=sys.stderr)
            if duel.failure:
                raise duel.failure
            if not duel.over:
                print("The match stops here: a replay holds no more.", file=sys.stderr)
                return
            winners.append(report.winner)
    finally:
        played = [games for games in map(DuelRound.recordings, rounds) if _has_begun(games)]
        if played:
            games = tuple(game for each in played for game in each)
            print(encode(Replay(games, names=lineup.names)), flush=True)


def _replay_has_room(rounds: Sequence[DuelRound]) -> bool:
    return (
        sum(each.inputs for each in rounds) + _SPARE_INPUTS <= recording.MAX_INPUTS
        and sum(each.attacks for each in rounds) + _SPARE_ATTACKS <= recording.MAX_EXTRAS
    )


def _has_begun(games: Sequence[recording.Recording]) -> bool:
    return any(game.inputs for game in games)


def _round_line(number: int, players: Sequence[BotPlayer], report: RoundReport) -> str:
    if report.winner is None:
        outcome = "drawn" if report.note else "stopped"
    else:
        outcome = f"{players[report.winner].name} wins"
    note = f" ({report.note})" if report.note else ""
    return f"Round {number}: {outcome} at piece {max(report.pieces)}{note}"


def _totals(players: Sequence[BotPlayer], reports: Sequence[RoundReport]) -> Iterator[str]:
    width = max(len(player.name) for player in players)
    yield f"{'':{width}}  Rounds won   Pieces  Attack a piece  CPU seconds"
    for seat, player in enumerate(players):
        won = sum(report.winner == seat for report in reports)
        pieces = sum(report.pieces[seat] for report in reports)
        attack = sum(report.attack[seat] for report in reports) / max(pieces, 1)
        cpu = sum(report.cpu_seconds[seat] for report in reports)
        yield f"{player.name:{width}}  {won:10}  {pieces:7}  {attack:14.3f}  {cpu:11.2f}"


@contextmanager
def _ended_as_by_ctrl_c() -> Iterator[None]:
    """So that `kill` and a closed terminal, too, leave a replay and no bots."""
    usual = [each for each in _ENDING_SIGNALS if signal.getsignal(each) is signal.SIG_DFL]
    for each in usual:
        signal.signal(each, signal.default_int_handler)
    try:
        yield
    finally:
        for each in usual:
            signal.signal(each, signal.SIG_DFL)
