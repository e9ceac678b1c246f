"""The all-clear trainer: one proved deal after another."""

from collections.abc import Callable
from contextlib import suppress

from game.coach.training.all_clears import LEVELS, ClearDeal, Prospects, deal
from game.coach.training.solver import GaveUpError
from game.engine import Figure, Playfield
from game.formats.worded import N_
from game.play.exercise import Exercise, Headway, Offer, Verdict
from game.play.phrase import Phrase, counted, phrase
from game.storage.profile import Profile
from game.work import Job, Work

_HINT_NODES = 25_000  # someone is waiting: after that, a step back is the better hint
TITLES = {
    "two": phrase("Two pieces left"),
    "three": phrase("Three pieces left"),
    "opener": phrase("After the opener"),
    "five": phrase("Five pieces left"),
    "two-lines": phrase("Two lines"),
    "seven": phrase("Seven pieces left"),
    "empty": phrase("Empty board"),
}


class LevelTally:
    """A level's figures. Each change starts from what is stored, as another tab may have played."""

    def __init__(self, profile: Profile, level: str) -> None:
        self._learning = profile.learning
        self._names = [f"all-clear-{figure}-{level}" for figure in ("run", "best", "solved")]
        self._read()

    def count(self, adds_to_run: bool) -> None:
        run, best, solved = self._names
        self._read()
        self._learning.put(run, self.run + adds_to_run)
        self._learning.raise_to(best, self.run + adds_to_run)
        self._learning.raise_to(solved, self.solved + 1)
        self._read()

    def end_run(self) -> None:
        self._learning.put(self._names[0], 0)
        self._read()

    def _read(self) -> None:
        self.run, self.best, self.solved = map(self._learning.get, self._names)


class AllClearExercise(Exercise):
    """A deal solved with no hint or undo adds to the run. Losing or skipping one ends it."""

    title = phrase("All clears")
    _most_placed: int  # of this deal; fewer means that some were undone
    _checked: tuple[int, bool]  # the position that `_check` is about

    def __init__(
        self, profile: Profile, level: str, first: ClearDeal, new_seed: Callable[[], int]
    ) -> None:
        super().__init__(first.setup(profile.settings.handling))
        self.level, self.tally, self._new_seed = level, LevelTally(profile, level), new_seed
        self.previews = max(LEVELS[level].pieces, self.field.rules.previews)
        self._take_up(first)

    def goal(self) -> Phrase:
        return phrase("Clear the board. One piece is spare.")

    def progress(self) -> Headway:
        return Headway(self.pieces, LEVELS[self.level].pieces, TITLES[self.level])

    def figures(self) -> tuple[Figure, ...]:
        return (
            Figure(N_("In a row"), lambda _field: self.tally.run),
            Figure(N_("Best"), lambda _field: self.tally.best),
        )

    def offers(self) -> tuple[Offer, ...]:
        return (Offer(phrase("Next one"), self.deal_next),)

    def judge(self) -> None:
        self._is_aided |= self.pieces < self._most_placed
        self._most_placed = max(self._most_placed, self.pieces)
        last = self.practice.timeline.last
        if last and last.lock.all_clear:
            self._win()

    def update(self) -> None:
        super().update()
        position = self.practice.changes, self.field.can_hold
        if position != self._checked and not self.verdict:
            self._checked, self._check = position, Job(self._watch(self.field.snapshot()))
        elif self.verdict:
            self._check.cancel()

    def think(self, has_time: Callable[[], bool]) -> None:
        """The next deal is made while this one is played."""
        self.update()  # so that no answer is given for a position that has been left
        super().think(has_time)
        if not self.thinking and self.directions.is_settled and self._check.run(has_time):
            self._next.run(has_time)

    def hint(self) -> Phrase | None:
        """From the player's own position, or else from the last that had an all clear."""
        if self.thinking or (self.verdict and self.verdict.kind == "solved"):
            return None
        self._is_aided, placed = True, self.pieces
        job = Job(self._find_hint())
        self.thinking = job if job.step() else None
        if back := placed - self.pieces:
            return counted("Took back {count} piece.", "Took back {count} pieces.", back)
        return None

    def deal_next(self) -> None:
        if not self._is_counted:
            self.tally.end_run()
        self.practice.stop()
        self.practice.halted = True
        job = Job(self._await_deal())
        self.thinking = job if job.step() else None

    def _await_deal(self) -> Work[None]:
        while self._next.step():
            yield None
        self.practice.restart(self._next.result.setup(self.practice.game.handling))
        self._take_up(self._next.result)
        self.update()

    def _take_up(self, dealt: ClearDeal) -> None:
        self.deal, self._next = dealt, Job(deal(self.level, self._new_seed()))
        # A player may use 180 turns, so they count in a proof. A hint avoids them.
        self._possible = Prospects(flips=True)
        self._plain = Prospects(flips=False, budget=_HINT_NODES)
        for prospects in (self._possible, self._plain):
            prospects.learn(self.field, dealt.solution)
        self._is_aided = self._is_counted = False
        self._most_placed = 0
        self._checked = self.practice.changes, True
        self._check = Job(self._watch(self.field.snapshot()))

    def _watch(self, field: Playfield) -> Work[None]:
        with suppress(GaveUpError):  # nothing is said without a proof
            if not (yield from self._possible.solution(field)):
                self._lose(field)

    def _find_hint(self) -> Work[None]:
        turns = self.practice.timeline.turns
        latest = [self.field.snapshot(), self.practice.appeared]
        for field in (*latest, *(turn.before for turn in reversed(turns))):
            solution = None
            try:
                if not self._possible.has_ruled_out(field):
                    solution = yield from self._plain.solution(field)
                    solution = solution or (yield from self._possible.solution(field))
            except GaveUpError:
                continue
            if not solution:
                self._end_run()
            else:
                if field is not latest[0]:
                    self.take_back(self.pieces - field.pieces)
                    self.practice.put_back()
                    self.update()
                self.suggest(solution[0])
                return

    def _win(self) -> None:
        best, adds = self.tally.best, not (self._is_aided or self._is_counted)
        if not self._is_counted:
            self._is_counted = True
            self.tally.count(adds)
        if not adds:
            text = phrase("Only a first try without hints or undo adds to your run.")
        elif self.tally.run > best > 0:
            text = phrase("{run} in a row: your best yet.", run=self.tally.run)
        else:
            text = phrase("{run} in a row. Best: {best}.", run=self.tally.run, best=self.tally.best)
        onward = Offer(phrase("Next one"), self.deal_next, primary=True)
        self.conclude(Verdict("solved", text, phrase("All clear"), (onward,)))

    def _lose(self, field: Playfield) -> None:
        self._end_run()
        if field.shape and not field.can_hold:
            text = phrase("With that piece in hold, the rest cannot clear the board.")
        else:
            text = phrase("The pieces that are left cannot clear this board.")
        self.conclude(Verdict("failed", text, phrase("No all clear now"), self.offers()))

    def _end_run(self) -> None:
        self._is_aided = True
        if not self._is_counted:
            self.tally.end_run()
