"""Draws the skins, icons and the Pivot theme: `python -m tools art`."""
