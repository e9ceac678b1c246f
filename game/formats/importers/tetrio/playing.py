"""Plays one game of a file from start to end, in slices, and accepts it only if it agrees."""

from game.formats.importers.errors import GameRefusedError
from game.formats.importers.tetrio import limits
from game.formats.importers.tetrio.eras import Era, eras_to_try
from game.formats.importers.tetrio.events import Confirmed, Cue, Finished, reading_events
from game.formats.importers.tetrio.fields import count, damaged
from game.formats.importers.tetrio.options import GameOptions, read_options
from game.formats.importers.tetrio.record import GameRecord
from game.formats.importers.tetrio.simulation import TetrioGame
from game.formats.importers.tetrio.support import check_supported, doubtful_option, unsupported
from game.formats.importers.tetrio.totals import disagreement
from game.formats.importers.values import Played
from game.formats.worded import Nn_
from game.work import Work

# Effort is counted in idle frames.
_SLICE, _CUE_EFFORT, _HAPPENING_EFFORT = 130, 2, 18
_LATE_CUES = 200
_SPARE_FRAMES = 600  # that events may run past the stated length


def playing_game(record: GameRecord, mode: str, date: str) -> Work[Played]:
    """Raises `GameRefusedError`."""
    if not record.options:
        raise damaged("options")
    check_supported(mode, record.options)
    options = read_options(record.options, record.handling, record.old)
    if record.events is None:
        raise damaged("events")
    if record.events.total > limits.MAX_EVENTS:
        message = Nn_(
            "the game has more than {most:,} event",
            "the game has more than {most:,} events",
            limits.MAX_EVENTS,
        )
        raise GameRefusedError("too-large", message, most=limits.MAX_EVENTS)
    frames = count({"frames": record.frames}, "frames", None, limits.MAX_TOTAL)
    earned = limits.FREE_FRAMES + limits.FRAMES_AN_EVENT * record.events.total
    if frames > (most := min(earned, limits.MAX_FRAMES)):
        message = Nn_(
            "the game is too long: over {minutes} minute",
            "the game is too long: over {minutes} minutes",
            most // 3600,
        )
        raise GameRefusedError("too-large", message, minutes=most // 3600)
    cues = yield from reading_events(record.events, record.old, options.engine)
    last = max(frames - 1, min(cues[-1].frame if cues else 0, frames + _SPARE_FRAMES))

    likeliest, *others = eras_to_try(options, date)
    game, refusal = yield from _trying(record, options, cues, last, likeliest)
    for era in others:
        if refusal and game.garbage.has_arrived:  # eras differ only in garbage
            game, again = yield from _trying(record, options, cues, last, era)
            refusal = refusal if again else None
    if refusal:
        if options.spins != options.spin_rule:
            raise unsupported("spinbonuses", options.spins)
        raise doubtful_option(record.options) or refusal
    ran_out = options.time_limit_ms and record.reason == "clear"
    return Played(
        rules=game.options.source_rules(),
        queue="".join(game.bags.pieces),
        happenings=tuple(game.happenings),
        time_ms=game.time_ms,
        ending=game.ending or ("time" if ran_out else None),
        board=game.stack.board,
        lines=game.stack.lines,
        attack=game.garbage.attack,
        score=game.stack.score,
    )


def _trying(
    record: GameRecord, options: GameOptions, cues: list[Cue], last: int, era: Era
) -> Work[tuple[TetrioGame, GameRefusedError | None]]:
    game = TetrioGame(era.applied(options), era.cancel_draws)
    taken = yield from _running(game, cues, last, record.reason == "winner")
    yield None
    late = (cue.rows for cue in cues[taken : taken + _LATE_CUES] if isinstance(cue, Confirmed))
    return game, disagreement(game, record, sum(late))


def _running(game: TetrioGame, cues: list[Cue], last: int, won: bool) -> Work[int]:
    """To the end of the frame of `Finished`, or only to it if `won`. Returns the cues taken."""
    happenings, last_frame = game.happenings, last
    taken, due = 0, cues[0].frame if cues else last + 1
    effort, rest_at = 0, 0
    while game.frame <= last_frame and not game.ending:
        if due <= game.frame:
            cue = cues[taken]
            taken += 1
            due = cues[taken].frame if taken < len(cues) else last + 1
            if type(cue) is Finished:
                if won:
                    break
                last_frame = game.frame
            game.take(cue)
            effort += _CUE_EFFORT
        else:
            game.end_frame()
            effort += 1
        if effort + len(happenings) * _HAPPENING_EFFORT >= rest_at:
            rest_at = effort + len(happenings) * _HAPPENING_EFFORT + _SLICE
            if game.stack.pieces > limits.MAX_PIECES:
                message = Nn_(
                    "the game has more than {most:,} piece",
                    "the game has more than {most:,} pieces",
                    limits.MAX_PIECES,
                )
                raise GameRefusedError("too-large", message, most=limits.MAX_PIECES)
            yield min(game.frame / (last + 1), 1.0)
    return taken
