"""A resizable window at the display's own density, with files and the clipboard."""

import contextlib
import os
import sys
import time
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from game import fork
from game.host import StartError
from game.host.base import MAX_DENSITY, milliseconds
from game.host.desktop.controllers import controller_reader
from game.host.desktop.files import FileQueue, save_file, write_new
from game.host.desktop.fonts import font_for
from game.host.desktop.layout import read_layout
from game.host.desktop.mouse import MouseWatch
from game.host.desktop.music import ThreadedMusic
from game.host.desktop.picker import FilePicker
from game.host.desktop.store import FileStore, data_folder
from game.host.events import (
    Attention,
    FullscreenToggled,
    HostEvent,
    LinkOpened,
    Notice,
    Pasted,
    Quit,
)
from game.host.interface import Copy, Paste, PickFile, Request, Share, Traits, Viewport
from game.host.live.line import DeadLine, LineFailed, RoomLine
from game.host.live.relays import PUBLIC_RELAYS
from game.host.sdl.devices import CHORD
from game.host.sdl.failure import draw_failure
from game.host.sdl.host import SdlHost, is_press
from game.host.sdl.pads import Pads
from game.paths import ASSETS
from game.storage.store import StorageError, Store

SIZE, MINIMUM_SIZE = (1120, 760), (320, 320)
AUDIO_BUFFER = 512  # samples: 11 ms
HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",
}
UNSEEN_DRIVERS = ("dummy", "offscreen")
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
REPLACED = (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, pygame.WINDOWRESTORED)
IDLE_AFTER_MS = 1000
IDLE_FRAME_MS, IDLE_NAP_MS, BUSY_NAP_MS = 48, 8, 1
ROOM_PACKAGES = {  # by the name that is imported
    "certifi": "certifi",
    "cryptography": "cryptography",
    "filelock": "filelock",
    "paho": "paho-mqtt",
    "segno": "segno",
}
WORKING_MS = 3  # a frame this long is doing more than waiting


class DesktopHost(SdlHost):
    def __init__(self, link: str | None = None) -> None:
        for name, value in HINTS.items():
            os.environ.setdefault(name, value)
        os.environ["SDL_VIDEO_X11_WMCLASS"] = fork.STORAGE_PREFIX  # or it is "main.py"
        self._window = _open_window()
        controller.init()
        super().__init__(Pads(controller_reader), AUDIO_BUFFER, ThreadedMusic)
        self.store: Store = FileStore()
        self.traits = Traits(languages=_languages(), can_quit=True, can_fullscreen=True)
        self._mouse = MouseWatch()
        self._fullscreen = self._wants_fullscreen = False
        self._nudge = self._nudge_shown = 0, 0
        self.viewport = Viewport(0, 0)
        self._picture_lost = False
        self._fit_surface()
        self._files = FileQueue()
        self._dropped: list[Path] = []
        self._picker = FilePicker(self._files)
        rates = pygame.display.get_desktop_refresh_rates()
        self._frame_ms = 1000 / min(240, max([60, *rates]))
        self._active_at = self._due = milliseconds()
        read_layout(self._keyboard.learn)
        if link:
            self._send(LinkOpened(link))

    def _fit_surface(self) -> bool:
        # SDL frees the surface whenever the size changes, even if it changes back.
        self.surface = self._window.get_surface()
        self._scale = self.surface.width / max(1, self._window.size[0])
        viewport = Viewport(*self.surface.size, min(MAX_DENSITY, self._scale))
        changed = viewport != self.viewport or self._picture_lost
        self.viewport, self._picture_lost = viewport, False
        return changed

    def _translate(self, event: pygame.Event, time: float) -> list[HostEvent]:
        kind = event.type
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            closing = any(isinstance(earlier, Quit) for earlier in self._events)
            return [] if closing else [Attention(time, False), Quit()]
        if kind == pygame.DROPFILE:
            self._dropped.append(Path(event.file))
            return []
        if kind == pygame.DROPTEXT:
            return [Pasted(event.text)]
        if kind in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self._picture_lost = True
        if kind in REPLACED:
            self._mouse.window_moved()
        if kind == pygame.MOUSEMOTION and not self._mouse.has_moved(event, time):
            return []
        if kind == pygame.KEYDOWN and _toggles_fullscreen(event):
            return [FullscreenToggled()]
        if kind == pygame.KEYMAPCHANGED:
            read_layout(self._keyboard.learn)
        pasting = kind == pygame.KEYDOWN and event.key == pygame.K_v and event.mod & CHORD
        text = self._clipboard() if pasting and not self._field else ""
        return super()._translate(event, time) + ([Pasted(text)] if text else [])

    def poll(self) -> list[HostEvent]:
        self._events += self._picker.poll()
        self._fill_display(self._wants_fullscreen)
        events = super().poll()
        self._files.add(self._dropped)
        self._dropped = []
        events += self._files.poll()
        if events:
            self._active_at = self._now
        return events

    def present(self, areas: Sequence[pygame.Rect] = ()) -> None:
        if self._nudge == (0, 0):
            self._window.flip()
        else:
            picture = self.surface.copy()
            self.surface.blit(picture, self._nudge)  # the uncovered edge keeps what it had
            self._window.flip()
            self.surface.blit(picture)
        self._nudge_shown, self._active_at = self._nudge, self._now

    def nudge(self, x: int, y: int) -> None:
        self._nudge = x, y

    def set_fullscreen(self, fullscreen: bool) -> None:
        self._wants_fullscreen = fullscreen  # for the next `poll`: this frame still has its surface

    def _fill_display(self, fullscreen: bool) -> None:
        if fullscreen == self._fullscreen:
            return
        self._fullscreen = fullscreen
        self._mouse.window_moved()
        with contextlib.suppress(pygame.error):  # a window is better than no game
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def end_frame(self) -> None:
        """Nap in short steps: events get close timestamps, and a press starts a frame at once."""
        if self._nudge != self._nudge_shown:
            self.present()
        if self.elapsed() > WORKING_MS:
            self._active_at = self._now
        idle = self._now - self._active_at > IDLE_AFTER_MS
        period, nap = (IDLE_FRAME_MS, IDLE_NAP_MS) if idle else (self._frame_ms, BUSY_NAP_MS)
        # Keep to the beat after an early frame or a slightly late one.
        if self._now >= self._due:
            self._due = max(self._due + period, self._now + period / 2)
        while (left := self._due - milliseconds()) > 0:
            time.sleep(min(nap, left) / 1000)
            seen = len(self._events)
            self._pump()
            if any(idle or is_press(event) for event in self._events[seen:]):
                self._due = min(self._due, milliseconds() + self._frame_ms)
                return

    def perform(self, request: Request) -> None:
        if isinstance(request, Copy | Share):
            self._send(_copy(request.text))
        elif isinstance(request, Paste):
            text = self._clipboard()
            self._send(Pasted(text) if text else Notice("paste-failed"))
        elif isinstance(request, PickFile):
            self._events += self._picker.open(request.extensions, request.several)
        else:
            self._send(save_file(request.name, request.data))

    def _clipboard(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    def _caption_font(self, text: str, size: int) -> pygame.Font:
        return font_for(text, size)

    def clear_link(self) -> None:
        return

    def default_relays(self) -> tuple[str, ...]:
        named = os.environ.get("PLUMBFALL_RELAYS")
        return PUBLIC_RELAYS if named is None else tuple(named.replace(",", " ").split())

    def room_obstacle(self) -> LineFailed | None:
        missing = " ".join(name for module, name in ROOM_PACKAGES.items() if not find_spec(module))
        return LineFailed("not-installed", f"python -m pip install {missing}") if missing else None

    def _connect(self, secret: str, relays: tuple[str, ...]) -> RoomLine:
        try:
            from game.host.desktop.room import DesktopLine
        except ImportError:  # one is there, but too old
            packages = " ".join(ROOM_PACKAGES.values())
            return DeadLine(LineFailed("not-installed", f"python -m pip install -U {packages}"))
        return DesktopLine(secret, relays, self.now)

    def fail(self, message: str, report: str = "") -> None:
        """Ends the process with status 1, once the player has closed the message."""
        advice = self._keep_report(report) if report else ""
        print(f"{message} {advice}".rstrip(), file=sys.stderr)
        self._mixer.set_audible(False)
        # X11 forgets the clipboard when its owner exits, so the window stays until it is closed.
        while pygame.display.get_driver() not in UNSEEN_DRIVERS:
            self._fit_surface()
            draw_failure(self.surface, self.viewport.density, message, advice)
            self._window.flip()
            event = pygame.event.wait(500)
            escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
            if escape or event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                break
        raise SystemExit(1)

    def _keep_report(self, report: str) -> str:
        copied = "on the clipboard and " if _copy(report).topic == "copied" else ""
        try:
            data_folder().mkdir(parents=True, exist_ok=True)
            path = write_new(data_folder(), "crash-report.txt", report.encode(errors="replace"))
        except (OSError, StorageError):
            return f"The report is {copied}here:\n{report}"
        return f"A report is {copied}in {path}"


def _open_window() -> pygame.Window:
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver in UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise StartError(f"{fork.NAME} cannot open a window: there is no display.")
        desktop = pygame.display.get_desktop_sizes()[0]
        size = [min(wanted, room * 9 // 10) for wanted, room in zip(SIZE, desktop, strict=True)]
        window = pygame.Window(fork.NAME, size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise StartError(f"{fork.NAME} cannot open a window: {error}.") from error
    window.minimum_size = MINIMUM_SIZE
    with contextlib.suppress(OSError, pygame.error):  # an icon is no reason not to play
        window.set_icon(pygame.image.load(ASSETS / "icon.png"))
    return window


def _toggles_fullscreen(press: pygame.Event) -> bool:
    return bool(press.key == pygame.K_F11 or (press.key in ENTER and press.mod & pygame.KMOD_ALT))


def _languages() -> tuple[str, ...]:
    locales = pygame.system.get_pref_locales()
    return tuple("-".join(filter(None, (each["language"], each["country"]))) for each in locales)


def _copy(text: str) -> Notice:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError) as error:
        return Notice("copy-failed", str(error))
    return Notice("copied")
