"""Small smooth pictures made once for a size: rounded corners and icons."""

import io
from functools import cache, lru_cache

import pygame

from game import fork
from game.paths import MissingAssetError, read_asset
from game.ui.render.theme import Rgb

ICONS = (
    *("left", "right", "down", "drop", "cw", "ccw", "flip", "hold", "pause", "play", "back"),
    *("forward", "step-back", "step-forward", "undo", "redo", "star", "check"),
    *("close", "plus", "minus", "hint", "key-back", "key-forward"),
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
            f"The game file assets/{name} is damaged. Reinstall or download {fork.NAME} again."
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


@lru_cache(maxsize=8)
def scaled(name: str, height: int) -> pygame.Surface:
    full = picture(name)
    return pygame.transform.smoothscale(full, (max(1, full.width * height // full.height), height))


@lru_cache(maxsize=16)
def glow(radius: int, colour: Rgb, opacity: int) -> pygame.Surface:
    """A soft round light."""
    steps = 24
    small = pygame.Surface((2 * steps, 2 * steps), pygame.SRCALPHA)
    small.fill((*colour, 0))
    for step in range(steps, 0, -1):
        alpha = round(opacity * (1 - step / steps) ** 2)
        pygame.draw.circle(small, (*colour, alpha), (steps, steps), step)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


@lru_cache(maxsize=8)
def _shade(width: int, masks: tuple[int, int, int], colour: Rgb) -> pygame.Surface:
    shade = pygame.Surface((width, 32), 0, 32, (*masks, 0))
    shade.fill(colour)
    shade.set_alpha(128)
    return shade


def half_mix(surface: pygame.Surface, area: pygame.Rect, colour: Rgb) -> None:
    """Mix a colour half and half into an area, for which SDL has a fast path."""
    shade = _shade(surface.width, surface.get_masks()[:3], colour)
    part = surface.subsurface(area)
    part.fblits([(shade, (0, y)) for y in range(0, area.height, shade.height)])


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
