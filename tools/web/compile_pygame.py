"""Compiles pygame-ce, with SDL and FreeType, to a WebAssembly module that Pyodide can import.

Every input comes from a package registry: Emscripten from conda-forge, Pyodide from npm, pygame-ce
from PyPI and the C libraries from Debian 12, whose versions the file lists below were made for.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.places import TaskError
from tools.web.runtime import digest

# These three belong together: Pyodide 0.29 is CPython 3.13.2 built by Emscripten 4.0.9.
PYODIDE, PYTHON, EMSCRIPTEN = "0.29.5", "3.13.2", "4.0.9"
PYGAME = "2.5.7"  # the version that pygbag 0.9.3 installs
DEBIAN_SOURCES = ["libsdl2", "libsdl2-image", "libsdl2-mixer", "libsdl2-ttf", "freetype"]
APT_MIRRORS = Path("/etc/apt/sources.list.d/debian.sources")
ABI = ["-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm", "-sUSE_SDL=0"]
RECIPE = digest({"recipe": Path(__file__).read_bytes()})  # a change here compiles it again

SDL_FOLDERS = """. atomic audio audio/dummy audio/disk audio/emscripten cpuinfo events file
filesystem/emscripten haptic haptic/dummy hidapi joystick joystick/emscripten libm loadso/dlopen
locale locale/emscripten misc misc/emscripten power power/emscripten render
render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
video/dummy video/emscripten video/yuv2rgb"""
FREETYPE_FILES = """base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox base/ftglyph
base/ftbitmap base/ftstroke base/ftsynth base/ftmm autofit/autofit cache/ftcache cff/cff
gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames raster/raster sfnt/sfnt smooth/smooth
truetype/truetype"""
FREETYPE_MODULES = {
    "FT_Driver_ClassRec": "tt_driver_class cff_driver_class",
    "FT_Module_Class": "autofit_module_class psaux_module_class psnames_module_class "
    "pshinter_module_class sfnt_module_class",
    "FT_Renderer_Class": "ft_smooth_renderer_class ft_raster1_renderer_class",
}
PYGAME_FILES = "base.c bitmask.c rotozoom.c SDL_gfx/SDL_gfxPrimitives.c"
DRAWING = ("SDL_blit", "SDL_fillrect")
IMAGE_FLAGS = """-DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG -DLOAD_BMP -DLOAD_GIF
-DSDL_IMAGE_SAVE_PNG=1 -DSDL_IMAGE_SAVE_JPG=1"""

Unit = tuple[Path, list[str]]  # a C file and its flags


def missing_tools() -> list[str]:
    """What this machine lacks for `Workshop.make`."""
    missing = [name for name in ("micromamba", "npm", "apt-get", "tar") if not shutil.which(name)]
    if not APT_MIRRORS.is_file() or "bookworm" not in APT_MIRRORS.read_text(encoding="utf-8"):
        missing.append("Debian 12")
    return missing


class Workshop:
    """A scratch folder. After `make`, it holds `pyodide/`, `site/pygame/` and `python`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.toolchain = folder / "toolchain"
        self.sources = folder / "sources"
        self.generated = folder / "generated"
        self.pyodide = folder / "pyodide"
        self.site = folder / "site"

    def make(self) -> None:
        for folder in (self.sources, self.generated, self.pyodide):
            folder.mkdir(parents=True)
        self._download()
        self._leave_out_opengl()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(self._compile, enumerate(self._units())))
        package = shutil.copytree(self._source("pygame_ce") / "src_py", self.site / "pygame")
        # Linking at -O2 would run wasm-opt, and conda-forge's is too old for this Emscripten.
        link = ["-O1", *ABI, "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base"]
        link.append("-Wl,-Bsymbolic")  # or the page looks up 500 of its own symbols at each start
        self._run("emcc", *link, *objects, "-o", package / "base.so")

    def _run(self, *command: object, cwd: Path | None = None) -> None:
        words = [str(word) for word in command]
        path = f"{self.toolchain / 'bin'}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            words, cwd=cwd or self.folder, env={**os.environ, "PATH": path}, capture_output=True
        )
        if done.returncode:
            output = (done.stdout + done.stderr).decode(errors="replace")[-2000:]
            raise TaskError(f"`{' '.join(words[:3])} ...` failed:\n{output}")

    def _download(self) -> None:
        packages = [f"emscripten={EMSCRIPTEN}", f"python={PYTHON}"]
        self._run("micromamba", "create", "-qy", "-p", self.toolchain, "-cconda-forge", *packages)
        self._run("npm", "pack", "-s", f"pyodide@{PYODIDE}")
        self._run("tar", "xf", f"pyodide-{PYODIDE}.tgz", "-C", self.pyodide, "--strip-components=1")
        # pip insists on building an sdist's metadata, which needs SDL; unearth only downloads.
        unearth = [sys.executable, "-m", "unearth", f"pygame-ce=={PYGAME}", "--no-binary"]
        self._run(*unearth, "--download", self.sources)
        self._download_debian_sources()
        for archive in [*self.sources.glob("*.orig.tar.?z"), *self.sources.glob("pygame_ce-*.gz")]:
            self._run("tar", "xf", archive, cwd=self.sources)

    def _download_debian_sources(self) -> None:
        """With a private apt state and the machine's own mirrors, so that /etc stays untouched."""
        apt = self.folder / "apt"
        for folder in ("parts", "lists/partial"):
            (apt / folder).mkdir(parents=True)
        mirrors = APT_MIRRORS.read_text(encoding="utf-8")
        mirrors = mirrors.replace("Types: deb\n", "Types: deb-src\n")
        (apt / "parts/source.sources").write_text(mirrors, encoding="utf-8")
        apt_get = [
            "apt-get",
            "-qq",
            f"-oDir::Etc::SourceParts={apt / 'parts'}",
            "-oDir::Etc::SourceList=/dev/null",
            f"-oDir::State::Lists={apt / 'lists'}",
            f"-oDir::Cache={apt}",
        ]
        self._run(*apt_get, "update")
        self._run(*apt_get, "source", "--download-only", *DEBIAN_SOURCES, cwd=self.sources)

    def _source(self, name: str) -> Path:
        return next(path for path in self.sources.glob(f"{name}-[0-9]*") if path.is_dir())

    def _leave_out_opengl(self) -> None:
        """Nothing uses it, and the page would compile a wrapper for each EGL function."""
        header = self._source("SDL2") / "include/SDL_config_emscripten.h"
        config = header.read_text(encoding="utf-8")
        config = re.sub(r"#define SDL_VIDEO_(OPENGL|RENDER_OGL)\w* 1", "", config)
        header.write_text(config, encoding="utf-8")

    def _wasm32_python_headers(self) -> Path:
        """The toolchain's CPython headers, with the sizes and features of wasm32."""
        headers = self.generated / "python"
        shutil.copytree(next(self.toolchain.glob("include/python3.*")), headers)
        config = (headers / "pyconfig.h").read_text(encoding="utf-8")
        words = "SIZEOF_(LONG|VOID_P|SIZE_T|UINTPTR_T|PTHREAD_T)|ALIGNOF_(LONG|SIZE_T)"
        absent = r"HAVE_GCC_ASM_FOR_X\d+|HAVE_GCC_UINT128_T|WITH_MIMALLOC|PY_HAVE_PERF_TRAMPOLINE"
        config = re.sub(rf"(#define ({words})) 8", r"\1 4", config)
        config = re.sub(r"(#define ALIGNOF_MAX_ALIGN_T) \d+", r"\1 8", config)
        config = re.sub(rf"#define ({absent}) 1", "", config)
        (headers / "pyconfig.h").write_text(config, encoding="utf-8")
        return headers

    def _pygame_units(self) -> list[Unit]:
        """Without `pygame._sdl2`, which only the desktop uses."""
        pygame = self._source("pygame_ce") / "src_c"
        version = zip(("MAJOR", "MINOR", "PATCH"), PYGAME.split("."), strict=True)
        includes = [
            self._wasm32_python_headers(),
            pygame,
            pygame / "include",
            self._source("SDL2_image"),
            self._source("SDL2_mixer") / "include",
            self._source("SDL2_ttf"),
            self._source("freetype") / "include",
        ]
        files = [pygame / name for name in PYGAME_FILES.split()]
        flags = ["-DBUILD_STATIC=1", '-DPG_VERSION_TAG=""']
        flags += [f"-DPG_{part}_VERSION={number}" for part, number in version]
        return _group(files, includes, flags)

    def _units(self) -> list[Unit]:
        sdl, image, mixer, ttf, freetype = map(
            self._source, ("SDL2", "SDL2_image", "SDL2_mixer", "SDL2_ttf", "freetype")
        )
        emscripten = next(self.toolchain.glob("lib/emscripten-*")) / "system/lib"
        modules = [
            f"FT_USE_MODULE({kind}, {name})\n"
            for kind, names in FREETYPE_MODULES.items()
            for name in names.split()
        ]
        (self.generated / "modules.h").write_text("".join(modules), encoding="utf-8")
        # SDL's own SDL_config_emscripten.h is used: its CMake checks take minutes and fail here.
        return [
            *self._pygame_units(),
            *_group(c for name in SDL_FOLDERS.split() for c in (sdl / "src" / name).glob("*.c")),
            *_group(image.glob("IMG*.c"), flags=IMAGE_FLAGS.split()),
            *_group(
                [*mixer.glob("src/*.c"), *mixer.glob("src/codecs/*.c")],
                [mixer / "include", mixer / "src", mixer / "src/codecs"],
                ["-DMUSIC_WAV", "-DMUSIC_OGG", "-DOGG_USE_STB"],
            ),
            *_group([ttf / "SDL_ttf.c"], [freetype / "include"], ["-DTTF_USE_HARFBUZZ=0"]),
            *_group(
                [freetype / f"src/{name}.c" for name in FREETYPE_FILES.split()],
                [freetype / "include", self.generated],
                ["-DFT2_BUILD_LIBRARY", '-DFT_CONFIG_MODULES_H="modules.h"'],
            ),
            *_group(
                [emscripten / "html5/callback.c", emscripten / "html5/dom_pk_codes.c"],
                [emscripten / "libc"],
            ),
        ]

    def _compile(self, numbered: tuple[int, Unit]) -> Path:
        number, (file, flags) = numbered
        target = self.generated / f"{number}.o"
        # A browser compiles each function at its first use, so all but drawing is made small.
        level = "-O2" if file.name.startswith(DRAWING) else "-Os"
        common = ["-c", level, "-w", "-fwrapv-pointer", *ABI, f"-I{self._source('SDL2')}/include"]
        self._run("emcc", *common, *flags, file, "-o", target)
        return target


def _group(
    files: Iterable[Path], includes: Iterable[Path] = (), flags: Iterable[str] = ()
) -> list[Unit]:
    options = [*flags, *(f"-I{folder}" for folder in includes)]
    return [(file, options) for file in sorted(files)]
