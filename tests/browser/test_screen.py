"""The canvas, touch, and the text that the page shows for the game."""

import pygame
import pytest

from tests.browser.probing import Probe

BLUE, RED, MARGIN = map(pygame.Color, ("#204060", "#ff0000", "#120e1c"))
MARKUP = "<img src=x> 方块 é 🙂"


@pytest.fixture
def probe(shared_probe):
    return shared_probe


def test_the_picture_fills_the_window_and_follows_its_size(any_shared_probe):
    probe, page = any_shared_probe, any_shared_probe.page
    page.resize(900, 600)
    probe.wait_for("Resized")
    width, height = page.run("return [innerWidth, innerHeight]")
    page.wait(lambda: probe.ask("host.surface.size") == [width, height] == [900, 600])
    picture = page.screenshot()
    assert [picture.get_at(at) for at in ((39, 39), (40, 40), (899, 599))] == [RED, BLUE, BLUE]
    page.click(700, 500)
    assert probe.events("Pointer", "phase", "x", "y", "touch")[-2:] == [
        ("down", 700, 500, False),
        ("up", 700, 500, False),
    ]
    page.resize(1280, 720)
    page.wait(lambda: probe.ask("host.surface.size") == [1280, 720])


def test_the_wheel_reaches_the_game(probe):
    probe.page.cdp("Input.dispatchMouseEvent", type="mouseWheel", x=5, y=6, deltaX=0, deltaY=120)
    assert probe.wait_for("Wheel", "x", "y", "distance") == [(5, 6, 120)]


def test_players_text_stays_text(probe):
    probe.ask(f"host.set_captions([Caption(Rect(50, 60, 300, 40), {MARKUP!r}, 20, (1, 2, 3))])")
    probe.ask(f"host.set_controls([RequestButton(Rect(0, 0, 9, 9), {MARKUP!r}, Paste(), False)])")
    probe.ask(f"host.announce({MARKUP!r})")
    texts = "return ['captions', 'controls', 'live'].map((id) => window[id].textContent)"
    assert probe.page.run(texts) == [MARKUP] * 3
    assert probe.page.run("return document.images.length") == 0
    box = probe.page.run("return captions.firstChild.getBoundingClientRect().toJSON()")
    assert (box["x"], box["y"], box["width"]) == (50, 60, 300)
    probe.ask("host.set_captions([])")
    assert probe.page.run("return captions.textContent") == ""


def test_a_nudge_moves_the_picture_and_nothing_that_is_pressed(any_shared_probe):
    probe, page = any_shared_probe, any_shared_probe.page
    probe.ask("host.set_controls([RequestButton(Rect(100, 100, 50, 50), 'Paste', Paste(), False)])")
    probe.ask("host.nudge(6, 4)")
    picture = page.screenshot()
    assert [picture.get_at(at) for at in ((6, 4), (45, 43), (46, 44))] == [RED, RED, BLUE]
    assert max(picture.get_at((2, 300))[:3]) < 60  # the uncovered edge
    assert picture.get_at((picture.width - 1, picture.height - 1)) == BLUE  # and no scroll bar
    assert page.run("return controls.firstChild.getBoundingClientRect().x") == 100
    page.click(700, 500)
    assert probe.events("Pointer", "x", "y")[-1] == (700, 500)
    probe.ask("host.nudge(0, 0)")
    picture = page.screenshot()
    assert [picture.get_at(at) for at in ((0, 0), (40, 40))] == [RED, BLUE]


def test_a_very_wide_window_gets_margins(new_page, probe_server):
    page = new_page(size=(3000, 1400))
    probe = Probe(page, probe_server.url)
    assert probe.ask("host.viewport[:2]") == [2100, 1400]
    picture = page.screenshot()
    assert [picture.get_at((x, 700)) for x in (449, 450, 2549, 2550)] == [
        MARGIN,
        BLUE,
        BLUE,
        MARGIN,
    ]
    page.click(460, 20)
    assert probe.events("Pointer", "x", "y")[-1] == (10, 20)


def test_a_phone(tab, probe_server):
    page = tab
    page.emulate_phone(390, 844, density=3)
    page.cdp("Emulation.setSafeAreaInsetsOverride", insets={"top": 47, "bottom": 34})
    probe = Probe(page, probe_server.url)
    assert probe.ask("host.viewport") == [780, 1688, 2, [0, 94, 0, 68]]
    assert probe.ask("host.traits.touch_first")

    page.touch("Start", (10, 20))
    page.touch("Start", (10, 20), (300, 400))
    page.touch("Move", (10, 20), (300, 500))
    page.touch("Cancel")
    first, second, *_ = pointers = probe.events("Pointer")
    assert first["id"] != second["id"]
    assert all(pointer["touch"] for pointer in pointers)
    assert [(each["phase"], each["x"], each["y"]) for each in pointers] == [
        *[("down", 20, 40), ("down", 600, 800), ("move", 600, 1000)],
        *[("cancel", 20, 40), ("cancel", 600, 1000)],
    ]

    probe.forget()
    page.swipe((200, 100), (200, 700), seconds=0.06)  # the pull that refreshes other pages
    stroke = probe.events("Pointer")
    assert [each["y"] for each in stroke] == [*range(200, 1401, 200), 1400]
    assert 55 < stroke[-1]["time"] - stroke[0]["time"] < 65
    page.cdp("Input.synthesizePinchGesture", x=200, y=400, scaleFactor=2, gestureSourceType="touch")
    assert page.run("return [scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]

    page.emulate_phone(844, 390)
    page.wait(lambda: probe.ask("host.surface.size") == [1688, 780])


def test_links_arrive_at_first_load_and_in_an_open_tab(page, probe_server):
    probe = Probe(page, probe_server.url + "?from=chat#play=zen")
    page.run("location.hash = 'fumen=v115@vh'")
    assert probe.events("LinkOpened", "text") == [("#play=zen",), ("#fumen=v115@vh",)]
    assert probe.ask("host.traits.link_base") == probe_server.url
    probe.ask("host.clear_link()")
    assert page.run("return location.hash") == ""
