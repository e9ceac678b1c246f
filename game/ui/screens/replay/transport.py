"""Where a replay has got to, and what moves it: playing, seeking, stepping and the speed."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import partial

from game.engine import Game
from game.formats.playback import Playback
from game.formats.recording import Replay
from game.formats.standings import is_decided, round_winner
from game.play.match import PLAYER, recorded_rounds
from game.play.presses import next_press, previous_press
from game.play.recorded_match import RecordedMatch
from game.play.seats import RecordedSeat
from game.ui.screens.feedback import Feedback
from game.ui.screens.replay.keys import said
from game.ui.screens.replay.shortcuts import Shortcuts
from game.ui.screens.screen import Screen, ScreenEvent
from game.ui.services import Services
from game.ui.text import wording

SPEEDS = (0.1, 0.25, 0.5, 1, 2, 4, 8)
_LOUDEST_SPEED = 2
_BETWEEN_ROUNDS_MS = 1600  # for a lost stack to turn to stone, and the verdict to be read


class TransportScreen(Screen):
    def __init__(self, ui: Services, replay: Replay, playbacks: Sequence[Playback]) -> None:
        """The playbacks, one for each of the replay's games, have been indexed."""
        super().__init__(ui)
        self.replay = replay
        self.rounds = recorded_rounds(replay, playbacks)
        self.match = RecordedMatch(replay, playbacks) if replay.names else None
        self.round, self.speed, self.playing, self.time = 0, 1.0, True, 0.0
        self.feedback = Feedback(ui)
        self.feedback.sounds.has_rival = len(self.rounds[0].seats) > 1
        self._shortcuts = Shortcuts(
            {
                "play": self._toggle,
                "previous-piece": partial(self._step, -1),
                "next-piece": partial(self._step, 1),
                "previous-input": partial(self._step_input, -1),
                "next-input": partial(self._step_input, 1),
                "slower": partial(self._change_speed, -1),
                "faster": partial(self._change_speed, 1),
            }
        )
        self.seek(0)

    @property
    def playback(self) -> Playback:
        seat = self.rounds[self.round].seats[PLAYER]
        assert isinstance(seat, RecordedSeat)
        return seat.playback

    @property
    def length(self) -> int:
        if self.match:  # it goes on when the watched seat is out
            return self.match.lengths[self.round]
        return max(self.playback.recording.result.time_ms, 0)

    def kick(self) -> int:
        return self.feedback.kick()

    def seek(self, time: float) -> None:
        """Jump, with no sound or motion for what was passed."""
        self._move_to(time)
        self._lingered = 0.0
        self._game().take_events()
        self.feedback.effects.clear()

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        self._shortcuts.repeat(self.ui.now)
        if self.playing:
            self._play_for(elapsed * self.speed)
        self.feedback.take(self._game(), quietly=self.speed > _LOUDEST_SPEED)

    def handle(self, event: ScreenEvent) -> None:
        if not self._shortcuts.handle(event, self.ui.now):
            super().handle(event)

    def hidden(self) -> None:
        super().hidden()
        self._shortcuts.let_go()

    def interrupted(self, time: float) -> None:
        super().interrupted(time)
        self._shortcuts.let_go()

    def shortcut(self, command: str) -> None:
        if command == "pause":
            self._toggle()
        else:
            super().shortcut(command)

    def _game(self) -> Game:
        return self.playback.game

    def _is_over(self) -> bool:
        return self.time >= self.length and self.round + 1 == len(self.rounds)

    def _play_for(self, milliseconds: float) -> None:
        if self.time >= self.length:
            self._lingered += milliseconds
        else:
            self._move_to(self.time + milliseconds)
            if self.time >= self.length and self.speed <= _LOUDEST_SPEED:
                self._sound_the_end()
        if self._is_over():
            self._toggle()
        elif self._lingered >= _BETWEEN_ROUNDS_MS:
            self._open_round(self.round + 1)

    def _sound_the_end(self) -> None:
        """A loss has made its own sound."""
        if self._verdict():
            if self._winner() == PLAYER:
                self.ui.sound("win" if self._is_over() else "step")
            self.ui.host.announce(self._verdict())
        elif self.playback.recording.result.ending in ("goal", "time"):
            self.ui.sound("win")

    def _winner(self) -> int | None:
        if origin := self.replay.origin:
            return origin.winner
        return round_winner([seat.recording().result for seat in self.rounds[self.round].seats])

    def _verdict(self) -> str:
        """Empty for a game played alone, and for a round that was left unfinished."""
        if self.time < self.length:
            return ""
        if origin := self.replay.origin:
            has_one = len(origin.names) > 1 and origin.winner is not None
        else:
            has_one = is_decided(
                [seat.recording().result for seat in self.rounds[self.round].seats]
            )
        return wording.round_verdict(self._winner()) if has_one else ""

    def _move_to(self, time: float) -> None:
        self.time = min(max(time, 0), self.length)
        self.rounds[self.round].seek(int(self.time))
        for rival in self.rounds[self.round].seats[1:]:
            rival.game.take_events()

    def _toggle(self) -> None:
        self.playing = not self.playing
        if self.playing and self._is_over():
            self._open_round(0)
        self.rebuild()

    def _step(self, pieces: int) -> None:
        times = [0, *self.playback.lock_times, self.length]
        at = bisect_right(times, self.time) if pieces > 0 else bisect_left(times, self.time) - 1
        self.playing = False
        self.seek(times[min(max(at, 0), len(times) - 1)])
        self.rebuild()

    def _step_input(self, presses: int) -> None:
        if self.replay.origin:  # it has none
            self._step(presses)
            return
        playback = self.playback
        count = next_press(playback) if presses > 0 else previous_press(playback)
        if count:
            self.seek(playback.recording.inputs[count - 1].time)
            playback.seek_input(count)
            playback.game.take_events()
            self.ui.host.announce(said(playback))
        else:
            self.seek(self.length if presses > 0 else 0)
        if self.playing:
            self._toggle()

    def _change_speed(self, steps: int, wraps: bool = False) -> None:
        place = SPEEDS.index(self.speed) + steps
        self.speed = SPEEDS[place % len(SPEEDS) if wraps else min(max(place, 0), len(SPEEDS) - 1)]
        self.rebuild()

    def _slow_motion(self) -> None:
        """Each slow speed in turn, and then the usual one."""
        self.speed = max((each for each in SPEEDS if each < min(self.speed, 1)), default=1)
        self.rebuild()

    def _open_round(self, number: int) -> None:
        self.round = number
        self.seek(0)
        self.rebuild()
        self.ui.nav.rebuild_top()
