"""Matches between devices, through reloads, absences and splits."""

from random import Random

import pytest

from game.engine import Handling
from game.formats.playback import verify
from game.formats.replay import decode, encode
from game.net.live_round import rows_that_land
from game.net.state import DRAW, VOID
from game.net.track import Salvo, Track
from tests.net.rooms import IDLE, lobby, playing, to_the_end
from tools.rooms.simulation import compare


def endings(device):
    return [game.result.ending for game in device.match.replay().games]


def test_every_side_ends_with_one_winner_and_one_replay_that_verifies():
    party, *devices = playing(3, rounds=2, pace=6, stamina=40)
    winners = to_the_end(party, *devices)
    replay = devices[0].match.replay()
    assert winners == [winners[0]] * 3 and devices[winners[0]].match.won
    assert all(each.match.replay() == replay for each in devices)
    assert replay.names == ("Player 1", "Player 2", "Player 3")
    assert any(entry.kind == "garbage" for game in replay.games for entry in game.inputs)
    verify(decode(encode(replay)))


def test_a_race_is_won_by_the_first_to_finish_and_sends_no_garbage():
    party, owner, guest = playing(goal="race", pace=8)
    owner.player.pace = 2
    assert to_the_end(party, owner, guest) == [1, 1]
    assert endings(owner) == [None, "goal"] and not owner.match.sent()


def test_our_own_piece_moves_at_once_with_no_network():
    party, owner, _guest = playing(pace=IDLE)
    owner.reach()
    party.run(6)
    pieces = owner.match.game.field.pieces
    owner.match.play(owner.line.now, "step", "drop")
    assert owner.match.game.field.pieces == pieces + 1


def test_a_key_keeps_its_own_time_though_the_room_is_updated_first():
    _party, owner, _guest = playing(pace=IDLE)
    before, now = owner.match.game.time, owner.line.now
    owner.session.update(now + 16)
    owner.match.play(now + 5, "step", "left")
    assert owner.match.log[-1].time - before in (4, 5, 6)


def test_each_players_handling_reaches_the_replay():
    party, owner, guest = playing(pace=5, stamina=30)
    guest.match.use(chosen := Handling(das=80, sdf=5.5, dcd_after_turn=True))
    to_the_end(party, owner, guest)
    first, second = owner.match.replay().games
    assert first.setup.handling == owner.match.handling != Handling()
    assert [entry.handling for entry in second.inputs if entry.handling] == [chosen]


def test_clocks_an_hour_apart_start_together_and_opponents_are_shown_a_little_behind():
    _party, owner, guest = playing()
    assert abs(owner.room.now - guest.room.now) > 60_000
    assert abs(owner.match.game.time - guest.match.game.time) < 150
    assert 300 < guest.match.game.time - guest.match.seats[0].game.time < 700


def test_targets_are_taken_in_turn_among_those_still_in():
    party, first, second, third = playing(3, pace=IDLE)
    assert [seat.target for seat in third.match.seats] == [1, 2, 0]
    second.match.forfeit()
    party.run(2)
    assert [seat.target for seat in third.match.seats] == [2, None, 0]
    assert first.match.seats[1].forfeited and not first.match.finished


def test_attacks_that_cross_offset_each_other_alike_on_both_sides():
    assert rows_that_land([Salvo(0, 4, 0)], [Salvo(0, 1, 0)]) == [3]
    assert rows_that_land([Salvo(0, 4, 1)], [Salvo(0, 1, 0)]) == [4]
    random = Random(0)
    for _ in range(300):
        sent, taken = ([], []), [0, 0]
        for side in random.choices((0, 1), k=20):
            if random.random() < 0.5:
                sent[side].append(Salvo(0, random.randint(1, 6), taken[side]))
            else:
                taken[side] = min(taken[side] + 1, len(sent[1 - side]))
        offset = [
            sum(each.rows for each in sent[side]) - sum(rows_that_land(sent[side], sent[1 - side]))
            for side in (0, 1)
        ]
        assert offset[0] == offset[1]


def test_deaths_rank_by_game_time_and_not_by_when_they_are_heard_of():
    party, owner, guest = playing(pace=IDLE)
    guest.reach()
    guest.reopen()
    guest.player.pace, guest.player.stamina = 20, 0
    party.run_until(lambda: guest.session.match and guest.match.game.over)
    party.run(1)
    owner.match.forfeit()
    party.run(3)
    assert owner.match.round_end is None
    guest.recover()
    assert to_the_end(party, owner, guest) == [0, 0]


def test_the_same_millisecond_is_a_draw_and_another_round_follows():
    party, owner, guest = playing(pace=IDLE, seconds=0)
    for each in (owner, guest):
        each.player.frame = each.session.update  # nobody touches a key
    party.run_until(lambda: guest.session.match and guest.match.round_end is not None, 200)
    assert guest.match.round_end == DRAW
    party.run(3)
    assert (guest.match.round_number, guest.match.score) == (2, (0, 0))


@pytest.mark.parametrize("who", [0, 1])
def test_a_reload_returns_to_the_same_round_with_keys_let_go(who):
    party, *devices = playing(pace=3, stamina=45, seconds=8)
    device = devices[who]
    device.match.play(device.line.now, "press", "down")
    party.step()
    pieces = device.match.game.field.pieces
    device.close()
    party.run(4)
    device.reopen()
    device.reach()  # it needs no network for that
    party.run(0.6)
    assert device.match.game.field.pieces >= pieces > 8 and "down" not in device.match.game.held
    assert abs(device.match.game.time - devices[1 - who].match.game.time) < 300
    device.recover()
    to_the_end(party, *devices)
    assert compare(devices)["sides with the result"] == 2 and "forfeit" not in endings(device)


def test_a_reload_alone_with_a_bot_keeps_the_earlier_rounds():
    party, owner = playing(1, rounds=2, bots=[2], stamina=0, pace=4)
    party.run_until(lambda: owner.match.round_number == 2)
    owner.reopen()
    assert to_the_end(party, owner) == [1] and len(owner.match.replay().rounds) == 2


def test_bots_do_not_play_on_for_long_once_every_person_is_out():
    party, owner = playing(1, bots=[2, 2])
    owner.reach()  # and alone with bots, no relay is needed
    owner.match.forfeit()
    assert 5 < party.run_until(lambda: owner.match.finished) < 10 and owner.match.winner in (1, 2)


def test_a_reload_that_lost_its_log_voids_the_round():
    party, owner, guest = playing(pace=3, stamina=40)
    guest.line.kept = ""
    guest.reopen()
    party.run_until(lambda: owner.match.round_end is not None)
    assert owner.match.round_end == VOID
    winners = to_the_end(party, owner, guest)
    assert winners[0] == winners[1] is not None and len(guest.match.replay().rounds) == 1


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("how", ["offline", "hidden"])
def test_an_absent_player_forfeits_after_15_seconds_and_learns_of_it(who, how):
    party, *devices = playing(rounds=3)
    gone, other = devices[who], devices[1 - who]
    gone.reach() if how == "offline" else setattr(gone, "is_hidden", True)
    party.run(10)
    assert other.session.view.players[who].forfeits_in in (5, 6)
    assert 4.5 < party.run_until(lambda: other.match.finished) < 7
    party.run(30)
    assert gone.match.winner is None
    gone.recover()
    assert to_the_end(party, *devices) == [1 - who] * 2
    assert gone.match.replay() == other.match.replay() and endings(gone)[who] == "forfeit"


@pytest.mark.parametrize("who", [0, 1])
def test_a_device_that_took_20_seconds_to_load_has_45_for_a_reload_and_no_more(who):
    party, *devices = playing(pace=IDLE, load_ms=20_000)
    slow, other = devices[who], devices[1 - who]
    slow.close()
    party.run(40)
    assert other.session.view.players[who].forfeits_in in (5, 6)
    slow.reopen()
    party.run(4)
    assert not (other.session.view.players[who].away or other.match.seats[who].game.over)
    slow.close()
    assert 44 < party.run_until(lambda: other.match.finished) < 47 and other.match.won


def test_whoever_is_offline_counts_down_with_the_others_and_not_at_all_against_bots():
    party, owner, guest = playing(pace=IDLE)
    guest.reach()
    party.run(8)
    assert abs(guest.session.view.forfeits_in - owner.session.view.players[1].forfeits_in) <= 1
    party, alone = playing(1, bots=[1], seconds=0)
    alone.reach()
    party.run(6)
    assert alone.session.view.offline_for is not None and alone.session.view.forfeits_in is None


def test_twelve_seconds_without_signal_cost_nothing():
    party, owner, guest = playing(pace=2, stamina=45)
    guest.reach()
    party.run(12)
    guest.recover()
    to_the_end(party, owner, guest)
    assert "forfeit" not in endings(owner)


@pytest.mark.parametrize("how", ["offline", "hidden", "closed"])
def test_whoever_forfeited_never_wins_by_coming_back_to_an_empty_room(how):
    party, owner, guest = playing()
    {"offline": guest.reach, "closed": guest.close}.get(how, int)()
    guest.is_hidden = how == "hidden"
    party.run(9)
    guest.reach()  # a hidden tab has been queueing packets until now
    assert to_the_end(party, owner) == [0]
    owner.close()
    guest.recover()
    if how == "closed":
        guest.reopen()
    assert to_the_end(party, guest) == [None]


def test_leaving_forfeits_at_once_even_in_the_countdown():
    party, owner, guest = playing(rounds=3, seconds=0.5)
    owner.session.leave()
    assert party.run_until(lambda: guest.match.finished) < 2 and guest.match.won
    verify(guest.match.replay())


def test_one_of_three_who_was_absent_plays_the_next_round():
    party, owner, second, third = playing(3, rounds=2)
    third.reach()
    party.run_until(lambda: owner.match.seats[2].forfeited)
    third.recover()
    party.run_until(lambda: third.match.seats[2].forfeited)
    second.player.stamina = 0
    party.run_until(lambda: third.match.round_number == 2 and third.match.game.field.pieces > 1)
    assert third.match.score == (1, 0, 0) and not owner.match.seats[2].game.over


@pytest.mark.parametrize("says_goodbye", [True, False])
def test_the_owners_bots_play_on_without_the_owner(says_goodbye):
    party, owner, second, third = playing(3, bots=[2])
    (owner.session.leave if says_goodbye else owner.close)()
    party.run_until(lambda: third.match.seats[0].forfeited)
    pieces = third.match.seats[3].game.field.pieces
    party.run(8)
    assert third.session.view.owner == second.key
    assert third.match.seats[3].game.field.pieces >= pieces + 3
    second.player.stamina = third.player.stamina = 0
    assert to_the_end(party, second, third) == [3, 3]
    assert compare([second, third])["sides with the result"] == 2


@pytest.mark.parametrize("sides", ["ab", "ba", "abb", "baa", "aabb", "bbaa"])
def test_a_split_room_has_a_result_on_one_side_at_most(sides):
    party, *devices = playing(len(sides), pace=3, stamina=30)
    for device, side in zip(devices, sides, strict=True):
        device.reach("first" if side == "a" else "second")
    winners = to_the_end(party, *devices)
    judges = "a" if 2 * sides.count("a") >= len(sides) else "b"
    assert [winner is not None for winner in winners] == [side == judges for side in sides]
    for device in devices:
        device.recover()
    party.run(8)
    assert compare(devices)["sides with the result"] == len(sides)


@pytest.mark.parametrize("relay", ["first", "second"])
def test_one_relay_is_enough_for_a_forfeit_if_the_match_began_on_it(relay):
    party, owner, guest = lobby(pace=1)
    owner.reach(relay)
    party.run(6)
    party.start(owner, guest)
    guest.close()
    assert to_the_end(party, owner) == [0]


def test_a_late_spectator_gets_every_round_even_of_a_player_who_has_gone():
    party, owner, second, third = playing(3, rounds=2, pace=5, stamina=30)
    third.session.leave()
    party.run_until(lambda: owner.match.round_number == 2 and owner.match.game.time > 2000)
    late = party.join()
    party.run(2.5)
    late.match.watch(1)
    assert late.match.seat is None and late.match.game.field.pieces > 5
    assert not late.match.is_catching_up and late.match.score == owner.match.score
    to_the_end(party, owner, second, late)
    assert late.match.replay() == owner.match.replay() is not None


def test_a_long_log_is_caught_up_with_a_few_steps_a_frame(monkeypatch):
    party, owner, guest = playing(pace=IDLE)
    for number in range(3000):
        owner.match.play(owner.line.now, "step", ("left", "right")[number % 2])
        if number % 10 == 0:
            owner.match.play(owner.line.now, "release-all", None)
    guest.player.frame = lambda now: [
        guest.session.update(now - ago) for ago in range(256, -1, -16)
    ]
    steps, apply, update = [], Track._apply, guest.session.update
    monkeypatch.setattr(
        Track, "_apply", lambda track, entry: (steps.append(1), apply(track, entry))[1]
    )

    def counted(now):
        steps.clear()
        update(now)
        assert len(steps) <= 8

    guest.session.update = counted
    party.run_until(lambda: guest.match.seats[0].log == owner.match.log, 12)
    assert len(owner.match.log) > 100


def test_the_owner_can_end_a_match_and_cannot_win_a_duel_by_removal():
    for end in (lambda owner, _: owner.end_match(), lambda owner, key: owner.remove(key)):
        party, owner, guest = playing()
        end(owner.session, guest.key)
        assert to_the_end(party, owner, guest) == [None, None]


def test_a_player_who_is_removed_from_a_match_forfeits():
    party, owner, second, third = playing(3)
    owner.session.remove(third.key)
    assert party.run_until(lambda: second.match.seats[2].forfeited) < 3
    assert not second.match.finished and third.session.view.phase == "removed"


def test_no_count_stands_at_zero_for_someone_whom_nobody_can_call_absent():
    party, owner, guest = playing(pace=0.2)
    owner.close()
    guest.close()
    party.run(12)
    guest.reopen()
    party.run(20)
    absent = guest.session.view.players[0]
    assert (absent.away, absent.forfeits_in, guest.match.finished) == (True, None, False)
