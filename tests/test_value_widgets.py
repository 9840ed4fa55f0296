"""Check boxes, sliders, bars, pictures and dividers."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from interfaces import Log, painted_by, seen, window_with

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def bounds(pixels, color):
    rows, columns = np.nonzero((pixels == color).all(axis=2))
    return (columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1) if len(rows) else None


@pytest.mark.parametrize("kind", ["checkbox", "switch"])
def test_a_check_box_turns_by_pointer_key_and_gamepad(kind):
    window = window_with(f'<{kind} name="a" text="Sound"/>')
    log, off = Log(window, "a"), seen(window)
    window["a"].value = True
    assert not np.array_equal(seen(window), off)
    window["a"].click()
    window.press("space")
    window.press("pad a")
    window["a"].enabled = False
    window["a"].click()
    assert log.take() == [("a", "change", False), ("a", "change", True), ("a", "change", False)]


def test_one_radio_button_of_a_group_is_on():
    window = window_with(
        '<column><row><radio name="a" value="true"/><radio name="b"/>'
        '<radio name="c" group="g" value="true"/></row>'
        '<row><radio name="d" group="g"/><radio name="e" value="true"/></row></column>'
    )
    log = Log(window, "a b c d e")
    window["b"].click()
    window["b"].click()
    assert log.take() == [("a", "change", False), ("b", "change", True)]
    window["d"].value = True
    assert [name for name in "abcde" if window[name].value] == ["b", "d", "e"]
    assert log.take() == []


def test_a_slider_follows_a_drag_and_submits_at_its_end():
    window = window_with('<slider name="s" width="218" min="10" max="30" step="5"/>')
    log, y = Log(window, "s", ("change", "submit")), window["s"].center[1]
    window.pointer_down((9, y))
    for x in (20, 105, 110, 390):
        window.pointer_move((x, y + 100))
    window.pointer_up((390, y))
    window.pointer_move((50, y))
    assert log.take() == [("s", "change", 20), ("s", "change", 30), ("s", "submit", 30)]


@pytest.mark.parametrize(
    ("properties", "keys", "value"),
    [
        ("", "right right left", 5),
        ("", "shift+right", 1),
        ('max="1"', "right", 0.05),
        ('step="0.1" max="1"', "right right right", 0.3),
        ('step="30"', "end", 100),
        ('step="30"', "end left", 60),
        ('vertical="true"', "up pageup right", 25),
        ('value="50" max="0"', "right end", 0),
        ('value="150" max="200"', "tab", 150),
    ],
)
def test_a_slider_by_keys(properties, keys, value):
    window = window_with(f'<slider name="s" {properties}/>')
    window["s"].focus()
    for key in keys.split():
        window.press(key)
    assert window["s"].value == value


def test_a_scroll_bar_has_a_thumb_as_long_as_its_page():
    window = window_with(
        '<stack><theme name="t"><style for="scrollbar.thumb" fill="#f00" padding="0" radius="0"/></theme>'
        '<scrollbar name="s" theme="t" '
        'vertical="true" height="200" max="300" page="100" value="300"/></stack>'
    )
    assert bounds(seen(window), RED) == (0, 150, 12, 50)
    window.pointer_down((5, 160))
    assert window["s"].value == 300
    window.pointer_move((5, 85))
    assert window["s"].value == 150


@pytest.mark.parametrize(("value", "width"), [(-5, 0), (10.01, 1), (35, 50), (109.99, 199), (500, 200)])
def test_a_progress_bar_shows_its_share(value, width):
    window = window_with(
        f'<progress min="10" max="110" value="{value}" width="200" radius="0" color="#f00"/>'
    )
    assert bounds(seen(window), RED) == ((0, 0, width, 8) if width else None)


def test_only_a_busy_bar_that_is_shown_wakes_the_window():
    window = window_with('<progress name="p" busy="true"/>')
    assert painted_by(window, lambda: window.advance(0.2)) > 0
    assert window.engine.rest is not None
    window["p"].visible = False
    window.advance(1)
    window.paint()
    assert window.engine.rest is None


@pytest.mark.parametrize(
    ("properties", "area"),
    [
        ({}, (0, 0, 20, 10)),
        ({"width": 50}, (0, 0, 50, 25)),
        ({"height": 40}, (0, 0, 80, 40)),
        ({"width": 50, "height": 45}, (0, 10, 50, 25)),
        ({"width": 50, "height": 50, "fit": "cover"}, (0, 0, 50, 50)),
        ({"width": 50, "height": 50, "fit": "fill"}, (0, 0, 50, 50)),
        ({"width": 50, "height": 50, "fit": "whole"}, (5, 15, 40, 20)),
        ({"width": 50, "height": 50, "fit": "none"}, (15, 20, 20, 10)),
    ],
)
def test_a_picture_fits_its_place(properties, area):
    window = window_with()
    window.add(
        "picture", image=gm.Picture.new((20, 10), RED, engine=window.engine), filter="pixels", **properties
    )
    assert bounds(seen(window), RED) == area


def test_pixel_art_stays_crisp_and_follows_what_is_drawn_on_it():
    window = window_with()
    window.display_scale = 3
    art = np.random.default_rng(1).integers(0, 256, (5, 7, 4), np.uint8) | np.uint8([0, 0, 0, 255])
    picture = gm.Picture.from_array(art, engine=window.engine)
    window.add("picture", image=picture)
    assert np.array_equal(seen(window)[:15, :21], art[..., :3].repeat(3, 0).repeat(3, 1))
    picture.fill(RED)
    assert bounds(seen(window), RED) == (0, 0, 21, 15)


def test_an_animation_plays_pauses_and_ends(tmp_path):
    first, *rest = (Image.new("RGB", (8, 8), color) for color in (RED, GREEN, BLUE))
    first.save(tmp_path / "once.gif", save_all=True, append_images=rest, duration=10000)
    window = window_with(f'<picture name="p" image="{tmp_path}/once.gif"/>')
    ends = []
    window["p"].on("end")(lambda: ends.append(True))

    def after(seconds):
        window.advance(seconds)
        return tuple(seen(window)[4, 4])

    assert [after(9), after(2)] == [RED, GREEN]
    window["p"].playing = False
    assert after(100) == GREEN
    window["p"].playing = True
    assert [after(0), after(10), after(100)] == [GREEN, BLUE, BLUE]
    window.engine.step()
    assert (ends, window["p"].playing, window.engine.rest) == ([True], False, None)
    window["p"].playing = True
    assert after(0) == RED


def test_dividers_lie_across_what_holds_them():
    window = window_with(
        '<column gap="0"><separator name="a"/><row gap="0" height="30">'
        '<spacer size="9"/><separator name="b"/>'
        '<spacer/><separator name="c"/></row></column>'
    )
    assert [window[name].area for name in "abc"] == [(0, 0, 400, 1), (9, 1, 1, 30), (399, 1, 1, 30)]


@pytest.mark.parametrize(("line", "axis"), [("row", 0), ("column", 1)])
def test_a_splitter_resizes_the_neighbour_that_does_not_grow(line, axis):
    side = ("width", "height")[axis]
    window = window_with(
        f'<{line} gap="0"><stack name="a" {side}="60" min_{side}="50"/><splitter name="first"/>'
        f'<stack name="b" grow="1"/><splitter name="second" focusable="true"/>'
        f'<stack name="c" {side}="70"/></{line}>'
    )
    sizes = []
    window["first"].on("change")(sizes.append)

    def drag(name, by):
        start = window[name].center
        end = (start[0] + by, start[1]) if axis == 0 else (start[0], start[1] + by)
        window.pointer_down(start)
        window.pointer_up(end)
        window.engine.step()
        return [window[each].area[2 + axis] for each in "abc"]

    whole = window.size[axis] - 10
    assert drag("first", 25) == [85, whole - 155, 70]
    assert drag("second", -10) == [85, whole - 165, 80]
    window.press(("right", "down")[axis])
    assert drag("first", -80) == [50, whole - 114, 64]
    assert drag("first", 1000) == [whole - 104, 40, 64]
    assert sizes == [85, 50, whole - 104]
