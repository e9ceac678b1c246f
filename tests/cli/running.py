"""Run a command as the shell would, without the cost of a new process."""

import io
import sys

from game.cli import main


def run(capsys, monkeypatch, *words, given=b""):
    """The exit code, standard output and standard error."""
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(given))))
    try:
        code = main(words)
    except SystemExit as stop:
        code = stop.code
    return code, *capsys.readouterr()
