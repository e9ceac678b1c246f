"""The modern rules as the array that `native/rules.h` reads, so that it needs no copy of them."""

import ctypes
from array import array
from functools import cache
from itertools import product

from game.engine import MODERN
from game.engine.board import PIECES
from game.engine.rotation import ANTICLOCKWISE, CLOCKWISE, Kick, Shape
from game.engine.scoring import QUAD, Clear, Spin

SPINS: tuple[Spin, ...] = ("none", "mini", "full")
_KICKS, _COMBOS = 5, 12


def _shape(shape: Shape) -> list[int]:
    masks = [other.mask for other in MODERN.rotation.shapes[shape.piece]]
    kicks = [
        kick
        for way in (CLOCKWISE, ANTICLOCKWISE)
        for kick in (shape.kicks[way] + (Kick(0, False),) * _KICKS)[:_KICKS]
    ]
    facts = [shape.mask, masks.index(shape.mask) == shape.state, shape.corners, shape.front_corners]
    return facts + [kick.step for kick in kicks] + [kick.far for kick in kicks]


def _clears() -> list[Clear | None]:
    return [
        Clear(lines, spin, combo, chained and (lines == QUAD or spin != "none"), False)
        if 0 < lines < len(MODERN.scoring.attack[spin])
        else None
        for spin, lines, chained, combo in product(SPINS, range(QUAD + 1), (0, 1), range(_COMBOS))
    ]


@cache
def modern_rules() -> ctypes.Array[ctypes.c_int64]:
    scoring, numbers = MODERN.scoring, array("q")
    for piece in PIECES:
        for shape in MODERN.rotation.shapes[piece]:
            numbers.extend(_shape(shape))
    for worth in (scoring.attack_for, scoring.points_for):
        numbers.extend(worth(clear) if clear else 0 for clear in _clears())
    numbers.append(scoring.all_clear_attack)
    return (ctypes.c_int64 * len(numbers)).from_buffer(numbers)
