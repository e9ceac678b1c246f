"""A button for each of an option's many choices, with the player's best under it."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine.mode import Choice, ModeKind, Option
from game.storage.profile import Profile, table_of
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.text import wording
from game.ui.text.language import _, numeral
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import caption
from game.ui.widgets.layout import Column, Row
from game.ui.widgets.widget import Widget

_MANY = 20  # choices: too many to step through
_COLUMNS = 5
_GAP = 3  # points


def gridded_option(kind: ModeKind) -> Option | None:
    """The mode's one option, if it has many choices."""
    return (
        kind.options[0] if len(kind.options) == 1 and len(kind.options[0].choices) > _MANY else None
    )


def choice_grid(
    profile: Profile,
    kind: ModeKind,
    chosen: Choice,
    choose: Callable[[str, Choice], None],
    play: Callable[[], object],
) -> Widget:
    """Pressing the choice that is made already starts the game."""
    option, digest = kind.options[0], profile.digest()
    cells = [
        _Cell(
            option,
            value,
            digest.best_figure(table_of(kind.name, {option.name: value}), assisted=False),
            play if value == chosen else partial(choose, option.name, value),
            value == chosen,
        )
        for value in option.choices
    ]
    rows = (
        Row(*cells[first : first + _COLUMNS], gap=_GAP) for first in range(0, len(cells), _COLUMNS)
    )
    return Column(caption(_(option.title)), *rows, gap=_GAP)


class _Cell(Button):
    def __init__(
        self,
        option: Option,
        value: Choice,
        best: int | None,
        on_press: Callable[[], object],
        selected: bool,
    ) -> None:
        super().__init__(wording.choice(value), on_press, selected=selected)
        self._option, self._best = option, best

    def paint(self, pen: Pen) -> None:
        ink, line = self.paint_ground(pen), self.rect.copy()
        if self.selected and not self.focused:
            pen.outline(self.rect, tokens.ACCENT, thickness=2)
        if self._best is not None:
            line.height -= pen.px(12)
            below = pygame.Rect(line.x, line.bottom - pen.px(5), line.width, pen.px(13))
            pen.text(_briefly(self._best), below, tokens.Style(10, colour=tokens.DIM), "centre")
        pen.text(self.title, line, tokens.STRONG.tinted(ink), "centre")

    def spoken(self) -> str:
        words = f"{_(self._option.title)} {super().spoken()}"
        if self._best is None:
            return words
        return f"{words}, " + _("Your best") + " " + wording.number(self._best)


def _briefly(figure: int) -> str:
    """Rounded down, so that it never claims a score that was not reached."""
    if figure >= 1_000_000:
        return numeral(figure // 10_000 / 100, ".2f") + "M"
    return f"{figure // 1000}k" if figure >= 10_000 else str(figure)
