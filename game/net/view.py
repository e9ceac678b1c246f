"""A room as its screens show it: one value that can be compared with the last."""

from typing import Literal, NamedTuple

from game.engine.aim import EVEN
from game.engine.lineup import MatchTerms
from game.net.limits import ABSENT_MS, IN_TOUCH_MS, NO_RELAY_MS, QUIET_MS
from game.net.packet import VERSION
from game.net.peers import Peer
from game.net.room import Room
from game.net.seating import Wish, seated
from game.net.state import NOBODY, Key, Member, RoomState

Phase = Literal[
    "connecting",  # to a relay, and then to whoever is in the room
    "no-relay",  # none has answered yet; they are tried for as long as the room is open
    "lobby",
    "match",
    "removed",
    "outdated",  # the room is held by a newer version of the game
    "room-outdated",  # or by an older one
]
Removal = Literal["removes", "ends-match"] | None


class Attendee(NamedTuple):
    key: Key
    name: str  # plain text; empty for a bot, and for someone who has chosen none
    ready: bool = False
    away: bool = False
    handicap: int = EVEN
    bot: int = 0  # its level
    forfeits_in: int | None = None  # seconds, for someone who is away from a match
    removal: Removal = None  # what it would do, if it is ours to order


class RoomView(NamedTuple):
    phase: Phase = "connecting"
    me: Key = NOBODY
    owner: Key = NOBODY
    terms: MatchTerms = MatchTerms()
    players: tuple[Attendee, ...] = ()
    spectators: tuple[Attendee, ...] = ()
    seats: tuple[Member, ...] = ()  # of the match that is being played
    is_ready: bool = False  # as we have asked, even before we have a seat
    is_watching: bool = False  # by choice; otherwise we take the first seat that is free
    offline_for: int | None = None  # seconds, once a relay has answered and now none does
    forfeits_in: int | None = None  # seconds, while we are offline in a match with other people
    grace: int = ABSENT_MS // 1000  # seconds: the longest that anyone in the match may be absent
    was_empty: bool = False  # nobody answered, so the room is ours until somebody comes
    other_version: Literal["older", "newer"] | None = None  # of someone who cannot come in

    @property
    def is_owner(self) -> bool:
        return self.me == self.owner != NOBODY

    @property
    def everyone(self) -> tuple[Attendee, ...]:
        return self.players + self.spectators

    @property
    def has_seat(self) -> bool:
        return any(player.key == self.me for player in self.players)


def view_of(room: Room) -> RoomView:
    state, versions, since = room.state, room.other_versions(), room.offline_since
    is_newer = any(version > VERSION for version in versions)
    view = RoomView(
        _phase(room, is_newer, bool(versions)),
        room.me,
        is_watching=not room.wish.wants_seat,
        offline_for=(room.now - since) // 1000 if since and room.has_connected else None,
        was_empty=room.was_empty,
        other_version=("newer" if is_newer else "older") if versions else None,
    )
    if state is None:
        return view
    here = [peer for peer in room.peers if peer.is_present and peer.key not in state.removed]
    guests = {room.me: room.wish} | {peer.key: Wish.of(peer) for peer in here}
    members, owner = state.members, room.peers.get(state.owner)
    if owner and not state.running and not owner.is_attentive:
        members = seated(state, room.peers, room.wish)  # as the owner will, once it is back
    players = tuple(_attendee(room, state, member, guests.get(member.key)) for member in members)
    seats = {member.key for member in members}
    return view._replace(
        owner=state.owner,
        terms=state.terms,
        players=players,
        seats=state.running.seats if state.running else (),
        spectators=tuple(
            Attendee(key, wish.name, removal=_removal(room, key))
            for key, wish in guests.items()
            if key not in seats
        ),
        is_ready=room.wish.ticket == state.ticket,
        forfeits_in=_own_seconds_left(room),
        grace=max([room.grace, *(peer.grace for peer in _rivals(room))]) // 1000,
    )


def _rivals(room: Room) -> list[Peer]:
    people = room.running.people if room.running else ()
    return [peer for peer in map(room.peers.get, people) if peer and not peer.has_left]


def _own_seconds_left(room: Room) -> int | None:
    """The others count from our last packet, and a dead relay takes some seconds to notice."""
    since, fixture, rivals = room.offline_since, room.running, _rivals(room)
    if not (since and rivals and fixture and fixture.is_playing(room.me)):
        return None
    lost = min(since, max(since - QUIET_MS, *(peer.arrived for peer in rivals)))
    return _counted_down(room.grace - (room.now - lost))


def _phase(room: Room, is_newer: bool, is_other: bool) -> Phase:
    state, since = room.state, room.offline_since
    if room.is_removed:
        return "removed"
    if state and state.running:
        return "match"
    if is_other and (state is None or room.was_empty):
        return "outdated" if is_newer else "room-outdated"
    if since and (state is None or not room.has_connected):
        return "no-relay" if room.now - since >= NO_RELAY_MS else "connecting"
    return "lobby" if state else "connecting"


def _attendee(room: Room, state: RoomState, member: Member, wish: Wish | None) -> Attendee:
    key, name, handicap, bot = member
    peer, fixture, left = room.peers.get(key), state.running, None
    away = peer is not None and (peer.is_away or peer.has_left or peer.silent >= IN_TOUCH_MS)
    if peer and away and fixture and fixture.is_playing(key):
        left = 0 if peer.has_left else _seconds_left(peer)
    ready = bool(bot) or (wish is not None and wish.ticket == state.ticket)
    name = wish.name if wish and not fixture else name
    return Attendee(key, name, ready, away, handicap, bot, left, _removal(room, key))


def _seconds_left(peer: Peer) -> int | None:
    """None once the count has run out: we may be unable to vouch that they are the absent one."""
    return _counted_down(peer.grace - peer.watched)


def _counted_down(milliseconds: int) -> int | None:
    return max(-(-milliseconds // 1000), 0) or None


def _removal(room: Room, key: Key) -> Removal:
    if not room.may_remove(key):
        return None
    return "ends-match" if room.cannot_play_without(key) else "removes"
