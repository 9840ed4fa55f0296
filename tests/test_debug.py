"""The debug overlay. What it draws is compared with what the game's data says is there."""

import numpy as np
import pytest

import libgame as gm
from interfaces import painted_by, seen
from staging import WALL, Scene, tag

SCALE = 4
PARTS = [
    "cells",
    "foundations",
    "bodies",
    "triggers",
    "paths",
    "names",
    "damage",
    "times",
    "messages",
    "console",
]
FENCE = '<image name="fence" file="sheet.png" anchor="0 16" foundation="0 16, 128 -16"/>'


def show(game, *parts):
    window = gm.Window(game, present="offscreen", scale=SCALE)
    window.paint()
    if parts:
        window.views[0].set(debug=True, **{f"debug_{part}": part in parts for part in PARTS})
        window.paint()
    return window


def drawn_by(window, part):
    """Where switching a part on changes the window, leaving out the switches."""
    view = window.views[0]
    view.set(debug=True, **{f"debug_{each}": False for each in PARTS})
    before = seen(window)
    view.set(**{f"debug_{part}": True})
    changed = (seen(window) != before).any(axis=2)
    x, y, width, height = window["debug_console"].area
    changed[: y + height, : x + width] = False
    return changed


def near(changed, x, y):
    x, y = round(x * SCALE), round(y * SCALE)
    return changed[y - 2 : y + 3, x - 2 : x + 3].any()


def enter(window, line):
    """Types a line at the console, and gives what that printed."""
    window.paint()
    before = window["debug_output"].text
    window.type(line)
    window.press("return")
    window.paint()
    return window["debug_output"].text.removeprefix(before).strip().split("\n")[1:]


def console_of(game):
    window = show(game)
    window.press("shift+f3")
    return window


def messages(window):
    window.paint()
    rows = [row for row in window["debug_message_panel"].children[1:] if row.visible]
    return [" ".join(label.text for label in row.children[1:] if label.visible) for row in rows]


def test_the_key_shows_it_and_takes_all_of_it_away(tiny):
    game = gm.load(tiny)
    window = show(game)
    plain, hashed, shot = seen(window), game.hash(), np.array(game.screenshot())
    window.press("f3")
    assert window.views[0].debug
    assert (seen(window) != plain).any()
    assert np.array_equal(game.screenshot(), shot)
    window.press("f3")
    assert np.array_equal(seen(window), plain)
    assert "debug_cells" not in window
    assert game.hash() == hashed


def test_a_pack_has_no_key_unless_it_is_asked_for(tiny, tmp_path):
    gm.pack(tiny, tmp_path / "tiny.pak")
    window = show(gm.load(tmp_path / "tiny.pak"))
    for keys in "f3", "shift+f3":
        window.press(keys)
        assert not window.views[0].debug
    window.views[0].debug_key = "F9"
    window.press("f9")
    assert window.views[0].debug


def test_a_games_file_sets_it(tmp_path):
    window = show(Scene(tmp_path, top='<view debug="true" debug_paths="false" debug_key=""/>').game)
    window.press("f3")
    assert "debug_cells" in window
    assert (window.views[0].debug_paths, window.views[0].debug_cells) == (False, True)


def test_a_switch_is_clicked_and_the_game_keeps_the_keys(tmp_path):
    game = Scene(tmp_path).game
    window = show(game, "cells", "times")
    window["debug_cells"].click()
    assert not window.views[0].debug_cells
    assert window.focus == window.views[0]
    x, y = window["debug_time_panel"].center
    window.click((x, y))
    game.tick(400)
    assert game.player.position == (x // SCALE, y // SCALE)


def test_cells_are_those_that_block_as_they_are_now(tmp_path):
    game = Scene(tmp_path, WALL).game
    window = show(game)
    expected = np.zeros((200, 320), bool)
    expected[:, 160:168] = True
    assert np.array_equal(drawn_by(window, "cells"), expected.repeat(SCALE, 0).repeat(SCALE, 1))
    game["yard"].set_ground((200, 80, 16, 24), "grass")
    expected[80:104, 200:216] = True
    assert np.array_equal(drawn_by(window, "cells"), expected.repeat(SCALE, 0).repeat(SCALE, 1))
    window.pointer_move((203 * SCALE, 90 * SCALE))
    window.paint()
    assert window["debug_pointer"].text == "203 90 · grass"


@pytest.mark.parametrize(
    ("part", "thing", "on", "off"),
    [
        (
            "bodies",
            tag("thing", "it", image="crate", at="200 100"),
            [(192, 90), (200, 84), (208, 95)],
            (200, 92),
        ),
        ("bodies", tag("character", "it", radius=10, at="200 100"), [(190, 100), (206, 108)], (200, 100)),
        (
            "triggers",
            tag("trigger", "it", area="100 120 50 30"),
            [(100, 130), (125, 150), (150, 121)],
            (125, 135),
        ),
        (
            "triggers",
            tag("thing", "it", "on near 50:\n  pass", at="200 100"),
            [(150, 100), (230, 140)],
            (200, 100),
        ),
        (
            "foundations",
            tag("thing", "it", image="fence", at="100 150"),
            [(100, 150), (164, 134)],
            (200, 150),
        ),
        (
            "foundations",
            tag("thing", "it", image="crate", at="200 100"),
            [(193, 100), (207, 100)],
            (212, 100),
        ),
        ("names", tag("thing", "it", at="200 100"), [(200, 100), (200, 103)], (200, 90)),
    ],
)
def test_shapes_lie_where_the_data_puts_them_until_they_are_hidden(tmp_path, part, thing, on, off):
    game = Scene(tmp_path, thing, top=FENCE).game
    window = show(game)
    changed = drawn_by(window, part)
    assert all(near(changed, *point) for point in on)
    assert not near(changed, *off)
    game["it"].visible = False
    assert not any(near(drawn_by(window, part), *point) for point in on[:1])


def test_what_changes_unseen_is_drawn_again(tmp_path):
    game = Scene(tmp_path, tag("trigger", "it", area="100 120 50 30")).game
    window = show(game, "cells", "triggers")
    assert painted_by(window, lambda: game["yard"].set_ground((200, 80, 8, 8), "obstacle"))
    assert painted_by(window, lambda: setattr(game["it"], "visible", False))
    assert not painted_by(window, game.tick)


def test_a_path_is_the_rest_of_the_way_under_a_moving_camera(tmp_path):
    crate = tag("thing", "wall", image="long", at="500 110")
    game = Scene(tmp_path, crate, yard='size="1000 200"', at="500 60").game
    window = show(game)
    way = game["yard"].find_path((500, 60), (520, 170), radius=0)
    game.player.walk_to((520, 170))
    game.tick(30)
    changed, left = drawn_by(window, "paths"), window.views[0].seen[0]
    assert len(way) > 2
    assert all(near(changed, x - left, y) for x, y in [game.player.position, *way[1:]])
    assert not near(changed, 500 - left, 60)


def test_damage_is_shown_for_a_while_and_times_are_counted(tmp_path):
    game = Scene(tmp_path, tag("thing", "it", image="crate", at="200 128")).game
    window = show(game, "damage", "times")
    game["it"].position = (201, 128)
    window.paint()
    window.advance(0.3)
    lit = seen(window)
    assert window["debug_pixels"].text == str(17 * 16)
    assert window["debug_rate"].text == "1"
    window.advance(2)
    rows, columns = np.nonzero((seen(window) != lit).any(axis=2)[300:])
    assert (columns.min(), columns.max() + 1) == (192 * SCALE, 209 * SCALE)
    assert (rows.min() + 300, rows.max() + 301) == (112 * SCALE, 128 * SCALE)
    assert window["debug_rate"].text == "0"


def test_a_still_game_sleeps_with_all_of_it_open(tmp_path):
    window = show(Scene(tmp_path, WALL).game, *PARTS)
    for _ in range(2):
        window.advance(2)
        window.engine.step()
    assert painted_by(window, lambda: window.advance(5)) == 0
    assert window.engine.rest != 0
    assert window.engine.rest is None or window.engine.rest > 5


def test_messages_are_listed_and_repeats_counted_only_while_it_is_open(tmp_path):
    bell = tag(
        "thing", "bell", 'on ring:\n  send rung to self with n = 2, word = "[b]ding"\non rung:\n  pass'
    )
    game = Scene(tmp_path, bell).game
    window = show(game)
    game["bell"].send("unheard")
    game.tick()
    window.press("f3")
    for _ in range(3):
        game["bell"].send("ring")
        game.tick()
    assert messages(window) == ["ring to bell ×3", 'rung to bell from bell n=2 word="[b]ding" ×3']
    for number in range(40):
        game["bell"].send(f"m{number}", text="钟" * 100)
    game.tick()
    assert [line.split()[0] for line in messages(window)] == [f"m{number}" for number in range(28, 40)]


def test_the_console_plays_in_the_windows_time_and_is_recorded(tiny, tmp_path):
    game = gm.load(tiny)
    game.record(tmp_path / "play.replay")
    window = console_of(game)
    game.tick()
    game.transcript()
    assert enter(window, "click rope") == []
    assert enter(window, "print player has rope") == ["false"]
    assert enter(window, "wait 5") == ["[got: coil of rope]"]
    assert enter(window, "do player.gold += 5") == []
    assert enter(window, "print player.gold") == ["7"]
    assert game.transcript() == ["[got: coil of rope]"]
    game.record(None)
    again = gm.load(tiny)
    again.replay(tmp_path / "play.replay")
    assert again.hash() == game.hash()


def test_the_console_tells_mistakes_and_faults(tmp_path):
    game = Scene(tmp_path, tag("thing", "trap", "on spring:\n  self.x = 1 / self.zero")).game
    window = console_of(game)
    assert enter(window, "lok") == ['! there is no command "lok"; did you mean "look"?']
    for line in "do 1 +", "do game.a = 1 / game.b", f"load {tmp_path}/none":
        assert enter(window, line)[0].startswith("! ")
    assert enter(window, "do game.a = 9 +") == ["! a value is missing here"]
    enter(window, "do send spring to trap")
    assert "game.xml:" in enter(window, "wait 1")[0]
    assert {"do STATEMENT", "clear"} < set(enter(window, "help"))
    enter(window, "clear")
    assert window["debug_output"].text == ""


def test_the_console_outlasts_a_load_and_a_reload_and_remembers(tmp_path):
    game = Scene(tmp_path).game
    window = console_of(game)
    lines = [f"save {tmp_path}/a.save", "do game.n = 4", f"load {tmp_path}/a.save", "print game.n"]
    assert [enter(window, line) for line in lines][-1] == ["none"]
    game.reload()
    window.press("f3")
    window.press("shift+f3")
    window.type("dra")
    for key, text in [
        ("up", lines[3]),
        ("up", lines[2]),
        ("down", lines[3]),
        ("down", "dra"),
        ("down", "dra"),
    ]:
        window.press(key)
        assert window["debug_command"].text == text
    for _ in range(9):
        window.press("up")
    assert window["debug_command"].text == lines[0]
    game["mira"].send("still_heard")
    game.tick()
    assert messages(window)[-1] == "still_heard to mira"


def test_typing_does_not_play_and_escape_gives_the_keys_back(tmp_path):
    game = Scene(tmp_path).game
    window = console_of(game)
    for key in "up", "right":
        window.key_down(key)
    game.tick(30)
    assert game.player.position == (20, 100)
    window.press("escape")
    window.key_down("down")
    game.tick(30)
    assert game.player.position == (20, 130)


def test_the_console_keeps_only_so_much(tmp_path):
    window = console_of(Scene(tmp_path).game)
    for number in range(12):
        window.type(f'print "{"钟" * 1000}{number}"')
        window.press("return")
    window.paint()
    text = window["debug_output"].text
    assert text.endswith("钟11")
    assert 8000 < len(text.encode()) <= 32768


def test_it_opens_over_a_modal_widget_and_only_in_the_view_with_the_keys(tiny):
    game = gm.load(tiny)
    window = gm.Window(engine=game.engine, present="offscreen", size=(1280, 400))
    left, right = (window.add_view(game, (x, 0, 640, 400)) for x in (0, 640))
    right.add_markup('<column modal="true"><button text="OK"/></column>')
    window.paint()
    window.press("shift+f3")
    assert (left.debug, right.debug) == (False, True)
    assert enter(window, "print 1 + 1") == ["2"]
    left.debug = True
    right.close()
    game["mira"].send("heard")
    game.tick()
    assert "heard to mira" in messages(window)
    game.close()
    assert window.children == []
