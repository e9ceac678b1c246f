"""The lobby. It stays in the stack for the whole visit, and keeps the room running."""

from functools import partial

from game.engine.lineup import MAX_SEATS
from game.formats.links import RoomLink
from game.host.events import Pointer
from game.net.view import RoomView
from game.play.room.match import RoomMatch
from game.storage.profile import Profile
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.page import header, margins
from game.ui.screens.room.invitation import invitation_card
from game.ui.screens.room.names import name_in, sayable
from game.ui.screens.room.roll import outlook, people_in
from game.ui.screens.room.terms import terms_row
from game.ui.screens.room.trouble import trouble_in, trouble_page
from game.ui.screens.room.visit import KEPT, InRoom, RoomVisit
from game.ui.screens.room.wrapping_up import WrappingUp
from game.ui.screens.screen import ScreenEvent
from game.ui.services import Services
from game.ui.text.language import _
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Row, Scroll
from game.ui.widgets.tree import Tree
from game.ui.widgets.widget import Widget

_FRAMES_BEFORE_CONNECTING = 2  # by then, what a relay sees has been said on the screen


class LobbyScreen(InRoom):
    name = "lobby"
    link_comes_first = True  # a reload over the match's replay must not lose the room

    def __init__(
        self, ui: Services, profile: Profile, link: RoomLink, relays: tuple[str, ...]
    ) -> None:
        super().__init__(ui)
        self.visit = visit = RoomVisit(ui, profile, link, relays)
        self.link = (visit.link if visit.link.founder else RoomLink()).fragment
        self._linked = visit.link
        self._frames_drawn = 0
        self._own_relays = ui.settings.relays
        self._built_for: object = None
        self._trouble = trouble_in(visit)
        self._opened: RoomMatch | None = None  # the latest whose game or result was opened
        self._main: Button | None = None
        self._wants_focus = True

    @property
    def stratum(self) -> str:
        return self.visit.stratum

    @property
    def awaits_update(self) -> bool:
        return self.visit.view.phase == "outdated"

    def build(self, pen: Pen) -> Widget:
        visit, view = self.visit, self.visit.view
        self._main = None
        if self._trouble:
            return trouble_page(visit, self._trouble, pen, self.back)
        is_alone = view.is_owner and len(view.everyone) < 2
        card, people = invitation_card(visit, pen, is_alone), people_in(visit, pen)
        terms = terms_row(visit, pen) if view.everyone else None
        text, colour = outlook(visit)
        said = Label(text, tokens.Style(14, colour=colour), "centre")
        actions, top = self._actions(pen, not is_alone), header(self, _("Friends"))
        if not pen.is_wide:
            is_small = len(view.players) < 3  # after that, who is here matters more
            parts = [card, *people, terms] if is_small else [terms, *people, card]
            gap = 8 if pen.is_short else 12
            return margins(pen, Column(top, Scroll(*parts), said, actions, gap=gap), 520)
        if pen.is_short:
            left = Column(top, card).sized(min(pen.area.width / pen.unit * 0.37, 280))
            right = Column(Scroll(terms, *people), said, actions, gap=6)
            return margins(pen, Row(left, right, gap=12), 840)
        right = Column(Scroll(*people), terms, said.sized(height=32), actions)
        body = Row(card.sized(344), right, gap=24).sized(grows=True)
        return margins(pen, Column(top, body, gap=16), 960, snug=True)

    def placed(self, tree: Tree) -> None:
        if self._wants_focus and self._main:
            self._wants_focus = False
            tree.set_focus(self._main)

    def shown(self) -> None:
        super().shown()
        self._wants_focus = True

    def closed(self) -> None:
        self.visit.leave()
        told = [_(KEPT)] if self.visit.has_kept_part else []
        if not self._trouble and sum(not each.bot for each in self.visit.view.everyone) > 1:
            told.append(_("You have left the room. Its link brings you back."))
        if told:
            self.ui.toasts.say("\n".join(told))

    def may_be_closed(self) -> None:
        self.visit.save()

    def salvage(self) -> str:
        self.visit.save()
        return ""

    def handle(self, event: ScreenEvent) -> None:
        super().handle(event)
        if isinstance(event, Pointer) and event.phase == "up":  # Enter still means ready
            self._wants_focus = True
            self.rebuild()

    def attend(self) -> None:
        visit, before = self.visit, self.visit.view
        is_due = self._frames_drawn >= _FRAMES_BEFORE_CONNECTING
        if is_due and visit.session is None and not visit.failure:
            visit.connect()
        visit.attend()
        if visit.view != before:
            self._tell_news(before, visit.view)
        if visit.link is not self._linked and visit.link.founder:
            self._linked, self.link = visit.link, visit.link.fragment
        if (trouble := trouble_in(visit)) != self._trouble:
            self._trouble, self._wants_focus = trouble, True
            self.start_over()
            if visit.view.phase == "removed":
                self._come_to_the_top()
        if visit.latest and not trouble:
            self._follow(visit.latest)

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        visit = self.visit
        if self._trouble and visit.is_new and self.ui.settings.relays != self._own_relays:
            visit.begin_again()
            return
        shown = visit.view, visit.wants_to_start, self.link, visit.qr_code is None
        if shown != self._built_for:
            self._built_for = shown
            self.rebuild()

    def work(self) -> None:
        self._frames_drawn += 1
        self.visit.think()

    def status(self) -> dict[str, object]:
        visit = self.visit
        if self._trouble and visit.view.phase != "no-relay":
            return super().status() | {"screen": "no-room"}
        if visit.session is None or visit.invitation is None:
            return super().status() | {"screen": "connecting"}
        return super().status() | {"link": visit.invitation, "players": len(visit.view.players)}

    def _actions(self, pen: Pen, leads: bool) -> Widget:
        visit, view = self.visit, self.visit.view
        other: Button | None = Button(_("Just watch"), partial(visit.set_watching, True))
        if view.phase == "match":
            main, other = Button(_("Watch the match"), self._watch, primary=True), None
        elif view.is_watching:
            title = _("Play") if len(view.players) < MAX_SEATS else _("Wait for a seat")
            main, other = Button(title, partial(visit.set_watching, False), primary=True), None
        elif visit.wants_to_start:  # pressing it again changes nothing, so impatience does no harm
            main = Button(_("You are ready"), selected=True)
            other = Button(_("Not ready"), partial(visit.set_ready, False))
        else:
            main = Button(_("Ready"), partial(visit.set_ready, True), primary=leads)
        main.key, self._main = _("Ready"), main  # one key, so that the focus stays on it
        return Row(other, main.sized(height=48 if pen.is_short else 56, weight=1.8))

    def _watch(self) -> None:
        self._opened = None

    def _follow(self, latest: WrappingUp) -> None:
        """A player is taken to their match from any screen; a spectator only from this one."""
        nav, match = self.ui.nav, latest.match
        if self._opened is match:
            return
        if self.visit.view.phase == "match" and (match.seat is not None or nav.is_on_top(self)):
            self._opened = match
            self._come_to_the_top()
            nav.open(routes.ROOM_GAME)
        elif latest.is_done and match.seat is not None and nav.is_on_top(self):
            self._opened = match  # it ended while this page was reloading
            nav.open(routes.ROOM_RESULT)

    def _come_to_the_top(self) -> None:
        while not self.ui.nav.is_on_top(self):
            self.ui.nav.close()

    def _tell_news(self, before: RoomView, view: RoomView) -> None:
        if not (before.phase == view.phase == "lobby"):
            return
        ui, earlier = self.ui, {each.key for each in before.everyone}
        everyone = view.everyone
        names = {each.key: sayable(name_in(view, each), at) for at, each in enumerate(everyone)}
        if came := [each.key for each in everyone if each.key not in earlier and not each.bot]:
            ui.sound("step")
            ui.host.announce(_("{name} has joined.").format(name=names[came[0]]))
        is_handed_back = view.me == self.visit.link.founder and before.owner in names
        if view.owner != before.owner and view.is_owner and not is_handed_back:
            ui.toasts.say(_("The owner has left, so the room is yours now."))
        elif view.owner != before.owner and view.owner in names:
            ui.toasts.say(_("{name} now owns the room.").format(name=names[view.owner]))
