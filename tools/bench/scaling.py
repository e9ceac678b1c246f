"""How the cost of a frame, saving, loading and verifying grows with a game's length."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean, median

from game.engine import Setup
from game.formats.playback import verify
from game.formats.recording import Recording, Replay
from game.formats.replay import decode, encode
from game.host.events import Key
from game.ui.input.bindings import DEFAULT_KEYS
from tools.bench.scripts import recorded
from tools.headless import Driver
from tools.headless.autoplay import game_of

_SHORT, _LONG, _MEASURED, _ROUNDS = 400, 4000, 200, 15
_SETUP = Setup("zen", seed=1)


Work = Callable[[], object]


def _milliseconds(work: Work) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def _last_frames(driver: Driver, recording: Recording) -> Iterator[Work]:
    """Plays up to the last pieces, and then offers each frame that has an input in it."""
    driver.open(f"#play=zen&seed={_SETUP.seed}")
    zero = driver.host.time
    for entry in recording.inputs:
        assert entry.action
        key = Key(zero + entry.time, DEFAULT_KEYS[entry.action][0], entry.kind == "press")
        frame = partial(driver.frame, key, elapsed=key.time - driver.host.time)
        if game_of(driver).field.pieces < recording.result.pieces - _MEASURED:
            frame()
        else:
            yield frame


def _tasks(driver: Driver, replay: Replay) -> dict[str, Work]:
    code = encode(replay)

    def load() -> None:
        saved = driver.app.profile.saved_game()
        assert saved and saved.load().games[0].result.pieces > replay.games[0].result.pieces - 50

    return {
        "encoding the replay": partial(encode, replay),
        "decoding it": partial(decode, code),
        "loading the saved game": load,
        "verifying": partial(verify, replay),
    }


def _row(name: str, short: float, long: float) -> None:
    print(f"{name:34}{short:9.2f}{long:9.2f}{long / short:9.1f}")


def main() -> None:
    """The two games take turns, since a machine's speed drifts."""
    games = [(Driver(countdown=0), recorded(_SETUP, pieces)) for pieces in (_SHORT, _LONG)]
    print(f"{'milliseconds, at pieces:':34}{_SHORT:>9}{_LONG:>9}    ratio")
    turns = zip(*(_last_frames(*game) for game in games), strict=False)
    frames = [[_milliseconds(frame) for frame in turn] for turn in turns]
    _row("a frame, with saving each piece", *map(mean, zip(*frames, strict=True)))
    short, long = (_tasks(driver, Replay((recording,))) for driver, recording in games)
    for name in short:
        rounds = [(_milliseconds(short[name]), _milliseconds(long[name])) for _ in range(_ROUNDS)]
        _row(name, *map(median, zip(*rounds, strict=True)))
