"""Several devices in one room on a simulated network, and what can befall each."""

from collections.abc import Callable
from random import Random

from game.net.room import Room
from game.play.room.match import RoomMatch
from game.play.room.session import RoomSession
from tools.rooms.network import BOTH, STORMY, FlakyLine, Network, Weather
from tools.rooms.scripted import ScriptedPeer

FRAME_MS = 260  # so that each frame may send a packet, and a simulated match is cheap
_EPOCH = 1_800_000_000  # seconds
_MOST_SKEW_S = 3600
_MOST_DRIFT = 0.002


class Device:
    def __init__(
        self, party: "Party", name: str, pace: float, stamina: int, load_ms: float
    ) -> None:
        random = party.random
        self.name, self.key = name, f"{random.getrandbits(64):016x}"
        self.is_hidden, self.load_ms = False, load_ms
        self.matches: list[RoomMatch] = []  # every one that it has shown, across reloads
        self._party, self._pace, self._stamina = party, pace, stamina
        self._skew = random.uniform(-_MOST_SKEW_S, _MOST_SKEW_S)
        self._rate = 1 + random.uniform(-_MOST_DRIFT, _MOST_DRIFT)
        self._open("", is_keen=False)

    @property
    def session(self) -> RoomSession:
        return self.player.session

    @property
    def room(self) -> Room:
        assert self.session.courier
        return self.session.courier.room

    @property
    def match(self) -> RoomMatch:
        assert self.session.match
        return self.session.match

    @property
    def is_open(self) -> bool:
        return self.line in self._party.network.lines

    def close(self) -> None:
        """Without a word, as a tab that is closed or reloaded does."""
        self.line.close()

    def reopen(self) -> None:
        self.close()
        reach = self.line.reach
        self._open(self.line.kept, self.player.is_keen)
        self.line.reach = reach

    def reach(self, *relays: str) -> None:
        """With none, it has lost its signal."""
        self.line.reach = frozenset(relays)

    def recover(self) -> None:
        self.line.reach, self.is_hidden = BOTH, False

    def frame(self) -> None:
        if self.is_hidden:
            self.line.stand_in()
            return
        self.player.frame(self.line.now)
        if (match := self.session.match) and match not in self.matches[-1:]:
            self.matches.append(match)

    def _open(self, kept: str, is_keen: bool) -> None:
        party = self._party
        self.line = FlakyLine(party.network, self.key, kept, self._rate)
        self.player = ScriptedPeer(
            self.line,
            0,
            self.name,
            party.devices[0].key if party.devices else "",
            wall_time=_EPOCH + self._skew + party.network.now / 1000,
            pace=self._pace,
            stamina=self._stamina,
            is_keen=is_keen,
            seed=party.random.getrandbits(32),
            load_ms=self.load_ms,
        )
        self.player.held_share = 0.2


class Party:
    """The first device to `join` founds the room. Nobody is ready until they are told to be."""

    def __init__(self, seed: int = 0, weather: Weather = STORMY) -> None:
        self.random = Random(seed)
        self.network = Network(Random(seed), weather)
        self.devices: list[Device] = []

    def join(
        self, name: str = "", pace: float = 4, stamina: int = 1000, load_ms: float = 0
    ) -> Device:
        device = Device(self, name or f"Player {len(self.devices) + 1}", pace, stamina, load_ms)
        self.devices.append(device)
        device.frame()
        return device

    def step(self) -> None:
        self.network.now += FRAME_MS
        for device in self.devices:
            if device.is_open:
                device.frame()

    def run(self, seconds: float) -> None:
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            self.step()

    def run_until(self, holds: Callable[[], object], seconds: float = 120) -> float:
        """Returns the seconds that it took."""
        start = self.network.now
        while not holds():
            if self.network.now - start > seconds * 1000:
                raise AssertionError(f"it has not happened after {seconds} s")
            self.step()
        return (self.network.now - start) / 1000

    def start(self, *players: Device) -> None:
        """They take seats and play one match, which has begun for all of them on return."""
        self.run_until(lambda: all(each.session.view.has_seat for each in players))
        self.run_until(lambda: len({each.room.stamp for each in players}) == 1)
        before = players[0].room.stamp.started
        for each in players:
            each.session.set_ready(True)
        self.run_until(lambda: all(each.room.stamp.started > before for each in players))
