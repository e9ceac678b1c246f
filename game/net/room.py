"""One device's place in a room. It is given packets and the time, and gives packets back."""

from math import ceil
from random import Random

from game.engine.lineup import HANDICAPS, MAX_SEATS, MatchTerms
from game.engine.matches import BOT_LEVELS
from game.engine.randomizers import MAX_SEED
from game.net.limits import (
    ABSENT_MS,
    COUNTDOWN_MS,
    EMPTY_AFTER_MS,
    MAX_REMOVED,
    MOST_GRACE_MS,
    QUIET_MS,
    REST_MS,
    STALL_MS,
)
from game.net.live_match import LiveMatch
from game.net.packet import VERSION, Version
from game.net.peers import Peer, Peers
from game.net.presence import Presence
from game.net.referee import Referee
from game.net.seating import Wish, all_are_ready, fixture_for, heir_among, seated
from game.net.state import NOBODY, Fixture, Key, Member, RoomState, StateStamp
from game.net.state_code import MAX_COUNTER, are_offered

_THINK_EVERY_MS = 125
_HEAD_START_MS = 500  # for the news of a match to reach everyone before its countdown
_CLOCK_SLACK_MS = 1000
_CLOCK_WAIT_MS = 3000
_RULING_MS = 2500


class Room:
    """Times are this device's clock, in whole milliseconds. `Courier` reads and writes packets."""

    def __init__(self, me: Key, founder: Key, now: int, seed: int) -> None:
        self.me, self.founder, self.now = me, founder, now
        self.peers = Peers(me)
        self.wish = Wish()
        self.grace = ABSENT_MS  # for how long the others let us be absent from a match
        self.state: RoomState | None = None  # None until the room has answered
        self.stamp = StateStamp()  # these three follow from the state, and are needed often
        self.running: Fixture | None = None
        self.named: tuple[Key, ...] = ()  # everyone whom it depends on
        self.match: LiveMatch | None = None  # the latest that we have seen anything of
        self.was_empty = False
        self.offline_since: int | None = now
        self.has_connected = False
        self._random = Random(seed)
        self._referee: Referee | None = None
        self._thought = now
        self._unanswered = self._unclocked = 0

    @property
    def is_owner(self) -> bool:
        return self.state is not None and self.state.owner == self.me

    @property
    def is_removed(self) -> bool:
        return self.state is not None and self.me in self.state.removed

    def presence(self) -> Presence | None:
        state, fixture = self.state, self.running
        return Presence(self.peers, state, fixture) if state and fixture else None

    def other_versions(self) -> list[Version]:
        lately = self.now - ABSENT_MS
        return [p.version for p in self.peers if p.version != VERSION and p.arrived > lately]

    def allow_for_reload(self, arrival_ms: float) -> None:
        """Ask for twice as long as it took us to get here."""
        spans = ceil(2 * arrival_ms / ABSENT_MS)
        self.grace = min(max(self.grace, spans * ABSENT_MS), MOST_GRACE_MS)

    def found(self) -> None:
        self._install(RoomState(self.me, self._new_ticket(), members=self._own_seat()))

    def restore(self, state: RoomState) -> None:
        """After a reload."""
        self._install(state)

    def consider(self, state: RoomState, sender: Peer) -> bool:
        """Take a later state, unless the sender has no cause to speak for the owner."""
        ours = self.state
        if may_speak := ours is None or self._may_speak(sender, ours):
            self._install(state)
        return may_speak

    def has_chores(self, now: int) -> bool:
        return now - self._thought >= _THINK_EVERY_MS

    def think(self, now: int, is_up_to_date: bool) -> None:
        """Note who has been heard, and do the owner's work. Not while old packets wait."""
        elapsed, self.now = now - self._thought, now
        if not self.has_chores(now):
            return
        self._thought, peers, state = now, self.peers, self.state
        stood_still = elapsed > STALL_MS or not is_up_to_date
        peers.tidy(self.named, now)
        peers.pass_time(elapsed, self.running, stood_still)
        self.has_connected |= peers.is_online
        self.offline_since = None if peers.is_online else self.offline_since or now
        if stood_still or self.is_removed:
            return
        if state is None:
            self._wait_for_an_answer(elapsed)
        elif state.owner != self.me:
            self._succeed(state)
        elif self.running:
            self._judge(state, self.running, elapsed)
        else:
            self._seat(state)
        self._set_clock(elapsed)

    def exchange_garbage(self) -> None:
        """Log what the others have done to our seats.

        Nothing is taken from someone who has only just come back, in case a ruling that cuts
        their log is on its way.
        """
        if not (self.match and (current := self.match.current) and current.own):
            return
        authors = enumerate(map(self.peers.get, self.match.fixture.authors))
        held = [seat for seat, peer in authors if peer and self.now - peer.returned < _RULING_MS]
        for seat in current.own:
            if track := current.writable(seat):
                current.exchange(track, held)

    def configure(self, terms: MatchTerms) -> None:
        """With other rules or another goal, whoever was ready is asked again."""
        if (state := self._open_to_change()) and are_offered(terms):
            is_same_game = terms._replace(rounds=state.terms.rounds) == state.terms
            ticket = state.ticket if is_same_game else self._new_ticket()
            self._change(state._replace(terms=terms, ticket=ticket))

    def add_bot(self, level: int) -> None:
        state = self._open_to_change()
        if state and len(state.members) < MAX_SEATS and level in BOT_LEVELS:
            bot = Member(f"{self._random.getrandbits(64):016x}", bot=level)
            self._change(state._replace(members=(*state.members, bot)))

    def set_handicap(self, key: Key, handicap: int) -> None:
        if (state := self._open_to_change()) and handicap in HANDICAPS:
            members = (m._replace(handicap=handicap) if m.key == key else m for m in state.members)
            self._change(state._replace(members=tuple(members)))

    def may_remove(self, key: Key) -> bool:
        state = self.state
        if not state or not self.is_owner or key == self.me or key in state.removed:
            return False
        member = state.member(key)
        return not (state.running and (key == self.founder or (member and member.bot)))

    def cannot_play_without(self, key: Key) -> bool:
        people = (
            set(self.running.people) - set(self.state.removed)
            if self.state and self.running
            else set()
        )
        return key in people and len(people) <= 2

    def remove(self, key: Key) -> None:
        """A player of a match forfeits. If that leaves one person, nobody wins by it."""
        state = self.state
        if not (state and self.may_remove(key)):
            return
        member, fixture, removed = state.member(key), state.running, state.removed
        if not (member and member.bot) and key != self.founder:  # who only loses a seat they left
            removed = (*removed, key)[-MAX_REMOVED:]
        if fixture and self.cannot_play_without(key):
            state = state._replace(fixture=fixture._replace(abandoned=True))
        members = tuple(each for each in state.members if each.key != key)
        self._change(state._replace(members=members, removed=removed))

    def end_match(self) -> None:
        if self.state and self.is_owner and (fixture := self.state.running):
            self._change(self.state._replace(fixture=fixture._replace(abandoned=True)))

    def _open_to_change(self) -> RoomState | None:
        return self.state if self.state and self.is_owner and not self.state.running else None

    def _may_speak(self, sender: Peer, ours: RoomState) -> bool:
        if owner := self.peers.get(ours.owner):
            steps_down = owner.last.stamp.owner not in (owner.key, NOBODY)
            steps_down &= owner.last.stamp > ours.stamp
            return sender is owner or steps_down or not owner.is_attentive
        if sender.is_loyal(self.now):
            return False
        return ours.running is None or sender.key in ours.running.people

    def _wait_for_an_answer(self, elapsed: int) -> None:
        self._unanswered += elapsed * self.peers.is_online
        is_held = any(peer.is_present and peer.last.stamp.revision for peer in self.peers)
        if is_held or self.other_versions():
            self._unanswered = 0
        elif self._unanswered >= EMPTY_AFTER_MS:
            self.found()
            self.was_empty = True

    def _succeed(self, state: RoomState) -> None:
        """Take the room over from an owner who has gone, if we are next in line."""
        owner, fixture = self.peers.expect(state.owner, self.now), self.running
        if owner.is_present and (fixture is None or owner.apart < QUIET_MS):
            return
        here = self.presence()
        if fixture and here and self.me in fixture.people:
            is_gone = here.is_gone(owner.key)
            line = (key for key in fixture.people if key != owner.key)
            heir = next(key for key in line if key == self.me or not here.is_quiet(key))
            if here.is_behind or heir != self.me or not (is_gone or here.is_lost(owner.key)):
                return
            state = state._replace(fixture=fixture._replace(abandoned=not is_gone))
        elif fixture and here:  # a spectator, once no player is left
            people = [self.peers.expect(key, self.now) for key in fixture.people]
            if not all(peer.has_left or peer.apart >= peer.stranded_after for peer in people):
                return
            state = state._replace(fixture=fixture._replace(abandoned=True))
        else:
            heir = heir_among(state.people, self.peers, state.removed)
            if heir != self.me or not (owner.has_left or owner.silent >= ABSENT_MS):
                return
        self._hand_over(state, self.me)

    def _hand_over(self, state: RoomState, owner: Key) -> None:
        self._change(state._replace(owner=owner, term=min(state.term + 1, MAX_COUNTER)))

    def _seat(self, state: RoomState) -> None:
        founder = self.peers.get(self.founder)
        if founder and founder.is_attentive and founder.last.stamp == state.stamp:
            self._hand_over(state, founder.key)
            return
        members = seated(state, self.peers, self.wish)
        if members != state.members:
            self._change(state._replace(members=members))
        elif self.peers.is_online and all_are_ready(state, self.peers, self.wish):
            seed = self._random.randint(0, MAX_SEED)
            fixture = fixture_for(state, seed, self.peers.relays.index(True))
            started, ticket = max(self.now, state.started + 1), self._new_ticket()
            self._change(state._replace(started=started, ticket=ticket, fixture=fixture))
            self._start_round(_HEAD_START_MS)

    def _judge(self, state: RoomState, fixture: Fixture, elapsed: int) -> None:
        assert self.match and self.match.current
        if self._referee is None or self._referee.round is not self.match.current:
            self._referee = Referee(self.peers, self.match.current)
        judged = self._referee.next(state, fixture, elapsed)
        if judged == fixture:
            return
        members = state.members
        if judged.is_over:  # a rematch does not wait for whoever went missing
            peers = {peer.key for peer in self.peers if peer.apart >= peer.grace}
            members = tuple(member for member in members if member.key not in peers)
        self._change(state._replace(fixture=judged, members=members))
        if len(judged.decisions) > len(fixture.decisions) and not judged.is_over:
            self._start_round(REST_MS)

    def _start_round(self, wait: int) -> None:
        assert self.match
        self.match.start_clock(self.now + wait + COUNTDOWN_MS, self.now)

    def _set_clock(self, elapsed: int) -> None:
        """From any player at first. Later only forwards, and by the owner's: after a sleep, say."""
        match, state = self.match, self.state
        if not (match and state and (current := match.current)):
            return
        is_unset = current.origin is None
        for key in match.fixture.people if is_unset else (state.owner,):
            peer = self.peers.get(key)
            is_in_step = peer and peer.is_present and peer.last.stamp.round == state.stamp.round
            origin = peer.origin() if peer and is_in_step else None
            if origin and (current.origin is None or origin < current.origin - _CLOCK_SLACK_MS):
                match.start_clock(origin, self.now)
        self._unclocked = self._unclocked + elapsed if current.origin is None else 0
        if self.is_owner and self._unclocked >= _CLOCK_WAIT_MS:
            self._start_round(_HEAD_START_MS)

    def _change(self, state: RoomState) -> None:
        if state != self.state:
            self._install(state._replace(revision=min(state.revision + 1, MAX_COUNTER)))

    def _install(self, state: RoomState) -> None:
        match, fixture = self.match, state.fixture
        if match and fixture and match.is_of(state.started, fixture):
            if match.fixture.winner is None:
                match.follow(fixture)
            elif fixture != match.fixture:  # a result that has been shown stands
                state = state._replace(fixture=match.fixture)
        elif fixture and (state.running or fixture.seat_of(self.me) is not None):
            self.match = LiveMatch(self.me, state.started, fixture)
            for peer in self.peers:
                peer.apart, peer.watched = min(peer.apart, peer.silent), 0
        elif match:
            match.current = None  # the room has gone on without it
        self.state, self.stamp, self.running = state, state.stamp, state.running
        self.named = (state.owner, *state.people, *(self.running.people if self.running else ()))
        self.was_empty &= state.people in ((), (self.me,))
        self.peers.tidy(self.named, self.now)

    def _own_seat(self) -> tuple[Member, ...]:
        return (Member(self.me, self.wish.name),) if self.wish.wants_seat else ()

    def _new_ticket(self) -> int:
        return self._random.randrange(1, 2**32)
