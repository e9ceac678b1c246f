"""The monkey on the headless host, whose relays are in memory: it has no socket."""

from collections.abc import Callable, Iterator
from random import Random

import pygame

from game.host.interface import Viewport
from game.storage.store import Store
from tools.headless import Driver
from tools.stress import memory
from tools.stress.friends import Friends
from tools.stress.hands import Step
from tools.stress.luggage import luggage
from tools.stress.soak import Soak, load_what_is_kept

OTHER_RELAY = "wss://other.relay.invalid/mqtt"
_READINGS, _FEWEST_EVENTS_A_READING = 16, 5000


def take(driver: Driver, step: Step) -> None:
    for each in step.arrived:
        if isinstance(each, Viewport):
            driver.host.resize(each)
            # The desktop's pixel format, in which this machine draws faster than in a canvas's.
            driver.host.surface = pygame.Surface(each[:2], 0, 32)
        else:
            driver.host.queue.append(each)
    driver.frame(elapsed=step.elapsed)


class NativeRun:
    def __init__(self, seed: int, in_rooms: bool = False, store: Store | None = None) -> None:
        self.seed, self.driver = seed, Driver((320, 320), touch=seed % 2 == 1, store=store)
        self.driver.host.slice_ms = 1  # a slow device, which shows the waiting screens
        self.driver.awaits_pictures = False
        take(self.driver, Step((Viewport(640, 480),)))
        self.soak = Soak(self.driver.app, seed, luggage(seed, OTHER_RELAY))
        self.friends = Friends(self.driver, Random(seed), insist=in_rooms)
        self.readings: list[memory.Reading] = []

    def frames(self, events: int) -> Iterator[int]:
        """After each, how many events it had. A run that is too short reads no memory."""
        soak, gap = self.soak, events // _READINGS
        readings = _READINGS * (gap >= _FEWEST_EVENTS_A_READING)
        if readings:
            load_what_is_kept()
        for step in soak.steps():
            elapsed = self.friends.frame(step.elapsed, soak.is_free)
            take(self.driver, step._replace(elapsed=elapsed))
            yield len(step.arrived)
            if soak.is_resting:
                self.friends.dismiss()
                self.readings.append(soak.read())
            taken = len(self.readings)
            soak.should_rest = taken < readings and soak.events >= gap * (taken + 1)
            if soak.events >= events and taken == readings:
                break
        soak.ledger.audit()
        assert not (grown := readings and memory.growing(self.readings)), f"memory grows: {grown}"

    def play(self, events: int, progress: Callable[[int], object] = int) -> None:
        try:
            for count in self.frames(events):
                progress(count)
        except Exception as error:
            place = f"{self.driver.app.salvage():.300}"
            error.add_note(f"seed {self.seed}, after {self.soak.events:,} events: {place}")
            raise
