"""Set-ups that the player has named, each under a key of its own."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from game.engine.mode import Choice, SetupError, kind_of
from game.formats import checked
from game.formats.names import MAX_NAME, plain_name
from game.formats.worded import N_, WordedError
from game.storage.extras import name_for
from game.storage.vault import Vault

MOST_SETUPS = 50


class NamedSetup(NamedTuple):
    """Its choices are what it is: one set of rules has one table of records, and one name."""

    name: str
    mode: str
    options: Mapping[str, Choice]

    @classmethod
    def of(cls, name: str, mode: str, options: Mapping[str, Choice]) -> "NamedSetup":
        return cls(plain_name(name), mode, kind_of(mode).stated(options))

    @property
    def key(self) -> str:
        return "setup." + name_for(checked.to_json([self.mode, sorted(self.options.items())]))

    @property
    def is_playable(self) -> bool:
        """A later version may have kept one with a choice that this one lacks."""
        try:
            kind_of(self.mode).complete(self.options)
        except SetupError:
            return False
        return kind_of(self.mode).has_setups


def read_named_setup(value: object) -> NamedSetup:
    name, mode, options = checked.fields(value, 3)
    if not (name := plain_name(checked.text(name))):
        raise ValueError("a set-up has no name")
    return NamedSetup(name, checked.text(mode), checked.choices(options))


class Setups:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._linked: dict[str, NamedSetup] = {}  # by key: named by links, for this visit only

    def stored(self) -> list[NamedSetup]:
        found = (self._vault.load(key, read_named_setup) for key in self._vault.keys("setup."))
        return sorted(filter(None, found), key=lambda each: (each.name.casefold(), each.key))

    def kept(self, mode: str) -> list[NamedSetup]:
        return [each for each in self.stored() if each.mode == mode and each.is_playable]

    def linked(self, mode: str) -> list[NamedSetup]:
        """Those that came in links and have not been kept."""
        return [
            each for each in self._linked.values() if each.mode == mode and not self.is_kept(each)
        ]

    def is_kept(self, setup: NamedSetup) -> bool:
        return self._vault.load(setup.key, read_named_setup) is not None

    def find(self, mode: str, options: Mapping[str, Choice]) -> NamedSetup | None:
        """Under the player's own name for it, or else a link's."""
        if not kind_of(mode).has_setups:
            return None
        key = NamedSetup.of("", mode, options).key
        return self._vault.load(key, read_named_setup) or self._linked.get(key)

    def note_link(self, setup: NamedSetup) -> None:
        """Nothing is stored until the player keeps it."""
        self._linked[setup.key] = setup
        if len(self._linked) > MOST_SETUPS:
            del self._linked[next(iter(self._linked))]

    def namesake(self, setup: NamedSetup) -> NamedSetup | None:
        """Another that has its name."""
        others = (each for each in self.kept(setup.mode) if each.key != setup.key)
        return next((each for each in others if _same(each.name, setup.name)), None)

    def keep(self, setup: NamedSetup) -> None:
        """In place of its `namesake`. Raises `WordedError` if there is no room."""
        replaced = self.namesake(setup)
        if not (replaced or self.is_kept(setup)) and len(self.stored()) >= MOST_SETUPS:
            raise WordedError(N_("You have 50 set-ups. Delete one to keep another."))
        self._vault.save(setup.key, setup)
        if replaced:
            self.remove(replaced)

    def remove(self, setup: NamedSetup) -> None:
        self._linked.pop(setup.key, None)
        self._vault.delete(setup.key)

    def additions(self, brought: Iterable[NamedSetup]) -> tuple[dict[str, NamedSetup], int]:
        """What an import adds, by key, and how many there is no room for. It replaces none."""
        own = {each.key: each for each in self.stored()}
        new = {each.key: each for each in brought if each.key not in own}
        names, added = [each.name for each in own.values()], {}
        for key in list(new)[: max(MOST_SETUPS - len(own), 0)]:
            names.append(unused_name(new[key].name, names))
            added[key] = new[key]._replace(name=names[-1])
        return added, len(new) - len(added)


def unused_name(name: str, taken: list[str]) -> str:
    """With a number after it, if it needs one."""
    tails = ("" if number == 1 else f" {number}" for number in count(1))
    names = (name[: MAX_NAME - len(tail)].rstrip() + tail for tail in tails)
    return next(each for each in names if not any(_same(each, other) for other in taken))


def _same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()
