"""The tuner plays millions of pieces, so its games are C++, compiled here on first use."""

import ctypes
import os
import subprocess
from functools import cache
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from tools.places import BUILD, TaskError

SOURCES = Path(__file__).with_name("native")
# Without fused multiply-adds, floating point gives the same bits on every processor.
_FLAGS = ("-std=c++20", "-O3", "-march=native", "-ffp-contract=off", "-shared", "-fPIC")


@cache
def library(name: str) -> ctypes.CDLL:
    """`native/<name>.cpp`. Its functions release the GIL, so threads can share the cores."""
    texts = b"".join(path.read_bytes() for path in sorted(SOURCES.iterdir()))
    built = BUILD / "cache/tune" / f"{name}-{sha256(texts).hexdigest()[:12]}.so"
    compiler = os.environ.get("CXX", "c++")
    with FileLock(built.with_suffix(".lock")):
        if not built.exists():
            try:
                subprocess.run(
                    [compiler, *_FLAGS, SOURCES / f"{name}.cpp", "-o", built], check=True
                )
            except FileNotFoundError:
                raise TaskError(f"Tuning needs GCC or Clang, and there is no {compiler}.") from None
    return ctypes.CDLL(str(built))
