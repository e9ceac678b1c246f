"""Keyboard, touch and gamepad, turned into timed commands."""
