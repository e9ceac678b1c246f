"""Good links and files for the monkey to bring and the fuzzer to damage."""

import struct
import zlib
from random import Random

from game.engine import MODES, Game, Input, Setup
from game.engine.inputs import ACTIONS, InputKind
from game.formats import fumen
from game.formats.links import RoomLink
from game.formats.replay import Recording, Replay, Result, encode
from game.storage.profile import Profile, Record
from game.storage.store import MemoryStore
from tools.stress.hands import Samples

MISTAKE = "m1;lines;srs;on;#........#;OLJI;;0;0;O,300030000,none;O,60006,none"
FIELD = "2\nXXXXXXXX__\nXXXXXXXX__"
PATTERNS = ("[IO]p2", "*p2", "T,[^T]p1;I,O\n# a comment\n[SZ]!")
NOON = 1_893_499_200
_KINDS: tuple[InputKind, ...] = ("press", "release", "step", "step")
BOARD = ["######....", "######...."]
SIMS = (
    {"rules": "modern", "board": BOARD, "queue": "OTI", "actions": "drop left hold cw down drop"},
    {
        "rules": "classic",
        "queue": "TOI",
        "handling": {"das": 100, "arr": 0, "sdf": 20, "dcd": 0},
        "inputs": [[0, "left", "press"], [150, "down", "press"], [170, "cw", "step"]],
        "until": 400,
    },
)
PROBLEM = {"board": BOARD, "queue": "OOI", "lines": 2, "hold": True}
_LOCATION = {"type": "O", "orientation": "north", "x": 4, "y": 0}
BOT_MESSAGES = (
    {"type": "start", "queue": list("OTI"), "hold": None, "combo": 0, "board": [[None] * 10] * 4},
    {"type": "play", "move": {"location": _LOCATION, "spin": "none"}},
    {"type": "new_piece", "piece": "S"},
)
PLACEMENTS = {
    "queue": "OOI",
    "board": BOARD,
    "moves": [{"piece": "O", "cells": [[6, 0], [7, 0], [6, 1], [7, 1]], "spin": "none"}],
}
SUGGESTIONS = [{"location": _LOCATION, "spin": "none"}]


def any_setup(random: Random, mode: str = "") -> Setup:
    kind = MODES[mode or random.choice(list(MODES))]
    options = {option.name: random.choice(option.choices) for option in kind.options}
    return Setup(kind.name, options, random.getrandbits(32))


def mashed(random: Random, setup: Setup, count: int = 60) -> tuple[Recording, Game]:
    game, inputs = Game.start(setup), []
    for _input in range(count):
        time = game.time + random.choice((0, 5, 40, 200))
        inputs.append(game.apply(Input(time, random.choice(_KINDS), random.choice(ACTIONS))))
    return Recording(setup, tuple(filter(None, inputs)), Result.of(game)), game


def png(width: int, height: int, depth: int = 8, colour_type: int = 2, fill: int = 200) -> bytes:
    def chunk(data: bytes) -> bytes:
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    row = b"\0" + bytes([fill]) * -(-width * depth * {2: 3, 4: 2, 6: 4}.get(colour_type, 1) // 8)
    header = b"IHDR" + struct.pack(">IIBBxxx", width, height, depth, colour_type)
    palette = [b"PLTE" + bytes(range(255)) * 3] if colour_type == 3 else []
    chunks = [header, *palette, b"IDAT" + zlib.compress(row * height), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))


def fumen_pages() -> list[list[fumen.Page]]:
    page, piece = fumen.Page, fumen.Operation
    well = ("XXXXXX____",) * 4
    return [
        [page(well)],
        [page(well, comment="#Q=[](I)IOLJT", quiz=True)],
        [page(("X" * 10, "LLL____JJJ"), comment="中文 and words " * 60), page(comment="two")],
        [page(well, piece("I", "spawn", 7, 0), "one"), page(well[1:], piece("O", "spawn", 6, 0))],
        [page(("XXXXXXXXX_",) * 23)],
    ]


def played_profile(random: Random) -> Profile:
    """A game of each mode, a mistake and some settings."""
    profile = Profile(MemoryStore())
    for number, mode in enumerate(MODES):
        setup = any_setup(random, mode)
        recording, game = mashed(random, setup)
        record = Record.of(setup, game, (), NOON + number)._replace(id=f"sample-{number}")
        profile.add_game(record, Replay((recording,) * (1 + (mode == "versus"))))
    profile.add_mistakes([MISTAKE])
    profile.mark_solved("tsd-1")
    profile.change(das=120, keys={"hold": ("KeyC",)}, pad={"hold": (4,)}, skin="facet")
    profile.change(options={"sprint": {"lines": 20}, "practice": {}}, link_base="https://a.test/")
    return profile


def samples(seed: int) -> Samples:
    random = Random(seed)
    texts, codes = [], []
    for mode in MODES:
        setup = any_setup(random, mode)
        choices = "".join(f"&{name}={value}" for name, value in setup.options.items())
        games = [mashed(random, setup)[0] for _side in range(4 if mode == "versus" else 1)]
        codes.append(encode(Replay(tuple(games))))
        if MODES[mode].starts_afresh:
            texts += [f"#play={mode}{choices}", f"#play={mode}&seed=7"]
        texts.append(f"#replay={codes[-1]}")
        texts.append(f"Beat this! https://example.org/#replay={codes[-1]}&race=1.")
    texts += [f"#fumen={fumen.encode(pages)}" for pages in fumen_pages()] * 3 + [""]
    texts += [RoomLink().fragment, RoomLink("a" * 26, "0123456789abcdef").fragment]
    files = [code.encode() for code in codes[:3]] + [played_profile(random).export()] * 3
    return Samples(texts, [*files, png(72, 8), png(144, 18, 8, 6), png(5, 5), b""])
