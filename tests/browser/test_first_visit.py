"""A first visit gets its menu from a small part of the game, and the others as they are needed."""

import gzip
import shutil
import threading

from tests.browser.test_late import NO_WORKER
from tools.browser import serve
from tools.browser.server import SUB_PATH

MOST_BYTES = 4_500_000
FIRST_GAME = "/first-game.tar.gz"


def choose_play_and_wait_in_vain(page, server):
    """The art comes last, as on a slow line, so that all which is done meanwhile is tried too."""
    page.cdp("Page.addScriptToEvaluateOnNewDocument", source=NO_WORKER)
    server.cut, art = FIRST_GAME, threading.Event()
    server.held["menu-art.tar.gz"] = art
    page.driver.get(server.url)
    page.wait(lambda: page.run("return bar.ariaValueNow") == "95")
    assert page.status()["screen"] == "loading"
    art.set()
    page.wait_status(screen="menu")
    page.press("Enter")
    page.wait_status(screen="waiting")
    page.wait(lambda: "interrupted" in page.run("return live.textContent"))


def test_the_menu_comes_from_few_bytes_and_a_cut_pack_can_be_tried_again(tab, server, site):
    page = tab
    choose_play_and_wait_in_vain(page, server)
    packs = [path for path in server.requests if "/pack-" in path and "/menu-" not in path]
    assert all(path.endswith(FIRST_GAME) for path in packs)  # the others wait for it
    before = server.requests[: server.requests.index(packs[0])]
    files = [site / (path.removeprefix(SUB_PATH) or "index.html") for path in before]
    assert 3_000_000 < sum(len(gzip.compress(f.read_bytes(), 6)) for f in files) <= MOST_BYTES
    server.cut = "/game.coach.bot.tar.gz"
    page.wait(lambda: page.press("Enter") or page.status()["screen"] == "lesson")
    page.run("location.hash = '#play=versus'")
    page.wait_status(screen="waiting")
    server.cut = None
    page.run("dispatchEvent(new Event('online'))")
    page.wait_status(mode="versus")
    assert page.errors() == []


def test_a_pack_that_a_new_deployment_removed_leads_to_a_reload(tab, site, tmp_path):
    page = tab
    shutil.copytree(site, tmp_path / "next", ignore=shutil.ignore_patterns(FIRST_GAME[1:], "*.mp3"))
    with serve(site) as server:
        choose_play_and_wait_in_vain(page, server)
        server.folder, asked = tmp_path / "next", len(server.requests)
        page.run("window.isOld = dispatchEvent(new Event('online'))")
        page.wait(lambda: any(path.endswith(FIRST_GAME) for path in server.requests[asked:]))
        page.wait(lambda: page.press("Enter") or not page.run("return window.isOld"))
        page.wait_status(screen="menu")


def test_a_player_with_games_gets_the_first_games_pack_before_the_menu(tab, server):
    page = tab
    page.cdp("Page.addScriptToEvaluateOnNewDocument", source=NO_WORKER)
    page.open(server.url + "#play=zen", "play")
    page.press("Space")
    page.wait_status(pieces=1)
    page.open(server.url, "menu")
    page.press("Enter")
    page.wait_status(mode="zen", pieces=1)
    assert page.errors() == []
