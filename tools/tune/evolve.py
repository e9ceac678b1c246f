"""A plain evolution strategy over the weights: try mirrored nudges, and move towards the best."""

import random
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, TypeVar

from game.coach.bot.console_evaluation import ConsoleWeights
from game.coach.bot.weights import Weights

Tuned = TypeVar("Tuned", Weights, ConsoleWeights)

FIRST_SEED = 1_000_000  # the benchmark plays seeds below this, and tuning never does
_LEAST_SCALE = 30


def flattened(weights: Tuned) -> list[tuple[str, int]]:
    return [
        (name, number)
        for name, value in weights._asdict().items()
        for number in (value if isinstance(value, tuple) else (value,))
    ]


def rebuilt(like: Tuned, numbers: list[float]) -> Tuned:
    rounded = map(round, numbers)
    values: list[Any] = [
        tuple(next(rounded) for _ in value) if isinstance(value, tuple) else next(rounded)
        for value in like
    ]
    return type(like)(*values)


def settled(generations: Sequence[Tuned]) -> Tuned:
    """The mean of the later half, as each generation alone is thrown about by its luck."""
    later = [
        [number for _, number in flattened(each)] for each in generations[len(generations) // 2 :]
    ]
    return rebuilt(
        generations[0], [sum(column) / len(later) for column in zip(*later, strict=True)]
    )


def evolve(
    start: Tuned,
    fitness: Callable[[Tuned, int], float],  # given a seed
    generations: int,
    population: int,
    spread: float,
    seed: int,
    fixed: Collection[str] = (),
    least_scale: int = _LEAST_SCALE,
) -> Iterator[tuple[Tuned, float]]:
    """The weights after each generation, and its mean fitness. Nudges shrink to half by the end."""
    dice = random.Random(seed)
    names = [name for name, _ in flattened(start)]
    mean = [float(number) for _, number in flattened(start)]
    for generation in range(generations):
        size = spread * (1 - generation / generations / 2)
        scales = [
            size * (abs(number) + least_scale) * (name not in fixed)
            for name, number in zip(names, mean, strict=True)
        ]
        tried = []
        for _ in range(population // 2):
            nudge = [dice.gauss(0, scale) for scale in scales]
            for sign in (1, -1):
                numbers = [a + sign * b for a, b in zip(mean, nudge, strict=True)]
                # A generation shares its seed, so that luck with the pieces cancels out.
                games = FIRST_SEED + seed * generations + generation
                tried.append((fitness(rebuilt(start, numbers), games), numbers))
        tried.sort(reverse=True)
        best = [numbers for _, numbers in tried[: len(tried) // 2]]
        shares = range(len(best), 0, -1)
        mean = [
            sum(share * number for share, number in zip(shares, column, strict=True)) / sum(shares)
            for column in zip(*best, strict=True)
        ]
        yield rebuilt(start, mean), sum(score for score, _ in tried) / len(tried)
