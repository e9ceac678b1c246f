from random import Random

import pytest

from game.coach.bot.console_evaluation import TIGHT, ConsoleWeights
from game.coach.movegen.reach import Pace
from tools.bench.console_play import HANDS
from tools.tune import console
from tools.tune.console_games import LOST, dealt, played, played_by_the_coach

PACES = sorted({pace for course in console.COURSES.values() for pace in course.paces})


@pytest.mark.parametrize(("hands", "gravity"), PACES)
def test_the_compiled_games_are_those_of_the_coach(hands, gravity):
    """Careless weights lead to the tucks, covered wells and lost games that good ones avoid."""
    pace, dice = Pace(HANDS[hands], gravity), Random(gravity)
    careless = ConsoleWeights(*(dice.randint(-3, 9) for _ in TIGHT))
    seen = b""
    for weights in (TIGHT, careless):
        queue = dealt(gravity, 50)
        outcomes = played(weights, pace, queue)
        assert outcomes == played_by_the_coach(weights, pace, queue)
        seen += outcomes
    assert len(set(seen) - {0, LOST}) > 1


def test_tuning_repeats_itself_and_keeps_the_scale(monkeypatch):
    for name, small in (("_GENERATIONS", 2), ("_POPULATION", 4), ("_PIECES", 40)):
        monkeypatch.setattr(console, name, small)
    found = console.tuned("tight")
    start = console.COURSES["tight"].start
    assert found == console.tuned("tight") != start
    assert (found.hole, found.holed_row) == (start.hole, start.holed_row)
