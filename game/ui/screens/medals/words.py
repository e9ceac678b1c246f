"""What a medal is called, what it asks for, and how near it is."""

from game.coach.bot.cast import CAST
from game.engine import MODES
from game.engine.figures import Unit
from game.engine.ladders import Ladder
from game.engine.strata import STRATA
from game.storage.medals import GRADES, GRADES_WITH_ASSIST, Climb, Medal, ladder_of
from game.ui.text import wording
from game.ui.text.language import _, ngettext, numeral


def grade_name(grade: int) -> str:
    return _(STRATA[GRADES[grade]])


def medal_name(medal: Medal) -> str:
    return _("{grade} medal").format(grade=grade_name(medal.grade))


def ladder_name(ladder: Ladder) -> str:
    """A mode's usual table goes by the mode's name alone."""
    title = _(MODES[ladder.mode].title)
    if ladder == ladder_of(ladder.mode, {}):
        return title
    return " ".join((title, *map(wording.choice, ladder.options.values())))


def _unit(ladder: Ladder) -> Unit:
    return wording.unit_of(ladder.mode, ladder.options)


def _label(ladder: Ladder) -> str:
    """That of the figure that its mode is ranked by, if it has one of its own."""
    leading = MODES[ladder.mode].leading_figure(ladder.options)
    return _(leading.label) if leading else ""


def step_of(medal: Medal) -> str:
    """The bare figure that it asks for."""
    if medal.is_for_finishing:
        return _("Finish")
    if medal.ladder.measure == "time":
        return wording.clock(medal.step * 1000, exact=False)
    if medal.ladder.measure == "bot":
        return _(CAST[medal.step].name)
    if medal.ladder.measure == "figure":
        unit = _unit(medal.ladder)
        if unit == "time":
            return wording.clock(medal.step, exact=False)
        return wording.in_unit(medal.step, unit)
    return wording.number(medal.step)


def task_of(medal: Medal) -> str:
    """Such as `Sprint under 1:30`."""
    texts = {
        "time": _("Finish a game of {mode}")
        if medal.is_for_finishing
        else _("{mode} under {figure}"),
        "score": _("{figure} in {mode}"),
        "lines": ngettext("{figure} line in {mode}", "{figure} lines in {mode}", medal.step),
        "figure": _("Last {figure} in {mode}")
        if _unit(medal.ladder) == "time"
        else _("Reach {figure} in {mode}"),
        "all-lines": ngettext(
            "{figure} line of {mode} in all", "{figure} lines of {mode} in all", medal.step
        ),
        "bot": _("Beat {figure}"),
        "days": ngettext("Finish {figure} Daily", "Finish {figure} Dailies", medal.step),
    }
    mode = ladder_name(medal.ladder)
    return texts[medal.ladder.measure].format(mode=mode, figure=step_of(medal))


def shortfall(medal: Medal, figure: int) -> str:
    """How far `figure`, which does not earn it, is from doing so."""
    left = medal.step - figure
    match medal.ladder.measure:
        case "time":  # in hundredths, rounded up, since a tie is not under
            return _("{gap} to go").format(gap=span((figure - medal.step * 1000) // 10 * 10 + 10))
        case "figure":
            unit = _unit(medal.ladder)
            if isinstance(unit, tuple):  # names, between which a gap has no size
                return _("Now at {figure}").format(figure=wording.in_unit(figure, unit))
            gap = span(-(-left // 10) * 10) if unit == "time" else wording.in_unit(left, unit)
            return _("{gap} to go").format(gap=gap)
        case "score":
            text = ngettext("{count} point to go", "{count} points to go", left)
        case "days":
            text = ngettext("{count} day to go", "{count} days to go", left)
        case "bot":
            return ""
        case _:
            text = ngettext("{count} line to go", "{count} lines to go", left)
    return text.format(count=wording.number(left))


def nearness(climb: Climb) -> str:
    """To the next medal."""
    medal = climb.next
    if medal is None:
        return ""
    figure = climb.figure_for(medal.grade)
    if medal.grade >= GRADES_WITH_ASSIST and (figure is None or medal.is_met_by(climb.aided)):
        return _("Without assist")
    return "" if figure is None else shortfall(medal, figure)


def span(milliseconds: int) -> str:
    """The difference between two times."""
    if milliseconds >= 60_000:
        return wording.clock(milliseconds, exact=False)
    seconds = numeral(milliseconds / 1000, ".3f")
    return _("{seconds} s").format(seconds=seconds if milliseconds < 10 else seconds[:-1])


def brief_step(medal: Medal) -> str:
    """For a sixth of a small phone's width."""
    if medal.ladder.measure in ("time", "figure", "bot"):
        return step_of(medal)
    if medal.step < 1000:
        return str(medal.step)
    size, letter = (1e6, "M") if medal.step >= 1_000_000 else (1e3, "k")
    return numeral(medal.step / size, "g") + letter


def measure_of(ladder: Ladder) -> str:
    """What the figures under its medals are."""
    return {
        "time": _("Time"),
        "score": _("Score"),
        "lines": _("Lines"),
        "figure": _label(ladder),
        "all-lines": _("Lines in all"),
        "bot": _("Rivals beaten"),
        "days": _("Days finished"),
    }[ladder.measure]


def out_of(earned: int, count: int = len(GRADES)) -> str:
    return ngettext("{earned} of {count} medal", "{earned} of {count} medals", count).format(
        earned=earned, count=count
    )
