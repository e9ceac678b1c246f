"""A match on its way to a result: its replay is encoded and recorded, a slice a frame."""

from game.formats.recording import Replay
from game.play.room.drafting import Drafting
from game.play.room.match import RoomMatch
from game.storage.profile import Profile
from game.ui.screens.sharing import coding
from game.ui.services import Services
from game.work import Job, Work, finish


class WrappingUp:
    """A match with no result is recorded only once it is left, since its room may yet come back."""

    def __init__(self, ui: Services, profile: Profile, match: RoomMatch) -> None:
        self.ui, self.match, seat = ui, match, match.seat
        self.replay: Replay | None = None  # in seat order, so that everyone has the same link
        self.code: str | None = None
        self.is_done = False  # the result can be shown; the record may still be on its way
        self._drafting = None if seat is None else Drafting(profile, match.live, seat)
        self._job = Job(self._working())

    def attend(self) -> None:
        if self.match.finished and not self._job.done:
            self._job.run(self.ui.budget.has_time)

    def think(self) -> None:
        """In spare time."""
        if self._drafting:
            self._drafting.attend(self.ui.host.wall_time(), self.ui.budget.has_time_to_prepare)

    def save(self) -> None:
        if self._drafting:
            self._drafting.save(self.ui.host.wall_time())

    def finish(self, is_leaving: bool) -> bool:
        """The room is being left, or the next match has begun. True if that records part of one."""
        if self.match.finished:
            self._job.run(lambda: True)
        drafting, self._drafting, when = self._drafting, None, self.ui.host.wall_time()
        if drafting is None:
            return False
        drafting.save(when, is_leaving)
        return finish(drafting.keeping(finish(drafting.loading()), when)) is not None

    def _working(self) -> Work[None]:
        match, drafting = self.match, self._drafting
        self.replay = replay = match.replay()
        is_whole = replay is not None and match.winner is not None
        if drafting and not is_whole:
            self.save()
            self.replay = (yield from drafting.loading()) or replay
        if self.replay:
            self.code = yield from coding(self.replay)
        self.is_done = True
        if drafting and is_whole:
            yield None
            self.save()  # in case a kill comes between the record and its replay
            yield from drafting.keeping(replay, self.ui.host.wall_time())
            self._drafting = None
            self.ui.host.request_persistence()
