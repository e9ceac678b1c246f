"""Keeps each `.po` file in step with the messages in the source, and compiles it."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.coach.training.data_files import file_names, read_table
from game.ui.text.language import ENGLISH, OWN_NAME
from tools.places import ROOT, TaskError

LOCALE = ROOT / "assets" / "locale"
_WORDED_FOLDERS = ("lessons", "openers")  # of data files, beside the source
_MARKS = {
    **dict.fromkeys(("_", "N_", "phrase")),
    **dict.fromkeys(("ngettext", "Nn_", "counted"), (1, 2)),
}
Translation = str | list[str]  # a list holds one text for each plural form


class _Catalogue(Catalog):
    """Without Babel's dates and addresses, so that the same messages give the same bytes."""

    def _get_mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale_identifier)),
            ("Plural-Forms", self.plural_forms),
            ("Content-Type", "text/plain; charset=utf-8"),
        ]

    mime_headers = property(_get_mime_headers)


def source_messages(source: Path = ROOT / "game") -> list[Message]:
    """Every marked message and every word of a data file, in an order that moving code keeps."""
    found = Catalog()
    for path in sorted(source.rglob("*.py")):
        marked = extract(
            "python",
            io.BytesIO(path.read_bytes()),
            keywords=_MARKS,
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        )
        for _line, text, comments, _context in marked:
            found.add(text, auto_comments=comments)
    assets = source.parent / "assets"
    for folder in _WORDED_FOLDERS:
        for name in file_names(folder, assets):
            for text in read_table(folder, name, assets).words():
                found.add(text)
    return sorted((message for message in found if message.id), key=key_of)


def key_of(message: Message) -> str:
    return forms(message.id)[0]


def forms(text: object) -> list[str]:
    """A message or translation as a list, whether or not it has plural forms."""
    return list(map(str, text)) if isinstance(text, list | tuple) else [str(text or "")]


def tags(folder: Path = LOCALE) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.po"))


def read_translations(path: Path) -> dict[str, Translation]:
    if not path.exists():
        return {}
    catalogue = read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
    return {key_of(each): forms(each.string) for each in catalogue if each.id and not each.fuzzy}


def merge(tag: str, messages: list[Message], known: Mapping[str, Translation]) -> Catalog:
    """A catalogue of exactly `messages`, translated where `known` has them."""
    catalogue = _Catalogue(_locale(tag), header_comment=f"# Plumbfall in {tag}.", fuzzy=False)
    for message in messages:
        given = forms(known.get(key_of(message)))
        padded = (given + [""] * catalogue.num_plurals)[: catalogue.num_plurals]
        text = tuple(padded) if message.pluralizable else given[0]
        added = catalogue.add(message.id, text, auto_comments=message.auto_comments)
        added.flags.clear()  # Babel takes "96% done" for a printf format
    return catalogue


def untranslated(catalogue: Catalog) -> list[str]:
    return [key_of(each) for each in catalogue if each.id and not all(forms(each.string))]


def mismatched(catalogue: Catalog) -> list[str]:
    """Messages whose translation would lose a value, or make `str.format` fail."""
    return [
        key_of(each)
        for each in catalogue
        if each.id and all(forms(each.string)) and not _placeholders_agree(each)
    ]


def characters(catalogue: Catalog) -> set[str]:
    texts = (forms(each.id) + forms(each.string) for each in catalogue if each.id)
    return set("".join(map("".join, texts))) - {"\n"}


def as_po(catalogue: Catalog) -> bytes:
    out = io.BytesIO()
    write_po(out, catalogue, width=0, no_location=True)
    return out.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    """Without the untranslated, to which Babel would give English words and this plural rule."""
    done, out = _Catalogue(catalogue.locale, fuzzy=False), io.BytesIO()
    for each in catalogue:
        if each.id and all(forms(each.string)):
            done.add(each.id, each.string)
    write_mo(out, done)
    return out.getvalue()


def as_index(catalogues: Mapping[str, Catalog]) -> bytes:
    """The language list, which lets the game name every language without loading any."""
    names = {}
    for tag, catalogue in catalogues.items():
        message = catalogue.get(OWN_NAME)
        names[tag] = (message and message.string) or _locale(tag).display_name
    return (json.dumps(names, ensure_ascii=False, sort_keys=True) + "\n").encode()


def _locale(tag: str) -> Locale:
    if tag == ENGLISH:
        raise TaskError("English is the source language and needs no catalogue.")
    try:
        return Locale.parse(tag, sep="-")
    except (ValueError, UnknownLocaleError) as error:
        raise TaskError(f"{tag!r} is not a language tag such as fr, pt-BR or zh-Hant.") from error


def _placeholders_agree(message: Message) -> bool:
    try:
        wanted = set().union(*map(_placeholders, forms(message.id)))
        given = [_placeholders(text) for text in forms(message.string)]
    except ValueError:
        return False
    # A singular form may spell its number out, so only the last form must have them all.
    return given[-1] == wanted and all(each <= wanted for each in given)


def _placeholders(text: str) -> set[tuple[str, str | None]]:
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
