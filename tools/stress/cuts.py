"""What a kill would leave after each single write, while the monkey saves all kinds of thing.

A store replaces a key whole or not at all, so any kill leaves one of these states. Whatever is
there both before and after a run of writes must be there at every point between.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from game.formats.playback import verify
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from game.work import finish
from tools.stress.native import NativeRun

_LONG_AFTER = 30_000_000_000  # seconds since 1970, when any live match is over
_QUIET_FRAMES, _MOST_CHANGES = 2, 12  # either ends a run of writes


class WatchedWrites(MemoryStore):
    def __init__(self) -> None:
        super().__init__()
        self.before: dict[str, str] = {}
        self.changes: list[tuple[str, str | None]] = []

    def write(self, key: str, text: str) -> None:
        self._note(key, text)
        super().write(key, text)

    def delete(self, key: str) -> None:
        self._note(key, None)
        super().delete(key)

    def _note(self, key: str, text: str | None) -> None:
        if not self.changes:
            self.before = dict(self.texts)
        self.changes.append((key, text))


class Found(NamedTuple):
    """What a start finds. A game goes by its mode and seed, whether it is saved or recorded."""

    belongings: dict[tuple[object, ...], int]  # each thing, and how much of it there is
    copies: Counter[tuple[str, int]]  # of each game
    without_replay: Counter[tuple[str, int]]


def start_on(texts: Mapping[str, str]) -> Found:
    store = MemoryStore()
    store.texts = dict(texts)
    profile = Profile(store)
    named: dict[str, Iterable[object]] = {
        "record": [each.id for each in profile.records()],
        "replay": profile.replay_ids(),
        "import": profile.imports.ids(),
        "review": [each.subject for each in finish(profile.reviews.reading())],
        "mistake": profile.mistakes,
        "schedule": [each.text for each in profile.retries.waiting() if each.schedule.tries],
        "tick": profile.solved,
        "progress": profile.learning.entries(),
        "set-up": [each.name for each in profile.setups.stored()],
        "board": [each.name for each in (profile.boards.own(), *profile.boards.others()) if each],
    }
    finish(profile.recovering(_LONG_AFTER))
    records, replays = profile.records(), set(profile.replay_ids())
    games = [(each.mode, each.seed, each.pieces) for each in records]
    for saved in profile.saved_games():
        pieces = sum(game.result.pieces for game in saved.load().players_games)
        games.append((saved.setup.mode, saved.setup.seed, pieces))
    if newest := profile.saved_game():
        verify(newest.load())
    assert not profile.problems, profile.problems
    return Found(
        {("game", mode, seed): pieces for mode, seed, pieces in sorted(games)}
        | {(kind, name): 1 for kind, names in named.items() for name in names},
        Counter((mode, seed) for mode, seed, pieces in games if pieces),
        Counter((each.mode, each.seed) for each in records if each.id not in replays),
    )


def check_cuts(before: Mapping[str, str], changes: list[tuple[str, str | None]]) -> None:
    first, cuts, texts = start_on(before), [], dict(before)
    for key, text in changes:
        if text is None:
            texts.pop(key, None)
        else:
            texts[key] = text
        cuts.append((f"a kill after the change of {key}", start_on(texts)))
    last = cuts[-1][1]
    lasting = first.belongings.keys() & last.belongings.keys()
    owed = {thing: min(first.belongings[thing], last.belongings[thing]) for thing in lasting}
    for kill, cut in cuts:
        lost = [thing for thing in owed if cut.belongings.get(thing, -1) < owed[thing]]
        assert not lost, f"{kill} loses {lost}"
        twice = (cut.copies - (first.copies | last.copies)).keys() & last.copies
        assert not twice, f"{kill} keeps {twice} twice"
        bare = cut.without_replay - (first.without_replay | last.without_replay)
        assert not bare, f"{kill} loses the replay of {list(bare)}"


def run(seed: int, events: int, progress: Callable[[int], object] = int) -> Counter[str]:
    """Returns how many cuts were checked, by the first word of the key that had just changed."""
    store, checked, seen = WatchedWrites(), Counter[str](), Counter[frozenset[str]]()
    quiet = count = 0
    for arrived in NativeRun(seed, store=store).frames(events):
        progress(arrived)
        quiet, count = (quiet + 1 if len(store.changes) == count else 0), len(store.changes)
        if store.changes and (quiet >= _QUIET_FRAMES or count >= _MOST_CHANGES):
            changes, store.changes, count = store.changes, [], 0
            families = [key.partition(".")[0] for key, _text in changes]
            seen[kind := frozenset(families)] += 1
            # The 1st, 2nd, 4th, 8th and so on of each kind, so that rare ones get their share.
            if seen[kind].bit_count() == 1:
                check_cuts(store.before, changes)
                checked.update(families)
    return checked
