"""Late assets: after the first screen, whole, once, and offline too."""

import zlib

import pytest

from game.paths import ASSETS
from game.ui.text.language import available
from tests.browser.probing import Probe
from tests.browser.stand_in import HERE, build_on_stand_in
from tools.browser import serve

PICTURE = max((ASSETS / "backdrops").glob("*.jpg"), key=lambda file: file.stat().st_size)
NAME = f"backdrops/{PICTURE.name}"
ASK = f"host.late_asset({NAME!r})"
CHECKSUM = f"(data := {ASK}) and __import__('zlib').crc32(data)"
NO_WORKER = "delete Navigator.prototype.serviceWorker"
ASKS_BEFORE_ITS_FIRST_SCREEN = f"""
Probe.paint, Probe.show = (lambda self: self.{ASK}), Probe.paint
asyncio.run("""


def arrives(probe):
    checksum = probe.page.wait(lambda: probe.ask(CHECKSUM), 30)
    return checksum == zlib.crc32(PICTURE.read_bytes())


def late_requests(server):
    return [path.rsplit("/", 1)[1] for path in server.requests if "/late-" in path]


def test_it_is_fetched_once_after_the_first_screen_and_decodes(tab, build, tmp_path):
    source = (HERE / "probe.py").read_text("utf-8")
    early = source.replace("\nasyncio.run(", ASKS_BEFORE_ITS_FIRST_SCREEN)
    (tmp_path / "main.py").write_text(early, "utf-8")
    page = tab
    page.cdp("Page.addScriptToEvaluateOnNewDocument", source=NO_WORKER)
    with serve(build(tmp_path / "main.py")) as server:
        page.driver.get(server.url)
        page.wait(lambda: page.run("return Boolean(window.probe)"))
        probe = Probe(page)
        assert probe.ask(f"[{ASK}, host.late_asset('late/absent-é.jpg')]") == [None, None]
        page.frames(5)
        assert (page.status()["screen"], late_requests(server)) == ("loading", [])
        probe.ask("probe.show()")
        assert arrives(probe)
        assert late_requests(server) == [PICTURE.name]
    load = f"__import__('pygame').image.load(__import__('io').BytesIO({ASK}), {NAME!r})"
    assert min(probe.ask(f"{load}.size")) > 100


def test_a_cut_download_is_tried_again_without_a_word(tab, probe_server):
    page = tab
    page.cdp("Page.addScriptToEvaluateOnNewDocument", source=NO_WORKER)
    probe_server.cut = PICTURE.name
    probe = Probe(page, probe_server.url)
    page.wait(lambda: probe.ask(ASK) or late_requests(probe_server))
    assert [probe.ask(ASK) for _frame in range(10)] == [None] * 10
    assert len(late_requests(probe_server)) < 5
    probe_server.cut = None
    assert arrives(probe)
    assert probe.events("Notice") == page.errors() == []


@pytest.mark.parametrize("runtime", ["pyodide", "pygbag"])
def test_one_that_was_never_asked_for_is_there_offline(page, probe_site, tmp_path, runtime):
    site = probe_site if runtime == "pyodide" else build_on_stand_in(tmp_path, HERE / "probe.py")
    with serve(site) as server:
        Probe(page, server.url)
        page.wait(lambda: page.run("return Boolean(navigator.serviceWorker.controller)"))
    page.cdp("Network.clearBrowserCache")
    assert arrives(Probe(page, server.url))


def packs_asked_for(server):
    names = (path.rsplit("/", 1)[1] for path in server.requests if "/pack-" in path)
    return [name for name in names if name.removesuffix(".tar.gz") in available()]


@pytest.mark.parametrize("browser_language", ["en-US", "zh-CN"])
def test_a_language_comes_first_only_for_those_who_speak_it(new_page, probe_site, browser_language):
    page = new_page(language=browser_language)
    page.cdp("Page.addScriptToEvaluateOnNewDocument", source=NO_WORKER)
    is_there = "(__import__('game.paths').paths.ASSETS / 'fonts/zh-Hans-bold.otf').exists()"
    is_spoken = browser_language == "zh-CN"
    with serve(probe_site) as server:
        probe = Probe(page, server.url)
        assert (probe.ask(is_there), bool(packs_asked_for(server))) == (is_spoken, is_spoken)
        assert probe.ask("[host.has_pack('en'), host.has_pack('zh-Hans')]") == [True, is_spoken]
        page.wait(lambda: probe.ask("host.has_pack('zh-Hans')"))
        assert probe.ask(is_there)
        assert packs_asked_for(server) == ["zh-Hans.tar.gz"]
