"""The one checker of JSON: it gives values of a known shape, or raises `ValueError`."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from game.formats.errors import TooNewError

MAX_WHOLE = 2**53  # exact in JavaScript too
T = TypeVar("T")
_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class MemberError(ValueError):
    """An object's key holds the wrong type."""


def file_text(data: bytes) -> str:
    """A text file as editors save it, decoded the way `json.loads` decodes bytes."""
    return data.decode(json.detect_encoding(data), "replace").lstrip("\ufeff")


def unfenced(text: str) -> str:
    """Without the backticks that a chat app puts round code. Its lines keep their numbers."""
    if not text.lstrip().startswith("`"):
        return text
    inside = text.strip().strip("`")
    language, line_break, rest = inside.partition("\n")
    return line_break + rest if language.strip() in ("json", "js", "text", "txt") else inside


def from_json(source: str) -> object:
    try:
        return json.loads(source, parse_float=plain_number)
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None


def to_json(value: object) -> str:
    """Compact and pure ASCII, as the browser's bridge needs."""
    return json.dumps(value, separators=(",", ":"))


def version(value: object, ours: int) -> None:
    if whole(value, 1) > ours:
        raise TooNewError(f"it has format version {value}, and this game reads up to {ours}")


def whole(value: object, least: int = 0, most: int = MAX_WHOLE) -> int:
    if type(value) is not int or not least <= value <= most:
        raise _expected(f"a whole number from {least} to {most}", value)
    return value


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise _expected("true or false", value)
    return value


def text(value: object, longest: int = 100) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise _expected(f"text of at most {longest} characters", value)
    return value


def one_of(value: object, choices: Collection[T]) -> T:
    for choice in choices:
        if type(choice) is type(value) and choice == value:
            return choice
    raise _expected(f"one of {', '.join(map(str, choices))}", value)


def items(value: object, most: int = MAX_WHOLE) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise _expected("a list", value)
    if len(value) > most:
        raise ValueError(f"a list has {len(value)} items; the limit is {most}")
    return list(value)


def fields(value: object, count: int) -> list[Any]:
    if not isinstance(value, list) or len(value) != count:
        raise _expected(f"a list of {count} items", value)
    return value


def named(value: object, most: int = 100, longest: int = 100) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _expected("an object", value)
    if len(value) > most:
        raise ValueError(f"an object has {len(value)} names; the limit is {most}")
    for name in value:
        text(name, longest)
    return value


def member(source: Mapping[str, object], key: str, kind: type[T], default: T | None = None) -> T:
    """The value under `key`, of exactly that type. Null counts as left out."""
    value = source.get(key)
    if value is None and default is not None:
        return default
    if not isinstance(value, kind) or type(value) is not kind:
        raise MemberError(f"{key} must be {_KINDS[kind]}")
    return value


def rows(source: Mapping[str, object], key: str, default: Sequence[str] = ()) -> tuple[str, ...]:
    """The board under `key`."""
    found = member(source, key, list, list(default))
    if not all(isinstance(row, str) for row in found):
        raise MemberError(f"{key} must be a list of rows of text")
    return tuple(found)


def choices(value: object) -> dict[str, int | str]:
    """A mode's options."""
    return {
        name: text(choice) if isinstance(choice, str) else whole(choice, -MAX_WHOLE)
        for name, choice in named(value).items()
    }


def plain_number(digits: str) -> float:
    """Some tools write every number with a point."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _expected(what: str, value: object) -> ValueError:
    found = type(value).__name__ if isinstance(value, list | dict) else f"{value!r:.40}"
    return ValueError(f"expected {what}, not {found}")
