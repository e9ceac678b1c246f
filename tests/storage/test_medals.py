"""Medals and feats follow from the records, however those arrived."""

import json
from random import Random

import pytest

from game.engine import MODES
from game.engine.ladders import ANY_TIME, LADDERS
from game.engine.modes import SHIPPED
from game.storage.digest import Digest
from game.storage.feats import FEATS, feats_done
from game.storage.medals import Medal, climb_of, climbs, ladder_of, most_inviting
from game.storage.profile import Profile
from game.ui.screens.medals.words import step_of
from game.work import Job
from tests.formats.games import NOON, record
from tests.storage.stores import WatchedStore
from tools.places import ROOT

FIXTURES = ROOT / "tests" / "fixtures"


def digest_of(*records):
    digest = Digest()
    for each in records:
        digest.add(each)
    return digest


def climb(digest, mode="sprint", **options):
    return climb_of(digest, ladder_of(mode, options))


def feats(*records):
    return {feat.title for feat in feats_done(digest_of(*records))}


def earned(profile):
    return climbs(profile.digest()), feats_done(profile.digest())


def daily(day, **figures):
    """Day 0 is 15 January 2027."""
    return record(day, "daily", seed=20270115 + day, when=NOON + 86_400 * day, **figures)


def stored(name):
    return WatchedStore(json.loads((FIXTURES / f"{name}.json").read_bytes()))


def test_every_recorded_mode_has_six_ever_harder_medals():
    assert all(
        ladder_of(kind.name, {}) for kind in SHIPPED if not (kind.sandbox or kind.seats_option)
    )
    for ladder in LADDERS:
        assert list(ladder.steps) == sorted(set(ladder.steps), reverse=ladder.measure == "time")
        assert len(ladder.steps) == 6 and ladder_of(ladder.mode, ladder.options) == ladder
        MODES[ladder.mode].complete(ladder.options)


@pytest.mark.parametrize(
    ("time_ms", "medals"), [(900_000, 1), (90_000, 3), (89_999, 4), (39_999, 6)]
)
def test_a_time_must_be_under_its_mark(time_ms, medals):
    assert len(climb(digest_of(record(0, time_ms=time_ms))).medals) == medals


def test_progress_is_the_share_of_the_pace_or_the_score_and_never_full():
    digest = digest_of(record(0, time_ms=100_000), record(1, "ultra", score=3000))
    assert (climb(digest).share, climb(digest, "ultra").share) == (0.9, 0.5)
    assert climb(digest_of(record(0, time_ms=90_000))).share < 1
    assert climb(digest, lines=20).share == 0


def test_an_unfinished_sprint_and_a_game_taken_over_earn_no_medal():
    taken = record(1, marks=["takeover"])
    assert climb(digest_of(record(0, won=False), taken)).medals == []
    assert feats(taken) == set()


def test_assist_earns_down_to_roots_and_a_chosen_seed_earns_all():
    assisted, seeded = (record(0, marks=[mark], time_ms=30_000) for mark in ("assisted", "seeded"))
    assert (len(climb(digest_of(assisted)).medals), climb(digest_of(assisted)).share) == (3, 0)
    assert len(climb(digest_of(assisted, record(1, time_ms=80_000))).medals) == 4
    assert len(climb(digest_of(seeded)).medals) == 6
    assert feats(seeded) - feats(assisted) == {"Free fall"}
    scored = record(2, "ultra", ["assisted"], score=3000)
    assert climb(digest_of(scored), "ultra").aided == 3000


def test_bots_days_and_lines_are_counted():
    digest = digest_of(
        record(20, "versus", options={"opponent": 3}),
        record(21, "versus", options={"opponent": 8}, won=False),
        *(record(30 + n, "zen", won=False) for n in range(3)),
        *(daily(day, won=day != 1) for day in range(4)),
    )
    assert [climb(digest, mode).unaided for mode in ("versus", "zen", "daily")] == [3, 120, 3]
    assert ladder_of("daily-dig", {}) == ladder_of("daily", {})


def test_a_streak_that_has_ended_keeps_its_feat():
    week = [daily(day) for day in range(7)]
    assert "Seven sunsets" in feats(*week, daily(10))
    assert "Seven sunsets" not in feats(*week[:3], *week[4:], daily(7))


def test_the_daily_puzzles_all_clears_are_no_feat():
    clears = {"all-clear": 3, "quad": 3}
    assert feats(record(0, "daily-puzzle", lines=12, clears=clears)) == {"Groundbreaker"}


@pytest.mark.parametrize(
    ("title", "enough", "short"),
    [
        ("Monolith", {"clears": {"quad": 10}}, {"clears": {"quad": 9, "double": 2}}),
        ("Chisel", {"clears": {"single": 40}}, {"clears": {"single": 40}, "won": False}),
        ("Light touch", {"keys": 300}, {"keys": 301}),
        ("Free fall", {"time_ms": 50_000}, {"time_ms": 50_001}),
        ("Gathering speed", {"splits": (9, 17, 24, 30)}, {"splits": (9, 17, 24, 31)}),
        ("Corkscrew", {"clears": {"spin-single": 1}}, {"clears": {"spin-zero": 1}}),
    ],
)
def test_a_feat_asks_for_what_it_says(title, enough, short):
    assert title in feats(record(0, **enough)) - feats(record(0, **short))


def test_every_feat_can_be_earned():
    kinds = ("single", "double", "triple", "quad", "spin-double", "spin-triple", "all-clear")
    rich = {"clears": dict.fromkeys(kinds, 100), "lines": 5000, "time_ms": 3_600_000}
    games = [
        *(record(100 + n, mode, **rich) for n, mode in enumerate(MODES)),
        *(record(200 + n, "versus", options={"opponent": n % 8 + 1}, attack=99) for n in range(12)),
        record(300, clears={"quad": 10}, keys=300, time_ms=40_000, splits=(9, 17, 24, 30)),
        record(301, clears={"single": 40}),
        *(record(400 + n, "daily", seed=20270301 + n, when=NOON + 10**7) for n in range(30)),
    ]
    assert feats(*games) == {feat.title for feat in FEATS} and len(FEATS) >= 30


def test_order_and_repeats_change_nothing():
    games = [record(n, time_ms=200_000 - 3000 * n) for n in range(30)]
    shuffled = Random(1).sample(games * 2, 60)
    one, other = digest_of(*games), digest_of(*shuffled)
    assert (one.tally.write(), one.recent) == (other.tally.write(), other.recent)
    assert one.recent_figures("sprint:lines=40", False) == [each.time_ms for each in games[10:]]


def test_they_survive_a_restart_another_tab_and_an_export():
    store = WatchedStore()
    profile, other_tab = Profile(store), Profile(store)
    for number in range(60):
        profile.add_game(record(number), None)
    other_tab.reload()
    imported = Profile(WatchedStore())
    imported.merge(profile.export())
    imported.merge(profile.export())
    for each in (other_tab, imported, Profile(store), Profile(store)):
        assert earned(each) == earned(profile)
        assert each.digest().tally.total("lines") == 2400
        assert each.digest().recent == profile.digest().recent


@pytest.mark.parametrize("name", ["store-1", "store-2"])
def test_an_earlier_versions_store_opens_on_its_cache_and_catches_up_in_slices(name, monkeypatch):
    store, read = stored(name), []
    monkeypatch.setattr(store, "read", lambda key, real=store.read: read.append(key) or real(key))
    profile = Profile(store)
    assert profile.is_behind and profile.best("sprint:lines=40").time_ms == 60_000
    assert not [key for key in read if key.startswith("pack.")]
    job = Job(profile.catching_up())
    assert job.step() and profile.is_behind
    job.run(lambda: True)
    assert not profile.is_behind and not Profile(store).is_behind and not profile.problems
    assert len(climb(profile.digest()).medals) >= 4
    assert earned(profile) == earned(Profile(store))
    assert profile.digest().tally.total("lines") == sum(game.lines for game in profile.history())


@pytest.mark.parametrize("interruption", ["game", "import"])
def test_a_game_or_an_import_while_catching_up_is_counted_once(interruption):
    profile, other = Profile(stored("store-1")), Profile(WatchedStore())
    job = Job(profile.catching_up())
    job.step()
    (profile if interruption == "game" else other).add_game(record(900, lines=7), None)
    profile.merge(other.export())
    job.run(lambda: True)
    assert profile.digest().tally.total("lines") == sum(game.lines for game in profile.history())
    assert "g900" in profile.digest().ids


def test_home_invites_to_a_near_medal_or_else_to_something_new():
    assert most_inviting(Digest()).ladder.mode == "marathon"
    far = record(0, "marathon", score=5000)
    assert most_inviting(digest_of(far)).ladder == ladder_of("sprint", {})
    assert most_inviting(digest_of(far, record(1, "ultra", score=5900))).ladder.mode == "ultra"


def test_a_mode_that_is_missing_has_no_medals_but_its_lines_count():
    assert ladder_of("unheard-of", {}) is None
    assert "Groundbreaker" in feats(record(0, "unheard-of"))


def test_the_manual_gives_every_mark():
    def shown(ladder, step):
        if ladder.measure == "figure":
            return step_of(Medal(ladder, ladder.steps.index(step)))
        if ladder.measure != "time":
            return f"{step:,}"
        return "Finish" if step == ANY_TIME else f"{step // 60}:{step % 60:02}"

    manual = (ROOT / "docs" / "players" / "medals.md").read_text(encoding="utf-8")
    rows = [" | ".join(shown(ladder, step) for step in ladder.steps) for ladder in LADDERS]
    assert [row for row in rows if f"| {row} |" not in manual] == []
    assert f"{len(FEATS)} feats" in manual
