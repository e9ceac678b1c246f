"""How much a placement loses beside the bot's best, and what that loss is called.

Every move gets a quick search, and another that starts with the move itself if the two differ. A
suspected error is searched again from both first moves, with the nodes that easier moves saved.
"""

from typing import NamedTuple

from game.coach.evaluation import evaluator
from game.coach.moves import Placement, cleared
from game.coach.position import Position
from game.coach.review.results import Choice, Grade
from game.coach.search import Bot, Plan, Thinking
from game.coach.weights import GOALS, Weights
from game.engine import MODERN, MODES, Playfield, Rules, Setup
from game.engine.board import parse_rows

HOLE = 100  # the loss of one needless hole
MOST_LOSS = 10 * HOLE
GRADES: tuple[Grade, ...] = ("best", "good", "inaccuracy", "mistake", "blunder")
# For each goal, the least loss of an inaccuracy, a mistake and a blunder.
LIMITS = {"attack": (60, 100, 200), "lines": (30, 60, 120), "dig": (40, 80, 160)}

NODES_A_PIECE = 600
QUICK_NODES = 100
MOST_NODES = 600  # of one confirming search
HINT_NODES = 1000
_DEPTH = 6
_SETTING_OUT = 25  # what a search costs besides its nodes

_SOUND = ("#########.", "#########.")
_HOLED = ("#########.", "####.####.")


class Comparison(NamedTuple):
    best: Plan  # it starts with the move that was played, if the bot found nothing better
    loss: int


def goal_of(setup: Setup) -> str:
    """Which of the bot's goals serves a mode: "attack" where the score or a rival counts."""
    mode = setup.build()
    if mode.dig_rows:
        return "dig"
    return "lines" if mode.survives_top_out or MODES[setup.mode].ranked_by == "time" else "attack"


def grade_of(loss: int, goal: str) -> Grade:
    return GRADES[(loss > 0) + sum(loss >= limit for limit in LIMITS[goal])]


def accuracy_of(loss: int, goal: str) -> int:
    """In hundredths of a percent: half marks for the least of mistakes."""
    half = LIMITS[goal][1] ** 2
    return 10_000 * half // (half + loss * loss)


def hint(field: Playfield, goal: str = "attack") -> Thinking[Choice | None]:
    """The bot's choice for the falling piece, or for the one that hold brings."""
    if field.shape is None:
        return None
    position = Position.of(field)
    plan = yield from Bot(GOALS[goal], field.rules, flips=False).search(position, HINT_NODES)
    return Choice.of(plan.move, position) if plan else None


class Grader:
    """Its savings carry from move to move, so a game's moves must come in order."""

    def __init__(self, goal: str, rules: Rules = MODERN) -> None:
        self.goal = goal
        self.bot = Bot(GOALS[goal], rules)
        self._hole = _cost_of_a_hole(GOALS[goal])
        self._savings = 2 * MOST_NODES

    def compare(self, position: Position, played: Placement) -> Thinking[Comparison]:
        self._savings += NODES_A_PIECE
        best = yield from self._search(position, QUICK_NODES)
        if best and same_move(best.move, played, position):
            return Comparison(best, 0)
        given = yield from self._search(position, QUICK_NODES, played)
        assert given
        if best and self._loss(best, given) >= LIMITS[self.goal][0]:
            nodes = min(MOST_NODES, self._savings // 3)
            given = yield from self._improved(position, given, nodes)
            if self._loss(best, given) >= LIMITS[self.goal][0] // 2:
                best = yield from self._improved(position, best, nodes)
        if not best or best.value <= given.value:
            return Comparison(given, 0)
        return Comparison(best, max(1, self._loss(best, given)))

    def rivals(self, position: Position, move: Placement, best: Placement) -> Thinking[bool]:
        """Whether `move` is close enough to `best` to be called good."""
        given = yield from self._search(position, MOST_NODES, move)
        wanted = yield from self._search(position, MOST_NODES, best)
        assert given and wanted
        return self._loss(wanted, given) < LIMITS[self.goal][0]

    def _loss(self, best: Plan, given: Plan) -> int:
        return min(MOST_LOSS, (best.value - given.value) * HOLE // self._hole)

    def _improved(self, position: Position, plan: Plan, nodes: int) -> Thinking[Plan]:
        again = yield from self._search(position, nodes, plan.move)
        return again if again and again.value > plan.value else plan

    def _search(
        self, position: Position, nodes: int, first: Placement | None = None
    ) -> Thinking[Plan | None]:
        self._savings -= nodes + _SETTING_OUT * (1 if first else 3)
        return self.bot.search(position, nodes, _DEPTH, first)


def same_move(one: Placement, other: Placement, position: Position) -> bool:
    """A spin that clears nothing leaves the same game as no spin."""
    if one.cells != other.cells:
        return False
    return one.spin == other.spin or not cleared(position.board | one.cells)[1]


def _cost_of_a_hole(weights: Weights) -> int:
    """Losses are counted in these, so that they keep their meaning when the weights are tuned."""
    evaluate = evaluator(weights)
    sound, holed = (evaluate(parse_rows(rows)[0], 0, False)[0] for rows in (_SOUND, _HOLED))
    return max(1, sound - holed)
