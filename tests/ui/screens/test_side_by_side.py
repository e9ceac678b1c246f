"""Two players on one screen."""

import random

import pytest

from game.engine import Handling
from game.formats.replay import from_text
from game.host.events import Key, PadLost, TextEdited
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from game.ui import routes
from game.ui.input.pairing import KEYBOARD
from game.ui.screens.side.choices import choose
from game.ui.stage import readouts
from tests.ui.test_drawing import assert_same_as_a_full_repaint, display_of
from tools.headless import Driver

A, B, START, DROP, LEFT = 0, 1, 9, 12, 14


def tap(driver, button, pad=0):
    driver.pad(button, pad=pad)
    driver.pad(pad=pad)


def joining(size=(568, 320), store=None, **terms):
    driver = Driver(size, store=store, effects="off")
    driver.app.ui.nav.open(routes.SIDE_BY_SIDE)
    for name, value in terms.items():
        choose(driver.app.ui, name.replace("_", "-"), value)
    driver.frame()
    return driver


def start(driver, *presses):
    """Each press is a key's code or a pad's number."""
    for press in presses:
        driver.press(press) if isinstance(press, str) else tap(driver, A, press)
    driver.click("Resume" if "Resume" in driver.text else "Start")
    driver.wait(2200, step=550)
    assert driver.screen == "play"
    return driver.app.screen.session


def pieces(session):
    return [session.game_of(seat).field.pieces for seat in range(2)]


def drop_until(driver, done, key="Space"):
    while not done():
        for _piece in range(4):
            if not done():
                driver.press(key)
        driver.wait(450, step=450)


def finish(driver, key="Space"):
    drop_until(driver, lambda: driver.screen == "result", key)
    driver.wait(600, step=600)


def test_each_device_takes_a_seat_and_shows_its_keys():
    driver = joining()
    devices = driver.app.screen.pairing.devices
    driver.press("Enter", "Enter", "Slash")
    assert "Player 1 has yet to join." in driver.text and devices == [None, KEYBOARD]
    driver.press("KeyW")
    assert "Left half of the keyboard\nMove left: A" in driver.text
    assert "Hard drop: Enter" in driver.text and driver.host.status["players"] == 2
    tap(driver, A, pad=3)
    assert devices == [KEYBOARD, 3] and "Keyboard\nMove left: ←" in driver.text
    tap(driver, A, pad=1)
    assert devices == [1, 3]
    tap(driver, B, pad=3)
    assert (devices, driver.screen) == ([1, None], "side-by-side")


def test_with_only_touch_it_says_what_is_needed():
    driver = Driver((568, 320), touch=True)
    driver.app.ui.nav.open(routes.SIDE_BY_SIDE)
    driver.frame()
    assert "need a gamepad each, or a keyboard" in driver.text
    assert pieces(start(driver, 0, 1)) == [0, 0]


@pytest.mark.parametrize(
    ("presses", "first", "second"),
    [(("KeyA", "Slash"), "Space", "Enter"), ((4, "KeyZ"), 4, "Space"), ((0, 1), 0, 1)],
    ids=["one keyboard", "pad and keyboard", "two pads"],
)
def test_each_device_plays_its_own_well_and_is_heard_on_its_side(presses, first, second):
    driver = joining()
    session, tree, pans = start(driver, *presses), driver.app.screen.tree, []
    for press, expected in ((first, [1, 0]), (second, [1, 1]), (second, [1, 2])):
        driver.press(press) if isinstance(press, str) else tap(driver, DROP, press)
        assert pieces(session) == expected
        pans.append([pan for name, _, pan in driver.host.speaker.plays if name == "drop"][-1])
    tap(driver, DROP, pad=7)
    assert pieces(session) == [1, 2] and driver.app.screen.tree is tree
    assert pans[0] < -0.3 and min(pans[1:]) > 0.3


def test_each_has_their_own_handling_which_is_remembered_and_exported():
    store = MemoryStore()
    driver = joining(store=store)
    driver.click("Handling 2")
    driver.control("Preset").adjust(-1)
    driver.click("Back")
    fast, settings = Handling(das=100, arr=0, sdf=0), driver.app.ui.settings
    assert settings.handling == Handling()
    elsewhere = Profile(MemoryStore())
    elsewhere.merge(driver.app.profile.export())
    assert elsewhere.settings.guest == settings.guest

    driver = joining(store=store)
    session = start(driver, "KeyA", "Slash")
    assert [session.game_of(seat).handling for seat in range(2)] == [Handling(), fast]
    before = session.game.field.at
    driver.frame(*(Key(driver.host.time, code, True) for code in ("KeyA", "ArrowLeft")))
    driver.wait(110)
    assert before - session.game.field.at == 1 < before - session.game_of(1).field.at


def test_a_move_held_through_the_countdown_charges_only_its_own_seat():
    driver = joining()
    tap(driver, A, 0), tap(driver, A, 1)
    driver.pad(LEFT, A, pad=1)
    driver.wait(2200, step=550)
    session = driver.app.screen.session
    assert [set(session.game_of(seat).held) for seat in range(2)] == [set(), {"left"}]


def test_half_a_keyboard_can_be_rebound_but_not_to_the_other_players_key():
    driver = joining()
    for code in ("KeyW", "KeyL"):
        driver.click("Keys 2", "Add to Hard drop")
        driver.press(code)
        assert ("W is the other player's" in driver.text) or code == "KeyL"
        driver.click("Back")
    assert driver.app.ui.settings.right_keys == {"drop": ("Enter", "KeyL")}
    session = start(driver, "KeyA", "KeyL")
    driver.press("KeyL", "KeyR", "KeyM")
    assert pieces(session) == [0, 1] and not driver.app.ui.settings.muted
    assert {"KeyL", "Slash", "KeyQ"} <= set(driver.host.claimed[0])


def test_either_pauses_and_the_others_play_does_not_answer_the_pause():
    driver = joining()
    session = start(driver, 0, 1)
    driver.pad(LEFT, pad=0)
    tap(driver, START, pad=1)
    for button in (A, B):
        tap(driver, button, pad=0)
    assert driver.screen == "pause" and not session.game.held
    time = session.game.time
    driver.wait(600)
    tap(driver, START, pad=0)
    tap(driver, DROP, pad=0)  # the count is for both, and nobody cuts it short
    assert (driver.screen, session.game.time, pieces(session)) == ("play", time, [0, 0])
    driver.wait(2000, step=500)
    assert session.game.time > time


@pytest.mark.parametrize("replacement", ["same", "another", "keyboard"])
def test_an_unplugged_pad_pauses_until_it_is_replaced(replacement):
    driver = joining()
    session = start(driver, 0, 1) if replacement == "keyboard" else start(driver, "KeyA", 1)
    driver.press("KeyX")  # the keyboard was the last device in use
    driver.frame(PadLost(driver.host.time, 1))
    driver.wait(600, step=300)
    assert "Player 2's pad is unplugged" in driver.text and "Resume" not in driver.text
    if replacement == "keyboard":
        driver.click("Controls")
        start(driver, "KeyZ")
        driver.press("Space")
    else:
        pad = 1 if replacement == "same" else 2
        tap(driver, 3, pad)
        start(driver)
        tap(driver, DROP, pad)
    assert pieces(session) == [0, 1]


def test_the_result_names_the_winner_and_only_the_first_seat_is_the_owners():
    driver = joining(rounds=1, handicap_2=200)
    driver.click("Name of player 2")
    driver.frame(TextEdited(" ليلى\n", "done"))
    session = start(driver, "KeyA", "Slash")
    driver.press("Enter", "Enter", "Enter")
    finish(driver)
    status, own = driver.host.status, pieces(session)[0]
    assert "WINNER\nليلى\n1–0" in driver.text and (status["players"], status["won"]) == (2, False)
    replay = from_text(status["link"])
    assert replay.names == ("Player 1", "ليلى") and replay.games[1].setup.options["handicap"] == 200
    profile = driver.app.profile
    assert [(each.pieces, each.won) for each in profile.records()] == [(own, False)]

    driver.press("Enter")
    assert (
        driver.screen == "countdown" and driver.app.screen.session.setup.seed != session.setup.seed
    )
    assert not profile.saved_games()


@pytest.mark.parametrize(("lead", "winner"), [(0, None), (1, 0), (-1, 1)])
def test_the_last_pieces_count_by_their_times_and_not_by_which_is_read_first(lead, winner):
    driver = joining(rounds=1)
    this_round = start(driver, "KeyA", "Slash").match.round
    while not this_round.over:  # the same pieces, so both top out with the same one
        time, keys = driver.host.time + 5, (("Space", lead), ("Enter", 0))
        driver.frame(*(Key(time + late, code, True) for code, late in keys))
        driver.frame(*(Key(driver.host.time, code, False) for code, _late in keys))
    assert this_round.winner == winner
    assert driver.app.screen.session.finished == (winner is not None)


@pytest.mark.parametrize("goal", ["battle", "race"])
def test_both_wells_show_the_chosen_figures(goal):
    driver = joining(goal=goal)
    driver.app.ui.change(live_figures=("score",))
    start(driver, "KeyA", "Slash")
    shown = [each.lesser for each in driver.app.screen.tree.root.stations]
    assert shown == [[readouts.SCORE]] * 2


def test_reviewing_the_guest_keeps_nothing_as_the_owners():
    driver = joining(rounds=1)
    start(driver, "KeyA", "Slash")
    driver.press("Space")
    finish(driver, "Enter")
    before = driver.app.profile.export()
    driver.click("Review player 2")
    driver.host.slice_ms = 0.002
    driver.until(lambda: driver.app.screen.reviewing.done)
    assert driver.app.screen.reviewing.pieces >= 10
    assert driver.app.profile.export() == before


def test_a_match_left_halfway_continues_after_a_reload():
    store = MemoryStore()
    driver = joining(store=store, rounds=2, goal="race")
    session = start(driver, "KeyA", "Slash")
    drop_until(driver, lambda: session.match.past and session.game.time > 0)
    driver.press("Enter", "Enter")
    driver.frame()
    boards = [session.game_of(seat).field.board for seat in range(2)]

    driver = Driver((568, 320), store=store)
    assert "Continue, Side by side" in driver.text
    driver.click("Continue")
    driver.until_screen("pause")
    driver.click("Controls")
    session = start(driver, 0, "KeyZ")
    assert session.match.score == (0, 1) and session.match.round.race
    assert [session.game_of(seat).field.board for seat in range(2)] == boards
    finish(driver, "Space")  # now the second seat's, which so loses this round and the next
    assert "WINNER\nPlayer 1\n2–1" in driver.text and len(driver.app.profile.records()) == 1


@pytest.mark.parametrize("size", [(800, 450), (390, 844)], ids=str)
def test_partial_redraws_of_two_wells_leave_no_stale_pixel(size):
    driver, dice = joining(size), random.Random(1)
    driver.app.ui.change(effects="full")
    start(driver, "KeyA", "Slash")
    display, keys = display_of(driver), list(set(driver.app.screen.keys()) - {"Escape", "KeyP"})
    for number in range(120):
        driver.key(dice.choice([*sorted(keys), "Space", "Enter"]), dice.random() < 0.6)
        if number % 12 == 0:
            assert_same_as_a_full_repaint(driver, display)
    assert min(pieces(driver.app.screen.session)) > 2
