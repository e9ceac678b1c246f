"""A small neural network that pure Python can afford, and its file.

Each key (see `keys`) has 32 weights, packed as 16-bit lanes of one integer, so one addition sums
all 32 for a key. A lane whose sum is below zero counts as zero. The value is the first 16 lanes
less the other 16. Everything is an integer, so every device gets the same answer.

The file, which `python -m tools tune network` writes, has two tables: the keys' lanes, and the
terms of a quick guess (see `fitted`). Each is a 4-byte count, then every key in 12 bytes, then
every weight in 2 bytes with 32,768 added. Numbers are little-endian.
"""

from collections.abc import Iterable
from itertools import repeat
from typing import NamedTuple

from game.paths import read_asset
from game.work import Work

NETWORK_FILE = "bot/network.bin"
LANES = 32
COUNT_BYTES, KEY_BYTES, WEIGHT_BYTES = 4, 12, 2
ZERO = 1 << 15

_LANE_BITS = 8 * WEIGHT_BYTES
_ZEROS = sum(ZERO << (lane * _LANE_BITS) for lane in range(LANES))
_HALF = LANES // 2 * _LANE_BITS
_FIRST_HALF = (1 << _HALF) - 1
_LANE_SUM = (1 << _LANE_BITS) - 1  # the remainder by this adds the lanes, as 9 does digits
_KEYS_A_SLICE = 100


class Network(NamedTuple):
    lanes: dict[int, int]
    guesses: dict[int, int]

    def summed(self, keys: Iterable[int]) -> int:
        """A key that it has not met often enough to learn adds nothing."""
        return sum(map(self.lanes.get, keys, repeat(0)))


def value_of(lanes: int) -> int:
    lanes += _ZEROS
    positive = lanes & _ZEROS
    lanes &= positive - (positive >> (_LANE_BITS - 1))
    return ((lanes & _FIRST_HALF) - (lanes >> _HALF) + ZERO) % _LANE_SUM - ZERO


def parsing(data: bytes) -> Work[Network]:
    tables, start = [], 0
    for width in (LANES, 1):
        count = int.from_bytes(data[start : start + COUNT_BYTES], "little")
        keys = start + COUNT_BYTES
        start, size = keys + count * KEY_BYTES, width * WEIGHT_BYTES
        table, zeros = {}, _ZEROS >> ((LANES - width) * _LANE_BITS)
        for number, at in enumerate(range(keys, start, KEY_BYTES)):
            key = int.from_bytes(data[at : at + KEY_BYTES], "little")
            table[key] = int.from_bytes(data[start : start + size], "little") - zeros
            start += size
            if not number % _KEYS_A_SLICE:
                yield None
        tables.append(table)
    return Network(*tables)


_shipped: list[Network] = []


def reading_network() -> Work[Network]:
    """The shipped network, read once."""
    if not _shipped:
        _shipped[:] = [(yield from parsing(read_asset(NETWORK_FILE)))]
    return _shipped[0]
