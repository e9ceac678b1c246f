"""Both bots under League's rules, beside one that thinks that they are the modern ones."""

from game.coach.bot.fitted import FittedBot
from game.coach.bot.position import Position
from game.coach.bot.search import Bot
from game.coach.movegen.moves import mover_for
from game.engine import LEAGUE, MODERN, Placement, Setup
from tools.tune.games import Player, Trial, play, searching

NODES = 160  # as Quartz has
FIRST_SEED = 101  # the weights were tried on lower ones


def _unaware() -> Player:
    """It has League's kicks, so that its moves can be played, and takes any spin that comes."""
    rules = LEAGUE._replace(multiplied=None, scoring=MODERN.scoring, spins=MODERN.spins)
    choose, mover = searching(Bot(rules=rules), NODES), mover_for(LEAGUE)

    def player(position: Position) -> Placement | None:
        if (move := choose(position)) is None:
            return None
        ways = [
            way for way in mover.placements(position.board, move.piece) if way.cells == move.cells
        ]
        return next((way for way in ways if way.spin == move.spin), ways[0])

    return player


def league(full: bool) -> None:
    games, pieces = (20, 250) if full else (2, 100)
    rules = Setup("practice", {"rules": "league"}).build().rules  # its attacks never grow
    print(f"League: {games} games of {pieces} pieces, at {NODES} nodes")
    print("player    garbage  attack a piece  surge a piece  other pieces' spins  pieces")
    for trial in (Trial(pieces), Trial(pieces, rows=3, every=8, cancels=True)):
        for name, player in (
            ("fitted", searching(FittedBot(rules=rules), NODES)),
            ("weighted", searching(Bot(rules=rules), NODES)),
            ("unaware", _unaware()),
        ):
            played = [play(player, trial, FIRST_SEED + game, rules) for game in range(games)]
            placed = sum(game.pieces for game in played)
            locks = [lock for game in played for lock in game.clears]
            print(
                f"{name:10}{'yes' if trial.rows else 'no':>7}"
                f"{sum(lock.attack for lock in locks) / placed:16.3f}"
                f"{sum(lock.surge for lock in locks) / placed:15.3f}"
                f"{sum(lock.spin != 'none' and lock.piece != 'T' for lock in locks):21}{placed:8}",
                flush=True,
            )
