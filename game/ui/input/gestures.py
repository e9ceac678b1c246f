"""Playing by dragging, tapping and flicking."""

from collections import deque
from collections.abc import Callable, Container
from typing import NamedTuple

from game.engine.inputs import Action
from game.host.events import Pointer

# Distances are in points and speeds in points a millisecond, at the middle sensitivity.
_CELL = 26
_SLOP = 9
_TAP_MS = 350
_FLICK_SPEED = 0.7
_FLICK_DISTANCE = 28
_SPEED_WINDOW_MS = 70
_HOLD_DISTANCE = 40


class Feel(NamedTuple):
    unit: float  # pixels to a point
    sensitivity: int  # 1 to 10
    middle: float  # taps to its right turn clockwise
    actions: Container[Action]

    @property
    def scale(self) -> float:
        """Pixels to a point of the distances above."""
        return self.unit * (1.45 - 0.09 * self.sensitivity)


class _Stroke:
    def __init__(self, start: Pointer, piece: object) -> None:
        self.start, self.piece = start, piece
        self.axis = ""  # "across" or "down", once it is no tap
        self.x, self.y = start.x, start.y  # where the last step was taken
        self.turned_down_at = start.y
        self.trail = deque([start], maxlen=64)

    def velocity(self) -> tuple[float, float]:
        last = self.trail[-1]
        earlier = [point for point in self.trail if last.time - point.time >= _SPEED_WINDOW_MS]
        first = earlier[-1] if earlier else self.trail[0]
        span = max(last.time - first.time, 1)
        return (last.x - first.x) / span, (last.y - first.y) / span


class Gestures:
    """`piece(time)` tells one piece from the next: a stroke ends with the piece it began on."""

    def __init__(
        self, step: Callable[[float, Action], None], piece: Callable[[float], object]
    ) -> None:
        self._step, self._piece = step, piece
        self._strokes: dict[int, _Stroke] = {}

    def cancel(self) -> None:
        self._strokes.clear()

    def handle(self, event: Pointer, feel: Feel) -> None:
        if event.phase == "down":
            self._strokes[event.id] = _Stroke(event, self._piece(event.time))
        elif stroke := self._strokes.get(event.id):
            if event.phase != "cancel":
                stroke.trail.append(event)
                self._drag(stroke, event, feel)
            if event.phase == "up":
                self._lift(stroke, event, feel)
            if event.phase != "move":
                del self._strokes[event.id]

    def _do(self, stroke: _Stroke, time: float, action: Action) -> None:
        if self._piece(time) == stroke.piece:
            self._step(time, action)

    def _drag(self, stroke: _Stroke, event: Pointer, feel: Feel) -> None:
        cell = _CELL * feel.scale
        across, down = event.x - stroke.x, event.y - stroke.y
        speed_across, speed_down = stroke.velocity()
        if not stroke.axis and max(abs(across), abs(down)) > _SLOP * feel.unit:
            stroke.axis = "across" if abs(across) > abs(down) else "down"
        if stroke.axis == "across":
            if abs(speed_down) <= abs(speed_across):
                stroke.y = stroke.turned_down_at = event.y
                while abs(event.x - stroke.x) >= cell:
                    rightwards = event.x > stroke.x
                    stroke.x += cell if rightwards else -cell
                    self._do(stroke, event.time, "right" if rightwards else "left")
            elif abs(down) > cell:
                stroke.axis = "down"
        if stroke.axis != "down":
            return
        if stroke.y - event.y > _HOLD_DISTANCE * feel.scale and stroke.y == stroke.turned_down_at:
            self._do(stroke, event.time, "hold")
            stroke.piece = None
        elif not self._is_flick(stroke, feel):
            while event.y - stroke.y >= cell:
                stroke.y += cell
                self._do(stroke, event.time, "down")

    def _is_flick(self, stroke: _Stroke, feel: Feel) -> bool:
        return "drop" in feel.actions and stroke.velocity()[1] > _FLICK_SPEED * feel.scale

    def _lift(self, stroke: _Stroke, event: Pointer, feel: Feel) -> None:
        if not stroke.axis and event.time - stroke.start.time <= _TAP_MS:
            clockwise = event.x >= feel.middle or "ccw" not in feel.actions
            self._do(stroke, event.time, "cw" if clockwise else "ccw")
        far_enough = event.y - stroke.turned_down_at > _FLICK_DISTANCE * feel.scale
        if stroke.axis == "down" and far_enough and self._is_flick(stroke, feel):
            self._do(stroke, event.time, "drop")
