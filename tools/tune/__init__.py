"""Tunes the bot by seeded self-play: `python -m tools tune`."""
