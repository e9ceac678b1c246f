"""A match between two people at one device, on one clock."""

from functools import cached_property
from operator import itemgetter

from game.engine import Game, Handling, Input
from game.engine.inputs import Action, InputKind
from game.formats.recording import Replay
from game.play.match import PLAYER
from game.play.session import Session

GUEST = 1
PAIR = (PLAYER, GUEST)


class PairSession(Session):
    """Its record is the first seat's alone. Each seat's events are left for its own well."""

    _acting = PLAYER  # whose input is being applied; after a fault, whose it was
    _may_tie = False  # the round was still on when this frame's inputs began

    def game_of(self, seat: int) -> Game:
        return self.match.round.seats[seat].game

    def play_as(self, seat: int, now: float, kind: InputKind, action: Action) -> None:
        """It waits for `advance`, since a frame's devices are not read in order of time."""
        if self.running:
            self._waiting.append((now, seat, kind, action))

    def advance(self, now: float) -> None:
        self._play_waiting()
        super().advance(now)

    def stop(self) -> None:
        self._play_waiting()
        super().stop()

    def use_as(self, seat: int, handling: Handling) -> None:
        if handling != self.game_of(seat).handling:
            self.match.round.apply(seat, Input(self.game.time, "handling", handling=handling))

    def crash_report(self, replay: Replay, side: int = 0) -> str:
        return super().crash_report(replay, side + self._acting)

    @cached_property
    def _waiting(self) -> list[tuple[float, int, InputKind, Action]]:
        return []

    def _play_waiting(self) -> None:
        inputs, self._may_tie = sorted(self._waiting, key=itemgetter(0)), not self.match.round.over
        self._waiting.clear()
        for now, self._acting, kind, action in inputs:
            self.play(now, kind, action)
        self._acting, self._may_tie = PLAYER, False

    def _advance(self, time: int) -> None:
        self.match.round.advance(time)

    def _apply(self, entry: Input) -> None:
        for seat in PAIR if entry.kind == "release-all" else (self._acting,):
            self.match.round.apply(seat, entry, self._may_tie)


class SeatedPlayer:
    """One seat of a session, as a controller plays it."""

    def __init__(self, session: PairSession, seat: int) -> None:
        self._session, self._seat = session, seat

    @property
    def game(self) -> Game:
        return self._session.game_of(self._seat)

    def advance(self, now: float) -> None:
        self._session.advance(now)

    def play(self, now: float, kind: InputKind, action: Action) -> None:
        self._session.play_as(self._seat, now, kind, action)
