"""What every widget is. A screen builds a new tree of them whenever its state changes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, Self, TypeVar

import pygame

from game.host.interface import Request
from game.ui.render import tokens
from game.ui.render.overlay import Nudge
from game.ui.render.pen import Pen
from game.ui.render.theme import Sprite

Shown = TypeVar("Shown")


class Widget:
    """Measured with `height_for`, given a rectangle with `place`, then painted."""

    children: Sequence["Widget"] = ()
    width: float | None = None  # points, in a row; otherwise it shares what is left
    height: float = 0
    weight = 1.0  # its share of a row
    grows = False  # takes the spare height of a column
    is_live = False
    has_sprites = False
    can_wait = False  # on a slow device it may be drawn a frame or two late
    keeps_moving = False  # it can wait, but goes first, and on for as long as there is time
    rect = clip = pygame.Rect(0, 0, 0, 0)

    def sized(
        self,
        width: float | None = None,
        height: float | None = None,
        weight: float = 1.0,
        grows: bool | None = None,
    ) -> Self:
        self.width, self.weight = width or self.width, weight
        self.height = self.height if height is None else height
        self.grows = self.grows if grows is None else grows
        return self

    def height_for(self, pen: Pen, width: int) -> int:
        return pen.px(self.height)

    def place(self, pen: Pen, rect: pygame.Rect, clip: pygame.Rect) -> None:
        self.rect, self.clip = rect, clip
        for child, area in self.arrange(pen):
            child.place(pen, area, clip)

    def arrange(self, pen: Pen) -> Iterator[tuple["Widget", pygame.Rect]]:
        """Each child and its rectangle within `self.rect`."""
        return iter(())

    def paint(self, pen: Pen) -> None:
        """Draw itself; its children are drawn over it afterwards."""

    def refresh(self, pen: Pen) -> Sequence[pygame.Rect]:
        """For live widgets, each frame: draw what changed, and say where."""
        return ()

    def sprites(self, pen: Pen) -> Iterable[Sprite]:
        """For one that `has_sprites`, each frame: what lies over the whole screen."""
        return ()

    def nudge(self, pen: Pen) -> Nudge | None:
        """For one that `has_sprites`, each frame: an area to show some pixels lower than it is."""
        return None

    def kept_clear(self) -> Sequence[pygame.Rect]:
        """For live widgets: what sprites must pass behind."""
        return ()

    def reaches(self, area: pygame.Rect) -> bool:
        """Whether it may paint there."""
        return self.rect.colliderect(area)

    def prepare(self, pen: Pen) -> Iterator[None]:
        """In slices of spare time, make pictures that a busy frame would have to make later."""
        return iter(())

    def spoken(self) -> str:
        """What a screen reader says of it."""
        return ""

    def walk(self) -> Iterator["Widget"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Live(Widget, Generic[Shown]):
    """Draws itself again, on a plain ground, whenever `current` gives a new value."""

    is_live = True
    ground: tokens.Colour = tokens.BACKGROUND
    _shown: Shown

    def current(self) -> Shown:
        raise NotImplementedError

    def draw(self, pen: Pen, shown: Shown) -> None:
        raise NotImplementedError

    def paint(self, pen: Pen) -> None:
        self._shown = self.current()
        self.draw(pen, self._shown)

    def refresh(self, pen: Pen) -> Sequence[pygame.Rect]:
        shown = self.current()
        if shown == self._shown:
            return ()
        self._shown = shown
        pen.surface.set_clip(self.rect.clip(self.clip))
        self.erase(pen)
        self.draw(pen, shown)
        return (self.rect,)

    def rehearse(self, pen: Pen, values: Iterable[Shown]) -> Iterator[None]:
        """Draw each where nothing shows, which opens the fonts and makes the glyphs it needs."""
        for value in values:
            pen.surface.set_clip((0, 0, 0, 0))
            self.draw(pen, value)
            self.draw(pen, self.current())  # for what `draw` remembers
            pen.surface.set_clip(None)
            yield

    def erase(self, pen: Pen) -> None:
        pen.fill(self.rect, self.ground)


class Control(Widget):
    """A widget that takes the focus. `key` finds it again in the next tree."""

    height = tokens.TARGET
    key = ""
    enabled = True
    focusable = True  # false for buttons beside a game, whose keys belong to the game
    primary = False  # has the focus when the screen opens
    drags = False  # follows a pointer sideways instead of waiting for a tap
    request: Request | None = None
    focused = pressed = False

    def activate(self) -> None:
        """Enter, or the pad's confirm button."""

    def adjust(self, steps: int) -> bool:
        """Left or right. False passes the focus on instead."""
        return False

    def tap(self, pen: Pen, x: float, y: float) -> None:
        self.activate()

    def drag(self, pen: Pen, x: float) -> None:
        """For controls that `drags`."""

    def paint_frame(self, pen: Pen, colour: tokens.Colour = tokens.PANEL) -> None:
        lit = self.focused or self.pressed
        pen.panel(self.rect, pen.mix(colour, tokens.TEXT, 0.12 if self.pressed else 0.05 * lit))
        if self.focused:
            pen.outline(self.rect, tokens.TEXT, thickness=2)
