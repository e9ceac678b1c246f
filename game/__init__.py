"""Plumbfall, a falling-block game. `game.engine` is the public API; the rest is internal."""

from game import precompiled

__version__ = "1.0.0"

precompiled.use()
