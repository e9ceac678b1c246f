"""Tunes the bot from its seeds, and says whether the results are the ones that ship."""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import partial
from typing import Any

from tqdm import tqdm

from game.coach.bot.network import NETWORK_FILE
from game.coach.bot.tuned import TUNED
from game.paths import ASSETS
from tools.places import ROOT
from tools.tune import console, network, weights
from tools.tune.goals import GOALS

_TUNED_FILE = ROOT / "game/coach/bot/tuned.py"
_HEADING = '''"""The weights that `python -m tools tune --write` found. It writes this file."""

from typing import Any

TUNED: dict[str, dict[str, Any]] = '''


def _network() -> bytes:
    with network.fitting(tqdm(network.ROUNDS, "network", unit="round", leave=False)) as learner:
        return network.file_of(learner)


def _fields(tune: Callable[[], Any]) -> object:
    return tune()._asdict()


PARTS: dict[str, Callable[[], Any]] = {
    "network": _network,
    **{name: partial(_fields, partial(weights.tuned, goal)) for name, goal in GOALS.items()},
    **{name: partial(_fields, partial(console.tuned, name)) for name in console.COURSES},
}


def _ship(name: str, found: Any) -> None:
    if name == "network":
        (ASSETS / NETWORK_FILE).write_bytes(found)
        return
    TUNED[name] = found
    _TUNED_FILE.write_text(f"{_HEADING}{TUNED!r}\n", encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", _TUNED_FILE], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools tune", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; or all")
    parser.add_argument("--write", action="store_true", help="ship the results")
    options = parser.parse_args()
    if unknown := set(options.parts) - {*PARTS, "all"}:
        parser.error(f"unknown part {min(unknown)!r}; choose from {', '.join(PARTS)}")
    names = [name for name in PARTS if {name, "all"} & set(options.parts or ["all"])]
    shipped = {**TUNED, "network": (ASSETS / NETWORK_FILE).read_bytes()}
    began, differs = time.monotonic(), False
    with ProcessPoolExecutor() as pool:
        running = {pool.submit(PARTS[name]): name for name in names}
        for done in as_completed(running):
            name, found = running[done], done.result()
            is_same = found == shipped.get(name)
            if options.write and not is_same:
                _ship(name, found)
            differs |= not (is_same or options.write)
            verdict = "as shipped" if is_same else "written" if options.write else "DIFFERS"
            print(f"{name}: {verdict}, after {(time.monotonic() - began) / 60:.1f} min", flush=True)
    return differs


if __name__ == "__main__":
    sys.exit(main())
