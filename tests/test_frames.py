"""Overlapping windows, tabs, drop-downs, menus and tooltips."""

import runpy

import pytest

from interfaces import Log, painted_by, seen, window_with

WINDOWS = """<stack>
  <window name="a" title="A" x="20" y="20" width="200" height="150" fill="#f00">
    <button name="in_a" text="a"/></window>
  <window name="b" title="B" x="120" y="100" width="200" height="150" fill="#00f">
    <button name="in_b" text="b"/></window>
</stack>"""

MENUS = """<column>
  <menubar>
    <menu name="file" text="File">
      <command name="new" text="New" shortcut="Ctrl+N"/>
      <command name="off" text="Off" shortcut="Ctrl+O" enabled="false"/>
      <menu text="Recent"><command name="one" text="One"/><command name="two" text="Two"/></menu>
    </menu>
    <menu name="show" text="Show">
      <command name="grid" text="Grid" check="true" shortcut="Ctrl+Shift+G"/></menu>
  </menubar>
  <button name="thing" text="Thing"/>
  <menu for="thing"><command name="cut" text="Cut"/></menu>
</column>"""


def drag(window, start, end):
    window.pointer_down(start)
    window.pointer_move(end)
    window.pointer_up(end)


def press_all(window, keys):
    for key in keys.split(","):
        window.press(key)


def row_of(window, index, count):
    x, y, width, height = window["popup"].area
    return x + width // 2, y + (2 * index + 1) * height // (2 * count)


def test_a_press_brings_a_window_forward_and_gives_it_the_keys():
    window = window_with(WINDOWS)
    assert tuple(seen(window)[160, 130]) == (0, 0, 255)
    window.click((40, 150))
    assert (tuple(seen(window)[160, 130]), window.focus.name) == ((255, 0, 0), "in_a")


@pytest.mark.parametrize("zoom", [1, 2])
def test_a_window_moves_by_its_title_and_resizes_by_its_edges(zoom):
    window = window_with(WINDOWS, (400 * zoom, 300 * zoom), zoom=zoom)
    for start, end, area in [
        ((60, 40), (70, 35), (30, 15, 200, 150)),
        ((228, 163), (258, 183), (30, 15, 230, 170)),
        ((31, 90), (390, 90), (120, 15, 140, 170)),
        ((160, 35), (-500, 900), (0, 130, 140, 170)),
    ]:
        drag(window, *[(x * zoom, y * zoom) for x, y in (start, end)])
        assert window["a"].area == tuple(zoom * part for part in area)


def test_a_window_moves_resizes_and_closes_by_keys_and_gamepad():
    window = window_with(WINDOWS)
    log = Log(window, "a b", ["close"])
    window["in_a"].focus()
    press_all(window, "alt+right,alt+shift+down")
    window.stick(0, 0.5, "right")
    window.advance(0.1)
    window.paint()
    window.stick(0, 0, "right")
    assert window["a"].area == (36, 50, 200, 166)
    window.press("pad b")
    window.click((300, 119))
    assert (log.take(), window["a"].visible, window["b"].visible) == (
        [("a", "close"), ("b", "close")],
        False,
        False,
    )


def test_a_modal_window_lies_in_the_middle_and_blocks_the_others():
    window = window_with(WINDOWS)
    dialog = window.add("window", modal=True, width=140, height=80)
    drag(window, (60, 40), (90, 60))
    assert (dialog.area, window["a"].area[:2]) == ((130, 110, 140, 80), (20, 20))


def test_tabs_show_one_page():
    pages = """<row title="One"><button name="x"/></row><row title="Two" enabled="false"/>
        <row title="Three"><button name="y"/></row>"""
    window = window_with(f'<tabs name="tabs">{pages}</tabs>')
    log = Log(window, "tabs")
    assert (window["x"].area[2] > 0, window["y"].area[2] > 0) == (True, False)
    press_all(window, "tab,right,down")
    assert (window.focus.name, window["x"].area[2]) == ("y", 0)
    window.press("pad right shoulder")
    window.press("ctrl+tab")
    window.click((15, 15))
    assert log.take() == [("tabs", "change", index) for index in (2, 0, 2, 0)]
    assert len(window["tabs"].children) == 3


def test_a_dropdown_by_pointer_and_by_gamepad():
    window = window_with('<dropdown name="d" items="Red | Green | Blue" value="1"/>')
    log = Log(window, "d")
    window["d"].click()
    window.click(row_of(window, 2, 3))
    press_all(window, "pad a,pad down,pad a,pad a,pad down,pad b")
    assert (log.take(), window.focus.name) == ([("d", "change", 2), ("d", "change", 0)], "d")
    window["d"].click()
    window.click((390, 290))
    assert ("popup" in window, window["d"].value) == (False, 0)


def test_a_long_dropdown_stays_in_the_window_and_scrolls_to_its_row():
    window = window_with()
    dropdown = window.add("dropdown", items=list(range(5000)), value=4000)
    dropdown.click()
    _, top, _, height = window["popup"].area
    assert 0 <= top < top + height <= 300
    window.click((40, top + height - 15))
    assert dropdown.value == 4000
    press_all(window, "return,end,return")
    assert dropdown.value == 4999


def test_menus_by_pointer():
    window = window_with(MENUS)
    log = Log(window, "new off one two grid cut")
    window["file"].click()
    window.click(row_of(window, 1, 3))
    x, y, width, _ = window["popup"].area
    window.pointer_move(row_of(window, 2, 3))
    window.click((x + width + 40, y + 5 + 28 * 3 + 14))
    window["file"].click()
    window.pointer_move(window["show"].center)
    window.paint()
    window.click(row_of(window, 0, 1))
    window.click(window["thing"].center, "right")
    window.click(row_of(window, 0, 1))
    assert log.take() == [("two", "click"), ("grid", "change", True), ("cut", "click")]
    assert "popup" not in window


def test_menus_by_keys_leave_the_focus_where_it_was():
    window = window_with(MENUS)
    log = Log(window, "new off one two grid cut")
    window["thing"].focus()
    press_all(
        window,
        "f10,down,right,t,return,pad start,pad left,pad a,ctrl+o,ctrl+n,ctrl+shift+g,ctrl+g,shift+f10,return",
    )
    assert log.take() == [
        ("two", "click"),
        ("grid", "change", True),
        ("new", "click"),
        ("grid", "change", False),
        ("cut", "click"),
    ]
    assert window.focus.name == "thing"


def test_an_open_menu_goes_with_its_widgets():
    window = window_with(MENUS)
    window.click(window["thing"].center, "right")
    window["cut"].close()
    press_all(window, "down,return")
    window.children[0].close()
    assert ("popup" in window, (seen(window) == seen(window_with())).all()) == (False, True)


def test_a_tooltip_comes_after_a_rest_and_goes_at_a_press():
    window = window_with('<button name="b" text="b" place="center" tooltip="Why"/>')
    window.pointer_move(window["b"].center)
    assert painted_by(window, lambda: window.advance(0.4)) == 0
    assert painted_by(window, lambda: window.advance(0.2)) > 0
    assert window["tooltip"].text == "Why"
    window["b"].click()
    window.advance(5)
    window.paint()
    assert "tooltip" not in window


@pytest.mark.parametrize(
    ("at", "shape"),
    [
        ((22, 90), "resize_ew"),
        ((100, 22), "resize_ns"),
        ((22, 22), "resize_nwse"),
        ((318, 248), "resize_nwse"),
        ((218, 22), "resize_nesw"),
        ((100, 40), "arrow"),
    ],
)
def test_the_cursor_shows_how_an_edge_resizes_and_lasts_through_the_drag(at, shape):
    window = window_with(WINDOWS)
    window.pointer_move(at)
    window.paint()
    assert window.cursor == shape
    window.pointer_down(at)
    window.pointer_move((399, 0))
    window.paint()
    assert window.cursor == shape


def test_a_window_that_is_shown_again_comes_forward_and_a_modal_one_dims_the_rest():
    window = window_with(WINDOWS)
    window["in_b"].focus()
    window["a"].visible = False
    window["a"].visible = True
    assert tuple(seen(window)[150, 180]) == (255, 0, 0)
    assert window["in_a"].focused
    window["a"].modal = True
    assert 100 < seen(window)[230, 300, 2] < 200


def test_the_example_of_widgets(source_dir):
    window = window_with(size=(800, 600))
    runpy.run_path(source_dir / "examples/widgets/widgets.py")["build"](window)
    for name in "remove", "sure":
        window.paint()
        window[name].click()
        window.engine.step()
    assert (window["name"].text, window["question"].visible) == ("", False)
    window.key_down("f5")
    window.engine.step()
    window.paint()
    assert window.focus == window.views[0]
    window.close()
