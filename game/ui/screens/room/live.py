"""A room's match, played or watched. Nothing pauses it."""

from functools import partial

from game.host.events import Key
from game.host.interface import Caption
from game.net.state import DRAW, VOID
from game.ui import routes
from game.ui.input import bindings
from game.ui.input.gamepad import PadButton
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.game import GameScreen
from game.ui.screens.gestures import GestureHints
from game.ui.screens.room.names import names_of, sayable
from game.ui.screens.room.visit import GOALS, InRoom
from game.ui.screens.screen import ScreenEvent, tally
from game.ui.services import Services
from game.ui.stage.crowd.contender import Contender, Crowd, Standing
from game.ui.stage.crowd.stage import CrowdStage
from game.ui.stage.match_readouts import match_readouts
from game.ui.stage.scene import NO_NOTE, Note
from game.ui.text.language import _
from game.ui.text.match_words import handicap_short
from game.ui.widgets.buttons import Button, Handler
from game.ui.widgets.player_name import names_in
from game.ui.widgets.widget import Widget
from game.work import collect_a_little

_COUNT_MS, _COUNTS = 1000, 3
_LINGER_MS = 1600  # a board that has ended stays large for this long
_CHOSEN = float("inf")  # in place of when a board ended: the player has asked to see it
_SIDEWAYS = {"left": -1, "right": 1}


class MenuButton(Button):
    """Three dots, where other games have a pause sign."""

    def __init__(self, on_press: Handler) -> None:
        super().__init__(_("Menu"), on_press, focusable=False)

    def paint(self, pen: Pen) -> None:
        ink, (x, y) = self.paint_ground(pen), self.rect.center
        for step in (-1, 0, 1):
            pen.dot((x + step * pen.px(8), y), 2.5, ink)


class LiveScreen(GameScreen):
    name = "play"
    commands = ()
    puts_off_collection = True

    def __init__(self, ui: Services, lobby: InRoom) -> None:
        visit, wrapping_up = lobby.visit, lobby.visit.latest
        assert wrapping_up
        super().__init__(ui, wrapping_up.match)
        self.visit, self.wrapping_up, self.match = visit, wrapping_up, wrapping_up.match
        self.is_race = self.match.terms.goal == "race"
        self.feedback.sounds.has_rival = not self.is_race
        self.names = names_of(self.match.members)
        self._hints = GestureHints(ui, self.match)
        self._banner = ""
        self._still_since: float | None = None  # when the large board ended
        self._finished_at: float | None = None
        self._told_of_reload = False
        self._built_for = self._layout()

    @property
    def holds_player(self) -> bool:
        return self.match.seat is not None and not self.match.finished

    @property
    def puts_off_long_slices(self) -> bool:
        """On a slow device, until the countdown or the rest between rounds."""
        match = self.match
        is_playing = match.game.time > 0 and match.round_end is None
        return is_playing and not self.ui.budget.strongest_effects

    def build(self, pen: Pen) -> Widget:
        match, is_own = self.match, self.match.watched == self.match.seat
        scene = self.scene(_(GOALS[match.terms.goal]))._replace(
            readouts=match_readouts(match.game.field.mode, self.ui.settings.live_figures),
            note=self._note,
            banner=self._words_on_the_well,
            corner=MenuButton(self._open_menu),
        )
        if not is_own:
            keys = () if self.ui.device == "touch" else [("← →", _("Watch another player"))]
            scene = scene._replace(touch_pad=None, legend=keys)
        crowd = Crowd(
            [self._contender(seat) for seat in range(len(self.names))],
            match.watched,
            match.seat,
            self.is_race,
            match.terms.rounds,
            match.sent,
            self._watch if self._may_look_round() else None,
        )
        return CrowdStage(scene, crowd)

    def interrupted(self, time: float) -> None:
        self.release_all()

    def stalled(self) -> None:
        super().stalled()
        self.match.game.take_events()  # what happened meanwhile is no news

    def shortcut(self, command: str) -> None:
        if command == "pause":
            self._open_menu()
        elif command != "retry":
            super().shortcut(command)

    def handle(self, event: ScreenEvent) -> None:
        heading = None
        if isinstance(event, Key) and event.down:
            heading = bindings.MENU_KEYS.get(event.code)
        elif isinstance(event, PadButton) and event.down:
            heading = bindings.MENU_BUTTONS.get(event.button)
        if heading in _SIDEWAYS and self._may_look_round():
            self._watch((self.match.watched + _SIDEWAYS[heading]) % len(self.names))
        else:
            super().handle(event)

    def attend(self) -> None:
        match = self.match
        for number, seat in enumerate(match.seats):
            if seat.game.field.events and (number != match.watched or match.is_catching_up):
                seat.game.take_events()
        if not self.ui.nav.is_on_top(self):  # it is still heard under its menu
            match.advance(self.ui.now)
            self.feedback.take(match.game)
        self._move_on_from_the_beaten()
        if (layout := self._layout()) != self._built_for:
            if layout[0] != self._built_for[0]:
                self.feedback.effects.clear()
            self._built_for = layout
            self.rebuild()
        self._call_out()

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        session = self.visit.session
        if session and session.cannot_keep and self.holds_player and not self._told_of_reload:
            self._told_of_reload = True
            self.ui.toasts.say(_("Nothing can be saved here, so a reload would lose the round."))
        if self.visit.match is not self.match:
            self.ui.nav.close()
        elif self.match.finished:
            self._finished_at = self._finished_at or self.ui.now
            if self.wrapping_up.is_done and self.ui.now - self._finished_at >= _LINGER_MS:
                self.ui.nav.replace(routes.ROOM_RESULT)

    def work(self) -> None:
        self.visit.think()
        if self.ui.budget.has_time_to_prepare():
            collect_a_little()

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def status(self) -> dict[str, object]:
        match = self.match
        game = match.game if match.seat is None else match.seats[match.seat].game
        screen = "watching" if match.seat is None else "countdown" if game.time < 0 else self.name
        own = {"screen": screen, "mode": match.seats[0].setup.mode, "players": len(self.names)}
        return super().status() | tally(game.field) | own

    def _open_menu(self) -> None:
        if not self.match.finished:
            self.ui.nav.open(routes.ROOM_MENU)
        elif self.wrapping_up.is_done and self.visit.latest is self.wrapping_up:
            self.ui.nav.replace(routes.ROOM_RESULT)

    def _layout(self) -> tuple[int, bool]:
        return self.match.watched, self._may_look_round()

    def _may_look_round(self) -> bool:
        """Not in the moment after topping out, when arrow keys are still meant for the piece."""
        match = self.match
        is_long_out = self._still_since == _CHOSEN and match.game.over
        return match.watched != match.seat or is_long_out

    def _watch(self, seat: int) -> None:
        self._still_since = _CHOSEN if self.match.seats[seat].game.over else None
        self.match.watch(seat)

    def _move_on_from_the_beaten(self) -> None:
        """To someone who is still playing, unless the player chose a board that had ended."""
        match, now = self.match, self.ui.now
        if not match.game.over:
            self._still_since = None
        elif self._still_since is None:
            self._still_since = now
        elif now - self._still_since >= _LINGER_MS and match.round_end is None:
            left = [number for number, seat in enumerate(match.seats) if not seat.game.over]
            if len(left) > 1:
                self.release_all()
                self._watch(left[0])

    def _contender(self, seat: int) -> Contender:
        match, member = self.match, self.match.members[seat]
        return Contender(
            self.names[seat],
            lambda: match.seats[seat].game,
            lambda: match.score[seat],
            partial(self._standing, seat),
            lambda: match.seats[seat].target,
            handicap_short(member.handicap),
            member.bot or None,
            seconds_left=partial(self._seconds_left, member.key),
        )

    def _seconds_left(self, key: str) -> int | None:
        return next((each.forfeits_in for each in self.visit.view.players if each.key == key), None)

    def _standing(self, seat: int) -> Standing:
        match, key = self.match, self.match.members[seat].key
        if match.round_end == seat:
            return "winner"
        if match.seats[seat].forfeited:
            return "out"
        is_away = any(each.away and each.key == key for each in self.visit.view.players)
        return "away" if is_away else "playing"

    def _said(self, seat: int) -> str:
        return sayable(self.names[seat], seat)

    def _words_on_the_well(self) -> str:
        match, end = self.match, self.match.round_end
        if end == VOID:
            return _("No result") + "\n" + _("The boards did not agree.")
        if end == DRAW:
            return _("Draw")
        if end is not None:
            if end == match.seat:
                return _("Round won")
            winner = _("{name} wins the round.").format(name=self._said(end))
            return winner if match.seat is None else _("Round lost") + "\n" + winner
        if match.finished:
            return _("No result")
        time = match.game.time
        return str(min(-(time // _COUNT_MS), _COUNTS)) if time < 0 and not match.game.over else ""

    def _call_out(self) -> None:
        match, banner = self.match, self._words_on_the_well()
        if banner == self._banner:
            return
        was_counting, self._banner = self._banner.isdigit(), banner
        if banner.isdigit() or (was_counting and not banner):
            self.ui.sound("count" if banner else "go")
        elif banner and match.seat is not None and match.round_end == match.seat:
            self.ui.sound("step")
        if banner or was_counting:
            self.ui.host.announce(banner or _("Go"))

    def _note(self) -> Note:
        view, match = self.visit.view, self.match
        if view.offline_for is not None:
            if left := view.forfeits_in:
                return _("No signal: out in {seconds} s").format(seconds=left), tokens.BAD
            return _("No signal. Trying again."), tokens.BAD
        absent = [(each.forfeits_in, each.key) for each in view.players if each.forfeits_in]
        seats = [each.key for each in match.members]
        if absent and min(absent)[1] in seats:
            seconds, key = min(absent)
            text = _("{name} is away: out in {seconds} s")
            return text.format(name=self._said(seats.index(key)), seconds=seconds), tokens.DOUBTFUL
        if match.is_catching_up:
            return _("Catching up…"), tokens.DIM
        if match.is_deciding:
            return _("Waiting for the others…"), tokens.DIM
        if match.watched != match.seat:
            return _("Watching {name}").format(name=self._said(match.watched)), tokens.COOL
        if match.game.time < 0:
            return _("Round {number}").format(number=match.round_number), tokens.DIM
        return NO_NOTE if match.game.over else self._hints.or_else(lambda: NO_NOTE)
