"""Fumen, the text in which players share boards. See `docs/programmers/formats.md`."""

from game.formats.fumen.build import (
    PageMove,
    pages_from_placements,
    pages_from_position,
    pages_from_timeline,
)
from game.formats.fumen.codec import decode, decoding, encode
from game.formats.fumen.json_form import pages_from_json, pages_to_json
from game.formats.fumen.page import FumenError, Operation, Page

__all__ = [
    "FumenError",
    "Operation",
    "Page",
    "PageMove",
    "Placement",
    "decode",
    "decoding",
    "encode",
    "pages_from_json",
    "pages_from_placements",
    "pages_from_position",
    "pages_from_timeline",
    "pages_to_json",
]

Placement = PageMove  # its name in 1.0
