"""What a profile can tell of its games: records, tables, dailies, replays and unfinished ones."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.engine import Setup
from game.engine.mode import kind_of
from game.storage import daily
from game.storage.attempts import first_and_best
from game.storage.digest import Digest
from game.storage.history import History
from game.storage.holdings import Holdings
from game.storage.library import Library
from game.storage.record import Record
from game.storage.vault import Vault
from game.work import Work, finish

if TYPE_CHECKING:
    # What only a game needs is imported when it is first used, to keep the way to the menu short.
    from game.storage.ledger import GameLedger
    from game.storage.restarts import Restarts
    from game.storage.saved_game import SavedGame


class PlayedGames:
    """A part of `Profile`."""

    _held: Holdings
    _vault: Vault
    _history: History
    _library: Library

    @property
    def is_behind(self) -> bool:
        """An earlier version stored it, and `digest` would first have to read every game."""
        return self._history.is_behind

    def catching_up(self) -> Work[None]:
        """What the first `digest` would do at once, in slices."""
        return self._history.catching_up()

    def digest(self) -> Digest:
        """What medals, feats and comparisons are worked out from."""
        finish(self.catching_up())
        return self._history.digest

    def latest_digest(self) -> Digest:
        self._history.reload()  # on the desktop, nothing tells of another process's games
        return self.digest()

    def reading_history(self) -> Iterator[float]:
        """What the first `history` or `library` would do at once, in slices with their progress."""
        return self._history.read_packs()

    def history(self, table: str | None = None) -> list[Record]:
        """Oldest first."""
        records = (each for each in self._history.by_id().values() if not each.is_branch)
        mode = table and table.partition(":")[0]
        chosen = [r for r in records if table is None or (r.mode == mode and r.table == table)]
        return sorted(chosen, key=lambda record: record.age)

    def records(self) -> list[Record]:
        """In no order, and with branches. It is quick once the history has been read."""
        return list(self._history.by_id().values())

    @property
    def ledger(self) -> "GameLedger":
        """Run its `updating` first."""
        return self._held.ledger

    @property
    def restarts(self) -> "Restarts":
        return self._held.restarts

    def best_ten(self, table: str) -> list[Record]:
        return list(self._history.digest.best.get(table, ()))

    def best(self, table: str) -> Record | None:
        return next(iter(self.best_ten(table)), None)

    def tables(self) -> list[str]:
        """Those with any game, ranked or not."""
        return sorted(self._history.digest.standings)

    def games_played(self) -> int:
        return len(self._history.digest.ids) - len(self._history.digest.branches)

    def daily(self, day: int) -> tuple[Record | None, Record | None]:
        """That day's first attempt, and its best. A first that is still saved is as it stands."""
        return first_and_best(self._attempts(day))

    def _attempts(self, day: int) -> list[Record]:
        saved = (each.so_far(0) for each in self.saved_dailies(day))
        return [*self._history.digest.days.get(day, ()), *saved]

    def late_daily(self, day: int) -> Record | None:
        """The best finish of that day's challenge on a later day."""
        return self._history.digest.late.get(day)

    def attempted_days(self) -> set[int]:
        saved = (each for each in self._unfinished() if is_attempt(each.setup, each.marks))
        return {*self._history.digest.days, *(each.setup.seed for each in saved)}

    def finished_days(self) -> set[int]:
        """Those that count towards a streak."""
        return self._history.digest.finished_days()

    def saved_dailies(self, day: int) -> list["SavedGame"]:
        """The unfinished attempts at that day's challenge, the one begun first first."""
        found = [
            saved
            for saved in self._unfinished()
            if is_attempt(saved.setup, saved.marks) and saved.setup.seed == day
        ]
        return sorted(found, key=lambda saved: saved.lineage.repeat)

    def daily_streak(self, today: int) -> int:
        return daily.streak(self._history.digest.finished_days(), today)

    def beaten_levels(self) -> set[int]:
        return set(self._history.digest.wins)

    def library(self) -> list[Record]:
        """The games that have a stored replay, newest first."""
        records = self._history.by_id()
        return [records[each] for each in self._library.newest_first() if each in records]

    def replay_ids(self) -> list[str]:
        """Of the games that have a stored replay, newest first."""
        return self._library.newest_first()

    def replay_code(self, game_id: str) -> str | None:
        return self._library.code(game_id)

    def is_starred(self, game_id: str) -> bool:
        return game_id in self._library.starred

    def star(self, game_id: str, on: bool) -> None:
        self._library.star(game_id, on)

    def saved_game(self) -> "SavedGame | None":
        """The newest of `saved_games`."""
        return next(self._unfinished(), None)

    def saved_games(self) -> list["SavedGame"]:
        """Every unfinished game, the one last begun or continued first."""
        return list(self._unfinished())

    def count_saved_games(self) -> int:
        """Quickly, without reading any."""
        return sum(key.endswith(".head") for key in self._vault.keys("journal."))

    def _unfinished(self) -> Iterator["SavedGame"]:
        if self._vault.keys("journal."):
            from game.storage.saved_game import saved_games

            recorded = self._history.digest.ids
            yield from (each for each in saved_games(self._vault) if each.record_id not in recorded)


def is_attempt(setup: Setup, marks: frozenset[str]) -> bool:
    """Whether it is a daily that was begun on its own day."""
    return (
        kind_of(setup.mode).daily
        and daily.is_day(setup.seed)
        and not marks & {"seeded", "takeover"}
    )
