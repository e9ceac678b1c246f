"""Compiles the game for the browser. A script, since the runtime's version of Python must run it.

Its input is JSON: for each bundle to write, its sources. See `game.precompiled`.
"""

import __future__

import ast
import json
import marshal
import sys
from pathlib import Path
from types import CodeType

_LIGHT_TUPLE = """
__slots__ = ()
_fields = __match_args__ = {fields!r}
def __new__(_cls, {parameters}):
    return _new_tuple(_cls, ({values}))
"""


class _Lightening(ast.NodeTransformer):
    """Leaves out what only readers and type checkers use, and spells out each NamedTuple.

    Python makes a NamedTuple by compiling source, which took a third of the way to the menu.
    """

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.copy_location(ast.Pass(), node) if is_docstring else node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        if node.module != "typing" or "NamedTuple" not in (alias.name for alias in node.names):
            return [node]
        return [node, *_at(node, "from game.precompiled import LightTuple, _new_tuple")]

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        if [*map(ast.unparse, node.bases)] != ["NamedTuple"]:
            return node
        declared = [each for each in node.body if isinstance(each, ast.AnnAssign)]
        fields = {ast.unparse(each.target): each.value for each in declared}
        made = _LIGHT_TUPLE.format(
            fields=tuple(fields),
            parameters=", ".join(f"{name}={name}" if fields[name] else name for name in fields),
            values="".join(f"{name}, " for name in fields),
        )
        node.bases = [ast.copy_location(ast.Name("LightTuple", ast.Load()), node)]
        node.body = [*filter(None, map(_without_type, node.body)), *_at(node, made)]
        return node


def _without_type(node: ast.stmt) -> ast.stmt | None:
    if not isinstance(node, ast.AnnAssign):
        return node
    return ast.copy_location(ast.Assign([node.target], node.value), node) if node.value else None


def _at(place: ast.stmt, source: str) -> list[ast.stmt]:
    """Statements that a traceback shows at that place."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        ast.copy_location(node, place)
    return tree.body


def compiled(path: str) -> CodeType:
    tree = ast.parse(Path(path).read_bytes(), path)
    if path.startswith("game/mods/"):  # other people's code may read its own annotations
        return compile(tree, path, "exec")
    _Lightening().visit(tree)
    for node in ast.walk(tree):  # or a line's instructions are listed apart, column by column
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=0, end_col_offset=0)
    code: CodeType = compile(tree, path, "exec", __future__.annotations.compiler_flag)
    return code


def main(early: list[str], first: str, bundles: dict[str, list[str]]) -> None:
    for bundle, sources in bundles.items():
        codes = {path: compiled(path) for path in sources}
        # The menu's modules are read in one go, and share their names. The others, one by one.
        kept = codes if bundle == first else {path: marshal.dumps(codes[path]) for path in codes}
        Path(bundle).write_bytes(marshal.dumps(kept))
    for path in early:  # pygbag packs no .pyc
        stub = f"import marshal\nexec(marshal.loads({marshal.dumps(compiled(path))!r}))\n"
        Path(path).write_text(stub, encoding="utf-8")


if __name__ == "__main__":
    main(**json.load(sys.stdin))
