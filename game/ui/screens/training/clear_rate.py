"""The share of a pattern's queues with which the board can be cleared."""

from game.coach.training.share import SolvedShare, counting_share
from game.coach.training.solver import MAX_LINES, Problem, Solver
from game.engine.board import height_of
from game.formats import finder
from game.formats.worded import WordedError
from game.play.exercises.free import MODE, FreePractice
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.page import header
from game.ui.screens.screen import Screen
from game.ui.screens.training.board_page import board_page
from game.ui.services import Services
from game.ui.stage.picture import Picture
from game.ui.stage.well import Well
from game.ui.text import wording
from game.ui.text.language import _, explain, ngettext, numeral
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, Progress
from game.ui.widgets.widget import Widget
from game.worded import Nn_
from game.work import Job, Work

_ROWS = 8


class ClearRateScreen(Screen):
    name = "clear-rate"
    mode = MODE

    def __init__(self, ui: Services, practice: FreePractice, patterns: str) -> None:
        super().__init__(ui)
        self.practice, self.field = practice, practice.field.snapshot()
        self.refusal = ""
        self._job = Job(self._count(patterns))
        self.work()

    def build(self, pen: Pen) -> Widget:
        well = Well(lambda: Picture(self.field.colours), _ROWS, headroom=0)
        return board_page(pen, header(self, _("All clear")), well, _ROWS, *self._body())

    def work(self) -> None:
        if not self._job.done and self._job.run(self.ui.budget.has_time):
            self.start_over()
            self.shown()

    def _count(self, patterns: str) -> Work[SolvedShare | None]:
        field, lines = self.field, self.practice.lines
        try:
            if max(height_of(field.board), lines or 0) > MAX_LINES:
                too_tall = Nn_(
                    "The stack is too tall. The solver works on up to {lines} line.",
                    "The stack is too tall. The solver works on up to {lines} lines.",
                    MAX_LINES,
                )
                raise WordedError(too_tall, lines=MAX_LINES)
            queues = yield from finder.reading_patterns(patterns)
        except WordedError as error:
            self.refusal = explain(error)
            return None
        problem = Problem(field.board, "", lines if not field.pieces else None)
        return (yield from counting_share(Solver(field.rules), problem, queues))

    def _body(self) -> list[Widget | None]:
        if not self._job.done:
            bar = Progress(lambda: self._job.progress).sized(height=16)
            return [Label(_("Searching…")), bar, Button(_("Cancel"), self.back, primary=True)]
        share = self._job.result
        if share is None:
            return [Label(self.refusal), Button(_("Close"), self.back, primary=True)]
        counts = {name: wording.number(getattr(share, name)) for name in ("success", "total")}
        cleared = ngettext(
            "{success} of {total} queue can be cleared.",
            "{success} of {total} queues can be cleared.",
            share.total,
        )
        undecided = _("The search gave up on {count} more.")
        return [
            Label(numeral(share.fraction, ".1%"), tokens.HERO.scaled(0.75), wraps=False),
            Label(cleared.format(**counts)),
            Label(undecided.format(count=share.undecided), tokens.NOTE)
            if share.undecided
            else None,
            Button(_("Play one that can"), self._play, primary=True, enabled=bool(share.queue)),
        ]

    def _play(self) -> None:
        share = self._job.result
        assert share and share.queue
        position = self.practice.position
        self.practice.change(position._replace(queue=share.queue, hold="", endless=False))
        self.ui.nav.close()
