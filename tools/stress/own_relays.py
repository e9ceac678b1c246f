"""Keeps a game that presses at random away from every relay but those that the check started."""

from collections.abc import Collection, Sequence

from game.host.interface import Host
from game.host.live.line import RoomLine


def confine(host: Host, own: Collection[str]) -> None:
    """Any other relay fails the check, before anything connects to it."""
    open_room = host.open_room

    def open_if_own(secret: str, relays: Sequence[str]) -> RoomLine:
        assert set(relays) <= set(own), f"{relays} are not all among this check's own relays"
        return open_room(secret, relays)

    host.open_room = open_if_own  # type: ignore[method-assign]
