"""A player's stay in one room, which all of its screens share."""

from typing import Protocol

from game.engine.lineup import ROUNDS, MatchTerms
from game.formats.links import RoomLink, room_link
from game.host.interface import Caption
from game.host.live.line import LineFailed, QrCode, RoomLine
from game.host.live.relays import PUBLIC_RELAYS
from game.net.view import RoomView
from game.play.room.match import RoomMatch
from game.play.room.session import RoomSession
from game.storage.profile import Profile
from game.ui import routes
from game.ui.screens.room.names import own_name
from game.ui.screens.room.wrapping_up import WrappingUp
from game.ui.screens.screen import Screen
from game.ui.screens.sharing import link_base
from game.ui.services import Services
from game.ui.text.language import N_, _
from game.ui.widgets.player_name import names_in

GOALS = {"battle": N_("Battle"), "race": N_("Sprint race")}
RULES = ("modern", "league")
KEPT = N_("What you played is kept in Records > Replays.")
_CHOICES = "room"  # among the settings' options
_STRATA = {"battle": "geode", "race": "lake"}


class RoomVisit:
    """Nothing connects before `connect`."""

    def __init__(
        self, ui: Services, profile: Profile, link: RoomLink, relays: tuple[str, ...]
    ) -> None:
        self.ui, self.profile, self.relays = ui, profile, relays
        # A friend's copy of the game knows the public relays. Any others have to be named.
        is_usual = not ui.settings.relays and ui.host.default_relays() == PUBLIC_RELAYS
        self.link = link if link.founder or is_usual else link._replace(relays=relays)
        self.session: RoomSession | None = None
        self.view = RoomView()
        self.latest: WrappingUp | None = None  # the latest match
        self.has_kept_part = False  # of a match that was left, or that we were removed from
        self.wants_to_start = False  # Ready may be pressed before the room has answered
        self._agreed_to: MatchTerms | None = None
        self._line: RoomLine | None = None
        self._obstacle = ui.host.room_obstacle()
        self.is_new = self._owes_terms = not link.founder
        self._has_thought = True

    @property
    def failure(self) -> LineFailed | None:
        return self._obstacle or (self.session.failure if self.session else None)

    @property
    def match(self) -> RoomMatch | None:
        return self.session.match if self.session else None

    @property
    def invitation(self) -> str | None:
        """None until this player's key is ready, in a new room."""
        return room_link(self.link, link_base(self.ui)) if self.link.founder else None

    @property
    def is_a_link(self) -> bool:
        """The desktop may know of no page to point to. Its invitation is then only for pasting."""
        return bool(link_base(self.ui))

    @property
    def qr_code(self) -> QrCode | None:
        invitation = self.invitation if self.is_a_link else None
        return self._line.qr_code(invitation) if self._line and invitation else None

    @property
    def stratum(self) -> str:
        return _STRATA[self.view.terms.goal]

    def connect(self) -> None:
        host = self.ui.host
        self._line = host.open_room(self.link.secret, self.relays)
        name, handling = own_name(self.ui), self.ui.settings.handling
        self.session = RoomSession(
            self._line,
            name,
            handling,
            self.ui.now,
            host.wall_time(),
            self.link.founder,
            host.traits.load_ms,
        )

    def attend(self) -> None:
        if (session := self.session) is None:
            return
        if not self._has_thought:  # the screen on top knows nothing of rooms
            self.think()
        self._has_thought = False
        session.update(self.ui.now, self.ui.budget.has_time_to_prepare)
        if not self.link.founder:
            self.link = self.link._replace(founder=session.founder)
        if self._owes_terms and session.view.is_owner:
            self._owes_terms = False
            session.configure(self._last_terms())
        self._keep_ready(session)
        self.view = session.view
        if self.view.phase == "removed":
            self._finish_latest()
        elif session.match:
            self._follow(session.match)

    def think(self) -> None:
        self._has_thought = True
        if self.session and self.session.gave_way and not self.ui.budget.has_time_to_prepare():
            return
        while self.session and self.session.think() and self.ui.budget.has_time():
            pass
        if self.latest and self.ui.budget.has_time_to_prepare():
            self.latest.think()

    def save(self) -> None:
        if self.latest:
            self.latest.save()

    def set_ready(self, ready: bool) -> None:
        self.wants_to_start, self._agreed_to = ready, None
        if self.session:
            self.session.set_ready(ready)

    def set_watching(self, watching: bool) -> None:
        self.wants_to_start = False
        if self.session:
            self.session.set_watching(watching)

    def configure(self, terms: MatchTerms) -> None:
        if self.session:
            self.session.configure(terms)
            self.view = self.session.view
            self.ui.change(options={**self.ui.settings.options, _CHOICES: terms._asdict()})

    def begin_again(self) -> None:
        """From the lobby, with the relays that the settings now name."""
        self.ui.nav.close()
        self.ui.nav.open(routes.room(None if self.is_new else self.link))

    def leave(self) -> None:
        self._finish_latest()
        if self.session is None or self._line is None:
            return
        if self.view.phase == "removed":
            self._line.close()  # the key stays, so that the link does not let them straight back
        else:
            self.session.leave()

    def _follow(self, match: RoomMatch) -> None:
        latest = self.latest
        if latest is None or latest.match is not match:
            is_past = latest and latest.match.live is not match.live
            if latest and is_past and latest.finish(is_leaving=False) and not latest.is_done:
                self.ui.toasts.say(_(KEPT))  # it had no result screen to say so
            self.latest = latest = WrappingUp(self.ui, self.profile, match)
        latest.attend()

    def _finish_latest(self) -> None:
        if self.latest and self.latest.finish(is_leaving=True):
            self.has_kept_part = True

    def _keep_ready(self, session: RoomSession) -> None:
        """It stands until the match starts, or turns into another game than was agreed to."""
        view = session.view
        if view.phase == "match":
            self.wants_to_start = False
        elif view.phase == "lobby" and (self.wants_to_start or view.is_ready):
            game = view.terms._replace(rounds=0)
            self.wants_to_start = self._agreed_to in (None, game)
            self._agreed_to = game if self.wants_to_start and not view.was_empty else None
            if self.wants_to_start and not view.is_ready:
                session.set_ready(True)
            elif not self.wants_to_start and not view.is_owner:
                self.ui.toasts.say(_("The owner changed the match. Press Ready again."))
            return
        self._agreed_to = None

    def _last_terms(self) -> MatchTerms:
        saved = self.ui.settings.options.get(_CHOICES, {})
        offered = {"rules": RULES, "rounds": ROUNDS, "goal": tuple(GOALS)}
        terms = MatchTerms()._asdict()
        for name, choices in offered.items():
            terms[name] = next((each for each in choices if each == saved.get(name)), terms[name])
        return MatchTerms(**terms)


class InRoom(Screen):
    """A screen of a room. The others find the visit on the one that they open over."""

    visit: RoomVisit

    def work(self) -> None:
        self.visit.think()

    def captions(self) -> list[Caption]:
        return names_in(self.tree)


class OfVisit(Protocol):
    visit: RoomVisit
