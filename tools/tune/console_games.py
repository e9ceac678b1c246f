"""Classic's bot at one pace: in Python, which is the definition, and in C++, which is quick.

Every third piece is placed without the preview, and a lost game begins again. A game's outcome is a
byte for each piece of the queue but the last: the lines that it cleared, or `LOST`.
"""

import ctypes
from collections.abc import Iterable
from functools import cache, lru_cache

from game.coach.bot.console_evaluation import ConsoleWeights, Plot
from game.coach.bot.console_search import ConsoleBot
from game.coach.movegen.hands import MOST_SHIFTS
from game.coach.movegen.reach import Pace, Reach
from game.engine import randomizers
from game.engine.board import PIECES, STRIDE, WIDTH
from game.engine.clocks.clock import MS
from game.engine.clocks.frames import FrameTiming, frame_of
from game.engine.rules import RULE_SETS
from game.engine.scoring import QUAD
from game.work import finish
from tools.tune.compiled import library

RULES = RULE_SETS["classic"]
LOST = QUAD + 1
_REACH = Reach(RULES)
_CANDIDATES = _BLIND_EVERY = 3
_NUMBERED = bytes.maketrans(PIECES.encode(), bytes(range(len(PIECES))))


@lru_cache(maxsize=4)
def dealt(seed: int, pieces: int) -> str:
    queue, dealer = [""], randomizers.stream(seed, randomizers.PIECE_STREAM)
    for _ in range(pieces):
        piece, dealer = RULES.randomizer(dealer, queue[-1])
        queue.append(piece)
    return "".join(queue)


def played_by_the_coach(weights: ConsoleWeights, pace: Pace, queue: str) -> bytes:
    bot = ConsoleBot(_REACH, _plot(pace)._replace(weights=weights))
    board, outcomes = 0, bytearray()
    for number, piece in enumerate(queue[:-1]):
        choices = finish(bot.choices(board, piece, pace))[:_CANDIDATES]
        if not choices:
            board = 0
            outcomes.append(LOST)
            continue
        choice = choices[0]
        if number % _BLIND_EVERY:
            choice = finish(bot.pairs(choices, queue[number + 1]))[0].first
        outcomes.append((board.bit_count() + QUAD - choice.board.bit_count()) // WIDTH)
        board, pace = choice.board, pace._replace(charge=choice.pace.charge)
    return bytes(outcomes)


def played(weights: ConsoleWeights, pace: Pace, queue: str) -> bytes:
    """The same, for hands that do not drag."""
    plot, outcomes = _plot(pace), ctypes.create_string_buffer(len(queue) - 1)
    plot_struct = _struct((plot.left, plot.right, plot.comfort, *weights))
    numbered = queue.encode().translate(_NUMBERED)
    library("console").play(_pieces(), _pace(pace), plot_struct, numbered, len(queue), outcomes)
    return outcomes.raw


@cache
def _plot(pace: Pace) -> Plot:
    return finish(ConsoleBot.of(_REACH, WIDTH - 1, pace)).plot


def _struct(fields: Iterable[int]) -> "ctypes.Array[ctypes.c_int]":
    numbers = list(fields)
    return (ctypes.c_int * len(numbers))(*numbers)


@cache
def _pace(pace: Pace) -> "ctypes.Array[ctypes.c_int]":
    hands, timing = pace.hands, RULES.timing
    assert isinstance(timing, FrameTiming) and not hands.drags
    start = max(1, frame_of(hands.start_ms * MS))
    gaps = [frame_of(n * hands.tap_ms * MS) for n in range(MOST_SHIFTS)]
    taps = (start + gap for gap in gaps)
    return _struct((pace.gravity, timing.das, timing.arr, hands.holds, hands.taps, gaps[1], *taps))


@cache
def _pieces() -> "ctypes.Array[ctypes.c_int]":
    fields: list[int] = []
    for piece in PIECES:
        shapes = RULES.rotation.shapes[piece]
        for shape in shapes:
            xs, ys = zip(*shape.cells, strict=True)
            home_y, home_x = divmod(RULES.spawn_row * STRIDE + shape.home, STRIDE)
            state = [each.mask for each in shapes].index(shape.mask)
            fields += (state, max(xs) + 1, max(ys) + 1, home_x, home_y)
            fields += (sum(1 << y for x, y in shape.cells if x == column) for column in range(4))
    return _struct(fields)
