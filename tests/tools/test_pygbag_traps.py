"""Guards for what differs under pygbag's runtime, which no test here can run."""

import ast
import re
import tomllib

import pytest

from tests.tools.traps import traps_in
from tools.places import ROOT
from tools.web.archive import browser_files

MAIN = (ROOT / "main.py").read_text(encoding="utf-8")
SOURCES = {
    file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8")
    for file in browser_files()
    if file.suffix == ".py"
}
# It plays music only from a file, and no archive holds one: see the tests of the archive.
EXCUSED = {"game/host/sdl/audio.py": "pygame.mixer.music"}


def test_nothing_that_runs_in_the_browser_steps_on_a_trap():
    found = [
        f"{name}: {trap}"
        for name, source in SOURCES.items()
        for trap in traps_in(source)
        if name not in EXCUSED or not trap.startswith(EXCUSED[name])
    ]
    assert "game/ui/shell/loop.py" in SOURCES
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        "import statistics",
        "def f():\n from logging.config import fileConfig",
        "from decimal import Decimal",
        "import numpy",
        "import random as r; r.shuffle([])",
        "from random import randrange",
        "import asyncio; asyncio.get_running_loop()",
        "from pygame import font; font.SysFont('x', 1)",
        "import pygame; pygame.time.Clock().tick(60)",
        "import sys; sys.exit()",
        "open('f', encoding='ascii')",
        "b''.decode('utf-32')",
    ],
)
def test_the_guard_finds_each_kind_of_trap(source):
    assert traps_in(source)


def test_only_the_loop_awaits():
    counts = {
        name: sum(isinstance(node, ast.Await) for node in ast.walk(ast.parse(source)))
        for name, source in SOURCES.items()
        if "await" in source
    }
    assert {name: count for name, count in counts.items() if count} == {"game/ui/shell/loop.py": 1}


def test_main_declares_pygame_in_the_one_form_that_pygbag_installs():
    block = re.search(r"# /// script\n(.*?)# ///\n", MAIN, re.DOTALL)[1]
    assert tomllib.loads(block.replace("# ", "")) == {"dependencies": ["pygame-ce"]}
    assert re.search(r"^\s*import pygame\b", MAIN, re.MULTILINE)


def test_main_is_safe_for_pygbags_console():
    body = ast.parse(MAIN).body
    assert MAIN.isascii()
    assert not [node for node in body if isinstance(node, ast.ImportFrom)]
    assert ast.unparse(body[-1]) == "asyncio.run(main())"  # which returns at once


def test_no_file_has_a_name_that_pygbag_drops_or_rewrites():
    refused = re.compile(r"-pygbag\.|\s|\.(wav|mp3|aiff|so|log|bak|pyi|exe|lnk)$")
    names = [file.relative_to(ROOT).as_posix() for file in browser_files()]
    assert [name for name in names if refused.search(name) or not name.isascii()] == []
    assert len({name.lower() for name in names}) == len(names)
