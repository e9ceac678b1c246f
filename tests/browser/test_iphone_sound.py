"""Sound with no Ogg decoder, and during and after a call. iphone.js emulates both."""

import contextlib
import shutil
from pathlib import Path

import pytest
import soundfile

from game.paths import ASSETS
from tests.browser.probing import PIECE, Probe
from tools.browser import serve

HERE = Path(__file__).parent
EFFECTS = len([*(ASSETS / "sounds").glob("*.ogg")])
MIX = f"host.audio.mix({PIECE!r}, [0.5], 0)"
CONTROLLED = "return Boolean(navigator.serviceWorker.controller)"
SPARES_KEPT = "return caches.match('no-ogg').then(Boolean)"
MUSIC = "iphone.started.findLast((source) => source.loop)"


@pytest.fixture
def iphone(probe_site, tmp_path_factory):
    """Serves a site with the emulation in its page, which suits every browser."""

    def copy(site, refuses_ogg):
        folder = shutil.copytree(site, tmp_path_factory.mktemp("iphone") / "site")
        script = (HERE / "iphone.js").read_text("utf-8") + f"iphone.refusesOgg = {refuses_ogg:d}"
        page = (folder / "index.html").read_text("utf-8")
        emulated = page.replace("</head>", f"<script>{script}</script></head>")
        (folder / "index.html").write_text(emulated, "utf-8")
        return folder

    def served(refuses_ogg, site=probe_site, offers_worker=False):
        server = stack.enter_context(serve(copy(site, refuses_ogg)))
        server.offers_worker = offers_worker
        return server

    with contextlib.ExitStack() as stack:
        yield served


def with_music(page, server):
    probe = Probe(page, server.url)
    page.wait(lambda: page.run("return iphone.decoded") == EFFECTS, 30)
    probe.ask(MIX)
    page.press("KeyA")
    page.wait(lambda: page.run(f"return Boolean({MUSIC})"), 30)
    return probe


def effect_played(probe):
    """The length in seconds of what is started when the game asks for a sound, if anything is."""
    before = probe.page.run("return iphone.started.length")
    probe.ask("host.audio.play('quad', 1)")
    probe.page.frames()
    script = "return iphone.started.slice(arguments[0]).find((s) => !s.loop)?.buffer.duration"
    return probe.page.run(script, before)


def music_is_moving(page):
    return page.run(
        f"""const context = {MUSIC}?.context, before = context?.currentTime;
        return new Promise((done) => setTimeout(() => done(context?.currentTime > before), 200));"""
    )


def test_without_ogg_the_spares_are_decoded_and_the_music_loops_whole(any_page, iphone):
    probe = with_music(any_page, iphone(refuses_ogg=True))
    loops = any_page.run(
        """return iphone.started.filter((source) => source.loop).map(
          (s) => [s.loopStart, s.loopEnd, s.buffer.duration, s.buffer.numberOfChannels]
        )"""
    )
    layers = map(soundfile.info, sorted((ASSETS / "music").glob(f"{PIECE}-*.ogg")))
    for (start, end, duration, channels), ogg in zip(loops, layers, strict=True):
        assert (end - start, channels) == (pytest.approx(ogg.duration, abs=1e-6), ogg.channels)
        assert 0.1 < start < end < duration - 0.1
    assert probe.events("Notice") == any_page.errors() == []


def test_without_ogg_there_is_sound_offline_and_after_an_update(page, iphone, build, tmp_path):
    server = iphone(refuses_ogg=True, offers_worker=True)
    probe = with_music(page, server)
    page.wait(lambda: page.run(SPARES_KEPT))

    (tmp_path / "main.py").write_bytes((HERE / "probe.py").read_bytes() + b"# second\n")
    server.folder = iphone(True, build(tmp_path / "main.py")).folder
    page.reload("probe")
    assert probe.wait_for("Notice", "topic") == [("update-ready",)]
    server.stop()
    page.cdp("Network.clearBrowserCache")
    page.run("window.before = true")
    probe.order("host.apply_update()")
    page.wait(lambda: page.run("return !window.before && window.probe"))
    page.wait(lambda: len(page.run("return caches.keys()")) == 1)

    probe = with_music(page, server)
    assert page.wait(lambda: effect_played(probe), 10) == pytest.approx(
        soundfile.info(ASSETS / "sounds/quad.ogg").duration, abs=0.001
    )


def test_with_ogg_no_spare_is_fetched_by_the_page_or_its_worker(page, iphone):
    server = iphone(refuses_ogg=False, offers_worker=True)
    with_music(page, server)
    page.wait(lambda: page.run(CONTROLLED))
    assert [path for path in server.requests if path.endswith(".ogg")]
    assert [path for path in server.requests if "spare-" in path] == []


@pytest.mark.parametrize("name", ["sounds.tar.gz", f"{PIECE}-0.mp3"])
def test_a_spare_that_was_cut_short_is_fetched_again(page, iphone, name):
    server = iphone(refuses_ogg=True, offers_worker=True)
    server.cut = name
    probe = Probe(page, server.url)
    probe.ask(MIX)
    page.press("KeyA")
    fetched = "return performance.getEntriesByType('resource').map((each) => each.name).join()"
    page.wait(lambda: name in page.run(fetched))
    server.cut = None
    page.wait(lambda: page.press("KeyA") or (music_is_moving(page) and effect_played(probe)), 30)
    assert probe.events("Notice") == []


LEFT_BY_A_CALL = {
    "interrupted": {},
    "refusing": {"refuses": True},
    "never answering": {"deaf": True},
    "running with a stopped clock": {"shown": "running", "deaf": True},
}


def test_each_call_is_silent_with_no_complaint_and_sound_returns(page, iphone):
    probe = with_music(page, iphone(refuses_ogg=False))
    for name, left in LEFT_BY_A_CALL.items():
        page.wait(lambda: music_is_moving(page))
        page.run("return iphone.ring()")
        page.press("KeyA")
        assert not effect_played(probe), name
        assert not music_is_moving(page), name

        page.run("iphone.hangUp(arguments[0])", left)
        page.wait(lambda: page.press("KeyA") or music_is_moving(page), 20)
        assert effect_played(probe), name
        still_open = page.run("return iphone.contexts.filter((c) => c.state != 'closed').length")
        assert (still_open, probe.events("Notice"), page.errors()) == (1, [], []), name


def test_a_game_opened_during_a_call_gets_its_sound_afterwards(page, iphone):
    probe = Probe(page, iphone(refuses_ogg=False).url)
    page.run("return iphone.ring()")
    probe.ask(MIX)
    page.press(*["KeyA"] * 50)
    assert not effect_played(probe)
    assert page.run("return iphone.contexts.length") <= 3  # not one for each key
    page.run("iphone.hangUp({})")
    page.press("KeyA")
    page.wait(lambda: music_is_moving(page), 20)
    assert probe.events("Notice") == []


def test_a_context_outlasts_a_slow_player_and_resumes_untouched_after_a_call(page, iphone):
    with_music(page, iphone(refuses_ogg=False))
    page.wait(lambda: music_is_moving(page))
    for _ in range(2):
        page.run("return new Promise((done) => setTimeout(done, 1200))")
        page.press("KeyA")
    assert page.run("return iphone.contexts.length") == 1

    page.run("return iphone.ring()")
    page.frames(10)
    page.run("iphone.hangUp({ shown: 'suspended' })")
    page.wait(lambda: music_is_moving(page), 10)
    assert page.run("return iphone.contexts.length") == 1
