"""The opponents' tastes, as departures from other weights.

They are set by judgement. `python -m tools bench styles` shows what they lead to.
"""

from game.coach.bot.weights import ATTACK, DIG, PLAIN

# A single is welcome, and anything more is alarming.
TIMID = PLAIN._replace(clears=(1500, -1500, -3000, -4500), well_rows=(0, 0))
TIDY = DIG._replace(
    clears=(100, 200, 300, 400),
    holes=-400,
    holed_rows=-600,
    bumps=(-130, -60, -30),
    well_rows=(0, 0),
)
QUADS = PLAIN._replace(
    attack=100,
    clears=(-700, -1000, -1300, 1200),
    spins=(-700, -1000, -1700, -2200),
    wasted=(0, -300),
    spare=(0, 300),
    height=-5,
    high=-40,
    holes=-600,
    holed_rows=-700,
    bumps=(-80, -70, -80),
    flats=25,
    well_rows=(150, 60),
    well_column=(300, 0, 0, 0, 0),
    guess_spoils=-500,
    guess_clear=0,
)
# The two minds of `TowerBot`.
TOWER = PLAIN._replace(
    clears=(-1500, -2500, -3500, -4500),
    spins=(-1500, -1500, -2500, -3500),
    high=0,
    bumps=(-60, -60, -40),
    well_rows=(0, 0),
    guess_spoils=-2000,
    guess_clear=-1000,
)
COMBOS = PLAIN._replace(
    attack=300,
    clears=(500, 200, -100, -600),
    spins=(500, 0, -600, -1200),
    combo=500,
    holes=-150,
    holed_rows=-300,
    bumps=(-15, -15, -5),
    pits=(-30, -60),
    well_rows=(0, 0),
    guess_clear=2000,
)
SPINS = ATTACK._replace(
    clears=(-300, -500, -900, -3500),
    spins=(-300, 100, 800, 900),
    broken_back_to_back=0,
    wasted=(-1100, 0),
    spare=(200, 0),
    well_rows=(0, -80),
)
CHAINS = ATTACK._replace(
    clears=(-540, -809, -1086, 900),
    spins=(-300, -100, 443, 595),
    broken_back_to_back=-2500,
    well_rows=(150, 60),
)
