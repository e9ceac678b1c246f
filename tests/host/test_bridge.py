"""The bridge, against a page that converts values as badly as pygbag's runtime does."""

import gc
import json
import sys
import types
import weakref

import pytest

from game.host.browser.bridge import Bridge, PageError


class PygbagProxy:
    """Takes only strings, reads their UTF-8 as Latin-1, and holds functions weakly."""

    def __setattr__(self, name, function):
        vars(self)[name] = weakref.ref(function)

    def call(self, name, arguments, /):
        if name == "refuse":
            return '[null, "QuotaExceededError"]'
        return json.dumps([json.loads(arguments.encode().decode("latin-1"))])


def test_any_text_and_any_integer_crosses_intact():
    values = ["é 方块 🙂 \0 \udc80", 2**40, None, [1.5]]
    assert Bridge(PygbagProxy()).call("echo", *values) == values


def test_posted_calls_cross_in_order_with_the_next_call_or_a_flush():
    crossings = []

    def call(name, arguments):
        crossings.append([name, json.loads(arguments)])
        return "[7]"

    bridge = Bridge(types.SimpleNamespace(call=call))
    bridge.post("play", "drop", 1)
    bridge.post("announce", "Quad")
    assert not crossings
    assert bridge.call("read", "key") == 7
    bridge.post("vibrate", 8)
    bridge.flush()
    bridge.flush()
    together = [["play", ["drop", 1]], ["announce", ["Quad"]], ["read", ["key"]]]
    assert crossings == [["several", together], ["vibrate", [8]]]


def test_a_refusal_is_an_error_that_names_its_cause():
    with pytest.raises(PageError, match="Quota"):
        Bridge(PygbagProxy()).call("refuse")


def test_the_frame_callback_is_kept_alive():
    page, frames = PygbagProxy(), []
    bridge = Bridge(page)
    bridge.offer_frame(lambda: frames.append(1))
    gc.collect()
    page.frameNow()()
    assert frames == [1]


@pytest.mark.parametrize("window", [{"host": None}, {}], ids=["pygbag", "pyodide"])
def test_a_page_that_is_not_ours_is_recognised(window, monkeypatch):
    monkeypatch.setitem(sys.modules, "js", types.SimpleNamespace(**window))
    assert Bridge.to_our_page() is None
