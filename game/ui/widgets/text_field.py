"""A line of the player's own text, edited in the host's field."""

from collections.abc import Callable

import pygame

from game.host.events import TextEdited
from game.host.interface import Host
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.widgets.widget import Control


class Typing:
    """One field's state, kept as its screen's `typing`, which is given each `TextEdited`."""

    def __init__(self, host: Host, on_done: Callable[[str], object]) -> None:
        self.host, self.on_done = host, on_done
        self.draft: str | None = None

    def start(self, rect: pygame.Rect, text: str, label: str) -> None:
        self.draft = text
        self.host.edit_text(rect, text, label)

    def take(self, event: TextEdited) -> None:
        if self.draft is None:
            return
        self.draft = event.text
        if event.state != "typing":
            self.stop()
        if event.state == "done":
            self.on_done(event.text)

    def stop(self) -> None:
        if self.draft is not None:
            self.draft = None
            self.host.edit_text(None)


class TextField(Control):
    height = 48

    def __init__(
        self, title: str, text: str, typing: Typing, on_start: Callable[[], object]
    ) -> None:
        """`title` stands in while the field is empty."""
        self.key, self.text, self.typing, self.on_start = title, text, typing, on_start

    def activate(self) -> None:
        self.typing.start(self.rect, self.text, self.key)
        self.on_start()

    def paint(self, pen: Pen) -> None:
        self.paint_frame(pen, tokens.WELL)
        draft = self.typing.draft
        if not self.focused:
            pen.outline(self.rect, tokens.LINE)
        inside = self.rect.inflate(-pen.px(32), 0)
        shown = self.text if draft is None else draft + "|"
        # The end is where the typing is, so that is the part to keep.
        shown = shown[-200:]
        while len(shown) > 1 and pen.width(shown, tokens.BODY) > inside.width:
            shown = "…" + shown[2:]
        pen.text(shown or self.key, inside, tokens.BODY if shown else tokens.NOTE)

    def spoken(self) -> str:
        return f"{self.key}, {self.text}"
