"""Keys, fingers and a pad, as steps: what arrives in one frame. Also runs inside the browser."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from game.host import events
from game.host.interface import Viewport
from game.ui.input.bindings import STICK_DOWN, STICK_LEFT, STICK_RIGHT, STICK_UP
from game.ui.input.strays import REACTION_MS
from game.ui.shell.app import App
from game.ui.widgets.widget import Control

FRAME_MS = 1000 / 60
PAD_BUTTONS = 17
_LEANS = {STICK_UP: (0, -1), STICK_DOWN: (0, 1), STICK_LEFT: (-1, 0), STICK_RIGHT: (1, 0)}
_MOST_SCROLLS = 40
_REPORTS = (0.25, 0.5, 0.75, 1)  # a touch screen reports several times a frame

Phase = Literal["down", "move", "up", "cancel"]
Point = tuple[float, float]


class Step(NamedTuple):
    arrived: tuple[events.HostEvent | Viewport, ...] = ()
    elapsed: float = FRAME_MS


Steps = Iterator[Step]


class Samples(NamedTuple):
    """What there is to paste, and to drop on the window."""

    texts: list[str]
    files: list[bytes]
    named: Mapping[str, str | bytes] = {}  # those that errands ask for


class Hands:
    def __init__(self, app: App, samples: Samples | None = None) -> None:
        self.app, self.samples = app, samples or Samples([""], [b""])

    def key(self, code: str, down: bool, chord: bool = False) -> events.Key:
        return events.Key(self.app.ui.now, code, down, chord)

    def pointer(self, phase: Phase, at: Point, touch: bool, finger: int = 2) -> events.Pointer:
        return events.Pointer(self.app.ui.now, finger if touch else 1, phase, *at, touch)

    def pad(self, *down: int, axes: Point = (0, 0), number: int = 0) -> events.Pad:
        buttons = tuple(float(button in down) for button in range(PAD_BUTTONS))
        return events.Pad(self.app.ui.now, number, buttons, axes)

    def press(self, code: str) -> Steps:
        wait = max(FRAME_MS, self.app.ui.settings.key_bounce + 1)  # or the next is a bounce
        yield Step((self.key(code, True), self.key(code, False)), wait)

    def press_button(self, button: int) -> Steps:
        yield Step((self.pad(button, axes=_LEANS.get(button, (0, 0))),))
        yield Step((self.pad(),), max(FRAME_MS, self.app.ui.settings.pad_bounce))
        yield Step(elapsed=2 * FRAME_MS)  # any sooner, and the next press counts as a bounce

    def stroke(self, points: list[Point], touch: bool, rest: int = 0) -> Steps:
        yield Step((self.pointer("down", points[0], touch),))
        for (x, y), (to_x, to_y) in pairwise(points):
            path = [(x + (to_x - x) * share, y + (to_y - y) * share) for share in _REPORTS]
            yield Step(tuple(self.pointer("move", point, touch) for point in path))
        yield from [Step()] * rest
        yield Step((self.pointer("up", points[-1], touch),))

    def look(self) -> Steps:
        """Wait until a press would not be taken for one that was meant for the last screen."""
        strays, ui = self.app.router.strays, self.app.ui
        while strays.doubled_spot(ui.now) or strays.is_running_on(ui.now):
            yield Step(elapsed=REACTION_MS)  # which in a browser is only one frame

    def tap(self, control: Control, touch: bool, across: float = 0.5, quick: bool = True) -> Steps:
        """Scrolls it into view first. A `quick` tap is over within a frame, and so costs less."""
        yield from self.look()
        for _scroll in range(_MOST_SCROLLS):
            if control not in self.app.screen.tree.controls:
                return
            seen, clip = control.rect.clip(control.clip), control.clip
            if seen.height >= min(control.rect.height, clip.height) / 2:
                at = seen.x + seen.width * across, seen.centery
                both = self.pointer("down", at, touch), self.pointer("up", at, touch)
                yield from [Step(both)] if quick else self.stroke([at], touch)
                return
            away = control.rect.centery - clip.centery
            if touch:
                pull = max(-0.45 * clip.height, min(away, 0.45 * clip.height))
                path: list[Point] = [(clip.centerx, clip.centery - pull * n / 2) for n in range(3)]
                yield from self.stroke(path, touch, rest=7)  # at rest, or it would be a fling
            else:
                yield Step((events.Wheel(*clip.center, away),))
