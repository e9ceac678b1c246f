"""Where one feature meets another: replays and matches, dailies and days, imports and Play."""

import pytest

from game.engine import MODES, Game, Setup
from game.host.events import FileOpened, Pasted
from game.play.match import Match
from game.play.session import Session
from game.storage import imports
from game.storage.daily import noon_of
from game.storage.profile import Record
from game.ui import routes
from tests.ui.players import playing, top_out
from tests.ui.screens.test_daily_week import SATURDAY, SUNDAY, on, setup_of
from tests.ui.screens.test_replays import watching
from tools.headless import Driver
from tools.headless.autoplay import autoplay
from tools.imports.tetrio import as_bytes, match


def banner(driver):
    stage = next(each for each in driver.app.screen.tree.widgets if hasattr(each, "scene"))
    return stage.scene.banner()


def dropped_match(rounds=1):
    driver = Driver()
    driver.frame(
        FileOpened("a.ttrm", as_bytes(match(rounds=rounds, pieces=8, names=("ada", "bob"))))
    )
    driver.until_screen("match")
    return driver


def opened(driver, game):
    driver.click(game)
    driver.until(lambda: driver.screen == "game" and "Copy link" in driver.text)
    return driver


@pytest.fixture(scope="module")
def lost_match():
    driver = playing("#play=versus&seed=1")
    while driver.screen != "result":
        driver.press("Space")
        driver.wait(100)
    return driver.host.status["link"]


def test_a_replay_rests_on_a_lost_round_before_the_next(lost_match):
    driver = watching(lost_match)
    viewer = driver.app.screen
    assert banner(driver) == ""
    driver.until(lambda: banner(driver))
    driver.wait(1000)
    assert (viewer.round, banner(driver)) == (0, "Round lost")
    assert list(driver.host.speaker.played).count("over") == 1
    assert "Round lost" in driver.host.announced
    driver.wait(700)
    assert (viewer.round, banner(driver)) == (1, "")


def test_pausing_on_a_rounds_verdict_does_not_start_the_match_again(lost_match):
    driver = watching(lost_match)
    viewer = driver.app.screen
    driver.until(lambda: viewer.round == 1 and banner(driver))
    driver.press("Space", "Space")
    driver.wait(1700)
    assert viewer.round == 2
    driver.until(lambda: not viewer.playing)
    assert banner(driver) == "Round lost"
    driver.press("Space")
    assert viewer.round == 0


def test_a_round_that_was_left_has_no_verdict():
    driver = playing("#play=versus&seed=1")
    autoplay(driver, 2)
    driver.press("Escape")
    driver.click("End game")
    driver = watching(driver.host.status["link"])
    driver.until(lambda: not driver.app.screen.playing)
    assert banner(driver) == ""


@pytest.mark.parametrize(("seat", "verdict"), [(1, "Round won"), (2, "Round lost")])
def test_an_imported_round_ends_as_its_file_says(seat, verdict):
    driver = opened(dropped_match(), f"game 1.{seat}")
    driver.click("Watch")
    driver.until(lambda: driver.screen == "replay" and not driver.app.screen.playing)
    assert (banner(driver), "win" in driver.host.speaker.played) == (verdict, seat == 1)


@pytest.mark.parametrize("marks", [set(), {"seeded"}])
def test_retrying_the_first_releases_daily_is_40_lines_and_uses_up_no_day(marks):
    driver = on(SATURDAY)
    session = Session(driver.app.profile, Match(Setup("daily", seed=SATURDAY)), frozenset(marks))
    driver.app.router.open(routes.retry(session))
    driver.wait(100)
    assert (setup_of(driver).mode, setup_of(driver).seed) == ("daily", SATURDAY)
    top_out(driver)
    assert driver.app.profile.daily(SATURDAY) == (None, None)


def test_a_result_says_when_playing_again_would_be_another_days_challenge():
    driver = on(SATURDAY, "#play=daily")
    top_out(driver)
    assert "Play again" in driver.text
    driver.click("Retry")
    top_out(on(SUNDAY, driver=driver))
    assert "Today's challenge" in driver.text and "Play again" not in driver.text
    driver.click("Retry")
    assert setup_of(driver).seed == SUNDAY


def test_someone_who_plays_another_stacker_is_not_sent_to_the_lesson():
    driver = dropped_match()
    driver.click("player 1")
    driver.app.router.home()
    driver.frame()
    assert driver.control("Play").detail == "Marathon · 150"


def test_no_link_starts_the_mode_of_imported_games():
    driver = Driver()
    driver.open("#play=imported")
    driver.wait(200)
    assert driver.screen == "menu" and driver.app.toasts.banner


def test_home_does_not_give_a_sprints_time_for_todays_dig():
    driver = on(SATURDAY)
    setup = Setup("daily", seed=SATURDAY)
    record = Record.of(setup, Game.start(setup), (), noon_of(SATURDAY), won=True)
    driver.app.profile.add_game(record._replace(pieces=100, lines=40, time_ms=44_690), None)
    driver.app.screen.rebuild()
    assert driver.control("Daily").detail == "1 day in a row"


@pytest.mark.parametrize(("seed", "counts"), [(SUNDAY, True), (SATURDAY, False)])
def test_playing_again_is_for_the_dailys_medal_only_where_it_would_count(seed, counts):
    driver = on(SUNDAY, f"#play=daily&seed={seed}")
    driver.press("Space", "Escape")
    driver.click("End game")
    assert ("Go for the Dusk medal" in driver.text) == counts


def test_the_next_rival_in_a_mods_match_is_one_that_it_offers(monkeypatch):
    versus = MODES["versus"]
    foes = versus.options[0]._replace(choices=(1, 3))
    duel = versus._replace(name="duel", options=(foes,), rounds_to_win=1)
    monkeypatch.setitem(MODES, "duel", duel)
    driver = playing("#play=duel&seed=1")
    driver.press("Space")
    driver.app.screen.session.rival.game.field.ending = "top-out"
    driver.until_screen("result")
    driver.wait(500)
    driver.click("Face Scarab")
    assert setup_of(driver).options == {"opponent": 3}


def test_a_look_at_the_other_side_does_not_lose_the_offer_of_handling():
    driver, offered = opened(dropped_match(), "game 1.1"), []
    for _turn in range(2):
        driver.click("Other side")
        driver.wait(500)
        offered.append("Use this handling" in driver.text)
    assert offered == [False, True]


def test_keeping_an_import_says_when_that_removes_another(monkeypatch):
    monkeypatch.setattr(imports, "MOST_IMPORTS", 1)
    driver, said = dropped_match(rounds=2), []
    for game in ("game 1.1", "game 2.1"):
        opened(driver, game).click("Keep in Records")
        said.append(driver.app.toasts.text)
        driver.back()
    assert said == ["", "Your oldest imported game was removed to make room."]


@pytest.mark.parametrize("wrapping", [None, "{}", "```json\n{}```"])
def test_a_profiles_kept_imports_count_among_the_games_that_it_adds(wrapping):
    driver, other = opened(dropped_match(), "game 1.1"), Driver()
    driver.click("Keep in Records")
    data = driver.app.profile.export()
    other.frame(Pasted(wrapping.format(data.decode())) if wrapping else FileOpened("a.json", data))
    other.until(lambda: other.app.toasts.text)
    assert other.app.toasts.text == "Profile imported: 1 new game."


def test_a_lost_first_game_leads_to_another_try_and_not_to_a_list_of_mistakes():
    driver = playing("#play=first")
    top_out(driver)
    assert driver.host.status["pieces"] > 20
    assert [each.key for each in driver.app.screen.tree.controls if each.primary] == ["Retry"]
