"""Times what a reader does with odd input, and takes what it accepts on through the screens."""

import contextlib
import time
from collections.abc import Callable, Iterator
from random import Random

from game.host.events import HostEvent
from game.storage.store import MemoryStore
from tools.headless import Driver
from tools.stress.hands import Hands, Step
from tools.stress.monkey import Monkey
from tools.stress.native import take

LONGEST_STEP = 1.0  # seconds of processor time, for one parse or one frame


class Trial:
    """Runs parsers and frames against the clock."""

    def __init__(self, limit: float = LONGEST_STEP) -> None:
        self.limit, self.slowest = limit, 0.0
        self.accepted = self.refused = 0

    @contextlib.contextmanager
    def timed(self) -> Iterator[None]:
        began = time.process_time()
        try:
            yield
        finally:
            spent = time.process_time() - began
            self.slowest = max(self.slowest, spent)
            assert spent <= self.limit, f"one step took {spent:.1f} s"

    def accepts(self, parse: Callable[..., object], *given: object) -> bool:
        try:
            with self.timed():
                parse(*given)
        except ValueError as error:
            if not (type(error).__module__.startswith("game.") and str(error)):
                raise
            self.refused += 1
            return False
        self.accepted += 1
        return True

    def tour(
        self, seed: int, *brought: HostEvent, store: MemoryStore | None = None, presses: int = 25
    ) -> Driver:
        """Open it, and then press what there is to press."""
        random = Random(seed)
        with self.timed():
            driver = Driver(random.choice(((700, 420), (360, 640))), store=store, countdown=0)
        monkey = Monkey(Hands(driver.app), random)
        for _press in range(presses):
            if len(driver.app.router.stack) == 1 and brought and store is None:
                self.frame(driver, Step(brought))
            for _frame in range(400 if driver.screen in ("waiting", "review") else 2):
                self.frame(driver, Step(elapsed=300))
                if driver.screen != "waiting" and _frame > 20:
                    break
            for step in monkey.press_a_control():
                self.frame(driver, step)
        return driver

    def frame(self, driver: Driver, step: Step) -> None:
        with self.timed():
            take(driver, step)
