"""The desktop game in a live match against a bot, saying what it has kept, until it is killed.

`python -m tools.stress.room_victim RELAY LINK`
"""

import asyncio
import json
import sys
from functools import partial

from game.engine.lineup import MatchTerms
from game.host.events import HostEvent, Key
from game.host.interface import Host
from game.play.room.session import RoomSession
from game.ui.screens.room.lobby import LobbyScreen
from game.ui.shell.app import App
from game.ui.shell.loop import run
from tools.stress.own_relays import confine

_DROP_EVERY_MS = 300


def _place(session: RoomSession) -> list[int] | None:
    """The match's seed, the round's number, and the pieces placed in it, once it has caught up."""
    match = session.match
    if match is None or match.seat is None or (current := match.live.current) is None:
        return None
    track = current.tracks[match.seat]
    place = [match.live.fixture.seed, current.number, track.game.field.pieces]
    return place if track.is_played else None


class _Victim:
    def __init__(self, relay: str, host: Host) -> None:
        confine(host, [relay])
        self.app, self._poll = App(host), host.poll
        self.app.ui.change(relays=(relay,), drop_guard=0)
        self._session: RoomSession | None = None
        self._place: list[int] | None = None
        self._due = 0.0
        host.poll = self._poll_and_press  # type: ignore[method-assign]

    def _poll_and_press(self) -> list[HostEvent]:
        arrived, now = self._poll(), self.app.host.now()
        lobby = next(
            (each for each in self.app.router.stack if isinstance(each, LobbyScreen)), None
        )
        if not (lobby and (session := lobby.visit.session) and lobby.visit.invitation):
            return arrived
        if session is not self._session:
            self._follow(session, lobby.link)
        if session.view.is_owner and len(session.view.players) == 1:
            session.configure(MatchTerms(rounds=5))
            session.add_bot(1)
        elif session.view.phase == "lobby" and not session.view.is_ready:
            lobby.visit.set_ready(True)
        self._place = _place(session)
        if self._place:
            print(json.dumps(["playing", self._place]), flush=True)
        if self._place and now >= self._due:
            self._due = now + _DROP_EVERY_MS
            arrived += [Key(now, "Space", down) for down in (True, False)]
        return arrived

    def _follow(self, session: RoomSession, link: str) -> None:
        self._session, keep = session, session.line.keep
        print(json.dumps(["link", link]), flush=True)

        def announce(text: str) -> bool:
            print(json.dumps(["saving", self._place]), flush=True)
            is_kept = keep(text)
            print(json.dumps(["kept", self._place]), flush=True)
            return is_kept

        session.line.keep = announce  # type: ignore[method-assign]


def _playing(relay: str, host: Host) -> App:
    return _Victim(relay, host).app


if __name__ == "__main__":
    asyncio.run(run(sys.argv[2], make=partial(_playing, sys.argv[1])))
