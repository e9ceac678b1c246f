import json
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats import checked
from game.formats.importers import door, sliced_json
from game.formats.importers.errors import FileRefusedError
from game.formats.importers.values import SettingsFile
from game.formats.names import MAX_NAME, plain_name
from game.formats.replay import encode
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from game.work import finish
from tests.formats.fuzzing import fuzz, json_values, spliced
from tests.formats.importers.carried import file_of, replay_of

JSTRIS = '{"c":{"v":3.3,"softDropId":4,"gameStart":1,"gameEnd":2,"seed":"a","m":1},"d":"AAc="}'
PASTES = {
    "plain": lambda text: text,
    "marked": lambda text: text.encode("utf-8-sig"),
    "wide": lambda text: text.encode("utf-16"),
    "indented": lambda text: json.dumps(json.loads(text), indent=2).replace("\n", "\r\n"),
    "sorted": lambda text: json.dumps(json.loads(text), sort_keys=True),
    "quoted": lambda text: f"\n  '{text}'\n",
    "fenced": lambda text: f"```json\n{text}\n```",
    "from a console": json.dumps,
}


@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
def test_a_replay_opens_however_it_was_saved(paste):
    for text, source in ((file_of("old").decode(), "tetrio"), (JSTRIS, "jstris")):
        assert door.is_foreign(paste(text))
        assert finish(door.opening(paste(text))).source == source


def test_jstris_json_opens_with_its_lines_broken_anywhere():
    assert finish(door.opening("\r\n".join(textwrap.wrap(JSTRIS, 9)))).source == "jstris"


def test_a_whole_number_may_have_a_point():
    assert finish(door.opening(JSTRIS.replace('"m":1', '"m":1.0'))).mode == "sprint"


def test_settings_are_told_from_games():
    opened = finish(door.opening('{"controls": {"style": "wasd"}, "handling": {"das": "5.5"}}'))
    assert opened == SettingsFile("tetrio", {"das": "5.5"}, {"style": "wasd"})


def test_nothing_of_ours_is_taken_for_theirs():
    profile = Profile(MemoryStore())
    profile.change(das=90)
    placements = '{"queue": "T", "handling": {}, "moves": []}'
    for ours in (profile.export(), encode(replay_of("sprint")), placements, "v115@vhAAgH", b"", ""):
        assert not door.is_foreign(ours)
    assert not door.is_foreign(json.dumps(dict(reversed(json.loads(profile.export()).items()))))


@pytest.mark.parametrize(
    ("data", "reason", "words"),
    [
        ("look: https://tetr.io/#R:abc123", "link", "TETR.IO"),
        (b"https://jstris.jezevec10.com/replay/7", "link", "Jstris"),
        ("https://nottetr.io/", "unknown", "not a"),
        ('{"other": 1}', "unknown", "not a"),
        (b"\x89PNG\r\n\x1a\n\xff", "unknown", "not a"),
        ('{"replay": {"frames": 12', "damaged", "cut short"),
        ('{"replay": {"frames": 12,, "events": []}}', "damaged", "not valid JSON"),
        ('{"replay":' + "[" * 100_000, "damaged", "not valid JSON"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_refusal_names_its_cause(data, reason, words):
    with pytest.raises(FileRefusedError, match=words) as refusal:
        finish(door.opening(data))
    assert refusal.value.reason == reason


def test_a_file_beyond_the_limit_is_not_read():
    with pytest.raises(FileRefusedError, match="over 16 MB"):
        finish(door.opening(b"{" * (door.MAX_FILE + 1)))


def test_a_long_file_is_read_in_many_slices():
    text = file_of("league").decode()
    assert finish(sliced_json.parsing_json(text)) == json.loads(text)
    assert len(list(sliced_json.parsing_json(text))) >= len(text) // 16_384 > 3


@fuzz
@given(st.data(), json_values, st.sampled_from([2, 8, 30]))
def test_sliced_json_agrees_with_json(data, value, window):
    text = json.dumps({"a": value, "b": [1, 2.5, {"c": None}]}, indent=data.draw(st.booleans()))
    text = data.draw(st.just(text) | spliced(text, st.text('[]{},:" 1', max_size=2)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sliced_json, "_WINDOW", window)
        try:
            expected = checked.from_json(text)
        except ValueError:
            with pytest.raises(ValueError, match="it is"):
                finish(sliced_json.parsing_json(text))
        else:
            assert finish(sliced_json.parsing_json(text)) == expected


def test_a_name_is_plain_text_in_any_script():
    assert plain_name(" 小明\u202e\0 \n Åsa\ud800") == "小明 Åsa"
    assert (plain_name("x" * 999), plain_name(None)) == ("x" * MAX_NAME, "")
