"""A playfield as clocks, modes and rule parts see it. `Playfield` implements it.

They name this protocol because `Playfield` is built from them, and so imports them.
"""

from collections.abc import Mapping
from typing import Any, Protocol

from game.engine.board import GARBAGE, Board, Colours
from game.engine.events import Ending, Lock
from game.engine.garbage import Garbage
from game.engine.inputs import Action
from game.engine.rotation import Shape


class Field(Protocol):
    time: int  # milliseconds
    ending: Ending | None
    board: Board
    colours: Colours
    garbage: Garbage
    shape: Shape | None  # the falling piece
    at: int
    queue: str
    held: str
    soft_run: int  # rows of unbroken soft drop
    pieces: int
    lines: int
    level: int
    score: int
    tally: int  # for the rules' `reckon`
    attack: int
    dig_left: int  # rows
    combo: int  # clears by the last pieces in a row
    best_combo: int  # as a `Lock` counts it, so two clears in a row make 1
    back_to_back: int  # quads and spins with no plain clear since
    clears: Mapping[str, int]  # by `clear_name`, and "all-clear"
    splits: tuple[int, ...]  # the time at each of the mode's marks so far
    split_scores: tuple[int, ...]
    memo: Any  # a mode's own state, None at first. Replace it; never change it in place.
    alarm: int  # the millisecond at which the mode's `on_alarm` is called, or 0 for never

    @property
    def grounded(self) -> bool: ...

    def act(self, action: Action) -> None: ...

    def shift(self, direction: int) -> bool: ...

    def turn(self, quarters: int, may_lift: bool = True) -> bool: ...

    def fall(self, soft: bool = False) -> bool: ...

    def hold(self) -> bool: ...

    def hard_drop(self) -> Lock: ...

    def lock(self, dropped: int = 0) -> Lock: ...

    def spawn(self, quarters: int = 0) -> None: ...

    def raise_floor(self, rows: int) -> None: ...

    def receive(self, rows: int) -> None: ...

    def let_garbage_in(self, ready_by: int) -> None: ...

    def fill(self, cells: Board, colour: int = GARBAGE) -> None: ...

    def wipe(self) -> None: ...

    def lay_out(self, stone: Board, queue: str) -> None: ...

    def end(self, ending: Ending) -> None: ...
