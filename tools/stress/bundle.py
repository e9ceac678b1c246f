"""The built game in Chromium, unchanged, with the monkey loaded beside it."""

from binascii import b2a_base64
from pathlib import Path
from typing import Any

from game.storage.store import MemoryStore
from tools.browser import Page

_HERE = Path(__file__).parent
_INSIDE = """dropper errands hands in_page ledger memory monkey own_relays soak ways_out""".split()  # noqa: SIM905
_PREFIX = "plumbfall."


class Bundle:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        source = (_HERE / "page.js").read_text(encoding="utf-8")
        page.cdp("Page.addScriptToEvaluateOnNewDocument", source=f"{{{source}}}")
        page.open(url, screen="menu")
        page.run(
            """const { FS } = stress.python;
            FS.mkdirTree("/game/assets/tools/stress");
            for (const [name, text] of Object.entries(arguments[0])) {
              FS.writeFile(`/game/assets/tools/stress/${name}.py`, text);
            }""",
            {name: (_HERE / f"{name}.py").read_text(encoding="utf-8") for name in _INSIDE},
        )
        self.python("import sys; sys.path_importer_cache.clear()")
        self.python("from tools.stress.in_page import Driving, app, drop, leak")
        self.python("from tools.stress.dropper import skip_first_steps")

    def python(self, code: str) -> Any:
        return self.page.run("return stress.python.runPython(arguments[0])", code)

    def storage(self) -> MemoryStore:
        """A copy of what localStorage holds."""
        store, held = MemoryStore(), self.page.run("return Object.entries(localStorage)")
        store.texts = {key[len(_PREFIX) :]: text for key, text in held if key.startswith(_PREFIX)}
        return store

    def ask(self, expression: str) -> Any:
        """Unlike `Page.run`, this leaves nothing on the page's heap."""
        answer = self.page.cdp("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer["result"].get("description")
        return answer["result"]["value"]

    def longest_freeze(self, heavy: str | bytes) -> float:
        """The most milliseconds between two frames, from bringing it until it is open."""
        data = b2a_base64(heavy).decode() if isinstance(heavy, bytes) else None
        event = ["FileOpened", "heavy", data] if data else ["Pasted", heavy]
        self.python("app.router.home()")
        longest = self.page.run("return stress.longestFreeze(arguments[0])", event)
        assert not self.page.errors(), self.page.errors()
        return float(longest)
