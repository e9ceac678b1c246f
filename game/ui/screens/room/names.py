"""What players are called."""

from collections.abc import Sequence

from game.net.state import Member
from game.net.view import Attendee, RoomView
from game.ui.render import fonts
from game.ui.services import Services
from game.ui.text.language import N_, _
from game.ui.text.match_words import seat_name, unmistakable

_STONES = (
    *(N_("Agate"), N_("Amber"), N_("Basalt"), N_("Coral"), N_("Flint"), N_("Garnet")),
    *(N_("Granite"), N_("Jade"), N_("Marble"), N_("Mica"), N_("Opal"), N_("Topaz")),
)


def own_name(ui: Services) -> str:
    """Someone who has chosen none is given a stone and a number, and keeps them."""
    if not ui.settings.player_name:
        number, stone = divmod(ui.host.random_seed(), len(_STONES))
        ui.change(player_name=f"{_(_STONES[stone])} {10 + number % 90}")
    return ui.settings.player_name


def names_of(people: Sequence[Attendee | Member]) -> list[str]:
    return unmistakable([seat_name(each.name, each.bot, at) for at, each in enumerate(people)])


def name_in(view: RoomView, person: Attendee) -> str:
    """Whoever has a seat in the match is named as they are there."""
    people: dict[str, Attendee | Member] = {each.key: each for each in view.seats}
    for each in (*view.everyone, person):
        people.setdefault(each.key, each)
    return names_of([*people.values()])[[*people].index(person.key)]


def sayable(name: str, seat: int) -> str:
    """For a sentence that the pen draws, whose fonts do not have every script."""
    return name if fonts.can_draw(name) else _("Player {number}").format(number=seat + 1)
