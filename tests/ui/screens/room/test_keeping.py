"""However a live match is left, what was played is recorded once, and the player is told."""

from itertools import cycle

import pytest

from game.formats.playback import verify
from game.formats.replay import decode, from_text
from game.host.events import Attention, Quit
from game.ui.screens.figures import result_of
from tests.ui.screens.room.company import (
    SMALL,
    against_a_friend,
    joined,
    opened,
    reloaded,
    started,
)
from tools.headless import Driver

KEPT = "What you played is kept in Records > Replays."
DAY = 24 * 3600


def kept(driver):
    """The one record's result and pieces, and its replay."""
    profile = driver.app.profile
    (record,) = profile.records()
    verify(replay := decode(profile.replay_code(record.id)))
    assert not profile.has_match_drafts and not profile.problems
    return result_of(record), record.pieces, replay


def opened_again(driver, seconds):
    """With no link, after its process has gone."""
    driver.host.line.close()
    again = Driver(SMALL, store=driver.host.store)
    again.host.date = driver.host.wall_time() + seconds
    again.wait(5500, 2750)
    return again


def test_leaving_a_duel_is_a_loss_with_its_replay():
    _room, driver, _friend = against_a_friend()
    driver.press("Space", "Space", "Escape")
    driver.click("Leave", "Leave")
    result, pieces, replay = kept(driver)
    assert (result, pieces, replay.games[0].result.ending) == ("lost 0–1", 2, "forfeit")
    assert KEPT in driver.text and replay.names[1] == "Ada"


def test_whoever_is_removed_keeps_their_part_once_though_they_reload():
    room, owner, link = opened()
    guest = joined(room, link)
    started(room, owner, guest)
    guest.press("Space")
    owner.app.screen.visit.session.remove(guest.app.screen.visit.view.me)
    room.until(lambda: "You were removed" in guest.text)
    assert KEPT in guest.text and kept(guest)[:2] == ("unfinished", 1)
    guest = reloaded(room, guest)
    room.until(lambda: "You were removed" in guest.text)
    assert KEPT not in guest.text and kept(guest)[:2] == ("unfinished", 1)


@pytest.mark.parametrize("how", ["hidden under its menu", "quit", "crash", "killed"])
def test_a_match_whose_game_was_closed_is_in_the_records_tomorrow(how):
    room, driver, _friend = against_a_friend()
    driver.press("Space", "Space", "Escape")
    if how == "killed":
        room.wait(5500, 500)
    elif how == "crash":
        driver.app.salvage()
    else:
        driver.frame(Quit() if how == "quit" else Attention(driver.host.time, False))
    assert not opened_again(driver, 30).app.profile.records()  # its player may still come back
    again = opened_again(driver, DAY)
    assert kept(again)[:2] == ("unfinished", 2) and "A live match was cut short" in again.text
    assert again.app.profile.records()[0].when < driver.host.wall_time() + 1


def test_a_slow_device_goes_on_saving_its_round():
    room, driver, _friend = against_a_friend()
    driver.host.slice_ms = 5
    driver.app.ui.budget.has_time_to_prepare = cycle([True, True, False]).__next__
    for _ in range(3):
        driver.press("Space")
        room.wait(9000, 150)
    assert kept(opened_again(driver, DAY))[:2] == ("unfinished", 3)


def test_an_absent_player_is_told_why_they_lost_and_has_the_whole_replay():
    room, driver, friend = against_a_friend()
    driver.press("Space")
    room.wait(500, 250)
    driver.host.line.offline = True
    room.until(lambda: friend.session.match.won, 1000)
    driver.host.line.offline = False
    room.until_screen("result", 500)
    room.wait(500, 250)
    assert "You were away for too long" in driver.text
    assert kept(driver) == ("lost 0–1", 1, friend.session.match.replay())


def test_a_reload_with_nobody_left_keeps_every_round_and_every_board_until_it_is_left():
    room, driver, link = opened(options={"room": {"rounds": 2}})
    friends = [room.invite(link, name) for name in ("Ada", "Bo")]
    room.until(lambda: driver.host.status["players"] == 3)
    started(room, driver)
    driver.press("Space")
    room.until(lambda: driver.screen == "countdown", 500)
    for friend in friends:
        friend.stamina, friend.pace = 1000, 2
    room.until_screen("play", 500)
    driver.press("Space")
    room.wait(2000, 500)
    driver.frame(Attention(driver.host.time, False))
    room.friends.clear()
    driver = reloaded(room, driver)
    driver.host.date += 20
    room.until_screen("result", 1000)
    shown = from_text(driver.host.status["link"])
    assert "No result" in driver.text and KEPT in driver.text and not driver.app.profile.records()
    assert len(shown.rounds) == 2 and all(game.result.pieces for game in shown.games)
    driver.press("Escape", "Escape")
    assert kept(driver) == ("unfinished", 2, shown)


def test_a_match_that_comes_back_from_no_result_is_recorded_once_with_the_real_one():
    room, owner, link = opened()
    guest = joined(room, link)
    started(room, owner, guest)
    guest.press("Space")
    room.wait(500, 250)
    guest.host.line.offline = True
    room.until(lambda: owner.screen == "result", 1000)
    owner.host.line.offline, guest.host.line.offline = True, False
    room.until(lambda: "No result" in guest.text and guest.screen == "result", 1000)
    owner.host.line.offline = False
    room.until(lambda: "You lost" in guest.text, 500)
    guest.press("Escape", "Escape")
    assert kept(guest)[:2] == ("lost 0–1", 1) and KEPT not in guest.text


def test_a_damaged_draft_is_reported_and_set_aside():
    _room, driver, _friend = against_a_friend()
    driver.press("Space")
    driver.app.salvage()
    store = driver.host.store
    key = store.list("draft.")[0]
    store.write(key, store.read(key).replace("PF", "PF1"))
    again = opened_again(driver, DAY)
    again.frame()
    assert again.app.toasts.banner and store.list("aside.draft.") and not store.list("draft.")
