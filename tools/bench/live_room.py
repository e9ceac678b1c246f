"""A slowed phone in a room of eight, over two mosquittos on 127.0.0.1."""

import contextlib
import os
import tempfile
import threading
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from statistics import mean, median
from unittest.mock import patch

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

from game.engine import Setup
from game.engine.lineup import MAX_SEATS
from game.formats.room_link import RoomLink
from game.host.base import BaseHost, milliseconds
from game.host.desktop.room import DesktopLine
from game.host.desktop.sealing import RoomCipher, fingerprint
from tools.bench.browser import (
    FRAME_MS,
    ask,
    key_times,
    percentile,
    phone_frames,
    timed_game,
    type_keys,
)
from tools.bench.cores import elsewhere, give_a_core_to
from tools.broker import Broker, broker
from tools.browser import Page
from tools.rooms.scripted import ScriptedPeer
from tools.web.serve import LOOPBACK

_PIECES = 60
_FRAMING = 13  # bytes of MQTT and WebSocket headers at most, besides the topic


class _Tap:
    """Listens on a relay, and notes when each player's packets pass and how large they are."""

    def __init__(self, relay: Broker, secret: str) -> None:
        self._cipher = RoomCipher(secret)
        self.times = defaultdict[str, list[float]](list)
        self.sizes: list[int] = []
        self.client = Client(CallbackAPIVersion.VERSION2)
        self.client.on_message = self._note
        self.client.connect(LOOPBACK, relay.tcp_port)
        self.client.subscribe(self._cipher.topic)
        self.client.loop_start()

    def _note(self, _: Client, __: object, message: MQTTMessage) -> None:
        if letter := self._cipher.unseal(bytes(message.payload)):
            self.times[fingerprint(letter.public)].append(message.timestamp)
            self.sizes.append(len(message.payload) + len(message.topic) + _FRAMING)

    def report(self) -> None:
        self.client.disconnect()
        self.client.loop_stop()
        busiest = max(
            bisect_left(times, time + 1) - place
            for times in self.times.values()
            for place, time in enumerate(times)
        )
        usual = max((len(times) - 1) / (times[-1] - times[0]) for times in self.times.values())
        print(f"On one relay: {len(self.sizes):,} packets from {len(self.times)} players")
        print(f"  busiest player: {usual:.1f} a second, {busiest} in any one (target: 5)")
        largest, middle = max(self.sizes), median(self.sizes)
        print(f"  median {middle:.0f} bytes, largest {largest} (target: under 3,000)")


@contextlib.contextmanager
def _rivals(secret: str, relays: tuple[str, ...]) -> Iterator[RoomLink]:
    """Seven players on a thread, who are ready once the eighth has a seat."""

    def peer(name: str, founder: str = "") -> ScriptedPeer:
        line = DesktopLine(secret, relays, milliseconds)
        made = ScriptedPeer(
            line, milliseconds(), name, founder, wall_time=time.time(), is_keen=False
        )
        made.frame(milliseconds())
        return made

    owner, stop = peer("Rival 1"), threading.Event()
    peers = [owner, *(peer(f"Rival {n}", owner.session.founder) for n in range(2, MAX_SEATS))]

    def play() -> None:
        while not stop.wait(0.05):
            for each in peers:
                each.is_keen = len(each.session.view.players) == MAX_SEATS
                each.frame(milliseconds())

    thread = threading.Thread(target=play)
    thread.start()
    try:
        yield RoomLink(secret, owner.session.founder)
    finally:
        stop.set()
        thread.join()
        for each in peers:
            each.session.leave()


def _match(page: Page, relay: Broker, relays: tuple[str, ...]) -> list[float]:
    """The cost of each frame while the phone plays."""
    secret = BaseHost().new_room_secret()
    tap = elsewhere(lambda: _Tap(relay, secret))
    with contextlib.ExitStack() as stack:
        link = elsewhere(lambda: stack.enter_context(_rivals(secret, relays)))
        page.run("location.hash = arguments[0]", link.fragment)
        page.wait_status(screen="lobby", players=MAX_SEATS)
        give_a_core_to(page)
        page.press("Enter")
        page.wait(lambda: page.status()["screen"] in ("countdown", "play"))
        keys = key_times(Setup(*ask(page, "setup")), _PIECES)
        page.wait_status(screen="play")
        costs = [cost for cost, _ in type_keys(page, keys)]
        status = page.status()
        print(f"Pieces placed: {status['pieces']} of {_PIECES}; effects: {ask(page, 'effects')}")
        inside = mean(cost <= FRAME_MS for cost in costs)
        print(f"  {inside:.1%} of its frames in time, with a median of {median(costs):.1f} ms")
        if status["players"] != MAX_SEATS or not status["pieces"]:
            raise SystemExit(f"The benchmark's match did not run: {status}")
        paces, behind = zip(*ask(page, "opponents"), strict=True)
        print(
            f"  opponents as shown: {min(paces):.1f} to {max(paces):.1f} pieces a second, "
            f"at most {max(behind)} ms behind at the end"
        )
        tap.report()
        ask(page, "home")
    return costs


def phone(full: bool) -> None:
    with contextlib.ExitStack() as stack:
        seats = stack.enter_context(tempfile.TemporaryDirectory())
        stack.enter_context(patch.dict(os.environ, PLUMBFALL_DATA=seats))
        first, second = elsewhere(lambda: [stack.enter_context(broker()) for _ in range(2)])
        relays = first.url, second.url
        page = stack.enter_context(timed_game(on_phone=True, relays=relays))
        page.throttle_cpu(4)
        give_a_core_to(page)
        print("390x844 at 2x, CPU slowed 4 times. Baseline, against one bot with no network:")
        phone_frames(page, Setup("versus", {"opponent": 8}, 1), 36, 3 if full else 1)
        costs = [cost for _ in range(3 if full else 1) for cost in _match(page, first, relays)]
    inside = mean(cost <= FRAME_MS for cost in costs)
    print(f"Eight players: {inside:.1%} of {len(costs)} frames in time (target: 99%)")
    print(f"  median {median(costs):.1f} ms, 99th percentile {percentile(costs, 0.99):.1f} ms")
    print("All of it on loopback: no public relay and no real network was tried.")
