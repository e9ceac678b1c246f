"""A virtual controller, plugged into SDL itself."""

import ctypes

import pytest

from game.host.desktop.layout import sdl
from game.host.events import Pad, PadLost

GAME_CONTROLLER = 1
# SDL's button numbers, and the same buttons in the W3C's standard mapping.
BUTTONS = {0: 0, 3: 3, 4: 8, 5: 16, 6: 9, 9: 4, 10: 5, 11: 12, 12: 13, 13: 14, 14: 15}


@pytest.fixture(autouse=True)
def _without_focus(monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")


def plug():
    index = sdl().SDL_JoystickAttachVirtual(GAME_CONTROLLER, 6, 15, 0)
    sdl().SDL_JoystickOpen.restype = ctypes.c_void_p
    return index, ctypes.c_void_p(sdl().SDL_JoystickOpen(index))


def last(host, kind):
    return [event for _ in range(2) for event in host.poll() if isinstance(event, kind)][-1]


def test_a_controller_has_the_standard_mapping_and_can_be_replugged(host):
    for _ in range(2):
        index, stick = plug()
        identity = last(host, Pad).id
        for ours, standard in BUTTONS.items():
            sdl().SDL_JoystickSetVirtualButton(stick, ours, 1)
            buttons = last(host, Pad).buttons
            assert [number for number, value in enumerate(buttons) if value == 1] == [standard]
            sdl().SDL_JoystickSetVirtualButton(stick, ours, 0)
        sdl().SDL_JoystickSetVirtualAxis(stick, 1, -32768)
        sdl().SDL_JoystickSetVirtualAxis(stick, 5, 32767)
        pad = last(host, Pad)
        assert (pad.axes, pad.buttons[7]) == ((0, -1, 0, 0), 1)
        assert host.poll() == []
        sdl().SDL_JoystickDetachVirtual(index)
        assert last(host, PadLost).id == identity
