"""Imports the game from the one file of bytecode that a web build may add.

In the browser, finding and opening a file for each module takes longer than running them all.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType

BUNDLE = Path(__file__).with_suffix(".bin")
_PYC_HEADER = 16


class Importer:
    def __init__(self, bundle: Path) -> None:
        self._root = bundle.parent.parent
        self._pycs: dict[str, bytes] = marshal.loads(bundle.read_bytes())  # by source path

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for source in (f"{stem}.py", f"{stem}/__init__.py"):
            if self._pycs.get(source, b"").startswith(MAGIC_NUMBER):  # or it is another Python's
                origin = f"{self._root}/{source}"
                spec = ModuleSpec(name, self, origin=origin, loader_state=source)  # type: ignore[arg-type]
                spec.has_location = True
                if source != f"{stem}.py":
                    spec.submodule_search_locations = [f"{self._root}/{stem}"]
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        exec(marshal.loads(self._pycs[module.__spec__.loader_state][_PYC_HEADER:]), vars(module))


def use() -> None:
    if BUNDLE.is_file():
        sys.meta_path.insert(0, Importer(BUNDLE))
