"""The bot: a beam search over the previews and hold.

Hold is a spare piece: each move places either the spare or the next in line, and the other becomes
the spare. Every first move is evaluated. After that, each layer guesses at the placements of its
best boards (`shortlist`), evaluates the best guesses, merges equal states, and keeps the best
quarter. A line's value is what its moves earned plus the worth of where it ends.

A node is one evaluation. The answer depends only on the position, the weights and the number of
nodes. Searches are generators that yield about every 0.1 ms.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from game.coach.bot.charge import worth_of_count
from game.coach.bot.evaluation import MOST_RISE, evaluator
from game.coach.bot.position import Position
from game.coach.bot.shortlist import (
    BOARD_SHIFT,
    KIND_SHIFT,
    WORTH_SHIFT,
    Shortlister,
    WeightedShortlister,
)
from game.coach.bot.weights import ATTACK, Weights, by_piece
from game.coach.movegen.bitboards import cleared
from game.coach.movegen.moves import mover_for
from game.engine import MODERN, Placement, Rules
from game.engine.board import CARRY_COLUMN, LEFT_COLUMN, STRIDE, Board
from game.engine.rotation import Shape
from game.engine.scoring import Spin
from game.work import Work

NODES_A_MILLISECOND = 34  # in CPython 3.11, on the machine named in docs/programmers/bot.md
FULL_DEPTH = 6
LOSS = -1_000_000  # added for each move that tops out

NODES_A_KEPT_BOARD = 4
_NODES_A_SLICE = 10
_PATIENCE = 40  # an attack is worth 1/40 less for each piece that it waits
_SHORTLISTS_KEPT = 768  # those of a search, for the next to use again
_AT_MASK = (1 << KIND_SHIFT) - 1
_KIND_MASK = (1 << (BOARD_SHIFT - KIND_SHIFT)) - 1
_BOARD_MASK = (1 << (WORTH_SHIFT - BOARD_SHIFT)) - 1

# Plain tuples: named ones would slow the search by a tenth.
State = tuple[Board, str, int, int, int, int]  # board, spare, combo, back_to_back, rise, to dig
_Line = tuple["_Line", Shape, int, Spin] | None  # the moves so far, last outermost
Node = tuple[int, int, State, _Line, Board, int]  # value, earned, ..., keep, hint
# A state's value, and for the shortlist, the cells that should stay empty and a hint.
Judge = Callable[[State], tuple[int, Board, int]]
_value = itemgetter(0)


class Plan(NamedTuple):
    moves: tuple[Placement, ...]  # each on the board that the one before leaves
    value: int

    @property
    def move(self) -> Placement:
        return self.moves[0]


class Bot:
    """One goal under one set of rules. What it keeps between searches changes only its speed."""

    def __init__(self, weights: Weights = ATTACK, rules: Rules = MODERN, flips: bool = True):
        self.weights = weights
        self.rules = rules
        self.mover = mover_for(rules, flips)
        self._holds = "hold" in rules.actions
        self.evaluate = evaluator(weights)
        self._use(WeightedShortlister(self.mover, weights))
        self._wasted = by_piece(weights.wasted)
        self._spawn_cells = 0
        for shapes in self.mover.shapes.values():
            self._spawn_cells |= shapes[0].mask << (rules.spawn_row * STRIDE + shapes[0].home)
        self._lock_out = (rules.lock_out_row or rules.height) * STRIDE

    def search(
        self,
        position: Position,
        nodes: int,
        depth: int = FULL_DEPTH,
        first: Placement | None = None,
    ) -> Work[Plan | None]:
        """The best line that it finds, or the best that starts with `first`; None if it is stuck.

        `nodes` is shared among the moves after the first. Values of one position at one depth
        can be compared.
        """
        pieces = self._pieces(position)
        depth = min(depth, len(pieces))
        layer = yield from self._first_layer(position, first)
        if not layer:
            return None
        share = max(nodes // max(depth - 1, 1), NODES_A_KEPT_BOARD)
        for index in range(1, depth):
            beam = layer[: share // NODES_A_KEPT_BOARD]
            layer = yield from self._next_layer(beam, pieces, index, share, position.time)
            if not layer:
                return plan_of(beam[0], LOSS * (depth - index))
        return plan_of(layer[0])

    def rank(self, position: Position) -> Work[list[Plan]]:
        """Every move with a different outcome, best first, without looking ahead."""
        layer = yield from self._first_layer(position, None)
        yield None
        return [plan_of(node) for node in layer]

    def _use(self, shortlister: Shortlister) -> None:
        self._shortlister = shortlister
        self._guesses = lru_cache(_SHORTLISTS_KEPT)(shortlister.guesses)

    def _judge(self, pieces: str, index: int) -> Judge:
        """For the states after move `index`, counted from 0."""
        weights, evaluate, ts_to_come = self.weights, self.evaluate, pieces.count("T", index + 2)
        spares, a_combo, chained = by_piece(weights.spare), weights.combo, weights.back_to_back

        def judge(state: State) -> tuple[int, Board, int]:
            board, spare, combo, back_to_back, rise, _ = state
            value, keep, roofs = evaluate(board, rise, ts_to_come + (spare == "T"))
            value += spares[spare] + a_combo * combo
            return (value + chained if back_to_back else value), keep, roofs

        return judge

    def _per_attack(self, index: int) -> int:
        return self.weights.attack - self.weights.attack * index // _PATIENCE

    def _pieces(self, position: Position) -> str:
        return (position.hold if self._holds else "") + position.current + position.previews

    def _first_layer(self, position: Position, first: Placement | None) -> Work[list[Node]]:
        pieces = self._pieces(position)
        if first and first.piece not in position.playable:
            raise ValueError(f"{first.piece} is neither the falling piece nor within reach of hold")
        moves = [first] if first else []
        for piece in "" if first else position.playable:
            is_clutch = self.rules.clutch and position.board & self._spawn_cells
            start = (
                self.mover.spawn(position.board, piece, position.combo > 0) if is_clutch else None
            )
            moves += self.mover.placements(position.board, piece, start)
            yield None
        rise, multiplied = min(position.garbage, MOST_RISE), self.rules.multiplied
        # Elsewhere one back-to-back is as good as another, and more states merge.
        back_to_back = position.back_to_back if multiplied else position.back_to_back > 0
        dig_rows = position.dig_rows if self.weights.dug or multiplied else 0
        state = (position.board, pieces[:1], position.combo, back_to_back, rise, dig_rows)
        root: Node = (0, 0, state, None, 0, 0)
        children = ((root, shape, at, spin) for shape, at, spin in moves)
        return (yield from self._evaluated(children, pieces, 0, len(moves), position.time))

    def _next_layer(
        self, beam: list[Node], pieces: str, index: int, nodes: int, time: int
    ) -> Work[list[Node]]:
        coming = pieces[index + 1 : index + 2]
        kinds, for_keeping = self._shortlister.kinds, self._shortlister.for_keeping
        guesses: list[int] = []
        for number, (value, _, state, _, keep, hint) in enumerate(beam[:_BOARD_MASK]):
            board, spare = state[:2]
            offers = [(spare, coming)]
            if self._holds and coming and coming != spare:
                offers.append((coming, spare))
            for piece, kept in offers:
                worth = (value + for_keeping(spare, piece, kept)) << WORTH_SHIFT
                worth += number << BOARD_SHIFT
                guesses += [worth + guess for guess in self._guesses(board, piece, keep, hint)]
            yield None
        guesses.sort(reverse=True)
        yield None
        children = (
            (beam[(guess >> BOARD_SHIFT) & _BOARD_MASK], shape, guess & _AT_MASK, spin)
            for guess in guesses
            for shape, spin in [kinds[(guess >> KIND_SHIFT) & _KIND_MASK]]
        )
        if not guesses:  # every placement is a bad one, but one must be made
            children = (
                (node, shape, at, spin)
                for node in beam[:1]
                for shape, at, spin in self.mover.placements(node[2][0], node[2][1])
            )
        return (yield from self._evaluated(children, pieces, index, nodes, time))

    def _evaluated(
        self,
        children: Iterable[tuple[Node, Shape, int, Spin]],
        pieces: str,
        index: int,
        nodes: int,
        time: int,
    ) -> Work[list[Node]]:
        """Play each move on its parent, until `nodes` are spent. The best result comes first."""
        weights, judge, wasted = self.weights, self._judge(pieces, index), self._wasted
        coming, per_attack = pieces[index + 1 : index + 2], self._per_attack(index)
        rules, spawn_cells, lock_out = self.rules, self._spawn_cells, self._lock_out
        multiplied, clutch = rules.multiplied, rules.clutch
        multiplier = multiplied.multiplier_at(time) if multiplied else 1.0
        found: dict[State, Node] = {}
        for count, (parent, shape, at, spin) in enumerate(children, start=1):
            if not count % _NODES_A_SLICE:
                yield None
            _, earned, (board, spare, combo, back_to_back, rise, dig_rows), line, _, _ = parent
            piece = shape.piece
            if piece == spare:
                spare = coming
            board |= shape.mask << at
            if full := (board + LEFT_COLUMN) & CARRY_COLUMN:
                dug = (full & ((1 << (dig_rows * STRIDE)) - 1)).bit_count()
                board, lines = cleared(board)
                if multiplied:
                    attacks, next_combo, in_a_row, _ = multiplied.strike(
                        lines, spin, combo, back_to_back, not board, dug > 0, multiplier
                    )
                    attack = sum(attacks)
                else:
                    clear, next_combo, in_a_row = rules.clear(
                        lines, spin, combo, back_to_back, not board
                    )
                    attack, in_a_row = rules.attack(rules.scoring, clear), in_a_row > 0
                earned += per_attack * attack + weights.dug * dug
                if spin == "none":
                    earned += weights.clears[lines - 1]
                elif piece != "T" and spin == "mini":  # it spends no T, so it beats a plain clear
                    earned += max(weights.clears[lines - 1], weights.spins[0])
                else:
                    earned += weights.spins[min(lines, 3) if spin == "full" else 0]
                if not in_a_row:
                    earned += wasted[piece] + weights.broken_back_to_back * (back_to_back > 0)
                if combo >= index:  # every move has cleared, so the garbage is still waiting
                    rise = max(0, rise - attack)
                combo, back_to_back, dig_rows = next_combo, in_a_row, dig_rows - dug
            else:
                combo = 0
                earned += LOSS if at >= lock_out else wasted[piece]
            if spawn_cells & (board << (rise * STRIDE) if rise and combo <= index else board):
                earned += 0 if clutch and combo else LOSS

            state = (board, spare, combo, back_to_back, rise, dig_rows)
            if twin := found.get(state):
                if earned > twin[1]:
                    value = twin[0] + earned - twin[1]
                    found[state] = (value, earned, state, (line, shape, at, spin), *twin[4:])
                continue
            value, keep, hint = judge(state)
            if multiplied and back_to_back:
                value += worth_of_count(multiplied, back_to_back, multiplier, weights.attack)
            found[state] = (value + earned, earned, state, (line, shape, at, spin), keep, hint)
            if len(found) >= nodes:
                break
        return sorted(found.values(), key=_value, reverse=True)


def plan_of(node: Node, extra: int = 0) -> Plan:
    moves, line = [], node[3]
    while line:
        line, shape, at, spin = line
        moves.append(Placement(shape, at, spin))
    return Plan(tuple(reversed(moves)), node[0] + extra)
