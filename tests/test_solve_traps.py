"""Games made to fool the reductions of `libgame solve`. Each comes with a way to win, which is played."""

from dataclasses import dataclass

import pytest

from random_games import BAR
from solving import Solved

WIN, LOSE = 'end "won"', 'end "lost"'
WALL = '<map name="wall" ground="obstacle" area="152 0 16 80"/>'


@dataclass
class Trap:
    page: str
    win: str  # Commands, with semicolons between.
    stuck: bool = False
    top: str = ""
    hard: bool = False  # It lies outside what the search covers, so it may own up to that instead.


def thing(name, script="", x=40, tag="thing", more=""):
    return f'<{tag} name="{name}" at="{x} 40" {more}><script>\n{script}\n</script></{tag}>'


def trigger(area, script, more="", name="zone"):
    return f'<trigger name="{name}" area="{area}" {more}><script>\n{script}\n</script></trigger>'


def click(*lines):
    return "on click:\n" + "".join(f"    {line}\n" for line in lines)


def once(*lines):
    return click("if self.done: stop", "self.done = true", *lines)


def goal(test, x=40):
    return thing("goal", click(f"if {test}: {WIN}"), x)


def counted(*lines, more="", page="", top=""):
    """The dial's number decides the game, but only by way of the goal's lines."""
    dial = thing("dial", click("self.n = (self.n + 1) % 3"))
    return Trap(
        dial + page + thing("goal", click(*lines) + more), "click dial; click dial; click goal", top=top
    )


FAR = thing("goal", click("walk player to self", WIN), 280)
KEY, COIN = thing("key", tag="item"), '<prototype name="coin" kind="item" quantity="1"/>'

TRAPS = {
    # Values that no condition names.
    "copied": counted("game.a = dial.n", "let b = game.a", f"if b == 2: {WIN}"),
    "sent": counted("send told to self with v = dial.n", more=f"on told:\n    if message.v == 2: {WIN}"),
    "returned": counted(f"if read() == 2: {WIN}", more="function read(): return dial.n"),
    "in a text": counted('self.title = "at {dial.n}"', f'if "{{self}}" == "at 2": {WIN}'),
    "an index": counted("let all = [0, 0, 1]", f"if all[dial.n or 0]: {WIN}"),
    "a loop's length": counted("let k = 0", "for i in range(dial.n or 0): k += 1", f"if k == 2: {WIN}"),
    "by another name": counted("for each in contents(room):", f"    if each.n == 2: {WIN}"),
    "a target": counted("send told to [dial, dial, self][dial.n or 0]", more=f"on told: {WIN}"),
    "a place": counted(
        "move player to 40 + 100 * (dial.n or 0), 40",
        page=trigger("230 30 20 20", f"on enter:\n    if dial.n == 2: {WIN}"),
    ),
    "visibility": Trap(
        thing("dial", click("self.n = (self.n + 1) % 3", "goal.visible = self.n == 2"))
        + thing("goal", click(WIN), more='visible="false"'),
        "click dial; click dial; click goal",
    ),
    "none is not zero": Trap(
        thing("a", click("game.v = 0")) + goal("game.v == none"), "click goal", stuck=True
    ),
    "a long count": Trap(
        thing("a", click("self.n = min(self.n + 1, 70)")) + goal("a.n == 70"), "click a; " * 70 + "click goal"
    ),
    "a count that overshoots": Trap(
        thing("a", click("self.n += 1")) + goal("a.n == 2"),
        "click a; click a; click goal",
        stuck=True,
        hard=True,
    ),
    # Acts that look independent.
    "the last to write": Trap(
        thing("a", once("game.v = 1"))
        + thing("b", once("game.v = 2"))
        + goal("a.done and b.done and game.v == 1"),
        "click b; click a; click goal",
        stuck=True,
    ),
    "sums that do not commute": Trap(
        thing("a", once("game.v += 1")) + thing("b", once("game.v = (game.v + 1) * 2")) + goal("game.v == 3"),
        "click b; click a; click goal",
        stuck=True,
    ),
    "a write of what is there already": Trap(
        thing("a", once("game.v = none")) + thing("b", once("game.v = 1")) + goal("a.done and game.v"),
        "click a; click b; click goal",
        stuck=True,
    ),
    "how much is carried": Trap(
        KEY + thing("stone", "on drop: pass", tag="item") + goal("contents(player) == [key]"),
        "click key; click goal",
        stuck=True,
    ),
    "what is left on the page": Trap(KEY + goal("key not in room"), "click key; click goal"),
    "a death": Trap(
        thing("a", click("remove self") + "on death: game.v = true") + goal("not game.v"),
        "click goal",
        stuck=True,
    ),
    "a reference to what has gone": Trap(
        thing("a", click("remove self") + "on birth: game.v = self") + goal("game.v"),
        "click goal",
        stuck=True,
    ),
    "the game's own handler": Trap(
        KEY + thing("a") + thing("b"),
        "click key; use key on b",
        top=f"<script>\non use:\n    if message.target == b and message.item == key: {WIN}\n</script>",
    ),
    # Dialogue.
    "an option used up too soon": Trap(
        KEY
        + thing(
            "a",
            click("choose:", '  "Now." once:', f"    if player has key: {WIN}", '  "Later.": pass'),
        ),
        "click key; click a; choose 1",
        stuck=True,
    ),
    "a local of a waiting handler": Trap(
        thing(
            "a",
            click("let n = 0", "while n < 3:", "  choose:", '    "Please.": n += 1', '    "Bye.": stop', WIN),
        ),
        "click a; choose 1; choose 1; choose 1",
    ),
    "talk with no way out": Trap(
        thing("a", 'on talk:\n    while true:\n        choose:\n            "Go on.": pass') + goal("true"),
        "click goal",
        stuck=True,
    ),
    "a number for an answer": Trap(
        thing("a", click('let n = ask "?"', f"if number(n) == 42: {WIN}")), "click a; answer 42"
    ),
    "an answer from a parameter": Trap(
        thing(
            "a",
            'on birth: self.word = "owl"\n' + click('let w = ask "?"', f"if lower(w) == self.word: {WIN}"),
        ),
        "click a; answer owl",
    ),
    "an answer that is put together": Trap(
        thing("a", click('let w = ask "?"', f'if w == "o" + "wl{{1 + 1}}": {WIN}')),
        "click a; answer owl2",
        hard=True,
    ),
    # Places.
    "a trigger that must be crossed": Trap(
        KEY + trigger("152 0 16 80", f"on enter:\n    if not player has key: {LOSE}") + FAR,
        "click key; click goal",
        stuck=True,
    ),
    "a trigger that can be walked round": Trap(
        trigger("152 30 16 20", f"on enter: {LOSE}") + FAR, "walk 160 4; click goal", stuck=True, hard=True
    ),
    "a trigger that turns one back, and can be walked round": Trap(
        trigger("152 30 16 20", "on enter: move player to 40, 40") + FAR, "walk 160 4; click goal", hard=True
    ),
    "crossings that are counted": Trap(
        trigger("152 0 16 80", "on enter: game.v = min(game.v + 1, 3)")
        + thing("goal", click("walk player to self", f"if game.v == 3: {WIN}"), 280),
        "click goal; walk 40 40; click goal",
    ),
    "leaving a trigger": Trap(trigger("20 20 40 40", f"on leave: {WIN}"), "walk 200 40"),
    "coming near twice": Trap(
        thing("a", f"on near 30:\n    self.n += 1\n    if self.n == 2: {WIN}", 200),
        "walk a; walk 40 40; walk a",
    ),
    "the outer of two distances": Trap(
        thing("a", f"on near 80: game.v = true\non near 20: {LOSE}", 200) + goal("game.v"),
        "walk 130 40; click goal",
        stuck=True,
        hard=True,
    ),
    "a gate that shuts behind": Trap(
        KEY
        + thing("gate", x=160, more='image="bar" visible="false"')
        + thing("lever", click("walk player to self", "show gate"), 280)
        + thing("goal", click("walk player to self", f"if gate.visible and player has key: {WIN}"), 280),
        "click key; click lever; click goal",
        stuck=True,
    ),
    "the side on which one is when it shuts": Trap(
        thing("gate", x=160, more='image="bar" visible="false"')
        + thing("lever", click("show gate"))
        + thing("goal", click("walk player to self", f"if gate.visible: {WIN}"), 280),
        "walk goal; click lever; click goal",
        stuck=True,
    ),
    "ground that is laid": Trap(
        thing("a", click("walk player to self", "lay obstacle at 152, 0, 16, 80")) + FAR,
        "click goal",
        stuck=True,
    ),
    "a body that is moved": Trap(
        thing("gate", x=300, more='image="bar"')
        + thing("a", click("walk player to self", "gate.x = 160"))
        + thing("goal", click("walk player to self", WIN), 240),
        "click goal",
        stuck=True,
    ),
    "put down beyond a wall": Trap(
        WALL + thing("a", click("move player to 280, 40")) + thing("goal", click("walk player to self", WIN)),
        "click goal",
        stuck=True,
    ),
    "growing too wide": Trap(
        '<map ground="obstacle" area="152 0 16 32"/><map ground="obstacle" area="152 48 16 32"/>'
        + thing("a", click("walk player to self", "player.radius = 12"))
        + FAR,
        "click goal",
        stuck=True,
    ),
    "a distance in a condition": Trap(
        goal("distance(player, self) < 30", 280), "walk goal; click goal", hard=True
    ),
    "a coordinate in a condition": Trap(goal("player.y < 10"), "walk 40 4; click goal", hard=True),
    "facing in a condition": Trap(goal('player.facing == "up"'), "face up; click goal", hard=True),
    "a weight on a plate": Trap(
        KEY + trigger("230 30 20 20", f"on enter:\n    if sender == key: {WIN}", 'notices="all"'),
        "click key; walk zone; drop key",
        hard=True,
    ),
    "a follower on a plate": Trap(
        thing("dog", "on talk: self.follows = player", tag="character")
        + trigger("152 0 16 80", f"on enter:\n    if sender == dog: {WIN}", 'notices="all"'),
        "talk dog; walk 300 40; wait 10",
        hard=True,
    ),
    "a patrol": Trap(
        '<spot name="p" at="100 40"/><spot name="q" at="300 40"/>'
        + thing("guard", x=100, tag="character", more='patrols="p q" speed="10"')
        + goal("guard.x > 250"),
        "wait 17; click goal",
        hard=True,
    ),
    # Time and chance.
    "a slow timer": Trap(
        thing("a", "every 500 seconds: game.v = true") + goal("game.v"), "wait 500; click goal"
    ),
    "a long wait": Trap(
        thing("a", once("wait 200", "game.v = true")) + goal("game.v"), "click a; wait 200; click goal"
    ),
    "a chance that passes": Trap(
        thing("a", "on birth:\n    wait 200\n    game.v = true") + goal("not game.v"),
        "click goal",
        stuck=True,
    ),
    "between two timers": Trap(
        thing("a", "every 100 seconds: game.v = true\nevery 130 seconds: game.w = true")
        + goal("game.v and not game.w"),
        "wait 110; click goal",
        stuck=True,
    ),
    "a slow timer behind a quick one": Trap(
        thing("a", "every 7 seconds: game.v = not game.v\nevery 100 seconds: game.w = true")
        + goal("game.w and game.v"),
        "wait 106; click goal",
    ),
    "the clock in a condition": Trap(goal("game.ticks > 6000"), "wait 101; click goal", hard=True),
    "a rare mishap": Trap(
        thing("a", once("game.v = random(1, 6) != 4")) + goal("game.v"),
        "click a; click goal",
        stuck=True,
        hard=True,
    ),
    "a very rare mishap": Trap(
        thing("a", once("game.v = random(1, 100000) != 4")) + goal("game.v"),
        "click a; click goal",
        stuck=True,
        hard=True,
    ),
    # Things that are made, and other acts.
    "two of a sort that differ": Trap(
        thing("a", once("let x = spawn egg at 40, 40", "let y = spawn egg at 60, 40", "y.good = true")),
        "click a; click egg 2",
        top=f'<prototype name="egg"><script>\n{click(f"if self.good: {WIN}")}</script></prototype>',
    ),
    "a stack's size": Trap(
        thing("a", click("if count(player, coin) < 4: give 1 coin to player"))
        + goal("count(player, coin) == 3"),
        "click a; click a; click a; click goal",
        stuck=True,
        top=COIN + "<script>on drop: pass</script>",
    ),
    "dropping": Trap(
        KEY + thing("a", click("if player has key: game.v = true")) + goal("game.v and key in room"),
        "click key; click a; drop key; click goal",
    ),
    "equipping": Trap(
        thing("hat", tag="item", more='slot="head"') + goal("hat.equipped"),
        "click hat; equip hat; click goal",
    ),
    "blows": Trap(
        thing("a", f"on hit:\n    self.n += message.damage\n    if self.n == 3: {WIN}"),
        "attack a; attack a; attack a",
        hard=True,
    ),
    "any key": Trap(thing("a", f'on key:\n    if message.key == "q": {WIN}'), "press q", hard=True),
    "a close-up": Trap(
        thing("a", click("open note")) + goal("game.v"),
        "click a; close; click goal",
        top='<page name="note" size="320 80"><script>on leave: game.v = true</script></page>',
    ),
    "a button of an interface": Trap(
        thing("a", click("open interface panel")) + goal("game.v"),
        "click a; click lever; close; click goal",
        top='<interface name="panel" modal="true"><button name="lever" text="Pull">'
        "<script>on click: game.v = true</script></button></interface>",
    ),
    "a timer that ends a choice's chance": Trap(
        thing(
            "a",
            click("game.v = true", "choose:", '  "Back.": game.v = false')
            + f"every 90 seconds:\n  if game.v: {WIN}",
        ),
        "click a; wait 90",
    ),
    "a fuse that is longer than a command runs": Trap(
        thing("a", once("game.v = true", "wait 100", "game.v = false")) + goal("game.v"),
        "click a; click goal",
        stuck=True,
    ),
    "the earlier of two fuses": Trap(
        thing("a", once("wait 400", "game.v = game.v or 1"))
        + thing("b", once("wait 500", "game.v = game.v or 2"))
        + goal("game.v == 2"),
        "click b; wait 500; click goal",
        stuck=True,
        hard=True,
    ),
    "a race that needs a head start": Trap(
        thing("a", once("wait 400", "game.v = game.v or 1"))
        + thing("b", once("wait 900", "game.v = game.v or 2"))
        + goal("game.v == 2 and a.done and game.w")
        + thing("c", click("if a.done and b.done and not game.v: game.w = true")),
        "click b; wait 600; click a; click c; wait 300; click goal",
        stuck=True,
        hard=True,
    ),
    "a way that is too slow": Trap(
        thing("a", once("walk player to self", "player.speed = 0")) + FAR, "click goal", stuck=True
    ),
    "an image that brings a body": Trap(
        thing("gate", x=160) + thing("a", click("walk player to self", 'gate.image = "bar"')) + FAR,
        "click goal",
        stuck=True,
    ),
    "a body that is spawned": Trap(
        thing("a", once("walk player to self", "spawn gate at 160, 40")) + FAR,
        "click goal",
        stuck=True,
        top='<prototype name="gate" image="bar"/>',
    ),
    "a body that is picked up": Trap(
        thing("log", x=160, tag="item", more='image="bar"') + FAR, "click log; click goal", hard=True
    ),
    "a trigger that is shown underfoot": Trap(
        trigger("230 30 20 20", f"on enter: {WIN}", 'visible="false"')
        + thing("a", click("show zone", "wait 1", "hide zone")),
        "walk 240 40; click a",
    ),
    "a trigger that has been moved": Trap(
        WALL + trigger("230 30 20 20", f"on enter: {WIN}") + thing("a", click("zone.x = 100")),
        "click a; walk zone",
    ),
    "where two triggers overlap": Trap(
        trigger("100 0 60 40", "on enter: game.v = true\non leave: game.v = false")
        + trigger("150 30 60 50", "on enter: game.w = true\non leave: game.w = false", name="other")
        + goal("game.v and game.w"),
        "walk 155 35; click goal",
    ),
    "a walk of somebody else": Trap(
        WALL
        + thing("bob", x=100, tag="character")
        + thing("a", click("hide wall"))
        + thing("goal", click("walk bob to self", WIN), 280),
        "click a; click goal",
    ),
    "where somebody else was left": Trap(
        '<map name="wall" ground="obstacle" area="152 0 16 80" visible="false"/>'
        + thing("bob", x=100, tag="character")
        + thing("a", click("show wall"))
        + thing("b", click("walk bob to 300, 40"))
        + thing("goal", click("walk bob to self", f"if wall.visible: {WIN}"), 280),
        "click b; click a; click goal",
        stuck=True,
    ),
    "a parameter of a carried stack": Trap(
        thing("a", once("give 2 coin to player"))
        + thing("b", "on use coin: message.item.blessed = true")
        + thing("goal", f"on use coin:\n  if message.item.blessed: {WIN}"),
        "click a; use coin on b; use coin on goal",
        top=COIN,
    ),
    "an ending's name that is worked out": Trap(
        thing("a", click('game.v = "won"')) + thing("goal", click('end game.v or "early"')),
        "click a; click goal",
    ),
    "another body": Trap(
        WALL + thing("twin", "on talk: game.player = self", 280, "character") + FAR, "talk twin; click goal"
    ),
}


def write(folder, trap):
    loss = '<ending name="lost" loss="true"/>' * (LOSE in trap.page)
    hero = '<character name="hero" at="40 40" speed="300"/>'
    page = f'<page name="room" size="320 80">{hero}\n{trap.page}\n</page>'
    (folder / "game.xml").write_text(
        f'<game player="hero" size="320 80">{BAR}{loss}\n{page}{trap.top}</game>'
    )
    return folder


@pytest.mark.parametrize("name", TRAPS)
def test_the_search_is_not_fooled(cli, tmp_path, name):
    trap = TRAPS[name]
    game = write(tmp_path, trap)
    played = cli("play", game, "-", input=trap.win.replace("; ", "\n"))
    assert "[end: won]" in played.stdout, played.stderr
    solved = Solved(cli, game, tmp_path / "out", "--time", "1" if trap.hard else "600")
    solved.replay_all()
    if solved.is_proof or not trap.hard:
        assert ("won" in solved.endings, bool(solved.stuck), solved.status) == (
            True,
            trap.stuck,
            trap.stuck,
        ), solved.report
    assert trap.stuck or not solved.stuck, solved.report
