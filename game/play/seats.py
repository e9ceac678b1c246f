"""A seat is one game in a round, and whatever feeds it: a device, a bot or a recording."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from game.engine import Game, Input, Setup
from game.engine.clocks.clock import NEVER
from game.formats.playback import SHORT_STEP_MS, Playback
from game.formats.recording import Recording, Result

if TYPE_CHECKING:
    from game.coach.bot.levels import Level
    from game.coach.bot.opponent import Opponent

BOT_MODULE = "game.coach.bot.opponent"  # a solo game does not wait for it, so it is imported late


class Seat:
    """A person's: its inputs come from outside, through `Round.apply`."""

    is_live = True

    def __init__(self, setup: Setup, countdown: int = 0) -> None:
        self.setup = setup
        self.game = Game.start(setup, countdown)
        self.log: list[Input] = []  # garbage included, so it plays back without the other seats

    @property
    def due(self) -> int:
        """The next millisecond at which something happens here by itself."""
        return self.game.next_timer

    def advance(self, time: int) -> None:
        self.game.advance(time)

    def apply(self, entry: Input) -> Input | None:
        if taken := self.game.apply(entry):
            self.log.append(taken)
        return taken

    def own_inputs(self, time: int) -> Iterator[Input]:
        """Those that it makes itself by `time`. The caller applies each before taking the next."""
        return iter(())

    def think(self) -> bool:
        """One slice of work for spare time. False if there is none."""
        return False

    def take_up(self, game: Game, log: Sequence[Input]) -> None:
        """Go on from where `log` has brought `game`."""
        self.game, self.log = game, list(log)
        game.take_events()

    def recording(self) -> Recording:
        return Recording(self.setup, tuple(self.log), Result.of(self.game))


class BotSeat(Seat):
    """It plays late if it gets too little time to think. Nobody waits for it."""

    def __init__(self, setup: Setup, countdown: int, level: "Level", seed: int) -> None:
        super().__init__(setup, countdown)
        self._level, self._seed = level, seed
        self._bot = self._new_bot()

    @property
    def due(self) -> int:
        return min(self.game.next_timer, self._bot.due)

    def own_inputs(self, time: int) -> Iterator[Input]:
        bot = self._bot
        bot.look()
        while bot.due <= time:
            if entry := bot.step():
                yield entry
            bot.look()

    def think(self) -> bool:
        return self._bot.think()

    def take_up(self, game: Game, log: Sequence[Input]) -> None:
        super().take_up(game, log)
        self._bot = self._new_bot()

    def _new_bot(self) -> "Opponent":
        from game.coach.bot.opponent import Opponent

        return Opponent(self.game, self._level, self._seed)


class RecordedSeat(Seat):
    """It plays as it was recorded, so it takes no garbage but what is in its own log."""

    is_live = False

    def __init__(self, playback: Playback) -> None:
        self.playback, self.game = playback, playback.game
        self.setup, self.log = playback.recording.setup, []

    @property
    def due(self) -> int:
        inputs, position = self.playback.recording.inputs, self.playback.position
        if self.game.time >= self.playback.recording.result.time_ms and position == len(inputs):
            return NEVER
        next_input = inputs[position].time if position < len(inputs) else NEVER
        # A longer step would be a jump, which drops the events on the way.
        return min(self.game.next_timer, next_input, self.game.time + SHORT_STEP_MS)

    def advance(self, time: int) -> None:
        """It can go back too."""
        self.playback.seek(time)
        self.game = self.playback.game

    def apply(self, entry: Input) -> None:
        return None

    def recording(self) -> Recording:
        return self.playback.recording
