"""A daily's result as a few lines for a chat. The game's fonts never draw them."""

from collections.abc import Container

from game.engine import MODES
from game.engine.strata import stratum_at
from game.storage.daily import challenge, day_text, noon_of, week_of
from game.storage.record import REPEAT, Record
from game.ui.text import wording
from game.ui.text.daily_words import described, in_a_row, outcome
from game.ui.text.language import _

_FINISHED = {  # by the stratum of the day's kind
    "sandstone": "\N{LARGE ORANGE SQUARE}",
    "roots": "\N{LARGE GREEN SQUARE}",
    "lake": "\N{LARGE BLUE SQUARE}",
    "geode": "\N{LARGE PURPLE SQUARE}",
}
_OTHER, _NOT_FINISHED = "\N{LARGE YELLOW SQUARE}", "\N{WHITE LARGE SQUARE}"


def message(record: Record, finished: Container[int], streak: int) -> str:
    """The day and its kind, the result, and for a game that counted, the week. No link."""
    about = described(MODES[record.mode])
    day = wording.date(day_text(record.seed))
    heading = _("Plumbfall daily {day} · {kind}").format(day=day, kind=about.name)
    result = _("{task}: {result}").format(task=about.task, result=outcome(record))
    marks = wording.marks(record.marks - {"seeded"})
    lines = [heading, " · ".join(filter(None, (result, _attempt(record), marks)))]
    if record.day is not None:
        week = "".join(_square(record.mode, day, finished) for day in week_of(noon_of(record.day)))
        lines.append(f"{week} {in_a_row(streak)}" if streak else week)
    return "\n".join(lines)


def _attempt(record: Record) -> str:
    if record.day is None:
        return _("not on the day")
    return _("retry") if REPEAT in record.marks else _("first try")


def _square(mode: str, day: int, finished: Container[int]) -> str:
    if day not in finished:
        return _NOT_FINISHED
    return _FINISHED.get(stratum_at(challenge(mode, day).descent, 1), _OTHER)
