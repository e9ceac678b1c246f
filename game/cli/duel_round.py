"""Rounds between two protocol bots, a piece each in turn.

The game's clock is not the wall's: each piece takes `PIECE_MS`, however long its bot thought, and
the two seats drop half that apart. So each has one piece with which to cancel an attack before it
can rise. They take turns to drop first.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.cli.tbp_player import BotPlayer, Patience, bot_players, readable
from game.cli.tbp_process import BotError, Command
from game.coach.movegen.paths import path_from
from game.engine import Game, Input, Lock, Placement
from game.engine.lineup import Entrant, Lineup, MatchTerms
from game.engine.scoring import Spin
from game.formats.recording import Recording, Result
from game.play.round import Round
from game.play.seats import Seat

PIECE_MS = 400  # within the lock delay, and before gravity's first row: only keys move a piece
PIECES_A_ROUND = 1000
# What a claimed spin may come to. Games disagree on which are minis, and a bot may not know that
# the only way into a place is a spin.
_SPINS: dict[Spin, tuple[Spin, ...]] = {
    "none": ("none", "mini", "full"),
    "mini": ("mini", "full"),
    "full": ("full", "mini"),
}


class RoundReport(NamedTuple):
    """Each tuple is by seat."""

    winner: int | None  # None if both lasted to the limit, or the round was cut short
    pieces: tuple[int, ...]
    attack: tuple[int, ...]  # before cancelling
    cpu_seconds: tuple[float, ...]
    note: str = ""  # how it ended, unless by a top-out


def play_rounds(
    commands: Sequence[Command],
    rounds: int,
    seed: int = 0,
    pieces: int = PIECES_A_ROUND,
    patience: Patience = Patience(),  # noqa: B008 (it is immutable)
) -> Iterator[RoundReport]:
    """Any number of rounds, with no replay. Raises `BotError` if a bot breaks down."""
    with bot_players(commands, patience) as players:
        lineup = lineup_of(players, seed)
        for number in range(rounds):
            duel = DuelRound(players, lineup, number, pieces)
            while not duel.over:
                duel.play_piece()
            if duel.failure:
                raise duel.failure
            yield duel.report()


def lineup_of(players: Sequence[BotPlayer], seed: int, to_win: int = 1) -> Lineup:
    return Lineup(tuple(Entrant(each.name) for each in players), MatchTerms(rounds=to_win), seed)


class DuelRound:
    """Call `play_piece` until it is `over`. It may be interrupted at any moment."""

    def __init__(
        self, players: Sequence[BotPlayer], lineup: Lineup, number: int, pieces: int
    ) -> None:
        self.failure: BotError | None = None  # for which a bot has forfeited the match
        self._players, self._most_pieces = players, pieces
        self._seats = [Seat(setup) for setup in lineup.setups(number)]
        self._round = Round.of_match(self._seats)
        self._keys = [deque[Input]() for _ in players]  # planned, and not yet pressed
        self._turn = (lineup.seed + number) % 2  # the seat that drops next
        self._drop_at = PIECE_MS
        self._note = ""
        self._placed = [(0, 0) for _ in players]  # pieces and attack, by the bot's own choice
        self._mark()
        for player in players:
            player.stop()
        self._cpu_before = [player.process.cpu_seconds() for player in players]

    @property
    def over(self) -> bool:
        return self._round.over

    @property
    def inputs(self) -> int:
        return sum(len(seat.log) for seat in self._seats)

    @property
    def attacks(self) -> int:
        return len(self._round.sent)

    def play_piece(self) -> None:
        first, second = self._turn, 1 - self._turn
        self._plan(first, self._drop_at)
        self._plan(second, self._drop_at + PIECE_MS // 2)
        while self._keys[first] and not self.over:
            # The other seat's hands move meanwhile.
            waiting = [seat for seat in (second, first) if self._keys[seat]]
            seat = min(waiting, key=lambda each: self._keys[each][0].time)
            self._round.apply(seat, self._keys[seat].popleft())
            field = self._seats[seat].game.field
            self._placed[seat] = field.pieces, field.attack
        self._turn, self._drop_at = second, self._drop_at + PIECE_MS // 2
        if not self.over and min(self._placed)[0] >= self._most_pieces:
            self._note = "both lasted to the limit"
            for each in self._seats:  # the one way for a replay to hold a draw
                each.apply(Input(self._round.time, "forfeit"))
        self._mark()

    def recordings(self) -> list[Recording]:
        """By seat, up to the last whole `play_piece`."""
        return [
            Recording(seat.setup, tuple(seat.log[:count]), result)
            for seat, (count, result) in zip(self._seats, self._marks, strict=True)
        ]

    def report(self) -> RoundReport:
        """It also tells the bots to stop thinking."""
        cpu = []
        for player, before in zip(self._players, self._cpu_before, strict=True):
            player.stop()
            cpu.append(player.process.cpu_seconds() - before)
        pieces, attack = zip(*self._placed, strict=True)
        return RoundReport(self._round.winner, pieces, attack, tuple(cpu), self._note)

    def _mark(self) -> None:
        self._marks = [(len(seat.log), Result.of(seat.game)) for seat in self._seats]
        for seat in self._seats:
            seat.game.take_events()

    def _plan(self, seat: int, drop_at: int) -> None:
        """Garbage rises only under a lock, so a plan holds until its piece has dropped."""
        player, game = self._players[seat], self._seats[seat].game
        if self.over or self._keys[seat] or game.field.pieces >= self._most_pieces:
            return
        try:
            moves = player.suggestions(game.field)
        except BotError as error:
            self.failure, self._note = error, f"{player.name} forfeits the match"
            self._round.apply(seat, Input(game.time, "forfeit"))
            return
        for suggested in readable(moves, game.field):
            for spin in _SPINS[suggested.move.spin]:
                move = suggested.move._replace(spin=spin)
                if keys := keys_for(game, move, drop_at):
                    player.play(suggested, move)
                    self._keys[seat].extend(keys)
                    return
        self._note = f"{player.name} suggested {'no legal move' if moves else 'nothing'}"
        # Bots say this of a lost position. A forfeit would cost the match, and not just the round.
        while not self.over:
            self._round.apply(seat, Input(game.time, "step", "drop"))


def keys_for(game: Game, move: Placement, drop_at: int) -> list[Input]:
    """Evenly spaced keys that lock the move at that time, tried on a copy. Empty if none do."""
    field, now = game.field, game.time
    if holds := field.shape is not None and field.shape.piece != move.piece:
        field = field.snapshot()
        field.hold()
    if not (path := path_from(field, move)):
        return []
    path = ("hold", *path) if holds else path
    keys = [
        Input(now + (drop_at - now) * count // len(path), "step", action)
        for count, action in enumerate(path, 1)
    ]
    trial = game.snapshot()
    for key in keys:  # a long way round can use up the lock resets
        trial.apply(key)
    locks = [each for each in trial.take_events() if isinstance(each, Lock)]
    made = [(lock.cells, lock.spin, lock.time) for lock in locks]
    return keys if made == [(move.cells, move.spin, drop_at)] else []
