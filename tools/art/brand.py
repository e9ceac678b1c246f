"""The app's icon and the picture that a link shows."""

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps
from PIL.PngImagePlugin import PngInfo

from game import fork
from game.engine.strata import STRATA, SURFACE
from game.paths import ASSETS
from game.ui.render.palettes import PALETTES
from tools.art import stone
from tools.art.bob import bob
from tools.art.canvas import Canvas
from tools.art.fields import levels, ramp, rgb

BANNER = 1200, 630
_BOLD, _NAME_WIDTH = ASSETS / "fonts/bold.otf", 580
_SKY = {0: "#14124a", 0.35: "#3a2274", 0.6: "#8c2c74", 0.8: "#f0645c", 1: "#ffb060"}
_CORD, _CREAM = "#f6d898", "#f7f2e8"
_RIDGES = {
    "#5c2a6c": [
        (0, 70),
        (12, 61),
        (22, 70),
        (30, 67),
        (50, 82),
        (68, 68),
        (75, 71),
        (87, 58),
        (100, 69),
    ],
    "#2c1a4c": [(0, 78), (14, 75), (34, 85), (50, 88), (70, 83), (84, 76), (100, 80)],
    "#120e1c": [(0, 90), (22, 89), (50, 95), (78, 91), (100, 87)],
}
_CELL = 34
_STACK_LEFT = 328
_STACK = ("...TTT", "....T", "", "", "L", "LZZ...SS", "LLZZ.SS")
# Where each lower stratum's slice of the banner is cut from its wide picture.
_SLICE_FROM = {"sandstone": 15, "roots": 20, "lake": 30, "geode": 5, "core": 55}


def app_icon(side: int, full_bleed: bool = False) -> Image.Image:
    """The bob at sunset. Full-bleed icons keep it inside the circle that launchers may cut."""
    y, x = (np.mgrid[:side, :side] + 0.5) / side
    glow = 0.22 * np.exp(-((x - 0.5) ** 2 + (y - 0.45) ** 2) / 0.05)[..., None] * rgb("#ff9050")
    icon = Image.fromarray(levels(ramp(y, _SKY) + glow).round().astype(np.uint8)).convert("RGBA")
    land = Canvas(100, 100, side / 100)
    for paint, crest in _RIDGES.items():
        land.shape([*crest, (100, 100), (0, 100)], paint)
    icon.alpha_composite(land.picture())
    top, height = (0.17, 0.68) if full_bleed else (0.07, 0.84)
    _hang(icon, side // 2, round(top * side), round(height * side))
    if full_bleed:
        return icon.convert("RGB")
    outline = Canvas(100, 100, side / 100)
    outline.box(0, 0, 100, 100, "white", 22)
    icon.putalpha(outline.picture().getchannel("A"))
    return icon


def banner() -> Image.Image:
    """The title over Dusk, and beside it a slice of each stratum below."""
    width, height = BANNER
    picture = _backdrop(SURFACE).crop((0, 85, width, 85 + height))
    for number, stratum in enumerate(list(STRATA)[1:]):
        left = 660 + 108 * number
        layer = Image.new("RGBA", BANNER)
        layer.paste(_backdrop(stratum), (left - 40 - _SLICE_FROM[stratum], -110))
        edge = [(left + 44, -2), (left - 44, height + 2)]
        cut = Canvas(width, height, 1, samples=3)
        cut.shape([*edge, (width, height), (width, 0)], "white")
        picture.paste(layer, mask=cut.picture())
        cut = Canvas(width, height, 1, samples=3)
        cut.line(edge, "#f6be54", 2)
        picture.alpha_composite(cut.picture())
    _hang(picture, 350, 32, 160)
    words = Image.new("RGBA", BANNER)
    draw = ImageDraw.Draw(words)
    name = fork.NAME.upper()
    fitted = min(92, 92 * _NAME_WIDTH / ImageFont.truetype(_BOLD, 92).getlength(name))
    for text, y, size in ((name, 246, fitted), ("Fill a row. Go deeper.", 320, 32)):
        draw.text((350, y), text, _CREAM, ImageFont.truetype(_BOLD, size), "mm")
    _with_shadow(picture, words, 6)
    _with_shadow(picture, _pieces(), 8)
    # Some messengers show no preview over 600 KB.
    small = ImageOps.posterize(picture.convert("RGB"), 7)
    small.info["notes"] = notes = PngInfo()
    notes.add_text("Game", ascii(fork.NAME))  # for the build, which publishes no other game's name
    return small


def _backdrop(stratum: str) -> Image.Image:
    with Image.open(ASSETS / f"backdrops/{stratum}-wide.jpg") as wide:
        return wide.resize((1200, 750), Image.Resampling.LANCZOS).convert("RGBA")


def _pieces() -> Image.Image:
    """A T on its way down to its slot."""
    layer = Image.new("RGBA", BANNER)
    grey = np.asarray(stone.gem(_CELL - 2), float)
    shade = grey[..., :3] / 128
    for row, letters in enumerate(reversed(_STACK), 1):
        for column, letter in enumerate(letters):
            if letter != ".":
                colour = np.array(PALETTES["standard"]["IOTSZJL".index(letter)])
                tinted = colour * shade.clip(0, 1) + (255 - colour) * (shade - 1).clip(0)
                tile = Image.fromarray(np.dstack([tinted, grey[..., 3]]).astype(np.uint8))
                layer.paste(tile, (_STACK_LEFT + column * _CELL, BANNER[1] - row * _CELL))
    return layer


def _hang(picture: Image.Image, x: int, top: int, height: int) -> None:
    layer = Image.new("RGBA", picture.size)
    half = max(1, round(height / 110))
    layer.paste(_CORD, (x - half, 0, x + half, top + half))
    brass = bob(height)
    layer.alpha_composite(brass, (x - brass.width // 2, top))
    _with_shadow(picture, layer, height / 45)


def _with_shadow(picture: Image.Image, layer: Image.Image, reach: float) -> None:
    shadow = Image.new("RGBA", picture.size, "#14082c")
    soft = layer.getchannel("A").filter(ImageFilter.GaussianBlur(reach))
    shadow.putalpha(ImageChops.multiply(soft, Image.new("L", soft.size, 210)))
    picture.alpha_composite(shadow)
    picture.alpha_composite(layer)
