"""Finds messages that put a count beside a noun, and yet have no plural forms."""

import re
from collections.abc import Sequence

from babel.messages.catalog import Message

from tools.text.catalogues import forms

# Any other placeholder is taken for a count, so that a new one has to be named here or be plural.
_NAMES = "action clears command confirm grade hold hosts key later name piece roof site"
_ORDINALS = "level line number page value version"
_FRACTIONS = "pace rate"  # gettext chooses a form for whole numbers only
_NOT_COUNTS = {*_NAMES.split(), *_ORDINALS.split(), *_FRACTIONS.split()}
_FOLLOWED = re.compile(r"\{(\w+)[^}]*\}((?: [a-z][a-z-]+){1,2})")
_ENDS_THE_PHRASE = {"a", "and", "as", "at", "has", "in", "is", "it", "its", "of", "this", "to"}


def without_plurals(messages: Sequence[Message]) -> list[str]:
    """A noun is a word in -s, or one that some message of `messages` inflects."""
    singulars = {
        one
        for each in messages
        if each.pluralizable
        for one, many in zip(*(re.findall(r"\w+", text) for text in forms(each.id)), strict=False)
        if many == one + "s"
    }
    plain = [each.id for each in messages if isinstance(each.id, str)]
    return [text for text in plain if _counts_a_noun(text, singulars)]


def _counts_a_noun(text: str, singulars: set[str]) -> bool:
    for name, words in _FOLLOWED.findall(text):
        for word in [] if name in _NOT_COUNTS else words.split():
            if word in _ENDS_THE_PHRASE:
                break
            if word in singulars or word.endswith("s"):
                return True
    return False
