"""What a result leads with, and how it compares with the player's own past."""

from typing import NamedTuple

from game.engine import MODES, Playfield
from game.play.outcome import Outcome, is_timed, lead
from game.play.race import goal_done
from game.storage.digest import Digest
from game.storage.record import UNFINISHED, Record
from game.storage.tally import Tally
from game.ui.screens.medals.words import span
from game.ui.screens.play import commentary
from game.ui.text import averages, wording
from game.ui.text.language import N_, _, ngettext

_TWO_TABS = {
    "elsewhere": N_("This game went on in another tab, and is kept from there."),
    "branch": N_("Another tab recorded this game first. This ending is kept as a replay only."),
}


class Headline(NamedTuple):
    heading: str
    figure: str
    detail: str  # how the game ended


def headline(outcome: Outcome) -> Headline:
    record, session = outcome.record, outcome.session
    heading, cause = commentary.verdict(session)
    if session.match.round.attacks:
        mine, *theirs = session.match.score
        ending = session.game.field.ending
        cause = "" if record.won else _(wording.ENDINGS[ending if session.finished else None])
        if outcome.is_news:
            cause = _("{name} beaten for the first time.").format(
                name=commentary.rival_name(session.setup)
            )
        return Headline(heading, f"{mine} – {max(theirs)}", cause)
    if outcome.is_news:
        if session.raced:
            cause = _("{verdict}. {cause}").format(verdict=heading, cause=cause)
        heading = _("New best!")
    if is_timed(record):
        field = session.game.field
        mode = field.mode
        goal = mode.goal.target if mode.goal else mode.goal_lines or mode.dig_rows
        short = f"{goal_done(field)} / {goal}" if goal else wording.number(record.lines)
        return Headline(heading, wording.clock(record.time_ms) if record.won else short, cause)
    lines = ngettext("{count} line in {time}.", "{count} lines in {time}.", record.lines).format(
        count=wording.number(record.lines), time=wording.clock(record.time_ms, exact=False)
    )
    return Headline(heading, wording.headline(record), f"{cause} {lines}")


def own_figures(record: Record, field: Playfield) -> str:
    """The mode's live figures and its recorded ones, each once.

    The one that leads is left out, unless it is a bare count, which nothing else would name.
    """
    shown = {_(each.label): wording.figure_text(each.value(field)) for each in field.mode.figures}
    shown.update(wording.own_figures(record))
    if leading := MODES[record.mode].leading_figure(record.options):
        shown.pop(_(leading.label), None)
        if leading.unit == "count":
            shown = {_(leading.label): wording.headline(record)} | shown
    return " · ".join(f"{label} {value}" for label, value in shown.items())


def comparison(outcome: Outcome, digest: Digest) -> str:
    record = outcome.record
    if outcome.how in _TWO_TABS:
        return _(_TWO_TABS[outcome.how])
    if not record.pieces:
        return _("No piece was placed, so nothing was recorded.")
    if "takeover" in record.marks:
        return _("A game that is taken over sets no record.")
    if outcome.session.match.round.attacks:
        return _rivalry(outcome, digest.tally)
    if MODES[record.mode].ranked_by == "nothing":
        return ""
    text = _against_best(outcome)
    was_aided = outcome.past.best is None and digest.best_figure(record.table, True) is not None
    if record.assisted or was_aided:
        return f"{text} " + _("Games with assist are compared apart.")
    return text


def current_averages(outcome: Outcome, digest: Digest) -> str:
    """Empty until there are five runs, and for a game that is not among them."""
    record = outcome.record
    if outcome.how != "recorded" or not record.pieces or "takeover" in record.marks:
        return ""
    unit = wording.unit_of(record.mode, record.options)
    costs = digest.latest.averages_beside(record)
    forms = _("Average of {count}: {figure}"), _("of {count}: {figure}")
    return " · ".join(
        form.format(count=size, figure=averages.mean(costs[size], unit))
        for form, size in zip(forms, costs, strict=False)
    )


def among_recent(outcome: Outcome) -> str:
    """Empty unless there are some to compare it with."""
    recent = outcome.past.recent
    if outcome.rank is None or len(recent) < 2:
        return ""
    beaten = sum(lead(outcome.record, other) > 0 for other in recent)
    if not beaten:
        return _("Beside your last {count}").format(count=len(recent))
    if beaten == len(recent):
        return _("Better than all of your last {count}").format(count=len(recent))
    return _("Better than {beaten} of your last {count}").format(beaten=beaten, count=len(recent))


def _against_best(outcome: Outcome) -> str:
    record, best = outcome.record, outcome.past.best
    timed, unit = is_timed(record), wording.unit_of(record.mode, record.options)
    if best is None:
        if outcome.rank is None:
            return _("Reach the goal to set your first time.")
        if MODES[record.mode].ranked_by == "figure":
            return _("Your first result: now beat it.")
        return _("Your first time: now beat it.") if timed else _("Your first score: now beat it.")
    figure = wording.in_unit(best, unit)
    if outcome.rank is None:
        return _("No time without the goal. Your best is {best}.").format(best=figure)
    ahead = lead(record, best)
    if not ahead and len(MODES[record.mode].ranking_for(record.options)) > 1:
        text = (
            _("{best} again, and better on the tie-break.")
            if outcome.is_news
            else _("Your best is {best} too.")
        )
        return text.format(best=figure)
    if not ahead:
        return _("Exactly level with your best.")
    if isinstance(unit, tuple):  # names, between which a gap has no size
        text = _("Your best was {best}.") if ahead > 0 else _("Your best is {best}.")
        return text.format(best=figure)
    if unit == "time":  # the gap between the two times as they are shown, if they differ there
        gap = span(10 * abs(best // 10 - record.figure // 10) or abs(ahead))
        better = (
            _("{gap} faster than your {best}.") if timed else _("{gap} longer than your {best}.")
        )
    else:
        gap, better = wording.in_unit(abs(ahead), unit), _("{gap} more than your {best}.")
    return (better if ahead > 0 else _("{gap} off your best, {best}.")).format(gap=gap, best=figure)


def _rivalry(outcome: Outcome, tally: Tally) -> str:
    record = outcome.record
    played, won = (tally.total(f"{name}/{record.table}") for name in ("matches", "matches-won"))
    if UNFINISHED in record.marks:
        text = _("An unfinished match is neither won nor lost.")
    elif record.won and not record.is_plain_win:
        text = _("With these settings, a win earns no medal.")
    elif played == 1:
        text = _("Your first result against {name}.")
    else:
        text = ngettext(
            "You have won {won} of {played} match against {name}.",
            "You have won {won} of {played} matches against {name}.",
            played,
        )
    return text.format(name=commentary.rival_name(outcome.session.setup), won=won, played=played)
