"""Copy, share, paste and files, which must happen inside the gesture and only once."""

import pytest
from selenium.webdriver.common.by import By

from game.host.events import MAX_FILE_BYTES
from tests.browser.probing import Probe

RECORD_SHARES = """window.shares = [];
navigator.share = async (content) => void shares.push([content, window.event?.type ?? null]);"""
DROP = """const transfer = new DataTransfer();
transfer.items.add(new File([new Uint8Array(arguments[1]).fill(200)], arguments[0]));
stage.dispatchEvent(new DragEvent("drop", { dataTransfer: transfer, bubbles: true }));"""


@pytest.fixture
def probe(shared_probe):
    return shared_probe


def draw_button(probe, request, focused=False):
    probe.ask(
        f"host.set_controls([RequestButton(Rect(100, 100, 200, 100), 'Go', {request}, {focused})])"
    )
    probe.ask(f"setattr(probe, 'on_press', {request})")


def shares(probe):
    probe.page.run("return new Promise((done) => setTimeout(done, 500))")  # any second one is late
    return probe.page.run("return shares")


def test_a_click_shares_once_inside_the_gesture(any_shared_probe):
    probe, page = any_shared_probe, any_shared_probe.page
    page.run(RECORD_SHARES)
    draw_button(probe, "Share('40 lines')")
    page.click(150, 150)
    assert shares(probe) == [[{"text": "40 lines"}, "click"]]
    assert probe.events("Pointer", "phase")[-2:] == [("down",), ("up",)]


@pytest.mark.parametrize(("focused", "inside"), [(True, "keydown"), (False, None)])
def test_enter_shares_once(probe, focused, inside):
    probe.page.run(RECORD_SHARES)
    draw_button(probe, "Share('x')", focused)
    probe.page.press("Enter")
    assert shares(probe) == [[{"text": "x"}, inside]]
    probe.page.press("Enter")
    assert len(shares(probe)) == 2


def test_a_control_that_changes_only_its_kind_is_replaced(probe):
    probe.page.run(RECORD_SHARES)
    draw_button(probe, "Copy('x')")
    draw_button(probe, "Share('x')")
    probe.page.click(150, 150)
    assert shares(probe) == [[{"text": "x"}, "click"]]


def test_copied_text_comes_back_by_the_paste_shortcut(any_shared_probe):
    probe, page = any_shared_probe, any_shared_probe.page
    draw_button(probe, "Copy('方块 é')")
    page.click(150, 150)
    assert probe.wait_for("Notice", "topic")[-1] == ("copied",)
    page.press("ControlLeft+KeyV")
    assert probe.wait_for("Pasted", "text") == [("方块 é",)]


@pytest.mark.parametrize("setting", ["granted", "denied"])
def test_a_paste_button_gives_text_or_says_why_not(probe, setting):
    probe.page.cdp("Browser.setPermission", permission={"name": "clipboard-read"}, setting=setting)
    draw_button(probe, "Copy('v115@')")
    probe.page.click(150, 150)
    probe.wait_for("Notice")
    probe.forget()
    draw_button(probe, "Paste()")
    probe.page.click(150, 150)
    if setting == "granted":
        assert probe.wait_for("Pasted", "text") == [("v115@",)]
    else:
        assert probe.wait_for("Notice", "topic") == [("paste-failed",)]


def test_a_saved_file_can_be_picked_again(probe, tmp_path):
    probe.page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    probe.page.cdp("Page.setInterceptFileChooserDialog", enabled=True)
    probe.ask("host.perform(SaveFile('局.plumb', bytes(range(256))))")
    file = tmp_path / "局.plumb"
    probe.page.wait(lambda: file.exists() and file.read_bytes() == bytes(range(256)))
    draw_button(probe, "PickFile(('.plumb', '.json'))")
    probe.page.click(150, 150)
    picker = probe.page.driver.find_element(By.ID, "picker")
    assert picker.get_attribute("accept") == ".plumb,.json"
    picker.send_keys(str(file))
    assert probe.wait_for("FileOpened", "name", "data") == [(file.name, repr(bytes(range(256))))]


def test_a_file_that_is_sent_ahead_arrives_whole_after_one_that_was_abandoned(probe, tmp_path):
    probe.page.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    probe.ask("next(host.sending_ahead(SaveFile('cancelled.csv', b'x')))")
    save = "lambda file: [*host.sending_ahead(file), host.perform(file)]"
    probe.ask(f"({save})(SaveFile('long.csv', bytes(range(251)) * 200))")
    file = tmp_path / "long.csv"
    probe.page.wait(lambda: file.exists() and file.read_bytes() == bytes(range(251)) * 200)


def test_dropped_files_are_read_up_to_the_limit(probe):
    probe.page.run(DROP, "huge.png", MAX_FILE_BYTES + 1)
    probe.page.run(DROP, "empty.png", 0)
    probe.page.run(DROP, "skin.png", 2)
    probe.page.wait(lambda: len(probe.events("FileOpened")) == 2)
    opened = dict(probe.events("FileOpened", "name", "data"))
    assert opened == {"empty.png": "b''", "skin.png": repr(b"\xc8\xc8")}
    assert probe.events("Notice", "topic", "detail") == [("file-too-large", "huge.png")]


def test_a_tap_shares_once_and_a_scroll_does_not(tab, probe_server):
    page = tab
    page.emulate_phone(density=1)
    probe = Probe(page, probe_server.url)
    page.run(RECORD_SHARES)
    draw_button(probe, f"Share({probe.url!r})")
    page.tap(150, 150)
    assert shares(probe) == [[{"url": probe.url}, "click"]]
    probe.ask("setattr(probe, 'on_press', None)")
    page.swipe((150, 110), (150, 190))
    assert len(shares(probe)) == 1
