"""Small smooth pictures made once for a size: rounded corners and icons."""

import io
from functools import cache, lru_cache

import pygame

from game.paths import MissingAssetError, read_asset
from game.ui.render.theme import Rgb

ICONS = (
    *("left", "right", "down", "drop", "cw", "ccw", "flip", "hold", "pause", "play", "back"),
    *("forward", "step-back", "step-forward", "undo", "redo", "star", "check"),
    *("close", "plus", "minus", "hint"),
)
_SUPERSAMPLE = 4
_PIXELS_FILLED = 20_000


@cache
def picture(name: str) -> pygame.Surface:
    """`assets/<name>`, in 32 bits so that it can be scaled smoothly."""
    try:
        loaded = pygame.image.load(io.BytesIO(read_asset(name)), name)
    except pygame.error as error:
        raise MissingAssetError(
            f"The game file assets/{name} is damaged. Reinstall or download Plumbfall again."
        ) from error
    image = pygame.Surface(loaded.size, pygame.SRCALPHA, 32)
    image.blit(loaded)
    return image


@lru_cache(maxsize=128)
def disc(radius: int, colour: Rgb, ring: int = 0) -> pygame.Surface:
    """A circle, or its outer `ring` pixels. Its quarters are the corners of boxes."""
    big = radius * _SUPERSAMPLE
    image = pygame.Surface((2 * big, 2 * big), pygame.SRCALPHA)
    image.fill((*colour, 0))
    pygame.draw.circle(image, colour, (big, big), big, ring * _SUPERSAMPLE)
    return pygame.transform.smoothscale(image, (2 * radius, 2 * radius))


@lru_cache(maxsize=96)
def icon(name: str, size: int, colour: Rgb) -> pygame.Surface:
    sheet = picture("icons.png")
    cell = sheet.subsurface(ICONS.index(name) * sheet.height, 0, sheet.height, sheet.height)
    image = pygame.transform.smoothscale(cell, (size, size))
    image.fill((255, 255, 255, 0), None, pygame.BLEND_RGBA_MAX)
    image.fill((*colour, 255), None, pygame.BLEND_RGBA_MULT)
    return image


@lru_cache(maxsize=4)
def diamond(side: int, colour: Rgb) -> pygame.Surface:
    square = pygame.Surface((side + 4, side + 4), pygame.SRCALPHA)
    square.fill((*colour, 0))
    rounded(square, pygame.Rect(2, 2, side, side), colour, side // 7)
    return pygame.transform.rotozoom(square, 45, 1)


def fill(
    surface: pygame.Surface, rect: pygame.Rect | tuple[int, int, int, int], colour: Rgb
) -> None:
    """In WebAssembly, copying rows is several times faster than filling them."""
    # `Surface.fill` moves a rectangle that starts off the surface instead of cutting it.
    x, y, width, height = surface.get_clip().clip(rect)
    done = min(height, _PIXELS_FILLED // max(width, 1) + 1)
    surface.fill(colour, (x, y, width, done))
    while done < height:
        surface.blit(surface, (x, y + done), (x, y, width, min(done, height - done)))
        done *= 2


def rounded(
    surface: pygame.Surface, rect: pygame.Rect, colour: Rgb, radius: int, ring: int = 0
) -> None:
    """A box with smooth corners, or only an outline `ring` pixels thick."""
    x, y, width, height = rect
    if width <= 0 or height <= 0:
        return
    radius = min(max(radius, ring), width // 2, height // 2)
    across, down = width - 2 * radius, height - 2 * radius
    if ring:
        parts = [
            (x + radius, y, across, ring),
            (x + radius, y + height - ring, across, ring),
            (x, y + radius, ring, down),
            (x + width - ring, y + radius, ring, down),
        ]
    else:
        parts = [
            (x + radius, y, across, radius),
            (x, y + radius, width, down),
            (x + radius, y + height - radius, across, radius),
        ]
    for part in parts:
        fill(surface, part, colour)
    if radius:
        corners = disc(radius, colour, ring)
        for right in (0, 1):
            for low in (0, 1):
                to = (x + right * (width - radius), y + low * (height - radius))
                surface.blit(corners, to, (right * radius, low * radius, radius, radius))
