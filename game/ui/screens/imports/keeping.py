"""The imported games that the player has kept, and the switch that keeps one."""

from functools import partial

from game.formats.replay import decoding
from game.host.interface import Caption
from game.storage.imports import KeptImport, id_of
from game.storage.profile import Profile
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.gradual import GradualScreen
from game.ui.screens.imports.parts import Pager, Pairing, icon
from game.ui.screens.page import page
from game.ui.screens.screen import Screen
from game.ui.screens.sharing import Sharing
from game.ui.services import Services
from game.ui.text import import_words, wording
from game.ui.text.language import _, ngettext
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Row
from game.ui.widgets.plate import Plate
from game.ui.widgets.player_name import names_in
from game.ui.widgets.values import Toggle
from game.ui.widgets.widget import Widget
from game.work import Job

_PAGE = 12


def keep_switch(screen: Screen, profile: Profile, sharing: Sharing) -> Widget | None:
    if not sharing.code:
        return None
    ui, imports, replay = screen.ui, profile.imports, sharing.replay

    def switch(on: bool) -> None:
        if on:
            before = set(imports.ids())
            imports.keep(replay, sharing.code)
            ui.host.request_persistence()
            if not imports.has(replay):
                ui.toasts.say(_("There is no room to keep this game. Save it as a file instead."))
            elif gone := len(before.difference(imports.ids())):
                text = ngettext(
                    "Your oldest imported game was removed to make room.",
                    "Your {count} oldest imported games were removed to make room.",
                    gone,
                )
                ui.toasts.say(text.format(count=gone))
        else:
            imports.remove(id_of(replay))
        screen.rebuild()
        ui.nav.rebuild_top()

    return Toggle(_("Keep in Records"), imports.has(replay), switch)


class KeptImportsScreen(GradualScreen):
    name = "records"

    def __init__(self, ui: Services, profile: Profile) -> None:
        super().__init__(ui)
        self._pager = Pager(self.rebuild)
        self.profile = profile
        self.games: list[KeptImport] = []
        self._listing = Job(profile.imports.listing())

    def shown(self) -> None:
        super().shown()
        self.profile_changed()

    def profile_changed(self) -> None:
        self._listing = Job(self.profile.imports.listing())
        self.work()

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def work(self) -> None:
        if not self._listing.done and self._listing.run(self.ui.budget.has_time):
            self.games = self._listing.result
            self.rebuild()

    def build(self, pen: Pen) -> Widget:
        games = self.games
        shown, turner = self._pager.paged(len(games), _PAGE)
        about = _("Games from TETR.IO and Jstris that you keep are here. They set no records.")
        rows = [self._row(each) for each in games[shown]]
        note = Label(about, tokens.SMALL if games else tokens.NOTE, "centre")
        return page(self, _("Imported games"), turner, *rows, note, snug=True)

    def _row(self, kept: KeptImport) -> Widget:
        origin = kept.origin
        title = import_words.title(origin.source, origin.mode)
        number = verdict = ""
        if len(origin.names) > 1:
            number = import_words.round_title(origin.round)
        if len(origin.names) > 1 and origin.winner is not None:
            verdict = _("lost") if origin.winner else _("won")
        clock = wording.clock(kept.figures.time_ms)
        lines = Column(
            Label(import_words.joined(title, number), tokens.STRONG, wraps=False),
            Pairing(origin.names, _("vs"), tokens.BODY) if any(origin.names) else None,
            Label(
                import_words.joined(wording.date(origin.date), clock, verdict),
                tokens.SMALL,
                wraps=False,
            ),
            gap=2,
        )
        content = Row(lines, icon("forward", tokens.DIM, 16))
        return Plate(f"kept {kept.id}", partial(self._open, kept), content)

    def _open(self, kept: KeptImport) -> None:
        code, nav = self.profile.imports.code(kept.id), self.ui.nav
        if not code:
            self.ui.toasts.say(_("That game is no longer here."))
            self.profile_changed()
            return
        job = Job(decoding(code))
        nav.open(
            routes.waiting(_("Opening"), job, lambda: nav.open(routes.imported_game(job.result)))
        )
