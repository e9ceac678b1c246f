"""The outside of a replay's code, which no version may change: `PF<length>x<body>`.

The body is letters and digits only, so no chat app takes part of it for markup or punctuation.
The length tells a cut code from an altered one, and says where a code ends in running text. The
checksum covers the format's version too, so damage never passes for a newer format.
"""

import binascii
import re

from game.formats.errors import ReplayError

MAX_CODE = 4_000_000
_CHECKSUM_BYTES = 4
_ESCAPES = (("z", "z0"), ("+", "z1"), ("/", "z2"))

HEAD = r"PF([0-9]{1,12})x"
_PART_OF_HEAD = r"(P(F[0-9]{0,12})?)?"
_MAX_BREAKS = 100_000
# What a mail or chat app may put inside a long word: a break, with a hyphen or quote marks.
_GAP = r"-?[ \t]*[\r\n][\s>]*|\s+"
_RUN = r"[A-Za-z0-9_-]*[A-Za-z0-9]|[_-]+(?![\r\n_-])"


def seal(data: bytes) -> str:
    body = _spell(data + binascii.crc32(data).to_bytes(_CHECKSUM_BYTES))
    return f"PF{len(body)}x{body}"


def unseal(code: str) -> bytes:
    head = re.match(HEAD, code)
    if not head:
        if re.fullmatch(_PART_OF_HEAD, code):
            raise ReplayError("cut", "the replay is cut short: nearly all of it is missing")
        raise ReplayError("not-a-replay", "this is not a Plumbfall replay")
    length, body = int(head[1]), code[head.end() :]
    if max(length, len(body)) > MAX_CODE:
        raise ReplayError("too-large", f"the replay is too large: over {MAX_CODE:,} characters")
    data = _checked_bytes(body)
    if data is None and len(body) < length:
        message = f"the replay is cut short: only {len(body)} of its {length} characters are here"
        raise ReplayError("cut", message)
    if data is None or len(body) != length:
        raise ReplayError("altered", "the replay has been altered: its checksum does not match")
    return data


def take_code(text: str) -> tuple[str, str]:
    """The code that `text` starts with, its breaks mended, and the text that follows it."""
    run, gap = re.compile(_RUN), re.compile(_GAP)
    words: list[str] = []
    end = size = wanted = 0
    while (not wanted or size < wanted) and len(words) < _MAX_BREAKS:
        skipped = gap.match(text, end)
        word = run.match(text, skipped.end() if skipped else end)
        # A word that overshoots the length is whatever was written after a cut code.
        if not word or (wanted and word[0][wanted - size :][:1].isalnum()):
            break
        words.append(word[0])
        end, size = word.end(), size + len(word[0])
        if not wanted:
            if head := re.match(HEAD, "".join(words)):
                wanted = head.end() + int(head[1])
            elif not re.fullmatch(_PART_OF_HEAD, "".join(words)):
                break
    code = "".join(words)
    return code[:wanted] if wanted and code[wanted:][:1] in "_-" else code, text[end:]


def _spell(data: bytes) -> str:
    text = binascii.b2a_base64(data, newline=False).decode().rstrip("=")
    for letter, escape in _ESCAPES:
        text = text.replace(letter, escape)
    return text


def _checked_bytes(body: str) -> bytes | None:
    text = body
    for letter, escape in reversed(_ESCAPES):
        text = text.replace(escape, letter)
    try:
        sealed = binascii.a2b_base64(text + "==")
    except ValueError:
        return None
    data, checksum = sealed[:-_CHECKSUM_BYTES], sealed[-_CHECKSUM_BYTES:]
    intact = binascii.crc32(data).to_bytes(_CHECKSUM_BYTES) == checksum and _spell(sealed) == body
    return data if intact else None
