"""What the game holds on to, counted on the menu."""

import gc
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.engine import Game
from game.ui.screens.screen import Screen

_SLACK = 1.02
# For caches that are bounded but slow to fill, and pictures as large as the window happens to be.
_ALLOWED = {
    "objects": 2000,
    "blocks": 10_000,
    "other_bytes": 2 << 20,
    "surface_bytes": 12 << 20,
    "screens": 2,
    "games": 2,
}
_ALLOWED_A_RECORD = {"objects": 10, "blocks": 30, "other_bytes": 4000}  # they are meant to be kept


class Census(NamedTuple):
    objects: int  # those that the collector knows
    blocks: int  # of Python's allocator, so strings and numbers too
    other_bytes: int  # all that malloc has handed out besides surfaces, where that is known
    surface_bytes: int
    screens: int
    games: int
    records: int


def census(records: int, malloc_bytes: Callable[[], int] = int) -> Census:
    gc.collect()
    blocks, allocated = sys.getallocatedblocks(), malloc_bytes()
    tracked = gc.get_objects()
    surfaces = {
        id(each): each for each in _with_untracked(tracked) if isinstance(each, pygame.Surface)
    }
    surface_bytes = sum(each.get_pitch() * each.height for each in surfaces.values())
    return Census(
        len(tracked),
        blocks,
        max(0, allocated - surface_bytes),
        surface_bytes,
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
    """Whether all of the last quarter lies above all of the first half."""
    if len(figures) < 8:
        return False
    early, late = figures[: len(figures) // 2], figures[-(len(figures) // 4) :]
    return min(late) > max(early) * _SLACK + allowance


def check_growth(counts: Sequence[Census]) -> None:
    recorded = counts[-1].records - counts[max(0, len(counts) // 2 - 1)].records
    for name, allowed in _ALLOWED.items():
        allowance = allowed + _ALLOWED_A_RECORD.get(name, 0) * recorded
        figures = [getattr(each, name) for each in counts]
        assert not grew(figures, allowance), f"{name} keep growing: {figures}"
