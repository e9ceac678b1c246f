import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from tests.cli.running import run


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["dance"], "dance"),
        (["verify"], "replay"),
        (["sim", "--fast"], "--fast"),
        (["bot", "--think-ms", "soon"], "soon"),
        (["fumen", "burn"], "burn"),
    ],
)
def test_bad_arguments_get_one_line(capsys, monkeypatch, words, cause):
    code, out, err = run(capsys, monkeypatch, *words)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_version(capsys, monkeypatch):
    assert run(capsys, monkeypatch, "--version") == (0, f"{__version__}\n", "")


def test_a_command_prints_only_its_result_and_never_imports_pygame():
    command = [sys.executable, "-X", "importtime", "-m", "game", "sim"]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, input="{}", cwd=root, capture_output=True, text=True, check=True)
    assert done.stdout.startswith('{"board": []')
    assert "game.engine" in done.stderr
    assert "pygame" not in done.stderr
