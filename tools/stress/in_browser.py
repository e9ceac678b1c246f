"""The monkey in the built game in Chromium, with readings of the page's memory."""

import json
import time
from binascii import b2a_base64
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from tools.browser import Page
from tools.browser.page import PATIENCE
from tools.stress import memory
from tools.stress.bundle import Bundle
from tools.stress.luggage import luggage
from tools.stress.memory import ALLOWED, Reading
from tools.stress.soak import Coverage

PLANTED = ("Python objects", "surfaces KB", "JavaScript KB")
_POLL_SECONDS = 0.25


class BrowserRun:
    """`relays` are those that it may use. The last is one that only an invitation names."""

    def __init__(self, page: Page, url: str, seed: int, relays: Sequence[str]) -> None:
        self.page, self.seed, self._game = page, seed, Bundle(page, url)
        samples = json.dumps(
            luggage(seed, relays[-1]), default=lambda data: {"base64": b2a_base64(data).decode()}
        )
        self._game.python(f"driving = Driving({seed}, {samples!r}, {list(relays)!r})")
        page.cdp("Browser.setDownloadBehavior", behavior="deny")
        page.cdp("Performance.enable")
        # Or a Back that comes just as the page itself goes back would leave the site.
        page.cdp("Page.resetNavigationHistory")
        self._late = self._game.ask("Object.keys(SITE.late.sizes)")
        packs = self._game.ask("Object.keys(SITE.packs)")
        self._python(f"all([app.host.has_pack(name) for name in {packs!r}])")
        page.run("stress.soak()")

    def play(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self._attend_until(lambda: time.monotonic() >= end)

    def coverage(self) -> Coverage:
        return Coverage(*map(Counter, self._json("driving.coverage()")))

    def read(self) -> Reading:
        # Packs and pictures are fetched once, and one that came late would look like a leak.
        self._python(f"len([app.host.late_asset(name) for name in {self._late!r}])")
        self._python("driving.soak.should_rest = True")
        deadline = time.monotonic() + PATIENCE
        self._attend_until(
            lambda: self._game.ask("stress.isResting") or time.monotonic() > deadline
        )
        assert time.monotonic() <= deadline, f"seed {self.seed}: no rest, in {self._where()}"
        self._python("import gc; gc.collect()")  # which lets go of JavaScript's objects
        reading = self._read_the_page() | dict(self._json("driving.read()"))
        self._game.ask("stress.isResting = false")
        return reading

    def readings_with_leaks(self, seconds: float) -> list[Reading]:
        """Between the two quarters that are compared, each leak is twice what is allowed."""
        objects, surfaces, javascript = (ALLOWED[name].fixed // 2 for name in PLANTED)
        readings = []
        for _reading in range(memory.FEWEST_READINGS):
            self._python(f"leak({objects}, {surfaces})")
            self._game.ask(f"stress.leak({javascript}), 0")
            self.play(seconds / memory.FEWEST_READINGS)
            readings.append(self.read())
        return readings

    def _where(self) -> str:
        stack = self._python("[type(screen).__name__ for screen in app.router.stack]")
        return f"{stack}, on a page that is {self._game.ask('document.visibilityState')}"

    def _read_the_page(self) -> Reading:
        cdp, ask = self.page.cdp, self._game.ask
        cdp("HeapProfiler.collectGarbage")
        heap = cdp("Runtime.getHeapUsage")
        counts = {
            each["name"]: int(each["value"]) for each in cdp("Performance.getMetrics")["metrics"]
        }
        return {
            "JavaScript KB": int(heap["usedSize"]) >> 10,
            "JavaScript buffers KB": int(heap["backingStorageSize"]) >> 10,
            "DOM nodes": counts["Nodes"],
            "event listeners": counts["JSEventListeners"],
            "audio nodes": counts["AudioHandlers"],
            "workers": counts["WorkerGlobalScopes"],
            "history entries": ask("history.length"),
            # It never shrinks, so it is reported and not judged.
            "WebAssembly KB": ask("stress.python._module.HEAPU8.length") >> 10,
        }

    def _attend_until(self, is_done: Callable[[], object]) -> None:
        while not is_done():
            failure, errors, viewport = self._game.ask(
                "[stress.failure, shell.problems, stress.viewport]"
            )
            assert not (failure or errors), f"seed {self.seed}: {failure or errors}"
            if viewport:
                width, height = (max(1, round(side / viewport[2])) for side in viewport[:2])
                self.page.emulate_phone(width, height, viewport[2])
                self._game.ask("stress.viewport = null")
            time.sleep(_POLL_SECONDS)

    def _python(self, code: str) -> Any:
        return self._game.ask(f"stress.python.runPython({json.dumps(code)}, {{}})?.toString() ?? 0")

    def _json(self, code: str) -> Any:
        return json.loads(self._python(code))
