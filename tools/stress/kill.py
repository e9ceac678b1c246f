"""Kills the desktop game, the browser's tab and the whole browser in the middle of saving."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from game.host.desktop.store import FileStore
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from tools.browser import Page, Server, launch
from tools.browser.page import PATIENCE
from tools.places import ROOT
from tools.stress.bundle import Bundle
from tools.stress.dropper import Promise, check_kept, skip_first_steps

MOST_SECONDS_LOST = 6  # of play, when the whole browser is killed
# About one game's worth, so that kills fall on pieces, records, replays and discards alike.
_MOST_SAVES = 36
_MOST_ROOM_SAVES = 12  # there are about four a second


def _life(
    folder: Path, arguments: Sequence[str], saves: int, random: Random
) -> list[tuple[str, Any]]:
    """All that a victim said before it was killed, as it began that many saves."""
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment = os.environ | quiet | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    environment["PLUMBFALL_DATA"] = str(folder)
    command, lines = [sys.executable, "-m", *arguments], []
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as game:
        assert game.stdout
        watchdog = threading.Timer(PATIENCE, game.kill)
        watchdog.start()
        try:
            while saves and (line := game.stdout.readline()):
                lines.append(json.loads(line))
                saves -= lines[-1][0] == "saving" and lines[-1][1] is not None
            time.sleep(random.random() / 2000)
        finally:
            watchdog.cancel()
            game.kill()
        lines += map(json.loads, game.stdout)
    assert not saves, f"the game stopped playing by itself, after {lines[-3:]}"
    return lines


def kill_desktop(folder: Path, random: Random) -> Iterator[Promise]:
    """One life and death after another, on the same saves. Yields what each left."""
    kept = Promise(0, 0)
    skip_first_steps(Profile(FileStore(folder)))
    while True:
        lines = _life(folder, ["tools.stress.victim"], random.randrange(1, _MOST_SAVES), random)
        continued = [Promise(*promise) for screen, promise in lines if screen == "pause"]
        if kept.pieces and continued:
            assert continued[0] == kept, f"Continue gave {continued[0]}, not {kept}"
        kept = check_kept(FileStore(folder), Promise(*lines[-1][1]))
        yield kept


def kill_in_room(folder: Path, relay: str, random: Random) -> Iterator[list[int]]:
    """The same in a live match. Yields the match, round and pieces that each life came back to."""
    link, kept = "#room=new", None
    while True:
        saves = random.randrange(2, _MOST_ROOM_SAVES)
        lines = _life(folder, ["tools.stress.room_victim", relay, link], saves, random)
        found = next(place for word, place in lines if word == "playing")
        if kept:
            assert found[0] == kept[0] and found >= kept, f"it came back to {found}, not {kept}"
            yield found
        link = next(said for word, said in lines if word == "link")
        kept = [place for word, place in lines if word == "kept" and place][-1]


def kill_tab(page: Page, server: Server, random: Random) -> Iterator[Promise]:
    """The page stops dead inside a save, says so to the server, and its process is killed."""
    spare, kept = page.driver.current_window_handle, Promise(0, 0)
    while True:
        page.driver.switch_to.new_window("tab")
        bundle = Bundle(page, server.url)
        if _last_words(server):
            kept = check_kept(_stored(bundle), _last_words(server)[-1])
            if kept.pieces:
                page.press("Enter")
                # A game that was killed between its last piece and its record ends at once.
                page.wait(lambda: page.status()["screen"] in ("pause", "result"))
                assert page.status()["pieces"] == kept.pieces, f"Continue did not give {kept}"
            yield kept
        bundle.python("skip_first_steps(app.ui)")
        deaths = len(_last_words(server))
        page.run("stress.dropUntilSave(arguments[0])", random.randrange(1, _MOST_SAVES))
        deadline = time.monotonic() + PATIENCE
        while len(_last_words(server)) == deaths:
            assert time.monotonic() < deadline, "the page never saved"
            time.sleep(0.02)
        os.kill(_game_process(page), signal.SIGKILL)
        time.sleep(1)  # until Chromium has noticed, it may give the next tab the dead process
        page.driver.switch_to.window(spare)


def kill_browser(server: Server, seconds: float) -> float:
    """Every process at once, after that much play. Returns the seconds of play that were lost."""
    with tempfile.TemporaryDirectory() as folder:
        with launch("chromium", profile=Path(folder)) as page:
            Bundle(page, server.url).python("app.ui.change(countdown=0)")
            page.run("location.hash = 'play=zen'")
            began, times = time.monotonic(), [0.0]
            while times[-1] < seconds:
                page.press("Enter" if page.status()["screen"] == "pause" else "Space")
                time.sleep(0.3)
                times += [time.monotonic() - began] * (page.status()["pieces"] + 1 - len(times))
            for row in _processes(page):
                with contextlib.suppress(ProcessLookupError):
                    os.kill(int(row[0]), signal.SIGKILL)
        with launch("chromium", profile=Path(folder)) as page:
            kept = check_kept(_stored(Bundle(page, server.url)), Promise(0, 0))
    return times[-1] - times[kept.pieces]


def _stored(bundle: Bundle) -> MemoryStore:
    """A copy of all that the game can read, in localStorage and in IndexedDB."""
    copy = "{key: app.host.store.read(key) for key in app.host.store.list()}"
    store = MemoryStore()
    store.texts = json.loads(bundle.python(f"import json; json.dumps({copy})"))
    return store


def _last_words(server: Server) -> list[Promise]:
    paths = [path.split("/") for path in server.requests if "/stopped/" in path]
    return [Promise(int(path[-2]), int(path[-1])) for path in paths]


def _processes(page: Page) -> list[list[str]]:
    """The id, parent, size and command of each process that this page's driver started."""
    listing = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,rss=,args="], text=True)
    rows = [line.split(maxsplit=3) for line in listing.splitlines()]
    family = [str(page.driver.service.process.pid)]  # type: ignore[attr-defined]
    for parent in family:
        family += [row[0] for row in rows if row[1] == parent]
    return [row for row in rows if row[0] in family[1:]]


def _game_process(page: Page) -> int:
    renderers = [row for row in _processes(page) if "--type=renderer" in row[3]]
    return int(max(renderers, key=lambda row: int(row[2]))[0])
