"""What each mode's six medals ask for. docs/programmers/content.md gives the reasons."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, cast

from game.engine.mode import Choice

# The table's best time, score, lines or leading figure (in its own unit, so a time there is in
# milliseconds); the strongest bot beaten; or all the lines or days so far.
Measure = Literal["time", "score", "lines", "figure", "bot", "all-lines", "days"]
TABLE_MEASURES = ("time", "score", "lines", "figure")
Steps = tuple[int, int, int, int, int, int]
ANY_TIME = 10**9  # seconds: to finish is enough


class Ladder(NamedTuple):
    mode: str
    measure: Measure
    steps: Steps  # one for each stratum. A time is in seconds.
    options: Mapping[str, Choice] = {}  # those that name its table, where the mode has several
    invites: bool = True  # whether Home may suggest it
    across: str = ""  # an option, the table of whose every choice counts


def _minutes(*steps: float) -> Steps:
    return cast(Steps, tuple(round(60_000 * step) for step in steps))


# In the order in which a newcomer is invited to them. A mod may append its own.
LADDERS = [
    Ladder("marathon", "score", (5000, 25_000, 100_000, 250_000, 400_000, 650_000), {"goal": 150}),
    Ladder("sprint", "time", (ANY_TIME, 180, 120, 90, 60, 40), {"lines": 40}),
    Ladder("versus", "bot", (1, 2, 3, 4, 6, 7)),
    Ladder("ultra", "score", (2000, 6000, 12_000, 25_000, 45_000, 75_000)),
    Ladder("dig", "time", (ANY_TIME, 90, 50, 30, 20, 12), {"rows": 10}),
    Ladder("daily", "days", (1, 3, 10, 30, 100, 300), invites=False),  # it has a card of its own
    Ladder("zen", "all-lines", (20, 100, 500, 2000, 10_000, 30_000)),
    Ladder("classic", "score", (1000, 10_000, 40_000, 100_000, 250_000, 500_000), across="level"),
    Ladder("pivot", "lines", (5, 15, 40, 80, 140, 220)),
    Ladder("blueprint", "lines", (5, 20, 50, 100, 250, 500)),
    Ladder("custom", "all-lines", (20, 100, 500, 2000, 10_000, 30_000), invites=False),
    Ladder("first", "score", (1000, 3000, 4500, 7000, 10_000, 13_000), invites=False),
    Ladder("sprint", "time", (ANY_TIME, 90, 60, 45, 30, 19), {"lines": 20}),
    Ladder("sprint", "time", (ANY_TIME, 450, 300, 225, 150, 105), {"lines": 100}),
    Ladder("dig", "time", (ANY_TIME, 180, 100, 60, 40, 25), {"rows": 18}),
    Ladder("dig", "time", (ANY_TIME, 900, 600, 400, 270, 180), {"rows": 100}),
    Ladder(
        "marathon",
        "score",
        (10_000, 50_000, 200_000, 500_000, 1_000_000, 1_500_000),
        {"goal": "endless"},
    ),
    Ladder(
        "survival", "figure", _minutes(1.25, 1.75, 2.5, 4, 6, 10), {"garbage": 10}, invites=False
    ),
    Ladder("survival", "figure", (5, 15, 30, 70, 140, 240), {"garbage": "backfire"}, invites=False),
    Ladder("combo", "figure", (3, 7, 15, 30, 60, 120), invites=False),
    # Grades, from 0 for grade 9: 7, 4, 1, S3, S7 and GM, and at 20G 8, 6, 2, S2, S7 and GM.
    Ladder("master", "figure", (2, 5, 8, 11, 15, 18), {"gravity": "rising"}, invites=False),
    Ladder("master", "figure", (1, 3, 7, 10, 15, 18), {"gravity": "20G"}, invites=False),
]
