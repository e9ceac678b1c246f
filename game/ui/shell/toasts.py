"""Messages to the player: passing ones over any screen, and a banner that waits on the menu."""

from math import inf
from typing import NamedTuple

import pygame

from game.ui.render import tokens
from game.ui.render.tween import Tween
from game.ui.services import Services
from game.ui.shell.router import Router
from game.ui.widgets.labels import Drawing, Label
from game.ui.widgets.layout import Space
from game.ui.widgets.tree import Tree
from game.ui.widgets.widget import Control, Widget

_LEAST_MS, _MS_A_CHARACTER = 1800, 45
_MOST_LINES = 6
_STYLE, _PADDING = tokens.Style(14), 10
_WIDTHS = (440, 200)  # points: across the screen, or beside what is on it


class _Toast(NamedTuple):
    box: pygame.Rect
    lines: tuple[str, ...]


class Toasts:
    def __init__(self, ui: Services, router: Router) -> None:
        self._ui, self._router = ui, router
        self.text = self.banner = ""
        self._showing = Tween(0, _LEAST_MS)
        self._placed: tuple[Tree, _Toast] | None = None

    @property
    def box(self) -> pygame.Rect | None:
        """Where the passing message was last drawn."""
        return self._placed[1].box if self._placed else None

    def say(self, text: str) -> None:
        self.text, self._placed = text, None
        self._showing = Tween(self._ui.now, _LEAST_MS + _MS_A_CHARACTER * min(len(text), 200))
        self._ui.host.announce(text)
        self._router.top.repaint()

    def warn(self, text: str) -> None:
        menu, *others = self._router.stack
        self.banner = text
        menu.rebuild()
        if others:
            self.say(text)
        else:
            self._ui.host.announce(text)

    def refuse(self, text: str) -> None:
        (self.say if len(self._router.stack) > 1 else self.warn)(text)

    def expire(self) -> None:
        if self.text and self._showing.is_done(self._ui.now):
            self.text, self._placed = "", None
            self._router.top.repaint()

    def draw(self, changed: list[pygame.Rect]) -> None:
        """Over the screen, if that has just been drawn anywhere under it."""
        if not self.text:
            return
        pen, tree = self._ui.pen, self._router.top.tree
        if self._placed is None or self._placed[0] is not tree:
            self._placed = tree, _place(self.text, tree)
        box, lines = self._placed[1]
        if box.collidelist(changed) < 0:
            return
        pad, step = pen.px(_PADDING), pen.line_height(_STYLE)
        pen.box(box, tokens.LINE)
        pen.outline(box, tokens.DIM)
        for row, line in enumerate(lines):
            area = pygame.Rect(box.x + pad, box.y + pad + row * step, box.width - 2 * pad, step)
            pen.text(line, area, _STYLE, "centre")


def _worth(widget: Widget) -> float:
    """How bad it is to cover a pixel of it."""
    if isinstance(widget, Label) and widget.style.size >= tokens.HEADING.size:
        return 10_000
    if isinstance(widget, Control):
        return 1000 if widget.primary or widget.width else 100  # small ones would vanish whole
    if isinstance(widget, Drawing):  # such as the game's name
        return 100
    return 0 if widget.children or type(widget) in (Widget, Space) else 1


def _place(text: str, tree: Tree) -> _Toast:
    """Where it hides least. Of equal places, the widest, most central and highest."""
    pen = tree.pen
    pad, room = pen.px(_PADDING), pen.area.inflate(-pen.px(16), -pen.px(16))
    seen = [(each.rect.clip(each.clip), worth) for each in tree.widgets if (worth := _worth(each))]
    rects = [rect for rect, _ in seen]
    ways = [pen.wrap(text, _STYLE, min(room.width - 2 * pad, pen.px(width))) for width in _WIDTHS]
    toasts = []
    for lines in dict.fromkeys(
        [ways[0][:_MOST_LINES], *(w for w in ways if len(w) <= _MOST_LINES)]
    ):
        width = max(pen.width(line, _STYLE) for line in lines) + 2 * pad
        height = pen.line_height(_STYLE) * len(lines) + 2 * pad
        # The best place rests against an edge of the screen or of something on it.
        edges = {y for rect in rects if rect for y in (rect.bottom + 1, rect.top - height - 1)}
        tops = [room.top, room.bottom - height]
        tops += sorted(y for y in edges if room.top < y < room.bottom - height)
        for left in dict.fromkeys((room.centerx - width // 2, room.left, room.right - width)):
            toasts += [_Toast(pygame.Rect(left, top, width, height), lines) for top in tops]

    best, least = toasts[0], inf
    for toast in toasts:
        hidden = (
            (toast.box.clip(rects[at]), seen[at][1]) for at in toast.box.collidelistall(rects)
        )
        cost = sum(part.width * part.height * worth for part, worth in hidden)
        if cost < least:
            best, least = toast, cost
        if not least:
            break
    return best
