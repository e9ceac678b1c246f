"""Back, Forward, reloads and the address bar, in real browsers."""

import time

from game.formats.replay import encode, from_file
from tests.browser.test_game import CORPUS, DROP, at, skip_countdowns, until
from tests.ui.players import PHONE
from tools.headless import Driver

FILE = (CORPUS / "marathon.plumbfall").read_bytes()
LINK = f"#replay={encode(from_file(FILE))}"
ELSEWHERE = "icon-192.png"


def new_tab(page):
    """A browser keeps only so many entries, and the tests count them."""
    if page.browser != "webkit":  # which gives a new tab no frames
        page.driver.switch_to.new_window("tab")


def arrive(page, server, fragment="", screen="menu"):
    """From another page."""
    new_tab(page)
    page.driver.get(server.url + ELSEWHERE)
    page.driver.get(server.url + fragment)
    page.wait_loaded(screen)


def rests(page, screen, fragment=""):
    """Once the history has caught up with that screen."""
    page.wait_status(screen=screen)
    entry = "return [history.state?.depth, location.hash]"
    page.wait(lambda: page.run(entry) == [int(screen != "menu"), fragment], 20)
    page.frames(5)
    assert (page.status()["screen"], page.errors()) == (screen, [])


def go(page, steps):
    """After the script has returned: ChromeDriver runs one again if its page goes meanwhile."""
    page.run("setTimeout((steps) => history.go(steps), 30, arguments[0])", steps)


def leaves(page):
    go(page, -1)
    page.wait(lambda: page.driver.current_url.endswith(ELSEWHERE), 20)


def entries(page):
    return page.run("return history.length")


def test_back_pauses_then_shows_the_menu_then_leaves(any_page, server):
    page = any_page
    skip_countdowns(page, server)
    arrive(page, server, "#play=sprint&seed=1", None)
    until(page, lambda status: status["pieces"], lambda: page.press("Space"))
    until(page, at("play"))
    most = entries(page)
    go(page, -1)
    rests(page, "pause")
    go(page, -1)
    rests(page, "menu")
    go(page, 1)  # there is nothing to go forward to, and the link must not start again
    page.frames(20)
    rests(page, "menu")
    page.press("Enter")
    rests(page, "pause")
    assert (page.status()["pieces"] > 0, entries(page)) == (True, most)
    page.reload()
    rests(page, "menu")
    leaves(page)


def test_screens_and_pasted_links_pile_up_no_entries(any_page, server):
    page = any_page
    arrive(page, server)
    first = entries(page)
    for _visit in range(4):
        page.press("ArrowDown", "Enter")
        page.wait(lambda: page.run("return history.state.depth"))
        page.press("Escape")
        rests(page, "menu")
    assert entries(page) == first + 1
    for _paste in range(3):
        page.run("location.hash = 'play=zen'")
        page.wait(lambda: page.status()["screen"] in ("countdown", "play"))
        page.wait(lambda: page.run("return history.state?.depth === 1 && !location.hash"))
        page.driver.get(server.url + LINK)
        rests(page, "replay", LINK)
    assert entries(page) <= first + 2
    page.driver.get(server.url + LINK)  # the same address again
    page.wait_loaded("replay")
    for _screen in range(3):
        if page.status()["screen"] != "menu":
            go(page, -1)
            page.frames(30)
    rests(page, "menu")
    page.run("location.hash = 'play=chess'")
    page.frames(20)
    rests(page, "menu")
    leaves(page)


def test_a_link_that_replaces_the_menus_entry_does_not_lead_back_off_the_site(page, server):
    arrive(page, server)
    page.run("location.replace(arguments[0])", LINK)
    rests(page, "replay", LINK)
    page.press("Escape")
    rests(page, "menu")
    leaves(page)


def test_a_replay_outlasts_a_reload_and_forward_opens_it_again(any_page, server):
    page = any_page
    arrive(page, server, LINK, "replay")
    rests(page, "replay", LINK)
    most = entries(page)
    page.reload()
    rests(page, "replay", LINK)
    go(page, -1)
    rests(page, "menu")
    go(page, 1)
    rests(page, "replay", LINK)
    page.press("Escape")
    rests(page, "menu")
    page.reload()
    rests(page, "menu")
    assert entries(page) == most
    leaves(page)


def test_a_dropped_replay_outlasts_a_reload_even_if_too_long_for_the_address(page, server):
    arrive(page, server)
    page.run(DROP, list(FILE))
    rests(page, "replay", LINK)
    page.run("host.call('keepHistory', JSON.stringify([true, arguments[0]]))", LINK + " " * 20_000)
    rests(page, "replay")
    page.reload()
    rests(page, "replay", LINK)


def test_a_frame_leaves_its_pages_history_alone(any_page, server):
    page = any_page
    new_tab(page)
    page.driver.get(server.url + "licences.txt")
    before = entries(page)
    page.run(
        """const frame = Object.assign(document.createElement("iframe"), { src: arguments[0] });
        frame.style = "width: 800px; height: 600px";
        document.body.replaceChildren(frame);""",
        server.url + LINK,
    )
    page.driver.switch_to.frame(0)
    page.wait_status(screen="replay")
    page.wait(lambda: page.run("return location.hash") == LINK)
    page.click(30, 300)
    page.press("Escape")
    page.wait_status(screen="menu")
    page.wait(lambda: page.run("return location.hash") == "", 20)
    page.press("Enter")
    page.wait_status(screen="lesson")
    page.wait(lambda: page.run("return location.hash") == "#learn", 20)
    page.driver.switch_to.default_content()
    assert (entries(page), page.run("return history.state")) == (before, None)


def test_a_double_tap_presses_nothing_on_the_next_screen(tab, server):
    twin = Driver(PHONE, touch=True)
    twin.click("Settings")
    back = twin.control("Back").rect.center
    twin.click("Sound")
    assert twin.control("Back").rect.center == back
    twin.click("Back")
    sound = twin.control("Sound").rect.center
    twin.click("Back")

    page = tab
    page.emulate_phone(*PHONE, density=1)
    page.open(server.url, "menu")
    for spot in (twin.control("Settings").rect.center, sound):
        page.tap(*spot)
        page.frames(40)
    began, finger = time.time(), [{"x": back[0], "y": back[1]}]
    for number, (phase, points) in enumerate([("touchStart", finger), ("touchEnd", [])] * 2):
        page.frames(3)  # the timestamps keep it a double tap, however busy the machine is
        stamp = began + 0.04 * number
        page.cdp("Input.dispatchTouchEvent", type=phase, touchPoints=points, timestamp=stamp)
    page.frames(40)
    assert page.status()["screen"] == "settings"
    page.tap(*back)
    rests(page, "menu")
