from functools import partial
from statistics import mean

from game.coach.bot.fitted import FittedBot
from game.coach.bot.network import parsing
from game.coach.bot.search import Bot
from game.coach.bot.tuned import TUNED
from game.coach.bot.weights import ATTACK
from game.engine.board import PIECES
from game.work import finish
from tests.needs import need_program
from tools.tune.__main__ import PARTS
from tools.tune.compiled import library
from tools.tune.evolve import FIRST_SEED, evolve
from tools.tune.games import Trial, play, searching
from tools.tune.network import FittingRound, file_of, fitting
from tools.tune.rule_tables import modern_rules
from tools.tune.weights import c_ints, c_weights


def test_evolution_climbs_repeats_itself_and_leaves_fixed_weights_alone():
    seeds = set()

    def fitness(weights, seed):
        seeds.add(seed)
        return -abs(weights.pits[1] + 500)

    def tuned():
        return list(evolve(ATTACK._replace(pits=(0, -100)), fitness, 30, 16, 0.2, 0, ["holes"]))

    found, _ = tuned()[-1]
    assert abs(found.pits[1] + 500) < 50 and found.holes == ATTACK.holes
    assert tuned() == tuned() and min(seeds) >= FIRST_SEED


def test_forced_garbage_buries_a_bot_that_cannot_keep_up():
    assert play(searching(Bot(), 20), Trial(100, rows=4, every=2), seed=0).pieces < 30


def _positions():
    found, choose = [], searching(Bot(), 20)
    for trial in (Trial(30), Trial(30, rows=3, every=12)):
        play(lambda where: found.append(where) or choose(where), trial, seed=1)
    return [each._replace(combo=0, back_to_back=0, can_hold=True) for each in found if each.hold]


def _share_alike(bot, best_value, depth):
    """The copy has fewer ways into a place and breaks ties otherwise, so a few may differ."""

    def is_alike(where):
        pieces = c_ints(
            [PIECES.index(each) for each in where.hold + where.current + where.previews]
        )
        copied = best_value(where.board.to_bytes(48, "little"), pieces, depth, 16)
        return copied == finish(bot.search(where, 16 * (depth - 1), depth)).value

    return mean(map(is_alike, _positions()))


def test_the_compiled_search_by_weights_finds_the_values_that_the_games_own_does():
    need_program("c++")
    best_value = partial(library("trials").best_value, modern_rules(), c_weights(ATTACK))
    assert _share_alike(Bot(flips=False), best_value, 1) > 0.95
    assert _share_alike(Bot(flips=False), best_value, 3) > 0.85


def test_fitting_repeats_itself_learns_and_gives_a_file_that_the_game_reads_alike():
    need_program("c++")
    rounds = [FittingRound(1500, 3, 12, 1e-4)] * 5
    with fitting(rounds) as learner, fitting(rounds) as again:
        assert file_of(learner) == file_of(again)
        bot = FittedBot(flips=False, reading=partial(parsing, file_of(learner)))
        best_value = partial(library("fitting").best_value, modern_rules(), learner)
        assert _share_alike(bot, best_value, 1) > 0.95
        assert _share_alike(bot, best_value, 3) > 0.85
    with fitting([]) as learner:
        untaught = FittedBot(reading=partial(parsing, file_of(learner)))
    lasted = [play(searching(each, 40), Trial(100), seed=1).pieces for each in (bot, untaught)]
    assert lasted[0] > 1.5 * lasted[1]


def test_every_shipped_set_of_weights_has_its_tuner():
    assert set(PARTS) == {"network", *TUNED}
