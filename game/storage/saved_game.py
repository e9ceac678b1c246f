"""A game that was left unfinished, read back from its journal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from game.engine import Input
from game.formats import checked
from game.formats.recording import Recording, Replay
from game.storage.endings import note_end
from game.storage.journal import Journal, JournalCopy
from game.storage.journal_layout import (
    MAX_RIVAL,
    NOT_STARTED,
    RING,
    VOLUME,
    Entry,
    Head,
    Part,
    extend,
    key_of,
    names_in,
    open_head,
    place_of,
    read_entry,
    read_parts,
    read_volume,
    remove,
    vault_of,
    volume_of,
)
from game.storage.journal_pages import Pages, read_checkpoint
from game.storage.record import REPEAT, Record
from game.storage.store import StorageError, Store
from game.storage.vault import Vault
from game.work import Work, finish


class Shortcut(NamedTuple):
    """A saved game as its checkpoint, and what has been played since."""

    state: object  # what `Journal.checkpoint` was given
    since: Replay  # every game, with only its inputs after the checkpoint
    earlier: Work[list[Part]]  # reads the inputs before it
    copy: JournalCopy
    read_at: int  # the number of the latest entry when it was found


class SavedGame:
    """A game that can be continued. Its figures are the player's, in the latest round."""

    def __init__(self, vault: Vault, name: str, head: Head) -> None:
        self._vault, self._name, self._head = vault, name, head.entry
        self._replay: Replay | None = None
        self._volume: dict[int, Entry] = {}  # the last one read, by number
        self._read_at = 0  # the number of the latest entry when `_replay` was read
        self.setup, self.lineage, self.replaces = head.setup, head.lineage, head.replaces
        self.players = head.players
        latest = self._latest()
        self.pieces, self.lines, self.score, self.time_ms, _ = latest.summary
        self.marks = latest.marks

    def so_far(self, when: int) -> Record:
        """A record to show, and never to store: it has only the figures above."""
        setup, marks = self.setup, set(self.marks)
        marks |= {"assisted"} if setup.assist != "off" else set()
        marks |= {REPEAT} if self.lineage.repeat else set()
        game = (self.lineage.game, when, setup.mode, setup.options, setup.seed, frozenset(marks))
        return Record(*game, False, self.pieces, self.lines, self.score, self.time_ms, 0, 0, {}, ())

    @property
    def record_id(self) -> str | None:
        """What `Journal.ends_as` was told."""
        return self._vault.load(key_of(self._name, "record"), checked.text)

    @property
    def rival(self) -> str | None:
        """What `Journal.races` was told."""
        key = key_of(self._name, "rival")
        return self._vault.load(key, lambda value: checked.text(value, MAX_RIVAL))

    @property
    def is_gone(self) -> bool:
        """Whether another tab has continued or ended it. What was read meanwhile may be short."""
        return self._vault.is_gone(key_of(self._name, "head"))

    def load(self) -> Replay:
        """Every game as of its last `append`, or as far as it can still be read."""
        return finish(self.loading())

    def loading(self) -> Work[Replay]:
        """`load`, in slices."""
        if self._replay is None:
            games: list[Part] = []
            marks, self._read_at = self._head.marks, self._latest().number
            for entry in chain([self._head], self._entries(1)):
                try:
                    parts = read_parts(entry.parts, games)
                except ValueError as error:
                    self._vault.reject(self._key_of(entry.number), error)
                    break
                marks = entry.marks
                for part in parts:
                    extend(games, part)
                yield None
            self._replay = self._replay_of(games, marks)
        return self._replay

    def finding_shortcut(self) -> Work[Shortcut | None]:
        """None if there is no checkpoint that fits, or any damage, which `load` deals with."""
        vault, head, rival = self._vault, self._head, self.rival
        checkpoint = vault.load(key_of(self._name, "checkpoint"), read_checkpoint)
        if checkpoint is None:
            return None
        read_at = self._latest().number
        pages = yield from self._pages_up_to(checkpoint.pages)
        last = self._numbered(checkpoint.pages * RING) if checkpoint.pages else head
        if not (last and pages.lead_to(checkpoint, rival)):
            return None
        # Each game starts with a marker, which no later input may come before.
        games = [
            g._replace(inputs=[Input(g.result.time_ms, "release-all")]) for g in checkpoint.games
        ]
        rest: list[Part] = []
        for entry in self._entries(checkpoint.pages + 1, follows=True):
            try:
                parts = read_parts(entry.parts, games)
            except ValueError:
                return None
            last = entry
            for part in parts:
                rest.append(part)
                extend(games, part._replace(inputs=list(part.inputs)))
            yield None
        for game in games[: len(checkpoint.games)]:
            del game.inputs[0]
        copy = JournalCopy(self.lineage, last.marks, rival, rest, pages, checkpoint.games)
        since = self._replay_of(games, last.marks)
        return Shortcut(checkpoint.state, since, pages.reading(), copy, read_at)

    def resume(self) -> Journal:
        """A journal that goes on from what `load` gives."""
        return finish(self.resuming())

    def resuming(
        self,
        shortcut: Shortcut | None = None,
        added: Sequence[Recording] = (),
        state: object = None,
    ) -> Work[Journal]:
        """`resume` in slices, or from a shortcut. `state` is a checkpoint for the new journal."""
        if shortcut:
            replay, copy, read_at = shortcut.since, shortcut.copy, shortcut.read_at
        else:
            replay = yield from self.loading()
            copy = JournalCopy(self.lineage, replay.marks, self.rival, _parts_of(replay.games))
            read_at = self._read_at

        def replaces() -> list[str]:
            """If another tab has played on since the game was read, its copy stays."""
            names = self.replaces if self._latest().number > read_at else self._names()
            return [name for name in names if not self._vault.is_gone(key_of(name, "head"))]

        journal = Journal(self._vault)
        rest = [*copy.rest, *_parts_of(added, len(replay.games))]
        yield from journal.taking_up(
            copy._replace(rest=rest, players=self.players), replaces, state
        )
        return journal

    def ends_as(self, game_id: str) -> None:
        """As `Journal.ends_as`."""
        taken = self.is_gone
        if not taken:
            self._vault.save(key_of(self._name, "record"), game_id)
        note_end(self._vault, self.lineage, game_id, taken)

    def discard(self) -> None:
        remove(self._vault, self._names())

    def _names(self) -> list[str]:
        return [*self.replaces, self._name]

    def _pages_up_to(self, count: int) -> Work[Pages]:
        """As many as can be had. Volumes are taken unread, for a checksum to vouch for."""
        pages = Pages(self._head.written())
        with suppress(StorageError):
            while pages.count + VOLUME <= count and (
                text := self._vault.store.read(key_of(self._name, volume_of(pages.count + 1)))
            ):
                pages.add_volume(text)
                yield None
        while pages.count < count and (entry := self._numbered(RING * (pages.count + 1))):
            pages.add(entry.written())
            yield None
        return pages

    def _latest(self) -> Entry:
        keys = set(self._vault.keys(key_of(self._name, "")))
        pages = 0
        while key_of(self._name, volume_of(pages + 1)) in keys:
            pages += VOLUME
        while key_of(self._name, f"page-{pages + 1}") in keys:
            pages += 1
        return ([*self._entries(max(pages, 1))] or [*self._entries(1)] or [self._head])[-1]

    def _replay_of(self, games: Sequence[Part], marks: frozenset[str]) -> Replay:
        recordings = [Recording(g.setup or self.setup, tuple(g.inputs), g.result) for g in games]
        recordings = recordings or [Recording(self.setup, (), NOT_STARTED)]
        return Replay(tuple(recordings), marks, names=self.players)

    def _entries(self, first_page: int, follows: bool = False) -> Iterator[Entry]:
        """With `follows`, the page before the first is known to be there."""
        number = first_page * RING
        while entry := self._numbered(number):
            yield entry
            number += RING
        if number > first_page * RING or first_page == 1 or follows:
            for later in range(number - RING + 1, number):
                if not (entry := self._numbered(later)):
                    return
                yield entry

    def _key_of(self, number: int) -> str:
        place = volume_of(number // RING) if number in self._volume else place_of(number)
        return key_of(self._name, place)

    def _numbered(self, number: int) -> Entry | None:
        if number % RING == 0 and number not in self._volume:
            volume = self._vault.load(key_of(self._name, volume_of(number // RING)), read_volume)
            self._volume = {entry.number: entry for entry in volume or ()}
        entry = self._volume.get(number) or self._vault.load(self._key_of(number), read_entry)
        return entry if entry and entry.number == number else None


def _parts_of(games: Sequence[Recording], first_side: int = 0) -> list[Part]:
    return [
        Part(side, g.setup, list(g.inputs), g.result) for side, g in enumerate(games, first_side)
    ]


def saved_games(store: Store | Vault) -> Iterator[SavedGame]:
    """Newest first."""
    vault = vault_of(store)
    replaced: set[str] = set()  # copies that were left by a kill while a game was continued
    for name in names_in(vault.keys("journal.")):
        if name not in replaced and (head := open_head(vault, name)):
            replaced.update(head.replaces)
            yield SavedGame(vault, name, head)


def saved_game(store: Store | Vault) -> SavedGame | None:
    """The newest game that was left unfinished."""
    return next(saved_games(store), None)
