"""Translation catalogues, and the fonts cut down to what they use: `python -m tools text`."""
