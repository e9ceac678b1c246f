"""The finesse drill's targets, and the order in which they come."""

from typing import NamedTuple

from game.coach.movegen.moves import mover_for
from game.coach.training.finesse import Finesse, Presses, open_routes
from game.engine import MODERN, Handling, Lock, Placement, Setup, Start, randomizers

_DRILL_STREAM = 24


class Target(NamedTuple):
    """A place on the floor of an empty well."""

    move: Placement
    keys: Presses

    def setup(self, handling: Handling) -> Setup:
        return Setup(
            "practice", handling=handling, start=Start(queue=self.move.piece, endless=False)
        )

    def passed(self, lock: Lock, finesse: Finesse) -> bool:
        return lock.cells == self.move.cells and not finesse.faults


def targets(flips: bool = False) -> list[Target]:
    """All 162 of them."""
    mover = mover_for(MODERN, flips)
    return [
        Target(Placement.of(piece, cells), keys)
        for piece in mover.shapes
        for cells, keys in open_routes(mover, piece).items()
    ]


def drill_target(seed: int, number: int) -> Target:
    """The drill goes through every target, in an order set by `seed`, before any comes again."""
    left = targets()
    lap, index = divmod(number, len(left))
    luck = randomizers.stream(randomizers.stream(seed, _DRILL_STREAM), lap)
    for _ in range(index + 1):
        choice, luck = randomizers.roll(luck, len(left))
        target = left.pop(choice)
    return target
