import gc
import weakref
from collections import Counter
from itertools import product
from random import Random

import pytest

from game.host.events import Pasted
from game.host.interface import Viewport
from game.storage.profile import Profile
from game.ui.screens.home.help import HelpScreen
from tools.headless import Driver
from tools.stress import errands, native, samples, ways_out
from tools.stress.hands import Hands
from tools.stress.ledger import Ledger
from tools.stress.own_relays import confine
from tools.stress.soak import Coverage, screen_kinds


def leave(driver, device):
    for step in ways_out.leave(Hands(driver.app), device, Random(0)):
        native.take(driver, step)


def test_a_short_soak_finds_nothing():
    (run := native.NativeRun(seed=1)).play(4000)
    events, left, verified = run.soak.coverage
    assert len(+events) >= 20 and verified["replays"]
    assert {way.rpartition(" ")[2] for way in left} == set(ways_out.DEVICES)


def test_every_kind_of_screen_has_an_errand():
    assert set(errands.ERRANDS) == screen_kinds()


def test_every_errand_arrives():
    run = native.NativeRun(seed=0)
    for goal in errands.ERRANDS:
        run.driver.app.router.home()
        for step in errands.run(run.soak.hands, goal):
            native.take(run.driver, step)
        assert run.soak.kind == goal


def test_parts_are_summed_and_missed_screens_are_named():
    met = Counter(dict.fromkeys(screen_kinds() - {"HelpScreen", "LobbyScreen"}, 1))
    first = Coverage(met, Counter(["MenuScreen by pad"]), Counter(replays=2))
    second = Coverage(Counter(HelpScreen=5), Counter(["MenuScreen by pad"]), Counter(replays=1))
    events, screens, ways, verified = Coverage.of_all([first, second]).figures()
    assert events == f"{len(met) + 5} events" and screens.endswith("(not LobbyScreen)")
    assert ways.startswith("1 of") and verified.startswith("3 replays")


def test_a_confined_game_opens_no_line_to_another_relay():
    driver = Driver((320, 320))
    confine(driver.host, ["ws://127.0.0.1:9001"])
    driver.open("#room=new")
    with pytest.raises(AssertionError, match="not all among this check's own relays"):
        driver.click("Open a room")
        driver.wait(200)
    assert not driver.host.network.lines


def test_a_dead_end_is_noticed(monkeypatch):
    monkeypatch.setattr(HelpScreen, "back", lambda self: None)
    driver = Driver((320, 320))
    driver.click("Help")
    with pytest.raises(AssertionError, match="no way out of HelpScreen by pad"):
        leave(driver, "pad")


def test_old_sizes_pictures_are_freed_at_once():
    driver = Driver((640, 480))
    driver.open("#play=zen")
    gc.disable()
    try:
        for _screen in range(2):
            surface, tile = driver.host.surface, driver.app.ui.pen.tiles(11).block(1)
            held = weakref.ref(surface), weakref.ref(tile)
            del surface, tile
            driver.press("Escape")
            driver.host.resize(Viewport(800, 600))
            driver.frame()
            assert [reference() for reference in held] == [None, None]
    finally:
        gc.enable()


def test_a_lost_record_is_noticed():
    driver = Driver((320, 320), countdown=0)
    ledger = Ledger(driver.app)
    driver.open("#play=marathon")
    driver.press("Space", "Escape")
    driver.click("End game")
    ledger.audit()
    driver.host.store.delete(f"game.{Profile(driver.host.store).history()[0].id}")
    with pytest.raises(AssertionError, match="lost"):
        ledger.audit()


@pytest.mark.parametrize(
    "link", ["#play=versus", "#play=practice", "#play=blueprint", "#play=pivot"]
)
def test_no_window_is_too_small(link):
    driver = Driver((320, 320), touch=True, countdown=0)
    driver.open(link)
    for width, height, inset in product((0, 17, 600), (0, 250), (0, 40)):
        driver.host.resize(Viewport(width, height, 1.75, (inset,) * 4))
        driver.press("Escape", "Escape")
        assert driver.screen == "play"


def test_links_do_not_pile_up_screens():
    driver = Driver((320, 320))
    links = [text for text in samples.samples(0).texts if text.startswith(("#replay", "#fumen"))]
    for link in links:
        driver.frame(Pasted(link))
    assert len(links) > 20 and len(driver.app.router.stack) <= 10


@pytest.mark.parametrize("pad", [{"pause": ()}, {"left": (9,)}])
def test_start_pauses_if_no_other_button_does(pad):
    driver = Driver((320, 320), countdown=0, pad=pad)
    driver.open("#play=marathon")
    driver.pad(9)
    assert driver.screen == "pause"


def test_escape_cancels_the_choice_of_a_pause_button():
    driver = Driver((600, 600))
    driver.click("Settings", "Gamepad", "Add to Pause")
    driver.press("Escape")
    assert len(driver.app.router.stack) == 3


@pytest.mark.parametrize("device", ways_out.DEVICES)
def test_the_lesson_has_a_way_out(device):
    driver = Driver((320, 320), touch=True)
    driver.open("#learn")
    assert driver.screen == "lesson"
    leave(driver, device)
    assert driver.screen == "menu"
