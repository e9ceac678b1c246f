"""What another game's settings would change here, and what of them cannot be had."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.inputs import ACTIONS
from game.formats.importers.their_handling import Remark, converted_handling
from game.formats.importers.their_keys import converted_keys
from game.formats.importers.values import SettingsFile
from game.storage.settings import LIMITS, Settings
from game.ui.input import bindings
from game.ui.input.bindings import COMMANDS, DEFAULT_KEYS, KeyLabel, Keys
from game.ui.screens.settings import presets
from game.ui.screens.settings.handling_values import TITLES, described, largest
from game.ui.screens.settings.rebinding import MOST_FOR_ONE
from game.ui.text.language import _, filled, listed

_WAY_OUT = "Escape"
_SHORT_LIST = 8  # characters
# More than every other command could take.
_SPARE_KEYS = (
    *(f"Key{letter}" for letter in "QWETYUIOGBNVFJKLDSHMPRACXZ"),
    *(f"{row}{digit}" for row in ("Digit", "Numpad") for digit in "1234567890"),
)


class Difference(NamedTuple):
    title: str
    old: str
    new: str


class SettingsOffer(NamedTuple):
    """Its words are in the player's language."""

    changes: Mapping[str, object]  # for `Services.change`; empty if all matches already
    handling: list[Difference]
    keys: list[Difference]
    notes: list[str]
    is_blank: bool  # the file held nothing that could be read


def offer_of(
    settings: Settings, found: SettingsFile, label: KeyLabel = lambda code: None
) -> SettingsOffer:
    theirs, their_keys = (
        converted_handling(found.source, found.handling),
        converted_keys(found.controls),
    )
    notes = _worded(theirs.remarks)
    values = _within_limits(theirs.values, settings.handling_unit, notes)
    handling = [
        Difference(_(title), *_told_apart(name, getattr(settings, name), values[name], settings))
        for name, title in TITLES.items()
        if name in values and values[name] != getattr(settings, name)
    ]
    changes: dict[str, object] = {}
    if handling:
        changes |= presets.switching_to(settings, settings.handling) | values

    old, has_keys = bindings.keys_for(settings), any(their_keys.keys.values())
    new = _KeyPlan(old, their_keys.keys, label, notes).keys if has_keys else old
    changed = {name: new[name] for name in COMMANDS if set(new[name]) != set(old[name])}
    keys = [
        Difference(_(COMMANDS[name]), _stacked(old[name], label), _stacked(new[name], label))
        for name in changed
    ]
    if keys:
        changes["keys"] = {**settings.keys, **changed}
    notes += _worded(their_keys.remarks)
    return SettingsOffer(changes, handling, keys, notes, not (values or has_keys))


def _worded(remarks: list[Remark]) -> list[str]:
    return [filled(*remark) for remark in remarks]


def _named(codes: tuple[str, ...], label: KeyLabel) -> str:
    return listed(bindings.key_name(code, label) for code in codes) or _("None")


def _stacked(codes: tuple[str, ...], label: KeyLabel) -> str:
    """A long list has a line for each key, so that no name is broken in two."""
    names = _named(codes, label)
    return names.replace(", ", "\n") if len(names) > _SHORT_LIST else names


def _told_apart(name: str, old: float, new: float, settings: Settings) -> tuple[str, str]:
    """In the player's unit, unless that makes the two look alike."""
    unit = settings.handling_unit
    if described(name, old, unit) == described(name, new, unit):
        unit = "ms"
    return described(name, old, unit), described(name, new, unit)


def _within_limits(values: Mapping[str, float], unit: str, notes: list[str]) -> dict[str, float]:
    allowed = dict(values)
    for name, value in values.items():
        if name in LIMITS and value > largest(name):
            allowed[name] = largest(name)
            theirs, most = described(name, value, unit), described(name, largest(name), unit)
            text = _("{name} is {theirs} there, but the most here is {most}.")
            notes.append(text.format(name=name.upper(), theirs=theirs, most=most))
    return allowed


class _KeyPlan:
    """The file's keys come first. Every other command keeps what is left, or gets a free key."""

    def __init__(self, old: Keys, wanted: Keys, label: KeyLabel, notes: list[str]) -> None:
        self.keys: dict[str, tuple[str, ...]] = dict.fromkeys(COMMANDS, ())
        self._label, self._notes = label, notes
        self._owners: dict[str, str] = {}
        self._give("pause", _WAY_OUT)
        for command, codes in wanted.items():
            for code in codes:
                self._bring(command, code)
        lacking = [command for command in COMMANDS if not self.keys[command]]
        for command in (*lacking, "pause"):
            for code in old[command]:
                if code not in self._owners and len(self.keys[command]) < MOST_FOR_ONE:
                    self._give(command, code)
        for command in lacking:
            self._settle(command, old[command], command in wanted)

    def _give(self, command: str, code: str) -> None:
        self.keys[command] += (code,)
        self._owners[code] = command

    def _bring(self, command: str, code: str) -> None:
        owner = self._owners.get(code)
        if owner is None and len(self.keys[command]) < MOST_FOR_ONE:
            self._give(command, code)
        elif owner is None:
            self._note(_("{command} has no room for another key: {key}."), command, (code,))
        elif owner != command:
            self._note(_("{key} is taken, so it is left out of {command}."), command, (code,))

    def _settle(self, command: str, old: tuple[str, ...], is_theirs: bool) -> None:
        if self.keys[command]:
            if is_theirs:
                text = _("The file gives {command} no key, so it keeps {key}.")
                self._note(text, command, self.keys[command])
        elif old or command in ACTIONS:
            spare = (*DEFAULT_KEYS[command], *_SPARE_KEYS)
            self._give(command, next(code for code in spare if code not in self._owners))
            text = _("{command} would have no key, so it gets {key}.")
            self._note(text, command, self.keys[command])

    def _note(self, text: str, command: str, codes: tuple[str, ...]) -> None:
        note = text.format(command=_(COMMANDS[command]), key=_named(codes, self._label))
        if note not in self._notes:
            self._notes.append(note)
