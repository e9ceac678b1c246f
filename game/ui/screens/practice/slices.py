"""Giving long work its share of a frame."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.app import App


def finishes(app: "App", steps: Iterator[None]) -> bool:
    """Run `steps` for what is left of this frame. True if that was the end of them."""
    try:
        for _slice in app.slices():
            next(steps)
    except StopIteration:
        return True
    return False
