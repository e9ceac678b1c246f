"""Quiz comments, `#Q=[hold](current)next;afterwards`, which count down as pieces lock."""

import re
from dataclasses import dataclass, replace

_QUIZ = r"#Q=\[([IOTSZJLiotszjl]?)\]\(([IOTSZJLiotszjl]?)\)([^;]*)(;.*)?"
_SLOT = r"\s*+[IOTSZJLiotszjl]?\s*+"
_LEADING_QUIZZES = rf"\A(?:#Q=\s*+\[{_SLOT}\]\s*+\({_SLOT}\)[^;]*+;?)+"


@dataclass(frozen=True)
class Quiz:
    hold: str
    queue: str  # the current piece first
    afterwards: str = ""  # a semicolon, then the quiz or comment that follows this one

    def __str__(self) -> str:
        return f"#Q=[{self.hold}]({self.queue[:1]}){self.queue[1:]}{self.afterwards}"

    def after(self, piece: str) -> "Quiz":
        """What is left once `piece` is placed. A piece out of reach changes nothing."""
        current, upcoming = self.queue[:1], self.queue[1:]
        if piece == current:
            return replace(self, queue=upcoming)
        if piece == self.hold:
            return replace(self, hold=current, queue=upcoming)
        if not self.hold and piece == upcoming[:1]:
            return replace(self, hold=current, queue=upcoming[1:])
        return self


def read_quiz(comment: str) -> Quiz | None:
    found = comment.startswith("#Q=") and re.fullmatch(_QUIZ, "".join(comment.split()))
    if not found:
        return None
    hold, current, upcoming, afterwards = found.groups("")
    if not current:  # nothing is falling, so the held piece is next
        return Quiz("", hold + upcoming, afterwards)
    return Quiz(hold, current + upcoming, afterwards)


def without_quizzes(comment: str) -> str:
    return re.sub(_LEADING_QUIZZES, "", comment, count=1)


def following_comment(comment: str, placed: str | None) -> str:
    """The comment that the next page inherits."""
    quiz = read_quiz(comment)
    if quiz is None:
        return comment
    if not quiz.queue:
        quiz = read_quiz(quiz.afterwards[1:]) or quiz
    if placed:
        quiz = quiz.after(placed)
    if quiz.queue:
        return str(quiz)
    return str(Quiz("", quiz.hold, quiz.afterwards)) if quiz.hold else quiz.afterwards[1:]
