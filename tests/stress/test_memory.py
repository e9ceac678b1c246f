import gc
from itertools import product

import pygame
import pytest

from game.coach.movegen import moves
from game.engine import MODERN, Setup
from game.storage.profile import Profile
from game.storage.setups import MOST_SETUPS, NamedSetup
from game.storage.store import MemoryStore
from game.ui.screens.training.thumbnail import BoardItem
from tools.headless import Driver
from tools.stress import memory

LEAKS = {
    "nothing": lambda: None,
    "Python objects": lambda: [[] for _object in range(600)],
    "surfaces KB": lambda: {"copies": tuple(pygame.Surface((32, 32), 0, 32) for _ in range(110))},
}


@pytest.fixture
def _only_new_objects():
    """Counting all that the other tests have left would take seconds."""
    gc.freeze()
    yield
    gc.unfreeze()


def readings(name, figures, records=0):
    return [{name: each, "records": records * at} for at, each in enumerate(figures)]


@pytest.mark.usefixtures("_only_new_objects")
@pytest.mark.parametrize("name", LEAKS)
def test_a_small_leak_is_noticed(name):
    leaked, found = [], []
    for _reading in range(memory.FEWEST_READINGS):
        leaked.append(LEAKS[name]())
        found.append(memory.census() | {"records": 0})
    assert set(memory.growing(found)) == {name} - {"nothing"}


def test_a_slow_leak_in_javascript_is_noticed_through_the_noise():
    figures = [9000 + 45 * minute + 3000 * (minute % 3) for minute in range(20)]
    assert memory.growing(readings("JavaScript KB", figures)) == {"JavaScript KB": figures}


def test_neither_warming_up_nor_records_are_a_leak():
    warming = [min(9000 + 900 * minute, 13_000) for minute in range(20)]
    assert not memory.growing(readings("JavaScript KB", warming))
    recording = range(40_000, 50_000, 500)
    assert not memory.growing(readings("Python objects", recording, records=50))
    assert memory.growing(readings("Python objects", recording))


def test_too_few_readings_do_not_pass():
    with pytest.raises(AssertionError, match="too few"):
        memory.growing(readings("Python objects", range(7)))


def test_games_under_the_same_custom_rules_share_a_mover():
    setup = Setup("custom", {"spins": "all-mini"})
    assert moves.mover_for(setup.build().rules) is moves.mover_for(setup.build().rules)


def test_only_the_latest_movers_are_kept(monkeypatch):
    monkeypatch.setattr(moves, "_movers", {})
    for points in range(40):
        moves.mover_for(MODERN._replace(scoring=MODERN.scoring._replace(combo_points=points)))
    assert len(moves._movers) == 16


def test_only_the_latest_pictures_of_boards_are_kept():
    pen = Driver((320, 320)).app.ui.pen
    for row in product("#.", repeat=8):
        BoardItem("", "", ("".join(row),), print, False)._picture(pen)
    assert len(pen.flattened(BoardItem)) == 200


def test_only_the_latest_set_ups_from_links_are_listed():
    setups = Profile(MemoryStore()).setups
    for number in range(MOST_SETUPS + 2):
        setups.note_link(NamedSetup(str(number), "custom", {"number": number}))
    names = [each.name for each in setups.linked("custom")]
    assert (len(names), names[0]) == (MOST_SETUPS, "2")
