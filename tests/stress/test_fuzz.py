import json
from importlib.util import find_spec
from math import inf
from random import Random

import pytest

from game.engine import MODES, Game, Input, Setup, Start
from game.formats.fumen.quiz import without_quizzes
from game.formats.playback import MAX_TURN_STEPS, Playback, turns
from game.formats.recording import MAX_EXTRAS, MAX_TIME_MS
from game.formats.replay import Recording, Replay, ReplayError, Result, decode, encode
from game.host.events import FileOpened
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from tests.storage.stores import WatchedStore
from tools.headless import Driver
from tools.stress import fuzz, libfuzzer, oddities, readers, samples
from tools.stress.full_profile import full_profile, stored_profile
from tools.stress.trial import Trial

STILL = Setup("zen", MODES["zen"].complete({}), assist="still")
DROP = Input(0, "step", "drop")
EXAMPLES = {
    "room": 10,
    "replay": 6,
    **dict.fromkeys(("match_replay", "imported_replay", "setup", "invitation", "finder"), 4),
    "typed": 2,
    "placements": 60,
    "profile": 5,
    "stored_keys": 3,
    "sim_json": 100,
    "solve_json": 100,
}


def recorded(inputs, until):
    game = Game.start(STILL)
    for entry in inputs:
        game.apply(entry)
    game.advance(until)
    return Recording(STILL, tuple(inputs), Result.of(game))


@pytest.mark.parametrize("name", fuzz.TARGETS)
def test_odd_input_gives_a_value_or_a_clear_error(name):
    fuzz.run(name, trial := Trial(limit=inf), seed=1, examples=EXAMPLES.get(name, 20))
    assert trial.accepted


def test_guided_fuzzing_finds_nothing():
    if not find_spec("atheris"):
        pytest.skip("atheris has no build for this system")
    runs = libfuzzer.run_each(list(readers.READERS), seed=1, limit="-runs=300")
    for name, (inputs, branches) in runs.items():
        assert inputs >= 300 and branches > 20, name


def test_the_fuzzed_profile_has_something_in_every_part():
    document = json.loads(full_profile(MemoryStore()).export())
    assert {part for part, held in document.items() if not held} <= {"incomplete"}
    assert {"draft", "journal"} <= {key.partition(".")[0] for key in stored_profile()}


@pytest.mark.parametrize(
    "text",
    [
        *(json.dumps(readers.SEAT | {"serial": each}) for each in (inf, 10**40)),
        pytest.param("[" * 100_000, id="nested"),
    ],
)
def test_a_damaged_seat_file_gives_a_new_seat(text):
    assert readers.take_seat(json.dumps(readers.SEAT).encode()).returning
    assert not readers.take_seat(text.encode()).returning


def test_an_error_that_is_not_ours_is_noticed():
    with pytest.raises(ValueError, match="invalid literal"):
        Trial(inf).accepts(int, "x")


def test_a_crowd_of_inputs_is_not_played_in_one_frame(monkeypatch):
    playback = Playback(
        recorded([Input(500, "step", "cw")] * 5000 + [DROP._replace(time=500)], 900)
    )
    list(playback.index())
    applied, apply = [], Game.apply
    monkeypatch.setattr(Game, "apply", lambda game, entry: applied.append(apply(game, entry)))
    playback.seek(600)
    assert len(applied) <= 48 and playback.game.field.pieces == 1


def test_a_review_ends_at_a_piece_that_is_never_put_down():
    fidgets = [Input(time, "step", "cw") for time in range(MAX_TURN_STEPS)]
    recording = recorded([DROP, *fidgets, DROP._replace(time=9000)], 9000)
    assert (recording.result.pieces, len(list(turns(recording)))) == (2, 1)


def test_idle_time_takes_no_slices():
    assert len(list(Playback(recorded([DROP], MAX_TIME_MS)).index())) < 5


def test_the_limit_on_time_covers_all_the_games():
    half = recorded([], MAX_TIME_MS // 2)
    assert len(decode(oddities.unchecked(half, 2)).games) == 2
    with pytest.raises(ReplayError, match="over 48 hours"):
        decode(oddities.unchecked(half, 3))


def test_the_limit_on_attacks_covers_all_the_games():
    attacks = (Input(0, "garbage", rows=1),) * (MAX_EXTRAS // 2 + 1)
    with pytest.raises(ReplayError, match="over 10,000 attacks"):
        encode(Replay((Recording(STILL, attacks, Result(0, 0, 0, 0)),) * 2))


def test_the_records_of_a_large_profile_are_read_in_slices():
    document = json.loads(samples.played_profile(Random(0)).export())
    games = [document["games"][0] | {"id": f"g{number}"} for number in range(450)]
    Profile(store := WatchedStore()).merge(json.dumps(document | {"games": games}).encode())
    driver, pack = Driver((320, 640), store=store), len(store.read(store.list("pack.")[0]))
    driver.host.slice_ms, store.fetched = 11, 0
    driver.click("Records")
    while driver.screen != "records":
        assert store.fetched < 1.5 * pack
        store.fetched = 0
        driver.frame()
    assert len(driver.app.profile.history()) == 450 and store.fetched < pack / 2


def test_a_large_profile_is_imported_in_slices_and_can_be_cancelled():
    document = json.loads(samples.played_profile(Random(0)).export())
    games = [document["games"][0] | {"id": f"g{number}"} for number in range(450)]
    opened = FileOpened("", json.dumps(document | {"games": games}).encode())
    driver = Driver((320, 320))
    driver.host.slice_ms = 11

    def agree():
        driver.frame(opened)
        driver.until_screen("question")
        driver.click("Import")

    agree()
    driver.until(lambda: driver.host.store.list("pack."))
    driver.press("Escape")
    assert (driver.screen, Profile(driver.host.store).games_played()) == ("menu", 0)
    agree()
    driver.until_screen("menu")
    assert "450 new games" in driver.text and len(Profile(driver.host.store).history()) == 450


@pytest.mark.parametrize(
    ("comment", "shown"),
    [
        ("#Q=[](I)OT;#Q= [ t ] ()S;Well done; next", "Well done; next"),
        ("#Q=[](I)OT", ""),
        ("#Q=[X](I);a", "#Q=[X](I);a"),
        ("See #Q=[](I);a", "See #Q=[](I);a"),
    ],
)
def test_quizzes_come_off_a_comment_in_one_pass(comment, shown):
    assert without_quizzes(comment) == shown


@pytest.mark.parametrize("other", MODES)
def test_a_match_with_another_mode_in_it_can_be_reviewed(other):
    random = Random(1)
    games = [
        samples.mashed(random, samples.any_setup(random, mode), 25)[0] for mode in ("versus", other)
    ]
    driver = Driver((700, 420), countdown=0)
    driver.open(encode(Replay((games[0], games[1], games[1]))))
    driver.until(lambda: driver.screen != "waiting")
    driver.click("Review")
    driver.until(lambda: driver.app.screen.review.done)
    assert len(driver.app.screen.review.moves) >= games[0].result.pieces


def test_a_race_from_a_prepared_board_is_not_ranked():
    rigged = Setup(
        "marathon", MODES["marathon"].complete({}), start=Start(("#########.",) * 4, "I")
    )
    driver = Driver((320, 320), countdown=0)
    driver.open(f"#replay={encode(Replay((Recording(rigged, (), Result(0, 0, 0, 0)),)))}&race=1")
    driver.press("Space", "Escape")
    driver.click("End game")
    assert [record.standing for record in driver.app.profile.history()] == [None]


def test_a_saved_game_with_a_damaged_time_can_be_cancelled():
    driver = Driver((320, 320))
    journal = driver.app.profile.begin_journal(STILL._replace(assist="off"), ())
    journal.append(0, [DROP], 2**53, 1, 0, 0, ())
    driver.app.router.home()
    driver.click("Continue")
    assert driver.screen == "waiting"
    driver.press("Escape")
    assert driver.screen == "menu"
