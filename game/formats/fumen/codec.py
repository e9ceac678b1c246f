"""Pages to text and back.

A page is three things. First its field, as runs of differences from what the page before left
behind; a field with no difference is followed by a count of further pages that leave theirs out.
Then one number that packs the piece and the flags. Then, if a flag says so, a new comment.
"""

import re
from collections.abc import Sequence
from itertools import groupby

from game.formats.errors import LinkError
from game.formats.fumen.page import BLOCKS, HEIGHT, WIDTH, FumenError, Operation, Page, Rows
from game.formats.fumen.quiz import read_quiz
from game.formats.fumen.text import Reader, check_length, finding, write_comment, write_number
from game.formats.pasted import cleaning
from game.formats.worded import N_, Nn_
from game.work import Work, finish

MAX_PAGES = 5000

_HEIGHTS = {115: HEIGHT, 110: 21}
_SAME = 8  # differences are stored plus 8
_MAX_REPEATS = 63
_SLICE_DIGITS = 90  # a page has at least three
_SURELY_DATA = r"vh.{4}|.{24}"  # the start of an unchanged field, or longer than words are
_PROSE = r"(?=.*[a-z]{4})(?:(?:[A-Z]?[a-z]+|[A-Z]+|[0-9]+)\?* )+"
_ROTATIONS = ("reverse", "right", "spawn", "left")
_RISE, _MIRROR, _COLORIZE, _COMMENT, _NO_LOCK = 1, 2, 4, 8, 16
# The format predates SRS: from the centre it stores to the centre that SRS turns on.
_CENTRE_SHIFTS = {
    ("O", "spawn"): (0, -1),
    ("O", "reverse"): (1, 0),
    ("O", "left"): (1, -1),
    ("I", "reverse"): (1, 0),
    ("I", "left"): (0, -1),
    ("S", "spawn"): (0, -1),
    ("S", "right"): (-1, 0),
    ("Z", "spawn"): (0, -1),
    ("Z", "left"): (1, 0),
}


def decode(text: str) -> list[Page]:
    """The pages of a fumen, bare or inside any link. Raises `FumenError`."""
    return finish(decoding(text))


def decoding(text: str) -> Work[list[Page]]:
    """`decode`, in slices."""
    try:
        text = yield from cleaning(text)
    except LinkError:
        raise FumenError(N_("That text is too long to search for a fumen.")) from None
    reader = yield from finding(text, _HEIGHTS)
    if reader is None:
        raise FumenError(
            N_("There is no fumen here: one starts with v115@. Open a short link first.")
        )
    return (yield from _reading(reader))


def isolating(text: str) -> Work[str]:
    """The fumen alone, from a text that has been cleaned. It decodes, or fails, as `text` does."""
    reader = yield from finding(text, _HEIGHTS)
    if reader is None:
        return ""
    word, end = reader.next_word()
    if end == len(text):
        return reader.head + word
    try:
        yield from _reading(reader)  # only its pages say where it ends
    except FumenError:
        return (yield from reader.rest_of_damaged())
    return reader.head + "".join(reader.words)


def encode(pages: Sequence[Page]) -> str:
    """A v115 fumen, with the customary `?` every 47 characters. Raises `FumenError`."""
    _check_page_count(len(pages))
    parts = ["v115@"]
    previous, in_quiz = Page(), False
    count_at, repeats = 0, _MAX_REPEATS  # where the open count of unchanged fields is
    for page in pages:
        before = _cells(*previous.next_board(), HEIGHT)
        after = _cells(page.field, page.garbage, HEIGHT)
        if before != after:
            parts.append(_write_cells(before, after))
            repeats = _MAX_REPEATS
        elif repeats < _MAX_REPEATS:
            repeats += 1
            parts[count_at] = write_number(repeats, 1)
        else:
            parts += [_write_cells(before, after), write_number(0, 1)]
            count_at, repeats = len(parts) - 1, 0
        inherits = _can_inherit(page, previous.next_comment(), in_quiz)
        parts.append(write_number(_pack(page, with_comment=not inherits), 3))
        if not inherits:
            parts.append(write_comment(page.comment))
            in_quiz = read_quiz(page.comment) is not None
        previous = page
    data = "".join(parts)
    text = "?".join(data[at : at + 47] for at in range(0, len(data), 47))
    check_length(text)
    return text


def _reading(reader: Reader) -> Work[list[Page]]:
    if reader.version not in _HEIGHTS:
        raise FumenError(
            N_("This is a version {version} fumen. Versions 115 and 110 work."),
            version=reader.version,
        )
    pages: list[Page] = []
    page, repeats, rested_at = Page(), 0, 0
    while not pages or _goes_on(reader, page, repeats):
        reader.page = len(pages) + 1
        _check_page_count(reader.page)
        try:
            page, repeats = _read_page(reader, page, repeats)
        except FumenError:
            reader.check_not_prose()
            raise
        pages.append(page)
        if reader.digits_read > rested_at + _SLICE_DIGITS:
            rested_at = reader.digits_read
            yield reader.progress
    reader.check_not_prose()
    return pages


def _goes_on(reader: Reader, page: Page, repeats: int) -> bool:
    """A fumen does not state its length, and may have been wrapped just where a page ends."""
    if not reader.between_words:
        return True
    word, _ = reader.next_word()
    if not word:
        if repeats:
            reader.check_no_stray()
        return False
    if repeats or re.match(_SURELY_DATA, word):
        return True
    trial = reader.onward()
    try:
        _read_page(trial, page, repeats, exact=True)
    except FumenError:
        return False
    return not re.fullmatch(_PROSE, " ".join([*trial.words, ""]))


def _read_page(
    reader: Reader, previous: Page, repeats: int, exact: bool = False
) -> tuple[Page, int]:
    """The next page, and how many after it leave their field out."""
    height = _HEIGHTS[reader.version]
    field, garbage = previous.next_board(height)
    if repeats:
        repeats -= 1
    else:
        cells, repeats = _read_cells(reader, _cells(field, garbage, height), exact)
        *rows, garbage = (cells[at : at + WIDTH] for at in range(0, len(cells), WIDTH))
        field = tuple(rows)
    operation, flags = _unpack(reader.number(3), height, reader.page)
    comment = reader.comment() if flags & _COMMENT else previous.next_comment()
    page = Page(
        field,
        operation,
        comment,
        garbage,
        quiz=read_quiz(comment) is not None if flags & _COMMENT else previous.quiz,
        lock=not flags & _NO_LOCK,
        mirror=bool(flags & _MIRROR),
        colorize=bool(flags & _COLORIZE),
        rise=bool(flags & _RISE),
    )
    return page, repeats


def _check_page_count(count: int) -> None:
    if not 1 <= count <= MAX_PAGES:
        raise FumenError(
            Nn_(
                "A fumen has from 1 to {most} page.",
                "A fumen has from 1 to {most} pages.",
                MAX_PAGES,
            ),
            most=MAX_PAGES,
        )


def _can_inherit(page: Page, offered: str, in_quiz: bool) -> bool:
    if page.comment != offered:
        return False
    if quiz := read_quiz(page.comment):
        return not quiz.afterwards  # readers disagree on how one quiz leads into the next
    return page.quiz or not in_quiz


def _cells(field: Rows, garbage: str, height: int) -> str:
    return "".join(field).rjust(height * WIDTH, "_") + garbage


def _read_cells(reader: Reader, before: str, exact: bool) -> tuple[str, int]:
    """The new cells, and how many of the following pages leave their field out.

    Some editors write a last run that is too long. Unless `exact`, what overhangs is dropped.
    """
    after = ""
    while len(after) < len(before):
        difference, extra = divmod(reader.number(2), len(before))
        if difference == _SAME and extra + 1 == len(before) and not (after and exact):
            return after + before[len(after) :], reader.number(1)
        run = before[len(after) : len(after) + extra + 1]
        shifted = {block: BLOCKS.index(block) + difference - _SAME for block in set(run)}
        overhangs = exact and len(run) <= extra
        if overhangs or not all(0 <= each < len(BLOCKS) for each in shifted.values()):
            raise FumenError(N_("The board on page {page} is damaged."), page=reader.page)
        after += run.translate({ord(block): BLOCKS[each] for block, each in shifted.items()})
    return after, 0


def _write_cells(before: str, after: str) -> str:
    if before == after:
        runs = [(0, len(after))]
    else:
        pairs = zip(before, after, strict=True)
        differences = (BLOCKS.index(new) - BLOCKS.index(old) for old, new in pairs)
        runs = [(difference, len(list(run))) for difference, run in groupby(differences)]
    return "".join(
        write_number((difference + _SAME) * len(after) + length - 1, 2)
        for difference, length in runs
    )


def _unpack(number: int, height: int, page: int) -> tuple[Operation | None, int]:
    flags, place = divmod(number >> 5, (height + 1) * WIDTH)
    if (number & 7) == 0:
        return None, flags
    piece, rotation = BLOCKS[number & 7], _ROTATIONS[(number >> 3) & 3]
    row, column = divmod(place, WIDTH)
    dx, dy = _CENTRE_SHIFTS.get((piece, rotation), (0, 0))
    try:
        return Operation(piece, rotation, column + dx, height - 1 - row + dy), flags
    except FumenError:
        raise FumenError(
            N_("The piece on page {page} lies outside the board."), page=page
        ) from None


def _pack(page: Page, with_comment: bool) -> int:
    flags = (
        (_RISE * page.rise)
        | (_MIRROR * page.mirror)
        | (_COLORIZE * page.colorize)
        | (_COMMENT * with_comment)
        | (_NO_LOCK * (not page.lock))
    )
    number = (flags * (HEIGHT + 1) * WIDTH) << 5
    if (operation := page.operation) is None:
        return number
    dx, dy = _CENTRE_SHIFTS.get((operation.piece, operation.rotation), (0, 0))
    row, column = HEIGHT - 1 - (operation.y - dy), operation.x - dx
    if row < 0:
        raise FumenError(N_("The {piece} piece lies outside the board."), piece=operation.piece)
    place, rotation = row * WIDTH + column, _ROTATIONS.index(operation.rotation)
    return number + ((place << 5) | (rotation << 3) | BLOCKS.index(operation.piece))
