"""Triggers, `near`, and pages' `enter` and `leave`."""

import random

import pytest

from staging import Scene, lever, prototype, script, tag

TELL = 'on enter:\n  say "in {sender}"\non leave:\n  say "out {sender}"'
NEAR = 'on near 30:\n  say "near {sender}"'


def pit(**attributes):
    return tag("trigger", "pit", TELL, **{"area": "100 90 20 20", **attributes})


class TestAreas:
    @pytest.mark.parametrize("speed", [60, 100000])
    def test_crossing_at_any_speed(self, tmp_path, speed):
        assert Scene(tmp_path, pit(), speed=speed)("walk 300 100") == ["in Mira", "out Mira"]

    def test_a_leap_passes_over_and_lands_within(self, tmp_path):
        play = Scene(tmp_path, pit(), lever("move player to 300, 100"), lever("move player to pit", "b"))
        assert play("click lever") == []
        assert play("click b", "walk 105 95", "wait 3") == ["in Mira"]

    def test_one_who_starts_within_enters_and_a_load_does_not_repeat_it(self, tmp_path):
        play = Scene(tmp_path, pit(), at="110 100")
        assert play.opening == ["in Mira"]
        assert play(f"save {tmp_path}/s", f"load {tmp_path}/s", "wait 3")[-1:] == ["[page: yard]"]
        assert play("walk 20 20") == ["out Mira"]

    def test_an_images_polygon(self, tmp_path):
        play = Scene(tmp_path, tag("thing", "rug", TELL, image="mat", at="164 108"))
        assert [play(f"walk {x} 100") for x in (99, 101, 227, 229)] == [[], ["in Mira"], [], ["out Mira"]]

    def test_a_trigger_that_moves(self, tmp_path):
        assert Scene(tmp_path, pit(velocity="-60 0"))("wait 3") == ["in Mira", "out Mira"]

    def test_a_hidden_one_is_off(self, tmp_path):
        play = Scene(tmp_path, pit(visible="false"), lever("show pit"), lever("hide pit", "b"))
        assert [play(c) for c in ("walk 110 100", "click lever", "click b")] == [
            [],
            ["in Mira"],
            ["out Mira"],
        ]

    def test_a_spawned_one_takes_its_area_along(self, tmp_path):
        trap = prototype("trap", "trigger", TELL, area="0 0 20 20")
        play = Scene(tmp_path, lever("spawn trap at 200, 100"), top=trap)
        assert [play(c) for c in ("click lever", "walk 189 100", "walk 191 100")] == [[], [], ["in Mira"]]

    @pytest.mark.parametrize("going", ["move rat to stairs", "remove rat", "give rat to player", "rat.x = 0"])
    def test_every_way_of_going_leaves(self, tmp_path, going):
        play = Scene(tmp_path, pit(notices="all"), tag("item", "rat", at="110 100"), lever(going))
        assert play.opening == ["in rat"]
        assert play("click lever", "wait 3").count("out rat") == 1

    def test_enter_and_leave_follow_the_geometry(self, tmp_path):
        rng = random.Random(1)
        areas = [[rng.randrange(n) + 1 for n in (280, 160, 200, 90)] for _ in range(25)]
        text = "on birth:\n  self.n = 0\non enter:\n  self.n += 1\non leave:\n  self.n -= 1"
        pits = [tag("trigger", f"t{i}", text, area=" ".join(map(str, a))) for i, a in enumerate(areas)]
        play = Scene(tmp_path, *pits, speed=900)
        for _ in range(60):
            x, y = rng.randrange(320) + 0.5, rng.randrange(200) + 0.5
            play(f"walk {x} {y}")
            inside = [int(0 < x - a < w and 0 < y - b < h) for a, b, w, h in areas]
            assert [play[f"t{i}.n"] for i in range(len(areas))] == inside


class TestNear:
    def test_once_an_approach(self, tmp_path):
        play = Scene(tmp_path, tag("thing", "dog", NEAR, at="100 100"))
        steps = [play(f"walk {x} 100") for x in (69, 70, 120, 90, 131, 129)]
        assert steps == [[], ["near Mira"], [], [], [], ["near Mira"]]

    def test_each_distance_has_its_own(self, tmp_path):
        dog = tag("thing", "dog", 'on near 10:\n  say "Bite."\non near 250:\n  say "Growl."', at="300 100")
        assert Scene(tmp_path, dog)("walk dog") == ["Growl.", "Bite."]

    def test_it_may_be_the_object_that_comes(self, tmp_path):
        dog = tag("character", "dog", NEAR + "\non birth:\n  walk self to player", at="200 100")
        assert Scene(tmp_path, dog)("wait 5") == ["near Mira"]


@pytest.mark.parametrize(("notices", "heard"), [("players", False), ("all", True)])
class TestNotices:
    RAT = tag("character", "rat", at="200 100")

    def test_a_trigger(self, tmp_path, notices, heard):
        play = Scene(tmp_path, pit(notices=notices), self.RAT, lever("walk rat to 60, 100"))
        assert play("click lever") == ["in rat", "out rat"] * heard

    def test_near(self, tmp_path, notices, heard):
        dog = tag("thing", "dog", NEAR, at="100 100", notices=notices)
        assert Scene(tmp_path, dog, self.RAT, lever("walk rat to dog"))("click lever") == ["near rat"] * heard

    def test_a_page(self, tmp_path, notices, heard):
        trip = lever("move rat to stairs\nmove rat to lever")
        play = Scene(tmp_path, script(TELL), self.RAT, trip, yard=f'notices="{notices}"')
        assert play("click lever") == ["out rat", "in rat"] * heard


class TestPages:
    def test_enter_fires_at_the_start_and_on_travel_but_not_on_load(self, tmp_path):
        play = Scene(
            tmp_path, script(TELL), lever("move player to stairs"), cellar=script('on enter:\n  say "Dark."')
        )
        assert play.opening == ["in Mira"]
        assert play("click lever") == ["[page: cellar]", "out Mira", "Dark."]
        assert "Dark." not in play(f"save {tmp_path}/s", f"load {tmp_path}/s", "wait 3")

    def test_a_move_within_it_and_its_triggers_send_it_nothing(self, tmp_path):
        play = Scene(
            tmp_path, script(TELL), tag("trigger", "pit", area="100 90 20 20"), lever("move player to pit")
        )
        assert play("click lever", "walk 20 20") == []
