"""What a well shows, as a value that is cheap to compare with the last."""

from typing import NamedTuple

from game.engine import Playfield, Rules
from game.engine.board import (
    COLOUR_STRIDE,
    GARBAGE,
    MAX_HEIGHT,
    PIECES,
    STRIDE,
    Board,
    Colours,
)
from game.engine.events import LOSSES
from game.play.marks import Marks

_DANGER_ROWS = 4
_STONE_BITS = int(f"{GARBAGE:x}" * STRIDE * MAX_HEIGHT, 16)  # no piece's colour has that bit


class Picture(NamedTuple):
    colours: Colours = 0
    piece: Board = 0
    colour: int = 0
    ghost: Board = 0
    outline: Board = 0  # a suggestion or a target
    banner: str = ""
    danger: bool = False
    dims_stack: bool = False  # so that the piece stands out among its like
    crosses: Board = 0  # where the next piece needs room, or what ended the game
    marks: Marks = ()
    level: int | None = None  # whose colours the blocks have

    def above(self, row: int) -> "Picture":
        """Without the rows below that one, for a short well that shows the top of a tall stack."""
        cut = row * STRIDE
        return self._replace(
            colours=self.colours >> (row * COLOUR_STRIDE),
            piece=self.piece >> cut,
            ghost=self.ghost >> cut,
            outline=self.outline >> cut,
            crosses=self.crosses >> cut,
            marks=tuple(mark._replace(cells=mark.cells >> cut) for mark in self.marks),
        )


def is_hidden(field: Playfield) -> bool:
    return field.mode.invisible and not field.ending


def known_stack(field: Playfield) -> Board:
    """As much of it as a picture, a light or the music may give away."""
    return 0 if is_hidden(field) else field.stack


def in_danger(field: Playfield) -> bool:
    return (known_stack(field) >> ((field.rules.well_height - _DANGER_ROWS) * STRIDE)) != 0


def is_lost(field: Playfield) -> bool:
    return field.ending in LOSSES


def coloured_level(field: Playfield) -> int | None:
    return field.level if field.mode.level_colours else None


def picture_of(
    field: Playfield,
    ghost: bool = True,
    outline: Board = 0,
    banner: str = "",
    reveals: bool = False,
) -> Picture:
    """Unless it `reveals` them, invisible blocks are left out, and so is the ghost on them."""
    shape, rules = field.shape, field.rules
    if is_hidden(field) and not reveals:
        return Picture(field.colours & _STONE_BITS, field.cells, field.colour, 0, outline, banner)
    ghost = ghost and rules.ghost and field.level < rules.ghost_below
    landing = shape.mask << field.landing() if shape and ghost else 0
    danger = in_danger(field)
    crosses = _crosses(field) if danger else 0
    blocks = field.colours, field.cells, field.colour, landing
    return Picture(*blocks, outline, banner, danger, False, crosses, (), coloured_level(field))


def _spawn_cells(rules: Rules, pieces: str) -> Board:
    cells = 0
    for piece in pieces:
        shape = rules.rotation.shapes[piece][0]
        cells |= shape.mask << (rules.spawn_row * STRIDE + shape.home)
    return cells


def _crosses(field: Playfield) -> Board:
    if field.ending is None:
        return _spawn_cells(field.rules, field.previews[:1] or PIECES)
    if field.ending == "block-out":
        return _spawn_cells(field.rules, PIECES) & field.board
    if not is_lost(field):
        return 0
    top_row = (field.board.bit_length() - 1) // STRIDE
    lowest = min(field.rules.well_height, top_row) * STRIDE
    return field.board >> lowest << lowest
