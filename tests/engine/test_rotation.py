import pytest
from tetris import PieceType
from tetris.impl import rotation as peers

from game.engine import cells_of
from game.engine.board import FULL_ROW, LEFT_COLUMN, STRIDE, mask_of
from game.engine.rotation_systems import SRS, SRS_PLUS
from tests.engine.playing import act, drawn, rows, still

TURNS = [(before, (before + by) % 4) for before in range(4) for by in (1, 2, 3)]
QUARTERS = [(before, after) for before, after in TURNS if (before - after) % 2]


def peer_kicks(peer, piece, turn):
    """The peer counts rows downwards, and gives them first."""
    for_i = getattr(peer, "srs_plus_i_kicks", peer.i_kicks)
    return tuple((dx, -down) for down, dx in (for_i if piece == "I" else peer.kicks)[turn])


@pytest.mark.parametrize(("ours", "peer"), [(SRS, peers.SRS), (SRS_PLUS, peers.TetrioSRS)])
def test_quarter_turn_kicks_match_the_peer(ours, peer):
    differing = {
        (piece, turn)
        for piece in "IJLSTZ"
        for turn in QUARTERS
        if ours.kicks(piece, *turn) != peer_kicks(peer, piece, turn)
    }
    # The peer's plain SRS mirrors the I's last kick from 2 to R; a drawn board below pins ours.
    assert differing == ({("I", (2, 1))} if ours is SRS else set())


@pytest.mark.parametrize("turn", [(0, 2), (2, 0), (1, 3), (3, 1)])
def test_half_turn_kicks_match_the_peer_and_the_i_has_only_the_first(turn):
    assert SRS.kicks("T", *turn) == peer_kicks(peers.TetrioSRS, "T", turn)
    assert SRS.kicks("I", *turn) == peer_kicks(peers.TetrioSRS, "T", turn)[:1]


@pytest.mark.parametrize("piece", "IOTSZJL")
def test_shapes_match_the_peer(piece):
    for state, cells in enumerate(peers.SRS.shapes[PieceType[piece]]):
        assert set(SRS.states[piece][state]) == {(3 + x, 1 - down) for down, x in cells}


@pytest.mark.parametrize("system", [SRS, SRS_PLUS])
@pytest.mark.parametrize("piece", "IJLSTZ")
def test_each_kick_is_taken_when_the_board_leaves_only_that_place(system, piece):
    for before, after in TURNS:
        targets = [
            mask_of((x + dx, y + dy + 10) for x, y in system.states[piece][after])
            for dx, dy in ((0, 0), *system.kicks(piece, before, after))
        ]
        for target in targets:
            field = still(piece, mode="custom", options={"rotation": system.name})
            field.shape = system.shapes[piece][before]
            field.at = 10 * STRIDE + field.shape.home
            room = field.cells | target
            field.solid |= LEFT_COLUMN * FULL_ROW & ~room
            assert field.turn((after - before) % 4)
            assert field.cells == next(each for each in targets if not each & ~room)


def turned(piece, state, action, picture, rotation="srs"):
    """Put the piece where `@` is drawn, and turn it."""
    field = still(piece, picture.replace("@", "."), "custom", {"rotation": rotation})
    cells = [
        (x, y)
        for y, row in enumerate(reversed(rows(picture)))
        for x, mark in enumerate(row)
        if mark == "@"
    ]
    field.shape = field.rules.rotation.shapes[piece]["0R2L".index(state)]
    field.at = min(y for _, y in cells) * STRIDE + min(x for x, _ in cells)
    assert set(cells_of(field.cells)) == set(cells)
    field.act(action)
    return field


DRAWN = {
    "off the left wall": ("T", "R", "ccw", """
        @.........  .@........
        @@........  @@@.......
        @.........  ..........
    """),
    "up from the floor": ("T", "0", "cw", """
        ..........  ...@......
        ....@.....  ...@@.....
        ...@@@....  ...@......
    """),
    "down two into a slot": ("T", "0", "cw", """
        ##@.......  ##........
        #@@@......  #.........
        #.########  #@########
        #..#######  #@@#######
        #.########  #@########
    """),
    "an I stands up on the floor": ("I", "0", "cw", """
        ..........  ......@...
        ..........  ......@...
        ..........  ......@...
        ...@@@@...  ......@...
    """),
    "an I's last kick from 2 to R": ("I", "2", "ccw", """
        ..........  ...@......
        ....####..  ...@####..
        ....####..  ...@####..
        ...@@@@...  ...@......
    """),
    "a half turn kicks up, never down": ("T", "0", "flip", """
        ....@.....  ...@@@....
        ...@@@....  ....@.....
        ....#.....  ....#.....
        ..........  ..........
    """),
    "a half turn from 2 kicks down": ("T", "2", "flip", """
        ....#.....  ....#.....
        ...@@@....  ....@.....
        ....@.....  ...@@@....
    """),
    "a half turn off the wall": ("J", "R", "flip", """
        @@........  .@........
        @.........  .@........
        @.........  @@........
    """),
}  # fmt: skip


@pytest.mark.parametrize("name", DRAWN)
def test_a_kick_on_a_drawn_board(name):
    piece, state, action, pictures = DRAWN[name]
    before, after = pictures.split()[::2], pictures.split()[1::2]
    assert drawn(turned(piece, state, action, " ".join(before))) == tuple(after)


def test_srs_plus_kicks_the_i_the_other_way_first():
    picture = ".....#.... ...@@@@... .......... .........."
    assert {x for x, _ in cells_of(turned("I", "0", "cw", picture).cells)} == {3}
    assert {x for x, _ in cells_of(turned("I", "0", "cw", picture, "srs+").cells)} == {6}


def test_a_turn_with_no_room_changes_nothing():
    picture = "####@##### " * 4
    assert drawn(turned("I", "R", "cw", picture)) == rows(picture)


def test_a_t_turned_under_an_overhang_is_a_spin():
    field = still("T", """
        ####......
        ###...####
        ####.#####
    """)  # fmt: skip
    lock = act(field, "cw floor cw drop")
    assert (lock.lines, lock.spin, lock.points, lock.attack) == (2, "full", 1200, 4)


def test_both_front_corners_make_a_spin_full_even_with_a_gap_beneath():
    field = turned("T", "R", "cw", """
        ####@.....
        ###.@@####
        ####@#####
        ####.#####
    """)  # fmt: skip
    assert act(field, "drop").spin == "full"


def test_one_front_corner_makes_a_mini_and_the_wall_counts():
    lock = act(still("T", ".#########"), "left left left floor cw drop")
    assert (lock.lines, lock.spin) == (1, "mini")


def test_a_kick_of_one_across_and_two_down_makes_any_spin_full():
    field = turned("T", "0", "cw", """
        ##@.......
        #@@@......
        #.########
        #..######.
        #..######.
    """)  # fmt: skip
    assert drawn(field)[-1] == "#@.######."
    assert act(field, "drop").spin == "full"


@pytest.mark.parametrize("then", ["drop", "down drop"])
def test_falling_a_row_cancels_a_spin(then):
    field = turned("T", "R", "flip", """
        ...#@#....
        ....@@....
        ....@#....
        ..........
    """)  # fmt: skip
    assert field.snapshot().lock().spin != "none"
    assert act(field, then).spin == "none"


def test_a_move_cancels_a_spin_but_a_refused_move_does_not():
    board = ".#########"
    assert act(still("T", board), "left left left floor cw left drop").spin == "mini"
    assert act(still("T", board), "left left left floor cw cw right left drop").spin == "none"


def test_only_a_t_spins():
    field = turned("S", "L", "ccw", """
        ...@......
        ###@@.####
        ###.@#####
    """)  # fmt: skip
    lock = act(field, "drop")
    assert (lock.lines, lock.spin) == (1, "none")
