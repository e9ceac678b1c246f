"""Each reader of outside input as a function of bytes, with good input to start from.

Where a format has a checksum, compression or a cipher, the bytes are what lies inside it.
"""

import json
import os
import re
import tempfile
import traceback
import zlib
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from game.cli import bot, sim, solve
from game.cli.lines import RequestError, parse_object
from game.cli.tbp_player import readable
from game.coach.review import Mistake
from game.coach.training.solver import Solver
from game.engine import Game, Setup, Start
from game.engine.mode import mode_named
from game.formats import checked, envelope, finder, fumen, replay
from game.formats.checked import file_text
from game.formats.importers import door
from game.formats.importers.their_handling import converted_handling
from game.formats.importers.their_keys import converted_keys
from game.formats.importers.values import SettingsFile
from game.formats.links import parse_link
from game.formats.placements import read_placements
from game.formats.playback import Playback
from game.host.desktop.gate import PacketGate
from game.host.desktop.sealing import NONCE, RoomCipher
from game.host.desktop.seat_file import SeatFile
from game.net.notes import Notebook, kept_time
from game.net.room import Room
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from game.ui.render.skins import Tiles, skin_from_png
from game.work import finish
from tools.imports import jstris, tetrio_oddities, ttc
from tools.rooms import fuzzing, reading
from tools.stress import samples
from tools.stress.full_profile import full_profile, imported_round, match_of, stored_profile
from tools.stress.luggage import luggage

INVITATION = b"1 " + b"a" * 26 + b" 0123456789abcdef wss://one.invalid:8081/mqtt wss://two.invalid"
SEAT = {"key": "2a", "serial": 1_800_000_000_000, "kept": ""}
_RAW_DEFLATE = -15
_SLICES_PLAYED = 5
_CIPHER = RoomCipher("a" * 26)


class Reader(NamedTuple):
    parse: Callable[[bytes], object]
    examples: Callable[[], Iterable[str | bytes]]


@cache
def texts() -> list[str]:
    """Links of every kind."""
    named = luggage(0, "wss://other.invalid").named.values()
    links = [each for each in named if isinstance(each, str) and each.startswith("#")]
    return [*samples.samples(0).texts, *links]


def _play(read: replay.Replay) -> None:
    list(islice(Playback(read.games[0]).index(), _SLICES_PLAYED))


def _replay(data: bytes) -> None:
    read = replay.decode(envelope.seal(data[:1] + zlib.compress(data[1:], 1, wbits=_RAW_DEFLATE)))
    games = tuple(game._replace(setup=_as_written(game.setup)) for game in read.games)
    assert replay.decode(replay.encode(read)) == read._replace(games=games)
    _play(read)


def _as_written(setup: Setup) -> Setup:
    """A code may spell out a default that we would leave implied, or the reverse."""
    return setup._replace(options=mode_named(setup.mode).complete(setup.options))


def _unpacked(*codes: str) -> list[bytes]:
    packed = map(envelope.unseal, codes)
    return [data[:1] + zlib.decompress(data[1:], _RAW_DEFLATE) for data in packed]


def _solo_replays() -> list[bytes]:
    links = (text for text in samples.samples(0).texts if text.startswith("#replay="))
    return _unpacked(*(link.removeprefix("#replay=") for link in links))


def _fumen(data: bytes) -> None:
    pages = fumen.decode(file_text(data))
    assert [page.field for page in fumen.decode(fumen.encode(pages))] == [p.field for p in pages]


def read_for_the_solver(data: bytes) -> None:
    if finder.is_pattern(text := file_text(data)) and not finder.is_field(text):
        list(islice(finder.read_patterns(text), 3))
    else:
        finder.read_field(text)


def _profile(data: bytes) -> None:
    Profile(store := MemoryStore()).merge(data)
    assert not Profile(store).problems


def _stored_key(data: bytes) -> None:
    store = MemoryStore()
    store.texts = dict(stored_profile())
    key, _, text = file_text(data).partition("\n")
    if key in store.texts:
        store.texts[key] = text
    profile = Profile(store)
    profile.export()
    profile.boards.others()
    for saved in profile.saved_games():
        saved.resume()


def _one_key_of_each_kind() -> Iterable[str]:
    stored = stored_profile().items()
    return {
        re.sub(r"[0-9a-f-]*\d[0-9a-f-]*", "", key): f"{key}\n{text}" for key, text in stored
    }.values()


def _their_settings(data: bytes) -> None:
    if isinstance(found := finish(door.opening(data)), SettingsFile):
        converted_handling(found.source, found.handling)
        converted_keys(found.controls)


def _jstris_replays() -> list[str]:
    text = jstris.as_json(jstris.game(jstris.FREE_PLAY, most=12))
    return [text, jstris.packed(text)]


def _json_lines(answer: Callable[[dict[str, object]], object], data: bytes) -> None:
    for line in file_text(data).splitlines():
        json.dumps(answer(parse_object(line)))


def read_placed(data: bytes) -> None:
    try:
        read_placements(parse_object(file_text(data)))
    except ValueError as error:
        # `review` prints these as they are: they are worded for it, but have no class of ours.
        if traceback.extract_tb(error.__traceback__)[-1].filename == checked.__file__:
            raise RequestError(str(error)) from None
        raise


def _bot(data: bytes) -> None:
    _json_lines(bot.Conversation(nodes=10).answer, data)


def read_suggestions(data: bytes) -> None:
    """Another program's answer in a duel."""
    moves = parse_object(file_text(data)).get("moves")
    game = Game.start(Setup("versus", start=Start(queue="OT")))
    list(readable(moves if isinstance(moves, list) else [], game.field))


def _room_notes(data: bytes) -> None:
    moment, text = fuzzing.moment(), file_text(data)
    now = max(round(moment.wall_times[0] * 1000), kept_time(text)) + 10
    notes = Notebook(Room(moment.keys[0], moment.keys[0], now, 1))
    notes.restore(text, now)
    notes.text(now)


def _sealed_packet(data: bytes) -> None:
    nonce = bytes(NONCE)
    PacketGate(_CIPHER, "").admit("", nonce + _CIPHER._aes.encrypt(nonce, data, None), 1000)


def _signed_packet() -> list[bytes]:
    sealed = _CIPHER.seal(_CIPHER.sign(take_seat(b"").key, 1, False, reading.example()))
    return [_CIPHER._aes.decrypt(sealed[:NONCE], sealed[NONCE:], None)]


def take_seat(data: bytes) -> SeatFile:
    """From the desktop's file, as far as the first packet."""
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, PLUMBFALL_DATA=folder):
        (seats := Path(folder) / "seats").mkdir()
        (seats / "room-seat.json").write_bytes(data)
        seat = SeatFile("room")
        _CIPHER.sign(seat.key, seat.first_serial, False, b"")
        seat.release(forget=True)
    return seat


def _dumped(*requests: object) -> Callable[[], list[str]]:
    return lambda: [json.dumps(request) for request in requests]


READERS = {
    "replay": Reader(_replay, _solo_replays),
    "match_replay": Reader(_replay, lambda: _unpacked(replay.encode(match_of("Ada", "小明", "")))),
    "imported_replay": Reader(
        lambda data: _play(replay.decode(envelope.seal(data))),
        lambda: [envelope.unseal(replay.encode(imported_round()))],
    ),
    "link": Reader(lambda data: parse_link(file_text(data)), texts),
    "invitation": Reader(
        lambda data: parse_link(f"#room={envelope.seal(data)}"), lambda: [INVITATION]
    ),
    "fumen": Reader(_fumen, lambda: map(fumen.encode, samples.fumen_pages())),
    "finder": Reader(read_for_the_solver, lambda: [samples.FIELD, *samples.PATTERNS]),
    "profile": Reader(_profile, lambda: [full_profile(MemoryStore()).export()]),
    "stored_key": Reader(_stored_key, _one_key_of_each_kind),
    "skin": Reader(
        lambda data: Tiles(skin_from_png(data), 9).block(1),
        lambda: [samples.png(72, 8, depth, kind) for depth, kind in ((8, 2), (4, 3), (16, 6))],
    ),
    "mistake": Reader(lambda data: Mistake.read(file_text(data)), lambda: [samples.MISTAKE]),
    "tetrio": Reader(
        tetrio_oddities.open_fully, lambda: map(json.dumps, tetrio_oddities.small_files())
    ),
    "jstris": Reader(tetrio_oddities.open_fully, _jstris_replays),
    "ttc": Reader(_their_settings, _dumped(ttc.config())),
    "fumen_json": Reader(
        partial(_json_lines, lambda request: fumen.encode(fumen.pages_from_json(request))),
        _dumped(*map(fumen.pages_to_json, samples.fumen_pages())),
    ),
    "sim_json": Reader(partial(_json_lines, sim.simulate), _dumped(*samples.SIMS)),
    "solve_json": Reader(
        partial(_json_lines, partial(solve.answer, Solver(budget=300))), _dumped(samples.PROBLEM)
    ),
    "placements": Reader(read_placed, _dumped(samples.PLACEMENTS)),
    "bot_json": Reader(
        _bot, lambda: ["\n".join(_dumped(*samples.BOT_MESSAGES, {"type": "suggest"})())]
    ),
    "bot_replies": Reader(read_suggestions, _dumped({"moves": samples.SUGGESTIONS})),
    "room": Reader(reading.read_fully, lambda: [reading.example()]),
    "room_notes": Reader(_room_notes, lambda: fuzzing.moment().kept[:1]),
    "sealed_packet": Reader(_sealed_packet, _signed_packet),
    "seat_file": Reader(take_seat, _dumped(SEAT)),
}
