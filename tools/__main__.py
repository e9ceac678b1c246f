"""`python -m tools TASK [ARGUMENTS]`. Needs only Python 3.11 or later."""

import os
import subprocess
import sys
from typing import NamedTuple

from tools.environment import prepare
from tools.places import ROOT, TaskError

OLDEST_PYTHON = (3, 11)


class Task(NamedTuple):
    module: str  # run as `python -m MODULE ARGUMENTS`
    summary: str
    needs: str = "dev"  # a file in tools/requirements


TASKS = {
    "play": Task("main", "play on the desktop", needs="play"),
    "build": Task("tools.web.build", "write the static site", needs="build"),
    "serve": Task("tools.web.serve", "build the site and serve it locally", needs="build"),
    "test": Task("tools.check", "run the linter, type checker, layer check and tests"),
    "playthrough": Task("tools.browser.playthrough", "play one game on a built site"),
    "bench": Task("tools.bench", "run the benchmarks"),
    "stress": Task("tools.stress", "run the long stress checks"),
    "art": Task("tools.art", "redraw the sprite sheets and icons"),
    "sound": Task("tools.sound", "synthesise the sounds and music"),
    "text": Task("tools.text", "update the translations and fonts"),
    "puzzles": Task("tools.puzzles", "compose the puzzles that have a new recipe"),
    "shots": Task("tools.shots", "render every screen onto contact sheets"),
    "tune": Task("tools.tune", "tune the bot's weights"),
}


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Plumbfall needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    name = arguments[0] if arguments else "--help"
    if name not in TASKS:
        lines = [f"  {name:13}{task.summary}" for name, task in TASKS.items()]
        usage = "\n".join(["usage: python -m tools TASK [ARGUMENTS]", *lines])
        if name not in ("-h", "--help"):
            sys.exit(f"There is no task {name!r}.\n{usage}")
        print(usage)
        return 0
    task = TASKS[name]
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    try:
        command = [str(prepare(task.needs)), "-m", task.module, *arguments[1:]]
        environment = {**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1"}
        if os.name == "posix":
            sys.stdout.flush()
            os.execve(command[0], command, environment)  # so that signals reach the task
        return subprocess.call(command, env=environment)
    except TaskError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
