"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.fork import COLOURS
from tools.places import TaskError
from tools.web.fork import check

ROOT = Path(__file__).parents[1]
GUIDE = ROOT / "docs" / "programmers" / "extending.md"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FILES = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL))


@pytest.fixture
def fork(tmp_path):
    """Runs Python in a copy of the project, to which `add` brings one of the guide's files."""
    for folder in ("game", "assets", "tools", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("music"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)

    class Fork:
        folder = tmp_path

        def add(self, name):
            with (tmp_path / name).open("w" if "mods" in name else "a", encoding="utf-8") as file:
                file.write(FILES[name])

        def run(self, *arguments):
            command = [sys.executable, "-X", "utf8", *arguments]
            done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
            assert done.returncode == 0, done.stderr
            return done.stdout

        def drive(self, script):
            return self.run("-c", f"from tools.headless import Driver\nd = Driver()\n{script}")

    return Fork()


def test_the_engine_examples():
    result = doctest.testfile(str(GUIDE), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


@pytest.mark.parametrize(
    ("name", "title", "held"), [("blitz", "Blitz", "True"), ("strict", "Strict", "False")]
)
def test_a_mode_or_rule_set_is_one_file(fork, name, title, held):
    fork.add(f"game/mods/{name}.py")
    holds, link = fork.drive(
        f"d.click('Solo', '{title}', 'Play'); d.until_screen('play'); d.press('KeyC')\n"
        "print(bool(d.app.screen.live.game.field.held))\n"
        "while d.screen != 'result': d.press('Space')\n"
        "print(d.host.status['link'])"
    ).split()
    assert holds == held
    assert f'"mode": "{name}"' in fork.run("-m", "game", "verify", link)


def test_the_rising_floor_mode_rises_counts_and_fits_in_thirty_lines(fork):
    fork.add("game/mods/flood.py")
    script = """d.open('#play=flood'); d.until_screen('play'); d.press(*['Space'] * 6)
print(d.text.split('\\n'), d.app.screen.live.game.field.board.bit_count())
d.press('Escape'); d.click('End game'); print(d.text, d.host.status['link'])"""
    printed = fork.drive(script)
    assert all(part in printed for part in ("'PIECES LEFT'", "'RISES IN'", "] 33\n", "Rises in 4"))
    assert '"pieces": 6' in fork.run("-m", "game", "verify", printed.split()[-1])
    assert len(FILES["game/mods/flood.py"].splitlines()) < 30


def test_the_guides_mods_turn_no_test_of_every_mode_red(fork):
    for name in (name for name in FILES if name.startswith("game/mods/")):
        fork.add(name)
    fork.run("-m", "ruff", "check", "game/mods")
    listing = [
        "tests/engine/test_modes.py",
        "tests/formats/test_fixtures.py",
        "tests/test_shape.py",
    ]
    listing += ["tests/formats/test_replay.py", "tests/ui/screens/test_playing.py"]
    printed = fork.run("-m", "pytest", "-v", "-k", "mode or corpus", *listing)
    assert "[flood] PASSED" in printed


def test_a_screen_is_one_file_and_two_lines(fork):
    for name in (name for name in FILES if name.startswith("game/ui/")):
        fork.add(name)
    script = "from game.ui import routes\nd.app.ui.nav.open(routes.TOTALS); d.frame()\n"
    assert fork.drive(script + "print(d.screen, d.text)").split() == [
        *("totals", "Back", "Totals", "Games", "0")
    ]


def test_a_skin_is_one_file(fork):
    fork.add("draw_beads.py")
    fork.run("draw_beads.py")
    script = "d.click('Settings', 'Look', 'Skin')\n"
    script += "print(d.text, d.app.ui.pen.tiles(32).block(1).get_at((16, 16)))"
    printed = fork.drive(script)
    assert "Skin, Beads" in printed
    assert re.search(r"\(0, 25\d, 25\d, 25\d\)", printed)


def test_a_language_is_one_file(fork):
    fork.run("-m", "tools.text", "--add", "fr")
    file = fork.folder / "assets/locale/fr.po"
    catalogue = file.read_text(encoding="utf-8")
    for entry in FILES["assets/locale/fr.po"].strip().split("\n\n"):
        catalogue = catalogue.replace(entry.splitlines()[0] + '\nmsgstr ""', entry)
    file.write_text(catalogue, encoding="utf-8")
    fork.run("-m", "tools.text")
    assert "Réglages" in fork.drive("d.click('Language', 'Français'); print(d.text)")


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(page):
    """As GitHub names them."""
    headings = re.findall(r"^#+ (.+)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for link in re.findall(r"\]\((?!http)([^)]+)", re.sub(r"`[^`\n]+`", "", prose_of(page))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert broken_links(page) == []


def test_a_missing_file_or_heading_is_noticed(tmp_path):
    (tmp_path / "b.md").write_text("## Back, `sim`\n```\n# comment\n```\n")
    good, bad = ["b.md", "b.md#back-sim", "#top"], ["c.md", "b.md#top", "b.md#comment", "#back-sim"]
    (tmp_path / "a.md").write_text("# Top\n" + " ".join(f"[x]({link})" for link in good + bad))
    assert broken_links(tmp_path / "a.md") == bad


def test_every_page_that_the_code_names_exists():
    sources = [*ROOT.glob("game/**/*.py"), *ROOT.glob("tools/**/*.py")]
    named = re.findall(r"docs/[\w/]+\.md", " ".join(file.read_text("utf-8") for file in sources))
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme] == []


def make_it_ours(fork, **values):
    with (fork.folder / "game/fork.py").open("a", encoding="utf-8") as file:
        file.writelines(f"{name} = {value}\n" for name, value in values.items())


def test_one_file_gives_a_fork_its_name_colours_mode_and_saves(fork):
    green = "COLOURS | {'accent': '#00ff00'}"
    make_it_ours(
        fork, NAME="'Dropstone'", STORAGE_PREFIX="'drop'", DEFAULT_MODE="'dig'", COLOURS=green
    )
    printed = fork.drive(
        "d.open('#play=chess'); print(d.text, d.app.ui.pen.rgb('accent'))\n"
        "d.app.ui.change(seen=('imported',)); d.click('Play'); d.frame(); print(d.host.status)\n"
        "from tools.web import archive, pygbag_runtime, site\n"
        "files = site.around(pygbag_runtime.link('cdn/'), archive.Packed(b'', {}))\n"
        "texts = [text for name, text in files.items() if name.endswith(('html', 'manifest'))]\n"
        "from game.host import CRASHED\n"
        "print(CRASHED, files['sw.js'].decode())\n"
        "print(*(text.decode() for text in texts))"
    )
    wanted = ("a mode that Dropstone does not have", "(0, 255, 0)", "'mode': 'dig'", "#00ff00")
    assert [
        each for each in (*wanted, '"prefix": "drop"', "<title>Dropstone") if each not in printed
    ] == []
    assert "Plumbfall" not in printed and "preview.png" not in printed
    assert "FAMILY = `drop " in printed


def test_ours_keeps_its_prefix():
    stated = runpy.run_path(str(ROOT / "game/fork.py"))
    assert stated["NAME"] != "Plumbfall" or stated["STORAGE_PREFIX"] == "plumbfall"


def test_a_renamed_game_that_keeps_our_prefix_is_warned(monkeypatch, capsys):
    check()
    assert capsys.readouterr().err == ""
    monkeypatch.setattr("game.fork.NAME", "Dropstone")
    check()
    assert "STORAGE_PREFIX" in capsys.readouterr().err


def test_the_page_files_nothing_under_a_fixed_name():
    scripts = [ROOT / "assets/web/shell.js", *ROOT.glob("assets/web/js/*.js")]
    assert [
        file.name for file in scripts if re.search('["`]plumbfall', file.read_text("utf-8"))
    ] == []


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("NAME", "<b>"),
        ("STORAGE_PREFIX", "plumbfall.mine"),
        ("DEFAULT_MODE", "chess"),
        ("NAME", "落石"),
        ("COLOURS", COLOURS | {"accent": "green"}),
        ("COLOURS", {"accent": "#00ff00"}),
        ("RELAYS", "wss://127.0.0.1/mqtt"),
        ("RELAYS", ("http://127.0.0.1",)),
    ],
)
def test_a_slip_in_a_forks_file_stops_the_build(monkeypatch, name, value):
    check()
    monkeypatch.setattr(f"game.fork.{name}", value)
    with pytest.raises(TaskError, match=f"(?i)game/fork.py, .*{name.rstrip('S')}"):
        check()
