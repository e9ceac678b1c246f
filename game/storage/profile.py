"""Everything that is kept about a player: opening it, adding to it, and export and import."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.engine import Input, Setup
from game.engine.mode import kind_of
from game.formats.errors import ProfileError, ReplayError
from game.storage import endings, extras
from game.storage.belongings import Belongings
from game.storage.holdings import Holdings
from game.storage.played_games import PlayedGames, is_attempt
from game.storage.record import BRANCH, OFF_DAY, REPEAT, Record, table_of
from game.storage.settings import Settings, check_setting
from game.storage.store import Store
from game.storage.vault import StorageProblem
from game.work import Work, finish

if TYPE_CHECKING:
    # What only a game needs is imported when it is first used, to keep the way to the menu short.
    from game.formats.recording import Replay
    from game.storage.exporting import Export
    from game.storage.importing import ImportPlan
    from game.storage.journal import Journal
    from game.storage.match_draft import MatchDraft
    from game.storage.saved_game import SavedGame

__all__ = ["KeptGame", "Profile", "ProfileError", "Record", "StorageProblem", "table_of"]


class KeptGame(NamedTuple):
    """What became of a game that ended. Only a game that two tabs played is not "recorded".

    "branch": the other tab recorded it first, and this ending is in the library, unranked.
    "elsewhere": the other tab has all of it, so nothing was stored.
    """

    record: Record  # with the marks that the profile adds
    rank: int | None  # in its table, from 1
    how: Literal["recorded", "branch", "elsewhere"] = "recorded"


class Profile(PlayedGames, Belongings):
    """Never raises for trouble with storage: it works on in memory and adds to `problems`."""

    def __init__(self, store: Store) -> None:
        self._held = held = Holdings(store)
        self._vault, self._history, self._library = held.vault, held.history, held.library
        if any(key.endswith(".record") for key in held.vault.keys("journal.")):
            self._finish_recording()

    @property
    def settings(self) -> Settings:
        return self._held.settings

    @property
    def problems(self) -> list[StorageProblem]:
        """Each topic is added once. Whoever shows one removes it."""
        return self._vault.problems

    @property
    def has_unsaved(self) -> bool:
        """Whether closing or reloading now would lose anything. `flush` first."""
        return self._vault.has_unsaved()

    def reload(self) -> None:
        """Take in what another tab has written. It reads no game or note a second time."""
        self._held.reload()
        self._vault.shelf()  # which tells of a replay that could not be written after all

    def _finish_recording(self) -> None:
        """After a kill between a game's record and the removal of its journal."""
        from game.storage.saved_game import saved_games

        for saved in list(saved_games(self._vault)):
            game_id = saved.record_id
            if game_id in self._history.digest.ids and (
                record := self._history.by_id().get(game_id)
            ):
                self._add_replay(record, saved.load())
                saved.discard()

    def flush(self) -> None:
        """Try again to write whatever could not be saved."""
        self._vault.flush()

    def change(self, **settings: object) -> None:
        """Raises `SettingError`, and changes nothing, if any value is not allowed."""
        chosen = {name: check_setting(name, value) for name, value in settings.items()}
        self._held.choose(chosen)
        extras.save_settings(self._vault, chosen)

    def add_game(self, record: Record, replay: "Replay | None") -> int | None:
        """Returns its rank in its table, from 1, or None if it is not ranked."""
        return self._add(record, replay).rank

    def keep_game(
        self, journal: "Journal | SavedGame | MatchDraft", record: Record, replay: "Replay"
    ) -> KeptGame:
        """Record a game, and only then remove its saved copy, which must be up to date."""
        journal.ends_as(record.id)
        kept = self._add(record, replay)
        journal.discard()
        self.flush()  # if storage was full, the saved copy has just made room
        return kept

    def _add(self, record: Record, replay: "Replay | None") -> KeptGame:
        self.flush()
        if kind_of(record.mode).daily and "seeded" in record.marks:
            record = record._replace(marks=record.marks | {OFF_DAY})
        ids = self.latest_digest().ids
        if record.id not in ids and (end := endings.end_of(self._vault, record.id, ids)):
            if end.overtaken and (end.recorded or self._is_saved(end.lineage)):
                return KeptGame(record, None, "elsewhere")
            marks = {REPEAT} if end.lineage.repeat else set()
            marks |= {BRANCH, "takeover"} if end.recorded else set()
            record = record._replace(marks=record.marks | marks)
        rank = self._history.add(record)
        if replay is not None:
            self._add_replay(record, replay)
        return KeptGame(record, rank, "branch" if record.is_branch else "recorded")

    def _is_saved(self, lineage: endings.Lineage) -> bool:
        return any(saved.lineage == lineage for saved in self._unfinished())

    def _add_replay(self, record: Record, replay: "Replay") -> None:
        from game.formats.replay import encode

        with suppress(ReplayError):  # a game beyond a replay's limits still has its record
            self._library.add(
                record.id, encode(replay.in_whole_rounds()), may_trim=self._held.is_whole
            )

    def begin_journal(
        self, setup: Setup, marks: Iterable[str], inputs: Sequence[Input] = ()
    ) -> "Journal":
        from game.storage.journal import Journal

        marks, repeat = frozenset(marks), False
        if is_attempt(setup, marks):
            self._history.reload()
            repeat = any(each.mode == setup.mode for each in self._attempts(setup.seed))
        return Journal(self._vault).begin(setup, marks, inputs, repeat)

    def retiring(self, saved: "SavedGame", when: float) -> Work[KeptGame]:
        """End an unfinished game as it stands: it becomes a record with its replay."""
        from game.storage.figures import record_of

        replay = yield from saved.loading()
        record = yield from record_of(replay, when)
        return self.keep_game(saved, record, replay)

    def tidying(self, when: float) -> Work[list[Record]]:
        """Retire the oldest unfinished games beyond `journal.MOST_SAVED`. Returns their records."""
        records: list[Record] = []
        if not self._vault.keys("journal."):
            return records
        from game.storage.journal import MOST_SAVED

        unfinished = []
        for saved in self._unfinished():
            unfinished.append(saved)
            yield None
        for saved in reversed(unfinished[MOST_SAVED:]):
            if self.has_unsaved:  # its record would be in memory only
                break
            kept = yield from self.retiring(saved, when)
            records += [kept.record] if kept.how != "elsewhere" else []
        return records

    def match_draft(self, name: str) -> "MatchDraft":
        from game.storage.match_draft import MatchDraft

        return MatchDraft(self._vault, name)

    @property
    def has_match_drafts(self) -> bool:
        return bool(self._vault.keys("draft."))

    def recovering(self, now: float) -> Work[list[Record]]:
        """Record the live matches whose tab or window was closed before their end."""
        records: list[Record] = []
        if not self.has_match_drafts:
            return records
        from game.storage.figures import record_of
        from game.storage.match_draft import drafts_in

        for draft in [each for each in drafts_in(self._vault) if each.is_left(now)]:
            replay = yield from draft.loading()
            record = replay and (yield from record_of(replay, draft.when or now))
            if not (replay and record and record.pieces):
                draft.discard()
            elif known := self._history.by_id().get(draft.record_id or ""):
                # A kill came between its record and the removal of the draft.
                if known.pieces == record.pieces:
                    self._add_replay(known, replay)
                draft.discard()
            elif (kept := self.keep_game(draft, record, replay)).how != "elsewhere":
                records.append(kept.record)
        return records

    def exporting(self) -> Generator[float, None, "Export"]:
        from game.storage.exporting import export

        return export(self._held)

    def export(self) -> bytes:
        """At once and as one file, of any size. It says in `incomplete` if it is short."""
        from game.storage import exporting, transfer

        return transfer.write_file(finish(exporting.gather(self._held))[0])

    def planning_import(self, data: bytes) -> Generator[float, None, "ImportPlan"]:
        """Check an exported profile, and change nothing. Raises `ProfileError`."""
        from game.storage.importing import plan_import

        return plan_import(self._held, data)

    def merge(self, data: bytes) -> int:
        """Add an exported profile to this one, and take its settings. Returns the games added.

        Not for the browser, whose replays are written between frames.
        """
        return finish(self.merging(data))

    def merging(self, data: bytes) -> Generator[float, None, int]:
        """Both steps of an import, in slices. Its progress goes from 0 to 1 several times."""
        plan = yield from self.planning_import(data)
        return (yield from plan.applying())
