from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.finder import (
    FinderError,
    FinderField,
    is_field,
    is_pattern,
    read_field,
    read_patterns,
)
from game.formats.finder.lines import MAX_CHARACTERS
from game.formats.fumen import Page, encode
from tests.formats.fuzzing import fuzz, spliced

ROWS = ("XXX_______", "XXXXX____X")
TEXT = "2\nXXX_______\nXXXXX____X\n"


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        "\ufeff" + TEXT.replace("\n", " \t\r\n\r\n"),
        TEXT.replace("\n", "\r").lower(),
        f"```text\r\n{TEXT}```\r\n",
        f"# 開幕\n##########\n# {encode([Page()])}\n" + TEXT.replace("\n", " # a note\n"),
        TEXT.replace("X", "#").replace("_", "."),
        "2\n__________\nXXX_______\nXXXXX____X",
        "3\nXXX_______\nXXXXXXXXXX\nXXXXX____X",
    ],
)
def test_a_field_as_people_save_it(text):
    assert is_field(text)
    assert read_field(text) == FinderField(ROWS, 2)


def test_the_lines_or_the_rows_may_be_left_out_and_colours_stay():
    assert read_field("ZZ____LLLI") == FinderField(("ZZ____LLLI",))
    assert read_field("4") == FinderField((), 4)


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("", FinderField(ROWS)),
        ("2nd bag", FinderField(ROWS)),
        ("4 --patterns T,*;I,*", FinderField(ROWS, 4, "T,*;I,*")),
        ("-p 'T, *p4' -H avoid -c 3", FinderField(ROWS, 3, "'T, *p4'", hold=False)),
        ("#Q=[L](T)SZ", FinderField(ROWS, None, "LTSZ")),
    ],
)
@pytest.mark.parametrize("link", ["", "https://example.org/#?d="])
def test_a_fumen_stands_in_for_the_rows(link, comment, expected):
    text = f"# {encode([Page()])}\n{link}{encode([Page(ROWS, comment=comment)])}\n"
    assert read_field(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing", "no field here"),
        ("4\n\nXXXX_____", "Line 3 .* 9 cells wide"),
        ("4\nXXXX__?___", "Line 2 .* '\\?'"),
        ("1\n" + "X_________\n" * 2, "asks for 1 line\\."),
        ("99", "asks for 99 lines"),
        ("X_________\n" * 25, "24 rows"),
        pytest.param("#" * (MAX_CHARACTERS + 1), "100,000 characters", id="long"),
    ],
)
def test_a_bad_field_names_the_cause(text, cause):
    with pytest.raises(FinderError, match=cause):
        read_field(text)


@pytest.mark.parametrize(
    ("text", "queues"),
    [
        ("I, T, S", "ITS"),
        ("[SZ] , O, [JL]", "SOJ SOL ZOJ ZOL"),
        ("[SZ]p2", "SZ ZS"),
        ("`[SZ]p2`", "SZ ZS"),
        ("```\n[SZ]p2\n```", "SZ ZS"),
        ("[s z]!t", "SZT ZST"),
        ("[^T]", "I O S Z J L"),
        ("L*", "LI LO LT LS LZ LJ LL"),
        ("# two\r\nT, I  # the first\r\n\r\nS,\u3000Z,\r\n", "TI SZ"),
        ("'T,O; I,O'", "TO IO"),
        ("#Q=[L](T)SZ", "LTSZ"),
    ],
)
def test_a_pattern_gives_its_queues(text, queues):
    read = read_patterns(text)
    assert (list(read), len(read)) == (queues.split(), len(queues.split()))


@pytest.mark.parametrize(("text", "count"), [("T,*p4", 840), ("*!", 5040), ("[^TI]P2,*", 140)])
def test_a_pattern_knows_how_many_it_gives(text, count):
    assert len(read_patterns(text)) == len(set(read_patterns(text))) == count


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" # none\n;", "no pattern here"),
        ("T\nT,X", "line 2 cannot be read from 'X'"),
        ("[SZ", "from '\\[SZ'"),
        ("*p", "from 'p'"),
        ("Tp2", "from 'p2'"),
        ("[]", "must offer"),
        ("[SS]", "none twice"),
        ("[^IOTSZJL]", "must offer"),
        ("[SX]", "\\[SX\\]"),
        ("[SZ]p3", "from 1 to 2"),
        ("*p0", "from 1 to 7"),
        ("T\nI,J", "Line 2 has 2, after 1"),
        ("*!*!", "250,000 queues"),
        ("*!;" * 50, "250,000 queues"),
        ("T" * 101, "100 pieces"),
    ],
)
def test_a_bad_pattern_names_the_cause(text, cause):
    with pytest.raises(FinderError, match=cause):
        read_patterns(text)


@pytest.mark.parametrize(
    "text", ["", "4", "IOTSZJLIOT", "#Q=[T](I)OSZ", "#play=zen", "v115@vhAAgH", "[a link]", "{}"]
)
def test_other_text_is_taken_for_neither(text):
    assert not is_field(text)
    assert not is_pattern(text)


@fuzz
@given(spliced(TEXT, st.text(max_size=3)), spliced("T,[^SZ]p2;*p3", st.text(max_size=3)))
def test_any_text_is_read_or_refused(field, pattern):
    with suppress(FinderError):
        assert all(len(row) == 10 for row in read_field(field).rows)
    with suppress(FinderError):
        assert set("".join(read_patterns(pattern))) <= set("IOTSZJL")
