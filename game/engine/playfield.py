"""A game with time standing still: how a piece appears, moves, locks and scores.

Clocks decide when these things happen; this decides what happens.
"""

from game.engine import randomizers
from game.engine.board import (
    CARRY_COLUMN,
    COLOUR_BITS,
    COLOUR_OF,
    COLOUR_STRIDE,
    LEFT_COLUMN,
    PIECES,
    STRIDE,
    full_rows,
    has_garbage,
    without_rows,
)
from game.engine.events import Event, Lock
from game.engine.inputs import DIRECTION, QUARTER_TURNS, Action
from game.engine.mode import Mode
from game.engine.placement import Placement, PlacementError
from game.engine.released import with_old_names
from game.engine.rotation import STATES, Shape, room_above
from game.engine.scoring import Clear, Spin, clear_name
from game.engine.setup import Start
from game.engine.stack_field import StackField

_QUEUE_AHEAD = 7
_EMPTY_WELL = Start()


@with_old_names
class Playfield(StackField):
    """Call `spawn` for the first piece, then `act`."""

    __slots__ = ()

    def __init__(self, mode: Mode, seed: int = 0, start: Start = _EMPTY_WELL) -> None:
        super().__init__(mode, seed, start)
        self._deal()
        self._refill_dig()
        if mode.prepare:
            mode.prepare(self, seed)
        self.events.clear()

    def act(self, action: Action) -> None:
        """Do one action, skipping every delay. One that the rules lack does nothing."""
        if self.shape is None or action not in self.rules.actions:
            return
        if action in DIRECTION:
            self.shift(DIRECTION[action])
        elif action == "drop":
            self.hard_drop()
            self.spawn()
        elif action in QUARTER_TURNS:
            self.turn(QUARTER_TURNS[action])
        elif action == "hold":
            self.hold()
        elif not self.fall(soft=True) and self.rules.blocked_fall_locks:
            self.lock()
            self.spawn()

    def shift(self, direction: int) -> bool:
        assert self.shape
        at = self.at + direction
        if at < 0 or (self.shape.mask << at) & self.solid:
            return False
        self.at = at
        self._turned = False
        self.soft_run = 0
        self.events.append("move")
        if self._on_event:
            self._tell_mode("move")
        return True

    def turn(self, quarters: int, may_lift: bool = True) -> bool:
        shape = self.shape
        assert shape
        turned = self._shapes[shape.piece][(shape.state + quarters) % STATES]
        kicks = shape.kicks[quarters]
        if self._may_kick:
            kicks = self.rules.rotation.kicks_from(shape, self.at, quarters, self.solid)
        for step, far in kicks:
            at = self.at + step
            if at >= 0 and not (turned.mask << at) & self.solid:
                if not may_lift and shape.lifts(quarters, step):
                    continue
                self.shape, self.at = turned, at
                self._turned, self._far_kick = True, far
                self.events.append("turn")
                if self._on_event:
                    self._tell_mode("turn")
                return True
        return False

    def fall(self, soft: bool = False) -> bool:
        assert self.shape
        at = self.at - STRIDE
        if at < 0 or (self.shape.mask << at) & self.board:
            return False
        self.at = at
        self._turned = False
        if soft:
            self.score += self.rules.scoring.soft_drop
            self.soft_run += 1
        return True

    def hold(self) -> bool:
        assert self.shape
        if not self.can_hold or (self.mode.plays_out_hold and not self.held + self.queue):
            return False
        self.queue, self.held = self.held + self.queue, self.shape.piece
        self.shape = None
        self.events.append("hold")
        if self._on_event:
            self._tell_mode("hold")
        self.spawn()
        self.can_hold = False
        return True

    def hard_drop(self) -> Lock:
        at = self.landing()
        rows = (self.at - at) // STRIDE
        if rows:
            self.at = at
            self._turned = False
            self.score += rows * self.rules.scoring.hard_drop
        return self.lock(rows)

    def place(self, placement: Placement) -> Lock:
        """Lock a piece where it is told to, holding first if need be, and bring on the next.

        It does not ask whether keys could get the piece there. Raises `PlacementError`.
        """
        self._check(placement)
        if self.shape and self.shape.piece != placement.piece:
            self.hold()
        if self.shape is None:
            raise PlacementError(f"there is no room for the {placement.piece} to appear")
        self.shape, self.at, spin = placement
        self._turned, self._far_kick = spin != "none", spin == "full"
        lock = self.lock()
        self.spawn()
        return lock

    def spawn(self, quarters: int = 0) -> None:
        """Bring on the next piece, if the game goes on and there is one: turned, if that fits."""
        if self.ending or not (self.queue or self._refill_from_hold()):
            return
        rules = self.rules
        piece, self.queue = self.queue[0], self.queue[1:]
        if len(self.queue) < _QUEUE_AHEAD:
            self._deal()
        shape = self._shapes[piece][0]
        at = rules.spawn_row * STRIDE + shape.home
        if rules.entry_level:
            self.level = rules.entry_level(self)
        if quarters:
            turned, step = self._shapes[piece][quarters], shape.kicks[quarters][0].step
            if not (turned.mask << (at + step)) & self.solid:
                shape, at = turned, at + step
                self.events.append("turn")
        if (shape.mask << at) & self.board:
            room = room_above(shape, at, self.solid) if rules.clutch and self.combo else None
            if room is None and not self._survive("block-out"):
                return
            at = room or at
        if rules.falls_at_spawn and not (shape.mask << (at - STRIDE)) & self.board:
            at -= STRIDE
        if rules.random_colours:
            index, self._painter = randomizers.roll(self._painter, len(PIECES))
            self.colour = index + 1
        else:
            self.colour = COLOUR_OF[piece]
        self.shape, self.at = shape, at
        self._turned = False
        self.soft_run = 0
        self.events.append("spawn")
        if self._on_event:
            self._tell_mode("spawn")

    def lock(self, dropped: int = 0) -> Lock:
        """Fix the piece where it is, clear lines, let garbage in, and judge the end."""
        shape, at, rules = self.shape, self.at, self.rules
        assert shape
        spin = self._spin(shape, at, self._far_kick) if self._turned else "none"
        cells = shape.mask << at
        self.board |= cells
        self.colours |= (shape.tint * self.colour) << (at * COLOUR_BITS)
        self.shape = None
        self.can_hold = True
        self.pieces += 1
        if self.soft_run:
            self.score += self.soft_run * rules.scoring.unbroken_soft_drop

        lock, seen = (
            Lock(shape.piece, cells, self.colour, self.time, dropped, spin),
            len(self.events),
        )
        has_full_row = (self.board + LEFT_COLUMN) & CARRY_COLUMN
        lock = self._clear(lock) if has_full_row else self._stack(lock)
        if self._on_event or self.mode.goal:
            self._tell_mode(*self.events[seen:])
        if done := self.split_plan.done:
            self.note_splits(done(self))
        return lock

    def note_splits(self, done: int) -> None:
        marks, amount = self.split_plan.marks, self.split_plan.amount
        while len(self.splits) < len(marks) and marks[len(self.splits)] <= done:
            self.splits += (self.time,)
            self.split_scores += ((amount.value(self) or 0) if amount else self.score,)

    def _check(self, placement: Placement) -> None:
        (shape, at, spin), piece = placement, placement.piece
        if self.shape is None:
            raise PlacementError("the game is over" if self.ending else "no piece is left")
        by_hold = self.can_hold and "hold" in self.rules.actions
        if piece != self.shape.piece and not (by_hold and piece == (self.held or self.queue[:1])):
            raise PlacementError(f"{piece} is neither the falling piece nor within reach of hold")
        if placement.cells & self.solid:
            raise PlacementError(f"the {piece} overlaps the stack or a wall")
        if at >= STRIDE and not (placement.cells >> STRIDE) & self.board:
            raise PlacementError(f"the {piece} rests on nothing")
        if spin != "none" and spin != self._spin(shape, at, far_kick=spin == "full"):
            raise PlacementError(f"the {piece} cannot be a {spin} spin there")

    def _spin(self, shape: Shape, at: int, far_kick: bool) -> Spin:
        if shape.piece not in self._spinning:
            return "none"
        return self.rules.spins.judge(shape, at, self.solid, far_kick)

    def _tell_mode(self, *events: Event) -> None:
        if self._on_event:
            for event in events:
                self._on_event(self, event)
        goal = self.mode.goal
        if goal and not self.ending and goal.done(self) >= goal.target:
            self.end("goal")

    def _stack(self, lock: Lock) -> Lock:
        """A lock that clears nothing."""
        rules = self.rules
        self.combo = 0
        if rules.reckon:
            self.tally = rules.reckon(self, 0).tally
        if lock.spin != "none":
            lock = lock._replace(points=self._pay(rules.scoring.points[lock.spin][0], self.level))
        self.solid |= lock.cells
        self.events.append(lock)
        if rules.progress and (level := rules.progress(self)) != self.level:
            self.level = level
            self.events.append("level")
        if rules.lock_out_row is not None and self.at >= rules.lock_out_row * STRIDE:
            self._survive("lock-out")
        elif self.garbage.waiting:
            self.let_garbage_in(self.time)
        self._judge_stack()
        return lock

    def _clear(self, lock: Lock) -> Lock:
        rules, mode = self.rules, self.mode
        rows, colours = full_rows(self.board), self.colours
        self.board = without_rows(self.board, rows)
        self.colours = without_rows(colours, rows, COLOUR_STRIDE)
        self.solid = self.board | self._walls
        lines, all_clear = len(rows), not self.board

        facts = (lines, lock.spin, self.combo, self.back_to_back, all_clear)
        digs = any(has_garbage(colours, y) for y in rows)
        clear, strike = rules.clear(*facts)[0], rules.strike(*facts, digs, self.time)
        self.combo, self.back_to_back = strike.combo, strike.back_to_back
        combo, back_to_back, attack = clear.combo, clear.back_to_back, sum(strike.attacks)
        self.best_combo = max(self.best_combo, combo)

        self.lines += lines
        before = self.level
        points = self._reward(clear)
        self.attack += attack
        volleys = tuple(filter(None, map(self._send, strike.attacks)))
        sent = sum(volleys)
        self._count(clear_name(lines, lock.spin))
        if all_clear:
            self._count("all-clear")
        if self._dig_height:
            dug = sum(y < self._dig_height for y in rows)
            self._dig_height -= dug
            self.dig_left -= dug

        piece = (lock.piece, lock.cells, lock.colour, lock.time, lock.dropped, lock.spin)
        outcome = (lines, rows, colours, points, attack, sent, combo, back_to_back, all_clear)
        lock = Lock(*piece + outcome, surge=strike.surge, volleys=volleys)
        if sent and self.aim.rivals:
            self.aim, lock = self.aim.fired(lock)
        self.events.append(lock)
        if self.level // rules.levels_a_stage != before // rules.levels_a_stage:
            self.events.append("level")
        if 0 < mode.goal_lines <= self.lines or (mode.dig_rows and not self.dig_left):
            self.end("goal")
        else:
            self._judge_stack()
        return lock

    def _reward(self, clear: Clear) -> int:
        """Raise the level and the score, and return the points."""
        rules, before = self.rules, self.level
        if rules.reckon:
            points, self.level, self.tally = rules.reckon(self, clear.lines)
            self.score += points
            return points
        self.level = (
            rules.progress(self) if rules.progress else rules.levelling(self.mode.level, self.lines)
        )
        level = self.level if rules.scoring.uses_level_after_clear else before
        return self._pay(rules.scoring.points_for(clear), level)

    def _send(self, attack: int) -> int:
        """Spend an attack on the garbage that waits, and return the rest."""
        if self.garbage.waiting:
            twice = self.pieces <= self.rules.garbage.opener and self.garbage.rows >= self.sent
            self.garbage, attack = self.garbage.cancelled(attack, twice)
        self.sent += attack
        return attack

    def _pay(self, points: int, level: int) -> int:
        points *= level + self.rules.scoring.level_offset
        self.score += points
        return points

    def _count(self, name: str) -> None:
        self.clears = {**self.clears, name: self.clears.get(name, 0) + 1}

    def _deal(self) -> None:
        while self.endless and len(self.queue) < _QUEUE_AHEAD:
            dealt, self._dealer = self.rules.randomizer(self._dealer, self._last_dealt)
            self.queue += dealt
            self._last_dealt = dealt[-1]

    def _refill_from_hold(self) -> bool:
        if self.mode.plays_out_hold:
            self.queue, self.held = self.held, ""
            if not self.queue:
                self.end("no-pieces")
        return bool(self.queue)
