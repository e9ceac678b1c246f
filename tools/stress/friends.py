"""Scripted friends who join the monkey's room on relays in memory, leave, and lose their signal."""

from random import Random

from game.formats.links import RoomLink
from game.host.events import LinkOpened
from game.ui.screens.room.lobby import LobbyScreen
from tools.headless import Driver
from tools.headless.gathering import Gathering

_NAMES = ("Ada", "", "W" * 16, "小明", "مرحبا", "{0}%s")
_LEAST_FRAME_MS = 60  # so that matches end
_MOST_FRIENDS = 9


class Friends:
    """Those who `insist` call the monkey back whenever it is in no room."""

    def __init__(self, driver: Driver, random: Random, insist: bool) -> None:
        self._driver, self._random, self._insist = driver, random, insist
        self._room = Gathering(driver.host.network)

    def frame(self, elapsed: float, is_free: bool) -> float:
        """Before the game's frame; returns how long that is to last. An errand is not `is_free`."""
        room, stack = self._room, self._driver.app.router.stack
        lobby = next((each for each in stack if isinstance(each, LobbyScreen)), None)
        if lobby:
            elapsed = max(elapsed, _LEAST_FRAME_MS)
            if lobby.link != room.link:
                self.dismiss()
            if is_free:
                self._come_and_go(lobby)
        elif is_free:
            self._wait_for_the_monkey()
        room.step(elapsed)
        return elapsed

    def dismiss(self) -> None:
        while self._room.friends:
            self._room.friends.pop().session.leave()

    def _wait_for_the_monkey(self) -> None:
        room, luck = self._room, self._random.random()
        if room.friends and luck < (0.07 if self._insist else 0.01):
            self._driver.host.queue.append(LinkOpened(room.link))
        elif luck > 0.97 and self._insist:
            self._driver.host.queue.append(LinkOpened(RoomLink().fragment))
        elif luck > 0.97:
            self.dismiss()

    def _come_and_go(self, lobby: LobbyScreen) -> None:
        room, random, luck = self._room, self._random, self._random.random()
        is_wanted = luck < (0.004 if room.friends else 0.2) and len(room.friends) < _MOST_FRIENDS
        if is_wanted and lobby.visit.invitation:
            room.invite(lobby.link, random.choice(_NAMES), stamina=random.choice((0, 0, 10)))
        elif room.friends and luck > 0.997:
            room.friends.pop(random.randrange(len(room.friends))).session.leave()
        elif room.network.lines and luck > 0.994:
            line = random.choice(room.network.lines)
            line.offline = not line.offline and random.random() < 0.5
