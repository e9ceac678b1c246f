"""What can be done about one person in the lobby, and the choice of a bot to add."""

from functools import partial

from game.coach.bot.cast import CAST
from game.engine.lineup import HANDICAPS
from game.net.limits import MAX_NAME
from game.net.view import Attendee, RoomView
from game.net.wire import room_name
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.page import dialog
from game.ui.screens.room.names import name_in, own_name
from game.ui.screens.room.visit import InRoom
from game.ui.services import Services
from game.ui.text import wording
from game.ui.text.language import _
from game.ui.text.match_words import handicap_effect, handicap_name
from game.ui.widgets.buttons import Button, Handler
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Row, grid
from game.ui.widgets.name_field import NameField
from game.ui.widgets.opponents import Rung
from game.ui.widgets.player_name import PlayerName
from game.ui.widgets.text_field import Typing
from game.ui.widgets.tree import Tree
from game.ui.widgets.values import Picker
from game.ui.widgets.widget import Widget


def removal_question(
    pen: Pen, view: RoomView, person: Attendee, cancel: Handler, remove: Handler
) -> Widget:
    ends = Label(_("The match ends too, with no result."), tokens.NOTE)
    return dialog(
        pen,
        PlayerName(name_in(view, person), tokens.TITLE),
        Label(_("Remove them from the room?"), tokens.NOTE),
        ends if person.removal == "ends-match" else None,
        Row(Button(_("Cancel"), cancel, primary=True), Button(_("Remove"), remove)),
    )


class SeatScreen(InRoom):
    name = "room-seat"

    def __init__(self, ui: Services, lobby: InRoom, key: str) -> None:
        super().__init__(ui)
        self.beneath, self.visit, self._key = lobby, lobby.visit, key
        self._is_own = key == self.visit.view.me
        self.typing: Typing = Typing(ui.host, self._rename)
        self._is_asking = False
        self._shown = self._person(), self.visit.view.is_owner

    def build(self, pen: Pen) -> Widget:
        view, (place, person) = self.visit.view, self._shown[0] or (0, Attendee(self._key, ""))
        name = PlayerName(name_in(view, person), tokens.TITLE)
        if self._is_asking:
            return removal_question(pen, view, person, self.back, self._remove)
        parts: list[Widget] = [name]
        if self._is_own:
            field = NameField(_("Your name"), own_name(self.ui), self.typing, self.rebuild)
            parts = [field]
        is_seated = place < len(view.players)
        if is_seated and view.is_owner and view.phase == "lobby":
            names = {percent: handicap_name(percent) for percent in HANDICAPS}
            parts.append(Picker(_("Handicap"), names, person.handicap, self._set_handicap))
        if is_seated and (view.is_owner or person.handicap != HANDICAPS[0]):
            effect = handicap_effect(person.handicap, view.terms.goal == "race")
            parts.append(Label(effect, tokens.SMALL).sized(height=54))
        remove = Button(_("Remove"), self._remove if person.bot else self._ask)
        done = Button(_("Done"), self.back, primary=not self._is_own)
        return dialog(pen, *parts, Row(remove if person.removal else None, done), width=380)

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        shown = self._person(), self.visit.view.is_owner
        if shown[0] is None and not self._is_own:
            self.ui.nav.close()
        elif shown != self._shown:
            self._shown = shown
            self.rebuild()

    def hidden(self) -> None:
        if self.typing.draft is not None:  # such as when the match starts
            self._keep(self.typing.draft)
        super().hidden()

    def _person(self) -> tuple[int, Attendee] | None:
        view = self.visit.view
        key = view.me if self._is_own else self._key
        return next(((at, each) for at, each in enumerate(view.everyone) if each.key == key), None)

    def _rename(self, text: str) -> None:
        if not self._keep(text):
            self.ui.toasts.say(_("A name cannot be empty."))
        elif len(text.strip()) > MAX_NAME:
            self.ui.toasts.say(wording.name_limit(MAX_NAME))

    def _keep(self, text: str) -> bool:
        if name := room_name(text):
            self.ui.change(player_name=name)
            if self.visit.session:
                self.visit.session.set_name(name)
        return bool(name)

    def _set_handicap(self, percent: int) -> None:
        if self.visit.session and (found := self._person()):
            self.visit.session.set_handicap(found[1].key, percent)

    def _ask(self) -> None:
        self._is_asking = True
        self.start_over()

    def _remove(self) -> None:
        if self.visit.session:
            self.visit.session.remove(self._key)
        self.ui.nav.close()


class RoomBotsScreen(InRoom):
    name = "room-bots"
    _has_been_placed = False

    def __init__(self, ui: Services, lobby: InRoom) -> None:
        super().__init__(ui)
        self.beneath, self.visit = lobby, lobby.visit

    def build(self, pen: Pen) -> Widget:
        height, columns = 44 if pen.is_short else 56, 1 + pen.is_wide * (1 + pen.is_short)
        rungs = [
            Rung(level, partial(self._add, level), False, False).sized(height=height)
            for level in CAST
        ]
        title = Row(
            Label(_("Add a bot"), tokens.HEADING), Button(_("Cancel"), self.back, icon="close")
        )
        return dialog(pen, title, grid(rungs, columns), width=560 if pen.is_wide else 340)

    def placed(self, tree: Tree) -> None:
        if not self._has_been_placed:
            self._has_been_placed = True
            tree.set_focus(next(each for each in tree.controls if isinstance(each, Rung)))

    def _add(self, level: int) -> None:
        if self.visit.session:
            self.visit.session.add_bot(level)
        self.ui.nav.close()
