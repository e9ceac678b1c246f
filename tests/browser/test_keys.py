"""The keyboard on our page."""

import pytest

# SDL listens on the window, so this listener on the way down sees what the browser is left with.
WATCH_DEFAULTS = """
window.seen = [];
const stop = (window.realStop ??= Event.prototype.stopImmediatePropagation);
Event.prototype.stopImmediatePropagation = function () {
  if (this.type === "keydown") seen.push(this);
  stop.call(this);
};"""
CTRL, META = 2, 4


@pytest.fixture
def probe(shared_probe):
    return shared_probe


def raw_key(page, kind, code, key, **details):
    page.cdp("Input.dispatchKeyEvent", type=kind, code=code, key=key, **details)


def test_keys_arrive_in_order_with_the_dom_events_own_time(any_shared_probe):
    probe, page = any_shared_probe, any_shared_probe.page
    page.run(WATCH_DEFAULTS)
    page.press("ArrowLeft", "ShiftLeft+KeyZ", "ControlLeft+KeyY")
    assert probe.events("Key", "code", "down") == [
        *[("ArrowLeft", True), ("ArrowLeft", False)],
        *[("ShiftLeft", True), ("KeyZ", True), ("KeyZ", False), ("ShiftLeft", False)],
        *[("ControlLeft", True), ("KeyY", True), ("KeyY", False), ("ControlLeft", False)],
    ]
    presses = [key for key in probe.events("Key") if key["down"]]
    assert [key["code"] for key in presses if key["chord"]] == ["KeyY"]
    assert [key["code"] for key in presses if key["shift"]] == ["ShiftLeft", "KeyZ"]
    stamps = page.run("return seen.map((event) => event.timeStamp)")
    assert [key["time"] for key in presses] == pytest.approx(stamps, abs=1)
    assert all(key["time"] <= key["now"] for key in presses)


def test_the_browser_keeps_every_key_that_is_not_claimed(probe):
    probe.ask("host.claim_keys(['Space', 'KeyF', 'KeyR'], ['KeyZ'])")
    probe.page.run(WATCH_DEFAULTS)
    probe.page.press("Space", "KeyF", "ControlLeft+KeyF", "ControlLeft+KeyZ", "KeyZ", "ArrowUp")
    raw_key(probe.page, "rawKeyDown", "F12", "F12")
    raw_key(probe.page, "rawKeyDown", "KeyR", "r", modifiers=CTRL)
    script = "return seen.filter((e) => e.defaultPrevented).map((e) => [e.code, e.ctrlKey])"
    assert probe.page.run(script) == [["Space", False], ["KeyF", False], ["KeyZ", True]]


def test_a_system_repeat_is_not_a_press(probe):
    raw_key(probe.page, "rawKeyDown", "Space", " ")
    raw_key(probe.page, "rawKeyDown", "Space", " ", autoRepeat=True)
    assert probe.events("Key", "code", "down") == [("Space", True)]


def test_azerty_keys_are_physical_and_show_their_own_labels(probe):
    raw_key(probe.page, "rawKeyDown", "KeyZ", "w")
    raw_key(probe.page, "rawKeyDown", "Digit2", "é")
    assert probe.events("Key", "code") == [("KeyZ",), ("Digit2",)]
    assert probe.ask("[host.key_label(c) for c in ('KeyZ', 'Digit2', 'Space')]") == ["W", "É", None]


def test_keys_work_with_an_ime_on(probe):
    raw_key(probe.page, "rawKeyDown", "KeyX", "Process", windowsVirtualKeyCode=229)
    raw_key(probe.page, "keyUp", "KeyX", "x")
    assert probe.events("Key", "code", "down") == [("KeyX", True), ("KeyX", False)]


def test_releases_that_cmd_swallows_leave_no_key_down(probe):
    raw_key(probe.page, "rawKeyDown", "ArrowLeft", "ArrowLeft")
    raw_key(probe.page, "rawKeyDown", "MetaLeft", "Meta", modifiers=META)
    raw_key(probe.page, "rawKeyDown", "KeyZ", "z", modifiers=META)
    raw_key(probe.page, "rawKeyDown", "KeyZ", "z", modifiers=META)
    raw_key(probe.page, "keyUp", "MetaLeft", "Meta")
    keys = probe.events("Key", "code", "down")
    assert dict(keys) == {"ArrowLeft": False, "MetaLeft": False, "KeyZ": False}
    assert keys.count(("KeyZ", True)) == 2


def test_losing_focus_releases_held_keys(probe):
    raw_key(probe.page, "rawKeyDown", "ArrowLeft", "ArrowLeft")
    probe.page.run("dispatchEvent(new Event('blur'))")
    assert probe.events("Key", "down") == [(True,), (False,)]
    assert probe.events("Attention", "present") == [(False,)]


def test_a_text_field_takes_the_keys_until_enter(any_shared_probe):
    probe, page = any_shared_probe, any_shared_probe.page
    probe.ask("host.claim_keys(['Space', 'KeyT'], [])")
    probe.ask("host.edit_text(Rect(20, 60, 300, 48), 'é', 'Queue')")
    page.press("End", "KeyT", "Space", "KeyI", "KeyO", "Backspace", "Enter")
    assert probe.events("TextEdited", "text", "state")[-2:] == [
        ("ét i", "typing"),
        ("ét i", "done"),
    ]
    assert probe.events("Key") == []
    page.press("KeyT")
    assert probe.events("Key", "code") == [("KeyT",)] * 2


def test_an_imes_enter_does_not_close_the_field(probe):
    probe.ask("host.edit_text(Rect(20, 60, 300, 48))")
    probe.page.cdp("Input.imeSetComposition", text="fang", selectionStart=4, selectionEnd=4)
    raw_key(probe.page, "rawKeyDown", "Enter", "Enter", windowsVirtualKeyCode=229)
    probe.page.cdp("Input.insertText", text="方")
    probe.page.press("Escape")
    assert probe.events("TextEdited", "text", "state")[-2:] == [
        ("方", "typing"),
        ("方", "cancelled"),
    ]


def test_a_pad_reports_changes_and_can_be_replugged(probe):
    plug = """navigator.getGamepads = () => [null, arguments[0] === null ? null : {
      index: 1, connected: true, timestamp: 0, axes: [0.001, -1],
      buttons: [{ value: arguments[0], pressed: arguments[0] > 0 }] }]"""
    for button in (0, 0, 1, None, 0.5):
        probe.page.run(plug, button)
        probe.page.frames()
    assert probe.events("Pad", "id", "buttons", "axes") == [(1, [b], [0, -1]) for b in (0, 1, 0.5)]
    assert probe.events("PadLost", "id") == [(1,)]
    probe.page.run("delete navigator.getGamepads")
