"""Blows and shots."""

from itertools import pairwise

import pytest

from staging import NO_WAY, WALL, Scene, lever, prototype, tag

HURT = 'on hit:\n  say "{self}: {message.damage} from {sender} with {message.weapon}"'
COUNT = "on birth:\n  self.hits = []\non hit:\n  self.hits += [game.ticks]"
ARROW = prototype("arrow", "thing", speed=300)
BOW = tag("weapon", "bow", reach=400, damage=2, projectile="arrow", equipped="true")


def rat(text=HURT, name="rat", **attributes):
    return tag("character", name, text, **{"at": "200 100", **attributes})


class TestBlows:
    def test_it_comes_within_reach_and_strikes(self, tmp_path):
        play = Scene(tmp_path, rat(), carried=tag("weapon", "pike", reach=60, damage=3))
        assert play("equip pike", "attack rat")[1:] == ["rat: 3 from Mira with pike"]
        assert 40 <= play["distance(mira, rat)"] <= 60

    def test_bare_hands(self, tmp_path):
        play = Scene(tmp_path, rat(), carried=tag("weapon", "pike", damage=3))
        assert play("attack rat") == ["rat: 1 from Mira with none"]

    def test_a_weapon_that_attacks_is_the_one_used(self, tmp_path):
        play = Scene(tmp_path, rat(), carried=tag("weapon", "wand", "on use:\n  attack rat", damage=7))
        assert play("use wand") == ["rat: 7 from Mira with wand"]

    def test_out_of_reach(self, tmp_path):
        assert Scene(tmp_path, WALL, rat())("attack rat") == [NO_WAY]

    @pytest.mark.parametrize("rate", [0.5, 4, 60])
    def test_the_rate_holds(self, tmp_path, rate):
        axe = tag("weapon", "axe", rate=rate, equipped="true")
        play = Scene(tmp_path, rat(COUNT), lever("for i in range(4):\n  attack rat by player"), carried=axe)
        play("click lever")
        assert [b - a for a, b in pairwise(play["rat.hits"])] == [60 / rate] * 3

    def test_a_fight_to_the_death(self, tmp_path):
        text = "on hit:\n  self.wounds += message.damage\n  if self.wounds == 3:\n    remove self"
        fight = lever('while true:\n  attack rat by player\n  else:\n    break\nsay "Done."')
        play = Scene(tmp_path, rat(text, wanders=40), fight)
        assert play("click lever") == ["Done."]
        assert play["rat"] is None

    def test_walking_away_ends_an_attack_that_waits(self, tmp_path):
        play = Scene(tmp_path, rat(COUNT, at="30 100"))
        play("attack rat")
        play.game.act("attack", play.game["rat"])
        play.tick(5)
        play("walk 20 20", "wait 5")
        assert play["[count(rat.hits), mira.y]"] == [1, 20]

    def test_the_action_is_shown(self, tmp_path):
        play = Scene(tmp_path, rat(COUNT, at="20 90"), image="actor")
        play.game.act("attack", play.game["rat"])
        shown = [(play.tick(), play["mira.frame"])[1] for _ in range(13)]
        assert (shown, play["mira.facing"]) == ([3] * 5 + [4] * 6 + [0] * 2, "up")


class TestShots:
    def test_it_flies_hits_and_is_gone(self, tmp_path):
        play = Scene(tmp_path, rat(), top=ARROW, carried=BOW)
        play.game.act("attack", play.game["rat"])
        assert play.tick(20) == []
        assert play["[count(yard, arrow), mira.x]"] == [1, 20]
        play.assert_saves(20)
        assert (play.tick(), play["count(yard, arrow)"]) == (["rat: 2 from Mira with bow"], 0)

    @pytest.mark.parametrize("speed", [100, 100000])
    @pytest.mark.parametrize(
        ("between", "said"),
        [
            (WALL, []),
            (tag("thing", "box", image="crate", at="100 108"), []),
            (rat(name="cat", at="100 104"), ["cat: 2 from Mira with bow"]),
            (rat(name="cat", at="100 100", visible="false"), ["rat: 2 from Mira with bow"]),
            (tag("item", "leaf", at="100 100"), ["rat: 2 from Mira with bow"]),
        ],
        ids=["wall", "body", "bystander", "hidden", "litter"],
    )
    def test_what_is_in_the_way(self, tmp_path, speed, between, said):
        play = Scene(tmp_path, rat(), between, top=prototype("arrow", "thing", speed=speed), carried=BOW)
        assert play("face right", "swing", "wait 2") == said
        assert play["count(yard, arrow)"] == 0

    def test_a_miss_ends_at_its_reach(self, tmp_path):
        arrow = prototype("arrow", "thing", "on death:\n  game.fell = self.x", speed=60)
        bow = tag("weapon", "bow", reach=200, projectile="arrow", equipped="true")
        play = Scene(tmp_path, rat(velocity="0 20"), top=arrow, carried=bow)
        assert play("attack rat") == []
        assert play["game.fell"] == pytest.approx(220, abs=2)

    def test_a_long_body_within_reach_is_hit(self, tmp_path):
        bow = tag("weapon", "bow", reach=45, projectile="arrow", equipped="true")
        play = Scene(
            tmp_path,
            tag("thing", "log", COUNT, image="long", at="94 140"),
            top=ARROW,
            carried=bow,
            at="20 170",
        )
        play("attack log")
        assert play["count(log.hits)"] == 1

    def test_a_turret_in_a_wall(self, tmp_path):
        text = "on near 100:\n  attack player"
        turret = tag("weapon", "turret", text, at="166 100", reach=120, projectile="arrow", speed=0)
        play = Scene(tmp_path, WALL, turret, top=ARROW, carried=f"<script>\n{HURT}\n</script>")
        assert play("walk 80 100", "wait 1") == ["Mira: 1 from turret with turret"]
