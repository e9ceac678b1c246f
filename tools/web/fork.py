"""Checks `game/fork.py`, so that a slip there stops the build and not the player."""

import json
import re
import sys

from game import fork, mods
from game.engine.mode import families
from game.host.live.relays import is_relay
from game.paths import read_asset
from tools.places import TaskError

MAX_NAME = 20
_ROLES = ("background", "panel", "raised", "well", "line", "text", "dim", "accent")


def check() -> None:
    mods.load()
    if fault := _first_fault():
        raise TaskError(f"In game/fork.py, {fault}.")
    # Not refused: a game that is renamed after a release must keep its prefix.
    if fork.STORAGE_PREFIX == "plumbfall" and fork.NAME != "Plumbfall":
        print(
            "Change STORAGE_PREFIX too, or share saves with Plumbfall on one host.", file=sys.stderr
        )


def names_another_game(png: bytes) -> bool:
    """`tools art` notes the name that it drew. Until a fork draws its own, links show its icon."""
    return b"tEXtGame\0" in png and f"tEXtGame\0{fork.NAME!a}".encode() not in png


def _first_fault() -> str | None:
    if not re.fullmatch(rf"[\w .!'-]{{1,{MAX_NAME}}}", fork.NAME):
        return f"NAME must be 1 to {MAX_NAME} letters, digits, spaces or any of . ! ' -"
    drawn = json.loads(read_asset("fonts/coverage.json"))
    if set(fork.NAME + fork.NAME.upper()) - set(drawn["latin"] + drawn["names"]):
        return "NAME has letters that the fonts lack until you run python -m tools text"
    # With a dot or a dash, its keys could pass for another game's.
    if not re.fullmatch("[a-z0-9_]+", fork.STORAGE_PREFIX):
        return "STORAGE_PREFIX must be small letters, digits and underscores"
    if fork.DEFAULT_MODE not in families():
        return f"DEFAULT_MODE must be one of {', '.join(families())}"
    if set(fork.COLOURS) != set(_ROLES):
        return f"COLOURS must have exactly {', '.join(_ROLES)}"
    for role, colour in fork.COLOURS.items():
        if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            return f"the colour {role!r} must read like #f6be54"
    if isinstance(fork.RELAYS, str):
        return "RELAYS must be a tuple, so a single relay needs a comma after it"
    wrong = next((url for url in fork.RELAYS if not is_relay(url)), None)
    return wrong and f"the relay {wrong!r} must read like wss://host:port/path"
