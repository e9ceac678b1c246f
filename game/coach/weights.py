"""What the bot cares about, for each of three goals. `python -m tools.tune` finds the numbers.

Everything is an integer, on a scale where a needless hole costs very roughly 1000.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # Earned by a move, and kept along the line of play.
    attack: int  # a row
    clears: tuple[int, ...]  # single, double, triple, quad
    spins: tuple[int, ...]  # mini, single, double, triple
    broken_chain: int
    wasted: tuple[int, ...]  # a T without a spin, an I without a quad
    dug: int  # a row of garbage
    # For the state that a line ends in.
    chain: int
    streak: int
    spare: tuple[int, ...]  # a T or an I in hold
    # For the board that it ends with.
    height: int  # a row
    high: int  # the square of the rows above `evaluation.SAFE_HEIGHT`
    holes: int  # an empty cell with something above it
    open_holes: int  # added if it can be filled from the side
    holed_rows: int
    cover: int  # a block up to four rows above a hole
    top_cover: int  # a block above the highest hole
    bumps: tuple[int, ...]  # each row of a step between columns: any, past its 1st, past its 3rd
    pits: tuple[int, ...]  # each row of a one-wide gap besides the well: past its 1st, its 2nd
    flats: int  # neighbouring columns of equal height
    well_rows: tuple[int, ...]  # each row that lacks only the well: the first four, the next four
    well_column: tuple[int, ...]  # from the wall inwards
    notch: tuple[int, ...]  # a T-slot with no roof yet, by the lines it would clear
    slot: tuple[int, ...]  # a T-slot, likewise
    slot_with_t: int  # added if a T is in sight
    slot_gaps: int  # each other empty cell in the two rows of a notch or slot
    # For the quick guess at which placements deserve all of the above.
    guess_contact: int  # a side that touches something
    guess_rows: int  # a row that the piece spans
    guess_height: int  # a row below the top of the stack
    guess_gap: int  # leaves a gap beneath it
    guess_tuck: int  # fills a hole
    guess_spoils: int  # fills a slot or the well
    guess_roof: int  # roofs a notch
    guess_clear: int  # a plain clear


ATTACK = Weights(
    attack=400,
    clears=(-700, -900, -1000, 300),
    spins=(-300, -200, 400, 600),
    broken_chain=-400,
    wasted=(-700, -150),
    dug=0,
    chain=200,
    streak=30,
    spare=(300, 100),
    height=-30,
    high=-20,
    holes=-300,
    open_holes=100,
    holed_rows=-500,
    cover=-40,
    top_cover=-40,
    bumps=(-40, -40, -20),
    pits=(-80, -150),
    flats=10,
    well_rows=(100, 30),
    well_column=(-50, -100, 80, 100, 80),
    notch=(150, 250, 450),
    slot=(900, 1100, 1300),
    slot_with_t=200,
    slot_gaps=-30,
    guess_contact=100,
    guess_rows=-100,
    guess_height=30,
    guess_gap=-500,
    guess_tuck=600,
    guess_spoils=-400,
    guess_roof=800,
    guess_clear=-300,
)
LINES = ATTACK._replace(
    attack=0,
    clears=(60, 120, 180, 240),
    spins=(60, 60, 120, 180),
    broken_chain=0,
    wasted=(0, 0),
    chain=0,
    streak=0,
    spare=(0, 0),
    height=-15,
    well_rows=(30, 10),
    well_column=(60, 0, 0, 0, 0),
    notch=(0, 0, 0),
    slot=(0, 0, -700),
    slot_with_t=0,
    slot_gaps=0,
    guess_spoils=0,
    guess_roof=0,
    guess_clear=200,
)
DIG = LINES._replace(dug=500, height=-60, top_cover=-150, well_column=(0, 0, 0, 0, 0))

GOALS = {"attack": ATTACK, "lines": LINES, "dig": DIG}
