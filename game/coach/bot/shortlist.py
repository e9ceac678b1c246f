"""A quick guess at which placements deserve a full evaluation, for the moves after the first.

It looks only at drops, one-step tucks and one-turn spins that clear lines, and passes over a piece
that would leave two gaps beneath it. A guess is one integer, so that a whole layer sorts quickly.
The search fills in which of its boards the guess is for.

    | worth ... | board: 15 bits | index into `kinds`: 7 bits | position: 10 bits |
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.bot.weights import Weights, by_piece
from game.coach.movegen.bitboards import ROWS, Positions, cornered, each, shadow_of
from game.coach.movegen.moves import Mover
from game.engine.board import CARRY_COLUMN, LEFT_COLUMN, MAX_HEIGHT, STRIDE, Board, height_of
from game.engine.rotation import Shape
from game.engine.scoring import QUAD, Spin

KIND_SHIFT, BOARD_SHIFT, WORTH_SHIFT = 10, 17, 32
CERTAIN = 5000 << WORTH_SHIFT  # quads and spins are always worth a look

_SPINS: tuple[Spin, ...] = ("none", "mini", "full")
_HEADROOM = 6


class Outline(NamedTuple):
    shape: Shape
    kind: int  # its part of a guess
    bits: tuple[int, ...]
    feet: tuple[int, ...]  # the bits of the cells with none of the piece below them


# A shape, where it can rest, and which of those places leave a gap beneath it.
Resting = tuple[Outline, Positions, Positions]


class Shortlister:
    """It finds the placements. A subclass says what each looks to be worth."""

    def __init__(self, mover: Mover) -> None:
        self._mover = mover
        shapes = [shape for states in mover.shapes.values() for shape in states]
        self.kinds = [(shape, spin) for shape in shapes for spin in _SPINS]
        self._kind_of = {
            (shape.piece, shape.state, spin): number << KIND_SHIFT
            for number, (shape, spin) in enumerate(self.kinds)
        }
        self._outlines = {
            piece: [self._outline(shape) for shape, _ in mover.landings(0, piece)]
            for piece in mover.shapes
        }

    def guesses(self, board: Board, piece: str, keep: Board, hint: int) -> tuple[int, ...]:
        """`keep` and `hint` are what the board's evaluation gave."""
        mover, height = self._mover, height_of(board)
        inside = ROWS[min(height + _HEADROOM, mover.rules.height)]
        shadow = shadow_of(board)
        empty, sky = inside ^ board, inside ^ shadow
        eaves = (shadow ^ board) & ((sky << 1) | (sky >> 1))  # holes that are open at the side
        unsupported = empty << STRIDE  # cells with nothing just below
        # On a tall stack the way may be blocked, and only the full generator can tell.
        allowed = None
        if height > mover.low_rows:
            allowed = {shape.state: found for shape, found in mover.landings(board, piece)}
        reached, places = [], []
        for outline in self._outlines[piece]:
            shape, _, (a, b, c, d), feet = outline
            fits = reach = (sky >> a) & (sky >> b) & (sky >> c) & (sky >> d)
            if eaves:
                fits = (empty >> a) & (empty >> b) & (empty >> c) & (empty >> d)
                reach |= ((reach << 1) | (reach >> 1)) & fits
            reached.append(reach)
            resting = allowed[shape.state] if allowed else reach ^ (reach & (fits << STRIDE))
            gapped = 0
            for foot in feet:
                loose = (unsupported >> foot) & resting
                if gapped:
                    resting ^= gapped & loose
                gapped |= loose
            places.append((outline, resting, gapped & resting))
        guesses = self._weighed(places, board, empty, eaves, keep, hint)
        if piece in mover.spinning and (piece == "T" or shadow != board):
            guesses += self._spins(board, piece, empty, reached)
        return tuple(guesses)

    def for_keeping(self, spare: str, piece: str, kept: str) -> int:
        """What it looks to be worth to play `piece`, so that the spare becomes `kept`."""
        raise NotImplementedError

    def _weighed(
        self,
        places: list[Resting],
        board: Board,
        empty: Board,
        eaves: Board,
        keep: Board,
        hint: int,
    ) -> list[int]:
        raise NotImplementedError

    def _outline(self, shape: Shape) -> Outline:
        mask, kind = shape.mask, self._kind_of[shape.piece, shape.state, "none"]
        return Outline(shape, kind, tuple(each(mask)), tuple(each(mask & ~(mask << STRIDE))))

    def _spins(
        self, board: Board, piece: str, empty: Board, reached: list[Positions]
    ) -> Iterator[int]:
        """`reached` has an entry for each distinct shape."""
        mover, centres = self._mover, cornered(empty) if piece == "T" else 0
        fits = mover.fits(board, piece, height_of(empty))
        if len(reached) < len(fits):
            reached = [reached[twin] for twin in mover.twins[piece]]
        for shape, room in zip(mover.shapes[piece], fits, strict=True):
            for at in each(mover.tight(shape, room, centres) & ~(room << STRIDE)):
                if (board + (shape.mask << at) + LEFT_COLUMN) & CARRY_COLUMN:
                    fars = [far for _, _, far in mover.turns_into(board, shape, at, fits, reached)]
                    if fars:
                        spin = mover.spin_of(shape, at, ~empty, any(fars))
                        yield CERTAIN + self._kind_of[piece, shape.state, spin] + at


class WeightedShortlister(Shortlister):
    """It goes by the `guess_` weights. Its hint is the cells that would roof a notch."""

    def __init__(self, mover: Mover, weights: Weights) -> None:
        super().__init__(mover)
        self._spare, self._wasted = by_piece(weights.spare), by_piece(weights.wasted)
        self._by_row = weights.guess_height << WORTH_SHIFT
        self._by_position = [at - at // STRIDE * self._by_row for at in range(MAX_HEIGHT * STRIDE)]
        self._weights = tuple(
            weight << WORTH_SHIFT
            for weight in (
                *(weights.guess_contact, weights.guess_rows, weights.guess_gap, weights.guess_tuck),
                *(weights.guess_spoils, weights.guess_roof, weights.guess_clear),
            )
        )

    def for_keeping(self, spare: str, piece: str, kept: str) -> int:
        return self._wasted[piece] + self._spare[kept] - self._spare[spare]

    def _weighed(
        self,
        places: list[Resting],
        board: Board,
        empty: Board,
        eaves: Board,
        keep: Board,
        hint: int,
    ) -> list[int]:
        contact, rows, gap, tuck, spoils, roof, clear = self._weights
        by_position, inside = self._by_position, board | empty
        walled = (inside | (inside << 2)) ^ (empty << 1)  # blocks and walls, one column over
        carrying = board + LEFT_COLUMN  # adding a piece to it carries out of each full row
        worth, guesses = height_of(board) * self._by_row, []
        for (shape, kind, bits, _), resting, gapped in places:
            mask, base = shape.mask, worth + kind + rows * (bits[0] // STRIDE + 1)
            sides = (mask | (mask << 2)) & ~(mask << 1)  # the cells to its left and right, likewise
            for positions, start in ((resting ^ gapped, base), (gapped, base + gap)):
                while positions:
                    at = positions.bit_length() - 1
                    positions ^= 1 << at
                    cells = mask << at
                    guess = start + by_position[at]
                    guess += contact * ((sides << at) & walled).bit_count()
                    if full := (carrying + cells) & CARRY_COLUMN:
                        guess += CERTAIN if full.bit_count() == QUAD else clear
                    elif cells & keep:
                        guess += spoils
                    elif cells & hint:
                        guess += roof
                    elif cells & eaves:
                        guess += tuck
                    guesses.append(guess)
        return guesses
