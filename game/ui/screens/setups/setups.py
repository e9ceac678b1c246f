"""The list of a mode's set-ups, and the page on which one is named, shared and deleted."""

from functools import partial

from game.engine import MODES
from game.formats.links import setup_link
from game.formats.names import MAX_NAME, plain_name
from game.formats.worded import WordedError
from game.host.interface import Caption, Copy, Share
from game.storage.profile import Profile
from game.storage.setups import NamedSetup, unused_name
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.page import page
from game.ui.screens.screen import Screen
from game.ui.screens.setups.plate import rules_of, setup_plate
from game.ui.screens.sharing import link_base
from game.ui.services import Services
from game.ui.text import notices, wording
from game.ui.text.language import _
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, caption
from game.ui.widgets.layout import Card, Column, Row
from game.ui.widgets.name_field import NameField
from game.ui.widgets.player_name import names_in
from game.ui.widgets.text_field import Typing
from game.ui.widgets.widget import Widget


class SetupsScreen(Screen):
    name = "setups"

    def __init__(self, ui: Services, profile: Profile, mode: str) -> None:
        super().__init__(ui)
        self.profile, self.mode = profile, mode

    def build(self, pen: Pen) -> Widget:
        setups, mode = self.profile.setups, str(self.mode)
        kept, linked = (
            [setup_plate(self.ui, each, rules_of(each)) for each in listed]
            for listed in (setups.kept(mode), setups.linked(mode))
        )
        empty = Label(_("None yet. Choose some rules, and give them a name."), tokens.NOTE)
        from_links = [caption(_("From links, not yet kept")), *linked] if linked else []
        return page(self, _("Set-ups"), *(kept or [empty]), *from_links, snug=True)

    def captions(self) -> list[Caption]:
        return names_in(self.tree)


def _rules_card(setup: NamedSetup) -> Widget:
    """Each choice that is not the usual one."""
    rows: list[Widget] = [
        Row(
            Label(_(each.title), tokens.NOTE),
            Label(wording.choice_of(each, value), tokens.STRONG, "right"),
        )
        for each in MODES[setup.mode].options
        if (value := setup.options.get(each.name, each.default)) != each.default
    ]
    usual = Label(_("Every choice is the usual one."), tokens.NOTE)
    return Card(Column(*(rows or [usual]), gap=4)).sized(grows=False)


class SetupScreen(Screen):
    name = "setup"

    def __init__(self, ui: Services, profile: Profile, setup: NamedSetup) -> None:
        """One with no name is given a plain one, since a pad cannot type."""
        super().__init__(ui)
        self.setups, self.setup, self.mode = profile.setups, setup, setup.mode
        if not setup.name:
            taken = [each.name for each in self.setups.kept(setup.mode)]
            self.setup = setup._replace(name=unused_name(_("My set-up"), taken))
        self.typing: Typing = Typing(ui.host, self._typed)
        self._too_long = ""  # what was typed, so that it can be shortened

    def build(self, pen: Pen) -> Widget:
        ui, setup = self.ui, self.setup
        is_kept = self.setups.is_kept(setup)
        link = setup_link(setup.mode, setup.options, setup.name, link_base(ui))
        start = partial(ui.nav.open, routes.new_game(setup.mode, setup.options))
        keep = None if is_kept else Button(_("Keep"), self._keep_draft, primary=True)
        limit = wording.name_limit(MAX_NAME)
        return page(
            self,
            _("Set-up"),
            NameField(_("Name"), self._too_long or setup.name, self.typing, self.rebuild),
            Label(limit, tokens.SMALL.tinted(tokens.BAD)) if self._too_long else None,
            _rules_card(setup),
            Row(
                Button(_("Copy link"), request=Copy(link)),
                Button(_("Share"), request=Share(link)) if ui.host.traits.can_share else None,
            ),
            Row(
                Button(_("Change the rules"), self._load),
                Button(_("Delete"), self._ask_to_delete) if is_kept else None,
            ),
            footer=Row(keep, Button(_("Play"), start, primary=is_kept)).sized(height=48),
            snug=True,
        )

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def _typed(self, text: str) -> None:
        self._too_long = text if len(" ".join(text.split())) > MAX_NAME else ""
        if self._too_long or not (name := plain_name(text)):
            return
        if self.setups.is_kept(self.setup):
            self._keep(self.setup._replace(name=name))
        else:
            self.setup = self.setup._replace(name=name)

    def _keep_draft(self) -> None:
        """A name that is still being typed counts."""
        if (draft := self.typing.draft) is not None:
            self.typing.stop()
            self._typed(draft)
        self.rebuild()
        if not self._too_long:
            self._keep(self.setup)

    def _keep(self, setup: NamedSetup) -> None:
        if other := self.setups.namesake(setup):
            text = _("You have a set-up of that name: {rules}. Its records will stay.")
            asking = _("Replace your set-up?"), text.format(rules=rules_of(other)), _("Replace")
            self.ui.nav.open(routes.question(*asking, partial(self._store, setup)))
        else:
            self._store(setup)

    def _store(self, setup: NamedSetup) -> None:
        try:
            self.setups.keep(setup)
        except WordedError as error:
            self.ui.toasts.say(notices.of_error(error))
            return
        self.setup = setup
        self.ui.host.request_persistence()
        self.ui.toasts.say(_("Set-up kept."))
        self.rebuild()

    def _load(self) -> None:
        """Its choices become those of the mode's page."""
        ui, setup = self.ui, self.setup
        ui.change(options={**ui.settings.options, setup.mode: setup.options})
        ui.nav.home(routes.SOLO)
        ui.nav.open(routes.mode(setup.mode))

    def _ask_to_delete(self) -> None:
        asking = _("Delete this set-up?"), _("Its records and replays will stay."), _("Delete")
        self.ui.nav.open(routes.question(*asking, self._delete))

    def _delete(self) -> None:
        self.setups.remove(self.setup)
        self.ui.nav.close()
