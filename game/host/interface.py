"""Everything the game asks of the platform it runs on."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

import pygame

from game.host.events import HostEvent
from game.storage.store import Store

if TYPE_CHECKING:
    from game.host.live.line import LineFailed, RoomLine


class Viewport(NamedTuple):
    """The surface's size, its pixels to a CSS pixel (at most 2), and its unsafe edges."""

    width: int
    height: int
    density: float = 1.0
    insets: tuple[int, int, int, int] = (0, 0, 0, 0)  # left, top, right, bottom


class Traits(NamedTuple):
    """What the device prefers and offers."""

    languages: tuple[str, ...] = ()  # BCP 47, best first
    reduced_motion: bool = False
    touch_first: bool = False
    can_share: bool = False
    can_vibrate: bool = False
    storage_may_expire: bool = False
    link_base: str | None = None  # the page's address, without query or fragment
    can_quit: bool = False
    can_fullscreen: bool = False
    load_ms: float = 0  # how long the page took to start the game


class Copy(NamedTuple):
    text: str


class Share(NamedTuple):
    text: str


class Paste(NamedTuple):
    pass


class PickFile(NamedTuple):
    extensions: tuple[str, ...] = ()  # such as ".png"; empty for any file
    several: bool = False


class SaveFile(NamedTuple):
    name: str
    data: bytes


Request = Copy | Share | Paste | PickFile | SaveFile


class RequestButton(NamedTuple):
    """A drawn button whose request Safari allows only inside the tap or key press itself."""

    rect: pygame.Rect
    label: str
    request: Request
    focused: bool  # Enter or Space would press it


class Caption(NamedTuple):
    """A player's text in any script, which the shipped fonts may not cover."""

    rect: pygame.Rect
    text: str
    size: int
    colour: tuple[int, int, int]


class Audio(Protocol):
    """Silent before the first input, while hidden, and where there is no device. Never raises."""

    def play(self, sound: str, volume: float, pan: float = 0.0) -> None:
        """Play `assets/sounds/<sound>.ogg` once. `pan` is from -1, left, to 1, right."""

    def mix(self, music: str | None, volumes: Sequence[float], fade_ms: int) -> None:
        """Loop the layers `assets/music/<music>-<n>.ogg` in step, and fade them to `volumes`.

        A layer with no volume is silent. Another piece crossfades, and None fades out. A piece is
        loaded when it is first to be heard, outside any frame. To repeat a call changes nothing.
        """

    def expect(self, music: str) -> None:
        """Load the piece that comes next, in place of any that was expected before."""


class Host(Protocol):
    """One per process. `poll` opens each frame and `end_frame` closes it."""

    surface: pygame.Surface
    viewport: Viewport
    traits: Traits
    store: Store
    audio: Audio

    def poll(self) -> list[HostEvent]:
        """What happened since the last frame, in order of arrival."""

    def now(self) -> float:
        """Monotonic milliseconds at the last `poll`; no event it returned is later."""

    def elapsed(self) -> float:
        """Milliseconds since the last `poll`, for sharing a frame with long work."""

    def wall_time(self) -> float:
        """Seconds since 1970, UTC."""

    def random_seed(self) -> int:
        """32 bits from the system's entropy."""

    def present(self, areas: Sequence[pygame.Rect] = ()) -> None:
        """Show the surface, which has changed: only within `areas`, if there are any.

        The first call ends the loading screen.
        """

    def nudge(self, x: int, y: int) -> None:
        """Show the picture this many pixels out of place, until (0, 0). It needs no `present`.

        The surface, pointer positions and controls stay as they are.
        """

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the display or go back to a window, where `can_fullscreen`. `Resized` follows."""

    def late_asset(self, name: str) -> bytes | None:
        """`assets/<name>`, from `backdrops/` or `late/`; None while it is on its way, or absent.

        The first call starts the download, which waits for the first screen. Ask at every frame.
        """

    def has_pack(self, name: str) -> bool:
        """Whether those of the game's files are here: a web build sends most of them apart.

        The name is a language's, a pack's, or that of a screen's module, for all that it imports.
        The first call starts the download. Any other name has nothing to wait for.
        """

    def is_download_cut(self) -> bool:
        """Whether a download has failed. It is tried again, less and less often."""

    def retry_downloads(self) -> None:
        """At once. If the site has changed meanwhile, the game restarts on the new one."""

    def end_frame(self) -> None:
        """On the desktop, wait for the next frame. In the browser, send the page what is left."""

    def publish_status(self, status: Mapping[str, object]) -> None:
        """Set what `window.host.status()` returns."""

    def announce(self, text: str) -> None:
        """Tell screen readers."""

    def set_language(self, tag: str) -> None:
        """Name the language of announcements and of the page's own words."""

    def clear_link(self) -> None:
        """Drop the fragment, so that a reload does not open it again."""

    def keep_history(self, can_go_back: bool, link: str) -> None:
        """Say whether Back should send `WentBack`, and which fragment a reload should open.

        Say it again after each `WentBack` and `LinkOpened`, even if nothing has changed.
        """

    def key_label(self, code: str) -> str | None:
        """The character on that key in the player's layout, where it is known."""

    def claim_keys(self, codes: Collection[str], chords: Collection[str]) -> None:
        """Keep these keys, and these keys with Ctrl or Cmd, from the browser. It keeps the rest."""

    def set_controls(self, controls: Sequence[RequestButton]) -> None:
        """Replace the controls on screen."""

    def perform(self, request: Request) -> None:
        """Carry out a pressed button's request, unless its `RequestButton` does so for that press.

        The outcome arrives as a `Notice`, `Pasted` or `FileOpened`.
        """

    def sending_ahead(self, file: SaveFile) -> Iterator[None]:
        """Slices of work after which `perform` is quick, however large that file is."""

    def edit_text(self, rect: pygame.Rect | None, text: str = "", label: str = "") -> None:
        """Open a one-line field over `rect`, or close it. It sends `TextEdited` and no `Key`."""

    def set_captions(self, captions: Sequence[Caption]) -> None:
        """Replace the captions. Call it after painting what lies under them."""

    def default_relays(self) -> tuple[str, ...]:
        """The relays that this build names. To ask connects to nothing."""

    def room_obstacle(self) -> "LineFailed | None":
        """Why no room can open here, if that is known beforehand."""

    def new_room_secret(self) -> str:
        """At least 128 bits from the system's entropy, as lower-case letters and digits."""

    def open_room(self, secret: str, relays: Sequence[str]) -> "RoomLine":
        """Connect to the two of `relays` that carry this room. Nothing else uses the network."""

    def vibrate(self, milliseconds: int) -> None:
        """Buzz, where the device can."""

    def request_persistence(self) -> None:
        """Ask the browser not to erase the store."""

    def apply_update(self) -> None:
        """After `update-ready`, restart on the new deployment. Never called in mid-game."""

    def fail(self, message: str, report: str = "") -> None:
        """Show that the game cannot go on, with a `report` that the player can copy."""
