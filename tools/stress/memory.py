"""What the game holds on to, counted on the menu."""

import gc
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.engine import Game
from game.ui.screens.screen import Screen

_OBJECTS_A_RECORD = 10  # records are meant to be kept
# Bounded caches take a while to fill, and pictures are as large as the window happens to be.
_SLACK, _CACHED_OBJECTS, _CACHED_BYTES = 1.15, 2000, 12 << 20


class Census(NamedTuple):
    objects: int
    surface_bytes: int
    screens: int
    games: int
    records: int


def census(records: int) -> Census:
    gc.collect()
    tracked = gc.get_objects()
    surfaces = {
        id(each): each for each in _with_untracked(tracked) if isinstance(each, pygame.Surface)
    }
    return Census(
        len(tracked),
        sum(each.get_pitch() * each.height for each in surfaces.values()),
        sum(isinstance(each, Screen) for each in tracked),
        sum(isinstance(each, Game) for each in tracked),
        records,
    )


def _with_untracked(tracked: list[object]) -> list[object]:
    """The collector lists neither surfaces nor the containers that hold nothing else."""
    found, holders = list(tracked), tracked
    while holders:
        inside = {id(each): each for each in gc.get_referents(*holders) if not gc.is_tracked(each)}
        found += inside.values()
        holders = [each for each in inside.values() if isinstance(each, dict | tuple)]
    return found


def grew(figures: Sequence[float], allowance: float = 0) -> bool:
    """Whether all of the last quarter lies well above all of the first half."""
    if len(figures) < 8:
        return False
    early, late = figures[: len(figures) // 2], figures[-(len(figures) // 4) :]
    return min(late) > max(early) * _SLACK + allowance


def check_growth(counts: Sequence[Census]) -> None:
    objects = _OBJECTS_A_RECORD * counts[-1].records + _CACHED_OBJECTS
    allowances = {"objects": objects, "surface_bytes": _CACHED_BYTES, "screens": 2, "games": 2}
    for name, allowance in allowances.items():
        figures = [getattr(each, name) for each in counts]
        assert not grew(figures, allowance), f"{name} keep growing: {figures}"
