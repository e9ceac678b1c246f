"""The site's files, the tasks' command line and the workflows."""

import json
import re
import subprocess
import sys
import threading
import urllib.request
import zipfile

import pygame
import pytest

from game.ui.text.language import available
from tests.needs import need_program
from tools import environment
from tools.__main__ import TASKS
from tools.places import ROOT
from tools.web import site
from tools.web.pygbag_runtime import link
from tools.web.serve import open_server

ADDRESS = "https://example.org/games/plumbfall"


@pytest.fixture(scope="module")
def files():
    return site.assemble(link("cdn/0.9.3/"), address=ADDRESS)


def test_every_address_in_the_page_is_relative_and_present(files):
    page = files["index.html"].decode()
    addresses = re.findall(r'(?:href|src)="([^"]+)"', page)
    assert "{{" not in page
    assert len(addresses) > 10
    present = {*files, *(f"#{name}" for name in re.findall(r'id="([^"]+)"', page))}
    assert [each for each in addresses if each not in present and not each.startswith("cdn/")] == []


def test_the_link_preview_has_an_absolute_picture(files):
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]+)"', files["index.html"].decode()))
    assert tags["title"] == "Plumbfall"
    assert tags["description"]
    assert tags["image"].removeprefix(ADDRESS + "/") in files


def test_the_manifests_icons_have_the_sizes_it_states(files):
    for icon in json.loads(files["manifest.webmanifest"])["icons"]:
        assert "{}x{}".format(*pygame.image.load(site.WEB / icon["src"]).size) == icon["sizes"]


def test_the_pages_words_are_complete_in_every_language():
    words = json.loads((site.WEB / "words.json").read_bytes())
    spoken = {tag.partition("-")[0] for tag in available()}
    assert {tag: each.keys() for tag, each in words.items()} == dict.fromkeys(
        spoken, words["en"].keys()
    )
    manifest = json.loads((site.WEB / "manifest.webmanifest").read_bytes())
    assert {manifest["lang"], *manifest["description_localized"]} == spoken
    assert set(re.findall(r"words\.(\w+)", (site.WEB / "shell.js").read_text("utf-8"))) <= {
        *words["en"]
    }


def test_a_rebuild_removes_only_its_own_old_files(files, tmp_path):
    site.write({"app-0123456789ab/old.js": b"", "CNAME": b"", "app-notes/mine": b""}, tmp_path)
    site.write(files, tmp_path)
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {"CNAME", "app-notes", *(name.split("/")[0] for name in files)}


def test_the_zip_is_within_itch_ios_rules(files, tmp_path):
    site.write_zip(files, tmp_path / "web.zip")
    with zipfile.ZipFile(tmp_path / "web.zip") as bundle:
        assert bundle.read("index.html") == files["index.html"]
        assert len(bundle.namelist()) == len(files) < 1000
        assert max(map(len, bundle.namelist())) <= 240


def test_the_server_moves_off_a_taken_port_and_knows_its_types(tmp_path):
    site.write({"a.wasm": b"", "a.js": b"", "a.tar.gz": b""}, tmp_path)
    with open_server(tmp_path, 0) as first, open_server(tmp_path, first.server_port) as server:
        assert server.server_port != first.server_port
        threading.Thread(target=server.serve_forever, daemon=True).start()
        types = []
        for name in ("a.wasm", "a.js", "a.tar.gz"):
            with urllib.request.urlopen(f"http://127.0.0.1:{server.server_port}/{name}") as answer:
                types.append(answer.headers["Content-Type"])
        server.shutdown()
    assert types == ["application/wasm", "text/javascript", "application/octet-stream"]


def test_an_unknown_task_lists_the_real_ones_with_no_packages_installed():
    command = [sys.executable, "-S", "-m", "tools", "biuld"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert all(name in done.stderr for name in ["'biuld'", *TASKS])


def test_playing_installs_only_what_the_game_uses_and_only_once(tmp_path, monkeypatch):
    commands = []

    def pretend(command):
        commands.append(command)
        for python in ("bin/python", "Scripts/python.exe"):
            site.write({python: b""}, tmp_path)
        return 0

    monkeypatch.setattr(subprocess, "call", lambda command, stdout: pretend(command))
    for group in ("play", "play", "dev", "play"):
        environment.prepare(TASKS["play"].needs if group == "play" else group, tmp_path)
    _, for_play, for_dev = commands
    pinned = [word.partition("==")[0] for word in for_play if "==" in word]
    assert pinned == ["cryptography", "filelock", "paho-mqtt", "pygame-ce", "segno"]
    assert "pygbag==0.9.3" in for_dev
    assert "pygame-ce==2.5.7" not in for_dev


def test_the_workflows_pass_actionlint():
    workflows = [str(file) for file in (ROOT / ".github/workflows").glob("*.yml")]
    done = subprocess.run([need_program("actionlint"), *workflows], capture_output=True, text=True)
    assert len(workflows) >= 2
    assert done.returncode == 0, done.stdout
