"""Rounds between the same seats. A solo game is a match of one seat; a race adds a recording."""

from collections.abc import Callable, Sequence

from game.engine import Handling, Setup
from game.engine.aim import EVEN
from game.engine.lineup import Lineup, round_seed
from game.engine.matches import BOT_OPTION, PACE_OPTION
from game.engine.mode import mode_named
from game.formats.names import plain_name
from game.formats.playback import Playback
from game.formats.recording import Recording, Replay, Result
from game.formats.standings import Standings, standings_of
from game.play.round import Round
from game.play.seats import BotSeat, RecordedSeat, Seat

PLAYER = 0  # the seat of the person at this device, and of a replay's owner

# Given a round's setup and its countdown, the seats.
Seating = Callable[[Setup, int], Sequence[Seat]]


def bot_level(setup: Setup) -> int | None:
    kind = mode_named(setup.mode)
    return int(kind.complete(setup.options)[kind.bot_option]) if kind.bot_option else None


def seat_for(setup: Setup, countdown: int, number: int) -> Seat:
    """In a match between people: a bot's seat if the setup names one, or else a person's."""
    if level := int(setup.options.get(BOT_OPTION.name, 0)):
        return _bot_seat(setup, countdown, level, number)
    return Seat(setup, countdown)


def usual_seats(setup: Setup, countdown: int) -> list[Seat]:
    """The player, and then the mode's bots, or people if it has none."""
    level, seats = bot_level(setup), [Seat(setup, countdown)]
    theirs = setup._replace(options=mode_named(setup.mode).shared(setup.options))
    pace = int(setup.options.get(PACE_OPTION.name, EVEN)) / EVEN
    for number in range(setup.seats - 1):
        if level is None:
            seats.append(Seat(theirs, countdown))
        else:
            seats.append(_bot_seat(theirs, countdown, level, number, pace))
    return seats


def _bot_seat(setup: Setup, countdown: int, level: int, number: int, pace: float = 1) -> BotSeat:
    from game.coach.bot.levels import LEVELS  # see BOT_MODULE

    bot = LEVELS[level]._replace(pace=LEVELS[level].pace * pace)
    return BotSeat(setup, countdown, bot, setup.seed ^ number)


def racing(ghost: Playback) -> Seating:
    return lambda setup, countdown: [Seat(setup, countdown), RecordedSeat(ghost)]


def recorded_rounds(replay: Replay, playbacks: Sequence[Playback]) -> list[Round]:
    """A replay's rounds to watch, from a playback for each of its games."""
    waiting = iter(playbacks)
    return [Round([RecordedSeat(next(waiting)) for _game in games]) for games in replay.rounds]


class Match:
    """Play `round` until it is over, then call `next_round`, until the match is `finished`."""

    names: tuple[str, ...] = ()  # by seat, in a match between people

    def __init__(
        self,
        setup: Setup,
        countdown: int = 0,
        seating: Seating = usual_seats,
        past: Sequence[Sequence[Recording]] = (),
    ) -> None:
        """With `past` rounds, `setup` is that of the round after them."""
        self.setup = past[0][PLAYER].setup if past else setup
        self.kind = mode_named(setup.mode)
        self.seats = setup.seats
        self.past = list(past)
        self._standings: tuple[tuple[int, bool], Standings] | None = None
        self._seating = seating
        self.round = self._seat(setup, countdown)

    @property
    def own_seats(self) -> Sequence[Seat]:
        """Those that its replay holds, which a raced recording is not among."""
        return self.round.seats[: self.seats]

    @property
    def standings(self) -> Standings:
        """Of a match of several seats. Screens ask in every frame, so it is kept."""
        moment = (len(self.past), self.round.over)
        if self._standings is None or self._standings[0] != moment:
            now = [Recording(seat.setup, (), Result.of(seat.game)) for seat in self.own_seats]
            self._standings = moment, standings_of([*self.past, now])
        return self._standings[1]

    @property
    def score(self) -> tuple[int, ...]:
        """The rounds that each seat has won."""
        return self.standings.score

    @property
    def winner(self) -> int | None:
        return self.standings.winner if self.round.is_contest and self.round.over else None

    @property
    def finished(self) -> bool:
        return self.winner is not None if self.round.is_contest else self.round.over

    def next_round(self, countdown: int = 0, handling: Handling | None = None) -> None:
        self.past.append([seat.recording() for seat in self.own_seats])
        setup = self.setup._replace(
            seed=round_seed(self.setup.seed, len(self.past)),
            handling=handling or self.setup.handling,
        )
        self.round = self._seat(setup, countdown)

    def replay(self, marks: frozenset[str] = frozenset()) -> Replay:
        earlier = (game for games in self.past for game in games)
        games = (*earlier, *(seat.recording() for seat in self.own_seats))
        return Replay(games, marks, names=self.names)

    def _seat(self, setup: Setup, countdown: int) -> Round:
        seats = self._seating(setup, countdown)
        return Round.of_match(seats) if self.seats > 1 else Round(seats)


class LineupMatch(Match):
    """A match between people, all on this device. Each keeps the handling it ended a round with."""

    def __init__(
        self, lineup: Lineup, countdown: int = 0, past: Sequence[Sequence[Recording]] = ()
    ) -> None:
        self.lineup, self.names = lineup, tuple(map(plain_name, lineup.names))
        super().__init__(lineup.setups(len(past))[PLAYER], countdown, self._seats, past)

    def next_round(self, countdown: int = 0, handling: Handling | None = None) -> None:
        seated = zip(self.lineup.entrants, self.round.seats, strict=True)
        entrants = tuple(each._replace(handling=seat.game.handling) for each, seat in seated)
        self.lineup = self.lineup._replace(entrants=entrants)
        super().next_round(countdown)

    def _seats(self, _first: Setup, countdown: int) -> list[Seat]:
        setups = self.lineup.setups(len(self.past))
        return [seat_for(setup, countdown, number) for number, setup in enumerate(setups)]
