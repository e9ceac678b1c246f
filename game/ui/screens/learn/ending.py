"""After the lesson's quad: the controls once more, and the way into a game."""

from game.engine.first_game import LINES
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.learn.controls import TAUGHT, control_rows
from game.ui.screens.learn.lesson import LessonScreen
from game.ui.screens.page import dialog
from game.ui.screens.screen import Screen
from game.ui.services import Services
from game.ui.text.language import _, ngettext
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, caption
from game.ui.widgets.layout import Column, Row, Space
from game.ui.widgets.widget import Widget


class LessonEndScreen(Screen):
    name = "lesson"

    def __init__(self, ui: Services, lesson: LessonScreen) -> None:
        super().__init__(ui)
        self.beneath = self.lesson = lesson

    def build(self, pen: Pen) -> Widget:
        words = [caption(_("Lesson complete")), Label(_("You are ready"), tokens.TITLE)]
        if self.lesson.leads_to_first_game:
            text = ngettext(
                "From now on the pieces fall by themselves. Clear {count} row to win.",
                "From now on the pieces fall by themselves. Clear {count} rows to win.",
                LINES,
            )
            words.append(Label(text.format(count=LINES), tokens.NOTE))
            onwards = _("Play a real game")
        else:
            onwards = _("Back to your game") if self.lesson.interrupts_game else _("Done")
        button = Button(onwards, self._go_on, primary=True).sized(height=56)
        controls = Column(*control_rows(self.ui, TAUGHT), gap=4)
        if pen.is_wide and pen.is_short:
            side = Column(*words, Space(), button).sized(grows=False)
            return dialog(pen, Row(side, controls, gap=24), width=552)
        return dialog(pen, *words, Space(4), controls, Space(4), button, width=360)

    def back(self) -> None:
        self.ui.nav.close()
        self.lesson.back()

    def status(self) -> dict[str, object]:
        return self.lesson.status()

    def _go_on(self) -> None:
        self.ui.nav.close()
        self.lesson.go_on()
