"""A page of a fumen, and what locking its piece leaves for the next one."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.formats.fumen.quiz import following_comment, read_quiz
from game.formats.worded import N_, Listing, Nn_, WordedError

WIDTH, HEIGHT = 10, 23
BLOCKS = "_ILOZTJSX"  # in the order of their numbers in the format; X is grey
EMPTY_ROW = "_" * WIDTH
ROTATIONS = ("spawn", "right", "reverse", "left")

Cell = tuple[int, int]
Rows = tuple[str, ...]

# Around the point that each piece turns on, facing as it spawns.
SHAPES: dict[str, tuple[Cell, ...]] = {
    "I": ((-1, 0), (0, 0), (1, 0), (2, 0)),
    "O": ((0, 0), (1, 0), (0, 1), (1, 1)),
    "T": ((-1, 0), (0, 0), (1, 0), (0, 1)),
    "S": ((-1, 0), (0, 0), (0, 1), (1, 1)),
    "Z": ((0, 0), (1, 0), (-1, 1), (0, 1)),
    "J": ((-1, 0), (0, 0), (1, 0), (-1, 1)),
    "L": ((-1, 0), (0, 0), (1, 0), (1, 1)),
}


class FumenError(WordedError):
    """Text that is not a fumen, or pages that cannot be one."""


@dataclass(frozen=True)
class Operation:
    """A page's piece. x counts from the left and y from the floor."""

    piece: str
    rotation: str
    x: int
    y: int

    def __post_init__(self) -> None:
        if self.piece not in SHAPES or self.rotation not in ROTATIONS:
            raise FumenError(
                N_("A piece is one of IOTSZJL, and faces one of: {rotations}."),
                rotations=Listing(ROTATIONS),
            )
        if self.y >= HEIGHT or not all(0 <= x < WIDTH and y >= 0 for x, y in self.cells):
            raise FumenError(N_("The {piece} piece lies outside the board."), piece=self.piece)

    @property
    def cells(self) -> list[Cell]:
        return [(self.x + x, self.y + y) for x, y in turned(self.piece, self.rotation)]


@dataclass(frozen=True)
class Page:
    field: Rows = ()  # top to bottom, before the operation locks; empty rows on top are dropped
    operation: Operation | None = None
    comment: str = ""
    garbage: str = EMPTY_ROW  # the row under the floor, which `rise` pushes in
    quiz: bool = False
    lock: bool = True
    mirror: bool = False
    colorize: bool = True
    rise: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "field", _trimmed(self.field))
        if len(self.field) > HEIGHT:
            raise FumenError(
                Nn_(
                    "A fumen holds at most {most} row.",
                    "A fumen holds at most {most} rows.",
                    HEIGHT,
                ),
                most=HEIGHT,
            )
        if any(len(row) != WIDTH or row.strip(BLOCKS) for row in (*self.field, self.garbage)):
            raise FumenError(N_("A row must be 10 cells, each one of {blocks}."), blocks=BLOCKS)

    def drawn(self) -> Rows:
        """The field with the page's piece in it, and no rows cleared."""
        if self.operation is None:
            return self.field
        return painted(self.field, self.operation.piece, self.operation.cells)

    def hold_and_queue(self) -> tuple[str | None, str]:
        """The quiz's held piece and its queue, current piece first; `(None, "")` without one."""
        quiz = read_quiz(self.comment)
        if quiz is None:
            return None, ""
        return quiz.hold.upper() or None, "".join(filter(SHAPES.__contains__, quiz.queue.upper()))

    def next_board(self, height: int = HEIGHT) -> tuple[Rows, str]:
        """The field and garbage row that the next page starts from."""
        if not self.lock:
            return self.field, self.garbage
        rows, garbage = [row for row in self.drawn()[-height:] if "_" in row], self.garbage
        if self.rise:
            rows, garbage = [*rows, garbage][-height:], EMPTY_ROW
        return _trimmed(row[::-1] if self.mirror else row for row in rows), garbage

    def next_comment(self) -> str:
        placed = self.operation.piece if self.operation and self.lock else None
        return following_comment(self.comment, placed)


def turned(piece: str, rotation: str) -> list[Cell]:
    cells = list(SHAPES[piece])
    for _ in range(ROTATIONS.index(rotation)):
        cells = [(y, -x) for x, y in cells]
    return cells


def painted(field: Rows, block: str, cells: Iterable[Cell]) -> Rows:
    """`field` with `block` in those of `cells` that are under its ceiling."""
    rows = [EMPTY_ROW] * (HEIGHT - len(field)) + list(field)
    for x, y in cells:
        if y < HEIGHT:
            row = rows[-1 - y]
            rows[-1 - y] = row[:x] + block + row[x + 1 :]
    return _trimmed(rows)


def _trimmed(rows: Iterable[str]) -> Rows:
    kept = tuple(rows)
    return next((kept[top:] for top, row in enumerate(kept) if row != EMPTY_ROW), ())
