"""What can be drawn over the cells of a well, to explain or to guide."""

from typing import Literal, NamedTuple

from game.engine.board import Board

MarkKind = Literal["step", "cross", "ring", "guide", "played", "traveller"]
FULL_STRENGTH = 8  # few enough that each look can be cached


class Mark(NamedTuple):
    """Where two marks share a cell, the later one shows."""

    kind: MarkKind
    cells: Board
    piece: str = ""  # for its colour
    value: int = 0  # a step's number, or a guide's strength


Marks = tuple[Mark, ...]


def numbered(cells: Board, number: int) -> Mark:
    """One step of a plan."""
    return Mark("step", cells, "", number)


def crossed(cells: Board) -> Mark:
    """What went wrong, such as covered cells."""
    return Mark("cross", cells)


def ringed(cells: Board) -> Mark:
    """What to look at, such as a slot or a well."""
    return Mark("ring", cells)


def guide(cells: Board, piece: str, strength: float = 1) -> Mark:
    """Where a piece belongs, in its own colour. At a `strength` of 0 nothing shows."""
    steps = round(FULL_STRENGTH * min(max(strength, 0), 1))
    return Mark("guide", cells if steps else 0, piece, steps)


def played(cells: Board) -> Mark:
    """The move that the player made, whether or not its blocks are there."""
    return Mark("played", cells)
