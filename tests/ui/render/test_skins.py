import io
import struct
from itertools import combinations

import pygame
import pytest
from PIL import Image

from game.formats.skin import MAX_BYTES, SkinError
from game.ui.render.palettes import PALETTES
from game.ui.render.skins import Tiles, load_skin, skin_from_png, skin_names

OURS = [*skin_names(), "pivot", "blueprint"]


def strip(width, height, pitch=None, mode="RGBA"):
    """Tile n is red to the degree 20 * n, with nothing in the gaps."""
    image = Image.new("RGBA", (width, height))
    for n, left in enumerate(range(0, width, pitch or height)):
        image.paste((20 * n, 200, 0, 255), (left, 0, left + height, height))
    out = io.BytesIO()
    (image.convert("RGB").quantize() if mode == "P" else image.convert(mode)).save(out, "PNG")
    return out.getvalue()


def column_of(tile):
    corners = {tuple(tile.get_at((at, at))) for at in (0, tile.width - 1)}
    assert len(corners) == 1, "a gap or a neighbour leaked in"
    return round(tile.get_at((5, 5)).r / 20)


def test_the_list_starts_with_the_default_and_leaves_out_the_modes_own():
    names = skin_names()
    assert names[0] == "plumb"
    assert len(names) >= 3
    assert not {"pivot", "blueprint"} & set(names)


@pytest.mark.parametrize("name", OURS)
@pytest.mark.parametrize("size", [1, 5, 14, 200])
def test_every_tile_comes_at_any_size_and_is_cached(name, size):
    tiles = Tiles(load_skin(name), size, "standard", True)
    for colour in range(1, 10):
        assert tiles.block(colour).size == tiles.ghost(colour).size == (size, size)
        assert tiles.block(colour).get_at((size // 2, size // 2)).a > 200
        assert tiles.block(colour) is tiles.block(colour)


@pytest.mark.parametrize("palette", PALETTES)
def test_the_palette_colours_our_skin(palette):
    tiles = Tiles(load_skin("plumb"), 32, palette, False)
    for colour, wanted in enumerate(PALETTES[palette], 1):
        assert tiles.colour(colour) == wanted
        assert tuple(tiles.block(colour).get_at((16, 4)))[:3] == pytest.approx(wanted, abs=5)
        assert tiles.ghost(colour).get_at((16, 16)).a < 40


@pytest.mark.parametrize("mode", ["RGBA", "RGB", "P"])
@pytest.mark.parametrize(
    ("shape", "columns", "ghost"),
    [
        ((270, 30), [6, 4, 8, 5, 2, 7, 3, 0], 1),
        ((372, 30, 31), [4, 2, 6, 3, 0, 5, 1, 9, 8], 7),
        ((744, 60, 62), [4, 2, 6, 3, 0, 5, 1, 9, 8], 7),
        ((144, 18), [6, 5, 2, 4, 3, 1, 7], 6),
    ],
)
def test_each_player_format_maps_its_columns(shape, columns, ghost, mode):
    tiles = Tiles(skin_from_png(strip(*shape, mode=mode)), 24, "contrast", False)
    assert [column_of(tiles.block(colour + 1)) for colour in range(len(columns))] == columns
    assert column_of(tiles.ghost(1)) == ghost
    assert tiles.colour(1) == pytest.approx((20 * columns[0], 200, 0), abs=4)


def test_an_invisible_skin_still_has_a_colour():
    out = io.BytesIO()
    Image.new("RGBA", (90, 10)).save(out, "PNG")
    assert Tiles(skin_from_png(out.getvalue()), 20).colour(1) == (0, 0, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a PNG"),
        (b"GIF89a" + bytes(40), "not a PNG"),
        (strip(100, 100), "100 × 100.*9:1.*8:1.*372 × 30"),
        (strip(90, 20), "90 × 20"),
        (strip(9, 1), "4 to 256 pixels"),
        (strip(90, 10)[:16] + struct.pack(">II", 90_000, 10_000) + bytes(20), "90000 × 10000"),
        (strip(90, 10) + bytes(MAX_BYTES), "up to 512 KB"),
    ],
    ids=range(7),
)
def test_other_files_are_refused_before_decoding(monkeypatch, data, cause):
    monkeypatch.delattr(pygame.image, "load")
    with pytest.raises(SkinError, match=cause):
        skin_from_png(data)


def test_a_cut_off_png_is_called_damaged():
    with pytest.raises(SkinError, match="damaged"):
        skin_from_png(strip(90, 10)[:50])


@pytest.mark.parametrize("name", OURS)
def test_patterns_differ_in_shape_at_14_pixels(name):
    plain, marked = (Tiles(load_skin(name), 14, "standard", on) for on in (False, True))

    def mark(colour):
        before, after = plain.block(colour).get_at, marked.block(colour).get_at
        pixels = [(x, y) for x in range(14) for y in range(14)]
        return {at for at in pixels if abs(sum(before(at)) - sum(after(at))) > 150}

    marks = [mark(colour) for colour in range(1, 8)]
    assert min(map(len, marks)) >= 12
    assert min(len(one ^ other) for one, other in combinations(marks, 2)) >= 12
