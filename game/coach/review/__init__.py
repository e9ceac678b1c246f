"""The review of a game: each placement beside the bot's best, with reasons.

    games = replay.players_games              # Versus has one a round
    if can_review(games[0].setup):
        pieces = sum(game.result.pieces for game in games)
        review = Review(games[0].setup, map(playback.turns, games), pieces)
        while time_is_left() and review.think():    # a slice: about 0.1 ms natively
            ...
    review.moves                              # `Move`s so far; `review.progress`, `review.done`
    review.accuracy, review.faults, review.grades, review.costliest(5)
    move.turn.before                          # the game as that piece appeared, to play from

    text = Mistake.of(move, review.setup).text      # for the profile; see `retry`
    thinking = hint(field)                    # for practice; its result is a `Choice` or None

`reasons` lists the keywords that say what was wrong with a move and right with the better one.
"""

from game.coach.review.grading import GRADES, goal_of, hint
from game.coach.review.reasons import Flaw, Merit, Reason
from game.coach.review.results import Choice, Grade, Move
from game.coach.review.retry import Mistake, MistakeError
from game.coach.review.walk import Review, ReviewError, can_review

__all__ = [
    "GRADES",
    "Choice",
    "Flaw",
    "Grade",
    "Merit",
    "Mistake",
    "MistakeError",
    "Move",
    "Reason",
    "Review",
    "ReviewError",
    "can_review",
    "goal_of",
    "hint",
]
