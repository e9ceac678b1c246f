"""Runs `guided.py` in a process of its own."""

import os
import re
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Sequence

from tools.places import BUILD, ROOT

FINDINGS = BUILD / "fuzz"
MEMORY_CAP_MB = 1024
_LONGEST_SECONDS = 20  # for one input, with every branch traced


def run_each(
    names: Sequence[str], seed: int, limit: str, progress: Callable[[], object] = int
) -> dict[str, tuple[int, int]]:
    """How many inputs each ran, and the branches that they reached. `limit` is a libFuzzer flag."""
    FINDINGS.mkdir(parents=True, exist_ok=True)
    flags = [f"-seed={seed + 1}", f"-artifact_prefix={FINDINGS}/{{name}}-", limit]  # 0 is any seed
    flags += [f"-rss_limit_mb={MEMORY_CAP_MB}", f"-timeout={_LONGEST_SECONDS}"]
    ends, remarks = [], deque[str](maxlen=120)
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [sys.executable, "-m", "tools.stress.guided", ",".join(names), *flags],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as fuzzer,
    ):
        for line in fuzzer.stdout or ():
            if end := re.match(r"#(\d+)\s+DONE\s+cov: (\d+)", line):
                ends.append((int(end[1]), int(end[2])))
                progress()
            elif not re.match(r'#|"|INFO|Done|WARNING: Failed to find|\s+NEW_FUNC', line):
                remarks.append(line[:300])
    assert len(ends) == len(names) and not fuzzer.returncode, "".join(remarks)
    return dict(zip(names, ends, strict=True))
