import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game import precompiled
from tools.web.bytecode import bundle

TUPLES = '''
import copy, traceback
from typing import NamedTuple

class Empty(NamedTuple):
    """Only this."""

class Cell(NamedTuple):
    """A docstring."""
    x: int
    y: "int" = 0
    marks: tuple[str, ...] = ()

    @property
    def twice(self) -> int:
        return 2 * self.x

    def broken(self, by: "Cell | None" = None) -> float:
        return self.x / 0

class Named(Cell):
    pass

cell = Cell(1, marks=("a",))
match cell:
    case Cell(x, y):
        print(x, y, cell, Empty(), Named(3)._replace(y=1), cell.twice, cell == (1, 0, ("a",)))
print(Cell._fields, Cell._field_defaults, cell._asdict(), Cell._make([4, 5, 6]), copy.copy(cell))
for wrong in "Cell()", "Cell._make([1])", "cell._replace(z=1)", "setattr(cell, 'z', 1)":
    try:
        eval(wrong)
    except (TypeError, ValueError, AttributeError):
        print("refused", wrong)
try:
    cell.broken()
except ZeroDivisionError as error:
    print([frame.lineno for frame in traceback.extract_tb(error.__traceback__)])
'''


@pytest.fixture
def package(tmp_path):
    (tmp_path / "game/deep").mkdir(parents=True)
    for name in ("__init__.py", "precompiled.py"):
        shutil.copy(Path(precompiled.__file__).with_name(name), tmp_path / "game")
    return tmp_path / "game"


def output(script, package):
    return subprocess.check_output([sys.executable, "-Bc", script], cwd=package.parent, text=True)


@pytest.mark.parametrize("pack", [precompiled.GAME_PACK, "game.deep", "game"])
def test_modules_come_from_the_first_bundle_and_then_from_a_pack_once_it_is_there(package, pack):
    for name in ("__init__", "early", "late"):
        (package / f"deep/{name}.py").write_text(f"NAME = {name!r}")
    later = bundle(Path(sys.executable), package, {"game.deep.late": pack})[pack]
    later.rename(package.parent / "on-its-way")
    script = f"""import importlib.util, os, game.deep.early as early
print(early.NAME, os.path.relpath(early.__file__), importlib.util.find_spec("game.deep.late"))
os.rename("on-its-way", {str(later)!r})
import game.deep.late as late
print(late.NAME)"""
    printed = output(script, package).split()
    assert printed == ["early", str(Path("game/deep/early.py")), "None", "late"]
    assert list((package / "deep").iterdir()) == []


def test_a_named_tuple_behaves_in_a_bundle_as_it_does_in_source(package):
    (package / "tuples.py").write_text(TUPLES)
    script = "import game.tuples as tuples; print(tuples.Cell.__base__.__name__)"
    *from_source, base = output(script, package).splitlines()
    bundle(Path(sys.executable), package, {})
    assert (base, "".join(from_source).count("refused")) == ("tuple", 4)
    assert output(script, package).splitlines() == [*from_source, "LightTuple"]
