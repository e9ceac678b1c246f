"""Placements to outline, each while the board is the one that it was meant for."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Playfield
from game.engine.board import Board
from game.ui.language import _
from game.ui.render import theme
from game.ui.stage.scene import Note


class Suggestion(NamedTuple):
    board: Board
    piece: str
    cells: Board
    spins: bool = False


class Guide:
    """Going by the board, it follows undo and redo with no state of its own."""

    def __init__(self, steps: Sequence[Suggestion] = (), lasting: bool = False) -> None:
        self.steps, self.lasting = steps, lasting
        self._numbers = {step.board: number for number, step in reversed([*enumerate(steps)])}

    def step(self, field: Playfield) -> Suggestion | None:
        number = self._numbers.get(field.board)
        return self.steps[number] if number is not None and field.shape else None

    def outline(self, field: Playfield) -> Board:
        step = self.step(field)
        return step.cells if step else 0

    def advice(self, field: Playfield) -> Note | None:
        step = self.step(field)
        if not (step and field.shape):
            return None
        if step.piece != field.shape.piece:
            text = _("Hold, for the {piece}.") if field.can_hold else _("Undo, for the {piece}.")
        elif step.spins:
            text = _("Spin the {piece} into the outline.")
        else:
            text = _("Put the {piece} in the outline.")
        count = f"{self._numbers[field.board] + 1} / {len(self.steps)} · " * (len(self.steps) > 1)
        return count + text.format(piece=step.piece), theme.ACCENT
