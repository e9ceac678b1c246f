"""The cards of a review's summary. Each has its final size from the start."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

import pygame

from game.coach.review import GRADES
from game.engine.classic import quad_rate
from game.engine.scoring import QUAD
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.render.theme import Rgb
from game.ui.screens.review import words
from game.ui.screens.review.parts import Inset, SteadyCard, titled
from game.ui.screens.review.passage import Passage, heading
from game.ui.screens.review.reviewing import Reviewing
from game.ui.text import finds, reach_words, wording
from game.ui.text import summary as summary_words
from game.ui.text.language import _, listed, ngettext
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Card, Column, Placements, Row
from game.ui.widgets.widget import Live, Widget

_MOST_FINDS = 2
_MOST_PRAISES = 4
_DIAL, _PRAISE_HEIGHT = 96, 88  # points
_TINY = tokens.Style(12, colour=tokens.DIM)

Look = Callable[[int], object]


@lru_cache(maxsize=2)
def _ring(side: int, percent: int, colours: tuple[Rgb, Rgb, Rgb]) -> pygame.Surface:
    """Clockwise from the top, with round ends. It is drawn larger, and scaled to be smooth."""
    (ground, track, ink), big = colours, side * (3 if side < 128 else 2)
    image, middle, half = pygame.Surface((big, big), 0, 32), big // 2, big // 24
    image.fill(ground)
    pygame.draw.circle(image, track, (middle, middle), middle, 2 * half)
    for step in range(2 * percent + 1) if percent else ():
        spoke = pygame.Vector2(0, half - middle).rotate(1.8 * step)
        pygame.draw.circle(image, ink, (round(middle + spoke.x), round(middle + spoke.y)), half)
    return pygame.transform.smoothscale(image, (side, side))


class _Dial(Widget):
    width = height = _DIAL

    def __init__(self, accuracy: int | None) -> None:
        self._accuracy = accuracy
        self._text = "–" if accuracy is None else f"{accuracy}%"

    def _image(self, pen: Pen) -> pygame.Surface:
        colours = pen.theme.panel, pen.theme.line, pen.theme.accent
        return _ring(min(self.rect.size), self._accuracy or 0, colours)

    def prepare(self, pen: Pen) -> Iterator[None]:
        self._image(pen)
        yield

    def paint(self, pen: Pen) -> None:
        pen.surface.blit(self._image(pen), self.rect)
        pen.text(self._text, self.rect.inflate(-pen.px(26), 0), tokens.TITLE, "centre")

    def spoken(self) -> str:
        return _("Accuracy") + f" {self._text}"


class _NamedFigure(Widget):
    """The name is above, where it need not agree with the number."""

    height = 42

    def __init__(self, name: str, value: object, colour: tokens.Colour = tokens.TEXT) -> None:
        self._name, self._value, self._colour = name, str(value), colour

    def paint(self, pen: Pen) -> None:
        line = self.rect.move_to(height=pen.px(16))
        line.top = self.rect.centery - pen.px(21)
        pen.text(self._name, line, _TINY)
        below = pygame.Rect(line.x, line.bottom, line.width, pen.px(26))
        pen.text(self._value, below, tokens.Style(20, True, self._colour))

    def spoken(self) -> str:
        return f"{self._name} {self._value}"


class _GradeBar(Live[int]):
    """All the pieces by grade, filling as they are graded."""

    height = 8
    can_wait = True

    def __init__(self, reviewing: Reviewing) -> None:
        self._reviewing = reviewing

    def current(self) -> int:
        return len(self._reviewing.review.moves)

    def draw(self, pen: Pen, shown: int) -> None:
        rect, pieces, graded = self.rect, max(self._reviewing.pieces, shown, 1), 0
        if shown < pieces:
            pen.box(rect, tokens.LINE, 3)
        for grade in GRADES:
            left = rect.width * graded // pieces
            graded += self._reviewing.review.grades[grade]
            if width := rect.width * graded // pieces - left:
                part = rect.move_to(x=rect.x + left, width=max(width - pen.px(2), 1))
                pen.box(part, words.GRADE_COLOURS[grade], 3)


def accuracy_card(reviewing: Reviewing) -> Card:
    review, grades = reviewing.review, reviewing.review.grades
    if reviewing.done:
        sound = grades["best"] + grades["good"]
        text = ngettext("{sound} sound move of {count}", "{sound} sound moves of {count}", sound)
        text = text.format(sound=sound, count=len(review.moves))
        past, colour = words.against_the_past(review.accuracy or 0, reviewing.kept)
    else:
        text, past, colour = _("The coach is thinking…"), "", tokens.DIM
    lines = heading(_("Accuracy")), (text, tokens.STRONG), (past, tokens.Style(13, colour=colour))
    names = _("Inaccuracies"), _("Mistakes"), _("Blunders")
    counts = (
        _NamedFigure(name, grades[grade], words.GRADE_COLOURS[grade])
        for grade, name in zip(GRADES[2:], names, strict=True)
    )
    top = Row(_Dial(review.accuracy), Passage(*lines, centred=True).sized(height=_DIAL), gap=14)
    bar = _GradeBar(reviewing)
    return SteadyCard(Column(top, bar, Row(*counts), gap=10), 12)


def figures_card(reviewing: Reviewing) -> Card:
    """The pace, and either the garbage of a match or the keys of a game that has them."""
    pace = _NamedFigure(_("Pieces / s"), wording.ratio(1000 * reviewing.pieces, reviewing.time_ms))
    summary, review = reviewing.summary, reviewing.review
    faults = None if reviewing.replay.origin else _NamedFigure(_("Finesse faults"), review.faults)
    if not (reviewing.is_match or (summary and summary.garbage)):
        lines = _NamedFigure(
            _("Lines"), sum(game.result.lines for game in reviewing.replay.players_games)
        )
        if review.is_at_speed:
            return titled(_("Figures"), Row(pace, lines, _quad_rate(reviewing)), _hands(reviewing))
        return titled(_("Figures"), Row(pace, lines, faults))
    totals = (summary.garbage or (0, 0, 0)) if summary else "–––"
    names = _("Taken"), _("Cancelled"), _("Dug")
    return titled(_("Rows of garbage"), Row(*map(_NamedFigure, names, totals)))


def _quad_rate(reviewing: Reviewing) -> Widget:
    clears = [turn.lock.lines for turn in reviewing.turns]
    rate = quad_rate(clears.count(QUAD), sum(clears))
    return _NamedFigure(_("Quad rate"), "–" if rate is None else f"{rate}%")


def _hands(reviewing: Reviewing) -> Widget:
    """What the coach took the player's way of shifting to be."""
    reached = reviewing.review.moves[0].reached if reviewing.review.moves else None
    text = reach_words.way_of_shifting(reached.pace.hands) if reached else ""
    return Passage((text, tokens.SMALL), centred=True).sized(height=36)


class _GoodPoints(Widget):
    """A list that spreads over its place."""

    grows = True

    def __init__(self, texts: Sequence[str], height: float) -> None:
        self._texts, self.height = texts, height

    def prepare(self, pen: Pen) -> Iterator[None]:
        for text in self._texts:
            pen.width(text, tokens.BODY)
            yield

    def paint(self, pen: Pen) -> None:
        px, rect = pen.px, self.rect
        step = min(rect.height // len(self._texts), px(64))
        is_roomy = step >= px(34)
        for number, text in enumerate(self._texts):
            row = pygame.Rect(rect.x, rect.y + number * step, rect.width, step)
            centre = row.x + px(13 if is_roomy else 8), row.centery
            if is_roomy:
                pen.dot(centre, 13, pen.mix(tokens.PANEL, tokens.GOOD, 0.16))
            if is_roomy and number:
                pen.fill(row.move_to(height=1), tokens.RAISED)
            pen.icon("check", centre, 16, tokens.GOOD)
            indent = px(38 if is_roomy else 24)
            pen.text(text, row.move_to(x=row.x + indent, width=row.width - indent), tokens.BODY)

    def spoken(self) -> str:
        return "\n".join(self._texts)


class _FindButton(Inset):
    def __init__(self, title: str, detail: str, on_press: Callable[[], object]) -> None:
        super().__init__(title, on_press)
        self._detail = detail

    def paint(self, pen: Pen) -> None:
        self.paint_ground(pen)
        px, rect = pen.px, self.rect
        line = pygame.Rect(rect.x + px(32), rect.centery - px(17), rect.width - px(38), px(18))
        pen.icon("star", (rect.x + px(17), rect.centery), 18, tokens.GOOD)
        pen.text(self.title, line, tokens.Style(13, True))
        pen.text(self._detail, line.move(0, px(17)), _TINY)

    def spoken(self) -> str:
        return f"{self.title}, {self._detail}"


def went_well_card(reviewing: Reviewing, look: Look) -> Card:
    review, summary = reviewing.review, reviewing.summary
    early = (move.opener for move in review.moves[:_MOST_PRAISES] if move.opener)
    openers = summary.openers if summary else tuple(dict.fromkeys(early))
    texts = [summary_words.strength(each) for each in summary.went_well] if summary else []
    if openers:
        named = listed(map(words.opener_title, openers[:2]))
        texts.insert(0, _("Opener: {name}").format(name=named))
    buttons: list[Widget] = []
    for at in review.finds[:_MOST_FINDS]:
        move = review.moves[at]
        where = words.briefly_where(move, reviewing)
        buttons.append(button := _FindButton(finds.find_title(move), where, partial(look, at)))
        button.key = f"find {at}"
    has_row = bool(buttons) or not summary
    height = _PRAISE_HEIGHT + (tokens.TARGET + 6) * (not has_row)
    points: Widget = _GoodPoints(texts[:_MOST_PRAISES], height)
    if not texts:
        text = _("Nothing stood out this time.") if summary else _("The coach is thinking…")
        points = Passage((text, tokens.NOTE)).sized(height=height, grows=True)
    buttons += [Widget().sized(height=tokens.TARGET) for _at in range(len(buttons), _MOST_FINDS)]
    card = titled(_("What went well"), points, Row(*buttons, gap=6) if has_row else None)
    return card.sized(grows=False)


class TurningPoint(Button):
    height = 108

    def __init__(self, reviewing: Reviewing, look: Look) -> None:
        at = reviewing.summary.turning_point if reviewing.summary else None
        super().__init__(_("Turning point"), enabled=at is not None)
        title, texts = self.title, [(_("The coach is thinking…"), tokens.NOTE)]
        if at is not None:
            move, self.on_press = reviewing.review.moves[at], partial(look, at)
            title = f"{title} · {words.briefly_where(move, reviewing)}"
            (headline, style), (why, _style), *_rest = words.verdict(move)
            texts = [(headline, style._replace(size=16)), (why, tokens.SMALL)]
        elif reviewing.summary:
            texts = [(_("No one move turned this game."), tokens.NOTE)]
        self.children = [Passage(heading(title), *texts, least=2)]

    def arrange(self, pen: Pen) -> Placements:
        inside = self.rect.inflate(-pen.px(24), -pen.px(24))
        yield self.children[0], inside.move_to(width=inside.width - pen.px(20))

    def paint(self, pen: Pen) -> None:
        self.paint_frame(pen)
        if self.enabled:
            pen.icon("forward", (self.rect.right - pen.px(20), self.rect.centery), 18, tokens.DIM)

    def spoken(self) -> str:
        return self.title
