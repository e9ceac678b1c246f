"""The rules of the architecture that import-linter cannot check, and that it can fail."""

import ast
import inspect
import shutil
import subprocess
import sys
from collections import Counter
from importlib import import_module

import pytest

from game.engine import MODES
from game.engine.rules import RULE_SETS
from game.ui import routes
from game.ui.screens.screen import Screen
from game.ui.shell.router import MAKERS
from tools.check import LINT_IMPORTS
from tools.places import ROOT


@pytest.fixture(scope="module")
def nodes():
    """Every syntax node of the game, with its file's name."""
    return [
        (file.relative_to(ROOT).as_posix(), node)
        for file in (ROOT / "game").rglob("*.py")
        if file.parent.name != "mods"
        for node in ast.walk(ast.parse(file.read_bytes()))
    ]


def maker(name):
    module, _, attribute = MAKERS[name][0].rpartition(".")
    return getattr(import_module(f"game.ui.screens.{module}"), attribute)


def test_no_screen_is_more_than_three_classes_deep():
    screens = [each for each in map(maker, MAKERS) if isinstance(each, type)]
    assert len(screens) > 30 and all(issubclass(each, Screen) for each in screens)
    assert [each for each in screens if len(each.__mro__) - 1 > 3] == []


def test_each_route_gives_its_screen_the_arguments_that_it_takes():
    made = [each for each in vars(routes).values() if isinstance(each, routes.Route)]
    for _, function in inspect.getmembers(routes, inspect.isfunction):
        if function.__module__ == routes.__name__:
            made.append(function(*["*"] * len(inspect.signature(function).parameters)))
    reached = set()
    for route in made:
        for name in [each for each in MAKERS if route.name in (each, each.split("/")[0] + "/*")]:
            inspect.signature(maker(name)).bind("ui", *MAKERS[name][1:], *route.arguments)
            reached.add(name)
        assert route.name in MAKERS or route.name.endswith("/*")
    assert reached == MAKERS.keys()


def test_only_the_router_loads_a_screen_late(nodes):
    late = {
        name
        for name, function in nodes
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom | ast.JoinedStr)
        and "game.ui.screens" in ast.unparse(node)
    }
    assert late == {"game/ui/shell/router.py"}


def names_tested(node):
    if not isinstance(node, ast.Compare | ast.MatchValue):
        return set()
    texts = {each.value for each in ast.walk(node) if isinstance(each, ast.Constant)}
    return texts & {*MODES, *RULE_SETS}


def test_nothing_outside_the_engine_tests_the_name_of_a_mode_or_rule_set(nodes):
    assert names_tested(ast.parse('mode in ("zen", 1)', mode="eval").body) == {"zen"}
    outside = [(name, node) for name, node in nodes if not name.startswith("game/engine/")]
    assert [f"{name}:{node.lineno}" for name, node in outside if names_tested(node)] == []


def test_no_message_hides_in_an_f_string_where_the_catalogues_would_miss_it(nodes):
    hidden = [
        f"{name}:{call.lineno}"
        for name, text in nodes
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("_", "ngettext", "phrase", "counted")
        if isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []


def test_each_class_has_a_name_of_its_own(nodes):
    names = Counter(node.name.lstrip("_") for _, node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_one_driver_runs_all_sliced_work(nodes):
    drivers = {name for name, node in nodes if getattr(node, "id", "") == "StopIteration"}
    assert drivers == {"game/work.py"}


def test_play_and_its_tests_need_no_pygame():
    script = "import sys, pytest; sys.modules['pygame'] = None; sys.exit(pytest.main(sys.argv[1:]))"
    collect = [
        sys.executable,
        "-c",
        script,
        "--collect-only",
        "--assert=plain",
        "-p",
        "no:cacheprovider",
        "tests/play",
    ]
    done = subprocess.run(collect, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_layer_check_finds_each_kind_of_breach(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game")
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    breaches = {
        "coach/bot/levels.py": "import game.formats.errors",
        "play/phrase.py": "import pygame",
        "ui/render/tween.py": "def late():\n import game.ui.widgets.widget",
        "host/__init__.py": "if TYPE_CHECKING:\n import game.host.create",
    }
    for name, source in breaches.items():
        with (tmp_path / "game" / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{source}\n")
    command = [sys.executable, "-c", LINT_IMPORTS, "--no-cache"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8").stdout
    for contract in ("know no format", "import pygame", "inside the interface", "itself back"):
        assert f"{contract} BROKEN" in printed
