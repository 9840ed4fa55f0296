"""A game reads nothing outside its folder, unless its host allows that."""

import shutil

import pytest

import libgame as gm
from authoring import assert_fault, in_game, write

MAP = """<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="../sets/a.tsx"/>
<layer width="1" height="1"><data encoding="csv">1</data></layer></map>"""


@pytest.fixture
def game(tmp_path):
    """Its neighbour's name begins with its own."""
    write(tmp_path, '<x><param name="gold" value="7"/></x>', "game2/gold.xml")
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "link.xml").symlink_to("../game2/gold.xml")
    (tmp_path / "game" / "door").symlink_to("../game2")
    return tmp_path / "game"


@pytest.mark.parametrize(
    "written", ["../game2/gold.xml", r"a\..\..\GAME2\gold.xml", "link.xml", "DOOR/gold.xml", "{}2/gold.xml"]
)
def test_outside_only_if_allowed(game, cli, written):
    places = write(game, in_game(f'<include ▸file="{written.format(game)}"/>'))
    assert_fault(game, places, "outside the game's folder", "--allow")
    assert gm.load(game, allow=f"{game}2").params["gold"] == 7
    assert cli("check", game, "--allow", f"{game}2").returncode == 0


@pytest.mark.parametrize("written", ["../game2/glod.xml", "door/glod.xml", "../nowhere/a.xml"])
def test_an_error_tells_nothing_of_what_is_outside(game, written):
    assert_fault(game, write(game, in_game(f'<include ▸file="{written}"/>')), "outside the game's folder")


def test_a_link_that_comes_after_loading(game, tiny):
    shutil.copy(tiny / "well.png", game)
    write(game, '<game><image name="a" file="well.png"/><page name="p"><background image="a"/></page></game>')
    loaded = gm.load(game)
    (game / "well.png").unlink()
    (game / "well.png").symlink_to(tiny / "well.png")
    with pytest.raises(gm.Error, match="outside the game's folder"):
        loaded.screenshot()


def test_the_folder_itself_may_be_a_link(game, tmp_path):
    write(game, '<x><param name="gold" value="1"/></x>', "own.xml")
    write(game, in_game('<include file="own.xml"/>'))
    (tmp_path / "alias").symlink_to(game)
    assert gm.load(tmp_path / "alias").params["gold"] == 1


def test_what_was_allowed_is_packed(game, tmp_path):
    write(game, in_game('<include file="../game2/GOLD.xml"/>'))
    gm.pack(game, tmp_path / "a.pak", allow=[f"{game}2"])
    write(game, in_game(f'<include file="{game}2/gold.xml"/>'))
    with pytest.raises(gm.DataError, match="this machine alone"):
        gm.pack(game, tmp_path / "b.pak", allow=[f"{game}2"])
    shutil.rmtree(f"{game}2")
    assert gm.load(tmp_path / "a.pak").params["gold"] == 7


def test_a_map_by_itself_reaches_its_tilesets(game, tmp_path, tiny):
    write(game, MAP, "a.tmx")
    tileset = '<tileset tilewidth="8" tileheight="8"><image source="../well.png"/></tileset>'
    write(tmp_path, tileset, "sets/a.tsx")
    shutil.copy(tiny / "well.png", tmp_path)
    gm.pack(game / "a.tmx", tmp_path / "a.pak")
    assert gm.load(tmp_path / "a.pak").hash() == gm.load(game / "a.tmx").hash()
    write(game, '<game><page name="a" map="a.tmx"/></game>')
    with pytest.raises(gm.DataError, match="outside the game's folder"):
        gm.load(game)
    write(game, MAP.replace("sets/a.tsx", "diary.txt"), "a.tmx")
    write(tmp_path, "private", "diary.txt")
    with pytest.raises(gm.DataError, match="outside the game's folder"):
        gm.load(game / "a.tmx")
