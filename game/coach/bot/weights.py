"""What the bot cares about, for each goal. tools/tune/goals.py says what each goal is.

Everything is an integer, on a scale where a needless hole costs somewhat under 1000.
"""

from collections import defaultdict
from typing import NamedTuple

from game.coach.bot.tuned import TUNED


class Weights(NamedTuple):
    # Earned by a move, and kept along the line of play.
    attack: int  # a row
    clears: tuple[int, ...]  # single, double, triple, quad
    spins: tuple[int, ...]  # mini, single, double, triple
    broken_back_to_back: int
    wasted: tuple[int, ...]  # a T without a spin, an I without a quad
    dug: int  # a row of garbage
    # For the state that a line ends in.
    back_to_back: int
    combo: int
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
    notch_ledge: int  # a step beside the notch, level with its top, to rest a roof on
    t_in_sight: tuple[int, ...]  # for each T held or in the previews: with a notch, with a slot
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


def by_piece(for_t_and_i: tuple[int, ...]) -> dict[str, int]:
    return defaultdict(int, zip("TI", for_t_and_i, strict=True))


ATTACK, LINES, DIG, SCORE = (Weights(**TUNED[goal]) for goal in ("attack", "lines", "dig", "score"))
# `ATTACK` wins games, but has strong tastes: a T without a spin costs it as much as a hole. These
# are for judging others' play, and charge most for what every school of play agrees on.
FAIR_ATTACK = ATTACK._replace(
    attack=300,
    clears=(-200, -300, -400, 150),
    spins=(-200, -50, 300, 450),
    broken_back_to_back=-320,
    wasted=(-300, 0),
    back_to_back=100,
    combo=60,
    spare=(60, 40),
    height=-20,
    high=-25,
    holes=-350,
    open_holes=120,
    holed_rows=-400,
    cover=-70,
    top_cover=-30,
    bumps=(-50, -40, -40),
    pits=(-40, -120),
    flats=10,
    well_rows=(70, 30),
    well_column=(30, 0, 30, 30, 30),
    notch=(80, 250, 450),
    slot=(900, 1000, 800),
    notch_ledge=80,
    t_in_sight=(60, 120),
    slot_gaps=-12,
)
# For a game's last seconds: points outweigh the board that is left.
CASH = FAIR_ATTACK._replace(
    clears=(400, 900, 1400, 2000),
    spins=(800, 2600, 3600, 4600),
    wasted=(0, 0),
    combo=0,
    slot=(0, 300, 600),
    guess_clear=1000,
)

_NONE = Weights._make((0,) * len(each) if isinstance(each, tuple) else 0 for each in ATTACK)
ATTACK_ALONE = _NONE._replace(attack=400)  # the fitted bot's network judges all the rest
# Set by judgement: a line is worth the same however it is cleared. Tuning starts from here.
PLAIN = _NONE._replace(
    clears=(60, 120, 180, 240),
    spins=(60, 60, 120, 180),
    height=-15,
    high=-20,
    holes=-300,
    open_holes=100,
    holed_rows=-500,
    cover=-40,
    top_cover=-40,
    bumps=(-40, -40, -20),
    pits=(-80, -150),
    flats=10,
    well_rows=(30, 10),
    well_column=(60, 0, 0, 0, 0),
    slot=(0, 0, -700),
    guess_contact=100,
    guess_rows=-100,
    guess_height=30,
    guess_gap=-500,
    guess_tuck=600,
    guess_clear=200,
)

GOALS = {"attack": ATTACK, "lines": LINES, "dig": DIG, "score": SCORE}
