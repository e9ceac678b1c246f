"""Finesse: the fewest key presses for a placement, and how many more a player made.

    keys_for("T", lock.cells)                      # ("das-left", "cw"), then a hard drop
    judge(turn)                                    # one piece of a timeline

Only moves and turns count as presses. Soft drop, hard drop and hold neither cost nor excuse any.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from game.coach.movegen.moves import Mover, Pose, mover_for
from game.engine import MODERN, Game, Input, Rules
from game.engine.board import STRIDE, Board, height_of, walls
from game.engine.clocks.clock import MS
from game.engine.clocks.fluid import FluidTiming
from game.engine.inputs import DIRECTION, QUARTER_TURNS, Action
from game.engine.rotation import STATES
from game.engine.timeline import Turn

Press = Literal["left", "right", "das-left", "das-right", "cw", "ccw", "flip"]
Presses = tuple[Press, ...]

# Among equally short routes, the search keeps the first in this order.
_ACTION_OF: dict[Press, Action] = {
    "left": "left",
    "right": "right",
    "das-left": "left",
    "das-right": "right",
    "cw": "cw",
    "ccw": "ccw",
    "flip": "flip",
}
_LONGEST_SLIDE = 4  # repeats of a held key, from the spawn to a wall
_TAPS_MS = 200  # for the keys besides that slide


class Finesse(NamedTuple):
    presses: int
    keys: Presses | None  # the right ones; None if it is not judged, as for a tuck or a spin
    faults: int = 0  # presses too many


def keys_for(
    piece: str, cells: Board, board: Board = 0, rules: Rules = MODERN, flips: bool = False
) -> Presses | None:
    """The fewest presses after which a hard drop fills `cells`. None if it needs a soft drop."""
    mover = mover_for(rules, flips)
    row = (cells & -cells).bit_length() - 1
    keys = open_routes(mover, piece).get(cells >> (row - row % STRIDE))
    if keys is not None and _outcome(mover, board, piece, keys) == cells:
        return keys
    if height_of(board) <= mover.low_rows:
        return None
    return _routes(mover, board, piece).get(cells)  # the stack is in the way


def judge(turn: Turn) -> Finesse:
    """A turn whose keys are unknown is not judged."""
    if turn.keys is None:
        return Finesse(0, None)
    field, lock, (before, _, inputs) = turn.before, turn.lock, turn.keys
    pressed, carried = _presses(before, inputs)
    keys = None
    if lock.spin == "none" and isinstance(field.rules.timing, FluidTiming):
        flips = "flip" in pressed
        keys = keys_for(lock.piece, lock.cells, field.board, field.rules, flips)
        if keys and lands_early(before):
            mover = mover_for(field.rules, flips)
            if _outcome(mover, field.board, lock.piece, keys, sinks=True) != lock.cells:
                keys = None
    if keys is None:
        return Finesse(len(pressed), None)
    # A needed key that was held over from the last piece counts as pressed. Otherwise the
    # press that it saves would hide a fault.
    presses = len(pressed) + sum(key in carried and _ACTION_OF[key] not in pressed for key in keys)
    return Finesse(presses, keys, max(0, presses - len(keys)))


def lands_early(before: Game) -> bool:
    """Whether gravity can bring the piece to the stack before quick hands have placed it."""
    field, handling, timing = before.field, before.handling, before.field.rules.timing
    if not isinstance(timing, FluidTiming):
        return False
    gravity = timing.gravity[min(field.level, len(timing.gravity)) - 1]
    gravity = timing.quickened(gravity, field.time)
    rows = max(1, mover_for(field.rules).low_rows - height_of(field.board))
    return gravity * rows < (handling.das + _LONGEST_SLIDE * handling.arr + _TAPS_MS) * MS


def sinking_places(mover: Mover, board: Board, piece: str) -> Iterator[Board]:
    """The cells of each place that a new piece can reach even under instant gravity."""
    return (cells for cells, _ in _explored(mover, board, piece, sinks=True))


def _presses(before: Game, inputs: Sequence[Input]) -> tuple[list[Action], set[Press]]:
    """The moves and turns made with the piece that locked, and the keys it inherited."""
    field = before.field
    held = inherited = set(before.held)
    can_hold = field.can_hold and "hold" in field.rules.actions
    pressed: list[Action] = []
    turns_at_spawn = before.handling.initial_turn
    dragging: Action | None = None
    for entry in inputs:
        action = entry.action
        if action is None:
            held = set() if entry.kind == "release-all" else held
        elif entry.kind == "release":
            held = held - {action}
        elif action == "hold" and can_hold:
            pressed, inherited, dragging = [], held, None
            can_hold = False
            turns_at_spawn &= getattr(field.rules.timing, "initial_turn_after_hold", False)
        elif entry.kind == "step" and action in DIRECTION:
            if action != dragging:  # a finger's sweep is one press, however far it goes
                pressed.append(action)
            dragging = action
        elif action in DIRECTION or action in QUARTER_TURNS:
            pressed.append(action)
            held = held | {action} if entry.kind == "press" else held
    carried = {
        key
        for key, action in _ACTION_OF.items()
        if action in inherited and (turns_at_spawn if action in QUARTER_TURNS else key != action)
    }
    return pressed, carried


@lru_cache(maxsize=64)
def open_routes(mover: Mover, piece: str) -> dict[Board, Presses]:
    """The fewest keys to each place on the floor of an empty well."""
    return _routes(mover, 0, piece)


def _routes(mover: Mover, board: Board, piece: str) -> dict[Board, Presses]:
    routes: dict[Board, Presses] = {}
    for cells, keys in _explored(mover, board, piece):
        routes.setdefault(cells, keys)
    return routes


def _explored(
    mover: Mover, board: Board, piece: str, sinks: bool = False
) -> Iterator[tuple[Board, Presses]]:
    """A breadth-first search from the spawn: where a hard drop lands, and after which keys."""
    start, solid = mover.spawn(board, piece), board | walls(mover.rules.height)
    usable = [
        key
        for key, action in _ACTION_OF.items()
        if action in DIRECTION or QUARTER_TURNS[action] in mover.turns
    ]
    frontier: list[tuple[Pose, Presses]] = [(start, ())] if start else []
    seen = {(pose[0].state, pose[1]) for pose, _ in frontier}
    for pose, keys in frontier:
        landed = _sunk(pose, board)
        yield landed[0].mask << landed[1], keys
        for key in usable:
            shape, at = _pressed(mover, solid, landed if sinks else pose, key, sinks)
            if (shape.state, at) not in seen:
                seen.add((shape.state, at))
                frontier.append(((shape, at), (*keys, key)))


def _outcome(mover: Mover, board: Board, piece: str, keys: Presses, sinks: bool = False) -> Board:
    """The cells that `keys` and a hard drop fill; with `sinks`, under instant gravity."""
    pose, solid = mover.spawn(board, piece), board | walls(mover.rules.height)
    if pose is None:
        return 0
    for key in keys:
        pose = _pressed(mover, solid, _sunk(pose, board) if sinks else pose, key, sinks)
    shape, at = _sunk(pose, board)
    return shape.mask << at


def _pressed(mover: Mover, solid: Board, pose: Pose, key: Press, sinks: bool = False) -> Pose:
    (shape, at), action = pose, _ACTION_OF[key]
    if action in QUARTER_TURNS:
        quarters = QUARTER_TURNS[action]
        turned = mover.shapes[shape.piece][(shape.state + quarters) % STATES]
        for step, _ in mover.rules.rotation.kicks_from(shape, at, quarters, solid):
            if at + step >= 0 and not (turned.mask << (at + step)) & solid:
                return turned, at + step
        return pose
    step = DIRECTION[action]
    while at + step >= 0 and not (shape.mask << (at + step)) & solid:
        at = _sunk((shape, at + step), solid)[1] if sinks else at + step
        if key == action:
            break
    return shape, at


def _sunk(pose: Pose, board: Board) -> Pose:
    shape, at = pose
    at -= max(0, (at - board.bit_length()) // STRIDE) * STRIDE
    while at >= STRIDE and not (shape.mask << (at - STRIDE)) & board:
        at -= STRIDE
    return shape, at
