"""Modes and rule sets of your own: each file here is imported at start. See docs/extending.md."""

from importlib import import_module
from pathlib import Path


def load() -> None:
    for file in sorted(Path(__file__).parent.glob("[!_]*.py")):
        import_module(f"{__name__}.{file.stem}")
