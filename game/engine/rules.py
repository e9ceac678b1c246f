"""`Rules`, a frozen value made of parts, and the rule sets that come with the game.

Replays name their rule set and version. To change how one behaves, add a version to `VERSIONS`
and leave the others as they are.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.engine import arcade, randomizers, rotation_systems
from game.engine.clocks.arcade import ArcadeTiming
from game.engine.clocks.clock import NEVER, Timing
from game.engine.clocks.fluid import FluidTiming
from game.engine.clocks.frames import FrameTiming
from game.engine.clocks.steps import StepTiming
from game.engine.field import Field
from game.engine.garbage import USUAL_GARBAGE, GarbageRules
from game.engine.inputs import ACTIONS, Action
from game.engine.multiplied import LEAGUE_ATTACK, MultipliedAttack, Strike
from game.engine.rotation import RotationSystem
from game.engine.scoring import (
    CONSOLE_SCORING,
    LEAGUE_SCORING,
    MODERN_SCORING,
    ONE_A_LINE,
    QUAD,
    Clear,
    Levelling,
    Reckoning,
    Scoring,
    Spin,
    console_levels,
    every_ten_lines,
    never_rises,
)
from game.engine.spins import SPIN_RULES, T_SPINS, Spins


class Rules(NamedTuple):
    name: str
    version: int
    rotation: RotationSystem
    randomizer: randomizers.Randomizer
    timing: Timing
    scoring: Scoring
    actions: frozenset[Action]
    height: int
    well_height: int  # the rows that are drawn as the well
    spawn_row: int
    levelling: Levelling = never_rises
    first_level: int = 1
    previews: int = 0
    ghost: bool = False
    falls_at_spawn: bool = False
    blocked_fall_locks: bool = True
    random_colours: bool = False
    lock_out_row: int | None = None  # locking wholly at or above it, with no clear, loses
    top_out_row: int | None = None  # any block left at or above it loses
    spins: Spins = T_SPINS  # they count only if `scoring` has points for them
    attack: Callable[[Scoring, Clear], int] = Scoring.attack_for
    garbage: GarbageRules = USUAL_GARBAGE
    progress: Callable[[Field], int] | None = (
        None  # the level after any lock; overrides `levelling`
    )
    reviewable: bool = False  # the coach's judgement suits it
    look: str = ""  # a stage and default keys of its own, by name
    multiplied: MultipliedAttack | None = None  # counts streaks and attacks, in place of `attack`
    clutch: bool = False  # after a clear, a new piece rises until it fits
    expects_flips: bool = False  # hints and solutions may call for a half turn
    # Given the lines that a lock has just removed. It overrides the points and `levelling`.
    reckon: Callable[[Field, int], Reckoning] | None = None
    entry_level: Callable[[Field], int] | None = None  # the level as a piece enters
    levels_a_stage: int = 1  # only a new stage is announced
    ghost_below: int = NEVER  # the level at which the ghost goes

    @property
    def spinning_pieces(self) -> str:
        return self.spins.pieces if "full" in self.scoring.points else ""

    @property
    def level_rises(self) -> bool:
        return bool(self.progress or self.reckon) or self.levelling is not never_rises

    def clear(
        self, lines: int, spin: Spin, combo: int, back_to_back: int, all_clear: bool
    ) -> tuple[Clear, int, int]:
        """From the counts before a clear: what it is, and the combo and back-to-back after it."""
        if self.multiplied:
            after = self.multiplied.strike(lines, spin, combo, back_to_back, all_clear).back_to_back
            return Clear(lines, spin, combo, max(after - 1, 0), all_clear), combo + 1, after
        if not self.scoring.rewards_streaks:
            return Clear(lines, spin, 0, 0, all_clear), 0, 0
        if lines == QUAD or spin != "none":
            return Clear(lines, spin, combo, back_to_back, all_clear), combo + 1, back_to_back + 1
        return Clear(lines, spin, combo, 0, all_clear), combo + 1, 0

    def strike(
        self,
        lines: int,
        spin: Spin,
        combo: int,
        back_to_back: int,
        all_clear: bool,
        digs: bool = False,
        time: int = 0,
    ) -> Strike:
        """A clear's attacks, from the counts before it. `digs` says that it removes garbage."""
        if part := self.multiplied:
            multiplier = part.multiplier_at(time)
            return part.strike(lines, spin, combo, back_to_back, all_clear, digs, multiplier)
        clear, combo, back_to_back = self.clear(lines, spin, combo, back_to_back, all_clear)
        attack = self.attack(self.scoring, clear)
        return Strike((attack,) if attack else (), combo, back_to_back)

    def charge(self, back_to_back: int, time: int = 0) -> int:
        """The surge that a plain clear would let go now."""
        part = self.multiplied
        return part.surge(back_to_back, part.multiplier_at(time)) if part else 0


MODERN = Rules(
    name="modern",
    version=1,
    rotation=rotation_systems.SRS,
    randomizer=randomizers.seven_bag,
    timing=FluidTiming(),
    scoring=MODERN_SCORING,
    actions=frozenset(ACTIONS),
    height=40,
    well_height=20,
    spawn_row=20,
    levelling=every_ten_lines,
    previews=5,
    ghost=True,
    falls_at_spawn=True,
    blocked_fall_locks=False,
    lock_out_row=20,
    reviewable=True,
)
CLASSIC = Rules(
    name="classic",
    version=1,
    rotation=rotation_systems.CONSOLE,
    randomizer=randomizers.reroll_once,
    timing=FrameTiming(),
    scoring=CONSOLE_SCORING,
    actions=frozenset(("left", "right", "cw", "ccw", "down")),
    height=22,
    well_height=20,
    spawn_row=19,
    levelling=console_levels,
    first_level=0,
    previews=1,
)
PIVOT = Rules(
    name="pivot",
    version=1,
    rotation=rotation_systems.ABOUT_SECOND_CELL,
    randomizer=randomizers.uniform,
    timing=StepTiming(fall_while_down=50_000),
    scoring=ONE_A_LINE,
    actions=frozenset(("left", "right", "cw", "down")),
    height=20,
    well_height=20,
    spawn_row=19,
    random_colours=True,
    top_out_row=19,
    look="pivot",
)
BLUEPRINT = Rules(
    name="blueprint",
    version=1,
    rotation=rotation_systems.ABOUT_ORIGIN,
    randomizer=randomizers.uniform,
    timing=StepTiming(runs_freely=True),
    scoring=ONE_A_LINE,
    actions=frozenset(("left", "right", "cw", "ccw", "down", "drop")),
    height=25,
    well_height=25,
    spawn_row=23,
    look="blueprint",
)

_SECOND_TIMING = FluidTiming(
    dcd_on_first_piece=False, initial_turn_after_hold=True, offers_dcd_after_turn=True
)
MODERN_2 = MODERN._replace(version=2, timing=_SECOND_TIMING)
CLASSIC_2 = CLASSIC._replace(
    version=2, timing=FrameTiming(opening_wait=96, down_excludes_sides=True)
)
LEAGUE = MODERN_2._replace(
    name="league",
    rotation=rotation_systems.LEAGUE_SRS_PLUS,
    version=1,
    scoring=LEAGUE_SCORING,
    spins=SPIN_RULES["all-mini+"],
    multiplied=LEAGUE_ATTACK,
    levelling=never_rises,
    timing=_SECOND_TIMING._replace(gravity=(833_333,), quickens_after=120_000, quickens_by=210),
    spawn_row=21,
    lock_out_row=None,
    clutch=True,
    expects_flips=True,
    garbage=GarbageRules(wait_ms=333, opener=14),
)
MASTER = Rules(
    name="master",
    version=1,
    rotation=arcade.ARCADE,
    randomizer=arcade.history_of_four,
    timing=ArcadeTiming(),
    scoring=ONE_A_LINE,
    actions=frozenset(("left", "right", "cw", "ccw", "down")),
    height=21,
    well_height=20,
    spawn_row=19,
    first_level=0,
    previews=1,
    ghost=True,
    blocked_fall_locks=False,  # its clock has down cut the lock delay short
    reckon=arcade.reckon,
    entry_level=arcade.level_at_entry,
    levels_a_stage=arcade.SECTION,
    ghost_below=arcade.SECTION,
)

VERSIONS = {  # oldest first
    "modern": (MODERN, MODERN_2),
    "league": (LEAGUE,),
    "classic": (CLASSIC, CLASSIC_2),
    "master": (MASTER,),
    "pivot": (PIVOT,),
    "blueprint": (BLUEPRINT,),
}
RULE_SETS = {name: versions[-1] for name, versions in VERSIONS.items()}
