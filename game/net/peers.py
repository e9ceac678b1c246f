"""The other devices in a room: what each last said, its clock, and whether it is there.

Silence has two causes: they have gone, or we are cut off. A peer is `witnessed` to be absent only
after a silence in which we could have heard them. Two sides cannot both witness that of each other.
"""

from collections import deque
from collections.abc import Collection, Iterator, Sequence

from game.net.limits import (
    ABSENT_MS,
    DOUBT_MS,
    HEARD_A_SECOND,
    HEARD_AT_ONCE,
    IN_TOUCH_MS,
    MAX_PEERS,
    QUIET_MS,
    SEAT_HELD_MS,
    STRANDED_MS,
)
from game.net.packet import LEAVING, MAX_ECHOES, NO_CLOCK, VERSION, Packet, Version, grace_in
from game.net.state import Fixture, Key, StateStamp
from game.net.wire import read_name

NEVER = 2**40
_LOW = 0xFFFFFFFF
_PINGS = 8
_COARSE_MS = 250  # by how much a clock may misplace an arrival
_REMEMBERED = 32  # packets, to tell a repeat from a late arrival
_SETTLES_MS = 10_000
_MAKES_WAY_MS = 2 * QUIET_MS


class Peer:
    def __init__(self, key: Key, now: int) -> None:
        self.key = key
        self.last = Packet(-1)  # the newest
        self.name = ""
        self.version: Version = VERSION
        self.grace = ABSENT_MS  # for how long it may be absent from a match
        self.is_away = False  # its game stands still, and its host is speaking for it
        self.arrived = now  # when anything last came
        self.heard: int | None = None  # when `last` came
        self.silent = 0  # for how long we have been online without hearing it
        self.apart = 0  # likewise, but in the same match as we are
        self.watched = 0  # how much of that was unbroken, and on the side that may judge
        self.blind = NEVER  # our time off that side since it last heard us
        self.returned = -NEVER  # when it last came back from a silence
        self.allowance = float(HEARD_AT_ONCE)
        self._met = self._loyal_from = -NEVER  # when it last heard us; since when it has followed
        self._pings = deque[tuple[int, int]](maxlen=_PINGS)  # a round trip, and its offset
        self._recent = deque[int](maxlen=_REMEMBERED)

    @property
    def has_left(self) -> bool:
        return bool(self.last.flags & LEAVING)

    @property
    def is_present(self) -> bool:
        return self.heard is not None and self.silent < QUIET_MS and not self.has_left

    @property
    def is_attentive(self) -> bool:
        return self.is_present and not self.is_away

    @property
    def is_witnessed(self) -> bool:
        return self.watched >= self.grace and self.blind < DOUBT_MS

    @property
    def stranded_after(self) -> int:
        return STRANDED_MS + self.grace - ABSENT_MS

    def origin(self) -> int | None:
        """Our clock at its round's 0, going by the quickest of the last pings."""
        if not self._pings or self.last.clock == NO_CLOCK:
            return None
        return self.last.sent - self.last.clock - min(self._pings)[1]

    def is_loyal(self, now: int) -> bool:
        """Whether it has long followed us as owner, with no cause to think us gone."""
        return now - self._met < QUIET_MS and now - self._loyal_from >= _SETTLES_MS

    def admits(self, now: int) -> bool:
        """Whether a packet that arrives now is within the rate."""
        earned = max(now - self.arrived, 0) * HEARD_A_SECOND / 1000
        self.allowance, self.arrived = min(self.allowance + earned, HEARD_AT_ONCE), now
        if self.allowance < 1:
            return False
        self.allowance -= 1
        return True

    def is_repeat(self, packet: Packet) -> bool:
        if packet.sent in self._recent or packet.sent < self.last.sent - QUIET_MS:
            return True
        self._recent.append(packet.sent)
        return False

    def note(self, packet: Packet) -> None:
        if packet.name != self.last.name:
            self.name = read_name(packet.name)
        self.last, self.version, self.grace = packet, VERSION, grace_in(packet.flags)

    def hear(self, packet: Packet, time: int, now: int, me: Key, ours: StateStamp) -> None:
        """Its newest packet, which arrived at `time`. That is long before `now` in a hidden tab."""
        self.note(packet)
        self.heard, self.silent, self.is_away = time, 0, False
        if is_with_us := packet.stamp.started == ours.started:
            if self.apart >= QUIET_MS:
                self.returned = now
            self.apart = self.watched = 0
        if ours.owner != me or not (packet.stamp.owner == me or self.is_loyal(time)):
            self._loyal_from = time
        key = bytes.fromhex(me)
        for _key, sent, wait in [echo for echo in packet.echoes if echo[0] == key]:
            if is_with_us and packet.stamp.decided <= ours.decided:
                self.blind = min(self.blind, (now + _COARSE_MS - sent) & _LOW)
            if (age := (time + _COARSE_MS - sent) & _LOW) < QUIET_MS:
                trip = max(age - _COARSE_MS - wait, 0)
                self._pings.append((trip, packet.sent + trip // 2 - time))
                if time - self._met >= QUIET_MS:
                    self._loyal_from = time
                self._met = time


class Peers:
    def __init__(self, me: Key) -> None:
        self.me = me
        self.relays: Sequence[bool] = ()  # which are up, in an order that the whole room shares
        self._peers: dict[Key, Peer] = {}
        self._echoed = 0

    def __iter__(self) -> Iterator[Peer]:
        return iter(self._peers.values())

    @property
    def is_online(self) -> bool:
        return any(self.relays)

    def get(self, key: Key) -> Peer | None:
        return self._peers.get(key)

    def expect(self, key: Key, now: int) -> Peer:
        """Someone whom the room's state names, and whom we may never have heard."""
        if key not in self._peers:
            self._peers[key] = Peer(key, now)
        return self._peers[key]

    def meet(self, key: Key, now: int, named: Collection[Key]) -> Peer | None:
        """None if there is no room for another stranger."""
        if key not in self._peers and key not in named and len(self._peers) >= MAX_PEERS:
            self.forget(named, now - _MAKES_WAY_MS)
            if len(self._peers) >= MAX_PEERS:
                return None
        return self.expect(key, now)

    def forget(self, but: Collection[Key], before: int) -> None:
        for peer in [each for each in self if each.arrived < before and each.key not in but]:
            del self._peers[peer.key]

    def tidy(self, named: Collection[Key], now: int) -> None:
        for key in named:
            if key != self.me:
                self.expect(key, now)
        self.forget(named, now - SEAT_HELD_MS)

    def pass_time(self, elapsed: int, fixture: Fixture | None, stood_still: bool) -> None:
        is_online = self.is_online and not stood_still
        may_judge = is_online and (fixture is None or self._may_judge(fixture))
        for peer in self:
            peer.silent += elapsed * is_online
            peer.apart += elapsed * is_online
            peer.watched = peer.watched + elapsed if may_judge else 0
            peer.blind += elapsed * (not may_judge)

    def echoes(self, now: int, first: Collection[Key]) -> tuple[tuple[bytes, int, int], ...]:
        """For the peers that are `first`, and for the others in turn."""
        heard = [(peer, now - peer.heard) for peer in self if peer.heard is not None]
        heard = [(peer, wait) for peer, wait in heard if 0 <= wait < QUIET_MS]
        if len(heard) > MAX_ECHOES:
            others = [each for each in heard if each[0].key not in first]
            self._echoed = at = (self._echoed + MAX_ECHOES // 4) % max(len(others), 1)
            heard = [each for each in heard if each[0].key in first] + others[at:] + others[:at]
        return tuple(
            (bytes.fromhex(peer.key), peer.last.sent & _LOW, wait)
            for peer, wait in heard[:MAX_ECHOES]
        )

    def _may_judge(self, fixture: Fixture) -> bool:
        """Of two sides that cannot hear each other, this holds for one at most."""
        if all(self.relays):
            return True
        people = fixture.people
        others = (self._peers.get(key) for key in people if key != self.me)
        near = (self.me in people) + sum(
            peer is not None and peer.heard is not None and peer.silent < IN_TOUCH_MS
            for peer in others
        )
        return 2 * near + self.relays[fixture.relay % len(self.relays)] > len(people)
