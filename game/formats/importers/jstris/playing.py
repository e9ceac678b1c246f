"""Plays a replay's actions. It states no totals, so the game must agree with its mode and clock."""

from collections.abc import Sequence

from game.engine.events import Ending
from game.formats.importers.errors import GameRefusedError
from game.formats.importers.jstris.actions import DROP, EXTRA, IDLE, TimedAction
from game.formats.importers.jstris.dealing import pieces
from game.formats.importers.jstris.modes import JstrisSetup
from game.formats.importers.jstris.well import JstrisWell
from game.formats.importers.values import Played
from game.formats.worded import N_, Nn_
from game.work import Work

_ACTIONS_PER_SLICE = 80
_LOCK_COST = 6  # a lock takes as long as this many other actions
_PREVIEWS = 7
_PIECES_TO_CLEAR_ALL = 10
_CLOCK_SLACK_MS = 1000
_LONGEST_REST_MS = 5000  # a game that time or garbage ends may stand still so long before
_EXTRAS = {
    1: N_("Jstris games that change their set of pieces are not supported"),
    2: N_("Jstris games in which a piece is put in place are not supported"),
    3: N_("Jstris games that change their randomizer are not supported"),
    4: N_("Jstris games in which the board is edited are not supported"),
    5: N_("Jstris games with wide garbage are not supported"),
}


def playing(setup: JstrisSetup, actions: Sequence[TimedAction], stated_ms: int) -> Work[Played]:
    """Raises `GameRefusedError`."""
    last = actions[-1]
    if last.code == EXTRA and last.value != IDLE:
        message = _EXTRAS.get(last.value, N_("Jstris action {value} is not supported"))
        raise GameRefusedError("unsupported", message, value=f"{EXTRA}.{last.value}")
    well = JstrisWell(pieces(setup.seed, setup.opening), setup.soft_rows)
    referee = _Umpire(setup, well)
    spent = 0
    for number, action in enumerate(actions):
        if action.code == DROP:
            referee.before_lock()
            well.apply(action)
            referee.after_lock()
            spent += _LOCK_COST
        elif not referee.is_over:
            well.apply(action)
        spent += 1
        if spent >= _ACTIONS_PER_SLICE:
            spent = 0
            yield number / len(actions)
    referee.check_goal()
    _check_clock(last.time, stated_ms, referee.ending == "goal")
    for _preview in range(_PREVIEWS):
        well.deal()
    ending, time_ms, limit = referee.ending, last.time, setup.rules.time_limit_ms
    if limit and not ending and stated_ms >= limit - _CLOCK_SLACK_MS:
        ending, time_ms = "time", max(time_ms, limit)
    happenings = tuple(well.happenings)
    return Played(
        setup.rules, "".join(well.dealt), happenings, time_ms, ending, well.board, well.lines
    )


class _Umpire:
    """Knows when a mode's game ends. A replay that goes on after that has been played wrongly."""

    def __init__(self, setup: JstrisSetup, well: JstrisWell) -> None:
        self.ending: Ending | None = None
        self.is_over = False
        self._mode, self._rules, self._well = setup.mode, setup.rules, well
        self._all_clear_at = 0

    def before_lock(self) -> None:
        if self.is_over:
            message = N_("played again, the game ends at piece {piece}, but its replay goes on")
            raise GameRefusedError("disagrees", message, piece=self._well.pieces)

    def after_lock(self) -> None:
        well, rules = self._well, self._rules
        if 0 < rules.goal_lines <= well.lines or 0 < rules.dig_rows <= well.dug:
            self.ending = "goal"
        elif well.locked_out:
            self.ending = "lock-out"
        if not well.board:
            self._all_clear_at = well.pieces
        self.is_over = self.ending is not None or self._has_failed()

    def check_goal(self) -> None:
        well, rules = self._well, self._rules
        if not well.pieces:
            raise GameRefusedError("damaged", N_("no piece was placed in this game"))
        goal = rules.goal_lines or rules.dig_rows
        if goal and self.ending != "goal":
            message = Nn_(
                "played again, the game clears {cleared} of its {goal} line",
                "played again, the game clears {cleared} of its {goal} lines",
                goal,
            )
            cleared = well.dug if rules.dig_rows else well.lines
            raise GameRefusedError("disagrees", message, cleared=cleared, goal=goal)

    def _has_failed(self) -> bool:
        well = self._well
        if self._mode == "all-clears":
            return well.pieces - self._all_clear_at > _PIECES_TO_CLEAR_ALL
        is_spin_double = well.last_lines == 2 and well.last_spin != "none"
        return self._mode == "20tsd" and well.last_lines > 0 and not is_spin_double


def _check_clock(last_ms: int, stated_ms: int, ends_on_a_lock: bool) -> None:
    rest = _CLOCK_SLACK_MS if ends_on_a_lock else _LONGEST_REST_MS
    if not -_CLOCK_SLACK_MS <= stated_ms - last_ms <= rest:
        message = N_("its moves take {played:.1f} s, but the replay states {stated:.1f} s")
        played, stated = last_ms / 1000, stated_ms / 1000
        raise GameRefusedError("disagrees", message, played=played, stated=stated)
