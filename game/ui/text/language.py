"""The player's language. Messages are written in English, with `{name}` placeholders."""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from game import fork
from game.paths import read_asset
from game.worded import N_, Listing, Plural, WordedError

if TYPE_CHECKING:
    from gettext import GNUTranslations

__all__ = [
    "N_",
    "_",
    "available",
    "choose",
    "current",
    "explain",
    "filled",
    "in_numerals",
    "listed",
    "ngettext",
    "numeral",
    "use",
]

ENGLISH = "en"
_OUR_NAME = "Plumbfall"  # as messages spell it
# Translators: give the language's name for itself, as the language list should show it.
OWN_NAME = N_("Name of this language")
_TRADITIONAL_REGIONS = {"tw", "hk", "mo"}

_tag = ENGLISH
_catalogue: "GNUTranslations | None" = None  # English needs none
_numerals: dict[int, str] = {}  # its marks for English's comma and point, where they differ


def _(text: str) -> str:
    # A catalogue keeps its header under the empty message.
    return _renamed(_catalogue.gettext(text) if _catalogue and text else text)


def ngettext(one: str, many: str, n: int) -> str:
    return _renamed(_catalogue.ngettext(one, many, n) if _catalogue else one if n == 1 else many)


def _renamed(text: str) -> str:
    return text if fork.NAME == _OUR_NAME else text.replace(_OUR_NAME, fork.NAME)


def numeral(value: float, form: str = ",") -> str:
    """`format`, with the language's marks between thousands and before decimals."""
    return in_numerals(format(value, form))


def in_numerals(text: str) -> str:
    """A figure that was written as in English."""
    return text.translate(_numerals) if _numerals else text


def listed(items: Iterable[str]) -> str:
    # Translators: what stands between the items of a list.
    return _("{one}, {next}").format(one="", next="").join(items)


def filled(template: str, values: Mapping[str, object]) -> str:
    """A message from a layer that knows no language: one of `N_` or `Nn_`, and its values."""
    text = ngettext(*template.choice) if isinstance(template, Plural) else _(template)
    return text.format_map({name: _Worded(value) for name, value in values.items()})


class _Worded:
    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, form: str) -> str:
        if isinstance(self._value, Listing):
            return listed(self._value)
        text = format(self._value, form)
        return in_numerals(text) if isinstance(self._value, int | float) else text


def explain(error: Exception) -> str:
    """What went wrong, translated as far as the error allows."""
    if isinstance(error, WordedError):
        return filled(error.template, error.values)
    # Translators: the cause is in English, so say first that something went wrong.
    return _("{cause}").format(cause=error)


@cache
def available() -> dict[str, str]:
    """Each language's tag and its name for itself."""
    return {ENGLISH: "English", **json.loads(read_asset("locale/languages.json"))}


def choose(preferred: Sequence[str]) -> str:
    """The best tag for a list such as `navigator.languages` or `["zh_CN.UTF-8"]`."""
    for wish in preferred:
        wanted = _subtags(wish)
        same_language = [tag for tag in available() if _subtags(tag)[0] == wanted[0]]
        if same_language:
            return min(same_language, key=lambda tag: _mismatch(_subtags(tag), wanted))
    return ENGLISH


def nearest(tag: str) -> str:
    """For a tag that may be unknown, as in a save from another version."""
    return tag if tag in available() else choose([tag])


def use(tag: str) -> None:
    """Switches to the `nearest` language."""
    global _tag, _catalogue, _numerals
    tag = nearest(tag)
    if tag == ENGLISH:
        _catalogue = None
    else:
        from gettext import GNUTranslations

        _catalogue = GNUTranslations(io.BytesIO(read_asset(f"locale/{tag}.mo")))
    _tag = tag
    # Translators: a number with your marks between thousands and before decimals.
    thousands, _zeros, decimals = _("1,000.5")[1:-1].partition("000")
    marks = {",": thousands, ".": decimals}
    _numerals = {ord(english): own for english, own in marks.items() if own != english}


def current() -> str:
    return _tag


def _subtags(tag: str) -> list[str]:
    parts = tag.lower().partition(".")[0].partition("@")[0].replace("_", "-").split("-")
    if parts[0] == "zh" and not {"hans", "hant"} & set(parts):
        parts.append("hant" if _TRADITIONAL_REGIONS & set(parts) else "hans")
    return parts


def _mismatch(offered: list[str], wanted: list[str]) -> tuple[int, int]:
    return len(set(wanted) - set(offered)), len(offered)
