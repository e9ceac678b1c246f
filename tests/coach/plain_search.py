"""The slow, obvious move generator: try every action from every position, in the real engine."""

from game.engine import Playfield
from game.engine.inputs import QUARTER_TURNS


def plain_search(field: Playfield, flips: bool = True) -> set[tuple[int, str]]:
    """The cells and spin of every lock that the falling piece can make."""
    turns = [
        quarters
        for action, quarters in QUARTER_TURNS.items()
        if action in field.rules.actions and (flips or action != "flip")
    ]
    field = field.snapshot()
    waiting = [(field.shape, field.at, False, False)] if field.shape else []
    seen, locks = set(), set()
    moves = [(field.shift, -1), (field.shift, 1), (field.fall, False)]
    moves += [(field.turn, quarters) for quarters in turns]
    while waiting:
        pose = waiting.pop()
        field.shape, field.at, field._turned, field._far_kick = pose
        if field.grounded:
            lock = field.snapshot().lock()
            locks.add((lock.cells, lock.spin))
        for move, argument in moves:
            field.shape, field.at, field._turned, field._far_kick = pose
            if move(argument):
                # How a piece arrived matters only where a T could lock.
                spun = field._turned and field.shape.piece == "T" and field.grounded
                key = (field.shape.state, field.at, spun, spun and field._far_kick)
                if key not in seen:
                    seen.add(key)
                    waiting.append((field.shape, *key[1:]))
    return locks
