"""The setting that replaces the relays."""

from functools import partial

from game.storage.settings import MAX_RELAYS
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.room.relay_words import fault_in, hosts_of
from game.ui.screens.settings.section import Section, explanation
from game.ui.services import Services
from game.ui.text.language import N_, _
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, caption
from game.ui.widgets.layout import Card, Row
from game.ui.widgets.text_field import TextField, Typing
from game.ui.widgets.widget import Widget


class RelaysScreen(Section):
    title = N_("Relays")

    def __init__(self, ui: Services) -> None:
        super().__init__(ui)
        self.typing: Typing = Typing(ui.host, self._add)
        self._refused = self._fault = ""  # what was typed stays, to be corrected

    def rows(self, pen: Pen) -> list[Widget | None]:
        own = self.ui.settings.relays
        about = _(
            "A relay is an MQTT broker that carries live rooms. Yours replace the usual ones, "
            "and your invitations name them."
        )
        usual = _("In use: {hosts}").format(hosts=hosts_of(self.ui.host.default_relays()))
        field = TextField(_("Add a relay"), self._refused, self.typing, self.rebuild)
        return [
            explanation(about),
            field if len(own) < MAX_RELAYS else None,
            Label(self._fault, tokens.SMALL.tinted(tokens.BAD)) if self._fault else None,
            caption(_("Your relays")) if own else explanation(usual),
            *(self._row(url) for url in own),
        ]

    def _row(self, url: str) -> Widget:
        fault = fault_in(self.ui, url)  # an imported profile may hold anything
        text = Label(f"{url}\n{fault}".strip(), tokens.Style(14, colour=tokens.TEXT))
        remove = Button(_("Remove"), partial(self._remove, url), icon="close")
        return Row(Card(text, 12), remove)

    def _add(self, text: str) -> None:
        url = text.strip()
        self._fault = fault_in(self.ui, url) if url else ""
        self._refused = url if self._fault else ""
        if self._fault:
            self.ui.host.announce(self._fault)
        elif url:
            relays = tuple(dict.fromkeys((*self.ui.settings.relays, url)))
            self.ui.change(relays=relays[-MAX_RELAYS:])

    def _remove(self, url: str) -> None:
        self.ui.change(relays=tuple(each for each in self.ui.settings.relays if each != url))
