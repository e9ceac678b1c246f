"""A game on the host's clock."""

from math import floor

from game.engine import Game, Handling, Input
from game.engine.inputs import Action, InputKind


class LiveGame:
    """A game that runs on the host's clock between `run_from` and `stop`, and keeps its log."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.log: list[Input] = []
        self._origin: float | None = None  # the host's time at the game's 0
        self._waits_until = 0.0

    @property
    def running(self) -> bool:
        return self._origin is not None

    def run_from(self, now: float, grace: float = 0) -> None:
        """With a `grace`, time starts that much later, or at the first input if that is sooner."""
        self._waits_until = now + grace
        self._origin = self._waits_until - self.game.time

    def stop(self) -> None:
        """Game time stands still, with every key released."""
        if self.running:
            self._origin = None
            self._apply(Input(self.game.time, "release-all"))

    def advance(self, now: float) -> None:
        if self._origin is not None and now >= self._waits_until:
            self._advance(floor(now - self._origin))

    def play(self, now: float, kind: InputKind, action: Action) -> None:
        if self._origin is not None and now < self._waits_until and kind != "release":
            self.run_from(now)
        if self._origin is not None:
            self._apply(Input(floor(now - self._origin), kind, action))

    def use(self, handling: Handling) -> None:
        if handling != self.game.handling:
            self._apply(Input(self.game.time, "handling", handling=handling))

    def _advance(self, time: int) -> None:
        self.game.advance(time)

    def _apply(self, entry: Input) -> None:
        if taken := self.game.apply(entry):
            self.log.append(taken)
