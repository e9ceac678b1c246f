import random
from typing import get_args

import pytest

from game.coach.review import Flaw, Merit, Mistake
from game.engine import Handling
from game.engine.board import parse_rows
from game.formats import fumen
from game.formats.playback import verify
from game.formats.replay import encode, from_text
from game.host.events import FileOpened, Key, Pasted
from game.host.interface import Traits
from game.ui.text import reasons
from game.ui.text.reasons import explanation
from tests.ui.players import field, playing, restarted, top_out
from tools.headless import Driver
from tools.headless.autoplay import QUICK, autoplay, game_of


@pytest.fixture(scope="module")
def link():
    driver = playing("#play=sprint&lines=20&seed=9")
    autoplay(driver, 200, QUICK._replace(lapses=12))
    driver.until_screen("result")
    return driver.host.status["link"]


def watching(link, **options):
    driver = Driver(**options)
    driver.open(link)
    driver.until_screen("replay")
    return driver


def reviewed(link, **options):
    driver = watching(link, **options)
    driver.click("Review")
    driver.host.slice_ms = 0.002
    driver.until(lambda: driver.app.screen.reviewing.done)
    driver.wait(500)
    return driver


def test_a_replay_plays_to_its_result_whatever_is_pressed_and_sought(link):
    driver = watching(link)
    viewer, result = driver.app.screen, from_text(link).games[0].result
    driver.click("1×", "2×", "4×")
    driver.press("KeyX", "KeyC", "KeyZ")
    driver.wait(1000)
    bar = driver.control("Position").rect
    driver.stroke([(bar.centerx + 60, bar.centery), (bar.centerx - 60, bar.centery)])
    driver.until(lambda: not viewer.playing)
    assert (driver.host.status["pieces"], driver.host.status["score"]) == (result[0], result[2])
    assert link.endswith(encode(viewer.replay))


def test_stepping_goes_one_piece_at_a_time_and_pauses(link):
    driver = watching(link)
    driver.click("Next piece", "Next piece", "Next piece", "Previous piece")
    driver.wait(2000)
    assert driver.host.status["pieces"] == 2


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda link: link[:-40], "cut short"),
        (lambda link: link[:-30] + link[-30:-20][::-1] + link[-20:], "altered"),
        (lambda link: "#play=chess", "names a mode"),
        (lambda link: "#play=sprint&seed=-4", "seed"),
        (lambda link: "#hello", "not a Plumbfall link"),
    ],
)
def test_a_bad_link_says_what_is_wrong_on_the_menu(link, damage, words):
    driver = Driver()
    driver.open(damage(link))
    driver.wait(20_000, step=500)
    assert driver.screen == "menu"
    assert words in driver.text


def test_a_link_opened_in_mid_game_pauses_that_game(link):
    driver = playing()
    driver.press("Space")
    driver.frame(Pasted(f"look at this: {link}."))
    driver.until_screen("replay")
    assert driver.app.profile.saved_game().pieces == 1
    driver.press("Escape")
    assert driver.screen == "pause"


def test_a_saved_file_opens_again(link):
    driver = watching(link)
    driver.click("Save file")
    other = Driver()
    other.frame(FileOpened(*driver.host.requests[-1]))
    other.until_screen("replay")
    assert other.app.screen.replay == from_text(link)


def test_the_desktop_copies_a_bare_code_until_it_has_an_address():
    driver = playing(traits=Traits())
    top_out(driver)
    driver.click("Share", "Copy code")
    code = driver.host.requests[-1].text
    driver.app.ui.change(link_base="https://example.org/game/")
    driver.click("Copy link")
    assert driver.host.requests[-1].text == f"https://example.org/game/#replay={code}"


def test_a_long_game_gets_a_link_and_a_warning():
    driver, dice = playing("#play=zen"), random.Random(1)
    for number in range(1500):
        code, now = ("ArrowLeft", "KeyX", "Space")[number % 3], driver.host.time
        tap = Key(now, code, True), Key(now + 17, code, False)
        driver.frame(*tap, elapsed=dice.randrange(34, 283))
    driver.press("Escape")
    driver.click("End game", "End game")
    assert len(driver.host.status["link"]) > 2000
    driver.click("Share")
    assert "some apps cut one so long" in driver.text


def test_a_race_deals_the_same_pieces_beside_the_recording(link):
    driver = watching(link)
    first = driver.app.screen.playback.game.field.queue[:5]
    driver.click("Race")
    driver.until_screen("play")
    assert field(driver).queue[:5] == first
    driver.wait(3000)
    rival = driver.app.screen.session.rival.game
    assert rival.time == game_of(driver).time
    assert rival.field.pieces > 3


def test_a_race_that_is_continued_twice_still_has_its_rival(link):
    driver = watching(link)
    driver.click("Race")
    driver.until_screen("play")
    driver.wait(3000)
    driver.press("Space", "Escape")
    before = driver.app.screen.play.session.rival.game
    for _restart in range(2):
        driver = restarted(driver)
        driver.click("Continue")
        driver.until_screen("pause")
        rival = driver.app.screen.play.session.rival.game
        assert (rival.time, rival.field.board) == (before.time, before.field.board)
    (key,) = (key for key in driver.host.store.texts if key.endswith(".rival"))
    driver.host.store.texts[key] = driver.host.store.texts[key].replace("PF", "PF1")
    driver = restarted(driver)
    driver.click("Continue")
    driver.until_screen("pause")
    assert (driver.host.status["pieces"], driver.app.screen.play.session.rival) == (1, None)


def test_the_library_lists_stars_and_replays_a_game():
    driver = playing("#play=marathon")
    top_out(driver)
    driver.click("Menu", "Records", "Replays", "Marathon · 150", "Star it, to keep it for good")
    driver.click("Back", "Starred", "Marathon · 150", "Watch")
    driver.until_screen("replay")
    assert driver.host.status["mode"] == "marathon"


def test_a_phone_reviews_a_replay_with_one_press(link):
    driver = Driver((320, 568), touch=True)
    driver.open(link)
    driver.until_screen("replay")
    driver.click("Review")
    assert driver.screen == "review"


def test_a_review_streams_in_and_opens_on_the_costliest_move(link):
    driver = watching(link)
    driver.click("Review")
    driver.until(lambda: driver.host.status["pieces"])
    assert not driver.app.screen.review.done
    driver = reviewed(link)
    review = driver.app.screen.review
    assert f"Accuracy {review.accuracy}%" in driver.text
    driver.press("Enter")
    assert f"Piece {review.costliest(1)[0].number} of " in driver.text
    assert explanation(review.costliest(1)[0]) in driver.text


def test_only_the_players_own_mistakes_are_kept_to_retry(link):
    theirs = reviewed(link)
    theirs.wait(1000)
    assert theirs.app.screen.review.grades["mistake"]
    assert theirs.app.profile.mistakes == []


def test_a_solved_mistake_stays_solved_through_a_second_review():
    driver = playing("#play=marathon&seed=9")
    top_out(driver)
    link = driver.host.status["link"]
    driver = reviewed(link, store=driver.host.store)
    first, *others = driver.app.profile.mistakes
    driver.app.profile.solve_mistake(first)
    assert reviewed(link, store=driver.host.store).app.profile.mistakes == others


def test_a_takeover_keeps_only_the_mistakes_made_after_it():
    friend = playing("#play=marathon&seed=9")
    top_out(friend)
    driver = reviewed(friend.host.status["link"])
    before = {move.turn.before.board for move in driver.app.screen.review.moves[:8]}
    driver.click("Moves")
    driver.app.screen.choose(8)
    driver.click("Play from here")
    driver.press("Space")
    top_out(driver)
    mine = reviewed(driver.host.status["link"], store=driver.host.store)
    assert any(move.grade == "blunder" for move in mine.app.screen.review.moves[:8])
    boards = {
        parse_rows(Mistake.read(text).setup(Handling()).start.rows)[0]
        for text in mine.app.profile.mistakes
    }
    assert boards and not boards & before


def test_a_fumen_copied_during_a_review_is_the_whole_game(link):
    driver = watching(link)
    driver.click("Review")
    driver.until(lambda: driver.host.status["pieces"])
    review = driver.app.screen.review
    driver.click("Share", "Copy game as fumen")
    assert not review.done
    pages = fumen.decode(driver.host.requests[-1].text)
    assert len(pages) == from_text(link).games[0].result.pieces + 1


def test_playing_from_a_reviewed_piece_keeps_the_queue_and_sets_no_record(link):
    driver = reviewed(link)
    driver.click("Moves")
    before = driver.app.screen.move.turn.keys.game
    driver.click("Play from here")
    driver.wait(5000)
    assert (field(driver).board, field(driver).queue) == (before.field.board, before.field.queue)
    assert game_of(driver).time == before.time
    driver.press("KeyC")
    autoplay(driver, 200)
    driver.until_screen("result")
    verify(from_text(driver.host.status["link"]))
    assert driver.app.profile.best("sprint:lines=20") is None


def test_a_versus_round_can_be_taken_over():
    driver = playing("#play=versus&opponent=5&seed=2")
    autoplay(driver, 15)
    driver.press("Escape")
    driver.click("End game")
    driver = reviewed(driver.host.status["link"])
    driver.click("Moves", "Next piece", "Next piece", "Next piece", "Play from here")
    driver.press("Space")
    driver.wait(3000)
    driver.press("Escape")
    driver.click("End game")
    verify(from_text(driver.host.status["link"]))


def test_a_reviewed_game_exports_as_a_fumen_with_a_page_for_each_piece(link):
    driver = reviewed(link)
    driver.click("Share", "Copy game as fumen")
    pages = fumen.decode(driver.host.requests[-1].text)
    assert len(pages) == from_text(link).games[0].result.pieces + 1


def test_every_reason_that_the_coach_can_give_has_words():
    assert set(reasons.FLAWS) == set(get_args(Flaw))
    assert set(reasons.MERITS) == set(get_args(Merit))
