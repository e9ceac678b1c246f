"""Placements a second through the engine's actions, beside PyPI `tetris` on the same moves."""

import time

import tetris

from game.engine import Lock, Playfield, Setup
from tools.bench.scripts import Keys, keys_for_pieces

_SETUP = Setup("zen", seed=1)
_PIECES, _ROUNDS = 300, 15


def _ours(script: list[Keys]) -> tuple[float, Playfield]:
    field = Playfield(_SETUP.build(), _SETUP.seed)
    field.spawn()
    act, began = field.act, time.process_time()
    for keys in script:
        for action in keys:
            act(action)
    return time.process_time() - began, field


def _theirs(script: list[Keys], pieces: str) -> tuple[float, int]:
    game = tetris.BaseGame(queue=[tetris.PieceType[letter] for letter in pieces])
    moves = {
        "left": tetris.Move.left(),
        "right": tetris.Move.right(),
        "cw": tetris.Move.rotate(1),
        "ccw": tetris.Move.rotate(-1),
        "drop": tetris.Move.hard_drop(),
    }
    began = time.process_time()
    for keys in script:
        for action in keys:
            game.push(moves[action])
    return time.process_time() - began, sum(bool(cell) for row in game.board for cell in row)


def main() -> None:
    script = keys_for_pieces(_SETUP, _PIECES)
    ours = theirs = float("inf")
    for _ in range(_ROUNDS):
        seconds, field = _ours(script)
        pieces = "".join(event.piece for event in field.events if isinstance(event, Lock))
        peer_seconds, peer_cells = _theirs(script, pieces)
        if peer_cells != field.board.bit_count():
            raise SystemExit("The peer's board ended differently, so the moves were not the same.")
        ours, theirs = min(ours, seconds), min(theirs, peer_seconds)
    actions = sum(map(len, script)) / len(script)
    print(f"{len(script)} placements of {actions:.1f} actions, best of {_ROUNDS}")
    print(f"Plumbfall {len(script) / ours:,.0f} a second; PyPI tetris {len(script) / theirs:,.0f}")
    print(f"ratio {theirs / ours:.1f} (target: at least 10)")
