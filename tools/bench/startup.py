"""From the start of loading to the menu, beside the bare runtime in the same page."""

import tempfile
from pathlib import Path
from statistics import median

from tools.browser import build_site, launch, serve
from tools.browser.page import Page
from tools.web import archive, pyodide_runtime, site
from tools.web.bytecode import tar_gz

# Python and pygame, and none of the game's files.
_BARE = b'import js, pygame\njs.host.call("ready", "[]")\n'
_NOTE_WHEN_READY = """const timer = setInterval(() => {
  if (typeof shell === "undefined" || shell.phase !== "running") return;
  window.readyAt = performance.now();
  clearInterval(timer);
}, 2);"""
_WHEN_READY = "return new Promise((done) => setInterval(() => window.readyAt && done(readyAt), 50))"
_RECEIVED = """return performance.getEntries().filter(({ startTime }) => startTime < readyAt - 5)
  .reduce((sum, { encodedBodySize }) => sum + (encodedBodySize ?? 0), 0)"""
_TEN_MEGABITS = {"downloadThroughput": 1_250_000, "uploadThroughput": 1_250_000, "latency": 20}


def _visit(page: Page, url: str) -> float:
    page.driver.get("about:blank")
    page.driver.get(url)
    return float(page.run(_WHEN_READY))


def _two_visits(folder: Path) -> tuple[float, float, float]:
    """The milliseconds of each, and the megabytes before the first screen."""
    with serve(folder) as server, launch("chromium") as page:
        server.compresses = True
        page.cdp("Page.addScriptToEvaluateOnNewDocument", source=_NOTE_WHEN_READY)
        page.cdp("Network.enable")
        page.cdp("Network.emulateNetworkConditions", offline=False, **_TEN_MEGABITS)
        first = _visit(page, server.url)
        received = page.run(_RECEIVED) / 1e6
        page.wait(lambda: page.run("return Boolean(navigator.serviceWorker.controller)"))
        return first, _visit(page, server.url), received


def _bare_site(folder: Path) -> Path:
    packed = archive.Packed(tar_gz({"main.py": _BARE}, "assets/"), {}, shows_the_menu=False)
    site.write(site.around(pyodide_runtime.load(), packed), folder)
    return folder


def measure(full: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        sites = build_site(Path(name) / "game"), _bare_site(Path(name) / "bare")
        rounds = [[_two_visits(each) for each in sites] for _ in range(15 if full else 5)]
    game, bare = ([*map(median, zip(*visits, strict=True))] for visits in zip(*rounds, strict=True))
    print(f"To the menu at 10 Mbit/s, beside the bare runtime, median of {len(rounds)}:")
    for visit, ours, floor in zip(("first", "second"), game, bare, strict=False):
        print(f"  {visit} visit {ours:.0f} ms and {floor:.0f}: {ours / floor:.2f} (target: 1.15)")
    print(f"  before the first screen {game[2]:.2f} MB and {bare[2]:.2f} (at most 5.5; aim 4.5)")
