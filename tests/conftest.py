"""No test opens a window, makes a sound, reaches a public relay or touches the player's saves."""

import os
import socket

import pytest

from game import fork, mods
from tests.thorough import is_thorough

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["PLUMBFALL_RELAYS"] = ","  # none; Windows would drop an empty value
# The tests quote these, and a fork's own choice should turn none of them red.
fork.NAME, fork.STORAGE_PREFIX, fork.DEFAULT_MODE = "Plumbfall", "plumbfall", "marathon"
mods.load()  # before any test lists the modes, so that a mod is tested like the rest


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="with the tests in thorough.py")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--thorough"):
        config.hook.pytest_deselected(items=[each for each in items if is_thorough(each.nodeid)])
        items[:] = [each for each in items if not is_thorough(each.nodeid)]


@pytest.fixture(autouse=True, scope="session")
def _only_this_machine():
    look_up = socket.getaddrinfo

    def look_up_here(host, *more, **options):
        if host not in (None, "127.0.0.1", "::1", "localhost"):
            raise socket.gaierror(f"tests look up no outside host, such as {host}")
        return look_up(host, *more, **options)

    socket.getaddrinfo = look_up_here


@pytest.fixture(autouse=True, scope="session")
def _data_for_wider_fixtures(tmp_path_factory):
    os.environ["PLUMBFALL_DATA"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Where the desktop host keeps its store during this test. It does not exist yet."""
    folder = tmp_path_factory.getbasetemp() / f"data-{os.urandom(6).hex()}"
    monkeypatch.setenv("PLUMBFALL_DATA", str(folder))
    return folder
