"""The game's figures and terms, in the player's language."""

from collections import Counter
from collections.abc import Mapping

from game.coach.bot.cast import character_in
from game.engine import MODES, Lock
from game.engine.figures import Unit
from game.engine.mode import Choice, Option
from game.engine.scoring import clear_name
from game.storage.record import Record
from game.ui.text.language import N_, _, in_numerals, listed, ngettext, numeral

CLEARS = {
    "single": N_("Single"),
    "double": N_("Double"),
    "triple": N_("Triple"),
    "quad": N_("Quad"),
    "mini-zero": N_("Mini spin"),
    "mini-single": N_("Mini single"),
    "mini-double": N_("Mini double"),
    "mini-triple": N_("Mini triple"),
    "mini-quad": N_("Mini quad"),
    "spin-zero": N_("T-spin"),
    "spin-single": N_("Spin single"),
    "spin-double": N_("Spin double"),
    "spin-triple": N_("Spin triple"),
    "spin-quad": N_("Spin quad"),
    "all-clear": N_("All clear"),
}
_SPINS_OF_A_PIECE = (
    N_("{piece}-spin"),
    N_("{piece}-spin single"),
    N_("{piece}-spin double"),
    N_("{piece}-spin triple"),
    N_("{piece}-spin quad"),
)
ENDINGS = {
    None: N_("You ended the game."),
    "goal": N_("Goal reached."),
    "time": N_("Time is up."),
    "block-out": N_("No room for the next piece."),
    "lock-out": N_("A piece locked above the well."),
    "top-out": N_("The stack reached the top row."),
    "buried": N_("Garbage pushed the stack out."),
    "no-pieces": N_("No pieces are left."),
    "forfeit": N_("Forfeited."),
    "missed": N_("A piece cleared nothing."),
}
MARKS = {
    "paused": N_("paused"),
    "seeded": N_("chosen seed"),
    "assisted": N_("assisted"),
    "takeover": N_("taken over"),
    "crash": N_("crash report"),
    "walkover": N_("by forfeit"),
}
_CHOICES = {
    "endless": N_("Endless"),
    "battle": N_("Battle"),
    "race": N_("Race"),
    "modern": N_("Modern"),
    "league": N_("League"),
    "srs": "SRS",
    "srs+": "SRS+",
    "classic": N_("Classic"),
    "bag": N_("7-bag"),
    "uniform": N_("Uniform"),
    "rising": N_("Rising"),
    "on": N_("On"),
    "off": N_("Off"),
    "40-lines": N_("40 lines"),
    "150-lines": N_("150 lines"),
    "2-minutes": N_("2 minutes"),
    "5-minutes": N_("5 minutes"),
    "backfire": N_("Backfire"),
    "master": N_("Master"),
    "history": N_("History"),
    "usual": N_("As the rules"),
    "t-only": N_("T only"),
    "all-mini": N_("All, as minis"),
    "all-full": N_("All, in full"),
    "chaining": N_("Chaining"),
}


def clock(milliseconds: int, exact: bool = True) -> str:
    """`1:02.34`, or `1:02`."""
    seconds, thousandths = divmod(max(milliseconds, 0), 1000)
    minutes, seconds = divmod(seconds, 60)
    start = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return in_numerals(f"{start}:{seconds:02}" + (f".{thousandths // 10:02}" if exact else ""))


def number(value: int) -> str:
    return numeral(value)


def date(day: str) -> str:
    """From `2030-01-31`. An imported game may have none, or only what its file claims."""
    parts = day.split("-")
    if len(parts) != 3:
        return day
    # Translators: a date. The month and the day have two digits each.
    return _("{year}-{month}-{day}").format(year=parts[0], month=parts[1], day=parts[2])


def figure_text(value: object) -> str:
    """A mode's own figure, which may be a number or words."""
    text = f"{value:,}" if type(value) is int else str(value)
    return text if text.strip("+-0123456789,.") else in_numerals(text)


def ratio(amount: float, per: float, places: int = 2) -> str:
    return numeral(amount / per if per > 0 else 0, f".{places}f")


def gap(milliseconds: int) -> str:
    """How a time compares with another; negative is faster."""
    seconds = numeral(abs(milliseconds) / 1000, ".1f")
    text = _("{seconds} s ahead") if milliseconds <= 0 else _("{seconds} s behind")
    return text.format(seconds=seconds)


def signed(value: int) -> str:
    return ("−" if value < 0 else "+") + number(abs(value))


def signed_seconds(milliseconds: float, places: int = 2) -> str:
    return numeral(milliseconds / 1000, f"+.{places}f").replace("-", "−")


def in_unit(value: int, unit: Unit) -> str:
    if isinstance(unit, tuple):
        return _(unit[min(value, len(unit) - 1)])
    if unit == "time":
        return clock(value)
    return f"{value}%" if unit == "percent" else number(value)


def unit_of(mode: str, options: Mapping[str, Choice]) -> Unit:
    """That of the figure that a mode is ranked by."""
    if leading := MODES[mode].leading_figure(options):
        return leading.unit
    return "time" if MODES[mode].ranked_by == "time" else "count"


def headline(record: Record) -> str:
    """The figure that it is ranked by."""
    return in_unit(record.figure, unit_of(record.mode, record.options))


def own_figures(record: Record) -> list[tuple[str, str]]:
    """The label and value of each that its mode keeps, but the one that it is ranked by."""
    kind = MODES[record.mode]
    leading = kind.leading_figure(record.options)
    return [
        (_(each.label), in_unit(record.figures[each.name], each.unit))
        for each in kind.recorded
        if each.label and each.name in record.figures and each is not leading and not each.piece
    ]


def so_far(mode: str, score: int, time_ms: int) -> str:
    """How far an unfinished game has got."""
    return number(score) if MODES[mode].ranked_by == "score" else clock(time_ms, exact=False)


def best_figure(record: Record) -> str:
    """A best that was played with assist never stands without saying so."""
    figure = headline(record)
    return f"{figure} · " + _(MARKS["assisted"]) if "assisted" in record.marks else figure


def clear_title(lock: Lock) -> str:
    """Such as `Quad`, `Mini single` for a T, or `S-spin double`."""
    if lock.spin != "none" and lock.piece != "T":
        return _(_SPINS_OF_A_PIECE[lock.lines]).format(piece=lock.piece)
    return _(CLEARS[clear_name(lock.lines, lock.spin)])


def choice(value: Choice) -> str:
    return _(_CHOICES.get(value, value)) if isinstance(value, str) else str(value)


def factor(percent: int) -> str:
    return "×" + numeral(percent / 100, "g")


def choice_of(option: Option, value: Choice) -> str:
    if option.unit and isinstance(value, int):
        return _(option.unit).format(count=value)
    return factor(value) if option.is_percent and isinstance(value, int) else choice(value)


def mode_title(mode: str, options: Mapping[str, Choice]) -> str:
    """Such as `Sprint · 40`: the mode, and its choice where one tells its records apart."""
    kind = MODES[mode]
    parts, stated = [_(kind.title)], kind.stated(options)
    telling = [option for option in kind.options if option.splits_records and not option.implied]
    if character := character_in(mode, options):
        parts.append(_(character.name))
    elif len(telling) == 1 and (
        isinstance(telling[0].default, int)
        or (not kind.sandbox and stated[telling[0].name] != telling[0].default)
    ):
        parts.append(choice_of(telling[0], stated[telling[0].name]))
    added = (each for each in kind.options if each.implied and each.title and each.in_title)
    parts += [choice_of(each, stated[each.name]) for each in added if each.name in stated]
    return " · ".join(parts)


def choices(mode: str, options: Mapping[str, Choice]) -> str:
    kind = MODES[mode]
    if character := character_in(mode, options):
        options = {**options, kind.bot_option: _(character.name)}
    return " · ".join(
        f"{_(option.title)} {choice_of(option, options.get(option.name, option.default))}"
        for option in kind.offered(options)
        if option.title
        if not option.implied or options.get(option.name, option.default) != option.default
    )


def changed_choices(mode: str, options: Mapping[str, Choice]) -> str:
    """Those that differ from the defaults, and that the mode's title leaves out."""
    kind = MODES[mode]
    offered = [option for option in kind.offered(options) if option.title]
    has_many = sum(not option.implied for option in offered) > 2
    untitled = [each for each in offered if (not each.in_title if each.implied else has_many)]
    return " · ".join(
        f"{_(option.title)} {choice_of(option, options[option.name])}"
        for option in untitled
        if options.get(option.name, option.default) != option.default
    )


def told_apart(titles: Mapping[str, str]) -> dict[str, str]:
    """Titles that are shared get numbers, in the order given."""
    totals, seen, numbered = Counter(titles.values()), Counter[str](), {}
    for key, title in titles.items():
        seen[title] += 1
        numbered[key] = f"{title} {seen[title]}" if totals[title] > 1 else title
    return numbered


def marks(names: frozenset[str]) -> str:
    return listed(_(text) for name, text in MARKS.items() if name in names)


def name_limit(most: int) -> str:
    text = ngettext(
        "A name has at most {count} character.", "A name has at most {count} characters.", most
    )
    return text.format(count=most)


def round_verdict(winner: int | None) -> str:
    """As the first seat sees it."""
    if winner is None:
        return _("Draw")
    return _("Round lost") if winner else _("Round won")
