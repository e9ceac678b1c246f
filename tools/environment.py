"""The tasks' own virtual environment, made on first use and kept up to date."""

import os
import subprocess
import sys
from pathlib import Path

from tools.places import BUILD, ROOT, TaskError

REQUIREMENTS = ROOT / "tools/requirements"
# One for each version and system, since a checkout may be shared with a container.
VENV = BUILD / f"venv-{sys.platform}-{sys.version_info.major}.{sys.version_info.minor}"


def pins(group: str) -> set[str]:
    """The requirements of `tools/requirements/<group>.txt` and of the files it includes."""
    found = set()
    for line in (REQUIREMENTS / f"{group}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("-r "):
            found |= pins(Path(line[3:]).stem)
        elif pin := line.split("#")[0].strip():
            found.add(pin)
    return found


def prepare(group: str, venv: Path = VENV) -> Path:
    """The environment's interpreter, with that group of requirements installed."""
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    record = venv / "installed.txt"
    if not (python.exists() and record.exists()):
        advice = "On Debian and Ubuntu, install python3-venv."
        _run([sys.executable, "-m", "venv", "--clear", str(venv)], f"make {venv}. {advice}")
        record.touch()
    installed = set(record.read_text(encoding="utf-8").splitlines())
    if missing := pins(group) - installed:
        print(f"Installing {len(missing)} package(s) into {venv}", file=sys.stderr)
        pip = [str(python), "-m", "pip", "install", "-qq", "--disable-pip-version-check"]
        _run([*pip, *sorted(missing)], "install the requirements. Is the network up?")
        replaced = {pin.split("==")[0] for pin in missing}
        kept = {pin for pin in installed if pin.split("==")[0] not in replaced}
        record.write_text("\n".join(sorted(kept | missing)), encoding="utf-8")
    return python


def _run(command: list[str], aim: str) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        raise TaskError(f"Could not {aim}")
