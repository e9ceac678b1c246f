"""Keeping other work off a slowed page's core, where Linux allows it.

Chromium slows a page by stalling it for three times as long as it has just taken. So each
millisecond for which another thread takes its core is counted four times.
"""

import contextlib
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from tools.browser import Page

T = TypeVar("T")


def elsewhere(start: Callable[[], T]) -> T:
    """Starts what would be on other devices. Its threads and programs get only idle time."""

    def out_of_the_way() -> T:
        if sys.platform == "linux":
            os.sched_setaffinity(0, _cores()[1])
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        return start()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(out_of_the_way).result()


def give_a_core_to(page: Page) -> None:
    """The browser's other threads get the other cores. Call it again after a Worker has started."""
    if sys.platform == "linux":
        driver: Any = page.driver
        threads, (own, others) = _threads_under(driver.service.process.pid), _cores()
        busiest = max(threads, key=threads.__getitem__)  # the page's, since a stall keeps it busy
        for thread in threads:
            with contextlib.suppress(ProcessLookupError):
                os.sched_setaffinity(thread, own if thread == busiest else others)


def _cores() -> tuple[list[int], list[int]]:
    assert sys.platform == "linux"
    first, *others = sorted(os.sched_getaffinity(0))
    return [first], others or [first]


def _threads_under(process: int) -> dict[int, int]:
    """Its own and its descendants', each with the nanoseconds for which it has run."""
    threads = {}
    for task in Path(f"/proc/{process}/task").glob("*"):
        with contextlib.suppress(OSError):  # it has just ended
            threads[int(task.name)] = int((task / "schedstat").read_text("ascii").split()[0])
            for child in (task / "children").read_text("ascii").split():
                threads |= _threads_under(int(child))
    return threads
