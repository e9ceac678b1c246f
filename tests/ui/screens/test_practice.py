"""Free practice: undo, editing, hints and the solver, as a player drives them."""

import pytest

from game.engine import Start, format_rows
from game.formats import fumen
from game.formats.playback import Playback
from game.formats.replay import from_text
from game.host.events import Attention, TextEdited
from game.ui.screens.training.exercise import ExerciseScreen
from game.ui.screens.training.queue_text import QueueError, read_queue
from game.ui.stage.well import Well
from tests.play.test_exercises import state
from tests.ui.players import field as field_of
from tests.ui.screens.practising import follow_outline, pad_to, rows_of
from tools.headless import Driver

OPENING = ("LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT")


def practising(start=None, **options):
    driver = Driver(**options)
    driver.open("#play=practice&seed=7")
    if start:
        driver.app.screen.exercise.change(start, 7)
        driver.frame()
    return driver


def cell(driver, x, y):
    well = next(each for each in driver.app.screen.tree.widgets if isinstance(each, Well))
    return well.grid.x + (x + 0.5) * well.cell, well.grid.bottom - (y + 0.5) * well.cell


def test_the_link_goes_straight_to_a_board_that_waits():
    driver = practising()
    assert (driver.screen, driver.host.status["mode"]) == ("play", "practice")
    before, presents = field_of(driver).cells, driver.host.presents
    driver.wait(5000)
    assert (field_of(driver).cells, driver.host.presents) == (before, presents)
    driver.press("Space")
    assert driver.host.status["pieces"] == 1


def test_undo_and_redo_restore_hold_queue_and_generator():
    driver = practising()
    states = [state(field_of(driver))]
    for number in range(16):
        sideways = [("ArrowLeft", "ArrowRight")[number % 2]] * (number % 5)
        driver.press(*["KeyC"] * (number % 3 == 0), *sideways, "Space")
        states.append(state(field_of(driver)))
    assert driver.host.status["pieces"] == 16
    for earlier in reversed(states[:-1]):
        driver.press("KeyZ", chord=True)
        assert state(field_of(driver)) == earlier
    for later in states[1:]:
        driver.click("Redo")
        assert state(field_of(driver)) == later


def test_undo_restores_combo_and_back_to_back():
    driver = practising(Start(("#.........", "###....###"), "IO", combo=2, back_to_back=3))
    driver.press("Space", "Space")
    assert (field_of(driver).combo, field_of(driver).back_to_back) == (0, 0)
    driver.click("Undo", "Undo")
    assert (field_of(driver).combo, field_of(driver).back_to_back) == (2, 3)


def test_a_hold_alone_is_undone_and_redone():
    driver = practising(Start(queue="TIO"))
    driver.press("Space", "KeyC", "Backspace")
    assert (driver.host.status["pieces"], field_of(driver).held) == (1, "")
    driver.click("Redo")
    assert field_of(driver).held == "I"


def test_undo_gives_the_piece_as_it_appeared_though_a_key_was_down():
    driver = practising(Start(queue="OOO"), das=50, arr=0)
    spawned = field_of(driver).cells
    driver.key("ArrowLeft", True)
    driver.wait(100)
    driver.press("Space", "Space", "Backspace")
    driver.wait(300)
    assert (driver.host.status["pieces"], field_of(driver).cells) == (1, spawned)


def test_ctrl_z_goes_by_the_letter_and_does_not_also_turn():
    driver = practising()
    driver.host.layout = {"KeyW": "z", "KeyZ": "w"}
    before = field_of(driver).cells
    driver.press("Space")
    driver.press("KeyW", chord=True)
    driver.press("KeyZ", chord=True)
    assert (driver.host.status["pieces"], field_of(driver).cells) == (0, before)


def test_gravity_is_remembered_outlasts_undo_and_pauses_when_the_player_leaves():
    driver = practising()
    driver.press("Space")
    driver.click("Tools", "Gravity", "Resume", "Undo")
    before = field_of(driver).cells
    driver.wait(1500)
    assert field_of(driver).cells < before
    assert driver.app.ui.settings.options["practice"] == {"gravity": "on"}
    driver.frame(Attention(driver.host.time, False))
    assert driver.screen == "pause"


def test_topping_out_offers_undo():
    driver = practising(Start(("####.#####",) * 19, "OOO"))
    driver.press("Space", "Space")
    driver.until_screen("pause")
    assert "Topped out" in driver.text
    driver.press("Enter")
    assert driver.screen == "play"
    assert field_of(driver).shape and not field_of(driver).ending


def test_retry_returns_to_the_last_edit_and_can_be_undone():
    driver = practising(Start(OPENING, "IT"))
    driver.press("Space", "KeyR")
    assert rows_of(driver) == OPENING
    driver.press("Backspace")
    assert driver.host.status["pieces"] == 1


@pytest.mark.parametrize("touch", [False, True])
def test_dragging_paints_and_erases_and_the_game_can_undo_it(touch):
    driver = practising(size=(390, 844), touch=touch)
    queue = state(field_of(driver))[1:3]
    driver.click("Tools", "Paint board")
    driver.stroke([cell(driver, 0, 0), cell(driver, 8, 0)])
    driver.stroke([cell(driver, 2, 0), cell(driver, 3, 0)])
    driver.click("T")
    driver.stroke([cell(driver, 0, 1), cell(driver, 30, 1)])
    assert "Full rows" in driver.text
    driver.stroke([cell(driver, 0, 2)])
    driver.stroke([cell(driver, 5, 5)])
    driver.click("Undo", "Clear", "Undo", "Done")
    assert rows_of(driver) == ("T.........", "##..#####.")
    assert field_of(driver).shape.piece == queue[0]
    assert field_of(driver).queue.startswith(queue[1])
    driver.click("Undo")
    assert rows_of(driver) == ()


def test_the_keyboard_paints_with_a_cursor():
    driver = practising()
    driver.press("Escape", "ArrowDown", "Enter")
    driver.key("Enter", True)
    driver.press("ArrowRight", "ArrowRight")
    driver.key("Enter", False)
    driver.press("ArrowRight", "ArrowRight", "KeyC", "Space", "Escape")
    assert rows_of(driver) == ("###.I.....",)


@pytest.mark.parametrize("size", [(320, 568), (1280, 720)])
def test_a_pad_paints_and_sets_a_queue(size):
    driver = practising(size=size)
    driver.pad(9)
    pad_to(driver, "Paint board", "Board", "Done")
    assert len(rows_of(driver)) == 1
    driver.pad(9)
    pad_to(driver, "Set queue", "S", "Z", "Use this queue")
    assert field_of(driver).shape.piece + field_of(driver).queue[0] == "SZ"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("t, i o", ("", "TIO")),
        (" [l] SZ", ("L", "SZ")),
        ("#Q=[](T)IO", ("", "TIO")),
        ("【Ｔ】ｉ，Ｏ", ("T", "IO")),
    ],
)
def test_a_queue_is_read_as_people_write_it(text, read):
    assert read_queue(text) == read


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("TIX", "“X” is not a piece"),
        ("Tſ", "is not a piece"),
        ("T😀", r"U\+1F600"),
        ("[TI]O", "Only one"),
        ("O[T]", "comes first"),
        ("T" * 1001, "at most 1000"),
    ],
)
def test_a_bad_queue_says_what_is_wrong(text, cause):
    with pytest.raises(QueueError, match=cause):
        read_queue(text)


def test_a_typed_queue_is_kept_through_an_error_and_then_played_out():
    driver = practising()
    driver.click("Set queue")
    driver.frame(TextEdited("[t]iq", "done"))
    assert "“q” is not a piece" in driver.text
    driver.click("Use this queue", "Delete", "Random pieces follow", "Use this queue")
    assert state(field_of(driver))[1:4] == ("I", "", ("T", True))
    driver.press("Space", "Space")
    driver.until_screen("pause")
    driver.click("Go on with random pieces")
    assert (len(rows_of(driver)), len(field_of(driver).previews)) == (3, 5)


def test_a_hint_comes_in_slices_and_goes_with_its_piece():
    driver = practising(Start(("#########.",) * 4, "OIOOOO"))
    driver.press("KeyH")
    assert "Thinking" in driver.text
    driver.until(lambda: "Use hold to get the I" in driver.text)
    follow_outline(driver)
    assert driver.host.status["lines"] == 4
    assert "outline" not in driver.text


def test_the_solver_steps_through_an_all_clear_and_guides_it():
    driver = practising(Start(OPENING, "TJSZ", "I"))
    driver.click("Find all clear")
    driver.until(lambda: "Step, 1 / 4" in driver.text)
    driver.press("ArrowRight")
    assert "Step, 2 / 4" in driver.text
    driver.press("Enter")
    follow_outline(driver)
    driver.press("Space", "Backspace")
    for number in (2, 3, 4):
        assert f"{number} / 4" in driver.text
        follow_outline(driver)
    assert field_of(driver).clears["all-clear"] == 1


def test_a_finished_all_clear_is_not_guided_again():
    driver = practising(Start(queue="OOOOO"))
    driver.click("Find all clear")
    driver.until(lambda: "Step" in driver.text)
    driver.press("Enter")
    for _ in range(5):
        follow_outline(driver)
    assert (rows_of(driver), "outline" in driver.text) == ((), False)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (Start(("#########.",) * 8), "too tall"),
        (Start(("#########.",)), "odd number"),
        (Start(("######....",), "O", endless=False), "cannot make an all clear"),
    ],
)
def test_the_solver_says_why_there_is_no_answer(start, cause):
    driver = practising(start)
    driver.click("Find all clear")
    driver.until(lambda: cause in driver.text, frames=50)


def test_a_search_can_be_cancelled():
    driver = practising()
    driver.host.slice_ms = 10
    driver.click("Find all clear")
    assert "Searching" in driver.text
    driver.click("Cancel")
    assert isinstance(driver.app.screen, ExerciseScreen)


def test_the_game_is_shared_without_its_undone_moves():
    driver = practising(Start(("###....###",), "IOTS", "Z"))
    driver.press("Space", "ArrowLeft", "Space", "Backspace", "ArrowRight", "Space")
    field = field_of(driver)
    driver.click("Share and review", "Copy position", "Copy game", "Copy link")
    position, whole, link = (request.text for request in driver.host.requests)
    [page] = fumen.decode(position)
    assert page.field == ("_____OO___",) * 2
    assert page.hold_and_queue() == ("Z", "T" + field.queue)
    pages = fumen.decode(whole)
    assert [each.operation and each.operation.piece for each in pages] == ["I", "O", None]
    assert (pages[0].field, pages[-1].field) == (("XXX____XXX",), page.field)
    playback = Playback(from_text(link).games[0])
    playback.seek(10**6)
    assert format_rows(playback.game.field.board) == format_rows(field.board)
    for title, screen in (("Watch", "replay"), ("Review", "review")):
        driver.click(title)
        driver.until_screen(screen)
        driver.press("Escape")


def test_leaving_for_the_practice_menu_keeps_the_board():
    driver = Driver()
    driver.click("Improve", "Free practice")
    driver.press("Space")
    driver.click("Tools", "Leave", "Free practice")
    assert driver.host.status["pieces"] == 1
