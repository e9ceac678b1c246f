"""Writes the pictures under `assets/`: all of them, or the parts that are named."""

import argparse
import io
from collections.abc import Callable, Iterator

from PIL import Image

from game.engine.strata import STRATA
from tools.art import bob, brand, faces, icons, medals, pivot, skins
from tools.art.strata import finish
from tools.places import ROOT

Pictures = dict[str, Image.Image]  # by their names under assets/


def _skins() -> Pictures:
    sheets = {f"skins/{name}.png": sheet for name, sheet in skins.sheets().items()}
    return {**sheets, "patterns.png": skins.patterns()}


def _app_icons() -> Pictures:
    return {
        "icon.png": brand.app_icon(256),
        "web/favicon.png": brand.app_icon(48),
        "web/icon-192.png": brand.app_icon(192),
        "web/icon-512.png": brand.app_icon(512),
        "web/icon-maskable.png": brand.app_icon(512, full_bleed=True),
        "web/apple-touch-icon.png": brand.app_icon(180, full_bleed=True),
    }


PARTS: dict[str, Callable[[], Pictures]] = {
    "skins": _skins,
    "bob": lambda: {"bob.png": bob.bob(192)},
    "icons": lambda: {"icons.png": icons.sheet()},
    "app-icons": _app_icons,
    "faces": lambda: {"faces.png": faces.sheet()},
    "medals": medals.pictures,
    "preview": lambda: {"web/preview.png": brand.banner()},
    "pivot": lambda: {
        "themes/pivot-background.png": pivot.background(),
        "themes/pivot-frame.png": pivot.frame(),
    },
}


def _files(part: str) -> Iterator[tuple[str, bytes]]:
    if part in STRATA:
        yield from finish.files(part)
        return
    for name, picture in PARTS[part]().items():
        file = io.BytesIO()
        picture.save(file, "PNG", optimize=True, pnginfo=picture.info.get("notes"))
        yield name, file.getvalue()


def main(arguments: list[str] | None = None) -> None:
    known = [*STRATA, *PARTS]  # the preview is cut from the strata
    parser = argparse.ArgumentParser(prog="python -m tools art", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(known))
    parts = parser.parse_args(arguments).parts or known
    if unknown := [part for part in parts if part not in known]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(known)}")
    for part in parts:
        for name, data in _files(part):
            path = ROOT / "assets" / name
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)
            print(f"{len(data):7} {name}")


if __name__ == "__main__":
    main()
