"""A profile with something of every kind in it, and the other programs' files that it draws on."""

from functools import cache
from random import Random

from game.coach.bot.levels import LEVELS
from game.engine import Input, Start
from game.engine.lineup import Entrant, Lineup, MatchTerms
from game.formats.importers import door
from game.formats.importers.carrying import Carrier
from game.formats.importers.values import Imported
from game.formats.recording import Replay
from game.host.events import Attention
from game.play.match_keeping import keep_match
from game.storage.boards import BoardStep, PracticeBoard
from game.storage.profile import Profile
from game.storage.retries import Cost, Retry
from game.storage.reviews import GameReview, OpenerPlayed
from game.storage.setups import NamedSetup
from game.storage.store import MemoryStore
from game.work import finish
from tools.headless import Driver
from tools.headless.matches import StandInMatch, play_round
from tools.imports import tetrio
from tools.stress import errands
from tools.stress.hands import Hands
from tools.stress.samples import MISTAKE, NOON, played_profile, png


@cache
def match_of(*names: str) -> Replay:
    """Two seconds of play, and then all but the first give up."""
    lineup = Lineup(tuple(map(Entrant, names)), MatchTerms(rounds=1), 5)
    match = StandInMatch(lineup, [LEVELS[2]._replace(pace=2)] * len(names))
    play_round(match.round, 2000)
    for seat in range(1, len(names)):
        match.round.apply(seat, Input(2000 + seat, "forfeit"))
    return match.replay()


@cache
def tetrio_match() -> bytes:
    """Two rounds. One game of the second does not play to the totals that the file states."""
    file = tetrio.match(rounds=2, pieces=8)
    file["replay"]["rounds"][1][1]["replay"]["results"]["stats"]["lines"] += 1
    return tetrio.as_bytes(file)


@cache
def imported_round() -> Replay:
    imported = finish(door.opening(tetrio_match()))
    assert isinstance(imported, Imported)
    return finish(Carrier(imported).replay(0, 0))


@cache
def stored_profile() -> dict[str, str]:
    """The keys of a full profile, with a game of each kind in progress."""
    full_profile(store := MemoryStore())
    driver = Driver((320, 320), store=store, countdown=0)
    for mode, drops in (("marathon", 20), ("zen", 35), ("versus", 4)):
        driver.open(f"#play={mode}")
        for _drop in range(drops):
            driver.press(*["Space"] * (driver.screen == "play"))
            driver.wait(200, step=200)
    for goal in ("PairScreen", "LiveScreen"):
        driver.app.router.home()
        for step in errands.run(Hands(driver.app), goal):
            driver.frame(*step.arrived, elapsed=step.elapsed)  # type: ignore[arg-type]
    driver.frame(Attention(driver.host.time, False))
    return store.texts


def full_profile(store: MemoryStore) -> Profile:
    (profile := Profile(store)).merge(played_profile(Random(0)).export())
    game = profile.history()[0]
    finish(keep_match(profile, match_of("Ada", "小明", ""), 1, NOON))
    profile.star(game.id, True)
    profile.restarts.add(game)
    profile.imports.keep(imported_round())
    profile.setups.keep(NamedSetup.of("Blind", "custom", {"invisible": "on"}))
    profile.boards.save(PracticeBoard((BoardStep(Start(("####..####",), "OT"), 1),), edited=True))
    profile.learning.put("course-latest", 7)
    profile.note_drill("finesse", 12)
    profile.set_skin_png(png(72, 8))
    profile.solve_mistake(MISTAKE.replace("OLJI", "OLJT"))
    finish(profile.retries.adding([Retry(MISTAKE.replace("OLJI", "OJLI"), Cost(300, "", NOON))]))
    profile.retries.note_try(MISTAKE, True, NOON)
    opener = OpenerPlayed("tki", True, 4, "", None)
    figures = (20, 9000, 4, 80, 2, {"covers-holes": (2, 300)}, (opener,))
    profile.reviews.keep(GameReview(game.id, "lines", 0, NOON, game.mode, None, *figures))
    profile.change(
        own_handling=({"das": 90},),
        own_names=("ada",),
        player_name="Ada",
        review_goals={"marathon": "score"},
        guest={"das": 100, "player_name": "Bo"},
        left_keys={"hold": ("KeyQ",)},
    )
    return profile
