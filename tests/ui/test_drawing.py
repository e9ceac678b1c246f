"""Drawing only what changed gives the same picture as drawing everything."""

import random
from collections import Counter

import pygame
import pytest

from game.host.events import Key
from game.ui.render import sprites, tokens
from game.ui.stage.panels import LiveFigure
from game.ui.stage.well import Well
from tests.ui.players import playing
from tools.headless import Driver
from tools.headless.autoplay import autoplay
from tools.shots.moments import MOMENTS

KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "KeyC", "Space"]


def display_of(driver):
    """A picture that gets only the areas which the game says have changed."""
    surface = driver.host.surface
    display = surface.copy()
    driver.host.present = lambda areas=(): [
        display.blit(surface, area, area) for area in areas or [surface.get_rect()]
    ]
    return display


def assert_same_as_a_full_repaint(driver, display):
    partial = pygame.image.tobytes(display, "RGB")
    assert min(pygame.image.tobytes(display, "RGBA")[3::4]) == 255  # as a canvas needs it
    pen = driver.app.ui.pen  # not through the screen, which would finish a sweep of the backdrop
    pen.fill(pen.surface.get_rect(), tokens.BACKGROUND)
    driver.app.screen.tree.paint(False, None)
    assert pygame.image.tobytes(driver.host.surface, "RGB") == partial


@pytest.mark.parametrize("size", [(390, 844), (800, 450)], ids=str)
@pytest.mark.parametrize(
    "mode", ["zen", "dig", "versus&opponent=8", "classic", "pivot", "blueprint"]
)
def test_partial_redraws_leave_no_stale_pixel(mode, size):
    driver, dice = playing(f"#play={mode}&seed=3", size), random.Random(1)
    display = display_of(driver)
    if mode == "dig":
        autoplay(driver, 6)
    for number in range(240):
        driver.key(dice.choice(KEYS), dice.random() < 0.5)
        if driver.screen != "play":
            break
        if number % 12 == 0:
            assert_same_as_a_full_repaint(driver, display)
    assert number > 50


@pytest.mark.parametrize("size", [(390, 844), (1000, 560)], ids=str)
@pytest.mark.parametrize("name", MOMENTS)
def test_no_effect_leaves_a_stale_pixel(name, size):
    driver = Driver(size)
    display = display_of(driver)
    MOMENTS[name](driver)
    for frames in (2, 3, 6, 9, 14, 22):
        for _ in range(frames):
            driver.frame()
        assert_same_as_a_full_repaint(driver, display)


def test_the_countdown_and_the_red_edge_leave_no_stale_pixel():
    driver = Driver((390, 844))
    driver.open("#play=zen&seed=1")
    display, edges = display_of(driver), set()
    for _ in range(60):
        driver.wait(100)
        driver.press("Space")
        assert_same_as_a_full_repaint(driver, display)
        edges.add(driver.app.screen.tree.root.well.source().danger)
    assert edges == {True, False}


def test_a_still_menu_and_a_paused_game_present_nothing():
    paused = playing()
    paused.press("Space", "Escape")
    for driver in (Driver(), paused):
        presents = driver.host.presents
        driver.wait(3000)
        assert driver.host.presents == presents


def test_a_slow_device_draws_the_well_at_once_and_the_figures_soon():
    driver = playing("#play=sprint&seed=1")
    driver.host.slice_ms = 20  # every frame is late
    display, widgets = display_of(driver), driver.app.screen.tree.widgets
    well = next(each for each in widgets if isinstance(each, Well))
    clock = next(each for each in widgets if isinstance(each, LiveFigure) and ":" in each.current())
    changes = Counter()
    for code in ["ArrowLeft", "ArrowRight"] * 3:
        before = display.copy()
        driver.frame(*(Key(driver.host.time, code, down) for down in (True, False)))
        for part in (well, clock):
            old, new = (
                pygame.image.tobytes(s.subsurface(part.rect), "RGB") for s in (before, display)
            )
            changes[part] += old != new
    assert (changes[well], changes[clock]) == (6, 2)


def test_on_a_slow_device_a_figure_whose_turn_has_come_gives_way_once_to_a_lock():
    driver = playing("#play=sprint&seed=1", effects="off")
    driver.host.slice_ms = 20
    widgets, drawn = driver.app.screen.tree.widgets, []
    figures = [each for each in widgets if isinstance(each, LiveFigure)]
    for _piece in range(8):
        before = [each._shown for each in figures]
        driver.frame(*(Key(driver.host.time, "Space", down) for down in (True, False)), elapsed=50)
        drawn.append(before != [each._shown for each in figures])
    assert drawn == [False, False, False, True] * 2


@pytest.mark.parametrize("rect", [(0, 0, 900, 700), (-40, -9, 500, 333), (850, 20, 99, 0)], ids=str)
def test_filling_by_copies_equals_a_plain_fill(rect):
    copied, plain = (Driver((900, 700)).host.surface for _surface in range(2))
    copied.set_clip(clip := pygame.Rect(5, 7, 880, 650))
    sprites.fill(copied, rect, (1, 2, 3))
    plain.fill((1, 2, 3), clip.clip(rect))
    assert pygame.image.tobytes(copied, "RGBA") == pygame.image.tobytes(plain, "RGBA")


def test_a_dense_screen_is_drawn_at_its_own_size():
    cells = [playing(density=density).app.screen.tree.root.well.cell for density in (1, 2)]
    assert cells[1] >= 2 * cells[0]
