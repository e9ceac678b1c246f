"""Exporting and importing the profile, and the address that links point to."""

from functools import partial

from game import fork
from game.host.interface import PickFile, SaveFile
from game.storage.daily import day_of, day_text
from game.storage.exporting import Export
from game.storage.profile import Profile
from game.storage.settings import MAX_TEXT
from game.ui import routes
from game.ui.render.pen import Pen
from game.ui.screens.settings.section import Section, explanation
from game.ui.services import Services
from game.ui.text.language import N_, _
from game.ui.widgets.buttons import Button, Item
from game.ui.widgets.labels import caption
from game.ui.widgets.layout import Row
from game.ui.widgets.text_field import TextField, Typing
from game.ui.widgets.widget import Widget
from game.work import Job


class ProfileScreen(Section):
    title = N_("Profile")

    def __init__(self, ui: Services, profile: Profile) -> None:
        super().__init__(ui)
        self.profile = profile

    def rows(self, pen: Pen) -> list[Widget | None]:
        ui = self.ui
        about = _(
            "One file holds your settings, records and replays. "
            "Importing adds its games to yours and erases none."
        )
        rows: list[Widget | None] = [
            explanation(about),
            Row(Button(_("Export"), self._export), Button(_("Import"), request=PickFile())),
            Button(_("Export records as CSV"), partial(ui.nav.open, routes.EXPORT_CSV)),
            Item(
                _("Relays"), partial(ui.nav.open, routes.RELAYS), detail=_("They carry live rooms")
            ),
        ]
        if ui.host.traits.link_base:
            return rows
        self.typing = self.typing or Typing(ui.host, self._set_base)
        return [
            *rows,
            caption(_("Address for links")),
            TextField(
                _("Where Plumbfall is hosted"), ui.settings.link_base, self.typing, self.rebuild
            ),
            explanation(_("Without an address, a replay is copied as a bare code.")),
        ]

    def _set_base(self, text: str) -> None:
        text = text.strip()
        if text and not (text.startswith(("https://", "http://")) and len(text) <= MAX_TEXT):
            self.ui.toasts.say(_("An address starts with https:// and has at most 500 characters."))
        else:
            self.ui.change(link_base=text)

    def _export(self) -> None:
        job = Job(self.profile.exporting())
        self.ui.nav.open(routes.waiting(_("Export"), job, lambda: self._save(job.result)))

    def _save(self, export: Export) -> None:
        stem = f"{fork.STORAGE_PREFIX}-profile-{day_text(day_of(self.ui.host.wall_time()))}"
        for number, data in enumerate(export.files, 1):
            part = f"-part-{number}-of-{len(export.files)}" if len(export.files) > 1 else ""
            self.ui.host.perform(SaveFile(f"{stem}{part}.json", data))
        if not export.complete:
            text = _(
                "The export is incomplete, because some saved data cannot be read. "
                "Games in it: {games}. Export again once storage works."
            )
            self.ui.toasts.warn(text.format(games=export.games))
