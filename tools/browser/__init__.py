"""Drives the built site in real browsers, for tests, benchmarks and checks before deploying.

with serve(build_site(folder)) as server, launch("chromium") as page:
    page.open(server.url + "#play=marathon&seed=1", screen="play")
    page.press("ArrowLeft", "Space")
    page.wait_status(pieces=1)
    page.screenshot("play.png")
"""

from tools.browser.launch import BROWSERS, MissingBrowserError, launch
from tools.browser.page import Page
from tools.browser.server import Server, serve
from tools.web.build import build_site

__all__ = ["BROWSERS", "MissingBrowserError", "Page", "Server", "build_site", "launch", "serve"]
