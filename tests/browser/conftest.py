"""`page` is a Chromium tab and `any_page` one of each browser. Tests share them.

`server` serves the game and `probe_server` the probe, each test on a new origin.
`shared_probe` and `any_shared_probe` stay loaded for a whole file, since a load takes seconds.
"""

import contextlib
import functools
from pathlib import Path

import pytest

from tests.browser.probing import Probe
from tests.host.live.fixtures import join, relays  # noqa: F401
from tests.needs import lacking
from tools.browser import BROWSERS, MissingBrowserError, build_site, launch, serve
from tools.browser.launch import WINDOW
from tools.web import pyodide_runtime


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """Builds a site, of the game or of another main.py."""
    if reason := pyodide_runtime.obstacle():
        lacking(reason)
    return lambda *main: build_site(tmp_path_factory.mktemp("site"), *main)


@pytest.fixture(scope="session")
def site(build):
    return build()


@pytest.fixture(scope="session")
def probe_site(build):
    return build(Path(__file__).with_name("probe.py"))


def _serving(site, request):
    """The service worker takes a fifth of a visit's time, so a file of tests asks for it."""
    with serve(site) as running:
        running.offers_worker = getattr(request.module, "WITH_WORKER", False)
        yield running


@pytest.fixture
def server(site, request):
    yield from _serving(site, request)


@pytest.fixture
def probe_server(probe_site, request):
    yield from _serving(probe_site, request)


@contextlib.contextmanager
def _browser(name, **options):
    with contextlib.ExitStack() as stack:
        try:
            page = stack.enter_context(launch(name, **options))
        except MissingBrowserError as error:
            lacking(str(error))
        yield page


@pytest.fixture(scope="session")
def running():
    """Gives the one running browser of a kind."""
    with contextlib.ExitStack() as stack:
        yield functools.cache(lambda name: stack.enter_context(_browser(name, brief=True)))


def _take_back(page):
    page.reset()
    page.resize(*WINDOW)


@pytest.fixture(scope="session")
def lend(running):
    """Lends out a running browser, and takes it back blank, at its first size."""

    def lent(name):
        yield running(name)
        _take_back(running(name))

    return lent


@pytest.fixture
def page(lend):
    yield from lend("chromium")


@pytest.fixture(params=BROWSERS)
def any_page(lend, request):
    yield from lend(request.param)


@pytest.fixture
def tab(page):
    """For emulation and added scripts, which end with their tab."""
    page.reset()  # a shared probe may be running in the first tab
    page.driver.switch_to.new_window("tab")
    return page


@pytest.fixture
def new_page():
    """Starts a browser for this test alone, which optimises WebAssembly as a player's does."""
    with contextlib.ExitStack() as stack:
        yield lambda name="chromium", **options: stack.enter_context(_browser(name, **options))


@pytest.fixture
def probe(page, probe_server):
    return Probe(page, probe_server.url)


@pytest.fixture(scope="module")
def loaded_probe(running, probe_site):
    """Gives a browser's probe, which it loads only if a test has closed or broken it."""
    pages = set()

    def loaded(name):
        pages.add(page := running(name))
        if page.driver.current_url != server.url or page.errors():
            return Probe(page, server.url)
        probe = Probe(page)
        probe.tidy_up()
        return probe

    with serve(probe_site) as server:
        server.offers_worker = False
        yield loaded
    for page in pages:
        _take_back(page)


@pytest.fixture
def shared_probe(loaded_probe):
    """For a test that leaves nothing behind but what `Probe.tidy_up` undoes."""
    return loaded_probe("chromium")


@pytest.fixture(params=BROWSERS)
def any_shared_probe(loaded_probe, request):
    return loaded_probe(request.param)
