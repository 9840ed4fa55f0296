"""Characters that follow, patrol, wander and step round each other."""

import math

import pytest

from staging import WALL, Scene, lever, script, tag

POSTS = '<spot name="a" at="100 40"/><spot name="b" at="160 40"/><spot name="c" at="160 100"/>'


def bob(text="", **attributes):
    return tag("character", "bob", text, **{"at": "100 100", **attributes})


class TestFollowing:
    def test_it_keeps_close_without_standing_on_its_leader(self, tmp_path):
        play = Scene(tmp_path, bob(follows="player"))
        play("walk 300 20", "wait 5")
        assert 16 <= play["distance(bob, mira)"] <= 32
        assert not play["bob.walking"]

    def test_it_comes_to_another_page(self, tmp_path):
        play = Scene(tmp_path, bob(follows="mira"), lever("move player to stairs"))
        play("click lever", "wait 1")
        assert play["bob.page == cellar"]

    def test_a_script_starts_and_stops_it(self, tmp_path):
        play = Scene(tmp_path, bob(), lever("bob.follows = player"), lever("bob.follows = none", "b"))
        play("click lever", "wait 3", "click b", "walk 20 190", "wait 3")
        assert play["bob.x < 53 and bob.y == 100"]

    def test_it_stops_when_its_leader_has_gone(self, tmp_path):
        play = Scene(tmp_path, bob(follows="cat"), tag("thing", "cat", at="300 100"), lever("remove cat"))
        play("wait 1", "click lever", "wait 1")
        assert len(set(play.track("bob", 60))) == 1
        assert play["bob.follows"] is None


class TestPatrolling:
    NOTE = "on birth:\n  self.way = []\non arrive:\n  self.way += [[self.x, self.y]]"

    def test_it_goes_round_its_stops(self, tmp_path):
        play = Scene(tmp_path, POSTS, bob(self.NOTE, patrols="a b c"))
        play("wait 8")
        assert play["bob.way"][:5] == [[100, 40], [160, 40], [160, 100], [100, 40], [160, 40]]
        play.assert_saves()

    def test_a_stop_out_of_reach_does_not_hold_it_up(self, tmp_path):
        play = Scene(tmp_path, WALL, POSTS, tag("spot", "far", at="300 40"), bob(self.NOTE, patrols="a far"))
        play("wait 8")
        assert play["bob.way"].count([100, 40]) >= 2

    def test_it_stands_still_to_talk_and_then_goes_on(self, tmp_path):
        talk = (
            'on talk:\n  walk player to self\n  wait 2\n  say self "Yes?"\n  choose:\n    "Bye.":\n      pass'
        )
        play = Scene(tmp_path, POSTS, bob(talk, patrols="a b c"))
        play("wait 0.5", "talk bob")
        assert play["distance(bob, mira)"] == 0
        assert len(set(play.track("bob", 120))) == 1
        play("choose 1")
        assert len(set(play.track("bob", 120))) > 60

    def test_it_does_not_stroll_off_between_blows(self, tmp_path):
        guard = bob("on birth:\n  while true:\n    attack player", patrols="a b")
        play = Scene(tmp_path, POSTS, guard, carried=script("on hit:\n  self.wounds += 1"))
        play("wait 2")
        assert len(set(play.track("bob", 300))) == 1
        assert play["mira.wounds"] >= 6

    def test_a_scripts_walk_comes_first(self, tmp_path):
        play = Scene(tmp_path, POSTS, bob(patrols="a b"), lever('walk bob to 10, 190\nsay "{bob.x} {bob.y}"'))
        assert play("wait 0.5", "click lever") == ["10 190"]


class TestWandering:
    def test_it_stays_about_its_home(self, tmp_path):
        play = Scene(tmp_path, bob(wanders=30))
        points = play.track("bob", 1500)
        assert 15 < max(math.dist(point, (100, 100)) for point in points) <= 30.01
        play.assert_saves()

    def test_its_home_is_where_it_was_last_put(self, tmp_path):
        play = Scene(tmp_path, bob(wanders=30), lever("move bob to 250, 150"))
        play("wait 5", "click lever")
        assert max(math.dist(point, (250, 150)) for point in play.track("bob", 900)) <= 30.01


class TestCrowds:
    @pytest.mark.parametrize("y", [100, 103])
    def test_one_who_stands_is_stepped_round(self, tmp_path, y):
        play = Scene(tmp_path, bob(radius=6, at=f"100 {y}"), radius=4)
        play.game["mira"].walk_to((200, 100))
        points = play.track("mira", 240)
        assert points[-1] == (200, 100)
        assert min(math.dist(point, (100, y)) for point in points) >= 9.99

    def test_two_who_meet_pass_each_other(self, tmp_path):
        play = Scene(tmp_path, bob(radius=5, at="200 100"), radius=5)
        play.game["mira"].walk_to((200, 100))
        play.game["bob"].walk_to((20, 100))
        gaps = [(play.tick(), play["distance(bob, mira)"])[1] for _ in range(300)]
        assert play["[mira.x, bob.x]"] == [200, 20]
        assert min(gaps) >= 8

    def test_one_in_a_doorway_is_squeezed_past(self, tmp_path):
        rows = ["." * 12 + (".#"[y != 12]) + "." * 27 for y in range(25)]
        play = Scene(tmp_path, "<walk>\n" + "\n".join(rows) + "\n</walk>", bob(radius=3), radius=3)
        assert play("walk 200 100") == []
        assert play["mira.x"] == 200

    def test_a_hidden_one_is_not_in_the_way(self, tmp_path):
        play = Scene(tmp_path, bob(radius=6, visible="false"), radius=4)
        play.game["mira"].walk_to((200, 100))
        assert {y for _, y in play.track("mira", 200)} == {100}

    def test_a_walk_to_somebody_ends_beside_them(self, tmp_path):
        play = Scene(tmp_path, bob(radius=6), radius=4)
        play("walk bob")
        assert 10 <= play["distance(bob, mira)"] <= 11
