"""A fault in mid-game keeps the game, and its report leads to the same fault."""

import asyncio
from itertools import cycle

import pygame
import pytest

from game.engine import Playfield
from game.formats.playback import verify
from game.formats.replay import from_text
from game.host.desktop.store import FileStore
from game.host.events import Key, Pasted
from game.storage.profile import Profile
from game.ui.shell.app import App
from game.ui.shell.loop import run
from tools.headless import Driver


@pytest.fixture
def faulty(monkeypatch):
    """The fourth piece's lock goes wrong, after it has changed the board."""
    lock = Playfield.lock

    def lock_and_fail(field, *given, **named):
        locked = lock(field, *given, **named)
        if field.pieces == 4 and any(event.__class__.__name__ == "Lock" for event in field.events):
            raise ZeroDivisionError("the fourth piece")
        return locked

    monkeypatch.setattr(Playfield, "lock", lock_and_fail)
    return monkeypatch


def crashed(link, last):
    driver = Driver((320, 320), countdown=0)
    driver.open(link)
    driver.press("Space", "ArrowLeft", "Space", "Space")
    with pytest.raises(ZeroDivisionError):
        last(driver)
    return driver, driver.app.salvage()


def by_key(driver):
    driver.press("Space")


def by_gravity(driver):
    driver.wait(60_000, step=900)


@pytest.mark.parametrize(
    ("mode", "last"),
    [("marathon", by_key), ("marathon", by_gravity), ("versus", by_key), ("practice", by_key)],
)
def test_the_report_plays_up_to_the_fault(faulty, mode, last):
    report = crashed(f"#play={mode}", last)[1]
    viewer = Driver((320, 320))
    with pytest.raises(ZeroDivisionError):
        viewer.frame(Pasted(report))
        viewer.wait(70_000, step=50 if last is by_key else 900)
    assert (viewer.screen, viewer.host.status["pieces"]) == ("replay", 3)

    faulty.undo()
    mended = Driver((320, 320))
    mended.frame(Pasted(report))
    mended.until_screen("replay")
    mended.wait(70_000, step=900)
    assert mended.host.status["pieces"] == 4


@pytest.mark.parametrize("last", [by_key, by_gravity])
def test_continuing_does_not_repeat_the_fault(faulty, last):
    store = crashed("#play=marathon", last)[0].host.store
    verify(Profile(store).saved_game().load())
    again = Driver((320, 320), store=store)
    again.click("Continue")
    again.until_screen("pause")
    assert again.host.status["pieces"] == 3


def test_the_desktop_keeps_the_game_and_writes_the_report(faulty, data_folder):
    def dropping(host):
        app, poll = App(host), host.poll
        app.ui.change(countdown=0)
        keys = cycle([(True, False), ()])  # a busy frame leaves its save to the next
        host.poll = lambda: [*poll(), *(Key(host.now(), "Space", down) for down in next(keys))]
        return app

    pygame.display.quit()  # an earlier test's window losing its focus would pause this game
    with pytest.raises(SystemExit):
        asyncio.run(asyncio.wait_for(run("#play=marathon", dropping), 60))
    report = (data_folder / "crash-report.txt").read_text()
    drops = [entry for entry in from_text(report).games[0].inputs if entry.kind == "press"]
    assert len(drops) == 4 and "the fourth piece" in report
    assert Profile(FileStore(data_folder)).saved_game().pieces == 3
