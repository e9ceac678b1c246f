"""Replays as codes and files. docs/programmers/formats.md gives the layout."""

import zlib
from collections.abc import Iterator, Sequence
from itertools import islice

from game.engine import Input
from game.formats import checked, envelope, recording
from game.formats.errors import LinkError, ReplayError, TooNewError
from game.formats.links import MAX_TEXT, ReplayLink, parsing_link
from game.formats.names import plain_name
from game.formats.recording import Columns, Recording, Replay, Result, check_limit
from game.work import Work, finish

__all__ = [
    "EXTENSION",
    "MAX_FILE",
    "Recording",
    "Replay",
    "ReplayError",
    "Result",
    "decode",
    "decoding",
    "encode",
    "encoding",
    "file_bytes",
    "from_file",
    "from_text",
    "reading_file",
    "reading_text",
]

VERSION = 1  # of games played here
SCRIPTS_VERSION = 2  # of imported games
NAMES_VERSION = 3  # of matches between people
EXTENSION = ".plumbfall"
MAX_FILE = 2 * MAX_TEXT  # as UTF-16
MAX_UNPACKED = 6_000_000
MAX_HEADER = 1_000_000
_MOST_GAMES = {VERSION: recording.MAX_GAMES, NAMES_VERSION: recording.MAX_MATCH_GAMES}
_RAW_DEFLATE = -15
_PACKED_HARD = 20_000  # inputs; on more, zlib's best level can take seconds
_LONG_GAP = 255  # in the column of high bytes: the whole gap is in the header
_LEAST_LONG = _LONG_GAP << 8
_SLICE_BYTES = 1 << 17
_SLICE_INPUTS = 2000
_WRITTEN_AT_ONCE = 500  # inputs or bytes; a slow phone does this while it plays
_SLICE_EXTRAS = 200  # each takes as long to read as a dozen other inputs


def encode(replay: Replay) -> str:
    """Raises `ReplayError` only for a game beyond the limits."""
    return finish(encoding(replay))


def encoding(replay: Replay) -> Work[str]:
    """`encode`, in slices."""
    if replay.games[0].setup.script:
        from game.formats.script_code import writing_round

        return envelope.seal(bytes([SCRIPTS_VERSION]) + (yield from writing_round(replay)))
    games: list[object] = []
    letters, low, high = bytearray(), bytearray(), bytearray()
    version = NAMES_VERSION if replay.names else VERSION
    check_limit("games", len(replay.games), _MOST_GAMES[version])
    check_limit("inputs", sum(len(game.inputs) for game in replay.games), recording.MAX_INPUTS)
    recording.check_length(replay.games)
    for game in replay.games:
        inputs = recording.check_times(game).inputs
        check_limit("pieces queued", len(game.setup.start.queue), recording.MAX_QUEUE)
        extras: list[object] = []
        long_gaps: list[int] = []
        for _, kinds, gaps, own_extras in _written_in_runs(inputs):
            letters += kinds.encode()
            low += bytes([gap & 255 for gap in gaps])
            high += bytes([gap >> 8 if gap < _LEAST_LONG else _LONG_GAP for gap in gaps])
            long_gaps += [gap for gap in gaps if gap >= _LEAST_LONG]
            extras += own_extras
            yield None
        setup, first = recording.write_setup(game.setup), inputs[0].time if inputs else 0
        games.append([setup, game.result, len(inputs), first, extras, long_gaps])
    _check_extras(letters)
    people = [list(map(plain_name, replay.names)), replay.seat] if replay.names else []
    header = f"{checked.to_json([sorted(replay.marks), games, *people])}\n".encode()
    check_limit("bytes of header", len(header), MAX_HEADER)
    packer = zlib.compressobj(9 if len(letters) <= _PACKED_HARD else 4, wbits=_RAW_DEFLATE)
    packed = bytearray([version])
    for column in (header, letters, low, high):
        for at in range(0, len(column), _WRITTEN_AT_ONCE):
            packed += packer.compress(column[at : at + _WRITTEN_AT_ONCE])
            yield None
        packed += packer.flush(zlib.Z_BLOCK)  # which gives each column its own Huffman code
    code = envelope.seal(bytes(packed + packer.flush()))
    check_limit("characters", len(code), envelope.MAX_CODE)
    return code


def decode(code: str) -> Replay:
    """Reads and checks a code without playing it. Options come back complete."""
    return finish(decoding(code))


def decoding(code: str) -> Work[Replay]:
    """`decode`, in slices."""
    data = yield from envelope.unsealing(code.strip())
    try:
        checked.version(data[0] if data else 0, NAMES_VERSION)
        if data[0] == SCRIPTS_VERSION:
            from game.formats.script_code import reading_round

            return (yield from reading_round(data[1:]))
        unpacked = yield from _unpacking(data[1:])
        return (yield from _reading(unpacked, data[0]))
    except ReplayError:
        raise
    except TooNewError as error:
        raise ReplayError("too-new", f"the replay needs a newer Plumbfall: {error}") from None
    except (ValueError, zlib.error) as error:
        raise ReplayError("altered", f"the replay has been altered: {error}") from None


def file_bytes(replay: Replay, code: str | None = None) -> bytes:
    """Its `code`, if that is known already, saves encoding it again."""
    return f"{code or encode(replay)}\n".encode()


def from_file(data: bytes) -> Replay:
    return finish(reading_file(data))


def reading_file(data: bytes) -> Work[Replay]:
    check_limit("bytes", len(data), MAX_FILE)
    return (yield from reading_text(checked.file_text(data)))


def from_text(text: str) -> Replay:
    """The replay in a code or a link, with any text around it."""
    return finish(reading_text(text))


def reading_text(text: str) -> Work[Replay]:
    try:
        link = yield from parsing_link(text)
    except LinkError as error:
        if error.reason == "too-large":
            raise ReplayError("too-large", str(error)) from None
        link = None
    if not isinstance(link, ReplayLink):
        raise ReplayError("not-a-replay", "this is not a Plumbfall replay")
    return (yield from decoding(link.code))


def _written_in_runs(inputs: Sequence[Input]) -> Iterator[Columns]:
    """Each run's gaps begin with the one from the run before."""
    for at in range(0, len(inputs), _WRITTEN_AT_ONCE):
        run = recording.write_inputs(inputs[at : at + _WRITTEN_AT_ONCE])
        yield run._replace(gaps=[run.first - inputs[at - 1].time, *run.gaps]) if at else run


def _unpacking(packed: bytes) -> Work[bytes]:
    unpacker, data, fed = zlib.decompressobj(_RAW_DEFLATE), bytearray(), 0
    while True:
        part = packed[fed : fed + _SLICE_BYTES]
        unpacked = unpacker.decompress(part, _SLICE_BYTES)
        fed += len(part) - len(unpacker.unconsumed_tail)
        data += unpacked
        check_limit("bytes unpacked", len(data), MAX_UNPACKED)
        if unpacker.eof or not (part or unpacked):
            break
        yield None
    if not unpacker.eof or unpacker.unused_data or fed < len(packed):
        raise ValueError("its data does not end where it should")
    return bytes(data)


def _reading(data: bytes, version: int) -> Work[Replay]:
    header, _, body = data.partition(b"\n")
    check_limit("bytes of header", len(header), MAX_HEADER)
    parts = 4 if version == NAMES_VERSION else 2
    marks, listed, *people = checked.fields(checked.from_json(header.decode()), parts)
    check_limit("games", len(checked.items(listed)), _MOST_GAMES[version])
    games = [checked.fields(game, 6) for game in listed]
    counts = [checked.whole(game[2]) for game in games]
    total, gap_total = sum(counts), sum(count - 1 for count in counts if count)
    check_limit("inputs", total, recording.MAX_INPUTS)
    if not games or len(body) != total + 2 * gap_total:
        raise ValueError("its inputs do not match its header")
    _check_extras(body[:total])

    recordings, letter_at, low_at = [], 0, total
    for setup, result, count, first, extras, long_gaps in games:
        low_end = low_at + max(count - 1, 0)
        low, high = body[low_at:low_end], body[low_at + gap_total : low_end + gap_total]
        game = Recording(recording.read_setup(setup), (), recording.read_result(result))
        inputs: list[Input] = []
        for columns in _slices(
            checked.whole(first, -recording.MAX_COUNTDOWN_MS),
            body[letter_at : letter_at + count].decode("ascii"),
            _gaps(low, high, checked.items(long_gaps)),
            checked.items(extras),
        ):
            inputs += recording.read_inputs(columns)
            yield (letter_at + len(inputs)) / max(total, 1)
        recordings.append(recording.check_times(game._replace(inputs=tuple(inputs))))
        letter_at, low_at = letter_at + count, low_end
    recording.check_length(recordings)
    replay = Replay(tuple(recordings), recording.read_marks(marks))
    return _with_people(replay, *people) if people else replay


def _with_people(replay: Replay, names: object, seat: object) -> Replay:
    seats = replay.games[0].setup.seats
    if seats < 2 or len(replay.games) % seats:
        raise ValueError("its games do not make whole rounds of a match")
    named = tuple(plain_name(checked.text(name)) for name in checked.fields(names, seats))
    return replay._replace(names=named, seat=checked.whole(seat, most=seats - 1))


def _slices(
    first: int, letters: str, gaps: Iterator[int], extras: list[object]
) -> Iterator[Columns]:
    """One game's inputs in short runs; at least one, so that stray extras are noticed."""
    size = _SLICE_INPUTS if len(extras) <= _SLICE_EXTRAS else _SLICE_EXTRAS
    used = 0
    for at in range(0, len(letters) or 1, size):
        run, last = letters[at : at + size], at + size >= len(letters)
        own_gaps = list(islice(gaps, size - 1))
        own_extras = extras[used : None if last else used + run.count("s") + run.count("r")]
        yield Columns(first, run, own_gaps, own_extras)
        first, used = first + sum(own_gaps) + next(gaps, 0), used + len(own_extras)


def _check_extras(letters: bytes | bytearray) -> None:
    count = letters.count(b"s") + letters.count(b"r")
    check_limit("attacks and changes of handling", count, recording.MAX_EXTRAS)


def _gaps(low: bytes, high: bytes, long_gaps: list[object]) -> Iterator[int]:
    long = iter(long_gaps)
    for small, large in zip(low, high, strict=True):
        yield checked.whole(next(long, None)) if large == _LONG_GAP else (large << 8) | small
