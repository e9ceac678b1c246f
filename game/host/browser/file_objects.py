"""Lets pygame read pictures and fonts from memory.

Built for WebAssembly, pygame-ce 2.5.7 opens only paths: a `BytesIO` gives "can't access resource
on platform". The browser's file system is in memory too, so the bytes make a stop there.
"""

import contextlib
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pygame

_STOPOVER = Path("/tmp/plumbfall-bytes")


@contextlib.contextmanager
def _as_path(source: Any) -> Iterator[Any]:
    if not isinstance(source, io.BytesIO):
        yield source
        return
    _STOPOVER.write_bytes(source.read())
    try:
        yield str(_STOPOVER)
    finally:
        _STOPOVER.unlink()  # a font keeps reading through its open handle


class _Font(pygame.font.Font):
    def __init__(self, filename: Any = None, size: int = 20) -> None:
        with _as_path(filename) as path:
            super().__init__(path, size)


def allow_file_objects() -> None:
    load_path = pygame.image.load

    def load(file: Any, namehint: str = "") -> pygame.Surface:
        with _as_path(file) as path:
            return load_path(path, namehint)

    pygame.image.load = load
    pygame.font.Font = pygame.Font = _Font  # type: ignore[misc]
