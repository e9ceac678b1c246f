"""The menu over a match that goes on, and the questions before anything is forfeited."""

from functools import partial
from typing import Literal

from game.host.interface import Caption
from game.net.limits import ABSENT_MS
from game.net.view import Attendee
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.page import dialog
from game.ui.screens.room.live import LiveScreen
from game.ui.screens.room.roll import sitter_for
from game.ui.screens.room.seat_card import SitterCard
from game.ui.screens.room.seat_menu import removal_question
from game.ui.screens.screen import Screen
from game.ui.services import Services
from game.ui.text.language import N_, _
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Row, grid
from game.ui.widgets.player_name import names_in
from game.ui.widgets.widget import Widget

_Way = Literal["leave", "forfeit", "end"]
_QUESTIONS: dict[_Way, tuple[str, str, str]] = {
    "leave": (N_("Leave the room?"), N_("You forfeit the match."), N_("Leave")),
    "forfeit": (
        N_("Give up?"),
        N_("You lose this round. With one rival left, that loses the match."),
        N_("Give up"),
    ),
    "end": (N_("End the match?"), N_("It ends for everyone, with no result."), N_("End match")),
}
_REPAINT_MS = 250  # of the game behind it


class LiveMenuScreen(Screen):
    name = "room-menu"

    def __init__(self, ui: Services, game: LiveScreen) -> None:
        super().__init__(ui)
        self.beneath = self.game = game
        self._asking: _Way | None = None
        self._is_choosing = False  # whom to remove
        self._chosen = ""
        self._removable = self._find_removable()
        self._painted_at = ui.now

    def build(self, pen: Pen) -> Widget:
        game, nav = self.game, self.ui.nav
        resume = Button(_("Resume"), self.back, primary=True).sized(height=56)
        if self._asking:
            title, text, answer = map(_, _QUESTIONS[self._asking])
            agree = Button(answer, partial(self._do, self._asking))
            return dialog(pen, Label(title, tokens.TITLE), Label(text, tokens.NOTE), resume, agree)
        if self._is_choosing and self._removable:
            return self._removal(pen)
        ask, match = self._ask, game.match
        is_in = match.seat is not None and not match.seats[match.seat].game.over
        text = _("A live match does not pause. Anyone who is gone for {seconds} s forfeits.")
        text, grace = text.format(seconds=ABSENT_MS // 1000), game.visit.view.grace
        if grace > ABSENT_MS // 1000:
            text += "\n" + _("A slow device gets up to {seconds} s.").format(seconds=grace)
        others = [
            Button(_("Settings"), partial(nav.open, routes.SETTINGS)),
            Button(_("Give up"), partial(ask, "forfeit")) if is_in else None,
            Button(_("Lobby"), partial(self._close, 2)) if match.seat is None else None,
            Button(_("End match"), partial(ask, "end")) if game.visit.view.is_owner else None,
            Button(_("Leave"), self._leave),
            Button(_("Remove someone"), self._choose) if self._removable else None,
        ]
        is_low = pen.is_short and pen.is_wide
        return dialog(
            pen,
            Label(_("The match goes on"), tokens.TITLE),
            Label(text, tokens.NOTE),
            Row(resume),
            grid(others, 3 if is_low else 2, fill=True),
            width=520 if is_low else 400,
        )

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self.game.match.finished:
            self.ui.nav.close()
        elif (removable := self._find_removable()) != self._removable:
            self._removable = removable
            self.rebuild()
        elif self.ui.now - self._painted_at >= _REPAINT_MS:
            self._painted_at, self._dimmed = self.ui.now, None
            self.repaint()

    def shortcut(self, command: str) -> None:
        if command == "pause":
            self.back()
        else:
            super().shortcut(command)

    def went_back(self) -> bool:
        if self._asking == "leave":
            self._do("leave")
        else:
            self._leave()
        return True

    def work(self) -> None:
        self.game.work()

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def status(self) -> dict[str, object]:
        return self.game.status() | {"screen": self.name}

    def _find_removable(self) -> list[tuple[int, Attendee]]:
        everyone = enumerate(self.game.visit.view.everyone)
        return [(place, person) for place, person in everyone if person.removal]

    def _removal(self, pen: Pen) -> Widget:
        view, cards = self.game.visit.view, []
        for place, person in self._removable:
            if person.key == self._chosen:
                return removal_question(pen, view, person, self.back, self._remove)
            has_seat = place < len(view.players)
            sitter = sitter_for(view, person, place, has_seat)._replace(mark=None)
            if has_seat and not person.away:  # whether they are ready means nothing now
                sitter = sitter._replace(detail=_("Player {number}").format(number=place + 1))
            cards.append(SitterCard(sitter, partial(self._choose, person.key)).sized(height=52))
        title = Label(_("Remove someone"), tokens.HEADING)
        return dialog(pen, title, *cards, Button(_("Resume"), self.back, primary=True))

    def _choose(self, key: str = "") -> None:
        self._is_choosing, self._chosen = True, key
        self.start_over()

    def _remove(self) -> None:
        if session := self.game.visit.session:
            session.remove(self._chosen)
        self.ui.nav.close()

    def _leave(self) -> None:
        (self._ask if self.game.holds_player else self._do)("leave")

    def _ask(self, way: _Way) -> None:
        self._asking = way
        self.start_over()

    def _do(self, way: _Way) -> None:
        session = self.game.visit.session
        if way == "forfeit":
            self.game.match.forfeit()
        elif way == "end" and session:
            session.end_match()
        self._close(3 if way == "leave" else 1)

    def _close(self, screens: int) -> None:
        """This one, the game and the lobby lie in that order."""
        for _screen in range(screens):
            self.ui.nav.close()
