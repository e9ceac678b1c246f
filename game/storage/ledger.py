"""Every game in order, by table, with its sums and averages. It is kept up to date in slices."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from operator import attrgetter

from game.engine.mode import Mode, SetupError, kind_of
from game.storage.averages import Averages, cost_of
from game.storage.figures import has_end
from game.storage.history import History
from game.storage.record import UNFINISHED, Record
from game.storage.restarts import Count, Restarts, local_day
from game.work import Job, Work

_A_SLICE = 40  # games
_SORTED_A_SLICE = 500
_AN_HOUR = 3600


class Sums:
    """Of some attempts. Keys, lines and attack are known only of those that have a record."""

    def __init__(self) -> None:
        self.games = self.restarts = self.finished = 0
        self.pieces = self.time_ms = self.lines = self.keys = self.attack = 0
        self.restart_pieces = self.restart_ms = 0

    @property
    def attempts(self) -> int:
        return self.games + self.restarts

    def add(self, record: Record, finished: bool) -> None:
        self.games += 1
        self.finished += finished
        self.pieces += record.pieces
        self.time_ms += record.time_ms
        self.lines += record.lines
        self.keys += record.keys
        self.attack += record.attack

    def add_restarts(self, runs: int, pieces: int, time_ms: int) -> None:
        self.restarts += runs
        self.restart_pieces += pieces
        self.restart_ms += time_ms


class Runs:
    """A table's games that were played with assist, or those without, oldest first."""

    def __init__(self) -> None:
        self.records: list[Record] = []
        self.averages = Averages()
        self.ranked: list[Record] = []
        self.merits: list[int] = []  # of `ranked`: more is better
        self.best: Record | None = None
        self.merits_of_day: dict[int, list[int]] = {}
        self.best_of_day: dict[int, Record] = {}
        self.best_laps: list[int] = []  # the least time from each split to the next

    def add(self, record: Record, day: int) -> None:
        standing, cost = record.standing, cost_of(record)
        self.records.append(record)
        self.averages.add(cost)
        laps = [end - start for start, end in pairwise((0, *record.splits))]
        shared = list(map(min, self.best_laps, laps))
        self.best_laps = shared + self.best_laps[len(shared) :] + laps[len(shared) :]
        if standing is not None:
            self.ranked.append(record)
            self.merits.append(-int(cost))
            self.merits_of_day.setdefault(day, []).append(self.merits[-1])
            if _beats(standing, self.best_of_day.get(day)):
                self.best_of_day[day] = record
                self.best = record if _beats(standing, self.best) else self.best


def _beats(standing: int, best: Record | None) -> bool:
    to_beat = best.standing if best else None
    return to_beat is None or standing < to_beat


class TableLedger:
    def __init__(self, name: str) -> None:
        self.name = name
        self.mode, self.options = _parsed(name)
        self.records: list[Record] = []
        self.sums = Sums()
        self.days: defaultdict[int, Sums] = defaultdict(Sums)
        self._runs = {False: Runs(), True: Runs()}
        self.built: Mode | None = None  # None if this copy of the game lacks it
        with suppress(SetupError, TypeError):
            self.built = kind_of(self.mode).at_version(0, self.options)

    @property
    def is_ranked(self) -> bool:
        return self.built is not None and kind_of(self.mode).ranked_by != "nothing"

    def runs(self) -> Runs:
        """The unaided ones, unless only games with assist have a result."""
        unaided, aided = self._runs[False], self._runs[True]
        return aided if not unaided.ranked and (aided.ranked or not unaided.records) else unaided

    def is_finished(self, record: Record) -> bool:
        """A game with no goal or time to reach is finished wherever it ends."""
        if self.built and has_end(self.built):
            return record.won
        return UNFINISHED not in record.marks

    def add(self, record: Record) -> None:
        day, finished = local_day(record.when), self.is_finished(record)
        self.records.append(record)
        self.sums.add(record, finished)
        self.days[day].add(record, finished)
        if self.is_ranked:
            self._runs[record.assisted].add(record, day)


class GameLedger:
    """Games that were taken over, and second endings, are no attempts and are left out."""

    def __init__(self, history: History, restarts: Restarts) -> None:
        self.tables: dict[str, TableLedger] = {}
        self._history, self._restarts = history, restarts
        self._taken = 0  # how many of the history's games, which grows only at its end
        self._latest = (0, "")
        self._counted: dict[str, Count] = {}
        self._table_names: dict[object, str] = {}
        self._job: Job[None] | None = None

    def updating(self) -> Work[None]:
        """Takes in what is new. If it is dropped, the next one goes on from there."""
        while self._job and self._job.step():
            yield self._job.progress
        self._job = Job(self._taking_in())
        while self._job.step():
            yield self._job.progress

    def in_all(self, day: int | None = None) -> Sums:
        """Over every table, for one `local_day` or for all."""
        tables = self.tables.values()
        if day is None:
            return _summed(table.sums for table in tables)
        return _summed(table.days[day] for table in tables if day in table.days)

    def _taking_in(self) -> Work[None]:
        yield from (0.0 for _share in self._history.read_packs())
        records = list(self._history.by_id().values())
        news = yield from in_order(records[self._taken :])
        if news and news[0].age < self._latest:  # from an import, or a clock that was put back
            news = yield from in_order(records)
            self.tables, self._counted = {}, {}
        self._taken = len(records)
        for done, record in enumerate(news):
            if done % _A_SLICE == 0:
                yield done / len(news)
            if "takeover" not in record.marks:
                self._add(record)
        for done, count in enumerate((yield from self._restarts.reading()), 1):
            self._count(count)
            if done % _A_SLICE == 0:
                yield None

    def _add(self, record: Record) -> None:
        choices = (record.mode, *record.options.items())
        if choices not in self._table_names:
            self._table_names[choices] = record.table
        self._table(self._table_names[choices]).add(record)
        self._latest = record.age

    def _count(self, count: Count) -> None:
        before = self._counted.get(count.id, Count(*count[:3]))
        if count.runs > before.runs:
            self._counted[count.id] = count
            table = self._table(count.table)
            more = [new - old for new, old in zip(count[3:], before[3:], strict=True)]
            table.sums.add_restarts(*more)
            table.days[local_day(count.when)].add_restarts(*more)

    def _table(self, name: str) -> TableLedger:
        if name not in self.tables:
            self.tables[name] = TableLedger(name)
        return self.tables[name]


def in_order(records: Sequence[Record]) -> Work[list[Record]]:
    """Oldest first. They are sorted an hour at a time, since one sort would outlast a frame."""
    hours = defaultdict[int, list[Record]](list)
    for done, record in enumerate(records, 1):
        hours[record.when // _AN_HOUR].append(record)
        if done % _SORTED_A_SLICE == 0:
            yield None
    ordered: list[Record] = []
    for hour in sorted(hours):
        slices = len(ordered) // _SORTED_A_SLICE
        ordered += sorted(hours[hour], key=attrgetter("when", "id"))
        if len(ordered) // _SORTED_A_SLICE > slices:
            yield None
    return ordered


def _summed(parts: Iterable[Sums]) -> Sums:
    total = Sums()
    for part in parts:
        for name, amount in vars(part).items():
            setattr(total, name, getattr(total, name) + amount)
    return total


def _parsed(table: str) -> tuple[str, dict[str, int | str]]:
    """What `table_of` was given, as far as the name holds it."""
    mode, *parts = table.split(":")
    stated = dict(part.partition("=")[::2] for part in parts)
    return mode, {
        option.name: next(
            (each for each in option.choices if str(each) == stated[option.name]),
            stated[option.name],
        )
        for option in kind_of(mode).options
        if option.name in stated
    }
