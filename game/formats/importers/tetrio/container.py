"""Finds a file's rounds, players, winners and figures, without playing anything."""

import re
from functools import partial
from importlib import import_module
from typing import Any

from game.formats.importers.errors import FileRefusedError
from game.formats.importers.tetrio import limits
from game.formats.importers.tetrio.fields import part, word
from game.formats.importers.tetrio.record import GameRecord, new_record, old_record
from game.formats.importers.values import Imported, Played, Side, Stated
from game.formats.names import plain_name
from game.formats.worded import N_, Nn_
from game.work import Work

# The rounds are shown before these are needed, and together they take longer than a frame.
_SIMULATION = ("events", "chance", "options", "garbage", "piece", "stack", "simulation", "totals")


def reading(document: dict[str, Any]) -> Work[Imported]:
    """Takes the events out of `document`. Raises `FileRefusedError`."""
    old = not isinstance(document.get("replay"), dict)
    body = document.get("data" if old else "replay")
    is_match = isinstance(body, list) if old else "rounds" in part(body)
    mode = plain_name(document.get("gametype" if old else "gamemode"))
    mode = mode or ("room" if is_match else "custom")
    day = re.match(r"[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])", word(document.get("ts")))
    date = day[0] if day else ""
    if not is_match:
        side = yield from _solo(document, old, mode, date)
        return Imported("tetrio", mode, date, ((side,),))

    rounds, frames = [], 0
    for entries, results in _rounds(body if old else part(body).get("rounds"), old):
        sides: list[Side] = []
        for entry in entries:
            yield None
            record = (
                yield from old_record(part(entry)) if old else new_record(part(entry, "replay"))
            )
            name = (None if old else part(entry).get("username")) or record.options.get("username")
            won = _has_won(record, _result_of(name, results) if old else part(entry))
            sides.append(_side(record, _distinct(plain_name(name), sides), won, mode, date))
            frames += min(_figure(record.frames) or 0, limits.MAX_FRAMES)
        rounds.append(tuple(sides))
    if frames > limits.MAX_FILE_FRAMES:
        hours = limits.MAX_FILE_FRAMES // 216_000
        message = Nn_(
            "the match is too long: its games last over {hours} hour in all",
            "the match is too long: its games last over {hours} hours in all",
            hours,
        )
        raise FileRefusedError("too-large", message, hours=hours)
    return Imported("tetrio", mode, date, tuple(rounds))


def _solo(document: dict[str, Any], old: bool, mode: str, date: str) -> Work[Side]:
    game, users = part(document, "data" if old else "replay"), document.get("users")
    if "events" not in game:
        raise _empty()
    record = yield from old_record(game) if old else new_record(game)
    user = users[0] if isinstance(users, list) and users else document.get("user")
    name = part(user).get("username") or record.options.get("username")
    return _side(record, plain_name(name), None, mode, date)


def _rounds(rounds: object, old: bool) -> list[tuple[list[Any], object]]:
    """Each round's games, with an old file's list of its results."""
    if not isinstance(rounds, list):
        raise _empty()
    if len(rounds) > limits.MAX_ROUNDS:
        message = Nn_(
            "the match has more than {most} round",
            "the match has more than {most} rounds",
            limits.MAX_ROUNDS,
        )
        raise FileRefusedError("too-large", message, most=limits.MAX_ROUNDS)
    pairs = [
        (part(each).get("replays") if old else each, part(each).get("board")) for each in rounds
    ]
    found = [(games, results) for games, results in pairs if isinstance(games, list) and games]
    if not found:
        raise _empty()
    if max(len(games) for games, _ in found) > limits.MAX_SIDES:
        message = Nn_(
            "a round has more than {most} player",
            "a round has more than {most} players",
            limits.MAX_SIDES,
        )
        raise FileRefusedError("too-large", message, most=limits.MAX_SIDES)
    if sum(len(games) for games, _ in found) > limits.MAX_GAMES:
        message = Nn_(
            "the match has more than {most} game",
            "the match has more than {most} games",
            limits.MAX_GAMES,
        )
        raise FileRefusedError("too-large", message, most=limits.MAX_GAMES)
    return found


def _result_of(name: object, results: object) -> dict[str, Any]:
    """An old file lists a round's results in another order than its games."""
    for result in results[: limits.MAX_SIDES] if isinstance(results, list) else ():
        if word(name) and (part(result, "user") or part(result)).get("username") == name:
            return part(result)
    return {}


def _has_won(record: GameRecord, result: dict[str, Any]) -> bool:
    said = result.get("success" if record.old else "alive")
    return said if isinstance(said, bool) else record.reason == "winner"


def _distinct(name: str, sides: list[Side]) -> str:
    """Players are followed by name, so two in one round must not share one."""
    taken = {side.player for side in sides}
    names = (name, *(f"{name[:26]} #{place}".lstrip() for place in range(2, len(sides) + 2)))
    return next(each for each in names if each not in taken)


def _side(record: GameRecord, player: str, won: bool | None, mode: str, date: str) -> Side:
    totals, frames = record.totals, _figure(record.frames)
    time_ms = _figure(totals.get("finaltime"))
    stated = Stated(
        pieces=_figure(totals.get("piecesplaced")),
        lines=_figure(totals.get("lines")),
        attack=_figure(part(totals, "garbage").get("attack")),
        score=_figure(totals.get("score")),
        time_ms=round(frames * 1000 / 60) if frames and not time_ms else time_ms,
    )
    return Side(player, partial(_playing, record, mode, date), stated, won, record.handling)


def _playing(record: GameRecord, mode: str, date: str) -> Work[Played]:
    for module in _SIMULATION:
        import_module(f"{__package__}.{module}")
        yield None
    from game.formats.importers.tetrio.playing import playing_game

    return (yield from playing_game(record, mode, date))


def _figure(value: object) -> int | None:
    if isinstance(value, int | float) and 0 <= value <= limits.MAX_TOTAL:
        return round(value)
    return None


def _empty() -> FileRefusedError:
    return FileRefusedError("damaged", N_("the file holds no game"))
