"""Duels against the bot of release 1.0, which git supplies. Times are process time."""

import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli.duel_round import play_rounds
from tools.places import ROOT

RELEASE = "73ce556"
_BOT = "from game.cli import main; main(['bot'])"


def _bot_of(tree: Path) -> list[str]:
    return [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(tree)!r})\n{_BOT}"]


def duels(full: bool) -> None:
    rounds = 20 if full else 4
    print(f"{rounds} rounds of `duel` against the bot of {RELEASE}, both at the default --think-ms")
    archive = subprocess.check_output(["git", "archive", RELEASE, "game"], cwd=ROOT)
    with TemporaryDirectory() as old, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(old, filter="data")
        reports = list(play_rounds([_bot_of(ROOT), _bot_of(Path(old))], rounds))
    print(f"{'':10}{'won':>5}{'pieces':>8}{'attack a piece':>16}{'ms a piece':>12}")
    for seat, name in enumerate(("now", RELEASE)):
        pieces = sum(each.pieces[seat] for each in reports)
        print(
            f"{name:10}{sum(each.winner == seat for each in reports):5}{pieces:8}"
            f"{sum(each.attack[seat] for each in reports) / pieces:16.3f}"
            f"{sum(each.cpu_seconds[seat] for each in reports) * 1000 / pieces:12.1f}"
        )
