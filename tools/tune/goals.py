"""For each goal: the round numbers that tuning starts from, and what counts as playing well."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.bot.weights import PLAIN, Weights


class Trial(NamedTuple):
    """As `native/trials.cpp` has it."""

    pieces: int
    depth: int
    share: int
    rows: int = 0
    every: int = 0
    dig: int = 0


class Totals(NamedTuple):
    """Each is summed over the pieces."""

    pieces: int  # fewer than the trial's if it topped out
    attack: int
    points: int
    dug: int
    heights: int
    holes: int
    danger: int  # the square of the stack's rows above the middle


Play = Callable[[Trial], Totals]


class Goal(NamedTuple):
    start: Weights
    score: Callable[[Play], float]
    fixed: tuple[str, ...]  # they say what the goal is, and set the scale
    generations: int


def _risk(trial: Trial, totals: Totals) -> float:
    # Top-outs are too rare to learn from alone, so time spent near the top counts too.
    return totals.danger / (totals.pieces + 1) / 400 + (totals.pieces < trial.pieces) / 25


def _attack(play: Play) -> float:
    score = 0.0
    for trial in (Trial(700, 5, 24), Trial(200, 5, 24, 4, 10), Trial(100, 5, 24, 1, 4)):
        totals, share = play(trial), 0.05 if trial.rows else 1
        score += share * totals.attack / (totals.pieces + 1) - _risk(trial, totals)
    return score


def _lines(play: Play) -> float:
    """A low stack with no holes, for a sprint. Short searches lean most on the weights."""
    played = [play(trial) for trial in (Trial(400, 1, 0), Trial(400, 2, 16))]
    return -sum((each.heights + 2 * each.holes + 20) / (each.pieces + 1) for each in played)


def _score(play: Play) -> float:
    trial = Trial(800, 3, 16)
    totals = play(trial)
    return (totals.points / 100 - totals.holes / 20) / (totals.pieces + 1) - _risk(trial, totals)


def _dig(play: Play) -> float:
    trial = Trial(600, 4, 16, dig=10)
    return play(trial).dug / trial.pieces


_ATTACK = Weights(
    attack=400,
    clears=(-500, -800, -1100, 150),
    spins=(-600, -250, 450, 600),
    broken_back_to_back=-600,
    wasted=(-800, -50),
    dug=0,
    back_to_back=100,
    combo=150,
    spare=(100, 50),
    height=0,
    high=-150,
    holes=-400,
    open_holes=100,
    holed_rows=-150,
    cover=-200,
    top_cover=-10,
    bumps=(-100, -100, -100),
    pits=(-30, -150),
    flats=30,
    well_rows=(100, 30),
    well_column=(0, -50, 50, 150, 50),
    notch=(200, 600, 1000),
    slot=(1500, 1700, 1400),
    notch_ledge=250,
    t_in_sight=(200, 350),
    slot_gaps=-20,
    guess_contact=250,
    guess_rows=-100,
    guess_height=150,
    guess_gap=-500,
    guess_tuck=600,
    guess_spoils=-200,
    guess_roof=2000,
    guess_clear=-100,
)
_DIG = PLAIN._replace(
    clears=(50, 150, 250, 250),
    dug=500,
    height=-80,
    high=-10,
    holes=-250,
    top_cover=-150,
    bumps=(-100, -20, -20),
    pits=(-250, -50),
    flats=40,
    well_rows=(50, 20),
    well_column=(0, 0, 0, 0, 0),
    guess_contact=300,
    guess_height=70,
)
# Stack nine columns flat, and clear quads down the tenth. A spin scores too.
_SCORE = PLAIN._replace(
    clears=(-200, -300, -350, 700),
    spins=(-100, 200, 600, 800),
    broken_back_to_back=-100,
    back_to_back=50,
    spare=(0, 60),
    height=-10,
    holes=-350,
    holed_rows=-550,
    well_rows=(110, 50),
    well_column=(120, 0, 0, 0, 0),
    slot=(0, 0, 300),
    guess_spoils=-300,
    guess_clear=-80,
)
_NO_SPINS = (
    *("attack", "spins", "broken_back_to_back", "wasted", "back_to_back", "dug"),
    *("notch", "slot", "notch_ledge", "slot_gaps", "t_in_sight", "guess_roof"),
)
# The review judges by these two, and must be fair to a player who keeps a well or does not.
_STYLE = (*_NO_SPINS, "clears", "combo", "spare", "well_rows", "well_column", "height", "high")

GOALS = {
    "attack": Goal(_ATTACK, _attack, ("attack", "dug"), 30),
    "lines": Goal(PLAIN, _lines, _STYLE, 20),
    "score": Goal(_SCORE, _score, _STYLE, 20),
    "dig": Goal(_DIG, _dig, _NO_SPINS, 25),
}
