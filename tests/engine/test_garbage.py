from game.engine import Game, Input, Setup, format_rows
from tests.engine.playing import bottom, locks, play, start

WELL = "#########. "
QUAD = "cw right right right right drop"


def attacked(game, *attacks):
    for rows in attacks:
        game.apply(Input(game.time, "garbage", rows=rows))
    return game


def holes(game):
    """The hole of each garbage row, from the top."""
    rows = format_rows(game.field.board, game.field.colours)
    return [row.index(".") for row in rows if row.count("#") == 9]


def test_garbage_waits_500_ms_and_enters_after_a_lock():
    assert holes(play(attacked(start(), 2), "499 drop 900")) == []
    assert len(holes(play(attacked(start(), 2), "500 drop"))) == 2


def test_garbage_never_lifts_the_falling_piece():
    game = play(attacked(start(), 8), "floor 499")
    assert (bottom(game), game.field.board) == (0, 0)


def test_garbage_does_not_enter_after_a_clear():
    game = play(attacked(start("II", "###....### ...#......"), 3), "600 drop")
    assert (holes(game), game.field.garbage.rows) == ([], 3)


def test_at_most_eight_rows_enter_and_the_rest_keep_their_hole():
    game = play(attacked(start(), 11), "500 drop")
    assert (len(holes(game)), game.field.garbage.rows) == (8, 3)
    assert holes(play(game, "drop")) == holes(game)[:1] * 11


def test_each_attack_has_one_hole_and_the_holes_vary():
    seen = set()
    for seed in range(60):
        a, b, c, d, e = holes(play(attacked(Game.start(Setup(seed=seed)), 2, 3), "500 drop"))
        assert a == b
        assert c == d == e
        seen.add((a, c))
    assert {first for first, _ in seen} == set(range(10))
    assert any(first != second for first, second in seen)


def test_an_attack_first_cancels_waiting_garbage():
    for waiting, left_waiting, sent in (((1, 2), 0, 1), ((3, 3), 2, 0)):
        game = play(attacked(start("I", "#......... " + WELL * 4), *waiting), QUAD)
        lock = locks(game.field)[0]
        assert (lock.attack, lock.sent, game.field.garbage.rows) == (4, sent, left_waiting)


def test_garbage_buries_only_when_it_pushes_the_stack_out_of_the_forty_rows():
    for height, ending in ((32, None), (33, "buried")):
        game = play(attacked(start(board="#......... " * height), 8), "500 drop")
        assert game.field.ending == ending


def test_garbage_does_not_change_the_pieces_that_come():
    calm, stormy = Game.start(Setup(seed=4)), attacked(Game.start(Setup(seed=4)), 1, 1)
    assert (
        play(calm, "500" + " drop" * 8).field.queue == play(stormy, "500" + " drop" * 8).field.queue
    )
