"""A live match as far as it has gone, stored so that it reaches the records however it is left.

It cannot be continued from here: only its room can do that.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.formats import checked
from game.formats.envelope import MAX_CODE
from game.formats.errors import ReplayError
from game.formats.recording import Recording, Replay
from game.formats.replay import decoding, encoding
from game.storage.endings import Lineage, note_end
from game.storage.record import LATEST
from game.storage.vault import Vault
from game.work import Work

TOUCH_EVERY_S = 20
_LEFT_AFTER_S = 90  # longer than any reload that a room waits for


class _DraftRound(NamedTuple):
    is_final: bool  # the room has agreed on its result
    inputs: int
    code: str


def _read_round(value: object) -> _DraftRound:
    is_final, inputs, code = checked.fields(value, 3)
    return _DraftRound(checked.flag(is_final), checked.whole(inputs), checked.text(code, MAX_CODE))


class MatchDraft:
    def __init__(self, vault: Vault, name: str) -> None:
        """`name` is the same for one seat of one match after a reload."""
        self._vault, self._name = vault, name
        self._rounds: dict[int, _DraftRound | None] = {}

    @property
    def when(self) -> int | None:
        """When it was last touched, in seconds since 1970."""
        return self._vault.load(self._key("seen"), lambda when: checked.whole(when, most=LATEST))

    @property
    def record_id(self) -> str | None:
        """What `ends_as` was told."""
        return self._vault.load(self._key("record"), checked.text)

    def is_left(self, now: float) -> bool:
        return abs(now - (self.when or 0)) > _LEFT_AFTER_S

    def touch(self, now: float) -> None:
        """Tell other tabs that its player is still in the room."""
        if self._is_gone:  # one has recorded it meanwhile
            self._rounds.clear()
        self._vault.save(self._key("seen"), min(max(int(now), 0), LATEST))

    def is_final(self, number: int) -> bool:
        stored = self._round(number)
        return stored is not None and stored.is_final

    def saving(self, number: int, this_round: Replay, is_final: bool) -> Work[None]:
        """A fuller copy stands: after a reload, the others' games have to be fetched again."""
        stored, inputs = self._round(number), sum(len(game.inputs) for game in this_round.games)
        if is_final or stored is None or (not stored.is_final and inputs >= stored.inputs):
            code = yield from encoding(this_round)
            yield None
            self._rounds[number] = new = _DraftRound(is_final, inputs, code)
            self._vault.save(self._key(number), new)

    def loading(self) -> Work[Replay | None]:
        """Its rounds, up to the first that has no result, as its own seat saw them."""
        replay, games, number = None, list[Recording](), 0
        while stored := self._round(number):
            try:
                replay = yield from decoding(stored.code)
            except ReplayError as error:
                self._vault.reject(self._key(number), error)
                break
            games += replay.games
            if not stored.is_final:
                break
            number += 1
        return replay and replay._replace(games=tuple(games))

    def ends_as(self, game_id: str) -> None:
        """As `Journal.ends_as`."""
        if not (is_gone := self._is_gone):
            self._vault.save(self._key("record"), game_id)
        note_end(self._vault, Lineage(self._name), game_id, is_gone)

    def discard(self) -> None:
        self._rounds.clear()
        if keys := self._vault.keys(self._key("")):
            self._vault.give_up(keys)

    @property
    def _is_gone(self) -> bool:
        return self._vault.is_gone(self._key("seen"))

    def _round(self, number: int) -> _DraftRound | None:
        if number not in self._rounds:
            self._rounds[number] = self._vault.load(self._key(number), _read_round)
        return self._rounds[number]

    def _key(self, part: int | str) -> str:
        return f"draft.{self._name}.{part}"


def drafts_in(vault: Vault) -> Iterator[MatchDraft]:
    for name in dict.fromkeys(key.split(".")[1] for key in vault.keys("draft.")):
        yield MatchDraft(vault, name)
