"""Who is in a lobby, and what its owner may do."""

from game.formats.replay import from_text
from game.host.events import TextEdited
from game.host.interface import Copy, Share
from game.ui.text.match_words import seat_names, unmistakable
from tests.ui.screens.room.company import device, joined, opened, reloaded, started, view
from tools.headless.gathering import Gathering


def rename(driver, name):
    driver.click("you", "Your name")
    driver.frame(TextEdited(name, "done"))
    driver.click("Done")


def test_the_invitation_is_copied_shared_and_drawn_and_enter_still_means_ready():
    room, owner, link = opened(touch=True)
    owner.click("Share", "Copy link")
    assert list(owner.host.requests) == [Share(link), Copy(link)]
    owner.press("Enter", "Enter")
    room.wait(250)
    assert view(owner).is_ready and len(owner.host.requests) == 2
    owner.click("Not ready", "Show the code larger")
    assert not view(owner).is_ready and owner.app.screen.visit.qr_code == owner.host.line.qr_code(
        link
    )
    room.invite(link, "Ada")
    room.until_screen("lobby")  # the code has done its work
    assert owner.host.status["players"] == 2


def test_a_name_is_given_chosen_cut_remembered_and_stays_plain_text():
    room, owner, link = opened()
    assert owner.app.ui.settings.player_name in owner.text
    guest = joined(room, link)
    rename(guest, " \u202e{0} مرحبا\n<b>" + "x" * 20)
    name = guest.app.ui.settings.player_name
    assert name.startswith("{0} مرحبا <b>") and len(name) == 16 and "at most 16" in guest.text
    rename(guest, " ")
    assert "cannot be empty" in guest.text
    room.wait(1000)
    assert name in owner.text and owner.host.captions[0].text.startswith("{0} مرحبا")
    guest = reloaded(room, guest)
    room.wait(1500)
    assert [each.name for each in view(guest).players][1:] == [name]


def test_players_of_one_name_are_told_apart_from_the_lobby_to_the_replay():
    room, owner, link = opened(player_name="Ada")
    bo, _namesake = (room.invite(link, name) for name in ("Bo", "ada"))
    room.until(lambda: owner.host.status["players"] == 3)
    names = ["Ada (1)", "Bo", "ada (3)"]
    assert set(names) <= set(owner.text.splitlines())
    started(room, owner)
    assert owner.app.screen.names == names
    bo.session.leave()  # so the lobby's numbers are no longer the match's
    room.until_screen("result", 250)
    assert set(names) <= set(owner.text.splitlines()) and "(2)" not in owner.text
    assert seat_names(from_text(owner.host.status["link"]).seen_from(1)) == [*names[1:], names[0]]
    assert unmistakable(["Al", "Al", "Al (1)"]) == ["Al (1)", "Al (2)", "Al (1) (3)"]


def test_a_long_name_is_cut_before_its_number():
    room, owner, link = opened(player_name="ש" * 16)
    room.invite(link, "ש" * 16)
    room.until(lambda: len(owner.host.captions) == 2)
    assert [each.text[-5:] for each in owner.host.captions] == ["… (1)", "… (2)"]


def test_everyone_sees_the_owners_choices_and_is_asked_again_for_another_game():
    room, owner, link = opened()
    guest = joined(room, link)
    guest.click("Goal")
    assert "owner chooses" in guest.text
    guest.press("Enter")
    owner.click("First to", "Add a bot", "Quartz", view(guest).me)
    owner.click("Handicap", "Handicap", "Done")
    room.wait(1000)
    assert view(guest).is_ready and "First to, 2" in guest.text
    assert "Quartz, Bot" in guest.text and "You · ×1.5" in guest.text
    owner.click("Goal", "Rules", view(owner).players[-1].key, "Remove")
    room.wait(1000)
    assert "Goal, Sprint race" in guest.text and "Rules, League" in guest.text
    assert "Press Ready again" in guest.text and not view(guest).is_ready
    assert guest.host.status["players"] == 2
    owner.open("#room=new")
    room.wait(750)
    assert view(owner).terms == ("league", 2, "race")


def test_someone_who_is_removed_is_told_and_the_link_does_not_let_them_back():
    room, owner, link = opened()
    guest = joined(room, link)
    owner.click(view(guest).me, "Remove", "Remove")
    room.until(lambda: "You were removed" in guest.text)
    guest.click("Back")
    guest.open(link)
    room.until(lambda: "You were removed" in guest.text)
    assert owner.host.status["players"] == 1


def test_the_room_passes_on_when_its_owner_leaves():
    room, owner, link = opened()
    guest = joined(room, link)
    owner.back()
    assert owner.screen == "menu"
    room.until(lambda: "the room is yours now" in guest.text)
    room.wait(250)
    assert "Add a bot" in guest.text and guest.host.status["link"] == link


def test_a_founder_who_gets_the_room_back_is_not_told_that_anyone_left():
    room, owner, link = opened()
    guest = joined(room, link)
    owner.host.line.offline = True
    room.until(lambda: view(guest).is_owner, 500)
    owner.host.line.offline = False
    room.until(lambda: "now owns the room" in guest.text, 250)
    room.until(lambda: view(owner).is_owner, 250)
    assert not any("has left" in each for each in (owner.text, *owner.host.announced))


def test_an_empty_room_says_so():
    room, owner, link = opened()
    owner.back()
    room = Gathering(room.network, late := device(room.network))
    late.open(link)
    room.until(lambda: "Nobody else is here" in late.text, 500)


def test_a_full_room_is_watched_until_a_player_gives_up_their_seat():
    room, owner, link = opened()
    for level in range(1, 8):
        owner.app.screen.visit.session.add_bot(level)
    guest = joined(room, link)
    assert "The room is full" in guest.text and "Add a bot" not in owner.text
    owner.click("Just watch")
    room.until(lambda: view(guest).has_seat)
    assert "You are watching" in owner.text and "Wait for a seat" in owner.text


def test_a_lost_signal_and_a_hidden_tab_are_both_shown():
    room, owner, link = opened()
    guest = joined(room, link)
    guest.host.line.offline = True
    room.until(lambda: "No signal" in guest.text and "Away" in owner.text, 500)
    guest.host.line.offline = False
    room.until(lambda: "No signal" not in guest.text and "Away" not in owner.text, 500)
    room.drivers.remove(owner)
    owner.host.line.hidden = True
    room.until(lambda: "Away · Owner" in guest.text, 500)
