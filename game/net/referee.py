"""The owner's part in a match: rulings on absent seats, and each round's verdict.

A verdict is first proposed. It becomes a decision, which screens may show, once every player who
is still there has played the logs to it. So whoever takes over from the owner knows of it.
"""

from game.formats.standings import is_walkover
from game.net.limits import ABSENT_MS, IN_TOUCH_MS, MAX_ROUND_MS, QUIET_MS, STRANDED_MS
from game.net.live_round import LiveRound
from game.net.packet import DISPUTES, ENDORSES
from game.net.peers import Peers
from game.net.presence import Presence
from game.net.state import NOBODY, VOID, Decision, Fixture, RoomState, RoundVerdict, Ruling
from game.net.state_code import verdict_digest
from game.net.track import Track


class Referee:
    """For one round."""

    def __init__(self, peers: Peers, this_round: LiveRound) -> None:
        self.round, self._peers = this_round, peers
        self._proposed_for = self._unfetched_for = 0
        self._lagging = [0] * len(this_round.tracks)
        self._sizes = [0] * len(this_round.tracks)
        self._dodging: dict[tuple[int, int, int], int] = {}  # by target, sender and volley

    def next(self, state: RoomState, fixture: Fixture, elapsed: int) -> Fixture:
        """The fixture as it should now be."""
        here = Presence(self._peers, state, fixture)
        if here.is_behind or not (self._peers.is_online or len(fixture.people) == 1):
            return fixture
        awaited = here.awaited()
        if any(here.is_lost(peer.key) for peer in awaited):
            return fixture._replace(abandoned=True)
        in_round = [peer for peer in awaited if peer.last.stamp.round == state.stamp.round]
        disputed = self.round.is_disputed or any(peer.last.flags & DISPUTES for peer in in_round)
        is_void = fixture.proposal is not None and fixture.proposal.winner == VOID
        lacks = not fixture.proposal and any(t.borrowed is not None for t in self.round.tracks)
        self._unfetched_for = self._unfetched_for + elapsed if lacks else 0
        is_stuck = max(self._unfetched_for, self.round.clock - MAX_ROUND_MS) > STRANDED_MS
        if (disputed or is_stuck) and not is_void:
            self._proposed_for = 0
            return fixture._replace(proposal=RoundVerdict(VOID))
        if fixture.proposal:
            return self._decided(state, fixture, here, elapsed)
        ruled = self._ruled(state, fixture, here, elapsed)
        return ruled if ruled != fixture else fixture._replace(proposal=self.round.proposal())

    def _decided(self, state: RoomState, fixture: Fixture, here: Presence, elapsed: int) -> Fixture:
        verdict, awaited = fixture.proposal, here.awaited()
        assert verdict
        self._proposed_for += elapsed
        if not self.round.is_complete:  # it was another owner's, and its logs may be lost
            return fixture._replace(abandoned=self._proposed_for >= STRANDED_MS)
        informed = [peer for peer in awaited if peer.last.stamp == state.stamp]
        agreed = [peer for peer in informed if peer.last.flags & ENDORSES]
        if len(informed if self._proposed_for >= ABSENT_MS else agreed) < len(awaited):
            longest = STRANDED_MS + max(peer.stranded_after for peer in awaited)
            is_stuck = self._proposed_for >= longest  # someone is here, and takes no notice
            return fixture._replace(abandoned=is_stuck)
        walkover = verdict.winner >= 0 and is_walkover(self.round.results, verdict.winner)
        decision = Decision(verdict.winner, walkover, verdict_digest(verdict))
        return fixture._replace(
            authors=tuple(state.owner if each.bot else each.key for each in fixture.seats),
            rulings=(None,) * len(fixture.seats),
            proposal=None,
            decisions=(*fixture.decisions, decision),
        )

    def _ruled(self, state: RoomState, fixture: Fixture, here: Presence, elapsed: int) -> Fixture:
        authors, rulings = list(fixture.authors), list(fixture.rulings)
        # Whoever is away has until the countdown's end, unless nobody is left to play against.
        rivals = sum(bool(each.bot) or not here.is_gone(each.key) for each in fixture.seats)
        if self.round.clock < 0 and rivals > 1:
            return fixture
        is_heard = [self._is_heard(author) for author in authors]
        for seat, track in enumerate(self.round.tracks):
            author = authors[seat]
            if author == state.owner or track.is_closed:
                continue
            if here.is_gone(author):
                ruling = self._on_absence(state, track, here)
            elif self._fault_ms(track, is_heard, elapsed) >= ABSENT_MS:
                ruling = Ruling(track.played())
            else:
                continue
            if ruling:
                heir = state.owner if fixture.seats[seat].bot else NOBODY
                rulings[seat] = ruling._replace(heir=heir)
                authors[seat] = state.owner if fixture.seats[seat].bot else author
        return fixture._replace(authors=tuple(authors), rulings=tuple(rulings))

    def _on_absence(self, state: RoomState, track: Track, here: Presence) -> Ruling | None:
        """At the most that anyone has of its log, as they may have taken its attacks."""
        cuts = [track.cut if track.cut and track.borrowed is not None else track.known()]
        for peer in here.awaited():
            cut = dict(peer.last.testimony).get(track.seat)
            if peer.last.stamp.round != state.stamp.round or cut is None:
                return None
            cuts.append(cut)
        # Nobody outlives the others by vouching for a time that has not come.
        past = (cut for cut in cuts if cut.time <= max(self.round.clock, 0) + QUIET_MS)
        return Ruling(max(past, key=lambda cut: (cut.size, cut.time), default=track.played()))

    def _fault_ms(self, track: Track, is_heard: list[bool], elapsed: int) -> int:
        """For how long an author who is here has played no further, or let an attack wait."""
        seat, tracks = track.seat, self.round.tracks
        if track.game.over or not is_heard[seat]:
            return 0
        is_arriving = track.has_gap and len(track.log) > self._sizes[seat]
        keeps_up = is_arriving or track.vouched >= self.round.clock - QUIET_MS
        self._sizes[seat] = len(track.log)
        self._lagging[seat] = fault = 0 if keeps_up else self._lagging[seat] + elapsed
        for sender, taken in enumerate(track.taken):
            if is_heard[sender] and len(tracks[sender].volleys[seat]) > len(taken):
                volley = (seat, sender, len(taken))
                self._dodging[volley] = self._dodging.get(volley, 0) + elapsed * (not track.has_gap)
                fault = max(fault, self._dodging[volley])
        return fault

    def _is_heard(self, key: str) -> bool:
        peer = self._peers.get(key)
        return peer is None or peer.apart < IN_TOUCH_MS  # we are no peer of our own
