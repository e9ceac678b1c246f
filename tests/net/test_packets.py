"""Bad packets are dropped, and cheats get no further than docs/programmers/protocol.md says."""

import pytest

from game.engine import Input
from game.engine.lineup import MatchTerms
from game.host.live.line import MAX_BODY
from game.net import limits
from game.net.log_code import LogEntry, write_entry
from game.net.packet import LogSection, read_packet, write_packet
from game.net.state import (
    VOID,
    Cut,
    Decision,
    Fixture,
    Member,
    RoomState,
    RoundVerdict,
    Ruling,
)
from game.net.state_code import read_room, write_room
from game.net.track import board_hash
from game.net.wire import PacketError
from tests.net.rooms import IDLE, forged, lobby, playing, tamper, to_the_end

STRANGER = "5" * 16


def give(device, sender, *bodies):
    """Returns what was dropped."""
    courier = device.session.courier
    courier.dropped.clear()
    for body in bodies:
        courier.deliver(device.room.now, sender, body)
    while courier.read(1):
        pass
    return dict(+courier.dropped)


def test_a_packet_cut_anywhere_or_with_more_after_it_is_malformed():
    _party, owner, _guest = playing(bots=[1])
    body = forged(owner, owner.room.state)
    assert write_packet(read_packet(body)) == body
    for data, read in ((body, read_packet), (write_room(owner.room.state), read_room)):
        for bad in (*(data[:size] for size in range(len(data))), data + b"\0"):
            with pytest.raises(PacketError):
                read(bad)


def test_malformed_oversized_and_repeated_packets_change_nothing():
    party, owner, guest = playing(pace=4, stamina=25)
    good = forged(guest)
    assert give(owner, guest.key, b"", b"junk", good[:-1]) == {"malformed": 3}
    assert give(owner, guest.key, good.ljust(limits.MAX_PACKET + 1)) == {"oversized": 1}
    assert give(owner, guest.key, good, good, good) == {"repeated": 2}
    party.run(10)
    assert give(owner, guest.key, good) == {"repeated": 1}
    assert to_the_end(party, owner, guest)[0] is not None


def test_packets_beyond_the_rate_are_dropped_unread_and_others_are_still_heard():
    party, owner, guest = playing(pace=4, stamina=25)
    assert give(owner, STRANGER, *[b"junk"] * 30) == {"malformed": 12, "too-frequent": 18}
    party.run(1.04)
    assert give(owner, STRANGER, *[b"junk"] * 30) == {"malformed": 6, "too-frequent": 24}
    assert to_the_end(party, owner, guest)[0] is not None


def test_a_crowd_of_strangers_cannot_keep_the_players_from_being_heard():
    party, owner, guest = playing(pace=4, stamina=25)
    courier, body = owner.session.courier, forged(guest, sections=())
    while not owner.match.finished:
        for number in range(300):
            courier.deliver(owner.room.now, f"{number + 1:016x}", body)
        party.step()
    assert courier.dropped["crowded"] and len(list(owner.room.peers)) <= limits.MAX_PEERS
    assert "forfeit" not in [game.result.ending for game in owner.match.replay().games]


def test_nobody_can_write_another_seats_log():
    _party, owner, second, third = playing(3, pace=IDLE)
    track = owner.match.seats[1].track
    before = bytes(track.log)
    drop = write_entry(LogEntry(Input(9000, "step", "drop")), 0)
    sections = (LogSection(0, 1, len(before), drop), LogSection(0, 9, 0, drop))
    for sender in (third.key, STRANGER):
        assert give(owner, sender, forged(third, sections=sections)) == {"not-theirs": 2}
    assert track.log == before and not second.match.finished


def test_a_guest_cannot_speak_for_an_owner_who_is_there():
    party, owner, guest, other = lobby(3)
    party.run(12)
    seized = owner.room.state._replace(owner=guest.key, term=9, terms=MatchTerms("league"))
    for victim in (owner, other):
        for _again in range(3):
            assert give(victim, guest.key, forged(guest, seized)) == {"not-theirs": 1}
        assert victim.room.state.owner == owner.key


def test_a_state_in_which_an_outsider_referees_is_malformed():
    _party, owner, guest = playing()
    state = owner.room.state._replace(owner=STRANGER, term=1)
    assert give(guest, owner.key, forged(owner, state)) == {"malformed": 1}


def test_a_stranger_cannot_take_over_a_match():
    _party, owner, guest = playing()
    seized = RoomState(STRANGER, 1, started=2**60)
    for victim in (owner, guest):
        assert give(victim, STRANGER, forged(guest, seized)) == {"not-theirs": 1}


def test_a_board_that_drifts_voids_the_round_and_two_end_the_match():
    party, owner, guest = playing(rounds=3, pace=2)
    for _round in range(2):
        party.run_until(lambda: guest.match.round_end is None and guest.match.game.time > 500)
        guest.match.game.field.board ^= 1 << 9
        assert party.run_until(lambda: guest.match.round_end == VOID) < 3.5
    assert to_the_end(party, owner, guest) == [None, None]


@pytest.mark.parametrize(
    "entry",
    [
        b"\x7f\0\0",
        write_entry(LogEntry(Input(0, "step", "drop")), 0),  # in the past
        write_entry(LogEntry(Input(7000, "rival-out", rival=5)), 0),
        write_entry(LogEntry(Input(7000, "garbage", rows=1), 7), 0),
        write_entry(LogEntry(Input(7000, "release", "hold")), 0),
    ],
)
def test_a_log_that_no_game_could_make_voids_the_round(entry):
    party, owner, guest = playing(pace=IDLE)
    guest.match.seats[1].track.log += entry
    guest.match.seats[1].track.position += len(entry)
    party.run_until(lambda: owner.match.round_end is not None, 10)
    assert owner.match.round_end == VOID


def test_taking_fewer_rows_than_were_sent_wins_nothing():
    party, owner, guest = playing(pace=5, stamina=60, seconds=0)
    party.run(1)
    guest.player.pace, guest.player.stamina = 1, 1000
    track = guest.match.seats[1].track
    write = track.write
    track.write = lambda entry, sender=0: write(entry._replace(rows=0), sender)
    party.run_until(lambda: owner.match.round_end is not None)
    assert track.taken[0] and owner.match.round_end == VOID


def test_a_player_who_lets_an_attack_wait_for_15_seconds_forfeits():
    party, owner, guest = playing(pace=3, seconds=0)
    guest.room.exchange_garbage = lambda: None
    party.run_until(lambda: any(each.sender == 0 for each in owner.match.sent()))
    assert 14 < party.run_until(lambda: owner.match.finished) < 19 and owner.match.won


def test_a_player_who_stays_but_plays_no_further_forfeits():
    party, owner, guest = playing()
    tamper(guest, lambda packet: packet._replace(sections=()))
    assert 19 < party.run_until(lambda: owner.match.finished) < 23 and owner.match.won


def test_vouching_for_the_future_and_leaving_outlives_nobody():
    party, owner, second, third = playing(3, pace=IDLE)

    def ahead(packet):
        board = third.match.game.snapshot()
        board.advance(40_000)
        parts = (s._replace(vouched=40_000, board=board_hash(board)) for s in packet.sections)
        return packet._replace(sections=tuple(parts))

    tamper(third, ahead)
    third.session.leave()
    party.run_until(lambda: second.match.seats[2].forfeited, 5)
    assert owner.match.seats[2].game.time < owner.match.game.time


def test_an_owner_cannot_declare_a_win_that_the_logs_do_not_show():
    party, owner, guest = playing(pace=IDLE)
    referee, current = owner.room._referee, owner.room.match.current
    cuts = tuple(track.played() for track in current.tracks)
    verdict = RoundVerdict(0, cuts, (False, False), current.boards())
    referee.next = lambda state, fixture, elapsed: (
        referee._decided(state, fixture, owner.room.presence(), 15_000)
        if fixture.proposal
        else fixture._replace(proposal=verdict)
    )
    assert to_the_end(party, guest) == [None] and guest.match.replay() is None


def test_a_forged_loan_of_a_log_is_never_played():
    party, owner, second, third = playing(3, pace=3)
    third.session.leave()
    party.run(2)

    def spoil(packet):
        parts = (s._replace(data=s.data[:-1] + b"?") if s.seat == 2 else s for s in packet.sections)
        return packet._replace(sections=tuple(parts))

    honest = second.line.send
    tamper(owner, spoil)
    tamper(second, spoil)
    late = party.join()
    party.run(6)
    assert late.match.seats[0].log and not late.match.seats[2].log
    second.line.send = honest
    party.run_until(lambda: late.match.seats[2].forfeited, 6)
    assert late.match.seats[2].log == second.match.seats[2].log


def test_the_largest_state_fits_in_a_packet_that_the_host_takes():
    _party, owner, _guest = playing()
    keys = [owner.key, *(f"{number:016x}" for number in range(1, 17))]
    name, cut = "\U0001f600" * limits.MAX_NAME, Cut(9, bytes(8), 9)
    seats = tuple(Member(key, name) for key in keys[:8])
    fixture = Fixture(
        *(1, MatchTerms(), seats, tuple(keys[:9]), tuple(keys[:8]), (Ruling(cut),) * 8),
        RoundVerdict(0, (cut,) * 8, (True,) * 8),
        (Decision(-1, False, bytes(8)),) * (limits.MAX_ROUNDS - 1),
    )
    state = RoomState(owner.key, 1, MatchTerms(), seats, tuple(keys[1:]), 2**50, fixture=fixture)
    owner.session.set_name(name)
    owner.room.restore(state)
    body = owner.session.courier.packet(owner.room.now, leaving=True)
    assert read_room(read_packet(body).room) == state
    assert 2400 < len(body) <= limits.MAX_PACKET == MAX_BODY
