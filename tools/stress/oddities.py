"""Input that passes the checksums and is odd inside."""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from game.engine import MODES, Game, Handling, Input, Setup, Start
from game.engine.inputs import MAX_HANDLING_VALUE
from game.formats import envelope, fumen, recording
from game.formats.checked import to_json
from game.formats.replay import Recording, Replay, Result, encode
from game.formats.skin import MAX_TILE
from game.host.events import MAX_FILE_BYTES
from game.storage import transfer
from tools.stress.full_profile import imported_round, match_of
from tools.stress.samples import any_setup, mashed, played_profile, png

_NUMBERS = (0, 1, -1, 2, 9, 40, 255, 1000, 10_000, 2**31, 2**32, 32_000_000_000, 2**53, 10**40)
_TEXTS = ("", "T", "X", "IOTSZJL" * 14, "#" * 10, "." * 10, "{0}", "\0", "\ud800", "中", *MODES)
_OTHERS: tuple[object, ...] = (None, True, False, 0.5, float("inf"), float("nan"), [], {}, [[]])
_RAW_DEFLATE = -15


def mutated(random: Random, value: Any) -> Any:
    """With one thing in it changed, most often to another of its own type."""
    if isinstance(value, dict | list) and value and random.random() < 0.88:
        twin = value.copy()
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        twin[key] = mutated(random, value[key])
        return twin
    if random.random() < 0.2:
        return random.choice((*_OTHERS, *_NUMBERS, *_TEXTS))
    if isinstance(value, list):
        return random.choice((value[1:], value[::-1], value * 2, value * 50, []))
    if isinstance(value, dict):
        name = random.choice((*_TEXTS, "lines", "level"))
        return random.choice(({}, value | {name: random.choice((*_NUMBERS, *value.values()))}))
    if isinstance(value, bool):
        return not value
    return random.choice(_TEXTS if isinstance(value, str) else _NUMBERS)


def odd_replay(random: Random) -> str:
    """Games that mostly do play to their results, in company that no real replay has."""
    first = any_setup(random, random.choice(("versus", "")))
    games = []
    for _game in range(random.choice((1, 1, 2, 3, 4, 7))):
        setup = _odd_setup(random, first if random.random() < 0.7 else any_setup(random))
        games.append(_odd_game(random, setup))
    marks = random.sample([*sorted(recording.MARKS), "assisted", "{0}"], random.randrange(3))
    code = encode(Replay(tuple(games), frozenset(marks)))
    return _with_header_mutated(random, code) if random.random() < 0.3 else code


def odd_match(random: Random) -> str:
    """A match between people, with its names, seats or results changed."""
    replay = match_of("Ada", "小明", "")
    if random.random() < 0.6:
        return _with_header_mutated(random, encode(replay))
    games = random.choices(replay.games, k=random.choice((1, 2, 3, 3, 6, 7)))
    names = tuple(random.choices(_TEXTS, k=random.choice((2, 3, 3))))
    return encode(replay._replace(games=tuple(games), names=names))


def odd_import(random: Random) -> str:
    """An imported round in our own code, with odd values or, inside its checksum, odd bytes."""
    replay = imported_round()
    assert replay.origin
    if random.random() < 0.5:
        names = tuple(random.choices(_TEXTS, k=len(replay.games)))
        origin = replay.origin._replace(names=names, mode=random.choice(_TEXTS[:7]))
        games = tuple(random.choices(replay.games, k=random.randint(1, len(names))))
        with suppress(ValueError):
            return encode(replay._replace(games=games, origin=origin))
    data = bytearray(envelope.unseal(encode(replay)))
    data[random.randrange(1, len(data))] ^= 1 << random.randrange(8)
    return envelope.seal(bytes(data))


def _odd_setup(random: Random, setup: Setup) -> Setup:
    if random.random() < 0.3:
        rows = ("#########.",) * random.choice((0, 3, 18, 20))
        queue, hold = random.choice(("", "I", "OOOT", "SZ" * 5000)), random.choice(("", "T"))
        combo, back_to_back = random.choices((0, 1, recording.MAX_INPUTS), k=2)
        setup = setup._replace(
            start=Start(rows, queue, hold, combo, back_to_back, random.random() < 0.5)
        )
    if random.random() < 0.3:
        figures = random.choices((0, 1, MAX_HANDLING_VALUE), k=6)
        setup = setup._replace(handling=Handling._make([*figures, True, True, True, True]))
    return setup._replace(assist=random.choice(("off", "off", "slow", "still")))


def _odd_game(random: Random, setup: Setup) -> Recording:
    count = random.choice((60, 60, 1, 0))
    if not count:
        game = Game.start(setup, random.choice((0, 500, recording.MAX_COUNTDOWN_MS)))
        return Recording(setup, (), Result.of(game))
    played, game = mashed(Random(random.getrandbits(32)), setup, count)
    rows = random.choice((0, 0, 3, recording.MAX_GARBAGE_ROWS))
    attack = game.apply(Input(game.time, "garbage", rows=rows))
    game.advance(game.time + random.choice((0, 1, 30_000, 400_000)))
    return Recording(setup, (*played.inputs, *filter(None, [attack])), Result.of(game))


def _with_header_mutated(random: Random, code: str) -> str:
    data = envelope.unseal(code)
    header, _, columns = zlib.decompress(data[1:], _RAW_DEFLATE).partition(b"\n")
    odd = json.dumps(mutated(random, json.loads(header))).encode()
    return envelope.seal(data[:1] + zlib.compress(odd + b"\n" + columns, wbits=_RAW_DEFLATE))


def heaviest() -> Iterator[tuple[str, str | bytes]]:
    """Named links and files that ask for as much work as the limits allow."""
    yield from _heaviest_replays()
    yield from _heaviest_texts()
    yield "the largest skin", png(9 * MAX_TILE, MAX_TILE, 16, 6)
    yield "the longest file of text", b"%25" * (MAX_FILE_BYTES // 3)
    document = json.loads(played_profile(Random(0)).export())
    game = document["games"][0]
    count = min(MAX_FILE_BYTES // (len(to_json(game)) + 9), transfer.MAX_GAMES)
    games = [game | {"id": f"g{number}"} for number in range(count)]
    yield "the largest profile", to_json(document | {"games": games}).encode()


def _heaviest_replays() -> Iterator[tuple[str, str]]:
    still, most = Setup("zen", MODES["zen"].complete({}), assist="still"), recording.MAX_INPUTS

    def played(setup: Setup, inputs: list[Input], until: int = 0, games: int = 1) -> str:
        game = Game.start(setup)
        for entry in inputs:
            game.apply(entry)
        game.advance(until)
        return encode(Replay((Recording(setup, tuple(inputs), Result.of(game)),) * games))

    drop, longest = Input(0, "step", "drop"), recording.MAX_TIME_MS
    turns = [Input(500, "step", "cw")] * (most - 2)
    yield "every input at once", played(still, [drop, *turns, drop._replace(time=600)], 2000)
    noise = Random(0)
    ragged = [
        Input(2 * at + noise.getrandbits(1), "step", noise.choice(("cw", "ccw")))
        for at in range(most - 1)
    ]
    yield "every input on one piece", played(still, [*ragged, drop._replace(time=2 * most)])
    yield "the longest wait", played(still, [drop], longest)
    yield "the longest hold", played(still, [drop, Input(0, "press", "left")], longest)
    yield "the longest fall", played(still._replace(assist="off"), [], longest)
    many = recording.MAX_GAMES
    yield "the most games", played(still, [drop], longest // many, many)
    idle = Recording(still, (), Result(0, 0, 0, longest))
    yield "the most games, each the longest", unchecked(idle, many)
    changes = [Input(0, "handling", handling=Handling())] * recording.MAX_EXTRAS
    yield "the most changes of handling", played(still, changes)
    yield "20,000 pieces at once", played(still, [drop] * 20_000)


def _heaviest_texts() -> Iterator[tuple[str, str]]:
    tall = ("XXXXXXXXX_", "_LLLLJJJJJ") * 11
    pages = [fumen.Page(tall, lock=False)] * fumen.codec.MAX_PAGES
    yield "the most pages", fumen.encode(pages)
    for name, comment in (("comment", "W" * 4000), ("quiz", "#Q=[](I)" + "IOT" * 1300)):
        yield f"the longest {name}", fumen.encode([fumen.Page(comment=comment)] * len(pages))
    quizzes = fumen.encode([fumen.Page(comment="#Q=[](I);" * 150)])
    yield "the most quizzes", quizzes + ("vh/" + "AgH" * 64) * 77
    for name, text in (("percent", "%25"), ("hash", "#a"), ("head", "PF1"), ("fumen", "v115@")):
        yield f"the longest text of {name}", text * (5_000_000 // len(text))
        yield f"a long text of {name}", text * 199_000


def unchecked(game: Recording, copies: int) -> str:
    header = [[], [[recording.write_setup(game.setup), game.result, 0, 0, [], []]] * copies]
    packed = zlib.compress(f"{json.dumps(header)}\n".encode(), wbits=_RAW_DEFLATE)
    return envelope.seal(b"\1" + packed)
