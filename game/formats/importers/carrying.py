"""The games of an opened file as replays of ours, each played only when it is first wanted."""

from contextlib import suppress

from game.formats.importers.errors import GameRefusedError
from game.formats.importers.scripting import scripting
from game.formats.importers.values import Imported, Played
from game.formats.names import plain_name
from game.formats.recording import Origin, Recording, Replay
from game.worded import to_keep
from game.work import Work


class Carrier:
    """Rounds and sides count from 0. Each method raises `GameRefusedError` for its own game."""

    def __init__(self, imported: Imported) -> None:
        self.imported = imported
        self._games: dict[tuple[int, int], tuple[Played, Recording] | GameRefusedError] = {}

    def played(self, number: int, side: int) -> Work[Played]:
        return (yield from self._game(number, side))[0]

    def recording(self, number: int, side: int) -> Work[Recording]:
        return (yield from self._game(number, side))[1]

    def replay(self, number: int, side: int) -> Work[Replay]:
        """That side in the first seat, beside its opponent if that game opens too.

        Among several opponents, it is the winner, or else the first.
        """
        sides = self.imported.rounds[number]
        others = (each for each in range(len(sides)) if each != side)
        seats = [side, *sorted(others, key=lambda each: not sides[each].won)[:1]]
        games = [(yield from self.recording(number, side))]
        with suppress(GameRefusedError):
            for other in seats[1:]:
                games.append((yield from self.recording(number, other)))
        source, mode, date, _ = self.imported
        names = tuple(plain_name(sides[each].player) for each in seats)
        winner = next((seat for seat, each in enumerate(seats) if sides[each].won), None)
        origin = Origin(source, plain_name(mode), date, number + 1, names, winner)
        return Replay(tuple(games), origin=origin)

    def _game(self, number: int, side: int) -> Work[tuple[Played, Recording]]:
        if (number, side) not in self._games:
            try:
                played = yield from self.imported.rounds[number][side].playing()
                self._games[number, side] = played, (yield from scripting(played))
            except GameRefusedError as error:
                self._games[number, side] = to_keep(error)
        game = self._games[number, side]
        if isinstance(game, GameRefusedError):
            raise to_keep(game)
        return game
