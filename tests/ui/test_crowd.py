"""The stage with many wells: it fits, it says who attacks whom, and it draws only what changed."""

import random
from itertools import combinations

import pygame
import pytest

from game.engine import Input
from game.engine.lineup import MatchTerms
from game.ui.render import tokens
from game.ui.stage.crowd.scoreboard import HIT_MS
from game.ui.stage.crowd.small_well import Stamp
from tests.ui.test_drawing import assert_same_as_a_full_repaint, display_of
from tests.ui.test_layout import faults_of
from tools.headless import Driver
from tools.headless.crowd import open_crowd

PHONES = [(320, 568), (568, 320), (390, 844)]


def stage_of(driver):
    return driver.app.screen.tree.root


def settle(driver):
    """Until every seat has been read."""
    for _seat in range(8):
        driver.frame()


def attack(screen, sender, rows):
    this_round = screen.match.round
    target = this_round.target_of(sender)
    this_round.sent.append((this_round.time, sender, target, rows))
    this_round.apply(target, Input(this_round.time, "garbage", rows=rows))
    return target


def crowding(driver):
    stage = stage_of(driver)
    pad = stage.scene.touch_pad
    cards = [card.rect for card in stage.cards.values()]
    others = [stage.well.frame, stage.scene.corner.rect, *(pad.zones.values() if pad else ())]
    yield from faults_of(driver)
    if any(card.collidelist(others) >= 0 for card in cards):
        yield "a card lies on the player's own well or buttons"
    if any(first.colliderect(second) for first, second in combinations(cards, 2)):
        yield "cards overlap"
    if stage.well.cell < 12 or min(card.well.cell for card in stage.cards.values()) < 2:
        yield "a well is too small"


@pytest.mark.parametrize("size", [*PHONES, (1024, 768)], ids=str)
def test_any_number_of_wells_fits_with_or_without_touch_buttons(size):
    driver, faults = Driver(size, touch=True), []
    for seats, touch, goal, spectates in [
        (2, "buttons", "battle", False),
        (3, "gestures", "race", False),
        (4, "buttons", "battle", False),
        (6, "gestures", "battle", True),
        (8, "buttons", "battle", False),
        (8, "gestures", "race", True),
    ]:
        driver.app.ui.change(touch=touch)
        screen = open_crowd(driver, (0,) * seats, MatchTerms(goal=goal, rounds=5), spectates)
        screen.away.add(seats - 1)
        if goal == "battle":
            attack(screen, 1, 12)
        settle(driver)
        faults += [f"{seats} {touch} {goal}: {fault}" for fault in crowding(driver)]
    assert faults == []


def test_who_aims_at_whom_is_said_in_words_and_signs_with_no_motion():
    driver = Driver((390, 844), motion="reduced")
    screen = open_crowd(driver, (0,) * 4)
    stage = stage_of(driver)
    assert "Target Bo. Aimed at by Zoë" in driver.text
    assert "Bo\nAiming at Wolfgang Amadeus" in driver.text and "Zoë\nAiming at you" in driver.text
    assert [card.well._stamp for card in stage.cards.values()] == [Stamp("target"), None, None]

    assert (attack(screen, 1, 3), attack(screen, 3, 4)) == (2, 0)
    driver.frame()
    assert stage.cards[2].well._stamp == Stamp("hit", sender=1, rows=3)
    assert stage.note() == ("4 rows from Zoë", tokens.BAD)
    assert not stage.scene.effects.particles
    driver.wait(HIT_MS + 100, step=400)
    assert stage.cards[2].well._stamp is None and stage.note()[0] == ""


def test_an_attack_flies_from_its_sender_to_its_target():
    driver = Driver((1280, 720))
    screen = open_crowd(driver, (0,) * 4)
    stage, path = stage_of(driver), []
    attack(screen, 1, 2)
    for _frame in range(23):
        driver.frame()
        path += [
            image.get_rect(topleft=at).center for image, at in stage.sprites(driver.app.ui.pen)
        ]
    assert stage.cards[1].rect.collidepoint(path[0]) and stage.cards[2].rect.collidepoint(path[-1])


def test_attacks_that_a_seek_passed_over_are_no_news():
    driver = Driver((390, 844))
    screen = open_crowd(driver, (0,) * 3)
    driver.wait(2500, step=500)
    screen.match.round.sent.append((100, 1, 2, 4))
    driver.frame()
    assert stage_of(driver).board.hits == []


def test_each_card_says_how_its_player_stands():
    driver = Driver((1280, 720))
    screen = open_crowd(driver, (0,) * 5, MatchTerms(goal="race"))
    this_round = screen.match.round
    screen.away.add(3)
    this_round.apply(1, Input(0, "forfeit"))
    settle(driver)
    for line in ("Bo\nOut", "×1.25\nRounds 0\nWolfgang Amadeus\n32 left", "Zoë\nAway · 12 s"):
        assert line in driver.text
    assert [caption.text for caption in screen.captions()] == ["ليلى"]
    for seat in (0, 2, 3):
        this_round.apply(seat, Input(0, "forfeit"))
    settle(driver)
    assert "Rounds 1\nليلى\nWinner" in driver.text


def test_a_spectator_chooses_the_large_well_and_nobody_is_called_you():
    driver = Driver((320, 568), touch=True)
    open_crowd(driver, (0,) * 8, spectates=True)
    driver.click("Watch Kit")
    stage = stage_of(driver)
    assert (stage.seat, list(stage.cards)) == (6, [0, 1, 2, 3, 4, 5, 7])
    assert "Target Ōta" in driver.text and "you" not in driver.text.lower()
    assert (stage.crowd.beside(1), stage.crowd.beside(2)) == (7, 0)


@pytest.mark.parametrize("size", [(320, 568), (900, 500)], ids=str)
def test_partial_redraws_leave_no_stale_pixel(size):
    driver, dice = Driver(size), random.Random(2)
    screen = open_crowd(driver, (0,) * 8)
    display, this_round = display_of(driver), screen.match.round
    for number in range(150):
        for seat in dice.sample(range(8), 3):
            action = dice.choice(["left", "right", "cw", "drop", "drop"][: 5 if seat % 3 else 4])
            this_round.apply(seat, Input(this_round.time, "step", action))
        if number % 9 == 0 and this_round.target_of(sender := dice.randrange(8)) is not None:
            attack(screen, sender, dice.randint(1, 4))
        if number % 40 == 0:
            screen.away ^= {3}
        driver.frame(elapsed=60)
        if number % 5 == 0:
            assert_same_as_a_full_repaint(driver, display)
    assert {"out", "winner"} == {state.standing for state in stage_of(driver).board.states}


def test_a_move_in_a_small_well_redraws_only_its_cells():
    driver = Driver((390, 844), effects="off")
    screen = open_crowd(driver, (0,) * 8)
    settle(driver)
    areas = []
    driver.host.present = areas.extend
    screen.match.round.apply(4, Input(screen.match.round.time, "step", "left"))
    driver.frame(elapsed=0)
    well = stage_of(driver).cards[4].well
    whole = pygame.Rect(areas[0]).unionall(areas)
    assert well.grid.contains(whole) and whole.w * whole.h <= 10 * well.cell**2


def test_on_a_slow_device_small_wells_take_turns_for_as_long_as_there_is_time():
    driver = Driver((390, 844), effects="off")
    screen = open_crowd(driver, (0,) * 8)
    settle(driver)
    wells, areas, drawn = [card.well.grid for card in stage_of(driver).cards.values()], [], []
    driver.host.present, driver.host.slice_ms = areas.extend, 2
    for seat in range(1, 8):
        screen.match.round.apply(seat, Input(screen.match.round.time, "step", "left"))
    for _frame in range(4):
        driver.frame(elapsed=0)
        drawn.append(sum(well.collidelist(areas) >= 0 for well in wells))
    assert drawn == [2, 4, 6, 7]


def test_a_change_of_light_sweeps_under_a_name_that_the_host_draws():
    driver = Driver((320, 568))
    host = driver.host
    host.set_captions = lambda captions: [  # as SDL's host does; drawing it twice would show
        host.surface.fill((40, 0, 0), each.rect, pygame.BLEND_RGB_ADD) for each in captions
    ]
    screen = open_crowd(driver, (0,) * 5)
    settle(driver)
    (name,) = screen.captions()
    before, areas = pygame.image.tobytes(host.surface.subsurface(name.rect), "RGB"), []
    host.present = lambda changed=(): areas.extend(changed or [host.surface.get_rect()])
    screen.feedback.effects._in_danger = True
    driver.wait(600, step=17)
    assert name.rect.collidelist(areas) >= 0 and max(area.height for area in areas) < 100
    assert pygame.image.tobytes(host.surface.subsurface(name.rect), "RGB") == before
