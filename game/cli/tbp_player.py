"""The front end's side of the bot protocol: it keeps one bot told of one game, and asks it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import NamedTuple

from game.cli.tbp import Message, describe_move, read_move
from game.cli.tbp_process import BotProcess, Command
from game.coach.bot.position import Position
from game.engine import Placement, Playfield
from game.engine.board import MAX_HEIGHT, PIECES, WIDTH, format_rows
from game.formats.names import MAX_NAME, plain_name

SEATS = "AB"
START_SECONDS = 10.0  # for a program to load, however short the time for a move is
_CELLS = {".": None, "#": "G"}


class Patience(NamedTuple):
    wait_ms: int = 0  # before each `suggest`, for a bot that thinks until it is asked
    timeout_ms: int = 10_000  # for each answer


class Suggested(NamedTuple):
    move: Placement
    spin: object  # as the bot wrote it, whatever our rules make of that


class BotPlayer:
    """Whatever waits for the bot raises `BotError`."""

    def __init__(self, process: BotProcess, patience: Patience) -> None:
        self.process, self._patience = process, patience
        self._expected: Position | None = None  # what it believes, while it is calculating
        seconds = max(START_SECONDS, patience.timeout_ms / 1000)
        self.name = plain_name(process.receive("info", seconds).get("name")) or "Bot"
        process.send("rules", randomizer="seven_bag")
        process.receive("ready", seconds)

    def suggestions(self, field: Playfield) -> list[object]:
        """Its moves for the falling piece, best first, and unread."""
        self._tell(field)
        time.sleep(self._patience.wait_ms / 1000)
        self.process.send("suggest")
        moves = self.process.receive("suggestion", self._patience.timeout_ms / 1000).get("moves")
        return moves if isinstance(moves, list) else []

    def play(self, suggested: Suggested, move: Placement) -> None:
        """`move` is what its suggestion comes to in our rules."""
        if self._expected and suggested.spin == move.spin:
            self.process.send("play", move=describe_move(move))
            self._expected = self._expected.after(move)
        else:
            self.stop()

    def stop(self) -> None:
        if self._expected:
            self.process.send("stop")
        self._expected = None

    def _tell(self, field: Playfield) -> None:
        """The protocol has no word for garbage, so a board that it has changed is a new start."""
        position, expected = Position.of(field), self._expected
        if expected and expected.board == position.board:
            for piece in position.previews[len(expected.previews) :]:
                self.process.send("new_piece", piece=piece)
        else:
            self.stop()
            self.process.send("start", **_start(field))
        self._expected = position


@contextmanager
def bot_players(commands: Sequence[Command], patience: Patience) -> Iterator[list[BotPlayer]]:
    """Two bots, ready to play, with different names. They are ended on the way out."""
    with ExitStack() as stack:
        processes = [
            stack.enter_context(closing(BotProcess(command, f"bot {seat}")))
            for seat, command in zip(SEATS, commands, strict=True)
        ]
        players = [BotPlayer(process, patience) for process in processes]
        is_shared = len({player.name.casefold() for player in players}) == 1
        for seat, player in zip(SEATS, players, strict=True):
            if is_shared:
                player.name = f"{player.name[: MAX_NAME - 2].rstrip()} {seat}"
            player.process.label = player.name
        yield players


def readable(moves: list[object], field: Playfield) -> Iterator[Suggested]:
    """Those that name a piece within reach, and empty cells for it."""
    position = Position.of(field)
    for written in moves:
        if isinstance(written, dict):
            with suppress(ValueError):
                yield Suggested(read_move(written, position), written.get("spin", "none"))


def _start(field: Playfield) -> Message:
    position = Position.of(field)
    rows = reversed(format_rows(field.board, field.colours))
    board = [[_CELLS.get(letter, letter) for letter in row] for row in rows]
    # The queue is dealt in whole bags. The rest of this one is sorted, to hide its order.
    unseen = field.queue[len(position.previews) :]
    bag = sorted(unseen[: len(unseen) % len(PIECES)] or PIECES)
    return {
        "board": board + [[None] * WIDTH] * (MAX_HEIGHT - len(board)),
        "queue": list(position.current + position.previews),
        "hold": position.hold or None,
        "combo": position.combo,
        "back_to_back": position.back_to_back > 0,
        "randomizer": {"type": "seven_bag", "bag_state": bag},
    }
