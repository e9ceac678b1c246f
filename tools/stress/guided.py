"""Coverage-guided fuzzing: `python -m tools.stress.guided NAME,... [LIBFUZZER FLAGS]`."""

import importlib
import os
import pkgutil
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["game"]):
    import game.formats
    import game.storage

    # A module that is first imported when it is needed would not be traced.
    for package in (game.formats, game.storage):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    import game.cli.bot
    import game.cli.sim
    import game.cli.solve
    import game.cli.tbp_player
    import game.coach.review
    import game.host.desktop.gate
    import game.host.desktop.seat_file
    import game.net.notes
    import game.ui.render.skins

from tools.stress.readers import READERS
from tools.stress.trial import Trial


def main() -> None:
    """libFuzzer ends its process, and tracing the imports is slow, so each parser gets a fork."""
    names, *flags = sys.argv[1:]
    failed = []
    for name in names.split(","):
        if not (child := os.fork()):
            _fuzz(name, [flag.replace("{name}", name) for flag in flags])
        if os.waitpid(child, 0)[1]:
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


def _fuzz(name: str, flags: list[str]) -> None:
    target, trial = READERS[name], Trial(limit=float("inf"))  # libFuzzer keeps the time
    with tempfile.TemporaryDirectory(dir=".") as corpus:
        for number, example in enumerate(target.examples()):
            data = example if isinstance(example, bytes) else example.encode()
            assert not data or trial.accepts(target.parse, data), f"example {number} is refused"
            (Path(corpus) / str(number)).write_bytes(data)
        atheris.Setup([sys.argv[0], corpus, *flags], lambda data: trial.accepts(target.parse, data))
        atheris.Fuzz()


if __name__ == "__main__":
    main()
