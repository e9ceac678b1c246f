"""The clock and entropy, which every host gets from the standard library."""

import os
import time
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.host.interface import SaveFile
    from game.host.live.line import LineFailed, RoomLine

MAX_DENSITY = 2.0
_BASE32 = "abcdefghijklmnopqrstuvwxyz234567"


def milliseconds() -> float:
    return time.perf_counter() * 1000


def clamp(value: float, least: float = 0) -> float:
    """A volume or a pan, neither of which goes over 1."""
    return max(least, min(value, 1))


class BaseHost:
    def __init__(self) -> None:
        self._now = self._polled_at = milliseconds()

    def now(self) -> float:
        return self._now

    def elapsed(self) -> float:
        return milliseconds() - self._polled_at

    def wall_time(self) -> float:
        return time.time()

    def sending_ahead(self, file: "SaveFile") -> Iterator[None]:
        return iter(())

    def has_pack(self, name: str) -> bool:
        return True

    def is_download_cut(self) -> bool:
        return False

    def retry_downloads(self) -> None:
        """Nothing is downloaded."""

    def random_seed(self) -> int:
        # Not from `random`, which pygbag seeds with 1 at every visit.
        return int.from_bytes(os.urandom(4), "big")

    def default_relays(self) -> tuple[str, ...]:
        return ()

    def new_room_secret(self) -> str:
        """130 bits as 26 letters and digits, which no chat program trims from a link."""
        return "".join(_BASE32[byte % 32] for byte in os.urandom(26))

    def room_obstacle(self) -> "LineFailed | None":
        from game.host.live.line import LineFailed

        return LineFailed("unsupported")

    def open_room(self, secret: str, relays: Sequence[str]) -> "RoomLine":
        from game.host.live.line import DeadLine, LineFailed
        from game.host.live.relays import relays_for

        obstacle, chosen = self.room_obstacle(), relays_for(secret, relays)
        if obstacle or not chosen:
            return DeadLine(obstacle or LineFailed("no-relays"))
        return self._connect(secret, chosen)

    def _connect(self, secret: str, relays: tuple[str, ...]) -> "RoomLine":
        """For a host that has no `room_obstacle`."""
        raise NotImplementedError


def key_cap(character: str) -> str | None:
    """A key's character as it is printed on the key."""
    if len(character) != 1 or not character.isprintable() or character.isspace():
        return None
    capital = character.upper()
    return capital if len(capital) == 1 else character
