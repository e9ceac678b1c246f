"""Another program's file of games, and what is known of each game so far."""

from collections.abc import Sequence

from game.formats.importers import door
from game.formats.importers.carrying import Carrier
from game.formats.importers.errors import GameRefusedError
from game.formats.importers.values import Imported, SettingsFile, Side
from game.formats.recording import Replay
from game.worded import to_keep
from game.work import Work

Spot = tuple[int, int]  # a round and a side, each from 0
_MOST_OWN_NAMES = 16


class OpenedFile:
    def __init__(self, imported: Imported) -> None:
        self.imported = imported
        self.spots = [
            (number, side)
            for number, sides in enumerate(imported.rounds)
            for side in range(len(sides))
        ]
        self.verdicts: dict[Spot, GameRefusedError | None] = {}  # None for a game that agrees
        self.refused = 0
        self._carrier = Carrier(imported)

    def side(self, spot: Spot) -> Side:
        return self.imported.rounds[spot[0]][spot[1]]

    def settings_of(self, spot: Spot) -> SettingsFile | None:
        handling = self.side(spot).handling
        return SettingsFile(self.imported.source, handling, {}) if handling else None

    def own_player(self, own_names: Sequence[str]) -> str | None:
        """None if the player must be asked."""
        players = self.imported.players
        if len(players) == 1:
            return players[0]
        return next((name for name in own_names if name in players), None)

    def most_telling(self, player: str) -> Spot | None:
        """Their longest lost round, or their longest of all. Never one that was refused."""

        def weight(spot: Spot) -> tuple[bool, int, int]:
            side = self.side(spot)
            return side.won is False, side.stated.pieces or 0, spot[0]

        games = (spot for spot in self.spots if self.side(spot).player == player)
        open_games = (spot for spot in games if not self.verdicts.get(spot))
        played = (spot for spot in open_games if self.side(spot).stated.pieces != 0)
        return max(played, key=weight, default=None)

    def carrying(self, spot: Spot) -> Work[Replay | None]:
        """None if the game is refused; `verdicts` then says why."""
        if not self.verdicts.get(spot):
            try:
                replay = yield from self._carrier.replay(*spot)
            except GameRefusedError as error:
                self._note(spot, error)
            else:
                self._note(spot, None)
                return replay
        return None

    def carrying_most_telling(self, player: str) -> Work[Replay | None]:
        """Passes over games that turn out to be refused."""
        while spot := self.most_telling(player):
            if replay := (yield from self.carrying(spot)):
                return replay
        return None

    def checking(self, first: str | None) -> Work[None]:
        """Every game, from the one that `first` will most likely ask for."""
        for player in self.imported.players[:2] if first is None else (first,):
            yield from self.carrying_most_telling(player)
        for spot in self.spots:
            if spot not in self.verdicts:
                try:
                    yield from self._carrier.played(*spot)
                except GameRefusedError as error:
                    self._note(spot, error)
                else:
                    self._note(spot, None)

    def _note(self, spot: Spot, verdict: GameRefusedError | None) -> None:
        self.refused += bool(verdict) and not self.verdicts.get(spot)
        self.verdicts[spot] = verdict and to_keep(verdict)


def opening_file(data: str | bytes) -> Work[OpenedFile | SettingsFile]:
    """A file of one game stands or falls with it, so that game is checked at once."""
    found = yield from door.opening(data)
    if isinstance(found, SettingsFile):
        return found
    opened = OpenedFile(found)
    if len(opened.spots) == 1:
        yield from opened.carrying((0, 0))
        if refusal := opened.verdicts[0, 0]:
            raise to_keep(refusal)
    return opened


def with_own_name(names: Sequence[str], name: str, others: Sequence[str]) -> tuple[str, ...]:
    """The player is `name`, and so none of the `others` in that match."""
    kept = (each for each in names if each != name and each not in others)
    return (name, *kept)[:_MOST_OWN_NAMES]
