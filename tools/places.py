"""The folders that the tasks read and write, and the error they report."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CACHE = BUILD / "cache"
PROGRAMS = BUILD / "programs"  # geckodriver and actionlint, where `.ci/run` installed them


class TaskError(Exception):
    """A task cannot go on, for a reason that its message gives in full."""
