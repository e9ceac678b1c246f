"""A match between people among the player's own games."""

from game.formats.recording import Replay
from game.play.progress.ownership import finding_record
from game.storage.figures import record_of
from game.storage.match_draft import MatchDraft
from game.storage.profile import Profile, Record
from game.work import Work


def keep_match(
    profile: Profile, replay: Replay, seat: int, when: float, draft: MatchDraft | None = None
) -> Work[Record | None]:
    """Record that seat's play, with the replay as it saw it. Keeping it again adds nothing.

    `replay` is in seat order, and `when` in seconds since 1970. None if no piece was placed.
    """
    own = replay.seen_from(seat)
    record = yield from record_of(own, when)
    if not record.pieces:
        return None
    if kept := (yield from finding_record(profile, own)):
        if kept.id not in profile.replay_ids():  # a kill came between the two writes
            profile.add_game(kept, own)
        return kept
    if draft:
        return profile.keep_game(draft, record, own).record
    profile.add_game(record, own)
    return record


def finding_own_seat(profile: Profile, replay: Replay) -> Work[int | None]:
    """The seat whose play is in the records, counted from the replay's first."""
    for seat in range(len(replay.rounds[0])):
        if (yield from finding_record(profile, replay.seen_from(seat))):
            return seat
    return None
