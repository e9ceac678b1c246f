"""The rounds of a live match as one device has them, whether or not they reached a result."""

from collections.abc import Iterator, Sequence

from game.engine import Input
from game.formats.playback import Playback
from game.formats.recording import Recording, Result
from game.formats.standings import decided_at, is_decided
from game.net.live_match import LiveMatch
from game.net.live_round import LiveRound
from game.net.state import VOID
from game.net.track import Track


def numbered_rounds(live: LiveMatch) -> Iterator[tuple[int, LiveRound, bool]]:
    """Each with its number in the replay, which a void round shares with the next, and whether
    it is final: decided by the room, and played through here."""
    decisions, number = live.fixture.decisions, 0
    for each in live.rounds:
        counts = each.number < len(decisions) and decisions[each.number].winner != VOID
        yield number, each, counts and each.is_complete and not each.is_disputed
        number += counts


def must_stop_at(this_round: LiveRound) -> int | None:
    """For a round that is not final, so that its games make a true match with no winner.

    Logs arrive at different times, so one may hold garbage whose attack has yet to be seen here.
    """
    tracks, results = this_round.tracks, this_round.results
    times = [time for track in tracks for time in _unfounded(track, tracks)]
    if is_decided(results):
        times.append(decided_at(results) or 0)
    return min(times) - 1 if times else None


def games_so_far(this_round: LiveRound, leaver: int | None = None) -> list[Recording]:
    """Of a round that is not final. The `leaver`'s seat forfeits it."""
    games, end = [track.recording() for track in this_round.tracks], must_stop_at(this_round)
    if end is not None:
        games = [_at(game, end) if game.result.time_ms > end else game for game in games]
    return games if leaver is None else _forfeited(games, leaver)


def _forfeited(games: list[Recording], seat: int) -> list[Recording]:
    setup, inputs, result = games[seat]
    time = result.time_ms
    if not result.ending:
        inputs += (Input(time, "forfeit"),)
        games[seat] = Recording(setup, inputs, result._replace(ending="forfeit"))
    left = [number for number, game in enumerate(games) if not game.result.ending]
    # A last rival has won by it. They were shown a little behind, so their piece falls till then.
    if len(left) == 1 and games[left[0]].result.time_ms < time:
        later = _at(games[left[0]], time)
        games[left[0]] = games[left[0]] if later.result.ending else later
    return games


def _at(game: Recording, time: int) -> Recording:
    inputs = tuple(entry for entry in game.inputs if entry.time <= time)
    playback = Playback(Recording(game.setup, inputs, game.result._replace(time_ms=time)))
    playback.seek(time)
    return Recording(game.setup, inputs, Result.of(playback.game))


def _unfounded(track: Track, tracks: Sequence[Track]) -> Iterator[int]:
    for sender, taken in zip(tracks, track.taken, strict=True):
        yield from (entry.time for entry in taken[len(sender.volleys[track.seat]) :])
    for claim in track.outs:
        rival = tracks[(track.seat + claim.rival) % len(tracks)].game
        if not rival.over or rival.time > claim.time:
            yield claim.time
