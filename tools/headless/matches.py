"""Matches between people, with bots at the keys. The same lineup always gives the same match."""

from collections.abc import Sequence

from game.coach.bot.levels import LEVELS, Level
from game.engine import Setup
from game.engine.lineup import Lineup
from game.play.match import LineupMatch
from game.play.round import Round
from game.play.seats import BotSeat, Seat

_STEP_MS = 50


class StandInMatch(LineupMatch):
    """Each seat is played by one of the `players`, though its setup may say that it is a person."""

    def __init__(self, lineup: Lineup, players: Sequence[Level | int], countdown: int = 0) -> None:
        self._levels = [LEVELS[each] if isinstance(each, int) else each for each in players]
        super().__init__(lineup, countdown)

    def _seats(self, _first: Setup, countdown: int) -> list[Seat]:
        seated = enumerate(zip(self.lineup.setups(len(self.past)), self._levels, strict=True))
        return [BotSeat(setup, countdown, level, setup.seed ^ at) for at, (setup, level) in seated]


def play_round(this_round: Round, until: int = 600_000) -> None:
    """The bots get all the time to think that they want."""
    while not this_round.over and this_round.time < until:
        while this_round.think():
            pass
        this_round.advance(min(until, this_round.time + _STEP_MS))
