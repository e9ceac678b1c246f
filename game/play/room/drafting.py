"""A player's match on its way to the records: stored as it goes, and kept however it ends."""

from collections.abc import Callable, Sequence

from game.formats.recording import Recording, Replay
from game.net.live_match import LiveMatch
from game.play.match_keeping import keep_match
from game.play.room.so_far import games_so_far, must_stop_at, numbered_rounds
from game.storage.match_draft import TOUCH_EVERY_S
from game.storage.profile import Profile, Record
from game.work import Job, Work, finish

_SAVE_EVERY_S = 5


class Drafting:
    """Times called `when` are seconds since 1970."""

    def __init__(self, profile: Profile, live: LiveMatch, seat: int) -> None:
        self._profile, self._live, self._seat = profile, live, seat
        self._draft = profile.match_draft(f"{live.started:x}-{live.fixture.seed:x}-{seat}")
        self._touched = self._saved = 0.0
        self._saving = Job(self._saving_a_round())

    def attend(self, when: float, has_time: Callable[[], bool]) -> None:
        """In spare time."""
        if abs(when - self._touched) >= TOUCH_EVERY_S:
            self._touch(when)
        elif abs(when - self._saved) >= _SAVE_EVERY_S and self._saving.run(has_time):
            self._wait_afresh(when)

    def save(self, when: float, is_leaving: bool = False) -> None:
        """All of it, since this frame may be the last."""
        self._wait_afresh(when)
        self._touch(when)
        for number, each, is_final in numbered_rounds(self._live):
            if self._draft.is_final(number):
                continue
            leaver = self._seat if is_leaving and each is self._live.current else None
            is_duel = len(each.tracks) == 2  # which leaving loses even before it has begun
            if is_final:
                finish(self._storing(number, [track.recording() for track in each.tracks], True))
            elif each.tracks[self._seat].game.time > 0 or (is_duel and leaver is not None):
                finish(self._storing(number, games_so_far(each, leaver), False))

    def loading(self) -> Work[Replay | None]:
        """What has been saved, in seat order."""
        replay = yield from self._draft.loading()
        return replay and replay.in_seat_order()

    def keeping(self, replay: Replay | None, when: float) -> Work[Record | None]:
        """In the draft's place. `replay` is in seat order."""
        self._wait_afresh(when)
        self._touch(when)
        record = None
        if replay:
            record = yield from keep_match(self._profile, replay, self._seat, when, self._draft)
        self._draft.discard()
        return record

    def _wait_afresh(self, when: float) -> None:
        """A save that is under way is dropped, or its older copy would be stored over a newer."""
        self._saved, self._saving = when, Job(self._saving_a_round())

    def _saving_a_round(self) -> Work[None]:
        current = self._live.current
        for number, each, is_final in numbered_rounds(self._live):
            if is_final and not self._draft.is_final(number):
                yield from self._storing(number, [track.recording() for track in each.tracks], True)
                return
            is_on = each is current and each.tracks[self._seat].game.time > 0
            if is_on and must_stop_at(each) is None:
                yield from self._storing(number, games_so_far(each), False)
                return

    def _touch(self, when: float) -> None:
        self._touched = when
        self._draft.touch(when)

    def _storing(self, number: int, games: Sequence[Recording], is_final: bool) -> Work[None]:
        replay = Replay(tuple(games), names=self._live.fixture.lineup.names)
        yield None
        yield from self._draft.saving(number, replay.seen_from(self._seat), is_final)
