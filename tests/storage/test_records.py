from functools import cache
from random import Random

import pytest

from game.engine import Setup
from game.formats.replay import decode, encode
from game.storage import library
from game.storage.profile import Profile, Record, table_of
from game.storage.store import Shelf
from tests.engine.players import Stacker
from tests.formats.games import NOON, record, sprint
from tests.storage.stores import ShelvedStore, WatchedStore, killed_at_every_write, size_of, topics

TABLE = "sprint:lines=40"
DAY = 20270115


def filled(records, replay=None, store=None):
    store = store or WatchedStore()
    profile = Profile(store)
    for each in records:
        profile.add_game(each, replay)
    return profile, store


@cache
def texts_after(games):
    return filled(map(record, range(games)))[1].texts


def settled(store):
    """Opened for the second time, so from its packs and its cache."""
    Profile(store)
    return Profile(store)


def ids(records):
    return [each.id for each in records]


def test_a_record_holds_the_games_figures():
    setup = Setup("sprint", {"lines": 20}, 5, assist="slow")
    game = Stacker(setup).place(70).game
    made = Record.of(setup, game, {"paused"}, NOON + 0.7)
    assert (made.when, made.won, made.marks) == (NOON, True, {"paused", "assisted"})
    assert (made.time_ms, made.keys, made.splits) == (game.time, game.keys, game.field.splits)
    later = Record.of(setup, game, (), NOON, won=False)
    assert Profile(filled([later, made])[1]).history() == [made, later]


def test_only_some_options_split_a_table():
    assert table_of("sprint", {}) == TABLE != table_of("sprint", {"lines": 20})
    assert table_of("marathon", {"level": 9}) == table_of("marathon", {"goal": 150, "level": 1})


def test_ranks_by_time_and_by_score_with_ties_to_the_earlier():
    profile = Profile(WatchedStore())
    figures = (50, 70, 40, 50)
    times = [profile.add_game(record(n, time_ms=x), None) for n, x in enumerate(figures)]
    scores = [profile.add_game(record(n, "zen", score=x), None) for n, x in enumerate(figures, 4)]
    assert (times, scores) == ([1, 2, 1, 3], [1, 1, 3, 3])
    assert ids(profile.best_ten(TABLE)) == ["g2", "g0", "g3", "g1"]
    assert profile.tables() == [TABLE, "zen"]


def test_some_games_are_kept_but_never_ranked():
    games = [record(0, won=False), record(1, marks=["takeover"]), record(2, "practice")]
    profile = Profile(WatchedStore())
    assert [profile.add_game(each, None) for each in [*games, record(3, "later")]] == [None] * 4
    assert (profile.best(TABLE), profile.history(TABLE)) == (None, games[:2])


def test_assisted_games_rank_below_all_others():
    profile, _ = filled([record(0, marks=["assisted"], time_ms=1), record(1)])
    assert ids(profile.best_ten(TABLE)) == ["g1", "g0"]


def test_bests_and_ranks_are_exact_through_packing_and_restarts():
    random, store, games = Random(1), WatchedStore(), []
    for _ in range(9):
        profile = Profile(store)
        for _ in range(35):
            games.append(game := record(len(games), time_ms=random.randint(1, 200)))
            assert profile.add_game(game, None) == sum(g.time_ms <= game.time_ms for g in games)
    profile = Profile(store)
    assert profile.best_ten(TABLE) == sorted(games, key=lambda game: game.time_ms)[:10]
    assert (profile.history(), profile.games_played()) == (games, len(games))


def test_a_daily_keeps_its_first_attempt_its_best_and_a_streak():
    games = [
        record(0, "daily", seed=DAY, won=False),
        record(1, "daily", seed=DAY),
        record(2, "daily", seed=DAY, time_ms=9),
        record(3, "daily", seed=DAY + 1, when=NOON + 36 * 3600 + 30),  # begun before midnight
        record(4, "daily", ["seeded"], seed=DAY - 1),  # begun a day late
    ]
    profile = settled(filled([*games, *map(record, range(5, 60))])[1])
    assert (profile.daily(DAY), profile.daily(DAY + 2)) == ((games[0], games[2]), (None, None))
    assert [profile.daily_streak(DAY + later) for later in (1, 2, 3)] == [2, 2, 0]


def test_a_level_is_beaten_only_by_an_unaided_win():
    games = [
        record(1, "versus", options={"opponent": 1}),
        record(2, "versus", options={"opponent": 2}, won=False),
        record(3, "versus", ["assisted"], options={"opponent": 3}),
    ]
    assert settled(filled([*games, *map(record, range(5, 60))])[1]).beaten_levels() == {1}


def test_two_tabs_never_erase_each_others_games():
    store, random = WatchedStore(), Random(2)
    tabs = [Profile(store), Profile(store)]
    for number in range(200):
        random.choice(tabs).add_game(record(number), None)
        if number % 23 == 0:
            random.choice(tabs).reload()
    tabs[0].reload()
    assert tabs[0].history() == Profile(store).history() == list(map(record, range(200)))


def test_taking_in_another_tabs_games_writes_nothing():
    profile = Profile(store := WatchedStore())
    filled(map(record, range(50)), store=store)
    store.changes = 0
    profile.reload()
    assert (profile.games_played(), store.changes) == (50, 0)


def test_two_tabs_packing_at_once_count_no_game_twice():
    _, first = filled(map(record, range(50)))
    _, second = filled(map(record, range(5, 55)))
    Profile(first), Profile(second)
    profile = Profile(WatchedStore(first.texts | second.texts))
    assert profile.add_game(record(99), None) == len(profile.history()) == 56


def test_a_kill_at_any_write_loses_no_game_already_added():
    games = list(map(record, range(45)))

    def work(store):
        settled(store).add_game(record(45), sprint())

    for store in killed_at_every_write(filled(games)[1].texts, work):
        profile = Profile(store)
        assert (profile.history()[:45], profile.best_ten(TABLE)) == (games, games[:10])
        assert (topics(profile), profile.games_played()) == ([], len(profile.history()))


def test_opening_reads_little_and_adding_costs_the_same_however_long_the_history():
    costs = []
    for count in (50, 2000):
        store = WatchedStore(texts_after(count))
        settled(store)
        store.fetched = 0
        profile = Profile(store)
        opening, store.fetched, store.written = store.fetched, 0, 0
        profile.add_game(record(9999), sprint())
        costs.append((store.fetched, store.written))
    assert costs[0] == costs[1]
    assert opening < size_of(store) / 8


def test_the_library_gives_replays_back_newest_first():
    profile = Profile(filled(map(record, range(3)), sprint())[1])
    assert ids(profile.library()) == ["g2", "g1", "g0"]
    assert (decode(profile.replay_code("g1")), profile.replay_code("g9")) == (sprint(), None)


def test_over_budget_old_ordinary_games_go_but_never_bests_or_stars(monkeypatch):
    monkeypatch.setattr(library, "BUDGET", 2 * len(encode(sprint())))
    profile, store = filled(map(record, range(3)), sprint())
    profile.star("g1", True)
    profile.add_game(record(3), sprint())
    profile.star("g3", True)
    profile.star("g3", False)
    Profile(store).star("g2", True)  # in another tab
    for number in range(4, 10):
        profile.add_game(record(number), sprint())
    profile.add_game(record(10), sprint(100))  # too large ever to fit
    profile = Profile(store)
    assert ids(profile.library()) == ["g9", "g8", "g2", "g1", "g0"]
    assert (len(profile.history()), profile.is_starred("g1")) == (11, True)


def test_large_kept_games_leave_the_others_their_room(monkeypatch):
    monkeypatch.setattr(library, "BUDGET", 3 * len(encode(sprint())))
    profile = Profile(store := WatchedStore())
    for number in range(4):
        profile.star(f"g{number}", True)
        profile.add_game(record(number), sprint(100))
    filled(map(record, range(4, 9)), sprint(), store)
    assert ids(Profile(store).library()) == ["g8", "g7", "g6", "g3", "g2", "g1", "g0"]


def test_the_newest_replays_stay_when_the_clock_is_set_back(monkeypatch):
    monkeypatch.setattr(library, "MOST_REPLAYS", 3)
    _, store = filled(map(record, range(5)), sprint())
    filled([record(number, when=NOON - 30 * 86400) for number in (5, 6)], sprint(), store)
    assert ids(Profile(store).library()) == ["g6", "g5", "g4", "g0"]


@pytest.mark.parametrize("spare", [0, -100, -100_000])
def test_failing_writes_delete_no_replay(spare, monkeypatch):
    _, store = filled(map(record, range(20)), sprint(40))
    monkeypatch.setattr(library, "MOST_REPLAYS", 19)
    before, store.capacity = dict(store.texts), size_of(store) + spare
    for number in range(20, 25):
        profile, _ = filled([record(number)], sprint(40), store)
        assert (topics(profile), profile.has_unsaved) == (["cannot-save"], True)
    assert store.texts == before


def test_a_store_without_room_keeps_replays_within_the_small_budget(monkeypatch):
    monkeypatch.setattr(library, "SMALL_BUDGET", 2 * len(encode(sprint())))
    store = ShelvedStore()
    store.state = Shelf(roomy=False)
    assert ids(filled(map(record, range(6)), sprint(), store)[0].library()) == ["g5", "g4", "g0"]


def test_a_reload_reads_only_what_is_new():
    store = WatchedStore(texts_after(2000))
    profile = settled(store)
    profile.history()
    filled([record(9999, time_ms=1)], store=store)
    store.fetched = 0
    profile.reload()
    assert (profile.best(TABLE).id, len(profile.history())) == ("g9999", 2001)
    assert store.fetched == len(store.texts["game.g9999"])
