"""Reads the openers in `assets/openers`. docs/programmers/content.md describes a file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.coach.training.data_files import DataFileError, Table, file_names, read_table
from game.coach.training.openers.steps import (
    SPINS,
    DiagramError,
    OpenerStep,
    Piece,
    Rows,
    arranging,
    lifted,
    read_step,
    with_rows,
)
from game.engine.board import Board
from game.paths import ASSETS
from game.work import Work

_FOLDER = "openers"
_NAME = re.compile(r"[a-z0-9-]{1,40}")  # it is part of a key in the profile
_LAST_RANK = 1000
_MOST_STEPS, _MOST_LINES = 4, 200
_MOST_ALL_CLEAR_LINES = 12


class OpenerStage(NamedTuple):
    """A step within a line. Its cells are where they would be if no row ever cleared.

    That gives each piece one place, whether it is played before an earlier step's spin or after.
    """

    step: OpenerStep
    gone: Rows  # the rows that earlier steps clear
    pieces: frozenset[Piece]
    cells: Board
    slot: Board

    @classmethod
    def of(cls, step: OpenerStep, gone: Rows) -> "OpenerStage":
        pieces = frozenset((piece, lifted(cells, gone)) for piece, cells in step.pieces)
        return cls(step, gone, pieces, lifted(step.cells, gone), lifted(step.slot, gone))

    def arranging(self) -> Work[frozenset[Piece]]:
        """`pieces`, and those of every other way to fill the same outline."""
        pieces = yield from arranging(self.step)
        return frozenset((piece, lifted(cells, self.gone)) for piece, cells in pieces)


class Line(NamedTuple):
    """One way through an opener, from the empty board to a step that nothing follows."""

    stages: tuple[OpenerStage, ...]
    mirrored: bool


class Opener(NamedTuple):
    name: str  # its file's
    title: str  # in English, as is `about`
    about: str
    rank: int
    all_clear: int  # the lines, counted from the start, of an all clear that it can end in; or 0
    lines: tuple[Line, ...]  # in the file's order, and then their mirrors

    def lines_on(self, mirrored: bool | None) -> list[Line]:
        """None is for both sides."""
        return [line for line in self.lines if mirrored in (None, line.mirrored)]

    def without_follow_ups(self) -> "Opener":
        lines = (
            line._replace(stages=tuple(each for each in line.stages if not each.step.follow_up))
            for line in self.lines
        )
        return self._replace(lines=tuple(lines))

    @property
    def needs_all_clear(self) -> bool:
        """With no spin to make, the all clear is what it is for."""
        return not any(stage.slot for stage in self.lines[0].stages)

    @property
    def gives(self) -> tuple[str, ...]:
        """The clears of its first line, without follow-ups."""
        steps = (stage.step for stage in self.lines[0].stages)
        return tuple(s.makes for s in steps if s.makes and not s.follow_up) or ("all-clear",)


class Book(NamedTuple):
    openers: tuple[Opener, ...]
    errors: tuple[DataFileError, ...]  # of the files that were left out

    def named(self, name: str) -> Opener:
        """By its file's name or its title. Raises `DataFileError`."""
        for opener in self.openers:
            if name in (opener.name, opener.title):
                return opener
        raise DataFileError(f"assets/{_FOLDER}/{name:.40}.toml", "it is not in the book")


_books: dict[Path, Book] = {}


def reading_book(assets: Path = ASSETS) -> Work[Book]:
    """The files are read once. A bad one does not keep the others out."""
    if assets not in _books:
        openers, errors = list[Opener](), []
        for name in file_names(_FOLDER, assets):
            yield None
            try:
                table = read_table(_FOLDER, name, assets)
                opener = yield from _reading(name, table)
                if any(other.title == opener.title for other in openers):
                    raise table.error("another opener has the same `title`")
                openers.append(opener)
            except DataFileError as error:
                errors.append(error)
        _books[assets] = Book(tuple(sorted(openers, key=lambda each: each.rank)), tuple(errors))
    return _books[assets]


def _reading(name: str, table: Table) -> Work[Opener]:
    if not _NAME.fullmatch(name):
        raise table.error("its name must be 1 to 40 of a-z, 0-9 and -")
    title, about = table.text("title"), table.text("about")
    rank, all_clear = table.value("rank", int, _LAST_RANK), table.value("all_clear", int, 0)
    if not title.strip():
        raise table.error("`title` is empty")
    if not 0 <= all_clear <= _MOST_ALL_CLEAR_LINES or all_clear % 2:
        raise table.error(f"`all_clear` must be an even number up to {_MOST_ALL_CLEAR_LINES}")
    parts = table.tables("step")
    table.finish()
    steps = yield from _reading_steps(parts)
    lines: list[Line] = []
    for path in filter(None, _paths(list(steps), 0, ())):
        if len(lines) == _MOST_LINES:
            raise table.error(f"there are more than {_MOST_LINES} ways through its steps")
        if not all_clear and not any(step.makes and not step.follow_up for step in path):
            raise table.error("a way through its steps gives nothing: add `makes` or `all_clear`")
        lines.append(_line(path, mirrored=False))
        yield None
    if not steps:
        raise table.error("it has no [[step]]")
    reached = {stage.step for line in lines for stage in line.stages}
    for step, (part, number) in steps.items():
        if step not in reached:
            raise part.error(f"shape {number}: the bags so far do not hold its pieces")
    mirrors = {}
    for step in steps:
        mirrors[step] = step.mirrored()
        yield None
    for line in tuple(lines):
        lines.append(_line(tuple(mirrors[stage.step] for stage in line.stages), mirrored=True))
        yield None
    return Opener(name, title, about, rank, all_clear, tuple(lines))


def _reading_steps(parts: list[Table]) -> Work[dict[OpenerStep, tuple[Table, int]]]:
    """Each with where it was drawn."""
    steps: dict[OpenerStep, tuple[Table, int]] = {}
    left = {0}  # the boards that a step may start from
    for part in parts:
        makes, follow_up = part.text("makes", ""), part.value("follow_up", bool, False)
        if makes and makes not in SPINS:
            raise part.error(f"`makes` must be one of {', '.join(SPINS)}")
        diagrams = _diagrams(part)
        part.finish()
        for number, rows in enumerate(diagrams, start=1):
            yield None
            try:
                step = read_step(rows, makes, follow_up)
                if step.base not in left:
                    raise DiagramError("its X cells are not what any earlier shape leaves")
            except DiagramError as error:
                raise part.error(f"shape {number}: {error}") from None
            steps[step] = part, number
            left.add(step.leaves)
    return steps


def _diagrams(part: Table) -> list[list[str]]:
    """They stand side by side, and a blank line starts another row of them."""
    diagrams: list[list[str]] = []
    for block in re.split(r"\n\s*\n", part.text("shapes").strip()):
        rows = [line.split() for line in block.splitlines()]
        if len(set(map(len, rows))) != 1:
            raise part.error("`shapes` must have as many rows in each shape: pad with dots")
        diagrams += map(list, zip(*rows, strict=True))
    return diagrams


def _paths(
    steps: list[OpenerStep], board: Board, path: tuple[OpenerStep, ...]
) -> Iterator[tuple[OpenerStep, ...]]:
    ended = path and (not board or len(path) == _MOST_STEPS)
    following = [
        step for step in steps if step.base == board and not ended and _is_dealt((*path, step))
    ]
    for step in following:
        yield from _paths(steps, step.leaves, (*path, step))
    if not following:
        yield path


def _is_dealt(path: tuple[OpenerStep, ...]) -> bool:
    """Each step brings one bag. Two first bags may leave one outline, but hold different pieces."""
    letters = [piece for step in path for piece, _ in step.pieces]
    return all(letters.count(piece) <= len(path) for piece in letters)


def _line(path: tuple[OpenerStep, ...], mirrored: bool) -> Line:
    stages, gone = [], Rows()
    for step in path:
        stages.append(OpenerStage.of(step, gone))
        gone = with_rows(gone, step.cleared)
    return Line(tuple(stages), mirrored)
