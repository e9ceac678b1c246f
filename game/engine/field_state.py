"""What a playfield holds, and what can be read from it.

Every attribute but `events` holds an immutable value, so a snapshot is a shallow copy.
"""

from collections.abc import Mapping
from copy import copy
from typing import Any, Self

from game.engine import randomizers
from game.engine.board import (
    STRIDE,
    Board,
    parse_rows,
    walls,
)
from game.engine.events import Ending, Event
from game.engine.garbage import Garbage
from game.engine.mode import Mode
from game.engine.rotation import Shape
from game.engine.setup import Start, check_start

ATTRIBUTES = (
    *("mode", "rules", "events", "time", "ending", "memo", "alarm", "aim"),
    *("_shapes", "_walls", "_spinning", "_may_kick", "_on_event"),
    *("board", "colours", "solid", "garbage", "dig_left", "_dig_height"),
    *("shape", "at", "colour", "soft_run", "_turned", "_far_kick"),
    *("queue", "held", "can_hold", "endless", "_dealer", "_painter", "_last_dealt"),
    *("pieces", "lines", "level", "score", "attack", "sent", "combo", "back_to_back"),
    *("tally", "best_combo", "clears", "split_plan", "splits", "split_scores"),
)


class FieldState:
    __slots__ = ATTRIBUTES  # which keep attribute access fast in copies too

    def __init__(self, mode: Mode, seed: int, start: Start) -> None:
        check_start(start)
        self.mode = mode
        self.rules = rules = mode.rules
        self.events: list[Event] = []
        self.time = 0  # milliseconds, kept by the game
        self.ending: Ending | None = None
        self._shapes = rules.rotation.shapes
        self._walls = walls(rules.height)
        self._spinning, self._may_kick = rules.spinning_pieces, rules.rotation.may_kick
        self._on_event = mode.on_event
        self.memo: Any = None
        self.alarm = 0
        self.aim = mode.aim

        self.board, self.colours = parse_rows(start.rows, rules.height)
        self.solid = self.board | self._walls
        self.garbage = Garbage(randomizers.stream(seed, randomizers.GARBAGE_STREAM))
        self.dig_left = mode.dig_rows
        self._dig_height = 0

        self.shape: Shape | None = None
        self.at = 0
        self.colour = 0
        self.soft_run = 0  # rows of unbroken soft drop
        self._turned = self._far_kick = False

        self.queue = start.queue
        self.held = start.hold
        self.can_hold = True
        self.endless = start.endless
        self._dealer = randomizers.stream(seed, randomizers.PIECE_STREAM)
        self._painter = randomizers.stream(seed, randomizers.COLOUR_STREAM)
        self._last_dealt = ""

        self.pieces = self.lines = self.score = self.attack = self.sent = self.best_combo = 0
        self.level, self.tally = mode.level, 0
        self.combo, self.back_to_back = start.combo, start.back_to_back
        self.clears: Mapping[str, int] = {}  # by `clear_name`, and "all-clear"
        self.split_plan = mode.split_plan
        self.splits: tuple[int, ...] = ()  # the time at each mark that has been reached
        self.split_scores: tuple[int, ...] = ()

    def snapshot(self) -> Self:
        twin = copy(self)
        twin.events = []
        return twin

    def unattended(self) -> Self:
        """A snapshot whose events the mode does not act on."""
        twin = self.snapshot()
        twin._on_event = None
        return twin

    @property
    def cells(self) -> Board:
        """The falling piece, or 0."""
        return self.shape.mask << self.at if self.shape else 0

    @property
    def stack(self) -> Board:
        """The board, less any walls of the mode's own."""
        return self.board & ~self.mode.walls

    @property
    def previews(self) -> str:
        return self.queue[: self.rules.previews]

    @property
    def grounded(self) -> bool:
        below = self.at - STRIDE
        return self.shape is not None and (
            below < 0 or ((self.shape.mask << below) & self.solid) != 0
        )

    def landing(self) -> int:
        """The position that the falling piece would drop to."""
        assert self.shape
        at, mask, board = self.at, self.shape.mask, self.board
        clear_rows = (at - board.bit_length()) // STRIDE
        if clear_rows > 0:
            at -= clear_rows * STRIDE
        while at >= STRIDE and not (mask << (at - STRIDE)) & board:
            at -= STRIDE
        return at
