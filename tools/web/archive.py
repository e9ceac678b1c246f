"""Has pygbag pack the game, from a clean staging folder."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from game.coach.bot.network import NETWORK_FILE
from game.host.late import LATE_FOLDERS
from tools.places import ROOT, TaskError
from tools.web.bytecode import bundle
from tools.web.imports import imported_by
from tools.web.packs import Plan, plan
from tools.web.runtime import Files

ARCHIVE = "plumbfall.tar.gz"
MAX_ARCHIVE_BYTES = 1_500_000
NOT_FOR_THE_BROWSER = (
    "game/__main__.py",
    "game/cli",
    "game/host/desktop",
    "assets/icon.png",
    "assets/music",
    "assets/web",
    *(f"assets/{folder}" for folder in LATE_FOLDERS),
)


def packs(root: Path = ROOT) -> dict[str, list[Path]]:
    """Files that only some players need, by the name that `Host.has_pack` takes."""
    return {
        catalogue.stem: [catalogue, *root.glob(f"assets/fonts/{catalogue.stem}-*.otf")]
        for catalogue in sorted(root.glob("assets/locale/*.mo"))
    }


def browser_files(root: Path = ROOT) -> Iterator[Path]:
    """What the archive holds besides main.py."""
    apart = {file for files in packs(root).values() for file in files}
    for file in sorted([*(root / "game").rglob("*.py"), *(root / "assets").rglob("*")]):
        relative = file.relative_to(root)
        hidden = any(part.startswith((".", "__pycache__")) for part in relative.parts)
        unwanted = any(relative.is_relative_to(path) for path in NOT_FOR_THE_BROWSER)
        is_source = file.suffix == ".po"  # the game reads the compiled catalogue
        if file.is_file() and not (hidden or unwanted or is_source or file in apart):
            yield file


def run_pygbag(folder: Path, working_folder: Path) -> Path:
    """Pack `folder` and return its .tar.gz. pygbag reads pygbag.ini from `working_folder`."""
    web = ROOT / "assets/web"
    # Without a local template and icon, pygbag retries the network for ever. Its optimiser
    # rewrites sources and recompresses pictures with loss.
    local = {"--template": web / "index.html", "--icon": web / "icon-192.png"}
    for file in local.values():
        if not file.is_file():
            raise TaskError(f"{file} is missing.")
    options = [str(word) for pair in local.items() for word in pair]
    done = subprocess.run(
        [sys.executable, "-m", "pygbag", "--build", "--no_opt", *options, str(folder)],
        cwd=working_folder,
        env={**os.environ, "PYTHONUTF8": "1"},
        capture_output=True,
        timeout=120,
    )
    packed = list((folder / "build/web").glob("*.tar.gz"))
    if done.returncode or not packed:  # some of its failures exit with 0
        output = (done.stdout + done.stderr).decode(errors="replace")[-2000:]
        raise TaskError(f"pygbag failed:\n{output}")
    return packed[0]


def imports_of_the_game() -> set[str]:
    files = (ROOT / "main.py", *(file for file in browser_files() if file.suffix == ".py"))
    each = (imported_by(file.read_bytes(), file.relative_to(ROOT), at_once=False) for file in files)
    return {name for names in each for name in names}


def plan_of_the_game() -> Plan:
    return plan(ROOT, (file for file in browser_files() if file.suffix == ".py"))


class Packed(NamedTuple):
    archive: bytes
    rest: Mapping[str, Files]  # the packs that follow it
    needs: Mapping[str, list[str]] = {}  # as in `Plan`
    shows_the_menu: bool = True  # another program may need the rest at once


def pack(main: Path, python: Path | None) -> Packed:
    """With a `python` to make bytecode, the archive has only what a first visit's menu needs."""
    with tempfile.TemporaryDirectory() as scratch:
        staging = Path(scratch) / "plumbfall"
        for file in browser_files():
            copy = staging / file.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        shutil.copyfile(main, staging / "main.py")
        rest, needs = _take_out_packs(staging, python) if python else _take_out_network(staging)
        archive = run_pygbag(staging, Path(scratch)).read_bytes()
        if len(archive) > MAX_ARCHIVE_BYTES:
            raise TaskError(f"The archive is {len(archive):,} bytes, over {MAX_ARCHIVE_BYTES:,}.")
        # Without gzip's timestamp, an unchanged game is not a new deployment.
        return Packed(archive[:4] + bytes(4) + archive[8:], rest, needs, main == ROOT / "main.py")


def _take_out_network(staging: Path) -> tuple[dict[str, Files], dict[str, list[str]]]:
    """Source is not split into packs, but the bot's network is too large to come with it."""
    planned, file = plan_of_the_game(), staging / "assets" / NETWORK_FILE
    name = planned.data()["bot/*"]
    rest: dict[str, Files] = {name: {file.relative_to(staging).as_posix(): file.read_bytes()}}
    file.unlink()
    return rest, {module: [name] for module, packs in planned.needs.items() if name in packs}


def _take_out_packs(staging: Path, python: Path) -> tuple[dict[str, Files], dict[str, list[str]]]:
    planned = plan_of_the_game()
    bundles = bundle(python, staging / "game", planned.pack_of)
    pack_of = {file: name for name, file in bundles.items()}
    for pattern, name in planned.data().items():
        for file in filter(Path.is_file, staging.glob(f"assets/{pattern}")):
            pack_of.setdefault(file, name)
    rest: dict[str, Files] = {}
    for file, name in pack_of.items():
        rest.setdefault(name, {})[file.relative_to(staging).as_posix()] = file.read_bytes()
        file.unlink()
    return rest, planned.needs
