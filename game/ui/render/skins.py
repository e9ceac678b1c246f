"""Sprite sheets, and their tiles scaled, coloured and cached for one cell size."""

import io
from functools import cache
from typing import NamedTuple

import pygame

from game.engine.board import GARBAGE, PIECES
from game.formats.skin import MAX_BYTES, Sheet, SkinError, read_sheet
from game.paths import ASSETS, read_asset
from game.ui.render.palettes import PALETTES
from game.ui.render.theme import Rgb
from game.ui.text.language import N_, _
from game.worded import Listing

DEFAULT_SKIN = "plumb"
USED_HOLD = GARBAGE + 1
_COLUMN_OF_COLOUR = " IOTSZJL#h"
_MODE_SKINS = {"pivot", "blueprint"}
_LABELS = {
    "plumb": N_("Plumb"),
    "flat": N_("Flat"),
    "facet": N_("Facet"),
    "lantern": N_("Lantern"),
    "pebble": N_("Pebble"),
}
_GHOST_SHARE = 0.36  # of its block's opacity, at most
_FAINTEST_ALPHA = 24
_LEAST_COVER = 0.01  # of a tile; an outline one pixel wide covers more, at any size
_KEPT_COLUMNS = "#gZLOSIJT"  # a 9:1 strip
_KEPT_TILE = 96  # small enough for `MAX_BYTES`, however badly it packs
_MID_GREY = 128
_LIGHT_ENOUGH_FOR_BLACK = 120


class Skin(NamedTuple):
    image: pygame.Surface
    sheet: Sheet

    def cut(self, column: str, row: int = 0) -> pygame.Surface:
        """A 32-bit copy of one tile. `convert_alpha` would need a display."""
        tile = _blank(self.sheet.tile)
        tile.blit(self.image, (0, 0), self.sheet.area(column, row))
        return tile


def skin_names() -> list[str]:
    """The skins to offer, the default first."""
    found = {path.stem for path in (ASSETS / "skins").glob("*.png")}
    return [DEFAULT_SKIN, *sorted(found - _MODE_SKINS - {DEFAULT_SKIN})]


def skin_label(name: str) -> str:
    return _(_LABELS[name]) if name in _LABELS else name.capitalize()


@cache
def load_skin(name: str) -> Skin:
    return _decode(read_asset(f"skins/{name}.png"), allow_own=True)


def skin_from_png(data: bytes) -> Skin:
    """A player's skin. Raises `SkinError`."""
    skin = _decode(data, allow_own=False)
    unseen = [name for name in skin.sheet.columns if name != "." and not _shows(skin.cut(name))]
    pieces = [piece for piece in PIECES if piece in unseen]
    if len(pieces) == len(PIECES):
        raise SkinError(N_("That skin is transparent, so no piece could be seen."))
    if pieces:
        raise SkinError(
            N_("That skin's tile is transparent for {pieces}. Every piece needs one that shows."),
            pieces=Listing(pieces),
        )
    # Any other tile that was left blank is made from a piece's.
    columns = "".join("." if name in unseen else name for name in skin.sheet.columns)
    return Skin(skin.image, skin.sheet._replace(columns=columns))


def png_to_keep(data: bytes) -> bytes:
    """A player's skin, cut down to a strip if it is too large to store. Raises `SkinError`."""
    skin = skin_from_png(data)
    if len(data) <= MAX_BYTES:
        return data
    side = min(skin.sheet.tile, _KEPT_TILE)
    strip = pygame.Surface((side * len(_KEPT_COLUMNS), side), pygame.SRCALPHA, 32)
    for at, name in enumerate(_KEPT_COLUMNS):
        if name in skin.sheet.columns:
            strip.blit(_scaled(skin.cut(name), side), (at * side, 0))
    file = io.BytesIO()
    pygame.image.save(strip, file, "skin.png")
    return file.getvalue()


class Tiles:
    """A skin at one size. Colours 1 to 7 are I O T S Z J L, 8 is garbage and 9 a used hold."""

    def __init__(
        self,
        skin: Skin,
        size: int,
        palette: str = "standard",
        patterns: bool = False,
        colours: tuple[Rgb, ...] = (),
    ) -> None:
        """`colours` stand in for the palette's."""
        self.size = size
        self._skin = skin
        self._palette = colours or PALETTES[palette]
        # A skin keeps its own colours, unless the player has asked for ones easier to tell apart.
        self._recoloured = skin.sheet.tinted or palette != "standard"
        self._patterns = patterns
        # A whole number of pixels, so that the tiles' edges are sharp at every size.
        self._gap = max(1, round(size / 16)) if skin.sheet.own and size > 4 else 0
        self._blocks: dict[int, pygame.Surface] = {}
        self._ghosts: dict[int, pygame.Surface] = {}
        self._colours: dict[int, Rgb] = {}

    def block(self, colour: int) -> pygame.Surface:
        if colour not in self._blocks:
            tile = self._plain_block(colour)
            if self._patterns and colour < GARBAGE:
                _stamp_pattern(tile, colour)
            self._blocks[colour] = self._in_cell(tile)
        return self._blocks[colour]

    def ghost(self, colour: int) -> pygame.Surface:
        if colour not in self._ghosts:
            if self._skin.sheet.own:
                tile = self._tile(colour, row=1)
            elif "g" in self._skin.sheet.columns:
                tile = _scaled(self._skin.cut("g"), self.size)
            else:
                tile = self._plain_block(colour)
            _fade(tile, _GHOST_SHARE * _opacity(self._plain_block(colour)))
            self._ghosts[colour] = self._in_cell(tile)
        return self._ghosts[colour]

    def colour(self, colour: int) -> Rgb:
        """One colour that stands for the tile, for trails and callouts."""
        if self._recoloured:
            return self._palette[colour - 1]
        if colour not in self._colours:
            self._colours[colour] = _average(self._plain_block(colour))
        return self._colours[colour]

    def _plain_block(self, colour: int) -> pygame.Surface:
        if _COLUMN_OF_COLOUR[colour] in self._skin.sheet.columns:
            return self._tile(colour, row=0)
        # A format without garbage or a used hold gets a piece's tile in grey.
        tile = pygame.transform.grayscale(self._tile(1, row=0))
        if self._recoloured:
            return self._in_palette(tile, colour)
        shade = 150 if colour == GARBAGE else 105
        tile.fill((shade, shade, shade), None, pygame.BLEND_RGB_MULT)
        return tile

    def _tile(self, colour: int, row: int) -> pygame.Surface:
        tile = _scaled(self._skin.cut(_COLUMN_OF_COLOUR[colour], row), self.size - self._gap)
        return self._in_palette(tile, colour) if self._recoloured else tile

    def _in_palette(self, tile: pygame.Surface, colour: int) -> pygame.Surface:
        if not self._skin.sheet.tinted:
            tile = _about_mid_grey(tile)
        _tint(tile, self._palette[colour - 1])
        return tile

    def _in_cell(self, tile: pygame.Surface) -> pygame.Surface:
        cell = _blank(self.size)
        cell.blit(tile, (self._gap // 2, self._gap // 2))
        return cell


def _decode(data: bytes, allow_own: bool) -> Skin:
    sheet = read_sheet(data, allow_own)
    try:
        return Skin(pygame.image.load(io.BytesIO(data), "skin.png"), sheet)
    except pygame.error as error:
        raise SkinError(N_("That PNG is damaged and cannot be read.")) from error


def _blank(side: int) -> pygame.Surface:
    return pygame.Surface((side, side), pygame.SRCALPHA, 32)


def _scaled(tile: pygame.Surface, side: int) -> pygame.Surface:
    if side > tile.width:
        # Enlarging by whole steps first keeps pixel art crisp.
        enlarged = -(-side // tile.width) * tile.width
        tile = pygame.transform.scale(tile, (enlarged, enlarged))
    return pygame.transform.smoothscale(tile, (side, side))


def _shows(tile: pygame.Surface) -> bool:
    covered = pygame.mask.from_surface(tile, _FAINTEST_ALPHA).count()
    return covered >= _LEAST_COVER * tile.width * tile.height


def _opacity(tile: pygame.Surface) -> int:
    return pygame.transform.average_color(tile)[3]


def _fade(tile: pygame.Surface, most: float) -> None:
    """Brings the tile's mean alpha down to `most`, so a thin outline is left as it is."""
    if (opacity := _opacity(tile)) > most:
        tile.fill((255, 255, 255, int(255 * most / opacity)), None, pygame.BLEND_RGBA_MULT)


def _about_mid_grey(tile: pygame.Surface) -> pygame.Surface:
    """The tile's shading alone, as `_tint` takes it."""
    grey = pygame.transform.grayscale(tile)
    shift = _MID_GREY - _average(grey)[0]
    grey.fill([abs(shift)] * 3, None, pygame.BLEND_RGB_ADD if shift > 0 else pygame.BLEND_RGB_SUB)
    return grey


def _tint(tile: pygame.Surface, colour: Rgb) -> None:
    """Mid grey becomes `colour`; darker greys shade it to black and lighter ones to white."""
    light = tile.copy()
    light.fill([_MID_GREY] * 3, None, pygame.BLEND_RGB_SUB)
    for half, factor in ((tile, colour), (light, [255 - part for part in colour])):
        half.blit(half.copy(), (0, 0), None, pygame.BLEND_RGB_ADD)
        half.fill(factor, None, pygame.BLEND_RGB_MULT)
    tile.blit(light, (0, 0), None, pygame.BLEND_RGB_ADD)


def _average(tile: pygame.Surface) -> Rgb:
    red, green, blue, _alpha = pygame.transform.average_color(tile, tile.get_rect(), True)
    return red, green, blue


@cache
def _pattern_sheet() -> Skin:
    image = pygame.image.load(io.BytesIO(read_asset("patterns.png")), "patterns.png")
    return Skin(image, Sheet("IOTSZJL", image.height, image.height))


def _stamp_pattern(tile: pygame.Surface, colour: int) -> None:
    """Draws the piece's mark in black or white, whichever shows on that part of the tile."""
    mark = _scaled(_pattern_sheet().cut(_COLUMN_OF_COLOUR[colour]), tile.width)
    covered = tile.copy()
    covered.blit(mark, (0, 0), None, pygame.BLEND_RGBA_MULT)
    red, green, blue = _average(covered)
    if 3 * red + 6 * green + blue > 10 * _LIGHT_ENOUGH_FOR_BLACK:
        mark.fill((12, 14, 20, 225), None, pygame.BLEND_RGBA_MULT)
    tile.blit(mark, (0, 0))
