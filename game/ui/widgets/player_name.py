"""A name from a stranger's file: one line, in any script."""

import re

import pygame

from game.host.interface import Caption
from game.ui.render import fonts, tokens
from game.ui.render.pen import Align, Pen
from game.ui.render.tokens import Style
from game.ui.widgets.tree import Tree
from game.ui.widgets.widget import Widget

_FIRST_WIDE = "\u1100"
_SYSTEM_LINE = 1.45  # ems: the loosest that a system font sets its lines
_LONGEST = 120  # characters; no line has room for more
_SEAT_NUMBER = re.compile(r"( \(\d{1,2}\))?\Z")  # it tells namesakes apart, so it is never cut off


class PlayerName(Widget):
    """The pen draws it if the shipped fonts can, and otherwise the host does, as a caption."""

    def __init__(self, text: str, style: Style = tokens.STRONG, align: Align = "left") -> None:
        self.text, self.style, self.align = text[:_LONGEST], style, align
        self.is_drawable = fonts.can_draw(self.text)

    def height_for(self, pen: Pen, width: int) -> int:
        return max(pen.px(self.height), pen.line_height(self.style))

    def paint(self, pen: Pen) -> None:
        if self.is_drawable:
            pen.text(self._fitted(pen), self.rect, self.style, self.align)

    def caption(self, pen: Pen) -> Caption | None:
        """None while it is partly scrolled away, since the host would draw all of it."""
        if self.is_drawable or not self.clip.contains(self.rect):
            return None
        text, size = self._fitted(pen), pen.px(self.style.size)
        # The box is no wider than it must be, as right-to-left text rests on its right.
        box = pygame.Rect(0, 0, self._width(pen, text), round(size * _SYSTEM_LINE))
        box.width, box.top = min(box.width, self.rect.width), self.rect.centery - size * 2 // 3
        spare = self.rect.width - box.width
        box.left = self.rect.x + {"left": 0, "centre": spare // 2, "right": spare}[self.align]
        return Caption(box, text, size, pen.rgb(self.style.colour))

    def spoken(self) -> str:
        return self.text

    def whole_width(self, pen: Pen) -> int:
        return self._width(pen, self.text)

    def _width(self, pen: Pen, text: str) -> int:
        """For a system font, a cautious estimate."""
        if self.is_drawable:
            return pen.width(text, self.style)
        ems = (1.15 if each >= _FIRST_WIDE else 0.8 if each.isupper() else 0.64 for each in text)
        return round((sum(ems) + 0.5) * pen.px(self.style.size))

    def _fitted(self, pen: Pen) -> str:
        text = _SEAT_NUMBER.sub("", self.text)
        number, room = self.text[len(text) :], self.rect.width
        while len(text) > 1 and (width := self._width(pen, text + number)) > room:
            text = text[: max(0, min(len(text) - 2, len(text) * room // width))] + "…"
        return text + number


def names_in(tree: Tree) -> list[Caption]:
    """For `Screen.captions`."""
    names = (each for each in tree.widgets if isinstance(each, PlayerName))
    return [caption for each in names if (caption := each.caption(tree.pen))]
