"""The inspector, and renaming, finding and deleting what has a name."""

import xml.etree.ElementTree as ET

import pytest

import libgame as gm
from edit_steps.know import rename, set_attribute, set_parameter

GAME = """\
<game title="Yard" size="160 100" player="mira of yard">
  <image name="hero" file="hero.png" grid="8 8">
    <action name="wave" frames="0"/>
    <action name="wave" frames="1" facing="left"/>
  </image>
  <image name="crate" file="hero.png"/>
  <prototype name="guard" kind="character" title="Guard" speed="40" image="hero">
    <param name="gold" value="3"/>
  </prototype>
  <page name="yard">
    <character name="mira" at="20 50" image="hero"/>
    <character name="bram" like="guard" at="40 60" patrols="gate, door"/>
    <spot name="gate" at="10 10"/>
    <thing name="door" title="oak door" at="80 50">
      <script>
        on click:
            # The door opens.
            say "A door: {door}, é {door of cellar}, {bram.gold}."
            animate player wave
            send knock to door of cellar
        on look:
            let door = 1
            let hatch = 2
            say "{door} {gate}"
      </script>
    </thing>
  </page>
  <page name="cellar">
    <thing name="door" title="low door" at="90 60" script="door.script"/>
  </page>
  <interface name="status">
    <label each="one in [door of yard]" visible="{bram.gold > 0}">{one} in {yard}</label>
  </interface>
</game>
"""
SCRIPT = 'on knock:\r\n    hide door\r\n    say "{door of yard} is knocked at."\r\n'


@pytest.fixture
def file(tmp_path):
    folder = tmp_path / "yard"
    folder.mkdir()
    with gm.Picture((16, 8)) as picture:
        picture.save(folder / "hero.png")
    (folder / "door.script").write_bytes(SCRIPT.encode())
    (folder / "game.xml").write_text(GAME, encoding="utf-8")
    return folder / "game.xml"


@pytest.fixture
def e(edit, file):
    return edit(file.parent)


def saved(e, file, name):
    e.save()
    return ET.parse(file).find(f".//*[@name='{name}']")


def test_each_type_has_its_widget_and_is_written_as_the_engine_reads_it(e, file, cli):
    e.select("mira")
    values = {"title": 'Mira "<1>"', "at": (24.5, 52), "visible": False, "facing": "left", "speed": 75}
    for attribute, value in {**values, "like": "guard", "tint": "#ff8040", "returns": 9}.items():
        set_attribute(e, attribute, value)
    e.click("inspector_tint_swatch")
    e.click("inspector_tint_blue")
    e.key("home")
    e.save()
    with gm.load(file.parent) as game:
        mira = game["mira"]
        assert [
            getattr(mira, name) for name in ("title", "x", "y", "visible", "facing", "speed", "tint")
        ] == [
            'Mira "<1>"',
            24.5,
            52,
            False,
            "left",
            75,
            "#ff8000",
        ]
    assert cli("check", file.parent).returncode == 0


def test_inherited_values_are_shown_and_come_back_on_reset(e, file):
    e.select("bram")
    assert (e["inspector_speed"].value, e["inspector_title"].placeholder) == (40, "Guard")
    assert e["inspector_image"].items[int(e["inspector_image"].value)] == "(hero)"
    assert not e.shows("inspector_speed_reset")
    set_attribute(e, "speed", 55)
    set_parameter(e, "gold", 9)
    bram = saved(e, file, "bram")
    assert (bram.get("speed"), bram.find("param").attrib) == ("55", {"name": "gold", "value": "9"})
    e.click("inspector_speed_reset")
    e.click("inspector_param_remove_gold")
    assert (e["inspector_speed"].value, e["inspector_param_value_gold"].placeholder) == (40, "3")
    bram = saved(e, file, "bram")
    assert bram.get("speed") is None and bram.find("param") is None


def test_typing_is_one_step_of_undo_and_a_bad_colour_is_not_written(e, file):
    e.select("mira")
    e.click("inspector_title")
    for letter in "Mira":
        e.type(letter)
    e.key("ctrl+z")
    assert e["inspector_title"].text == "" and "*" not in e.title
    set_attribute(e, "tint", "reddish")
    assert "#ff8040" in e.status and "*" not in e.title


def test_several_tags_change_together_and_keep_their_other_parts(e, file):
    e.select("mira")
    e.select("door", hold="ctrl")
    assert not e.shows("inspector_patrols") and not e.shows("inspector_name")
    e.fill("inspector_at_y", 70)
    set_parameter(e, "seen", "true")
    for name, at in [("mira", "20 70"), ("door", "80 70")]:
        tag = saved(e, file, name) if name == "mira" else ET.parse(file).find(".//thing")
        assert (tag.get("at"), tag.find("param").get("value")) == (at, "true")


def test_renaming_follows_every_use_and_nothing_else(e, file, cli):
    e.select("door", within="yard")
    e.key("f2")
    e.click("rename_keep_saves")
    e.answer("portal")
    assert e.dialog is None
    e.save()
    expected = GAME
    for old in ['gate, door"', "A door: {door},", "[door of yard]", 'name="door" title="oak']:
        expected = expected.replace(old, "portal".join(old.rsplit("door", 1)))
    assert file.read_text(encoding="utf-8").replace(' was="door"', "", 1) == expected
    assert ET.parse(file).find(".//thing").get("was") == "door"
    assert (file.parent / "door.script").read_bytes() == SCRIPT.replace("{door of", "{portal of").encode()
    assert cli("check", file.parent).returncode == 0
    e.key("ctrl+z")
    e.save()
    assert file.read_text(encoding="utf-8") == GAME


def test_renaming_a_page_an_image_and_a_parameter(e, file):
    e.select("yard")
    rename(e, "court")
    e.select("hero")
    rename(e, "heroine")
    e.select("bram")
    e.click("inspector_param_name_gold")
    e.answer("coins")
    e.save()
    expected = GAME.replace("yard", "court").replace('"hero"', '"heroine"').replace("gold", "coins")
    assert file.read_text(encoding="utf-8") == expected


def test_a_name_that_would_change_a_meaning_is_refused(e):
    e.select("gate")
    e.key("f2")
    for name, why in [
        ("two words", "no spaces"),
        ("self", "could not use"),
        ("mira", "taken"),
        ("cellar", "taken"),
        ("hatch", "local"),
    ]:
        e.answer(name)
        assert why in e["rename_fault"].text
    assert "*" not in e.title


def test_uses_are_listed_with_their_lines_and_deleting_asks(e, file):
    e.select("gate")
    e.key("shift+f12")
    assert e["uses"].items == [
        ["bram", "Patrols: gate, door", "game.xml:12"],
        ["door, on look", 'say "{door} {gate}"', "game.xml:24"],
    ]
    e.click("uses_go")
    assert e["inspector_subject"].text == "bram"
    e.select("gate")
    e.menu("delete")
    e.answer("Cancel")
    assert "*" not in e.title
    e.menu("delete")
    e.answer("Delete anyway")
    e.select("crate")
    e.menu("delete")
    assert e.dialog is None
    assert saved(e, file, "gate") is None and ET.parse(file).find("image[@name='crate']") is None


def test_what_may_be_a_use_is_listed_and_can_be_changed_too(edit, file):
    script = '<script>on birth: self.foes = ["guard", "guard", "guard"]</script></game>'
    file.write_text(GAME.replace("</game>", script), encoding="utf-8")
    e = edit(file.parent)
    e.select("guard")
    rename(e, "watchman")
    assert len(e["uses"].items) == 3
    e.answer("Change it too")
    e.choose("uses", 1)
    e.answer("Change it too")
    e.answer("Close")
    assert saved(e, file, "bram").get("like") == "watchman"
    assert '["watchman", "guard", "watchman"]' in file.read_text(encoding="utf-8")


def test_a_message_is_renamed_from_the_list_of_messages(e, file):
    e.select("mira")
    e.pane("event")
    e.click("event_messages")
    e.choose("event_traffic", "knock")
    e.key("f2")
    e.answer("rap")
    e.save()
    assert file.read_text(encoding="utf-8") == GAME.replace("send knock", "send rap")
    assert (file.parent / "door.script").read_bytes() == SCRIPT.replace("on knock", "on rap").encode()
