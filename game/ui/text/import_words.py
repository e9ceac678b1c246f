"""Other programs' games, in the player's language."""

from game.formats.importers.values import SOURCE_TITLES
from game.formats.recording import Replay
from game.ui.text import wording
from game.ui.text.language import N_, _

ADVICE = {
    "tetrio": N_("Save the replay after a game, or download it from its results."),
    "jstris": N_("Open the replay, and copy the long text in its data box."),
}
# By the source's own word for each.
_MODES = {
    "league": N_("League"),
    "room": N_("Room"),
    "40l": N_("40 lines"),
    "blitz": N_("Blitz"),
    "custom": N_("Custom"),
    "sprint": N_("Sprint"),
    "cheese": N_("Cheese"),
    "all-clears": N_("All clears"),
    "free": N_("Free play"),
    "survival": N_("Survival"),
    "ultra": N_("Ultra"),
    "20tsd": "20TSD",
    "versus": N_("Versus"),
}


def source_title(source: str) -> str:
    return next((title for each, title in SOURCE_TITLES.items() if each == source), _("Imported"))


def title(source: str, mode: str) -> str:
    """Such as `TETR.IO · League`. A mode that is not known is left out, as a stranger named it."""
    return joined(source_title(source), _(_MODES[mode]) if mode in _MODES else "")


def title_of(replay: Replay) -> str:
    """An imported game's source, or the mode of one played here."""
    if replay.origin:
        return title(replay.origin.source, replay.origin.mode)
    return wording.mode_title(replay.games[0].setup.mode, replay.games[0].setup.options)


def player(name: str) -> str:
    return name or _("Player")


def round_title(number: int) -> str:
    return _("Round {number}").format(number=number)


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def sentence(clause: str) -> str:
    """The readers word a refusal as a clause."""
    text = clause[:1].upper() + clause[1:]
    return text if text.endswith((".", "。")) else _("{sentence}.").format(sentence=text)
