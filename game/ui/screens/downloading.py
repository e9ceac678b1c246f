"""Waiting for a part of the game that a first visit has yet to download."""

from collections.abc import Callable

from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.page import dialog
from game.ui.screens.screen import Screen
from game.ui.services import Services
from game.ui.text.language import _
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.widget import Widget


class DownloadingScreen(Screen):
    name = "waiting"

    def __init__(self, ui: Services) -> None:
        super().__init__(ui)
        self.awaited: list[tuple[str, Callable[[], object]]] = []  # a pack, and what to do then
        self._is_cut = False

    def build(self, pen: Pen) -> Widget:
        cancel = Button(_("Cancel"), self.back)
        if not self._is_cut:
            return dialog(pen, Label(_("Still downloading…"), tokens.HEADING), cancel)
        return dialog(
            pen,
            Label(_("The download was interrupted"), tokens.HEADING),
            Label(_("Check your connection, then try again.")),
            Button(_("Try again"), self.ui.host.retry_downloads, primary=True),
            cancel,
        )

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        host = self.ui.host
        if all(host.has_pack(pack) for pack, _action in self.awaited):
            self.ui.nav.close()
            for _pack, action in self.awaited:
                action()
        elif self._is_cut != host.is_download_cut():
            self._is_cut = not self._is_cut
            self.start_over()
            self.shown()
