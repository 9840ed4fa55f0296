"""The application round the editors: opening, the tree, the dialogs, problems, play, and keeping changes."""

import shutil
import subprocess
import time
import xml.etree.ElementTree as ET

import pytest

import libgame as gm
from conftest import PATIENCE_SECONDS
from edit_steps.shell import add, start_game

GAME = """\
<game title="Yard" size="160 100" player="mira">
  <!-- Where it begins. -->
  <page name="yard">
    <character name="mira" at="20 50"/>
    <thing name="well" title="Old Shaft" at="80 50"/>
    <script>
      on enter: say "In the yard."
    </script>
  </page>
  <page name="cellar">
    <spot name="stairs" at="30 40"/>
    <thing name="crate" at="90 60"/>
    <script>
      on enter: say "At {player.x}, {player.y}."
    </script>
  </page>
</game>
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "yard").mkdir()
    path = tmp_path / "yard" / "game.xml"
    path.write_text(GAME)
    return path


@pytest.fixture
def e(edit, file):
    return edit(file.parent)


def names(file, page):
    return [each.get("name") for each in ET.parse(file).find(f"page[@name='{page}']") if each.get("name")]


def rows(e, name):
    return [row[0] for row in e[name].items or []]


def selected(e):
    return [e["tree"].items[int(index)] for index in e["tree"].selection or []]


def delete(e, label, within=None):
    e.select(label, within)
    e.key("delete")


def tick(e, ticks=5):
    """The game in the dock goes by the real clock, so this waits for it."""
    for _ in range(ticks):
        e.engine.step(1 / 60)
    e.turn()


def wait_for(condition, step=lambda: time.sleep(0.02)):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        step()


@pytest.mark.parametrize("template", ["blank", "adventure"])
def test_an_empty_folder_offers_the_templates(edit, tmp_path, template):
    e = edit(tmp_path)
    assert not e["tool_save"].enabled
    start_game(e, template)
    assert (e.title, e.problems) == (f"{tmp_path.name} - libgame", [])
    assert gm.check(tmp_path) == [] and (tmp_path / "won.walk").exists() == (template == "adventure")


def test_a_new_game_writes_over_nothing(edit, file, tmp_path):
    e = edit()
    (tmp_path / "README.md").write_text("Mine")
    for folder, why in (file.parent, "has a game already"), (tmp_path, "README.md is there already"):
        e.fill("welcome_folder", folder)
        assert why in e["dialog_question"].text
        e.answer("OK")
    assert file.read_text() == GAME and sorted(tmp_path.iterdir()) == [tmp_path / "README.md", file.parent]


def test_another_game_is_opened_and_the_last_is_remembered(e, file, tmp_path):
    delete(e, "well")
    e.key("ctrl+n")
    e.click("template_blank")
    e.fill("welcome_folder", tmp_path / "next")
    e.answer("Save")
    assert names(file, "yard") == ["mira"] and e.title == "next - libgame"
    e.key("ctrl+n")
    assert rows(e, "welcome_recent") == ["next", "yard"]
    e.choose("welcome_recent", "yard")
    assert e.title == "Yard - libgame"
    e.drop(tmp_path / "next")
    assert e.title == "next - libgame"
    e.key("ctrl+o")
    e.answer("../yard")
    assert e.title == "Yard - libgame"


def test_the_file_dialog_browses_and_previews(e, file, tiny, tmp_path):
    art = tmp_path / "art"
    (art / "more").mkdir(parents=True)
    (art / "notes.txt").write_text("no picture")
    gm.Picture((7, 5)).save(art / "dot.png")
    (art / "dot.png").rename(art / "Dot.PNG")
    e.key("ctrl+i")
    e.answer("nowhere.png")
    assert "nowhere.png: No such file" in e["dialog_fault"].text
    e.click("dialog_up")
    e.choose("dialog_files", "art", clicks=2)
    assert rows(e, "dialog_files") == ["more", "Dot.PNG"]
    e.choose("dialog_files", "Dot.PNG")
    assert e["dialog_about"].text == "7 by 5 pixels"
    e.click("dialog_ok")
    e.save()
    assert (file.parent / ET.parse(file).find("image").get("file")).read_bytes() == (
        art / "Dot.PNG"
    ).read_bytes()


def test_the_tree_is_searched(e):
    e.key("ctrl+p")
    for typed, found in ("SHAFT", ["yard", "well"]), ("spot", ["cellar", "stairs"]):
        e.fill("tree_search", typed)
        assert (e["tree"].items, selected(e)) == (["Pages", *found], found[1:])
    e.fill("tree_search", "zzz")
    assert not e["tree"].items
    e.fill("tree_search", "")
    assert selected(e) == ["stairs"] and "well" in e["tree"].items


def test_each_act_is_a_step_that_is_named_and_undone(e, file):
    assert not e["tool_undo"].enabled
    e.select("crate", button="right")
    e.menu("duplicate", "tree_menu")
    add(e, "item", "Brass key")
    e.select("well")
    e.key("ctrl+x")
    e.select("stairs")
    e.key("ctrl+v")
    assert e.title == "*Yard - libgame" and file.read_text() == GAME
    e.save()
    assert e.title == "Yard - libgame" and gm.check(file) == []
    assert names(file, "yard") == ["mira"]
    assert {name.lower() for name in names(file, "cellar")} == {
        "stairs",
        "crate",
        "crate_2",
        "brass_key",
        "well",
    }
    changed = file.read_text()
    for label in "Paste", "Cut well", "New item", "Duplicate crate":
        assert e["menu_undo"].text == f"Undo: {label}"
        e.click("tool_undo")
    e.key("ctrl+s")
    assert file.read_text() == GAME
    e.key("ctrl+y", "ctrl+shift+z", "ctrl+y", "ctrl+y", "ctrl+s")
    assert file.read_text() == changed


def test_the_menu_copies_text_while_a_field_has_the_keys(e):
    e.fill("tree_search", "well", submit=False)
    e.menu("select_all")
    e.menu("cut")
    assert (e.window.clipboard, e["tree_search"].text, e.title) == ("well", "", "Yard - libgame")


def test_markup_that_is_not_well_formed_opens_at_its_fault(edit, file):
    file.write_text(GAME.replace('at="80 50"/>', 'at="80 50>'))
    e = edit(file)
    assert e["tool_problems"].text == "1 fault"
    e.key("f8")
    assert e.front == "event"
    e.key(*(f"ctrl+{n}" for n in range(6, 0, -1)), "ctrl+d", "ctrl+v", "delete", "f2", "escape", "f6")
    assert e.front == "scene" and not e.title.startswith("*")


def test_a_copy_of_the_players_page_has_no_second_player(e, file):
    e.select("yard")
    e.select("well", hold="ctrl")
    e.key("ctrl+d", "ctrl+s")
    assert names(file, "yard") == ["mira", "well"] and names(file, "yard_2") == ["mira_2", "well"]
    assert gm.check(file) == []


def test_a_problem_is_listed_jumped_to_and_keeps_the_game_from_playing(edit, file):
    file.write_text(GAME.replace('"crate"', '"crate" image="box"'))
    e = edit(file)
    assert e["tool_problems"].text == "1 fault"
    ((cause, *place),) = e["problems"].items
    assert cause.startswith('there is no image "box"') and place == ["crate", "game.xml:12"]
    e.key("ctrl+j")
    assert not e.shows("problems")
    e.key("f5")
    assert not e.shows("playing_view") and "faults" in e.status
    e.choose("problems", 0)
    assert selected(e) == ["crate"]
    delete(e, "crate")
    assert (e.problems, e["tool_problems"].text) == ([], "No problems")


def test_the_game_is_played_from_here_as_it_is_now(e, file):
    def hears(words):
        wait_for(lambda: words in e["playing_log"].text, lambda: tick(e))

    e.key("f5")
    hears("In the yard.")
    e.select("crate")
    e.click("tool_play_here")
    hears("At 90, 60.")
    add(e, "spot", "middle")
    e.key("f6")
    hears("At 80, 50.")
    e.key("shift+f5")
    assert not e.shows("dock") and file.read_text() == GAME


def test_a_fault_in_play_is_shown_and_leads_to_its_line(edit, file):
    file.write_text(GAME.replace('say "In the yard."', "say 1 / (player.x - 20)"))
    e = edit(file)
    e.select("crate")
    e.key("f5")
    wait_for(lambda: e.shows("playing_faults"), lambda: tick(e))
    (fault,) = e["playing_faults"].items
    assert "zero" in fault and fault.endswith("(game.xml:7)")
    e.choose("playing_faults", 0)
    assert selected(e) == ["yard"]


@pytest.mark.parametrize(
    ("choice", "over", "left"), [("Cancel", False, 2), ("Don't save", True, 2), ("Save", True, 1)]
)
def test_leaving_with_changes_asks_first(e, edit, file, choice, over, left):
    delete(e, "well")
    e.wait(3)
    e.window.request_close()
    e.turn()
    assert not e.over
    e.answer(choice)
    assert (e.over, len(names(file, "yard"))) == (over, left)
    e.close()
    assert (edit(file.parent).dialog is None) == over


def test_changes_are_recovered_after_a_crash(e, edit, file):
    delete(e, "well")
    e.wait(3)
    e.close()
    unanswered = edit(file.parent)
    unanswered.key("escape")
    assert unanswered.dialog is not None
    unanswered.window.request_close()
    unanswered.wait(3)
    unanswered.close()
    again = edit(file.parent)
    again.answer("Recover them")
    assert again.title == "*Yard - libgame" and file.read_text() == GAME
    again.save()
    assert names(file, "yard") == ["mira"]


@pytest.mark.parametrize(("choice", "kept"), [("Keep mine", ["mira"]), ("Take the other", ["mira", "pump"])])
def test_changes_from_outside_are_noticed(e, file, choice, kept):
    file.write_text(GAME.replace("crate", "barrel"))
    wait_for(lambda: "barrel" in e["tree"].items, e.wait)
    assert e.dialog is None and e.title == "Yard - libgame"
    delete(e, "well")
    file.write_text(GAME.replace("well", "pump"))
    wait_for(lambda: e.dialog is not None, e.wait)
    e.answer(choice)
    e.save()
    assert names(file, "yard") == kept


def test_a_save_that_fails_keeps_the_editor_open(e, file):
    delete(e, "well")
    file.unlink()
    file.mkdir()
    e.key("ctrl+q")
    e.answer("Save")
    assert not e.over and e.dialog is not None and e.title.startswith("*")


def test_it_paints_nothing_while_idle(e):
    e.wait(15)
    frames = e.window.frames
    assert e.wait(1) == pytest.approx(1) and e.window.frames == frames


def test_the_sheet_has_every_key_of_the_menus(e):
    def leaves(widget):
        return [leaf for child in widget.children for leaf in leaves(child)] or [widget]

    menus = [menu for menu in e["menus"].children if menu.kind == "menu"]
    keys = {
        row.shortcut
        for menu in menus
        for row in menu.children
        if row.kind == "command" and "pane" not in row.name
    }
    e.key("f1")
    assert "F5" in keys and keys - {""} <= {label.text for label in leaves(e["keys"])}
    e.key("escape")
    assert e.dialog is None


def test_the_command_refuses_what_is_not_there(cli, tmp_path):
    result = cli("edit", tmp_path / "nothing")
    assert result.returncode == 1 and "nothing: No such file" in result.stderr


@pytest.mark.skipif(not shutil.which("xdotool"), reason="xdotool is not installed")
def test_the_command_edits_a_game_on_the_screen(cli, display, file):
    def xdotool(*words):
        return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()

    with cli.start("edit", file.parent) as process:
        try:
            wait_for(lambda: xdotool("search", "--name", "^Yard - libgame") or process.poll() is not None)
            xdotool("windowfocus", "--sync", xdotool("search", "--name", "^Yard - libgame"))
            xdotool("key", "ctrl+d")
            wait_for(lambda: xdotool("search", "--name", r"^\*Yard") or process.poll() is not None)
            xdotool("key", "ctrl+s", "ctrl+q")
            _, errors = process.communicate(timeout=PATIENCE_SECONDS)
        finally:
            process.kill()
    assert (process.returncode, errors, names(file, "yard_2")) == (0, "", ["mira_2", "well"])


@pytest.mark.parametrize("key", ["ctrl+1", "ctrl+3", "ctrl+p"])
def test_a_dock_that_fills_the_window_gives_way_to_the_editors(e, key):
    e.key("ctrl+j")
    e.click("dock_large")
    assert not e.shows("panes")
    e.key(key)
    assert e.shows("panes") and e.shows("tree") and e.shows("problems")
