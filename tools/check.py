"""`python -m tools test`: every check, in order of speed. With arguments, only pytest on those."""

import os
import subprocess
import sys

from tools.places import CACHE, ROOT

LINT_IMPORTS = "from importlinter.cli import lint_imports_command as run; run()"
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", LINT_IMPORTS, "--no-cache"],
    # A file's tests stay together, so that they share its fixtures.
    "pytest": ["-m", "pytest", "-ra", "-n", "auto", "--maxprocesses=4", "--dist=loadfile"],
}


def main(arguments: list[str]) -> int:
    checks = {"pytest": ["-m", "pytest", *arguments]} if arguments else CHECKS
    environment = {"HYPOTHESIS_STORAGE_DIRECTORY": str(CACHE / "hypothesis"), **os.environ}
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        if subprocess.call([sys.executable, *command], cwd=ROOT, env=environment):
            failed.append(name)
    print(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
