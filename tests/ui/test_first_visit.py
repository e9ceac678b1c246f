"""A first visit, before all of the game has arrived."""

import json
import subprocess
import sys
from pathlib import PurePosixPath

import pytest

from game.host import events
from game.play.seats import BOT_MODULE
from game.precompiled import GAME_PACK, INCOMING
from game.ui.shell.router import MAKERS
from tools.headless import Driver, HeadlessHost
from tools.places import ROOT
from tools.web import archive
from tools.web.packs import MENU_ART, SCREENS

MENU_AND_THEN_FIRST_GAMES = """
import json, sys, game.paths
read, whole = game.paths.read_asset, set()
game.paths.read_asset = lambda name: whole.add(name) or read(name)
from game.host import events
from game.ui.shell.app import App
before = set(sys.modules)
from tools.headless import Driver, HeadlessHost
for name in set(sys.modules) - before:  # the test's own imports prove nothing
    if name.startswith("game."):
        del sys.modules[name]
def report():
    print(json.dumps([[name for name in sys.modules if name.startswith("game.")], [*whole]]))

HeadlessHost.has_pack = lambda host, name: name == "en"
for size, touch in (((1280, 720), False), ((390, 844), True)):
    driver = Driver(size, touch=touch)
    driver.host.holds_late_assets = False
    for _ in range(14):
        driver.press("Enter", "Escape", "Tab")
    driver.frame(events.Pasted("v115@vhAAgH"), events.Resized(), events.WentBack(0))
    driver.frame(events.Notice("copied"), events.Attention(0, False))
    driver.wait(1000)
    assert driver.screen == "menu"
report()

HeadlessHost.has_pack = lambda host, name: name not in ("rest", *sys.argv)
driver = Driver((320, 568), countdown=0)
driver.open("#learn")
assert driver.screen == "lesson"
for mode in ("sprint", "marathon"):
    driver.open(f"#play={mode}")
    driver.press("Space", "Escape")
    driver.app.router.home()
    driver.frame(events.Notice("storage-changed", ""))
    driver.click("Continue")
    driver.until_screen("pause")
    driver.press("Escape")
    while driver.screen in ("play", "countdown"):
        driver.press("Space")
        driver.wait(100)
    driver.until_screen("result")
    driver.wait(500)
report()
"""


@pytest.fixture(scope="module")
def plan():
    return archive.plan_of_the_game()


def pack_of(asset, plan):
    packs = (pack for files, pack in plan.data().items() if PurePosixPath(asset).match(files))
    return next(packs, None)


def test_the_menu_and_a_first_game_need_no_file_that_comes_after_them(plan):
    command = [sys.executable, "-c", MENU_AND_THEN_FIRST_GAMES, *plan.needs]
    reports = subprocess.check_output(command, cwd=ROOT).splitlines()[-2:]
    for report, here in zip(reports, ({None}, {None, GAME_PACK}), strict=True):
        modules, assets = json.loads(report)
        assert "game.ui.screens.home.menu" in modules
        assert [name for name in modules if plan.pack_of.get(name) not in here] == []
        late = [name for name in assets if pack_of(name, plan) not in {*here, *MENU_ART.values()}]
        assert (bool(assets), late) == (True, [])


def test_the_bot_coach_importers_and_rooms_come_apart_from_a_first_game(plan):
    apart = "coach.bot.search coach.review.summary formats.importers.tetrio.playing net.track"
    bot, coach, importers, rooms = packs = [plan.pack_of[f"game.{name}"] for name in apart.split()]
    assert len({GAME_PACK, *packs}) == 5
    assert plan.data()["bot/*"] == bot
    assert {*plan.needs[BOT_MODULE]} & {*packs} == {bot}
    assert {*plan.needs[f"{SCREENS}review.summary"]} & {*packs} == {bot, coach}
    assert {*plan.needs[f"{SCREENS}room.entrance"]} & {*packs} == {bot, rooms}
    assert importers in plan.needs[INCOMING]
    for path, *_services in MAKERS.values():
        module = SCREENS + path.rpartition(".")[0]
        assert module in plan.needs or plan.pack_of.get(module) in (None, GAME_PACK)


@pytest.fixture
def missing(monkeypatch):
    """How the names begin that are yet to arrive."""
    starts = {"game.", GAME_PACK, "rest"}
    monkeypatch.setattr(HeadlessHost, "has_pack", lambda _, name: not name.startswith((*starts,)))
    return starts


def stack(driver):
    return [screen.name for screen in driver.app.router.stack]


def test_a_choice_opens_when_it_arrives_unless_it_was_cancelled(missing):
    driver = Driver()
    driver.click("Settings", "Cancel", "Records")
    assert stack(driver) == ["menu", "waiting"]
    missing.clear()
    driver.frame()
    assert stack(driver) == ["menu", "records"]


def test_a_link_waits_and_outlasts_a_reload(missing):
    driver = Driver()
    driver.frame(events.LinkOpened("#play=sprint"))
    assert (driver.screen, driver.app.router.opening_link) == ("waiting", "#play=sprint")
    missing.clear()
    driver.until_screen("play")


def test_every_file_of_a_drop_waits(missing):
    driver = Driver()
    driver.frame(*(events.FileOpened(name, b"{}", among=2) for name in ("a.ttr", "b.ttr")))
    missing.clear()
    driver.wait(200)
    assert "a.ttr" in driver.text
    assert "b.ttr" in driver.text


def test_a_match_waits_for_the_bot_when_it_begins_and_when_it_is_continued(missing):
    missing.clear()
    driver = Driver(countdown=0)
    for start, screen in (("#play=versus", "play"), (None, "pause")):
        missing.add(BOT_MODULE)
        driver.app.router.home()
        driver.frame(events.LinkOpened(start)) if start else driver.click("Continue")
        driver.wait(200)
        assert stack(driver) == ["menu", "waiting"]
        missing.clear()
        driver.until_screen(screen)
        driver.press(*["Space", "Escape"] * bool(start))


def test_a_game_that_is_here_takes_the_place_of_a_wait(missing):
    missing.clear()
    missing.add(f"{SCREENS}records")
    driver = Driver()
    driver.click("Records")
    driver.frame(events.LinkOpened("#learn"))
    missing.clear()
    driver.wait(200)
    assert stack(driver) == ["menu", "lesson"]
