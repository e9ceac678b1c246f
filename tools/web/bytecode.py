"""Compiles Python ahead of time, since the browser would do it five times slower at every visit."""

import gzip
import io
import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Mapping
from pathlib import Path

from game.precompiled import FIRST
from tools.places import TaskError
from tools.web import compiler
from tools.web.imports import module_of


def find_python(version: str) -> Path | None:
    """A working interpreter of that version, such as "3.12"."""
    if sys.version.startswith(f"{version}."):
        return Path(sys.executable)
    found = shutil.which(f"python{version}")
    # A version manager's shim may exist with no interpreter behind it.
    if found and subprocess.run([found, "-c", ""], capture_output=True).returncode == 0:
        return Path(found)
    return None


def compile_tree(python: Path, folder: Path, shown_as: str) -> None:
    """Replace each source with its bytecode, less docstrings and assertions."""
    options = ["-qfb", "-o2", "--invalidation-mode=unchecked-hash", "-d", shown_as]
    _compile(python, ["-m", "compileall", *options, "."], folder)
    for source in list(folder.rglob("*.py")):
        source.unlink()


def bundle(python: Path, package: Path, pack_of: Mapping[str, str]) -> dict[str, Path]:
    """Replace a package's source with the bundles that `game.precompiled` imports from.

    Returns those that come later, by pack. A module with no pack is in the first.
    """
    root = package.parent
    sources = [file.relative_to(root) for file in sorted(package.rglob("*.py"))]
    early = [Path(package.name, name) for name in ("__init__.py", f"{FIRST.stem}.py")]
    bundles: dict[str, list[str]] = {}
    for source in sources:
        if source not in early:  # which run before the importer
            name = pack_of.get(module_of(source), FIRST.stem)
            bundles.setdefault(f"{package.name}/{name}.bin", []).append(source.as_posix())
    first = f"{package.name}/{FIRST.name}"
    orders = {"early": [path.as_posix() for path in early], "first": first, "bundles": bundles}
    _compile(python, [compiler.__file__], root, json.dumps(orders))
    for source in sources:
        if source not in early and not source.match("mods/[!_]*"):  # mods are found by their files
            (root / source).unlink()
    return {Path(name).stem: root / name for name in bundles if name != first}


def _compile(python: Path, arguments: list[str], folder: Path, orders: str = "") -> None:
    # Without the columns of each instruction, bytecode is a fifth smaller. Lines stay.
    command = [str(python), "-I", "-Xno_debug_ranges", *arguments]
    done = subprocess.run(
        command, input=orders, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise TaskError(f"Some Python source does not compile:\n{done.stdout}{done.stderr}")


def tar_gz(files: Mapping[str, bytes], prefix: str = "") -> bytes:
    """An archive that depends only on the files' names and contents."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(prefix + name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return gzip.compress(buffer.getvalue(), compresslevel=6, mtime=0)
