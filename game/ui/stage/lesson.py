"""The lesson's stage: a bar of steps, a heading and a line, over a short well."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import pygame

from game.engine.board import WIDTH
from game.storage.settings import Settings
from game.ui.render import tokens
from game.ui.render.pen import Align, Pen
from game.ui.render.tokens import Style
from game.ui.stage.lesson_prompt import Praise, Prompt, PromptSprites
from game.ui.stage.lesson_well import BeamedWell
from game.ui.stage.panels import Pieces
from game.ui.stage.picture import Picture
from game.ui.stage.scene import Scene, Stage
from game.ui.stage.well import Well
from game.ui.text.language import _
from game.ui.widgets.layout import Card, Column, Row
from game.ui.widgets.widget import Live, Widget

_COLUMN, _SIDE = 520, 54  # points: the widest that the words get, and the least for the hold
_BESIDE, _LARGEST_CELL = 8, 40
_CRAMPED = 380  # points of height
_PREVIEWS = 2
_ROWS, _MOST_ROWS = 16, 21


class Words(NamedTuple):
    heading: str
    line: str
    is_comfort: bool = False  # after a miss


class Teaching(NamedTuple):
    """What the lesson adds to a scene. The functions are called every frame."""

    picture: Callable[[], Picture]
    steps: Sequence[str]
    progress: Callable[[], float]  # steps done, with the share of one that is filling up
    words: Callable[[], Words]
    prompt: Callable[[], Prompt | Praise | None]
    age: Callable[[], float | None]
    buttons: Sequence[Widget]
    shows_hold: bool


class StepBar(Live[float]):
    def __init__(self, names: Sequence[str], progress: Callable[[], float], named: bool) -> None:
        self.names, self.progress, self.named = names, progress, named
        self.height = 26 if named else 6

    def current(self) -> float:
        return self.progress()

    def draw(self, pen: Pen, shown: float) -> None:
        gap = pen.px(6)
        pitch = (self.rect.width + gap) / len(self.names)
        for number, name in enumerate(self.names):
            bar = pygame.Rect(self.rect.x + number * pitch, self.rect.y, pitch - gap, pen.px(6))
            is_current, share = number == int(shown), min(max(shown - number, 0), 1)
            pen.box(bar, tokens.TEXT if is_current else pen.mix(tokens.LINE, tokens.DIM, 0.3))
            pen.box(pygame.Rect(bar.topleft, (bar.width * share, bar.height)), tokens.ACCENT)
            if self.named:
                ink = tokens.TEXT if is_current else tokens.ACCENT if share else tokens.DIM
                under = pygame.Rect(bar.x, bar.bottom + pen.px(2), bar.width, pen.px(18))
                pen.text(name, under, Style(12, is_current, ink), "centre")

    def spoken(self) -> str:
        number = min(int(self.progress()) + 1, len(self.names))
        return _("Step {number} of {count}").format(number=number, count=len(self.names))


class Instruction(Live[Words]):
    def __init__(self, words: Callable[[], Words], sizes: tuple[int, int], align: Align) -> None:
        self.words, self.align = words, align
        self.heading, self.line = Style(sizes[0], bold=True), Style(sizes[1])

    def current(self) -> Words:
        return self.words()

    def draw(self, pen: Pen, shown: Words) -> None:
        area = self.rect.copy()
        line = self.line._replace(bold=shown.is_comfort)
        # The heading leaves room for a line, which would otherwise be drawn under the well.
        texts = ((shown.heading, self.heading, pen.line_height(line)), (shown.line, line, 0))
        for text, style, spared in texts:
            area.height = pen.line_height(style)
            parts = pen.wrap(text, style, area.width)
            room = max(1, (self.rect.bottom - spared - area.y) // area.height)
            if len(parts) > room:  # the last line shrinks to take the rest
                parts = (*parts[: room - 1], " ".join(parts[room - 1 :]))
            for part in parts:
                pen.text(part, area, style, self.align)
                area.y = area.bottom

    def spoken(self) -> str:
        return ". ".join(filter(None, self.words()[:2]))


class LessonStage(Stage):
    def __init__(self, scene: Scene, teaching: Teaching) -> None:
        super().__init__(scene)
        self.teaching = teaching
        self.well = self._well_of(_ROWS)
        self._hold: pygame.Rect | None = None

    def arrange(self, pen: Pen) -> Iterator[tuple[Widget, pygame.Rect]]:
        if (pad := self.scene.touch_pad) and pen.area.height < pen.px(_CRAMPED):
            usual = Settings().button_size  # any larger would leave no room for the words
            pad.settings = pad.settings._replace(button_size=min(pad.settings.button_size, usual))
        return super().arrange(pen)

    def compose(self, pen: Pen, area: pygame.Rect) -> None:
        sideways = pen.is_short and pen.area.width > pen.area.height * 1.3
        frame = self._beside(pen, area) if sideways else self._above(pen, area)
        teaching = self.teaching
        shown = PromptSprites(teaching.prompt, teaching.age, self.well, self.scene, self._hold)
        self.put(shown, *frame)

    def _above(self, pen: Pen, area: pygame.Rect) -> pygame.Rect:
        teaching, px = self.teaching, pen.px
        gap, target = px(4 if pen.is_short else 12), px(tokens.TARGET)
        width = min(area.width - px(16), px(_COLUMN))
        roomy = width == px(_COLUMN)
        bar = StepBar(teaching.steps, teaching.progress, named=not pen.is_short)
        sizes = (30, 17) if roomy else (21, 14) if width < px(340) else (25, 16)
        words = Instruction(teaching.words, sizes, "centre")
        said = pen.line_height(words.heading) + pen.line_height(words.line) * (1 if roomy else 2)
        head = px(8) + gap + px(bar.height) + gap + said + (gap if roomy else 0)
        self.well = self._well_of(_ROWS)
        slot = self._fitted(pen, area.width - px(24), area.height - head - target - gap)
        frame, beside_hold = slot, area.width - 2 * px(_SIDE + _BESIDE)
        if teaching.shows_hold and slot.width > beside_hold:  # narrower, but the words stay put
            cell = (beside_hold - self.well.size_for(pen, 0)[0]) // WIDTH
            rows = (slot.height - self.well.size_for(pen, 0)[1]) // cell
            self.well = self._well_of(min(rows, _MOST_ROWS))
            frame = self._fitted(pen, beside_hold, slot.height)
        y = area.y + max(0, area.height - head - slot.height - target - gap) // 2
        x, buttons = area.centerx - width // 2, Row(*teaching.buttons)
        across = min(width, px(220) * len(teaching.buttons))
        if self.scene.touch_pad:  # where no thumb will hit them by accident
            y = self.put(buttons, area.centerx - across // 2, y, across, target).bottom
        self.put(bar, x, y + px(8) + gap, width, px(bar.height))
        self.put(words, x, y + px(8) + 2 * gap + px(bar.height), width, said)
        frame.midtop = area.centerx, y + head
        self.put(self.well, *frame)
        if not self.scene.touch_pad:
            self.put(
                buttons, area.centerx - across // 2, frame.y + slot.height + gap, across, target
            )
        if teaching.shows_hold:
            side = min(frame.x - area.x - px(_BESIDE), frame.width * 2 // 5)
            self._put_queue(pen, frame, side, with_previews=True)
        return frame

    def _beside(self, pen: Pen, area: pygame.Rect) -> pygame.Rect:
        """The words and buttons reach over the touch buttons, which keep to the lower corners."""
        teaching, px = self.teaching, pen.px
        frame = self._fitted(pen, area.width - 2 * px(_SIDE + _BESIDE), area.height)
        frame.center = area.center
        self.put(self.well, *frame)
        if teaching.shows_hold:
            self._put_queue(pen, frame, px(_SIDE), with_previews=False)
        pad, x = self.scene.touch_pad, frame.right + px(_BESIDE)
        width = min(self.rect.right - px(8) - x, px(300))
        floor = min(zone.top for zone in pad.zones.values()) if pad else frame.bottom
        y = frame.y if pad else frame.y + frame.height // 5
        narrow = width < px(240)
        words = Instruction(teaching.words, (18, 14) if narrow else (22, 16), "left")
        bar = StepBar(teaching.steps, teaching.progress, named=False)
        # On a card, since the backdrop is brightest at the sides.
        card = Card(Column(bar, words.sized(grows=True)), 10, tokens.WELL)
        self.put(card, x, y, width, min(floor - y, px(136 if narrow else 112)))
        width = min(frame.x - px(_SIDE + 20) - self.rect.x, px(200))
        for number, button in enumerate(teaching.buttons):
            y = frame.y + number * px(tokens.TARGET + 8)
            self.put(button, self.rect.x + px(8), y, width, px(tokens.TARGET))
        return frame

    def _well_of(self, rows: int) -> Well:
        return BeamedWell(self.teaching.picture, rows, 0, effects=self.scene.effects)

    def _fitted(self, pen: Pen, width: int, height: int) -> pygame.Rect:
        around = self.well.size_for(pen, 0)
        fits = (width - around[0]) // WIDTH, (height - around[1]) // self.well.rows
        cell = max(2, min(*fits, pen.px(_LARGEST_CELL)))
        return pygame.Rect((0, 0), self.well.size_for(pen, cell))

    def _put_queue(self, pen: Pen, frame: pygame.Rect, side: int, with_previews: bool) -> None:
        game, gap = self.scene.game, pen.px(_BESIDE)
        cell, rotation = max(2, (side - gap) // 5), game().field.rules.rotation
        hold = Pieces(
            lambda: (game().field.held, game().field.can_hold), 1, cell, rotation, _("Hold")
        )
        self._hold = self.put(hold, frame.x - gap - side, frame.y, side, hold.height_for(pen, side))
        if with_previews:
            coming = Pieces(
                lambda: (game().field.previews, True), _PREVIEWS, cell, rotation, _("Next")
            )
            self.put(coming, frame.right + gap, frame.y, side, coming.height_for(pen, side))
