"""An open room: the host's line, the protocol and the match, moved on once a frame."""

from collections.abc import Callable, Sequence
from math import floor
from typing import Any, Protocol
from zlib import crc32

from game.engine import Handling
from game.engine.lineup import MatchTerms
from game.net.courier import Courier
from game.net.limits import QUIET_MS, STALL_MS
from game.net.notes import Notebook, kept_time
from game.net.room import Room
from game.net.state import Key, RoomState
from game.net.view import RoomView, view_of
from game.net.wire import room_name
from game.play.room.match import RoomMatch
from game.work import Job, Work, finish

# What one frame may do. The rest waits for `think`, or for the next frame.
_PACKETS_A_FRAME, _SEATS_A_FRAME, _STEPS_A_FRAME = 2, 2, 8
_FRAME_MS, _MOST_FRAMES = 16, 16  # a longer frame may do the work of several
_VIEW_EVERY_MS = 100
# Errands that have waited this long no longer give way to our piece, and then not to the clock.
_GIVES_WAY_MS, _OVERDUE_MS = 80, 120


class RoomCarrier(Protocol):
    """The part of the host's `RoomLine` that a session uses. Events are told by their fields."""

    @property
    def relays(self) -> tuple[str, ...]: ...

    def poll(self) -> Sequence[Any]: ...

    def send(self, body: bytes) -> None: ...

    def set_away(self, body: bytes) -> None: ...

    def keep(self, text: str) -> bool: ...

    def close(self, forget: bool = False) -> None: ...


class RoomSession:
    """Call `update` at every frame, and `think` in spare time. Commands that are not ours to give,
    or that come before the room has answered, do nothing."""

    def __init__(
        self,
        line: RoomCarrier,
        name: str,
        handling: Handling,
        now: float,
        wall_time: float,
        founder: Key = "",
        load_ms: float = 0,
    ) -> None:
        """`founder` is the invitation's fingerprint, or empty for a new room.

        `load_ms` is how long the game took to start, and so may take again after a reload.
        """
        self.line, self.founder = line, founder
        self.match: RoomMatch | None = None  # the latest
        self.failure: Any = None  # the host's `LineFailed`
        self.cannot_keep = False  # a reload would lose the round
        self.has_left = False
        self.gave_way = False  # to our own piece, in this frame
        self.courier: Courier | None = None  # once our key is ready
        self._notes: Notebook | None = None
        self._name, self._handling, self._wants_seat = room_name(name), handling, True
        self._now, self._skew = now, wall_time * 1000 - now
        self._up: set[str] = set()
        self._errands = Job(self._running_errands(now))
        self._began = self._rested = now  # the start and the end of the last whole round of them
        self._state: RoomState | None = None  # the latest that has been acted on
        self._set_out: float | None = now - load_ms  # None once a relay has answered
        self._view: tuple[float, RoomView] | None = None
        self._kept: tuple[int, object] = (0, None)

    @property
    def view(self) -> RoomView:
        if self._view is None:
            self._view = self._now, view_of(self.courier.room) if self.courier else RoomView()
        return self._view[1]

    def update(self, now: float, has_time: Callable[[], bool] | None = None) -> None:
        """One round of errands. With `has_time` it may span frames, and gives way to our piece."""
        if self.has_left:
            return
        before, self._now, self.gave_way = self._now, now, False
        waited = now - self._rested
        if has_time is None or waited >= _OVERDUE_MS:
            self._errands.cancel()  # what it has heard may be old by now
            finish(self._running_errands(before))
            self._send_if_due()
        elif self._is_playing_a_piece(now - before) and waited < _GIVES_WAY_MS:
            self.gave_way = True
        elif not self._send_if_due():  # which is a frame's share by itself
            if self._errands.done:
                self._errands = Job(self._running_errands(before))
            self._errands.run(has_time)

    def think(self) -> bool:
        """One small slice of catching up, or of a bot's search. False if there is none."""
        if (courier := self.courier) is None or self.has_left:
            return False
        live = courier.room.match
        if courier.read(1) or (live and live.is_behind and live.play(courier.room.now, 8)):
            return True
        return self.match is not None and self.match.think()

    def set_name(self, name: str) -> None:
        self._name = room_name(name)
        if room := self._commanded():
            room.wish = room.wish._replace(name=self._name)

    def set_ready(self, ready: bool) -> None:
        """When everyone with a seat is ready, a match starts. After one, that is a rematch."""
        if (room := self._commanded()) and room.state:
            room.wish = room.wish._replace(ticket=room.state.ticket if ready else 0)

    def set_watching(self, watching: bool) -> None:
        self._wants_seat = not watching
        if room := self._commanded():
            room.wish = room.wish._replace(wants_seat=not watching, ticket=0)

    def configure(self, terms: MatchTerms) -> None:
        if room := self._commanded():
            room.configure(terms)

    def add_bot(self, level: int) -> None:
        if room := self._commanded():
            room.add_bot(level)

    def set_handicap(self, key: Key, percent: int) -> None:
        if room := self._commanded():
            room.set_handicap(key, percent)

    def remove(self, key: Key) -> None:
        if room := self._commanded():
            room.remove(key)

    def end_match(self) -> None:
        """With no result."""
        if room := self._commanded():
            room.end_match()

    def leave(self) -> None:
        """For good: a seat in a match forfeits at once. A reload needs no call."""
        if not self.has_left:
            if self.courier:
                self.line.send(self.courier.packet(self._clock(self._now), leaving=True))
            self.line.close(forget=True)
            self.has_left = True

    def _clock(self, now: float) -> int:
        """It goes on across a reload, as the host's does not."""
        return floor(now + self._skew)

    def _commanded(self) -> Room | None:
        self._view = None
        return self.courier.room if self.courier and not self.has_left else None

    def _is_playing_a_piece(self, elapsed: float) -> bool:
        """Whether our own has moved or locked in this frame, or is about to by itself."""
        if self.match is None or self.match.seat is None or self.match.finished:
            return False
        game = self.match.seats[self.match.seat].game
        return bool(game.field.events) or (not game.over and game.next_timer <= game.time + elapsed)

    def _running_errands(self, before: float) -> Work[None]:
        """As much as the frames since the last round have earned."""
        began = self._now
        frames = max(1, min(floor(began - self._began) // _FRAME_MS, _MOST_FRAMES))
        for event in self.line.poll():
            self._take(event)
        if courier := self.courier:
            yield from self._reading(courier, frames)
            yield from self._replaying(courier.room, frames, before)
        if self._view and self._now - self._view[0] >= _VIEW_EVERY_MS:
            self._view = None
        self._began, self._rested = began, self._now

    def _reading(self, courier: Courier, frames: int) -> Work[None]:
        room = courier.room
        for _ in range(_PACKETS_A_FRAME * frames):
            if not courier.read(1):
                break
            self._follow_state(room)
            yield None
        clock = self._clock(self._now)
        room.think(clock, courier.is_up_to_date(clock))
        self._follow_state(room)
        yield None

    def _replaying(self, room: Room, frames: int, before: float) -> Work[None]:
        seats = len(room.match.fixture.seats) if room.match else 0
        for _ in range(0, min(seats, _SEATS_A_FRAME * frames), _SEATS_A_FRAME):
            assert room.match
            if room.match.play(self._clock(self._now), _STEPS_A_FRAME * frames, _SEATS_A_FRAME):
                break
            yield None
        if room.match:
            match = self._follow_match(room)
            match.update(self._now)
            # This frame's keys may yet come, with earlier times. The screen goes on to `now`.
            match.advance(before)
            room.exchange_garbage()

    def _follow_state(self, room: Room) -> None:
        if room.state is self._state:
            return
        self._state, self._view = room.state, None
        if room.is_removed and self._notes:  # or a reload would play on in the match
            self.line.keep(self._notes.text(self._clock(self._now)))
        if room.match:
            self._follow_match(room).update(self._now)

    def _take(self, event: Any) -> None:
        if hasattr(event, "body"):
            if self.courier:
                self.courier.deliver(self._clock(event.time), event.sender, event.body, event.away)
        elif hasattr(event, "fingerprint"):
            self._enter(event.fingerprint, event.kept)
        elif hasattr(event, "url"):
            self._up = self._up | {event.url} if event.state == "up" else self._up - {event.url}
            self._tell_relays()
        else:
            self.failure = event

    def _enter(self, me: Key, kept: str) -> None:
        if self._clock(self._now) <= (then := kept_time(kept)):  # the device's clock was set back
            self._skew = then + QUIET_MS + STALL_MS - self._now
        clock, is_new = self._clock(self._now), not self.founder
        self.founder = self.founder or me
        room = Room(me, self.founder, clock, crc32(f"{me} {clock}".encode()))
        room.wish = room.wish._replace(name=self._name, wants_seat=self._wants_seat)
        self.courier, self._notes, self._view = Courier(room), Notebook(room), None
        self._notes.restore(kept, clock)
        if is_new and room.state is None:
            room.found()
        self._tell_relays()

    def _tell_relays(self) -> None:
        if self.courier:
            self.courier.room.peers.relays = [url in self._up for url in self.line.relays]
            if self._up and self._set_out is not None:
                self.courier.room.allow_for_reload(self._now - self._set_out)
                self._set_out = None

    def _follow_match(self, room: Room) -> RoomMatch:
        match, live = self.match, room.match
        assert live
        if match and match.live is live and not match.has_come_back:
            return match
        self._handling = match.handling if match else self._handling
        self.match = RoomMatch(live, self._clock, self._handling)
        return self.match

    def _send_if_due(self) -> bool:
        courier, clock = self.courier, self._clock(self._now)
        if not (courier and courier.is_due(clock)):
            return False
        room, body = courier.room, courier.packet(clock)
        writes = room.match and room.match.current and room.match.current.own
        at, news = self._kept[0], (room.stamp, room.wish, room.grace)
        if self._notes and (writes or news != self._kept[1] or clock - at >= QUIET_MS):
            self.cannot_keep = not self.line.keep(self._notes.text(clock))
            if news != self._kept[1]:
                self.line.set_away(courier.away_packet())
            self._kept = clock, news
        self.line.send(body)
        return True
