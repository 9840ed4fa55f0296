"""The scrolling container."""

import numpy as np

from interfaces import Log, seen, window_with

BUTTONS = "".join(f'<button name="b{i}" height="40" text="{i}"/>' for i in range(10))


def scrolled(held=BUTTONS, more="", after=""):
    window = window_with(
        f'<column gap="0"><scroll name="s" height="100" padding="0" gap="0" {more}>'
        f"{held}</scroll>{after}</column>"
    )
    return window, window["s"]


def test_the_wheel_moves_it_within_its_ends_and_nothing_shows_outside():
    window, scroll = scrolled()
    log, below = Log(window, "s", ["scroll"]), seen(window)[100:]
    window.wheel((50, 50), 1)
    assert (scroll.scroll_y, window["b2"].area) == (64, (0, 16, 388, 40))
    window.wheel((50, 50), 100)
    window.wheel((50, 50), 1)
    assert (scroll.scroll_y, len(log.take())) == (300, 2)
    assert np.array_equal(seen(window)[100:], below)


def test_what_is_out_of_sight_takes_no_click():
    window, _ = scrolled()
    log = Log(window, "b0 b3")
    window["b3"].click()
    window["b0"].click()
    assert log.take() == [("b0", "click")]


def test_the_bar_and_the_contents_can_be_dragged():
    window, scroll = scrolled('<stack height="400"/>')
    window.pointer_down((394, 10))
    window.pointer_move((300, 44))
    window.pointer_up((300, 44))
    assert scroll.scroll_y == 150
    window.pointer_down((100, 50))
    window.pointer_move((100, 70))
    window.pointer_up((100, 70))
    window.pointer_move((100, 90))
    assert scroll.scroll_y == 130


def test_a_bar_is_in_front_of_contents_that_go_both_ways():
    window, scroll = scrolled('<button name="b" width="900" height="900"/>', 'direction="both"')
    log = Log(window, "b")
    window.click((394, 85))
    window.click((385, 94))
    assert (scroll.scroll_x, scroll.scroll_y, log.take()) == (900 - 388, 900 - 88, [])


def test_a_gamepad_goes_through_all_of_it_before_it_leaves():
    window, _ = scrolled(after='<button name="out" text="Out"/>')
    window["b0"].focus()
    for i in range(1, 10):
        window.press("pad down")
        assert window.focus.name == f"b{i}"
        assert 0 <= window.focus.area[1] <= 60
    window.press("pad down")
    assert window.focus.name == "out"


def test_plain_contents_scroll_by_keys_and_stick_and_then_sleep():
    window, scroll = scrolled('<stack height="1000"/>')
    for key in ("tab", "down", "pagedown"):
        window.press(key)
    assert scroll.scroll_y == 120
    window.stick(0, 1, "right")
    window.advance(0.1)
    window.paint()
    assert scroll.scroll_y == 220
    window.stick(0, 0, "right")
    window.advance(1)
    window.engine.step()
    assert (scroll.scroll_y, window.engine.rest) == (220, None)


def test_reveal_goes_through_one_in_another_and_the_wheel_passes_outward():
    window, outer = scrolled(
        f'<stack height="300"/><scroll name="in" height="80" padding="0" gap="0">{BUTTONS}</scroll>'
    )
    window["b9"].reveal()
    assert window["b9"].area[1] == 60
    window["in"].scroll_y = 0
    window.wheel((50, 60), -1)
    assert outer.scroll_y == 280 - 64


def test_a_log_follows_its_end_until_the_user_leaves_it():
    window, scroll = scrolled(more='follow="true"')
    assert scroll.scroll_y == 300
    scroll.add("stack", height=50)
    window.paint()
    assert scroll.scroll_y == 350
    window.wheel((50, 50), -1)
    scroll.add("stack", height=50)
    window.paint()
    assert scroll.scroll_y == 286
