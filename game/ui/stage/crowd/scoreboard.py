"""How each seat stands, read a seat a frame, so that the many parts which show it cost little."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.ui.render import fonts
from game.ui.render.pen import Pen
from game.ui.stage.crowd.contender import Crowd
from game.ui.stage.effects import Effects
from game.ui.text.language import _
from game.ui.widgets.widget import Widget

HIT_MS = 1600  # an attack is named for this long
_NEWS_MS = 1500  # one from further back in its sender's game was passed over by a seek
_LONGEST_NAME = 16


class SeatState(NamedTuple):
    standing: str  # a `Standing`, or "finished"
    wins: int
    target: int | None
    figure: int | None  # seconds left if it is away, its time if finished, or else lines to go
    attack: int = 0  # in a duel, which has no targets to show


class Hit(NamedTuple):
    sender: int
    target: int
    rows: int
    until: float


class Scoreboard(Widget):
    """It draws nothing. It is a live widget so that it is read before those that do."""

    is_live = can_wait = keeps_moving = True

    def __init__(self, crowd: Crowd, effects: Effects) -> None:
        self.crowd, self._effects = crowd, effects
        self.hits: list[Hit] = []  # the latest first
        self.fresh: list[Hit] = []  # those of this frame
        self._seen, self._turn = len(crowd.sent()), 0
        self.states = [self._state_of(number) for number in range(len(crowd.seats))]

    def hit_on(self, number: int) -> Hit | None:
        for hit in self.hits:
            if hit.target == number:
                return hit
        return None

    def aiming_at(self, number: int) -> tuple[int, ...]:
        return tuple([other for other, state in enumerate(self.states) if state.target == number])

    def name_of(self, number: int) -> str:
        """For text that changes, which only the shipped fonts can draw."""
        name = self.crowd.seats[number].name
        if not (name and fonts.can_draw(name)):
            return _("Player {number}").format(number=number + 1)
        return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"

    def reaches(self, area: pygame.Rect) -> bool:
        return False

    def refresh(self, pen: Pen) -> Sequence[pygame.Rect]:
        self._turn = (self._turn + 1) % len(self.states)
        self.states[self._turn] = self._state_of(self._turn)
        sent, now = self.crowd.sent(), self._effects.now
        if self.fresh:
            self.fresh = []
        if self.hits and self.hits[-1].until <= now:
            self.hits = [hit for hit in self.hits if hit.until > now]
        if len(sent) < self._seen:  # a new round, or a step back
            self.hits = []
        for time, sender, target, rows in sent[self._seen :]:
            if time > self.crowd.seats[sender].game().time - _NEWS_MS:
                self._take(Hit(sender, target, rows, now + HIT_MS))
        self._seen = len(sent)
        return ()

    def _take(self, hit: Hit) -> None:
        self.states[hit.sender] = self._state_of(hit.sender)
        if self.fresh and self.fresh[-1][:2] == hit[:2]:  # one attack, in several volleys
            hit = hit._replace(rows=hit.rows + self.fresh.pop().rows)
            del self.hits[0]
        self.fresh.append(hit)
        self.hits.insert(0, hit)

    def _state_of(self, number: int) -> SeatState:
        seat, is_race = self.crowd.seats[number], self.crowd.is_race
        game = seat.game()
        standing: str = seat.standing()
        field, figure = game.field, None
        if field.ending and standing in ("playing", "away"):
            standing = "finished" if field.ending == "goal" else "out"
        if field.ending == "goal":
            figure = game.time
        elif standing == "away":
            figure = seat.seconds_left()
        elif standing == "playing" and is_race:
            figure = max(0, field.mode.goal_lines - field.lines)
        aims = standing in ("playing", "away") and not is_race
        target, is_duel = seat.target() if aims else None, aims and len(self.crowd.seats) == 2
        return SeatState(standing, seat.wins(), target, figure, field.attack * is_duel)
