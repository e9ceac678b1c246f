"""A match on its result: both sides' faces, over facing bars of their figures."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame

from game.coach.bot.cast import level_in
from game.play.match import PLAYER
from game.play.match_totals import Totals
from game.play.session import Session
from game.ui.render import tokens
from game.ui.render.faces import YOU, face
from game.ui.render.pen import Align, Pen
from game.ui.screens.play.commentary import rival_name
from game.ui.services import Services
from game.ui.text.language import N_, _, numeral
from game.ui.widgets.widget import Live, Widget

_PADDING, _FACES, _ROW, _BAR, _FIGURE = 8, 44, 22, 4, 44  # points
_FIGURES: tuple[tuple[str, Callable[[Totals], float], str], ...] = (
    (N_("Attack"), lambda totals: totals.attack, ","),
    (N_("Attack a minute"), lambda totals: totals.attack_a_minute, ".1f"),
    (N_("Pieces a second"), lambda totals: totals.pace, ".2f"),
    (N_("Longest back-to-back"), lambda totals: totals.back_to_back, ","),
)


class _SummarySide(NamedTuple):
    seat: int
    name: str
    level: int | None  # of its face
    mood: str
    rounds: int


class _Compared(NamedTuple):
    label: str
    texts: tuple[str, ...]
    shares: tuple[float, ...]  # of the larger figure


def match_summary(ui: Services, session: Session) -> Widget | None:
    """None unless it was a match. Of several rivals, it shows the one with the most rounds."""
    return MatchSummary(session, ui.pen) if session.match.round.attacks else None


class MatchSummary(Live[bool]):
    """Its figures are counted in spare time, and appear when they are ready."""

    can_wait = True
    ground = tokens.PANEL

    def __init__(self, session: Session, pen: Pen) -> None:
        match, self._totals = session.match, session.totals
        self._scale = 1 if pen.is_short or pen.area.width < pen.px(360) else 1.25
        self.height = (2 * _PADDING + _FACES + len(_FIGURES) * _ROW) * self._scale
        score, winner = match.score, match.winner
        rival = max(range(PLAYER + 1, len(score)), key=score.__getitem__)
        # Someone else may have made the first moves of a match that was taken over.
        you = _("Your side") if "takeover" in session.marks else _("You")
        level = level_in(session.setup.mode, session.setup.options)
        self.sides = [
            _SummarySide(seat, name, whose, _mood(seat, winner), score[seat])
            for seat, name, whose in ((PLAYER, you, YOU), (rival, rival_name(session.setup), level))
        ]

    def prepare(self, pen: Pen) -> Iterator[None]:
        while self._totals.step():
            yield None

    def current(self) -> bool:
        self._totals.step()  # so that it ends even on a device with no time to spare
        return self._totals.done

    def compared(self) -> Iterator[_Compared]:
        for label, figure, form in _FIGURES:
            if not self._totals.done:
                yield _Compared(_(label), ("…", "…"), (0, 0))
                continue
            values = [figure(self._totals.result[side.seat]) for side in self.sides]
            shares = tuple(value / (max(values) or 1) for value in values)
            yield _Compared(_(label), tuple(numeral(each, form) for each in values), shares)

    def erase(self, pen: Pen) -> None:
        pen.fill(self.rect, tokens.BACKGROUND)

    def draw(self, pen: Pen, shown: bool) -> None:
        pen.panel(self.rect)
        inside = self.rect.inflate(-self._px(pen, 3 * _PADDING), -self._px(pen, 2 * _PADDING))
        line = pygame.Rect(inside.topleft, (inside.width, self._px(pen, _FACES)))
        self._draw_sides(pen, line)
        line = pygame.Rect(line.bottomleft, (inside.width, self._px(pen, _ROW)))
        for figure in self.compared():
            self._draw_figure(pen, line, figure)
            line.y += line.height

    def spoken(self) -> str:
        parts = [f"{side.name} {side.rounds}" for side in self.sides]
        if self._totals.done:
            parts += [f"{each.label} {', '.join(each.texts)}" for each in self.compared()]
        return ". ".join(parts)

    def _px(self, pen: Pen, points: float) -> int:
        return pen.px(points * self._scale)

    def _draw_sides(self, pen: Pen, line: pygame.Rect) -> None:
        middle = line.inflate(self._px(pen, 32) - line.width, 0)
        pen.text(_("vs"), middle, tokens.SMALL, "centre")  # the result leads with the rounds
        for side in self.sides:
            mine, size = side.seat == PLAYER, line.height
            if side.level is not None:
                x = line.x if mine else line.right - size
                pen.surface.blit(face(side.level, size, side.mood), (x, line.y))
            width = middle.x - line.x - size - pen.px(4)
            place = pygame.Rect(middle.x - width if mine else middle.right, line.y, width, size)
            pen.text(side.name, place, tokens.STRONG, "left" if mine else "right")

    def _draw_figure(self, pen: Pen, line: pygame.Rect, figure: _Compared) -> None:
        bars = line.inflate(-2 * self._px(pen, _FIGURE), 0)
        thickness, gap = self._px(pen, _BAR), pen.px(1)
        above = pygame.Rect(bars.topleft, (bars.width, line.height - thickness - gap))
        pen.text(figure.label, above, tokens.LABEL, "centre")
        half = bars.width // 2 - gap
        for side, text, share in zip(self.sides, figure.texts, figure.shares, strict=True):
            mine = side.seat == PLAYER
            colour = tokens.COOL if mine else tokens.BAD
            for length, paint in ((half, tokens.LINE), (round(half * share), colour)):
                x = bars.x + half - length if mine else bars.right - half
                pen.box(pygame.Rect(x, line.bottom - thickness - gap, length, thickness), paint)
            align: Align = "left" if mine else "right"
            place = pygame.Rect(line.topleft, (bars.x - line.x - pen.px(4), line.height))
            place.right = place.right if mine else line.right
            style = tokens.STRONG.scaled(self._scale)
            pen.text(text, place, style if share == 1 else style.tinted(tokens.DIM), align)


def _mood(seat: int, winner: int | None) -> str:
    return "calm" if winner is None else "pleased" if seat == winner else "beaten"
