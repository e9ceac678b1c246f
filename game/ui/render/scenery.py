"""The backdrop on show: a stratum's picture under a light, and the change from one to the next."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.ui.render import backdrops, sprites
from game.ui.render.theme import Rgb
from game.work import Job

# A light is mixed half and half with the picture, for which SDL has a fast path.
VEILED: Rgb = (6, 4, 12)  # under pages of text
RED: Rgb = (120, 0, 8)
GOLDEN: Rgb = (136, 74, 0)

_BRIGHTEST_VEILED: Rgb = (96, 66, 96)  # so that dim text can be read even on the sun

_MOST_PICTURES = 3
_SKETCH_WIDTH = 128  # memory for a whole screen would hold up the first menu
_WAIT_MS = 1500  # for a picture, before its sketch stands in
RETRY_FRAMES = 2  # before asking again for a file that has not come
_BANDS = 24
_GENTLE_BANDS = 80  # with a straight edge, for a slow device
# A change rises from the floor behind a skyline: each column's lag, in bands.
_SKYLINE = (2, 1, 1, 0, 2, 2, 0, 1, 1, 0, 0, 2, 1, 0, 1, 2)


class View(NamedTuple):
    stratum: str
    light: Rgb | None = None


class _Source(NamedTuple):
    view: View
    picture: pygame.Surface


class Scenery:
    """Say what is `wanted` each frame, `work` in spare time, and `sweep` or `jump` if `is_behind`.

    `shown` is what lies under the widgets.
    """

    def __init__(self, screen: pygame.Surface, fetch: Callable[[str], bytes | None]) -> None:
        self.shown = pygame.Surface(screen.size, 0, screen)
        self._fetch = fetch
        self._pictures: dict[str, pygame.Surface] = {}  # the oldest first
        self._sketch: tuple[str, pygame.Surface] | None = None
        self._painting: tuple[str, pygame.Surface, Job[bool]] | None = None
        self._needed: tuple[str, ...] = ()
        self._source: _Source | None = None
        self._since = 0.0
        self._frames_to_wait = 0
        self._edges: list[int] = []  # of each column: under it, the change is done
        self.is_behind = self.is_gentle = False

    def want(self, view: View, following: str | None, now: float) -> None:
        """The `following` stratum is painted ahead."""
        if view.stratum not in self._needed[:1]:
            self._since, self._frames_to_wait = now, 0
        self._frames_to_wait -= 1
        self._needed = (view.stratum, following) if following else (view.stratum,)
        source, picture = self._source, self._pictures.get(view.stratum)
        if picture is None:
            shows_a_picture = source and source.picture in self._pictures.values()
            if source and shows_a_picture and now - self._since < _WAIT_MS:
                picture = source.picture
            else:
                picture = self._sketched(view.stratum)
        if source is None or source.picture is not picture or source.view.light != view.light:
            self._source, self._edges, self.is_behind = _Source(view, picture), [], True

    def jump(self) -> None:
        self._copy(self.shown.get_rect())
        self.is_behind = False

    def sweep(self) -> pygame.Rect:
        """One step of the change. Returns the band in which `shown` has changed."""
        (width, height), skyline = self.shown.size, (0,) if self.is_gentle else _SKYLINE
        tall = -(-height // (_GENTLE_BANDS if self.is_gentle else _BANDS))
        edges = self._edges = self._edges or [height + lag * tall for lag in skyline]
        lowest = max(edges)
        for column in range(len(edges)):
            edges[column] -= tall
            left, right = (width * each // len(edges) for each in (column, column + 1))
            self._copy(pygame.Rect(left, edges[column], right - left, tall))
        self.is_behind = max(edges) > 0
        return pygame.Rect(0, min(edges), width, lowest - min(edges)).clip(self.shown.get_rect())

    def work(self) -> bool:
        """One slice of painting. False if there is none to do yet."""
        stratum = next((each for each in self._needed if each not in self._pictures), None)
        if stratum is None or self._frames_to_wait > 0:
            return False
        if self._painting is None or self._painting[0] != stratum or self._painting[2].done:
            # The surface of a try that has failed, or is no longer needed, is used again.
            canvas = self._painting[1] if self._painting else self._blank()
            self._painting = stratum, canvas, Job(backdrops.painting(self._fetch, stratum, canvas))
        _, canvas, job = self._painting
        if job.step():
            return True
        if job.result:
            self._keep(stratum, canvas)
        else:
            self._frames_to_wait = RETRY_FRAMES
        return job.result

    def _keep(self, stratum: str, picture: pygame.Surface) -> None:
        self._painting = self._sketch = None
        self._pictures[stratum] = picture
        if len(self._pictures) > _MOST_PICTURES:
            del self._pictures[next(each for each in self._pictures if each not in self._needed)]

    def _sketched(self, stratum: str) -> pygame.Surface:
        if self._sketch is None or self._sketch[0] != stratum:
            strip = pygame.Surface((_SKETCH_WIDTH, self.shown.height), 0, self.shown)
            backdrops.sketch(stratum, strip, self.shown.width)
            self._sketch = stratum, strip
        return self._sketch[1]

    def _blank(self) -> pygame.Surface:
        return pygame.Surface(self.shown.size, 0, self.shown)

    def _copy(self, area: pygame.Rect) -> None:
        assert self._source
        (_, light), picture = self._source
        if area := area.clip(self.shown.get_rect()):
            for left in range(0, area.right, picture.width):  # a sketch is repeated
                if part := area.clip(left, 0, picture.width, picture.height):
                    self.shown.blit(picture, part, part.move(-left, 0))
            if light:
                sprites.half_mix(self.shown, area, light)
            if light == VEILED:
                self.shown.fill(_BRIGHTEST_VEILED, area, pygame.BLEND_RGB_MIN)
