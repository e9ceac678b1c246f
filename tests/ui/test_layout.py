"""Every screen, at every size, in every language."""

import re
from itertools import combinations

import pygame
import pytest

from game.engine.strata import STRATA as STRATUM_NAMES
from game.engine.strata import home
from game.ui.render import fonts, tokens
from game.ui.render.pen import Pen
from game.ui.render.theme import FLAT, STRATA, THEMES
from game.ui.stage import readouts
from game.ui.stage.well import Well
from game.ui.text import language, wording
from game.ui.widgets.labels import Label
from game.ui.widgets.widget import Control, Live
from tests.ui.players import playing
from tools.headless import Driver
from tools.shots.tour import LANGUAGES, SIZES, await_backdrop, tour, visitor


def faults_of(driver):
    tree, pen = driver.app.screen.tree, driver.app.ui.pen
    yield from (f"{text!r} does not fit" for text in pen.overflows)
    pen.overflows.clear()
    scrolled = {id(each) for scroll in tree.scrolls if scroll.reach for each in scroll.walk()}
    for widget in tree.widgets:
        if not (id(widget) in scrolled or pen.area.contains(widget.rect)):
            yield f"{type(widget).__name__} leaves the screen"
    for control in tree.controls:
        if min(control.rect.size) < pen.px(tokens.TARGET) - 1:
            yield f"{control.key!r} is too small to touch"
    solid = [each for each in tree.widgets if isinstance(each, Control | Live | Well)]
    for first, second in combinations(solid, 2):
        touch = first.rect.clip(first.clip).colliderect(second.rect.clip(second.clip))
        if touch and second not in first.walk():
            yield f"{type(first).__name__} overlaps {type(second).__name__}"
    # The page hands the surface to its canvas as it is. A smooth line may round 255 down.
    if pygame.mask.from_surface(pen.surface, 253).count() < pen.surface.width * pen.surface.height:
        yield "some of the picture is transparent"
    if re.search("(?<!js)tris|mino", driver.text, re.IGNORECASE):
        yield "it uses someone else's name"


def covered_by_a_toast(driver):
    driver.app.toasts.say("Profile imported: 12 new games.")
    driver.frame(elapsed=0)
    box = driver.app.toasts.box
    driver.app.toasts.say("")
    for widget in driver.app.screen.tree.widgets:
        is_title = isinstance(widget, Label) and widget.style.size >= tokens.HEADING.size
        is_vital = isinstance(widget, Control) and (widget.primary or widget.key == "Back")
        if (is_title or is_vital) and box.colliderect(widget.rect.clip(widget.clip)):
            yield widget.spoken()


def unreachable_by_arrows(tree):
    """Left and right may belong to a control, but up, down and the rest must lead everywhere."""
    stops = {each for each in tree.controls if each.enabled and each.focusable}
    start, seen = tree.focus, set()
    waiting = [start] if start else []
    while waiting:
        seen.add(here := waiting.pop())
        adjusts = type(here).adjust is not Control.adjust
        for heading in ("up", "down") if adjusts else ("up", "down", "left", "right"):
            tree.focus = here
            tree.cycle_focus(0)
            for _ in range(30):
                if tree.focus is here:
                    tree.move_focus(heading)
            if tree.focus not in seen:
                waiting.append(tree.focus)
    tree.focus = start
    tree.cycle_focus(0)
    return [each.key for each in stops - seen]


def out_of_reach(driver):
    yield from (f"a toast covers {text}" for text in covered_by_a_toast(driver))
    yield from (f"no way to {key}" for key in unreachable_by_arrows(driver.app.screen.tree))


@pytest.mark.parametrize("tag", LANGUAGES)
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_is_clipped_crowded_or_out_of_reach(size, tag):
    driver = visitor(size, tag)
    faults = []
    for name in tour(driver):
        faults += [f"{name}: {fault}" for fault in faults_of(driver)]
        if tag == "en":
            faults += [f"{name}: {fault}" for fault in out_of_reach(driver)]
    language.use("en")
    assert faults == []


@pytest.mark.parametrize("size", SIZES[:4], ids=str)
def test_long_times_and_large_scores_are_shown_whole(size, monkeypatch):
    """Every clock is three hours on, and every score of 100 or more has eight figures."""
    clock, number = wording.clock, wording.number
    for module in (wording, readouts):
        monkeypatch.setattr(module, "clock", lambda ms, exact=True: clock(ms + 10_800_000, exact))
        monkeypatch.setattr(
            module, "number", lambda value: number(value + 88_000_000 * (value > 99))
        )
    driver = visitor(size, "en")
    faults = []
    for name in tour(driver):
        faults += [f"{name}: {fault}" for fault in faults_of(driver)]
        if name == "review":
            break
    assert faults == []


def test_a_figure_with_no_room_shrinks_where_words_are_cut(monkeypatch):
    pen, drawn, render = Driver().app.ui.pen, [], fonts.render
    monkeypatch.setattr(
        fonts, "render", lambda text, *rest: drawn.append(text) or render(text, *rest)
    )
    for text in ("10:49.27", "Marathon"):
        pen.text(text, pygame.Rect(0, 0, 30, 30), tokens.TITLE)
    assert (drawn[0], drawn[1][-1]) == ("10:49.27", "…")
    assert set(pen.overflows) == {"10:49.27", "Marathon"}


def test_text_too_long_for_its_box_is_caught(monkeypatch):
    monkeypatch.setattr("game.ui.screens.home.menu._", lambda text: text * 4)
    assert "'RecordsRecordsRecordsRecords' does not fit" in faults_of(Driver((320, 568)))


def luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_enough_contrast_on_panels(theme):
    for ink in (theme.text, theme.dim, theme.accent, theme.good, theme.bad):
        for ground in (theme.background, theme.panel, theme.raised, theme.line, theme.well):
            assert luminance(ink) / luminance(ground) >= 4.5


def lettering(driver, monkeypatch):
    """Each text of the top screen: its colour, and the ground under it, a pixel to a letter."""
    found, pen = [], driver.app.ui.pen

    def noting(draw):
        def noted(pen, text, rect, style, align="left", *ground):
            area = pen.place_of(text, rect, style, align).inflate(0, pen.px(style.size) - rect.h)
            if area := area.clip(pen.surface.get_clip()):
                under = pygame.transform.smoothscale(pen.surface.subsurface(area), (len(text), 1))
                grounds = [under.get_at((x, 0)) for x in range(len(text))]
                found.append((text, pen.rgb(style.colour), grounds))
            return draw(pen, text, rect, style, align, *ground)

        return noted

    with monkeypatch.context() as patch:
        patch.setattr(Pen, "text", noting(Pen.text))
        patch.setattr(Pen, "figure", noting(Pen.figure))
        pen.fill(pen.surface.get_rect(), tokens.BACKGROUND)
        driver.app.screen.tree.paint(False, None)
    return found


def faint_texts(driver, monkeypatch):
    """A disabled button is meant to be faint, and so is a shadow."""
    disabled = {each.key for each in driver.app.screen.tree.controls if not each.enabled}
    for text, ink, grounds in lettering(driver, monkeypatch):
        pairs = [sorted((luminance(ink), luminance(ground[:3]))) for ground in grounds]
        ratio = min(light / dark for dark, light in pairs)
        if ratio < 4.5 and text not in disabled and (text, ink) != ("PLUMBFALL", STRATA.background):
            yield f"{text!r} has {ratio:.1f}"


def colours_kept(driver, other_theme):
    for role in ("panel", "raised", "line", "text", "dim", "accent"):
        colour = getattr(other_theme, role)
        if pygame.mask.from_threshold(driver.host.surface, colour, (1, 1, 1)).count() > 20:
            yield f"it has the other theme's {role}"


@pytest.mark.parametrize("size", [(390, 844), (1280, 720)], ids=str)
def test_over_its_backdrop_every_screen_is_legible_in_its_own_colours(size, monkeypatch):
    """With the layout's checks too, which spares the usual run a tour."""
    driver, faults = visitor(size, "en"), []
    driver.host.holds_late_assets = False
    for name in tour(driver):
        found = [*faults_of(driver), *colours_kept(driver, FLAT)]
        found += [*faint_texts(driver, monkeypatch), *out_of_reach(driver)]
        faults += [f"{name}: {fault}" for fault in found]
    assert faults == []


def test_no_screen_of_the_flat_theme_keeps_a_colour_of_the_other():
    driver = visitor((390, 844), "en")
    driver.app.ui.change(theme="flat")
    assert [
        f"{name}: {each}" for name in tour(driver) for each in colours_kept(driver, STRATA)
    ] == []


@pytest.mark.parametrize("size", SIZES[:5], ids=str)
def test_a_games_figures_have_enough_contrast_in_every_stratum_and_light(size, monkeypatch):
    driver, faint = playing("#play=marathon", size), []
    driver.host.holds_late_assets = False
    screen = driver.app.screen
    for stratum in STRATUM_NAMES:
        screen.descent = home(stratum)
        for name, in_danger in (("calm", False), ("danger", True)):
            screen.feedback.effects._in_danger = in_danger
            await_backdrop(driver)
            faint += [f"{stratum}, {name}: {each}" for each in faint_texts(driver, monkeypatch)]
    assert faint == []
