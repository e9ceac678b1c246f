"""The figures beside a well in a match between people."""

from collections.abc import Sequence

from game.engine import Mode
from game.ui.stage import readouts

_OF_A_BATTLE = (readouts.ATTACK, readouts.TIME, readouts.PACE)


def match_readouts(mode: Mode, live_figures: Sequence[str]) -> tuple[readouts.Readout, ...]:
    chosen = readouts.chosen(live_figures)
    if mode.is_race:
        return readouts.readouts_for(mode, chosen)
    return readouts.with_chosen(_OF_A_BATTLE, chosen)
