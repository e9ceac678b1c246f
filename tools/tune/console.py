"""Tunes the weights of Classic's coach, from round numbers."""

from typing import NamedTuple

from game.coach.bot.console_evaluation import ConsoleWeights
from game.coach.movegen.reach import Pace
from tools.bench.console_play import HANDS
from tools.tune.console_games import RULES, dealt, played
from tools.tune.evolve import evolve, settled

# fmt: off
_ROOMY = ConsoleWeights(
    hole=55, holed_row=65, covering_row=15, to_dig=5, open_to_a_tuck=25, well_block=10,
    well_covered=10, to_uncover=5, ready_row=5, ready=20, quad=40, burn=30, burning_clear=10,
    to_burn=5, step=5, steep=5, uphill=15, narrow=5, pit=70, pit_row=5, no_place=10, mean_row=5,
    height=5, spire=1, low_wall=5, cut_off=25,
)
# fmt: on
_TIGHT = _ROOMY._replace(covering_row=5, quad=75, burn=40, burning_clear=5, height=10, low_wall=2)
# Set by judgement. Tuned for points alone, they let the review pass over real blunders.
_FIXED = ("hole", "holed_row", "covering_row", "to_dig", "open_to_a_tuck", "burn", "pit")
_GENERATIONS, _POPULATION, _SPREAD, _LEAST_SCALE = 30, 24, 0.15, 3
_PIECES = 1200  # at each pace, for each set of weights that is tried
_SEED = 0


class Course(NamedTuple):
    start: ConsoleWeights
    death: int  # the points that a lost game costs, before the level multiplies them
    paces: tuple[tuple[str, int], ...]  # hands, and frames a row


COURSES = {
    "roomy": Course(_ROOMY, 9000, (("holding", 3), ("holding", 3), ("holding", 5))),
    "tight": Course(_TIGHT, 6000, (("holding", 2), ("tapping", 2), ("rolling", 1))),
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
    course = COURSES[course_name]

    def judge(weights: ConsoleWeights, seed: int) -> float:
        return fitness(course, _PIECES, _never_negative(weights), seed)

    sizes = (_GENERATIONS, _POPULATION, _SPREAD)
    found = [each for each, _ in evolve(course.start, judge, *sizes, _SEED, _FIXED, _LEAST_SCALE)]
    return _never_negative(settled(found))


def _never_negative(weights: ConsoleWeights) -> ConsoleWeights:
    """A fault that earned something would make nonsense of the review's advice."""
    return ConsoleWeights(*(max(0, weight) for weight in weights))
