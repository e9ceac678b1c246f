"""Reads the course from `assets/lessons`: a folder for each chapter, and a file for each lesson.

Numbers at the front of their names give the order. See docs/programmers/content.md.
"""

import atexit
import re
from functools import cache
from itertools import count
from pathlib import Path

from game.coach.training.course.aims import Aim
from game.coach.training.course.diagram import DrawingError, field_at, read_diagram
from game.coach.training.course.lessons import TRAINERS, Chapter, Course, CourseLesson, Task
from game.coach.training.data_files import DataFileError, Table, file_names, read_table
from game.coach.training.openers import planning, reading_book
from game.coach.training.puzzles import ALL_CLEAR, TITLES
from game.engine import Placement, SetupError, Start
from game.engine.board import PIECES, WIDTH, Board, format_rows
from game.engine.scoring import QUAD, clear_name
from game.engine.setup import check_start
from game.paths import ASSETS
from game.work import Job, Work

_FOLDER, _CHAPTER = "lessons", "chapter"
_NAME = re.compile(r"(\d+)-[a-z0-9-]+/(\d+)-([a-z0-9-]{1,40})")
_CLEARS = (
    *(clear_name(lines, "none") for lines in range(1, QUAD + 1)),
    *("mini-single", "spin-single", "spin-double", "spin-triple", ALL_CLEAR),
)
_COUNTS = ("lines", "dig", "combo", "back_to_back", "holes", "step", "height")
_PLANNING_SLICES = 8  # to one of ours: a frame with no time to spare runs only one
_SWITCHES = ("no_pits", "no_burns", "finesse")
_Position = tuple[Start, tuple[Placement, ...], tuple[Board, ...]]  # with an answer, and shapes


@cache
def loading() -> Job[Course]:
    """Run it in spare time, and `course` has nothing left to do."""
    job = Job(read_course())
    atexit.register(job.cancel)  # a generator left half-run cannot be closed once Python unloads
    return job


def course() -> Course:
    job = loading()
    job.run(lambda: True)
    return job.result


def read_course(assets: Path = ASSETS) -> Work[Course]:
    """A bad file is left out, with an error, and the rest still work."""
    chapters: dict[str, list[CourseLesson]] = {}
    titles: dict[str, str] = {}
    errors, known = [], set[str]()
    names = sorted(file_names(_FOLDER, assets), key=_order)
    for number, name in enumerate(names, 1):
        folder, _, stem = name.rpartition("/")
        try:
            if stem == _CHAPTER:
                table = read_table(_FOLDER, name, assets)
                titles[folder] = table.text("title")
                table.finish()
                continue
            lesson = yield from _lesson(name, read_table(_FOLDER, name, assets))
            if folder not in titles:
                raise DataFileError(_path(name), f"its folder has no usable {_CHAPTER}.toml")
            if lesson.name in known:
                raise DataFileError(_path(name), f"another lesson is named {lesson.name}")
            known.add(lesson.name)
            chapters.setdefault(folder, []).append(lesson)
        except DataFileError as error:
            errors.append(error)
        yield number / len(names)
    found = (Chapter(titles[folder], tuple(lessons)) for folder, lessons in chapters.items())
    return Course(tuple(found), tuple(errors))


def _order(name: str) -> tuple[int, int]:
    """A chapter's own file has no numbers, and so comes before any lesson."""
    parts = _NAME.fullmatch(name)
    return (int(parts[1]), int(parts[2])) if parts else (-1, -1)


def _path(name: str) -> str:
    return f"assets/{_FOLDER}/{name}.toml"


def _lesson(name: str, table: Table) -> Work[CourseLesson]:
    parts = _NAME.fullmatch(name)
    if not parts:
        raise table.error("its place must be like 1-stacking/2-flat-top.toml, in a-z, 0-9 and -")
    title, about = table.text("title"), table.text("about")
    usual = table.table("aim") if "aim" in table else None
    found: dict[str, list[Task]] = {}
    for kind in ("demonstration", "exercise", "check"):
        tables = [table.table(kind)] if kind == "check" else table.tables(kind)
        if not tables:
            raise table.error(f"there is no [[{kind}]]")
        for number, each in enumerate(tables, 1):
            yield None
            place = kind if kind == "check" else f"{kind} {number}"
            found.setdefault(kind, []).append((yield from _task(_path(name), place, each, usual)))
    puzzles, trainer = table.texts("puzzles"), table.text("trainer", "")
    if unknown := set(puzzles) - TITLES.keys():
        raise table.error(f"there is no puzzle named {min(unknown)}")
    if trainer not in ("", *TRAINERS) and trainer not in file_names("openers"):
        raise table.error(f"`trainer` must be an opener's name, or one of {', '.join(TRAINERS)}")
    table.finish()
    tasks = (*found["exercise"], *found["check"])
    return CourseLesson(
        parts[3], title, about, tuple(found["demonstration"]), tasks, puzzles, trainer
    )


def _task(file: str, place: str, table: Table, usual: Table | None) -> Work[Task]:
    wanted = table.table("aim") if "aim" in table else usual
    if wanted is None:
        raise table.error("there is no `aim`, and the lesson has none")
    try:
        is_drawn = "opener" not in table
        start, moves, shapes = _drawn(table) if is_drawn else (yield from _from_book(table))
    except (DrawingError, SetupError) as error:
        raise table.error(str(error)) from None
    by_the_book = wanted.value("shape", bool, False)
    if by_the_book and not shapes:
        raise table.error("`shape` needs an `opener`, and a queue that ends at one of its shapes")
    aim = _aim(wanted)._replace(shapes=shapes if by_the_book else ())
    if aim == Aim():
        raise table.error("its `aim` asks for nothing")
    if place.startswith("demonstration"):
        say, wrong = _captions(table, len(moves)), table.value("wrong", bool, False)
    else:
        say, wrong = (table.text("say"),), False
    table.finish()
    return Task(file, place, start, aim, moves, say, wrong)


def _drawn(table: Table) -> _Position:
    rows, moves = read_diagram(table.text("board"))
    queue = table.text("queue", "".join(move.piece for move in moves))
    return check_start(Start(rows, queue, table.text("hold", ""), endless=False)), moves, ()


def _from_book(table: Table) -> Work[_Position]:
    """The opener as its book would build it from the queue, with the first few pieces `given`."""
    name, given = table.text("opener"), table.value("given", int, 0)
    start = check_start(Start(queue=table.text("queue"), endless=False))
    book = yield from reading_book()
    opener = next((each for each in book.openers if each.name == name), None)
    if opener is None:
        raise table.error(f"there is no opener named {name}")
    opener = opener.without_follow_ups() if len(start.queue) <= len(PIECES) else opener
    search, slices = Job(planning(opener, start.queue, mirrored=False)), count(1)
    while search.step():
        if next(slices) % _PLANNING_SLICES == 0:
            yield None
    plan = search.result
    if plan is None:
        raise table.error(f"the queue cannot build {opener.title}")
    if not 0 <= given < len(plan.moves):
        raise table.error(f"`given` must be from 0 to {len(plan.moves) - 1}")
    field, moves = field_at(start), [each.move for each in plan.moves]
    for move in moves[:given]:
        field.place(move)
    rows = tuple(format_rows(field.board, field.colours))
    queue = (field.shape.piece if field.shape else "") + field.queue
    last = max(each.stage for each in plan.moves)
    shapes = {stage.step.leaves for line in opener.lines for stage in line.stages[last : last + 1]}
    start = Start(rows, queue, field.held, endless=False)
    return start, tuple(moves[given:]), tuple(sorted(shapes))


def _captions(table: Table, pieces: int) -> tuple[str, ...]:
    lines = table.texts("say")
    numbers = table.value("at", list, list(range(1, len(lines) + 1)))
    every = range(1, pieces + 1)
    if not lines or any({"{", "}"} & set(line) for line in lines):
        raise table.error("`say` must list at least one line, with no braces")
    if len(numbers) != len(lines) or numbers != [each for each in every if each in numbers]:
        raise table.error(f"`at` must give each line of `say` a piece, rising from 1 to {pieces}")
    return tuple(lines[numbers.index(each)] if each in numbers else "" for each in every)


def _aim(table: Table) -> Aim:
    counts = {key: table.value(key, int) for key in _COUNTS if key in table}
    if negative := [key for key in counts if counts[key] < 0]:
        raise table.error(f"`{negative[0]}` cannot be negative")
    clears = table.texts("clears")
    columns = table.value("well", list, [])
    if unknown := set(clears) - set(_CLEARS):
        raise table.error(f"{min(unknown)!r} is not one of {', '.join(_CLEARS)}")
    if not all(type(each) is int and 1 <= each <= WIDTH for each in columns):
        raise table.error(f"`well` must list columns from 1 to {WIDTH}")
    no_pits, no_burns, finesse = (table.value(key, bool, False) for key in _SWITCHES)
    table.finish()
    return Aim(
        clears,
        **counts,  # type: ignore[arg-type]
        well=tuple(each - 1 for each in columns),
        no_pits=no_pits,
        no_burns=no_burns,
        finesse=finesse,
    )
