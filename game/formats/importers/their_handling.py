"""Another game's handling in our units, with remarks on whatever does not carry over exactly."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from game.engine.inputs import from_tenths
from game.formats.importers.values import Source
from game.formats.worded import N_, Listing

FRAME_MS = 1000 / 60

_INSTANT_SDF = 41
_ROWS_A_SECOND_PER_SDF = 3  # our factor multiplies one row a second
_SAFE_LOCK_FRAMES = 7
_JSTRIS_SDF = (20, 60, 120, 180, 0)  # its five speeds, at 60 frames a second
_LARGEST = 1_000_000
_MOST_LISTED = 8
_SWITCHES = {"true": True, "on": True, "1": True, "false": False, "off": False, "0": False}


class Remark(NamedTuple):
    template: str
    values: Mapping[str, object] = {}


class TheirHandling(NamedTuple):
    values: dict[str, float]  # by the names of `Handling`; they may lie beyond the settings' limits
    remarks: list[Remark]


def listed(names: list[str]) -> Listing:
    """Words from a stranger's file, few, short and in ASCII."""
    shown = [ascii(name)[1:-1][:20] for name in dict.fromkeys(names)]
    return Listing(shown[:_MOST_LISTED] + ["…"] * (len(shown) > _MOST_LISTED))


def converted_handling(source: Source, stated: Mapping[str, object]) -> TheirHandling:
    readers = _TETRIO if source == "tetrio" else _JSTRIS
    found = TheirHandling({}, [])
    unread = []
    for name, read in readers.items():
        if stated.get(name) is not None:
            try:
                read(found, stated[name])
            except ValueError:
                unread.append(name)
    if source == "tetrio" and found.values:
        found.values["soft_guard"] = 0  # it has none
    absent = [name for name in readers if stated.get(name) is None and name != "may20g"]
    # A Jstris replay keeps its handling among the settings of its game.
    unknown = [name for name in stated if name not in readers and source == "tetrio"]
    for template, names in (
        (N_("Not understood, so yours stays: {names}."), [name.upper() for name in unread]),
        (N_("Not in the file, so yours stays: {names}."), [name.upper() for name in absent]),
        (N_("Unknown settings are left out: {names}."), unknown),
    ):
        if names:
            found.remarks.append(Remark(template, {"names": listed(names)}))
    return TheirHandling(found.values, _once_each(found.remarks))


def whole_ms(exact: float) -> int:
    """The nearest, but never 0 for a time that is not, since an ARR of 0 means instant."""
    return max(int(exact + 0.5), int(exact > 0))


def _once_each(remarks: list[Remark]) -> list[Remark]:
    return list({remark.template: remark for remark in remarks}.values())


def _number(value: object) -> float:
    if isinstance(value, str):
        value = float(value.replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < _LARGEST:
        raise ValueError
    return value


def _switch(value: object) -> bool:
    with suppress(KeyError):
        if isinstance(value, str) or value in (0, 1):
            return _SWITCHES[value.strip().lower()] if isinstance(value, str) else bool(value)
    raise ValueError


Reader = Callable[[TheirHandling, object], None]


def _time(name: str, unit_ms: float) -> Reader:
    def read(found: TheirHandling, value: object) -> None:
        exact = _number(value) * unit_ms
        found.values[name] = whole_ms(exact)
        if abs(found.values[name] - exact) > 0.01:
            found.remarks.append(Remark(N_("Times are rounded to whole milliseconds.")))

    return read


def _initial(name: str) -> Reader:
    def read(found: TheirHandling, value: object) -> None:
        word = value.strip().lower() if isinstance(value, str) else ""
        if word not in ("off", "hold", "tap"):
            raise ValueError
        found.values[name] = word == "hold"
        if word == "tap":
            template = N_("IRS or IHS on tap counts as off: it needs a delay between pieces.")
            found.remarks.append(Remark(template))

    return read


def _dcd(found: TheirHandling, value: object) -> None:
    _time("dcd", FRAME_MS)(found, value)
    if found.values["dcd"]:
        found.values["dcd_after_turn"] = True
        found.remarks.append(Remark(N_("TETR.IO's DCD acts only at a wall. Ours acts anywhere.")))


def _sdf(found: TheirHandling, value: object) -> None:
    factor = _number(value)
    if factor < 1:
        raise ValueError
    speed = from_tenths(round(10 * factor * _ROWS_A_SECOND_PER_SDF))
    found.values["sdf"] = 0 if factor >= _INSTANT_SDF else speed
    if factor < _INSTANT_SDF:
        template = N_("SDF {theirs:g} in TETR.IO is {ours:g}× here: the same speed at level 1.")
        values = {"theirs": factor, "ours": found.values["sdf"]}
        found.remarks.append(Remark(template, values))


def _safe_lock(found: TheirHandling, value: object) -> None:
    found.values["drop_guard"] = whole_ms(_SAFE_LOCK_FRAMES * FRAME_MS) * _switch(value)


def _cancel(found: TheirHandling, value: object) -> None:
    found.values["cancel_das"] = _switch(value)


def _soft_drop_first(found: TheirHandling, value: object) -> None:
    if _switch(value):
        found.remarks.append(Remark(N_("Preferring soft drop over movement has no match here.")))


def _soft_drop_id(found: TheirHandling, value: object) -> None:
    speed = _number(value)
    if speed not in range(len(_JSTRIS_SDF)):
        raise ValueError
    found.values["sdf"] = _JSTRIS_SDF[int(speed)]
    if found.values["sdf"]:
        found.remarks.append(Remark(N_("Soft drop matches Jstris's at level 1 and 60 Hz.")))


_TETRIO: dict[str, Reader] = {
    "das": _time("das", FRAME_MS),
    "arr": _time("arr", FRAME_MS),
    "sdf": _sdf,
    "dcd": _dcd,
    "safelock": _safe_lock,
    "cancel": _cancel,
    "irs": _initial("initial_turn"),
    "ihs": _initial("initial_hold"),
    "may20g": _soft_drop_first,
}
_JSTRIS: dict[str, Reader] = {
    "das": _time("das", 1),
    "arr": _time("arr", 1),
    "softDropId": _soft_drop_id,
}
