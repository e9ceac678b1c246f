"""Deals for the all-clear trainer, each proved solvable, and a check that one still is.

    start, solution = finish(deal("opener", seed))

Every deal comes from seven-piece bags, has one piece to spare, and needs no 180 turn.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.coach.movegen.bitboards import cleared
from game.coach.training.solver import (
    BUDGET,
    MAX_LINES,
    GaveUpError,
    Problem,
    Solution,
    Solver,
    next_pieces,
)
from game.engine import Handling, Playfield, Setup, Start, format_rows, randomizers
from game.engine.board import PIECES, Board, height_of, parse_rows
from game.work import Work

_STREAM = 34
_NODES_A_QUEUE = 1500  # then another queue is quicker than going on
_FOUR_LINES = 10  # pieces
_OPENER = ("LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT")
_MIRROR = str.maketrans("LJSZ", "JLZS")


class ClearDeal(NamedTuple):
    start: Start
    solution: Solution

    def setup(self, handling: Handling) -> Setup:
        return Setup("practice", {"gravity": "off"}, handling=handling, start=self.start)


class ClearLevel(NamedTuple):
    pieces: int  # to place
    lines: int  # of the problem that is drawn; the solver plays all but the last `pieces` of it
    draw: Callable[[str, int], Start]  # from two bags and a number below 14


def _fresh(bags: str, _roll: int) -> Start:
    return Start((), bags[: _FOUR_LINES + 1], endless=False)


def _second_bag(bags: str, roll: int) -> Start:
    rows = tuple(row[::-1].translate(_MIRROR) for row in _OPENER) if roll % 2 else _OPENER
    return Start(rows, bags[:4], "I", endless=False)


def _across_bags(count: int, bags: str, roll: int) -> Start:
    """As after an earlier all clear, which ends partway through a bag."""
    first = roll % len(PIECES)
    return Start((), bags[first : first + count], endless=False)


LEVELS = {
    "two": ClearLevel(2, 4, _fresh),
    "three": ClearLevel(3, 4, _fresh),
    "opener": ClearLevel(4, 4, _second_bag),
    "five": ClearLevel(5, 4, _fresh),
    "two-lines": ClearLevel(5, 2, partial(_across_bags, 6)),
    "seven": ClearLevel(7, 4, _fresh),
    "empty": ClearLevel(_FOUR_LINES, 4, _fresh),
}


def deal(level: str, seed: int) -> Work[ClearDeal]:
    """Draws queues until the solver proves one."""
    pieces, lines, draw = LEVELS[level]
    solver, state = Solver(budget=_NODES_A_QUEUE), randomizers.stream(seed, _STREAM)
    while True:
        first, state = randomizers.seven_bag(state, "")
        second, state = randomizers.seven_bag(state, "")
        roll, state = randomizers.roll(state, 2 * len(PIECES))
        start = draw(first + second, roll)
        problem = Problem(parse_rows(start.rows)[0], start.queue, lines, held=start.hold)
        try:
            solution = yield from solver.solve(problem)
        except GaveUpError:
            continue
        yield None
        if solution and (found := _last_of(ClearDeal(start, solution), pieces)):
            return found


def _last_of(whole: ClearDeal, pieces: int) -> ClearDeal | None:
    """None if the board is empty on the way, which would make it two all clears."""
    field = Playfield(whole.setup(Handling()).build(), 0, whole.start)
    field.spawn()
    start, played = whole.start, len(whole.solution) - pieces
    for number, move in enumerate(whole.solution[:-1], 1):
        if field.place(move).all_clear:
            return None
        if number == played and field.shape:
            rows = tuple(format_rows(field.board, field.colours))
            start = Start(rows, field.shape.piece + field.queue, field.held, endless=False)
    return ClearDeal(start, whole.solution[played:])


_Position = tuple[Board, str]


class Prospects:
    """Whether a game's pieces can still clear its board. Each answer also serves its own line."""

    def __init__(self, flips: bool, budget: int = BUDGET) -> None:
        self._solver = Solver(flips=flips, budget=budget)
        self._known: dict[_Position, Solution | None] = {}

    def learn(self, field: Playfield, solution: Solution) -> None:
        board, pieces = field.board, _pieces(field)
        for played, move in enumerate(solution):
            self._known[_position(board, pieces)] = solution[played:]
            board, pieces = cleared(board | move.cells)[0], dict(next_pieces(pieces))[move.piece]

    def has_ruled_out(self, field: Playfield) -> bool:
        return self._known.get(_position(field.board, _pieces(field)), ()) is None

    def solution(self, field: Playfield) -> Work[Solution | None]:
        """None is a proof that there is none. Raises `GaveUpError`."""
        if field.shape is None or height_of(field.board) > MAX_LINES:
            return None
        position, falling = _position(field.board, _pieces(field)), field.shape.piece
        if position in self._known:
            known = self._known[position]
            if not known or field.can_hold or known[0].piece == falling:
                return known
        queue = falling + field.queue
        problem = Problem(field.board, queue, held=field.held, can_hold=field.can_hold)
        if found := (yield from self._solver.solve(problem)):
            self.learn(field, found)
        elif field.can_hold:
            self._known[position] = None
        return found


def _pieces(field: Playfield) -> str:
    return field.held + (field.shape.piece if field.shape else "") + field.queue


def _position(board: Board, pieces: str) -> _Position:
    """Hold makes the order of the first two pieces no matter."""
    return board, "".join(sorted(pieces[:2])) + pieces[2:]
