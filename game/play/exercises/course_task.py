"""One exercise of a lesson in the course, or its check, with the lesson's demonstration."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.coach.training.course import aims, causes, surface
from game.coach.training.course.aims import Aim, Fault
from game.coach.training.course.diagram import field_at
from game.coach.training.course.lessons import CourseLesson, Task, answer_to
from game.coach.training.course.search import way_on
from game.coach.training.data_files import DataFileError
from game.engine import Figure, Lock, Placement
from game.engine.board import LEFT_COLUMN, STRIDE, Board, height_of
from game.play.course_study import Study, tick_name
from game.play.exercise import LEAVE, Exercise, Headway, Offer, Verdict, Visit
from game.play.exercises.course_words import figures_for, what_went_wrong
from game.play.guide import Guide, Suggestion
from game.play.marks import Marks, crossed, played, ringed
from game.play.phrase import Phrase, counted, phrase
from game.worded import N_
from game.work import Job, Work


class _Outlines(Guide):
    """It leaves the lesson's own words on show, unless the player must hold."""

    def advice(self) -> Phrase | None:
        shape, move = self._practice.game.field.shape, self.move
        return super().advice() if move and shape and shape.piece != move.piece else None


def begin(study: Study, lesson: CourseLesson, index: int | None = None) -> "CourseTask":
    """Where the player left off, unless told. Raises `DataFileError`."""
    if index is not None:
        return CourseTask(study, lesson, index)
    task = CourseTask(study, lesson, study.standing().next_task(lesson))
    if task.index == 0:
        task.watch()
    return task


class CourseTask(Exercise):
    """The first exercise has outlines. A check that was hinted at is set again in a mirror."""

    def __init__(
        self, study: Study, lesson: CourseLesson, index: int, mirrored: bool | None = None
    ) -> None:
        self.study, self.lesson, self.index = study, lesson, index
        self.is_check, self._was_helped = index == len(lesson.tasks) - 1, False
        self._clips: Iterator[Task] = iter(())
        self._clip: Task | None = None
        self._clip_marks: tuple[Board, Marks] = -1, ()
        self._locks: Sequence[Lock] = ()
        for clip in lesson.demonstrations:
            answer_to(clip)  # a bad one is refused now, and not in mid-play
        super().__init__(lesson.tasks[index].setup(study.profile.settings.handling))
        if mirrored is None:
            mirrored = self.is_check and study.is_check_mirrored(lesson)
        self._set(mirrored)
        self.title = Phrase(lesson.title, {})
        if not self.is_check:
            self.following = partial(CourseTask, study, lesson, index + 1)
        if index == len(lesson.tasks) - 2:
            self.following_title = phrase("Take the check")
        study.enter(lesson)

    def _set(self, mirrored: bool) -> None:
        self.task, self._is_mirrored = self.lesson.tasks[self.index], mirrored
        self.answer = answer_to(self.task)
        if mirrored:
            try:
                self.task, self.answer = self.task.mirrored(), answer_to(self.task.mirrored())
            except DataFileError:  # the I does not kick the same way in a mirror
                self._is_mirrored = False
        self.practice.restart(self.task.setup(self.practice.game.handling))
        field, self._steps = field_at(self.task.start), []
        for move in self.answer:
            self._steps.append(Suggestion(field.board, move))
            field.place(move)
        if self.index == 0:
            self.plan = _Outlines(self.practice, self._steps)
        self._marks = _standing_marks(self.task.aim, self.field.board)

    def watch(self) -> None:
        self._clips, self.skipped = iter(self.lesson.demonstrations), False
        self.demonstrated()

    def demonstrated(self) -> None:
        self._clip = clip = None if self.skipped else next(self._clips, None)
        if clip:
            captions = [Phrase(line, {}) if line else None for line in clip.say]
            self.demonstrate(answer_to(clip), captions, clip.setup(self.practice.game.handling))
            self._clip_marks = -1, ()

    def goal(self) -> Phrase:
        return Phrase(self.task.say[0], {})

    def progress(self) -> Headway:
        total = len(self.lesson.tasks)
        if self._clip:
            text = phrase("What not to do") if self._clip.wrong else phrase("Demonstration")
        elif self.is_check:
            text = phrase("Check, with a hint") if self._was_helped else phrase("Check")
        else:
            text = phrase("Exercise {number} of {count}", number=self.index + 1, count=total - 1)
        is_done = self.verdict and self.verdict.kind == "solved" and not self._was_helped
        return Headway(self.index + bool(is_done), total, text)

    def figures(self) -> tuple[Figure, ...]:
        if self.demonstration:
            return ()
        left = Figure(N_("To place"), lambda field: self.task.pieces - field.pieces)
        own = tuple(figures_for(self.task.aim, lambda: self._locks))
        return (*(own or [Figure(N_("Lines"), lambda field: field.lines)]), left)

    def marks(self) -> Marks:
        return self._marks

    def demonstration_marks(self) -> Marks:
        assert self.demonstration
        assert self._clip
        field, aim = self.demonstration.game.field, self._clip.aim
        if self._clip_marks[0] != field.board:
            marks = _standing_marks(aim, field.board)
            if self._clip.wrong and field.pieces == len(self._clip.drawn):
                marks += _blame(next(aims.flaws(aim, field.board), None), field.board)
            elif aim.needs_a_roof:
                marks += (ringed(causes.slot_in(field.board, aim.clears)),)
            self._clip_marks = field.board, marks
        return self._clip_marks[1]

    def offers(self) -> Sequence[Offer]:
        return (Offer(phrase("Watch again"), self.watch),)

    def judge(self) -> None:
        task, field, turns = self.task, self.field, self.practice.timeline.turns
        self._locks, self.fault = self.practice.locks, None
        self._marks = _standing_marks(task.aim, field.board)
        state = aims.judge(task.aim, self._locks, field, task.pieces)
        if task.aim.finesse and turns:
            state = causes.extra_presses(turns[-1]) or state
        if isinstance(state, Fault):
            fault = causes.explained(state, task.aim, turns, field)
            self._marks = _blame(fault, field.board)
            self.conclude(Verdict("failed", what_went_wrong(fault)))
        elif state == "passed":
            self.conclude(self._passed())

    def _passed(self) -> Verdict:
        study, lesson = self.study, self.lesson
        if self._was_helped and not study.standing().is_passed(lesson):
            again = partial(CourseTask, study, lesson, self.index, not self._is_mirrored)
            text = phrase("That was with a hint. Do it alone, in a mirror, to pass the lesson.")
            offer = Offer(phrase("Take the check"), again, primary=True)
            return Verdict("solved", text, phrase("Nearly there"), (offer,))
        study.profile.mark_solved(tick_name(lesson, self.index))
        if not self.is_check:
            if self.index == len(lesson.tasks) - 2:
                return Verdict("solved", phrase("Now the check: the same skill, with no hint."))
            return Verdict("solved", Phrase(lesson.about, {}))
        standing, offers = study.standing(), []
        if study.is_remedy:
            offers.append(Offer(self.leaving_title, lambda: LEAVE, primary=True))
        elif following := standing.next_lesson():
            offers.append(Offer(phrase("Next lesson"), partial(begin, study, following), True))
        if lesson.trainer:
            visit = Visit(study.trainer_for(lesson), instead=True)
            offers.append(Offer(phrase("Keep training"), lambda: visit))
        count = len(study.course.lessons)
        text = counted(
            "{done} of {count} lesson passed.",
            "{done} of {count} lessons passed.",
            count,
            done=standing.passed,
        )
        return Verdict("solved", text, phrase("Lesson passed"), tuple(offers))

    def retry(self) -> None:
        if self._was_helped:
            self._was_helped = False
            self._set(not self._is_mirrored)
            self.update()
        else:
            super().retry()

    def hint(self) -> Phrase | None:
        if self.verdict and self.verdict.kind == "solved":
            return None
        self._was_helped, taken_back = self.is_check, 0
        if self.is_check:
            self.study.note_hinted_check(self.lesson, self._is_mirrored)
        if self.verdict:
            # A fault of the keys is in the last piece. Any other may be in an earlier one.
            astray = self.field.pieces - self._last_on_the_answer()
            taken_back = 1 if self.task.aim.finesse else max(1, astray)
            self.take_back(taken_back)
        if self._last_on_the_answer() == self.field.pieces:
            self.suggest(self.answer[self.field.pieces])
        else:
            self.thinking = Job(self._searching())
        return _took_back(taken_back) if taken_back else None

    def _last_on_the_answer(self) -> int:
        """How many of the player's first moves were the answer's."""
        agreed = 0
        for lock, move in zip(self.practice.locks, self.answer[:-1], strict=False):
            if lock.cells != move.cells or move.spin not in ("none", lock.spin):
                break
            agreed += 1
        return agreed

    def _searching(self) -> Work[None]:
        """The player's own way is kept if it can still work."""
        task, last = self.task, self.practice.timeline.last
        assert last
        field = last.before.snapshot()
        field.place(last.placement)  # as the piece appeared, before any hold
        likely = {move.cells for move in self.answer}
        line: Sequence[Placement] | None
        line = yield from way_on(task.aim, self._locks, field, task.pieces, likely)
        if not line:
            astray = self.field.pieces - self._last_on_the_answer()
            self.take_back(astray)
            self.fault = _took_back(astray)
            line = self.answer[self.field.pieces :]
        self.suggest(line[0])


def _took_back(pieces: int) -> Phrase:
    return counted("Took back {count} piece.", "Took back {count} pieces.", pieces)


def _standing_marks(aim: Aim, board: Board) -> Marks:
    """The well to keep, and holes as soon as they are made."""
    rows = (1 << (max(1, height_of(board)) * STRIDE)) - 1
    well = sum(LEFT_COLUMN << x for x in aim.well) & rows & ~board
    shows_holes = aim.holes is not None and not aim.needs_a_roof
    return ringed(well), crossed(surface.covered(board) if shows_holes else 0)


def _blame(fault: Fault | None, board: Board) -> Marks:
    cells = fault.cells if fault else 0
    if fault and fault.kind == "slot-missed":
        return (ringed(cells & ~board),)
    return played(cells & board), crossed(cells & ~board)
