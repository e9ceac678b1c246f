"""A field.txt: the lines to clear and then the rows, or a fumen whose comment gives the rest."""

import re
from typing import NamedTuple

from game.formats.finder.lines import FinderError, content_lines
from game.formats.fumen import decode
from game.formats.fumen.page import EMPTY_ROW, WIDTH
from game.formats.pasted import FUMEN_HEAD
from game.formats.worded import N_, Nn_

MAX_ROWS = 24

_ROW = r"(?i:[XGIOTSZJL_.#]{10})"
_NUMBER = r"[0-9]{1,9}"
# Our own boards are drawn with #, and some links hold one. Neither starts a comment.
_NOT_COMMENT = rf"(?=\S{{0,9}}[_.]){_ROW}(?!\S)|[^#\s]*://\S*"
_CELLS = str.maketrans(".#G", "_XX")


class FinderField(NamedTuple):
    rows: tuple[str, ...]  # top to bottom, as in a fumen; none is full
    lines: int | None = None  # to clear
    patterns: str = ""  # this and `hold` can come only from a fumen's comment
    hold: bool = True


def is_field(text: str) -> bool:
    """Whether it starts as a drawn field does. If so, `read_field` says what is wrong with it."""
    try:
        lines = content_lines(text, _NOT_COMMENT)
        first, second = (next(lines, (0, ""))[1] for _ in range(2))
    except FinderError:
        return False
    row = second if re.fullmatch(_NUMBER, first) else first
    # Ten pieces' letters alone are a queue.
    return bool(re.fullmatch(r"(?i)[XGIOTSZJL_.#]{5,}", row) and re.search(r"(?i)[X_.#]", row))


def read_field(text: str) -> FinderField:
    """Raises `FinderError`, or `FumenError` for a bad fumen."""
    lines = list(content_lines(text, _NOT_COMMENT))
    if not lines:
        raise FinderError(N_("There is no field here. It needs rows such as XXXXXX____."))
    if re.search(FUMEN_HEAD, lines[0][1]):
        return _from_fumen("\n".join(line for _, line in lines))
    to_clear = int(lines.pop(0)[1]) if re.fullmatch(_NUMBER, lines[0][1]) else None
    if len(lines) > MAX_ROWS:
        raise FinderError(
            Nn_(
                "A field can have up to {most} row.",
                "A field can have up to {most} rows.",
                MAX_ROWS,
            ),
            most=MAX_ROWS,
        )
    return _settled(FinderField(tuple(_row(*line) for line in lines), to_clear))


def _row(number: int, line: str) -> str:
    if stray := re.search("[^XGIOTSZJLxgiotszjl_.#]", line):
        raise FinderError(
            N_("Line {line} of the field has {what}. Use X for a block and _ for a gap."),
            line=number,
            what=repr(stray[0]),
        )
    if len(line) != WIDTH:
        raise FinderError(
            Nn_(
                "Line {line} of the field is {width} cell wide, not 10.",
                "Line {line} of the field is {width} cells wide, not 10.",
                len(line),
            ),
            line=number,
            width=len(line),
        )
    return line.upper().translate(_CELLS)


def _from_fumen(text: str) -> FinderField:
    """Its comment is a quiz, or a command line such as `4 --patterns *p4 --hold avoid`."""
    page = decode(text)[0]
    comment = page.comment.strip()
    if page.quiz:
        hold, queue = page.hold_and_queue()
        return _settled(FinderField(page.field, patterns=(hold or "") + queue))
    lines = re.search(rf"(?:^|(?<!\S)(?:-c|--clear-line)\s+)({_NUMBER})(?!\S)", comment)
    patterns = re.search(r"(?<!\S)(?:-p|--patterns)\s+([^-]*)", comment)
    no_hold = re.search(r"(?<!\S)(?:-H|--hold)\s+(?i:avoid|no|false)", comment)
    return _settled(
        FinderField(
            page.field,
            int(lines[1]) if lines else None,
            patterns[1].strip() if patterns else "",
            not no_hold,
        )
    )


def _settled(field: FinderField) -> FinderField:
    """Full rows clear at once, and count towards the lines."""
    rows = [row for row in field.rows if "_" in row]
    lines = None if field.lines is None else field.lines - (len(field.rows) - len(rows))
    while rows and rows[0] == EMPTY_ROW:
        del rows[0]
    if lines is not None and not max(len(rows), 1) <= lines <= MAX_ROWS:
        raise FinderError(
            Nn_(
                "The field asks for {lines} line. That must cover its rows, and be at most {most}.",
                "The field asks for {lines} lines. That must cover its rows, "
                "and be at most {most}.",
                lines,
            ),
            lines=field.lines,
            most=MAX_ROWS,
        )
    return field._replace(rows=tuple(rows), lines=lines)
