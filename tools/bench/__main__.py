"""`python -m tools bench [PART ...]`."""

import argparse
import os
from collections.abc import Callable

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from tools.bench import browser, coach, engine, review, scaling

PARTS: dict[str, Callable[[bool], object]] = {
    "engine": lambda full: engine.main(),
    "scaling": lambda full: scaling.main(),
    "browser": lambda full: browser.main(),
    "coach": lambda full: coach.main(["--full"] * full),
    "review": lambda full: review.main(["--full"] * full),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools bench")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; or all")
    parser.add_argument("--full", action="store_true", help="the long runs of coach and review")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
    for name in options.parts or PARTS:
        print(f"\n== {name}", flush=True)
        PARTS[name](options.full)


main()
