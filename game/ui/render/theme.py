"""Colours, type styles and spacing. Sizes are in points, which `Pen.px` turns into pixels."""

from typing import NamedTuple

Rgb = tuple[int, int, int]

BACKGROUND: Rgb = (0x11, 0x15, 0x1C)
PANEL: Rgb = (0x19, 0x1F, 0x29)
RAISED: Rgb = (0x22, 0x2A, 0x37)
WELL: Rgb = (0x0B, 0x0E, 0x13)
LINE: Rgb = (0x28, 0x30, 0x3D)
TEXT: Rgb = (0xE9, 0xED, 0xF3)
DIM: Rgb = (0x94, 0xA0, 0xB2)
ACCENT: Rgb = (0xF2, 0xB9, 0x50)
GOOD: Rgb = (0x7F, 0xC9, 0x7F)
BAD: Rgb = (0xE8, 0x77, 0x6F)
COOL: Rgb = (0x5C, 0xC8, 0xD7)

GAP = 8
MARGIN = 16
RADIUS = 12
TARGET = 44  # the smallest thing a finger has to hit


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: Rgb = TEXT

    def tinted(self, colour: Rgb) -> "Style":
        return Style(self.size, self.bold, colour)

    def scaled(self, factor: float) -> "Style":
        return Style(max(self.size * factor, min(self.size, 10)), self.bold, self.colour)


LABEL = Style(12, colour=DIM)
SMALL = Style(13, colour=DIM)
BODY = Style(15)
NOTE = Style(15, colour=DIM)
STRONG = Style(15, bold=True)
HEADING = Style(18, bold=True)
TITLE = Style(26, bold=True)
HERO = Style(48, bold=True)


def mix(base: Rgb, over: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, over, strict=True))
    return red, green, blue
