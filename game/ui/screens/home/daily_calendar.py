"""A month of dailies: each day's kind, and how it went."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import pygame

from game.engine import MODES, ModeKind
from game.storage.daily import challenge, day_text, is_day, weekday
from game.storage.profile import Profile
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.home.daily_icons import colour_of, draw_kind
from game.ui.text import daily_words, wording
from game.ui.text.daily_words import MONTHS, SHORT_WEEKDAYS, described
from game.ui.text.language import N_, _
from game.ui.widgets.buttons import Button, Handler
from game.ui.widgets.labels import Drawing, Label
from game.ui.widgets.layout import Column, Row
from game.ui.widgets.widget import Widget

LEAST_WIDTH = 7 * tokens.TARGET  # its days touch, so that a phone of 320 has room for them

Standing = Literal["finished", "late", "tried", "open", "future"]
_STANDINGS: dict[Standing, str] = {
    "finished": N_("Finished"),
    "late": N_("Done later"),
    "tried": N_("Tried"),
    "open": "",
    "future": N_("Not yet open"),
}
_DETAILED_HEIGHT, _MOST_WEEKS = 60, 6


def month_after(month: int, months: int) -> int:
    """A month is YYYYMM."""
    year, index = divmod(month // 100 * 12 + month % 100 - 1 + months, 12)
    return year * 100 + index + 1


def month_title(month: int) -> str:
    return _("{month} {year}").format(month=_(MONTHS[month % 100 - 1]), year=month // 100)


def month_grid(
    profile: Profile,
    mode: str,
    month: int,
    today: int,
    choose: Callable[[int], None],
    detailed: bool,
) -> Widget:
    """With `detailed`, each day has room for its result."""
    finished, attempted = profile.finished_days(), profile.attempted_days()
    days = [day for day in range(month * 100 + 1, month * 100 + 32) if is_day(day)]
    cells: list[Widget] = [Widget() for _blank in range(weekday(days[0]))]
    # Every month is as tall as the next, so that the arrows stay under a finger.
    rows = -(-(len(cells) + len(days)) // 7)
    tall = (_DETAILED_HEIGHT if detailed else tokens.TARGET) * _MOST_WEEKS // rows
    for day in days:
        first, best = profile.daily(day) if day in attempted else (None, None)
        record, late = best or first, profile.late_daily(day)
        standing: Standing = "tried" if record else "future" if day > today else "open"
        if day in finished:
            standing = "finished"
        elif late:
            standing, record = "late", late
        # A day that was played on the first release shows the kind that its figure is of.
        kind = MODES[record.mode] if record else challenge(mode, day)
        cell = DayCell(day, kind, standing, partial(choose, day))
        cell.is_today, cell.detailed = day == today, detailed
        if record and record.standing is not None:
            cell.result = daily_words.outcome(record) + "*" * record.assisted
        cells.append(cell.sized(height=tall))
    cells += [Widget() for _blank in range(-len(cells) % 7)]
    names = (Label(_(name), tokens.LABEL, "centre", False) for name in SHORT_WEEKDAYS)
    weeks = (Row(*cells[monday : monday + 7], gap=0) for monday in range(0, len(cells), 7))
    return Column(Row(*names, gap=0), *weeks, gap=0)


def key_to(mode: str) -> Widget:
    """What the pictures and the colours mean."""
    kinds = [MODES[name] for name in dict.fromkeys(MODES[mode].week)]
    pictures = (_explained(partial(_draw_kind, kind), described(kind).name) for kind in kinds)
    shown: tuple[Standing, ...] = ("finished", "late", "tried")
    marks = (_explained(partial(_draw_swatch, each), _(_STANDINGS[each])) for each in shown)
    return Column(Row(*pictures, gap=0), Row(*marks, gap=0), gap=2)


class DayCell(Button):
    is_today = detailed = False
    result = ""

    def __init__(self, day: int, kind: ModeKind, standing: Standing, on_press: Handler) -> None:
        super().__init__(day_text(day), on_press)
        self.day, self.standing = day, standing
        self.kind, self.colour = kind, colour_of(kind)

    def paint(self, pen: Pen) -> None:
        tile, standing = self.rect.inflate(-pen.px(4), -pen.px(4)), self.standing
        _draw_tile(pen, tile, standing, self.colour, self.pressed)
        ink: tokens.Colour = tokens.DIM if standing == "future" else tokens.TEXT
        picture = self.colour
        if standing == "finished":
            picture = pen.mix(self.colour, tokens.TEXT, 0.5)
        elif standing == "future":
            picture = pen.mix(tokens.PANEL, self.colour, 0.55)
        if self.is_today:
            pen.outline(self.rect, tokens.ACCENT, 10, 2)
        if self.focused:
            pen.outline(self.rect, tokens.TEXT, 10, 2)
        number = pygame.Rect(tile.x, tile.centery - pen.px(19), tile.width, pen.px(19))
        centre = tile.centerx, tile.centery + pen.px(9)
        style = tokens.Style(13, standing != "future", ink)
        if not self.detailed:
            pen.text(str(self.day % 100), number, style, "centre")
        else:
            inside = tile.inflate(-pen.px(14), -pen.px(10))
            number = pygame.Rect(inside.topleft, (inside.width, pen.px(19)))
            pen.text(str(self.day % 100), number, style)
            centre = inside.right - pen.px(7), number.centery
            figure = pygame.Rect(tile.x + pen.px(3), 0, tile.width - pen.px(6), number.height)
            figure.bottom = inside.bottom
            pen.text(self.result, figure, tokens.Style(12, False, ink), "centre")
        draw_kind(pen, self.kind, centre, 16, picture)

    def spoken(self) -> str:
        day = wording.date(self.title)
        parts = (day, described(self.kind).name, _(_STANDINGS[self.standing]), self.result)
        return ", ".join(filter(None, parts))


def _draw_tile(
    pen: Pen, tile: pygame.Rect, standing: Standing, colour: tokens.Colour, lit: bool = False
) -> None:
    """Solid, framed or underlined: no standing is told by its colour alone."""
    radius = min(8, tile.height / pen.unit / 4)
    ground = {
        "finished": pen.mix(tokens.PANEL, colour, 0.4),
        "future": pen.mix(tokens.PANEL, tokens.WELL, 0.5),
    }.get(standing, pen.mix(tokens.PANEL, tokens.TEXT, 0.08))
    pen.box(tile, pen.mix(ground, tokens.TEXT, 0.2 * lit), radius)
    if standing == "late":
        pen.outline(tile, colour, radius, 1.5)
    elif standing == "tried":
        bar = pygame.Rect(0, 0, tile.width * 2 // 3, pen.px(2))
        bar.midbottom = tile.midbottom
        pen.fill(bar, colour)


def _explained(draw: Callable[[Pen, pygame.Rect], None], text: str) -> Row:
    return Row(Drawing(draw, 20).sized(16), Label(text, tokens.LABEL, wraps=False), gap=4)


def _draw_kind(kind: ModeKind, pen: Pen, rect: pygame.Rect) -> None:
    draw_kind(pen, kind, rect.center, 14, colour_of(kind))


def _draw_swatch(standing: Standing, pen: Pen, rect: pygame.Rect) -> None:
    swatch = pygame.Rect(0, 0, pen.px(14), pen.px(14))
    swatch.center = rect.center
    _draw_tile(pen, swatch, standing, tokens.TEXT)
