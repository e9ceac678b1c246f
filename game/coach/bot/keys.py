"""What the fitted network sees of a position, as a list of integer keys.

Most keys are a kind and a small number, such as (HEIGHT, 7). The rest are windows: the five
columns and six rows around the top of each column, with walls and sealed holes filled in. A T is
first played into any slot that is ready for it, so that the windows show what would be left.

    . . . . .      # # . . .      # # . .      # . .
    # . . . #      # . . . #      # . . .      # . .
    # # . # #      # # . # #      # . # #      # . #
                                  # . . #      # . .
                                  # . # #      # . #
     a notch        a double      a triple     a nook: a triple with no roof yet

Eaves are holes that are open at the side. `game.coach.movegen.bitboards` explains sky and shadow.
tools/tune/native/keys.h makes the same keys, and a test holds the two equal.
"""

from game.coach.movegen.bitboards import ROWS, cleared, shadow_of
from game.engine.board import (
    CARRY_COLUMN,
    FULL_ROW,
    LEFT_COLUMN,
    MAX_HEIGHT,
    PIECES,
    STRIDE,
    WIDTH,
    Board,
    mask_of,
)

# A window has no bits in the upper half of a row, so it cannot be taken for one of these.
MARK = 1 << 15
KINDS = range(MARK, 2 * MARK, 1 << 8)
_HEIGHT, _CELLS, _SEALED, _HOLE_TOPS, _HOLED_ROWS, _COVER, _TOP_COVER, _STEPS = KINDS[:8]
_FIRST_SLOT, _SECOND_SLOT, _SLOT_COLUMN, _NOOK, _READY, _LOWEST_COLUMN, _PARITY = KINDS[8:15]
_STREAKS, _NEXT, _AFTER_NEXT, _T_WAIT, _I_WAIT, _KNOWN = KINDS[15:21]

PIECE_NUMBERS = {piece: number for number, piece in enumerate((*PIECES, ""))}
IN_SIGHT = 6  # pieces, besides the one in hold
TALLEST = 19  # it has seen no taller stack
_MOST_CELLS, _MOST_GAPS, _LONGEST_COMBO = 199, 9, 6
_NOTCH, _DOUBLE, _TRIPLE = 1, 2, 3

_ROW, _TWO_ROWS, _THREE_ROWS = STRIDE, 2 * STRIDE, 3 * STRIDE
# Each T starts one column to the left of its lowest cell.
_T_DOWN = mask_of(((1, 0), (0, 1), (1, 1), (2, 1)))
_T_RIGHT = mask_of(((1, 0), (1, 1), (1, 2), (2, 1)))
_T_LEFT = mask_of(((1, 0), (1, 1), (1, 2), (0, 1)))
_PAIRS = LEFT_COLUMN * (FULL_ROW >> 1)  # cells with a neighbour to the right
_CHECKERED = mask_of((x, y) for y in range(MAX_HEIGHT) for x in range(y % 2, WIDTH, 2))
_COLUMNS = tuple(LEFT_COLUMN << x for x in range(WIDTH))
_WINDOW = mask_of((x, y) for x in range(5) for y in range(6))
# The board moves up three rows and right three columns into this, so that a window starts at the
# bit after its column's lowest sky cell.
_FRAME_SHIFT = _THREE_ROWS + 3
_FRAMES = tuple(
    (((1 << ((rows + 6) * STRIDE)) - 1) << 1) & ~(ROWS[-1] << _FRAME_SHIFT)
    for rows in range(MAX_HEIGHT + 1)
)
# By the height of the stack: the rows that matter, with room for a T on top.
_INSIDE = tuple(
    (ROWS[-1] << 2 * STRIDE | ROWS[2]) >> (MAX_HEIGHT - rows) * STRIDE for rows in range(len(ROWS))
)


def height_key(height: int) -> int:
    return _HEIGHT + min(height, TALLEST)


def streak_key(combo: int, back_to_back: int) -> int:
    return _STREAKS + 2 * min(combo, _LONGEST_COMBO) + (back_to_back > 0)


def piece_keys(spare: str, seen: str, known: int) -> list[int]:
    """`seen` is the pieces in sight, of which the last `known` are still to come."""
    coming = seen[len(seen) - known :]
    # With no T in sight, the longer ago the last one was, the sooner the bag gives another.
    t_wait = coming.find("T") if "T" in coming else IN_SIGHT + len(seen) - 1 - seen.rfind("T")
    i_wait = coming.find("I") if "I" in coming else IN_SIGHT
    return [
        _NEXT + (PIECE_NUMBERS[spare] << 3) + PIECE_NUMBERS[coming[:1]],
        _AFTER_NEXT + PIECE_NUMBERS[coming[1:2]],
        _T_WAIT + ((spare == "T") << 4) + t_wait,
        _I_WAIT + ((spare == "I") << 4) + i_wait,
        _KNOWN + known,
    ]


def board_keys(board: Board) -> tuple[list[int], Board]:
    """Also the cells that should stay empty: a slot and the way into it, or else the well."""
    height = (board.bit_length() + _ROW - 1) // _ROW
    inside, shadow = _INSIDE[height], shadow_of(board)
    sky, keep = inside ^ shadow, 0
    keys = [_CELLS + min(board.bit_count(), _MOST_CELLS)]
    for turn in (_FIRST_SLOT, _SECOND_SLOT):
        kind, t, foot = _slot_in(board, inside ^ board, sky)
        if not kind:
            break
        cells, at = t * foot >> 1, foot.bit_length() - 1
        filled, rows = board | cells, 3 if kind == _TRIPLE else 2
        lines = ((filled + LEFT_COLUMN) & CARRY_COLUMN).bit_count()
        keys.append(turn + (kind << 6) + (lines << 4) + _gaps(filled, at, rows))
        if not keep:
            keys.append(_SLOT_COLUMN + (kind << 4) + at % _ROW)
            keep = cells if kind == _NOTCH else cells | (cells << ((rows - 1) * _ROW))
        if kind == _NOTCH or (kind == _DOUBLE and lines < 2):
            break
        board = cleared(filled)[0]
        shadow = shadow_of(board)
        sky = inside ^ shadow

    beside_sky, floor = (sky << 1) | (sky >> 1), sky ^ (sky & (sky << _ROW))
    x = ((floor & -floor).bit_length() - 1) % _ROW
    lowest_column = sky & _COLUMNS[x]
    well = lowest_column ^ (lowest_column & beside_sky)
    carrying = (board | lowest_column) + LEFT_COLUMN
    ready = (carrying & CARRY_COLUMN).bit_count()
    ready_key = _READY + (min(ready, 7) << 4)

    if holes := shadow ^ board:
        if eaves := holes & beside_sky:
            with_eaves = ((carrying + eaves) & CARRY_COLUMN).bit_count() - ready
            ready_key += (min(with_eaves, 3) << 2) + min(eaves.bit_count(), 3)
            if noses := (eaves >> _ROW) & (board >> _TWO_ROWS) & (sky >> _THREE_ROWS):
                keys += _nook_keys(board, sky, floor, noses)
            shadow ^= eaves
        if sealed := holes ^ eaves:
            two_above = (sealed << _ROW) | (sealed << _TWO_ROWS)
            keys += (
                _SEALED + sealed.bit_count(),
                _HOLE_TOPS + (sealed & (board >> _ROW)).bit_count(),
                _HOLED_ROWS + ((sealed + inside) & CARRY_COLUMN).bit_count(),
                _COVER + (board & (two_above | (two_above << _TWO_ROWS))).bit_count(),
                _TOP_COVER + ((board >> (sealed.bit_length() - 1)) & LEFT_COLUMN).bit_count(),
            )

    level, framed = shadow | well, (shadow << _FRAME_SHIFT) | _FRAMES[height]
    keys += (
        ready_key,
        _LOWEST_COLUMN + (x << 3) + min(well.bit_count(), 4),
        _STEPS + ((level ^ (level >> 1)) & _PAIRS).bit_count(),
        _PARITY + (floor & _CHECKERED).bit_count(),
    )
    keys += [(framed >> (floor & column).bit_length()) & _WINDOW for column in _COLUMNS]
    return keys, keep or well


def _slot_in(board: Board, empty: Board, sky: Board) -> tuple[int, Board, Board]:
    """The kind of the lowest slot, or 0; the T that fits it; and that T's lowest cell."""
    holes = empty ^ sky
    if holes and (roofed := holes & (holes >> _THREE_ROWS) & (board >> (4 * _ROW))):
        roofed &= (holes >> _ROW) & (holes >> _TWO_ROWS) & ~(empty << _ROW)
        way_in, open_back = sky >> _THREE_ROWS, empty | (empty >> _TWO_ROWS)
        nose = (holes >> _ROW) & (board >> _TWO_ROWS) & way_in
        if feet := roofed & (nose >> 1) & (way_in >> 2) & (way_in >> 3) & ~(open_back << 1):
            return _TRIPLE, _T_RIGHT, feet & -feet
        if feet := roofed & (nose << 1) & (way_in << 2) & (way_in << 3) & ~(open_back >> 1):
            return _TRIPLE, _T_LEFT, feet & -feet
    three_wide = empty & (empty << 1) & (empty >> 1)
    if not (notches := sky & (board << 1) & (board >> 1) & (three_wide >> _ROW)):
        return 0, 0, 0
    roof, way_in = board >> _TWO_ROWS, sky >> _ROW
    if slots := notches & (((roof << 1) & (way_in >> 1)) | ((roof >> 1) & (way_in << 1))):
        return _DOUBLE, _T_DOWN, slots & -slots
    return _NOTCH, _T_DOWN, notches & -notches


def _nook_keys(board: Board, sky: Board, floor: Board, noses: Board) -> list[int]:
    back = board & (board >> _TWO_ROWS)
    rightwards = floor & (noses >> 1) & (back << 1)
    if not (feet := rightwards or floor & (noses << 1) & (back >> 1)):
        return []
    foot, way = feet & -feet, 1 if rightwards else -1
    at = foot.bit_length() - 1
    filled, mouth = board | ((_T_RIGHT if rightwards else _T_LEFT) * foot >> 1), at + _THREE_ROWS
    wall = ((board >> (mouth - way)) & 1) + ((board >> (mouth + _ROW - way)) & 1)
    is_open = (sky >> (mouth + 2 * way)) & (sky >> (mouth + 3 * way)) & 1
    return [_NOOK + (is_open << 6) + (wall << 4) + _gaps(filled, at, 3)]


def _gaps(board: Board, at: int, rows: int) -> int:
    """The empty cells in that many rows, from the one that `at` is in."""
    return min(rows * WIDTH - ((board >> (at - at % _ROW)) & ROWS[rows]).bit_count(), _MOST_GAPS)
