"""The runtime that needs no CDN: Pyodide and our own build of pygame-ce, precompiled and cached."""

import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from filelock import FileLock

from tools.places import CACHE, TaskError
from tools.web import compile_pygame
from tools.web.bytecode import compile_tree, tar_gz
from tools.web.compile_pygame import PYODIDE, RECIPE, Workshop
from tools.web.runtime import PYGBAG_STDLIB, Runtime, digest, in_hashed_folder, read_tree

WORKSHOP = Workshop(CACHE / f"pyodide-{PYODIDE}-{RECIPE}")
OVERLAY = sorted(Path(__file__).with_name("pygame_overlay").glob("*.py"))
PYTHON = WORKSHOP.toolchain / "bin/python"
COMPILED = WORKSHOP.site / "pygame/base.so"
SCRIPTS = ("pyodide.js", "pyodide.asm.js")
DOWNLOADS = ("pyodide.asm.wasm", "python_stdlib.zip", "pygame.tar.gz")

# Beyond pygbag's list: Pyodide's own packages, and what Python 3.13 split off or lacks frozen.
WHOLE_PACKAGES = "pyodide _pyodide asyncio collections importlib pathlib re sysconfig zipfile"
EXTRA_MODULES = """_colorize _opcode_metadata _py_abc _sitebuiltins _collections_abc abc codecs
genericpath io ntpath os posixpath runpy site stat zipimport encodings.ascii encodings.latin_1"""


def obstacle() -> str | None:
    """Why this runtime cannot be had here, if it cannot."""
    missing = [] if COMPILED.is_file() else compile_pygame.missing_tools()
    return f"building the Pyodide runtime needs {', '.join(missing)}" if missing else None


def load() -> Runtime:
    if reason := obstacle():
        raise TaskError(f"Cannot go on: {reason}. See docs/hosting.md.")
    recipe = {path.name: path.read_bytes() for path in (Path(__file__), PYGBAG_STDLIB, *OVERLAY)}
    packed = WORKSHOP.folder / f"packed-{digest(recipe)}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "pyodide.lock"):
        if not COMPILED.is_file():
            print("Compiling pygame-ce to WebAssembly. This takes a few minutes, once.", flush=True)
            shutil.rmtree(WORKSHOP.folder, ignore_errors=True)
            WORKSHOP.make()
        if not packed.is_dir():
            _pack(packed)
    url, files = in_hashed_folder("runtime", read_tree(packed))
    lock = json.loads((WORKSHOP.pyodide / "pyodide-lock.json").read_bytes())
    return Runtime(
        name="pyodide",
        url=url,
        files=files,
        downloads={url + name: len(files[url + name]) for name in DOWNLOADS},
        scripts=tuple(url + name for name in SCRIPTS),
        python=PYTHON,
        settings={"lock": {"info": lock["info"], "packages": {}}},
    )


def _pack(target: Path) -> None:
    with tempfile.TemporaryDirectory(dir=WORKSHOP.folder) as name:
        scratch = Path(name)
        packed = scratch / "packed"
        packed.mkdir()
        for file in (*SCRIPTS, "pyodide.asm.wasm"):
            shutil.copyfile(WORKSHOP.pyodide / file, packed / file)
        _pack_stdlib(scratch / "stdlib", packed / "python_stdlib.zip")
        _pack_pygame(scratch / "site", packed / "pygame.tar.gz")
        packed.rename(target)


def _pack_stdlib(scratch: Path, target: Path) -> None:
    """Trimmed much as pygbag's is, so that a module it lacks is missed in our tests too."""
    modules = {*PYGBAG_STDLIB.read_text(encoding="utf-8").split(), *EXTRA_MODULES.split()}
    with zipfile.ZipFile(WORKSHOP.pyodide / target.name) as whole:
        for name in whole.namelist():
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            wanted = module in modules or module.split(".")[0] in WHOLE_PACKAGES.split()
            if name.endswith(".py") and wanted:
                whole.extract(name, scratch)
    compile_tree(PYTHON, scratch, "stdlib")
    with zipfile.ZipFile(target, "w") as trimmed:
        for name, content in read_tree(scratch).items():
            trimmed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def _pack_pygame(scratch: Path, target: Path) -> None:
    unused = shutil.ignore_patterns("__py*", "_sdl2", "*.ico", "*.icns", "*_mac.bmp", "meson.build")
    shutil.copytree(WORKSHOP.site, scratch, ignore=unused)
    for file in OVERLAY:
        shutil.copyfile(file, scratch / "pygame" / file.name)
    compile_tree(PYTHON, scratch, "site-packages")
    target.write_bytes(tar_gz(scratch, (file for file in scratch.rglob("*") if file.is_file())))
