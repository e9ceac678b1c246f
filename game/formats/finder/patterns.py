"""Queue patterns: `T,*p4` is a T and then any four different pieces, in any order."""

import re
from collections.abc import Iterator
from itertools import permutations, product
from math import perm, prod
from typing import NamedTuple

from game.engine.board import PIECES
from game.formats.finder.lines import FinderError, content_lines
from game.formats.worded import N_, Nn_
from game.work import Work, finish

MAX_QUEUES = 250_000
MAX_PIECES = 100  # in a queue

_QUIZ = r"#Q=\s*\[(\w?)\]\s*\((\w?)\)(\w*)"  # held, falling, next
_BETWEEN = r"""[\s,'"]*+"""
# A piece; or a bag, and how many to draw from it.
_DRAW = rf"(?i){_BETWEEN}(?:([{PIECES}])|(\*|\[[^\]]*\])(!|p[0-9]{{1,3}})?)"
_SLICE_DRAWS = 500


class _Draw(NamedTuple):
    bag: str
    taken: int


class Queues:
    """The queues of some patterns, made one by one. One that fits two patterns comes twice."""

    def __init__(self, patterns: list[list[_Draw]], count: int) -> None:
        self._patterns = patterns
        self._count = count

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[str]:
        for draws in self._patterns:
            orders = (map("".join, permutations(bag, taken)) for bag, taken in draws)
            yield from map("".join, product(*orders))


def is_pattern(text: str) -> bool:
    """Whether it is written as patterns are, with a `*` or `[`, and not as a plain queue."""
    try:
        content = "".join(line for _, line in content_lines(text, _QUIZ) if line[0] != "#")
    except FinderError:
        return False
    letters = rf"""(?i)[{PIECES}p0-9*\[\]^!,;'"\s]+"""
    return bool(re.search(r"[*\[]", content) and re.fullmatch(letters, content))


def read_patterns(text: str) -> Queues:
    """Patterns on lines of their own, or with `;` between them. Raises `FinderError`."""
    return finish(reading_patterns(text))


def reading_patterns(text: str) -> Work[Queues]:
    """`read_patterns`, in slices."""
    patterns: list[list[_Draw]] = []
    count = length = unrested = 0
    for number, line in content_lines(text, _QUIZ):
        quiz = re.fullmatch(_QUIZ, line)
        for pattern in ["".join(quiz.groups())] if quiz else filter(None, line.split(";")):
            draws = _read_draws(pattern, number)
            if (unrested := unrested + len(draws) + 1) > _SLICE_DRAWS:
                unrested = 0
                yield None
            if not draws:
                continue
            own_length = sum(draw.taken for draw in draws)
            if patterns and own_length != length:
                raise FinderError(
                    N_("Patterns must be equally long. Line {line} has {found}, after {wanted}."),
                    line=number,
                    found=own_length,
                    wanted=length,
                )
            patterns.append(draws)
            length = own_length
            count += prod(perm(len(draw.bag), draw.taken) for draw in draws)
            if count > MAX_QUEUES:
                raise FinderError(
                    Nn_(
                        "Patterns can give up to {most:,} queue.",
                        "Patterns can give up to {most:,} queues.",
                        MAX_QUEUES,
                    ),
                    most=MAX_QUEUES,
                )
    if not patterns:
        raise FinderError(N_("There is no pattern here. One looks like T,*p4."))
    return Queues(patterns, count)


def _read_draws(pattern: str, line: int) -> list[_Draw]:
    match = re.compile(_DRAW, re.ASCII).match
    pattern = " ".join(pattern.split())  # spaces of every kind
    draws: list[_Draw] = []
    at = length = 0
    while found := match(pattern, at):
        draws.append(_Draw(found[1].upper(), 1) if found[1] else _from_bag(found, line))
        at, length = found.end(), length + draws[-1].taken
        if length > MAX_PIECES:
            raise FinderError(
                Nn_(
                    "A pattern can have up to {most} piece.",
                    "A pattern can have up to {most} pieces.",
                    MAX_PIECES,
                ),
                most=MAX_PIECES,
            )
    if rest := pattern[at:].lstrip(" ,'\""):
        raise FinderError(
            N_("The pattern on line {line} cannot be read from {what}. One looks like T,[SZ]p2,*!"),
            line=line,
            what=repr(rest[:12]),
        )
    return draws


def _from_bag(found: re.Match[str], line: int) -> _Draw:
    written, amount = found[2], found[3] or "p1"
    inside = re.sub("[ ,]", "", written.upper()[1:-1]) if written != "*" else "^"
    named = inside.removeprefix("^")
    bag = named if named == inside else "".join(each for each in PIECES if each not in named)
    if not bag or len(set(named) & set(PIECES)) != len(named):
        raise FinderError(
            N_("On line {line}, {what} must offer some of IOTSZJL, and name none twice."),
            line=line,
            what=written[:20],
        )
    taken = len(bag) if amount == "!" else int(amount[1:])
    if not 1 <= taken <= len(bag):
        raise FinderError(
            N_("On line {line}, the number in {what} must be from 1 to {most}."),
            line=line,
            what=written[:20] + amount,
            most=len(bag),
        )
    return _Draw(bag, taken)
