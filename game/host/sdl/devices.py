"""Turns SDL's keyboard, mouse and touch events into the host's."""

import pygame

from game.host.base import key_cap
from game.host.events import HostEvent, Key, Pointer, Wheel
from game.host.interface import Viewport
from game.host.sdl.keys import CODES, MODIFIERS

CHORD = pygame.KMOD_CTRL | pygame.KMOD_GUI
MOUSE_ID = 0
WHEEL_STEP = 48  # CSS pixels a notch


class Keyboard:
    def __init__(self) -> None:
        self.labels: dict[str, str] = {}
        self._held: list[str] = []

    def translate(self, event: pygame.Event, time: float) -> list[HostEvent]:
        code = CODES.get(event.scancode)
        down = event.type == pygame.KEYDOWN
        if code is None or down == (code in self._held):  # unknown, a repeat, or already released
            return []
        if not down:
            self._held.remove(code)
            return [Key(time, code, False)]
        self._held.append(code)
        self.learn(code, event.key)
        chord = bool(event.mod & CHORD) and code not in MODIFIERS
        return [Key(time, code, True, chord, bool(event.mod & pygame.KMOD_SHIFT))]

    def learn(self, code: str, keycode: int) -> None:
        # Keys with no character have codes beyond Unicode.
        if 0 < keycode <= 0x10FFFF and (label := key_cap(chr(keycode))):
            self.labels[code] = label

    def release_all(self, time: float) -> list[HostEvent]:
        held, self._held = self._held, []
        return [Key(time, code, False) for code in held]


class Pointers:
    def __init__(self) -> None:
        self._down: dict[int, Pointer] = {}

    def translate(
        self, event: pygame.Event, time: float, viewport: Viewport, scale: float
    ) -> list[HostEvent]:
        """`scale` is surface pixels to one of the window's units."""
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            x, y = event.x * viewport.width, event.y * viewport.height
            pointer = Pointer(time, abs(event.finger_id) + 1, "move", x, y, True)
        elif getattr(event, "touch", False):  # SDL's imitation of a mouse
            return []
        elif event.type == pygame.MOUSEWHEEL:
            x, y = pygame.mouse.get_pos()
            return [Wheel(x * scale, y * scale, -event.precise_y * WHEEL_STEP * viewport.density)]
        elif event.type == pygame.MOUSEMOTION or event.button == pygame.BUTTON_LEFT:
            x, y = event.pos
            pointer = Pointer(time, MOUSE_ID, "move", x * scale, y * scale, False)
        else:
            return []
        return self._track(event.type, pointer)

    def _track(self, kind: int, pointer: Pointer) -> list[HostEvent]:
        if kind in (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN):
            self._down[pointer.id] = pointer
            return [pointer._replace(phase="down")]
        if kind in (pygame.FINGERUP, pygame.MOUSEBUTTONUP):
            return [pointer._replace(phase="up")] if self._down.pop(pointer.id, None) else []
        if pointer.id in self._down:
            self._down[pointer.id] = pointer
        return [pointer] if pointer.id in self._down or not pointer.touch else []

    def cancel_all(self, time: float) -> list[HostEvent]:
        down, self._down = self._down, {}
        return [pointer._replace(time=time, phase="cancel") for pointer in down.values()]
