"""The game in progress, saved a piece at a time.

A store can only replace a key's whole text, so a journal is a row of keys under
`journal.<name>.`: a `head`, written once, then a small numbered entry for each piece. Entries go
round a ring of slots, and each full round is written again as one page, so a long game needs few
keys and no write grows with it. Reading stops at the first entry that is missing.

Only one `Journal` ever writes under a name: resuming copies the game to a new one. So tabs cannot
mix their games, and one whose game another has taken or discarded just saves it afresh.
"""

import os
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.engine import Game, Input, Setup
from game.engine.events import Ending
from game.formats import checked, recording
from game.formats.profile.vault import Vault
from game.formats.recording import Columns, Recording, Replay, Result
from game.formats.store import Store

MOST_SAVED = 3
RING = 32
_NOT_STARTED = Result(0, 0, 0, 0)


class _Part(NamedTuple):
    """What is new in one of a replay's games."""

    side: int
    setup: Setup | None  # only the first time
    inputs: list[Input]
    result: Result


class _Entry(NamedTuple):
    number: int
    marks: frozenset[str]
    summary: Result  # of the player's latest game
    parts: object  # read only when the game is loaded


class Journal:
    def __init__(self, store: Store | Vault) -> None:
        self._vault = _vault_of(store)
        self._name = ""  # none until there is something to save
        self._replaces: list[str] = []
        self._marks: frozenset[str] = frozenset()
        self._games: list[_Part] = []  # everything
        self._page: list[_Part] = []  # since the last page
        self._waiting: list[_Part] = []
        self._count = 0

    def begin(self, setup: Setup, marks: Iterable[str], inputs: Sequence[Input] = ()) -> "Journal":
        """Start a game. With no inputs, nothing is stored until its first piece."""
        self._name, self._replaces, self._marks = "", [], frozenset(marks)
        self._games = [_Part(0, setup, list(inputs), _played(setup, inputs))]
        if inputs:
            self._write_head()
        return self

    def add_game(self, setup: Setup) -> None:
        """Add the next side or round of a match."""
        if not self._games:
            return  # discarded
        part = _Part(len(self._games), setup, [], _NOT_STARTED)
        self._games.append(part._replace(inputs=[]))
        if self._name:
            self._write(part)

    def append(
        self,
        side: int,
        inputs: Sequence[Input],
        time_ms: int,
        pieces: int,
        lines: int,
        score: int,
        marks: Iterable[str],
        ending: Ending | None = None,
        more_follows: bool = False,
    ) -> None:
        """Save a side's inputs since its last `append`, and where they have brought it.

        With `more_follows`, it is written in one entry with the next.
        """
        if not self._games:
            return  # discarded
        part = _Part(side, None, list(inputs), Result(pieces, lines, score, time_ms, ending))
        self._marks = frozenset(marks)
        _extend(self._games, part)
        if more_follows:
            self._waiting.append(part)
        else:
            self._write(part)

    def ends_as(self, game_id: str) -> None:
        """Name the record about to be made, so that a kill before `discard` cannot make two."""
        if self._name:
            self._vault.save(_key(self._name, "record"), game_id)

    def discard(self) -> None:
        _remove(self._vault, [*self._replaces, self._name] if self._name else [])
        self._name, self._replaces, self._games = "", [], []

    def _take_up(self, replay: Replay, names: list[str]) -> "Journal":
        self._replaces, self._marks = names, replay.marks
        self._games = [
            _Part(side, game.setup, list(game.inputs), game.result)
            for side, game in enumerate(replay.games)
        ]
        self._write_head()
        return self

    def _write(self, part: _Part) -> None:
        parts, self._waiting = [*self._waiting, part], []
        if not self._name or self._vault.is_gone(_key(self._name, "head")):
            self._write_head()
            return
        self._count += 1
        self._page += parts
        if self._count % RING == 0:
            parts, self._page = _joined(self._page), []
        self._vault.save(_key(self._name, _place(self._count)), self._entry(parts))

    def _write_head(self) -> None:
        vault, setup = self._vault, self._games[0].setup
        assert setup
        keys = vault.keys("journal.")
        names = _names(keys)
        serial = int(names[0].partition("-")[0]) + 1 if names else 1
        self._name, self._count, self._page = f"{serial:09}-{os.urandom(4).hex()}", 0, []
        head = [recording.write_setup(setup), self._replaces, self._entry(self._games)]
        if vault.save(_key(self._name, "head"), head):
            others = [name for name in names if name not in self._replaces]
            kept = others[: MOST_SAVED - 1]
            for name in others[len(kept) :]:
                _open(vault, name)  # what this version cannot read is not its to delete
            # With them go any keys left by a tab that was killed while discarding.
            stale = {key.split(".")[1] for key in keys}.difference(kept)
            _remove(vault, sorted(name for name in stale if _is_name(name)))
            self._replaces = []

    def _entry(self, parts: Sequence[_Part]) -> list[object]:
        summary = self._games[(len(self._games) - 1) // 2 * 2].result
        written = [
            [side, setup and recording.write_setup(setup), recording.write_inputs(inputs), result]
            for side, setup, inputs, result in parts
        ]
        return [self._count, sorted(self._marks), summary, written]


class SavedGame:
    """A game that can be continued. Its figures are the player's, in the latest round."""

    def __init__(
        self, vault: Vault, name: str, setup: Setup, replaces: list[str], head: _Entry
    ) -> None:
        self._vault, self._name, self._head = vault, name, head
        self._names = [*replaces, name]
        self._replay: Replay | None = None
        self.setup = setup
        pages = len(vault.keys(_key(name, "page-")))
        latest = [*self._entries(max(pages, 1))] or [*self._entries(1)] or [head]
        self.pieces, self.lines, self.score, self.time_ms, _ = latest[-1].summary

    @property
    def record_id(self) -> str | None:
        """What `Journal.ends_as` was told."""
        return self._vault.load(_key(self._name, "record"), checked.text)

    def load(self) -> Replay:
        """Every game as of its last `append`, or as far as it can still be read."""
        if self._replay is None:
            games: list[_Part] = []
            marks = self._head.marks
            for entry in (self._head, *self._entries(1)):
                try:
                    parts = _read_parts(entry.parts, games)
                except ValueError as error:
                    self._vault.reject(_key(self._name, _place(entry.number)), error)
                    break
                marks = entry.marks
                for part in parts:
                    _extend(games, part)
            recordings = [
                Recording(g.setup or self.setup, tuple(g.inputs), g.result) for g in games
            ]
            self._replay = Replay(
                (*recordings,) or (Recording(self.setup, (), _NOT_STARTED),), marks
            )
        return self._replay

    def resume(self) -> Journal:
        """A journal that goes on from what `load` gives."""
        return Journal(self._vault)._take_up(self.load(), self._names)

    def discard(self) -> None:
        _remove(self._vault, self._names)

    def _entries(self, first_page: int) -> Iterator[_Entry]:
        number = first_page * RING
        while entry := self._numbered(number):
            yield entry
            number += RING
        if number > first_page * RING or first_page == 1:
            for later in range(number - RING + 1, number):
                if not (entry := self._numbered(later)):
                    return
                yield entry

    def _numbered(self, number: int) -> _Entry | None:
        entry = self._vault.load(_key(self._name, _place(number)), _read_entry)
        return entry if entry and entry.number == number else None


def saved_game(store: Store | Vault, recorded: Container[str | None] = ()) -> SavedGame | None:
    """The newest game that was left unfinished, and whose id is not among those `recorded`."""
    vault = _vault_of(store)
    found = (_open(vault, name) for name in _names(vault.keys("journal.")))
    return next((game for game in found if game and game.record_id not in recorded), None)


def _open(vault: Vault, name: str) -> SavedGame | None:
    """One whose head cannot be read is set aside whole."""
    if head := vault.load(_key(name, "head"), _read_head):
        return SavedGame(vault, name, *head)
    keys = vault.keys(_key(name, ""))
    if _key(name, "head") not in keys:
        for key in keys:
            vault.set_aside(key)
    return None


def _vault_of(store: Store | Vault) -> Vault:
    return store if isinstance(store, Vault) else Vault(store)


def _key(name: str, place: str) -> str:
    return f"journal.{name}.{place}"


def _place(number: int) -> str:
    page, slot = divmod(number, RING)
    return f"slot-{slot}" if slot else f"page-{page}" if page else "head"


def _is_name(name: str) -> bool:
    return name.partition("-")[0].isdecimal()


def _names(keys: Iterable[str]) -> list[str]:
    """Newest first."""
    heads = (key.split(".")[1] for key in keys if key.endswith(".head"))
    return sorted(filter(_is_name, heads), reverse=True)


def _remove(vault: Vault, names: Iterable[str]) -> None:
    for name in names:
        vault.delete(_key(name, "head"))  # first, so that no part of a game is ever offered
        for key in vault.keys(_key(name, "")):
            vault.delete(key)


def _played(setup: Setup, inputs: Sequence[Input]) -> Result:
    if not inputs:
        return _NOT_STARTED
    game = Game.start(setup, countdown=max(0, -inputs[0].time))
    for entry in inputs:
        game.apply(entry)
    return Result.of(game)


def _extend(games: list[_Part], part: _Part) -> None:
    if part.side == len(games) and part.setup:
        games.append(part)
    else:
        games[part.side].inputs.extend(part.inputs)
        games[part.side] = games[part.side]._replace(result=part.result)


def _joined(parts: Iterable[_Part]) -> list[_Part]:
    """One part for each side."""
    sides: dict[int, _Part] = {}
    for part in parts:
        first = sides.get(part.side, part._replace(inputs=[]))
        sides[part.side] = first._replace(inputs=first.inputs + part.inputs, result=part.result)
    return list(sides.values())


def _read_head(value: object) -> tuple[Setup, list[str], _Entry]:
    setup, replaces, entry = checked.fields(value, 3)
    names = [checked.text(name) for name in checked.items(replaces)]
    if not all(name.isascii() and name.replace("-", "").isalnum() for name in names):
        raise ValueError("it replaces something that is not a saved game")
    return recording.read_setup(setup), names, _read_entry(entry)


def _read_entry(value: object) -> _Entry:
    number, marks, summary, parts = checked.fields(value, 4)
    result = recording.read_result(summary)
    return _Entry(checked.whole(number), recording.read_marks(marks), result, parts)


def _read_parts(value: object, games: Sequence[_Part]) -> list[_Part]:
    """The parts of one entry, which must follow on from `games`."""
    parts, count = [], len(games)
    for part in checked.items(value, recording.MAX_GAMES):
        side, setup, columns, result = checked.fields(part, 4)
        checked.whole(side, *((0, count - 1) if setup is None else (count, count)))
        count += setup is not None
        first, letters, gaps, extras = checked.fields(columns, 4)
        earlier = games[side].inputs[-1:] if side < len(games) else []
        earliest = earlier[0].time if earlier and letters else -recording.MAX_COUNTDOWN_MS
        inputs = recording.read_inputs(
            Columns(
                checked.whole(first, earliest),
                checked.text(letters, checked.MAX_WHOLE),
                [checked.whole(gap) for gap in checked.items(gaps)],
                checked.items(extras),
            )
        )
        read = None if setup is None else recording.read_setup(setup)
        parts.append(_Part(side, read, inputs, recording.read_result(result)))
    return parts
