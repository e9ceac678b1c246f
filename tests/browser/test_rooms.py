"""Live rooms in the built game, over real mosquitto."""

import contextlib
import json
import os
import select
import shutil
import socket
import time

import pytest

from game.formats.playback import verifying
from game.formats.replay import from_text
from game.formats.standings import standings_of
from game.net.limits import MOST_GRACE_MS
from game.work import finish
from tests.browser.desktop_player import desktop_player
from tests.host.live.listening import eventually
from tools.browser import serve
from tools.headless import Driver

SMALL = (640, 480)  # to draw less
COUNT_FRAMES = """window.framesSeen = 0;
(function next() { framesSeen++; requestAnimationFrame(next); })();"""
# As if it had taken half a minute longer to load.
SLOW_TO_LOAD = """{
  const now = performance.now.bind(performance);
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  performance.now = () => now() + 30000;
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return stamp.call(this) + 30000; },
  });
}"""
WATCH_THE_NETWORK = """window.reached = [];
addEventListener("securitypolicyviolation", ({ blockedURI }) => reached.push(blockedURI));
for (const name of ["WebSocket", "Worker", "RTCPeerConnection", "EventSource"])
  window[name] = new Proxy(window[name], {
    construct: (made, given) => (reached.push(name), new made(...given)),
  });"""
CACHED = """return navigator.serviceWorker.ready.then(() => caches.keys())
  .then(([name]) => caches.open(name)).then((cache) => cache.keys())
  .then((requests) => requests.map(({ url }) => url));"""


def with_relays(site, folder, urls):
    """The site as `--relay` would have built it, without the wait."""
    shutil.copytree(site, folder, copy_function=os.link, ignore=lambda *_: ["index.html"])
    page = (site / "index.html").read_text(encoding="utf-8")
    assert page.count('"relays": []') == 1
    named = page.replace('"relays": []', f'"relays": {json.dumps(urls)}')
    (folder / "index.html").write_text(named, encoding="utf-8")
    return folder


def prefer_one_round(page, url):
    driver = Driver(options={"room": {"rounds": 1}})
    driver.app.profile.flush()
    page.driver.get(url + "licences.txt")
    page.run(
        "localStorage['plumbfall.settings'] = arguments[0]", driver.host.store.read("settings")
    )


def until(player, **wanted):
    def reached():
        status = player.status()
        assert status["screen"] != "error", player.errors()
        return status if wanted.items() <= status.items() else None

    return eventually(reached, 90, lambda: f"wanted {wanted}, but {player.status()}")


def drop(player):
    """One more piece."""
    pieces = player.status()["pieces"]
    eventually(lambda: player.status()["pieces"] > pieces or player.press("Space"), pause=0.3)


@contextlib.contextmanager
def hidden(page):
    """Behind another tab, where it gets no frame."""
    page.run(COUNT_FRAMES)
    cover = page.cdp("Target.createTarget", url="about:blank")
    page.wait(lambda: page.run("return document.hidden"))
    frames = page.run("return framesSeen")
    yield
    assert page.run("return framesSeen") <= frames + 1
    page.cdp("Target.closeTarget", **cover)
    page.wait(lambda: not page.run("return document.hidden"))


@pytest.fixture
def firefox(lend):
    yield from lend("firefox")


@pytest.fixture
def url(site, relays, tmp_path, monkeypatch):
    """Of the game with these relays, which the desktop has too."""
    urls = [each.url for each in relays]
    monkeypatch.setenv("PLUMBFALL_RELAYS", " ".join(urls))
    with serve(with_relays(site, tmp_path / "site", urls)) as server:
        yield server.url


def test_chromium_firefox_and_the_desktop_agree_through_every_mishap(
    new_page, firefox, url, relays
):
    chromium = new_page(size=SMALL, brief=True, throttles=True)
    firefox.resize(*SMALL)
    prefer_one_round(chromium, url)
    chromium.cdp("Page.addScriptToEvaluateOnNewDocument", source=SLOW_TO_LOAD)
    chromium.open(url + "#room=new", "lobby")
    invitation = chromium.status()["link"]
    assert invitation.startswith(url + "#room=")

    with contextlib.ExitStack() as stack:
        with hidden(chromium):  # the owner has gone to send the link
            desktop = stack.enter_context(desktop_player(invitation))
            eventually(lambda: desktop.away() == [True, False])
        firefox.open(invitation, "lobby")
        players = chromium, firefox, desktop
        for player in players:
            until(player, screen="lobby", players=3)
        for player in players:
            player.press("Enter")
        for player in players:
            until(player, screen="play")
            drop(player)

        assert desktop.app.screen.visit.view.grace == MOST_GRACE_MS // 1000
        relays[0].kill()
        for player in players:
            drop(player)
        pieces, left_at = chromium.status()["pieces"], time.monotonic()
        chromium.reload()
        assert until(chromium, screen="play")["pieces"] >= pieces
        absence = 1000 * (time.monotonic() - left_at)
        assert absence < MOST_GRACE_MS, "this machine is too busy to reload in time"
        drop(chromium)
        eventually(lambda: desktop.away() == [False] * 3)
        with hidden(chromium):
            drop(firefox)
            eventually(lambda: desktop.away()[0])
        eventually(lambda: desktop.away() == [False] * 3)
        drop(chromium)

        def top_out():
            for loser in (firefox, desktop):
                if loser.status()["screen"] == "play":
                    loser.press("Space")
            return desktop.status()["screen"] == "result"

        eventually(top_out, 90, pause=0.15)
        results = [until(player, screen="result") for player in players]

    assert [each["won"] for each in results] == [True, False, False]
    replays = [from_text(each["link"]).in_seat_order() for each in results]
    assert replays[0] == replays[1] == replays[2]
    finish(verifying(replays[0]))
    assert standings_of(replays[0].rounds).winner == 0
    assert replays[0].games[0].result.pieces >= pieces + 2
    assert chromium.errors() == firefox.errors() == []


def test_outside_a_room_the_game_makes_no_outside_request(tab, site, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as relay:
        address = f"ws://127.0.0.1:{relay.getsockname()[1]}"
        with serve(with_relays(site, tmp_path / "site", [address])) as server:
            tab.cdp("Page.addScriptToEvaluateOnNewDocument", source=WATCH_THE_NETWORK)
            tab.open(server.url + "#play=versus", "play")
            tab.press("Space")
            tab.run("location.hash = '#learn'")
            tab.wait_status(screen="lesson")
            stored = tab.run(CACHED)
            assert len(stored) > 30 and all(each.startswith(server.url) for each in stored)
            assert [path for path in server.requests if "/room-" in path] == []
            assert tab.run("return reached") == tab.outside_requests() == []
            assert select.select([relay], [], [], 0)[0] == []

            # Each of those watches does see a request.
            tab.run("fetch(arguments[0]).catch(() => {})", address.replace("ws", "http"))
            tab.wait(lambda: tab.run("return reached.length"))
            assert select.select([relay], [], [], 0)[0] == []  # the page's policy stopped it
            tab.run("location.hash = '#room=new'")
            assert select.select([relay], [], [], 60)[0] == [relay]
            assert tab.run("return reached.slice(1)") == ["Worker"]
            assert any("/room-" in path for path in server.requests)
