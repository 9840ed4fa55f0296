"""The event editor, by the mouse and keys. It is judged by the files that it saves, and by playing them."""

import random
import shutil
from pathlib import Path

import pytest

from edit_steps.event import do, fill_in, logic, select_line, show, when

GAME = """<game player="mira">
  <item name="key"/>
  <prototype name="lockable">
    <script>on look: say "It has a lock."</script>
  </prototype>
  <page name="hall" size="320 200">
    <character name="mira" title="Mira" at="20 100"/>
    <character name="bob" title="Bob" at="60 100"/>
    <thing name="door" like="lockable" at="100 100"/>
    <thing name="bell" at="140 100" script="bell.script"/>
  </page>
</game>
"""

SMALL = (1100, 480)  # It is quicker to paint.

BELL = """# Rung at need.
on click:
    say "One."   # first
    if self.rung and not (player has key):
        say "Two."
    else:
        say "Three."
    send rang to game

on look: say "A bell."
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game.xml").write_text(GAME)
    (tmp_path / "bell.script").write_text(BELL)
    return tmp_path


def saved(e, path):
    e.save()
    return path.read_bytes().decode()


def test_rules_and_dialogue_from_menus_make_a_game_that_is_won(edit, game, cli):
    (game / "bell.script").write_text("")
    e = edit(game, size=SMALL)
    show(e, "door")
    e.click("event_first")
    logic(e, "if")
    do(e, "end", text="won")
    logic(e, "else")
    do(e, "narrate", text='It says "no" {')
    show(e, "bob", "dialogue")
    e.click("event_add_a_choose")
    e.click("event_add_a_option")
    e.type("A key, please.")
    fill_in(e, once=True)
    e.click("event_add_a_say")
    e.type("Here.")
    do(e, "give")
    text = saved(e, game / "game.xml")
    assert (
        """
      <script>
        on click:
            if player has key:
                end "won"
            else:
                say "It says \\"no\\" {{"
      </script>
"""
        in text
    )
    assert '"A key, please." once:\n                    say self "Here."\n' in text
    played = cli("play", game, input="click door\ntalk bob\nchoose 2\nclick door\n").stdout
    assert 'It says "no" {\n' in played and "Bob: Here." in played and "won" in played


@pytest.mark.parametrize(
    ("line", "slots", "old", "new"),
    [
        (2, {"text": "Uno."}, '"One."', '"Uno."'),
        (2, {"form": "Someone says a text"}, 'say "One."', 'say player "One."'),
        (3, {"relation_2": "has"}, "not (player has key)", "player has key"),
        (3, {"joint": "Remove this test"}, " and not (player has key)", ""),
        (
            3,
            {"key": "times rung", "relation": "is at least", "value": "3"},
            "self.rung",
            "self.times_rung >= 3",
        ),
        (7, {"object": "door"}, "to game", "to door"),
        (8, {"when": "an item is used on it", "item": "key"}, "on look", "on use key"),
        (0, {"note": "Mind: it cracks."}, "Rung at need.", "Mind: it cracks."),
    ],
)
def test_a_blank_changes_only_its_own_words(edit, game, line, slots, old, new):
    e = edit(game, size=SMALL)
    show(e, "bell")
    select_line(e, line)
    fill_in(e, **slots)
    assert saved(e, game / "bell.script") == BELL.replace(old, new)


def test_lines_are_added_as_the_file_is_written(edit, game):
    (game / "bell.script").write_bytes(b'on click:\r\n\twait 1\r\non look: say "A bell."  # short')
    e = edit(game, size=SMALL)
    show(e, "bell")
    select_line(e, 3)
    logic(e, "cutscene")
    do(e, "wait", seconds="2 +")
    assert saved(e, game / "bell.script") == (
        'on click:\r\n\twait 1\r\non look:\r\n\tsay "A bell."  # short\r\n\tcutscene:\r\n\t\twait 1'
    )


def test_a_line_is_dragged_and_an_if_moves_with_its_else(edit, game):
    e = edit(game)
    show(e, "bell")
    e.drag_pixels(e.point("event_row_2", (30, 10)), e.point("event_row_5", (52, 2)))
    assert '        say "Two."\n        say "One."   # first\n    else:' in saved(e, game / "bell.script")
    select_line(e, 2)
    e.key("alt+down")
    assert saved(e, game / "bell.script").startswith(
        "# Rung at need.\non click:\n    send rang to game\n    if "
    )
    e.key("delete", "delete")
    assert (
        saved(e, game / "bell.script") == '# Rung at need.\non click:\n    pass\n\non look: say "A bell."\n'
    )


def test_random_rearranging_keeps_the_grammar_and_is_undone(edit, game, cli):
    script = BELL + '\non rang:\n    choose:\n        "A": pass\n        "B":\n            stop\n'
    (game / "bell.script").write_text(script)
    (game / "game.xml").write_text(GAME.replace("<item", '<message name="rang"/><item'))
    e = edit(game, size=SMALL)
    show(e, "bell")
    select_line(e, 2)
    chance = random.Random(1)
    keys = ["alt+up", "alt+down", "alt+left", "alt+right", "up", "down", "down"]
    for _ in range(40):
        e.key(chance.choice(keys))
    moved = saved(e, game / "bell.script")
    assert moved != script and sorted(set(moved.split()) - {"pass"}) == sorted(set(script.split()) - {"pass"})
    assert cli("check", game).returncode == 0
    while e["tool_undo"].enabled:
        e.key("ctrl+z")
    assert saved(e, game / "bell.script") == script


def test_typing_is_completed_checked_and_seen_in_the_rules(edit, game):
    e = edit(game, size=SMALL)
    show(e, "door", "text")
    e.type("on cli")
    e.key("tab")
    e.type(":")
    e.key("return")
    e.type("give k")
    e.key("tab")
    e.type(" to é_bob")
    e.wait(1)
    text = e["event_area"].text
    assert text == "on click:\n    give key to é_bob"
    looks = {text[int(start) : int(end)]: look for start, end, look in e["event_area"].highlights}
    assert looks["é_bob"] == "underline danger" and looks["give"] == "accent"
    assert e["event_faults"].items[0].startswith("Line 2: ")
    e.click("event_rules")
    assert "é_bob" in e["event_problem_1"].text
    fill_in(e, who="bob")
    e.wait(1)
    assert not e.shows("event_problem_1")
    e.click("event_text")
    assert e["event_area"].text.strip() == "on click:\n    give key to bob"
    e.key("ctrl+z")
    assert e["event_area"].text.strip() == text


def test_an_inherited_rule_is_changed_in_its_prototype(edit, game):
    e = edit(game, size=SMALL)
    show(e, "door")
    e.choose("event_script", "From lockable")
    select_line(e, 1)
    fill_in(e, text="Locked.")
    assert saved(e, game / "game.xml") == GAME.replace("It has a lock.", "Locked.")


def test_messages_tell_who_sends_and_handles_and_lead_there(edit, game):
    e = edit(game, size=SMALL)
    show(e, "door", "messages")
    assert e["event_traffic"].items[:2] == [
        ["rang", "1 sending, 0 handling", "Nobody handles it"],
        ["Sent by", "bell, in hall", "on click: send rang to game"],
    ]
    e.choose("event_traffic", 1, clicks=2)
    assert (e["event_owner"].text, e["event_its_name"].items[0]) == ("bell", "rang")
    show(e, "door")
    when(e, "message", name="rang")
    e.click("event_messages")
    assert e["event_traffic"].items[2][:2] == ["Handled by", "door, in hall"]


def test_markup_that_is_broken_is_mended_from_its_problem(edit, game):
    (game / "bell.script").write_text("")
    (game / "game.xml").write_text(GAME.replace("</page>", "</pagee>"))
    e = edit(game, size=SMALL)
    assert e.problems
    e.choose("problems", 0, clicks=2)
    assert e.front == "event"
    e.key("end", "left", "backspace")
    assert e.problems == []
    assert saved(e, game / "game.xml") == GAME


def test_looking_at_every_line_of_a_real_script_changes_nothing(edit, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "examples" / "dusk", tmp_path / "dusk")
    e = edit(tmp_path / "dusk")
    show(e, "magpie")
    select_line(e, 0)
    for _ in range(24):
        e.key("down")
        assert "event_its_code" not in e.window
    assert not e["tool_undo"].enabled


def test_every_step_in_the_menus_is_sound_as_it_comes(edit, tiny, tmp_path, cli):
    shutil.copytree(tiny, game := tmp_path / "game")
    e = edit(game, size=SMALL)
    show(e, "mira")
    e.click("event_first")
    menus = [(group, "event_do") for group in e["event_do"].children] + [(e["event_logic"], "event_logic")]
    for name, menu in [(command.name, menu) for group, menu in menus for command in group.children]:
        if name not in {"event_add_break", "event_add_send"}:
            e.menu(name, menu)
    assert saved(e, game / "game.xml").count("\n") > 130
    faults = cli("check", game)
    assert faults.returncode == 0, faults.stdout + faults.stderr


def test_lines_are_folded_duplicated_cut_and_pasted(edit, game):
    e = edit(game, size=SMALL)
    show(e, "bell")
    e.click("event_row_3", (10, 12))
    assert not e.shows("event_row_4")
    e.key("ctrl+x")
    select_line(e, 4)
    e.key("ctrl+v", "up", "ctrl+d")
    branches = BELL[BELL.index("    if") : BELL.index("    send")]
    assert saved(e, game / "bell.script") == BELL.replace(branches, "").replace(
        ' say "A bell."\n', "\n" + '    say "A bell."\n' * 2 + branches
    )
