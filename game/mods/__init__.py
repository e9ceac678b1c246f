"""Your own modes and rule sets, each file imported at start. See docs/programmers/extending.md."""

from importlib import import_module
from pathlib import Path


def load() -> None:
    for file in sorted(Path(__file__).parent.glob("[!_]*.py")):
        import_module(f"{__name__}.{file.stem}")
