"""The profile as a file. All of it is checked before any of it is merged."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from game.formats import checked, envelope
from game.formats.errors import ProfileError, TooNewError
from game.storage import extras
from game.storage.json_cursor import JsonCursor
from game.storage.learning import Learnt, read_entries
from game.storage.record import (
    STORED_FIELDS,
    FieldError,
    Record,
    read_id,
    read_record,
    write_record,
)
from game.storage.restarts import Count, read_count
from game.storage.retries import Note, read_notes
from game.storage.reviews import GameReview, read_review
from game.storage.settings import Settings, check_setting
from game.storage.setups import NamedSetup, read_named_setup

FORMAT = "plumbfall-profile"
VERSION = 1
MAX_FILE = 64 * 1024 * 1024
MAX_GAMES = 100_000
_SLICE = 25  # games, or as much work
_ID_ALLOWANCE = 150  # bytes, for the three places besides its record where a game is named
T = TypeVar("T")
Steps = Generator[float, None, T]


class DamagedProfileError(ProfileError):
    """`field` is the name in the file, such as `score` or `das`. `game` counts from 1."""

    def __init__(self, field: str, cause: object, game: int | None = None) -> None:
        place = "".join(f"{part}: " for part in (game and f"game {game}", field) if part)
        super().__init__("damaged", f"the profile is damaged: {place}{cause}")
        self.field, self.game = field, game


class Contents(NamedTuple):
    settings: Mapping[str, Any]
    games: Sequence[Record]
    replays: Mapping[str, str]  # codes by id
    starred: Sequence[str]
    solved: Sequence[str]
    mistakes: Sequence[str]
    skin: bytes | None
    # A file may lack these.
    recent: Sequence[str] = ()  # the ids of `replays`, newest first
    solved_mistakes: Sequence[str] = ()
    drills: Mapping[str, int] = {}
    incomplete: bool = False
    imports: Sequence[str] = ()  # the codes of rounds from other programs, newest first
    learning: Mapping[str, Learnt] = {}
    retries: Mapping[str, Note] = {}
    reviews: Sequence[GameReview] = ()
    setups: Sequence[NamedSetup] = ()
    restarts: Sequence[Count] = ()


def write_file(contents: Contents) -> bytes:
    reviews = list(map(checked.to_json, contents.reviews))
    return _file(contents, list(map(_game_text, contents.games)), contents.replays, reviews)


def write_files(contents: Contents) -> Steps[list[bytes]]:
    """One file or, if `read_file` would refuse that as too large, several."""
    reviews = []
    for number, review in enumerate(contents.reviews):
        if number % _SLICE == 0:
            yield 0.0
        reviews.append(checked.to_json(review))
    room = MAX_FILE - len(_file(contents, [], {}, reviews))
    files, size = [], 0
    games: list[str] = []
    replays: dict[str, str] = {}
    for number, game in enumerate(contents.games):
        if number % _SLICE == 0:
            yield number / len(contents.games)
        text, code = _game_text(game), contents.replays.get(game.id, "")
        needs = len(text) + len(code) + _ID_ALLOWANCE * bool(code) + 1
        if games and (size + needs > room or len(games) == MAX_GAMES):
            files.append(_file(contents, games, replays, reviews))
            games, replays, size = [], {}, 0
        games.append(text)
        size += needs
        if code:
            replays[game.id] = code
    return [*files, _file(contents, games, replays, reviews)]


def _game_text(game: Record) -> str:
    return checked.to_json(dict(zip(STORED_FIELDS, write_record(game), strict=True)))


def _file(
    contents: Contents, games: Sequence[str], replays: Mapping[str, str], reviews: Sequence[str]
) -> bytes:
    """`games` and `reviews` are JSON already."""
    rest = {"format": FORMAT, "version": VERSION} | contents._asdict()
    rest["skin"] = None if contents.skin is None else extras.write_skin(contents.skin)
    rest["recent"] = [game_id for game_id in contents.recent if game_id in replays]
    rest["replays"] = replays
    del rest["games"], rest["reviews"]
    for name in ("imports", "learning", "retries", "setups", "restarts"):
        if not rest[name]:
            del rest[name]
    reviewed = f',"reviews":[{",".join(reviews)}]' if reviews else ""
    return f'{checked.to_json(rest)[:-1]}{reviewed},"games":[{",".join(games)}]}}\n'.encode()


def read_file(data: bytes) -> Steps[Contents]:
    """Yields its progress, from 0 to 1."""
    if len(data) > MAX_FILE:
        raise ProfileError("too-large", f"the profile is too large: over {MAX_FILE >> 20} MB")
    text = checked.unfenced(checked.file_text(data))
    reader = _ProfileReader(text)
    if f'"{FORMAT}"' in text and reader.cursor.is_at("{"):
        yield from reader.read()
    document = reader.document
    if document.get("format") != FORMAT:
        raise ProfileError("not-a-profile", "this is not a Plumbfall profile")
    _field("version", lambda value: checked.version(value, VERSION), document.get("version"))
    if reader.faults:
        raise reader.faults[0]
    for name in Contents._fields:
        if name not in document and name not in Contents._field_defaults:
            raise DamagedProfileError(name, "it is missing")
    values = {}
    for name, read in _READERS.items():
        yield 1.0
        if name in document:
            values[name] = _field(name, read, document[name])
    for name, read in (("reviews", read_review), ("restarts", read_count)):
        values[name] = []
        for each in _field(name, checked.items, document.get(name, ())):
            yield 1.0
            values[name].append(_field(name, read, each))
    return Contents(games=reader.games, replays=reader.replays, **values)


class _ProfileReader:
    """A fault in a game waits in `faults`, since the file may turn out to be a later version's."""

    def __init__(self, text: str) -> None:
        self.cursor = JsonCursor(text)
        self.document: dict[str, object] = {}
        self.games: list[Record] = []
        self.replays: dict[str, str] = {}
        self.faults: list[ProfileError] = []

    def read(self) -> Steps[None]:
        name = ""
        try:
            for name in self.cursor.names():
                self.document[name] = None
                if name == "games" and self.cursor.is_at("["):
                    yield from self._read_games()
                elif name == "replays" and self.cursor.is_at("{"):
                    yield from self._read_replays()
                else:
                    self.document[name] = self.cursor.value()
                    if name in ("games", "replays"):
                        self.faults.append(DamagedProfileError(name, "it is of the wrong kind"))
                    if len(self.document) % _SLICE == 0:
                        yield self.cursor.progress
            self.cursor.end()
        except ProfileError:
            raise
        except ValueError as error:
            raise DamagedProfileError(name[:40], error) from None

    def _read_games(self) -> Steps[None]:
        self.games = []
        for number, _ in enumerate(self.cursor.items(), 1):
            if number > MAX_GAMES:
                message = f"the profile is too large: over {MAX_GAMES:,} games"
                raise ProfileError("too-large", message)
            if number % _SLICE == 1:
                yield self.cursor.progress
            value = self.cursor.value()
            try:
                if not self.faults:
                    self.games.append(_read_game(value))
            except FieldError as error:
                self.faults.append(DamagedProfileError(error.field, error.cause, number))
            except ValueError as error:
                self.faults.append(DamagedProfileError("games", error, number))

    def _read_replays(self) -> Steps[None]:
        for game_id in self.cursor.names():
            yield self.cursor.progress
            code = self.cursor.value()
            try:
                self.replays[game_id] = text = checked.text(code, checked.MAX_WHOLE)
                envelope.unseal(text)
            except ValueError as error:
                self.faults.append(DamagedProfileError("replays", f"{game_id:.40}: {error}"))


def _read_game(value: object) -> Record:
    game = checked.named(value)
    try:
        return read_record([game[name] for name in STORED_FIELDS])
    except KeyError as missing:
        raise FieldError(missing.args[0], "it is missing") from None


def _field(name: str, read: Callable[[object], T], value: object) -> T:
    try:
        return read(value)
    except ProfileError:
        raise
    except TooNewError as error:
        raise ProfileError("too-new", f"the profile needs a newer Plumbfall: {error}") from None
    except ValueError as error:
        raise DamagedProfileError(name, error) from None


def _read_settings(value: object) -> dict[str, object]:
    found = checked.named(value, 1000)
    return {
        name: _field(name, lambda value: check_setting(name, value), found[name])  # noqa: B023
        for name in Settings._fields
        if name in found
    }


def _list_of(read: Callable[[object], str], most: int) -> Callable[[object], list[str]]:
    return lambda value: list(map(read, checked.items(value, most)))


_READERS: dict[str, Callable[[object], Any]] = {
    "settings": _read_settings,
    "starred": _list_of(read_id, checked.MAX_WHOLE),
    "solved": _list_of(extras.read_note, extras.MOST_SOLVED),
    "mistakes": _list_of(extras.read_note, extras.MOST_MISTAKES),
    "skin": lambda value: None if value is None else extras.read_skin(value),
    "recent": _list_of(read_id, MAX_GAMES),
    "solved_mistakes": _list_of(read_id, extras.MOST_SOLVED),
    "drills": lambda value: {
        read_id(name): checked.whole(best) for name, best in checked.named(value, 1000).items()
    },
    "incomplete": checked.flag,
    "imports": _list_of(lambda code: checked.text(code, envelope.MAX_CODE), MAX_GAMES),
    "learning": read_entries,
    "retries": read_notes,
    "setups": lambda value: list(map(read_named_setup, checked.items(value, 1000))),
}
