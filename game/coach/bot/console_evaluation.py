"""What a board is worth under the console's rules, where only quads pay and speed kills.

Each term is a cost, and a board's value is their sum, negated.
"""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.coach.bot.tuned import TUNED
from game.coach.movegen.bitboards import ROWS, shadow_of
from game.engine.board import CARRY_COLUMN, FULL_ROW, LEFT_COLUMN, STRIDE, WIDTH, Board
from game.engine.scoring import QUAD

NO_WELL = -1
_COLUMNS = tuple(LEFT_COLUMN << x for x in range(WIDTH))
_EVERY_ROW = LEFT_COLUMN * FULL_ROW
_WARNING_ROWS = 5  # a wall's cost begins this far below the height that cuts it off
_MOST_COMFORT = 7  # rows


class ConsoleWeights(NamedTuple):
    """tools/tune/console.py says how they are tuned."""

    hole: int
    holed_row: int
    covering_row: int  # with a block up to four rows above a hole
    to_dig: int  # for each cell that is missing from those rows
    open_to_a_tuck: int  # off a hole's cost
    well_block: int
    well_covered: int
    to_uncover: int  # for each cell that is missing from the rows over the well
    ready_row: int  # a gain, as are the next two
    ready: int
    quad: int
    burn: int  # a line
    burning_clear: int
    to_burn: int  # for each cell to fill before the stack is as high as the well's side
    step: int  # of one row, between neighbours
    steep: int  # for each row of a step after the first
    uphill: int  # the same again, where it rises towards the well
    narrow: int  # a gap one wide and two deep, which takes a J or an L
    pit: int  # deeper, so that it takes an I
    pit_row: int
    no_place: int  # for each of O, S and Z that cannot lie on the surface
    mean_row: int  # of the stack's height
    height: int  # by the square of the mean height, above what is comfortable
    spire: int  # likewise of the middle columns, which every piece has to pass
    low_wall: int  # for each row that a wall's column is below the ridge, times the danger
    cut_off: int  # a wall that an I cannot reach


ROOMY, TIGHT = ConsoleWeights(**TUNED["roomy"]), ConsoleWeights(**TUNED["tight"])
ROOMY_ROWS = 9  # with both walls in reach over so many, the first set is used


class Plot(NamedTuple):
    """What the player's speed leaves them to build in."""

    well: int  # its column, or `NO_WELL`
    left: int  # the highest stack that an upright I can be taken over, to that wall
    right: int
    weights: ConsoleWeights

    @property
    def comfort(self) -> int:
        """The mean height from which a burn begins to be worth its cost."""
        rows = 0 if self.well == NO_WELL else min(self.left, self.right) // 2
        return max(1, min(rows, _MOST_COMFORT))


def reward(lines: int, plot: Plot) -> int:
    w = plot.weights
    if plot.well == NO_WELL or not lines:
        return 0  # the board that it leaves is its reward
    return w.quad if lines == QUAD else -w.burn * lines - w.burning_clear


def evaluate(board: Board, plot: Plot) -> int:
    shadow, well, w = shadow_of(board), plot.well, plot.weights
    heights = [(shadow & column).bit_count() for column in _COLUMNS]
    holes, cost = shadow ^ board, _speed_cost(heights, plot)
    if well != NO_WELL:
        cost += _well_cost(board, holes, well, heights.pop(well), w)
        holes &= ~_COLUMNS[well]
    if holes:
        above = holes << STRIDE | holes << 2 * STRIDE
        covering = _rows_with(board & (above | above << 2 * STRIDE))
        missing = (covering >> WIDTH) * FULL_ROW & ~(board | (_COLUMNS[well] * (well != NO_WELL)))
        sky = ROWS[-1] ^ shadow
        open_sideways = holes & ((sky << 1 & sky << 2) | (sky >> 1 & sky >> 2))
        cost += w.hole * holes.bit_count() - w.open_to_a_tuck * open_sideways.bit_count()
        cost += w.holed_row * _rows_with(holes).bit_count()
        cost += w.covering_row * covering.bit_count() + w.to_dig * missing.bit_count()
    floor = min(heights)
    return -cost - _surface_cost(tuple([height - floor for height in heights]), well, w)


def _rows_with(cells: Board) -> Board:
    """A bit of `CARRY_COLUMN` for each."""
    return (cells + _EVERY_ROW) & CARRY_COLUMN


def _speed_cost(heights: list[int], plot: Plot) -> int:
    (well, left, right, w), comfort = plot, plot.comfort
    excess = max(0, (total := sum(heights)) - (WIDTH - 1) * comfort)
    spire = max(0, max(heights[3:7]) - comfort - 3)
    cost = w.height * excess * excess // (WIDTH - 1) ** 2 + w.spire * spire * spire
    cost += w.mean_row * total // (WIDTH - 1)
    for x, ridge, limit in ((0, max(heights[1:5]), left), (WIDTH - 1, max(heights[6:9]), right)):
        if (danger := ridge - limit + _WARNING_ROWS) > 0 and (depth := ridge - heights[x]) > 0:
            cost += w.low_wall * danger * (1 if x == well else depth) + w.cut_off * (ridge > limit)
    return cost


def _well_cost(board: Board, holes: Board, well: int, height: int, w: ConsoleWeights) -> int:
    column, cost = _COLUMNS[well], 0
    if height:
        blocks = board & column
        cost = w.well_block * blocks.bit_count()
        if under := holes & column:
            lids = blocks & -(under & -under)
            missing = (lids >> well) * FULL_ROW & ~board
            cost += w.well_covered + w.to_uncover * missing.bit_count()
    full = (((board | column) >> (height * STRIDE)) + LEFT_COLUMN) & CARRY_COLUMN
    ready = 0
    while ready < QUAD and full >> (ready * STRIDE + WIDTH) & 1:
        ready += 1
    return cost - w.ready_row * ready - w.ready * (ready == QUAD)


@lru_cache(maxsize=4096)
def _surface_cost(heights: tuple[int, ...], well: int, w: ConsoleWeights) -> int:
    """Of the columns besides the well. One between the well and the stack is no pit."""
    steps, cost = [b - a for a, b in pairwise(heights)], 0
    for x, step in enumerate(steps):
        if step:
            is_uphill = well != NO_WELL and (step > 0) == (x < well)
            cost += w.step + (w.steep + w.uphill * is_uphill) * (abs(step) - 1)
    fall = 0 if well == 0 else WIDTH * WIDTH
    for rise in (*steps, 0 if well == WIDTH - 1 else WIDTH * WIDTH):
        if fall > 1 and rise > 1:
            depth = min(fall, rise)
            cost += w.narrow if depth == 2 else w.pit + w.pit_row * (depth - 3)
        fall = -rise
    if well != NO_WELL:
        side = min(heights[max(0, well - 1) : well + 1])
        cost += w.to_burn * sum(side - height for height in heights if height < side)
    pairs = set(pairwise(steps))
    places = (0 in steps, -1 in steps or (0, 1) in pairs, 1 in steps or (-1, 0) in pairs)
    return cost + w.no_place * places.count(False)
