"""What two players have chosen for their match, which is remembered among the settings."""

from game.engine.lineup import Entrant, Lineup, MatchTerms
from game.engine.matches import GOAL_OPTION, HANDICAP_OPTION, HANDICAPS, ROUNDS_OPTION
from game.engine.mode import Choice
from game.engine.mode_parts import RULES
from game.formats.names import plain_name
from game.play.pair import PAIR
from game.storage.settings import Settings
from game.ui.input.pairing import PairDevices
from game.ui.services import Services
from game.ui.text.match_words import seat_name, unmistakable

_KEPT_AS = "side-by-side"  # in `Settings.options`
TERM_OPTIONS = (GOAL_OPTION, RULES, ROUNDS_OPTION)
HANDICAP_OPTIONS = tuple(
    HANDICAP_OPTION._replace(name=f"handicap-{seat + 1}", choices=HANDICAPS) for seat in PAIR
)


def chosen(settings: Settings) -> dict[str, Choice]:
    saved = settings.options.get(_KEPT_AS, {})
    return {
        each.name: saved[each.name] if saved.get(each.name) in each.choices else each.default
        for each in (*TERM_OPTIONS, *HANDICAP_OPTIONS)
    }


def choose(ui: Services, name: str, value: Choice) -> None:
    ui.change(options={**ui.settings.options, _KEPT_AS: chosen(ui.settings) | {name: value}})


def names_of(settings: Settings, pairing: PairDevices) -> list[str]:
    """Never empty, and never the same, so that the result can name the winner."""
    given = (plain_name(pairing.settings_of(settings, seat).player_name) for seat in PAIR)
    return unmistakable([seat_name(name, None, seat) for seat, name in enumerate(given)])


def lineup_of(settings: Settings, pairing: PairDevices, seed: int) -> Lineup:
    values, entrants = chosen(settings), []
    for seat, name in enumerate(names_of(settings, pairing)):
        own, handicap = pairing.settings_of(settings, seat), values[HANDICAP_OPTIONS[seat].name]
        entrants.append(Entrant(name, own.handling, int(handicap), assist=own.assist))
    terms = MatchTerms._make(values[name] for name in MatchTerms._fields)
    return Lineup(tuple(entrants), terms, seed)
