"""Finds, in Python source, what works on the desktop and on Pyodide but not under pygbag."""

import ast
import re

from tools.web.runtime import PYGBAG_STDLIB

BUILT_IN_OR_FROZEN = """abc array atexit binascii builtins codecs errno gc importlib.machinery
importlib.util io itertools marshal math os os.path stat sys time unicodedata zlib"""
STUBBED = {"decimal", "threading", "multiprocessing", "concurrent.futures", "ctypes", "subprocess"}
MODULES = {*PYGBAG_STDLIB.read_text("utf-8").split(), *BUILT_IN_OR_FROZEN.split()} - STUBBED
OURS = ("game", "pygame", "js")
CODECS = {"utf-8", "utf8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp437"}
TRAPS = {
    r"asyncio\.(?!run$|sleep$)": "pygbag replaces asyncio",
    r"random\.(?!Random\b|SystemRandom\b)": "pygbag seeds it with 1 at every visit",
    r"(time\.sleep|pygame\.time\.(wait|delay|set_timer|Clock)|pygame\.Clock)$": "blocks the page",
    r"pygame\.event\.wait$": "blocks the page",
    r"pygame\.(scrap|surfarray|sndarray|_sdl2|sysfont|font\.(SysFont|match_font))": "is absent",
    r"pygame\.(SCALED|RESIZABLE|FULLSCREEN|quit)$": "pygbag ignores it",
    r"pygame\.mixer\.music": "pygbag replaces it",
    r"sys\.(exit|argv)$": "means something else under pygbag",
    r"hashlib\.(?!md5|sha1|sha256|sha512)": "may not be compiled in",
}


def _imports(tree):
    """Each import as (module, the dotted name it stands for, the local name)."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for name in node.names:
                yield name.name, name.name, name.asname or name.name
        elif isinstance(node, ast.ImportFrom) and not node.level:
            for name in node.names:
                yield node.module, f"{node.module}.{name.name}", name.asname or name.name


def traps_in(source):
    tree = ast.parse(source)
    imports = list(_imports(tree))
    found = {
        f"{module}: not in pygbag's library"
        for module, _, _ in imports
        if module not in MODULES and module.split(".")[0] not in OURS
    }
    meaning = {local: dotted for _, dotted, local in imports}
    names = set(meaning.values())
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            first, _, rest = ast.unparse(node).partition(".")
            names.add(f"{meaning.get(first, '')}.{rest}")
        elif isinstance(node, ast.Call):
            found.update(_missing_codecs(node))
    for pattern, reason in TRAPS.items():
        found.update(f"{name}: {reason}" for name in names if re.match(pattern, name))
    return sorted(found)


def _missing_codecs(call):
    """ASCII and Latin-1 have a shortcut in `encode` and `decode`, and nowhere else."""
    direct = getattr(call.func, "attr", "") in ("encode", "decode")
    named = [keyword.value for keyword in call.keywords if keyword.arg == "encoding"]
    allowed = CODECS | {"ascii", "latin-1"} if direct else CODECS - {"utf-16-le"}
    for value in named + call.args[:direct]:
        codec = getattr(value, "value", None)
        if isinstance(codec, str) and codec.lower().replace("_", "-") not in allowed:
            yield f"{codec}: pygbag lacks this codec"
