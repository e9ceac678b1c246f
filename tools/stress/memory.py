"""What the game holds on to, read again and again in one state, and whether that grows."""

import functools
import gc
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import pygame

from game.engine import Game
from game.ui.render import faces, fonts, skins, sprites
from game.ui.screens.play import standings
from game.ui.screens.screen import Screen

Reading = dict[str, int]
FEWEST_READINGS = 8
_KB = 1024


class Allowance(NamedTuple):
    fixed: int  # for what is loaded once, on first use, and happens to be used late
    a_record: int = 0  # finished games are meant to be kept


ALLOWED = {
    "Python objects": Allowance(2000, 10),
    "Python blocks": Allowance(10_000, 60),  # strings and numbers too, where they are counted
    "surfaces KB": Allowance(1500),
    "other allocations KB": Allowance(1500, 4),
    "screens": Allowance(2),
    "games": Allowance(4),
    "JavaScript KB": Allowance(400, 2),
    "JavaScript buffers KB": Allowance(4000),
    "DOM nodes": Allowance(20),
    "event listeners": Allowance(20),
    "audio nodes": Allowance(100),
    "workers": Allowance(1),
    "history entries": Allowance(2),
}


def census(malloc_bytes: Callable[[], int] | None = None) -> Reading:
    """Caches that have a limit cannot leak, and would blur the figures, so they are emptied."""
    for of_files in (sprites.picture, skins.load_skin, faces._sheet, fonts._file, fonts._coverage):
        of_files.cache_clear()  # the game has only so many
    for each in gc.get_objects():
        if type(each) is functools._lru_cache_wrapper and each.cache_info().maxsize is not None:
            each.cache_clear()
    standings._counted.clear()  # it keeps one match
    re.purge()
    gc.collect()
    blocks, allocated = sys.getallocatedblocks(), malloc_bytes() if malloc_bytes else 0
    tracked = gc.get_objects()
    surfaces = {
        id(each): each for each in _with_untracked(tracked) if isinstance(each, pygame.Surface)
    }
    surface_bytes = sum(each.get_pitch() * each.height for each in surfaces.values())
    reading = {
        "Python objects": len(tracked),
        "surfaces KB": surface_bytes // _KB,
        "screens": sum(isinstance(each, Screen) for each in tracked),
        "games": sum(isinstance(each, Game) for each in tracked),
    }
    if malloc_bytes:
        return reading | {"other allocations KB": (allocated - surface_bytes) // _KB}
    return reading | {"Python blocks": blocks}


def _with_untracked(tracked: list[object]) -> list[object]:
    """The collector lists neither surfaces nor the containers that hold nothing else."""
    found, holders = list(tracked), tracked
    while holders:
        inside = {id(each): each for each in gc.get_referents(*holders) if not gc.is_tracked(each)}
        found += inside.values()
        holders = [each for each in inside.values() if isinstance(each, dict | tuple)]
    return found


def floors(readings: Sequence[Mapping[str, int]], name: str) -> tuple[int, int]:
    """The lowest in the second quarter, and in the last. The first quarter is for warming up."""
    assert len(readings) >= FEWEST_READINGS, f"{len(readings)} readings are too few to judge"
    figures, quarter = [each[name] for each in readings], len(readings) // 4
    return min(figures[quarter : 2 * quarter]), min(figures[-quarter:])


def growing(readings: Sequence[Mapping[str, int]]) -> dict[str, list[int]]:
    """Each figure whose floor has risen by more than is allowed, with all its readings."""
    fewer, more = floors(readings, "records")
    found = {}
    for name in filter(readings[0].__contains__, ALLOWED):
        (early, late), (fixed, a_record) = floors(readings, name), ALLOWED[name]
        if late - early > fixed + a_record * (more - fewer):
            found[name] = [each[name] for each in readings]
    return found
