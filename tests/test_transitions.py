"""Transitions, against pictures that NumPy works out."""

import numpy as np
import pytest
from PIL import Image

from interfaces import painted_by, seen
from test_camera import GROUNDS, field_at, shot, shown, smooth, start
from test_python_window import PATIENCE_SECONDS, python

BEFORE, AFTER = field_at(100, 100), GROUNDS["room"]
WAYS = {"left": (1, -1), "right": (1, 1), "up": (0, -1), "down": (0, 1)}


def expected(name, part, before=BEFORE, after=AFTER):
    if name == "fade":
        return (before if part < 0.5 else after) * abs(1 - 2 * part)
    if name == "dissolve":
        return before * (1 - part) + after * part
    style, way = name.split("_")
    axis, sign = WAYS[way]
    length = before.shape[axis]
    gone = round(length * smooth(part))
    places = np.indices(before.shape)[axis]
    new = places < gone if sign > 0 else places >= length - gone
    if style == "slide":
        before, after = (np.roll(each, sign * gone, axis) for each in (before, after))
    return np.where(new, after, before)


def looks_like(window, picture):
    return np.abs(seen(window).astype(float) - picture).max() <= 2


@pytest.mark.parametrize("name", ["fade", "dissolve", *(f"{s}_{w}" for s in ("wipe", "slide") for w in WAYS)])
def test_a_transition_follows_the_ticks_and_then_costs_nothing(tmp_path, name):
    game = start(tmp_path, game=f'transition="{name}"')
    window, _ = shown(game, bare=True)
    game.execute("move mira to door")
    for tick in range(0, 30, 4):
        assert looks_like(window, expected(name, tick / 30)), tick
        assert painted_by(window, lambda: None) == 0
        assert np.array_equal(shot(game), AFTER)
        game.tick(4)
    assert np.array_equal(seen(window), AFTER)
    assert painted_by(window, game.tick) == 0


@pytest.mark.parametrize(
    ("lines", "name", "ticks"),
    [
        ("go to room", "wipe_up", 60),
        ("transition dissolve over 2\ngo to room", "dissolve", 120),
        ("go to room\ntransition slide_left", "slide_left", 30),
        ("room.transition = none\ngo to room", "fade", 60),
        ("pan to door over 0", "wipe_up", 60),
    ],
)
def test_a_script_comes_before_the_page_and_that_before_the_game(tmp_path, lines, name, ticks):
    game = start(tmp_path, game='transition="fade"', room='transition="wipe_up" transition_time="1"')
    window, _ = shown(game, bare=True)
    game.execute(lines)
    game.tick(12)
    assert looks_like(window, expected(name, 12 / ticks))


@pytest.mark.parametrize(
    ("markup", "setting", "line", "plays"),
    [
        ("", "auto", "", False),
        ("", "all", "", True),
        ('transition="fade"', "none", "", False),
        ('transition="none"', "all", "", False),
        ('transition="fade"', "auto", "transition none", False),
    ],
)
def test_when_none_is_played(tmp_path, markup, setting, line, plays):
    game = start(tmp_path, game=markup)
    window, _ = shown(game, bare=True, transitions=setting)
    game.execute(f"{line}\ngo to room")
    game.tick(5)
    assert looks_like(window, expected("fade", 5 / 20) if plays else AFTER)


def test_a_script_dissolves_within_a_page_and_one_transition_breaks_into_another(tmp_path):
    game = start(tmp_path)
    window, _ = shown(game, bare=True)
    game.execute("transition dissolve over 1\nmove mira to tower")
    game.tick(30)
    assert looks_like(window, expected("dissolve", 0.5, after=field_at(700, 300)))
    halfway = seen(window)
    game.execute("transition wipe_right over 1\ngo to room")
    game.tick(20)
    assert looks_like(window, expected("wipe_right", 1 / 3, before=halfway))


def test_a_close_up_has_only_its_own(tmp_path):
    game = start(tmp_path, game='transition="fade"', note='transition="dissolve"')
    window, _ = shown(game, bare=True)
    game.execute("open note")
    game.tick(10)
    assert looks_like(window, expected("dissolve", 1 / 3, after=shot(game)))
    game.tick(30)
    window.paint()
    game.execute("open room")
    assert np.array_equal(seen(window), shot(game))


def test_a_view_of_something_else_and_a_loaded_game_show_none(tmp_path):
    game = start(tmp_path, game='transition="fade"')
    window, view = shown(game, bare=True, camera="cat")
    game.save(tmp_path / "a.save")
    game.execute("go to room")
    game.tick(10)
    assert np.array_equal(seen(window), field_at(400, 200))
    view.follow(None)
    game.tick(30)
    window.paint()
    game.execute("go to field")
    game.tick(10)
    window.paint()
    game.restore(tmp_path / "a.save")
    assert np.array_equal(seen(window), BEFORE)


def test_on_the_screen_pages_fade_unasked(tmp_path, display):
    start(tmp_path)
    program = """
game = gm.load(sys.argv[1])
window = gm.Window(game, scale=1)
window.paint()
game.execute("go to room")
game.tick(5)
window.paint()
window.capture().save(sys.argv[1] + "/seen.png")
"""
    with python(program, tmp_path) as process:
        errors = process.communicate(timeout=PATIENCE_SECONDS)[1]
    assert process.returncode == 0, errors
    assert np.abs(np.array(Image.open(tmp_path / "seen.png"))[..., :3] - expected("fade", 0.25)).max() <= 2
