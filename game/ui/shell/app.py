"""One frame of the game: events in, the top screen updated, and what changed presented."""

from math import inf

from game import __version__, fork, mods
from game.engine.mode import kind_of
from game.host import events
from game.host.interface import Host
from game.precompiled import EVERY_PACK, GAME_PACK, INCOMING
from game.storage.profile import Profile
from game.ui.input.gamepad import Gamepads
from game.ui.screens.screen import Screen
from game.ui.services import Services
from game.ui.shell.budget import FrameBudget
from game.ui.shell.router import Router, preload_games, preload_the_rest
from game.ui.shell.toasts import Toasts
from game.ui.text import notices
from game.ui.text.language import _
from game.work import Job, without_full_collection

STALL_MS = 1000
_UPDATE_RETRY_MS = 10_000
_READ_BY_THE_FIRST_GAME = ("#play=", "#room=", "#replay=")


class App:
    def __init__(self, host: Host) -> None:
        mods.load()
        self.host = host
        self.running = True
        self.profile = Profile(host.store)
        self._budget = FrameBudget(host)
        self.ui = ui = Services(host, self.profile, self._budget)
        self.router = ui.nav = Router(ui, self.profile)
        self.toasts = ui.toasts = Toasts(ui, self.router)
        self._pads = Gamepads()
        self._status: dict[str, object] = {}
        self._update_due = inf  # when to try to restart on a new version
        self._kick = 0
        self._catching_up: Job[None] | None = None
        self._preloading_games = Job(preload_games())
        self._preloading_the_rest = Job(preload_the_rest())
        self.router.start()

    @property
    def screen(self) -> Screen:
        return self.router.top

    def frame(self) -> None:
        if self.screen.puts_off_collection:
            without_full_collection(self._frame, in_small_parts=True)
        else:
            self._frame()

    def _frame(self) -> None:
        ui, arrived = self.ui, self.host.poll()
        before, ui.now = ui.now, self.host.now()
        self._budget.follow(ui.now - before)
        if ui.now - before > STALL_MS:
            self.screen.stalled()
        for event in arrived:
            if self.router.strays.admits(event, self.screen, ui.pen.unit):
                self._dispatch(event)
        if ui.quitting:
            self._dispatch(events.Quit())
        self.router.strays.rest()
        ui.take_awaited_language()
        for screen in self.router.stack:
            if screen in self.router.stack:  # one below may have closed it
                screen.attend()
        self.screen.update(min(ui.now - before, STALL_MS))
        self.router.keep_history()
        ui.stratum = self.router.stratum
        ui.jukebox.follow(ui.stratum, ui.now)
        if ui.now >= self._update_due and (
            len(self.router.stack) == 1 or self.screen.awaits_update
        ):
            self._restart()
        while self.profile.problems:
            self.toasts.warn(notices.of_problem(self.profile.problems.pop(0)))
        status = self.screen.status()
        status["mode"] = kind_of(str(status["mode"])).variant_of or status["mode"]
        if status != self._status:
            self._status = status
            self.host.publish_status(status)
        self._present()
        self._use_spare_time()

    def salvage(self) -> str:
        stack = self.router.stack
        try:
            # The top screen's comes first, since that is the link that a pasted report opens.
            reports = [report for screen in stack[::-1] if (report := screen.salvage())]
        finally:
            self.profile.flush()
        path = " > ".join(screen.name for screen in stack)
        return "\n".join([f"{fork.NAME} {__version__}, {path}, {self.host.viewport}", *reports])

    def _restart(self) -> None:
        """A restart would lose what could not be saved, so the update waits for that."""
        self.profile.flush()
        if self.profile.has_unsaved:
            self._update_due = self.ui.now + _UPDATE_RETRY_MS
        else:
            self._update_due = inf
            self.host.apply_update()

    def _present(self) -> None:
        self.toasts.expire()
        if (kick := self.screen.kick()) != self._kick:
            self._kick = kick
            self.host.nudge(0, kick)
        if areas := self.screen.draw():
            self.toasts.draw(areas)
            is_whole = self.host.surface.get_rect() in areas
            self.host.present(() if is_whole else areas)
            if self.screen.is_game and not is_whole:
                self._budget.weigh()

    def _use_spare_time(self) -> None:
        preparing = self.screen.tree.preparing
        self.screen.work()
        if self.profile.is_behind and self._budget.has_time():
            self._catch_up()
        while self._budget.has_time_to_prepare() and (preparing.step() or self._take_long_slice()):
            pass

    def _take_long_slice(self) -> bool:
        if self.screen.puts_off_long_slices:
            return False
        scenery = self.ui.pen.scenery
        return bool(scenery and scenery.work()) or self._preload()

    def _preload(self) -> bool:
        if not self.host.has_pack(GAME_PACK):
            return False
        if self._preloading_games.step():
            return True
        may_go_on = not self.screen.is_game and self.host.has_pack(EVERY_PACK)
        return may_go_on and self._preloading_the_rest.step()

    def _catch_up(self) -> None:
        """Work out the medals of games that an older version stored."""
        self._catching_up = self._catching_up or Job(self.profile.catching_up())
        if self._catching_up.run(self._budget.has_time):
            self._catching_up = None
            if not self.screen.is_game:
                self.screen.rebuild()

    def _dispatch(self, event: events.HostEvent) -> None:
        ui = self.ui
        match event:
            case events.Key():
                if ui.held.take(event, ui.settings.key_bounce):
                    self._use("keys", event.down)
                    self.screen.handle(event)
            case events.Pointer():
                self._use("touch" if event.touch else "mouse", event.phase == "down")
                self.screen.handle(event)
            case events.Pad() | events.PadLost():
                (ui.pads.add if isinstance(event, events.Pad) else ui.pads.discard)(event.id)
                zone, guard = ui.settings.dead_zone / 100, ui.settings.diagonal_guard
                for edge in self._pads.edges(event, zone, guard, ui.settings):
                    if ui.held.take(edge, ui.settings.pad_bounce):
                        self._use("pad", edge.down)
                        self.screen.handle(edge)
                if isinstance(event, events.PadLost) and ui.device == "pad":
                    self.screen.interrupted(event.time)
            case events.Wheel() | events.TextEdited():
                self.screen.handle(event)
            case events.Attention(present=False) | events.Quit():
                self.screen.interrupted(getattr(event, "time", ui.now))
                for screen in self.router.stack:
                    screen.may_be_closed()
                self.profile.flush()
                self.running &= not isinstance(event, events.Quit)
            case events.FullscreenToggled():
                ui.change(fullscreen=not ui.settings.fullscreen)
            case events.Resized():
                ui.redraw_all()
            case events.LinkOpened() | events.Pasted() | events.FileOpened() if self._is_held():
                self.toasts.say(_("Open that again when the match is over."))
                self.router.history_moved()
            case events.LinkOpened() | events.Pasted() | events.FileOpened():
                self.screen.interrupted(ui.now)
                self._receive(event)
                self.router.history_moved()
            case events.WentBack():
                self.router.go_back(event.time)
                self.router.history_moved()
            case events.Notice(topic="storage-changed"):
                self.profile.reload()
                ui.apply_settings()
                self.screen.profile_changed()
            case events.Notice(topic="update-ready"):
                self._update_due = ui.now
            case events.Notice():
                self.toasts.say(notices.of_notice(event))

    def _receive(self, event: events.LinkOpened | events.Pasted | events.FileOpened) -> None:
        """It is read once its readers have arrived."""

        def read() -> None:
            from game.ui.shell.incoming import Incoming

            Incoming(self.ui, self.profile, self.router).receive(event)

        pack = INCOMING
        if isinstance(event, events.LinkOpened):
            self.router.opening_link = event.text
            if event.text == "#learn" or event.text.startswith(_READ_BY_THE_FIRST_GAME):
                pack = GAME_PACK
        self.router.after(pack, read)

    def _is_held(self) -> bool:
        return any(screen.holds_player for screen in self.router.stack)

    def _use(self, device: str, pressed: bool) -> None:
        if not pressed:
            return
        before, self.ui.device = self.ui.device, device
        if before != device:
            self.screen.device_changed()
        self.ui.jukebox.allow_music()
