"""Rounds with our bot's side of the protocol in place of a process."""

import json

from game.cli.bot import Conversation
from game.cli.duel_round import PIECE_MS, DuelRound, keys_for, lineup_of
from game.cli.tbp_player import BotPlayer, Patience
from game.engine import MODERN, Game, Input, Placement, Setup, Start
from game.engine.board import PIECES, STRIDE
from game.formats.playback import turns, verify
from game.formats.replay import Replay


class Wire:
    def __init__(self, nodes):
        self.heard, self._bot = [], Conversation(nodes)

    def send(self, kind, **fields):
        self.heard.append(message := json.loads(json.dumps({"type": kind, **fields})))
        self._answer = self._bot.answer(message)

    def receive(self, kind, seconds):
        return {"name": "Wire"} if kind == "info" else self._answer

    def cpu_seconds(self):
        return len(self.heard)


def played(wires, seed, pieces, first=0):
    players = [BotPlayer(wire, Patience()) for wire in wires]
    duel = DuelRound(players, lineup_of(players, seed), 0, pieces)
    duel._turn = first
    while not duel.over:
        duel.play_piece()
    return duel


def views(heard):
    """At each `suggest`: the pieces that the bot knows of, its hold, and a `start` just before."""
    for message in heard:
        if message["type"] == "start":
            start, queue, hold = message, list(message["queue"]), message["hold"]
        elif message["type"] == "new_piece":
            queue.append(message["piece"])
        elif message["type"] == "play":
            start, current = None, queue.pop(0)
            if message["move"]["location"]["type"] != current:
                hold, _ = current, hold or queue.pop(0)
        elif message["type"] == "suggest":
            yield "".join(queue), hold or "", start


def test_a_bot_sees_what_a_player_does_and_starts_again_only_after_garbage():
    wires = [Wire(40), Wire(15)]
    duel = played(wires, seed=3, pieces=45)
    verify(Replay(games := tuple(duel.recordings()), names=("a", "b")))
    restarts = 0
    for wire, game, attack in zip(wires, games, duel.report().attack, strict=True):
        made, garbage = list(turns(game)), -1
        assert attack == sum(turn.lock.attack for turn in made)
        assert {turn.lock.time - turn.before.time for turn in made[1:]} == {PIECE_MS}
        for turn, (queue, hold, start) in zip(made, views(wire.heard), strict=False):
            field = turn.before
            assert (queue, hold) == (field.shape.piece + field.previews, field.held)
            risen = field.board.bit_count() + 10 * field.lines - 4 * field.pieces
            assert bool(start) == (risen != garbage)
            garbage = risen
            if start:
                restarts += field.pieces > 0
                cells = [cell for row in start["board"] for cell in row]
                assert (len(cells), cells.count(None)) == (400, 400 - field.board.bit_count())
                assert ("G" in cells) == (field.pieces > 0)
                assert start["back_to_back"] is (field.back_to_back > 0)
                left = 7 - (field.pieces + bool(hold) + 6) % 7
                bag = start["randomizer"]["bag_state"]
                assert bag == sorted(field.queue[5 : 5 + left]) and set(bag) <= set(PIECES)
    assert restarts >= 2


def test_the_seats_are_alike_but_for_who_drops_first():
    one = played([Wire(30), Wire(10)], seed=3, pieces=20).recordings()
    other = played([Wire(10), Wire(30)], seed=3, pieces=20, first=1).recordings()
    assert one == other[::-1]
    assert any(entry.kind == "garbage" for game in one for entry in game.inputs)


def test_a_move_needs_keys_that_reach_it_with_its_spin():
    rows = ("####......", "###...####", "####.#####", "#########.", "##..######", "##..#####.")
    game = Game.start(Setup("sprint", start=Start(rows, "TO")))
    shapes = MODERN.rotation.shapes
    slot = Placement(shapes["T"][2], 3 * STRIDE + 3, "full")
    *_, turn, drop = keys_for(game, slot, 400)
    assert turn.action in ("cw", "ccw") and drop == Input(400, "step", "drop")
    assert keys_for(game, slot._replace(spin="none"), 400) == []
    assert keys_for(game, Placement(shapes["O"][0], 2), 400) == []  # a sealed cave
    assert keys_for(game, Placement(shapes["O"][0], 5 * STRIDE + 8), 400)[0].action == "hold"
