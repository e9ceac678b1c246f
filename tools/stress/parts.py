"""One long run of the native monkey as several, each with its own seed and process."""

import os
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pygame
from tqdm import tqdm

from tools.stress.native import NativeRun
from tools.stress.soak import Coverage


def run(seed: int, events: int, parts: int, jobs: int, in_rooms: bool) -> Coverage:
    """A fault ends only its own part, so that one run finds as many as it can."""
    os.environ["PYTHONHASHSEED"] = "0"  # or the order of a set could change a run
    play = partial(_part, -(-events // parts), in_rooms)
    with ProcessPoolExecutor(jobs, max_tasks_per_child=1) as pool:
        results = list(pool.map(play, range(seed, seed + parts)))
    if faults := [fault for _coverage, fault in results if fault]:
        sys.exit("\n".join(faults))
    return Coverage.of_all(coverage for coverage, _fault in results)


def _part(events: int, in_rooms: bool, seed: int) -> tuple[Coverage, str]:
    pygame.font.init()
    native, name = NativeRun(seed, in_rooms), "room-monkey" if in_rooms else "monkey"
    with tqdm(desc=f"seed {seed}", total=events, unit="event", mininterval=1) as bar:
        try:
            native.play(events, bar.update)
        except Exception:
            again = f"To repeat it: python -m tools stress {name} {events} --seed {seed}"
            return native.soak.coverage, f"{traceback.format_exc()}{again}\n"
    return native.soak.coverage, ""
