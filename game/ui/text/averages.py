"""Averages and splits in words."""

from game.engine.figures import Unit
from game.storage.averages import UNFINISHED_RUN
from game.ui.text import wording
from game.ui.text.language import _, numeral

NOTHING = "–"
_EXACT_BELOW = 1000  # a mean of smaller counts keeps a decimal place


def title(size: int) -> str:
    return _("Average of {count}").format(count=size)


def mean(cost: float | None, unit: Unit) -> str:
    """For a value of `Averages`."""
    if cost is None:
        return NOTHING
    if cost == UNFINISHED_RUN:
        return _("unfinished")
    if unit == "count" and abs(cost) < _EXACT_BELOW:
        return numeral(abs(cost), ".1f")
    return wording.in_unit(round(abs(cost)), unit)


def lap(milliseconds: int) -> str:
    """`12.34`, or from a minute on, `1:02.34`."""
    text = wording.clock(milliseconds)
    return text.removeprefix("0:0").removeprefix("0:") if milliseconds < 60_000 else text


def trend(now: float | None, before: float | None, size: int, unit: Unit) -> str:
    """Empty unless both averages exist."""
    if now is None or before is None or UNFINISHED_RUN in (now, before):
        return ""
    if mean(now, unit) == mean(before, unit):
        text = _("Your last {count} are level with the {count} before.")
    elif now < before:
        text = _("Your last {count} are better than the {count} before, at {before}.")
    else:
        text = _("Your last {count} are behind the {count} before, at {before}.")
    return text.format(count=size, before=mean(before, unit))
