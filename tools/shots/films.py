"""Short films of each kind of feedback: a GIF to watch, and a strip of stills to compare."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from PIL import Image

from tools.headless import Driver
from tools.headless.driver import FRAME_MS
from tools.shots.moments import MOMENTS

_FRAMES, _FILMED_EVERY = 72, 2
_STILLS = (2, 6, 12, 20, 34, 56)  # frames
_STRIP_WIDTH = 2400
_SAMPLES = 8  # frames from which a film's palette is chosen


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def save_film(scenes: Sequence[Sequence[Image.Image]], path: Path, frame_ms: int) -> None:
    first, *rest = (frame for scene in scenes for frame in _in_one_palette(scene))
    first.save(path, save_all=True, append_images=rest, duration=frame_ms, loop=0)


def _in_one_palette(frames: Sequence[Image.Image]) -> list[Image.Image]:
    """What stands still then keeps its colours, and is stored only once."""
    samples = frames[:: len(frames) // _SAMPLES]
    palette = _side_by_side(samples).quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def write_films(size: tuple[int, int], folder: Path) -> None:
    driver = Driver(size, touch=min(size) < 500, seen=("gestures",))
    driver.host.holds_late_assets = False
    for name, play in MOMENTS.items():
        play(driver)
        frames = []
        for _frame in range(_FRAMES):
            frames.append(image_of(driver.host.surface))
            driver.frame()
        stem = folder / "{}x{}-{}".format(*size, name)
        strip = _side_by_side([frames[number] for number in _STILLS])
        strip.thumbnail((_STRIP_WIDTH, strip.height))
        strip.save(f"{stem}.png")
        save_film([frames[::_FILMED_EVERY]], Path(f"{stem}.gif"), round(FRAME_MS * _FILMED_EVERY))


def _side_by_side(frames: Sequence[Image.Image]) -> Image.Image:
    width, height = frames[0].size
    strip = Image.new("RGB", (width * len(frames), height))
    for number, frame in enumerate(frames):
        strip.paste(frame, (number * width, 0))
    return strip
