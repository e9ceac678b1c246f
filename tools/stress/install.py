"""Installs the game as a user would, away from the checkout, and plays it in a real window."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from PIL import ImageGrab

from game import __version__
from tools.broker import broker
from tools.browser.launch import virtual_display
from tools.places import BUILD, ROOT

PICTURES = BUILD / "shots/install"
_PATIENCE = 60  # seconds
_KEYS = {"play": ("Left", "space"), "pause": ("Return",)}  # a busy machine's stall pauses it
_MOST_PRESSES, _PIECES_IN_PICTURE = 100, 4
_GIT_URL = ROOT.as_uri().replace("file://", "git+file://localhost")  # older pips want a host
_PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
_NOT_THE_USERS = ("PYTHON", "PYGAME", "SDL_", "PLUMBFALL", "LANG", "LC_", "VIRTUAL_ENV", "WAYLAND")
_Report = dict[str, Any]


def check() -> list[str]:
    """The wheel is of the files as they are, and plain. The git URL is of the last commit."""
    with tempfile.TemporaryDirectory() as name, virtual_display() as display, broker() as relay:
        folder = Path(name)
        subprocess.run([*_PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        [wheel] = folder.glob("*.whl")
        figures = [f"a wheel of {wheel.stat().st_size / 1e6:.1f} MB"]
        for way, requirement, language, has_rooms in (
            ("wheel", str(wheel), "en", False),
            ("git", f"plumbfall[rooms] @ {_GIT_URL}", "ja", True),
        ):
            game = Installation(folder / way, requirement, display, relay.url, language)
            files = _compare_files(game)
            _run_commands(game)
            pieces = _play(game, language)
            _study(game)
            _open_room(game, has_rooms)
            figures.append(f"{way}: {files} files, {pieces} pieces played and reviewed")
    return figures


class Installation:
    """In a virtual environment, home and working folder of its own. It knows only that relay."""

    def __init__(
        self, folder: Path, requirement: str, display: str, relay: str, language: str
    ) -> None:
        self.folder, venv = folder, folder / "venv"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        kept = {
            name: text for name, text in os.environ.items() if not name.startswith(_NOT_THE_USERS)
        }
        into = ("--python", venv / "bin/python", "install", "--no-compile")
        subprocess.run([*_PIP, *into, requirement], cwd=folder, env=kept, check=True)
        [self.package] = venv.glob("lib/*/site-packages/game")
        self.environment = kept | {
            "PATH": f"{venv / 'bin'}{os.pathsep}{os.defpath}",
            "HOME": str(folder),
            "XDG_DATA_HOME": str(folder / "data"),
            "DISPLAY": display,
            "LANG": f"{language}.UTF-8",
            "SDL_AUDIODRIVER": "dummy",
            "PLUMBFALL_RELAYS": relay,
            "PLUMBFALL_REPORT": str(folder / "report.json"),
        }

    def run(self, *words: str, given: str = "") -> str:
        done = subprocess.run(
            words,
            input=given,
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=_PATIENCE,
        )
        assert done.returncode == 0, f"{words}: {done.stdout}{done.stderr}"
        return done.stdout

    @contextmanager
    def window(self, *link: str) -> Iterator["Window"]:
        watcher = self.package / "mods/watcher.py"
        shutil.copy(Path(__file__).with_name("installed_watcher.py"), watcher)
        Path(self.environment["PLUMBFALL_REPORT"]).unlink(missing_ok=True)
        with subprocess.Popen(["plumbfall", *link], cwd=self.folder, env=self.environment) as game:
            try:
                yield Window(self, game)
                game.terminate()  # SDL takes it as closing the window
                assert game.wait(_PATIENCE) == 0
            finally:
                game.kill()
                watcher.unlink()


class Window:
    def __init__(self, game: Installation, process: "subprocess.Popen[bytes]") -> None:
        self._game, self._process = game, process
        self.until(bool)
        self._id = game.run("xdotool", "search", "--sync", "--class", "plumbfall").split()[0]
        game.run("xdotool", "windowfocus", "--sync", self._id)

    def until(self, condition: Callable[[_Report], object]) -> _Report:
        file, now = Path(self._game.environment["PLUMBFALL_REPORT"]), _Report()
        deadline = time.monotonic() + _PATIENCE
        while self._process.poll() is None and time.monotonic() < deadline:
            if file.exists() and condition(now := json.loads(file.read_bytes())):
                return now
            time.sleep(0.1)
        self.photograph("failure")
        raise AssertionError(f"the game stopped at {now}; see {PICTURES}")

    def press(self, *keys: str) -> None:
        self._send("key", *keys)

    def click(self, title: str) -> None:
        """By its English title, until it has gone: a screen that has just come ignores a click."""

        def has_gone(now: _Report) -> bool:
            if place := now["controls"][title]:
                self._send("mousemove", "--window", self._id, *map(str, place), "click", "1")
            return not place

        self.until(lambda now: now["controls"][title])
        self.until(has_gone)

    def photograph(self, name: str) -> None:
        PICTURES.mkdir(parents=True, exist_ok=True)
        picture = ImageGrab.grab(xdisplay=self._game.environment["DISPLAY"])
        assert picture.getbbox(), "the display is black"
        picture.crop(picture.getbbox()).save(PICTURES / f"{self._game.folder.name}-{name}.png")

    def _send(self, *command: str) -> None:
        """It returns once the reports are of frames that came after the input."""
        self._game.run("xdotool", *command)
        sent = self.until(bool)["number"]
        self.until(lambda now: now["number"] >= sent + 2)


def _compare_files(game: Installation) -> int:
    listing = ["git", "ls-tree", "-r", "-z", "--name-only", "HEAD", "game", "assets"]
    names = subprocess.check_output(listing, cwd=ROOT, encoding="utf-8").split("\0")[:-1]
    wanted = [name.removeprefix("game/") for name in names if not name.startswith("assets/web/")]
    missing = [name for name in wanted if not (game.package / name).is_file()]
    assert wanted and not missing, f"not installed: {missing}"
    return len(wanted)


def _run_commands(game: Installation) -> None:
    def answer(*words: str, **request: object) -> Any:
        return json.loads(game.run("plumbfall", *words, given=json.dumps(request)))

    assert game.run("plumbfall", "--version").strip() == __version__
    assert answer("perft", "IO") == 153
    assert answer("sim", board=["####..####"], queue="O", actions="drop")["lines"] == 1
    assert answer("solve", board=["########.."] * 2, queue="O", lines=2)["solution"]
    assert (
        len(json.loads(game.run("plumbfall", "fumen", "decode", given="v115@vhAAgH"))["pages"]) == 1
    )
    bots = (f"plumbfall bot --think-ms {each}" for each in (1, 2))
    replay = game.run("plumbfall", "duel", *bots, "--rounds=1", "--pieces=7").strip()
    assert answer("verify", replay)["pieces"] == len(answer("review", replay)["moves"]) == 7


def _play(game: Installation, language: str) -> int:
    """To the end, with sound, and on to the coach."""
    with game.window("#play=marathon&seed=1") as window:
        assert window.until(bool)["language"] == language
        for presses in count():
            now = window.until(lambda now: now["screen"] in (*_KEYS, "result"))
            if now["screen"] == "result":
                break
            assert presses < _MOST_PRESSES, now
            if now["screen"] == "play" and now["pieces"] == _PIECES_IN_PICTURE:
                window.photograph("play")
            window.press(*_KEYS[now["screen"]])
        pieces: int = now["pieces"]
        window.until(lambda now: now["audio"] == ["music", "sounds"])
        window.click("Review")
        window.until(lambda now: (now["screen"], now["pieces"]) == ("review", pieces))
        window.photograph("review")
    return pieces


def _study(game: Installation) -> None:
    with game.window() as window:
        window.click("Improve")
        window.click("Course")
        window.until(lambda now: now["screen"] == "course")
        window.press("Down")
        window.photograph("course")


def _open_room(game: Installation, has_rooms: bool) -> None:
    with game.window("#room=new") as window:
        if has_rooms:
            window.until(lambda now: now["screen"] == "lobby" and not now["is_connecting"])
        else:
            window.until(lambda now: "pip install" in now["text"])
        window.photograph("room")
