"""The bot behind the `bot` command: the fitted bot, with the solver to find all clears for it.

The beam drops the ugly boards on the way to an all clear, so it finds few by itself.
"""

from game.coach.bot.fitted import FittedBot
from game.coach.bot.position import Position
from game.coach.bot.search import FULL_DEPTH, Plan
from game.coach.movegen.bitboards import cleared
from game.coach.training.solver import MAX_LINES, GaveUpError, Problem, Solution, Solver
from game.engine import MODERN, Placement, Rules
from game.engine.board import height_of
from game.work import Work

STRONGEST_NODES_A_MILLISECOND = 26  # on the benchmark machine, with the solver's time included

_SOLVER_NODES = 3  # for each node of the search
_A_MOVE = 350  # what a move earns on average, for comparing lines of different lengths
_ANY_PIECE = "L"  # stands for one that is not yet in sight
_SPINS = ("none", "mini", "full")


class StrongestBot(FittedBot):
    def __init__(self, rules: Rules = MODERN, flips: bool = True) -> None:
        super().__init__(rules=rules, flips=flips or rules.expects_flips)  # as the solver does
        self._solver = Solver(rules, flips)

    def search(
        self,
        position: Position,
        nodes: int,
        depth: int = FULL_DEPTH,
        first: Placement | None = None,
    ) -> Work[Plan | None]:
        plan = yield from super().search(position, nodes, depth, first)
        if not plan or first or position.garbage or height_of(position.board) > MAX_LINES:
            return plan
        queue = position.current + position.previews[:FULL_DEPTH]
        problem = Problem(
            position.board, queue, None, self._holds, position.hold, position.can_hold
        )
        self._solver.budget = _SOLVER_NODES * nodes + 1
        try:
            solution = yield from self._solver.solve(problem)
        except GaveUpError:
            return plan
        if not solution:
            return plan
        clearing = self._valued(position, solution, len(plan.moves))
        return clearing if clearing.value > plan.value else plan

    def _valued(self, position: Position, solution: Solution, length: int) -> Plan:
        """As if it were `length` moves long. Each move spins if it can."""
        judge, value, moves = self._judge(self._pieces(position), FULL_DEPTH - 1), 0, []
        for step in solution:
            ways = self.mover.placements(position.board, step.piece)
            same_cells = (way for way in ways if way.cells == step.cells)
            moves.append(move := max(same_cells, key=lambda way: _SPINS.index(way.spin)))
            board, lines = cleared(position.board | move.cells)
            if lines:
                streaks = (position.combo, position.back_to_back)
                strike = self.rules.strike(
                    lines, move.spin, *streaks, not board, False, position.time
                )
                value += self.weights.attack * sum(strike[0])
            position = position.after(move, self.rules)
        spare = position.hold or position.current or _ANY_PIECE
        value += judge((0, spare, position.combo, position.back_to_back, 0, 0))[0]
        return Plan(tuple(moves), value + _A_MOVE * (length - len(moves)))
