"""What each puzzle is about: the shape it ends in, and how many pieces are taken out of that.

In a shape, `?` may be filled, to vary the ground. Profiles store the names: add, never rename.
"""

from typing import NamedTuple


class Theme(NamedTuple):
    goal: str
    last_pieces: str  # those that the shape is waiting for
    shape: str


class Recipe(NamedTuple):
    name: str
    grade: int
    theme: Theme
    taken_out: int
    hold: bool = False  # the queue's own order must fail
    decoy: bool = False  # one piece too many
    tuck: bool = False  # some piece must slide or turn under a roof


def _full(rows: int) -> Theme:
    return Theme("all-clear", "", " ".join(["##########"] * rows))


WALL_DOUBLE = Theme("spin-double", "T", "....?????? ..##?????? ...####### #.########")
DOUBLE = Theme("spin-double", "T", "???...???? ####..???? ###...#### ####.#####")
SIDE_DOUBLE = Theme("spin-double", "T", "?...?????? ##..?????? #...###### ##.#######")
DEEP_DOUBLE = Theme(
    "spin-double", "T", "????...??? ###?..###? ####...### #####.#### #####.#### #####.####"
)
MINI = Theme("mini-single", "T", "....?????? ....?????? .#########")
TRIPLE = Theme("spin-triple", "T", "##...????? #....????? #.######## #..####### #.########")
MID_TRIPLE = Theme("spin-triple", "T", "?###...??? ###....??? ###.###### ###..##### ###.######")
TOWER = Theme(
    "spin-double spin-double",
    "TT",
    "###..????? ##...##### ###.###### ###..##### ##...##### ###.######",
)
HOOK = Theme(
    "spin-double spin-double", "TT", "##..##???? #...###### #.######## #..####### #..#######"
)
CANNON = Theme(
    "spin-double spin-triple",
    "TT",
    "..##?????? ...####### ##.####### #..####### #...###### ##.####### ##.#######",
)
THEN_QUAD = Theme(
    "spin-double quad",
    "TI",
    "???#..???? ###...#### ####.##### ####.##### ####.##### ####.##### ####.#####",
)
S_TWIST = Theme("all-clear", "S", "####..#### ###..#####")
Z_TWIST = Theme("all-clear", "Z", "########## ###..##### ####..####")

RECIPES = (
    Recipe("first-spin", 1, DOUBLE, 0),
    Recipe("two-rows", 1, _full(2), 2),
    Recipe("add-the-roof", 1, SIDE_DOUBLE, 1),
    Recipe("three-rows", 1, _full(3), 2, hold=True),
    Recipe("wall-kick", 1, MINI, 0),
    Recipe("twist", 1, S_TWIST, 0),
    Recipe("by-the-wall", 1, WALL_DOUBLE, 1, hold=True),
    Recipe("three-pieces", 1, _full(3), 3),
    Recipe("first-triple", 1, TRIPLE, 0),
    Recipe("fill-and-roof", 2, DOUBLE, 2),
    Recipe("four-rows", 2, _full(4), 3, hold=True),
    Recipe("hook", 2, HOOK, 0),
    Recipe("twist-to-finish", 2, S_TWIST, 2),
    Recipe("over-the-well", 2, DEEP_DOUBLE, 2),
    Recipe("one-too-many", 2, _full(4), 3, decoy=True),
    Recipe("triple-roof", 2, MID_TRIPLE, 1, hold=True),
    Recipe("slide-under", 2, _full(3), 3, tuck=True),
    Recipe("spin-then-quad", 2, THEN_QUAD, 1),
    Recipe("keep-the-t", 3, WALL_DOUBLE, 2, hold=True),
    Recipe("four-pieces", 3, _full(4), 4, hold=True),
    Recipe("cannon", 3, CANNON, 1),
    Recipe("buried-twist", 3, Z_TWIST, 3),
    Recipe("build-a-triple", 3, TRIPLE, 2),
    Recipe("five-rows", 3, _full(5), 4),
    Recipe("tower", 3, TOWER, 1, hold=True),
    Recipe("under-the-eaves", 3, _full(4), 4, tuck=True),
    Recipe("three-to-build", 3, SIDE_DOUBLE, 3),
    Recipe("build-a-hook", 4, HOOK, 2),
    Recipe("five-pieces", 4, _full(4), 5, hold=True),
    Recipe("triple-from-scratch", 4, MID_TRIPLE, 3),
    Recipe("choose-four", 4, _full(4), 4, hold=True, decoy=True, tuck=True),
    Recipe("build-a-cannon", 4, CANNON, 2, hold=True),
    Recipe("six-rows", 4, _full(6), 5, hold=True),
    Recipe("back-to-back", 4, THEN_QUAD, 2, hold=True),
    Recipe("late-double", 4, DEEP_DOUBLE, 3, hold=True),
    Recipe("six-pieces", 4, _full(4), 6, hold=True, tuck=True),
)
