"""A room's packets: which are let in and what they change, and what goes out and when."""

from collections import Counter, deque
from typing import Literal

from game.net.limits import (
    BUSY_EVERY_MS,
    LOBBY_EVERY_MS,
    MAX_PACKET,
    MAX_WAITING,
    QUIET_MS,
    STALL_MS,
    WATCHING_EVERY_MS,
)
from game.net.packet import (
    DISPUTES,
    ENDORSES,
    LEAVING,
    NO_CLOCK,
    VERSION,
    WANTS_SEAT,
    Packet,
    grace_flags,
    read_packet,
    version_in,
    write_packet,
)
from game.net.peers import Peer
from game.net.room import Room
from game.net.state import Key
from game.net.state_code import read_room, write_room
from game.net.wire import PacketError, require

Refusal = Literal["oversized", "too-frequent", "crowded", "malformed", "repeated", "not-theirs"]
_CLOCK_LIMIT = 2**31 - 1
_BUSY = 32  # with so many packets waiting, only the players' are let in
_LARGE_STATE = 2000  # bytes


class Courier:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.dropped = Counter[Refusal]()
        self.sent_at = room.now - WATCHING_EVERY_MS
        self._waiting = deque[tuple[int, Peer, bytes, bool]](maxlen=MAX_WAITING)
        self._said: object = None
        self._sent_state = False

    def is_up_to_date(self, now: int) -> bool:
        return not self._waiting or now - self._waiting[0][0] < STALL_MS

    def deliver(self, time: int, sender: Key, body: bytes, away: bool = False) -> None:
        """Put a packet in line. With `away`, it is one that a host repeats for a hidden tab."""
        room = self.room
        if len(body) > MAX_PACKET:
            self.dropped["oversized"] += 1
        elif sender == room.me:
            self.dropped["repeated"] += 1
        elif not (peer := self._sender(sender, time)):
            self.dropped["crowded"] += 1
        elif not peer.admits(time):
            self.dropped["too-frequent"] += 1
        else:
            self._waiting.append((time, peer, body, away))

    def read(self, most: int) -> bool:
        """Take in so many of the packets that wait. True if more do."""
        for _ in range(min(most, len(self._waiting))):
            try:
                self._take(*self._waiting.popleft())
            except PacketError:
                self.dropped["malformed"] += 1
        return bool(self._waiting)

    def is_due(self, now: int) -> bool:
        room, waited = self.room, now - self.sent_at
        if waited < BUSY_EVERY_MS or room.is_removed or not self.is_up_to_date(now):
            return False
        match, state = room.match, room.state
        is_seated = state is None or room.me in room.named
        if waited >= (LOBBY_EVERY_MS if is_seated else WATCHING_EVERY_MS):
            return True
        if match and ((match.current and is_seated) or match.has_errands):
            return True
        return self._said != (room.wish, room.stamp) or self._owes_state()

    def packet(self, now: int, leaving: bool = False) -> bytes:
        """Whatever it holds of our own logs must be saved before it is sent."""
        room, match, here = self.room, self.room.match, self.room.presence()
        self.sent_at, self._said = max(now, self.sent_at + 1), (room.wish, room.stamp)
        # Every other packet at most, so that one peer who never learns leaves room for the logs.
        self._sent_state = leaving or (not self._sent_state and self._owes_state())
        packet = self._heading(self.sent_at, self._sent_state)
        is_large = len(packet.room) > _LARGE_STATE  # it leaves no room for the lists
        echoes = () if is_large else room.peers.echoes(self.sent_at, room.named)
        packet = packet._replace(echoes=echoes, flags=packet.flags | LEAVING * leaving)
        if not match or match.started != room.stamp.started:
            return write_packet(packet)
        if (current := match.current) and here:
            flags = DISPUTES if current.is_disputed else ENDORSES * current.is_complete
            clock = min(max(self.sent_at - (current.origin or 0), -_CLOCK_LIMIT), _CLOCK_LIMIT)
            packet = packet._replace(
                flags=packet.flags | flags,
                clock=NO_CLOCK if current.origin is None else clock,
                absent=here.witnessed(),
                testimony=here.testimony(current) if current.own and not is_large else (),
            )
        if not is_large and match.has_errands:
            asks = match.asks(self._lenders(), now)
            packet = packet._replace(asks=asks, verdicts=match.owed_verdict())
        bare = write_packet(packet)
        sections = match.sections(MAX_PACKET - len(bare))
        return write_packet(packet._replace(sections=sections)) if sections else bare

    def away_packet(self) -> bytes:
        """For the host to repeat while the game stands still, so that a guest finds the room."""
        return write_packet(self._heading(self.sent_at, self.room.is_owner))

    def _sender(self, key: Key, time: int) -> Peer | None:
        room = self.room
        if len(self._waiting) >= _BUSY and room.state and key not in room.named:
            return None
        return room.peers.meet(key, time, room.named)

    def _heading(self, now: int, with_state: bool) -> Packet:
        wish, state = self.room.wish, self.room.state
        return Packet(
            now,
            WANTS_SEAT * wish.wants_seat | grace_flags(self.room.grace),
            wish.ticket,
            self.room.stamp,
            name=wish.name.encode(),
            room=write_room(state) if state and with_state else b"",
        )

    def _owes_state(self) -> bool:
        """The owner tells whoever is behind. Others tell the owner, or stand in for it."""
        room, stamp = self.room, self.room.stamp
        owner = room.peers.get(stamp.owner)
        listeners = [owner] if owner and owner.is_present else room.peers
        return any(peer.is_present and peer.last.stamp < stamp for peer in listeners)

    def _lenders(self) -> list[Key]:
        room = self.room
        people = room.match.fixture.people if room.match else ()
        near = [peer.key for peer in room.peers if peer.is_present and peer.apart < QUIET_MS]
        return sorted(near, key=lambda key: key not in people)

    def _take(self, time: int, peer: Peer, body: bytes, away: bool) -> None:
        room = self.room
        if away and not body:
            return
        if (version := version_in(body)) != VERSION:
            peer.version = version
            return
        packet = read_packet(body)
        if not away and peer.is_repeat(packet):
            self.dropped["repeated"] += 1
            return
        is_shut_out = room.state is not None and peer.key in room.state.removed
        if packet.room and packet.stamp > room.stamp and not is_shut_out:
            state = read_room(packet.room)
            require(state.stamp == packet.stamp, "a state is not the one that it is said to be")
            self.dropped["not-theirs"] += not room.consider(state, peer)
        if away:
            if packet.sent >= peer.last.sent:
                peer.note(packet)
            peer.is_away = True
            return
        if packet.sent > peer.last.sent:
            peer.hear(packet, time, max(time, room.now), room.me, room.stamp)
        if room.match and room.match.started == packet.stamp.started and not is_shut_out:
            self._take_logs(peer.key, packet, time)

    def _take_logs(self, sender: Key, packet: Packet, time: int) -> None:
        match = self.room.match
        assert match
        for number, verdict in packet.verdicts:
            match.take_verdict(number, verdict)
        for section in packet.sections:
            if not match.take_section(sender, section, time):
                self.dropped["not-theirs"] += 1
        for ask in packet.asks:
            if ask.peer == self.room.me:
                match.take_ask(ask)
