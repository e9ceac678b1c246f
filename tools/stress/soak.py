"""The monkey with its checks. Whoever runs it turns each step into one frame."""

import importlib
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import product
from random import Random
from typing import NamedTuple

from game.coach.bot.network import reading_network
from game.coach.training.course.files import course
from game.coach.training.openers.book import reading_book
from game.coach.training.puzzles import puzzles
from game.host.interface import Viewport
from game.ui.screens.screen import Screen
from game.ui.shell.app import App
from game.ui.shell.router import MAKERS, preload_games, preload_the_rest
from game.work import finish
from tools.stress import errands, memory, ways_out
from tools.stress.hands import Hands, Samples, Step, Steps
from tools.stress.ledger import Ledger
from tools.stress.monkey import SMALLEST, Monkey

DEEPEST = 16  # screens
_ERRAND_CHANCES = 0.4, 0.1  # for a move on the menu: at first, and once each has been run often
_EARLY_ERRANDS = 4 * len(errands.ERRANDS)
_EVENTS_OF_AN_ERRAND = 30  # so that one which never arrives is not tried for ever
_SETTLING_FRAMES = 30


def screen_kinds() -> set[str]:
    """Every screen, less those that only serve as a base for others."""
    paths = [path.rpartition(".") for path, *_services in MAKERS.values()]
    for module, _, _name in paths:
        importlib.import_module(f"game.ui.screens.{module}")
    kinds, routed = Screen.__subclasses__(), {name for _module, _, name in paths}
    for kind in kinds:
        kinds += kind.__subclasses__()
    ours = [kind for kind in kinds if kind.__module__.startswith("game.")]
    return {kind.__name__ for kind in ours if kind.__name__ in routed or not kind.__subclasses__()}


def load_what_is_kept() -> None:
    """The game loads these at first use. Late in a run, that would look like a leak."""
    screen_kinds()
    finish(preload_games())
    finish(preload_the_rest())
    finish(reading_book())
    finish(reading_network())
    course()
    puzzles()


class Coverage(NamedTuple):
    """What one run did, or several together."""

    events: Counter[str]  # by the kind of screen that they met
    left: Counter[str]  # by `way_out`
    verified: Counter[str]

    @classmethod
    def of_all(cls, runs: Iterable["Coverage"]) -> "Coverage":
        return cls(*(sum(parts, Counter[str]()) for parts in zip(*runs, strict=True)))

    def figures(self) -> list[str]:
        kinds = screen_kinds()
        ways = {way_out(*each) for each in product(kinds, ways_out.DEVICES)}
        missed = sorted(kinds.difference(+self.events))
        return [
            f"{self.events.total():,} events",
            f"{len(kinds) - len(missed)} of {len(kinds)} kinds of screen"
            + f" (not {', '.join(missed)})" * bool(missed),
            f"{len(ways.intersection(self.left))} of {len(ways)} ways out",
            f"{self.verified['replays']:,} replays and {self.verified['saves']:,} saves verified",
        ]


def way_out(kind: str, device: str) -> str:
    return f"{kind} by {device}"


class Soak:
    """To read the memory, set `should_rest`, go on until it `is_resting`, and then `read`."""

    def __init__(self, app: App, seed: int, samples: Samples) -> None:
        self.app, self.random, self.hands = app, Random(seed), Hands(app, samples)
        self.monkey, self.ledger = Monkey(self.hands, self.random), Ledger(app)
        self.coverage = Coverage(Counter(), Counter(), self.ledger.verified)
        self.events = 0
        self.should_rest = self.is_resting = False
        self.is_free = True  # neither on an errand nor on its way out
        self._sent = Counter[str]()  # on errands, by their goal

    @property
    def kind(self) -> str:
        return type(self.app.screen).__name__

    def steps(self) -> Steps:
        for step in self._moves():
            self.coverage.events[self.kind] += len(step.arrived)
            self.events += len(step.arrived)
            yield step
            stack = self.app.router.stack
            assert len(stack) <= DEEPEST, [type(screen).__name__ for screen in stack]
            self.ledger.look()

    def read(self, malloc_bytes: Callable[[], int] | None = None) -> memory.Reading:
        self.app.router._in_hand.clear()  # it holds one review at most, like a cache with a limit
        reading = memory.census(malloc_bytes) | {"records": self.app.profile.games_played()}
        self.should_rest = self.is_resting = False
        return reading

    def _moves(self) -> Steps:
        random = self.random
        while True:
            is_home = self.monkey.has_room() and len(self.app.router.stack) == 1
            if self.should_rest:
                yield from self._undisturbed(self._rest())
            elif is_home and random.random() < _ERRAND_CHANCES[self._sent.total() > _EARLY_ERRANDS]:
                yield from self._undisturbed(self._errand())
            yield from self.monkey.move()
            if random.random() < 0.003:
                self.ledger.audit()
            untried = self._untried(self.kind)
            if self.monkey.has_room() and random.random() < (0.2 if untried else 0.01):
                yield from self._undisturbed(
                    self._leave(random.choice(untried or ways_out.DEVICES))
                )

    def _undisturbed(self, steps: Steps) -> Steps:
        self.is_free = False
        yield from steps
        self.is_free = True

    def _untried(self, kind: str) -> list[str]:
        return [each for each in ways_out.DEVICES if way_out(kind, each) not in self.coverage.left]

    def _errand(self) -> Steps:
        """To a screen that has had few events, best of all one with a way out still to be tried."""

        def familiarity(kind: str) -> float:
            met = self.coverage.events[kind] + _EVENTS_OF_AN_ERRAND * self._sent[kind]
            return met * self.random.random() / (1 + 2 * len(self._untried(kind)))

        goal = min(errands.ERRANDS, key=familiarity)
        self._sent[goal] += 1
        yield from errands.run(self.hands, goal, self.random.random() < 0.1)

    def _leave(self, device: str) -> Steps:
        self.coverage.left[way_out(self.kind, device)] += 1
        return ways_out.leave(self.hands, device, self.random)

    def _rest(self) -> Steps:
        """On the menu, in a small window, with no pictures left over from a larger one."""
        for height in (SMALLEST + 1, SMALLEST):
            yield Step((Viewport(SMALLEST, height),))
        yield from self._leave(self.random.choice(ways_out.DEVICES))
        yield from [Step(elapsed=200)] * _SETTLING_FRAMES
        self.is_resting = True
        while self.is_resting:
            yield Step()
