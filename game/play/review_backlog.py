"""Working through the kept games that have no review yet."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.coach.review import Review, ReviewError
from game.coach.review.walk import goals_for
from game.formats.errors import ReplayError
from game.formats.playback import timeline_of
from game.formats.recording import Replay
from game.formats.replay import decoding
from game.play.own_mistakes import keep_review
from game.play.progress.career import StoredGame
from game.play.progress.ownership import Owner, imported_figures
from game.play.progress.slices import unreported
from game.storage.profile import Profile
from game.work import Job, Work


class Begun(NamedTuple):
    """A review that has yet to be stored."""

    replay: Replay
    chosen_goal: str | None
    review: Review


class Backlog:
    """Each review is stored as it ends. The one under way waits `in_hand`, by its game's id.

    Another backlog that is given the same `in_hand` goes on with it first.
    """

    def __init__(
        self,
        profile: Profile,
        games: Sequence[StoredGame],
        clock: Callable[[], float],
        in_hand: dict[str, Begun] | None = None,
    ) -> None:
        self._profile, self._clock = profile, clock
        self._in_hand = {} if in_hand is None else in_hand
        self.games = sorted(games, key=lambda game: game.id not in self._in_hand)
        self.done = 0  # with those that failed
        self.failed: set[str] = set()  # their replays are gone, or do not play
        self.no_room = 0  # mistakes that the retry list could not hold
        self._share = 0.0  # of the game in hand
        self.job = Job(self._run())

    @property
    def progress(self) -> float:
        return (self.done + self._share) / len(self.games)

    def _run(self) -> Work[None]:
        for game in self.games:
            try:
                yield from self._review(game)
            except (ReplayError, ReviewError):
                self.failed.add(game.id)
            self._in_hand.clear()
            self.done, self._share = self.done + 1, 0.0

    def _review(self, game: StoredGame) -> Work[None]:
        known = yield from self._profile.reviews.reading()
        owner, its = Owner(self._profile), (each for each in known if each.game == game.id)
        if any(each.accuracy is not None and owner.has(each) for each in its):
            return  # meanwhile, or in another tab
        begun = self._in_hand.get(game.id)
        if begun is None or begun.chosen_goal != self._goal_for(game, begun.replay):
            self._in_hand.clear()  # a review holds a copy of its game for each piece
            self._in_hand[game.id] = begun = yield from self._beginning(game)
        replay, review = begun.replay, begun.review
        while review.think():
            self._share = review.progress
            yield None
        kept = yield from keep_review(self._profile, replay, review, False, self._clock())
        self.no_room += kept.no_room
        if not kept.counted:
            self.failed.add(game.id)

    def _beginning(self, game: StoredGame) -> Work[Begun]:
        replay, rounds = (yield from _opening(self._profile, game)), []
        for recording in replay.players_games:
            rounds.append((yield from timeline_of(recording)))
        goal = self._goal_for(game, replay)
        return Begun(replay, goal, Review(rounds, goal))

    def _goal_for(self, game: StoredGame, replay: Replay) -> str | None:
        kind = game.kind if replay.origin else replay.games[0].setup.mode
        goal = self._profile.settings.review_goals.get(kind)
        return goal if goal in goals_for(replay.games[0].setup) else None


def measuring(profile: Profile, games: Sequence[StoredGame], now: float) -> Work[None]:
    """Store the pace and attack of imported games, which have no record to hold them."""
    for done, game in enumerate(games):
        yield done / len(games)
        try:
            replay = yield from unreported(_opening(profile, game))
            timeline = yield from unreported(timeline_of(replay.games[0]))
        except ReplayError:
            continue
        if timeline.pieces:
            attack = sum(turn.lock.attack for turn in timeline.turns)
            profile.reviews.keep(imported_figures(replay, attack, (), now))


def _opening(profile: Profile, game: StoredGame) -> Work[Replay]:
    """From the player's seat."""
    code = profile.replay_code(game.id) if game.seat is None else profile.imports.code(game.id)
    replay = yield from decoding(code or "")
    if not game.seat:
        return replay
    if game.seat >= len(replay.games):
        raise ReplayError("not-a-replay", "the player's side of this round was not imported")
    return replay.seen_from(game.seat)
