"""What every screen is given. One that needs more, such as the profile, gets it from the router."""

from collections.abc import Callable
from typing import Protocol

from game.engine.strata import SURFACE
from game.host.interface import Host
from game.storage.profile import Profile
from game.storage.settings import EFFECTS, Settings
from game.ui import preferences
from game.ui.audio import Jukebox
from game.ui.input.held import HeldKeys
from game.ui.render import fonts
from game.ui.render.pen import Pen
from game.ui.render.scenery import Scenery
from game.ui.routes import Route
from game.ui.text import language


class Navigator(Protocol):
    """The stack of screens, with the menu at the bottom."""

    def open(self, route: Route) -> None: ...

    def replace(self, route: Route) -> None: ...

    def close(self) -> None: ...

    def home(self, route: Route | None = None) -> None:
        """Back to the menu, or to one screen over it."""

    def after(self, pack: str, action: Callable[[], object]) -> None:
        """Do it now, or when `Host.has_pack`, unless the player gives up waiting."""

    def is_on_top(self, screen: object) -> bool: ...

    def rebuild_top(self) -> None: ...


class Messages(Protocol):
    banner: str  # stays on the menu until it is dismissed

    def say(self, text: str) -> None:
        """A passing message."""

    def warn(self, text: str) -> None:
        """A message that must not be missed: it waits on the menu."""

    def refuse(self, text: str) -> None:
        """Why something did not open: a banner on the menu, and a passing message elsewhere."""


class Budget(Protocol):
    strongest_effects: int  # that this device has time for

    def is_busy(self) -> bool:
        """Whether drawing that can wait for another frame should."""

    def has_time(self) -> bool:
        """Whether this frame has time for another slice of long work."""

    def has_time_to_prepare(self) -> bool:
        """The same, for work whose slices may be long."""


class Services:
    """The shell sets `nav` and `toasts`, and keeps `now`, `device`, `held` and `pads` current."""

    nav: Navigator
    toasts: Messages

    def __init__(self, host: Host, profile: Profile, budget: Budget) -> None:
        self.host, self.budget = host, budget
        self.now = host.now()
        self.device = "touch" if host.traits.touch_first else "keys"  # or "mouse" or "pad"
        self.held = HeldKeys()
        self.pads: set[int] = set()  # those that are plugged in
        self._profile = profile
        self.jukebox = Jukebox(host.audio, lambda: profile.settings)
        self.stratum = SURFACE
        self._applied = self.settings
        self.quitting = False
        self._awaited_language: str | None = None
        self._use_language()
        host.set_fullscreen(self.settings.fullscreen)
        self.pen = self._new_pen(None)

    @property
    def settings(self) -> Settings:
        return self._profile.settings

    @property
    def shows_motion(self) -> bool:
        motion = self.settings.motion
        return not self.host.traits.reduced_motion if motion == "auto" else motion == "full"

    @property
    def effect_strength(self) -> int:
        """0 for none, 1 for subtle and 2 for full: as the player asks, if the device keeps up."""
        asked = EFFECTS.index(self.settings.effects) if self.shows_motion else 0
        return min(asked, self.budget.strongest_effects)

    def change(self, **settings: object) -> None:
        """Save settings and put them into effect."""
        self._profile.change(**settings)
        self.apply_settings()
        self.nav.rebuild_top()

    def apply_settings(self) -> None:
        before, self._applied = self._applied, self.settings
        self.host.set_fullscreen(self.settings.fullscreen)
        if preferences.looks_differ(before, self.settings):
            self._use_language()
            self.redraw_all()

    def take_awaited_language(self) -> None:
        if self._awaited_language and self.host.has_pack(self._awaited_language):
            self._use_language()
            self.redraw_all()

    def quit(self) -> None:
        self.quitting = True

    def is_first(self, hint: str) -> bool:
        """True once in a profile's life for each hint."""
        seen = self.settings.seen
        if hint not in seen:
            self._profile.change(seen=(*seen, hint))
        return hint not in seen

    def sound(self, name: str) -> None:
        self.jukebox.sound(name)

    def redraw_all(self) -> None:
        """After the surface, the skin or the language has changed."""
        scenery = self.pen.scenery
        self.pen.retire()
        self.pen = self._new_pen(scenery)

    def _new_pen(self, scenery: Scenery | None) -> Pen:
        host, look = self.host, preferences.look_of(self._profile)
        if not look.theme.painted:
            scenery = None
        elif scenery is None or scenery.shown.size != host.surface.size:
            scenery = Scenery(host.surface, host.late_asset)
        return Pen(host.surface, host.viewport, look, scenery)

    def _use_language(self) -> None:
        """Until its words and fonts have arrived, the language stays as it is."""
        chosen = self.settings.language or language.choose(self.host.traits.languages)
        tag = language.nearest(chosen)
        self._awaited_language = None if self.host.has_pack(tag) else tag
        if not self._awaited_language:
            language.use(tag)
            fonts.forget_texts()
        self.host.set_language(language.current())
