"""Unfinished games, one game in two tabs, and the daily's attempts."""

import json
from functools import cache

import pytest

from game.engine import MODES, Setup
from game.formats.playback import verify
from game.formats.replay import Replay, decode, from_file
from game.storage.figures import record_of
from game.storage.journal import MOST_SAVED
from game.storage.profile import Profile
from game.work import finish
from tests.engine.players import Stacker
from tests.formats.games import FIXTURES, NOON, record, recording_of
from tests.storage.stores import WatchedStore, killed_at_every_write
from tests.storage.test_journal import save, stages
from tools.headless import Driver

DAY, MIDNIGHT = 20270115, NOON + 12 * 3600


def left(profile, game, pieces, marks=()):
    return save(profile.begin_journal(game[0].setup, marks), game, 1, pieces, marks=marks)


def ended(profile, journal, recording, when=NOON, marks=()):
    replay = Replay((recording,), frozenset(marks))
    return profile.keep_game(journal, finish(record_of(replay, when)), replay)


def crowded():
    profile = Profile(store := WatchedStore())
    left(profile, stages(), 70)
    for seed in range(MOST_SAVED):
        left(profile, stages(100 + seed, 1), 1)
    return profile, store


def test_all_are_listed_and_the_one_that_must_go_becomes_a_record_with_its_replay():
    profile, store = crowded()
    assert [saved.pieces for saved in profile.saved_games()] == [1] * MOST_SAVED + [70]
    (made,) = finish(profile.tidying(NOON))
    profile = Profile(store)
    assert (profile.history(), made.pieces, len(profile.saved_games())) == ([made], 70, MOST_SAVED)
    assert decode(profile.replay_code(made.id)).games == (stages()[70],)
    assert finish(profile.tidying(NOON)) == []


def test_a_kill_while_one_is_retired_leaves_it_saved_or_recorded():
    def tidy(store):
        finish(Profile(store).tidying(NOON))

    for store in killed_at_every_write(crowded()[1].texts, tidy):
        tidy(store)
        profile = Profile(store)
        assert [each.pieces for each in profile.history() + profile.library()] == [70, 70]
        assert len(profile.saved_games()) == MOST_SAVED


def test_while_writes_fail_the_saved_copy_of_an_ended_game_stays():
    profile = Profile(store := WatchedStore())
    journal = left(profile, stages(), 40)
    store.capacity = 0
    ended(profile, journal, stages()[40])
    assert (profile.saved_games(), Profile(store).saved_game().pieces) == ([], 40)
    store.capacity = None
    profile.flush()
    assert (store.list("journal."), len(Profile(store).library())) == ([], 1)


def test_a_matchs_record_is_the_one_that_playing_it_gives():
    driver = Driver((320, 320), countdown=0)
    driver.open("#play=versus&opponent=8&seed=1")
    while driver.screen != "result":
        driver.press("Space")
    (played,) = driver.app.profile.history()
    replay = decode(driver.app.profile.replay_code(played.id))
    made = finish(record_of(replay, played.when))
    assert len(replay.rounds) > 1 and made[5:] == played[5:] and not made.won
    swapped = tuple(game for seats in replay.rounds for game in reversed(seats))
    assert finish(record_of(Replay(swapped), NOON)).won
    assert not finish(record_of(Replay(swapped[:2]), NOON)).won


def test_a_long_games_record_is_made_in_slices():
    replay = from_file((FIXTURES / "replays" / "marathon.plumbfall").read_bytes())
    assert len(list(record_of(replay, NOON))) > len(replay.games[0].inputs) / 50


def two_tabs():
    first = Profile(store := WatchedStore())
    journal, second = left(first, stages(), 10), Profile(store)
    return store, (first, journal), (second, second.saved_game().resume())


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_that_two_tabs_finish_is_recorded_once_and_both_endings_can_be_watched(order):
    store, *tabs = two_tabs()
    kept = [
        ended(profile, save(journal, stages(), 11, last), stages()[last])
        for (profile, journal), last in zip(tabs[::order], (20, 30), strict=True)
    ]
    assert [(each.how, each.rank) for each in kept] == [("recorded", 1), ("branch", None)]
    copy = Profile(WatchedStore())
    assert copy.merge(Profile(store).export()) == 1
    for profile in (Profile(store), copy):
        assert (profile.games_played(), profile.history()) == (1, [kept[0].record])
        assert [each.pieces for each in profile.library()] == [30, 20]
        verify(decode(profile.replay_code(kept[1].record.id)))
        assert profile.saved_games() == []


def test_a_tab_that_played_no_further_leaves_the_game_to_the_one_that_did():
    store, (idle, stale), (busy, journal) = two_tabs()
    save(journal, stages(), 11, 20)
    stale.append(0, [], stages()[10].result.time_ms, *stages()[10].result[:3], {"paused"})
    assert stale.is_taken and [saved.pieces for saved in idle.saved_games()] == [20]
    assert ended(idle, stale, stages()[10]).how == "elsewhere"
    assert ended(busy, journal, stages()[20]).how == "recorded"
    assert [each.pieces for each in Profile(store).library()] == [20]


def test_continuing_keeps_what_another_tab_has_played_since_it_was_read():
    journal = left(first := Profile(store := WatchedStore()), stages(), 10)
    saved = Profile(store).saved_game()
    saved.load()
    save(journal, stages(), 11, 15)
    saved.resume()
    assert [each.pieces for each in first.saved_games()] == [10, 15]


def test_the_first_releases_saved_game_is_recorded_once_too():
    store = WatchedStore(json.loads((FIXTURES / "store-1.json").read_bytes()))
    tabs = [(profile, profile.saved_game()) for profile in (Profile(store), Profile(store))]
    for _, saved in tabs:
        saved.load()
    kept = [finish(profile.retiring(saved, NOON)).how for profile, saved in tabs]
    assert (kept, Profile(store).games_played()) == (["recorded", "elsewhere"], 49)


@cache
def daily(seed=DAY, assist="off"):
    player = Stacker(Setup("daily", MODES["daily"].complete({}), seed, assist=assist))
    game = [recording_of(player)]
    while not player.game.over:
        game.append(recording_of(player.place()))
    return game


def played(profile, game, when, marks=()):
    return ended(profile, left(profile, game, len(game) - 1, marks), game[-1], when, marks).record


@pytest.mark.parametrize("late", [120, 20 * 3600])
def test_a_daily_finished_after_midnight_counts_for_the_day_it_began(late):
    profile = Profile(store := WatchedStore())
    assert played(profile, daily(), MIDNIGHT + late, {"paused"}).day == DAY
    assert [Profile(store).daily_streak(DAY + later) for later in (0, 1, 2)] == [1, 1, 0]


def test_the_first_attempt_is_the_one_begun_first():
    profile, game = Profile(store := WatchedStore()), daily()
    left(profile, game, 5)
    second = played(profile, game, NOON)
    first, best = Profile(store).daily(DAY)
    assert (first.pieces, first.won, best) == (5, False, second)
    save(profile.saved_dailies(DAY)[0].resume(), game, 6, 7)
    recorded = finish(profile.retiring(profile.saved_game(), NOON + 600)).record
    copy = Profile(WatchedStore())
    copy.merge(profile.export())
    assert Profile(store).daily(DAY) == copy.daily(DAY) == (recorded, second)


@pytest.mark.parametrize("seed", [DAY + 1, 5, 20270231])
@pytest.mark.parametrize("when", [NOON, MIDNIGHT + 60])
def test_a_seed_that_is_not_todays_uses_up_nothing(seed, when):
    profile = Profile(store := WatchedStore())
    left(profile, daily(seed), 3, {"seeded"})
    assert played(profile, daily(seed), when, {"seeded"}).day is None
    profile = Profile(store)
    assert (profile.daily(seed), profile.daily_streak(DAY + 1)) == ((None, None), 0)
    real = played(profile, daily(DAY + 1), MIDNIGHT + 900)
    assert profile.daily(DAY + 1) == (real, real)


def test_an_assisted_attempt_is_told_apart():
    profile = Profile(WatchedStore())
    journal = left(profile, game := daily(assist="slow"), 3)
    assert profile.daily(DAY)[0].assisted
    ended(profile, save(journal, game, 4, len(game) - 1), game[-1])
    played(profile, daily(), NOON + 60)
    assert [each.assisted for each in profile.daily(DAY)] == [True, False]


def test_an_old_record_keeps_its_streak_although_it_is_marked_seeded():
    document = json.loads((FIXTURES / "profile-1.json").read_bytes())
    old = record(0, "daily", seed=DAY + 1, when=MIDNIGHT + 30)._asdict()
    document["games"].append(old | {"id": "old", "marks": ["seeded"]})
    profile = Profile(WatchedStore())
    profile.merge(json.dumps(document).encode())
    assert profile.daily_streak(DAY + 1) == 2
