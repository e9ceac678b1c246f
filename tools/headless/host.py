"""A host that is fed events and remembers what it was asked to do."""

from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache

import pygame

from game.host.browser.canvas import CANVAS_MASKS
from game.host.events import HostEvent, Resized
from game.host.interface import Audio, Caption, Request, RequestButton, SaveFile, Traits, Viewport
from game.host.late import read_late_asset
from game.host.live.line import DeadLine, LineFailed, RoomLine
from game.host.live.relays import relays_for
from game.storage.store import MemoryStore, Store
from tools.headless.relays import MemoryLine, MemoryRelays

NEW_YEAR_2030 = 1_893_456_000
_REMEMBERED = 500
_late_asset = cache(read_late_asset)


def _surface_for(viewport: Viewport) -> pygame.Surface:
    return pygame.Surface(viewport[:2], 0, 32, CANVAS_MASKS)


class HeadlessAudio:
    def __init__(self) -> None:
        self.played = deque[str](maxlen=_REMEMBERED)
        self.plays = deque[tuple[str, float, float]](maxlen=_REMEMBERED)  # with volume and pan
        self.music: str | None = None
        self.volumes: tuple[float, ...] = ()
        self.fade_ms = 0  # of the last change
        self.expected: str | None = None

    def play(self, sound: str, volume: float, pan: float = 0.0) -> None:
        self.played.append(sound)
        self.plays.append((sound, volume, pan))

    def mix(self, music: str | None, volumes: Sequence[float], fade_ms: int) -> None:
        if (music, tuple(volumes)) != (self.music, self.volumes):
            self.music, self.volumes, self.fade_ms = music, tuple(volumes), fade_ms

    def expect(self, music: str) -> None:
        self.expected = music


class HeadlessHost:
    def __init__(
        self,
        viewport: Viewport,
        traits: Traits,
        store: Store | None = None,
        network: MemoryRelays | None = None,
    ) -> None:
        self.network = network or MemoryRelays()
        self.line: MemoryLine | None = None  # the last that was opened
        self.viewport, self.traits = viewport, traits
        self.surface = _surface_for(viewport)
        self.store: Store = store or MemoryStore()
        self.speaker = HeadlessAudio()
        self.audio: Audio = self.speaker
        self.queue: list[HostEvent] = []
        self.time = 1000.0
        self.date = float(NEW_YEAR_2030)
        self.slice_ms = 0.1  # how much of a frame each look at `elapsed` uses up
        self.layout: Mapping[str, str] = {}
        self.presents = self.updates_applied = self._seed = 0
        self.status: Mapping[str, object] = {}
        self.announced = deque[str](maxlen=_REMEMBERED)
        self.requests = deque[Request](maxlen=20)
        self.buzzes = deque[int](maxlen=_REMEMBERED)
        self.controls: Sequence[RequestButton] = ()
        self.captions: Sequence[Caption] = ()
        self.claimed: tuple[Collection[str], Collection[str]] = (), ()
        self.editing: str | None = None
        self.language = ""
        self.history = False, ""
        self.persistent = self.fullscreen = False
        self.nudged = 0, 0
        self.holds_late_assets = True  # as a slow network would: backdrops are slow to paint
        self.late_asked: set[str] = set()
        self._elapsed = 0.0

    def resize(self, viewport: Viewport) -> None:
        self.viewport, self.surface = viewport, _surface_for(viewport)
        self.queue.insert(0, Resized())

    def poll(self) -> list[HostEvent]:
        events, self.queue, self._elapsed = self.queue, [], 0
        return events

    def now(self) -> float:
        return self.time

    def elapsed(self) -> float:
        self._elapsed += self.slice_ms
        return self._elapsed

    def wall_time(self) -> float:
        return self.date + self.time / 1000

    def random_seed(self) -> int:
        self._seed += 1
        return self._seed

    def present(self, areas: Sequence[pygame.Rect] = ()) -> None:
        self.presents += 1

    def nudge(self, x: int, y: int) -> None:
        self.nudged = x, y

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.fullscreen = fullscreen

    def late_asset(self, name: str) -> bytes | None:
        self.late_asked.add(name)
        return None if self.holds_late_assets else _late_asset(name)

    def has_pack(self, name: str) -> bool:
        return True

    def is_download_cut(self) -> bool:
        return False

    def retry_downloads(self) -> None:
        """Nothing is downloaded."""

    def end_frame(self) -> None:
        """Nothing waits: whoever drives it moves `time`."""

    def publish_status(self, status: Mapping[str, object]) -> None:
        self.status = status

    def announce(self, text: str) -> None:
        self.announced.append(text)

    def set_language(self, tag: str) -> None:
        self.language = tag

    def clear_link(self) -> None:
        """There is no address bar."""

    def keep_history(self, can_go_back: bool, link: str) -> None:
        self.history = can_go_back, link

    def key_label(self, code: str) -> str | None:
        return self.layout.get(code)

    def claim_keys(self, codes: Collection[str], chords: Collection[str]) -> None:
        self.claimed = codes, chords

    def set_controls(self, controls: Sequence[RequestButton]) -> None:
        self.controls = controls

    def sending_ahead(self, file: SaveFile) -> Iterator[None]:
        return iter(())

    def perform(self, request: Request) -> None:
        self.requests.append(request)

    def edit_text(self, rect: pygame.Rect | None, text: str = "", label: str = "") -> None:
        self.editing = None if rect is None else text

    def set_captions(self, captions: Sequence[Caption]) -> None:
        self.captions = captions

    def default_relays(self) -> tuple[str, ...]:
        return self.network.listed

    def room_obstacle(self) -> LineFailed | None:
        return self.network.failure

    def new_room_secret(self) -> str:
        return self.network.new_secret()

    def open_room(self, secret: str, relays: Sequence[str]) -> RoomLine:
        if self.network.failure or not relays_for(secret, relays):
            return DeadLine(self.network.failure or LineFailed("no-relays"))
        self.line = self.network.open(self.store, secret, relays, self.now)
        return self.line

    def vibrate(self, milliseconds: int) -> None:
        self.buzzes.append(milliseconds)

    def request_persistence(self) -> None:
        self.persistent = True

    def apply_update(self) -> None:
        self.updates_applied += 1

    def fail(self, message: str, report: str = "") -> None:
        raise RuntimeError(f"{message}\n{report}")
