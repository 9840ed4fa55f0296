"""The records, which are written one change at a time, say what a save of the whole world does."""

import os
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

import libgame as gm
from serving import TextPlayer

# `a` and `b` are characters, `thing` is any object, `item` is an item, and `page` is a page.
DEEDS = [
    "move thing to a",
    "move a to page",
    "walk a to random(0, 319), random(0, 199)",
    "walk a to thing\n    a.arrivals += 1",
    "halt a",
    "push a by 30 from b",
    "face a to b",
    "spawn imp at thing",
    "spawn coin at a",
    "remove thing",
    "hide thing",
    "show thing",
    "give item to a",
    "give 3 coin to a",
    "give 1 coin from a to b",
    "take coin from a",
    "drop 1 coin from a",
    "give bow to a\n    equip a with bow\n    attack b by a",
    "thing.vx = random(-20, 20)",
    "thing.opacity = 0.5",
    'thing.title = "{random(1, 99)}"',
    "thing.friend = [a, item]",
    "thing.friend = none",
    "page.visitor = thing",
    "a.follows = b",
    "a.wanders = 30",
    "send poke to thing with by = a",
    'say a "Hm."',
    "together:\n        wait 0.05\n        walk b to a\n        wait 9",
]
HANDLERS = "".join(
    f"on deed{i}:\n"
    + "".join(f"    let {name} = message.{name}\n" for name in ("a", "b", "thing", "item", "page"))
    + f"    {deed}\n"
    for i, deed in enumerate(DEEDS)
)
JOINING = """on join:
    if random(0, 1): give east_own0 to player
    move player to random([east_gate, east_gate, west_gate, den_door])
"""
REACTIONS = """<script>
on poke:
    wait 0.1
    self.poker = message.by
on hit: self.hits += 1
on death: wait 0.2
</script>"""


def page_markup(name, random):
    def at():
        return f'at="{random.randrange(320)} {random.randrange(200)}"'

    objects = [f'<character name="{name}_npc{i}" like="imp" {at()}/>' for i in range(25)]
    objects += [f'<item name="{name}_item{i}" {at()}/><item like="coin" {at()}/>' for i in range(15)]
    objects += [f'<item name="{name}_own{i}" separate="all" {at()}/>' for i in range(3)]
    objects += [f'<item name="{name}_apple{i}" returns="0.1" {at()}/>' for i in range(5)]
    objects += [f'<trigger area="{i * 80} 60 40 80" notices="all"/>' for i in range(4)]
    objects += ['<character name="hero" at="9 9"><item like="coin" quantity="5"/></character>'] * (
        name == "east"
    )
    return f'<page name="{name}" size="320 200"><spot name="{name}_gate" at="5 5"/>{"".join(objects)}</page>'


def markup(random):
    return f"""<game title="Records" size="320 200" player="hero">
      <prototype name="coin" kind="item" quantity="1"/>
      <prototype name="arrow" kind="thing" speed="300"/>
      <prototype name="bow" kind="weapon" projectile="arrow" reach="400"/>
      <prototype name="imp" kind="character" speed="400">{REACTIONS}</prototype>
      {page_markup("east", random)}{page_markup("west", random)}
      <page name="den" size="320 200" separate="all"><spot name="den_door" at="5 5"/>
        <character like="imp" wanders="50"/></page>
      <script>\n{HANDLERS}{JOINING}</script>
    </game>"""


def do_deed(game, random):
    page = game[random.choice(["east", "west"])]
    objects = [each for each in page.contents if each.kind != "spot" and "_own" not in (each.name or "")]
    people = [each for each in objects if each.kind == "character"]
    players = [each for each in people if each.title in {"ann", "bob", "cyd"}]
    if random.random() < 0.03:
        page.set_ground((random.randrange(300), random.randrange(180), 16, 16), "grass")
    game.send(
        f"deed{random.randrange(len(DEEDS))}",
        a=random.choice(players if players and random.random() < 0.3 else people),
        b=random.choice(people),
        thing=random.choice([each for each in objects if each not in players]),
        item=random.choice([each for each in objects if each.kind == "item"]),
        page=game[random.choice(["east", "west"])],
    )


def visit(address, verb, name):
    player = TextPlayer(address)
    assert player.enter(verb, name) == f"[welcome: {name}]"
    return player


def blocks(text):
    """The lines of each object and run, by key, without what no player or script can tell."""
    found, key = {}, None
    for line in text.splitlines():
        word, *values = line.split(" ")
        if word in {"made", "object", "removed", "run"}:
            key = {"made": "@", "run": "run "}.get(word, "") + values[0]
        elif word in {"message", "player", "camera", "tracks", "end"}:
            key = None
        if key and word not in {"source", "since", "cause"}:
            found.setdefault(key, []).append(re.sub(r"^frame \d+", "frame", line))
    return found


def without_the_gone(lines, living):
    """A record still refers to what has gone since it was written, where a save has none."""
    lines = [
        re.sub(r'@(\d+|"[^"]*")', lambda key: key[0] if key[0] in living else "none", line) for line in lines
    ]
    lines = [
        re.sub(r"^(set \S+) none$", r"\1 false", line) for line in lines if not line.startswith("errand")
    ]
    lines = [re.sub(r"^(walk( \S+){5}) \S+", r"\1", line) for line in lines]
    return [
        line for line in lines if not re.match(r"(param|local|carry) \S+ none$|noticed none|removed", line)
    ]


def saved(game, folder):
    game.save(folder / "save")
    return blocks((folder / "save").read_text())


@pytest.mark.filterwarnings("ignore::libgame.ScriptWarning")
@pytest.mark.parametrize("seed", range(int(os.environ.get("LIBGAME_TEST_SEEDS", "2"))))
def test_records_keep_up_with_the_world(tmp_path, seed):
    random = Random(seed)
    (tmp_path / "game.xml").write_text(markup(random))
    before, living = {}, set()
    for turn in range(4):
        with (
            gm.load(tmp_path) as game,
            gm.Server(game, "127.0.0.1:0", tmp_path / "data", cheap_passwords=True) as server,
        ):
            restored = saved(game, tmp_path)
            for key in restored if turn else []:
                # One who wanders where nobody was is woken by a restore.
                now, then = (
                    [line for line in each[key] if "think_at" not in line] for each in (restored, before)
                )
                assert without_the_gone(now, living) == without_the_gone(then, living)

            with ThreadPoolExecutor() as pool:
                names = ["ann", "bob", "cyd"]
                visits = [
                    pool.submit(visit, server.address, "login" if turn else "register", name)
                    for name in names
                ]
                while not all(each.done() for each in visits):
                    server.step(0.01)
            players = [each.result() for each in visits]
            for tick in range(20):
                for _ in range(3):
                    do_deed(game, random)
                if tick == 5:
                    players[turn % 3].close()
                ticks = server.stats().ticks
                while server.stats().ticks == ticks:
                    server.step(0.1)
            server.stop()
            whole = saved(game, tmp_path)
            for player in players:
                player.close()

        with closing(sqlite3.connect(tmp_path / "data" / "world.db")) as database:
            rows = database.execute("SELECT key, owner, text FROM records WHERE key GLOB '[@r]*'").fetchall()
        before = {key: blocks(text)[key] for key, _, text in rows}
        assert not [
            key
            for key, owner, _ in rows
            if not owner and before[key] != [f"object {key}"] and key not in whole
        ]
        gone = {key for key, lines in before.items() if lines[0].startswith("removed")}
        living = (set(re.findall(r'@"[^"]*"', "".join(text for _, _, text in rows))) | before.keys()) - gone
        for key, lines in whole.items():
            assert lines[0].startswith("removed") == (key in gone), key
            assert without_the_gone(before.get(key, []), living) == without_the_gone(lines, living)
