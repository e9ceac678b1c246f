"""Where the game's art, fonts, sounds and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a checkout and the web archive, beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


class MissingAssetError(Exception):
    """A file that ships with the game is absent or unreadable."""


def read_asset(name: str) -> bytes:
    """The bytes of `assets/<name>`."""
    try:
        return (ASSETS / name).read_bytes()
    except OSError as error:
        raise MissingAssetError(
            f"The game file assets/{name} cannot be read ({error.strerror}). "
            "Reinstall or download the game again."
        ) from error
