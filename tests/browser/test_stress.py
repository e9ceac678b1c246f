from functools import partial
from random import Random

from game.storage.profile import Profile
from tools.stress import kill, memory
from tools.stress.bundle import Bundle
from tools.stress.in_browser import PLANTED, BrowserRun

FILL = """
  let filler = "";
  for (let size = 1 << 23; size; size >>= 1) {
    try {
      localStorage.setItem("another-site", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }"""
BREAK_HOLD = """
from game.engine import Game
apply = Game.apply
Game.apply = lambda game, entry: 1 / 0 if entry.action == "hold" else apply(game, entry)
"""


def drop(page, *counts):
    def dropped(count):
        status = page.status()
        if status["pieces"] < count:  # a busy machine's stall pauses the game
            page.press("Enter" if status["screen"] == "pause" else "Space")
            page.frames(3)
        return status["pieces"] == count

    for count in counts:
        page.wait(partial(dropped, count))


def carry_on(page, pieces):
    page.reload("menu")
    page.press("Enter")
    page.wait_status(screen="pause", pieces=pieces)


def begin(page, server):
    game = Bundle(page, server.url)
    game.python("skip_first_steps(app.ui); app.ui.change(countdown=0)")
    page.press("Enter")
    page.wait_status(screen="play")
    drop(page, 1, 2)
    return game


def test_a_short_soak_finds_nothing_but_the_leaks_that_it_plants(new_page, server, relays):
    run = BrowserRun(new_page(), server.url, seed=1, relays=[relays[0].url])
    assert memory.growing(run.readings_with_leaks(seconds=4)).keys() >= set(PLANTED)
    assert len(+run.coverage().events) >= 3


def test_a_tab_killed_in_a_save_can_be_continued(new_page, server):
    assert next(kill.kill_tab(new_page(), server, Random(1))).pieces


def test_full_storage_loses_nothing_and_catches_up(tab, server):
    page = tab
    game = begin(page, server)
    page.run(FILL)
    drop(page, 3, 4)
    assert "cannot save" in game.python("app.toasts.banner")
    assert Profile(game.storage()).saved_game().pieces == 2
    page.run("localStorage.removeItem('another-site')")
    drop(page, 5)
    page.run(FILL)
    carry_on(page, 5)


def test_a_crash_keeps_the_game_and_its_report_reproduces_it(tab, server):
    page = tab
    game = begin(page, server)
    game.python(BREAK_HOLD)
    page.press("KeyC")
    page.wait_status(screen="error")
    report = page.run("return document.getElementById('failure-report').textContent")
    carry_on(page, 2)
    page.run("stress.python.runPython(arguments[0])", BREAK_HOLD)
    page.run("stress.send('Pasted', arguments[0])", report)
    page.wait_status(screen="error", pieces=2)
    assert "pause > replay" in page.errors()[0] and "ZeroDivisionError" in page.errors()[0]
