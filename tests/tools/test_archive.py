"""What is packed: for the browser, by us or by plain pygbag, and for pip."""

import io
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest

from game.play.seats import BOT_MODULE
from tools.places import ROOT, TaskError
from tools.web import archive

JUNK = """.venv/lib/python3.11/site-packages/numpy/core/x.so env311/lib/a/b/c/d/e/f/x.py
.pytest_cache/v/cache/nodeids .hypothesis/examples/1/2 .ci/run node_modules/a/node_modules/b/x.js
tests/cases/x.jsonl docs/images/x.png tools/web/x.py build/web/index.html dist/x.whl htmlcov/x.html
plumbfall.egg-info/PKG-INFO game/__pycache__/x.pyc"""


def names_in(content):
    with tarfile.open(fileobj=io.BytesIO(content)) as packed:
        return {name.removeprefix("assets/") for name in packed.getnames()}


@pytest.fixture
def checkout(tmp_path):
    copy = tmp_path / "checkout"
    for name in ("game", "assets"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("main.py", "pygbag.ini", "pyproject.toml", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    for name in [*JUNK.split(), "README.md"]:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).write_text("junk")
    return copy


def test_the_archive_is_small_whole_and_the_same_every_time():
    content, rest, needs, _ = archive.pack(ROOT / "main.py", None)
    [(name, later)] = rest.items()
    assert [*later] == ["assets/bot/network.bin"] and needs[BOT_MODULE] == [name]
    names = names_in(content) | later.keys()
    assert len(content) <= 1_500_000
    assert names == {"main.py", *(f.relative_to(ROOT).as_posix() for f in archive.browser_files())}
    assert not [name for name in names if name.startswith(("assets/music", "assets/web"))]
    assert content[4:8] == bytes(4)  # gzip's timestamp
    with tarfile.open(fileobj=io.BytesIO(content)) as packed:
        picture = next(name for name in names if name.endswith(".png"))
        assert packed.extractfile(f"assets/{picture}").read() == (ROOT / picture).read_bytes()


def test_an_archive_over_the_limit_stops_the_build(monkeypatch):
    monkeypatch.setattr(archive, "MAX_ARCHIVE_BYTES", 1000)
    with pytest.raises(TaskError, match="over 1,000"):
        archive.pack(ROOT / "main.py", None)


def test_plain_pygbag_packs_only_the_game_from_a_well_used_checkout(checkout):
    wanted = {file.relative_to(checkout).as_posix() for file in archive.browser_files(checkout)}
    packed = names_in(archive.run_pygbag(checkout, checkout).read_bytes())
    sources = {f"assets/locale/{file.name}" for file in (checkout / "assets/locale").glob("*.po")}
    for files in archive.packs(checkout).values():  # its page cannot fetch them later
        wanted |= {file.relative_to(checkout).as_posix() for file in files}
    assert packed == {"main.py", "LICENSE", *sources, *wanted}  # pygbag.ini takes no file patterns


def test_a_failure_that_pygbag_calls_success_is_noticed(checkout):
    (checkout / "pygbag.ini").write_text('[DEPENDENCIES]\nignoreDirs = ["a b"]\nignoreFiles = []')
    with pytest.raises(TaskError, match="pygbag failed"):
        archive.run_pygbag(checkout, checkout)


def test_an_installed_wheel_finds_its_assets_outside_the_checkout(checkout, tmp_path):
    def python(*arguments, **options):
        done = subprocess.run([sys.executable, *arguments], capture_output=True, **options)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    python("-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path), cwd=checkout)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as contents:
        names = contents.namelist()
    assert not [name for name in names if "/web/" in name or name.endswith(".pyc")]
    assert any(name.startswith("game/assets/music/") for name in names)
    target = tmp_path / "installed"
    python("-m", "pip", "install", "--no-index", "--no-deps", "--target", str(target), str(wheel))
    assert list(target.glob("*/plumbfall*"))

    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(target)}}
    one_frame = """import game.paths, game.host.create, game.ui.shell.app
game.ui.shell.app.App(game.host.create.create_host()).frame()
print(game.paths.ASSETS)"""
    assert python("-c", one_frame, **outside).strip() == str((target / "game/assets").resolve())
