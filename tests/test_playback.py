"""The time of objects whose images are animations."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from staging import Scene, lever, tag

COLORS = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
FILMS = '<image name="film" file="film.gif"/><image name="once" file="film.gif" loop="false"/>'
COUNT = "on finish:\n  game.ends = (game.ends or []) + [game.ticks]"


def write_film(folder, durations=(100, 150, 250)):
    first, *rest = (Image.new("RGB", (8, 8), color) for color in COLORS)
    first.save(folder / "film.gif", save_all=True, append_images=rest, duration=list(durations), loop=0)


@pytest.fixture(autouse=True)
def film(tmp_path):
    write_film(tmp_path)


def scene(folder, *others, kind="thing", **attributes):
    """`tv` has a film of 30 ticks."""
    tv = tag(kind, "tv", COUNT, **{"image": "film", "at": "100 50", **attributes})
    return Scene(folder, tv, *others, top=FILMS)


def shown(game):
    return COLORS.index(tuple(np.asarray(game.screenshot())[45, 100, :3]))


def ends(play):
    return list(play["game.ends"] or [])


def test_it_loops_with_the_ticks(tmp_path):
    play = scene(tmp_path)
    assert (play["tv.length"], play["tv.loop"], play["mira.length"], play["mira.time"]) == (
        0.5,
        True,
        None,
        None,
    )
    seen = [(shown(play.game), play.tick())[0] for _ in range(40)]
    assert seen == [0] * 6 + [1] * 9 + [2] * 15 + [0] * 6 + [1] * 4
    assert ends(play) == []


def test_one_that_runs_costs_nothing_and_never_drifts(tmp_path):
    play = scene(tmp_path)
    for _ in range(100):
        play.tick(30 * 10**7)
    play.tick(6)
    assert play["tv.time"] == 0.1


@pytest.mark.parametrize(
    "how", [{"image": "once"}, {"loop": "false"}, {"kind": "animation", "then": "stop"}], ids=str
)
def test_one_that_does_not_loop_finishes_once(tmp_path, how):
    play = scene(tmp_path, **how)
    play.tick(10)
    play.assert_saves(100)
    play.game["tv"].paused = True
    play.game["tv"].paused = False
    play.tick(100)
    assert (ends(play), play["tv.time"], shown(play.game)) == ([30], 0.5, 2)


def test_then_die(tmp_path):
    play = scene(tmp_path, kind="animation", then="die")
    play.tick(29)
    assert play["tv.page == yard"]
    play.tick(2)
    assert (ends(play), play["tv"]) == ([30], None)


def test_pausing_and_seeking_move_the_end(tmp_path):
    play = scene(tmp_path, image="once", time="0.1")
    tv = play.game["tv"]
    play.tick(6)
    tv.paused = True
    play.assert_saves(100)
    assert (tv.time, shown(play.game)) == (0.2, 1)
    tv.time = 0.4
    tv.paused = False
    play.tick(20)
    tv.time = 0.25
    play.tick(20)
    tv.time = 99
    tv.paused = True
    play.assert_saves(10)
    tv.paused = False
    play.tick(20)
    assert ends(play) == [112, 141, 157]


def test_loop_can_change_as_it_plays(tmp_path):
    play = scene(tmp_path)
    play.tick(66)
    play.game["tv"].loop = False
    assert play["tv.time"] == 0.1
    play.tick(100)
    play.game["tv"].loop = True
    play.tick(42)
    assert (ends(play), play["tv.time"]) == ([90], 0.2)


@pytest.mark.parametrize(("kind", "again"), [("thing", 0.2), ("animation", 0.1)])
def test_it_starts_when_it_is_first_shown(tmp_path, kind, again):
    play = scene(tmp_path, kind=kind, visible="false")
    tv = play.game["tv"]
    play.assert_saves(7)
    for visible in True, False, True:
        tv.visible = visible
        play.tick(6 * visible)
    assert tv.time == again


def test_it_starts_at_birth_and_with_a_new_image(tmp_path):
    play = scene(tmp_path, time="0.3")
    play.tick(7)
    late = play.game["yard"].add_thing(image=play.game.find_image("film"))
    play.game["tv"].image = "once"
    play.assert_saves(12)
    assert (late.time, play["tv.time"]) == (0.2, 0.2)


class TestAnimate:
    WAIT = lever("animate tv\ngame.done = game.ticks")

    @pytest.mark.parametrize(
        ("lines", "done"),
        [
            ("pass", 37),
            ("tv.paused = true\nwait 1\ntv.paused = false", 97),
            ("tv.time = 0.4", 23),
            ("tv.loop = true", 17),
            ("tv.image = none", 17),
            ("remove tv", 17),
            ("animate tv", 17),
        ],
    )
    def test_it_waits_for_the_end_however_that_comes(self, tmp_path, lines, done):
        other = tag("thing", "other", "on go:\n  " + lines.replace("\n", "\n  "))
        play = scene(
            tmp_path,
            self.WAIT,
            other,
            tag("thing", "clock", "on birth:\n  wait 0.2833\n  send go to other"),
            paused="true",
        )
        play.tick(7)
        play.game.act("click", play.game["lever"])
        play.tick(5)
        play.assert_saves()
        assert play["game.done"] == done

    def test_a_still_has_nothing_to_play(self, tmp_path):
        game = scene(tmp_path).game
        with pytest.raises(gm.Error, match="not an animation or a video"):
            game["mira"].time = 1
        with pytest.raises(gm.Error, match="name one of its actions"):
            game["mira"].animate()

    def test_from_python(self, tmp_path):
        play = scene(tmp_path, image="once")
        play.game["tv"].animate(forever=True)
        play.tick(100)
        play.game["tv"].animate()
        play.tick(100)
        assert ends(play) == [130]

    def test_a_save_outlives_a_change_of_length(self, tmp_path):
        play = scene(tmp_path, self.WAIT)
        play.game.act("click", play.game["lever"])
        play.tick(20)
        play.game.save(tmp_path / "save")
        unedited = gm.load(tmp_path).hash()
        write_film(tmp_path, (50, 50, 50))
        edited = gm.load(tmp_path)
        assert edited.hash() != unedited
        edited.restore(tmp_path / "save")
        edited.tick()
        assert edited.params["done"] == 20


def test_a_buttons_video_plays_once_on_each_click(tmp_path):
    play = scene(tmp_path, kind="button", image="actor", video="film")
    for ticks in 10, 29:
        play.game.act("click", play.game["tv"])
        play.tick(ticks)
    assert (play["tv.image"], shown(play.game)) == ("film", 2)
    play.assert_saves()
    assert (ends(play), play["tv.image"], play["tv.time"]) == ([40], "actor", None)


def test_in_a_game_with_no_animation_these_names_are_the_authors(tmp_path):
    play = Scene(tmp_path, lever('self.time = "noon"\nself.loop += 2\ngame.was = self.paused'))
    play("click lever")
    assert (dict(play.game["lever"].params), play["game.was"]) == ({"time": "noon", "loop": 2}, None)
