"""Each bot does what its line on the Versus page says."""

from functools import cache
from itertools import pairwise

import pytest

from game.coach.bot.cast import CAST, character_in
from game.coach.bot.fitted import FittedBot
from game.coach.bot.levels import LEVELS
from game.engine import Lock, Setup, Start
from game.engine.strata import STRATA
from game.play.round import Round
from game.play.seats import BotSeat
from tools.tune.games import Trial
from tools.tune.styles import habits_of

LEVEL_OF = {character.name: level for level, character in CAST.items()}


@cache
def habits(name):
    level = LEVELS[LEVEL_OF[name]]
    return habits_of(level, Trial(150), range(1, 2 if level.nodes > 100 else 4))


def waits(name, pieces, start=Start()):  # noqa: B008 (it is immutable)
    """The milliseconds before each of its locks."""
    seat = BotSeat(Setup("versus", seed=3, start=start), 0, LEVELS[LEVEL_OF[name]], 3)
    alone = Round([seat])
    while seat.game.field.pieces < pieces and not alone.over:
        while alone.think():
            pass
        alone.advance(alone.time + 16)
    times = [event.time for event in seat.game.take_events() if isinstance(event, Lock)]
    return [later - earlier for earlier, later in pairwise([0, *times])]


def test_every_level_has_a_character_and_they_live_in_order_all_the_way_down():
    assert list(CAST) == list(LEVELS)
    depths = [list(STRATA).index(character.stratum) for character in CAST.values()]
    assert depths == sorted(depths) and len(set(depths)) == len(STRATA)


def test_a_game_has_a_character_only_if_it_has_a_bot():
    assert character_in("versus", {"opponent": 3}).name == "Scarab"
    assert character_in("versus", {}).name == "Moth"
    assert character_in("versus", {"opponent": 9}) is None
    assert character_in("sprint", {"opponent": 3}) is None


def test_moth_takes_singles_and_hardly_attacks():
    assert habits("Moth").singles > 0.7 and habits("Moth").attack < 0.06


def test_mole_stays_lower_than_its_neighbours():
    assert habits("Mole").height < 5 < min(habits("Moth").height, habits("Scarab").height)


def test_scarab_clears_quads():
    assert habits("Scarab").quads > 0.6


def test_toadstool_clears_in_long_combos():
    assert habits("Toadstool").in_combos > 0.3 > 5 * habits("Quartz").in_combos


def test_angler_rests_and_then_rushes_at_its_stated_pace():
    gaps = waits("Angler", 24)
    assert [number for number, gap in enumerate(gaps) if gap > 500] == [11, 23]
    assert min(gaps[11], gaps[23]) > 3000
    assert 24_000 / sum(gaps) == pytest.approx(1.5, rel=0.1)


def test_angler_does_not_rest_near_the_top():
    tall = Start(("##.####.##", "#.####.###") * 7)
    assert all(500 < gap < 900 for gap in waits("Angler", 4, tall))


def test_nautilus_spins_and_scorns_quads():
    assert habits("Nautilus").spins > 0.5 and habits("Nautilus").quads < 0.06


def test_quartz_keeps_long_chains():
    quartz = habits("Quartz")
    assert quartz.quads + quartz.spins > 0.9 and quartz.back_to_back >= 15


def test_magma_is_the_fastest_and_has_the_fitted_judgement_and_no_slips():
    magma = LEVELS[8]
    assert (type(magma.bot()), magma.lapses, magma.misdrops) == (FittedBot, 0, 0)
    assert max(waits("Magma", 14)) < 350
    assert [level.pace for level in LEVELS.values()] == sorted(x.pace for x in LEVELS.values())
