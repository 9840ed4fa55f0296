"""Objects that move along a path."""

import itertools
import math
import random

import pytest

import libgame as gm
from authoring import assert_fault, in_page, write
from staging import WALL, Scene, tag

LOG = "on birth:\n  self.log = []\non path_end:\n  self.log = self.log + [[game.ticks, message.back]]"


def ferry(folder, path="30 0, 30 40", kind="thing", **attributes):
    return Scene(folder, WALL, tag(kind, "ferry", LOG, **{"at": "150 50", "path": path, **attributes}))


def along(points, distance):
    for start, end in itertools.pairwise(points):
        length = math.dist(start, end)
        if distance < length:
            return tuple(a + (b - a) * distance / length for a, b in zip(start, end, strict=True))
        distance -= length
    return points[-1]


@pytest.mark.parametrize("mode", ["once", "loop", "bounce"])
@pytest.mark.parametrize("seed", range(3))
def test_it_is_where_geometry_puts_it(tmp_path, mode, seed):
    chance = random.Random(seed)
    points = [(0, 0)] + [(chance.randint(-60, 60), chance.randint(-40, 40)) for _ in range(1 + 2 * seed)]
    speed = chance.choice([47.5, 90, 300])
    play = ferry(
        tmp_path, ", ".join(f"{x} {y}" for x, y in points + points[-1:]), speed=speed, path_mode=mode
    )
    points += {"once": [], "loop": points[:1], "bounce": points[-2::-1]}[mode]
    whole = math.inf if mode == "once" else sum(itertools.starmap(math.dist, itertools.pairwise(points)))
    for tick, (x, y) in enumerate(play.track("ferry", 333), 1):
        assert (x - 150, y - 50) == pytest.approx(along(points, tick * speed / 60 % whole), abs=0.01)
    play.assert_saves()


@pytest.mark.parametrize(
    ("mode", "ends"),
    [
        ("once", [[70, False]]),
        ("loop", [[120, True], [240, True]]),
        ("bounce", [[70, False], [140, True], [210, False]]),
    ],
)
def test_it_tells_of_each_end(tmp_path, mode, ends):
    play = ferry(tmp_path, path_mode=mode)
    play.tick(250)
    assert [list(entry) for entry in play["ferry.log"]] == ends


def test_no_error_builds_up(tmp_path):
    play = ferry(tmp_path, "3 4, -4 28", speed=7, path_mode="bounce")
    play.tick(60 * 60 * 10)
    assert play.game["ferry"].position == (150, 50)


def test_one_that_has_ended_or_stands_still_costs_nothing(tmp_path):
    play = ferry(tmp_path, speed=0)
    play.tick(10**10)
    play.game["ferry"].speed = 60
    play.tick(10**10)
    assert (play.game["ferry"].position, play["ferry.facing"]) == ((180, 90), "down")


def test_a_script_sets_it_off_stops_it_and_moves_it(tmp_path):
    play = ferry(tmp_path, "")
    play.game.execute(
        "ferry.path = [[-20, 0], [-20, 20]]\nwait 0.5\nferry.x = 10\nwait 0.1\nferry.path = none"
    )
    play.tick(100)
    assert (play.game["ferry"].position, len(play["ferry.log"])) == ((10, 66), 0)
    play.assert_saves()


def test_a_change_of_mode_leaves_the_path_where_it_is(tmp_path):
    play = ferry(tmp_path, path_mode="bounce")
    for ticks, mode in [(20, "loop"), (70, "once")]:
        play.tick(ticks)
        play.game["ferry"].path_mode = mode
    play.tick(200)
    assert play.game["ferry"].position == (180, 90)


def test_an_item_that_is_picked_up_loses_it(tmp_path):
    play = ferry(tmp_path, kind="item", path_mode="loop")
    play.game.execute("give ferry to mira\ndrop ferry from mira")
    play.tick(30)
    assert play.game["ferry"].position == play.game["mira"].position
    play.assert_saves()


def test_triggers_notice_it(tmp_path):
    gate = tag("trigger", "gate", "on enter:\n  game.came = game.ticks", area="70 40 8 20", notices="all")
    play = Scene(tmp_path, gate, tag("thing", "ball", at="50 50", path="90 0"))
    play.tick(90)
    assert play["game.came"] == 20


@pytest.mark.parametrize("path", [5, [1, 2], [[1, 2, 3]], [[0, 2e6]], [[1, 1]] * 1025])
def test_a_host_is_refused_what_is_no_path(tmp_path, path):
    boat = ferry(tmp_path).game["ferry"]
    with pytest.raises(gm.Error, match="path"):
        boat.path = path
    assert [list(point) for point in boat.path] == [[30, 0], [30, 40]]


@pytest.mark.parametrize(
    ("text", "words"), [('path="1 2 3"', "pairs of x and y"), ('path_mode="x"', "bounce")]
)
def test_faults(tmp_path, text, words):
    assert_fault(tmp_path, write(tmp_path, in_page(f"<thing ▸{text}/>")), words)
