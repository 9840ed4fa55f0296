"""Scripts as people save them, and as they break them."""

import random
import re

import pytest

import libgame as gm
from authoring import faults
from scripting import opened, play, suffer, write_game

CLEAN = """# It's a café.
on click:
    let 数 = 2  # two
    if 数 > 1:

        say self "Café #{数}, “井”"
  # A comment may stand anywhere.
    choose:
        "Go":
            pass
"""
TOLD = ["old well: Café #2, “井”", "  1. Go"]


def indented(blank):
    return re.sub("(?m)^(    )+", lambda found: blank * (len(found[0]) // 4), CLEAN)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        ("\ufeff" + CLEAN).encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", " \t\n").encode(),
        CLEAN.rstrip().encode(),
        indented("\t").encode(),
        indented(" ").encode(),
        indented("\u00a0\u00a0").encode(),
        indented("\u3000").encode(),
        CLEAN.replace("    if 数", " \u00a0 \u00a0if\u00a0数").encode(),
    ],
    ids=lambda data: str(len(data)),
)
def test_a_script_reads_the_same_however_it_was_saved(tmp_path, data):
    write_game(tmp_path)
    (tmp_path / "well.script").write_bytes(data)
    assert play(opened(gm.load(tmp_path)), "click well") == TOLD


@pytest.mark.parametrize("opening", ["<script>\n", "<script><![CDATA[\n", "<SCRIPT>"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_script_within_markup_may_have_any_margin(tmp_path, opening, newline):
    text = f'{opening}on look:\n\t\t\tif 1 < 2: say "a & b"\n\t\ton talk:\n\t\t\tsay "c"\n'
    write_game(tmp_path, yard=(text + "]]>" * ("CDATA" in opening) + "</script>").replace("\n", newline))
    assert play(opened(gm.load(tmp_path)), "look bob", "talk bob") == ["a & b", "c"]


def test_bytes_that_are_not_utf8_are_a_fault_with_a_line(tmp_path):
    write_game(tmp_path)
    (tmp_path / "well.script").write_bytes('on click:\n  say "café"\n'.encode("latin-1"))
    (fault,) = faults(tmp_path)
    assert "well.script:2:" in fault
    assert "UTF-8" in fault


@pytest.mark.parametrize(
    "line",
    [
        "say " + "(" * 50000,
        "say " + "[" * 50000,
        "say " + "-" * 50000 + "1",
        "say " + "not " * 50000 + "1",
        "say 1" + " + 1" * 50000,
        "say self" + ".a" * 50000,
        "say " + '"{' * 10000 + "1" + '}"' * 10000,
        "if true: " * 50000 + "pass",
        "".join(f"\n{' ' * depth}iff 1:" for depth in range(1, 500)),
        'say "' + "a" * 70000 + '"',
        "".join(f"\n let a{n} = 1" for n in range(1001)),
        "say max(" + "1, " * 17 + ")",
    ],
    ids=lambda line: line[:12],
)
def test_past_a_limit_a_script_is_refused(tmp_path, line):
    write_game(tmp_path, "on click: " + line)
    assert faults(tmp_path)[0].startswith(f"{tmp_path / 'well.script'}:")


RICH = """function twice(n, l):
    if n > 0 and not l: return twice(n - 1, [n]) * 2
    return 1
on click:
    let all = [1, "a {twice(2, none)} \\" {{", bob]
    for each in all + near(self, 50):
        if each is character: send poke to self with who = each, n = -1.5 % 2
        elif each in [all[0]]: continue
        else: break
    cutscene:
        together:
            walk bob to 10, 20
            else: stop
            say rope of yard "x"
    while self.n < 3:
        self.n += 1
        choose:
            "A" once if player has rope: give 2 coin to player
            "B":
                let b = spawn bat at gate
                b.word = ask "?"
on poke:
    remove message.who
every 2 seconds: pass
on use rope: end "x"
on key "a": open cellar
"""


def test_no_slip_of_the_pen_crashes_the_reader_the_checker_or_the_game(tmp_path):
    chance = random.Random(7)
    pieces = re.findall(r"\w+|\n *|.", RICH)
    write_game(tmp_path, RICH)
    assert gm.check(tmp_path) == []
    loaded = 0
    for _ in range(1000):
        text = pieces.copy()
        for _ in range(chance.choice([1, 1, 1, 2, 8])):
            at = chance.randrange(len(text))
            text[at : at + chance.choice([0, 1, 1, 3])] = chance.choices(
                [*pieces, "\t", "“", "#"], k=chance.randrange(3)
            )
        (tmp_path / "well.script").write_text("".join(text), encoding="utf-8")
        try:
            game = gm.load(tmp_path)
        except gm.DataError as error:
            game, lines = None, str(error).split("\n")
        if game is None:
            assert all(re.match(r".*well\.script:[1-9]\d*:[1-9]\d*: \S", line) for line in lines), lines
            continue
        loaded += 1
        suffer(game, "click well")
        if game.options:
            suffer(game, "choose 1")
        game.close()
    assert 50 < loaded < 700
