"""Composes the puzzles in `assets/puzzles.json`."""
