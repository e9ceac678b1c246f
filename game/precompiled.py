"""Imports the game from the bundles of bytecode that a web build may have in place of source.

In the browser, finding and opening a file for each module takes longer than running them all.
"""

import marshal
import sys
from collections import _tuplegetter  # type: ignore[attr-defined]
from collections.abc import Iterable
from importlib.machinery import ModuleSpec
from itertools import accumulate
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, ClassVar, Self

FIRST = Path(__file__).with_suffix(".bin")  # what the menu needs
# The other modules come later: in this pack, or in one named after a package above them.
GAME_PACK = "first-game"
EVERY_PACK = "rest"  # asking for this hurries no download
INCOMING = "game.ui.shell.incoming"  # asking for this fetches every reader of links and files
_new_tuple = tuple.__new__


class Importer:
    def __init__(self) -> None:
        self._root = FIRST.parent.parent
        self._codes: dict[str, CodeType | bytes] = marshal.loads(FIRST.read_bytes())  # by source
        self._read: set[str] = set()

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if not name.startswith("game."):
            return None
        for pack in (GAME_PACK, *accumulate(name.split("."), "{}.{}".format)):
            if spec := self._find(name):
                return spec
            if pack not in self._read and (bundle := FIRST.with_name(f"{pack}.bin")).is_file():
                self._codes |= marshal.loads(bundle.read_bytes())
                self._read.add(pack)
        return self._find(name)

    def _find(self, name: str) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for source in (f"{stem}.py", f"{stem}/__init__.py"):
            if source in self._codes:
                origin = f"{self._root}/{source}"
                spec = ModuleSpec(name, self, origin=origin, loader_state=source)  # type: ignore[arg-type]
                spec.has_location, spec.cached = True, str(FIRST)  # or Python works out a name
                if source != f"{stem}.py":
                    spec.submodule_search_locations = [f"{self._root}/{stem}"]
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        code = self._codes[module.__spec__.loader_state]
        exec(marshal.loads(code) if isinstance(code, bytes) else code, vars(module))


class LightTuple(tuple[Any, ...]):
    """In the bundles, the base of each NamedTuple. The build writes `_fields` and `__new__`."""

    __slots__ = ()
    _fields: ClassVar[tuple[str, ...]]
    _field_defaults: ClassVar[dict[str, object]]

    def __init_subclass__(cls) -> None:
        own = vars(cls)
        if "_fields" in own:
            cls._field_defaults = {name: own[name] for name in cls._fields if name in own}
            for place, name in enumerate(cls._fields):
                setattr(cls, name, _tuplegetter(place, None))

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:
        made = _new_tuple(cls, values)
        if len(made) != len(cls._fields):
            raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(made)}")
        return made

    def _replace(self, /, **changes: Any) -> Self:
        changed = _new_tuple(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise ValueError(f"Got unexpected field names: {list(changes)!r}")
        return changed

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"


def use() -> None:
    if FIRST.is_file():
        sys.meta_path.insert(0, Importer())
