"""Pictures of every screen, made by playing the game without a window."""
