"""The item editor, judged by the files that it saves and by playing them."""

import xml.etree.ElementTree as ET

import pytest
from PIL import Image

from edit_steps import item as steps
from edit_steps.item import COMBINATIONS, ITEMS

GAME = """<game size="96 64" player="mira">
  <image name="dot" file="dot.png"/>
  <image name="key_art" file="dot.png"/>
  <item name="rod" title="fishing rod"/>
  <page name="yard" size="96 64">
    <character name="mira" title="Mira" at="10 50">
      <item name="hook" icon="dot">
        <param name="price" value="10"/>
      </item>
      <item name="string">
        <param name="price" value="9"/>
      </item>
    </character>
    <thing name="well" at="40 50">
      <script>
        on use hook:
            # It never reaches.
            say player "Too short."  # Or is it?
            if player has rod:
                give rod to player
      </script>
    </thing>
  </page>
</game>
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.xml").write_text(GAME)
    Image.new("RGB", (4, 4), "red").save(tmp_path / "dot.png")
    return tmp_path


@pytest.fixture
def play(game, cli):
    def run(e, *commands):
        e.save()
        done = cli("play", game, input="".join(f"{command}\n" for command in commands))
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def named(game, name):
    return ET.parse(game / "game.xml").find(f".//*[@name='{name}']")


def open_on(edit, game, name):
    e = edit(game)
    e.select(name)
    e.pane("item")
    return e


def test_a_new_weapon_is_filled_in_cell_by_cell(edit, game, play):
    e = edit(game)
    steps.new_item(e, "axe", "weapon", title='A "big" <axe>', picture="KEY", starts="on yard", damage=3)
    for heading, text in [("Rate", 1000), ("Reach", "far"), ("Picture", "nothing")]:
        steps.set_cell(e, heading, text)
        assert "must be" in e.status or "not among" in e.status
    e.click("item_param")
    e.answer("weight")
    e.type("7")
    e.key("return")
    assert play(e, "click axe", "print axe.damage + axe.weight").splitlines()[-2:] == [
        '[got: A "big" <axe>]',
        "10",
    ]
    assert named(game, "axe").attrib == {
        "name": "axe",
        "title": 'A "big" <axe>',
        "image": "key_art",
        "at": "48 32",
        "damage": "3",
    }
    steps.set_cell(e, "Kind", "item")
    steps.set_cell(e, "Starts", "with mira")
    play(e, "expect player has axe", "expect not axe is weapon")


def test_escape_calls_off_and_tab_and_leaving_keep(edit, game):
    e = open_on(edit, game, "rod")
    steps.go_to(e, "Title")
    e.key("return")
    e.type("lost")
    e.key("escape", "return", "return")
    assert not e["tool_undo"].enabled
    e.key("return")
    e.type("pole")
    e.key("tab", "return", "down", "down", "return")
    steps.go_to(e, "Slot")
    e.key("return")
    e.type("back")
    e.click("item_search")
    e.save()
    assert named(game, "rod").attrib == {"name": "rod", "title": "pole", "image": "key_art", "slot": "back"}
    steps.go_to(e, "Title")
    e.key("delete")
    e.save()
    assert "title" not in named(game, "rod").attrib


def test_renaming_duplicating_and_a_prototype_keep_the_game(edit, game, play):
    e = open_on(edit, game, "hook")
    steps.set_cell(e, "Name", "gaff")
    e.click("item_prototype")
    e.type("tackle")
    e.key("return")
    steps.set_cell(e, "price", 12)
    e.select("gaff")
    e.pane("item")
    e.click("item_duplicate")
    e.type("spare")
    e.key("return")
    steps.set_cell(e, "price", 1)
    assert "Too short." in play(e, "expect gaff.price == 12 and spare.price == 1", "use gaff on well")
    assert named(game, "gaff").attrib == {"name": "gaff", "like": "tackle"}
    e.click("item_delete")
    e.save()
    assert named(game, "spare") is None


def test_sorting_goes_by_number_and_searching_narrows(edit, game):
    e = open_on(edit, game, "hook")
    steps.go_to(e, "price")
    assert e[ITEMS].row == 1
    heading = (e[ITEMS].area[2] - 40, 10)
    rows = []
    for _ in range(2):
        e.click(ITEMS, heading)
        rows.append(e[ITEMS].row)
    assert rows == [1, 0]
    e.fill("item_search", "FISH")
    assert e[ITEMS].count == 1


def test_a_combination_is_made_and_played(edit, game, play):
    e = edit(game)
    steps.combine(e, "string", "hook", gives="rod", uses_up="both", says='A "rod" {')
    told = play(e, "use hook on string", "expect player has rod", "inventory")
    assert 'Mira: A "rod" {' in told
    assert told.splitlines()[-1].endswith(": fishing rod.")


def test_a_written_handler_changes_only_in_its_cells(edit, game):
    e = edit(game)
    e.pane("item")
    e.click("item_show_combinations")
    assert e[COMBINATIONS].count == 1
    steps.set_cell(e, "Says", "Got it.", COMBINATIONS)
    steps.set_cell(e, "Uses up", "the first", COMBINATIONS)
    e.save()
    changed = 'take hook from player\n            say player "Got it."'
    assert (game / "game.xml").read_text() == GAME.replace('say player "Too short."', changed)
    steps.set_cell(e, "Use", "string", COMBINATIONS)
    e.save()
    assert "take string from player" in named(game, "well")[0].text
    assert "hook" not in named(game, "well")[0].text
    e.click("item_open_handler")
    assert e.front == "event"
