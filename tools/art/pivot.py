"""The Pivot mode's theme: a windmill at dusk, on the original's 320 x 480 composition."""

import math

from PIL import Image

from tools.art.canvas import CLEAR, Canvas, Point, around, diamond

SCALE = 3
FIELD = (28, 31, 208, 391)
PLAQUE = (228, 31, 308, 151)
SKY = [
    "#232a52",
    "#2c3060",
    "#3a376d",
    "#4d3f79",
    "#664781",
    "#855286",
    "#a85f86",
    "#cb7280",
    "#e68d7b",
    "#f4ad7e",
]
NIGHT, CREAM, LAMP = "#151a33", "#fbeccb", "#ffd26e"
WOOD, LIGHT_WOOD, DARK_WOOD = "#b9794a", "#dda268", "#5d3a2e"


def background() -> Image.Image:
    scene = Canvas(320, 480, SCALE, SKY[0], samples=3)
    for band, paint in enumerate(SKY[1:]):
        scene.shape(_ridge(90 + 52 * band - 2.2 * band**2, 3, 55, band * 1.9), paint)
    _night_sky(scene)
    scene.shape(_ridge(372, 12, 38, 0.4), "#8a5c88")
    scene.shape(_ridge(398, 8, 52, 5.9), "#4f4878")
    _windmill(scene, 267, 404)
    scene.shape(_ridge(411, 10, 70, 0.9), "#33506b")
    for x, y, wall in ((44, 444, "#e9cfae"), (82, 447, "#d9a79a"), (168, 445, "#c7c3d6")):
        _cottage(scene, x, y, wall)
    for x, y, height in (
        (14, 444, 30),
        (116, 449, 28),
        (132, 451, 21),
        (200, 446, 26),
        (226, 438, 19),
        (304, 440, 30),
    ):
        _fir(scene, x, y, height)
    scene.shape(_ridge(443, 3, 45, 5.6), "#25405a")
    scene.shape(_ridge(465, 4, 36, 1), "#1b2f48")
    for x, y in ((24, 458), (66, 470), (108, 459), (150, 468), (214, 456), (252, 466), (290, 453)):
        scene.disc(x, y, 1.1, LAMP)
    scene.box(*FIELD, NIGHT)
    for column in range(1, 10):
        for row in range(1, 20):
            scene.disc(FIELD[0] + 18 * column, FIELD[1] + 18 * row, 0.7, "#2b3257")
    scene.box(*PLAQUE, NIGHT)
    return _few_colours(scene.picture().convert("RGB"))


def frame() -> Image.Image:
    wood = Canvas(320, 480, SCALE, samples=3)
    _border(wood, FIELD, 9)
    _border(wood, PLAQUE, 5)
    left, top, right, bottom = FIELD
    for x in (left - 4.5, right + 4.5):
        for step in range(5):
            y = top - 4.5 + (bottom - top + 9) * step / 4
            wood.disc(x, y + 0.5, 2.2, DARK_WOOD)
            wood.disc(x, y, 1.8, LAMP)
    wood.shape(diamond(118, 20, 7), DARK_WOOD, 2.5)
    wood.shape(diamond(118, 20, 6), "#f2b950", 1.5)
    return _few_colours(wood.picture())


def _few_colours(image: Image.Image) -> Image.Image:
    method = Image.Quantize.MAXCOVERAGE if image.mode == "RGB" else Image.Quantize.FASTOCTREE
    return image.quantize(255, method, dither=Image.Dither.NONE)


def _border(canvas: Canvas, inside: tuple[int, int, int, int], width: float) -> None:
    left, top, right, bottom = inside
    for reach, paint in (
        (width + 1, DARK_WOOD),
        (width, LIGHT_WOOD),
        (width - 1.34, WOOD),
        (1.34, DARK_WOOD),
        (0, CLEAR),
    ):
        canvas.box(left - reach, top - reach, right + reach, bottom + reach, paint, reach * 0.8)


def _ridge(height: float, swell: float, length: float, phase: float) -> list[Point]:
    crest = [(x, height + swell * math.sin(x / length + phase)) for x in range(-2, 324, 2)]
    return [*crest, (322, 482), (-2, 482)]


def _night_sky(scene: Canvas) -> None:
    for star in range(70):
        # Irrational steps scatter evenly without a random generator.
        x, y = star * 0.7549 % 1 * 320, star * 0.5698 % 1 * 250
        if star % 6:
            scene.disc(x, y, 0.6 + star % 3 * 0.2, "#b9b4dd")
        else:
            sparkle = [around(x, y, 0.9 if step % 2 else 3.2, step * 45) for step in range(8)]
            scene.shape(sparkle, CREAM)
    outer = [around(284, 196, 15, degrees) for degrees in range(20, 251, 5)]
    inner = [around(290, 190, 13.6, degrees) for degrees in range(216, 53, -6)]
    scene.shape(outer + inner, CREAM)
    for x, y, length in ((226, 236, 34), (286, 256, 40), (-8, 270, 24)):
        scene.box(x, y, x + length, y + 6, "#a874a0", 3)
        scene.box(x + 8, y - 5, x + length - 9, y + 4, "#a874a0", 4.5)


def _windmill(scene: Canvas, x: float, ground: float) -> None:
    top = ground - 76
    scene.shape([(x - 12, top), (x + 12, top), (x + 20, ground + 9), (x - 20, ground + 9)], CREAM)
    scene.shape([(x + 5, top), (x + 12, top), (x + 20, ground + 9), (x + 9, ground + 9)], "#dcbfae")
    scene.shape([(x - 14, top), (x, top - 17), (x + 14, top)], "#8f3f52", 1.5)
    scene.box(x - 6, ground - 17, x + 5, ground + 9, DARK_WOOD, 5)
    scene.box(x - 4, ground - 39, x + 3, ground - 29, DARK_WOOD, 3.2)
    scene.box(x - 3, ground - 38, x + 2, ground - 30, LAMP, 2.2)
    hub = (x, top - 1)
    for heading in range(28, 360, 90):
        root, tip = around(*hub, 11, heading), around(*hub, 43, heading)
        sail = [root, tip, around(*tip, 11, heading + 90), around(*root, 11, heading + 90)]
        scene.shape(sail, "#fff7e4")
        scene.line([*sail, root], DARK_WOOD, 0.8)
        for distance in (19, 27, 35):
            rung = around(*hub, distance, heading)
            scene.line([rung, around(*rung, 11, heading + 90)], WOOD, 0.7)
        scene.line([hub, around(*hub, 45, heading)], DARK_WOOD, 2)
    scene.disc(*hub, 4, DARK_WOOD)
    scene.disc(*hub, 2.2, LAMP)


def _cottage(scene: Canvas, x: float, ground: float, wall: str) -> None:
    scene.box(x + 5, ground - 28, x + 9, ground - 16, DARK_WOOD)
    scene.box(x - 12, ground - 15, x + 12, ground + 4, wall)
    scene.shape([(x - 14, ground - 15), (x, ground - 27), (x + 14, ground - 15)], "#8f3f52", 1)
    scene.box(x + 2, ground - 10, x + 8, ground + 4, DARK_WOOD, 2)
    scene.box(x - 9, ground - 11, x - 2, ground - 4, DARK_WOOD, 1)
    scene.box(x - 8, ground - 10, x - 3, ground - 5, LAMP, 0.5)


def _fir(scene: Canvas, x: float, ground: float, height: float) -> None:
    for tier in range(3):
        base, half = ground - height * tier / 4, height * (0.3 - 0.06 * tier)
        scene.shape([(x - half, base), (x, base - height / 2), (x + half, base)], "#25405a", 0.8)
    scene.box(x - 1.5, ground, x + 1.5, ground + 9, "#25405a")
