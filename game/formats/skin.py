"""Tells skin formats apart by the proportions in a PNG's header, before anything is decoded."""

import struct
from typing import NamedTuple

from game.formats.worded import N_, Nn_, WordedError

# In base64 this is 683 KB, which fits beside the records in a browser's 5 MB of localStorage.
MAX_BYTES = 512 * 1024
MAX_GRID_BYTES = 8 * 1024 * 1024  # most of a grid is not used, and need not be kept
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
    grid: tuple[tuple[int, int], ...] = ()  # each tile's column and row, unless it is a strip

    def area(self, name: str, row: int = 0) -> tuple[int, int, int, int]:
        at = self.columns.index(name)
        x, y = self.grid[at] if self.grid else (at, row)
        return x * self.pitch, y * self.pitch, self.tile, self.tile


# Connected skins draw a tile for each set of neighbours. We take the one that has none.
_TETRIO_GRID = tuple((at % 5, at // 5) for at in range(9))
_TETRIO_CONNECTED_GRID = (*((at % 4 * 4, at // 4 * 6 + 3) for at in range(8)), (16, 3))
_JSTRIS_CONNECTED_GRID = tuple((at, 0) for at in range(9))
# By their side, which alone tells the two kinds apart. Each comes at twice its size too.
_TETRIO_SHEETS = {
    256: (48, _TETRIO_GRID),
    512: (96, _TETRIO_GRID),
    1024: (48, _TETRIO_CONNECTED_GRID),
    2048: (96, _TETRIO_CONNECTED_GRID),
}
_LARGEST_GRID_TILE = 128


def read_sheet(data: bytes, allow_own: bool = False) -> Sheet:
    """The layout of a skin that players bring, or with `allow_own` of our 9:2 sheets."""
    if not data.startswith(_PNG_START) or len(data) < len(_PNG_START) + _HEADER.size:
        raise SkinError(
            N_("That is not a PNG. A skin is a PNG strip (270 × 30, 372 × 30) or sheet.")
        )
    width, height, colour_type = _HEADER.unpack_from(data, len(_PNG_START))
    sheet = _by_proportions(width, height)
    if allow_own and width * 2 == height * 9:
        tile = height // 2
        sheet = Sheet("IOTSZJL#h", tile, tile, own=True, tinted=colour_type == _GREY_WITH_ALPHA)
    if sheet is None or not MIN_TILE <= sheet.tile <= MAX_TILE:
        raise SkinError(
            Nn_(
                "That image is {width} × {height}. A skin is a strip shaped 9:1, 10:1, 8:1 or "
                "372 × 30, {least} to {most} pixel high, or a sheet of 256 × 256, 1024 × 1024 "
                "or 576 × 1280.",
                "That image is {width} × {height}. A skin is a strip shaped 9:1, 10:1, 8:1 or "
                "372 × 30, {least} to {most} pixels high, or a sheet of 256 × 256, 1024 × 1024 "
                "or 576 × 1280.",
                MAX_TILE,
            ),
            width=width,
            height=height,
            least=MIN_TILE,
            most=MAX_TILE,
        )
    most = MAX_GRID_BYTES if sheet.grid else MAX_BYTES
    if len(data) > most:
        raise SkinError(
            N_("That file is {size} KB. A skin can be up to {most} KB."),
            size=-(-len(data) // 1024),
            most=most // 1024,
        )
    return sheet


def _by_proportions(width: int, height: int) -> Sheet | None:
    if width == height * 9:
        return Sheet("#gZLOSIJT", height, height)
    if width == height * 8:
        return Sheet(".JTZSOIL", height, height)  # blue, purple, red, green, yellow, cyan, orange
    if width == height * 10:
        return Sheet("ZLOSIJT#g.", height, height)
    if width * 20 == height * 9 and width % 9 == 0 and width // 9 <= _LARGEST_GRID_TILE:
        return Sheet("#gZLOSIJT", width // 9, width // 9, grid=_JSTRIS_CONNECTED_GRID)
    if width == height and width in _TETRIO_SHEETS:
        tile, grid = _TETRIO_SHEETS[width]
        return Sheet("ZLOSIJTh#", tile, tile, grid=grid)
    if width * 30 == height * 372 and height % 30 == 0:
        return Sheet("ZLOSIJTgh#..", height, width // 12)
    return None
