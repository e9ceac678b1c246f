"""The runtime that needs no CDN: Pyodide and our own build of pygame-ce, precompiled and cached."""

import json
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock

from tools.places import CACHE, ROOT, TaskError
from tools.web import archive, compile_pygame, stdlib
from tools.web.bytecode import compile_tree, tar_gz
from tools.web.compile_pygame import PYODIDE, RECIPE, Workshop
from tools.web.runtime import PYGBAG_STDLIB, Runtime, digest, in_hashed_folder, read_tree
from tools.web.unused_tables import without_unused_tables

WORKSHOP = Workshop(CACHE / f"pyodide-{PYODIDE}-{RECIPE}")
OVERLAY = sorted(Path(__file__).with_name("pygame_overlay").glob("*.py"))
PYTHON = WORKSHOP.toolchain / "bin/python"
COMPILED = WORKSHOP.site / "pygame/base.so"
# A change in any of these packs the runtime again.
_MAKERS = "pyodide_runtime.py stdlib.py imports.py bytecode.py unused_tables.py"
# Parts of pygame that work only on a desktop.
_NOT_SENT = "__py* __briefcase _sdl2 *camera* macosx.py midi.py *.ico *.icns *_mac.bmp meson.build"
SCRIPTS = ("pyodide.js", "pyodide.asm.js")
STDLIB = "python_stdlib.zip"
WASM = "pyodide.asm.wasm"
INTERPRETER = (WASM, STDLIB)
DOWNLOADS = (*INTERPRETER, "pygame.tar.gz")


def obstacle() -> str | None:
    """Why this runtime cannot be had here, if it cannot."""
    missing = [] if COMPILED.is_file() else compile_pygame.missing_tools()
    return f"building the Pyodide runtime needs {', '.join(missing)}" if missing else None


def load(imports: Iterable[str] = ()) -> Runtime:
    """Its standard library has what the game imports, and those `imports` too."""
    if reason := obstacle():
        raise TaskError(f"Cannot go on: {reason}. See docs/hosts/hosting.md.")
    makers = map(Path(__file__).with_name, _MAKERS.split())
    tools = (*makers, PYGBAG_STDLIB, *OVERLAY, *stdlib.OVERLAY.rglob("*.py"))
    recipe = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in tools}
    packed = WORKSHOP.folder / f"packed-{digest(recipe)}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "pyodide.lock"):
        if not COMPILED.is_file():
            print("Compiling pygame-ce to WebAssembly. This takes a few minutes, once.", flush=True)
            shutil.rmtree(WORKSHOP.folder, ignore_errors=True)
            WORKSHOP.make()
        if not packed.is_dir():
            _pack(packed)
    library = stdlib.zip_for([*imports, *archive.imports_of_the_game()], packed / "stdlib")
    url, files = in_hashed_folder("runtime", read_tree(packed / "site") | {STDLIB: library})
    lock = json.loads((WORKSHOP.pyodide / "pyodide-lock.json").read_bytes())
    return Runtime(
        name="pyodide",
        url=url,
        files=files,
        downloads={url + name: len(files[url + name]) for name in DOWNLOADS},
        scripts=tuple(url + name for name in SCRIPTS),
        python=PYTHON,
        settings={
            "lock": {"info": lock["info"], "packages": {}},
            "interpreter": [url + name for name in INTERPRETER],
        },
    )


def _pack(target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=WORKSHOP.folder) as name:
        scratch = Path(name)
        packed = scratch / "packed"
        site = packed / "site"
        site.mkdir(parents=True)
        for file in SCRIPTS:
            shutil.copyfile(WORKSHOP.pyodide / file, site / file)
        (site / WASM).write_bytes(without_unused_tables((WORKSHOP.pyodide / WASM).read_bytes()))
        stdlib.prepare(WORKSHOP.pyodide / STDLIB, PYTHON, packed / "stdlib")
        _pack_pygame(scratch / "site", site / "pygame.tar.gz")
        packed.rename(target)


def _pack_pygame(scratch: Path, target: Path) -> None:
    shutil.copytree(WORKSHOP.site, scratch, ignore=shutil.ignore_patterns(*_NOT_SENT.split()))
    for file in OVERLAY:
        shutil.copyfile(file, scratch / "pygame" / file.name)
    compile_tree(PYTHON, scratch, "site-packages")
    target.write_bytes(tar_gz(read_tree(scratch)))
