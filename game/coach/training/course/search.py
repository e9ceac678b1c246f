"""A way to an exercise's aim from wherever the player has got to: a small beam search."""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappush, heappushpop
from itertools import pairwise

from game.coach.movegen.moves import mover_for
from game.coach.training.course import aims, surface
from game.coach.training.course.aims import Aim
from game.engine import Lock, Placement, Playfield
from game.engine.board import Board, height_of
from game.work import Work

HINT_NODES = 3000
_MOVES_A_BOARD = 50  # about, with hold
_Line = tuple[Placement, ...]
_Node = tuple[int, int, Playfield, tuple[Lock, ...], _Line]  # its worth, and then a tie-break


def way_on(
    aim: Aim,
    locks: Sequence[Lock],
    field: Playfield,
    pieces: int,
    likely: Collection[Board] = (),
) -> Work[_Line | None]:
    """Moves that pass, or None if it finds none. It favours the `likely` places."""
    left = pieces - len(locks)
    width = max(1, HINT_NODES // (_MOVES_A_BOARD * max(1, left - 1)))
    beam: list[_Node] = [(0, 0, field, tuple(locks), ())]
    while beam:
        kept: list[_Node] = []  # a heap, so that the worst is dropped as the search goes
        seen = set()
        for _, _, before, earlier, line in beam:
            passed: list[_Node] = []
            for move in moves_in(before):
                yield None
                after = before.snapshot()
                made = (*earlier, after.place(move))
                key = after.board, after.held, after.queue, after.combo, move.spin
                state = "seen" if key in seen else aims.judge(aim, made, after, pieces)
                if state not in ("open", "passed"):
                    continue
                seen.add(key)
                worth = _worth(aim, made, after.board, likely)
                node = worth, -len(seen), after, made, (*line, move)
                if state == "passed":
                    passed.append(node)
                elif len(kept) < width:
                    heappush(kept, node)
                else:
                    heappushpop(kept, node)
            if passed:
                return max(passed)[-1]
        beam = sorted(kept, reverse=True)
    return None


def moves_in(field: Playfield) -> Iterator[Placement]:
    """Of the falling piece, and of the one that hold would bring."""
    falling = field.shape.piece if field.shape else ""
    other = field.held or field.queue[:1] if falling and field.can_hold else ""
    for piece in dict.fromkeys(falling + other):
        yield from mover_for(flips=False).placements(field.board, piece)


def _worth(aim: Aim, locks: Sequence[Lock], board: Board, likely: Collection[Board]) -> int:
    tops = [top for x, top in enumerate(surface.heights(board)) if x not in aim.well]
    return (
        60 * (len(aim.clears) - len(aims.clears_left(aim, locks)))
        + 30 * min(aim.dig, aims.dug(locks))
        + 30 * min(aim.combo, aims.longest_combo(locks))
        + 60 * min(aim.back_to_back, aims.chain(locks))
        + 25 * sum(lock.cells in likely for lock in locks)
        - 12 * surface.covered(board).bit_count()
        - 12 * surface.blocks_in(board, aim.well).bit_count()
        - 2 * sum(abs(left - right) for left, right in pairwise(tops))
        - 3 * height_of(board)
    )
