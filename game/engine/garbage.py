"""Garbage that is waiting, and the rows it becomes. Every change returns a new value."""

from typing import NamedTuple

from game.engine.board import WIDTH
from game.engine.randomizers import roll

WAIT_MS = 500
MOST_ROWS_AT_ONCE = 8
DIG_DEPTH = 10


class Attack(NamedTuple):
    rows: int
    hole: int
    ready: int  # milliseconds


class Garbage(NamedTuple):
    generator: int
    waiting: tuple[Attack, ...] = ()
    last_hole: int = 0

    @property
    def rows(self) -> int:
        return sum(attack.rows for attack in self.waiting)

    def received(self, rows: int, time: int) -> "Garbage":
        hole, generator = roll(self.generator, WIDTH)
        return Garbage(generator, (*self.waiting, Attack(rows, hole, time + WAIT_MS)))

    def cancelled(self, attack: int) -> tuple["Garbage", int]:
        """What still waits after `attack`, and what is left of the attack."""
        garbage, holes = self._taken(attack, None)
        return garbage, attack - len(holes)

    def entered(self, time: int) -> tuple["Garbage", list[int]]:
        """What still waits, and the hole of each row that rises now."""
        return self._taken(MOST_ROWS_AT_ONCE, time)

    def dug(self, rows: int) -> tuple["Garbage", list[int]]:
        """Holes for rows to dig through, never two in a row in one column."""
        generator, hole, holes = self.generator, self.last_hole, []
        for _ in range(rows):
            skip, generator = roll(generator, WIDTH - 1)
            hole = (hole + 1 + skip) % WIDTH
            holes.append(hole)
        return Garbage(generator, self.waiting, hole), holes

    def _taken(self, most: int, ready_by: int | None) -> tuple["Garbage", list[int]]:
        waiting, holes = list(self.waiting), list[int]()
        while waiting and len(holes) < most and (ready_by is None or waiting[0].ready <= ready_by):
            first = waiting.pop(0)
            rows = min(first.rows, most - len(holes))
            holes += [first.hole] * rows
            if rows < first.rows:
                waiting.insert(0, first._replace(rows=first.rows - rows))
        return self._replace(waiting=tuple(waiting)), holes
