"""Runs inside the bundle's Python, and answers page.js in JSON."""

import gc
import json
from binascii import a2b_base64, b2a_base64

import pygame

from game.host.browser.bridge import window
from game.ui.shell.app import App
from tools.stress import dropper
from tools.stress.hands import Samples

gc.unfreeze()  # frozen objects are not listed
app = next(each for each in gc.get_objects() if isinstance(each, App))
_leaked: list[object] = []


class Driving:
    def __init__(self, seed: int, samples: str, relays: list[str]) -> None:
        """In `samples`, bytes are `{"base64": ...}`."""
        from tools.stress.own_relays import confine  # those who only want `app` need not wait
        from tools.stress.soak import Soak, load_what_is_kept

        load_what_is_kept()
        confine(app.host, relays)
        self.soak = Soak(app, seed, Samples(*json.loads(samples, object_hook=_bytes_or_dict)))
        self._steps = self.soak.steps()

    def step(self) -> str:
        arrived, elapsed = next(self._steps)
        named = [[type(each).__name__, *each] for each in arrived]
        answer = [named, elapsed, self.soak.is_resting]
        return json.dumps(answer, default=lambda data: b2a_base64(data).decode())

    def read(self) -> str:
        return json.dumps(self.soak.read(window().stress.mallocBytes))

    def coverage(self) -> str:
        self.soak.ledger.audit()
        return json.dumps(self.soak.coverage)


def _bytes_or_dict(found: dict[str, str]) -> object:
    return a2b_base64(found["base64"]) if "base64" in found else found


def leak(objects: int, surfaces_kb: int) -> None:
    _leaked.extend([] for _object in range(objects))
    _leaked.extend(pygame.Surface((32, 32), 0, 32) for _surface in range(surfaces_kb // 4))


def drop() -> str:
    return json.dumps([dropper.next_key(app), dropper.promise_of(app)])
