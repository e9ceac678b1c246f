"""Tunes the `Weights` of one goal."""

import ctypes
from collections.abc import Sequence

from game.coach.bot.weights import Weights
from tools.tune.compiled import library
from tools.tune.evolve import evolve, flattened, settled
from tools.tune.goals import Goal, Totals, Trial
from tools.tune.rule_tables import modern_rules

_POPULATION, _SPREAD = 24, 0.15


def c_ints(numbers: Sequence[int]) -> ctypes.Array[ctypes.c_int]:
    return (ctypes.c_int * len(numbers))(*numbers)


def c_weights(weights: Weights) -> ctypes.Array[ctypes.c_int]:
    return c_ints([number for _, number in flattened(weights)])


def play_trial(weights: Weights, trial: Trial, seed: int) -> Totals:
    totals = c_ints([0] * len(Totals._fields))
    arguments = (modern_rules(), c_weights(weights), c_ints(trial), ctypes.c_uint64(seed), totals)
    library("trials").play_trial(*arguments)
    return Totals(*totals)


def tuned(goal: Goal) -> Weights:
    def fitness(weights: Weights, games: int) -> float:
        return goal.score(lambda trial: play_trial(weights, trial, games))

    sizes = (goal.generations, _POPULATION, _SPREAD)
    return settled([each for each, _ in evolve(goal.start, fitness, *sizes, 0, goal.fixed)])
