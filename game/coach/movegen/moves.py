"""Every placement that a piece can reach, found for all its positions at once.

ANDing four shifted copies of the empty cells gives the set of positions (see `bitboards`) where a
shape fits. Moving the whole set is one shift; so is trying one kick. We flood left, right and down,
turn what is new, and repeat until nothing is. Most boards need no flood at all, because every
resting position can be dropped into from above.

    empty        fits, for an O     resting
    . . . .      x x x .            . . . .
    . . . .      x x x .            x x . .
    # # . .      . . x .            . . x .

Time stands still here, as in `Playfield.act`: gravity and lock delay never get in the way.
"""

from collections.abc import Iterator, Sequence

from game.coach.movegen.bitboards import (
    ROWS,
    Positions,
    centre_of,
    cleared,
    cornered,
    each,
    fallen,
    shadow_of,
    stuck,
    turned,
)
from game.engine import MODERN, Placement, Rules
from game.engine.board import (
    MAX_HEIGHT,
    STRIDE,
    Board,
    height_of,
    walls,
)
from game.engine.inputs import QUARTER_TURNS
from game.engine.rotation import HALF_TURN, STATES, Shape, room_above
from game.engine.scoring import Spin
from game.engine.spins import by_corners

Pose = tuple[Shape, int]  # a falling piece and its position

# A kick moves a piece fewer rows than this, so the search can ignore the sky above that.
_SKY_ROWS = 5
_PIECE_ROWS = 4


class Mover:
    """The move generator for one set of rules. `mover_for` makes and keeps them."""

    def __init__(self, rules: Rules, turns: tuple[int, ...]) -> None:
        self.rules = rules
        self.turns = turns  # in quarters clockwise
        self.shapes = rules.rotation.shapes
        self.spinning = rules.spinning_pieces
        self.spin_of = rules.spins.judge
        self.stuck_spins = rules.spins.needs_a_tight_place
        self._may_kick = rules.rotation.may_kick
        self._walls = walls(rules.height)
        self._bits = {
            piece: [tuple(each(shape.mask)) for shape in shapes]
            for piece, shapes in self.shapes.items()
        }
        # For each state, the first state that covers the same cells.
        self.twins = {
            piece: [[other.mask for other in shapes].index(shape.mask) for shape in shapes]
            for piece, shapes in self.shapes.items()
        }
        self._distinct = {
            piece: [(self.shapes[piece][s], self._bits[piece][s]) for s in sorted(set(twins))]
            for piece, twins in self.twins.items()
        }
        # Over a stack no taller than this, a new piece can take any state in any column.
        ys = [y for states in rules.rotation.states.values() for cells in states for _, y in cells]
        self.low_rows = min(rules.spawn_row, rules.height - 1 - max(ys)) + min(ys) - 1

    def spawn(self, board: Board, piece: str, after_a_clear: bool = False) -> Pose | None:
        """Where the piece appears, or None if it does not fit."""
        shape = self.shapes[piece][0]
        at = self.rules.spawn_row * STRIDE + shape.home
        if (shape.mask << at) & board:
            is_saved = after_a_clear and self.rules.clutch
            room = room_above(shape, at, board | self._walls) if is_saved else None
            return (shape, room) if room else None
        if self.rules.falls_at_spawn and not (shape.mask << (at - STRIDE)) & board:
            at -= STRIDE
        return shape, at

    def fits(self, board: Board, piece: str, rows: int = MAX_HEIGHT) -> list[Positions]:
        """For each state, where it fits within the lowest `rows`."""
        empty = ROWS[min(rows, self.rules.height)] & ~board
        return [
            (empty >> a) & (empty >> b) & (empty >> c) & (empty >> d)
            for a, b, c, d in self._bits[piece]
        ]

    def landings(
        self, board: Board, piece: str, rows: int = MAX_HEIGHT
    ) -> list[tuple[Shape, Positions]]:
        """For each distinct shape, where a new piece can come to rest wholly in the lowest `rows`.

        This is the fast path: it has no spin labels, and builds nothing for each placement.
        """
        height = (board.bit_length() + STRIDE - 1) // STRIDE
        inside = ROWS[min(rows, height + _PIECE_ROWS, self.rules.height)]
        empty = inside & ~board
        sky = inside & ~shadow_of(board)
        found = []
        hidden = height > self.low_rows
        for shape, (a, b, c, d) in self._distinct[piece]:
            fits = (empty >> a) & (empty >> b) & (empty >> c) & (empty >> d)
            resting = fits & ~(fits << STRIDE)
            found.append((shape, resting))
            if (
                empty != sky
                and (resting & (sky >> a) & (sky >> b) & (sky >> c) & (sky >> d)) != resting
            ):
                hidden = True
        if not hidden:
            return found
        reached = self._merged(piece, self._reach(board, piece, None)[1])
        return [(shape, resting & reached[shape.state]) for shape, resting in found]

    def masks(self, board: Board, piece: str, rows: int = MAX_HEIGHT) -> list[Board]:
        """The cells of each of `landings`."""
        masks = []
        for shape, positions in self.landings(board, piece, rows):
            mask = shape.mask
            while positions:
                lowest = positions & -positions
                masks.append(mask * lowest)
                positions ^= lowest
        return masks

    def placements(self, board: Board, piece: str, start: Pose | None = None) -> list[Placement]:
        """Every different lock of a new piece, or of one that has moved or fallen to `start`.

        Cells that can be reached both with and without a spin come once with each label.
        """
        return [
            Placement(shape, at, spin)
            for shape, positions, spin in self.labelled(board, piece, start)
            for at in each(positions)
        ]

    def labelled(
        self, board: Board, piece: str, start: Pose | None = None
    ) -> list[tuple[Shape, Positions, Spin]]:
        """`placements`, as sets."""
        shapes = self.shapes[piece]
        spinning = piece in self.spinning
        if self.stuck_spins and piece != "T" and height_of(board) <= self.low_rows:
            spinning = spinning and board != shadow_of(board)  # it needs a roof to stick under
        if not start and not spinning:
            return [(shape, positions, "none") for shape, positions in self.landings(board, piece)]
        fits, reached = self._reach(board, piece, start)
        if spinning:
            return self._with_spins(board, shapes, fits, reached, start or self.spawn(board, piece))
        return [
            (shapes[state], positions & ~(fits[state] << STRIDE), "none")
            for state, positions in enumerate(self._merged(piece, reached))
        ]

    def turned(
        self, board: Board, shape: Shape, positions: Positions, quarters: int, room: Positions
    ) -> Positions:
        """Where a turn takes `positions`. `room` is where the turned piece fits."""
        kicks = shape.kicks[quarters]
        if not self._may_kick:
            return turned(positions, kicks, room)
        solid = board | self._walls
        free = sum(1 << at for at in each(positions) if self._may_kick(shape, at, quarters, solid))
        return turned(free, kicks, room) | turned(positions ^ free, kicks[:1], room)

    def _merged(self, piece: str, reached: list[Positions]) -> list[Positions]:
        merged = [0] * STATES
        for twin, positions in zip(self.twins[piece], reached, strict=True):
            merged[twin] |= positions
        return merged

    def _reach(
        self, board: Board, piece: str, start: Pose | None
    ) -> tuple[list[Positions], list[Positions]]:
        """For each state, where it fits and where it can get to."""
        height = (board.bit_length() + STRIDE - 1) // STRIDE
        if start or height > self.low_rows:
            fits = self.fits(board, piece)
            reached = [0] * STATES
            if start := start or self.spawn(board, piece):
                reached[start[0].state] = 1 << start[1]
        else:
            rows = height + _SKY_ROWS + _PIECE_ROWS
            fits = self.fits(board, piece, rows + _SKY_ROWS)
            reached = self.fits(shadow_of(board), piece, rows)
            if not any(f & ~((f << STRIDE) | r) for f, r in zip(fits, reached, strict=True)) and (
                piece not in self.spinning or board == shadow_of(board)
            ):
                return fits, reached
        self._flood(board, self.shapes[piece], fits, reached)
        return fits, reached

    def _flood(
        self, board: Board, shapes: Sequence[Shape], fits: list[Positions], reached: list[Positions]
    ) -> None:
        done = [0] * STATES
        while done != reached:
            for state, positions in enumerate(reached):
                if positions == done[state]:
                    continue
                room = fits[state]
                while new := ((positions << 1) | (positions >> 1) | (positions >> STRIDE)) & (
                    room ^ positions
                ):
                    positions |= fallen(new, room)
                new = positions ^ done[state]
                reached[state] = done[state] = positions
                for quarters in self.turns:
                    after = (state + quarters) % STATES
                    if fits[after] != reached[after]:
                        reached[after] |= self.turned(
                            board, shapes[state], new, quarters, fits[after]
                        )

    def _with_spins(
        self,
        board: Board,
        shapes: Sequence[Shape],
        fits: list[Positions],
        reached: list[Positions],
        start: Pose | None,
    ) -> list[tuple[Shape, Positions, Spin]]:
        free = ROWS[self.rules.height] & ~board
        centres = cornered(free)
        found: list[tuple[Shape, Positions, Spin]] = []
        for shape, room, positions in zip(shapes, fits, reached, strict=True):
            resting = positions & ~(room << STRIDE)
            could_spin = resting & self.tight(shape, room, centres)
            if could_spin:
                # Such a place also counts as no spin if the piece can slide or fall into it.
                moved = (positions << 1) | (positions >> 1) | (positions >> STRIDE)
                if start and start[0] is shape:
                    moved |= 1 << start[1]
                resting &= moved | ~could_spin
                for at in each(could_spin):
                    ways = self.turns_into(board, shape, at, fits, reached)
                    spins = {self.spin_of(shape, at, ~free, far) for _, _, far in ways}
                    found += [(shape, 1 << at, spin) for spin in sorted(spins)]
            found.append((shape, resting, "none"))
        return found if self.spin_of is by_corners else self._without_repeats(found)

    def tight(self, shape: Shape, fits: Positions, centres: Board) -> Positions:
        """All of `fits` where it might spin. `centres` are the cells that are `cornered`."""
        if not (self.stuck_spins or self.spin_of is by_corners):
            return fits
        in_corners = fits & (centres >> centre_of(shape)) if shape.corners else 0
        return in_corners | stuck(fits) if self.stuck_spins else in_corners

    def _without_repeats(
        self, found: list[tuple[Shape, Positions, Spin]]
    ) -> list[tuple[Shape, Positions, Spin]]:
        """Two states of an S, Z, I or O may cover the same cells."""
        piece, merged = found[0][0].piece, dict[tuple[int, Spin], Positions]()
        for shape, positions, spin in found:
            key = self.twins[piece][shape.state], spin
            merged[key] = merged.get(key, 0) | positions
        shapes = self.shapes[piece]
        return [(shapes[state], positions, spin) for (state, spin), positions in merged.items()]

    def turns_into(
        self, board: Board, shape: Shape, at: int, fits: list[Positions], among: list[Positions]
    ) -> Iterator[tuple[int, Pose, bool]]:
        """Each turn that ends at `at` from one of `among`: its quarters, start and far flag."""
        room = fits[shape.state]
        for quarters in self.turns:
            before = self.shapes[shape.piece][(shape.state - quarters) % STATES]
            sources, kicks = among[before.state], before.kicks[quarters]
            for index, (step, far) in enumerate(kicks):
                source = at - step
                if source >= 0 and (sources >> source) & 1:
                    if index and self._is_barred(board, before, source, quarters):
                        continue
                    for earlier, _ in kicks[:index]:
                        if source + earlier >= 0 and (room >> (source + earlier)) & 1:
                            break
                    else:
                        yield quarters, (before, source), far

    def _is_barred(self, board: Board, shape: Shape, at: int, quarters: int) -> bool:
        may_kick = self._may_kick
        return may_kick is not None and not may_kick(shape, at, quarters, board | self._walls)


_MOST_MOVERS = 16  # Custom has thousands of rule sets
_movers: dict[object, Mover] = {}


def mover_for(rules: Rules = MODERN, flips: bool = True) -> Mover:
    """The generator for these rules; without `flips`, it makes no 180 turns."""
    turns = tuple(
        quarters
        for action, quarters in sorted(QUARTER_TURNS.items(), key=lambda turn: turn[1] == HALF_TURN)
        if action in rules.actions and (flips or quarters != HALF_TURN)
    )
    points, attack, *other_scoring = rules.scoring  # the first two are dictionaries
    well = (rules.height, rules.spawn_row, rules.falls_at_spawn, rules.lock_out_row)
    key: tuple[object, ...] = (
        rules.rotation,
        turns,
        rules.actions,
        well,
        rules.spins,
        rules.attack,
        (tuple(points.items()), tuple(attack.items()), *other_scoring),
    )
    key += (rules.multiplied, rules.clutch)
    if (mover := _movers.get(key)) is None:
        if len(_movers) == _MOST_MOVERS:
            del _movers[next(iter(_movers))]
        mover = _movers[key] = Mover(rules, turns)
    return mover


def perft(queue: str, board: Board = 0) -> int:
    """How many sequences of placements the queue has, in SRS without hold or 180 turns."""
    if not queue:
        return 1
    mover = mover_for(flips=False)

    def count(board: Board, queue: str) -> int:
        if len(queue) == 1:
            return sum(positions.bit_count() for _, positions in mover.landings(board, queue))
        rest = queue[1:]
        return sum(count(cleared(board | mask)[0], rest) for mask in mover.masks(board, queue[0]))

    return count(board, queue)
