"""The mouse and a finger on widgets: hovering, tapping, dragging and flinging."""

from game.host.events import Pointer
from game.ui.widgets.tree import Tree
from game.ui.widgets.widget import Control

_SLOP = 10  # points that a tap may wander
_GLIDE_MS = 280  # a fling slows to a third in about this long
_SLOWEST_GLIDE = 0.03  # points a millisecond


class Pointing:
    """Follows one pointer at a time."""

    def __init__(self) -> None:
        self.pressed: Control | None = None
        self._start: Pointer | None = None
        self._last: Pointer | None = None
        self._doing = ""  # "scroll" or "drag", once it is no tap
        self._speed = 0.0
        self._glide_at = (0.0, 0.0)

    def handle(self, tree: Tree, event: Pointer) -> Control | None:
        """Returns a control that has just been tapped."""
        if event.phase == "down":
            self._start = self._last = event
            self._doing, self._speed = "", 0
            self._press(tree, tree.control_at(event.x, event.y))
            tree.set_focus(self.pressed)
        elif self._start is None:
            if event.phase == "move" and not event.touch:
                tree.set_focus(tree.control_at(event.x, event.y))
        elif event.id == self._start.id:
            return self._follow(tree, self._start, event)
        return None

    def glide(self, tree: Tree, elapsed: float) -> None:
        if self._start or abs(self._speed) < _SLOWEST_GLIDE * tree.pen.unit:
            return
        scroll = tree.scroll_at(*self._glide_at)
        moved = scroll and tree.scroll_by(scroll, self._speed * elapsed)
        self._speed *= max(0, 1 - elapsed / _GLIDE_MS) if moved else 0

    def _follow(self, tree: Tree, start: Pointer, event: Pointer) -> Control | None:
        last, self._last = self._last or start, event
        if event.phase != "move":
            pressed, self._start = self.pressed, None
            self._press(tree, None)
            if event.time - last.time > _GLIDE_MS / 3:
                self._speed = 0
            tapped = event.phase == "up" and not self._doing
            return pressed if tapped and pressed is tree.control_at(event.x, event.y) else None
        across, down = abs(event.x - start.x), abs(event.y - start.y)
        scroll = tree.scroll_at(start.x, start.y)
        if not self._doing and max(across, down) > tree.pen.px(_SLOP):
            if self.pressed and self.pressed.drags and (across > down or not scroll):
                self._doing = "drag"
            elif scroll:
                self._doing = "scroll"
                self._press(tree, None)
        if self._doing == "drag" and self.pressed:
            self.pressed.drag(tree.pen, event.x)
        elif self._doing == "scroll" and scroll:
            tree.scroll_by(scroll, last.y - event.y)
            speed = (last.y - event.y) / max(event.time - last.time, 4)
            self._speed, self._glide_at = (self._speed + speed) / 2, (start.x, start.y)
        return None

    def _press(self, tree: Tree, control: Control | None) -> None:
        tree.stale |= control is not self.pressed
        self.pressed = control
