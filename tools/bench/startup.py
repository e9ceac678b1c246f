"""From the start of loading to a usable menu, beside the same page with an empty program."""

from pathlib import Path
from statistics import median

from tools.browser import build_site, launch, serve
from tools.places import ROOT

_ROUNDS = 5
_EMPTY = 'import js\njs.host.call("ready", "[]")\n'
_FLOORS = {"empty": _EMPTY, "bare": "import pygame\n" + _EMPTY}
_NOTE_WHEN_READY = """const timer = setInterval(() => {
  if (typeof shell === "undefined" || shell.phase !== "running") return;
  window.readyAt = performance.now();
  clearInterval(timer);
}, 2);"""


def _first_visit(site: Path) -> float:
    with serve(site) as server, launch("chromium") as page:
        page.cdp("Page.addScriptToEvaluateOnNewDocument", source=_NOTE_WHEN_READY)
        page.driver.get(server.url)
        script = (
            "return new Promise((done) => setInterval(() => window.readyAt && done(readyAt), 100))"
        )
        return float(page.run(script))


def measure(scratch: Path) -> None:
    mains = [ROOT / "main.py"]
    for name, source in _FLOORS.items():
        mains.append(scratch / f"{name}.py")
        mains[-1].write_text(source, encoding="utf-8")
    sites = [build_site(scratch / main.stem, main) for main in mains]
    rounds = [[_first_visit(site) for site in sites] for _ in range(_ROUNDS)]
    game, empty, bare = (median(times) for times in zip(*rounds, strict=True))
    print(f"First visit to the menu, median of {_ROUNDS}: {game:.0f} ms")
    print(f"  an empty program {empty:.0f} ms: ratio {game / empty:.2f} (target: at most 1.3)")
    print(f"  one that only imports pygame {bare:.0f} ms: ratio {game / bare:.2f}")
