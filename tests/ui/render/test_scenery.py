"""Backdrops come late, are painted in slices, and sweep in."""

import pygame
import pytest

from game.ui.render import backdrops
from game.ui.render.scenery import RED, Scenery, View
from tools.headless import Driver

COLOURS = {"dusk": (200, 0, 100), "lake": (0, 100, 200), "core": (100, 50, 0), "roots": (0, 90, 0)}
SKETCH = (10, 10, 10)


@pytest.fixture
def arrived(monkeypatch):
    """The strata whose files have come. Each is one colour, and takes three slices to paint."""
    files = set()

    def painting(fetch, stratum, onto):
        if stratum not in files:
            return False
        yield from (None, None)
        onto.fill(COLOURS[stratum])
        return True

    monkeypatch.setattr(backdrops, "painting", painting)
    monkeypatch.setattr(backdrops, "sketch", lambda _stratum, onto, _width: onto.fill(SKETCH))
    return files


def colours(scenery):
    width, height = scenery.shown.size
    return {scenery.shown.get_at((x, y))[:3] for x in range(width) for y in range(height)}


def show(scenery, stratum, now=0, following=None):
    for _ in range(2):
        scenery.want(View(stratum), following, now)
        while scenery.work():
            pass
    scenery.jump()
    return colours(scenery)


@pytest.fixture
def scenery(arrived):
    return Scenery(pygame.Surface((37, 101), 0, 32), lambda name: None)


def test_a_sketch_covers_a_screen_that_is_wider_than_its_strip(arrived):
    assert show(Scenery(pygame.Surface((300, 7), 0, 32), lambda name: None), "lake") == {SKETCH}


def test_a_sketch_stands_in_until_the_picture_comes(scenery, arrived):
    assert show(scenery, "dusk") == {SKETCH}
    arrived.add("dusk")
    assert show(scenery, "dusk") == {COLOURS["dusk"]}


def test_the_last_picture_stays_a_while_for_one_that_is_late(scenery, arrived):
    arrived.add("dusk")
    show(scenery, "dusk")
    assert show(scenery, "lake", now=5000) == {COLOURS["dusk"]}
    assert show(scenery, "lake", now=7000) == {SKETCH}


def test_the_next_stratum_is_ready_beforehand_and_few_are_kept(scenery, arrived):
    arrived.update(COLOURS)
    for here, following in zip(COLOURS, [*COLOURS][1:], strict=False):
        show(scenery, here, following=following)
        scenery.want(View(following), None, 0)
        scenery.jump()
        assert colours(scenery) == {COLOURS[following]}
    assert len(scenery._pictures) == 3


def test_a_sweep_changes_only_its_band_and_ends_whole(scenery, arrived):
    arrived.add("dusk")
    show(scenery, "dusk")
    scenery.want(View("dusk", RED), None, 0)
    while scenery.is_behind:
        before, band = scenery.shown.copy(), scenery.sweep()
        before.blit(scenery.shown, band, band)
        assert pygame.image.tobytes(before, "RGB") == pygame.image.tobytes(scenery.shown, "RGB")
        assert band.height < 20
    assert colours(scenery) == {(160, 0, 54)}


def test_no_backdrop_is_asked_for_before_the_first_screen_or_by_the_flat_theme(monkeypatch):
    asked = []
    monkeypatch.setattr(
        "tools.headless.host.HeadlessHost.late_asset",
        lambda host, name: asked.append((host.presents, name)),
    )
    Driver(theme="flat").wait(200)
    assert asked == []
    Driver()
    assert asked == [(1, backdrops.file_name("dusk", (1280, 720)))]
