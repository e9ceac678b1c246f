"""A room's match as one device sees it, whether it plays or watches."""

from collections.abc import Callable

from game.coach.bot.levels import LEVELS
from game.engine import Game, Handling, Input
from game.engine.inputs import Action, InputKind
from game.formats.attacks import Sent
from game.formats.recording import Replay
from game.net.limits import STALL_MS
from game.net.live_match import LiveMatch, resting
from game.net.live_round import LiveRound
from game.net.track import Track
from game.play.live import LiveGame
from game.play.room.seats import HostedBot, RemoteSeat

_BOTS_ALONE_MS = 5000
_FETCHES_FOR_MS = 12_000  # with nothing arriving; the match then ends without its replay


class RoomMatch(LiveGame):
    """`game` is that of the `watched` seat. Keys always go to our own, and time never stops."""

    def __init__(self, live: LiveMatch, clock: Callable[[float], int], handling: Handling) -> None:
        self.live, self.seat = live, live.seat
        self.members, self.terms = live.fixture.seats, live.fixture.terms
        self.watched = live.seat or 0
        self.finished = False
        self.winner: int | None = None  # once it is finished, None means no result
        self.unfinished = None
        self._clock, self.handling = clock, handling
        self._bots: dict[int, HostedBot] = {}
        self._thinker = 0
        self._fetching = (-1, 0.0, 0.0)
        self._replay: Replay | None = None
        self._prepared: Game | None = None
        self._sent: tuple[int, list[Sent]] = (0, [])
        self._show(live.rounds[0] if live.rounds else LiveRound(0, live.fixture))

    @property
    def game(self) -> Game:  # type: ignore[override]
        return self.seats[self.watched].game

    @property
    def log(self) -> list[Input]:  # type: ignore[override]
        return self._round.tracks[self.watched].inputs

    @property
    def running(self) -> bool:
        return True

    @property
    def has_come_back(self) -> bool:
        """It ended here with no result, but the room turns out to have played on."""
        if not self.finished or self.winner is not None:
            return False
        live = self.live
        return bool(live.current or (live.fixture.winner is not None and not live.is_disputed))

    @property
    def won(self) -> bool:
        return self.seat is not None and self.winner == self.seat

    @property
    def was_absent(self) -> bool:
        """Whether the others ruled our seat out of the last round."""
        verdict = self.live.rounds[-1].verdict if self.live.rounds else None
        return bool(
            verdict and verdict.cuts and self.seat is not None and verdict.forfeits[self.seat]
        )

    @property
    def score(self) -> tuple[int, ...]:
        return self.live.fixture.score

    @property
    def round_number(self) -> int:
        """Of the round that is shown, from 1."""
        return self._round.number + 1

    @property
    def round_end(self) -> int | None:
        """The shown round's winner, `DRAW` or `VOID`. None until every player has agreed."""
        decisions, number = self.live.fixture.decisions, self._round.number
        return decisions[number].winner if number < len(decisions) else None

    @property
    def is_deciding(self) -> bool:
        """The round has stopped, and its result waits for someone's word."""
        return self._round.verdict is not None and self.round_end is None

    @property
    def is_catching_up(self) -> bool:
        """The watched board is still being fetched or played up to the present."""
        track = self._round.tracks[self.watched]
        is_behind = track.has_gap or track.vouched - track.game.time > 2000
        return track.borrowed is not None or (is_behind and not (track.game.over or track.cut))

    def sent(self) -> list[Sent]:
        """The shown round's attacks, oldest first."""
        count = sum(len(each) for track in self._round.tracks for each in track.volleys)
        if count != self._sent[0]:
            self._sent = count, self._round.sent()
        return self._sent[1]

    def replay(self) -> Replay | None:
        """Of the decided rounds, in the order of the seats. None if any is missing here."""
        replay = self._replay or self.live.replay()
        self._replay = replay if self.finished else None
        return replay

    def watch(self, seat: int) -> None:
        """Until the next round, if we have a seat of our own."""
        self.watched = self._round.watched = seat
        self.game.take_events()

    def forfeit(self) -> None:
        """Give up this round. If everyone but its winner does, that ends the match."""
        self._write(None, "forfeit")

    def run_from(self, now: float, grace: float = 0) -> None:
        return

    def stop(self) -> None:
        if (track := self._own()) and track.game.held:
            self._write(None, "release-all")

    def advance(self, now: float) -> None:
        if track := self._own():
            track.advance(self._time(now))

    def play(self, now: float, kind: InputKind, action: Action) -> None:
        self._write(now, kind, action)

    def use(self, handling: Handling) -> None:
        self.handling, self._prepared = handling, None

    def think(self) -> bool:
        """One slice of a bot's search. They take turns."""
        bots = list(self._bots.values())
        for _ in bots:
            self._thinker = (self._thinker + 1) % len(bots)
            if bots[self._thinker].think():
                return True
        return False

    def update(self, now: float) -> None:
        live = self.live
        shown = next((each for each in reversed(live.rounds) if not resting(each)), None)
        if shown and shown is not self._round and not self.finished:
            self._show(shown)
        self._move_bots(now)
        if live.current is None and not self.finished and not self._awaits_rounds(now):
            self.finished = True
            self.winner = None if live.is_disputed else live.fixture.winner

    def _awaits_rounds(self, now: float) -> bool:
        """A result waits for the rounds that we lack, as long as any of them keeps coming."""
        live, (arrivals, then, waited) = self.live, self._fetching
        is_moving = live.is_behind or live.arrivals != arrivals
        waited = 0 if is_moving else waited + min(now - then, STALL_MS)
        self._fetching = live.arrivals, now, waited
        return live.fixture.winner is not None and not live.is_complete and waited < _FETCHES_FOR_MS

    def _show(self, this_round: LiveRound) -> None:
        self._round, self._sent = this_round, (0, [])
        self.seats = [RemoteSeat(track) for track in this_round.tracks]
        self.watched = self.watched if self.seat is None else self.seat
        this_round.watched = self.watched

    def _move_bots(self, now: float) -> None:
        current, bots = self.live.current, {}
        for seat in current.own if current else ():
            assert current
            if (level := self.members[seat].bot) and (track := current.writable(seat)):
                bot = self._bots.get(seat)
                if bot is None or bot.game is not track.game:
                    bot = HostedBot(track, LEVELS[level], track.setup.seed ^ seat)
                time = self._time(now)
                (bot.give_up if self._bores(current, time) else bot.advance)(time)
                bots[seat] = bot
        self._bots = bots

    def _bores(self, this_round: LiveRound, time: int) -> bool:
        """Whether every person has been out for a while. Bots could play each other for ever."""
        pairs = zip(this_round.tracks, self.members, strict=True)
        people = (track.game for track, member in pairs if not member.bot)
        return all(game.over and time - game.time > _BOTS_ALONE_MS for game in people)

    def _time(self, now: float) -> int:
        current = self.live.current
        assert current and current.origin is not None
        return self._clock(now) - current.origin

    def _own(self) -> Track | None:
        current = self.live.current
        track = current.writable(self.seat) if current and self.seat is not None else None
        if track and track.game is not self._prepared:
            self._prepared = game = track.game
            if game.handling != self.handling:
                track.write(Input(game.time, "handling", handling=self.handling))
        return track

    def _write(self, now: float | None, kind: InputKind, action: Action | None = None) -> None:
        if (track := self._own()) and track is self._round.tracks[track.seat]:
            track.write(Input(track.game.time if now is None else self._time(now), kind, action))
