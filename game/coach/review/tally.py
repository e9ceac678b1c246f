"""A round's garbage, and whether it was lost. Its placements alone show neither."""

from contextlib import suppress
from typing import NamedTuple

from game.engine import Lock, PlacementError, Playfield, Setup, Timeline
from game.engine.board import WIDTH, has_garbage
from game.engine.events import LOSSES
from game.engine.script import LockCue, RiseCue, Script
from game.engine.scripted_field import ScriptedField
from game.engine.timeline import Turn
from game.work import Work


class GarbageTotals(NamedTuple):
    """In rows."""

    taken: int = 0  # that rose into the board
    cancelled: int = 0  # that the player's attacks removed while they waited
    dug: int = 0  # that the player cleared

    def plus(self, other: "GarbageTotals") -> "GarbageTotals":
        return GarbageTotals(*(a + b for a, b in zip(self, other, strict=True)))


def garbage_of(timeline: Timeline) -> Work[GarbageTotals]:
    if script := timeline.setup.script:
        return (yield from _of_script(timeline.setup, script))
    totals = GarbageTotals()
    for turn in timeline.turns:
        yield None
        totals = totals.plus(GarbageTotals(_risen(turn), dug=_dug(turn.lock)))
        if turn.before.garbage.waiting or _arrivals(turn):
            field = _about_to_lock(turn)
            waiting = field.garbage.rows
            field.place(turn.placement)
            gone = waiting - field.garbage.rows
            totals = totals.plus(GarbageTotals(0, gone) if turn.lock.lines else GarbageTotals(gone))
    return totals


def was_lost(timeline: Timeline) -> bool:
    if script := timeline.setup.script:
        return script.ending in LOSSES
    if not timeline.last:
        return False
    field = _about_to_lock(timeline.last)
    with suppress(PlacementError):
        field.place(timeline.last.placement)
    return field.ending in LOSSES


def _risen(turn: Turn) -> int:
    """Rows that rose while the piece fell."""
    appeared = turn.keys.game.field if turn.keys else turn.before
    return (turn.before.board.bit_count() - appeared.board.bit_count()) // (WIDTH - 1)


def _arrivals(turn: Turn) -> list[tuple[int, int]]:
    """The rows and the time of each attack that came while the piece fell, and `before` lacks."""
    inputs = turn.keys.inputs if turn.keys and turn.before is turn.keys.game.field else ()
    return [(each.rows, each.time) for each in inputs if each.kind == "garbage"]


def _about_to_lock(turn: Turn) -> Playfield:
    field = turn.before.unattended()
    for rows, time in _arrivals(turn):
        field.garbage = field.garbage.received(rows, time, field.rules.garbage)
    field.time = turn.lock.time
    return field


def _of_script(setup: Setup, script: Script) -> Work[GarbageTotals]:
    field, totals = ScriptedField(setup, script.attacks), GarbageTotals()
    with suppress(PlacementError):  # its timeline ends there too
        for cue in script.cues:
            yield None
            if isinstance(cue, LockCue):
                field.spawn()
            waiting = field.garbage.rows
            lock = field.perform(cue)
            field.events.clear()
            if isinstance(cue, RiseCue):
                totals = totals.plus(GarbageTotals(len(cue.holes)))
            else:
                gone = max(0, waiting - field.garbage.rows)
                totals = totals.plus(GarbageTotals(0, gone, _dug(lock) if lock else 0))
    return totals


def _dug(lock: Lock) -> int:
    return sum(has_garbage(lock.colours, y) for y in lock.rows)
