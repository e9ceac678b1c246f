"""Calls into the page. Only ASCII JSON crosses: pygbag garbles other text on its way out, and
the two runtimes disagree about every other kind of value."""

import json
from collections.abc import Callable
from typing import Any

_decode = json.JSONDecoder().raw_decode


class PageError(Exception):
    """The page refused a call."""


def window() -> Any:
    """The page's global object, under either runtime."""
    import js

    return js


class Bridge:
    def __init__(self, target: Any) -> None:
        self._target = target
        self._call = target.call  # looked up once, since that is a crossing too
        self._posted: list[tuple[str, tuple[object, ...]]] = []
        self._callback: Callable[[], None] | None = None

    @classmethod
    def to_our_page(cls) -> "Bridge | None":
        # A missing property is None under pygbag and an AttributeError under Pyodide.
        target = getattr(window(), "host", None)
        return None if target is None else cls(target)

    def call(self, name: str, *arguments: object) -> Any:
        """Makes the posted calls first, in the same crossing."""
        if self._posted:
            name, arguments, self._posted = "several", (*self._posted, (name, arguments)), []
        result, *cause = _decode(self._call(name, json.dumps(arguments) if arguments else "[]"))[0]
        if cause:
            raise PageError(cause[0])
        return result

    def post(self, name: str, *arguments: object) -> None:
        """A call with no answer, which waits for the next `call` or `flush`."""
        self._posted.append((name, arguments))

    def flush(self) -> None:
        if self._posted:
            name, arguments = self._posted.pop()
            self.call(name, *arguments)

    def offer_frame(self, frame_now: Callable[[], None]) -> None:
        """Let the page run a frame. Under pygbag it holds the function weakly, so we hold it."""

        def callback() -> None:
            frame_now()

        self._target.frameNow = self._callback = callback
