import re

import pytest

from game.formats import finder
from game.formats.skin import SkinError, read_sheet
from game.ui.render import fonts
from game.ui.text import import_words, language, wording
from game.worded import Listing, Nn_, WordedError
from tools.headless import Driver
from tools.places import ROOT


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    language.use("en")


@pytest.mark.parametrize(
    ("preferred", "tag"),
    [
        ([], "en"),
        (["", "C"], "en"),
        (["zh-CN", "en"], "zh-Hans"),
        (["en-GB", "zh-CN"], "en"),
        (["tlh", "zh_CN.UTF-8"], "zh-Hans"),
        (["ZH"], "zh-Hans"),
        (["zh-TW"], "zh-Hans"),
        (["es-MX", "en"], "es"),
        (["es-419"], "es"),
        (["pt"], "pt-BR"),
        (["pt-PT"], "pt-BR"),
        (["ja-JP"], "ja"),
        (["fr-FR", "fr", "ko-KR", "en"], "ko"),
    ],
)
def test_the_first_preference_that_we_speak_wins(preferred, tag):
    assert language.choose(preferred) == tag


@pytest.mark.parametrize(
    ("wish", "tag"),
    [("zh-TW", "zh-Hant"), ("zh-Hans-HK", "zh-Hans"), ("pt_BR", "pt-BR"), ("pt-PT", "pt")],
)
def test_script_and_region_pick_among_variants(monkeypatch, wish, tag):
    offered = dict.fromkeys(["en", "zh-Hans", "zh-Hant", "pt-BR", "pt"])
    monkeypatch.setattr(language, "available", lambda: offered)
    assert language.choose([wish]) == tag


def test_switching_language():
    language.use("zh-Hans")
    assert language.current() == "zh-Hans"
    assert language._(language.OWN_NAME) == language.available()["zh-Hans"] == "简体中文"
    assert language._("") == ""
    language.use("../nonsense")
    assert language.current() == "en"
    assert [language.ngettext("cat", "cats", n) for n in (1, 2)] == ["cat", "cats"]


def test_errors_from_formats_are_translated():
    with pytest.raises(SkinError, match="not a PNG") as caught:
        read_sheet(b"")
    language.use("zh-Hans")
    assert language.explain(caught.value).startswith("这不是 PNG")
    assert language.explain(ValueError("{plain}")) == "出了点问题（{plain}）"
    language.use("en")
    assert language.explain(ValueError("{plain}")) == "{plain}"


@pytest.mark.parametrize(
    ("row", "english", "spanish"),
    [("X", "1 cell wide", "un ancho de 1,"), ("XX", "2 cells wide", "un ancho de 2,")],
)
def test_an_error_has_plural_forms(row, english, spanish):
    with pytest.raises(finder.FinderError, match=english) as caught:
        finder.read_field(f"XXXXXX____\n{row}")
    language.use("es")
    assert spanish in language.explain(caught.value)
    rows = [Nn_("Dig {count} row", "Dig {count} rows", n) for n in (1, 2)]
    assert [language.filled(each, {"count": "n"}) for each in rows] == [
        "Excava n fila",
        "Excava n filas",
    ]


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("en", "12,345 | 2.50 | 1:02.34 | +1,200 | S1.5 | 2030-01-31 | J, L"),
        ("es", "12\xa0345 | 2.50 | 1:02.34 | +1\xa0200 | S1.5 | 31/01/2030 | J, L"),
        ("pt-BR", "12.345 | 2,50 | 1:02,34 | +1.200 | S1.5 | 31/01/2030 | J, L"),
        ("ja", "12,345 | 2.50 | 1:02.34 | +1,200 | S1.5 | 2030/01/31 | J、L"),
    ],
)
def test_numbers_dates_and_lists_follow_the_language(tag, written):
    language.use(tag)
    numbers = wording.number(12345), wording.ratio(5, 2), wording.clock(62_345)
    own = map(wording.figure_text, ("+1,200", "S1.5"))
    assert (
        " | ".join((*numbers, *own, wording.date("2030-01-31"), language.listed("JL"))) == written
    )


def test_an_errors_numbers_lists_and_full_stop_follow_the_language():
    error = WordedError("{most:,} {version} {keys}", most=5000, version=1024, keys=Listing("JL"))
    assert str(error) == "5,000 1024 J, L"
    language.use("pt-BR")
    assert language.explain(error) == "5.000 1024 J, L"
    assert import_words.sentence("é demais") == "É demais."
    language.use("ja")
    assert import_words.sentence(language.explain(error)) == "5,000 1024 J、L。"


def test_no_screen_writes_a_number_in_the_english_way():
    english = re.compile(r"""f"[^"]*\{[^}]*:\+?(,|g|\.[1-9{][^"]*f)\}|"\{:""")
    found = [
        f"{file.name}: {line.strip()}"
        for file in (ROOT / "game/ui").rglob("*.py")
        for line in file.read_text("utf-8").splitlines()
        if english.search(line) and "type(value) is int" not in line
    ]
    assert found == []


@pytest.mark.parametrize(
    ("tag", "said"),
    [("ko", "이 T 블록으로 필드를 비워요."), ("es", "Esta pieza T vacía el pozo.")],
)
def test_a_piece_is_named_once_in_a_find(tag, said):
    language.use(tag)
    piece = language._("{letter}-piece").format(letter="T")
    assert language._("This {piece} empties the well.").format(piece=piece) == said


def test_a_language_is_used_once_its_files_have_arrived(monkeypatch):
    driver = Driver()
    monkeypatch.setattr(driver.host, "has_pack", lambda name: name != "zh-Hans")
    driver.click("Language", "简体中文")
    driver.frame()
    assert (language.current(), fonts.can_draw("设置")) == ("en", False)
    assert "Settings" in driver.text
    monkeypatch.undo()
    driver.frame()
    assert (language.current(), fonts.can_draw("设置")) == ("zh-Hans", True)
    assert "设置" in driver.text


def test_a_message_that_a_catalogue_lacks_is_in_english():
    language.use("zh-Hans")
    assert language._("A mod's own words") == "A mod's own words"
    assert [language.ngettext("cat", "cats", n) for n in (1, 2)] == ["cat", "cats"]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("「ホールド」を使うと、Tを残せます。", "「ホールド」|を|使うと、|Tを|残せます。"),
        ("按（空格）键。", "按|（空|格）|键。"),
        ("홀드를 쓰면 T가 남아요.", "홀드를 |쓰면 |T가 |남아요."),
    ],
)
def test_where_a_line_may_break(text, parts):
    assert re.findall(fonts._WORD, text) == parts.split("|")
