import io
import json

import pytest

from game.cli import fumen


@pytest.fixture
def run(monkeypatch, capsys):
    def run(direction, *lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
        return fumen.run(direction), capsys.readouterr().out.splitlines()

    return run


def test_encode_is_the_reverse_of_decode(run):
    status, decoded = run("decode", "https://example.org/?v115@vhAAgH")
    assert status == 0
    assert run("encode", *decoded) == (0, ["v115@vhAAgH"])


def test_a_bad_line_gets_an_error_and_the_next_is_still_answered(run):
    status, (bad, good) = run("decode", "v115@vh", "v115@vhAAgH")
    assert status == 1
    assert "cut short" in json.loads(bad)["error"]
    assert len(json.loads(good)["pages"]) == 1


def test_a_page_without_a_field_carries_on_from_the_last(run):
    square = {"type": "O", "rotation": "spawn", "x": 0, "y": 0}
    _, encoded = run("encode", json.dumps({"pages": [{"operation": square}, {}]}))
    _, [decoded] = run("decode", *encoded)
    assert json.loads(decoded)["pages"][1]["field"] == ["OO________"] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("v115@vhAAgH", "not JSON"),
        ("{}", "pages must be a list"),
        ('{"pages": []}', "from 1 to"),
        ('{"pages": [{}, 3]}', "page 2: a page must be an object"),
        ('{"pages": [{"field": [1]}]}', "rows of text"),
        ('{"pages": [{"field": ["___?______"]}]}', "10 cells"),
        ('{"pages": [{"flags": {"lock": 1}}]}', "lock must be true or false"),
        ('{"pages": [{"operation": {"type": "T"}}]}', "rotation must be text"),
        ('{"pages": [{"operation": {"type": "", "rotation": "left", "x": 4, "y": 4}}]}', "IOTSZJL"),
    ],
)
def test_encode_names_what_is_wrong(run, line, cause):
    status, [answer] = run("encode", line)
    assert status == 1
    assert cause in json.loads(answer)["error"]
