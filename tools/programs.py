"""Finds the outside programs that tests and benchmarks drive."""

import os
import shutil

from tools.places import PROGRAMS


def find_program(*names: str) -> str | None:
    """The first of `names` on the PATH, or among those that `.ci/run` installs."""
    path = os.pathsep.join([os.environ.get("PATH", ""), str(PROGRAMS / "bin")])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)
