"""A replay's `d`: a stream of bits that tells what moved the piece, and when."""

import binascii
from typing import NamedTuple

from game.formats.importers.errors import FileRefusedError
from game.formats.worded import N_, Nn_
from game.work import Work

MAX_ACTIONS = 100_000
MAX_TEXT = 1_000_000  # characters of base64

LEFT, RIGHT, LEFT_WALL, RIGHT_WALL, TURN_LEFT, TURN_RIGHT, TURN_HALF, DROP = range(8)
SOFT_DROP, FALL, HOLD, GARBAGE, SOLID_ROW, WAITING, REPEAT, EXTRA = range(8, 16)
IDLE = 0  # the one kind of `EXTRA` that changes nothing in the game
HOLE_BITS = 4  # the low bits of a `GARBAGE`'s value; its rows are above them

_VALUE_BITS = {GARBAGE: 5 + HOLE_BITS, WAITING: 5, REPEAT: 1, EXTRA: 4}
_END_MARK, _CLOCK_WRAP = 4095, 4094
_ACTIONS_PER_SLICE = 200


class TimedAction(NamedTuple):
    time: int
    code: int
    value: int = 0


def reading_actions(text: str) -> Work[list[TimedAction]]:
    """Up to the first `EXTRA` that is not idle time. Raises `FileRefusedError`."""
    if len(text) > MAX_TEXT:
        message = Nn_(
            "the replay is too long: over {limit:,} character",
            "the replay is too long: over {limit:,} characters",
            MAX_TEXT,
        )
        raise FileRefusedError("too-large", message, limit=MAX_TEXT)
    bits = _HighBitsFirst(_decoded(text))
    yield None
    actions: list[TimedAction] = []
    now = 0
    while bits.left >= 16:
        clock, code = divmod(bits.take(16), 16)
        if clock == _END_MARK:
            break
        laps, last_clock = divmod(now, _CLOCK_WRAP)
        now = (laps + (clock < last_clock)) * _CLOCK_WRAP + clock
        value = bits.take(_VALUE_BITS[code]) if code in _VALUE_BITS else 0
        if code == EXTRA and value == IDLE:
            now += bits.take(16)
        actions.append(TimedAction(now, code, value))
        if code == EXTRA and value != IDLE:
            break
        if len(actions) > MAX_ACTIONS:
            message = Nn_(
                "the replay is too long: over {limit:,} action",
                "the replay is too long: over {limit:,} actions",
                MAX_ACTIONS,
            )
            raise FileRefusedError("too-large", message, limit=MAX_ACTIONS)
        if len(actions) % _ACTIONS_PER_SLICE == 0:
            yield bits.progress
    return actions


def _decoded(text: str) -> bytes:
    text = text.replace(" ", "" if "+" in text else "+")
    text = "".join(text.split()).rstrip("=")
    try:
        return binascii.a2b_base64(text + "=" * (-len(text) % 4), strict_mode=True)
    except ValueError:
        raise FileRefusedError("damaged", N_("the replay's actions are damaged")) from None


class _HighBitsFirst:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self.left = 8 * len(data)

    @property
    def progress(self) -> float:
        return 1 - self.left / (8 * len(self._data))

    def take(self, width: int) -> int:
        if width > self.left:
            raise FileRefusedError("damaged", N_("the file is cut short"))
        first = len(self._data) - (self.left + 7) // 8
        self.left -= width
        covering = self._data[first : len(self._data) - self.left // 8]
        return (int.from_bytes(covering) >> self.left % 8) & ((1 << width) - 1)
