"""Commands that answer each line of standard input with one line of JSON."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from typing import TypeVar

MAX_LINE = 4 * 1024 * 1024

T = TypeVar("T")
_TYPE_NAMES = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}


class RequestError(ValueError):
    """A line that is not the JSON its command expects."""


def parse_object(line: str) -> dict[str, object]:
    try:
        value = json.loads(line)
    except RecursionError:
        raise RequestError("the JSON is nested too deeply") from None
    except ValueError as error:
        raise RequestError(f"not JSON: {error}") from None
    if not isinstance(value, dict):
        raise RequestError("expected a JSON object")
    return value


def field_of(request: dict[str, object], key: str, kind: type[T], default: T) -> T:
    """The value under `key`, of exactly that type. Null counts as left out."""
    value = request.get(key)
    if value is None:
        return default
    if not isinstance(value, kind) or type(value) is not kind:
        raise RequestError(f"{key} must be {_TYPE_NAMES.get(kind, 'an object')}")
    return value


def rows_of(request: dict[str, object], key: str = "board") -> tuple[str, ...]:
    rows = field_of(request, key, list, [])
    if not all(isinstance(row, str) for row in rows):
        raise RequestError(f"{key} must be a list of rows of text")
    return tuple(rows)


def input_lines() -> Iterator[str | None]:
    """The lines of standard input that are not blank; None for one over `MAX_LINE`."""
    source = sys.stdin
    if isinstance(source, io.TextIOWrapper) and isinstance(source.buffer, io.BufferedReader):
        # Windows shells pipe UTF-16, and editors add byte-order marks.
        wide = source.buffer.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff")
        source.reconfigure(encoding="utf-16" if wide else "utf-8", errors="replace", newline=None)
    while line := source.readline(MAX_LINE + 1):
        if len(line) > MAX_LINE:
            while line and not line.endswith("\n"):
                line = source.readline(MAX_LINE)
            yield None
        elif text := line.removeprefix("\ufeff").strip():
            yield text


def whole(line: str | None) -> str:
    """One of `input_lines`, unless it was too long."""
    if line is None:
        raise RequestError(f"the line is longer than {MAX_LINE} characters")
    return line


def answer_lines(answer: Callable[[str], object]) -> int:
    """Returns the exit code: 1 if any line was answered with an error."""
    failed = False
    for line in input_lines():
        try:
            result = answer(whole(line))
        except ValueError as error:
            result, failed = {"error": str(error)}, True
        print(json.dumps(result), flush=True)
    return int(failed)
