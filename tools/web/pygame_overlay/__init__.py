"""The Pyodide runtime's `pygame` package. Unlike pygame's own, it imports only what is used."""

from importlib import import_module

from pygame.base import *  # noqa: F403 - this also loads every module that is written in C
from pygame.constants import *  # noqa: F403

_HOMES = {
    "color": "Color",
    "event": "Event",
    "font": "Font",
    "joystick": "Joystick",
    "mask": "Mask",
    "math": "Vector2 Vector3",
    "mixer": "Channel Sound",
    "pixelarray": "PixelArray",
    "rect": "FRect Rect",
    "surface": "Surface",
    "time": "Clock",
    "window": "Window",
}
for _home, _classes in _HOMES.items():
    globals().update({name: getattr(globals()[_home], name) for name in _classes.split()})


def __getattr__(name: str) -> object:
    """The modules that are written in Python, such as `sprite`."""
    try:
        return import_module(f"{__name__}.{name}")
    except ModuleNotFoundError:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}") from None
