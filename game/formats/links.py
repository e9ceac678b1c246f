"""Links, found in whatever a chat app has made of them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.engine.mode import MODES, Choice
from game.engine.randomizers import MAX_SEED
from game.formats import envelope
from game.formats.errors import LinkError

__all__ = ["FumenLink", "Link", "LinkError", "PlayLink", "ReplayLink", "parse_link", "replay_link"]

MAX_TEXT = 5_000_000
LONG_LINK = 2000  # some apps refuse or cut a longer one
_MAX_PLAY_LINK = 2000
_MAX_SEPARATORS = 200_000  # each costs far more to read than a letter
_ENCODING_LAYERS = 3

_INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_BREAK = r"[ \t]{0,8}[\r\n][\s>]{0,40}"
_PARAMETERS = r"[A-Za-z0-9_&?=+.%-]*"
_FUMEN_HEAD = r"[vmdVMD]1[0-9][0-9]@"
_FUMEN_DATA = r"[A-Za-z0-9+/?@]*"


class PlayLink(NamedTuple):
    mode: str
    seed: int | None = None
    options: Mapping[str, Choice] = {}  # only those that the link names


class ReplayLink(NamedTuple):
    code: str  # not yet checked: `replay.decode` says what is wrong with it
    race: bool = False


class FumenLink(NamedTuple):
    data: str


Link = PlayLink | ReplayLink | FumenLink


def parse_link(text: str) -> Link:
    """Read an address, a fragment, a replay's code or a fumen, with any text around it."""
    if len(text) > MAX_TEXT:
        raise LinkError("too-large", f"the link is too large: over {MAX_TEXT:,} characters")
    if sum(map(text.count, "#&%\n\r")) > _MAX_SEPARATORS:
        raise LinkError("too-large", f"the link is too large: over {_MAX_SEPARATORS:,} parts")
    text = _plain(text)
    if found := _key("replay", text):
        return _replay(text, found.end())
    if found := _key("fumen", text):
        head = re.search(_FUMEN_HEAD, text[found.end() : found.end() + 200])
        return _fumen(text, found.end() + (head.start() if head else 0))
    if found := _key("play", text):
        return _play(text, found.start())
    if found := re.search(_FUMEN_HEAD, text):
        return _fumen(text, found.start())
    if found := re.search(envelope.HEAD, text):
        return _replay(text, found.start())
    raise LinkError("not-a-link", "this is not a Plumbfall link, a replay or a fumen")


def replay_link(code: str, base: str | None, race: bool = False) -> str:
    """Without the address of a page to open it, the bare code."""
    page = (base or "").partition("#")[0].strip()
    return f"{page}#replay={code}{'&race=1' if race else ''}" if page else code


def _plain(text: str) -> str:
    """Undo percent-encoding, which each redirector adds again, and HTML and Markdown escapes."""
    for _ in range(_ENCODING_LAYERS):
        if "%" in text:
            from urllib.parse import unquote

            text = unquote(text)
    if not text.isascii():
        text = re.sub(_INVISIBLE, "", text)
    return text.replace("&amp;", "&").replace("\\", "").strip()


def _key(name: str, text: str) -> re.Match[str] | None:
    """Where `name=` stands as a parameter, best of all as the first of a fragment."""
    spelled = f"(?:{_BREAK})?".join(("", *name, "=", ""))
    for lead in ("#", "^", "&"):
        if found := re.search(lead + spelled, text, re.IGNORECASE):
            return found
    return None


def _replay(text: str, start: int) -> ReplayLink:
    code, rest = envelope.take_code(text[start:])
    around = re.sub(_BREAK, "", f"{text[max(start - 40, 0) : start]} {rest[:_MAX_PLAY_LINK]}")
    return ReplayLink(code, re.search(r"[#&?]race=1(?![0-9])", around) is not None)


def _fumen(text: str, start: int) -> FumenLink:
    line, gap = re.compile(_FUMEN_DATA), re.compile(_BREAK)
    parts: list[str] = []
    end = start
    while found := line.match(text, start):
        # A fumen does not say how long it is, so an ordinary word on the next line ends it.
        if parts and re.fullmatch(r"(?:[A-Z]?[a-z]+|I|OK)?\?*", found[0]):
            break
        parts.append(found[0])
        end = found.end()
        if not (skipped := gap.match(text, end)):
            break
        start = skipped.end()
    data = "".join(parts)
    if "?" in data and re.match(r"\w{0,40}=", text[end : end + 41]):
        data = data.rpartition("?")[0]  # a tracking parameter
    return FumenLink(data)


def _play(text: str, start: int) -> PlayLink:
    earlier = re.search(r"#[\w&=+-]*$", text[max(start - 200, 0) : start])
    text = (earlier[0] if earlier else "") + text[start : start + _MAX_PLAY_LINK]
    text = text.lstrip("#&")
    # A break may be inside the link or after it: a line with nothing else on it is inside.
    whole_lines = re.sub(rf"{_BREAK}(?=\S+[ \t]*(?:[\r\n]|$))", "", text)
    errors = []
    for reading in (whole_lines, text, re.sub(_BREAK, "", text)):
        try:
            return _read_play(reading)
        except LinkError as error:
            errors.append(error)
    raise errors[1]


def _read_play(text: str) -> PlayLink:
    found = re.match(_PARAMETERS, text)
    given: dict[str, str] = {}
    for parameter in re.split("[&?]", found[0].lower() if found else ""):
        name, _, value = parameter.partition("=")
        given.setdefault(name, value.rstrip("._-"))
    mode = given.get("play", "")
    if mode not in MODES:
        message = f"unknown mode {mode!r:.40}; choose from {', '.join(MODES)}"
        raise LinkError("unknown-mode", message)
    seed = given.get("seed")
    if seed is not None and not (seed.isdigit() and len(seed) <= 20 and int(seed) <= MAX_SEED):
        raise LinkError("bad-seed", f"the seed must be a whole number from 0 to {MAX_SEED}")
    options = {}
    for option in MODES[mode].options:
        if option.name in given:
            allowed = {str(choice).lower(): choice for choice in option.choices}
            value = given[option.name]
            if value not in allowed:
                message = f"{option.name} cannot be {value!r:.40}; choose from {', '.join(allowed)}"
                raise LinkError("bad-option", message)
            options[option.name] = allowed[value]
    return PlayLink(mode, int(seed) if seed else None, options)
