"""The one set of widgets that every screen is built from, for keyboard, mouse, touch and pad."""
