from random import Random

import pytest

from game.coach.movegen.bitboards import cleared
from game.coach.movegen.moves import mover_for
from game.coach.training.solver import GaveUpError, Problem, ProblemError, Solver, next_pieces
from game.engine import Game, Input, Setup, Start
from game.engine.board import PIECES, parse_rows
from game.work import finish
from tests.coach.hands import place

OPENER = ("#####....#", "######...#", "#######..#", "######...#")


def solved(problem, solver=None):
    return finish((solver or Solver()).solve(problem))


def empties_the_board(game, steps):
    return [place(game, step.piece, step.cells) for step in steps][-1].all_clear


def exists(board, rows, queue, hold):
    """With no pruning at all."""
    return not rows or any(
        exists(after, rows - lines, rest, hold)
        for piece, rest in next_pieces(queue, hold)
        for cells in mover_for(flips=False).masks(board, piece, rows)
        for after, lines in [cleared(board | cells)]
    )


@pytest.mark.parametrize("rows", [OPENER, ("......####", "#....#####", "##...#####", "##.#..####")])
def test_pruning_loses_nothing_and_each_solution_plays(rows):
    luck, board, solver, found = Random(1), parse_rows(rows)[0], Solver(), []
    for _ in range(60):
        queue, hold = "".join(luck.choices(PIECES, k=5)), luck.random() < 0.7
        problem = Problem(board, queue, 4, hold)
        steps = solved(problem, solver)
        assert steps == solved(problem), "what it remembers must not change an answer"
        assert bool(steps) == exists(board, 4, queue, hold)
        if steps:
            found.append(queue)
            game = Game.start(Setup("practice", start=Start(rows, queue, endless=False)))
            assert empties_the_board(game, steps)
    assert 0 < len(found) < 60


@pytest.mark.parametrize("lines", [None, 4, 6])
def test_it_clears_an_empty_board_in_practice(lines):
    game = Game.start(Setup("practice", seed=3))
    steps = solved(Problem.of(game.field)._replace(lines=lines))
    assert empties_the_board(game, steps)
    assert game.field.lines == (lines or 4)


def test_a_hold_that_is_spent_is_not_used_again():
    game = Game.start(Setup("practice", start=Start(("######....",), "IO", endless=False)))
    assert solved(Problem.of(game.field))
    game.apply(Input(0, "step", "hold"))
    assert solved(Problem.of(game.field)) is None


def test_progress_rises_until_the_budget_runs_out():
    solver, seen = Solver(budget=300), []
    with pytest.raises(GaveUpError, match="300 tries"):
        for _ in solver.solve(Problem(0, "SZSZSZSZSZSZSZSZ", 6)):
            seen.append(solver.progress)
    assert seen == sorted(seen) and seen[0] < 0.1 and seen[-1] > 0.9


@pytest.mark.parametrize(
    ("problem", "cause"),
    [
        (Problem(0, "IX"), "unknown piece 'X'"),
        (Problem(0, "I", 0), "from 1 to 6"),
        (Problem(0, "I", 7), "from 1 to 6"),
        (Problem(parse_rows(OPENER)[0], "I", 3), "4 rows tall"),
        (Problem(parse_rows(OPENER * 2)[0], "I"), "8 rows tall"),
    ],
)
def test_problems_outside_the_limits(problem, cause):
    with pytest.raises(ProblemError, match=cause):
        solved(problem)
