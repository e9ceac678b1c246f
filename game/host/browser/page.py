"""The host on our own page. pygame only draws; the page does all the rest."""

from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import pygame

from game.host import CRASHED
from game.host.base import BaseHost, key_cap, milliseconds
from game.host.browser.audio import WebAudio
from game.host.browser.bridge import Bridge
from game.host.browser.canvas import canvas_for
from game.host.browser.late import LateAssets
from game.host.browser.messages import decode_event, decode_viewport, encode_request
from game.host.browser.store import LocalStore
from game.host.events import FileOpened, HostEvent, Resized, TextEdited
from game.host.interface import Audio, Caption, Request, RequestButton, SaveFile, Traits, Viewport
from game.storage.store import Store

if TYPE_CHECKING:
    from game.host.live.line import LineFailed, RoomLine

_PART_BYTES = 16 * 1024


class PageHost(BaseHost):
    _sent_ahead: SaveFile | None = None

    def __init__(self, bridge: Bridge, frame_now: Callable[[], None] | None = None) -> None:
        super().__init__()
        self._bridge = bridge
        self._labels: dict[str, str | None] = {}
        self._sent: dict[str, object] = {}
        self._typed: str | None = None  # while the field is open
        self._shown = False
        self._file_parts: list[bytes] = []
        self._late = LateAssets(bridge)
        self._packs: set[str] = set()  # that are known to be here
        self._nudge = 0, 0
        self.store: Store = LocalStore(bridge)
        self.audio: Audio = WebAudio(bridge)
        viewport, traits, self._now = bridge.call("start")
        self.traits = Traits(
            **{**traits, "languages": tuple(traits["languages"])}, load_ms=self._now
        )
        self._canvas = canvas_for(bridge)
        self._resize(decode_viewport(viewport))
        if frame_now:
            bridge.offer_frame(frame_now)

    def _resize(self, viewport: Viewport) -> None:
        self.viewport = viewport
        self.surface = self._canvas.surface_of((viewport.width, viewport.height))
        # The page places these in CSS pixels, so they go again at a new density.
        self._sent.pop("setControls", None)
        self._sent.pop("setCaptions", None)

    def _changed(self, name: str, value: object) -> bool:
        """Callers may repeat themselves at every frame, and crossing to the page is dear."""
        changed = self._sent.get(name) != value
        self._sent[name] = value
        return changed

    def poll(self) -> list[HostEvent]:
        self._polled_at = milliseconds()
        self._now, messages = self._bridge.call("poll")
        events: list[HostEvent] = []
        for kind, *fields in messages:
            if kind == "label":
                self._labels[fields[0]] = key_cap(fields[1])
            elif kind == "file-part":
                self._file_parts.append(a2b_base64(fields[0]))
            elif kind == "file":
                parts, self._file_parts = [*self._file_parts, a2b_base64(fields[1])], []
                events.append(FileOpened(fields[0], b"".join(parts), *fields[2:]))
            elif kind == "late":
                self._late.arrived(*fields)
            elif kind == "resized":
                self._resize(decode_viewport(fields))
                events.append(Resized())
            else:
                event = decode_event(kind, fields, self._now)
                if isinstance(event, TextEdited):
                    self._typed = event.text if event.state == "typing" else None
                events.append(event)
        if messages and pygame.display.get_init():
            pygame.event.clear()  # nobody reads SDL's queue, and focus and size changes reach it
        return events

    def present(self, areas: Sequence[pygame.Rect] = ()) -> None:
        self._canvas.show(self.surface, areas)
        if not self._shown:
            self._shown = True
            self._bridge.call("ready")
            self._late.open()

    def nudge(self, x: int, y: int) -> None:
        if (x, y) != self._nudge:
            self._nudge = x, y
            self._bridge.post("nudge", x, y)

    def set_fullscreen(self, fullscreen: bool) -> None:
        """That is the browser's own business."""

    def late_asset(self, name: str) -> bytes | None:
        return self._late.get(name)

    def has_pack(self, name: str) -> bool:
        if name not in self._packs and self._bridge.call("hasPack", name):
            self._packs.add(name)
        return name in self._packs

    def is_download_cut(self) -> bool:
        return bool(self._bridge.call("isDownloadCut"))

    def retry_downloads(self) -> None:
        self._bridge.call("retryDownloads")

    def end_frame(self) -> None:
        self._bridge.flush()

    def publish_status(self, status: Mapping[str, object]) -> None:
        if self._changed("status", dict(status)):
            self._bridge.post("status", dict(status))

    def announce(self, text: str) -> None:
        self._bridge.post("announce", text)

    def set_language(self, tag: str) -> None:
        self._bridge.call("language", tag)

    def clear_link(self) -> None:
        self._bridge.call("clearLink")

    def keep_history(self, can_go_back: bool, link: str) -> None:
        self._bridge.post("keepHistory", can_go_back, link)

    def key_label(self, code: str) -> str | None:
        return self._labels.get(code)

    def claim_keys(self, codes: Collection[str], chords: Collection[str]) -> None:
        claims = list(codes), list(chords)
        if self._changed("claimKeys", claims):
            self._bridge.call("claimKeys", *claims)

    def set_controls(self, controls: Sequence[RequestButton]) -> None:
        # As tuples, Copy(text) and Share(text) are equal, so the type is compared too.
        summary = [(tuple(each.rect), type(each.request), *each[1:]) for each in controls]
        if self._changed("setControls", summary):
            encoded = [
                (tuple(rect), label, encode_request(request), focused)
                for rect, label, request, focused in controls
            ]
            self._bridge.call("setControls", encoded)

    def perform(self, request: Request) -> None:
        if isinstance(request, SaveFile) and request is self._sent_ahead:
            self._sent_ahead = None
            self._bridge.call("perform", ["saveParts", request.name])
        else:
            self._bridge.call("perform", encode_request(request))

    def sending_ahead(self, file: SaveFile) -> Iterator[None]:
        self._sent_ahead = None
        for start in range(0, len(file.data) or 1, _PART_BYTES):
            part = b2a_base64(file.data[start : start + _PART_BYTES], newline=False).decode()
            self._bridge.call("perform", ["takePart", part, not start])
            yield None
        self._sent_ahead = file

    def edit_text(self, rect: pygame.Rect | None, text: str = "", label: str = "") -> None:
        # Giving the field its own last text again would undo what was typed since.
        replacement = None if text == self._typed else text
        self._typed = None if rect is None else text
        self._bridge.call("editText", None if rect is None else tuple(rect), replacement, label)

    def set_captions(self, captions: Sequence[Caption]) -> None:
        encoded = [(tuple(rect), text, size, tuple(rgb)) for rect, text, size, rgb in captions]
        if self._changed("setCaptions", encoded):
            self._bridge.call("setCaptions", encoded)

    def default_relays(self) -> tuple[str, ...]:
        return tuple(self._bridge.call("relays"))

    def room_obstacle(self) -> "LineFailed | None":
        from game.host.live.line import LineFailed

        cause = self._bridge.call("roomObstacle")
        return LineFailed(cause) if cause else None

    def _connect(self, secret: str, relays: tuple[str, ...]) -> "RoomLine":
        from game.host.browser.room import PageLine

        return PageLine(self._bridge, secret, relays, self.now)

    def vibrate(self, milliseconds: int) -> None:
        self._bridge.post("vibrate", milliseconds)

    def request_persistence(self) -> None:
        self._bridge.call("persist")

    def apply_update(self) -> None:
        self._bridge.call("restart")

    def fail(self, message: str, report: str = "") -> None:
        # The page has its own words for a crash, in the player's language.
        self._bridge.call("fail", None if message == CRASHED else message, report)
