"""Another author's bot as a player, through the Tetris Bot Protocol on its standard streams."""

import json
import subprocess
import time
from collections.abc import Callable, Sequence
from typing import Any

from game.cli.tbp import describe_move, read_move
from game.coach.bot.position import Position
from game.engine import Placement, Playfield, Setup, Timeline
from game.engine.board import MAX_HEIGHT, PIECES, WIDTH
from game.engine.timeline import Turn
from tools.tune.games import Player

_POLL_SECONDS = 0.01
_MOST_POLLS = 300


def peers_game(
    command: Sequence[str],
    seed: int,
    pieces: int,
    nodes: int,
    knows_bag: bool = True,
    meddler: Callable[[Player], Player] = lambda player: player,
) -> Timeline:
    """A game in the practice mode. A bot that counts its nodes is given that many for a move."""
    timeline = Timeline(setup := Setup("practice", seed=seed))
    field = Playfield(setup.build(), seed)
    field.spawn()
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        peer = _Peer(process)
        player = meddler(lambda position: peer.suggestion(position, nodes))
        try:
            peer.start(Position.of(field), knows_bag)
            while field.pieces < pieces and not field.ending:
                before, position = field.snapshot(), Position.of(field)
                if not (move := player(position)):
                    break
                peer.send("play", move=describe_move(move))
                timeline = timeline.then(Turn(before, field.place(move)))
                field.events.clear()
                for piece in field.previews[-1 - (bool(field.held) and not position.hold) :]:
                    peer.send("new_piece", piece=piece)
        finally:
            process.kill()
    return timeline


class _Peer:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process

    def send(self, kind: str, **fields: object) -> None:
        print(json.dumps({"type": kind, **fields}), file=self._process.stdin, flush=True)

    def start(self, position: Position, knows_bag: bool) -> None:
        self._receive("info")
        self.send("rules")
        self._receive("ready")
        queue = list(position.current + position.previews)
        bag = {"type": "seven_bag", "bag_state": sorted(set(PIECES) - set(queue))}
        self.send(
            "start",
            board=[[None] * WIDTH] * MAX_HEIGHT,
            queue=queue,
            hold=None,
            combo=0,
            back_to_back=False,
            randomizer=bag if knows_bag else {"type": "unknown"},
        )

    def suggestion(self, position: Position, nodes: int) -> Placement | None:
        for _poll in range(_MOST_POLLS):
            self.send("suggest")
            answer = self._receive("suggestion")
            if answer.get("move_info", {}).get("nodes", nodes) >= nodes:
                break
            time.sleep(_POLL_SECONDS)
        return read_move(answer["moves"][0], position) if answer["moves"] else None

    def _receive(self, kind: str) -> Any:
        for line in self._process.stdout or ():
            if (message := json.loads(line))["type"] == kind:
                return message
        raise RuntimeError(f"the peer stopped before it sent {kind!r}")
