"""Long work, cut into slices so that it never holds up a frame."""

import gc
from collections.abc import Callable, Generator
from typing import Generic, TypeVar

T = TypeVar("T")
_NEVER = 1 << 30
_FEW_OBJECTS = 300
# A generator that yields after each slice: its progress from 0 to 1, or None. It returns a T.
Work = Generator[float | None, None, T]


class Job(Generic[T]):
    """Runs a piece of `Work`. If the work raises, the error comes out of `step`."""

    result: T  # set when the work returns

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.progress = 0.0
        self.done = False

    def step(self) -> bool:
        """Run one slice. False if the work has ended."""
        if self.done:
            return False
        self.done = True  # and it stays so if the work raises
        try:
            progress = next(self._work)
        except StopIteration as end:
            self.result, self.progress = end.value, 1.0
            return False
        self.done = False
        if progress is not None:
            self.progress = progress
        return True

    def cancel(self) -> None:
        self.done = True
        self._work.close()

    def run(self, has_time: Callable[[], bool]) -> bool:
        """Run one slice, and more while there is time. True if the work has ended."""
        while self.step() and has_time():
            pass
        return self.done


def finish(work: Work[T]) -> T:
    """Run all of the work now, and return its result."""
    job = Job(work)
    job.run(lambda: True)
    return job.result


def without_full_collection(action: Callable[[], T], in_small_parts: bool = False) -> T:
    """Python's look through every object for garbage takes several frames. This puts it off.

    With `in_small_parts`, the newer objects are looked through more often, and so more briefly.
    """
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, 0 if in_small_parts else middle, _NEVER)
    try:
        return action()
    finally:
        gc.set_threshold(young, middle, old)


def collect_a_little() -> None:
    """For spare time. It looks through the newest objects while they are still few."""
    if gc.get_count()[0] >= _FEW_OBJECTS:
        gc.collect(1)
