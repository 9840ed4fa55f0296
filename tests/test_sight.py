"""Lines of sight, guards and their posts, pushing, and the text command fight."""

import math
import random
import shutil

import pytest
from PIL import Image

import libgame as gm
from authoring import load

COUNTS = "<script>\non hit:\n  self.hits += 1\n</script>"
SCREEN = ["." * 20 + ".#"[8 <= row < 17] + "." * 19 for row in range(25)]  # At x 160, from y 64 to 136.
YEW = '<weapon name="yew" reach="120" rate="4" projectile="arrow" equipped="true"/>'


def yard(folder, objects, rows=SCREEN, game=""):
    Image.new("RGB", (16, 40), "gray").save(folder / "crate.png")
    return load(
        folder,
        f"""<game {game}><prototype name="arrow" kind="thing" speed="300"/>
        <image name="crate" file="crate.png" anchor="8 20" body="0 0, 16 0, 16 40, 0 40"/>
        <page name="yard" size="320 200"><walk>{chr(10).join(rows)}</walk>{objects}</page></game>""",
    )


def crosses(a, b, column, row):
    """Clips the line against the cell's sides."""
    low, high = 0.0, 1.0
    for start, end, edge in zip(a, b, (column * 8, row * 8), strict=True):
        first, last = sorted((side - start) / (end - start) for side in (edge, edge + 8))
        low, high = max(low, first), min(high, last)
    return low < high


def test_sight_is_blocked_by_just_the_cells_that_its_line_crosses(tmp_path):
    dice = random.Random(1)
    walls = {(dice.randrange(40), dice.randrange(25)) for _ in range(40)}
    game = yard(tmp_path, "", ["".join(".#"[(x, y) in walls] for x in range(40)) for y in range(25)])
    answers = []
    while len(answers) < 300:
        a, b = ([round(dice.uniform(1, side - 1), 3) for side in (320, 200)] for _ in "ab")
        if (a[0] // 8, a[1] // 8) not in walls:
            answers.append(game.evaluate(f"sees({a}, {b})"))
            assert answers[-1] == (not any(crosses(a, b, *wall) for wall in walls)), (a, b)
    assert 50 < sum(answers) < 250


def test_a_body_hides_what_is_behind_it_but_not_itself(tmp_path):
    game = yard(
        tmp_path,
        """<character name="a" at="20 100"/><thing name="box" image="crate" at="60 100"/>
        <character name="b" at="100 100"/>""",
    )
    assert game.evaluate("[sees(a, box), sees(box, b), sees(a, b)]") == [True, True, False]
    game.execute("hide box")
    assert game.evaluate("[sees(a, box), sees(a, b)]") == [False, True]


@pytest.mark.parametrize("side", ["", 'side="red"'])
@pytest.mark.parametrize("cover", ["wall", "crate"])
def test_an_archer_walks_to_a_clear_line_and_wastes_no_arrow(tmp_path, side, cover):
    y = 100 if cover == "wall" else 170
    game = yard(
        tmp_path,
        f"""<character name="archer" at="130 {y}" radius="4" {side}>{YEW}</character>
        <thing image="crate" at="164 170"/>
        <character name="mark" at="200 {y}" radius="4">{COUNTS}</character>""",
    )
    game.execute("for shot in range(3): attack mark by archer")
    game.tick(300)
    assert game["mark"].params["hits"] == 3
    assert math.dist(game["archer"].position, game["mark"].position) > 20


def test_an_archer_who_can_find_no_line_fails_and_a_swing_never_walks_to_one(tmp_path):
    game = yard(
        tmp_path,
        f"""<character name="archer" at="130 100" facing="right">{YEW}</character>
        <character name="mark" at="200 100">{COUNTS}</character>""",
        ["." * 20 + "#" + "." * 19] * 25,
        'player="archer"',
    )
    game.command("swing")
    assert game["archer"].position == (130, 100)
    game.execute("attack mark by archer\nelse: game.failed = true")
    game.tick(120)
    assert game.params["failed"] and "hits" not in game["mark"].params


@pytest.mark.parametrize(("pursues", "limit"), [("", 80), ('pursues="140"', 140)])
def test_a_guard_gives_up_a_chase_and_goes_back_even_across_a_save(tmp_path, pursues, limit):
    game = yard(
        tmp_path,
        f"""<character name="guard" side="red" guards="40" at="20 30" radius="4" {pursues}/>
        <character name="thief" side="blue" at="55 30" velocity="50 0"/>""",
    )
    game.tick(40)
    game.save(tmp_path / "chase.save")
    farthest = 0
    for _ in range(100):
        game.tick(5)
        farthest = max(farthest, game["guard"].position[0] - 20)
    assert limit - 45 < farthest < limit
    assert game["guard"].position == (20, 30)
    again = gm.load(tmp_path)
    again.restore(tmp_path / "chase.save")
    again.tick(500)
    assert again.command("hash")[-1] == game.command("hash")[-1]


def test_a_guard_does_not_notice_a_foe_behind_a_wall(tmp_path):
    game = yard(
        tmp_path,
        f"""<character name="guard" side="red" guards="90" at="140 100"/>
        <character name="thief" side="blue" at="180 100">{COUNTS}</character>""",
    )
    game.tick(120)
    assert game["guard"].position == (140, 100)
    game.execute("move thief to 140, 30")
    game.tick(120)
    assert game["thief"].params["hits"] >= 1


def test_a_push_stops_at_a_wall_or_at_its_target_and_a_walk_goes_on(tmp_path):
    game = yard(tmp_path, '<character name="a" at="100 100" radius="4"/><thing name="b" at="70 60"/>')
    a = game["a"]
    for words, end in ("10 from b", (106, 108)), ("900 to b", (70, 60)), ("5 from b", (70, 55)):
        game.execute(f"push a by {words}")
        assert a.position == pytest.approx(end, abs=0.01)
    game.execute("move a to 100, 100\npush a by 200 to [300, 100]")
    assert a.position == pytest.approx((156, 100), abs=0.01)
    a.walk_to((20, 180))
    game.tick(30)
    game.execute("push a by 30 from b")
    game.tick(240)
    assert a.position == (20, 180)
    game.execute("let gone = a\nremove gone\npush gone by 5 from b")
    assert game.faults == []


def test_fight_goes_on_until_the_foe_is_gone_and_each_blow_sounds(tmp_path, tiny):
    shutil.copy(tiny / "splash.wav", tmp_path)
    game = yard(
        tmp_path,
        """<sound name="whoosh" file="splash.wav"/>
        <character name="hero" at="20 20"><weapon name="axe" sound="whoosh" equipped="true"/></character>
        <character name="rat" at="90 20"><script>
        on hit:
            game.sounded += playing("whoosh") and 1 or 0
            self.hits += 1
            if self.hits == 4: remove self
        </script></character>""",
        game='player="hero"',
    )
    assert game.evaluate("axe.slot") == "hand"
    game.command("fight rat")
    assert game.params["sounded"] == 4
    with pytest.raises(gm.RefusedError):
        game.command("fight rat")
