"""Move generation, the bot, and everything that judges a game."""
