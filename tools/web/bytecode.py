"""Compiles Python ahead of time, since the browser would do it five times slower at every visit."""

import gzip
import io
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterable
from pathlib import Path

from tools.places import TaskError


def find_python(version: str) -> Path | None:
    """A working interpreter of that version, such as "3.12"."""
    if sys.version.startswith(f"{version}."):
        return Path(sys.executable)
    found = shutil.which(f"python{version}")
    # A version manager's shim may exist with no interpreter behind it.
    if found and subprocess.run([found, "-c", ""], capture_output=True).returncode == 0:
        return Path(found)
    return None


def compile_tree(python: Path, folder: Path, shown_as: str, *, sourceless: bool = False) -> None:
    """Write bytecode that is trusted without a look at the source, or that replaces it."""
    options = ["-qf", "--invalidation-mode=unchecked-hash", "-d", shown_as]
    options += ["-b", "-o2"] if sourceless else []
    command = [str(python), "-I", "-m", "compileall", *options, str(folder)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise TaskError(f"Some Python source does not compile:\n{done.stdout}{done.stderr}")
    if sourceless:
        for source in list(folder.rglob("*.py")):
            source.unlink()


def tar_gz(folder: Path, files: Iterable[Path], prefix: str = "") -> bytes:
    """An archive that depends only on the files' names and contents."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for file in sorted(files):
            entry = tarfile.TarInfo(prefix + file.relative_to(folder).as_posix())
            entry.size = file.stat().st_size
            tar.addfile(entry, io.BytesIO(file.read_bytes()))
    return gzip.compress(buffer.getvalue(), compresslevel=6, mtime=0)
