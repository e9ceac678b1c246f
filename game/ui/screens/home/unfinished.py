"""Every game that was left unfinished, to continue or to end."""

from functools import partial

from game.engine import MODES
from game.storage.daily import day_text, is_day
from game.storage.journal import MOST_SAVED
from game.storage.profile import Profile
from game.storage.saved_game import SavedGame
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.page import page
from game.ui.screens.screen import Screen
from game.ui.screens.titles import title_of
from game.ui.services import Services
from game.ui.text import wording
from game.ui.text.language import _, ngettext
from game.ui.widgets.buttons import Button, Item
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Row
from game.ui.widgets.widget import Widget
from game.work import Job


class UnfinishedScreen(Screen):
    name = "unfinished"

    def __init__(self, ui: Services, profile: Profile) -> None:
        super().__init__(ui)
        self.profile = profile

    def build(self, pen: Pen) -> Widget:
        rows = map(self._row, self.profile.saved_games())
        about = _("Beyond {most}, the oldest moves to Records with its replay.")
        note = Label(about.format(most=MOST_SAVED), tokens.SMALL)
        return page(self, _("Unfinished games"), *rows, note, snug=True)

    def _row(self, saved: SavedGame) -> Widget:
        setup, nav = saved.setup, self.ui.nav
        title = title_of(self.profile, setup.mode, setup.options)
        if saved.players:
            title = _("Side by side")
        if MODES[setup.mode].daily and is_day(setup.seed):
            title += f" · {wording.date(day_text(setup.seed))}"
        pieces = ngettext("{count} piece", "{count} pieces", saved.pieces)
        item = Item(
            title,
            partial(nav.open, routes.resume(saved)),
            detail=pieces.format(count=wording.number(saved.pieces)),
            figure=wording.so_far(setup.mode, saved.score, saved.time_ms),
        )
        question = routes.question(
            _("Give up this game?"),
            _("It will be kept among your games."),
            _("End game"),
            partial(self._end, saved),
        )
        return Row(item, Button(_("End game"), partial(nav.open, question), icon="close"))

    def _end(self, saved: SavedGame) -> None:
        job = Job(self.profile.retiring(saved, self.ui.host.wall_time()))
        self.ui.nav.open(routes.waiting(_("End game"), job, self.rebuild))
