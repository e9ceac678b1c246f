"""What a device keeps of a room, so that a reload returns to the same round.

It is a line of JSON for the present, and one for each past round that is kept.
"""

from base64 import b64decode, b64encode
from contextlib import suppress

from game.formats import checked
from game.net.limits import (
    ABSENT_MS,
    COUNTDOWN_MS,
    MAX_LOG,
    MAX_ROUND_MS,
    MOST_GRACE_MS,
    SEAT_HELD_MS,
)
from game.net.live_match import LiveMatch
from game.net.live_round import LiveRound
from game.net.packet import VERSION, LogSection
from game.net.room import Room
from game.net.seating import Wish
from game.net.state import VOID, RoomState
from game.net.state_code import read_room, read_verdict, write_room, write_verdict
from game.net.wire import Unpacker

_MOST_PAST = 200_000  # characters; rounds beyond that are fetched from the others


class Notebook:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._state: tuple[RoomState | None, str] = (None, "")
        self._past: dict[LiveRound, str] = {}

    def text(self, now: int) -> str:
        room, match = self.room, self.room.match
        if room.state is not self._state[0] and room.state:
            self._state = room.state, _text(write_room(room.state))
        logs, origin = [], None
        if match and (current := match.current):
            kept = [t for t in current.tracks if t.seat in current.own or _keeps_all(match)]
            logs = [[t.seat, t.extent[1], _text(t.log[: t.extent[0]])] for t in kept]
            origin = current.origin
        peers = {
            each.key: (each.blind, each.grace) for each in room.peers if each.key in room.named
        }
        head = [VERSION, now, room.wish[1:], self._state[1], origin, logs, peers]
        return "\n".join((checked.to_json(head), *self._past_rounds()))

    def restore(self, text: str, now: int) -> None:
        """Notes that are damaged, stale or another version's are no reason not to join."""
        with suppress(ValueError):
            self._restore(text, now)

    def _past_rounds(self) -> list[str]:
        match = self.room.match
        if match is None or not _keeps_all(match):
            return []
        past = {}
        for each in match.rounds[: len(match.fixture.decisions)]:
            if each in self._past:
                past[each] = self._past[each]
            elif each.verdict and each.is_complete:
                tracks = () if each.verdict.winner == VOID else each.tracks
                logs = [_text(track.log[: track.position]) for track in tracks]
                past[each] = checked.to_json(
                    [each.number, _text(write_verdict(each.verdict)), logs]
                )
        self._past = past
        return list(past.values()) if sum(map(len, past.values())) <= _MOST_PAST else []

    def _restore(self, text: str, now: int) -> None:
        room, (head, *past) = self.room, text.split("\n")
        version, then, wish, state, origin, logs, peers = checked.fields(checked.from_json(head), 7)
        away, (wants_seat, ticket) = now - checked.whole(then), checked.fields(wish, 2)
        if version != list(VERSION) or not state:
            return
        known = read_room(_bytes(state))
        if away > (MAX_ROUND_MS if known.running else SEAT_HELD_MS):
            return
        room.wish = Wish(
            room.wish.name, checked.flag(wants_seat), checked.whole(ticket, 0, 2**32 - 1)
        )
        room.restore(known)
        for key, times in checked.named(peers).items():
            if peer := room.peers.get(key):
                blind, grace = checked.fields(times, 2)
                peer.blind = checked.whole(blind) + max(away, 0)
                peer.grace = checked.whole(grace, ABSENT_MS, MOST_GRACE_MS)
        if match := room.match:
            if (current := match.current) and origin is not None:
                match.start_clock(checked.whole(origin), now)
                for log in checked.items(logs):
                    _restore_log(current, *checked.fields(log, 3))
            for line in past:
                number, verdict, logs = checked.fields(checked.from_json(line), 3)
                checked.whole(number, most=len(match.rounds) - 1)
                match.take_verdict(number, read_verdict(Unpacker(_bytes(verdict))))
                for track, log in zip(
                    match.rounds[number].tracks, checked.items(logs), strict=False
                ):
                    track.lend(LogSection(number, track.seat, 0, _bytes(log)))


def kept_time(text: str) -> int:
    """The clock when the notes were made, or 0. It must never read less again."""
    with suppress(ValueError):
        return checked.whole(checked.fields(checked.from_json(text.partition("\n")[0]), 7)[1])
    return 0


def _keeps_all(match: LiveMatch) -> bool:
    """Others' logs are fetched again, unless one person's leaving would leave nobody to ask."""
    return match.seat is not None and len(match.fixture.people) <= 2


def _restore_log(this_round: LiveRound, seat: object, vouched: object, log: object) -> None:
    track = this_round.tracks[checked.whole(seat, most=len(this_round.tracks) - 1)]
    data = _bytes(log)
    track.lend(LogSection(this_round.number, track.seat, 0, data))
    if track.borrowed is None and data.startswith(track.log):
        track.log, track.vouched_size = bytearray(data), len(data)
        track.vouched = max(track.vouched, checked.whole(vouched, -COUNTDOWN_MS, MAX_ROUND_MS))
        track.lets_go = track.seat in this_round.own


def _text(data: bytes | bytearray) -> str:
    return b64encode(data).decode()


def _bytes(value: object) -> bytes:
    return b64decode(checked.text(value, 2 * MAX_LOG), validate=True)
