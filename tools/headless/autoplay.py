"""A bot that plays through the keyboard, so that screens have real games to show."""

from game.coach.bot.levels import Level
from game.coach.bot.opponent import Opponent
from game.coach.bot.weights import ATTACK
from game.engine import Game
from game.engine.inputs import Action
from game.host.events import Key
from game.ui.input.bindings import DEFAULT_KEYS
from game.ui.screens.game import GameScreen
from tools.headless.driver import Driver

QUICK = Level(2.5, ATTACK, nodes=30, depth=3, holds=True, lapses=0, misdrops=0)
_STEP_MS = 50


def game_of(driver: Driver) -> Game:
    screen = driver.app.screen
    assert isinstance(screen, GameScreen), f"no game is on screen, only {screen.name}"
    return screen.live.game


def autoplay(driver: Driver, pieces: int, level: Level = QUICK) -> None:
    """Play until that many more pieces have locked, or the game is over."""
    driver.until_screen("play")
    game, device = game_of(driver), driver.app.ui.device
    bot, last = Opponent(game, level, seed=1), game.field.pieces + pieces
    while game.field.pieces < last and not game.over and driver.screen == "play":
        bot.look()
        while bot.think():
            pass
        bot.look()
        entry = bot.step() if bot.due <= game.time else None
        if entry and entry.action:
            _tap(driver, entry.action)
        else:
            driver.frame(elapsed=max(1, min(bot.due - game.time, _STEP_MS)))
        if game_of_or_none(driver) is not game:
            break
    driver.app.ui.device = device
    driver.app.screen.rebuild()
    driver.frame()


def game_of_or_none(driver: Driver) -> Game | None:
    return game_of(driver) if isinstance(driver.app.screen, GameScreen) else None


def _tap(driver: Driver, action: Action) -> None:
    if action == "down":  # one row, as a finger's drag gives it; no key does that
        assert isinstance(driver.app.screen, GameScreen)
        driver.app.screen.live.play(driver.host.time, "step", action)
        return
    code, now = DEFAULT_KEYS[action][0], driver.host.time
    driver.host.queue += [Key(now, code, True), Key(now, code, False)]
    driver.frame(elapsed=1)
