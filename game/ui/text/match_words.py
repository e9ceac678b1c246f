"""What is said of a match: its seats, its settings and its places."""

from collections.abc import Mapping, Sequence

from game.coach.bot.cast import CAST
from game.engine.aim import EVEN
from game.engine.matches import BOT_OPTION, HANDICAP_OPTION, HANDICAPS, race_lines
from game.engine.mode import Choice
from game.formats.recording import Replay
from game.ui.text.language import _, ngettext
from game.ui.text.wording import factor


def handicap_short(percent: int) -> str:
    """As a factor. Empty for none."""
    return "" if percent == EVEN else factor(percent)


def handicap_name(percent: int) -> str:
    return handicap_short(percent) or _("Off")


def handicap_effect(percent: int, is_race: bool = False) -> str:
    """For whoever has it: what it does, and whom it suits."""
    if percent == EVEN:
        return _("A handicap evens a match between a faster and a slower player.")
    suits = _("Evens a rival about {factor} as fast.")
    if percent == HANDICAPS[-1]:  # measured between bots, it wins seven rounds of ten
        suits = _("More than evens a rival {factor} as fast.")
    return _handicap_rule(percent, is_race) + "\n" + suits.format(factor=factor(percent))


def _handicap_rule(percent: int, is_race: bool) -> str:
    if is_race:
        lines = race_lines(percent)
        text = ngettext("Has {count} line to clear.", "Has {count} lines to clear.", lines)
        return text.format(count=lines)
    text = _("Attacks count {factor}, and only {share}% of garbage gets through.")
    return text.format(factor=factor(percent), share=round(100 * EVEN / percent))


def handicap_in(options: Mapping[str, Choice]) -> int:
    return int(options.get(HANDICAP_OPTION.name, EVEN))


def bot_in(options: Mapping[str, Choice]) -> int | None:
    """The level of the bot in a seat of a match between people."""
    return int(options.get(BOT_OPTION.name, 0)) or None


def first_to(rounds: int) -> str:
    return ngettext("First to {count} round", "First to {count} rounds", rounds).format(
        count=rounds
    )


def seat_name(name: str, bot: int | None, seat: int) -> str:
    """A seat with no name gets its bot's, or its number."""
    return name or (_(CAST[bot].name) if bot else _("Player {number}").format(number=seat + 1))


def unmistakable(names: Sequence[str]) -> list[str]:
    """By seat. Those that read alike get their seat's number."""
    numbered = [f"{name} ({number})" for number, name in enumerate(names, 1)]
    read = [name.casefold() for name in names]
    shown = [(numbered if read.count(each) > 1 else names)[at] for at, each in enumerate(read)]
    return shown if len({name.casefold() for name in shown}) == len(shown) else numbered


def seat_names(replay: Replay) -> list[str]:
    """In the order of its games."""
    seated = replay.in_seat_order()
    bots = [bot_in(game.setup.options) for game in seated.rounds[0]]
    given = seated.names or [""] * len(bots)
    names = unmistakable([seat_name(given[seat], bot, seat) for seat, bot in enumerate(bots)])
    return [*names[replay.seat :], *names[: replay.seat]]
