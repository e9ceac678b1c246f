"""What happens to a playfield's stack apart from a lock: garbage, rows to dig, and topping out."""

from game.engine.board import (
    COLOUR_STRIDE,
    FULL_ROW,
    GARBAGE,
    STRIDE,
    Board,
    height_of,
    painted,
)
from game.engine.events import Ending
from game.engine.field_state import FieldState
from game.engine.garbage import DIG_DEPTH


class StackField(FieldState):
    __slots__ = ()

    def raise_floor(self, rows: int) -> None:
        """Push in rows of garbage now. A falling piece that is in their way rises too."""
        if self.ending:
            return
        self.garbage, holes = self.garbage.dug(rows)
        self._raise(holes)
        while self.cells & self.board:
            self.at += STRIDE
        self._judge_lifted_piece()

    def receive(self, rows: int) -> None:
        """An attack arrives, and waits."""
        self.aim, rows = self.aim.hit(rows)
        if rows:
            self.garbage = self.garbage.received(rows, self.time, self.rules.garbage)

    def let_garbage_in(self, ready_by: int) -> None:
        """Raise what was ready by then. The stack carries up a falling piece that it reaches."""
        self.garbage, holes = self.garbage.entered(ready_by, self.rules.garbage)
        if holes and self.shape:
            landing = self.landing()
            self._turned &= landing == self.at
            self.at = max(self.at, landing + len(holes) * STRIDE)
        self._raise(holes)
        self._judge_lifted_piece()

    def fill(self, cells: Board, colour: int = GARBAGE) -> None:
        """Between pieces: put blocks in those of the cells that are empty."""
        self.colours |= painted(cells & ~self.board, colour)
        self.board |= cells
        self.solid |= cells

    def wipe(self) -> None:
        """Empty the board."""
        self.board = self.colours = self.combo = self.back_to_back = 0
        self.solid = self._walls
        self.events.append("wipe")

    def lay_out(self, stone: Board, queue: str) -> None:
        """Between pieces: a new board, and the only pieces that will come."""
        self.board, self.colours = stone, painted(stone, GARBAGE)
        self.solid = stone | self._walls
        self.queue, self.held, self.endless = queue, "", False
        self.combo = self.back_to_back = 0
        self.events.append("wipe")

    def end(self, ending: Ending) -> None:
        self.ending = ending
        self.shape = None
        self.events.append("end")

    def _judge_stack(self) -> None:
        top = self.rules.top_out_row
        if top is not None and height_of(self.board) > top:
            self._survive("top-out")
        # Rows to dig wait for the end of a combo, so that the board does not move under it.
        if self.dig_left and not self.ending and not (self.combo and self._dig_height):
            self._refill_dig()

    def _judge_lifted_piece(self) -> None:
        if self.cells & self._walls and self._survive("buried"):
            assert self.shape
            self.at = self.rules.spawn_row * STRIDE + self.shape.home

    def _survive(self, ending: Ending) -> bool:
        """Lose, unless the mode empties the board instead."""
        if not self.mode.survives_top_out:
            self.end(ending)
            return False
        self.wipe()
        return True

    def _refill_dig(self) -> None:
        missing = min(self.dig_left, DIG_DEPTH) - self._dig_height
        self.garbage, holes = self.garbage.dug(missing)
        self._dig_height += missing
        self._raise(holes)

    def _raise(self, holes: list[int]) -> None:
        if not holes:
            return
        for hole in holes:
            row = FULL_ROW ^ (1 << hole)
            self.board = (self.board << STRIDE) | row
            self.colours = (self.colours << COLOUR_STRIDE) | painted(row, GARBAGE)
        self.solid = self.board | self._walls
        self.events.append("garbage")
        if height_of(self.board) > self.rules.height:
            self._survive("buried")
