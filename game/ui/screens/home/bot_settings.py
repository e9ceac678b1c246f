"""The settings of a match against a bot, a page deeper than a newcomer need go."""

from functools import partial

from game.coach.bot.cast import CAST
from game.engine.aim import EVEN
from game.engine.matches import HANDICAP_OPTION, PACE_OPTION, is_eased
from game.engine.mode import Choice, Option
from game.formats.links import options_link
from game.host.interface import Copy
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.home.bots import BotsScreen
from game.ui.screens.page import page
from game.ui.screens.screen import Screen
from game.ui.screens.sharing import link_base
from game.ui.services import Services
from game.ui.text import match_words, wording
from game.ui.text.language import _, numeral
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Row, grid
from game.ui.widgets.values import Picker
from game.ui.widgets.widget import Widget


class BotSettingsScreen(Screen):
    name = "match-settings"

    def __init__(self, ui: Services, bots: BotsScreen) -> None:
        super().__init__(ui)
        self.bots = bots

    def build(self, pen: Pen) -> Widget:
        bots, chosen = self.bots, self.bots.chosen
        usual = {option.name: option.default for option in bots.settings}
        pickers = [
            Picker(
                _(option.title),
                {value: self._name_of(option, value) for value in option.choices},
                chosen[option.name],
                partial(self._choose, option.name),
            )
            for option in bots.settings
        ]
        eased = _(
            "A win with these settings earns no medal, and does not count as beating the bot."
        )
        apart = _("Each choice of settings has its own wins and losses.")
        notes = Column(
            Label(self._handicap_note(), tokens.SMALL),
            Label(eased, tokens.SMALL.tinted(tokens.ACCENT))
            if is_eased(bots.kind, chosen)
            else Label(apart, tokens.SMALL),
        )
        link = options_link(bots.kind.name, chosen, link_base(self.ui))
        footer = Row(
            Button(_("Reset"), partial(bots.choose_all, usual), enabled=chosen | usual != chosen),
            Button(_("Copy link"), request=Copy(link)),
            Button(_("Play"), bots.play, primary=True),
        )
        columns = 2 if pen.is_wide and pen.is_short else 1
        body = grid(pickers, columns), notes
        return page(self, _("Match settings"), *body, footer=footer, width=520 * columns, snug=True)

    def profile_changed(self) -> None:
        self.bots.profile_changed()
        super().profile_changed()

    def _choose(self, name: str, value: Choice) -> None:
        self.bots.choose_all({name: value})

    def _name_of(self, option: Option, value: Choice) -> str:
        if option.name == PACE_OPTION.name:
            return _("{pace} pieces / s").format(pace=numeral(self.bots.pace_at(int(value)), ".2f"))
        if option.name == HANDICAP_OPTION.name and value == EVEN:
            return _("Off")
        return wording.choice_of(option, value)

    def _handicap_note(self) -> str:
        percent = match_words.handicap_in(self.bots.chosen)
        if percent == EVEN:
            return match_words.handicap_effect(percent)
        text = _("Your attacks count {factor}, and you take {share}% of what {name} sends.")
        name, share = _(CAST[self.bots.level].name), round(100 * EVEN / percent)
        return text.format(factor=wording.factor(percent), share=share, name=name)
