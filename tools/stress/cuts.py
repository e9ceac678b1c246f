"""What a kill would leave after each single write, while the monkey saves all kinds of thing.

A store replaces a key whole or not at all, so any kill leaves one of these states. Whatever is
there both before and after a run of writes must be there at every point between.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from game.formats.playback import verify
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from game.work import finish
from tools.stress.native import NativeRun

Belongings = dict[tuple[object, ...], int]  # each thing, and how much of it there is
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


def belongings(texts: Mapping[str, str]) -> Belongings:
    """What a start on that storage finds. A game is the same thing, saved or recorded."""
    store = MemoryStore()
    store.texts = dict(texts)
    profile = Profile(store)
    records, replays = profile.records(), set(profile.replay_ids())
    games = [(each.mode, each.seed, each.pieces) for each in records]
    for saved in profile.saved_games():
        pieces = sum(game.result.pieces for game in saved.load().players_games)
        games.append((saved.setup.mode, saved.setup.seed, pieces))
    found: Belongings = {("game", mode, seed): pieces for mode, seed, pieces in sorted(games)}
    found |= {
        ("replay", each.id, each.mode, each.seed): 1 for each in records if each.id in replays
    }
    named: dict[str, Iterable[object]] = {
        "record": [each.id for each in records],
        "import": profile.imports.ids(),
        "review": [each.subject for each in finish(profile.reviews.reading())],
        "mistake": profile.mistakes,
        "schedule": [each.text for each in profile.retries.waiting() if each.schedule.tries],
        "tick": profile.solved,
        "progress": profile.learning.entries(),
        "set-up": [each.name for each in profile.setups.stored()],
        "board": [each.name for each in (profile.boards.own(), *profile.boards.others()) if each],
    }
    assert not profile.problems, profile.problems
    if newest := profile.saved_game():
        verify(newest.load())
    return found | {(kind, name): 1 for kind, names in named.items() for name in names}


def check_cuts(before: Mapping[str, str], changes: list[tuple[str, str | None]]) -> None:
    states, texts = [belongings(before)], dict(before)
    for key, text in changes:
        if text is None:
            texts.pop(key, None)
        else:
            texts[key] = text
        states.append(belongings(texts))
    first, last = states[0], states[-1]
    # A saved game must not become a record without its replay. A live match has no saved game:
    # its replay follows when the player is back in the room.
    saved = {thing[1:] for thing in first if thing[0] == "game"}
    replays = [thing for thing in last if thing[0] == "replay" and thing[2:] in saved]
    for (key, _text), cut in zip(changes, states[1:], strict=True):
        owed = {thing: min(first[thing], last[thing]) for thing in first.keys() & last.keys()}
        owed |= {thing: 1 for thing in replays if ("record", thing[1]) in cut}
        lost = [thing for thing, amount in owed.items() if cut.get(thing, -1) < amount]
        assert not lost, f"a kill after the change of {key} loses {lost}"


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
