"""Several games on one clock, and the garbage that passes between them."""

from collections.abc import Sequence

from game.engine import Input, Lock
from game.formats.attacks import Sent, sent_by
from game.formats.recording import Result
from game.formats.standings import round_winner
from game.play.seats import Seat


class Round:
    """With `attacks`, the last seat standing wins. In a `race`, the first to finish does. With
    neither, the seats only play side by side.

    Each frame: `apply` the people's inputs, `advance`, take every game's events, and `think`.
    """

    def __init__(self, seats: Sequence[Seat], attacks: bool = False, race: bool = False) -> None:
        self.seats, self.attacks, self.race = seats, attacks, race
        self.sent: list[Sent] = []  # oldest first, since it began or was last taken up
        self._live = [seat for seat in seats if seat.is_live] or list(seats)

    @classmethod
    def of_match(cls, seats: Sequence[Seat]) -> "Round":
        """A battle or a race, as the seats' mode says."""
        is_race = seats[0].game.field.mode.is_race
        return cls(seats, attacks=not is_race, race=is_race)

    @property
    def is_contest(self) -> bool:
        return self.attacks or self.race

    @property
    def time(self) -> int:
        """Milliseconds. It stops when the round ends."""
        return max([seat.game.time for seat in self._live])

    @property
    def over(self) -> bool:
        if self.attacks or self.race:
            endings = [seat.game.field.ending for seat in self.seats]
            return endings.count(None) < 2 or "goal" in endings
        return all([seat.game.over for seat in self._live])  # noqa: C419 (a list is faster here)

    @property
    def winner(self) -> int | None:
        """None while it goes on, and if it ends for the last seats in the same millisecond."""
        if not (self.is_contest and self.over):
            return None
        return round_winner([Result.of(seat.game) for seat in self.seats])

    def target_of(self, number: int) -> int | None:
        """The seat that this one's next attack goes to."""
        game = self.seats[number].game
        rival = game.field.aim.next
        return (number + rival) % len(self.seats) if rival and not game.over else None

    def apply(self, number: int, entry: Input, may_tie: bool = False) -> Input | None:
        """An input for the seat of that number, as `Game.apply` takes it.

        One that `may_tie` still counts in the millisecond in which the round has ended.
        """
        self.advance(entry.time)
        is_late = self.over and not (may_tie and entry.time <= self.time)
        return None if is_late else self._apply(number, entry)

    def advance(self, time: int) -> None:
        """Play every seat up to `time`, stopping wherever one of them could affect another."""
        seats = self.seats
        if len(seats) == 1 and type(seats[0]) is Seat:
            seats[0].advance(time)
            return
        now = self.time
        while not self.over:
            now = max(now, min(time, *[seat.due for seat in seats if not seat.game.over]))
            seen = [len(seat.game.field.events) for seat in seats]
            for seat in seats:
                seat.advance(now)
            for number, count in enumerate(seen):
                self._pass_on(number, count)
            for number, seat in enumerate(seats):
                for entry in seat.own_inputs(now):
                    if self.over:
                        break
                    self._apply(number, entry)
            if now >= time:
                break

    def seek(self, time: int) -> None:
        """Jump a round of recordings to any time."""
        for seat in self.seats:
            seat.advance(time)

    def think(self) -> bool:
        """One slice of a bot's search, about 0.1 ms natively. False if none has any to do."""
        return not self.over and any(seat.think() for seat in self.seats)

    def _apply(self, number: int, entry: Input) -> Input | None:
        seat = self.seats[number]
        seen = len(seat.game.field.events)
        if taken := seat.apply(entry):
            self._pass_on(number, seen)
        return taken

    def _pass_on(self, number: int, seen: int) -> None:
        """What the others must hear of a seat's events after the first `seen`.

        The events stay, for the screen.
        """
        if not self.attacks:
            return
        seats = self.seats
        for event in seats[number].game.field.events[seen:]:
            if isinstance(event, Lock) and event.sent:
                self.sent.append(sent := sent_by(number, event, len(seats)))
                for rows in event.volleys:
                    seats[sent.target].apply(Input(self.time, "garbage", rows=rows))
            elif event == "end" and not self.over:
                for other, seat in enumerate(seats):
                    if not seat.game.over:
                        rival = (number - other) % len(seats)
                        seat.apply(Input(self.time, "rival-out", rival=rival))
