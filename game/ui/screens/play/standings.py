"""A match's standings: a row for each seat, the best first. Any result screen can show it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame

from game.formats.recording import Replay
from game.formats.standings import standings_of
from game.play.match_totals import Totals, totals_of
from game.ui.render import tokens
from game.ui.render.faces import face
from game.ui.render.pen import Pen
from game.ui.text import match_words, wording
from game.ui.text.language import N_, _, numeral
from game.ui.widgets.layout import Card, Column, Placements
from game.ui.widgets.player_name import PlayerName
from game.ui.widgets.widget import Live, Widget
from game.work import Job

_PLACE, _FACE, _TAG, _CELL, _NARROW_CELL, _LEAST_NAME = 30, 24, 36, 56, 48, 80  # points
_HEADING = tokens.Style(11, colour=tokens.DIM)


class _StandingsColumn(NamedTuple):
    heading: str
    text: Callable[[Totals], str]


def _best_time(totals: Totals) -> str:
    """In seconds, which fit a narrow cell."""
    return "–" if totals.fastest_ms is None else numeral(totals.fastest_ms // 100 / 10, ".1f")


_PACE = _StandingsColumn(N_("Pace"), lambda totals: numeral(totals.pace, ".2f"))
_ATTACK = _StandingsColumn(N_("Attack"), lambda totals: wording.number(totals.attack))
_KNOCKOUTS = _StandingsColumn(N_("KOs"), lambda totals: str(totals.knockouts))
_A_MINUTE = _StandingsColumn(N_("APM"), lambda totals: numeral(totals.attack_a_minute, ".1f"))
_LINES = _StandingsColumn(N_("Lines"), lambda totals: wording.number(totals.lines))
# A narrow table keeps the first few.
_OF_A_RACE = (_StandingsColumn(N_("Best (s)"), _best_time), _LINES, _PACE)
_OF_A_DUEL, _OF_A_CROWD = (_ATTACK, _A_MINUTE, _PACE), (_ATTACK, _KNOCKOUTS, _PACE)

_counted: list[tuple[Replay, Job[list[Totals]]]] = []  # the latest, as screens are built again


class StandingsPart(Card):
    """`seat`, counted in the replay's order, is picked out. The screen's `captions` must return
    `names_in(tree)`. The figures are counted in spare time, and appear when they are ready.
    """

    def __init__(self, replay: Replay, seat: int | None) -> None:
        if not (_counted and _counted[0][0] is replay):
            _counted[:] = [(replay, Job(totals_of(replay)))]
        self.totals = _counted[0][1]
        self.standings = standings_of(replay.rounds)
        seats = range(len(replay.rounds[0]))
        self.columns = _OF_A_DUEL if len(seats) == 2 else _OF_A_CROWD
        if replay.games[0].setup.build().is_race:
            self.columns = _OF_A_RACE
        names = match_words.seat_names(replay)
        self.rows = [
            _StandingRow(self, replay, each, names[each], each == seat)
            for each in sorted(seats, key=self.standings.places.__getitem__)
        ]
        super().__init__(Column(_StandingsHeading(self), *self.rows, gap=0), 6)

    def cells(self, pen: Pen, row: pygame.Rect) -> list[pygame.Rect]:
        """For the rounds won, and then as many figures as leave the name its room."""
        spare = row.width - pen.px(_PLACE + _LEAST_NAME + 8)
        most = 1 + len(self.columns)
        width = pen.px(_CELL if spare >= pen.px(most * _CELL + _TAG) else _NARROW_CELL)
        count = max(1, min(most, spare // width))
        left = row.right - pen.px(8) - count * width
        return [pygame.Rect(left + at * width, row.y, width, row.height) for at in range(count)]


class _StandingsHeading(Live[bool]):
    """It also does the counting."""

    height = 22

    def __init__(self, part: StandingsPart) -> None:
        self._part = part

    def prepare(self, pen: Pen) -> Iterator[None]:
        while self._part.totals.step():
            yield None

    def current(self) -> bool:
        self._part.totals.step()  # so that it ends even on a device with no time to spare
        return True

    def draw(self, pen: Pen, shown: bool) -> None:
        headings = (N_("Won"), *(column.heading for column in self._part.columns))
        for heading, cell in zip(headings, self._part.cells(pen, self.rect), strict=False):
            pen.text(_(heading), cell, _HEADING, "right")


class _StandingRow(Widget):
    def __init__(
        self, part: StandingsPart, replay: Replay, seat: int, name: str, is_own: bool
    ) -> None:
        standings, options = part.standings, replay.games[seat].setup.options
        self._part, self._is_own = part, is_own
        self.seat, self.place_won = seat, standings.places[seat]
        self._is_placed = any(standings.score)  # before a round is won, all would be first
        self._has_won, self._level = standings.winner == seat, match_words.bot_in(options)
        self._tag = match_words.handicap_short(match_words.handicap_in(options))
        last = replay.rounds[-1][seat : seat + 1]
        self._has_left = any(game.result.ending == "forfeit" for game in last)
        ink = tokens.ACCENT if self._has_won else tokens.DIM if self._has_left else tokens.TEXT
        self._name = PlayerName(name, tokens.STRONG.tinted(ink))
        self._figures = _StandingFigures(part, seat)
        self._figures.ground = tokens.RAISED if is_own else tokens.PANEL
        self.children = [self._name, self._figures]

    def height_for(self, pen: Pen, width: int) -> int:
        is_long = len(self._part.rows) > 4
        return pen.px((28 if is_long else 34) if pen.is_short else 34 if is_long else 40)

    def arrange(self, pen: Pen) -> Placements:
        first, *others = self._part.cells(pen, self.rect)
        left = self.rect.x + pen.px(_PLACE + (_FACE + 4) * bool(self._level))
        tag = pen.width(self._tag, tokens.SMALL) + pen.px(6) if self._tag else 0
        # The rounds won are one digit, so the name may run into their cell.
        room = first.right - pen.px(20) - left - tag
        width = min(self._name.whole_width(pen), room)
        yield self._name, pygame.Rect(left, self.rect.y, width, self.rect.height)
        first.update(first.right - pen.px(16), first.y, pen.px(16), first.height)
        yield self._figures, first.unionall(others).inflate(0, -pen.px(4))

    def paint(self, pen: Pen) -> None:
        if self._is_own:
            pen.box(self.rect, tokens.RAISED, 8)
        place = pygame.Rect(self.rect.topleft, (pen.px(_PLACE), self.rect.height))
        if self._has_won:
            pen.icon("star", place.center, 18, tokens.ACCENT)
        elif self._is_placed:
            pen.text(str(self.place_won), place, tokens.STRONG.tinted(tokens.DIM), "centre")
        if self._level:
            picture = face(self._level, pen.px(_FACE), "pleased" if self._has_won else "calm")
            pen.surface.blit(picture, picture.get_rect(midleft=place.midright))
        if self._tag:
            x, width = self._name.rect.right + pen.px(6), pen.width(self._tag, tokens.SMALL)
            area = pygame.Rect(x, self.rect.y, width, self.rect.height)
            pen.text(self._tag, area, tokens.SMALL.tinted(tokens.COOL))

    def spoken(self) -> str:
        parts = (
            _("Place {place}").format(place=self.place_won) if self._is_placed else "",
            self._tag and _("Handicap") + f" {self._tag}",
            _(wording.ENDINGS["forfeit"]) if self._has_left else "",
        )
        return ", ".join(filter(None, parts))


class _StandingFigures(Live[bool]):
    can_wait = True

    def __init__(self, part: StandingsPart, seat: int) -> None:
        self._part, self._seat = part, seat

    def current(self) -> bool:
        return self._part.totals.done

    def draw(self, pen: Pen, shown: bool) -> None:
        row = next(each for each in self._part.rows if each.seat == self._seat)
        cells, texts = self._part.cells(pen, row.rect), self._texts()
        pen.text(texts[0], cells[0].clip(self.rect), tokens.HEADING, "right")
        for text, cell in zip(texts[1:], cells[1:], strict=False):
            pen.text(text, cell.clip(self.rect), tokens.Style(14), "right")

    def spoken(self) -> str:
        headings = (N_("Won"), *(column.heading for column in self._part.columns))
        pairs = zip(headings, self._texts(), strict=True)
        return ", ".join(f"{_(heading)} {text}" for heading, text in pairs)

    def _texts(self) -> list[str]:
        part, job = self._part, self._part.totals
        figures = (each.text(job.result[self._seat]) if job.done else "…" for each in part.columns)
        return [str(part.standings.score[self._seat]), *figures]
