"""Fits the network of `game/coach/bot/network.py`, from nothing, to its own deeper searches."""

import ctypes
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tools.tune.compiled import library
from tools.tune.rule_tables import modern_rules

_SEED, _ROUNDS, _SEARCHES, _FIRST_RATE = 1, 500, 8000, 5e-5


class FittingRound(NamedTuple):
    searches: int
    depth: int
    share: int  # nodes for each move
    rate: float  # of learning


def _round(done: float) -> FittingRound:
    """Small searches teach the basics quickly. Then they grow, as the steps shrink."""
    depth, share = (5, 16) if done < 0.6 else (6, 28)
    return FittingRound(_SEARCHES, depth, share, _FIRST_RATE * (1.03 - done))


ROUNDS = [_round(number / _ROUNDS) for number in range(_ROUNDS)]


@contextmanager
def fitting(rounds: Iterable[FittingRound]) -> Iterator[ctypes.c_void_p]:
    """The compiled learner, after those rounds."""
    native = library("fitting")
    native.begin_fitting.restype = ctypes.c_void_p
    learner = ctypes.c_void_p(native.begin_fitting(modern_rules(), ctypes.c_uint64(_SEED)))
    try:
        for searches, depth, share, rate in rounds:
            native.play_round(learner, searches, depth, share, ctypes.c_float(rate))
        yield learner
    finally:
        native.end_fitting(learner)


def file_of(learner: ctypes.c_void_p) -> bytes:
    write = library("fitting").write_network
    buffer = ctypes.create_string_buffer(write(learner, None))
    write(learner, buffer)
    return buffer.raw
