"""Several games, and several views of one, side by side; and what a host that embeds a window needs of it."""

import os

import numpy as np
import pytest

import libgame as gm
from interfaces import seen, window_with

START = (24, 168)


@pytest.fixture
def pair(tiny):
    """Two games in a row, with the keys in the right one."""
    window = window_with('<row name="row" gap="0"/>', (640, 200))
    views = [window["row"].add_view(gm.load(tiny, engine=window.engine), grow=1, bare=True) for _ in range(2)]
    window.paint()
    return window, *views


def moved_by(views, ticks=15):
    before = [view.game.player.position for view in views]
    for view in views:
        view.game.tick(ticks)
    return [view.game.player.position != place for view, place in zip(views, before, strict=True)]


@pytest.mark.parametrize("key", ["up", "pad up"])
def test_keys_reach_only_the_game_in_focus(pair, key):
    window, *views = pair
    window.pointer_move(START)
    window.key_down(key)
    assert moved_by(views) == [False, True]
    views[0].focus()
    assert moved_by(views) == [False, False], "the key that was held is let go"
    window.key_up(key)
    window.key_down(key)
    assert moved_by(views) == [True, False]


def test_a_click_goes_to_the_game_under_it_and_takes_the_keys_there(pair):
    window, left, right = pair
    window.click((40, 170))
    assert window.focus == left
    assert moved_by([left, right], 60) == [True, False]
    assert left.game.player.position == (40, 170)
    left.close()
    assert window.focus == right


def test_each_has_its_own_damage(pair):
    window, left, right = pair
    before = seen(window)
    right.game.player.position = (60, 120)
    after = seen(window)
    assert np.array_equal(after, np.hstack([left.game.screenshot(), right.game.screenshot()])[..., :3])
    damaged = np.zeros((200, 640), bool)
    for x, y, width, height in window.damage:
        damaged[y : y + height, x : x + width] = True
    assert not damaged[:, :320].any()
    assert damaged.sum() < 320 * 200 / 8
    assert np.array_equal(after[~damaged], before[~damaged])
    window.paint()
    assert window.damage == []


def test_one_game_in_two_windows_is_painted_in_each_by_its_own_turn(tiny):
    game = gm.load(tiny)
    first, second = (gm.Window(game, present="offscreen") for _ in range(2))
    second.views[0].follow(game["cellar"])
    for window in first, second:
        window.views[0].bare = True
        window.paint()
    game.player.position = (60, 120)
    assert np.array_equal(seen(first), np.array(game.screenshot())[..., :3])
    assert np.array_equal(seen(second), np.array(game["cellar"].screenshot())[..., :3])
    assert first.damage
    assert not second.damage


def test_a_dropped_file_names_the_widget_under_it(tiny):
    window = window_with('<stack class="panel" name="tray" x="10" y="10" width="60" height="60"/>')
    view = window.add_view(gm.load(tiny, engine=window.engine), (100, 0, 300, 200), debug=True)
    window.paint()
    drops = []
    window.on_drop(drops.append)
    odd = os.fsdecode(b"/maps/\xff" + b"x" * 1000)
    given = [(odd, (20, 20), window["tray"]), ("/地图.tmx", (120, 20), view), ("/b", (20, 280), None)]
    for path, at, _ in given:
        window.drop(path, at)
    window.engine.step()
    assert [(str(drop.path), drop.at, drop.widget) for drop in drops] == given


def test_a_host_learns_of_the_caret_and_shares_the_clipboard():
    window = window_with('<column><button name="ok" text="OK"/><field name="line"/></column>')
    window["ok"].focus()
    window.paint()
    assert (window.caret, window.clipboard) == (None, "")
    window["line"].focus()
    window.paint()
    left, top, *_ = window.caret
    window.clipboard = "pasted 文字"
    window.press("ctrl+v")
    window.type("!")
    window.paint()
    _, y, _, height = window["line"].area
    assert window.caret[0] > left + 40
    assert y < top < y + height
    window.press("ctrl+a")
    window.press("ctrl+c")
    assert window.clipboard == "pasted 文字!"


def test_the_caret_goes_and_comes_with_the_keyboard():
    window = window_with('<field name="line"/>')
    window["line"].focus()
    focused = seen(window)
    window.blur()
    assert not np.array_equal(seen(window), focused)
    window.unblur()
    assert np.array_equal(seen(window), focused)
