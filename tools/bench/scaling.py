"""How the cost of a frame, saving, loading and verifying grows with a game's length."""

import time
from collections.abc import Callable
from statistics import mean

from game.engine import Setup
from game.formats.playback import verify
from game.formats.recording import Recording, Replay
from game.formats.replay import decode, encode
from game.host.events import Key
from game.ui.input.bindings import DEFAULT_KEYS
from tools.bench.scripts import recorded
from tools.headless import Driver

_SHORT, _LONG, _MEASURED = 400, 4000, 200
_SETUP = Setup("zen", seed=1)


def _best_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        began = time.process_time()
        work()
        times.append(time.process_time() - began)
    return 1000 * min(times)


def _play(recording: Recording) -> tuple[Driver, float]:
    """Returns the mean milliseconds of a frame with an input in it, over the last pieces."""
    driver, costs = Driver(countdown=0), []
    driver.open(f"#play=zen&seed={_SETUP.seed}")
    zero = driver.host.time
    for entry in recording.inputs:
        assert entry.action
        key = Key(zero + entry.time, DEFAULT_KEYS[entry.action][0], entry.kind == "press")
        began = time.process_time()
        driver.frame(key, elapsed=key.time - driver.host.time)
        if driver.host.status["pieces"] > recording.result.pieces - _MEASURED:  # type: ignore[operator]
            costs.append(time.process_time() - began)
    return driver, 1000 * mean(costs)


def _costs(pieces: int) -> dict[str, float]:
    replay = Replay((recorded(_SETUP, pieces),))
    driver, frame = _play(replay.games[0])
    code, profile = encode(replay), driver.app.profile

    def load() -> None:
        saved = profile.saved_game()
        assert saved and saved.load().games[0].result.pieces == pieces

    return {
        "a frame, with saving each piece": frame,
        "encoding the replay": _best_ms(lambda: encode(replay)),
        "decoding it": _best_ms(lambda: decode(code)),
        "loading the saved game": _best_ms(load),
        "verifying": _best_ms(lambda: verify(replay)),
    }


def main() -> None:
    short, long = _costs(_SHORT), _costs(_LONG)
    print(f"{'milliseconds, at pieces:':34}{_SHORT:>9}{_LONG:>9}    ratio")
    for name in short:
        print(f"{name:34}{short[name]:9.2f}{long[name]:9.2f}{long[name] / short[name]:9.1f}")
