"""A rule set as a frozen value, and the four that ship.

Replays name their rule set and version. To change how one behaves, add a new version.
"""

from typing import NamedTuple

from game.engine import randomizers, rotation_systems, scoring
from game.engine.clocks.clock import Timing
from game.engine.clocks.fluid import FluidTiming
from game.engine.clocks.frames import FrameTiming
from game.engine.clocks.steps import StepTiming
from game.engine.inputs import ACTIONS, Action
from game.engine.rotation import RotationSystem


class Rules(NamedTuple):
    name: str
    version: int
    rotation: RotationSystem
    randomizer: randomizers.Randomizer
    timing: Timing
    scoring: scoring.Scoring
    actions: frozenset[Action]
    height: int
    well_height: int  # the rows that are drawn as the well
    spawn_row: int
    levelling: scoring.Levelling = scoring.never_rises
    first_level: int = 1
    previews: int = 0
    ghost: bool = False
    falls_at_spawn: bool = False
    blocked_fall_locks: bool = True
    random_colours: bool = False
    lock_out_row: int | None = None  # locking wholly at or above it, with no clear, loses
    top_out_row: int | None = None  # any block left at or above it loses


MODERN = Rules(
    name="modern",
    version=1,
    rotation=rotation_systems.SRS,
    randomizer=randomizers.seven_bag,
    timing=FluidTiming(),
    scoring=scoring.MODERN_SCORING,
    actions=frozenset(ACTIONS),
    height=40,
    well_height=20,
    spawn_row=20,
    levelling=scoring.every_ten_lines,
    previews=5,
    ghost=True,
    falls_at_spawn=True,
    blocked_fall_locks=False,
    lock_out_row=20,
)
CLASSIC = Rules(
    name="classic",
    version=1,
    rotation=rotation_systems.CONSOLE,
    randomizer=randomizers.reroll_once,
    timing=FrameTiming(),
    scoring=scoring.CONSOLE_SCORING,
    actions=frozenset(("left", "right", "cw", "ccw", "down")),
    height=22,
    well_height=20,
    spawn_row=19,
    levelling=scoring.console_levels,
    first_level=0,
    previews=1,
)
PIVOT = Rules(
    name="pivot",
    version=1,
    rotation=rotation_systems.ABOUT_SECOND_CELL,
    randomizer=randomizers.uniform,
    timing=StepTiming(fall_while_down=50_000),
    scoring=scoring.ONE_A_LINE,
    actions=frozenset(("left", "right", "cw", "down")),
    height=20,
    well_height=20,
    spawn_row=19,
    random_colours=True,
    top_out_row=19,
)
BLUEPRINT = Rules(
    name="blueprint",
    version=1,
    rotation=rotation_systems.ABOUT_ORIGIN,
    randomizer=randomizers.uniform,
    timing=StepTiming(runs_freely=True),
    scoring=scoring.ONE_A_LINE,
    actions=frozenset(("left", "right", "cw", "ccw", "down", "drop")),
    height=25,
    well_height=25,
    spawn_row=23,
)

RULE_SETS = {rules.name: rules for rules in (MODERN, CLASSIC, PIVOT, BLUEPRINT)}
