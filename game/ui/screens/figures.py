"""A record's figures as widgets and words, for the result and the library."""

import time

import pygame

from game.engine import MODES
from game.storage.profile import Record
from game.storage.record import PLACE, RIVALS_ROUNDS, ROUNDS_WON, UNFINISHED
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.text import wording
from game.ui.text.language import _
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Row
from game.ui.widgets.widget import Widget

_FIGURE_WIDTH = 64  # points


class Explained(Widget):
    """A figure beside its name, over a plain sentence that says what it means."""

    def __init__(self, name: str, figure: str, meaning: str) -> None:
        self.name, self.figure, self.meaning = name, figure, meaning

    def _lines(self, pen: Pen, width: int) -> tuple[str, ...]:
        return pen.wrap(self.meaning, tokens.SMALL, width - pen.px(_FIGURE_WIDTH + 16))

    def height_for(self, pen: Pen, width: int) -> int:
        lines = len(self._lines(pen, width))
        return pen.px(28) + lines * pen.line_height(tokens.SMALL)

    def paint(self, pen: Pen) -> None:
        x, y, width, _height = self.rect
        figure = pygame.Rect(x, y, pen.px(_FIGURE_WIDTH), pen.px(28))
        pen.text(self.figure, figure, tokens.Style(22, True), "right")
        left = figure.right + pen.px(16)
        line = pygame.Rect(left, y + pen.px(4), x + width - left, pen.px(22))
        pen.text(self.name, line, tokens.STRONG)
        for text in self._lines(pen, width):
            line.update(left, line.bottom, line.width, pen.line_height(tokens.SMALL))
            pen.text(text, line, tokens.SMALL)

    def spoken(self) -> str:
        return f"{self.name} {self.figure}. {self.meaning}"


def explained(record: Record) -> list[Explained]:
    """A mode that explains figures of its own has those in place of the usual ones."""
    seconds = record.time_ms / 1000
    return _own_explained(record) or [
        Explained(
            _("Pieces a second"),
            wording.ratio(record.pieces, seconds),
            _("Your pace, often called PPS. At 1.00, 40 lines take about 100 seconds."),
        ),
        Explained(
            _("Keys a piece"),
            wording.ratio(record.keys, record.pieces),
            _("Presses for each piece, the drop included. Fewer is better, and 3 is tidy."),
        ),
        Explained(
            _("Attack a minute"),
            wording.ratio(record.attack * 60, seconds, 1),
            _("Rows that your clears would send to a rival, often called APM."),
        ),
    ]


def _own_explained(record: Record) -> list[Explained]:
    return [
        Explained(_(each.label), wording.in_unit(value, each.unit), _(each.meaning))
        for each in MODES[record.mode].recorded
        if each.meaning and (value := record.figures.get(each.name)) is not None
    ]


def totals_of(record: Record) -> Widget:
    """Those that need no explaining, in one row."""
    totals = (
        (_("Time"), wording.clock(record.time_ms)),
        (_("Score"), wording.number(record.score)),
        (_("Lines"), wording.number(record.lines)),
        (_("Pieces"), wording.number(record.pieces)),
    )
    cells = (Total(name, figure).sized(weight=max(len(figure), 5)) for name, figure in totals)
    return Row(*cells, gap=6)


class Total(Widget):
    height = 48

    def __init__(self, name: str, figure: str) -> None:
        self.name, self.figure = name, figure

    def paint(self, pen: Pen) -> None:
        line = pygame.Rect(self.rect.topleft, (self.rect.width, pen.px(18)))
        pen.text(self.name, line, tokens.Style(12, colour=tokens.DIM), "centre")
        line.update(line.x, line.bottom, line.width, pen.px(28))
        pen.text(self.figure, line, tokens.Style(20, True), "centre")

    def spoken(self) -> str:
        return f"{self.name} {self.figure}"


class _PieceTotal(Total):
    def paint(self, pen: Pen) -> None:
        pen.piece(self.name, (self.rect.centerx, self.rect.y + pen.px(11)), pen.px(8))
        line = pygame.Rect(self.rect.x, self.rect.y + pen.px(22), self.rect.width, pen.px(24))
        pen.text(self.figure, line, tokens.STRONG, "centre")


def notes_on(record: Record) -> list[Widget]:
    """What `explained` leaves out."""
    counts = [
        _PieceTotal(each.piece, wording.number(record.figures[each.name]))
        for each in MODES[record.mode].recorded
        if each.piece and each.name in record.figures
    ]
    told = {each.name for each in _own_explained(record)}
    figures = wording.own_figures(record)
    own = " · ".join(f"{label} {value}" for label, value in figures if label not in told)
    notes = (own, clears_line(record), wording.changed_choices(record.mode, record.options))
    labels = [Label(note, tokens.SMALL, "centre") for note in notes if note]
    return [Row(*counts, gap=2), *labels] if counts else [*labels]


def leading(above: str, figure: str, below: str, pen: Pen) -> Widget:
    """One large figure between two small lines."""
    return Column(
        Label(above, tokens.NOTE, "centre") if above else None,
        Label(figure, tokens.HERO.scaled(0.8 if pen.is_short else 1.15), "centre", wraps=False),
        Label(below, tokens.SMALL, "centre"),
        gap=0,
    )


def result_of(record: Record) -> str:
    """One figure or word for a list."""
    ranked_by = MODES[record.mode].ranked_by
    if MODES[record.mode].seats > 1:
        if UNFINISHED in record.marks:
            return _("unfinished")
        seats, figures = MODES[record.mode].seats_with(record.options), record.figures
        if seats > 2 and PLACE in figures and not record.won:
            return _("No. {place} of {seats}").format(place=figures[PLACE], seats=seats)
        verdict = _("won") if record.won else _("lost")
        if ROUNDS_WON not in figures:
            return verdict
        return f"{verdict} {figures[ROUNDS_WON]}–{figures.get(RIVALS_ROUNDS, 0)}"
    if ranked_by == "time" and not record.won:
        return _("unfinished")
    return wording.headline(record)


def clears_line(record: Record) -> str:
    return " · ".join(
        f"{_(title)} ×{record.clears[name]}"
        for name, title in wording.CLEARS.items()
        if name in record.clears
    )


def date_of(record: Record) -> str:
    return wording.date(time.strftime("%Y-%m-%d", time.localtime(min(record.when, 2**31 - 1))))


def when_and_how(record: Record) -> str:
    return " · ".join(filter(None, (date_of(record), wording.marks(record.marks))))
