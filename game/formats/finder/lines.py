"""What both kinds of file have in common: lines, comments and a limit."""

import re
from collections.abc import Iterator

from game.formats.checked import unfenced
from game.formats.worded import Nn_, WordedError

MAX_CHARACTERS = 100_000


class FinderError(WordedError):
    """Text that is not a field or a pattern, or is past a limit."""


def content_lines(text: str, not_comment: str) -> Iterator[tuple[int, str]]:
    """Each line's number and what comes before its `#`, or all that matches `not_comment`."""
    if len(text) > MAX_CHARACTERS:
        raise FinderError(
            Nn_(
                "A field or a list of patterns can be up to {most:,} character long.",
                "A field or a list of patterns can be up to {most:,} characters long.",
                MAX_CHARACTERS,
            ),
            most=MAX_CHARACTERS,
        )
    keep = re.compile(not_comment).match
    for number, line in enumerate(unfenced(text.removeprefix("\ufeff")).splitlines(), 1):
        kept = keep(line.strip())
        if content := kept[0] if kept else line.partition("#")[0].strip():
            yield number, content
