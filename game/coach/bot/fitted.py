"""The same search as `Bot`'s, with its guesses and its values from a fitted network."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.coach.bot.keys import (
    IN_SIGHT,
    KINDS,
    PIECE_NUMBERS,
    TALLEST,
    board_keys,
    height_key,
    piece_keys,
    streak_key,
)
from game.coach.bot.network import Network, reading_network, value_of
from game.coach.bot.position import Position
from game.coach.bot.search import FULL_DEPTH, Bot, Judge, Node, State
from game.coach.bot.shortlist import WORTH_SHIFT, Resting, Shortlister
from game.coach.bot.weights import ATTACK_ALONE, Weights
from game.coach.movegen.moves import Mover
from game.engine import MODERN, Placement, Rules
from game.engine.board import CARRY_COLUMN, LEFT_COLUMN, MAX_HEIGHT, STRIDE, WIDTH, Board, mask_of
from game.engine.rotation import STATES, Shape
from game.work import Work

_KEEPING, _RISE_ABOVE, _CLEARING, _SPOILING, _UNKNOWN_PLACE = KINDS[:5]
_LEVEL, _MOST_ABOVE = 8, 15  # a piece's row is counted from 8 below the stack's mean height
_BEST_GUESSES = 8  # of one piece on one board
_BOARDS_KEPT = 2048  # those of a search, for the next to use again
_PATIENCE = 200
_PAST_THE_TOP = -400  # a row


class FittedBot(Bot):
    """It plays to attack, under any rules that have the usual pieces, hold and previews."""

    def __init__(
        self,
        weights: Weights = ATTACK_ALONE,
        rules: Rules = MODERN,
        flips: bool = True,
        reading: Callable[[], Work[Network]] = reading_network,
    ) -> None:
        super().__init__(weights, rules, flips)
        self._reading = reading
        self._network: Network | None = None

    def _first_layer(self, position: Position, first: Placement | None) -> Work[list[Node]]:
        if self._network is None:
            network = yield from self._reading()
            self._use(_FittedShortlister(self.mover, network.guesses))
            self._seen = lru_cache(_BOARDS_KEPT)(partial(_seen, network))
            self._network = network
        return (yield from super()._first_layer(position, first))

    def _judge(self, pieces: str, index: int) -> Judge:
        network, seen = self._network, self._seen
        assert network
        known = min(max(len(pieces) - index - 2, 0), IN_SIGHT - 1)
        in_sight = pieces[1 : index + 2 + known][-IN_SIGHT:]
        known_already: dict[tuple[str, int, int, int], tuple[int, int, int]] = {}

        def besides_the_board(
            spare: str, combo: int, chain: int, rows: int
        ) -> tuple[int, int, int]:
            keys = [*piece_keys(spare, in_sight, known), streak_key(combo, chain), height_key(rows)]
            too_tall = _PAST_THE_TOP * max(0, rows - TALLEST)
            return network.summed(keys), too_tall, 2 * (combo > 0) + (chain > 0)

        def judge(state: State) -> tuple[int, Board, int]:
            board, spare, combo, back_to_back, rise, _ = state
            lanes, keep, height = seen(board)
            rest = (spare, combo, back_to_back, height + rise)
            if not (found := known_already.get(rest)):
                found = known_already[rest] = besides_the_board(*rest)
            more_lanes, too_tall, streaks = found
            return value_of(lanes + more_lanes) + too_tall, keep, streaks

        return judge

    def _per_attack(self, index: int) -> int:
        return self.weights.attack + self.weights.attack * (FULL_DEPTH - index) // _PATIENCE


def _seen(network: Network, board: Board) -> tuple[int, Board, int]:
    keys, keep = board_keys(board)
    return network.summed(keys), keep, (board.bit_length() + STRIDE - 1) // STRIDE


def _frame(shape: Shape) -> Board:
    """A piece's bounding box and the cells around it."""
    width, height = (max(each) + 1 for each in zip(*shape.cells, strict=True))
    return mask_of((x, y) for x in range(width + 2) for y in range(height + 2))


class _FittedShortlister(Shortlister):
    """It looks up the cells around each place. Its hint is 2 in a combo, plus 1 back to back."""

    def __init__(self, mover: Mover, terms: dict[int, int]) -> None:
        super().__init__(mover)
        self._terms = terms
        # A place's key names the shape by its number in the modern rules.
        numbers = {
            shape.mask: (PIECE_NUMBERS[piece] * STATES + shape.state) << 8
            for piece, shapes in MODERN.rotation.shapes.items()
            for shape in reversed(shapes)
        }
        self._frames = {
            outline.kind: (_frame(outline.shape), numbers.get(outline.shape.mask, 0))
            for outlines in self._outlines.values()
            for outline in outlines
        }
        by_row = [
            terms.get(_RISE_ABOVE + min(max(rows + _LEVEL, 0), _MOST_ABOVE), 0)
            for rows in range(-MAX_HEIGHT, MAX_HEIGHT)
        ]
        self._by_level = [by_row[MAX_HEIGHT - level :] for level in range(MAX_HEIGHT + 1)]

    def for_keeping(self, spare: str, piece: str, kept: str) -> int:
        return self._terms.get(_KEEPING + (PIECE_NUMBERS[piece] << 3) + PIECE_NUMBERS[kept], 0)

    def _weighed(
        self,
        places: list[Resting],
        board: Board,
        empty: Board,
        eaves: Board,
        keep: Board,
        hint: int,
    ) -> list[int]:
        term, by_row = self._terms.get, self._by_level[board.bit_count() // WIDTH]
        unknown, spoils = term(_UNKNOWN_PLACE, 0), term(_SPOILING, 0)
        around, carrying = empty << (STRIDE + 1), board + LEFT_COLUMN
        guesses = []
        for (shape, kind, _, _), positions, _ in places:
            mask, (frame, number) = shape.mask, self._frames[kind]
            while positions:
                at = positions.bit_length() - 1
                positions ^= 1 << at
                cells = mask << at
                guess = term(((around >> at) & frame) + number, unknown) + by_row[at // STRIDE]
                if full := (carrying + cells) & CARRY_COLUMN:
                    guess += term(_CLEARING + (full.bit_count() << 2) + hint, 0)
                elif cells & keep:
                    guess += spoils
                guesses.append((guess << WORTH_SHIFT) + kind + at)
        guesses.sort()
        return guesses[-_BEST_GUESSES:]
