"""Keys and pads in the built game."""

import time

from game.formats.replay import from_text
from tests.browser.test_game import at, skip_countdowns, until
from tests.browser.test_keys import raw_key

PLUG = """navigator.getGamepads = () => [{ index: 0, connected: true, timestamp: 0, mapping: "",
  buttons: [], axes: arguments[0] }]"""


def timed_keys(page, code, *moments):
    """Each moment is its milliseconds from the first, and the event's type."""
    first = page.run("return Date.now()") - moments[-1][0]
    for later, kind in moments:
        raw_key(page, kind, code, code, timestamp=(first + later) / 1000)
    page.frames(3)


def started(page, server):
    skip_countdowns(page, server)
    page.open(server.url + "#play=sprint&seed=1")
    until(page, at("play"))


def test_a_hat_and_a_d_pad_on_axes_drop_pieces(page, server):
    started(page, server)
    for pieces, axes in enumerate(([0] * 9 + [-1], [0] * 7 + [-1, 0, 1.2857]), 1):
        for state in ([0] * 9 + [1.2857], axes):
            page.run(PLUG, state)
            page.frames(4)
        assert page.status()["pieces"] == pieces


def test_a_bounce_is_one_press_but_a_press_whose_last_release_was_lost_counts(page, server):
    started(page, server)
    timed_keys(page, "Space", (0, "rawKeyDown"), (45, "keyUp"), (50, "rawKeyDown"), (55, "keyUp"))
    assert page.status()["pieces"] == 1
    time.sleep(0.3)  # the next keys are dated back by nearly as much
    timed_keys(page, "Space", (0, "rawKeyDown"), (200, "rawKeyDown"), (250, "keyUp"))
    assert page.status()["pieces"] == 3


def test_left_held_through_retry_charges_in_the_countdown(page, server):
    page.open(server.url + "#play=sprint&seed=1")
    until(page, at("play"))
    page.key_down("ArrowLeft")
    page.press("KeyR")
    page.wait_status(screen="countdown")
    link = until(page, at("result"), lambda: page.press("Space"))["link"]
    page.key_up("ArrowLeft")
    first = from_text(link).games[0].inputs[0]
    assert (first.time < -500, first.kind, first.action) == (True, "press", "left")
