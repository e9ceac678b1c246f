"""A way from the menu to each kind of screen, since chance alone seldom finds the deep ones.

A leg is the title of a control to press, or a function that makes steps. In a title, `|` parts
alternatives, a widget's class may stand for it, and `?` at the end means that it may be missing.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.coach.movegen.paths import path_from
from game.host import events
from game.host.interface import Viewport
from game.play.exercises.course_task import CourseTask
from game.ui.input import bindings
from game.ui.input.strays import REACTION_MS
from game.ui.screens.learn.lesson import LessonScreen
from game.ui.screens.training.exercise import ExerciseScreen
from game.ui.stage.lesson_prompt import Prompt
from game.ui.text.language import _
from game.ui.widgets.widget import Control
from tools.stress.hands import Hands, Step, Steps

Leg = str | Callable[[Hands], Steps]
_PATIENCE, _MOST_PRESSES = 60, 300  # frames
_WAIT = Step(elapsed=150)


def run(hands: Hands, goal: str, touch: bool = False) -> Steps:
    """It is given up where a control never comes, as after some changes of settings."""
    for leg in ERRANDS[goal]:
        if callable(leg):
            yield from leg(hands)
            continue
        for _frame in range(3 if leg.endswith("?") else _PATIENCE):
            yield from hands.look()
            if control := _control(hands, leg.rstrip("?").split("|")):
                yield from hands.tap(control, touch)
                break
            yield _WAIT
            yield from _while_on(hands, "waiting")
        else:
            if not leg.endswith("?"):
                return
    yield from _until(goal, hands)


def _until(kind: str, hands: Hands) -> Steps:
    for _frame in range(_PATIENCE):
        if type(hands.app.screen).__name__ == kind:
            return
        yield _WAIT
        if kind != "WaitingScreen":
            yield from _while_on(hands, "waiting")


def _control(hands: Hands, names: list[str]) -> Control | None:
    controls = [each for each in hands.app.screen.tree.controls if each.enabled]
    found = (
        each
        for name in names
        for each in controls
        if each.key in (name, _(name)) or type(each).__name__ == name
    )
    return next(found, None)


def _while_on(hands: Hands, name: str) -> Steps:
    for _frame in range(_MOST_PRESSES):
        if hands.app.screen.status()["screen"] == name:
            yield _WAIT
        else:
            return


def _bringing(name: str, hands: Hands) -> Steps:
    thing = hands.samples.named.get(name, name)
    yield Step(
        (events.FileOpened(name, thing) if isinstance(thing, bytes) else events.Pasted(thing),)
    )
    yield from (Step(), Step())  # a browser reads a file in its own time


def _hold_upright(hands: Hands) -> Steps:
    yield Step((Viewport(360, 640),))


def _add_a_key(hands: Hands) -> Steps:
    title = _("Add to {command}").format(command=_(bindings.COMMANDS["left"]))
    if control := _control(hands, [title]):
        yield from hands.look()
        yield from hands.tap(control, touch=False)


def _bring(name: str) -> Leg:
    """One of the named samples, or else this very text."""
    return partial(_bringing, name)


def _press(hands: Hands, command: str) -> Steps:
    keys = bindings.keys_for(hands.app.ui.settings).get(command)
    yield from hands.press(keys[0]) if keys else [Step()]


def _drop(most: int, hands: Hands, key: str = "") -> Steps:
    yield from _while_on(hands, "waiting")
    for _piece in range(most):
        yield from _while_on(hands, "countdown")
        if hands.app.screen.name != "play":
            break
        yield from hands.press(key) if key else _press(hands, "drop")
        yield Step(elapsed=REACTION_MS)


def _await_a_stalled_download(hands: Hands) -> Steps:
    host: Any = hands.app.host
    host.has_pack = lambda name: name != "stalled" and type(host).has_pack(host, name)
    hands.app.ui.nav.after("stalled", lambda: None)
    yield Step()


def _await_match(hands: Hands) -> Steps:
    return _while_on(hands, "lobby")


def _await_review(hands: Hands) -> Steps:
    for _frame in range(_MOST_PRESSES):
        review = getattr(hands.app.screen, "review", None)
        if review and review.done:
            break
        yield _WAIT
    yield from [_WAIT] * 5


def _sit_down_together(hands: Hands) -> Steps:
    yield from hands.press("KeyA")
    yield from hands.press("Slash")


def _obey_the_lesson(hands: Hands) -> Steps:
    for _frame in range(_MOST_PRESSES):
        if not isinstance(screen := hands.app.screen, LessonScreen):
            return
        if isinstance(screen.prompt, Prompt):
            yield from _press(hands, screen.prompt.action)
        yield _WAIT


def _answer_the_task(hands: Hands) -> Steps:
    """Straight into the game, since no key moves a piece down by just one row."""
    screen = hands.app.screen
    if isinstance(screen, ExerciseScreen) and isinstance(task := screen.exercise, CourseTask):
        for move in task.answer[task.pieces :]:
            if task.field.shape and task.field.shape.piece != move.piece:
                task.practice.play(hands.app.ui.now, "step", "hold")
            for action in path_from(task.field, move) or ():
                task.practice.play(hands.app.ui.now, "step", action)
            yield Step()
        yield from _while_on(hands, screen.name)


_SOME, _ALL = partial(_drop, 3), partial(_drop, 60)
_PAUSED = _bring("#play=marathon"), _SOME, "Pause"
_RESULT = _bring("#play=marathon"), _ALL
_REVIEW = *_RESULT, "Review"
_REPLAY = (_bring("a match of three"),)
_CUSTOM = "Solo", "Custom"
_TOOLS = "Improve", "Free practice", "Tools"
_FUMEN = (_bring("a fumen with comments"),)
_IMPORTED = _bring("a TETR.IO match"), partial(_until, "ImportedMatchScreen"), "player 1?"
_JOINED = "Versus", "Side by side", _sit_down_together
_PAIR = *_JOINED, "Start", partial(_drop, 3, key="Space")
_LOBBY = "Versus", "Friends", "Open a room?"
_LIVE = *_LOBBY, "Add a bot", "Rung", "Ready", _await_match, _SOME
_ROOM_RESULT = *_LIVE, "Menu", "Give up", "Give up"

ERRANDS: dict[str, tuple[Leg, ...]] = {
    "DownloadingScreen": (_await_a_stalled_download,),
    "MenuScreen": (),
    "LanguagesScreen": ("Language",),
    "HelpScreen": ("Help",),
    "LessonScreen": (_bring("#learn"),),
    "LessonEndScreen": (_bring("#learn"), _obey_the_lesson),
    "SoloScreen": ("Solo",),
    "SpecialistScreen": ("Solo", "For specialists"),
    "ModeScreen": _CUSTOM,
    "SetupScreen": (*_CUSTOM, "Keep or share|Plate", "Keep?"),
    "SetupsScreen": (*_CUSTOM, "Set-ups"),
    "DailyScreen": ("Daily",),
    "DayScreen": ("Daily", "DayCell"),
    "BotsScreen": ("Versus",),
    "BotSettingsScreen": ("Versus", "Match settings"),
    "PlayScreen": (_bring("#play=versus"), _SOME),
    "PauseScreen": _PAUSED,
    "UnfinishedScreen": (*_PAUSED, "Menu", *_PAUSED, "Menu", "Unfinished games"),
    "ResultScreen": (_bring("#play=versus"), _ALL),
    "ResultDetailsScreen": (*_RESULT, "Figures"),
    "ResultSharingScreen": (*_RESULT, "More sharing|Share"),
    "MedalsScreen": ("Records", "Medals"),
    "RecordsScreen": ("Records",),
    "StatisticsScreen": (*_RESULT, "Figures", "Statistics"),
    "SavedReplayScreen": ("Records", "Replays", "Item"),
    "WaitingScreen": (_bring("a long replay"),),
    "ReplayScreen": _REPLAY,
    "ReplayExtrasScreen": (_hold_upright, *_REPLAY, "More"),
    "SeatsScreen": (*_REPLAY, "Review", "Player"),
    "ReviewScreen": (*_REVIEW, _await_review),
    "MovesScreen": (*_REVIEW, "Moves"),
    "GoalScreen": (*_REVIEW, "Goal"),
    "ReviewSharingScreen": (*_REVIEW, "Share"),
    "TrainingScreen": ("Improve",),
    "ProgressScreen": ("Improve", "Progress"),
    "MistakesScreen": ("Improve", "Retry your mistakes", "Tools?", "Leave?"),
    "PuzzlesScreen": ("Improve", "Puzzles"),
    "AllClearsScreen": ("Improve", "All clears"),
    "CourseScreen": ("Improve", "Course"),
    "LessonPageScreen": ("Improve", "Course", "BoardItem"),
    "VerdictScreen": ("Improve", "Course", "Continue", "Skip?", _answer_the_task),
    "OpenersScreen": ("Improve", "Openers"),
    "OpenerScreen": ("Improve", "Openers", "OpenerItem"),
    "BagScreen": ("Improve", "Openers", "Deal a bag"),
    "ExerciseScreen": ("Improve", "Openers", "OpenerItem", "Drill", _SOME),
    "ToolsScreen": _TOOLS,
    "PaintScreen": (*_TOOLS, "Paint board"),
    "QueueScreen": (*_TOOLS, "Set queue"),
    "SolvingScreen": (*_TOOLS, "Find all clear"),
    "ExportScreen": (*_TOOLS, "Share and review"),
    "ClearRateScreen": (_bring("a solver's field"), _bring("[IO]p2")),
    "BoardsScreen": (
        _bring("a solver's field"),
        _SOME,
        "Tools",
        "Leave",
        "Improve",
        "Other boards",
    ),
    "FumenScreen": _FUMEN,
    "CommentScreen": (*_FUMEN, "Read all"),
    "ImportScreen": ("Improve", "Import a game"),
    "ImportedMatchScreen": _IMPORTED,
    "RefusedGameScreen": (*_IMPORTED, "game 2.1"),
    "ImportedGameScreen": (*_IMPORTED, "game 1.1", "Keep in Records"),
    "KeptImportsScreen": (
        _bring("a profile"),
        "Import",
        "Improve",
        "Import a game",
        "Imported games",
    ),
    "BringScreen": (_bring("TETR.IO settings"),),
    "QuestionScreen": (_bring("a profile"),),
    "JoiningScreen": _JOINED,
    "HalfKeyboardScreen": (*_JOINED, "Keys 2"),
    "PairScreen": _PAIR,
    "PairPauseScreen": (*_PAIR, "Pause"),
    "PairResultScreen": (*_PAIR, partial(_drop, 100, key="Space")),
    "RelayQuestionScreen": (_bring("an invitation to another relay"),),
    "LobbyScreen": _LOBBY,
    "RoomCodeScreen": (*_LOBBY, "Show the code larger"),
    "SeatScreen": (*_LOBBY, "you"),
    "RoomBotsScreen": (*_LOBBY, "Add a bot"),
    "LiveScreen": _LIVE,
    "LiveMenuScreen": (*_LIVE, "Menu"),
    "RoomResultScreen": _ROOM_RESULT,
    "RoomSharingScreen": (*_ROOM_RESULT, "Share"),
    "SettingsScreen": ("Settings",),
    "HandlingScreen": ("Settings", "Handling"),
    "KeyboardScreen": ("Settings", "Keyboard"),
    "ListeningScreen": ("Settings", "Keyboard", _add_a_key),
    "TouchScreen": ("Settings", "Touch"),
    "PadScreen": ("Settings", "Gamepad"),
    "GameSettingsScreen": ("Settings", "Game"),
    "FiguresScreen": ("Settings", "Game", "Live figures"),
    "SkinScreen": ("Settings", "Look"),
    "SoundScreen": ("Settings", "Sound"),
    "AccessScreen": ("Settings", "Accessibility"),
    "ProfileScreen": ("Settings", "Profile"),
    "RelaysScreen": ("Settings", "Profile", "Relays"),
}
