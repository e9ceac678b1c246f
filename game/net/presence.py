"""Who is in a match, as far as this device can tell."""

from game.net.limits import QUIET_MS
from game.net.live_round import LiveRound
from game.net.peers import Peer, Peers
from game.net.state import Cut, Fixture, Key, RoomState


class Presence:
    def __init__(self, peers: Peers, state: RoomState, fixture: Fixture) -> None:
        self._state, self._fixture, self._peers = state, fixture, peers
        others = (peers.get(key) for key in fixture.people if key not in state.removed)
        self._others = [peer for peer in others if peer]
        self.near = [peer for peer in self._others if peer.apart < QUIET_MS and peer.is_present]

    @property
    def is_behind(self) -> bool:
        """Someone here holds a later state of this match, and is about to send it."""
        stamp = self._state.stamp
        return any(
            p.last.stamp > stamp and p.last.stamp.started == stamp.started for p in self.near
        )

    def is_gone(self, key: Key) -> bool:
        """Whether they can be left out, with no risk that they have decided anything alone."""
        peer, stamp = self._peers.get(key), self._state.stamp
        if key in self._state.removed:
            return True
        if peer is None:
            return False
        if peer.has_left and peer.last.stamp.round <= stamp.round:
            return True
        if peer.apart < QUIET_MS:
            return False
        bit = 1 << self._fixture.people.index(key)
        return peer.is_witnessed or any(
            other.last.absent & bit and other.last.stamp.round == stamp.round for other in self.near
        )

    def is_lost(self, key: Key) -> bool:
        """Long unheard, though nobody can vouch that they are the one who is cut off."""
        peer = self._peers.get(key)
        return peer is not None and peer.apart >= peer.stranded_after and not self.is_gone(key)

    def witnessed(self) -> int:
        people = self._fixture.people
        return sum(1 << people.index(peer.key) for peer in self._others if peer.is_witnessed)

    def testimony(self, this_round: LiveRound) -> tuple[tuple[int, Cut], ...]:
        """All that we have of each log whose author has fallen quiet."""
        authors = self._fixture.authors
        return tuple(
            (seat, track.known())
            for seat, track in enumerate(this_round.tracks)
            if self.is_quiet(authors[seat]) and not track.is_closed and track.borrowed is None
        )

    def is_quiet(self, key: Key) -> bool:
        peer = self._peers.get(key)
        return key in self._state.removed or (peer is not None and _is_quiet(peer))

    def awaited(self) -> list[Peer]:
        """Those who still play in this round, and so have a say in how it ends."""
        playing = (peer for peer in self._others if self._fixture.is_playing(peer.key))
        return [peer for peer in playing if not self.is_gone(peer.key)]


def _is_quiet(peer: Peer) -> bool:
    return peer.apart >= QUIET_MS or peer.has_left
