"""One day's challenge: what it is, how it went, and the way in."""

from functools import partial

import pygame

from game.engine import MODES, ModeKind
from game.storage.daily import challenge, day_of, is_challenge
from game.storage.profile import Profile, Record
from game.storage.saved_game import SavedGame
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.home.daily_icons import colour_of, draw_kind
from game.ui.screens.page import dialog
from game.ui.screens.screen import Screen
from game.ui.screens.sharing import race_button, result_buttons
from game.ui.services import Services
from game.ui.text.daily_words import day_title, described, outcome
from game.ui.text.language import _, listed
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Drawing, Label, Stat
from game.ui.widgets.layout import Column, Row
from game.ui.widgets.widget import Widget

_BADGE = 52


def introduction(kind: ModeKind, day: int, roomy: bool) -> Widget:
    about = described(kind)
    words = Column(
        Label(day_title(day), tokens.SMALL, wraps=False),
        Label(about.task, tokens.TITLE.scaled(1 if roomy else 0.85), wraps=False),
        gap=0,
    )
    badge = Drawing(partial(_draw_badge, kind), _BADGE).sized(_BADGE) if roomy else None
    return Column(
        Row(badge, words, gap=12), Label(about.about, tokens.NOTE if roomy else tokens.SMALL)
    )


def play_button(ui: Services, profile: Profile, mode: str, day: int) -> Button:
    """An attempt that was begun on its day goes on, and still counts."""
    if attempt := _saved_attempt(profile, day):
        return Button(_("Continue"), partial(ui.nav.open, routes.resume(attempt)), primary=True)
    return Button(_("Play"), partial(ui.nav.open, routes.new_game(mode, {}, day)), primary=True)


def results(profile: Profile, day: int, last: Stat | None) -> list[Widget | None]:
    """The first try and the best, with whatever must be said of them."""
    first, best = profile.daily(day)
    games = {_("First try"): first, _("Best"): best}
    helped = [title for title, record in games.items() if record and record.assisted]
    notes = [_("Played with assist: {games}").format(games=listed(helped))] if helped else []
    if (played := first or best) and not is_challenge(played.mode, day):
        text = _("Played as another challenge: {task}")
        notes.append(text.format(task=described(MODES[played.mode]).task))
    stats = (Stat(title, outcome(record)) for title, record in games.items())
    return [Row(*stats, last), *(Label(note, tokens.SMALL) for note in notes)]


def challenge_played(*records: Record | None) -> Record | None:
    """The first of them that a friend's short link would play too."""
    return next((each for each in records if each and is_challenge(each.mode, each.seed)), None)


def _saved_attempt(profile: Profile, day: int) -> SavedGame | None:
    saved = profile.saved_dailies(day)
    return next((each for each in saved if is_challenge(each.setup.mode, day)), None)


def _draw_badge(kind: ModeKind, pen: Pen, rect: pygame.Rect) -> None:
    badge = pygame.Rect(0, 0, pen.px(_BADGE), pen.px(_BADGE))
    badge.center = rect.center
    pen.box(badge, pen.mix(tokens.PANEL, colour_of(kind), 0.25))
    draw_kind(pen, kind, badge.center, 32, colour_of(kind))


class DayScreen(Screen):
    name = "daily-day"

    def __init__(
        self, ui: Services, profile: Profile, beneath: Screen, mode: str, day: int
    ) -> None:
        super().__init__(ui)
        self.profile, self.beneath, self.daily, self.day = profile, beneath, mode, day
        self._today = 0

    def build(self, pen: Pen) -> Widget:
        self._today = day_of(self.ui.host.wall_time())
        about = introduction(challenge(self.daily, self.day), self.day, not pen.is_short)
        if self.day > self._today:
            note = Label(_("It opens on that day, at midnight UTC."), tokens.SMALL)
            return dialog(pen, about, note, Button(_("Close"), self.back, primary=True), width=420)
        return dialog(pen, about, *self._past(), width=420)

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self._today != day_of(self.ui.host.wall_time()):
            self.rebuild()

    def _past(self) -> list[Widget | None]:
        ui, profile, day = self.ui, self.profile, self.day
        (first, best), late = profile.daily(day), profile.late_daily(day)
        later = late and Stat(_("Done later"), outcome(late))
        helped = _("Played with assist: {games}").format(games=_("Done later"))
        play, shared = play_button(ui, profile, self.daily, day), challenge_played(best, late)
        counts = day == self._today or _saved_attempt(profile, day)
        warning = _("This day is over: playing it now does not count towards your streak.")
        extras = (
            [race_button(ui, profile, shared), result_buttons(ui, profile, shared)[-1]]
            if shared
            else []
        )
        return [
            None if counts else Label(warning, tokens.SMALL.tinted(tokens.TEXT)),
            Row(Button(_("Close"), self.back), play),
            *(results(profile, day, later) if first or best else [later]),
            Label(helped, tokens.SMALL) if late and late.assisted else None,
            Row(*extras) if extras else None,
        ]
