"""The loading screen, broken downloads and the error panel."""

import pygame
import pytest
from selenium.webdriver.common.by import By

from game.paths import ASSETS
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from tests.browser.probing import Probe
from tools.browser import serve
from tools.places import ROOT
from tools.web import archive
from tools.web.imports import module_of

RECORD_PROGRESS = """window.progress = [];
new MutationObserver((changes) => changes.forEach(({ oldValue }) => progress.push(Number(oldValue)))
).observe(document,
  { subtree: true, attributeOldValue: true, attributeFilter: ["aria-valuenow"] })"""
FILES = """pyodide.js pyodide.asm.js pyodide.asm.wasm python_stdlib.zip pygame.tar.gz
plumbfall.tar.gz first-game.tar.gz boot-pyodide.js keys.js"""


def shown(page, name):
    return page.driver.find_element(By.ID, name).text


def test_progress_climbs_and_each_file_is_fetched_once(tab, probe_server):
    page = tab
    page.cdp("Page.addScriptToEvaluateOnNewDocument", source=RECORD_PROGRESS)
    page.cdp(
        "Page.addScriptToEvaluateOnNewDocument", source="delete Navigator.prototype.serviceWorker"
    )
    Probe(page, probe_server.url)
    values = page.run("return progress")
    assert values == sorted(values)
    assert len(set(values)) > 4
    assert not page.driver.find_element(By.ID, "loading").is_displayed()
    files = [path for path in probe_server.requests if not path.endswith(".png")]
    assert len(files) == len(set(files))
    assert page.outside_requests() == page.errors() == []


@pytest.mark.parametrize("name", FILES.split())
def test_a_cut_download_offers_a_retry_that_works(page, probe_server, name):
    probe_server.cut = f"/{name}"
    page.open(probe_server.url + "#kept", screen="error")
    assert shown(page, "failure-title") == "The download was interrupted"
    probe_server.cut = None
    page.driver.find_element(By.ID, "reload").click()
    page.wait(lambda: page.status()["screen"] == "probe")
    assert page.run("return probe.events[0].text") == "#kept"


def test_a_cut_download_is_reported_in_every_browser(any_page, probe_server):
    probe_server.cut = ".wasm"
    any_page.open(probe_server.url, screen="error")
    assert shown(any_page, "failure-title") == "The download was interrupted"
    assert "pyodide.asm.wasm" in any_page.errors()[0]


def test_the_pages_own_words_follow_the_browsers_language(new_page, probe_server):
    page = new_page(language="zh-CN")
    probe_server.cut = "plumbfall.tar.gz"
    page.open(probe_server.url, screen="error")
    assert shown(page, "reload") == "重试"
    assert page.run("return document.documentElement.lang") == "zh-CN"


def loader_words(page, server):
    """The loader's step, the error panel's button and the language, with the game kept away."""
    server.cut = "plumbfall.tar.gz"
    page.open(server.url, screen="error")
    return page.run("return [step.textContent, reload.textContent, document.documentElement.lang]")


ENGLISH, CHINESE = ["Downloading", "Try again"], ["正在下载", "重试"]


def saved_language(tag):
    """The entry of `localStorage` that the game makes for that choice."""
    store = MemoryStore()
    Profile(store).change(language=tag)
    (key,) = store.list("setting.")
    return f"plumbfall.{key}", store.read(key)


@pytest.mark.parametrize(
    ("browser", "choices"),
    [
        ("en-US", {"zh-Hans": [*CHINESE, "zh-Hans"], "": [*ENGLISH, "en-US"]}),
        ("zh-CN", {"en": [*ENGLISH, "en"], "": [*CHINESE, "zh-CN"], "xx": [*ENGLISH, "en"]}),
    ],
)
def test_the_pages_own_words_follow_the_players_choice(new_page, probe_server, browser, choices):
    page = new_page(language=browser)
    by_default = loader_words(page, probe_server)
    for tag, words in choices.items():
        page.run("localStorage.setItem(...arguments)", *saved_language(tag))
        assert loader_words(page, probe_server) == words, tag
    key, text = saved_language("zh-Hans")
    for damaged in (text[:-3], "null", '{"version":1,"data":7}'):
        page.run("localStorage.setItem(...arguments)", key, damaged)
        assert loader_words(page, probe_server) == by_default, damaged


def test_a_crash_saves_the_game_and_offers_a_report(probe):
    page = probe.page
    probe.ask("host.set_language('zh_CN')")
    probe.order("1 / 0")
    page.wait_status(screen="error")
    assert page.run("return localStorage['plumbfall.salvaged']") == "yes"
    page.cdp("Browser.setPermission", permission={"name": "clipboard-read"}, setting="granted")
    page.driver.find_element(By.ID, "copy-report").click()
    page.wait(lambda: shown(page, "copy-report") == "已复制")
    assert shown(page, "failure-message").startswith("出了点问题")
    report = page.run("return navigator.clipboard.readText()")
    assert report.startswith("seed 7 <b>方块</b>\n\nTraceback")
    source = (ROOT / "game/ui/shell/loop.py").read_text("utf-8").splitlines()
    line = 1 + source.index(" " * 12 + "self.program.frame()")
    assert f'"game/ui/shell/loop.py", line {line}, in frame' in report
    assert "ZeroDivisionError" in report


def test_a_missing_asset_is_a_message_with_no_traceback(probe):
    probe.order("__import__('game.paths').paths.read_asset('lost.png')")
    probe.page.wait_status(screen="error")
    assert "assets/lost.png" in shown(probe.page, "failure-message")
    assert shown(probe.page, "failure-report") == ""


def test_a_stray_script_error_does_not_end_the_game(probe):
    probe.throw_stray_error()
    assert probe.page.status()["screen"] == "probe"


def test_a_fault_before_the_loop_starts_is_shown(page, build, tmp_path):
    (tmp_path / "main.py").write_text("import statistics\n")  # absent under pygbag, so here too
    with serve(build(tmp_path / "main.py")) as server:
        page.open(server.url, screen="error")
    assert "No module named 'statistics'" in shown(page, "failure-report")


def test_pictures_and_fonts_load_from_memory(probe):
    def loaded(loader, file, *more):
        memory = (
            f"__import__('io').BytesIO(open({file.relative_to(ROOT).as_posix()!r}, 'rb').read())"
        )
        return f"__import__('pygame').{loader}({', '.join([memory, *more])})"

    picture, font = ASSETS / "patterns.png", min((ASSETS / "fonts").glob("*.?tf"))
    probe.ask(f"probe.notes.append({loaded('font.Font', font, '40')})")
    assert probe.ask(f"{loaded('image.load', picture)}.size") == [*pygame.image.load(picture).size]
    assert probe.ask("probe.notes[0].render('Plumb', True, 'red').get_bounding_rect().width") > 80


def test_every_module_of_the_game_imports_from_bytecode_with_the_library_that_is_sent(probe):
    hook = "lambda event, details: event == 'compile' and probe.notes.append(str(details[1]))"
    probe.ask(f"__import__('sys').addaudithook({hook})")
    sources = [file.relative_to(ROOT) for file in archive.browser_files() if file.suffix == ".py"]
    names = [module_of(source) for source in sources]
    assert probe.ask(f"len([__import__(name) for name in {names}])") == len(names) > 50
    assert [name for name in probe.ask("probe.notes") if name.endswith(".py")] == []
