# /// script
# dependencies = ["pygame-ce"]
# ///
"""Plumbfall, on the desktop and in the browser: `python main.py ['#play=sprint']`."""

import asyncio
import sys

try:
    # pygbag looks for this import, and only in this file.
    import pygame
except ImportError:
    sys.exit("Plumbfall needs pygame-ce. Install it with: python -m pip install pygame-ce")

from game.ui.loop import run

del pygame
asyncio.run(run(sys.argv[1] if len(sys.argv) > 1 else None))
