"""A live match, from two presses of Enter to its rematch."""

from random import Random

import pytest

from game.formats.replay import from_text
from game.formats.standings import standings_of
from game.host.events import Attention, FileOpened, Notice, Pasted
from tests.ui.screens.room.company import (
    against_a_friend,
    device,
    hub,
    joined,
    opened,
    reloaded,
    started,
    tops_out,
    view,
)
from tools.headless.gathering import Gathering
from tools.stress import native, ways_out
from tools.stress.hands import Hands


def note(driver):
    return driver.app.screen.tree.root.scene.note()[0]


def test_two_fresh_profiles_play_with_enter_alone_and_agree_and_play_again():
    network = hub()
    owner, guest = device(network, options={"room": {"rounds": 2}}), device(network)
    room = Gathering(network, owner, guest)
    owner.open("#room=new")
    room.until(lambda: owner.screen == "lobby")
    owner.press("Enter")
    guest.open(owner.host.status["link"])
    guest.press("Enter")  # before the room has answered
    room.until_screen("countdown")
    for _round in range(2):
        room.until_screen("play", 250)
        owner.press("Space")
        tops_out(room, guest)
        room.until(lambda: owner.host.announced[-1] == "Round won")
        room.until(lambda: owner.screen != "play", 250)
    room.until_screen("result")
    ours, theirs = owner.host.status, guest.host.status
    assert (ours["won"], theirs["won"], ours["players"], ours["pieces"]) == (True, False, 2, 2)
    assert ours["link"] == theirs["link"] and "2–0" in owner.text and "0–2" in guest.text
    assert standings_of(from_text(ours["link"]).rounds).score == (2, 0)
    assert {"count", "go", "drop", "win"} <= set(owner.host.speaker.played)

    guest.press("Enter")
    guest.click("Watch")
    room.until(lambda: "1 player wants a rematch" in owner.text and guest.screen == "replay")
    assert owner.app.profile.games_played() == guest.app.profile.games_played() == 1
    owner.press("Enter")
    room.until_screen("countdown")
    assert [screen.name for screen in guest.app.router.stack] == ["menu", "lobby", "play"]


def test_nothing_pauses_retries_or_takes_the_player_from_a_match():
    room, driver, _friend = against_a_friend()
    game, fragment = driver.app.screen.live.game, driver.host.history[1]
    driver.frame(Attention(driver.host.time, False), Notice("update-ready"))
    driver.press("KeyR")
    driver.open("#play=sprint")
    driver.frame(Pasted("#room=new"), FileOpened("a.ttr", b"{}"))
    assert "when the match is over" in driver.text
    assert (driver.screen, driver.host.history[1]) == ("play", fragment)
    assert driver.app.screen.live.game is game and not driver.host.updates_applied
    driver.press("Escape")
    driver.click("Settings")
    before = game.time
    room.wait(2000, 500)
    assert game.time - before >= 1500
    driver.press("Escape", "Escape", "Space")
    assert driver.host.status["pieces"] == 1


def test_back_explains_then_asks_and_only_then_forfeits():
    room, driver, friend = against_a_friend()
    driver.back()
    assert "does not pause" in driver.text and "15 s" in driver.text
    driver.back()
    assert "You forfeit the match" in driver.text and len(room.network.lines) == 2
    driver.back()
    assert driver.screen == "menu" and driver.host.history == (False, "")
    room.until(lambda: friend.session.match.won, 250)


def test_a_reload_returns_to_the_round_and_then_to_its_result_which_is_recorded_once():
    room, driver, _friend = against_a_friend()
    driver.press("Space")
    room.wait(500)
    driver = reloaded(room, driver)
    room.until(lambda: driver.screen == "play" and driver.host.status["pieces"] == 1)
    driver.press("Escape")
    driver.click("Give up", "Give up")
    room.until_screen("result", 250)
    room.wait(500)
    link = driver.host.status["link"]
    driver = reloaded(room, driver)
    room.until_screen("result", 250)
    room.wait(500)
    assert (driver.host.status["link"], driver.host.status["won"]) == (link, False)
    assert driver.app.profile.games_played() == 1
    driver.click("Watch")
    room.until_screen("replay")
    driver = reloaded(room, driver)
    room.until_screen("result", 250)


def test_an_absent_player_is_counted_out():
    room, driver, friend = against_a_friend()
    driver.host.line.offline = True
    room.until(lambda: note(driver).startswith("No signal: out in 1"), 250)
    driver.host.line.offline = False
    room.wait(2000, 250)
    room.friends.remove(friend)
    room.until(lambda: note(driver) == "Ada is away: out in 10 s", 250)
    room.until_screen("result", 500)
    assert driver.host.status["won"] is True and "Everyone else has left" in driver.text


def test_the_beaten_and_the_late_watch_the_rest():
    room, driver, link = opened()
    for name in ("Ada", "Bo"):
        room.invite(link, name, stamina=1000).pace = 0.2
    room.until(lambda: driver.host.status["players"] == 3)
    started(room, driver)
    tops_out(room, driver)
    room.until(lambda: note(driver) == "Watching Ada")
    driver.press("ArrowRight")
    assert note(driver) == "Watching Bo"
    driver.press("ArrowRight", "ArrowRight")  # by way of one's own board
    assert note(driver) == "Watching Ada"

    late = joined(room, link)
    room.until(lambda: late.screen == "watching")
    late.press("Escape")
    late.click("Lobby")
    assert "A match is being played" in late.text
    late.press("Enter")
    room.friends[0].stamina, room.friends[0].pace = 0, 6
    room.until_screen("result", 250)
    assert "WINNER\nBo\n" in late.text and "You lost" in driver.text
    assert late.host.status["link"] == driver.host.status["link"] is not None


def test_the_owner_can_end_a_match_with_no_result_and_the_rematch_records_it_as_unfinished():
    room, driver, _friend = against_a_friend()
    driver.press("Space", "Escape")
    driver.click("End match", "End match")
    room.until_screen("result", 250)
    assert "No result" in driver.text and driver.host.status["won"] is False
    assert driver.app.profile.games_played() == 0
    driver.press("Enter")
    room.until_screen("countdown", 250)
    (record,) = driver.app.profile.records()
    assert (record.pieces, record.won, record.marks) == (1, False, {"unfinished"})


def test_the_owner_removes_players_during_a_match_and_is_warned_when_that_ends_it():
    room, driver, link = opened()
    ada, bo = (room.invite(link, name, stamina=1000) for name in ("Ada", "שרה"))
    ada.pace = bo.pace = 0.2
    room.until(lambda: driver.host.status["players"] == 3)
    started(room, driver)
    driver.press("Escape")
    driver.click("Remove someone", ada.session.view.me)
    assert "Ada" in driver.text and "no result" not in driver.text
    driver.click("Remove")
    room.until(lambda: bo.session.match.seats[1].forfeited, 250)
    assert (driver.screen, ada.session.view.phase) == ("play", "removed")
    driver.press("Escape")
    driver.click("Remove someone")
    assert [each.text for each in driver.host.captions] == ["שרה"]
    driver.click(bo.session.view.me)
    assert "The match ends too" in driver.text
    driver.click("Remove")
    room.until_screen("result", 250)
    assert "No result" in driver.text and len(view(driver).players) == 1


def test_the_monkey_finds_no_fault_in_a_room():
    (run := native.NativeRun(seed=1, in_rooms=True)).play(600)
    assert run.soak.coverage.events["LobbyScreen"]


@pytest.mark.parametrize("way", ways_out.DEVICES)
def test_every_device_leads_out_of_a_match_and_of_its_last_moments(way):
    room, driver, _friend = against_a_friend(stamina=0)
    if way in ("touch", "browser"):
        room.until(lambda: driver.app.screen.match.finished, 250)
    for step in ways_out.leave(Hands(driver.app), way, Random(0)):
        native.take(driver, step)
    assert driver.screen == "menu" and len(room.network.lines) == 1
