"""Short ways to set up, play and draw a game."""

from game.engine import Game, Handling, Input, Lock, Playfield, Setup, Start, cells_of
from game.engine.board import height_of
from game.engine.field_state import ATTRIBUTES

MANY = "T" * 20


def rows(picture):
    return tuple(picture.split())


def start(queue=MANY, board="", mode="marathon", options=None, assist="off", countdown=0, **keys):
    """A game with those pieces and no others. Further keywords are its handling."""
    position = Start(rows(board), queue, endless=False)
    return Game.start(Setup(mode, options or {}, 0, Handling(**keys), assist, position), countdown)


def still(queue, board="", mode="marathon", options=None, **position):
    """A playfield with time standing still, and its first piece in."""
    position = Start(rows(board), queue, endless=False, **position)
    field = Playfield(Setup(mode, options or {}).build(), start=position)
    field.spawn()
    return field


def act(field, words):
    """Do each action; `floor` soft drops all the way. Returns the last lock, if any."""
    for word in words.split():
        while word == "floor" and not field.grounded:
            field.act("down")
        field.act(word)
    return next(reversed(locks(field)), None)


def play(game, script):
    """A number waits until that time, `+key` presses, `-key` releases and `key` is one step."""
    for word in script.split():
        if word.lstrip("-").isdigit():
            game.advance(int(word))
        elif word == "pause":
            game.apply(Input(game.time, "release-all"))
        elif word == "floor":
            while not game.field.grounded:
                game.apply(Input(game.time, "step", "down"))
        else:
            kind = {"+": "press", "-": "release"}.get(word[0], "step")
            game.apply(Input(game.time, kind, word.lstrip("+-")))
    return game


def locks(field):
    return [event for event in field.events if isinstance(event, Lock)]


def left(game):
    return min(x for x, _ in cells_of(game.field.cells))


def bottom(game):
    return min(y for _, y in cells_of(game.field.cells))


def changes(game, until, measure):
    """Each millisecond from now on at which `measure` changes, with its new value."""
    found, last = {}, measure(game)
    for time in range(game.time + 1, until + 1):
        game.advance(time)
        if game.field.shape and (value := measure(game)) != last:
            found[time] = last = value
    return found


def drawn(field):
    """The stack in `#` and the falling piece in `@`."""
    stack, piece = set(cells_of(field.board)), set(cells_of(field.cells))
    return tuple(
        "".join("@" if (x, y) in piece else "#" if (x, y) in stack else "." for x in range(10))
        for y in reversed(range(height_of(field.board | field.cells)))
    )


def state(game):
    """Everything about a game that can be seen or can matter later, for comparing two."""
    field = {name: getattr(game.field, name) for name in ATTRIBUTES}
    for name in ("events", "mode", "rules", "split_plan", "_shapes"):
        del field[name]
    return field, game.time, game.held, game.keys, game.handling, game.over or game.next_timer


def whole_state(game):
    """Every attribute of a game, its field and its clock, as text that shows their types too."""
    assert game._clock.field is game.field
    field = {name: getattr(game.field, name) for name in ATTRIBUTES}
    apart = ("field", "_clock", "events", "_shapes", "mode", "split_plan")
    parts = (vars(game), field, vars(game._clock))
    return [{name: repr(part[name]) for name in part if name not in apart} for part in parts]
