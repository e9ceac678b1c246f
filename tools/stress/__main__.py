"""`python -m tools stress CHECK`. It ends with its row of the results table, or with a fault."""

import argparse
import os
import sys
from collections.abc import Callable

import pygame

from tools.stress import checks

CHECKS: dict[str, tuple[Callable[..., list[str]], int]] = {
    "monkey": (checks.monkey, 1_000_000),
    "room-monkey": (checks.room_monkey, 100_000),
    "browser": (checks.browser, 1200),
    "fuzz": (checks.fuzzing, 300),
    "guided": (checks.guided, 60),
    "heavy": (checks.heavy, 1),
    "kill": (checks.killing, 60),
    "rooms": (checks.rooms, 1000),
    "install": (checks.installing, 1),
}


def _count(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m tools stress", description=__doc__)
    commands = parser.add_subparsers(required=True, dest="check")
    for name, (check, amount) in CHECKS.items():
        add = commands.add_parser(name, help=check.__doc__, description=check.__doc__).add_argument
        add("amount", type=_count, nargs="?", default=amount, metavar="AMOUNT")
        add("--seed", type=int, default=0, metavar="N")
        if name.endswith("monkey"):
            add(
                "--parts", type=_count, default=1, metavar="N", help="runs, each with the next seed"
            )
            add("--jobs", type=_count, default=1, metavar="N", help="parts that run at once")
        if readers := checks.READERS_OF.get(name):
            add("--only", nargs="+", choices=readers, default=readers, metavar="READER")
    return parser


def main() -> None:
    options = vars(_parser().parse_args())
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.font.init()
    check, _usual_amount = CHECKS[options.pop("check")]
    print(f"| `{' '.join(sys.argv[1:])}` | {'; '.join(check(**options))} |")


if __name__ == "__main__":
    main()
