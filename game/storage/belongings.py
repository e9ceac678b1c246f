"""What a profile keeps besides games and settings: a skin, boards, set-ups and training."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.formats import checked
from game.storage import extras
from game.storage.holdings import Holdings
from game.storage.vault import Vault

if TYPE_CHECKING:
    # What only a game needs is imported when it is first used, to keep the way to the menu short.
    from game.storage.boards import Boards
    from game.storage.imports import Imports
    from game.storage.learning import Learning
    from game.storage.retries import Retries
    from game.storage.reviews import Reviews
    from game.storage.setups import Setups


class Belongings:
    """A part of `Profile`."""

    _held: Holdings
    _vault: Vault

    @property
    def skin_png(self) -> bytes | None:
        """Read from storage at each use."""
        return self._vault.load("skin", extras.read_skin)

    def set_skin_png(self, data: bytes | None) -> None:
        """Raises `ProfileError` if it is too large to keep."""
        text = None if data is None else extras.write_skin(data)
        if self.skin_png == data:
            return
        if text is None:
            self._vault.delete("skin")
        else:
            self._vault.save("skin", text)

    @property
    def boards(self) -> "Boards":
        """Those of free practice."""
        from game.storage.boards import Boards

        return Boards(self._vault)

    @property
    def setups(self) -> "Setups":
        """Those that the player has named."""
        return self._held.setups

    @property
    def imports(self) -> "Imports":
        """Rounds from other programs."""
        from game.storage.imports import Imports

        return Imports(self._vault)

    @property
    def learning(self) -> "Learning":
        """What the trainers keep."""
        from game.storage.learning import Learning

        return Learning(self._vault)

    def drill_best(self, name: str) -> int:
        """`name` is up to 40 of a-z, 0-9 and -."""
        return self._vault.load(extras.drill_key(name), checked.whole) or 0

    def note_drill(self, name: str, figure: int) -> None:
        """Keeps the highest."""
        if figure > self.drill_best(name):
            self._vault.save(extras.drill_key(name), checked.whole(figure))

    @property
    def solved(self) -> frozenset[str]:
        return frozenset(self._held.solved.texts())

    def mark_solved(self, name: str) -> None:
        self._held.solved.add([name])

    @property
    def mistakes(self) -> list[str]:
        """Oldest first."""
        return self._held.open_mistakes()

    def add_mistakes(self, texts: Iterable[str]) -> None:
        """Those that were solved before are left out."""
        solved = self._held.solved_mistakes.keys()
        self._held.mistakes.add(text for text in texts if extras.name_for(text) not in solved)

    def drop_mistake(self, text: str) -> None:
        self._held.mistakes.drop(text)

    def solve_mistake(self, text: str) -> None:
        """Drop it, so that no later review brings it back."""
        self.retries.close(text)

    def mistakes_due(self, now: float) -> int:
        """Quickly, for the menu. `now` is in seconds since 1970."""
        names = list(map(extras.name_for, self.mistakes))
        schedules = extras.load_schedules(self._vault) if names else {}
        return sum(name not in schedules or not schedules[name].wait(now) for name in names)

    @property
    def retries(self) -> "Retries":
        """The `mistakes`, with their costs and schedules."""
        from game.storage.retries import Retries

        return Retries(self._held)

    @property
    def reviews(self) -> "Reviews":
        return self._held.reviews
