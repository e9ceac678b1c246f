"""Watching a replay: what the viewer shows, and the ways on from it."""

from collections.abc import Sequence
from functools import partial

from game.coach.bot.cast import descent_of
from game.engine.inputs import ACTIONS, Action
from game.engine.strata import stratum_at
from game.formats.playback import Playback, timeline_of
from game.formats.recording import Replay
from game.host.interface import Caption
from game.play.match import recorded_rounds
from game.play.presses import is_press
from game.storage.profile import Profile
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.imports.keeping import keep_switch
from game.ui.screens.imports.parts import Pairing
from game.ui.screens.page import dialog, header
from game.ui.screens.play.commentary import rival_in
from game.ui.screens.play.standings import StandingsPart
from game.ui.screens.replay.crowd import recorded_crowd
from game.ui.screens.replay.keys import LitKeys, Presses
from game.ui.screens.replay.transport import TransportScreen
from game.ui.screens.screen import Screen, tally
from game.ui.screens.seats import seat_button
from game.ui.screens.setups.plate import replay_title
from game.ui.screens.sharing import Sharing
from game.ui.services import Services
from game.ui.stage import readouts
from game.ui.stage.crowd.stage import CrowdStage
from game.ui.stage.looks import stage_for
from game.ui.stage.scene import Rival, Scene
from game.ui.text import import_words, wording
from game.ui.text.language import N_, _, numeral
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Card, Centre, Column, Row, Scroll
from game.ui.widgets.player_name import names_in
from game.ui.widgets.seek_bar import SeekBar
from game.ui.widgets.values import Picker, Toggle
from game.ui.widgets.widget import Widget
from game.work import Job

_JUMP_MS = 5000
_LIT_MS = 90  # a key stays lit this long, or a tap between two frames would never show


class ReplayScreen(TransportScreen):
    name = "replay"

    def __init__(
        self,
        ui: Services,
        profile: Profile,
        replay: Replay,
        playbacks: Sequence[Playback],
        code: str | None,
    ) -> None:
        super().__init__(ui, replay, playbacks)
        self.profile, self.sharing = profile, Sharing(ui, replay, code)
        self.link = f"#replay={self.sharing.code}" if self.sharing.code else ""
        self.setup = replay.games[0].setup
        self.descent = descent_of(self.setup.mode, self.setup.options)
        self._shows_blocks = True  # that were invisible to the player

    @property
    def stratum(self) -> str:
        return stratum_at(self.descent, self._game().field.level)

    def build(self, pen: Pen) -> Widget:
        title, origin = replay_title(self.profile, self.replay), self.replay.origin
        chosen = readouts.chosen(self.ui.settings.live_figures)
        if origin:  # it has no keys to count
            chosen = tuple(each for each in chosen if each is not readouts.KEYS)
        scene = Scene(
            self._game,
            self.feedback.effects,
            ghost=self.ui.settings.ghost,
            readouts=readouts.readouts_for(self._game().field.mode, chosen),
            log=lambda: self.feedback.log,
            descent=self.descent,
            banner=self._verdict,
            reveals=self._shows_blocks,
        )
        seats = self.rounds[self.round].seats
        first, crowd = origin.round if origin else 1, None
        number = readouts.Readout(N_("Round"), lambda _game: str(self.round + first))
        usual: tuple[readouts.Readout, ...]
        if self.match:
            crowd = recorded_crowd(
                self.match, self.round, lambda: self.time, self.replay.seat, self._watch
            )
            usual = number, readouts.LINES if crowd.is_race else readouts.ATTACK, readouts.TIME
            scene = scene._replace(readouts=readouts.with_chosen(usual, chosen))
        elif len(seats) > 1:
            rival = rival_in(self.setup, lambda: seats[1].game)
            if origin:
                name = import_words.player(origin.names[1])
                rival = Rival(name, rival.game, in_match=True, is_named=True)
            usual = number, readouts.TIME, readouts.ATTACK, readouts.PACE
            scene = scene._replace(rival=rival, readouts=readouts.with_chosen(usual, chosen))
        stage, keys = CrowdStage(scene, crowd) if crowd else stage_for(scene), self._keys(pen)
        bar = SeekBar(_("Position"), lambda: (int(self.time), self.length), self.seek, _JUMP_MS)
        play_title, play_icon = (_("Pause"), "pause") if self.playing else (_("Play"), "play")
        speed = Button(numeral(self.speed, "g") + "×", partial(self._change_speed, 1, wraps=True))
        transport = [
            Button(_("Previous piece"), lambda: self._step(-1), icon="step-back"),
            Button(play_title, self._toggle, icon=play_icon, primary=True),
            Button(_("Next piece"), lambda: self._step(1), icon="step-forward"),
            speed,
        ]
        if not pen.is_wide:
            back = Button(_("Back"), self.back, icon="back")
            more = Button(_("More"), partial(self.ui.nav.open, routes.REPLAY_EXTRAS))
            review = self.sharing.review_button()
            position = Row(bar, review.sized(80) if review else None, gap=4)
            # On a small phone the rival's well needs the room, and has its own name.
            top = None if origin and len(seats) > 1 and pen.is_short else keys
            controls = Column(top, position, Row(back, *transport, more, gap=4), gap=4)
            return Column(stage, Card(Centre(controls, 520), 8, None).sized(grows=False), gap=0)
        is_crowded = len(seats) > 1 and pen.area.width < pen.px(720)
        title = title.partition(" · ")[0] if is_crowded else title
        body = Scroll(keys, bar, Row(*transport), *self.extras(), gap=8 if pen.is_short else 12)
        panel = Card(Centre(Column(header(self, title), body, gap=12), 320, snug=True), 12, None)
        both = Row(stage, panel.sized(232 if is_crowded else 330), gap=0)
        return Centre(both, 1020 + 240 * min(len(seats) - 1, 3))

    def _keys(self, pen: Pen) -> Widget:
        if origin := self.replay.origin:  # it has no keys
            named = any(origin.names)
            names = (
                Pairing(origin.names, _("vs"))
                if named
                else Label(wording.date(origin.date), tokens.SMALL)
            )
            return names if pen.is_wide else names.sized(height=24)
        actions = [each for each in ACTIONS if each in self._game().field.rules.actions]
        lit, presses = LitKeys(actions, self._lit_keys), Presses(lambda: self.playback)
        back = Button(_("Previous input"), partial(self._step_input, -1), icon="key-back")
        on = Button(_("Next input"), partial(self._step_input, 1), icon="key-forward")
        slow = Button(_("Slow"), self._slow_motion, selected=self.speed < 1)
        if pen.is_wide:
            return Column(lit, presses, Row(back, slow, on), gap=4 if pen.is_short else 8)
        return Row(back, Column(lit.sized(height=22), presses, gap=0), on, slow.sized(52), gap=4)

    def extras(self) -> list[Widget | None]:
        """What an upright phone keeps behind More."""
        sharing, match = self.sharing, self.match
        names = {number: str(number + 1) for number in range(len(self.rounds))}
        play = sharing.race_button()
        if self.replay.origin:
            play = Button(_("Play from here"), self._play_on)
        warning, marks = sharing.warning(), wording.marks(self.replay.marks)
        return [
            seat_button(self.ui, self.replay, self._watch_on) if self.match else None,
            Picker(_("Round"), names, self.round, self._open_round) if len(names) > 1 else None,
            Toggle(_("Show the blocks"), self._shows_blocks, self.show_blocks)
            if self._game().field.mode.invisible
            else None,
            Row(play, sharing.review_button()),
            Row(*sharing.buttons()),
            # They would give the end away.
            StandingsPart(match.replay, self.replay.seat) if match and self._is_over() else None,
            keep_switch(self, self.profile, sharing) if self.replay.origin else None,
            Label(marks, tokens.SMALL) if marks else None,
            Label(warning, tokens.SMALL) if warning else None,
        ]

    def show_blocks(self, shown: bool) -> None:
        self._shows_blocks = shown
        self.rebuild()
        self.ui.nav.rebuild_top()

    def status(self) -> dict[str, object]:
        players = {"players": len(self.replay.names)} if self.match else {}
        return super().status() | tally(self._game().field) | {"mode": self.setup.mode} | players

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def salvage(self) -> str:
        return f"{self.link} at {int(self.time)} ms"

    def _lit_keys(self) -> frozenset[Action]:
        position = self.playback.position
        recent = self.playback.recording.inputs[max(0, position - 12) : position]
        since = self.time - _LIT_MS * min(self.speed, 1) * self.playing
        tapped = [
            each.action for each in recent if each.action and is_press(each) and each.time >= since
        ]
        return frozenset((*self._game().held, *tapped))

    def _play_on(self) -> None:
        """From where the falling piece appeared, or at the end from the last piece."""
        job, locked = Job(timeline_of(self.playback.recording)), self._game().field.pieces

        def begin() -> None:
            if turns := job.result.turns:
                field = turns[min(locked, len(turns) - 1)].before
                self.ui.nav.open(routes.play_on(self.setup, field))

        self.ui.nav.open(routes.waiting(_("Restoring your game"), job, begin))

    def _watch(self, seat: int) -> None:
        """Go on from the same moment, with that seat's well large."""
        assert self.match
        self.replay = self.sharing.replay = self.match.replay.seen_from(seat)
        self.rounds = recorded_rounds(self.replay, self.match.seen_from(seat))
        self.seek(self.time)
        self.rebuild()
        self.ui.nav.rebuild_top()

    def _watch_on(self, seats: int) -> None:
        self._watch((self.replay.seat + seats) % len(self.replay.names))


class ReplayExtrasScreen(Screen):
    name = "replay"

    def __init__(self, ui: Services, viewer: ReplayScreen) -> None:
        super().__init__(ui)
        self.beneath = self.viewer = viewer

    def build(self, pen: Pen) -> Widget:
        title = Label(replay_title(self.viewer.profile, self.viewer.replay), tokens.HEADING)
        return dialog(
            pen, title, *self.viewer.extras(), Button(_("Close"), self.back, primary=True)
        )

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def status(self) -> dict[str, object]:
        return self.viewer.status()
