"""Choosing the host for this platform."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from game import fork
from game.host import StartError

if TYPE_CHECKING:
    from game.host.interface import Host

_IN_BROWSER = sys.platform == "emscripten"


def create_host(link: str | None = None, frame_now: Callable[[], None] | None = None) -> "Host":
    """The host for this platform.

    The desktop opens `link`; the browser opens its own fragment. The browser calls `frame_now`
    as the page is hidden, since no animation frame may ever follow.
    """
    try:
        import pygame
    except ImportError:
        pygame = None  # type: ignore[assignment]
    if _IN_BROWSER:
        if not hasattr(pygame, "init"):  # pygbag leaves an empty package when its wheel is lost
            raise StartError("Part of the game could not be downloaded. Please reload.")
        from game.host.browser import create_browser_host

        return create_browser_host(frame_now)
    if not getattr(pygame, "IS_CE", False):
        first = "python -m pip uninstall pygame, then " if pygame else ""
        raise StartError(f"{fork.NAME} needs pygame-ce. Run {first}python -m pip install pygame-ce")
    from game.host.desktop.host import DesktopHost

    return DesktopHost(link)


def fail_without_host(message: str, report: str = "") -> None:
    """`Host.fail`, for when there is no host yet."""
    if not _IN_BROWSER:
        raise SystemExit(f"{message}\n{report}".rstrip())
    from game.host.browser.bridge import Bridge

    if bridge := Bridge.to_our_page():
        bridge.call("fail", message, report)
    else:
        print(message, report)
