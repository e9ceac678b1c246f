"""Our page over a stand-in for pygbag's runtime, and the game on a page that is not ours."""

import re
import shutil

import pytest

from tests.browser.probing import Probe
from tests.browser.stand_in import HERE, build_on_stand_in, write_cdn
from tools.browser import serve
from tools.web.pygbag_runtime import INDEX, WHEEL, link
from tools.web.site import assemble, write

# Each part of this stops pygbag's loader, or has it fetch and run a script.
AWKWARD = "?utm_source=pygame&-i&PYGPI=elsewhere/#50%&%22" + "x" * 3000 + "/other.py"


@pytest.fixture(scope="module")
def pygbag_site(build, tmp_path_factory):
    return build_on_stand_in(tmp_path_factory.mktemp("pygbag"), HERE / "probe.py")


@pytest.fixture
def pygbag_server(pygbag_site):
    with serve(pygbag_site) as running:
        yield running


def test_the_loader_never_sees_the_url_and_the_game_does(any_page, pygbag_server):
    probe = Probe(any_page, pygbag_server.url + AWKWARD)
    assert any_page.run("return loaderSaw") == ["", ""]
    assert any_page.run("return location.href") == pygbag_server.url + AWKWARD
    assert probe.events("LinkOpened", "text") == [("#" + AWKWARD.split("#")[1],)]
    assert any_page.outside_requests() == any_page.errors() == []


def test_the_loader_is_kept_from_alerts_gates_and_resizing(page, pygbag_server):
    Probe(page, pygbag_server.url).throw_stray_error()
    assert page.run("return window.alerted") is None
    config = page.run("return config")
    assert (config["ume_block"], config["can_close"], config["user_canvas_managed"]) == (0, 1, 1)
    assert config["cdn"].startswith(pygbag_server.url)
    assert page.run("return window.waitedForBeep") is None


MEMORIES = {
    "hidden": ("undefined", "SdlCanvas"),
    "another": ("new Uint8Array(1 << 27)", "SdlCanvas"),
    "shared": ("python._module.HEAPU8", "SharedCanvas"),
}


@pytest.mark.parametrize(("memory", "way"), MEMORIES.values(), ids=MEMORIES)
def test_the_picture_shows_whatever_memory_the_runtime_offers(tab, pygbag_server, memory, way):
    page = tab
    source = f"window.offerMemory = (python) => {memory}"
    page.cdp("Page.addScriptToEvaluateOnNewDocument", source=source)
    probe = Probe(page, pygbag_server.url)
    assert probe.ask("type(host._canvas).__name__") == way
    page.resize(900, 600)
    probe.wait_for("Resized")
    picture = page.screenshot()
    assert [picture.get_at(at)[:3] for at in ((39, 39), (899, 599))] == [(255, 0, 0), (32, 64, 96)]
    assert page.driver.title == "Plumbfall"


def test_sdls_own_queue_stays_empty_where_sdl_shows_the_picture(page, pygbag_server):
    probe = Probe(page, pygbag_server.url)
    page.press("KeyA")
    page.click(50, 50)
    page.run("dispatchEvent(new Event('blur')); dispatchEvent(new Event('focus'))")
    probe.wait_for("Attention")
    assert probe.ask("len(__import__('pygame').event.get())") == 0


def test_seeds_differ_between_visits_although_random_is_seeded(page, pygbag_server):
    ask = "[__import__('random').random(), host.random_seed()]"
    first, second = (Probe(page, pygbag_server.url).ask(ask) for _ in range(2))
    assert first[0] == second[0]
    assert first[1] != second[1]


@pytest.mark.parametrize("name", ["pythons.js", "main.js", "main.data", "rc.py", ".whl"])
def test_a_cut_download_offers_a_retry_and_keeps_the_link(page, pygbag_server, name):
    pygbag_server.cut = name
    page.open(pygbag_server.url + "#kept", screen="error")
    assert page.run("return [reload.textContent, location.hash]") == ["Try again", "#kept"]


def test_it_starts_offline_after_one_visit(page, pygbag_server):
    Probe(page, pygbag_server.url)
    page.wait(lambda: page.run("return Boolean(navigator.serviceWorker.controller)"))
    pygbag_server.stop()
    page.cdp("Network.clearBrowserCache")
    Probe(page, pygbag_server.url)
    assert page.errors() == []


RENAMED = "cp312/pygame_ce-2.5.8-cp312-cp312-wasm32_bi_emscripten.whl"


@pytest.fixture
def linked_server(build, tmp_path):
    """A site linked to a CDN that renamed its wheel after the build."""
    write(assemble(link("cdn/0.9.3/"), HERE / "probe.py"), tmp_path)
    write_cdn(tmp_path / "cdn", RENAMED)
    with serve(tmp_path) as running:
        yield running


def test_a_linked_wheel_is_the_one_that_the_index_names_offline_too(page, linked_server):
    Probe(page, linked_server.url)
    page.wait(lambda: page.run("return Boolean(navigator.serviceWorker.controller)"))
    assert not [path for path in linked_server.requests if path.endswith(WHEEL)]
    linked_server.stop()
    page.cdp("Network.clearBrowserCache")
    Probe(page, linked_server.url)
    assert page.errors() == []


@pytest.mark.parametrize("name", [INDEX, RENAMED])
def test_a_cut_index_or_linked_wheel_offers_a_retry(page, linked_server, name):
    linked_server.cut = name
    page.open(linked_server.url, screen="error")
    assert page.run("return reload.textContent") == "Try again"
    assert name.split("/")[-1] in page.errors()[0]


def test_an_index_without_pygame_is_named(page, linked_server):
    (linked_server.folder / "cdn" / INDEX).write_text("{}")
    page.open(linked_server.url, screen="error")
    assert f"{INDEX} names no pygame wheel" in page.errors()[0]


def strip_our_host(site, copy):
    """The site with nothing of `window.host`, as under pygbag's stock template."""
    shutil.copytree(site, copy)
    script = "delete window.host; export const keepSounds = () => {};"
    next(copy.glob("app-*/host.js")).write_text(script)
    page = (copy / "index.html").read_text(encoding="utf-8")
    # A stock archive has the whole game, since only our host can download packs.
    page, found = re.subn(r'("menuComesFirst": ?)(true|false)', r"\1false", page)
    assert found == 1
    bare = "<style>#loading { display: none } #canvas { pointer-events: auto }</style></head>"
    (copy / "index.html").write_text(page.replace("</head>", bare), encoding="utf-8")
    return copy


def test_without_our_page_the_host_falls_back_on_sdl(page, probe_site, tmp_path):
    with serve(strip_our_host(probe_site, tmp_path / "stock")) as server:
        page.driver.get(server.url + "#play=zen")
        page.wait(lambda: page.errors() or page.run("return window.probe"))
        probe = Probe(page)
        page.press("ArrowLeft", "KeyZ")
        page.click(300, 200)
        assert probe.events("Key", "code", "down")[::2] == [("ArrowLeft", True), ("KeyZ", True)]
        assert probe.events("Pointer", "phase", "x", "y")[-1] == ("up", 300, 200)
        assert probe.events("LinkOpened", "text") == [("#play=zen",)]
        assert page.screenshot().get_at((10, 10)) == (255, 0, 0)
        assert probe.ask("host.store.write('a', '方块') or host.store.read('a')") == "方块"
        assert page.run("return localStorage['plumbfall.a']") == "方块"


def test_without_our_page_the_game_is_playable(page, site, tmp_path):
    with serve(strip_our_host(site, tmp_path / "stock")) as server:
        page.driver.get(server.url + "#play=marathon&seed=1")
        page.wait(lambda: page.errors() or page.run("return canvas.width > 1"))
        saved = "return Object.values(localStorage).join().length"
        page.frames(10)
        sizes = {page.run(saved)}

        def drop():  # there is no status here, but each piece adds to the saved game
            page.press("Space")
            page.frames(10)
            sizes.add(page.run(saved))
            return len(sizes) > 4

        page.wait(drop)
        assert page.errors() == []
