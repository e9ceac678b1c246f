"""How the eight opponents of Versus play. `cast` says who they are."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.bot.fitted import FittedBot
from game.coach.bot.search import Bot
from game.coach.bot.styles import CHAINS, COMBOS, QUADS, SPINS, TIDY, TIMID
from game.coach.bot.tower import TowerBot
from game.coach.bot.weights import ATTACK, ATTACK_ALONE, Weights
from game.engine import MODERN, Rules


class Level(NamedTuple):
    pace: float  # pieces a second
    weights: Weights
    nodes: int  # for each piece
    depth: int  # pieces that it plans at once
    holds: bool
    lapses: int  # in 100 pieces, how many get a place that only looks good at a glance
    misdrops: int  # in 100 pieces, how many land one column off
    rhythm: tuple[int, ...] = (100,)  # each piece's time in turn, as a percentage of the pace's
    mind: Callable[[Weights, Rules], Bot] = Bot

    def bot(self, rules: Rules = MODERN) -> Bot:
        return self.mind(self.weights, rules)


_BURSTS = (*[55] * 11, 595)

LEVELS = {
    1: Level(0.4, TIMID, nodes=0, depth=1, holds=False, lapses=30, misdrops=10),
    2: Level(0.6, TIDY, nodes=0, depth=1, holds=False, lapses=1, misdrops=0),
    3: Level(0.7, QUADS, nodes=16, depth=2, holds=True, lapses=4, misdrops=1),
    4: Level(1.2, COMBOS, nodes=36, depth=4, holds=True, lapses=2, misdrops=1, mind=TowerBot),
    5: Level(1.5, ATTACK, nodes=80, depth=4, holds=True, lapses=4, misdrops=1, rhythm=_BURSTS),
    6: Level(2.0, SPINS, nodes=120, depth=5, holds=True, lapses=1, misdrops=0),
    7: Level(2.7, CHAINS, nodes=160, depth=5, holds=True, lapses=0, misdrops=0),
    8: Level(
        3.6, ATTACK_ALONE, nodes=64, depth=5, holds=True, lapses=0, misdrops=0, mind=FittedBot
    ),
}
