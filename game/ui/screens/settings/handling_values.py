"""Each handling setting in words, and a value read from what a player types."""

import re

from game.engine.inputs import from_tenths
from game.formats.importers.their_handling import FRAME_MS, whole_ms
from game.formats.worded import WordedError
from game.storage.settings import LIMITS
from game.ui.text.language import N_, _, numeral

TITLES = {
    "das": N_("DAS: wait before repeating"),
    "arr": N_("ARR: time between repeats"),
    "sdf": N_("SDF: soft drop speed"),
    "dcd": N_("DCD: wait on a new piece"),
    "dcd_after_turn": N_("DCD also after a turn"),
    "drop_guard": N_("Hard drop guard"),
    "soft_guard": N_("Soft drop guard"),
    "cancel_das": N_("Changing direction cancels DAS"),
    "initial_turn": N_("A held turn applies to a new piece"),
    "initial_hold": N_("A held hold applies to a new piece"),
}

# A slider's steps, slowest first: each is at most a tenth faster than the last.
SOFT_DROPS = (
    *map(from_tenths, (*range(10, 50), *range(50, 200, 5), *range(200, 1801, 10))),
    0,
)

_INSTANT_AT_ZERO = ("arr", "sdf")
_INSTANT_WORDS = ("instant", "inf", "infinite", "infinity", "∞")
_MS_WORDS = ("ms", "msec", "millisecond", "milliseconds", "毫秒")
_FRAME_WORDS = ("f", "fr", "frame", "frames", "帧")
_FACTOR_WORDS = ("", "x", "×", "*", "倍")
# A comma before three digits may mark thousands, so that is not read as a point.
_ENTRY = r"([-+]?(?:\d+\.?\d*|\.\d+|\d*,\d\d?)) ?([^\d.,]*)\.?"
# What a Chinese keyboard types: the wide forms of ASCII, and its own full stop.
_NARROWED = {0xFEE0 + code: code for code in range(0x21, 0x7F)} | {0x3002: ord(".")}
_LONGEST_ENTRY = 40


class EntryError(WordedError):
    """A typed value that cannot be used."""


def largest(name: str) -> int:
    limit = LIMITS[name]
    assert isinstance(limit, range)
    return limit[-1]


def milliseconds(value: float) -> str:
    return _("{value} ms").format(value=value)


def described(name: str, value: float, unit: str) -> str:
    if name not in LIMITS:
        return _("On") if value else _("Off")
    if name in _INSTANT_AT_ZERO and not value:
        return _("Instant")
    if name == "sdf":
        return numeral(value, "g") + "×"
    if unit == "ms":
        return milliseconds(value)
    return _("{value} f").format(value=numeral(round(value / FRAME_MS, 1), "g"))


def read_entry(name: str, text: str, unit: str) -> float:
    """A bare number is in `unit`. Raises `EntryError`."""
    text = " ".join(text.translate(_NARROWED).lower().split())
    if name in _INSTANT_AT_ZERO and text in (*_INSTANT_WORDS, _("Instant").lower()):
        return 0
    entry = re.fullmatch(_ENTRY, text) if len(text) <= _LONGEST_ENTRY else None
    word = entry[2] if entry else None
    if name == "sdf":
        if word not in _FACTOR_WORDS:
            raise EntryError(N_("That is not a speed. Type a number such as 20, or 0 for instant."))
    elif word not in ("", *_MS_WORDS, *_FRAME_WORDS):
        raise EntryError(N_("That is not a time. Type one such as 116 ms or 7f."))
    assert entry
    in_frames = name != "sdf" and (word in _FRAME_WORDS or (not word and unit == "frames"))
    exact = float(entry[1].replace(",", ".")) * (FRAME_MS if in_frames else 1)
    if exact < 0:
        raise EntryError(N_("It cannot be less than 0."))
    value: float = whole_ms(exact)
    if name == "sdf" and exact:
        value = from_tenths(max(int(10 * exact + 0.5), 10))
    if value > largest(name):
        most = described(name, largest(name), "frames" if in_frames else "ms")
        raise EntryError(N_("That is too much. The most is {most}."), most=most)
    return value
