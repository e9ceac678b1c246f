"""Pieces and moves as the community's bot protocol (TBP) writes them."""

from game.cli.lines import RequestError
from game.coach.bot.position import Position
from game.coach.movegen.bitboards import cleared
from game.engine import MODERN, Placement
from game.engine.board import MAX_HEIGHT, PIECES, STRIDE, WIDTH, Cell
from game.engine.rotation import Shape
from game.engine.scoring import Spin
from game.formats import checked

Message = dict[str, object]

ORIENTATIONS = ("north", "east", "south", "west")
_SPINS: tuple[Spin, ...] = ("none", "mini", "full")
# The cell that the protocol locates a piece by, in each state, within its bounding box.
_CENTRES = {"I": ((1, 0), (0, 2), (2, 0), (0, 1)), "O": ((0, 0), (0, 1), (1, 1), (1, 0))}
_THREE_WIDE_CENTRES = ((1, 0), (0, 1), (1, 1), (1, 1))


def read_piece(value: object) -> str:
    if not isinstance(value, str) or len(value) != 1 or value not in PIECES:
        raise RequestError(f"unknown piece {value!r:.40}; the pieces are {PIECES}")
    return value


def _centre(shape: Shape) -> Cell:
    return _CENTRES.get(shape.piece, _THREE_WIDE_CENTRES)[shape.state]


def describe_move(move: Placement) -> Message:
    (y, x), (dx, dy) = divmod(move.at, STRIDE), _centre(move.shape)
    orientation = ORIENTATIONS[move.shape.state]
    location = {"type": move.piece, "orientation": orientation, "x": x + dx, "y": y + dy}
    return {"location": location, "spin": move.spin}


def read_move(move: Message, position: Position) -> Placement:
    location = checked.member(move, "location", dict, {})
    piece, orientation = read_piece(location.get("type")), location.get("orientation")
    if piece not in position.playable:
        raise RequestError(f"{piece} is neither the next piece nor within reach of hold")
    if orientation not in ORIENTATIONS:
        raise RequestError(f"orientation must be one of {', '.join(ORIENTATIONS)}")
    spin = checked.member(move, "spin", str, "none")
    if spin not in _SPINS:
        raise RequestError(f"spin must be one of {', '.join(_SPINS)}")
    shape = MODERN.rotation.shapes[piece][ORIENTATIONS.index(orientation)]
    dx, dy = _centre(shape)
    x, y = checked.member(location, "x", int, -1) - dx, checked.member(location, "y", int, -1) - dy
    if not all(0 <= x + cx < WIDTH and 0 <= y + cy < MAX_HEIGHT for cx, cy in shape.cells):
        raise RequestError("the move is outside the board")
    placement = Placement(shape, y * STRIDE + x, spin if piece == "T" else "none")
    if placement.cells & position.board:
        raise RequestError("the move overlaps the stack")
    # Other games know spins that ours does not; of our labels, only a full spin clears three.
    if placement.spin == "mini" and cleared(position.board | placement.cells)[1] > 2:
        return placement._replace(spin="full")
    return placement
