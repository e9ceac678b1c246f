"""What the pages of progress are made of."""

from collections.abc import Sequence

import pygame

from game.coach.review.retry import PLAYED
from game.engine.board import WIDTH
from game.storage.extras import WAITS
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.text.language import ngettext
from game.ui.widgets.buttons import Button, Handler
from game.ui.widgets.labels import Drawing, Label
from game.ui.widgets.layout import Space
from game.ui.widgets.widget import Widget

Words = tuple[str, tokens.Colour]
_TINY = tokens.Style(12, colour=tokens.DIM)
_ROWS, _CELL = 9, 5  # of a mistake's picture


def nothing_yet(heading: str, about: str, pen: Pen, *offers: Widget | None) -> list[Widget | None]:
    bob = Drawing(
        lambda pen, rect: pen.bob((rect.centerx, rect.y + pen.px(16)), pen.px(72), pen.px(64)), 104
    )
    words = Label(heading, tokens.HEADING, "centre"), Label(about, tokens.NOTE, "centre")
    return [Space(), None if pen.is_short else bob, *words, Space(4), *offers, Space()]


def _both_ends(pen: Pen, line: pygame.Rect, left: str, style: tokens.Style, right: Words) -> None:
    ending = tokens.SMALL.tinted(right[1])
    taken = min(pen.width(right[0], ending), line.width // 2)
    pen.text(right[0], pygame.Rect(line.right - taken, line.y, taken, line.height), ending, "right")
    pen.text(left, pygame.Rect(line.topleft, (line.width - taken - pen.px(8), line.height)), style)


class NoChart(Label):
    """Why there is none, on a panel of its size, so that nothing else moves."""

    def __init__(self, text: str) -> None:
        super().__init__(text, tokens.NOTE, "centre")

    def _lines(self, pen: Pen, width: int) -> tuple[str, ...]:
        return super()._lines(pen, width - 2 * pen.px(tokens.MARGIN))

    def paint(self, pen: Pen) -> None:
        pen.panel(self.rect)
        super().paint(pen)


class MeasureTile(Button):
    """A name over a figure, with an arrow if it has changed. It chooses what the chart shows."""

    height = 64

    def __init__(self, title: str, figure: str, on_press: Handler, selected: bool) -> None:
        super().__init__(title, on_press, selected=selected)
        self.figure = figure
        self.arrow: Words = "", tokens.DIM

    def paint(self, pen: Pen) -> None:
        self.paint_frame(pen, tokens.RAISED if self.selected else tokens.PANEL)
        if self.selected and not self.focused:
            pen.outline(self.rect, tokens.ACCENT, thickness=1.5)
        inside = self.rect.inflate(-pen.px(20), 0)
        line = pygame.Rect(inside.x, inside.centery - pen.px(23), inside.width, pen.px(18))
        pen.text(self.title, line, _TINY.tinted(tokens.ACCENT) if self.selected else _TINY)
        line.update(line.x, line.bottom, line.width, pen.px(28))
        if self.arrow[0]:
            pen.text(self.arrow[0], line, tokens.STRONG.tinted(self.arrow[1]), "right")
            line.width -= pen.px(14)
        pen.text(self.figure, line, tokens.Style(22, bold=True))

    def spoken(self) -> str:
        return f"{self.title} {self.figure}"


class Finding(Button):
    """A habit or an opener: its name and where a press leads, over lines that have two ends."""

    def __init__(
        self,
        title: str,
        leads_to: str,
        lines: Sequence[tuple[Words, str]],
        on_press: Handler,
        share: float | None = None,
    ) -> None:
        """`share` fills a bar."""
        super().__init__(title, on_press)
        self.leads_to, self.lines, self.share = leads_to, lines, share
        self.height = 40 + 19 * len(lines) + 10 * (share is not None)

    def paint(self, pen: Pen) -> None:
        self.paint_frame(pen)
        inside = self.rect.inflate(-pen.px(28), -pen.px(18))
        line = pygame.Rect(inside.topleft, (inside.width - pen.px(14), pen.px(22)))
        _both_ends(pen, line, self.title, tokens.STRONG, (self.leads_to, tokens.ACCENT))
        pen.icon("forward", (inside.right - pen.px(4), line.centery), 14, tokens.ACCENT)
        for (text, colour), figure in self.lines:
            line.update(inside.x, line.bottom, inside.width, pen.px(19))
            _both_ends(pen, line, text, tokens.SMALL.tinted(colour), (figure, tokens.TEXT))
        if self.share is not None:
            bar = pygame.Rect(inside.x, line.bottom + pen.px(4), inside.width, pen.px(4))
            pen.box(bar, tokens.LINE)
            if self.share:
                bar.width = max(bar.height, round(bar.width * self.share))
                pen.box(bar, tokens.ACCENT)

    def spoken(self) -> str:
        parts = (part for (text, _colour), figure in self.lines for part in (text, figure))
        return ", ".join(filter(None, (self.title, *parts, self.leads_to)))


class MistakeItem(Button):
    """The board with the move that was played, and a pip for each clean try."""

    height = 64
    step, is_due = 0, False

    def __init__(self, title: str, detail: str, rows: Sequence[str], on_press: Handler) -> None:
        super().__init__(title, on_press)
        self.detail = detail
        top = next((y for y, row in enumerate(rows) if PLAYED in row), 0)
        self.rows = rows[max(0, min(top - 2, len(rows) - _ROWS)) :][:_ROWS]

    def paint(self, pen: Pen) -> None:
        self.paint_frame(pen)
        cell = pen.px(_CELL)
        place = pygame.Rect(self.rect.x + pen.px(12), 0, WIDTH * cell, _ROWS * cell)
        place.centery = self.rect.centery
        pen.box(place.inflate(pen.px(6), pen.px(6)), tokens.WELL, 5)
        stack, move = pen.mix(tokens.LINE, tokens.DIM, 0.5), pen.rgb(tokens.BAD)
        for y, row in enumerate(reversed(self.rows), 1):
            for x, block in enumerate(row):
                if block != ".":
                    area = place.x + x * cell, place.bottom - y * cell, cell - 1, cell - 1
                    pen.surface.fill(move if block == PLAYED else stack, area)
        left, right = place.right + pen.px(14), self.rect.right - pen.px(12)
        line = pygame.Rect(left, self.rect.centery - pen.px(21), right - left, pen.px(22))
        pen.text(self.title, line, tokens.STRONG)
        line.y, line.width = line.bottom - pen.px(1), line.width - pen.px(9 * len(WAITS))
        pen.text(
            self.detail, line, tokens.SMALL.tinted(tokens.ACCENT if self.is_due else tokens.DIM)
        )
        for pip in range(len(WAITS)):
            centre = line.right + pen.px(9 * pip + 6), line.centery
            pen.dot(centre, 3, tokens.GOOD if pip < self.step else tokens.LINE)

    def spoken(self) -> str:
        tries = ngettext(
            "{done} of {count} clean try", "{done} of {count} clean tries", len(WAITS)
        ).format(done=self.step, count=len(WAITS))
        return f"{self.title}, {self.detail}, {tries}"
