"""`python -m tools bench [PART ...] [--full]`."""

import argparse
import os
import shlex
import shutil
from collections.abc import Callable
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from tools.bench import (
    all_clears,
    bot,
    browser,
    console_review,
    crowd,
    duels,
    engine,
    handicap,
    imports,
    league,
    live_room,
    long_game,
    matches,
    medal_marks,
    openers,
    outside_play,
    progress,
    reasons,
    relay_load,
    review,
    scaling,
    sprinter,
    startup,
    storage,
)

Part = Callable[[bool], object]  # it is told whether to make its long run
options = argparse.Namespace()
GROUPS: dict[str, dict[str, Part]] = {
    "native": {"engine": lambda full: engine.main(), "scaling": lambda full: scaling.main()},
    "browser": {
        "desktop": browser.desktop,
        "phone": browser.phone,
        "wells": crowd.wells,
        "startup": startup.measure,
        "match": matches.importing,
    },
    "rooms": {"room": live_room.phone, "relay": relay_load.load},
    "replays": {"reading": imports.natively, "reading-in-browser": imports.in_browser},
    "storage": {"tabs": storage.tabs, "import": storage.importing},
    "progress": {"opening": progress.opening, "habits": progress.habits},
    "medals": {"survival": medal_marks.survival, "combo": medal_marks.combo},
    "sprinter": {"statistics": sprinter.statistics, "live-figures": sprinter.live_figures},
    "openers": {"cover": openers.cover, "chance": openers.chance},
    "trainer": {"dealing": all_clears.natively, "dealing-in-browser": all_clears.in_browser},
    "long": {"continue": long_game.continuing, "redraw": long_game.redrawing},
    "bot": {
        part.__name__: part
        for part in (
            bot.moves,
            bot.strength,
            duels.duels,
            bot.styles,
            bot.pace,
            bot.ladder,
            league.league,
        )
    },
    "matches": {"handicap": handicap.handicap},
    "review": {
        **{part.__name__: part for part in (review.trust, review.levels, review.solver)},
        "book": outside_play.openers,
        "classic": console_review.classic,
        "peer": lambda full: outside_play.peer(options.peer, full),
        "people": lambda full: outside_play.people(options.games),
        "reasons": lambda full: reasons.reasons(options.games, full),
    },
}


def main() -> None:
    parts = {name: part for group in GROUPS.values() for name, part in group.items()}
    choices = "; ".join(f"{name} ({', '.join(group)})" for name, group in GROUPS.items())
    parser = argparse.ArgumentParser(prog="python -m tools bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{choices}. All by default")
    parser.add_argument("--full", action="store_true", help="the long runs that the docs report")
    parser.add_argument("--peer", type=shlex.split, metavar="COMMAND", help="a bot to review")
    parser.add_argument("--games", type=Path, metavar="FOLDER", help="replays to review")
    parser.parse_args(namespace=options)
    if options.games and not options.games.is_dir():
        parser.error(f"--games: {options.games} is not a folder")
    if options.peer and not shutil.which(options.peer[0]):
        parser.error(f"--peer: there is no program {options.peer[0]!r}")
    if unknown := set(options.parts) - {*GROUPS, *parts}:
        parser.error(f"unknown part {min(unknown)!r}; choose from {choices}")
    for wanted in options.parts or GROUPS:
        for name in GROUPS.get(wanted, [wanted]):
            print(f"\n== {name}", flush=True)
            parts[name](options.full)


main()
