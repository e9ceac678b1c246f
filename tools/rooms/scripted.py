"""A player with no screen, for any line: in memory, simulated, or to a real relay."""

from collections import deque
from collections.abc import Callable
from random import Random

from game.coach.movegen.moves import mover_for
from game.coach.movegen.paths import path_from
from game.engine import Handling, Placement, Playfield
from game.engine.board import CARRY_COLUMN, FULL_ROW, LEFT_COLUMN, STRIDE, WIDTH, Board
from game.engine.inputs import Action
from game.play.room.match import RoomMatch
from game.play.room.session import RoomCarrier, RoomSession

_LOW_ROWS = 8
_WELL = LEFT_COLUMN << (WIDTH - 1)
_INNER = LEFT_COLUMN * (FULL_ROW >> 1)
_THOUGHTS_A_FRAME = 200
_LATE_MS = 400


class ScriptedPeer:
    """Call `frame` 10 to 60 times a second. `session` takes any command that a screen could give.

    It asks to play whenever it `is_keen`. It places `pace` pieces a second, and after `stamina` of
    them in a round it drops the rest where they appear, and so soon tops out.
    """

    def __init__(
        self,
        line: RoomCarrier,
        now: float,
        name: str = "Ada",
        founder: str = "",
        *,
        wall_time: float = 1_800_000_000,
        pace: float = 2,
        stamina: int = 1000,
        is_keen: bool = True,
        seed: int = 0,
        load_ms: float = 0,
    ) -> None:
        self.pace, self.stamina, self.is_keen = pace, stamina, is_keen
        self.held_share = 1.0  # of its keys; the others are single steps, as on a touch screen
        self._random = random = Random(f"{name} {seed}")
        handling = Handling(das=random.randint(90, 170), arr=random.randint(0, 40), drop_guard=0)
        self.session = RoomSession(line, name, handling, now, wall_time, founder, load_ms)
        self._keys = deque[Action]()
        self._due = now
        self._key_ms = 0.0

    def frame(self, now: float) -> None:
        session = self.session
        session.update(now)
        match = session.match
        if match and not match.finished:
            self._play(match, now)
        elif self.is_keen and not session.view.is_ready:
            session.set_ready(True)
        for _ in range(_THOUGHTS_A_FRAME):
            if not session.think():
                break

    def _play(self, match: RoomMatch, now: float) -> None:
        game, current = match.game, match.live.current
        is_free = current and match.seat is not None and current.writable(match.seat)
        if not (is_free and game.field.shape) or self._due < now - _LATE_MS:
            self._keys.clear()
            self._due = now
        while is_free and game.field.shape and self._due <= now:
            if not self._keys:
                self._keys.extend(self._plan(game.field))
                self._key_ms = self._random.uniform(700, 1300) / self.pace / len(self._keys)
            action = self._keys.popleft()
            if action == "down" or self._random.random() >= self.held_share:
                match.play(self._due, "step", action)
            else:
                match.play(self._due, "press", action)
                match.play(min(self._due + min(self._key_ms / 2, 60), now), "release", action)
            self._due += self._key_ms
        match.advance(now)

    def _plan(self, field: Playfield) -> tuple[Action, ...]:
        if field.pieces >= self.stamina:
            return ("drop",)
        mover = mover_for(field.rules)
        assert field.shape
        cells = min(mover.masks(field.board, field.shape.piece), key=_cost(field.board), default=0)
        move = cells and Placement.of(field.shape.piece, cells, rules=field.rules)
        return (move and path_from(field, move)) or ("drop",)


def _cost(board: Board) -> Callable[[Board], int]:
    """Low and flat, with no holes. While the stack is low it saves a column for larger clears."""
    has_room = board.bit_length() < _LOW_ROWS * STRIDE

    def cost(cells: Board) -> int:
        after = board | cells
        lines = ((after + LEFT_COLUMN) & CARRY_COLUMN).bit_count()
        covered = ((cells >> STRIDE) & ~after).bit_count()
        edges = ((after ^ (after >> 1)) & _INNER).bit_count()
        wastes = has_room and lines < 2 and bool(cells & _WELL)
        return 2 * (cells.bit_length() // STRIDE) + 12 * covered + edges + 9 * wastes - 4 * lines

    return cost
