"""What a day's challenge is, and how it went, in the player's language."""

from typing import NamedTuple

from game.engine import MODES, ModeKind
from game.storage.daily import day_text, weekday
from game.storage.record import Record
from game.ui.text import wording
from game.ui.text.language import N_, _, ngettext

MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October")),
    *(N_("November"), N_("December")),
)
WEEKDAYS = (
    *(N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday")),
    *(N_("Friday"), N_("Saturday"), N_("Sunday")),
)
SHORT_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


class Challenge(NamedTuple):
    name: str  # one word
    task: str
    about: str
    icon: str


def described(kind: ModeKind) -> Challenge:
    mode = kind.at_version(0, {})
    if mode.exact_fit and mode.goal:
        task = ngettext("Fill {count} pit", "Fill {count} pits", mode.goal.target).format(
            count=mode.goal.target
        )
        about = _("The pieces fit exactly. Nothing falls by itself, and a miss only costs time.")
        return Challenge(_("Puzzle"), task, about, "pit")
    if mode.dig_rows:
        task = ngettext("Dig {count} row", "Dig {count} rows", mode.dig_rows).format(
            count=mode.dig_rows
        )
        return Challenge(
            _("Dig"), task, _("Fill the gap in each stone row, as fast as you can."), "pick"
        )
    if mode.time_limit:
        minutes = round(mode.time_limit / 60_000)
        task = ngettext("Score for {count} minute", "Score for {count} minutes", minutes).format(
            count=minutes
        )
        about = _("Score all you can, and last to the end. Four rows at once pay well.")
        return Challenge(_("Ultra"), task, about, "star")
    if mode.goal_lines:
        task = ngettext("Clear {count} line", "Clear {count} lines", mode.goal_lines).format(
            count=mode.goal_lines
        )
        about = _("As fast as you can, with the same pieces as everyone.")
        return Challenge(_("Sprint"), task, about, "bolt")
    return Challenge(_(kind.title), _(kind.title), _(kind.summary), "play")


def day_title(day: int) -> str:
    return f"{_(WEEKDAYS[weekday(day)])} · {wording.date(day_text(day))}"


def outcome(record: Record | None) -> str:
    """Its time or its score, or how far it got."""
    if record is None:
        return "–"
    kind = MODES[record.mode]
    if record.won or kind.ranked_by == "score":
        return wording.headline(record)
    goal = kind.at_version(0, record.options).goal_lines
    return f"{record.lines}/{goal}" if goal else _("unfinished")


def in_a_row(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)
