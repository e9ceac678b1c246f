"""Searching for an all clear, and showing it a piece at a time."""

from game.coach.training.solver import MAX_LINES, GaveUpError, Problem, Solution, Solver
from game.engine.board import (
    COLOUR_OF,
    COLOUR_STRIDE,
    Colours,
    full_rows,
    height_of,
    painted,
    without_rows,
)
from game.play.exercises.free import FreePractice
from game.play.guide import Suggestion
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.page import header
from game.ui.screens.training.board_page import SteppingScreen, board_page
from game.ui.services import Services
from game.ui.stage.picture import Picture
from game.ui.stage.well import Well
from game.ui.text import wording
from game.ui.text.language import _, ngettext
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, Progress, Ticker
from game.ui.widgets.pieces import QueueStrip
from game.ui.widgets.widget import Widget
from game.work import Job, Work

_ROWS_UPRIGHT = 12


class SolvingScreen(SteppingScreen):
    name = "solver"

    def __init__(self, ui: Services, practice: FreePractice) -> None:
        super().__init__(ui)
        self.practice, self.field = practice, practice.field.snapshot()
        self.solver = Solver(self.field.rules)
        self.steps: list[Suggestion] = []
        self.boards: list[Colours] = []  # before each step
        self.refusal, self._undoes_hold = "", False
        self._search = Job(self._think())
        self.work()  # a quick answer is shown with no flash of progress

    def build(self, pen: Pen) -> Widget:
        rows = self.field.rules.well_height
        if not pen.is_wide and height_of(self.field.board) <= _ROWS_UPRIGHT:
            rows = _ROWS_UPRIGHT
        well = Well(self._picture, rows, headroom=0)
        return board_page(pen, header(self, _("All clear")), well, rows, *self._body())

    def work(self) -> None:
        if not self._search.done and self._search.run(self.ui.budget.has_time):
            self.start_over()
            self.shown()

    def _body(self) -> list[Widget | None]:
        if not self._search.done:
            return [
                Label(_("Searching…")),
                Progress(lambda: self.solver.progress**0.5).sized(height=16),
                Ticker(self._tried),
                Button(_("Cancel"), self.back, primary=True),
            ]
        if not self.steps:
            return [Label(self.refusal), Button(_("Close"), self.back, primary=True)]
        return [
            Label(_("Undo your hold first."), tokens.NOTE) if self._undoes_hold else None,
            QueueStrip("", "".join(step.move.piece for step in self.steps[self.index :])),
            self.stepper(_("Step")),
            Button(_("Play it with outlines"), self._follow, primary=True),
        ]

    def _tried(self) -> tuple[str, tokens.Colour]:
        rounded = self.solver.nodes // 100 * 100
        return ngettext("{count} placement tried", "{count} placements tried", rounded).format(
            count=wording.number(rounded)
        ), tokens.DIM

    def _picture(self) -> Picture:
        if not self.steps:
            return Picture(self.field.colours)
        return Picture(self.boards[self.index], outline=self.steps[self.index].move.cells)

    def _think(self) -> Work[None]:
        if height_of(self.field.board) > MAX_LINES:
            text = ngettext(
                "The stack is too tall. The solver works on up to {lines} line.",
                "The stack is too tall. The solver works on up to {lines} lines.",
                MAX_LINES,
            )
        elif self.field.board.bit_count() % 2:
            text = _("An odd number of blocks can never be cleared completely.")
        else:
            try:
                problem = Problem.of(self.field)
                solution = yield from self.solver.solve(problem)
                if not (solution or problem.can_hold):  # the hold that was just made can be undone
                    solution = yield from self.solver.solve(problem._replace(can_hold=True))
                    self._undoes_hold = bool(solution)
                text = ngettext(
                    "These pieces cannot make an all clear within {lines} line.",
                    "These pieces cannot make an all clear within {lines} lines.",
                    MAX_LINES,
                )
                self._lay_out(solution or ())
            except GaveUpError:
                text = _("No answer yet, after a long search. Place a piece or two and ask again.")
        self.refusal = text.format(lines=MAX_LINES)

    def _lay_out(self, solution: Solution) -> None:
        board, colours = self.field.board, self.field.colours
        for step in solution:
            self.steps.append(Suggestion(board, step))
            self.boards.append(colours)
            rows = full_rows(board | step.cells)
            board = without_rows(board | step.cells, rows)
            colours |= painted(step.cells, COLOUR_OF[step.piece])
            colours = without_rows(colours, rows, COLOUR_STRIDE)
        self.count = len(solution)

    def _follow(self) -> None:
        self.ui.nav.close()
        self.practice.follow(self.steps)
