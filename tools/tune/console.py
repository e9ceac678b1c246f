"""Tune the weights of Classic's coach from round numbers, and print them."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from game.coach.bot.console_evaluation import ConsoleWeights
from game.coach.movegen.reach import Pace
from tools.bench.console_play import HANDS
from tools.tune.console_games import RULES, dealt, played
from tools.tune.evolve import evolve

# A rough guess. `hole` is never nudged, so that the rest are found in proportion to it.
# fmt: off
START = ConsoleWeights(
    hole=60, holed_row=50, covering_row=10, to_dig=5, open_to_a_tuck=20, well_block=10,
    well_covered=10, to_uncover=5, ready_row=5, ready=20, quad=50, burn=20, burning_clear=10,
    to_burn=5, step=5, steep=10, uphill=10, narrow=10, pit=50, pit_row=10, no_place=10, mean_row=5,
    height=2, spire=2, low_wall=2, cut_off=20,
)
# fmt: on
_GENERATIONS, _POPULATION, _SPREAD, _LEAST_SCALE = 120, 24, 0.4, 3
_PIECES = 1200  # at each pace, for each set of weights that is tried
_SEED = 0


class Course(NamedTuple):
    death: int  # the points that a lost game costs, before the level multiplies them
    paces: tuple[tuple[str, int], ...]  # hands, and frames a row


COURSES = {
    "roomy": Course(9000, (("holding", 3), ("holding", 3), ("holding", 5))),
    "tight": Course(6000, (("holding", 2), ("tapping", 2), ("rolling", 1))),
}


def fitness(course: Course, pieces: int, weights: ConsoleWeights, seed: int) -> float:
    """Points a piece."""
    queue, outcomes = dealt(seed, pieces * len(course.paces) + 1), b""
    for hands, gravity in course.paces:
        outcomes += played(
            weights, Pace(HANDS[hands], gravity), queue[len(outcomes) :][: pieces + 1]
        )
    worths = (*RULES.scoring.points["none"], -course.death)
    return sum(worth * outcomes.count(kind) for kind, worth in enumerate(worths)) / len(outcomes)


def tuned(course_name: str) -> ConsoleWeights:
    """The mean of the later generations, as each alone is thrown about by its luck."""
    score = partial(fitness, COURSES[course_name], _PIECES)

    def judge(weights: ConsoleWeights, seed: int) -> float:
        return score(_never_negative(weights), seed)

    sizes = (_GENERATIONS, _POPULATION, _SPREAD)
    found = [each for each, _ in evolve(START, judge, *sizes, _SEED, ("hole",), _LEAST_SCALE)]
    later = found[_GENERATIONS // 2 :]
    means = (round(sum(column) / len(later)) for column in zip(*later, strict=True))
    return _rescaled(_never_negative(ConsoleWeights(*means)))


def _rescaled(weights: ConsoleWeights) -> ConsoleWeights:
    """Play cares only for the ratios, but the review has limits of its own in these units."""
    return ConsoleWeights(*(round(each * new_hole(START) / new_hole(weights)) for each in weights))


def new_hole(weights: ConsoleWeights) -> int:
    """What one costs in a clean stack."""
    return weights.hole + weights.holed_row + weights.covering_row


def _never_negative(weights: ConsoleWeights) -> ConsoleWeights:
    """A fault that earned something would make nonsense of the review's advice."""
    return ConsoleWeights(*(max(0, weight) for weight in weights))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tune.console", description=__doc__)
    parser.parse_args()
    with ThreadPoolExecutor() as pool:
        for name, found in zip(COURSES, pool.map(tuned, COURSES), strict=True):
            print(f"{name.upper()} = {found!r}", flush=True)


if __name__ == "__main__":
    main()
