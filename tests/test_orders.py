"""Sides, orders to groups, and units that keep out of each other's way."""

import math
import random

import numpy as np
import pytest

import libgame as gm
from authoring import load

RADIUS = 5
FIGHTER = """<param name="health" value="3"/><script>
on hit:
    self.health -= message.damage
    if self.health <= 0:
        remove self
on order:
    self.told = "{message.order} {message.x} {message.y} {message.object}"
</script>"""


def ranks(like, count, corner, abreast=10):
    x, y = corner
    return "".join(
        f'<character like="{like}" at="{x + i % abreast * 12} {y + i // abreast * 12}"/>'
        for i in range(count)
    )


def wall(gate):
    """Down the middle of the field, with a gate so many cells wide."""
    return "<walk>{}</walk>".format(
        "\n".join("." * 40 + ".#"[not 25 <= row < 25 + gate] + "." * 39 for row in range(50))
    )


def field(folder, objects, game='side="blue"'):
    return load(
        folder,
        f"""<game {game}>
        <prototype name="arrow" kind="thing" speed="300"/>
        <prototype name="pike" kind="character" side="blue" radius="{RADIUS}">{FIGHTER}</prototype>
        <prototype name="bow" kind="character" side="blue" radius="{RADIUS}">{FIGHTER}
          <weapon name="yew" reach="80" projectile="arrow" equipped="true"/></prototype>
        <prototype name="orc" kind="character" side="red" radius="{RADIUS}">{FIGHTER}</prototype>
        <page name="field" size="640 400">{objects}</page></game>""",
    )


def own(game):
    return [unit for unit in game["field"].contents if unit.kind == "character" and unit.side == "blue"]


def gaps(units):
    """From each to the nearest other."""
    points = np.array([unit.position for unit in units])
    distances = np.hypot(*(points[:, None] - points[None]).T)
    np.fill_diagonal(distances, np.inf)
    return distances.min(axis=0)


def test_a_group_gathers_round_the_point_and_nobody_shares_a_place(tmp_path):
    game = field(tmp_path, ranks("pike", 40, (20, 20)))
    game.command("order all to 400 250")
    points = np.array([unit.position for unit in own(game)])
    assert not any(unit.walking for unit in own(game))
    assert gaps(own(game)).min() >= 2 * RADIUS
    assert np.hypot(*(points - (400, 250)).T).max() < 50


@pytest.mark.parametrize("seed", range(3))
def test_groups_sent_to_one_place_keep_off_walls_and_each_other(tmp_path, seed):
    dice = random.Random(seed)
    game = field(tmp_path, wall(3) + ranks("pike", 20, (20, 20)) + ranks("bow", 15, (500, 300)))
    goal = dice.randint(300, 350), dice.randint(0, 399)
    game.act_order("move", own(game)[:20], goal)
    game.tick(dice.randint(0, 400))
    game.act_order("move", own(game)[20:], goal)
    for _ in range(90):
        before = [unit.position for unit in own(game)]
        game.tick(15)
        for unit, start in zip(own(game), before, strict=True):
            x, y = unit.position
            assert math.dist(start, (x, y)) <= 15.01
            assert not 320 - RADIUS + 2 < x < 328 + RADIUS - 2 or 200 < y < 224
    assert not any(unit.walking for unit in own(game))
    assert gaps(own(game)).min() >= 2 * RADIUS - 0.01


def test_two_hundred_file_through_a_gate_without_piling_up(tmp_path):
    game = field(tmp_path, wall(6) + ranks("pike", 200, (130, 100)))
    units = own(game)
    game.act_order("move", units, (500, 220))
    worst = []
    while any(unit.walking for unit in units):
        game.tick(30)
        worst.append(np.median(gaps(units)))
        assert game.ticks < 3600
    assert min(worst) > 1.3 * RADIUS
    assert gaps(units).min() >= 2 * RADIUS
    assert min(unit.position[0] for unit in units) > 328


def test_those_who_are_cut_off_gather_as_near_as_they_can(tmp_path):
    game = field(tmp_path, wall(0) + ranks("pike", 10, (20, 20)) + ranks("pike", 10, (400, 20)))
    game.command("order all to 400 200")
    assert gaps(own(game)).min() >= 2 * RADIUS
    assert all(x > 270 and abs(y - 200) < 50 for x, y in (unit.position for unit in own(game)))


def test_attackers_surround_their_target_and_the_rest_wait(tmp_path):
    game = field(tmp_path, ranks("pike", 40, (20, 20)) + '<character name="boss" like="orc" at="250 150"/>')
    game["boss"].params["health"] = 10_000
    game.act_order("attack", own(game), game["boss"])
    game.tick(700)
    assert gaps([*own(game), game["boss"]]).min() >= 2 * RADIUS - 0.01
    near = sum(math.dist(unit.position, (250, 150)) <= 24 + RADIUS for unit in own(game))
    health = game["boss"].params["health"]
    game.tick(60)
    assert 12 <= near < 40 and health - game["boss"].params["health"] == near
    game.command("order all to stop")
    health = game["boss"].params["health"]
    game.tick(120)
    assert game["boss"].params["health"] == health


def test_arrows_pass_their_own_side_and_the_attack_ends_with_the_target(tmp_path):
    game = field(tmp_path, ranks("bow", 5, (20, 50)) + '<character name="boss" like="orc" at="200 50"/>')
    boss = game["boss"]
    game.command("order bow to attack boss")
    game.tick(120)
    assert not boss.alive and game.faults == []
    assert [unit.params["health"] for unit in own(game)] == [3] * 5


def test_a_target_that_runs_is_chased(tmp_path):
    game = field(
        tmp_path, ranks("pike", 3, (20, 50)) + '<character name="boss" like="orc" at="100 50" speed="30"/>'
    )
    boss = game["boss"]
    boss.walk_to((600, 350))
    game.act_order("attack", own(game), boss)
    game.tick(600)
    assert not boss.alive


def test_a_guard_attacks_the_nearest_foe_unless_it_has_orders(tmp_path):
    game = field(
        tmp_path,
        """<character name="watch" like="pike" guards="60" at="100 100"/><character name="cow" at="110 100"/>
        <character name="far" like="orc" at="100 155"/><character name="close" like="orc" at="60 100"/>
        <character name="away" like="orc" at="300 100"/>""",
    )
    game.tick(100)
    assert [game[name].params["health"] < 3 for name in ("far", "close", "away")] == [False, True, False]
    game.command("order watch to 500 110")
    assert game["watch"].position == (500, 110)
    assert [game[name].params["health"] for name in ("far", "away")] == [3, 3]


def test_text_names_units_by_prototype_name_and_number(tmp_path):
    game = field(
        tmp_path,
        ranks("pike", 3, (20, 20))
        + ranks("bow", 2, (20, 60))
        + '<character name="chief" title="Big Ann" like="pike" at="20 90"/><spot name="ford" at="200 200"/>',
    )
    game.command("order bow, Big Ann to ford")
    game.command("ORDER pike 2 to 90, 20")
    told = [unit.params.get("told") for unit in own(game)]
    assert told == [None, "move 90 20 none", None, *["move 200 200 ford"] * 3]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("order boss to 5 5", "takes no orders from you"),
        ("order pike, cow to 5 5", "takes no orders from you"),
        ("order all to attack pike", "is on your side"),
        ("order all to nowhere", "nowhere"),
        ("order all", "write order UNITS to"),
        ("order , to stop", "nobody to take the order"),
    ],
)
def test_a_refused_order_changes_nothing(tmp_path, line, cause):
    game = field(
        tmp_path,
        ranks("pike", 2, (20, 20))
        + '<character name="boss" like="orc" at="200 50"/><character name="cow" at="9 9"/>',
    )
    game.command("wait 0")
    before = game.hash()
    with pytest.raises(gm.Error, match=cause):
        game.command(line)
    assert game.hash() == before


def test_the_side_is_the_players_own_before_the_games(tmp_path):
    game = field(
        tmp_path,
        '<character name="spy" side="red" at="9 9"/><character name="boss" like="orc" at="50 50"/>'
        + ranks("pike", 1, (99, 9)),
        'side="blue" player="spy"',
    )
    game.command("order all to 200 200")
    assert math.dist(game["boss"].position, (200, 200)) < 20 and own(game)[0].position == (99, 9)
    game["boss"].side = "blue"
    with pytest.raises(gm.RefusedError):
        game.act_order("stop", [game["boss"]])


def test_a_battle_is_the_same_after_a_save_and_in_a_replay(tmp_path):
    objects = (
        wall(4)
        + ranks("pike", 12, (200, 150))
        + ranks("bow", 6, (200, 250))
        + ranks("orc", 12, (380, 200), 3)
    )
    objects = objects.replace(" at=", ' guards="70" at=')
    game = field(tmp_path, objects)
    game.record(tmp_path / "battle.replay")
    game.act_order("move", own(game), (350, 215))
    for ticks in [47, 90] * 3:
        game.tick(ticks)
        game.save(tmp_path / "mid.save")
        other = gm.load(tmp_path)
        assert other.restore(tmp_path / "mid.save") == []
        game.tick(31), other.tick(31)
        assert other.hash() == game.hash()
    assert len([unit for unit in game["field"].contents if unit.kind == "character"]) < 30
    game.record(None)
    again = gm.load(tmp_path)
    again.replay(tmp_path / "battle.replay")
    assert again.hash() == game.hash()
