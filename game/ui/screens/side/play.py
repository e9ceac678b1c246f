"""Two players' match, from its countdown to its end."""

from functools import partial

from game.host.events import Key
from game.host.interface import Caption
from game.play.match import LineupMatch
from game.play.outcome import Outcome
from game.play.pair import PAIR, PairSession, SeatedPlayer
from game.play.session import COUNT_MS
from game.storage.profile import Profile
from game.ui import routes
from game.ui.input import bindings
from game.ui.input.controller import Controller
from game.ui.input.gamepad import PadButton
from game.ui.input.pairing import PairDevices
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.render.scenery import VEILED
from game.ui.render.theme import Rgb
from game.ui.screens.feedback import Feedback
from game.ui.screens.screen import Screen, ScreenEvent, tally
from game.ui.screens.side.choices import lineup_of
from game.ui.screens.side.seat_panel import charted_keys
from game.ui.services import Services
from game.ui.stage.crowd.of_match import crowd_of
from game.ui.stage.crowd.pair import PairStage
from game.ui.stage.match_readouts import match_readouts
from game.ui.stage.scene import NO_NOTE, Note, Scene
from game.ui.text import wording
from game.ui.text.language import _
from game.ui.widgets.buttons import Button
from game.ui.widgets.player_name import names_in
from game.ui.widgets.widget import Widget

_WAYS_OUT = ("Escape", *bindings.DEFAULT_PAD["pause"])  # on any device, with a seat or without
_PANS = (-0.6, 0.6)
_LEAST_COUNTS = 2  # only one of the two has pressed Start
_LINGER_MS = 1800
_REMINDS_FOR_PIECES = 12


def new_match(ui: Services, profile: Profile, pairing: PairDevices) -> None:
    if pairing.missing:
        ui.nav.home(routes.pair_joining(pairing))
        return
    lineup = lineup_of(ui.settings, pairing, ui.host.random_seed())
    match = LineupMatch(lineup, COUNT_MS * max(ui.settings.countdown, _LEAST_COUNTS))
    ui.nav.home(routes.pair_play(PairSession(profile, match), pairing))


class PairScreen(Screen):
    """It never kicks the picture: one player's quad must not shake the other's well."""

    name = "play"

    def __init__(
        self, ui: Services, profile: Profile, session: PairSession, pairing: PairDevices | None
    ) -> None:
        """A match that is continued has no `pairing`: nobody has a device yet."""
        super().__init__(ui)
        self.profile, self.session, self.pairing = profile, session, pairing or PairDevices(ui.pads)
        self.mode = session.setup.mode
        self.feedbacks = [Feedback(ui) for _seat in PAIR]
        self._controllers = [
            Controller(SeatedPlayer(session, seat), self.shortcut, ui.host.key_label, ui.held)
            for seat in PAIR
        ]
        for seat, feedback in enumerate(self.feedbacks):
            feedback.sounds.has_rival, feedback.sounds.pan = (
                session.match.round.attacks,
                _PANS[seat],
            )
            self._controllers[seat].is_own = partial(self.pairing.owns, seat)
        self._round = session.match.round
        self._resumes_at = self._ended_at = 0.0
        self._spoken_banner = ""
        self._owes_save = False
        self._outcome: Outcome | None = None

    @property
    def stratum(self) -> str:
        return "geode"

    @property
    def light(self) -> Rgb | None:
        """Veiled, since the outer figures lie where a backdrop is brightest."""
        first, second = (each.effects.light for each in self.feedbacks)
        return first or second or VEILED

    def build(self, pen: Pen) -> Widget:
        session, match = self.session, self.session.match
        assert isinstance(match, LineupMatch)
        figures = self.ui.settings.live_figures
        scenes = [
            Scene(
                partial(session.game_of, seat),
                self.feedbacks[seat].effects,
                ghost=self.ui.settings.ghost,
                readouts=match_readouts(session.game_of(seat).field.mode, figures),
                banner=partial(self._banner, seat),
                note=partial(self._reminder, seat, (self._keys_in_words(pen, seat), tokens.DIM)),
            )
            for seat in PAIR
        ]
        pause = Button(_("Pause"), self.pause, icon="pause", focusable=False)
        return PairStage(scenes, crowd_of(match)._replace(own=None), pause)

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def keys(self) -> dict[str, str]:
        first, second = (each.keys for each in self._controllers)
        return {**second, **first}

    def status(self) -> dict[str, object]:
        screen = "countdown" if self.session.game.time < 0 else self.name
        own = {"screen": screen, "players": len(PAIR)}
        return super().status() | tally(self.session.game.field) | own

    def shown(self) -> None:
        super().shown()
        ui, session = self.ui, self.session
        self._take_settings()
        # Whoever did not resume needs a moment too, so no input cuts the count short.
        is_under_way = session.game.time > 0 and not session.match.round.over
        self._resumes_at = ui.now + _LEAST_COUNTS * COUNT_MS * is_under_way
        if not is_under_way:
            self._run()

    def hidden(self) -> None:
        super().hidden()
        if self.session.finished:
            self.conclude()
        elif self._outcome is None:
            self.session.pause()
        self._resumes_at = 0
        for controller in self._controllers:
            controller.forget()

    def interrupted(self, time: float) -> None:
        self.session.advance(time)
        self.pause()

    def stalled(self) -> None:
        if self.session.game.time <= 0:
            self.session.run_from(self.ui.now)  # still loading: nothing has been missed
        else:
            self.pause()

    def device_changed(self) -> None:
        """With a pad beside a keyboard that is every other press, and nothing here shows it."""

    def profile_changed(self) -> None:
        """Another tab's changes wait until the match is left."""

    def salvage(self) -> str:
        return self.session.report_crash()

    def handle(self, event: ScreenEvent) -> None:
        if not isinstance(event, Key | PadButton):
            super().handle(event)
        elif not event.down:
            for controller in self._controllers:
                controller.handle(event)
        elif not any(controller.handle(event) for controller in self._controllers):
            source = event.code if isinstance(event, Key) else event.button
            if source in _WAYS_OUT:
                self.shortcut("pause")

    def shortcut(self, command: str) -> None:
        """There is no Retry: one player's slip of a finger would end both players' match."""
        if command == "pause" and self.session.finished:
            self.end()
        elif command == "pause":
            self.pause()
        else:
            super().shortcut(command)

    def pause(self) -> None:
        if not self.session.finished:
            self.ui.nav.open(routes.PAIR_PAUSE)

    def end(self) -> None:
        """To the result, now."""
        self.ui.nav.home(routes.pair_result(self.conclude(), self.pairing))

    def conclude(self) -> Outcome:
        if self._outcome is None:
            self._outcome = Outcome.keep(self.profile, self.session, self.ui.host.wall_time())
            self.ui.host.request_persistence()
        return self._outcome

    def update(self, elapsed: float) -> None:
        session, now = self.session, self.ui.now
        if self.pairing.missing and not session.finished:
            self.pause()
            return
        if not session.running and now >= self._resumes_at:
            self._run()
        for controller in self._controllers:
            controller.catch_up(now)
        session.advance(now)
        if session.match.round is not self._round:
            self._round = session.match.round
            self._take_settings()  # any that changed while the last round was over
            self._carry_over()
        if self._owes_save and not session.finished:
            session.save()
        locks = [self.feedbacks[seat].take(session.game_of(seat)) for seat in PAIR]
        self._owes_save = any(locks)  # in the next frame: that of a lock has enough to do
        self._call_out()
        if session.finished:
            if self._outcome is None:
                self._ended_at = now
                self.ui.sound("win")
                self.conclude()
            if now - self._ended_at >= _LINGER_MS:
                self.end()

    def work(self) -> None:
        while self.session.read_earlier() and self.ui.budget.has_time():
            pass

    def _take_settings(self) -> None:
        for seat, controller in enumerate(self._controllers):
            own = self.pairing.settings_of(self.ui.settings, seat)
            controller.bind(own)
            self.session.use_as(seat, own.handling)

    def _run(self) -> None:
        self.session.run_from(self.ui.now)
        self._carry_over()

    def _carry_over(self) -> None:
        for controller in self._controllers:
            controller.forget()
            controller.carry_over(self.ui.now)

    def _keys_in_words(self, pen: Pen, seat: int) -> str:
        """The three that cannot be guessed, where half the screen has room for them."""
        own = self.pairing.settings_of(self.ui.settings, seat)
        keys = charted_keys(self.ui, own, self.pairing.devices[seat])
        named = (each for each in ("cw", "drop", "hold") if each in keys)
        words = " · ".join(f"{_(bindings.COMMANDS[each])} {keys[each].name}" for each in named)
        return words if pen.is_wide and pen.width(words, tokens.SMALL) < pen.area.width / 2 else ""

    def _reminder(self, seat: int, keys: Note) -> Note:
        is_new = self.session.game_of(seat).field.pieces < _REMINDS_FOR_PIECES
        return keys if is_new and not self.session.match.past else NO_NOTE

    def _banner(self, seat: int) -> str:
        this_round, winner = self.session.match.round, self.session.match.round.winner
        if self.session.match.winner == seat:
            return _("Winner")
        if this_round.over:
            return wording.round_verdict(None if winner is None else int(winner != seat))
        waits = max(-self.session.game.time, self._resumes_at - self.ui.now)
        return str(-int(-waits // COUNT_MS)) if waits > 0 else ""

    def _call_out(self) -> None:
        banner, match = self._banner(PAIR[0]), self.session.match
        if banner == self._spoken_banner:
            return
        self._spoken_banner, winner = banner, match.round.winner
        if not match.round.over:
            self.ui.sound("count" if banner else "go")
        elif winner is not None:
            banner = _("{name} wins").format(name=match.names[winner])
        self.ui.host.announce(banner or _("Go"))
