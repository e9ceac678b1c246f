"""The way down, from a hillside to the core. It sets picture and music, never rules."""

from collections.abc import Mapping

from game.worded import N_ as N_

STRATA = {  # names and titles, from the top
    "dusk": N_("Dusk"),
    "sandstone": N_("Sandstone"),
    "roots": N_("Roots"),
    "lake": N_("Lake"),
    "geode": N_("Geode"),
    "core": N_("Core"),
}
SURFACE = "dusk"

Descent = Mapping[int, str]  # strata, by the level at which each begins, in order
WHOLE_DESCENT: Descent = dict(zip((0, 2, 5, 8, 11, 14), STRATA, strict=True))


def home(stratum: str) -> Descent:
    """For a mode that stays in one."""
    return {0: stratum}


def stratum_at(descent: Descent, level: int) -> str:
    return descent[max(first for first in descent if first <= level)]
