"""What authors expect of any editor: finding text, narrow windows, and word of what is out of date."""

from itertools import pairwise

import pytest

import libgame as gm
from edit_steps.event import show

GAME = """<game player="mira">
  <page name="hall" size="320 200">
    <character name="mira" at="20 100"/>
    <character name="bob" at="60 100" wanders="20"><item name="coin"/></character>
    <character name="cat" at="80 100" wanders="20"/>
    <thing name="key" at="100 100"/>
    <thing name="bell" at="140 100" script="bell.script"/>
  </page>
</game>
"""

BELL = '# Été, été.\r\non click:\r\n    say "ÉTÉ"\r\n'
SMALL = (1100, 480)


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/game.xml").write_text(GAME)
    (tmp_path / "game/bell.script").write_bytes(BELL.encode())
    return tmp_path / "game"


def test_text_is_found_in_either_direction_and_round_the_ends(edit, game):
    e = edit(game, size=SMALL)
    show(e, "bell")
    e.key("ctrl+f")
    e.type("été")
    area, seen = e["event_area"], []
    for key in ["return", "f3", "f3", "shift+f3"]:
        e.key(key)
        seen.append((area.text[int(area.anchor) : int(area.caret)], e["event_found"].text))
    assert seen == [("été", "2 of 3"), ("ÉTÉ", "3 of 3"), ("Été", "1 of 3"), ("ÉTÉ", "3 of 3")]
    e.click("event_find_case")
    assert e["event_found"].text == "1 of 1"
    e.fill("event_find", "winter")
    assert e["event_found"].text == "Not found"
    e.key("escape")
    assert not e.shows("event_find")


def test_replacing_one_and_then_all_are_two_steps(edit, game):
    e = edit(game, size=SMALL)
    show(e, "bell")
    e.key("ctrl+h")
    e.type("été")
    e.fill("event_replacement", "x")
    e.click("event_replace_all")
    e.save()
    assert (game / "bell.script").read_bytes() == b'# x, x.\r\non click:\r\n    say "x"\r\n'
    e.click("event_find")
    e.key("ctrl+z")
    assert e["event_area"].text == '# x, été.\non click:\n    say "ÉTÉ"\n'


def test_a_scene_that_is_out_of_date_says_so(edit, game):
    e = edit(game, size=SMALL)
    (game / "game.xml").write_text(GAME.replace("</page>", "</pag>"))
    e.wait(2), e.wait(1)
    assert e.shows("stale")
    e.click("tool_next_problem")
    assert e.front == "event" and "</pag>" in e["event_area"].text
    e.click("tool_undo")
    e.wait(1)
    assert not e.shows("stale")


def test_an_object_changes_its_kind_unless_that_would_break_the_game(edit, game):
    e = edit(game, size=SMALL)
    for name, kind, word in [
        ("key", "item", ""),
        ("cat", "thing", ""),
        ("mira", "item", "player"),
        ("bob", "button", "coin"),
    ]:
        e.select(name)
        e.choose("inspector_object_kind", kind)
        assert word in e.status
    e.save()
    assert (game / "game.xml").read_text() == GAME.replace('<thing name="key"', '<item name="key"').replace(
        '<character name="cat" at="80 100" wanders="20"', '<thing name="cat" at="80 100"'
    )
    assert e.problems == []


def test_several_files_are_imported_at_once(edit, game, tmp_path):
    (tmp_path / "art").mkdir()
    for name in "abc":
        with gm.Picture((4, 4)) as picture:
            picture.save(tmp_path / "art" / f"{name}.png")
    e = edit(game)
    e.key("ctrl+i")
    e.answer(tmp_path / "art")
    e.choose("dialog_files", "a.png")
    e.choose("dialog_files", "c.png", hold="ctrl")
    e.click("dialog_ok")
    e.save()
    assert sorted(path.name for path in (game / "pictures").iterdir()) == ["a.png", "c.png"]


@pytest.mark.parametrize("width", [700, 900, 1100])
def test_the_scenes_tools_do_not_overlap_in_a_narrow_window(edit, game, width):
    e = edit(game, size=(width, 400))
    areas = [
        e[name].area for name in ["scene_page", "scene_select", "scene_play", "scene_snap", "scene_zoom_fit"]
    ]
    assert all(a[0] + a[2] <= b[0] for a, b in pairwise(areas))
    assert areas[-1][0] + areas[-1][2] <= e["panes"].area[0] + e["panes"].area[2]
    e.key("ctrl+p")
    assert e.shows("tree")


@pytest.mark.parametrize(("letters", "kind"), [("trig", "trigger"), ("it", "item"), ("tt", "thing")])
def test_a_drop_down_finds_a_row_by_its_first_letters(edit, game, letters, kind):
    e = edit(game, size=SMALL)
    e.select("key")
    e.click("inspector_object_kind")
    e.key(*letters, "return")
    kinds = e["inspector_object_kind"]
    assert kinds.items[kinds.value] == kind
    assert e.problems == []
