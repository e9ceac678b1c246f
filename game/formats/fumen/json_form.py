"""Pages as the JSON of `plumbfall fumen`. Its errors are for programmers, and stay in English."""

from collections.abc import Sequence
from typing import Any

from game.formats.fumen.codec import MAX_PAGES
from game.formats.fumen.page import FumenError, Operation, Page

_FLAGS = ("quiz", "lock", "mirror", "colorize", "rise")
_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def pages_to_json(pages: Sequence[Page]) -> dict[str, object]:
    return {"pages": [_page_to_json(page) for page in pages]}


def pages_from_json(value: dict[str, object]) -> list[Page]:
    """A page that leaves out its field, garbage row or comment takes what the last one left."""
    pages: list[Page] = []
    # One more than the limit is enough for `encode` to refuse.
    for number, given in enumerate(_get(value, "pages", list)[: MAX_PAGES + 1], 1):
        try:
            pages.append(_page_from_json(given, pages[-1] if pages else Page()))
        except FumenError as error:
            raise FumenError("page {page}: {error}", page=number, error=error) from None
    return pages


def _page_to_json(page: Page) -> dict[str, object]:
    move = page.operation
    return {
        "field": list(page.field),
        "garbage": page.garbage,
        "operation": move
        and {"type": move.piece, "rotation": move.rotation, "x": move.x, "y": move.y},
        "comment": page.comment,
        "flags": {flag: getattr(page, flag) for flag in _FLAGS},
    }


def _page_from_json(given: object, previous: Page) -> Page:
    if not isinstance(given, dict):
        raise FumenError("a page must be an object")
    field, garbage = previous.next_board()
    rows = _get(given, "field", list, field)
    if not all(isinstance(row, str) for row in rows):
        raise FumenError("field must be a list of rows of text")
    operation = None
    if given.get("operation") is not None:
        move = _get(given, "operation", dict)
        operation = Operation(
            _get(move, "type", str),
            _get(move, "rotation", str),
            _get(move, "x", int),
            _get(move, "y", int),
        )
    flags, usual = _get(given, "flags", dict, {}), Page()
    return Page(
        tuple(rows),
        operation,
        _get(given, "comment", str, previous.next_comment()),
        _get(given, "garbage", str, garbage),
        **{flag: _get(flags, flag, bool, getattr(usual, flag)) for flag in _FLAGS},
    )


def _get(source: dict[str, object], key: str, kind: type, default: object = None) -> Any:
    value = source.get(key)
    if value is None and default is not None:
        return default
    if type(value) is not kind:
        raise FumenError("{key} must be {kind}", key=key, kind=_KINDS[kind])
    return value
