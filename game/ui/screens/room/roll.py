"""Who is in the room, and the one line that says what it is waiting for."""

from functools import partial

from game.engine.lineup import MAX_SEATS
from game.net.view import Attendee, RoomView
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.room.names import name_in, own_name
from game.ui.screens.room.seat_card import FreeSeat, Sitter, SitterCard, VacantSeat
from game.ui.screens.room.visit import RoomVisit
from game.ui.stage.scene import Note
from game.ui.text.language import _, ngettext
from game.ui.text.match_words import handicap_short
from game.ui.widgets.labels import caption
from game.ui.widgets.layout import grid
from game.ui.widgets.widget import Widget

_ONE_COLUMN = 4  # cards; more take two
_YOURS = "you"  # the key of one's own card, which is shown before one has a key


def people_in(visit: RoomVisit, pen: Pen) -> list[Widget | None]:
    view, go = visit.view, visit.ui.nav.open
    players = view.players
    if not (players or view.spectators):  # the room has not answered
        players = (Attendee(view.me, own_name(visit.ui), visit.wants_to_start),)

    def card(person: Attendee, place: int, has_seat: bool) -> Widget:
        sitter = sitter_for(view, person, place, has_seat)
        return SitterCard(sitter, partial(go, routes.room_seat(person.key)))

    seats = [card(person, place, True) for place, person in enumerate(players)]
    if view.is_owner and view.phase == "lobby" and len(seats) < MAX_SEATS:
        seats.append(FreeSeat(_("Add a bot"), partial(go, routes.ROOM_BOTS)))
    watching = [card(each, len(players) + at, False) for at, each in enumerate(view.spectators)]
    columns = 1 if len(seats) + len(watching) <= _ONE_COLUMN and not pen.is_wide else 2
    if not (pen.is_short or watching):
        seats += [VacantSeat() for _seat in range(len(seats), _ONE_COLUMN * columns)]
    for each in (*seats, *watching):
        each.sized(height=48 if pen.is_short else 72 if pen.is_wide else 60)
    count = _("Players: {count} of {most}").format(count=len(players), most=MAX_SEATS)
    return [
        None if pen.is_short else caption(count),
        grid(seats, columns),
        caption(_("Watching")) if watching else None,
        grid(watching, columns) if watching else None,
    ]


def sitter_for(view: RoomView, person: Attendee, place: int, has_seat: bool = True) -> Sitter:
    is_you, is_owner = person.key == view.me, bool(view.players) and person.key == view.owner
    tags = (
        _("You") if is_you else "",
        _("Away") if person.away else "",
        _("Owner") if is_owner else "",
        _("Bot") if person.bot else "",
        handicap_short(person.handicap),
    )
    usual = _("Ready") if person.ready else _("Not ready") if has_seat else _("Watching")
    return Sitter(
        _YOURS if is_you else person.key,
        name_in(view, person),
        " · ".join(filter(None, tags)) or usual,
        "away" if person.away else "ready" if person.ready else "waiting" if has_seat else None,
        place,
        person.bot,
        is_you,
    )


def outlook(visit: RoomVisit) -> Note:
    view = visit.view
    if view.offline_for is not None:
        return _("No signal. Trying again."), tokens.BAD
    if view.phase == "connecting":
        return _("Connecting…"), tokens.DIM
    if view.other_version == "older":
        return _("Someone with an older Plumbfall must update to join."), tokens.DOUBTFUL
    if view.other_version == "newer":
        return _("Someone has a newer Plumbfall. Update to let them in."), tokens.DOUBTFUL
    if view.phase == "match":
        return _("A match is being played."), tokens.TEXT
    if view.was_empty and len(view.players) < 2:
        return _("Nobody else is here. Wait for them, or send the link again."), tokens.DOUBTFUL
    if view.is_watching:
        return _("You are watching."), tokens.DIM
    if not view.has_seat and len(view.players) >= MAX_SEATS:
        return _("The room is full. You watch until a seat is free."), tokens.DOUBTFUL
    if len(view.players) < 2:
        return _("Waiting for a friend to open the link."), tokens.DIM
    return _who_is_awaited(view), tokens.DIM


def _who_is_awaited(view: RoomView) -> str:
    if any(each.away for each in view.players):
        return _("Waiting for someone who is away.")
    count = sum(not each.ready for each in view.players)
    if not view.is_ready:
        return _("Only you are not ready.") if count == 1 else _("It starts when all are ready.")
    if not count:
        return _("Starting…")
    text = ngettext("Waiting for {count} player.", "Waiting for {count} players.", count)
    return text.format(count=count)
