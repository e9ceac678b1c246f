"""One of the graded puzzles."""

from collections.abc import Sequence
from functools import partial

from game.coach.training.puzzles import ALL_CLEAR, puzzles
from game.play.exercise import Exercise, Verdict
from game.play.phrase import ClearList, Phrase, counted, phrase
from game.storage.profile import Profile

_HOW = {
    ALL_CLEAR: phrase("Clear every block from the board."),
    "mini-single": phrase("Kick the T into place to clear one line."),
    "spin-double": phrase("Spin the T into a slot to clear two lines."),
    "spin-triple": phrase("Spin the T into a slot to clear three lines."),
}


def title_of(index: int) -> Phrase:
    return Phrase(puzzles()[index].title, {})


def next_unsolved(profile: Profile, after: int = -1) -> int | None:
    solved, count = profile.solved, len(puzzles())
    order = (*range(after + 1, count), *range(max(after, 0)))
    return next((index for index in order if puzzles()[index].name not in solved), None)


class PuzzleExercise(Exercise):
    def __init__(self, profile: Profile, index: int, among: Sequence[int] = ()) -> None:
        """Given those of a lesson to go `among`, it leads only to the next of them."""
        self._profile, self._puzzle = profile, puzzles()[index]
        super().__init__(self._puzzle.setup(profile.settings.handling))
        self.title = title_of(index)
        self._remaining = self._puzzle.goal
        onwards = index + 1 if index + 1 < len(puzzles()) else next_unsolved(profile, index)
        if among:
            onwards = next((each for each in among if each > index), None)
        if onwards is not None:
            self.following = partial(PuzzleExercise, profile, onwards, among)

    def goal(self) -> Phrase:
        if len(self._remaining) == 1 and self._remaining[0] in _HOW:
            return _HOW[self._remaining[0]]
        return phrase("Goal: {clears}", clears=ClearList(self._remaining))

    def judge(self) -> None:
        puzzle, locks = self._puzzle, self.practice.locks
        self._remaining, state = puzzle.remaining(locks), puzzle.judge(locks)
        if state == "solved":
            self._profile.mark_solved(puzzle.name)
            solved = self._profile.solved
            done = sum(each.name in solved for each in puzzles())
            text = counted(
                "{done} of {count} puzzle done.",
                "{done} of {count} puzzles done.",
                len(puzzles()),
                done=done,
            )
            self.conclude(Verdict("solved", text))
        elif state == "failed" or self.practice.game.over:
            text = phrase("Still to make: {clears}", clears=ClearList(self._remaining))
            self.conclude(Verdict("failed", text))

    def hint(self) -> Phrase | None:
        shape = self.field.shape
        hint = self._puzzle.hint(self.practice.locks, shape.piece if shape else "")
        if hint is None:
            return None
        if hint.undo:
            self.take_back(hint.undo)
        self.suggest(hint.step)
        if not hint.undo:
            return None
        return counted("Took back {count} piece.", "Took back {count} pieces.", hint.undo)
