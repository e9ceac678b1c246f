"""The page of a mode that is played against a bot: the chosen one, and the ladder of them all."""

from collections.abc import Mapping
from functools import partial

from game.coach.bot.cast import CAST
from game.coach.bot.levels import LEVELS
from game.engine import MODES
from game.engine.aim import EVEN
from game.engine.matches import PACE_OPTION
from game.engine.mode import Choice, Option
from game.engine.strata import STRATA
from game.play.rivalry import next_after, rivalries
from game.storage.profile import Profile
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Align, Pen
from game.ui.screens.home.people import people
from game.ui.screens.medals.cards import next_medal_card
from game.ui.screens.page import header, margins
from game.ui.screens.screen import Screen
from game.ui.services import Services
from game.ui.text import wording
from game.ui.text.language import _, numeral
from game.ui.text.match_words import first_to
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Row, Scroll, Space
from game.ui.widgets.opponents import FigureRow, Portrait, Rung, RungLadder
from game.ui.widgets.widget import Widget
from game.work import Job


class BotsScreen(Screen):
    name = "mode"

    def __init__(self, ui: Services, profile: Profile, mode: str) -> None:
        super().__init__(ui)
        self.profile, self.kind = profile, MODES[mode]
        (option,) = (each for each in self.kind.options if each.name == self.kind.bot_option)
        self.levels = [level for level in CAST if level in option.choices]
        self._move_on()
        self._count()

    @property
    def chosen(self) -> dict[str, Choice]:
        return self.ui.settings.last_options(self.kind.name)

    @property
    def level(self) -> int:
        return int(self.chosen[self.kind.bot_option])

    @property
    def settings(self) -> list[Option]:
        """All its options but the opponent."""
        return [
            each for each in self.kind.offered(self.chosen) if each.name != self.kind.bot_option
        ]

    @property
    def stratum(self) -> str:
        return CAST[self.level].stratum

    def build(self, pen: Pen) -> Widget:
        play = Button(_("Play"), self.play, primary=True).sized(height=48 if pen.is_short else 56)
        medal = next_medal_card(self.ui, self.profile, self.kind.name, self.chosen)
        rounds = first_to(self.kind.rounds_with(self.chosen))
        top: Widget = header(self, _(self.kind.title), Label(rounds, tokens.SMALL, "right"))
        settings, company = self._settings_button(), people(self.ui)
        if pen.is_wide and pen.is_short:
            about = Column(Space(), *self._about(pen, "left"), Space(), gap=4)
            hero = Row(Portrait(self.level, 200).sized(weight=0.55), about, gap=16)
            beside = [*company, *filter(None, [settings])]  # there is no height to spare for them
            top = header(self, _(self.kind.title), Row(*beside).sized(weight=3.4))
            right = Column(hero.sized(grows=True), Row(medal, play.sized(weight=0.6)))
            body = Row(self._ladder(2, 52), right, gap=16).sized(grows=True)
            return margins(pen, Column(top, Scroll(body)), 760)
        top = Column(top, Row(*(each.sized(height=44 if pen.is_short else 60) for each in company)))
        hero_parts = (
            Portrait(self.level, 240, stands=True),
            *self._about(pen, "centre"),
            Space(8),
            settings,
        )
        if pen.is_wide:
            body = Row(self._ladder(1, 232), Column(*hero_parts, medal, play), gap=48)
            return margins(pen, Column(top, Scroll(body.sized(grows=True)), gap=16), 760)
        if pen.is_short:
            body = Row(self._ladder(1, 48), Column(*hero_parts, medal, gap=4))
            return margins(pen, Column(top, Scroll(body.sized(grows=True)), play), 520)
        body = Row(
            self._ladder(1, 60), Column(*hero_parts, Space().sized(weight=0.2)), gap=16
        ).sized(grows=True)
        return margins(pen, Column(top, Scroll(body), Column(medal, play), gap=16), 520)

    def play(self) -> None:
        self.ui.nav.open(routes.new_game(self.kind.name, self.chosen))

    def pace_at(self, percent: int) -> float:
        """The chosen bot's, in pieces a second."""
        return LEVELS[self.level].pace * percent / EVEN

    def choose_all(self, choices: Mapping[str, Choice]) -> None:
        self.ui.change(
            options={**self.ui.settings.options, self.kind.name: {**self.chosen, **choices}}
        )
        if choices.keys() != {self.kind.bot_option}:
            self._count()

    def work(self) -> None:
        if not self._rivalries.done and self._rivalries.run(self.ui.budget.has_time):
            self.rebuild()

    def profile_changed(self) -> None:
        self._count()
        super().profile_changed()

    def _about(self, pen: Pen, align: Align) -> list[Widget]:
        character, counted = CAST[self.level], self._rivalries
        wins, losses = map(wording.number, counted.result[self.level]) if counted.done else "……"
        pace = numeral(self.pace_at(int(self.chosen.get(PACE_OPTION.name, EVEN))), ".1f")
        home = f"{_(character.style)} · {_(STRATA[character.stratum])}"
        text = tokens.BODY.scaled(0.9 if pen.is_short else 1)
        return [
            Label(
                _(character.name), tokens.HERO.scaled(0.6 if pen.is_short else 0.85), align, False
            ),
            Label(home.upper(), tokens.LABEL, align, False),
            # Room for the longest, so that nothing jumps as the choice changes.
            Label(_(character.line), text, align).sized(height=40 if pen.is_short else 48),
            FigureRow([(_("Pieces / s"), pace), (_("Won"), wins), (_("Lost"), losses)], align),
        ]

    def _ladder(self, columns: int, rung_width: float) -> Widget:
        beaten, choose = self.profile.beaten_levels(), partial(self._choose, self.kind.bot_option)
        rungs = [
            Rung(level, partial(choose, level), level == self.level, level in beaten)
            for level in self.levels
        ]
        return RungLadder(rungs, columns, rung_width)

    def _settings_button(self) -> Button | None:
        """It says what differs from the usual."""
        changed = [
            wording.choice_of(each, value) if isinstance(value, str) else _(each.title)
            for each in self.settings
            if (value := self.chosen[each.name]) != each.default
        ]
        title = changed[0] if len(changed) == 1 else _("{count} changed").format(count=len(changed))
        open_them = partial(self.ui.nav.open, routes.BOT_SETTINGS)
        named = _("Settings: {changes}").format(changes=title)
        button = Button(named if changed else _("Match settings"), open_them)
        button.key, button.selected = _("Match settings"), bool(changed)
        return button if self.settings else None

    def _choose(self, name: str, value: Choice) -> None:
        self.choose_all({name: value})

    def _count(self) -> None:
        self._rivalries = Job(rivalries(self.profile, self.kind, self.chosen, self.levels))

    def _move_on(self) -> None:
        """Once for each bot that is beaten, so that choosing it again is remembered."""
        beaten = self.profile.beaten_levels().intersection(self.levels)
        news = [level for level in sorted(beaten) if self.ui.is_first(f"beat-{level}")]
        has_chosen = self.kind.name in self.ui.settings.options
        if news and (self.level in news or not has_chosen):
            self._choose(self.kind.bot_option, next_after(news[-1], self.levels, beaten))
