"""A game as Windows editors save it runs as it is, loose or packed."""

import shutil

import pytest

import libgame as gm
from authoring import assert_fault, in_game, write

MARKUP = r"""<game player="me"><include file="PARTS\Ändern.xml"/>
<page name="a" map="parts\Map.TMX"><character name="me" at="4 4"/>
<thing name="door" title="WORD" at="4 4" script="Parts\Door.script"/></page></game>"""
MAP = r"""<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<properties><property name="sign" value="WORD"/></properties>
<imagelayer><image source="..\WELL.PNG"/></imagelayer></map>"""
CATALOG = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=NAME\\n"\n\nmsgid "Hello"\nmsgstr "WORDWORD"\n'

# In the last three, the second byte of each character is a backslash.
ENCODINGS = [
    ("UTF-8", "utf-8-sig", "門"),
    ("UTF-16", "utf-16", "門"),
    ("UTF-16", "utf-16-be", "門"),
    ("GBK", "gbk", "乗"),
    ("Big5", "big5", "功"),
    ("Shift_JIS", "cp932", "表"),
]


@pytest.mark.parametrize("each_declares", [True, False])
@pytest.mark.parametrize(("name", "codec", "word"), ENCODINGS)
def test_every_kind_of_file(cli, tiny, tmp_path, name, codec, word, each_declares):
    declaration, comment = f'<?xml version="1.0" encoding="{name}"?>\n', f"# encoding: {name}\n"
    files = {
        "Game.XML": declaration + MARKUP.replace("Ä", "&#196;"),
        "parts/ändern.xml": declaration * each_declares + '<x><param name="motto" value="WORD"/></x>',
        "parts/map.tmx": declaration * each_declares + MAP,
        "parts/door.script": comment * each_declares + 'on click:\n  say "WORD"\n  say "Hello"\n',
        "ZH.PO": CATALOG,
        "test.walk": comment + "click WORD\nprint game.motto\nprint a.sign\n",
    }
    for path, text in files.items():
        write(tmp_path, text.replace("NAME", name).replace("WORD", word).replace("\n", "\r\n"), path, codec)
    shutil.copy(tiny / "well.png", tmp_path)
    gm.pack(tmp_path, tmp_path / "a.pak")
    for game in tmp_path, tmp_path / "a.pak":
        result = cli("play", game, tmp_path / "test.walk", "--language=zh")
        assert (result.returncode, result.stderr) == (0, "")
        told = [line for line in result.stdout.splitlines()[1:] if line[0] != ">"]
        assert told == [word, word * 2, word, word]


def test_only_check_warns_of_letter_case(tmp_path):
    write(tmp_path, '<x><include file="..\\parts/./b.xml"/></x>', "parts/a.xml")
    write(tmp_path, "<x/>", "parts/b.xml")
    places = write(tmp_path, in_game('<include ▸file="Parts\\a.xml"/>'))
    assert gm.load(tmp_path).warnings == []
    (warning,) = gm.check(tmp_path)
    assert warning.startswith(f"{places[0]}: warning: ")
    assert "parts/a.xml only in another letter case" in warning


def test_an_encoding_is_never_guessed(tmp_path):
    places = write(tmp_path, 'on click:\n  say "▸門"', "a.script", "big5")
    write(tmp_path, in_game('<item script="a.script"/>'))
    assert_fault(tmp_path, places, "not UTF-8", "# encoding: GBK")
