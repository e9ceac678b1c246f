"""Other programs' files, as a player brings them."""

import json
from functools import cache

import pytest

from game.formats import fumen
from game.formats.replay import decode, file_bytes
from game.host.events import FileOpened, Pasted
from game.host.interface import Paste, PickFile
from game.play import arrivals
from game.ui.shell import incoming
from game.ui.widgets.player_name import PlayerName
from tests.ui.players import playing
from tools.headless import Driver
from tools.imports import jstris
from tools.imports.tetrio import HANDLING, as_bytes, match, solo

SETTINGS = json.dumps({"handling": HANDLING | {"das": 6}, "controls": {"style": "guideline"}})


@cache
def a_match(names=("ada", "bo"), rounds=3, spoilt=None):
    """The first name wins the odd rounds. `spoilt` is a game, in the file's order."""
    document = match(rounds=rounds, pieces=12, names=names)
    if spoilt:
        document["replay"]["rounds"][spoilt[0]][spoilt[1]]["replay"]["results"]["stats"][
            "lines"
        ] += 1
    return as_bytes(document)


@cache
def a_solo(**options):
    return as_bytes(solo(lines=4, options=options))


def drop(driver, **files):
    for name, data in files.items():
        driver.frame(FileOpened(name, data, len(files)))
    driver.until(lambda: not driver.app.router.arrivals.unread)
    driver.wait(400)


def at_match(data=None, size=(1280, 720), **settings):
    driver = Driver(size, **settings)
    drop(driver, last=data or a_match())
    assert driver.screen == "match"
    return driver


def at_game(driver, key):
    driver.click(key)
    driver.until(lambda: driver.screen == "game" and "Copy as fumen" in driver.text)
    return driver


def stack_of(driver):
    return [each.name for each in driver.app.router.stack]


def reviewed(driver):
    driver.until_screen("review")
    screen = driver.app.screen
    driver.until(lambda: screen.reviewing.done)
    driver.frame()
    return screen


@pytest.mark.parametrize("touch", [False, True])
def test_improve_leads_to_the_advice_the_picker_and_the_clipboard(touch):
    driver = Driver(touch=touch)
    driver.click("Improve", "Import a game", "Choose files", "Paste a replay")
    picked, pasted = driver.host.requests
    assert (type(picked), picked.several, pasted) == (PickFile, True, Paste())
    assert (".ttrm" in picked.extensions) != touch and (picked.extensions == ()) == touch
    assert "TETR.IO\nSave the replay" in driver.text and "Jstris\nOpen the replay" in driver.text


@pytest.mark.parametrize(
    ("link", "advice"),
    [
        ("https://tetr.io/#R:0123abcd", "Save the replay"),
        ("https://ch.tetr.io/u/ada", "Save the replay"),
        ("https://jstris.jezevec10.com/replay/1", "Open the replay"),
    ],
)
def test_a_link_to_either_site_gets_its_advice(link, advice):
    driver = Driver()
    driver.frame(Pasted(link))
    driver.wait(400)
    assert driver.screen == "import" and "holds no game" in driver.text
    assert driver.text.count(advice) == 2 and not driver.host.requests


def test_two_presses_lead_from_a_first_drop_to_the_worst_move_of_a_lost_round():
    driver = at_match()
    assert "Which player is you?" in driver.text and driver.text.count("WON\n") == 3
    driver.press("Enter")
    driver.wait(400)
    assert "Review round 2" in driver.text
    driver.press("Enter")
    screen = reviewed(driver)
    assert screen.replay.origin[3:] == (2, ("ada", "bo"), 1)
    worst = max(screen.review.moves, key=lambda move: move.loss)
    assert f"WORST MOVE · PIECE {worst.number}\n" in driver.text and "Finesse" not in driver.text
    driver.press("Enter")
    assert driver.app.screen.move.loss == worst.loss > 0
    assert "WORST MOVE\n" in driver.text and "Finesse" not in driver.text
    assert driver.app.profile.games_played() == 0


def test_the_answer_is_remembered_can_be_changed_and_is_asked_again_among_strangers():
    driver = at_match()
    driver.click("player 2")
    driver = Driver(store=driver.host.store)
    drop(driver, next=a_match(("cy", "bo")))
    assert "Which player" not in driver.text and driver.app.screen.me == "bo"
    driver.click("player 1")
    assert driver.app.ui.settings.own_names == ("cy",)
    drop(driver, other=a_match())
    assert "Which player" in driver.text and stack_of(driver) == ["menu", "import", "match"]


def test_the_rounds_are_shown_before_any_game_is_checked_and_the_one_asked_for_goes_first():
    driver = Driver()
    driver.host.slice_ms = 4
    driver.frame(FileOpened("last", a_match()))
    driver.until_screen("match")
    opened = driver.app.screen.opened
    assert "Checking game 1 of 6" in driver.app.screen._note()[0] and "ROUND 3" in driver.text
    driver.control("game 3.1").activate()
    driver.until_screen("game")
    assert list(opened.verdicts) == [(2, 0)]


def test_a_refusal_that_is_kept_holds_no_frames_of_the_screen_that_met_it():
    driver = at_match(a_match(spoilt=(1, 1)))
    at_game(driver, "game 2.2")  # which asks for the refused game again, as its opponent
    drop(driver, damaged=a_match()[:-9], other=b"\xff")
    arrived = driver.app.router.arrivals
    (opened,) = arrived._open.values()
    kept = [opened.verdicts[1, 1], opened._carrier._games[1, 1]]
    for error in (*kept, *(each.refusal for each in arrived.latest)):
        assert (error.__traceback__, error.__context__, error.__cause__) == (None, None, None)


def test_a_game_that_disagrees_says_so_is_never_reviewed_and_leaves_the_others_open():
    driver = at_match(a_match(spoilt=(1, 1)), own_names=("ada",))  # her one loss
    assert "Totals differ" in driver.text and "Review round 2" not in driver.text
    driver.click("game 2.1")
    assert "but the file says" in driver.text and "Review" not in driver.text
    driver.click("Close")
    assert "plays alone" in at_game(driver, "game 2.2").text
    driver.click("Watch")
    driver.wait(1000)
    assert driver.host.status["pieces"] > 0


def test_good_and_bad_files_together_are_each_listed_by_name():
    driver = at_game(at_match(), "game 1.1")
    own = file_bytes(driver.app.screen.replay)
    driver = Driver()
    files = {
        "m": a_match(),
        "s": a_solo(),
        "cut": a_match()[:9000],
        "junk": b"\x00\xff",
        "own": own,
    }
    files |= {"tall": a_solo(boardheight=30), "empty": b"", "keys": SETTINGS.encode()}
    for name, data in files.items():
        driver.frame(FileOpened(name, data, 9))
    assert "OF 9" in driver.text
    driver.frame(FileOpened("huge", b"", 9, "file-too-large"))
    driver.wait(1000)
    text = driver.text
    assert driver.screen == "import" and "9 FILES · 5 NOT OPENED" in text
    assert "cut\nThe file is cut short." in text and "huge\nThat file is too large" in text
    assert "junk\nThis is not" in text and "empty\nThat file is empty." in text
    assert "boardheight" in text.split("tall\n")[1].splitlines()[0]
    for name, screen in (("m", "match"), ("s", "game"), ("own", "replay"), ("m", "match")):
        driver.click(name)
        driver.until_screen(screen)
        driver.click("Back")


def test_a_long_drop_is_listed_whole_and_what_has_no_room_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(arrivals, "MOST_BYTES", 14 * len(a_solo()))
    driver = Driver()
    drop(driver, **{f"file {number}": a_solo() for number in range(15)})
    assert "15 FILES · 1 NOT OPENED" in driver.text and "file 13" not in driver.text
    assert f"file 14\nThis drop is over {incoming.MOST_BYTES >> 20} MB" in driver.text
    driver.control("Showing").activate()
    driver.click("file 13")
    driver.until_screen("game")


def test_the_same_file_twice_is_listed_once():
    driver = at_match()
    drop(driver, last=a_match())
    assert stack_of(driver) == ["menu", "import", "match"]
    assert len(driver.app.router.arrivals.listed) == 1


def test_leaving_halfway_loses_no_file_and_the_rest_of_a_drop_interrupts_nothing():
    driver = Driver()
    driver.host.slice_ms = 4
    driver.frame(FileOpened("first", a_match(), 2))
    driver.back()
    driver.frame(FileOpened("second", a_solo(), 2))
    driver.wait(500)
    assert driver.screen == "menu"
    driver.click("Improve", "Import a game")
    driver.until(lambda: "2 FILES" in driver.text)
    driver.click("first")
    driver.until_screen("match")


def test_a_file_that_was_left_does_not_open_by_itself_later():
    driver = Driver()
    driver.host.slice_ms = 4
    driver.frame(FileOpened("first", a_match()))
    driver.back()
    driver.click("Improve", "Import a game")
    driver.wait(3000, step=20)
    assert driver.screen == "import" and driver.control("first").primary


def test_a_drop_in_mid_game_pauses_it_and_even_playing_on_loses_nothing():
    driver = playing("#play=marathon")
    driver.press("Space")
    drop(driver, forty=a_solo())
    assert stack_of(driver) == ["menu", "play", "pause", "import", "game"]
    driver.click("Review")
    reviewed(driver)
    driver.click("Moves", "Play from here")
    assert driver.screen in ("play", "countdown")
    saved = Driver(store=driver.host.store)
    assert "Marathon" in saved.text


def test_a_game_plays_at_its_own_pace_beside_its_opponent_and_can_be_played_on():
    driver = at_game(at_match(), "game 2.2")
    replay = driver.app.screen.replay
    driver.click("Watch")
    driver.until_screen("replay")
    viewer = driver.app.screen
    began = viewer.time
    driver.wait(2000)
    assert viewer.time - began == pytest.approx(2000)
    fields = [seat.game.field for seat in viewer.rounds[0].seats]
    assert min(field.pieces for field in fields) > 1 and "bo\nvs\nada" in driver.text
    assert "Race" not in driver.text and replay.origin.names == ("bo", "ada")
    driver.click("Pause")
    board = viewer.playback.game.field.board
    driver.click("Play from here")
    assert driver.app.screen.session.game.field.board == board != 0


def test_a_game_goes_as_a_fumen_and_as_a_link_that_can_be_kept():
    driver = at_game(at_match(), "game 1.2")
    pieces = driver.host.status["pieces"]
    driver.click("Copy as fumen", "Copy link")
    as_fumen, link = (each.text for each in driver.host.requests)
    assert sum(page.operation is not None for page in fumen.decode(as_fumen)) == pieces
    assert decode(link.partition("#replay=")[2]) == driver.app.screen.replay
    friend = Driver()
    friend.open(link)
    friend.until_screen("replay")
    friend.click("Keep in Records")
    assert len(friend.app.profile.imports.ids()) == 1


def test_a_kept_round_is_in_records_tomorrow_from_either_side_until_it_is_removed():
    driver = at_game(at_match(), "game 3.1")
    driver.click("Keep in Records")
    driver = Driver(store=driver.host.store)
    driver.click("Records", "Replays", "Imported games")
    assert "TETR.IO · League · Round 3" in driver.text
    at_game(driver, f"kept {driver.app.profile.imports.ids()[0]}")
    assert "ada\nWon against\nbo" in driver.text
    assert "bo\nLost to\nada" in at_game(driver, "Other side").text
    driver.click("Keep in Records", "Back")
    assert driver.screen == "records" and "Round 3" not in driver.text


@pytest.mark.parametrize(("own", "kept"), [("bo", True), ("ada", False)])
def test_only_the_players_own_mistakes_are_kept_to_retry(own, kept):
    driver = at_game(at_match(own_names=(own,)), "game 1.2")
    driver.click("Review")
    assert reviewed(driver).review.grades["blunder"]
    assert bool(driver.app.profile.mistakes) == kept


def test_settings_are_offered_from_their_file_and_from_a_replay():
    driver = Driver()
    drop(driver, config=SETTINGS.encode())
    assert type(driver.app.screen).__name__ == "BringScreen"
    at_game(driver := at_match(), "game 1.1").click("Use this handling")
    assert type(driver.app.screen).__name__ == "BringScreen"


@pytest.mark.parametrize("size", [(320, 568), (1280, 720)], ids=str)
def test_names_are_plain_text_in_any_script_on_every_screen(size):
    names = ("مرحبا {0} {name} <b>", "\u202eแมว\x07\n" + "ก" * 99)
    driver = at_match(a_match(names, rounds=5), size, own_names=names[:1])

    def check():
        driver.frame()
        tree, captions = driver.app.screen.tree, driver.host.captions
        shown = [each for each in tree.widgets if isinstance(each, PlayerName)]
        shown = [each for each in shown if each.clip.contains(each.rect) and not each.is_drawable]
        assert len(captions) == len(shown) > 0
        for caption, name in zip(captions, shown, strict=True):
            assert name.text.startswith(caption.text.rstrip("…")) and caption.text.isprintable()
            assert name.rect.left <= caption.rect.left <= caption.rect.right <= name.rect.right
        assert "?" not in "".join(each.text for each in captions)

    check()
    driver.control("game 5.2")  # scrolled into view
    check()
    at_game(driver, "game 1.1").click("Keep in Records", "Save file")
    assert driver.host.requests[-1].name.isascii()
    check()
    driver.click("Watch")
    driver.until_screen("replay")
    check()
    # One is over the rival's well. A small phone has no room for the line of both.
    assert len(driver.host.captions) == (1 if size == (320, 568) else 3)
    driver.click("Review")
    driver.until_screen("review")
    check()
    driver.click("Share")
    assert not driver.host.captions
    driver.app.router.home()
    driver.frame()
    driver.click("Improve", "Import a game")
    check()
    driver.click("Imported games")
    check()


def test_a_file_named_like_a_replay_is_refused_by_its_plain_name():
    driver = Driver()
    driver.frame(FileOpened("{x}\u202e\x00.ttrm", b"<html>"))
    driver.wait(400)
    assert "{x}.ttrm\nThis is not a TETR.IO or Jstris replay." in driver.text


def test_pasted_jstris_text_is_one_press_from_its_review():
    driver = Driver()
    driver.frame(Pasted(jstris.as_json(jstris.game())))
    driver.until_screen("game")
    assert "Jstris · Sprint" in driver.text and "This is me, Off" in driver.text
    driver.wait(400)
    driver.press("Enter")
    driver.until(lambda: driver.screen == "review" and driver.host.status["pieces"])


def test_pasted_text_opens_as_its_file_does():
    driver = Driver()
    driver.frame(Pasted(a_solo().decode()))
    driver.until_screen("game")
    assert driver.host.status["lines"] == 4


def test_a_game_that_was_played_on_ends_with_no_best_and_its_match_is_still_there():
    driver = at_match(own_names=("ada",))
    driver.click("Review")
    driver.until_screen("review")
    driver.click("Moves")
    driver.until(lambda: driver.control("Play from here").enabled)
    driver.click("Play from here")
    start = driver.app.screen.session.setup.start
    while driver.screen != "result":
        driver.press("Space")
        driver.frame(elapsed=200)
    assert not any(map(driver.app.profile.best, driver.app.profile.tables()))
    driver.wait(1000)
    driver.press("KeyR")
    assert driver.app.screen.session.setup.start == start and start.queue
    driver.app.router.home()
    driver.frame()
    driver.click("Improve", "Import a game", "last")
    driver.until_screen("match")
