"""Walks through a large JSON text a value at a time, so that reading it can be sliced."""

import json
import re
from collections.abc import Iterator

from game.formats.checked import plain_number

_SPACE = re.compile(r"[ \t\r\n]*")
_STEP = re.compile(r"[ \t\r\n]*([,:\[\]{}]?)[ \t\r\n]*")


class JsonCursor:
    """Every method raises `ValueError`, which names the line and column, for bad JSON."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._decode = json.JSONDecoder(parse_float=plain_number).raw_decode
        self._at = self._past(_SPACE, 0)

    @property
    def progress(self) -> float:
        return self._at / max(len(self._text), 1)

    def is_at(self, bracket: str) -> bool:
        return self._text.startswith(bracket, self._at)

    def value(self) -> object:
        try:
            value, self._at = self._decode(self._text, self._at)
        except RecursionError:
            raise ValueError("the JSON is nested too deeply") from None
        return value

    def items(self, brackets: str = "[]") -> Iterator[None]:
        """Yields at each item of a list, which the caller must then read."""
        self._take(brackets[0])
        if self.is_at(brackets[1]):
            self._take(brackets[1])
            return
        yield
        while self._take(f",{brackets[1]}") == ",":
            yield

    def names(self) -> Iterator[str]:
        """Yields each name of an object, whose value the caller must then read."""
        for _ in self.items("{}"):
            if not self.is_at('"'):
                raise self._expected("a name")
            name = str(self.value())
            self._take(":")
            yield name

    def end(self) -> None:
        if self._past(_SPACE, self._at) < len(self._text):
            raise self._expected("the end")

    def _take(self, marks: str) -> str:
        step = _STEP.match(self._text, self._at)
        if not (step and step[1] and step[1] in marks):
            raise self._expected(" or ".join(marks))
        self._at = step.end()
        return step[1]

    def _past(self, pattern: re.Pattern[str], at: int) -> int:
        found = pattern.match(self._text, at)
        return found.end() if found else at

    def _expected(self, what: str) -> ValueError:
        return json.JSONDecodeError(f"expected {what}", self._text, self._at)
