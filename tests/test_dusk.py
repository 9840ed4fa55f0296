"""The sample adventure: both endings, no dead ends, and a whole translation."""

import random
import re

import pytest

import libgame as gm

DOORS = {
    "landing": "steps",
    "teahouse": "tea_door",
    "workshop": "shop_door",
    "hill": "lane",
    "tower": "tower_door",
}
WAYS_BACK = {"landing": "steps", "teahouse": "door", "workshop": "door", "hill": "lane", "tower": "ladder"}

# The way to the happier ending: while what holds, where, to do what.
PLAN = [
    ("not orrin.awake", "landing", "click bell"),
    ("pear and pear.page", "hill", "click pear"),
    ("not pell.paid", "teahouse", "use pear on pell"),
    ("spoon and spoon.page", "teahouse", "click spoon"),
    ("not orrin.fed", "landing", "use cake on orrin"),
    ("hook and hook.page", "landing", "click hook"),
    ("string and string.page", "square", "click string"),
    ("magnet and magnet.page", "workshop", "click magnet"),
    ("oil.page", "workshop", "click oil"),
    ("string", "square", "use string on magnet"),
    ("hook", "square", "use hook on line"),
    ("not game.fished", "square", "use rod on fountain"),
    ("spoon", "square", "use spoon on oil"),
    ("not magpie.paid", "hill", "use bright_spoon on nest"),
    ("not game.delivered", "workshop", "use letter on maud"),
    ("not game.fitted", "tower", "use gear on works"),
    ("not game.oiled", "tower", "use oil on works"),
]


@pytest.fixture(scope="module")
def dusk(source_dir):
    return source_dir / "examples/dusk"


@pytest.fixture(scope="module")
def pack(dusk, tmp_path_factory):
    path = tmp_path_factory.mktemp("dusk") / "dusk.pak"
    assert not gm.pack(dusk, path)
    return path


@pytest.mark.parametrize("ending", ["together", "alone"])
def test_each_ending_is_reached_loose_and_packed(cli, dusk, pack, ending):
    loose, packed = (cli("play", game, dusk / f"{ending}.walk") for game in (dusk, pack))
    assert (loose.returncode, loose.stderr) == (0, "")
    assert f"[end: {ending}]" in loose.stdout
    assert packed.stdout == loose.stdout


def messages(text):
    """The context, original and translation of each entry of a PO file, with its comments."""
    for entry in text.replace('"\n"', "").split("\n\n"):
        fields = dict(re.findall(r'^(msg\w+) "(.*)"$', entry, re.M))
        if fields.get("msgid"):
            yield (fields.get("msgctxt"), fields["msgid"]), fields["msgstr"], entry


def test_the_chinese_is_complete(cli, dusk, pack):
    template = gm.load(dusk).strings()
    own = {key for key, _, entry in messages(template) if "\n#: " in "\n" + entry}
    chinese = {key: text for key, text, _ in messages((dusk / "languages/zh.po").read_text("utf-8"))}
    assert len(own) > 300
    assert own <= set(chinese) <= {key for key, _, _ in messages(template)}
    assert not [text for text in chinese.values() if not text or re.search("[A-Za-z]{2}", text)]

    result = cli("play", pack, dusk / "together.walk", "--language", "zh")
    assert (result.returncode, result.stderr) == (0, "")
    told = re.sub(r"^(> .*|\[end.*|\[\w+:)", "", result.stdout, flags=re.M)
    assert not re.findall("[A-Za-z]{2,}", told)


def go(game, page):
    if game.page.name not in (page, "square"):
        game.command(f"click {WAYS_BACK[game.page.name]}")
    if game.page.name != page:
        game.command(f"click {DOORS[page]}")


def meddle(game, chance):
    """Does anything at all with what is here, short of starting the clock."""
    carried = [item.name for item in game.player.contents]
    here = [
        each.name for each in game.evaluate("near(player, 2000)") if each.name not in (None, "", "pendulum")
    ]
    target = chance.choice(here + carried)
    verb = chance.choice(["look", "click", "talk", f"use {chance.choice(carried)} on"])
    if verb != f"use {target} on":
        game.command(f"{verb} {target}")
    while options := game.evaluate("game.options"):
        game.command(f"choose {chance.randint(1, len(options))}")


@pytest.mark.parametrize("seed", range(2))
def test_no_meddling_leads_to_a_dead_end(dusk, seed):
    game, chance = gm.load(dusk), random.Random(seed)
    game.command("")
    for undone, page, command in PLAN:
        go(game, page)
        for _ in range(8):
            meddle(game, chance)
        if game.evaluate(undone):
            go(game, page)
            game.command(command)
    go(game, "tower")
    game.command("click pendulum")
    game.command("wait 60")
    assert game.evaluate("game.ending") == "together"
    assert not game.faults


def test_mrs_pell_hints_at_each_next_step(dusk):
    game = gm.load(dusk)
    game.command("")
    game.params["met_maud"] = True
    hints = []
    for _, page, command in PLAN:
        go(game, "teahouse")
        game.command("talk pell")
        hints += game.command("choose I'm stuck. What should I do next?")
        game.command("choose Goodbye, Mrs Pell")
        go(game, page)
        game.command(command)
    clues = "bell", "pear", "That cake", "fetch", "twine", "pole", "biting", "Show Maud", "pendulum"
    assert re.search(".*".join(clues), " ".join(hints))
    assert not game.faults
