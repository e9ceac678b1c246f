"""The stack of screens, and which screen shows each route. Only this module loads screens late."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from game.engine.strata import SURFACE
from game.play.arrivals import Arrivals
from game.storage.profile import Profile
from game.ui import routes
from game.ui.input.strays import Strays
from game.ui.routes import Route
from game.ui.screens.downloading import DownloadingScreen
from game.ui.screens.screen import Screen
from game.ui.services import Services
from game.work import Work

if TYPE_CHECKING:
    from game.play.review_backlog import Begun

# For each route: what in `game.ui.screens` makes its screen, and the extra services it takes.
# "beneath" is the screen that it opens over. A function may return None, and open another route.
MAKERS: dict[str, tuple[str, ...]] = {
    "menu": ("home.menu.MenuScreen", "profile"),
    "solo": ("home.solo.SoloScreen", "profile"),
    "specialist-modes": ("home.solo.SpecialistScreen", "profile"),
    "mode": ("home.mode.ModeScreen", "profile"),
    "setups": ("setups.setups.SetupsScreen", "profile"),
    "setup": ("setups.setups.SetupScreen", "profile"),
    "daily": ("home.daily.DailyScreen", "profile"),
    "daily-day": ("home.daily_day.DayScreen", "profile", "beneath"),
    "unfinished": ("home.unfinished.UnfinishedScreen", "profile"),
    "question": ("question.QuestionScreen",),
    "languages": ("home.languages.LanguagesScreen",),
    "help": ("home.help.HelpScreen",),
    "lesson": ("learn.lesson.LessonScreen", "profile", "beneath"),
    "lesson-end": ("learn.ending.LessonEndScreen", "beneath"),
    "medals": ("medals.medals.MedalsScreen", "profile"),
    "bots": ("home.bots.BotsScreen", "profile"),
    "bot-settings": ("home.bot_settings.BotSettingsScreen", "beneath"),
    "seats": ("seats.SeatsScreen", "beneath"),
    "room": ("room.entrance.enter",),
    "lobby": ("room.lobby.LobbyScreen", "profile"),
    "room-code": ("room.invitation.RoomCodeScreen", "beneath"),
    "room-seat": ("room.seat_menu.SeatScreen", "beneath"),
    "room-bots": ("room.seat_menu.RoomBotsScreen", "beneath"),
    "room-game": ("room.live.LiveScreen", "beneath"),
    "room-menu": ("room.live_menu.LiveMenuScreen", "beneath"),
    "room-result": ("room.result.RoomResultScreen", "beneath"),
    "room-sharing": ("room.result.RoomSharingScreen", "beneath"),
    "result-details": ("play.result_details.ResultDetailsScreen", "beneath"),
    "result-sharing": ("play.result_sharing.ResultSharingScreen", "beneath"),
    "waiting": ("waiting.wait",),
    "new-game": ("play.launch.new_game", "profile"),
    "race": ("play.launch.race", "profile"),
    "retry": ("play.launch.retry", "profile"),
    "resume": ("play.launch.resume", "profile"),
    "take-over": ("play.launch.take_over", "profile"),
    "play-on": ("play.launch.play_on", "profile"),
    "play": ("play.play.PlayScreen", "profile"),
    "pause": ("play.pause.PauseScreen", "beneath"),
    "result": ("play.result.ResultScreen", "profile"),
    "pair-joining": ("side.joining.JoiningScreen",),
    "seat-handling": ("side.own_settings.handling",),
    "seat-controls": ("side.own_settings.controls",),
    "new-pair-match": ("side.play.new_match", "profile"),
    "pair-play": ("side.play.PairScreen", "profile"),
    "pair-pause": ("side.pause.PairPauseScreen", "beneath"),
    "pair-result": ("side.result.PairResultScreen", "profile"),
    "records": ("records.records.open_records", "profile"),
    "record-tables": ("records.records.RecordsScreen", "profile"),
    "statistics": ("records.statistics.open_statistics", "profile"),
    "statistics-page": ("records.statistics.StatisticsScreen", "profile"),
    "export-csv": ("records.csv_export.export_csv", "profile"),
    "record": ("records.saved_replay.SavedReplayScreen", "profile"),
    "watch": ("replay.checking.watch", "profile"),
    "viewer": ("replay.viewer.ReplayScreen", "profile"),
    "replay-extras": ("replay.viewer.ReplayExtrasScreen", "beneath"),
    "review": ("review.summary.ReviewScreen", "profile"),
    "review-moves": ("review.moves.MovesScreen", "beneath"),
    "review-goal": ("review.goal.GoalScreen", "beneath"),
    "share-review": ("review.sharing.ReviewSharingScreen", "beneath"),
    "import": ("imports.files.ImportScreen", "profile", "arrivals"),
    "imported-match": ("imports.match.ImportedMatchScreen",),
    "refused-game": ("imports.match.RefusedGameScreen", "beneath"),
    "imported-game": ("imports.game.ImportedGameScreen", "profile"),
    "kept-imports": ("imports.keeping.KeptImportsScreen", "profile"),
    "bring-settings": ("settings.bring.BringScreen",),
    "training": ("training.menu.TrainingScreen", "profile"),
    "new-practice": ("training.launch.new_practice", "profile"),
    "mistakes": ("progress.mistakes.retry_due", "profile"),
    "mistake-list": ("progress.mistakes.MistakesScreen", "profile"),
    "progress": ("progress.progress.ProgressScreen", "profile", "in_hand"),
    "drill": ("training.launch.drill", "profile"),
    "boards": ("training.boards.BoardsScreen", "profile"),
    "clear-rate": ("training.clear_rate.ClearRateScreen",),
    "puzzles": ("training.puzzles.PuzzlesScreen", "profile"),
    "all-clears": ("training.all_clears.AllClearsScreen", "profile"),
    "all-clear": ("training.all_clears.play", "profile"),
    "course": ("course.launch.open_course",),
    "course-page": ("course.chapters.CourseScreen", "profile"),
    "course-lesson": ("course.launch.open_lesson", "profile"),
    "lesson-page": ("course.lesson_page.LessonPageScreen",),
    "remedy": ("course.launch.remedy", "profile"),
    "openers": ("openers.book.OpenersScreen", "profile"),
    "opener": ("openers.opener.OpenerScreen", "profile"),
    "opener-bag": ("openers.bag.BagScreen", "profile"),
    "exercise": ("training.exercise.ExerciseScreen",),
    "exercise-tools": ("training.exercise_menus.ToolsScreen", "beneath"),
    "exercise-verdict": ("training.exercise_menus.VerdictScreen", "beneath"),
    "practice/paint": ("training.paint.PaintScreen",),
    "practice/queue": ("training.queue.QueueScreen",),
    "practice/solver": ("training.solving.SolvingScreen",),
    "practice/export": ("training.export.ExportScreen",),
    "fumen": ("training.fumen.FumenScreen", "profile"),
    "comment": ("training.fumen.CommentScreen",),
    "settings": ("settings.menu.SettingsScreen",),
    "settings/handling": ("settings.handling.HandlingScreen",),
    "settings/keyboard": ("settings.rebinding.KeyboardScreen",),
    "settings/touch": ("settings.sections.TouchScreen",),
    "settings/gamepad": ("settings.rebinding.PadScreen",),
    "settings/game": ("settings.sections.GameSettingsScreen",),
    "settings/figures": ("settings.figures.FiguresScreen",),
    "settings/skin": ("settings.sections.SkinScreen", "profile"),
    "settings/sound": ("settings.sections.SoundScreen",),
    "settings/accessibility": ("settings.sections.AccessScreen",),
    "settings/profile": ("settings.profile.ProfileScreen", "profile"),
    "settings/relays": ("room.relay_setting.RelaysScreen",),
    "new-binding": ("settings.rebinding.ListeningScreen", "beneath"),
}
# What a game needs from its start to its result. Each follows what it imports, so steps are short.
_FOR_GAMES = """formats.recording storage.journal formats.playback formats.links formats.replay
coach.movegen.moves play.match play.session
ui.stage.effects ui.stage.well ui.stage.bursts ui.stage.scene ui.stage.rival ui.stage.standard
ui.stage.looks ui.input.controller ui.screens.feedback ui.screens.game
coach.training.finesse play.live_finesse storage.splits storage.restarts
ui.screens.play.play storage.saved_game ui.screens.play.launch ui.screens.play.pause
ui.screens.sharing storage.feats ui.screens.medals.rows ui.screens.play.match_summary
ui.screens.splits ui.stage.celebration ui.screens.play.result_words ui.screens.play.result
play.practice coach.training.ways play.exercise
play.exercises.lesson ui.stage.lesson_prompt ui.stage.lesson ui.screens.learn.lesson
ui.screens.learn.ending"""
_FOR_BOTS = "coach.bot.evaluation coach.bot.search coach.bot.levels coach.bot.opponent"
# A file may be dropped at any moment, and its review is a press or two away.
_FOR_IMPORTS = """ui.screens.waiting formats.importers.door formats.importers.sliced_json
engine.scripted_field formats.arithmetic formats.cue_code formats.importers.scripting
play.opened_file formats.script_code storage.imports ui.widgets.values ui.screens.imports.parts
ui.screens.gradual ui.screens.imports.files ui.screens.imports.match"""
_FOR_REVIEWS = """coach.training.puzzles coach.training.solver coach.training.data_files
coach.training.openers coach.review ui.text.reasons
ui.widgets.chart coach.review.summary play.line_of_play
play.own_mistakes ui.screens.review.reviewing ui.screens.review.words ui.screens.review.parts
ui.screens.review.boards ui.screens.review.summary_cards ui.screens.review.summary
play.exercises.try_move ui.screens.review.moves
ui.screens.fumen_export ui.screens.imports.game"""
_FOR_PROGRESS = """storage.reviews storage.retries play.progress.career play.progress.measures
play.progress.report play.review_backlog ui.text.progress_words ui.screens.progress.findings
ui.screens.progress.catching_up ui.screens.progress.progress play.exercises.mistake
ui.screens.progress.mistakes"""
_FOR_EXERCISES = """ui.stage.guidance ui.stage.practice ui.screens.training.steering
ui.screens.training.exercise ui.screens.training.exercise_menus play.exercises.all_clear"""
_FOR_COURSE = """coach.training.course.aims coach.training.course.lessons
coach.training.course.files play.course_study"""
_MENU_GAME_AND_DIALOG = 3


def preload_games() -> Work[None]:
    """For any spare time, so that neither a game's start nor its end hitches."""
    return _importing(_FOR_GAMES)


def preload_the_rest() -> Work[None]:
    """Not for a game's spare time: on a slow phone, one import can take several frames."""
    studies = _FOR_REVIEWS, _FOR_PROGRESS, _FOR_EXERCISES, _FOR_COURSE
    return _importing(_FOR_BOTS, _FOR_IMPORTS, *studies)


def _importing(*groups: str) -> Work[None]:
    for name in " ".join(groups).split():
        import_module(f"game.{name}")
        yield None


def _module_of(route: Route) -> str:
    module, _, _maker = MAKERS[route.name][0].rpartition(".")
    return f"game.ui.screens.{module}"


class Router:
    def __init__(self, ui: Services, profile: Profile) -> None:
        self._ui, self._profile = ui, profile
        self.stack: list[Screen] = []
        self.strays = Strays()
        self.arrivals = Arrivals()
        self._in_hand: dict[str, Begun] = {}  # a kept game's review outlasts the page of progress
        self.opening_link = ""  # a reload opens it again for as long as it is being read
        self._told: tuple[bool, str] | None = None

    def start(self) -> None:
        menu = self._make(routes.MENU)
        assert menu
        self.stack = [menu]
        menu.shown()

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def stratum(self) -> str:
        return next(filter(None, (screen.stratum for screen in self.stack[::-1])), SURFACE)

    def is_on_top(self, screen: object) -> bool:
        return screen is self.top

    def rebuild_top(self) -> None:
        self.top.rebuild()

    def open(self, route: Route) -> None:
        self._go(route, lambda screen: [*self.stack, screen])

    def replace(self, route: Route) -> None:
        self._go(route, lambda screen: [*self.stack[:-1], screen])

    def close(self) -> None:
        self._switch(self.stack[:-1] or self.stack)

    def home(self, route: Route | None = None) -> None:
        def arrive() -> None:
            menu, screen = self.stack[0], route and self._make(route)
            menu.start_over()
            self._switch([menu, screen] if screen else [menu])

        if route:
            self.after(_module_of(route), arrive)
        else:
            arrive()

    def after(self, pack: str, action: Callable[[], object]) -> None:
        """What has to wait is done in order. What need not takes the place of all that waits."""
        top = self.top
        if self._ui.host.has_pack(pack):
            if isinstance(top, DownloadingScreen):
                self.close()
            action()
            return
        if not isinstance(top, DownloadingScreen):
            top = DownloadingScreen(self._ui)
            top.strays = self.strays
            self._switch([*self.stack, top])
        top.awaited.append((pack, action))

    def go_back(self, time: float) -> None:
        """The browser's Back. It never resumes a game, so enough of them always lead out."""
        top = self.top
        if top.went_back():
            return
        if top.is_game:
            top.interrupted(time)
            if top is self.top:
                top.shortcut("pause")
        elif top.beneath and top.beneath.is_game:
            if len(self.stack) > _MENU_GAME_AND_DIALOG:
                self._switch(self.stack[:-2])
            else:
                self.home()
        elif len(self.stack) > 1:
            top.back()

    def history_moved(self) -> None:
        """The host waits to be told where the game is now."""
        self._told = None

    def keep_history(self) -> None:
        """Once a frame, so that screens which open and close within it leave no trace."""
        if self.top.name != "waiting":
            self.opening_link = ""
        first = (screen.link for screen in self.stack if screen.link_comes_first)
        links = (self.opening_link, *first, *(screen.link for screen in self.stack[::-1]))
        link = next(filter(None, links), "")
        place = len(self.stack) > 1, link
        if place != self._told:
            self._told = place
            self._ui.host.keep_history(*place)

    def _go(self, route: Route, stack_with: Callable[[Screen], list[Screen]]) -> None:
        def arrive() -> None:
            if screen := self._make(route):
                self._switch(stack_with(screen))

        self.after(_module_of(route), arrive)

    def _make(self, route: Route) -> Screen | None:
        path, *wanted = MAKERS[route.name]
        make = getattr(import_module(_module_of(route)), path.rpartition(".")[2])
        own = {"profile": self._profile, "arrivals": self.arrivals, "in_hand": self._in_hand}
        services = [self.top if each == "beneath" else own[each] for each in wanted]
        screen: Screen | None = make(self._ui, *services, *route.arguments)
        if screen:
            screen.strays = self.strays
        return screen

    def _switch(self, stack: list[Screen]) -> None:
        self.strays.screen_changed(self._ui.now)
        self.top.hidden()
        before, self.stack = self.stack, stack
        for screen in before:
            if screen not in stack:
                screen.closed()
        self.top.shown()
