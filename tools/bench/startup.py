"""From the start of loading to a usable menu, beside the same page with an empty program."""

import tempfile
from pathlib import Path
from statistics import median, quantiles

from tools.browser import build_site, launch, serve

_EMPTY = 'import js\njs.host.call("ready", "[]")\n'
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


def measure(full: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "empty.py").write_text(_EMPTY, encoding="utf-8")
        sites = build_site(scratch / "game"), build_site(scratch / "empty", scratch / "empty.py")
        rounds = [[_first_visit(site) for site in sites] for _ in range(31 if full else 11)]
    game, empty = (median(times) for times in zip(*rounds, strict=True))
    low, _middle, high = quantiles(ours / floor for ours, floor in rounds)
    print(f"First visit to the menu, median of {len(rounds)}: {game:.0f} ms")
    print(f"  an empty program {empty:.0f} ms: ratio {game / empty:.2f} (target: at most 1.3)")
    print(f"  half of the pairs of visits lie between {low:.2f} and {high:.2f}")
