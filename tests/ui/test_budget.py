import pytest

from game.host.events import Attention
from game.storage.profile import Profile
from tests.ui.players import playing
from tools.headless import Driver


@pytest.mark.parametrize(("hertz", "milliseconds"), [(30, 10), (60, 10), (120, 5), (500, 2.5)])
def test_long_work_takes_a_share_of_the_displays_own_frame(hertz, milliseconds):
    driver = Driver((320, 320))
    for number in range(400):
        driver.frame(elapsed=900 if number % 10 == 0 else 1000 / hertz)
    driver.host.poll()
    worked = driver.host.slice_ms * (1 + len(list(iter(driver.app.ui.budget.has_time, False))))
    assert worked == pytest.approx(milliseconds, abs=0.3)


def saved_pieces(driver):
    return Profile(driver.host.store).saved_game().pieces


def test_a_piece_is_saved_in_its_own_frame_or_if_that_is_late_in_the_next():
    driver = playing()
    driver.key("Space", True)
    assert saved_pieces(driver) == 1
    driver.key("Space", False)
    driver.host.slice_ms = 20
    driver.key("Space", True)
    assert saved_pieces(driver) == 1
    driver.key("Space", False)
    assert saved_pieces(driver) == 2
    driver.key("Space", True)
    driver.frame(Attention(driver.host.time, False))
    assert saved_pieces(driver) == 3


def test_a_late_frame_leaves_its_words_for_a_screen_reader_to_the_next():
    driver = playing(assist="still")
    driver.host.slice_ms, said = 20, driver.host.announced
    said.clear()
    driver.key("Space", True)
    assert not said
    driver.key("Space", False)
    driver.frame()
    assert list(said) == [driver.app.screen.live.game.field.shape.piece]


def test_a_toast_is_drawn_again_only_when_something_under_it_has_changed(monkeypatch):
    driver = playing(size=(320, 320))
    toasts, outlined = driver.app.toasts, []
    toasts.say("Saved.")
    driver.frame()
    monkeypatch.setattr(driver.app.ui.pen, "outline", lambda box, _colour: outlined.append(box))
    toasts.draw([toasts.box.move(0, toasts.box.height)])
    assert outlined == []
    toasts.draw([toasts.box.move(0, toasts.box.height - 1)])
    assert outlined == [toasts.box]


def test_the_bot_plays_on_a_device_that_never_has_time():
    driver = playing("#play=versus&opponent=1")
    driver.host.slice_ms = 20
    driver.wait(6000, step=17)
    assert driver.app.screen.session.rival.game.field.pieces >= 2


def strength_after(driver, frames, cost):
    """A Sprint's clock has every frame drawn."""
    driver.host.elapsed = lambda: cost
    driver.app.ui.budget.has_time = driver.app.ui.budget.has_time_to_prepare = lambda: False
    for _ in range(frames):
        driver.key("ArrowLeft" if driver.host.time // 200 % 2 else "ArrowRight", True)
    return driver.app.ui.effect_strength


def test_a_slow_device_lowers_the_effects_and_raises_them_when_it_can():
    driver = playing(size=(320, 320), assist="still")
    assert strength_after(driver, 1, 40) == 2  # one hiccup is no reason
    assert strength_after(driver, 200, 2) == 2
    assert strength_after(driver, 12, 14) == 1
    assert strength_after(driver, 200, 14) == 1
    assert strength_after(driver, 24, 20) == 0
    assert strength_after(driver, 1800, 0.5) == 1
    assert driver.app.ui.settings.effects == "full"
    driver.press("Escape")
    driver.click("Settings", "Look")
    assert "Effects are lowered for now" in driver.text
