"""The strata's pictures, decoded and scaled in slices short enough for a frame's spare time.

A picture is a JPEG with a restart marker after every `STRIP` rows, so that each strip decodes
alone, and then a CRC-32 of it all. Strips are scaled across, and then columns are scaled down.
Neither pass looks over the edges of its slices, so there are no seams.
"""

import io
import struct
import zlib
from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.work import Work

STRIP = 16
_SLICE_PIXELS = 24_000
_STRIPS_TO_A_BAND = 2
_FRAME, _SCAN = 0xC0, 0xDA
_END = b"\xff\xd9"
# Each picture's colours, from the top down.
_SKETCHES = {
    "dusk": "121441 1d1b56 362269 5e2763 572852 221436",
    "sandstone": "532222 562321 4c1f22 481e22 3f1a22 361723",
    "roots": "12271b 132c20 122f22 103125 103829 112c1e",
    "lake": "051d31 062840 07344d 083b54 09354b 082b3e",
    "geode": "22134d 29175c 271557 2f165b 33165f 38155f",
    "core": "2e0c10 360d10 4b1011 5b1612 641912 531410",
}
_TALL_SKETCHES = _SKETCHES | {
    "dusk": "181647 472866 934b69 1f122a 170e23 100b1d"
}  # a higher horizon


class _Strips(NamedTuple):
    size: tuple[int, int]
    header: bytes  # of a JPEG one strip high
    scans: list[bytes]


def file_name(stratum: str, size: tuple[int, int]) -> str:
    """The picture for a screen of that shape, under `assets/`."""
    return f"backdrops/{stratum}-{'tall' if size[1] > size[0] else 'wide'}.jpg"


def sketch(stratum: str, onto: pygame.Surface, whole_width: int = 0) -> None:
    """A gradient in the picture's colours, to show until `painting` is done.

    Its columns are all alike, so `onto` may be a strip of a screen that has the `whole_width`.
    """
    width, height = onto.size
    codes = (_TALL_SKETCHES if height > (whole_width or width) else _SKETCHES)[stratum].split()
    stops = pygame.Surface((1, len(codes)), 0, 32)
    for row, code in enumerate(codes):
        stops.set_at((0, row), f"#{code}")
    column = pygame.transform.smoothscale(stops, (1, height))
    # In WebAssembly, copying rows is several times faster than filling them.
    block = pygame.transform.scale(column, (min(width, 64), height))
    done = onto.blit(block, (0, 0)).width
    while 0 < done < width:
        onto.blit(onto, (done, 0), (0, 0, done, height))
        done *= 2


def painting(
    fetch: Callable[[str], bytes | None], stratum: str, onto: pygame.Surface
) -> Work[bool]:
    """Covers `onto` with the picture. False, with nothing drawn, if it is missing or damaged."""
    data = fetch(file_name(stratum, onto.size))
    if data is None or not (onto.width and onto.height):
        return False
    try:
        strips = yield from _cut(data)
        shown = onto.get_rect().fit(pygame.Rect((0, 0), strips.size))
        shown.size = max(shown.width, 1), max(shown.height, 1)
        bands = yield from _scaled_across(strips, shown, onto.width)
    except (ValueError, KeyError, struct.error, pygame.error):
        return False
    yield from _scale_down(bands, shown.height, onto)
    while bands:  # giving back this much memory at once would take a slice of its own
        bands.pop()
        yield None
    return True


def _cut(data: bytes) -> Work[_Strips]:
    if zlib.crc32(memoryview(data)[:-4]) != int.from_bytes(data[-4:], "big"):
        raise ValueError("the checksum differs")
    yield None
    places: dict[int, int] = {}
    at = 2
    while _SCAN not in places:
        marker, length = struct.unpack_from(">xBH", data, at)
        places[marker] = at
        at += 2 + length
    header = bytearray(data[:at])
    height, width = struct.unpack_from(">HH", header, places[_FRAME] + 5)
    struct.pack_into(">H", header, places[_FRAME] + 5, STRIP)
    scans = []
    for number in range(height // STRIP - 1):
        end = data.index(bytes((0xFF, 0xD0 + number % 8)), at)
        scans.append(data[at:end])
        at = end + 2
        if number % 32 == 31:
            yield None
    return _Strips((width, height), bytes(header), [*scans, data[at:-6]])


def _scaled_across(
    strips: _Strips, shown: pygame.Rect, width: int
) -> Work[list[tuple[pygame.Surface, int]]]:
    """The rows that show, at their final width, in bands. Each comes with its first row's place."""
    bands: list[tuple[pygame.Surface, int]] = []
    row = pygame.Surface((shown.width, STRIP), 0, 32)
    rows = STRIP // 2 if max(width, row.width) * STRIP < 2 * _SLICE_PIXELS else STRIP // 4
    numbers = range(shown.top // STRIP, -(-shown.bottom // STRIP))
    for count, number in enumerate(numbers):
        file = io.BytesIO(strips.header + strips.scans[number] + _END)
        row.blit(pygame.image.load(file, "strip.jpg"), (-shown.left, 0))
        yield None
        if not (place := count % _STRIPS_TO_A_BAND):
            band = pygame.Surface((width, STRIP * _STRIPS_TO_A_BAND), 0, 32)
            bands.append((band, number * STRIP - shown.top))
            yield None
        for top in range(0, STRIP, rows):
            part = bands[-1][0].subsurface(0, place * STRIP + top, width, rows)
            pygame.transform.smoothscale(row.subsurface(0, top, row.width, rows), part.size, part)
            yield None
    return bands


def _scale_down(
    bands: list[tuple[pygame.Surface, int]], rows: int, onto: pygame.Surface
) -> Work[None]:
    step = max(4, _SLICE_PIXELS // max(rows, onto.height))
    column = pygame.Surface((step, rows), 0, 32)
    scaled = pygame.Surface((step, onto.height), 0, 32)
    for left in range(0, onto.width, step):
        column.fblits([(band, (-left, top)) for band, top in bands])
        pygame.transform.smoothscale(column, scaled.size, scaled)
        yield None
        onto.blit(scaled, (left, 0))
        yield None
