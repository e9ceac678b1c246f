"""The first screen."""

from functools import partial
from math import inf

import pygame

from game import fork
from game.coach.bot.cast import CAST
from game.engine import MODES
from game.storage.daily import day_of
from game.storage.profile import Profile, Record
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.home.daily_card import today_card
from game.ui.screens.home.solo import solo_modes
from game.ui.screens.home.title import Title
from game.ui.screens.learn.newcomer import first_steps
from game.ui.screens.medals.cards import next_medal_card
from game.ui.screens.page import margins
from game.ui.screens.screen import Screen
from game.ui.screens.titles import title_of
from game.ui.services import Services
from game.ui.text import wording
from game.ui.text.language import _, ngettext
from game.ui.widgets.buttons import Button, Handler, Item
from game.ui.widgets.cards import Door
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Card, Column, Row, Scroll, Space
from game.ui.widgets.widget import Widget
from game.work import Job

_RECOVERS_EVERY_MS = 5000  # while a live match is stored whose player may still be in it


class MenuScreen(Screen):
    name = "menu"

    def __init__(self, ui: Services, profile: Profile) -> None:
        super().__init__(ui)
        self.profile = profile
        self._day = 0  # whose challenge is on screen

    @property
    def light(self) -> None:
        return None

    def build(self, pen: Pen) -> Widget:
        ui, profile = self.ui, self.profile
        self._day = day_of(ui.host.wall_time())
        start = [self._banner(), self._start_button(pen), self._unfinished()]
        doors = Row(*(door.sized(height=68 if pen.is_short else 108) for door in self._doors()))
        cards = [today_card(ui, profile), next_medal_card(ui, profile)]
        if not pen.is_wide:
            body = Scroll(Title(56), *start, doors, *cards)
            return margins(pen, Column(body, self._links()), 480)
        if pen.is_short:
            sides = Row(Scroll(Title(48), *start), Scroll(Space(), doors, *cards), gap=16)
            return margins(pen, Column(sides.sized(grows=True), self._links()), 840)
        body = Scroll(Space(), *start, doors, *cards, self._links(), Space())
        return margins(pen, Row(Title(0), body.sized(400), gap=64), 1120)

    def shown(self) -> None:
        super().shown()
        self._tidying = Job(self.profile.tidying(self.ui.host.wall_time()))
        self._recover_from(self.ui.now)

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self._day != day_of(self.ui.host.wall_time()):
            self.rebuild()

    def work(self) -> None:
        job = self._tidying
        if not job.done and job.run(self.ui.budget.has_time) and job.result:
            self.ui.toasts.say(_("Your oldest unfinished game is now in Records, with its replay."))
            self.rebuild()
        if self.ui.now >= self._recovers_at:
            self._recover()

    def back(self) -> None:
        self._dismiss()

    def _recover_from(self, time: float) -> None:
        self._recovers_at = time if self.profile.has_match_drafts else inf
        self._recovering: Job[list[Record]] | None = None

    def _recover(self) -> None:
        ui = self.ui
        self._recovering = job = self._recovering or Job(
            self.profile.recovering(ui.host.wall_time())
        )
        if job.run(ui.budget.has_time):
            self._recover_from(ui.now + _RECOVERS_EVERY_MS)
            if job.result:
                kept = _("What you played is kept in Records > Replays.")
                ui.toasts.say(_("A live match was cut short.") + "\n" + kept)
                self.rebuild()

    def _banner(self) -> Widget | None:
        if not self.ui.toasts.banner:
            return None
        close = Column(Button(_("Dismiss"), self._dismiss, icon="close")).sized(tokens.TARGET)
        card = Card(Row(Label(self.ui.toasts.banner, tokens.Style(14)), close), 12)
        card.edge = tokens.BAD
        return card

    def _dismiss(self) -> None:
        self.ui.toasts.banner = ""
        self.start_over()

    def _start_button(self, pen: Pen) -> Widget:
        ui, title = self.ui, _("Play")
        if saved := self.profile.saved_game():
            setup, title, route = saved.setup, _("Continue"), routes.resume(saved)
            figure = wording.so_far(setup.mode, saved.score, saved.time_ms)
            name = title_of(self.profile, setup.mode, setup.options)
            detail = (_("Side by side") if saved.players else name) + f" · {figure}"
        elif first := first_steps(ui, self.profile):
            detail, route = first
        else:
            mode = fork.DEFAULT_MODE
            options = ui.settings.last_options(mode)
            detail, route = wording.mode_title(mode, options), routes.new_game(mode, options)
        button = StartButton(title, partial(ui.nav.open, route), detail=detail, primary=True)
        return button.sized(height=64 if pen.is_short else 76)

    def _unfinished(self) -> Widget | None:
        count, listing = self.profile.count_saved_games(), routes.UNFINISHED
        item = Item(_("Unfinished games"), partial(self.ui.nav.open, listing), figure=str(count))
        return item if count > 1 else None

    def _doors(self) -> list[Door]:
        go, solo = self.ui.nav.open, len(solo_modes())
        modes = ngettext("{count} mode", "{count} modes", solo).format(count=solo)
        versus = next(kind.name for kind in MODES.values() if kind.bot_option)
        beaten = len(self.profile.beaten_levels())
        mistakes = self.profile.mistakes_due(self.ui.host.wall_time())
        bots = _("{beaten} of {count} beaten") if beaten else _("Friends, bots")
        bots = bots.format(beaten=beaten, count=len(CAST))
        to_retry = (
            _("{count} to retry").format(count=mistakes) if mistakes else _("Lessons, drills")
        )
        return [
            Door(_("Solo"), partial(go, routes.SOLO), modes, "L"),
            Door(_("Versus"), partial(go, routes.bots(versus)), bots, "Z"),
            Door(_("Improve"), partial(go, routes.TRAINING), to_retry, "T"),
        ]

    def _links(self) -> Widget:
        ui = self.ui
        places = (_("Records"), routes.RECORDS), (_("Settings"), routes.SETTINGS)
        links = [
            Button(title, partial(ui.nav.open, route), quiet=True)
            for title, route in (*places, (_("Help"), routes.HELP))
        ]
        leave = Button(_("Quit"), ui.quit, quiet=True) if ui.host.traits.can_quit else None
        languages = LanguageButton(partial(ui.nav.open, routes.LANGUAGES)).sized(56)
        return Row(*links, languages, leave, gap=0)


class LanguageButton(Button):
    """Marked so that someone who cannot read the screen still finds it."""

    def __init__(self, on_press: Handler) -> None:
        super().__init__("文 A", on_press, quiet=True)
        self.key = _("Language")

    def spoken(self) -> str:
        return _("Language")


class StartButton(Item):
    """The one thing to do, with its words in the middle."""

    def paint(self, pen: Pen) -> None:
        ink, inside = self.paint_ground(pen), self.rect.inflate(-pen.px(24), 0)
        line = pygame.Rect(inside.x, inside.centery - pen.px(25), inside.width, pen.px(30))
        pen.text(self.title, line, tokens.Style(24, True, ink), "centre")
        line.update(line.x, line.bottom, line.width, pen.px(16))
        pen.text(self.detail, line, tokens.SMALL.tinted(ink), "centre")
