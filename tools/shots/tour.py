"""A walk through every screen, at any size and in any language."""

from collections.abc import Iterator
from functools import cache
from unittest.mock import patch

from game.coach.bot.weights import LINES
from game.host.events import FileOpened
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from game.ui.render.scenery import RETRY_FRAMES
from game.ui.text.language import _, available
from tools.headless import Driver
from tools.headless.autoplay import QUICK, autoplay, game_of
from tools.shots import (
    bots_tour,
    classic_tour,
    course_tour,
    daily_tour,
    handling_tour,
    hints_tour,
    imports_tour,
    league_tour,
    lesson_tour,
    matches_tour,
    medals_tour,
    openers_tour,
    practice_tour,
    progress_tour,
    review_tour,
    rooms_tour,
    side_tour,
    specialist_tour,
    sprint_tour,
)

SIZES = ((320, 568), (568, 320), (390, 844), (844, 390), (1280, 720), (2560, 1440))
LANGUAGES = tuple(available())
_SECTIONS = ("Handling", "Keyboard", "Touch", "Gamepad", "Game", "Look", "Sound")
_TOURS = (
    practice_tour,
    course_tour,
    hints_tour,
    medals_tour,
    lesson_tour,
    bots_tour,
    league_tour,
    imports_tour,
    handling_tour,
    daily_tour,
    openers_tour,
    side_tour,
    rooms_tour,
    specialist_tour,
    classic_tour,
    progress_tour,  # last, since these add games
    matches_tour,
    sprint_tour,
)
_HUMAN = QUICK._replace(weights=LINES, lapses=8, misdrops=2)


@cache
def _lived_in() -> dict[str, str]:
    """The storage of someone who has played a few games."""
    store = MemoryStore()
    driver = Driver((320, 568), store=store, countdown=0)
    driver.app.ui.change(options={"sprint": {"lines": 20}})
    for link, pace in [*(("sprint&lines=20", pace) for pace in (1.6, 2.1, 1.8, 2.6)), ("daily", 3)]:
        driver.open(f"#play={link}")
        autoplay(driver, 200, _HUMAN._replace(pace=pace))
        driver.until_screen("result")
    return store.texts


def visitor(size: tuple[int, int], language: str, density: float = 1) -> Driver:
    """On a phone if the size is a phone's."""
    store = MemoryStore()
    store.texts.update(_lived_in())
    touch = min(size) < 500
    return Driver(size, density=density, touch=touch, store=store, language=language, countdown=3)


def tour(driver: Driver) -> Iterator[str]:
    """Yields a name whenever the surface shows something new."""
    for part in (_menus, _settings, _games, _afterwards, *(each.tour for each in _TOURS)):
        driver.app.router.home()
        driver.frame()
        for name in part(driver):
            driver.frame()
            await_backdrop(driver)
            yield name


def await_backdrop(driver: Driver) -> None:
    """If late assets are let in: frames that take no time, until the backdrop is painted."""
    scenery = driver.app.ui.pen.scenery
    quiet_frames = 0
    while scenery and not driver.host.holds_late_assets and quiet_frames <= RETRY_FRAMES:
        driver.frame(elapsed=0)
        quiet_frames = 0 if scenery.is_behind else quiet_frames + 1
        while scenery.work():
            quiet_frames = 0


def _menus(driver: Driver) -> Iterator[str]:
    yield "menu"
    with patch.object(driver.host, "has_pack", return_value=False):
        driver.click("Help")
        yield "downloading"
        with patch.object(driver.host, "is_download_cut", return_value=True):
            yield "download-cut"
        driver.app.router.close()
    driver.click("Language")
    yield "languages"
    driver.click("Close")
    for name in ("Help", "Records"):
        driver.click(name)
        yield name.lower()
        if name != "Records":
            driver.click("Back")
    driver.click("Replays")
    yield "replays"
    driver.click(f"{_('Sprint')} · 20")
    yield "saved-replay"
    driver.click("Back", "Back", "Solo")
    yield "solo"
    for name in ("Marathon", "Sprint", "Custom"):
        driver.click(name)
        yield name.lower()
        driver.click("Back")
    driver.app.router.home()
    driver.open("#play=chess")
    yield "bad-link"
    driver.click("Dismiss")


def _settings(driver: Driver) -> Iterator[str]:
    driver.click("Settings")
    yield "settings"
    for name in (*_SECTIONS, "Accessibility", "Profile"):
        driver.click(name)
        yield f"settings-{name.lower()}"
        if name == "Keyboard":
            driver.click(_("Add to {command}").format(command=_("Move left")))
            yield "settings-listening"
            driver.click("Cancel")
        driver.click("Back")
    other = Profile(MemoryStore())
    other.change(das=90, arr=0, ghost=False, palette="tritanopia")
    driver.frame(FileOpened("profile.json", other.export()))
    driver.until_screen("question")
    yield "import-question"
    driver.click("Cancel")


def _games(driver: Driver) -> Iterator[str]:
    driver.open("#play=marathon&seed=3")
    yield "countdown"
    driver.app.ui.change(countdown=0)
    autoplay(driver, 14)
    while not driver.app.screen.feedback.effects.callout:  # type: ignore[attr-defined]
        autoplay(driver, 1)
    driver.wait(300)
    yield "play-marathon"
    driver.click("Pause")
    yield "pause"
    driver.app.ui.change(touch="buttons")
    driver.open("#play=dig&seed=3")
    autoplay(driver, 4)
    yield "play-buttons"
    driver.open("#play=versus&opponent=7&seed=3")
    driver.until(lambda: game_of(driver).field.garbage.rows)
    yield "play-versus"
    driver.app.ui.change(touch="gestures")
    for mode in ("classic", "pivot", "blueprint"):
        driver.open(f"#play={mode}&level=9&seed=3")
        driver.wait(14_000 if mode != "classic" else 7000, step=250)
        yield f"play-{mode}"
    driver.click("Pause", "Menu")
    yield "menu-continue"
    driver.click("Unfinished games")
    yield "unfinished"
    driver.click("Back")


def _afterwards(driver: Driver) -> Iterator[str]:
    driver.click("Solo", "Sprint", "Race your best")
    autoplay(driver, 20, _HUMAN._replace(pace=3.4))
    yield "play-race"
    autoplay(driver, 200, _HUMAN._replace(pace=3.4))
    driver.until_screen("result")
    driver.wait(700)
    yield "result"
    driver.click("Watch")
    driver.until_screen("replay")
    driver.wait(6000, step=500)
    yield "replay"
    driver.click("Back", "Review")
    yield "review-working"
    driver.host.slice_ms = 0.002
    driver.until(lambda: driver.app.screen.reviewing.done)  # type: ignore[attr-defined]
    driver.host.slice_ms = 0.1
    yield "review"
    yield from review_tour.tour(driver)
