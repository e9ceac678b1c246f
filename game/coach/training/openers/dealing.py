"""Which first bags suit an opener, and queues with which it can be finished."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach.training.data_files import DataFileError
from game.coach.training.openers.book import Line, Opener
from game.coach.training.openers.planning import OpenerPlan, Search
from game.engine import randomizers
from game.work import Work

_MOST_BAGS = 400  # tried for one step, before it is taken to be impossible


class OpenerDeal(NamedTuple):
    queue: str  # whole bags
    plan: OpenerPlan


def bags(seed: int) -> Iterator[str]:
    """Those of a game with that seed."""
    state = randomizers.stream(seed, randomizers.PIECE_STREAM)
    while True:
        bag, state = randomizers.seven_bag(state, "")
        yield bag


def fitting(opener: Opener, bag: str, mirrored: bool | None = None) -> Work[OpenerPlan | None]:
    """The easiest way to build a first step from this bag alone. By default, on either side."""
    return (yield from _next_step(opener.lines_on(mirrored), 0, bag))


def dealing(
    opener: Opener, seed: int, first: str = "", mirrored: bool | None = None
) -> Work[OpenerDeal]:
    """Shuffles each bag until it suits its step. A `first` bag must be one that is `fitting`.

    Raises `DataFileError` if the opener cannot be built.
    """
    shuffled, lines = bags(seed), opener.lines_on(mirrored)
    queue, spare, plan, count = "", "", None, 0
    while not (plan and plan.whole):
        for _ in range(_MOST_BAGS):
            bag = first if first and not count else next(shuffled)
            if step := (yield from _next_step(lines, count, spare + bag, opener)):
                break
        else:
            problem = f"no bag builds step {count + 1}"
            raise DataFileError(f"assets/openers/{opener.name}.toml", problem)
        queue, spare, count = queue + bag, spare + bag, count + 1
        for planned in step.moves:
            spare = spare.replace(planned.move.piece, "", 1)
        lines = [line for line in lines if line.stages[:count] == step.line.stages[:count]]
        whole = count == len(step.line.stages) + opener.needs_all_clear
        plan = OpenerPlan(step.line, (*(plan.moves if plan else ()), *step.moves), whole)
    return OpenerDeal(queue, plan)


def _next_step(
    lines: Sequence[Line], done: int, pieces: str, opener: Opener | None = None
) -> Work[OpenerPlan | None]:
    """The first shape that fits is the one to teach, unless its mirror is easier.

    The lines share their first `done` stages. Past their last comes the `opener`'s all clear.
    """
    best: dict[bool, tuple[int, OpenerPlan]] = {}
    tried: dict[bool, set[int]] = {False: set(), True: set()}
    for line in lines:
        stages, side = line.stages[: done + 1], line.mirrored
        if side in best or id(stages[-1].step) in tried[side]:
            continue
        tried[side].add(id(stages[-1].step))
        all_clear = opener.all_clear if opener and len(stages) == done else 0
        filled = sum(stage.cells for stage in stages[:done])
        if route := (yield from Search(stages, all_clear, strict=True).run(filled, pieces)):
            best[side] = len(tried[side]), OpenerPlan(line, route[1], False, route[0])
    ranked = sorted(best.values(), key=lambda found: (found[0], found[1].cost))
    return ranked[0][1] if ranked else None
