"""Drawing that can wait: on a slow device its parts take turns, and give way to a busy frame."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

import pygame

from game.ui.render.pen import Pen

Redraw = Callable[[Pen], Sequence[pygame.Rect]]
_MOST_LOOKS = 12  # in a busy frame, at parts that turn out not to have changed


class Turns:
    def __init__(self, redraws: Iterable[Redraw] = (), patience: int = 2) -> None:
        self._redraws, self._patience = deque(redraws), patience
        self._frames_waited = 0

    def take(self, pen: Pen, is_busy: Callable[[], bool], is_heavy: bool) -> list[pygame.Rect]:
        """Until the frame is busy, and the rest go first next time. Returns where they drew.

        After `patience` busy frames one has its turn anyway, or a frame later if this `is_heavy`.
        """
        if not self._redraws:
            return []
        if self._frames_waited < self._patience + is_heavy and is_busy():
            self._frames_waited += 1
            return []
        self._frames_waited = 0
        changed: list[pygame.Rect] = []
        for done, redraw in enumerate(self._redraws, start=1):
            if areas := redraw(pen):
                changed += areas
                pen.surface.set_clip(None)
            if (areas or not done % _MOST_LOOKS) and is_busy():
                self._redraws.rotate(-done)
                break
        return changed
