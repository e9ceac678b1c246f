"""The finished game in the built bundle, with real key and touch events."""

import time
from pathlib import Path

import pygame
import pytest

from game.engine.rules import RULE_SETS
from game.fork import STORAGE_PREFIX
from game.formats.playback import verify
from game.formats.replay import encode, from_file, from_text
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from game.ui.input.strays import DOUBLE_MS
from game.ui.render import tokens
from tests.ui.players import PHONE, top_out
from tools.headless import Driver

CORPUS = Path(__file__).parents[1] / "fixtures" / "replays"
DROP = """const transfer = new DataTransfer();
transfer.items.add(new File([new Uint8Array(arguments[0])], "game.plumbfall"));
stage.dispatchEvent(new DragEvent("drop", { dataTransfer: transfer, bubbles: true }));"""
MODE_FOR_RULES = {
    "modern": "marathon",
    "master": "master",
    "league": "custom&rules=league",
    "classic": "classic&level=19",
    "pivot": "pivot",
    "blueprint": "blueprint",
}


def until(page, reached, act=lambda: None):
    """A busy machine can stall a frame long enough to pause the game, so this resumes it."""

    def step():
        status = page.status()
        assert status["screen"] != "error", page.errors()
        if reached(status):
            return status
        if status["screen"] == "pause":
            page.press("Enter")
        elif status["screen"] == "play":
            act()
        page.frames(3)
        return None

    return page.wait(step)


def at(screen):
    return lambda status: status["screen"] == screen


def skip_countdowns(page, server):
    """As a player who has turned them off."""
    Profile(store := MemoryStore()).change(countdown=0)
    stored = {f"{STORAGE_PREFIX}.{key}": store.read(key) for key in store.list("setting.")}
    page.driver.get(server.url + "icon-192.png")
    page.run("Object.assign(localStorage, arguments[0])", stored)


def test_a_replay_file_opens_though_the_runtime_lacks_its_codec_module(page, server):
    text = (CORPUS / "sprint.plumbfall").read_text(encoding="utf-8")
    page.open(server.url, screen="menu")
    for encoding in ("utf-16-le", "utf-16", "utf-32"):
        page.run(DROP, list(text.encode(encoding)))
        page.wait_status(screen="replay")
        page.press("Escape")
        page.wait_status(screen="menu")


def pixels(page):
    return pygame.image.tobytes(page.screenshot(), "RGB")


def spoken(page):
    return page.run("return document.getElementById('live').textContent")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_game_played_in_webassembly_verifies_natively(page, server, rules):
    skip_countdowns(page, server)
    page.open(f"{server.url}#play={MODE_FOR_RULES[rules]}&seed=7")
    until(page, at("play"))
    page.key_down("ArrowLeft")
    page.press("ArrowUp")
    page.frames(30)
    page.key_up("ArrowLeft")
    page.key_down("ArrowDown")
    status = until(page, at("result"), lambda: page.press("Space"))
    page.key_up("ArrowDown")
    replay = from_text(status["link"])
    verify(replay)
    assert replay.games[0].setup.build().rules.name == rules
    assert replay.games[0].result.pieces == status["pieces"] > 3


def test_every_native_replay_plays_to_its_result_in_webassembly(page, server):
    page.open(server.url, "menu")
    versions = sorted(CORPUS.parent.glob("replays*/*.plumbfall"))
    assert len({file.parent for file in versions}) > 1
    for file in [*versions, CORPUS.parent / "master/s4.plumbfall"]:
        replay = from_file(file.read_bytes())
        page.run("location.hash = arguments[0]", f"#replay={encode(replay)}")
        # The viewer opens only once the whole replay has played to its recorded result.
        page.wait_status(screen="replay", mode=replay.games[0].setup.mode)
        page.press("Escape")
        page.wait_status(screen="menu")


def test_a_closed_game_continues_and_its_link_is_watched_and_reviewed(any_page, server):
    page = any_page
    skip_countdowns(page, server)
    page.open(server.url + "#play=sprint&seed=1")
    until(page, lambda status: status["pieces"] >= 3, lambda: page.press("Space"))
    pieces = page.status()["pieces"]
    page.reload("menu")
    page.press("Enter")
    page.wait_status(screen="pause", mode="sprint", pieces=pieces)
    result = until(page, at("result"), lambda: page.press("Space"))
    page.wait(lambda: "Game over" in spoken(page))
    page.open(result["link"] + ".", "replay")
    page.press("ArrowDown", "ArrowRight", "Enter")
    page.wait_status(screen="review", pieces=result["pieces"])
    page.wait(lambda: "Accuracy" in spoken(page))
    assert not page.errors()


def test_an_unknown_link_is_explained_on_the_menu(page, server):
    page.open(server.url + "#play=<b>chess</b>", "menu")
    page.wait(lambda: "names a mode" in spoken(page))
    assert page.run("return document.querySelectorAll('b').length") == 0


def test_the_bot_plays_and_attacks(page, server):
    skip_countdowns(page, server)
    page.open(server.url + "#play=versus&opponent=8&seed=1")
    until(page, at("play"))
    until(page, lambda status: status["pieces"] >= 8, lambda: page.press("Space"))
    page.wait(lambda: "Round lost" in spoken(page) or page.press("Space"))
    assert not page.errors()


def test_a_phone_plays_to_the_result_and_keeps_a_changed_setting(tab, server):
    page = tab
    page.emulate_phone(*PHONE)
    page.open(server.url, "menu")
    # The same game with no window says where things are.
    twin = Driver(PHONE, density=2, touch=True)

    def tap(title, screen):
        x, y = twin.control(title).rect.center
        twin.click(title)
        page.tap(x / 2, y / 2)
        page.wait_status(screen=screen)
        page.frames(3)

    def is_panel(point):
        picture = page.screenshot()
        zoom = picture.width / PHONE[0]
        colour = picture.get_at((round(point[0] * zoom), round(point[1] * zoom)))
        return colour[:3] == twin.app.ui.pen.rgb(tokens.PANEL)

    tap("Play", "lesson")
    tap("I know how to play", "play")
    page.swipe((200, 500), (90, 503), seconds=0.3)
    page.tap(320, 500)
    page.swipe((200, 600), (200, 480))
    flick = lambda: page.swipe((200, 400), (204, 600), seconds=0.08)  # noqa: E731
    status = until(page, at("result"), flick)
    steps = [entry.action for entry in from_text(status["link"]).games[0].inputs if entry.action]
    assert steps[:7] == ["left"] * 4 + ["cw", "hold", "drop"]

    twin.until_screen("play")
    top_out(twin)
    twin.stroke([(1, 1)])
    page.frames(40)
    tap("Menu", "menu")
    tap("Settings", "settings")
    tap("Touch", "settings")
    time.sleep(DOUBLE_MS / 1000)  # the next row is where "Touch" was
    tap("Play with", "settings")
    page.reload("menu")
    twin.app.router.home()
    twin.frame()
    tap("Play", "play")
    drop = twin.app.screen.controller.zones["drop"]
    assert is_panel((drop.x / 2 + 20, drop.centery / 2))
    page.tap(drop.centerx / 2, drop.centery / 2)
    page.wait_status(pieces=1)
    assert page.run("return [scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_the_canvas_after_partial_updates_equals_a_whole_picture(any_page, server):
    page = any_page
    page.open(server.url + "#play=practice&seed=1", "play")
    page.run(
        """const canvas = document.getElementById("canvas").getContext("2d");
        const put = canvas.putImageData;
        window.widths = [];
        canvas.putImageData = (...given) => (widths.push(given[5]), put.apply(canvas, given));"""
    )
    page.press("ArrowLeft", "ArrowLeft", "ArrowUp")
    page.frames(5)
    widths, partial = page.run("return widths"), pixels(page)
    assert widths and max(widths) < 400
    page.press("Escape")
    page.wait_status(screen="pause")
    page.press("Escape")
    page.wait_status(screen="play")
    assert pixels(page) == partial
