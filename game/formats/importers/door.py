"""Tells other programs' files apart by their content, and hands each to its reader."""

import re
from importlib import import_module
from typing import Any

from game.formats import checked
from game.formats.importers.errors import FileRefusedError
from game.formats.importers.sliced_json import CutShortError, parsing_json
from game.formats.importers.values import SOURCE_TITLES, Imported, SettingsFile, Source
from game.formats.worded import N_
from game.work import Work

EXTENSIONS = (".ttr", ".ttrm", ".ttc", ".json", ".txt")
MAX_FILE = 16_000_000  # bytes, or characters of pasted text

_HEAD = 4096  # characters in which a format must show itself
_WRAPPING = " \t\r\n\"'`\u2018\u2019\u201c\u201d\ufeff"  # as consoles and chat apps put round it
_FENCE = r"(?:json|js|text|txt)\s+"  # the language, after the backticks
_PACKED = r"N\s*4\s*I\s*g"
_OWN_KEYS = r'"(?:format"\s*:\s*"plumbfall|queue"\s*:\s*"|moves"\s*:)'
_THEIR_KEYS = (
    r'"(?:gamemode|gametype|ismulti|endcontext|users|replay|frames|events|handling|controls'
    r'|softDropId|gameStart)"\s*:|"replays"\s*:\s*\[|^\s*\{\s*"[cd]"\s*:'
)
_PASTED_KEYS = r"softDropId|gameStart"  # Jstris's, whose replays travel as text
_SITES: dict[Source, str] = {
    "tetrio": r"(?i)(?<![\w-])tetr\.io(?![\w-]|\.\w)|tetrio://",
    "jstris": r"(?i)(?<![\w-])jstris\.jezevec10\.com(?![\w-]|\.\w)",
}


def is_foreign(data: str | bytes) -> bool:
    """Whether `opening` should have it. It reads only the start, and imports no reader."""
    head = _head(data)
    if head.startswith("{"):
        head = _one_line(head).replace("\\", "")
        theirs, ours = re.search(_THEIR_KEYS, head), re.search(_OWN_KEYS, head)
        return theirs is not None and (ours is None or theirs.start() < ours.start())
    return re.match(_PACKED, head) is not None


def linked_site(data: str | bytes) -> Source | None:
    """The site that the text links to, if either. Ask only of text that holds nothing to open."""
    head = _head(data)
    return next((site for site, pattern in _SITES.items() if re.search(pattern, head)), None)


def opening(data: str | bytes) -> Work[Imported | SettingsFile]:
    """A file's bytes, or pasted text. Raises `FileRefusedError`."""
    if len(data) > MAX_FILE:
        message = N_("the file is too large: over {megabytes} MB")
        raise FileRefusedError("too-large", message, megabytes=MAX_FILE // 1_000_000)
    head = _head(data)
    if re.match(_PACKED, head):
        return (yield from _reading("jstris", "reading_packed", _one_line(_text(data))))
    if not head.startswith("{"):
        raise _not_a_replay(head)
    try:
        document = yield from _parsing(_text(data), head)
    except ValueError as error:
        if not is_foreign(head):
            raise _not_a_replay("") from None
        if isinstance(error, CutShortError):
            raise FileRefusedError("damaged", N_("the file is cut short")) from None
        raise FileRefusedError("damaged", N_("the file is damaged: it is not valid JSON")) from None
    assert isinstance(document, dict)
    return (yield from _opening_document(document))


def _parsing(text: str, head: str) -> Work[object]:
    if re.match(r'\{(?:\s|\\[nrt])*\\"', head):  # a console shows the text as one JSON string
        text = str((yield from parsing_json(f'"{text}"')))
    if re.search(_PASTED_KEYS, _one_line(head)):
        text = _one_line(text)
    return (yield from parsing_json(text))


def _one_line(text: str) -> str:
    """Mail breaks long lines anywhere."""
    return text.replace("\r", "").replace("\n", "")


def _opening_document(document: dict[str, Any]) -> Work[Imported | SettingsFile]:
    if "c" in document and "d" in document:
        return (yield from _reading("jstris", "reading", document))
    if isinstance(document.get("replay"), dict) or isinstance(document.get("data"), dict | list):
        return (yield from _reading("tetrio", "reading", document))
    handling, controls = document.get("handling"), document.get("controls")
    if isinstance(controls, dict) or (isinstance(handling, dict) and "queue" not in document):
        parts = (part if isinstance(part, dict) else {} for part in (handling, controls))
        return SettingsFile("tetrio", *parts)
    raise _not_a_replay("")


def _reading(source: Source, function: str, content: object) -> Work[Imported]:
    reader = import_module(f"game.formats.importers.{source}")
    yield None
    imported: Imported = yield from getattr(reader, function)(content)
    return imported


def _not_a_replay(head: str) -> FileRefusedError:
    if site := linked_site(head):
        message = N_("a link to {site} holds no game: save the replay there, and open that file")
        return FileRefusedError("link", message, site=SOURCE_TITLES[site])
    return FileRefusedError("unknown", N_("this is not a TETR.IO or Jstris replay"))


def _head(data: str | bytes) -> str:
    return _text(data[: _HEAD * 4] if isinstance(data, bytes) else data[:_HEAD])[:_HEAD]


def _text(data: str | bytes) -> str:
    text = checked.file_text(data) if isinstance(data, bytes) else data
    text = text.strip(_WRAPPING)
    return text[fence.end() :] if (fence := re.match(_FENCE, text)) else text
