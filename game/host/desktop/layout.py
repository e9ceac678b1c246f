"""Asks SDL what the keyboard layout prints on each key, which pygame has no function for."""

import ctypes
import functools
import sys
from collections.abc import Callable

import pygame.base

from game.host.sdl.keys import CODES


@functools.cache
def sdl() -> ctypes.CDLL:
    """The SDL that pygame has loaded. Elsewhere than on Windows, its symbols show through."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)


def read_layout(learn: Callable[[str, int], None]) -> None:
    try:
        keycode_of = sdl().SDL_GetKeyFromScancode
    except (OSError, AttributeError):
        return  # labels are then learnt from key presses
    for scancode, code in CODES.items():
        learn(code, keycode_of(scancode))
