"""Which modules a program needs, read from its source. As a script, it prints a folder's graph."""

import ast
import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

Graph = Mapping[str, Iterable[str]]  # for each module, the names that it imports


def module_of(path: Path) -> str:
    """`a.b` for `a/b.py` and for `a/b/__init__.py`."""
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def imported_by(source: bytes, path: Path, *, at_once: bool) -> frozenset[str]:
    """With `at_once`, only what importing it imports. Some of the names will be no modules."""
    return frozenset(name for name, is_late in _imports(source, path) if not (at_once and is_late))


@cache
def _imports(source: bytes, path: Path) -> list[tuple[str, bool]]:
    found: list[tuple[str, bool]] = []
    for node, is_late in _statements(ast.parse(source), False):
        if isinstance(node, ast.Import):
            found += ((alias.name, is_late) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.parts[: -node.level] if node.level else ()
            base = ".".join(filter(None, (*package, node.module)))
            names = (base, *(f"{base}.{alias.name}" for alias in node.names))
            found += ((name, is_late) for name in names)
    return found


def _statements(node: ast.AST, is_late: bool) -> Iterator[tuple[ast.AST, bool]]:
    """Those that can run, and whether each is inside a function."""
    yield node, is_late
    is_late |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    is_idle = isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_RUN
    for child in node.orelse if is_idle else ast.iter_child_nodes(node):  # type: ignore[attr-defined]
        if isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case):
            yield from _statements(child, is_late)


_NEVER_RUN = ("TYPE_CHECKING", "__name__ == '__main__'")


def closure(roots: Iterable[str], graph: Graph) -> set[str]:
    """Those of the graph's modules that importing the roots loads, their packages included."""
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name in graph and name not in found:
            found.add(name)
            waiting += [*graph[name], name.rpartition(".")[0]]
    return found


def graph_of(root: Path, files: Iterable[Path], *, at_once: bool = True) -> Graph:
    """What each of them imports."""
    paths = (file.relative_to(root) for file in files)
    return {
        module_of(path): sorted(imported_by((root / path).read_bytes(), path, at_once=at_once))
        for path in paths
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    print(json.dumps(graph_of(folder, folder.rglob("*.py"))))
