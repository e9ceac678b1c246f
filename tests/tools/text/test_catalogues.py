"""When one of the shipped files fails here, `python -m tools text` is the first thing to run."""

import gettext
import io
import json
from itertools import product

import pygame
import pytest
from babel.messages.catalog import Message
from fontTools.ttLib import TTFont

from tools.places import TaskError
from tools.text import catalogues, counts, fonts
from tools.text.catalogues import LOCALE


@pytest.fixture(scope="module")
def shipped():
    messages = catalogues.source_messages()
    return {
        tag: catalogues.merge(tag, messages, catalogues.read_translations(LOCALE / f"{tag}.po"))
        for tag in catalogues.tags()
    }


def test_every_message_is_translated(shipped):
    assert "zh-Hans" in shipped
    for tag, catalogue in shipped.items():
        assert catalogues.untranslated(catalogue) == [], tag
        assert catalogues.mismatched(catalogue) == [], tag


def test_a_count_beside_a_noun_has_plural_forms(shipped):
    assert counts.without_plurals([each for each in shipped["es"] if each.id]) == []


def test_a_count_without_plural_forms_is_caught():
    wrong = ["{count} bots", "Up to {most:,} new games.", "Wait {n} round", "{left} row(s)"]
    right = ["{name} wins", "{count} of {total}", "{seconds} s", "{done} is less", "Round {n}"]
    plurals = [("{n} round", "{n} rounds"), ("{n} row", "{n} rows")]
    assert counts.without_plurals([*map(Message, wrong + right + plurals)]) == wrong


def test_an_untranslated_plural_falls_back_to_the_english_rule():
    catalogue = catalogues.merge("ja", [Message(("{n} row", "{n} rows"))], {})
    japanese = gettext.GNUTranslations(io.BytesIO(catalogues.as_mo(catalogue)))
    assert [japanese.ngettext("{n} row", "{n} rows", n) for n in (1, 5)] == ["{n} row", "{n} rows"]


def test_the_compiled_files_are_current(shipped):
    for tag, catalogue in shipped.items():
        # Apart from the assertion, where pytest would take minutes to show the difference.
        is_current = (LOCALE / f"{tag}.mo").read_bytes() == catalogues.as_mo(catalogue)
        assert is_current, f"{tag}: run python -m tools text"
    assert json.loads((LOCALE / "languages.json").read_bytes()) == json.loads(
        catalogues.as_index(shipped)
    )


def test_the_fonts_have_every_character(shipped):
    coverage = json.loads((fonts.FONTS / "coverage.json").read_bytes())
    for script in coverage.keys() - {"capitals"}:
        for weight in fonts.LATIN:
            name = weight if script == "latin" else f"{script}-{weight}"
            with TTFont(fonts.FONTS / name) as font:
                assert set(coverage[script]) - set(map(chr, font.getBestCmap())) == set(), name
    for tag, catalogue in shipped.items():
        drawable = set(coverage["latin"] + coverage.get(tag, ""))
        assert catalogues.characters(catalogue) - drawable == set(), tag
    names = json.loads((LOCALE / "languages.json").read_bytes()).values()
    assert set("".join(names)) <= set(coverage["latin"] + coverage[fonts.NAMES])


@pytest.mark.parametrize("name", fonts.LATIN)
def test_digits_have_one_width_and_letters_are_kerned_without_opentype(name):
    with TTFont(fonts.FONTS / name) as tables:
        assert "GPOS" not in tables
    pygame.font.init()
    font = pygame.font.Font(fonts.FONTS / name, 100)
    advances = {font.metrics(digit)[0][4] for digit in "0123456789"}
    assert len(advances) == 1
    clocks = {font.size(f"0{a}:{b}.0")[0] for a, b in product("0123456789", repeat=2)}
    assert len(clocks) == 1
    assert font.size("To")[0] < font.size("T")[0] + font.size("o")[0] - 4


def test_a_new_language_goes_from_source_to_gettext(tmp_path):
    (tmp_path / "screen.py").write_text(
        '_("96% done"); N_("Hi"); ngettext("{n} row", "{n} rows", n)'
    )
    known = {"96% done": "96 % fertig", "{n} row": ["eine Reihe", "{n} Reihen"], "Old": "Alt"}
    messages = catalogues.source_messages(tmp_path)
    (tmp_path / "de.po").write_bytes(catalogues.as_po(catalogues.merge("de", messages, known)))
    catalogue = catalogues.merge("de", messages, catalogues.read_translations(tmp_path / "de.po"))
    assert (catalogues.untranslated(catalogue), catalogues.mismatched(catalogue)) == (["Hi"], [])
    german = gettext.GNUTranslations(io.BytesIO(catalogues.as_mo(catalogue)))
    assert [german.gettext(text) for text in ("96% done", "Hi", "Old")] == [
        "96 % fertig",
        "Hi",
        "Old",
    ]
    assert german.ngettext("{n} row", "{n} rows", 2) == "{n} Reihen"


@pytest.mark.parametrize("wrong", ["行", "{m} 行", "{n 行", "{n} {} 行", "{n:.1f} 行"])
def test_a_changed_placeholder_is_caught(wrong):
    catalogue = catalogues.merge("zh-Hans", [Message("{n} rows")], {"{n} rows": wrong})
    assert catalogues.mismatched(catalogue) == ["{n} rows"]


@pytest.mark.parametrize("tag", ["en", "../x", "nonsense"])
def test_only_a_real_language_can_be_added(tag):
    with pytest.raises(TaskError):
        catalogues.merge(tag, [], {})
