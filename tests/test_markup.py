"""The syntax of data files: encodings, HTML's habits, and what is said of XML that is not well formed."""

import xml.etree.ElementTree as ET

import pytest

import libgame as gm
from authoring import assert_fault, in_game, in_page, load, write

TITLED = '<game title="{}">\n  <page name="a"/>\n</game>\n'


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_forms_read_alike_and_columns_count_characters(tmp_path, encoding, line_end):
    write(tmp_path, TITLED.format("井 é 🐸").replace("\n", line_end), encoding=encoding)
    assert gm.load(tmp_path).title == "井 é 🐸"
    text = in_page('\n\t<thing title="井 é 🐸" ▸at="x"/>').replace("\n", line_end)
    assert_fault(tmp_path, write(tmp_path, text, encoding=encoding), 'at="x"')


@pytest.mark.parametrize(
    ("declared", "codec", "title"),
    [
        ("GBK", "gbk", "古井"),
        ("gb2312", "gbk", "古井镕"),
        ("Big5", "big5", "許功蓋"),
        ("Shift_JIS", "cp932", "表\\井戸"),
        ("windows-1251", "cp1251", "Колодец" * 500),
        ("ISO-8859-1", "cp1252", "Café €"),
        ("UTF-16", "utf-8", "井"),
        ("GBK", "utf-8-sig", "井"),
        ("UTF-8", "utf-16", "井"),
    ],
    ids=lambda value: value[:12],
)
def test_declared_encodings(tmp_path, declared, codec, title):
    text = f"\n \n<?xml version='1.0' encoding = '{declared}'?>\n" + TITLED.format(title)
    write(tmp_path, text, encoding=codec)
    assert gm.load(tmp_path).title == title


@pytest.mark.parametrize("codec", ["gbk", "big5", "cp1252"])
def test_an_encoding_is_never_guessed(tmp_path, codec):
    title = "Caf▸é" if codec == "cp1252" else "a▸井"
    assert_fault(tmp_path, write(tmp_path, TITLED.format(title), encoding=codec), "not UTF-8", "encoding=")


def test_bytes_that_break_the_declared_encoding(tmp_path):
    text = '<?xml version="1.0" encoding="Big5"?>\n' + TITLED.format("ab▸\xff\xff")
    assert_fault(tmp_path, write(tmp_path, text, encoding="latin-1"), "not Big5")


def test_names_in_any_letter_case(tmp_path):
    game = load(tmp_path, '<GAME Title="Aa"><Page NAME="Yard"><THING nAmE="Oak"/></PAGE></game>')
    assert (game.title, game["Oak"].kind, game["Oak"].page.name) == ("Aa", "thing", "Yard")


def test_values_are_those_of_another_xml_parser(tmp_path):
    text = (
        '<!DOCTYPE game [<!ENTITY Who "Mira &amp; co">]>'
        "<game title='&Who; &lt;&#x4e95;&#10;\"a\"\n\tb > /> -->'><page name='a'/></game>"
    )
    assert load(tmp_path, text).title == ET.fromstring(text).get("title")


@pytest.mark.parametrize(
    "markup",
    [
        "<script>on look: if 1 < 2: say \"<thing name='x'/> && 井 <!-- ]]> &nbsp; </scripted>\"</script>",
        "<SCRIPT >\n # a < b\n # 井 < c</Script\n>",
        "<script>\n<![CDATA[\n # a < b </script>\n]]>\n</script>",
        "<script/><script></script>",
        "<!-- <script> -- ruled ---- -->",
        "<?note <script> ?>",
        '<thing title="&lt;script> it\'s"/>',
    ],
)
def test_scripts_hide_nothing_and_shift_nothing(tmp_path, markup):
    game = load(tmp_path, in_page(f'{markup}<thing name="after"/><script>#x</script>'))
    assert [thing.name for thing in game["room"].contents if thing.name] == ["after"]
    assert_fault(tmp_path, write(tmp_path, in_page(f'{markup}<thing ▸at=""/>')), "two numbers")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("▸", "no element"),
        ("▸hello", "outside the root"),
        ("<game/>\n▸<game/>", "one root"),
        ('<game>\n▸<page name="a">', "<page> is never closed"),
        ('<game>\n<page name="a">\n<thing>\n▸</page></game>', "<thing> of line 3"),
        (in_page('<thing title="salt ▸& pepper"/>'), "&amp;"),
        (in_page('<thing title="R▸&D"/>'), "&amp;"),
        (in_page('<thing title="&amp;▸&nbsp;"/>'), '"&nbsp;" is not an entity'),
        (in_page('<thing title="a ▸< b"/>'), "&lt;"),
        (in_page("<thing title=▸“oak”/>"), "curly quote"),
        (in_page('<thing title="oak▸” name="a"/>'), "curly quote"),
        (in_page('<thing title=▸"oak/>'), "no closing quote"),
        (in_page('<thing title=▸"oak name="a"/>'), "no closing quote"),
        (in_page("<thing title=▸oak/>"), "no quotes"),
        (in_page("<thing visible▸/>"), "no value"),
        (in_page('<thing name="a"▸title="b"/>'), "space is missing"),
        (in_page('<thing name="a"▸\xa0title="b"/>'), "U+00A0"),
        (in_page('<thing name="a" ▸NAME="b"/>'), "given twice"),
        (in_page('▸<thing name="a"'), "no end"),
        (in_page("▸\x1b"), "U+001B"),
        (in_page("▸\0"), "not a text file"),
        (in_page("▸<!-- note"), "-->"),
        (in_page("▸<script>a"), "</script>"),
        (in_page("<thing>▸<script>a\n</thing><thing>\n  <script>b</script></thing>"), "</script>"),
        ('▸<?xml version="1.0" encoding="runes"?><game/>', '"runes" is not known'),
        ("<a>" * 100 + "▸<a>" + "<a>" * 100_000, "100 deep"),
    ],
    ids=lambda value: ascii(value[-40:]),
)
def test_slips_of_syntax_are_explained(tmp_path, text, words):
    assert_fault(tmp_path, write(tmp_path, text), words)


@pytest.mark.parametrize(
    ("entities", "words"),
    [
        ('<!ENTITY e SYSTEM "other.txt">', "not plain text"),
        ('<!ENTITY e "<page/>">', "not plain text"),
        ('<!ENTITY e "&e;">', "itself"),
        ("".join(f'<!ENTITY e{i} "x">' for i in range(257)), "at most 256"),
        (
            "".join(
                f'<!ENTITY {"e" * i} "{("&" + "e" * (i + 1) + ";") * 10 * (i < 12)}x">' for i in range(1, 13)
            ),
            "expand",
        ),
    ],
    ids=["outside", "tags", "cycle", "many", "bomb"],
)
def test_entities_are_held_in(tmp_path, entities, words):
    write(tmp_path, "secret", "other.txt")
    write(tmp_path, f"<!DOCTYPE game [{entities}]>" + in_game('<param name="a" value="&e;"/>'))
    with pytest.raises(gm.DataError, match=rf"game.xml:\d+:\d+: .*{words}"):
        gm.load(tmp_path)
