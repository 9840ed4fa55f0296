"""The character editor, judged by the saved files and by playing them."""

import shutil
from xml.etree import ElementTree

import pytest
from PIL import Image

import libgame as gm
from edit_steps import character

STAGE = "character_stage"
COLORS = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
GAME = """<game size="200 120" player="mira">
  <image name="folk" file="folk.png" grid="16 16">
    <action name="walk" facing="down" frames="0 1" fps="2"/>
    <action name="walk" facing="left" frames="2"/>
  </image>
  <prototype name="sword" kind="weapon"/>
  <prototype name="stroller" kind="character" wanders="30"/>
  <page name="yard">
    <spot name="gate" at="20 20"/>
    <weapon name="axe" at="50 50"/>
    <character name="mira" image="folk" at="100 100">
      <script>on look: walk self to gate</script>
    </character>
    <character name="bram" like="stroller" at="100 60"/>
  </page>
  <page name="hall">
    <character name="bram" at="10 10" patrols="bram"/>
  </page>
</game>
"""


@pytest.fixture
def folder(tmp_path):
    sheet = Image.new("RGB", (48, 16))
    for index, color in enumerate(COLORS):
        sheet.paste(color, (16 * index, 0, 16 * index + 16, 16))
    sheet.save(tmp_path / "folk.png")
    (tmp_path / "game.xml").write_text(GAME)
    return tmp_path


def saved(e, folder):
    e.save()
    return ElementTree.parse(folder / "game.xml").getroot()


def route(root):
    spots = {spot.get("name"): spot.get("at") for spot in root.iter("spot")}
    return [spots[name] for name in root.find("page/character[@name='bram']").get("patrols").split()]


def test_the_first_character_becomes_the_player(edit, folder):
    (folder / "game.xml").write_text(
        '<game>\n  <image name="folk" file="folk.png"/>\n  <page name="yard" size="200 120"/>\n</game>\n'
    )
    e = edit(folder)
    character.add(e, "Old Tom", "folk")
    character.add(e, "cat")
    e.fill("character_speed", 25)
    shutil.copy(folder / "folk.png", folder / "tabby.png")
    e.drop(folder / "tabby.png", "character_preview")
    e.save()
    game = gm.load(folder)
    assert (game.player.name, game.player.title, game.player.image) == ("old_tom", "Old Tom", "folk")
    assert (game["cat"].speed, game["cat"].image) == (25, "tabby")
    assert game["cat"].position != game.player.position


def test_a_player_whose_name_is_shared_is_told_apart(edit, folder):
    e = edit(folder)
    character.make_player(e, 2)
    assert saved(e, folder).get("player") == "bram of hall"


def test_actions_play_by_facing(edit, folder):
    def shown():
        with e.window.capture() as picture:
            return picture.get_at(e.point("character_preview"))[:3]

    e = edit(folder)
    character.show(e, "mira", "Looks")
    assert shown() == COLORS[0]
    e.wait(0.51)
    assert shown() == COLORS[1]
    e.click("character_walk_left")
    assert shown() == COLORS[2]
    e.click("character_animate")
    assert e.front == "animation"


def test_a_patrol_is_drawn_dragged_and_walked(edit, folder):
    e = edit(folder)
    character.patrol(e, "bram", (40, 40), (160, 40), (160, 100))
    assert route(saved(e, folder)) == ["40 40", "160 40", "160 100"]
    e.drag(STAGE, (100, 40), (100, 10))
    e.drag(STAGE, (160, 100), (150, 90))
    e.click(STAGE, (40, 40), button="right")
    root = saved(e, folder)
    assert route(root) == ["100 10", "160 40", "150 90"]
    assert len(list(root.iter("spot"))) == 4

    game = gm.load(folder)
    seen = set()
    for _ in range(400):
        game.tick()
        seen.add(game["bram"].position)
    assert seen >= {(100, 10), (160, 40), (150, 90)}

    e.choose("character_habit", "Stands")
    assert saved(e, folder).find("page/character[@name='bram']").attrib == {
        "name": "bram",
        "like": "stroller",
        "at": "100 60",
        "wanders": "0",
    }
    e.key(*["ctrl+z"] * 8)
    e.save()
    assert (folder / "game.xml").read_text() == GAME


def test_a_spot_that_a_script_uses_outlives_the_patrol(edit, folder):
    (folder / "game.xml").write_text(GAME.replace('like="stroller"', 'patrols="gate axe"'))
    e = edit(folder)
    character.show(e, "bram", "Behaviour")
    e.drag(STAGE, (50, 50), (70, 80))
    e.click(STAGE, (20, 20), button="right")
    e.click("character_guard")
    root = saved(e, folder)
    assert route(root) == ["70 80"]
    assert root.find("page/spot[@name='gate']") is not None
    assert root.find("page/weapon").get("at") == "50 50"
    bram = gm.load(folder)["bram"]
    assert (bram.guards, bram.side) == (80, "foes")


def test_items_are_given_equipped_and_taken(edit, folder):
    e = edit(folder)
    character.give(e, "mira", "axe")
    character.give(e, "mira", "sword")
    e.click("character_equip_0")
    e.save()
    assert gm.load(folder).player.weapon.name == "axe"
    e.click("character_equip_1")
    e.fill("character_count_1", 3)
    e.click("character_take_0")
    root = saved(e, folder)
    assert root.find("weapon").attrib == {"name": "axe"}
    assert [each.attrib for each in root.iterfind("page/character/weapon")] == [
        {"like": "sword", "equipped": "true", "quantity": "3"}
    ]
