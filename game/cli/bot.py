"""`bot`: the bot behind the community's bot protocol (TBP), one JSON message a line."""

import json
import sys

from game import __version__, fork
from game.cli.lines import RequestError, input_lines, parse_object, whole
from game.cli.tbp import Message, describe_move, read_move, read_piece
from game.coach.bot.position import Position
from game.coach.bot.search import FULL_DEPTH
from game.coach.movegen.bitboards import cleared
from game.coach.strongest import STRONGEST_NODES_A_MILLISECOND, StrongestBot
from game.engine import Placement
from game.engine.board import MAX_HEIGHT, WIDTH, Board, mask_of
from game.formats import checked
from game.work import finish

MAX_THINK_MS = 10_000
_ALTERNATIVES = 4  # for a front end whose rules refuse the first choice


def run(think_ms: int) -> int:
    if not 1 <= think_ms <= MAX_THINK_MS:
        raise RequestError(f"--think-ms must be from 1 to {MAX_THINK_MS}")
    conversation = Conversation(think_ms * STRONGEST_NODES_A_MILLISECOND)
    name = fork.NAME
    _send({"type": "info", "name": name, "version": __version__, "author": name, "features": []})
    for line in input_lines():
        try:
            message = parse_object(whole(line))
            if message.get("type") == "quit":
                break
            if reply := conversation.answer(message):
                _send(reply)
        except ValueError as error:
            # The protocol's own `error` means "cannot play", and front ends stop at it. They must
            # ignore a type that they do not know.
            _send({"type": "bad_message", "error": str(error)})
            print(f"plumbfall: {error}", file=sys.stderr)
    return 0


def _send(message: Message) -> None:
    print(json.dumps(message), flush=True)


class Conversation:
    """A message that is refused changes nothing."""

    def __init__(self, nodes: int) -> None:
        self._nodes = nodes
        self._bot = StrongestBot(flips=False)  # the protocol's default rules are plain SRS
        self._position: Position | None = None

    def answer(self, message: Message) -> Message | None:
        kind, position = message.get("type"), self._position
        if kind == "rules":
            return {"type": "ready"}
        if kind == "suggest":
            moves = self._suggestions(position) if position else []
            return {"type": "suggestion", "moves": [describe_move(move) for move in moves]}
        if kind == "start":
            self._position = _start(message)
        elif kind == "stop":
            self._position = None
        elif kind == "new_piece" and position:
            queue = position.current + position.previews + read_piece(message.get("piece"))
            self._position = position._replace(current=queue[0], previews=queue[1:])
        elif kind == "play" and position:
            self._position = position.after(
                read_move(checked.member(message, "move", dict, {}), position)
            )
        return None

    def _suggestions(self, position: Position) -> list[Placement]:
        if not position.current:
            return []
        position = position._replace(previews=position.previews[: FULL_DEPTH + 1])
        best = finish(self._bot.search(position, self._nodes))
        if best is None:
            return []
        others = [plan.move for plan in finish(self._bot.rank(position)) if plan.move != best.move]
        return [best.move, *others[:_ALTERNATIVES]]


def _start(message: Message) -> Position:
    queue = "".join(map(read_piece, checked.member(message, "queue", list, [])))
    hold = "" if message.get("hold") is None else read_piece(message["hold"])
    combo = checked.member(message, "combo", int, 0)
    if combo < 0:
        raise RequestError("combo cannot be negative")
    back_to_back = int(checked.member(message, "back_to_back", bool, False))
    board = _board(checked.member(message, "board", list, []))
    return Position(board, queue[:1], hold, True, queue[1:], combo, back_to_back)


def _board(rows: list[object]) -> Board:
    if len(rows) > MAX_HEIGHT:
        raise RequestError(f"the board has more than {MAX_HEIGHT} rows")
    cells = []
    for y, row in enumerate(rows):
        if not isinstance(row, list) or len(row) != WIDTH:
            raise RequestError(f"board row {y} must be a list of {WIDTH} cells")
        if not all(cell is None or isinstance(cell, str) for cell in row):
            raise RequestError(f"a cell of board row {y} is neither null nor a letter")
        cells += [(x, y) for x, cell in enumerate(row) if cell is not None]
    if cleared(board := mask_of(cells))[1]:
        raise RequestError("a board row is already full")
    return board
