"""The files that the player has brought since the game started, read one after another."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.worded import to_keep
from game.work import Job, Work, without_full_collection

if TYPE_CHECKING:  # the menu should not wait for these
    from game.formats.importers.values import SettingsFile, Source
    from game.play.opened_file import OpenedFile

    # A function shows one of our own files.
    Contents = OpenedFile | SettingsFile | Callable[[], object]

MOST_BYTES = 128 * 1024 * 1024
_MOST_LISTED = 200  # of earlier drops; the latest is always listed whole
_MOST_OPEN = 2  # a parsed file takes ten times its size, so the others are read again


class Gist(NamedTuple):
    """What a list says of a file of games."""

    source: "Source"
    mode: str
    date: str
    wins: tuple[tuple[str, int], ...]  # for each player
    time_ms: int | None  # of a lone game


class Arrival:
    """One file, or pasted text if it has no name."""

    def __init__(self, name: str, data: str | bytes, read: Callable[[], "Work[Contents]"]) -> None:
        self.name, self.data, self.read = name, data, read
        self.is_read = self.has_settings = False
        self.progress = 0.0
        self.gist: Gist | None = None
        self.refusal: ValueError | None = None


class Arrivals:
    def __init__(self) -> None:
        self.latest: list[Arrival] = []  # those that came together, in their order
        self.earlier: list[Arrival] = []  # the newest first
        self.awaited = 0  # of the latest drop, and still with the host
        self.wanted: Arrival | None = None  # it came alone, and opens as soon as it is read
        self.drops = self.changes = 0
        self._open: dict[Arrival, OpenedFile] = {}

    @property
    def listed(self) -> list[Arrival]:
        return self.latest + self.earlier

    @property
    def unread(self) -> list[Arrival]:
        return [each for each in self.listed if not each.is_read]

    def has_room_for(self, size: int, among: int) -> bool:
        kept = self.latest if self.continues(among) else []
        return size + sum(len(each.data) for each in kept) <= MOST_BYTES

    def continues(self, among: int) -> bool:
        """Whether the next file, one of so many, belongs to the latest drop."""
        return among > 1 and self.awaited > 0

    def add(self, arrival: Arrival, among: int = 1) -> None:
        if not self.continues(among):
            self.latest, self.earlier, self.awaited = [], self.listed, among
            self.drops += 1
        self.awaited -= 1
        for twin in self.earlier:
            if (twin.name, twin.data) == (arrival.name, arrival.data):
                self.earlier.remove(twin)
                arrival = twin if twin.gist else arrival
                break
        self.latest.append(arrival)
        self.wanted = arrival if among == 1 else None
        size = sum(len(each.data) for each in self.listed)
        while self.earlier and (size > MOST_BYTES or len(self.earlier) > _MOST_LISTED):
            size -= len(self.earlier[-1].data)
            self.forget(self.earlier[-1])
        self.changes += 1

    def forget(self, arrival: Arrival) -> None:
        for files in (self.latest, self.earlier):
            if arrival in files:
                files.remove(arrival)
        self._open.pop(arrival, None)
        self.changes += 1

    def reading(self, arrival: Arrival) -> "Work[Contents | None]":
        """None if it is refused."""
        from game.formats.importers.values import SettingsFile
        from game.play.opened_file import OpenedFile

        contents: Contents | None = self._open.pop(arrival, None)
        try:
            contents = contents or (yield from _followed(arrival))
        except ValueError as error:
            arrival.refusal, arrival.data = to_keep(error), arrival.data[:4096]
        if isinstance(contents, OpenedFile):
            file = contents.imported
            wins = tuple((player, file.wins(player)) for player in file.players)
            time = contents.side((0, 0)).stated.time_ms if len(contents.spots) == 1 else None
            arrival.gist = Gist(file.source, file.mode, file.date, wins, time)
            self._open = dict([*self._open.items(), (arrival, contents)][-_MOST_OPEN:])
        arrival.is_read, arrival.has_settings = True, isinstance(contents, SettingsFile)
        self.changes += 1
        return contents


def _followed(arrival: Arrival) -> "Work[Contents]":
    """Its reading, with a progress that never goes back."""
    job, arrival.progress = Job(arrival.read()), 0.0
    while without_full_collection(job.step):
        arrival.progress = max(arrival.progress, job.progress)
        yield arrival.progress
    return job.result
