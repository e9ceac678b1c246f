"""The lists of habits and of openers."""

from functools import partial

from game.coach.review.habits import HABITS
from game.coach.training.course.remedies import is_drill
from game.play.progress.habits import LEAST_GAMES, HabitTrend
from game.play.progress.openers import OpenerRecord
from game.play.progress.report import Report
from game.ui import routes
from game.ui.render import tokens
from game.ui.screens.progress.rows import Finding
from game.ui.services import Navigator
from game.ui.text import progress_words, wording
from game.ui.text.language import _, ngettext, numeral
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Card
from game.ui.widgets.widget import Widget

_COLOURS = {"fading": tokens.GOOD, "growing": tokens.BAD}


def notice(text: str) -> Widget:
    return Card(Label(text, tokens.NOTE, "centre"))


def habit_rows(nav: Navigator, report: Report) -> list[Widget]:
    games, trends = report.habits
    if not games:
        return [notice(progress_words.unreviewed(report.kind))]
    trends = [each for each in trends if each.habit in HABITS]
    if not trends:
        return [notice(_("Your reviews of these games found no costly habit."))]
    if games < LEAST_GAMES:
        about = ngettext(
            "Times in 100 pieces. Review {count} more game to see what is fading.",
            "Times in 100 pieces. Review {count} more games to see what is fading.",
            LEAST_GAMES - games,
        ).format(count=LEAST_GAMES - games)
    else:
        about = ngettext(
            "Times in 100 pieces: your last {count} review, against the {earlier} before.",
            "Times in 100 pieces: your last {count} reviews, against the {earlier} before.",
            games - games // 2,
        ).format(count=games - games // 2, earlier=games // 2)
    rows = (_habit_row(nav, each, games, trends[0].cost) for each in trends)
    return [Label(about, tokens.SMALL), *rows, Label(_("Bars show what each costs."), tokens.SMALL)]


def _habit_row(nav: Navigator, trend: HabitTrend, games: int, most: float) -> Widget:
    figure, course = numeral(trend.lately, ".1f"), _(progress_words.COURSES[trend.course])
    if trend.course != "unknown":
        figure = numeral(trend.before, ".1f") + f" → {figure}"
    elif games >= LEAST_GAMES:
        course = _("Too rare to tell")
    return Finding(
        progress_words.habit(trend.habit),
        _("Drill") if is_drill(trend.habit) else _("Lesson"),
        [((course, _COLOURS.get(trend.course, tokens.DIM)), figure)],
        partial(nav.open, routes.remedy(trend.habit)),
        trend.cost / most if most else 0,
    )


def opener_rows(nav: Navigator, report: Report) -> list[Widget]:
    if not report.openers:
        trainer = Button(_("Opener trainer"), partial(nav.open, routes.OPENERS))
        return [notice(_("None of your reviewed games began with a known opener.")), trainer]
    about = Label(_("In all your reviewed games, with the 7 pieces that followed."), tokens.SMALL)
    return [about, *(_opener_row(nav, each) for each in report.openers)]


def _opener_row(nav: Navigator, record: OpenerRecord) -> Widget:
    begun = ngettext("Begun {count} time", "Begun {count} times", record.times)
    completed = _("{count} completed").format(count=record.completed)
    led_to = _("No spin or quad")
    if record.clear in wording.CLEARS:
        led_to = f"{_(wording.CLEARS[record.clear])} ×{record.clears}"
    attack = ""
    if record.attack is not None:
        attack = _("{amount} attack each").format(amount=numeral(record.attack, ".1f"))
    lines = [(begun.format(count=record.times), completed), (led_to, attack)]
    if record.rounds:
        lines.append((_("Rounds won"), f"{record.wins} / {record.rounds}"))
    return Finding(
        _(record.name),
        _("Drill"),
        [((left, tokens.DIM), right) for left, right in lines],
        partial(nav.open, routes.opener(record.name)),
    )
