"""Why there is no room to show, and what to do instead."""

from functools import partial
from typing import Literal, NamedTuple

import pygame

from game.engine import MODES
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.faces import face
from game.ui.render.pen import Pen
from game.ui.screens.page import dialog
from game.ui.screens.room.relay_words import hosts_of, is_blocked
from game.ui.screens.room.visit import KEPT, RoomVisit
from game.ui.text.language import N_, _
from game.ui.widgets.buttons import Button, Handler
from game.ui.widgets.labels import Drawing, Label
from game.ui.widgets.layout import Row
from game.ui.widgets.widget import Widget

_MOLE = 2  # whose face goes with bad news
_FAILURES = {
    "no-relays": N_("No relay is set up. Add one in Settings > Profile > Relays."),
    "insecure-page": N_("Live rooms need a secure page, whose address starts with https://"),
    "not-installed": N_("Live rooms need more libraries. Install them with:\n{detail}"),
    "not-built": N_("This copy of the game was built without live rooms."),
    "not-loaded": N_(
        "The part of the game that connects could not be loaded. "
        "Check your connection, and try again.\n{detail}"
    ),
    "unsupported": N_("This page cannot open live rooms."),
}

Remedy = Literal["relays", "again"]
_REMEDIES: dict[str, Remedy] = {"no-relays": "relays", "not-loaded": "again"}


class Trouble(NamedTuple):
    title: str
    text: str
    remedy: Remedy | None = None


def trouble_in(visit: RoomVisit) -> Trouble | None:
    if failure := visit.failure:
        text = _(_FAILURES[failure.cause]).format(detail=failure.detail[:300]).strip()
        return Trouble(_("No room can open"), text, _REMEDIES.get(failure.cause))
    phase = visit.view.phase
    if phase == "no-relay":
        text = _(
            "Still trying {hosts}. Check your connection. A school's or office's network "
            "may block relays: try mobile data, or a room on another relay."
        )
        if all(is_blocked(visit.ui, url) for url in visit.relays):
            text = _("A secure page can only reach a wss:// relay.")
        return Trouble(_("No relay answers"), text.format(hosts=hosts_of(visit.relays)), "relays")
    if phase == "removed":
        text = _("The room's owner has removed you from it.")
        return Trouble(_("You were removed"), text + ("\n" + _(KEPT)) * visit.has_kept_part)
    if phase == "outdated":
        text = _("This room has a newer Plumbfall. Update yours, then open the link again.")
        if visit.ui.host.traits.link_base:
            text = _("This room has a newer Plumbfall. Yours will restart once it has the update.")
        return Trouble(_("Update to join"), text)
    if phase == "room-outdated":
        text = _("This room has an older Plumbfall. Ask them to update, and you will get in.")
        return Trouble(_("They need to update"), text)
    return None


def trouble_page(visit: RoomVisit, trouble: Trouble, pen: Pen, leave: Handler) -> Widget:
    nav = visit.ui.nav
    bots = routes.bots(next(kind.name for kind in MODES.values() if kind.bot_option))
    remedy = None
    if trouble.remedy == "again":
        remedy = Button(_("Try again"), visit.begin_again)
    elif trouble.remedy == "relays" and visit.is_new:  # a guest must use the room's own
        remedy = Button(_("Relays"), partial(nav.open, routes.RELAYS))

    def draw(pen: Pen, rect: pygame.Rect) -> None:
        image = face(_MOLE, rect.height, "worried")
        pen.surface.blit(image, image.get_rect(center=rect.center))

    return dialog(
        pen,
        None if pen.is_short and pen.is_wide else Drawing(draw, 96 if pen.is_short else 128),
        Label(trouble.title, tokens.TITLE, "centre"),
        Label(trouble.text, tokens.NOTE, "centre"),
        Button(_("Play a bot"), partial(nav.home, bots), primary=True).sized(height=52),
        Row(remedy, Button(_("Back"), leave)),
        width=440,
    )
