"""A playfield that follows a script. Our rules clear lines and score; the script places pieces."""

from collections.abc import Iterator
from operator import attrgetter

from game.engine.board import COLOUR_STRIDE, FULL_ROW, LEFT_COLUMN, STRIDE, WIDTH, Board
from game.engine.events import Ending, Lock
from game.engine.field_state import ATTRIBUTES
from game.engine.garbage import Attack
from game.engine.placement import Placement, PlacementError
from game.engine.playfield import Playfield
from game.engine.rotation import Shape
from game.engine.scoring import Spin
from game.engine.script import Amends, Cue, LockCue, RiseCue, Script
from game.engine.setup import Setup

_BAG = 7
_JSTRIS_ROWS = 21  # it forgets whatever is higher


def dropped_from_above(shape: Shape, column: int, board: Board) -> int:
    """Where it would rest if nothing above the stack could stop it."""
    under = board & ((LEFT_COLUMN * ((1 << _width(shape)) - 1)) << column)
    at = -(-under.bit_length() // STRIDE) * STRIDE + column
    while at >= STRIDE and not (shape.mask << (at - STRIDE)) & board:
        at -= STRIDE
    return at


def _width(shape: Shape) -> int:
    return shape.cells[-1][0] + 1


class ScriptedField(Playfield):
    """It is never lost or won by our rules, and no garbage enters by them."""

    __slots__ = ("_attacks", "_dealt", "_order", "_rows_kept", "_told_spin")

    def __init__(self, setup: Setup, attacks: bool) -> None:
        self._order, self._dealt, self._attacks = setup.start.queue, 0, attacks
        self._told_spin: Spin = "none"
        super().__init__(setup.build(), setup.seed, setup.start._replace(queue=""))
        is_jstris = setup.options.get("base") == "modern"
        self._rows_kept = _JSTRIS_ROWS if is_jstris else self.rules.height
        if self.rules.level_rises:
            self.rules = self.rules._replace(progress=attrgetter("level"))

    def playable(self) -> Playfield:
        """A copy that goes by the rules alone."""
        twin = Playfield.__new__(Playfield)
        for name in ATTRIBUTES:
            setattr(twin, name, getattr(self, name))
        twin.rules, twin.events = self.mode.rules, []
        return twin

    def perform(self, cue: Cue) -> Lock | None:
        """After a lock, call `spawn` once all else of that moment is done.

        Raises `PlacementError`.
        """
        self.time = cue.time
        if isinstance(cue, LockCue):
            return self._lock_as_told(cue)
        if isinstance(cue, RiseCue):
            self._rise(cue.holes)
        elif cue.rows > 0:
            attack = Attack(cue.rows, 0, cue.time + self.rules.garbage.wait_ms)
            self.garbage = self.garbage._replace(waiting=(*self.garbage.waiting[-99:], attack))
        else:
            self.garbage = self.garbage.cancelled(-cue.rows)[0]
        return None

    def target(self, cue: LockCue) -> Placement:
        """Where the cue puts its piece. Raises `PlacementError`."""
        piece = self.shape.piece if self.shape else ""
        if cue.held and self.can_hold and piece:
            piece = self.held or self.queue[:1]
        if not piece:
            raise PlacementError("no piece is left")
        shape = self._shapes[piece][cue.state]
        if cue.column + _width(shape) > WIDTH:
            raise PlacementError(f"the {piece} overlaps a wall")
        at = dropped_from_above(shape, cue.column, self.board) - cue.sink * STRIDE
        if at < 0 or (shape.mask << at) & self.solid:
            raise PlacementError(f"the {piece} overlaps the stack or a wall")
        if cue.spin != "none" and piece not in self._spinning:
            raise PlacementError(f"the {piece} cannot spin")
        return Placement(shape, at, cue.spin)

    def amend(self, amends: Amends) -> None:
        """Correct the figures of the lock that has just been made."""
        self.attack = max(self.attack + amends.attack, 0)
        self.combo = max(self.combo + amends.combo, 0)
        self.back_to_back = max(self.back_to_back + amends.back_to_back, 0)

    def finish(self, ending: Ending) -> None:
        super().end(ending)

    def end(self, ending: Ending) -> None:
        """Only the script ends it."""

    def _lock_as_told(self, cue: LockCue) -> Lock:
        shape, at, self._told_spin = self.target(cue)
        if cue.held and self.can_hold:
            self.hold()
        fall, aside = divmod(self.at - at, STRIDE)
        dropped = max(fall, 0) if self.shape is shape and not aside else 0
        self.shape, self.at, self._turned = shape, at, True
        if cue.amends.level:
            self.level = max(self.level + cue.amends.level, 1)
            self.events.append("level")
        rows = self.rules.spawn_row + shape.home // STRIDE - at // STRIDE
        self.score += rows * self.rules.scoring.hard_drop + cue.points

        attack_before, seen = self.attack, len(self.events)
        lock = self.lock(dropped)
        self._forget_top()
        if not self._attacks:
            self.attack = attack_before
        self.amend(cue.amends)
        if (attack := max(self.attack - attack_before, 0)) != lock.attack:
            sent = max(lock.sent + attack - lock.attack, 0)
            place = self.events.index(lock, seen)
            lock = lock._replace(
                attack=attack,
                sent=sent,
                surge=min(lock.surge, attack),
                volleys=(sent,) * (sent > 0),
            )
            self.events[place] = lock
        return lock

    def _rise(self, holes: tuple[int, ...]) -> None:
        self.garbage = self.garbage.cancelled(len(holes))[0]
        self._raise(list(holes))
        self._forget_top()
        if self.mode.dig_rows:
            self._dig_height = min(self._dig_height + len(holes), self.dig_left)
        while self.cells & self.board and not (self.cells << STRIDE) & self._walls:
            self.at += STRIDE

    def _forget_top(self) -> None:
        self.board &= (LEFT_COLUMN * FULL_ROW) & ((1 << (self._rows_kept * STRIDE)) - 1)
        self.colours &= (1 << (self._rows_kept * COLOUR_STRIDE)) - 1
        self.solid = self.board | self._walls

    def _stack(self, lock: Lock) -> Lock:
        garbage, self.garbage = self.garbage, self.garbage._replace(waiting=())
        lock = super()._stack(lock)
        self.garbage = garbage
        return lock

    def _spin(self, shape: Shape, at: int, far_kick: bool) -> Spin:
        # A table may have no entry for a spin that its own rules could never judge.
        lines = (((self.board | (shape.mask << at)) + LEFT_COLUMN) >> WIDTH) & LEFT_COLUMN
        known = lines.bit_count() < len(self.rules.scoring.points[self._told_spin])
        return self._told_spin if known else "full"

    def _survive(self, ending: Ending) -> bool:
        return True

    def _refill_dig(self) -> None:
        """The script raises every row."""

    def _deal(self) -> None:
        """A bag at a time, so that a long game's positions do not each hold all of its pieces."""
        if len(self.queue) < _BAG:
            self.queue += self._order[self._dealt : self._dealt + _BAG]
            self._dealt += _BAG


def positions(setup: Setup, script: Script) -> Iterator[tuple[Playfield, Lock]]:
    """Each lock, after the field as its piece appeared, plus any rows that rose while it fell."""
    field = ScriptedField(setup, script.attacks)
    appeared_at, before = 0, None
    for cue in script.cues:
        if before is None and (isinstance(cue, LockCue) or cue.time > appeared_at):
            field.spawn()
            before = field.playable()
        try:
            lock = field.perform(cue)
        except PlacementError:
            return
        field.events.clear()
        if lock and before:
            yield before, lock
            appeared_at, before = cue.time, None
        elif before and isinstance(cue, RiseCue):
            before = field.playable()
