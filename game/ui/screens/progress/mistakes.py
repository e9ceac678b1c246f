"""The mistakes that wait to be retried, and the way into those that are due."""

from collections.abc import Sequence
from functools import cache, partial

from game.coach.review.retry import rows_with_move
from game.formats.worded import WordedError
from game.play.exercise import LEAVE, Visit
from game.play.exercises.free import MODE
from game.play.exercises.mistake import Sitting, in_time
from game.storage.extras import MOST_MISTAKES, WAITS
from game.storage.profile import Profile
from game.storage.retries import Retry
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.gradual import GradualScreen
from game.ui.screens.page import page
from game.ui.screens.progress.rows import MistakeItem, nothing_yet
from game.ui.services import Services
from game.ui.text import progress_words
from game.ui.text.language import _, explain, ngettext
from game.ui.text.phrases import said
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Row, grid
from game.ui.widgets.values import Picker
from game.ui.widgets.widget import Widget
from game.work import Job, Work

_PAGE = 10


def retry_due(ui: Services, profile: Profile) -> None:
    """With none to play, the list says when the next is due."""
    now = ui.host.wall_time()
    due = [each.text for each in profile.retries.waiting() if not each.schedule.wait(now)]
    if not (due and _sit(ui, profile, due, Visit(routes.MISTAKE_LIST, instead=True))):
        ui.nav.open(routes.MISTAKE_LIST)


def _sit(ui: Services, profile: Profile, texts: Sequence[str], listing: Visit) -> bool:
    try:
        exercise = Sitting(profile, texts, ui.host.wall_time, listing).exercise()
    except WordedError as error:
        ui.toasts.say(explain(error))
        return False
    ui.nav.open(routes.exercise(exercise))
    return True


class MistakesScreen(GradualScreen):
    name = "practice"
    mode = MODE

    def __init__(self, ui: Services, profile: Profile) -> None:
        super().__init__(ui)
        self.profile, self.page_number = profile, 0
        self._minute = 0  # of the wall clock, when it was built
        self._retries: list[Retry] | None = None  # those that are due first
        self._rows_of = cache(rows_with_move)
        self._reading = Job(self._read())

    def shown(self) -> None:
        super().shown()
        self.profile_changed()

    def profile_changed(self) -> None:
        self._reading = Job(self._read())
        self.work()

    def work(self) -> None:
        if not self._reading.done and self._reading.run(self.ui.budget.has_time_to_prepare):
            if self._retries is None:
                self.start_over()  # or the focus would stay on the way back
            self._retries = self._reading.result
            self.rebuild()

    def _read(self) -> Work[list[Retry]]:
        now, retries = self.ui.host.wall_time(), (yield from self.profile.retries.reading())
        retries.sort(key=lambda each: each.schedule.wait(now))
        for retry in retries[:_PAGE]:
            yield None
            self._rows_of(retry.text)
        return retries

    def _remove(self, text: str) -> None:
        self.profile.retries.close(text)
        self.profile_changed()

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        if self.ui.host.wall_time() // 60 != self._minute and self._reading.done:
            self.profile_changed()

    def build(self, pen: Pen) -> Widget:
        now, title = self.ui.host.wall_time(), _("Your mistakes")
        self._minute = int(now // 60)
        if self._retries is None:
            return page(self, title)
        retries = self._retries
        if not retries:
            about = _("Review a game, and its costliest moves come here.")
            return page(self, title, *nothing_yet(_("No mistakes are waiting."), about, pen))
        shown, turner = self._paged(len(retries))
        rows = [self._row(each, now) for each in retries[shown]]
        rule = ngettext(
            "Each comes back after 1, 3, 7 and 21 days, and leaves after {steps} clean try in a "
            "row. The list holds {most}: when it is full, the cheapest untried one gives way.",
            "Each comes back after 1, 3, 7 and 21 days, and leaves after {steps} clean tries in a "
            "row. The list holds {most}: when it is full, the cheapest untried one gives way.",
            len(WAITS),
        ).format(steps=len(WAITS), most=MOST_MISTAKES)
        columns = 2 if pen.is_wide and not pen.is_short and len(rows) > 1 else 1
        body = self._lead(retries, now), turner, grid(rows, columns), Label(rule, tokens.SMALL)
        return page(self, title, *body, width=860 if columns == 2 else 520, snug=True)

    def _lead(self, retries: Sequence[Retry], now: float) -> Widget:
        if due := [each.text for each in retries if not each.schedule.wait(now)]:
            text = ngettext("Retry {count} that is due", "Retry {count} that are due", len(due))
            return Button(text.format(count=len(due)), partial(self._play, due), primary=True)
        when = said(in_time(retries[0].schedule.wait(now)))
        return Label(_("None is due. The next comes back {when}.").format(when=when), tokens.STRONG)

    def _paged(self, count: int) -> tuple[slice, Widget | None]:
        names = {at // _PAGE: f"{at + 1}–{min(at + _PAGE, count)}" for at in range(0, count, _PAGE)}
        self.page_number = min(self.page_number, len(names) - 1)
        first = self.page_number * _PAGE
        turner = Picker(_("Showing"), names, self.page_number, self._turn)
        return slice(first, first + _PAGE), turner if count > _PAGE else None

    def _turn(self, number: int) -> None:
        self.page_number = number
        self.rebuild()

    def _row(self, retry: Retry, now: float) -> Widget:
        rows, wait = self._rows_of(retry.text), retry.schedule.wait(now)
        title = progress_words.habit(retry.cost.habit) if rows else _("Cannot be opened")
        due = _("Due {when}").format(when=said(in_time(wait))) if wait else _("Due now")
        item = MistakeItem(title, due, rows, partial(self._play, [retry.text]))
        item.step, item.is_due = retry.schedule.step, not wait
        question = routes.question(
            _("Remove this mistake?"),
            _("It will not come back, even if you review its game again."),
            _("Remove"),
            partial(self._remove, retry.text),
        )
        return Row(item, Button(_("Remove"), partial(self.ui.nav.open, question), icon="close"))

    def _play(self, texts: Sequence[str]) -> None:
        _sit(self.ui, self.profile, texts, LEAVE)
