"""The window system itself: layout, themes, focus, routing and damage."""

import gc
import random

import numpy as np
import pytest

import libgame as gm
from interfaces import Log, painted_by, seen, window_with


def box(name, width=0, height=0, more=""):
    return f'<stack name="{name}" min_width="{width}" min_height="{height}" {more}/>'


def areas(window, names):
    return [window[name].area for name in names]


def test_a_row_shares_what_is_left_by_weight():
    held = box("a", 50) + box("b", more='grow="1"') + box("c", more='grow="2"')
    window = window_with(f'<row gap="10" padding="5 15">{held}</row>')
    assert areas(window, "abc") == [(15, 5, 50, 290), (75, 5, 100, 290), (185, 5, 200, 290)]


def test_a_column_aligns_and_justifies_and_skips_what_is_hidden():
    held = "".join(box(name, 40, 20, f'align="{name}"') for name in ("start", "center", "end", "fill"))
    window = window_with(f'<column gap="0" justify="end">{held}</column>')
    assert areas(window, ["start", "center", "end", "fill"]) == [
        (0, 220, 40, 20),
        (180, 240, 40, 20),
        (360, 260, 40, 20),
        (0, 280, 400, 20),
    ]
    window["end"].visible = False
    assert areas(window, ["start", "end"]) == [(0, 240, 40, 20), (0, 0, 0, 0)]


def test_a_grid_lines_up_its_columns():
    held = (
        box("a", 30, 10) + box("b", 20, 20) + box("c", 60, 10) + box("d", 20, 10) + box("e", 0, 5, 'span="2"')
    )
    window = window_with(f'<grid gap="4">{held}</grid>')
    assert areas(window, "abcde") == [
        (0, 0, 60, 20),
        (64, 0, 336, 20),
        (0, 24, 60, 10),
        (64, 24, 336, 10),
        (0, 38, 400, 5),
    ]


@pytest.mark.parametrize(
    ("place", "corner"), [("top left", (3, 4)), ("center", (183, 144)), ("bottom right", (357, 276))]
)
def test_a_stack_holds_a_child_to_a_place(place, corner):
    assert window_with(box("a", 40, 20, f'place="{place}" x="3" y="4"'))["a"].area == (*corner, 40, 20)


def test_a_label_wraps_and_pushes_down_what_follows():
    window = window_with(
        f'<column gap="0"><label name="a">{"word " * 12}</label>{box("b", 0, 5)}</column>', (1000, 300)
    )
    line = window["a"].area[3]
    window.size = (120, 300)
    assert window["b"].area[1] == window["a"].area[3] >= 3 * line


@pytest.mark.parametrize("kind", ["row", "grid"])
def test_where_there_is_too_little_room_the_widest_gives_way(kind):
    window = window_with(f'<{kind} gap="10">{box("a", 40, 10)}{box("b", 900, 10)}</{kind}>')
    assert [area[2] for area in areas(window, "ab")] == [40, 350]


def test_zoom_scales_every_length():
    window = window_with(
        f'<row gap="10" padding="5" place="top left">{box("a", 20, 10)}{box("b", 30, 10)}</row>', zoom=2
    )
    assert areas(window, "ab") == [(10, 10, 40, 20), (70, 10, 60, 20)]


def test_a_theme_is_data(source_dir):
    window = window_with()
    window.add_file(source_dir / "tests/data/interface.xml")
    x, y = window["swatch"].center
    assert tuple(seen(window)[y, x]) == (0x6E, 0xA8, 0xFE)
    window.engine.load_theme(source_dir / "tests/data/theme.xml")
    window.set(theme="moss")
    assert window["swatch"].area == (364, 264, 24, 24)
    assert tuple(seen(window)[270, 370]) == (0x40, 0x80, 0x20)
    assert tuple(seen(window)[0, 0]) == (0xF3, 0xF4, 0xF7)


def test_a_skin_is_nine_slices():
    window = window_with()
    tiles = np.arange(1, 10, dtype=np.uint8).reshape(3, 3) * 20
    skin = gm.Picture((3, 3), engine=window.engine)
    for (y, x), grey in np.ndenumerate(tiles):
        skin.fill((int(grey),) * 3, (x, y, 1, 1))
    window.add("stack", skin=skin, slices=1, width=10, height=6, zoom=2)
    assert np.array_equal(seen(window)[:12, :20, 0], tiles.repeat([2, 8, 2], 0).repeat([2, 16, 2], 1))
    skin.fill((255, 0, 0))
    assert tuple(seen(window)[5, 5]) == (255, 0, 0)


@pytest.mark.parametrize("slices", [2, 3, 50, "4 0 0 4", "0 4 4 0"])
def test_a_skin_whose_edges_leave_no_middle_has_no_hole(slices):
    window = window_with()
    skin = gm.Picture((4, 4), engine=window.engine)
    skin.fill((255, 0, 0))
    window.add("stack", skin=skin, slices=slices, width=120, height=110, place="top left")
    assert (seen(window)[:110, :120] == (255, 0, 0)).all()


def test_every_fault_in_markup_is_told_and_nothing_is_added():
    window = window_with()
    with pytest.raises(gm.DataError) as caught:
        window.add_markup('<row gapp="1">\n<buton/>\n<label fill="reddish" align="up"><row/></label></row>')
    lines = str(caught.value).splitlines()
    assert [line.split(": ")[0] for line in lines] == [
        f"markup:{at}" for at in ("1:6", "2:1", "3:8", "3:23", "3:34")
    ]
    assert 'did you mean "gap"' in lines[0]
    assert 'did you mean "button"' in lines[1]
    assert window.children == []


def test_properties_read_back_and_a_bad_one_changes_nothing():
    label = window_with().add("label", "<b>7</b>", color=(255, 128, 0), padding="1 2", fill="accent 40%")
    assert (label.text, label.color, label.padding, label.fill) == (
        "<b>7</b>",
        "#ff8000",
        [1, 2, 1, 2],
        "accent 40%",
    )
    with pytest.raises(gm.ArgumentError, match="padding must be"):
        label.padding = "1 2 3"
    with pytest.raises(AttributeError, match='did you mean "text"'):
        label.txet = "x"
    label.color = None
    assert (label.color, label.padding, label.kind) == (None, [1, 2, 1, 2], "label")


def test_widgets_go_only_so_deep():
    widget = window_with()
    for _ in range(64):
        widget = widget.add("row")
    with pytest.raises(gm.LimitError, match="64 deep"):
        widget.add("row")


def buttons(names):
    return "".join(f'<button name="{name}" text="{name}"/>' for name in names)


def test_a_button_is_clicked_only_if_it_is_let_go_over():
    window = window_with(f"<row>{buttons('ab')}</row>")
    log = Log(window, "a b")
    window.pointer_down(window["a"].center)
    window.pointer_up(window["b"].center)
    window["a"].enabled = False
    window["a"].click()
    window["b"].click()
    assert log.take() == [("b", "click")]


@pytest.mark.parametrize("prefix", ["", "pad "])
def test_keys_and_gamepads_move_the_focus_and_press(prefix):
    window = window_with(f"<grid>{buttons('abcd')}</grid>")
    log = Log(window, "a b c d")
    way = []
    for key in ("down", "right", "down", "left", "left", "up"):
        window.press(prefix + key)
        way.append(window.focus.name)
    window.press("pad a" if prefix else "return")
    assert ("".join(way), log.take()) == ("abdcca", [("a", "click")])


def test_tab_goes_round_and_passes_over_the_disabled():
    window = window_with(f"<row>{buttons('abc')}</row>")
    window["b"].enabled = False
    way = [window.press(key) or window.focus.name for key in ("tab", "tab", "tab", "shift+tab")]
    assert "".join(way) == "acac"


def test_a_modal_widget_takes_all_input_and_gives_the_focus_back():
    window = window_with(f"<row>{buttons('ab')}</row>")
    window["b"].focus()
    dialog = window.add_markup(f'<row modal="true" place="bottom right">{buttons("cd")}</row>')
    log = Log(window, "a b c d")
    window["a"].click()
    assert [window.press("tab") or window.focus.name for _ in range(3)] == ["d", "c", "d"]
    dialog.close()
    window.press("space")
    assert log.take() == [("b", "click")]


def test_two_games_side_by_side_and_input_reaches_only_the_one_in_focus(tiny):
    engine = gm.Engine()
    games = [gm.load(tiny, engine=engine) for _ in range(2)]
    window = gm.Window(engine=engine, present="offscreen", size=(648, 200))
    row = window.add("row")
    views = [row.add_view(game, grow=1) for game in games]
    assert [view.area for view in views] == [(0, 0, 320, 200), (328, 0, 320, 200)]
    for moving, still in ((0, 1), (1, 0)):
        views[moving].focus()
        before = [game.player.x for game in games]
        window.key_down("right")
        for game in games:
            game.tick(10)
        window.key_up("right")
        assert games[moving].player.x > before[moving]
        assert games[still].player.x == before[still]


def test_widgets_lie_over_a_game_and_keep_clicks_but_not_keys_from_it(tiny):
    game = gm.load(tiny)
    window = gm.Window(game, present="offscreen")
    (view,) = window.views
    bare = seen(window)
    view.add_markup(
        '<row><button name="a" fill="#00000080" border="0" radius="0" width="100" height="200"/></row>'
    )
    dimmed = seen(window)
    assert np.array_equal(dimmed[:, 100:], bare[:, 100:])
    assert np.abs(dimmed[:, :100] - bare[:, :100] * (127 / 255)).max() <= 0.5
    start = game.player.position
    window.click((90, 180))
    game.tick(10)
    assert (game.player.position, window.focus) == (start, view)
    window.click((120, 180))
    game.tick(10)
    assert game.player.position != start


def test_only_the_cells_that_differ_are_painted():
    window = window_with('<stack name="a" x="34" y="34" width="10" height="10" fill="#f00"/>')
    assert painted_by(window, lambda: window["a"].set(fill="#0f0")) == 16 * 16
    assert painted_by(window, lambda: window["a"].set(fill="#0f0", tooltip="the same")) == 0


@pytest.mark.parametrize("seed", range(4))
def test_painting_the_changes_equals_painting_afresh(seed, tiny):
    chance, game = random.Random(seed), gm.load(tiny)
    choices = {
        "x": range(-20, 200),
        "y": range(-20, 120),
        "width": range(150),
        "height": range(100),
        "radius": range(30),
        "border": range(4),
        "shadow": range(12),
        "visible": [True, True, False],
        "opacity": [1, 1, 0.5],
        "fill": ["none", "#123", "#88442280"],
    }

    def build():
        window = gm.Window(engine=game.engine, present="offscreen", size=(250, 170))
        look = {"border_color": "#fff8f080", "shadow_color": "#000"}
        return window, [
            window.add_view(game, **look) if i == 2 else window.add("label", "Text", **look) for i in range(5)
        ]

    window, widgets = build()
    history, kept = [], np.zeros((170, 250), np.uint32)
    for _ in range(60):
        name = chance.choice(list(choices))
        history.append((chance.randrange(5), {name: chance.choice(choices[name])}))
        widgets[history[-1][0]].set(**history[-1][1])
        window.paint()
        window.read_into(kept, changes_only=True)
        fresh, others = build()
        for index, change in history:
            others[index].set(**change)
        expected = np.zeros_like(kept)
        fresh.read_into(expected)
        fresh.close()
        assert np.array_equal(kept, expected), history[-1]


def test_a_widget_outlives_its_name_and_dies_with_its_window():
    window = window_with()
    window.add("button", name="a")
    gc.collect()
    button = window["a"]
    window.close()
    assert not button.alive
    with pytest.raises(gm.HandleError):
        button.set(text="x")
