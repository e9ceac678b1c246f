"""Tells skin formats apart by the proportions in a PNG's header, before anything is decoded."""

import struct
from typing import NamedTuple

from game.formats.worded import N_, WordedError

# In base64 this is 683 KB, which fits beside the records in a browser's 5 MB of localStorage.
MAX_BYTES = 512 * 1024
MAX_TILE = 256
MIN_TILE = 4

_PNG_START = b"\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR"
_HEADER = struct.Struct(">IIxB")  # width, height, colour type
_GREY_WITH_ALPHA = 4


class SkinError(WordedError):
    """The file cannot be a skin."""


class Sheet(NamedTuple):
    """Where the tiles are. `columns` names them: a piece, # garbage, h used hold, g ghost."""

    columns: str
    tile: int
    pitch: int
    own: bool = False  # a second row holds each block's ghost, and the game adds the gaps
    tinted: bool = False  # drawn in grey, to be coloured by the palette


def read_sheet(data: bytes, allow_own: bool = False) -> Sheet:
    """The layout of a Jstris, TETR.IO or 8:1 strip, or with `allow_own` of our 9:2 sheets."""
    if not data.startswith(_PNG_START) or len(data) < len(_PNG_START) + _HEADER.size:
        raise SkinError(N_("That is not a PNG. A skin is a PNG strip shaped 9:1, 8:1 or 372 × 30."))
    width, height, colour_type = _HEADER.unpack_from(data, len(_PNG_START))
    sheet = _by_proportions(width, height)
    if allow_own and width * 2 == height * 9:
        tile = height // 2
        sheet = Sheet("IOTSZJL#h", tile, tile, own=True, tinted=colour_type == _GREY_WITH_ALPHA)
    if sheet is None or not MIN_TILE <= sheet.tile <= MAX_TILE:
        raise SkinError(
            N_(
                "That image is {width} × {height}. A skin is a strip shaped 9:1 (270 × 30), "
                "8:1 (144 × 18) or 372 × 30 or a multiple, {least} to {most} pixels high."
            ),
            width=width,
            height=height,
            least=MIN_TILE,
            most=MAX_TILE,
        )
    if len(data) > MAX_BYTES:
        raise SkinError(
            N_("That file is {size} KB. A skin can be up to {most} KB."),
            size=-(-len(data) // 1024),
            most=MAX_BYTES // 1024,
        )
    return sheet


def _by_proportions(width: int, height: int) -> Sheet | None:
    if width == height * 9:
        return Sheet("#gZLOSIJT", height, height)
    if width == height * 8:
        return Sheet(".JTZSOIL", height, height)  # blue, purple, red, green, yellow, cyan, orange
    if width * 30 == height * 372 and height % 30 == 0:
        return Sheet("ZLOSIJTgh#..", height, width // 12)
    return None
