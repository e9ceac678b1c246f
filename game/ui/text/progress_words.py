"""Progress over many games, and mistakes that come back, in the player's language."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from game.engine.mode import Choice
from game.play.own_mistakes import Kept
from game.play.progress import measures
from game.play.progress.career import Kind
from game.play.progress.measures import Trend
from game.storage.extras import MOST_MISTAKES
from game.ui.text import import_words, wording
from game.ui.text.habits import HABITS
from game.ui.text.language import N_, _, ngettext, numeral

Titling = Callable[[str, Mapping[str, Choice]], str]  # given a mode and its options


class MeasureWords(NamedTuple):
    title: str
    unit: str


MEASURES = {
    "accuracy": MeasureWords(N_("Accuracy"), N_("Accuracy")),
    "finesse": MeasureWords(N_("Finesse faults"), N_("Finesse faults in 100 pieces")),
    "pace": MeasureWords(N_("Pace"), N_("Pieces a second")),
    "attack": MeasureWords(N_("Attack"), N_("Attack a minute")),
    "keys": MeasureWords(N_("Keys a piece"), N_("Keys a piece")),
}
_GOALS = {
    "lines": N_("Lines"),
    "attack": N_("Attack"),
    "score": N_("Score by quads"),
    "dig": N_("Digging"),
}
_JUDGED_BY = {
    "lines": N_("Judged by lines"),
    "attack": N_("Judged by attack"),
    "score": N_("Judged by score"),
    "dig": N_("Judged by digging"),
}
COURSES = {
    "fading": N_("Fading"),
    "growing": N_("Growing"),
    "steady": N_("No clear change"),
    "unknown": N_("Too few to tell"),
}


def month_change(kept: Kept) -> str:
    """Such as "up 6 this month", of accuracy. Empty if there are too few games to tell."""
    return change(kept.change, 0)


def change(amount: float | None, places: int) -> str:
    if amount is None:
        return ""
    if not round(amount, places):
        return _("level this month")
    text = _("up {amount} this month") if amount > 0 else _("down {amount} this month")
    return text.format(amount=numeral(abs(amount), f".{places}f"))


def no_room(kept: Kept) -> str:
    """Empty if every mistake found room."""
    text = ngettext(
        "Your retry list is full at {most}, so {count} cheaper mistake was left out.",
        "Your retry list is full at {most}, so {count} cheaper mistakes were left out.",
        kept.no_room,
    )
    return text.format(most=MOST_MISTAKES, count=kept.no_room) if kept.no_room else ""


def habit(name: str) -> str:
    """A mistake of the first release has none, and a later version's may be unknown."""
    return next((_(title) for each, title in HABITS.items() if each == name), _("A costly move"))


def goal(name: str) -> str:
    return _(_GOALS[name]) if name in _GOALS else _("Other")


def chart_title(name: str, goal: str, subject: str) -> str:
    judged = _(_JUDGED_BY[goal]) if name == "accuracy" and goal in _JUDGED_BY else ""
    return import_words.joined(subject, _(MEASURES[name].unit), judged)


def figure(name: str, value: float | None) -> str:
    if value is None:
        return "–"
    return numeral(value, f".{measures.MEASURES[name].places}f") + "%" * (name == "accuracy")


def kind_titles(kinds: Iterable[Kind], title_of: Titling) -> dict[str, str]:
    """By name. Kinds that would read the same get numbers."""
    return wording.told_apart({kind.name: _kind_title(kind, title_of) for kind in kinds})


def _kind_title(kind: Kind, title_of: Titling) -> str:
    if not (record := kind.sample):
        source, _slash, mode = kind.name.partition("/")
        return import_words.title(source, mode)
    title = title_of(record.mode, record.options)
    return import_words.joined(title, _("assisted") if record.assisted else "")


def how_it_stands(name: str, trend: Trend) -> str:
    """What the figure is of, and its change if there are enough games to tell."""
    games = ngettext("Your last {count} game", "Your last {count} games", trend.recent)
    games = _("Your last game") if trend.recent == 1 else games
    moved = change(trend.change, measures.MEASURES[name].places)
    return import_words.joined(
        _("{task}: {result}").format(
            task=games.format(count=trend.recent), result=figure(name, trend.present)
        ),
        moved or _("too few games for a trend"),
    )


def why_missing(name: str, kind: Kind, trend: Trend) -> str:
    """For a chart with nothing to draw."""
    if trend.present is not None:
        return _("No games in this period.")
    if kind.sample is None and name in ("finesse", "keys"):
        return _("An imported game does not hold its key presses.")
    if not measures.MEASURES[name].needs_review:
        return _("These games do not hold this figure.")
    return unreviewed(kind)


def unreviewed(kind: Kind) -> str:
    if kind.can_be_reviewed:
        return _("Review a game of this kind, and this fills in.")
    return _("The coach does not grade games of this kind.")
