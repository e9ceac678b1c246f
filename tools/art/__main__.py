"""Writes every picture under `assets/`."""

from PIL import Image

from tools.art import icons, pivot, skins
from tools.places import ROOT


def pictures() -> dict[str, Image.Image]:
    return {
        **{f"skins/{name}.png": sheet for name, sheet in skins.sheets().items()},
        "patterns.png": skins.patterns(),
        "icons.png": icons.sheet(),
        "icon.png": icons.app_icon(512),
        "web/icon-192.png": icons.app_icon(192),
        "web/icon-512.png": icons.app_icon(512),
        "web/icon-maskable.png": icons.app_icon(512, full_bleed=True).convert("RGB"),
        "web/apple-touch-icon.png": icons.app_icon(180, full_bleed=True).convert("RGB"),
        "themes/pivot-background.png": pivot.background(),
        "themes/pivot-frame.png": pivot.frame(),
    }


def main() -> None:
    for name, picture in pictures().items():
        path = ROOT / "assets" / name
        path.parent.mkdir(exist_ok=True)
        picture.save(path, optimize=True)
        print(f"{path.stat().st_size:7} {name}")


if __name__ == "__main__":
    main()
