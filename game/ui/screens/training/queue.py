"""Choosing the pieces to come, by typing them or pressing them."""

import re
from functools import partial

from game.engine import Start
from game.engine.board import PIECES
from game.formats.finder import is_pattern
from game.host.events import TextEdited
from game.play.exercises.free import MODE, FreePractice
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.page import page
from game.ui.screens.screen import Screen, ScreenEvent
from game.ui.screens.training.queue_text import HOLD, NARROWED, QueueError, read_queue
from game.ui.services import Services
from game.ui.text.language import N_, _, explain
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Row, grid
from game.ui.widgets.pieces import PieceButton, QueueStrip
from game.ui.widgets.text_field import TextField, Typing
from game.ui.widgets.tree import Tree
from game.ui.widgets.values import Picker, Toggle
from game.ui.widgets.widget import Widget


class QueueScreen(Screen):
    """A given queue replaces the hold too. Until there is one, the game keeps its own."""

    name = "queue"
    mode = MODE

    def __init__(self, ui: Services, practice: FreePractice) -> None:
        super().__init__(ui)
        self.practice, self.start = practice, practice.position
        self.text, self.endless = "", self.start.endless
        self._refusal = ""
        self._types_at_once = ui.device in ("keys", "mouse")
        self.typing: Typing = Typing(ui.host, self._typed)

    def build(self, pen: Pen) -> Widget:
        try:
            wanted, error = self._wanted(), ""
        except QueueError as refusal:
            wanted, error = self.start, explain(refusal)
        footer = Button(_("Use this queue"), self._apply, primary=True, enabled=not error)
        if error and is_pattern(self.text):
            count = partial(self.ui.nav.replace, routes.clear_rate(self.practice, self.text))
            error, footer = "", Button(_("Count its all clears"), count, primary=True)
        self._refusal = error
        field = TextField(_("Type pieces, such as [T]IOSZ"), self.text, self.typing, self.rebuild)
        field.primary = True
        guidance = _("The first piece falls now. One in brackets is held.")
        guidance += " " + _("A pattern such as T,*p4 counts all clears.")
        note = Label(error or guidance, tokens.SMALL.tinted(tokens.BAD if error else tokens.DIM))
        keys: list[Widget] = [PieceButton(each, partial(self._add, each)) for each in PIECES]
        keys.append(Button(_("Delete"), self._delete, enabled=bool(self.text)))
        holds = {"": _("None"), **{piece: piece for piece in PIECES}}
        choices = [
            Picker(_("Hold"), holds, wanted.hold, self._set_hold),
            Toggle(_("Random pieces follow"), self.endless, self._set_endless),
        ]
        return page(
            self,
            _("Set queue"),
            field,
            note.sized(height=0 if pen.is_wide else 52),
            QueueStrip(wanted.hold, wanted.queue),
            grid(keys, 8 if pen.is_wide else 4),
            *([Row(*choices)] if pen.is_wide else choices),
            footer=footer,
            width=600,
            snug=True,
        )

    def placed(self, tree: Tree) -> None:
        if self._types_at_once and tree.focus:
            self._types_at_once = False
            tree.focus.activate()

    def handle(self, event: ScreenEvent) -> None:
        if not isinstance(event, TextEdited):
            super().handle(event)
        elif self.typing.draft is not None:
            self._write(event.text)
            self.typing.take(event)

    def _wanted(self) -> Start:
        hold, queue = read_queue(self.text)
        if not (queue or re.match(HOLD, self.text.translate(NARROWED))):
            hold = self.start.hold
        queue = queue or self.start.queue
        if not (hold or queue or self.endless):
            raise QueueError(N_("Give at least one piece, or let random pieces follow."))
        return self.start._replace(hold=hold, queue=queue, endless=self.endless)

    def _typed(self, _text: str) -> None:
        """Leaving the field also counts as done, so it takes one more press to apply."""
        self.tree.set_focus(self.tree.controls[-1])
        if error := self._refusal:
            self.ui.host.announce(error)

    def _write(self, text: str) -> None:
        self.text = text
        self.rebuild()

    def _rewrite(self, text: str) -> None:
        self.typing.stop()
        self._write(text)

    def _add(self, piece: str) -> None:
        self._rewrite(self.text + piece)

    def _delete(self) -> None:
        self._rewrite("" if re.fullmatch(HOLD, self.text) else self.text[:-1])

    def _set_hold(self, piece: str) -> None:
        self._rewrite(f"[{piece}]" + re.sub(f"^{HOLD}", "", self.text.translate(NARROWED)))

    def _set_endless(self, endless: bool) -> None:
        self.endless = endless
        self.rebuild()

    def _apply(self) -> None:
        wanted = self._wanted()
        if wanted != self.start:
            self.practice.change(wanted)
        self.ui.nav.close()
