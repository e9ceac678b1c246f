"""Compiles Python ahead of time, since the browser would do it five times slower at every visit."""

import gzip
import io
import marshal
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterable
from pathlib import Path

from game.precompiled import BUNDLE
from tools.places import TaskError

_PRINT_CACHE_TAG = "import sys; print(sys.implementation.cache_tag)"


def find_python(version: str) -> Path | None:
    """A working interpreter of that version, such as "3.12"."""
    if sys.version.startswith(f"{version}."):
        return Path(sys.executable)
    found = shutil.which(f"python{version}")
    # A version manager's shim may exist with no interpreter behind it.
    if found and subprocess.run([found, "-c", ""], capture_output=True).returncode == 0:
        return Path(found)
    return None


def compile_tree(python: Path, folder: Path, shown_as: str, *, stripped: bool = True) -> None:
    """Replace each source with its bytecode: if `stripped`, less docstrings and assertions."""
    options = ["-qfb", "--invalidation-mode=unchecked-hash", "-d", shown_as, *["-o2"] * stripped]
    command = [str(python), "-I", "-m", "compileall", *options, str(folder)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise TaskError(f"Some Python source does not compile:\n{done.stdout}{done.stderr}")
    for source in list(folder.rglob("*.py")):
        source.unlink()


def bundle(python: Path, package: Path) -> list[Path]:
    """The file that `game.precompiled` imports from, and the bytecode of what runs before it."""
    compile_tree(python, package, package.name, stripped=False)
    pycs = {
        file.relative_to(package.parent).with_suffix(".py").as_posix(): file.read_bytes()
        for file in sorted(package.rglob("*.pyc"))
    }
    target = package / BUNDLE.name
    target.write_bytes(marshal.dumps(pycs, 2))  # a version that every Python reads
    tag = subprocess.check_output([python, "-c", _PRINT_CACHE_TAG], text=True).strip()
    cache = package / "__pycache__"
    cache.mkdir()
    first = ("__init__", BUNDLE.stem)
    return [
        target,
        *((package / f"{name}.pyc").rename(cache / f"{name}.{tag}.pyc") for name in first),
    ]


def tar_gz(folder: Path, files: Iterable[Path], prefix: str = "") -> bytes:
    """An archive that depends only on the files' names and contents."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for file in sorted(files):
            entry = tarfile.TarInfo(prefix + file.relative_to(folder).as_posix())
            entry.size = file.stat().st_size
            tar.addfile(entry, io.BytesIO(file.read_bytes()))
    return gzip.compress(buffer.getvalue(), compresslevel=6, mtime=0)
