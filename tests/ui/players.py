"""Short ways to get a driven game into a known state."""

from game.engine import cells_of
from tools.headless import Driver
from tools.headless.autoplay import game_of

PHONE = (390, 844)


def playing(link="#play=sprint&seed=1", size=(1280, 720), **options):
    """A game whose first piece has just appeared. Seed 1 deals T J S L O."""
    driver = Driver(size, **{"countdown": 0, "seen": ("gestures",), **options})
    driver.open(link)
    driver.until_screen("play")
    return driver


def on_phone(link="#play=sprint&seed=1", size=PHONE, **options):
    return playing(link, size, touch=True, **options)


def field(driver):
    return game_of(driver).field


def column(driver):
    """The falling piece's leftmost column."""
    return min(x for x, _ in cells_of(field(driver).cells))


def row(driver):
    return min(y for _, y in cells_of(field(driver).cells))


def top_out(driver):
    while driver.screen == "play":
        driver.press("Space")
    driver.until_screen("result")
    driver.wait(500)


def restarted(driver, **options):
    """The same storage in a new process, with nothing flushed on the way out."""
    return Driver(store=driver.host.store, **options)
