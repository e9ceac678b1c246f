"""The layer under the pages: a fumen's place in a text, base-64 numbers, and comments."""

import re
from collections.abc import Container

from game.formats.fumen.page import FumenError
from game.formats.pasted import FUMEN_HEAD, searching
from game.formats.worded import N_, Nn_
from game.work import Work

MAX_CHARACTERS = 200_000
MAX_COMMENT = 4095  # after escaping, which makes six characters of a Chinese one

DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}
_COMMENT_BASE = 96  # printable ASCII from the space up, four to a five-digit number

_MOST_HEADS = 100  # that are passed over for a better one
# After any spaces, breaks and quote marks. A `?` means nothing: writers add one to allow a break.
_WORD = rf"(?!>)[\s>?]{{0,1000}}?(\??[A-Za-z0-9+/][A-Za-z0-9+/?]{{0,{MAX_CHARACTERS}}})"
_PLAIN_WORD = r"[A-Z]?[a-z]{3,}\?*"  # a real fumen can end in a shorter one, such as Agl
_ANY_PLAIN_WORD = r"(?:[A-Z]?[a-z]+|I|OK)\?*"
_STRAY = r"([!$%*:;=@^_{|}~-])[A-Za-z0-9+/]"


def finding(text: str, versions: Container[int]) -> Work["Reader | None"]:
    """A reader at the first head of one of `versions` that has data, or else at the first head."""
    first, start = None, 0
    for _ in range(_MOST_HEADS):
        if not (head := (yield from searching(FUMEN_HEAD, text, start))):
            break
        start = head.end()
        reader = Reader(text, start, f"{head[0][0]}{''.join(head.groups())}@")
        if reader.version in versions and text[start : start + 1] in _VALUES:
            return reader
        first = first or reader
    return first


def check_length(text: str) -> None:
    _check_size(len(text))


def _check_size(size: int) -> None:
    if size > MAX_CHARACTERS:
        raise FumenError(
            Nn_(
                "A fumen can be up to {most:,} character long.",
                "A fumen can be up to {most:,} characters long.",
                MAX_CHARACTERS,
            ),
            most=MAX_CHARACTERS,
        )


class Reader:
    """Reads numbers, lowest digit first, and takes a word from the text only when it must."""

    def __init__(self, text: str, start: int, head: str) -> None:
        self.head = head
        self.version = int(head[1:4])
        self.words: list[str] = []  # those taken so far
        self.end = start  # of the last of them in the text
        self.digits_read = 0
        self.page = 1  # for errors
        self._text = text
        self._size = len(head)
        self._digits = ""
        self._at = 0

    @property
    def between_words(self) -> bool:
        return self._at == len(self._digits)

    @property
    def progress(self) -> float:
        """Through the words taken so far, which are most often the whole fumen."""
        return self.digits_read / self._size

    def onward(self) -> "Reader":
        """A second reader for the words that this one has not taken."""
        return Reader(self._text, self.end, self.head)

    def rest_of_damaged(self) -> Work[str]:
        """After an error: the whole fumen, as near as can be told, with its fault kept."""
        if self._in_prose:
            return f"{self.head}{''.join(self.words[:-1])} {self.words[-1]}"
        while (word := self.next_word()[0]) and not re.fullmatch(_ANY_PLAIN_WORD, word):
            if self._size + len(word) > MAX_CHARACTERS:
                break
            self._digits = ""
            self._take_word()
            yield None
        stray = re.compile(_STRAY).match(self._text, self.end)
        return self.head + "".join(self.words) + (stray[0] if stray else "")

    def next_word(self) -> tuple[str, int]:
        """Empty if there is none; and where it ends."""
        found = re.compile(_WORD).match(self._text, self.end)
        if not found:
            return "", self.end
        word, after = found[1], self._text[found.end() : found.end() + 41]
        if after.startswith("@") and re.fullmatch(FUMEN_HEAD, f"{word[-4:]}@"):
            word = word[:-4]  # the next fumen
        elif "?" in word and re.match(r"\w*=", after):
            word = word.rpartition("?")[0]  # a tracking parameter
        return (word, found.start(1) + len(word)) if word.strip("?") else ("", self.end)

    def number(self, digits: int) -> int:
        while len(self._digits) - self._at < digits:
            self._take_word()
        chunk = self._digits[self._at : self._at + digits]
        self._at += digits
        self.digits_read += digits
        return sum(_VALUES[digit] << (6 * place) for place, digit in enumerate(chunk))

    def check_not_prose(self) -> None:
        """A fumen that has run on into a sentence was cut short, whatever the words came to."""
        if self._in_prose:
            raise self._cut_short()

    def check_no_stray(self) -> None:
        """Where more should follow, a foreign character with digits after it is damage."""
        if stray := re.compile(_STRAY).match(self._text, self.end):
            raise FumenError(N_("A fumen cannot hold the character {what}."), what=ascii(stray[1]))

    @property
    def _in_prose(self) -> bool:
        return len(self.words) > 1 and re.fullmatch(_PLAIN_WORD, self.words[-1]) is not None

    def _take_word(self) -> None:
        word, end = self.next_word()
        if not word:
            self.check_no_stray()
            raise self._cut_short()
        self.words.append(word)
        self.end, self._size = end, self._size + len(word)
        _check_size(self._size)
        self._digits, self._at = self._digits[self._at :] + word.replace("?", ""), 0

    def _cut_short(self) -> FumenError:
        return FumenError(
            N_("The fumen is cut short on page {page}. Copy all of it."), page=self.page
        )

    def comment(self) -> str:
        length = self.number(2)
        groups = [self.number(5) for _ in range(0, length, 4)]
        escaped = "".join(
            chr(32 + group // _COMMENT_BASE**place % _COMMENT_BASE)
            for group in groups
            for place in range(4)
        )[:length]
        if "\x7f" in escaped:
            raise FumenError(N_("The comment on page {page} is damaged."), page=self.page)
        units = re.sub("%(?:u([0-9A-Fa-f]{4})|([0-9A-Fa-f]{2}))", _unescape_one, escaped)
        # Joins surrogate pairs, and replaces a lone half, which nothing could print or draw.
        return units.encode("utf-16-be", "surrogatepass").decode("utf-16-be", "replace")


def write_number(value: int, digits: int) -> str:
    return "".join(DIGITS[(value >> (6 * place)) & 63] for place in range(digits))


def write_comment(comment: str) -> str:
    # Escaping never shortens, so a longer comment is refused without escaping all of it.
    escaped = re.sub("[^A-Za-z0-9@*_+./-]", _escape_one, comment[: MAX_COMMENT + 1])
    if len(escaped) > MAX_COMMENT:
        raise FumenError(
            Nn_(
                "A comment can be up to {most} character once escaped.",
                "A comment can be up to {most} characters once escaped.",
                MAX_COMMENT,
            ),
            most=MAX_COMMENT,
        )
    groups = (
        sum(
            (ord(each) - 32) * _COMMENT_BASE**place
            for place, each in enumerate(escaped[at : at + 4])
        )
        for at in range(0, len(escaped), 4)
    )
    return write_number(len(escaped), 2) + "".join(write_number(group, 5) for group in groups)


def _unescape_one(found: re.Match[str]) -> str:
    return chr(int(found[0].lstrip("%u"), 16))


def _escape_one(found: re.Match[str]) -> str:
    """As JavaScript's `escape` does it."""
    if ord(found[0]) < 256:
        return f"%{ord(found[0]):02X}"
    return "%u" + found[0].encode("utf-16-be", "surrogatepass").hex(" ", 2).upper().replace(
        " ", "%u"
    )
