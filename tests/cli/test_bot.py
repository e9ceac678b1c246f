import io
import json

import pytest

from game.cli import main
from game.cli.bot import Conversation
from game.cli.tbp import ORIENTATIONS
from game.coach.movegen.bitboards import cleared
from game.coach.movegen.moves import mover_for
from game.engine import MODERN, Mode, Playfield
from game.engine.board import mask_of

# Each piece facing north, around the centre that the protocol names.
NORTH = {
    "I": ((-1, 0), (0, 0), (1, 0), (2, 0)),
    "O": ((0, 0), (1, 0), (0, 1), (1, 1)),
    "T": ((-1, 0), (0, 0), (1, 0), (0, 1)),
    "S": ((-1, 0), (0, 0), (0, 1), (1, 1)),
    "Z": ((1, 0), (0, 0), (0, 1), (-1, 1)),
    "J": ((-1, 0), (0, 0), (1, 0), (-1, 1)),
    "L": ((-1, 0), (0, 0), (1, 0), (1, 1)),
}
SUGGEST = {"type": "suggest"}


def cells(location):
    around = NORTH[location["type"]]
    for _ in range(ORIENTATIONS.index(location["orientation"])):
        around = [(y, -x) for x, y in around]
    return mask_of((location["x"] + x, location["y"] + y) for x, y in around)


def start(queue, rows=(), **more):
    board = [["G" if cell == "#" else None for cell in row] for row in reversed(rows)]
    board += [[None] * 10] * (40 - len(board))
    return {"type": "start", "hold": None, "queue": list(queue), "board": board, **more}


def play(piece, orientation, x, y, spin="none"):
    location = {"type": piece, "orientation": orientation, "x": x, "y": y}
    return {"type": "play", "move": {"location": location, "spin": spin}}


@pytest.fixture
def talk(monkeypatch, capsys):
    def talk(*messages):
        lines = [each if isinstance(each, str) else json.dumps(each) for each in messages]
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
        assert main(["bot", "--think-ms", "2"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return talk


def test_it_greets_ignores_what_it_does_not_know_and_quits(talk):
    replies = talk({"type": "rules", "x": 1}, {"type": ["dance"]}, {"type": "quit"}, SUGGEST)
    assert [reply["type"] for reply in replies] == ["info", "ready"]
    assert set(replies[0]) == {"type", "name", "version", "author", "features"}


def test_a_whole_game_of_suggestions_is_legal_on_an_independent_board():
    dealer, dealt = Playfield(Mode(MODERN), seed=3), ""
    while len(dealt) < 110:
        dealer.spawn()
        dealt += dealer.shape.piece
    conversation, board, lines = Conversation(150), 0, 0
    conversation.answer(start(dealt[:7]))
    for coming in dealt[7:]:
        moves = conversation.answer(SUGGEST)["moves"]
        for move in moves:
            legal = mover_for(flips=False).placements(board, move["location"]["type"])
            assert (cells(move["location"]), move["spin"]) in {(p.cells, p.spin) for p in legal}
        conversation.answer({"type": "play", "move": moves[0]})
        conversation.answer({"type": "new_piece", "piece": coming})
        board, gone = cleared(board | cells(moves[0]["location"]))
        lines += gone
    assert lines >= 34


@pytest.mark.parametrize("orientation", ORIENTATIONS)
@pytest.mark.parametrize("piece", NORTH)
def test_every_orientation_is_read_about_the_protocols_centre(piece, orientation):
    conversation, message = Conversation(10), play(piece, orientation, 4, 5)
    conversation.answer(start(piece))
    conversation.answer(message)
    assert conversation._position.board == cells(message["move"]["location"])


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("{", "not JSON"),
        ("[1]", "object"),
        (start("TX"), "unknown piece"),
        (start("T", hold=""), "unknown piece"),
        (start("T", combo=-1), "negative"),
        (start("T", board=[[None] * 9]), "10 cells"),
        (start("T", board=[[0] * 10]), "neither"),
        (start("T", ["#" * 10]), "full"),
        ({"type": "new_piece", "piece": "IO"}, "unknown piece"),
        ({"type": "play"}, "unknown piece"),
        (play("L", "north", 4, 5), "neither"),
        (play("T", "up", 4, 5), "orientation"),
        (play("T", "north", 9, 5), "outside"),
        (play("T", "north", 1, 0), "overlaps"),
        (play("T", "north", 4, 5, "twirl"), "spin"),
    ],
)
def test_a_bad_line_is_named_and_changes_nothing(talk, bad, cause):
    slot = start("TO", ["####......", "###...####", "####.#####"])
    _, before, complaint, after = talk(slot, SUGGEST, bad, SUGGEST)
    assert cause in complaint["error"]
    assert after == before and before["moves"]


def test_with_nothing_to_play_it_suggests_nothing(talk):
    buried = start("T", ["#########."] * 25)
    replies = talk(
        SUGGEST, start(""), SUGGEST, buried, SUGGEST, start("T"), {"type": "stop"}, SUGGEST
    )
    assert [reply["moves"] for reply in replies[1:]] == [[]] * 4


def test_the_time_must_be_positive(capsys):
    assert main(["bot", "--think-ms", "0"]) == 1
    assert "--think-ms" in capsys.readouterr().err
