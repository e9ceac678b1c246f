"""Plumbfall, a falling-block game. `game.engine` is the public API; the rest is internal."""

__version__ = "1.0.0"
