"""The mode of games from other programs: their rules, as nearly as ours can match them.

A code names an option and a choice by their places here, so add new ones at the ends.
"""

from typing import Any

from game.engine.garbage import GarbageRules
from game.engine.mode import Choice, Mode, ModeKind, Option
from game.engine.multiplied import COMBO_TABLES, LEAGUE_ATTACK, MultipliedAttack
from game.engine.rotation_systems import ROOM_KICKS
from game.engine.rules import MODERN_2, Rules
from game.engine.scoring import every_ten_lines, never_rises
from game.engine.strata import N_, home
from game.engine.variants import league_with

_SPINS = ("T-spins", "all-mini+", "all-mini", "all", "T-spins+", "all+", "none", "mini-only")
_KICKS = ("SRS+", "SRS", "SRS-X")
_COMBOS = ("multiplier", "none", "classic guideline", "modern guideline")
_FRAMES_A_SECOND = 60


def _option(name: str, default: Choice, choices: int | tuple[Choice, ...] = 1) -> Option:
    """A number stands for the choices from 0 up to it. No player chooses, so there is no title."""
    listed = tuple(range(choices + 1)) if isinstance(choices, int) else choices
    return Option(name, "", listed, default, splits_records=False, implied=True)


def _league(chosen: dict[str, Any]) -> Rules:
    attack = MultipliedAttack(
        chaining=bool(chosen["chaining"]),
        charging=bool(chosen["charging"]),
        charge_at=chosen["charge_at"],
        charge_base=chosen["charge_base"],
        all_clear=chosen["all_clear"],
        all_clear_back_to_back=chosen["all_clear_chain"],
        all_clear_stacks=bool(chosen["all_clear_stacks"]),
        all_clear_earns_bonus=bool(chosen["all_clear_bonus"]),
        digging_bonus=bool(chosen["digging_bonus"]),
        combo_table=COMBO_TABLES[chosen["combos"]],
        most=chosen["attack_cap"],
    )
    if chosen["rising"]:
        attack = attack._replace(rises_after=LEAGUE_ATTACK.rises_after, rise=LEAGUE_ATTACK.rise)
    wait_ms = chosen["garbage_frames"] * 1000 // _FRAMES_A_SECOND
    garbage = GarbageRules(wait_ms, chosen["garbage_cap"], opener=chosen["opener"])
    rules = league_with(chosen["spins"], attack, garbage=garbage)
    rules = rules._replace(rotation=ROOM_KICKS[chosen["kicks"]])
    return rules if chosen["rising"] else rules._replace(timing=MODERN_2.timing)


def _build(**chosen: Any) -> Mode:
    rules = _league(chosen) if chosen["base"] == "league" else MODERN_2
    rules = rules._replace(
        actions=rules.actions - {action for action in ("flip", "hold") if not chosen[action]},
        previews=chosen["previews"],
        levelling=every_ten_lines if chosen["levels"] else never_rises,
    )
    return Mode(
        rules,
        goal_lines=chosen["lines"],
        time_limit=chosen["seconds"] * 1000,
        dig_rows=chosen["rows"],
    )


IMPORTED = ModeKind(
    "imported",
    N_("Imported game"),
    N_("Played on from another program's replay"),
    _build,
    (
        _option("base", "league", ("league", "modern")),
        _option("lines", 0, 1000),
        _option("seconds", 0, 600),
        _option("rows", 0, 100),
        _option("levels", 0),
        _option("previews", 5, 5),
        _option("hold", 1),
        _option("flip", 1),
        _option("spins", "T-spins", _SPINS),
        _option("chaining", 0),
        _option("charging", 0),
        _option("charge_at", 4, 20),
        _option("charge_base", 0, 20),
        _option("all_clear", 10, 20),
        _option("all_clear_chain", 0, 4),
        _option("all_clear_stacks", 1),
        _option("all_clear_bonus", 0),
        _option("digging_bonus", 0),
        _option("rising", 0),  # gravity and attack, in a long round
        _option("opener", 0, 40),
        _option("garbage_cap", 8, tuple(range(1, 41))),
        _option("garbage_frames", 20, 120),
        _option("kicks", "SRS+", _KICKS),
        _option("combos", "multiplier", _COMBOS),
        _option("attack_cap", 0, 40),
    ),
    ranked_by="nothing",
    descent=home("lake"),
    listed=False,
    starts_afresh=False,
)
