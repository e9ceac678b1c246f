"""All that the monkey brings to the game. None of it names a relay, but the one that is given."""

import json

from game.engine import Game, Setup
from game.formats import fumen
from game.formats.links import RoomLink, setup_link
from game.formats.replay import Recording, Replay, Result, encode
from game.storage.store import MemoryStore
from tools.imports import jstris, tetrio, ttc
from tools.stress import samples
from tools.stress.full_profile import full_profile, imported_round, match_of, tetrio_match
from tools.stress.hands import Samples


def luggage(seed: int, other_relay: str) -> Samples:
    idle = Game.start(zen := Setup("zen"))
    idle.advance(600_000)
    named: dict[str, str | bytes] = {
        "a long replay": encode(Replay((Recording(zen, (), Result.of(idle)),))),
        "a match of three": f"#replay={encode(match_of('Ada', '小明', ''))}",
        "a match of two": f"#replay={encode(match_of('{0}%s', 'W' * 16))}",
        "an imported round": f"#replay={encode(imported_round())}",
        "a fumen with comments": fumen.encode(samples.fumen_pages()[2]),
        "a solver's field": samples.FIELD,
        "a set-up": setup_link("custom", {"invisible": "on", "hold": "off"}, "Blind 中", None),
        "a Jstris replay": jstris.packed(jstris.as_json(jstris.game(jstris.FREE_PLAY, most=12))),
        "a TETR.IO match": tetrio_match(),
        "a TETR.IO game": tetrio.as_bytes(tetrio.solo(lines=4)),
        "TETR.IO settings": json.dumps(ttc.config()).encode(),
        "a profile": full_profile(MemoryStore()).export(),
        "an invitation to another relay": RoomLink("b" * 26, "1" * 16, (other_relay,)).fragment,
    }
    texts, files, _ = samples.samples(seed)
    texts += [each for each in named.values() if isinstance(each, str)] * 2
    files += [each for each in named.values() if isinstance(each, bytes)]
    return Samples([*texts, *samples.PATTERNS], files, named)
