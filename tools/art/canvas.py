"""A supersampled canvas. Paint replaces what is under it, so `CLEAR` erases."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

Point = tuple[float, float]
Paint = str | tuple[int, int, int] | tuple[int, int, int, int]
CLEAR = (0, 0, 0, 0)


class Canvas:
    """`width` by `height` units, each of which becomes `scale` pixels."""

    def __init__(
        self, width: int, height: int, scale: float, paint: Paint = CLEAR, samples: int = 4
    ) -> None:
        self._samples = samples
        self._unit = scale * samples
        size = round(width * self._unit), round(height * self._unit)
        self._image = Image.new("RGBA", size, paint)
        self._draw = ImageDraw.Draw(self._image)

    def box(
        self, left: float, top: float, right: float, bottom: float, paint: Paint, radius: float = 0
    ) -> None:
        self._draw.rounded_rectangle(
            self._bounds(left, top, right, bottom), round(radius * self._unit), paint
        )

    def disc(self, x: float, y: float, radius: float, paint: Paint) -> None:
        self._draw.ellipse(self._bounds(x - radius, y - radius, x + radius, y + radius), paint)

    def shape(self, points: Sequence[Point], paint: Paint, rounding: float = 0) -> None:
        """A filled polygon, grown by `rounding` so that its corners are round."""
        self._draw.polygon([(x * self._unit - 0.5, y * self._unit - 0.5) for x, y in points], paint)
        if rounding:
            self.line([*points, points[0]], paint, 2 * rounding)

    def line(self, points: Sequence[Point], paint: Paint, width: float) -> None:
        """A stroke with round ends and joins."""
        for (x0, y0), (x1, y1) in pairwise(points):
            reach = width / 2 / math.hypot(x1 - x0, y1 - y0)
            dx, dy = (y0 - y1) * reach, (x1 - x0) * reach
            sides = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
            self.shape(sides, paint)
        for x, y in points:
            self.disc(x, y, width / 2, paint)

    def picture(self) -> Image.Image:
        return self._image.reduce(self._samples)

    def _bounds(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        x0, y0, x1, y1 = (round(edge * self._unit) for edge in (left, top, right, bottom))
        return [x0, y0, x1 - 1, y1 - 1]


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from three o'clock."""
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    return [around(x, y, radius, start + (end - start) * step / 48) for step in range(49)]


def diamond(x: float, y: float, reach: float) -> list[Point]:
    return [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)]


def grid(*rows: Sequence[Image.Image]) -> Image.Image:
    side = rows[0][0].width
    sheet = Image.new("RGBA", (side * len(rows[0]), side * len(rows)))
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            sheet.paste(cell, (x * side, y * side))
    return sheet


def bled(image: Image.Image, paint: Paint) -> Image.Image:
    """Colours the invisible pixels, which would otherwise darken the edges when scaled."""
    alpha = image.getchannel("A")
    result = Image.new("RGBA", image.size, paint)
    result.paste(image, mask=alpha.point(lambda value: 255 if value else 0))
    result.putalpha(alpha)
    return result
