"""What the desktop shares with the browser under pygbag's stock template: SDL."""
