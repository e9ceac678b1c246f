"""Calls into the page. Only ASCII JSON crosses: pygbag garbles other text on its way out, and
the two runtimes disagree about every other kind of value."""

import json
from collections.abc import Callable
from typing import Any


class PageError(Exception):
    """The page refused a call."""


def window() -> Any:
    """The page's global object, under either runtime."""
    import js

    return js


class Bridge:
    def __init__(self, target: Any) -> None:
        self._target = target
        self._callback: Callable[[], None] | None = None

    @classmethod
    def to_our_page(cls) -> "Bridge | None":
        # A missing property is None under pygbag and an AttributeError under Pyodide.
        target = getattr(window(), "host", None)
        return None if target is None else cls(target)

    def call(self, name: str, *arguments: object) -> Any:
        result, *cause = json.loads(self._target.call(name, json.dumps(arguments)))
        if cause:
            raise PageError(cause[0])
        return result

    def poll(self) -> Any:
        return json.loads(self._target.poll())

    def offer_frame(self, frame_now: Callable[[], None]) -> None:
        """Let the page run a frame. Under pygbag it holds the function weakly, so we hold it."""

        def callback() -> None:
            frame_now()

        self._target.frameNow = self._callback = callback
