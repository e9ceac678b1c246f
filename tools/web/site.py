"""Assembles the static site from the page, the archive and a runtime."""

import html
import json
import re
import shutil
import zipfile
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from urllib.parse import urlsplit

from game import fork
from game.host.events import MAX_FILE_BYTES
from game.host.late import LATE_FOLDERS
from tools.places import ROOT
from tools.web import archive, rooms
from tools.web.bytecode import tar_gz
from tools.web.fork import names_another_game
from tools.web.packs import SOUNDS_PACK
from tools.web.runtime import Files, Runtime, digest, in_hashed_folder, read_tree

WEB = ROOT / "assets/web"
HASHED_FOLDER = re.compile(r"(app|late|music|pack|room|runtime|spare)-[0-9a-f]{12}")
MUSIC = ROOT / "assets/music"
PREVIEW = "preview.png"
SPARE_AUDIO = WEB / "spare-audio"  # for browsers that cannot decode Ogg


def assemble(
    runtime: Runtime, main: Path = ROOT / "main.py", address: str = "", relays: Sequence[str] = ()
) -> Files:
    """Every file of the site. `address` is where it will be published, for link previews."""
    return around(runtime, archive.pack(main, runtime.python), address, relays)


def around(
    runtime: Runtime, packed: archive.Packed, address: str = "", relays: Sequence[str] = ()
) -> Files:
    modules = {
        name: content
        for name, content in read_tree(WEB / "js").items()
        if not name.startswith("boot-") or name == f"boot-{runtime.name}.js"
    }
    app, app_files = in_hashed_folder("app", {archive.ARCHIVE: packed.archive} | modules)
    tracks = {file.name: file.read_bytes() for file in sorted(MUSIC.glob("*-[0-9].ogg"))}
    music, music_files = in_hashed_folder("music", tracks)
    spare, spare_files = in_hashed_folder("spare", _spare_audio())
    pictures = _late_assets()
    late, late_files = in_hashed_folder("late", pictures)
    packs, pack_files = _packs(packed.rest)
    room_settings, room_files = rooms.assemble(relays)
    copied = [*WEB.glob("*.png"), WEB / "licences.txt"]
    loose = {file.name: file.read_bytes() for file in copied}
    if names_another_game(loose.get(PREVIEW, b"")):
        del loose[PREVIEW]
    loose["manifest.webmanifest"] = _fill("manifest.webmanifest").encode()
    files = runtime.files | app_files | music_files | spare_files | late_files | pack_files | loose
    files |= room_files

    sizes = {**runtime.downloads, app + archive.ARCHIVE: len(packed.archive)}
    sources = {file.name: file.read_bytes() for file in WEB.iterdir() if file.is_file()}
    addresses = f"{runtime.url} {address} {json.dumps(room_settings)}"
    version = digest(files | sources | {"addresses": addresses.encode()})
    settings = {
        "version": version,
        "prefix": fork.STORAGE_PREFIX,
        "runtime": runtime.name,
        "runtimeUrl": runtime.url,
        "music": {"url": music, "layers": Counter(name.rpartition("-")[0] for name in tracks)},
        "late": {"url": late, "sizes": {name: len(pictures[name]) for name in pictures}},
        "packs": packs,
        "rest": sorted(packed.rest, key=lambda name: (name != SOUNDS_PACK, name)),
        "needs": {name: " ".join(needed) for name, needed in packed.needs.items()},
        "rooms": room_settings,
        "spareAudio": {"url": spare, "loops": json.loads(_text("spare-audio/loops.json"))},
        "archives": [app + archive.ARCHIVE],
        "menuComesFirst": packed.shows_the_menu,
        "downloads": [{"url": url, "size": sizes[url], "exact": url in files} for url in sizes],
        "wheel": runtime.wheel,
        "maxFileBytes": MAX_FILE_BYTES,
        **runtime.settings,
    }
    preloads = "".join(f'<link rel="modulepreload" href="{app}{name}">\n' for name in modules)
    wheel = {"wheel": _text("wheel.js") if runtime.wheel else ""}
    boot = _fill(f"boot-{runtime.name}.html", {"app": app, "runtime": runtime.url} | wheel)
    picture = PREVIEW if PREVIEW in files else "icon-512.png"
    page = {
        "description": html.escape(json.loads(loose["manifest.webmanifest"])["description"]),
        "preview": html.escape(f"{address.rstrip('/')}/{picture}" if address else picture),
        "policy": html.escape(_policy(runtime)),
        "style": _fill("page.css"),
        "site": _script_value(settings),
        "words": _script_value(json.loads(_fill("words.json"))),
        "shell": _text("shell.js"),
        "boot": preloads + boot,
    }
    files["index.html"] = _fill("index.html", page).encode()
    on_demand = {PREVIEW, *spare_files, *room_files}
    offline = sorted({*files, *runtime.downloads, *runtime.scripts} - on_demand)
    deployment = {
        "version": version,
        "files": offline,
        "withoutOgg": [*spare_files],
        "wheel": runtime.wheel,
    }
    worker = _fill("sw.js", {"deployment": _script_value(deployment)} | wheel)
    return files | {"sw.js": worker.encode(), ".nojekyll": b""}


def write(files: Files, out: Path) -> None:
    """Write the site over an earlier one. Files that no build of ours made are left alone."""
    out.mkdir(parents=True, exist_ok=True)
    # The page and the worker go last, so that they never name a file that is not there yet.
    for name in sorted(files, key=lambda name: name in ("index.html", "sw.js")):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(files[name])
    current = {name.split("/")[0] for name in files}
    for folder in out.iterdir():
        if HASHED_FOLDER.fullmatch(folder.name) and folder.name not in current:
            shutil.rmtree(folder)


def write_zip(files: Files, target: Path) -> None:
    """The site as itch.io takes it, with index.html at the top."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, content in sorted(files.items()):
            bundle.writestr(name, content)


def _packs(rest: Mapping[str, Files]) -> tuple[dict[str, dict[str, object]], Files]:
    """What the page needs to know of each, and their files."""
    known: dict[str, dict[str, object]] = {}
    files: Files = {}
    packs = {name: _read(ROOT, members) for name, members in archive.packs().items()}
    for name, members in {**packs, **rest}.items():
        content = tar_gz(members, "assets/")
        folder, in_folder = in_hashed_folder("pack", {f"{name}.tar.gz": content})
        known[name] = {"url": f"{folder}{name}.tar.gz", "size": len(content), "files": len(members)}
        files |= in_folder
    return known, files


def _policy(runtime: Runtime) -> str:
    """The page may fetch only itself and a linked runtime. A player may name any relay."""
    linked = urlsplit(runtime.url)
    origin = f"{linked.scheme}://{linked.netloc}".removeprefix("://")
    return f"connect-src 'self' blob: data: ws: wss: {origin}".strip()


def _late_assets() -> Files:
    return {
        f"{folder}/{name}": content
        for folder in LATE_FOLDERS
        for name, content in read_tree(ROOT / "assets" / folder).items()
    }


def _spare_audio() -> Files:
    tracks = {file.name: file.read_bytes() for file in SPARE_AUDIO.glob("*.mp3")}
    return tracks | {"sounds.tar.gz": tar_gz(_read(SPARE_AUDIO, SPARE_AUDIO.glob("*.wav")))}


def _read(folder: Path, files: Iterable[Path]) -> Files:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def _text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def _fill(template: str, own: Mapping[str, str] | None = None) -> str:
    values = {"name": fork.NAME, "prefix": fork.STORAGE_PREFIX, **fork.COLOURS, **(own or {})}
    return re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], _text(template))


def _script_value(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
