"""What `libgame check` finds in scripts: each slip once, all in one run, and nothing in what is right."""

import pytest

import libgame as gm
from scripting import on_click, script, thing, write_game


def found(folder):
    try:
        return gm.check(folder)
    except gm.DataError as error:
        return str(error).split("\n")


def places(lines):
    return sorted(line.split(": ")[0] for line in lines)


IN_A_HANDLER = [
    # Unknown names.
    ("show ▸wel", 'did you mean "well"'),
    ('say "It is {▸wether}."', "wether"),
    ("if ▸True: pass", 'did you mean "true"'),
    ("self.gold = 1\nsay ▸gold", "self.NAME"),
    ("say ▸later\nlet later = 1", "comes later"),
    ("▸n = 1\nsay n", "let n"),
    ("show ▸well of attic", "attic"),
    ("show ▸well of cellar", "cellar"),
    ("spawn ▸bta at self", 'did you mean "bat"'),
    ("play ▸splash", "splash"),
    ("if player has ▸lmap: pass", 'did you mean "lamp"'),
    ("if bob is ▸charcter: pass", "charcter"),
    ("self.image = ▸nope", "nope"),
    ("animate bob ▸dance", "dance"),
    ("face bob ▸sideways", "sideways"),
    ("lay ▸lava at 0, 0, 8, 8", "lava"),
    ("say ▸randon(1, 2)", 'did you mean "random"'),
    ("▸wait(1)", "is a word"),
    ('▸sya "a"', 'did you mean "say"'),
    # Messages.
    ("send ▸ring to self", "nobody handles"),
    ("send ▸clikc to self", 'did you mean "click"'),
    ("send ▸click to bob", "does not handle"),
    # Indentation.
    ('say "a"\n  ▸say "b"\n  say "c"', "is indented"),
    ('if true:\n    say "a"\n  ▸say "b"', "matches no line"),
    ('if true:\n▸say "a"', "nothing is indented"),
    ('if true:\n    say "a"\n\t▸say "b"', "tabs and spaces"),
    ('say "a"\n▸else:\n  pass', "after an if"),
    ("▸on look:\n  pass", "inside another block"),
    ("▸function f(a):\n  say a\nf(1)", "inside another block"),
    # Types.
    ('say "a" ▸+ 1', "{value}"),
    ("say well ▸* 2", "needs numbers"),
    ('let t = "a"\nsay t ▸- 1', "needs numbers"),
    ('if ▸"a" < 1: pass', "in order"),
    ('wait ▸"long"', "a number"),
    ("wait self.▸title", "a number"),
    ('self.x = ▸"left"', "a number"),
    ('self.visible = ▸"no"', "true or false"),
    ("self.▸page = cellar", "move WHO"),
    ("walk ▸5 to gate", "an object"),
    ("walk player to ▸cellar", "a spot"),
    ("give ▸well to player", "an item"),
    ("give lamp to ▸well", "a character"),
    ("remove ▸bat", "prototype"),
    ("open ▸well", "a page"),
    ("if player has ▸5: pass", "an item"),
    ("for each in ▸5: pass", "a list"),
    ('say random(▸"a", 2)', "random("),
    ("say ▸distance(bob)", "distance(a, b)"),
    # Grammar.
    ("if self.n ▸= 1:\n  pass\nelse:\n  pass", "=="),
    ("if true▸\n  pass", '":"'),
    ("if true: pass\nelse ▸if false: pass", "elif"),
    ("if 1 ▸&& 2:\n  pass\nelif 3:\n  pass\nelse:\n  pass", "and"),
    ("▸whiel true:\n  break", '"while"'),
    ('▸choos:\n  "a":\n    pass', '"choose"'),
    ("▸fro each in yard:\n  say each", '"for"'),
    ('let t = ▸"open\nsay t', "does not end"),
    ("say ▸“Hello”", "straight double quotes"),
    ("say ▸'Hello'", "straight double quotes"),
    ("if true▸：\n  pass", "full-width"),
    ('say "a▸\\q"', "backslash"),
    ("walk player ▸gate", "walk WHO to TARGET"),
    ("▸break", "while or a for"),
    ('▸"Hello."', "say"),
    ("choose:\n  ▸Hello:\n    pass", "in quotes"),
    ("let ▸self = 1", "a name of your own"),
    ("let a = ▸hide bob", "gives no value"),
    ("let n = 0\ntogether:\n  ▸n += 1", "would be lost"),
]
IN_A_SCRIPT = [
    ("on use ▸rpoe: pass", 'did you mean "rope"'),
    ('▸say "a"', "a handler"),
    ("every ▸0 seconds: pass", "above 0"),
    ("every 5 ▸minutes: pass", "seconds"),
    ("▸on clcik: pass", "warning: nothing sends"),
    ("on click:\n  self.count = 1\n  say self.▸cuont", "warning: nothing sets"),
    ("on click: send ring to self\n▸On ring:\n  pass", "a handler"),
    ("on click: send ring to self\non ring▸：\n  pass", "full-width"),
    ("on click: f(1)\n▸def f(a):\n  say a", "a handler"),
    ("on click: ▸f(1)\nfunction f(): pass", "function f()"),
    ("on click: say ▸f()\nfunction f(): wait 1", "line of its own"),
]


@pytest.mark.parametrize(("text", "words"), [(on_click(a), b) for a, b in IN_A_HANDLER] + IN_A_SCRIPT)
def test_one_slip_gives_one_fault(tmp_path, text, words):
    marks = write_game(tmp_path, text)
    lines = found(tmp_path)
    assert places(lines) == marks, lines
    assert words in lines[0]


def test_all_slips_are_found_in_one_run(tmp_path, cli):
    marks = write_game(tmp_path, "".join(on_click(lines) for lines, _ in IN_A_HANDLER))
    result = cli("check", tmp_path)
    assert result.returncode == 1
    assert places(line for line in result.stderr.splitlines() if "well.script" in line) == sorted(marks)


def test_no_slip_hides_another(tmp_path):
    text = """
        on click:
            say "a"
              ▸say "b"
            ▸iff true:
                show ▸nobody
            send ▸ring to self
            ▸shout()
            wait ▸"long"
    """
    yard = thing("bell", "on look:\n  send ▸toll to well\nfunction shout(): pass") + '<thing ▸at="x"/>'
    marks = write_game(tmp_path, text, yard=yard)
    assert places(found(tmp_path)) == sorted(marks)


def test_a_name_that_two_other_pages_have_needs_its_page(tmp_path):
    door = '<thing name="door"/>'
    marks = write_game(
        tmp_path, "on click: show ▸door", cellar=door, game=f'<page name="attic">{door}</page>'
    )
    (fault,) = found(tmp_path)
    assert places([fault]) == marks
    assert "door of PAGE" in fault


def test_a_message_that_nobody_handles_does_not_stop_a_game_from_loading(tmp_path):
    marks = write_game(tmp_path, "on click: send ▸ring to self")
    assert places(gm.load(tmp_path).warnings) == marks


def test_a_script_that_many_share_is_blamed_once(tmp_path):
    marks = write_game(tmp_path, "on click: show ▸nobody", cellar='<item script="well.script"/>' * 3)
    assert places(found(tmp_path)) == marks


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        (on_click('let v = 1\nv = "a"\nsay v + "b"\nv = bob\nsay v.x'), {}),
        (on_click("let best = none\nfor c in yard:\n  if not best or c.x > best.x: best = c"), {}),
        (on_click('say self.a + 1\nsay self.a + "b"\nwalk self.a to message.b\nwait self.a or 1'), {}),
        (on_click("send click to sender\nsend click to self.friend"), {}),
        (on_click("say 1 / 0"), {}),
        (on_click("if(true): say(1) + 2\nwhile(false): pass"), {}),
        (on_click("move player to cellar\nmove lamp to 1, 2\nwalk bob to [1, 2]\nface bob to self"), {}),
        (on_click("together:\n  for n in [1]:\n    let m = n\n    m += 1"), {}),
        ("on click: send ring to self", {"game": '<message name="ring"/>'}),
        ("on click: shake self", {"game": '<word usage="shake WHO"/>'}),
        ("on click: if self is item: give self to player", {"yard": '<item script="well.script"/>'}),
        ("on click: say min(1, 2)", {"yard": thing("a", "function min(): wait 1")}),
        ("on click: greet()\nfunction word(): return 1", {"game": script("function greet(): say word()")}),
        (
            "",
            {
                "game": script("on look: show door"),
                "yard": '<thing name="door"/>',
                "cellar": '<thing name="door"/>',
            },
        ),
        ("on from_the_host: pass", {}),
    ],
)
def test_what_may_be_right_is_not_a_fault(tmp_path, text, markup):
    write_game(tmp_path, text, **markup)
    assert found(tmp_path) == []
