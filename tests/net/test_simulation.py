"""A sample of `python -m tools stress rooms`, and proof that it would notice a disagreement."""

from collections import Counter

import pytest

from game.net.live_round import LiveRound
from game.net.peers import Peer
from game.net.track import Track
from tests.net.rooms import playing, to_the_end
from tools.rooms.simulation import Disagreement, compare, simulate


def test_no_two_sides_disagree_on_a_bad_network():
    tally = sum(map(simulate, range(10)), Counter())
    assert all(tally[what] for what in ("attacks", "reloads", "race", "league", "with bots"))
    assert tally["matches"] == 10 and not tally["matches with no result"] + tally["void rounds"]


def test_a_spectator_who_gave_up_on_a_hidden_player_takes_the_real_result():
    tally = simulate(418)
    assert tally["hidden tabs"] == tally["late spectators"] == 1
    assert (tally["sides with the result"], tally["sides left with no result"]) == (2, 0)


def test_both_players_of_a_match_that_has_no_result_keep_a_replay_of_their_part():
    tally = simulate(449)
    assert (tally["matches with no result"], tally["replays of part of a match"]) == (1, 2)


def test_it_notices_an_input_that_one_side_plays_otherwise(monkeypatch):
    apply = Track._apply

    def faulty(track, entry):
        is_copy = track.position < len(track.log) and entry.input.action == "left"
        return is_copy or apply(track, entry)

    monkeypatch.setattr(Track, "_apply", faulty)
    with pytest.raises(Disagreement, match="drifted"):
        simulate(0)


def test_it_notices_two_winners(monkeypatch):
    monkeypatch.setattr(Peer, "is_witnessed", property(lambda peer: peer.apart > 15_000))
    party, owner, guest = playing()
    owner.reach("first")
    guest.reach("second")
    assert to_the_end(party, owner, guest) == [0, 1]
    with pytest.raises(Disagreement, match="differ"):
        compare([owner, guest])


def test_it_notices_a_winner_that_the_replay_does_not_bear_out(monkeypatch):
    winner = LiveRound._winner
    monkeypatch.setattr(LiveRound, "_winner", lambda each: {0: 1, 1: 0}.get(winner(each)))
    party, owner, guest = playing(pace=6, stamina=5)
    to_the_end(party, owner, guest)
    with pytest.raises(Disagreement, match="another winner"):
        compare([owner, guest])
