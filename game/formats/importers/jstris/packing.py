"""Unpacks LZ-string text, the form in which Jstris offers a replay for copying."""

import re

from game.formats.importers.errors import FileRefusedError
from game.formats.worded import N_, Nn_
from game.work import Work

MAX_PACKED = MAX_UNPACKED = 1_000_000  # characters

_ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-"
# Characters give their high bit first and numbers take their low bit first, so each is mirrored.
_MIRRORED = bytes.maketrans(_ALPHABET, bytes(int(f"{n:06b}"[::-1], 2) for n in range(64)))
_FOREIGN = r"[^A-Za-z0-9+-]"
_NARROW, _WIDE, _END = range(3)  # the codes that name no entry
_CODES_PER_SLICE = 300


def unpacking(text: str) -> Work[str]:
    """Raises `FileRefusedError`."""
    if len(text) > MAX_PACKED:
        raise _too_long(MAX_PACKED)
    text = _tidied(text)
    yield None
    # What follows the packed text, such as the rest of a message, is never reached.
    foreign = re.search(_FOREIGN, text)
    bits = _LowBitsFirst(text[: foreign.start()] if foreign else text)
    try:
        return (yield from _expanding(bits))
    except IndexError:
        if not foreign:
            raise FileRefusedError("damaged", N_("the file is cut short")) from None
        raise _damaged() from None


def _tidied(text: str) -> str:
    """Undoes what addresses, forms and messages do to it."""
    text = text.replace("%2B", "+").replace("%2b", "+").replace("%20", " ")
    # Where a plus sign has survived, none was turned into a space.
    text = text.replace(" ", "" if "+" in text else "+")
    return "".join(text.split()).replace("/", "-")  # the library's other alphabet ends in a slash


class _LowBitsFirst:
    def __init__(self, text: str) -> None:
        self._sixes = text.encode().translate(_MIRRORED)
        self._at = self._bits = self._count = 0

    @property
    def progress(self) -> float:
        return self._at / len(self._sixes)

    def take(self, width: int) -> int:
        """Raises `IndexError` at the end."""
        bits, count = self._bits, self._count
        while count < width:
            bits |= self._sixes[self._at] << count
            self._at += 1
            count += 6
        self._bits, self._count = bits >> width, count - width
        return bits & ((1 << width) - 1)


def _expanding(bits: _LowBitsFirst) -> Work[str]:
    entries = [""] * (_END + 1)
    output: list[str] = []
    previous, length = "", 0
    while (code := bits.take(len(entries).bit_length())) != _END:
        if code in (_NARROW, _WIDE):
            current = chr(bits.take(16 if code == _WIDE else 8))
            entries.append(current)
        elif code < len(entries):
            current = entries[code]
        elif code == len(entries) and previous:
            current = previous + previous[0]
        else:
            raise _damaged()
        length += len(current)
        if length > MAX_UNPACKED:
            raise _too_long(MAX_UNPACKED)
        if previous:
            entries.append(previous + current[0])
        output.append(previous := current)
        if len(output) % _CODES_PER_SLICE == 0:
            yield bits.progress
    return "".join(output)


def _damaged() -> FileRefusedError:
    return FileRefusedError("damaged", N_("the packed text is damaged: copy all of it again"))


def _too_long(limit: int) -> FileRefusedError:
    message = Nn_(
        "the replay is too long: over {limit:,} character",
        "the replay is too long: over {limit:,} characters",
        limit,
    )
    return FileRefusedError("too-large", message, limit=limit)
