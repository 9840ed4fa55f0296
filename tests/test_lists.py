"""Lists, tables and trees."""

import random
import time

import numpy as np
import pytest

import libgame as gm
from interfaces import Log, painted_by, seen, window_with

FRUIT = ["Apple", "apricot", "Banana", "blood orange", "blood plum", "Éclair", "苹果"]
EVENTS = ("change", "click", "submit", "expand", "collapse", "sort")


def shown(kind="list", **properties):
    window = window_with()
    widget = window.add(kind, name="l", padding=0, **properties)
    widget.focus()
    return window, widget, Log(window, "l", EVENTS)


def row(line, header=0):
    return 200, header + 28 * line + 14


def press(window, keys):
    for key in keys.split():
        window.press(key.replace("_", " "))


def order_of(window, widget, count):
    window.press("home")
    order = []
    for _ in range(count):
        order.append(widget.value)
        window.press("down")
    return order


def test_a_click_selects_and_a_double_click_submits():
    window, widget, log = shown(items=FRUIT)
    window.click(row(2))
    window.click(row(2))
    window.click(row(9))
    assert log.take() == [("l", "change", 2), ("l", "click", 2), ("l", "submit", 2)]
    assert (widget.value, widget.selection) == (2, [2])
    press(window, "pad_down pad_a")
    assert log.take() == [("l", "change", 3), ("l", "submit", 3)]


def test_many_are_selected_by_pointer_keys_and_gamepad():
    window, widget, log = shown(items=FRUIT, multiple=True)
    window.click(row(1))
    for key, line in (("left shift", 3), ("left ctrl", 2)):
        window.key_down(key)
        window.click(row(line))
        window.key_up(key)
    assert [value for _, event, value in log.take() if event == "change"] == [[1], [1, 2, 3], [1, 3]]
    for keys, selection in [
        ("ctrl+end space", [1, 3, 6]),
        ("shift+up", [5, 6]),
        ("pad_up pad_up pad_x", [3, 5, 6]),
        ("ctrl+a", list(range(7))),
        ("home", [0]),
    ]:
        press(window, keys)
        assert widget.selection == selection


@pytest.mark.parametrize(
    ("keys", "index"),
    [("b", 2), ("a a", 1), ("a a a", 0), ("a p r", 1), ("b l o o d space p", 4), ("é", 5), ("z", -1)],
)
def test_typing_finds_a_row(keys, index):
    window, widget, _ = shown(items=FRUIT)
    press(window, keys)
    assert widget.value == index


def test_typing_starts_again_after_a_pause_and_takes_an_input_methods_text():
    window, widget, _ = shown(items=FRUIT)
    window.key_down("a")
    window.type("a")
    window.key_up("a")
    assert widget.value == 0
    window.advance(2)
    window.type("苹")
    assert widget.value == 6


def test_the_arrows_leave_at_an_end():
    window = window_with('<column><list name="l" value="0" items="a|b"/><button name="b"/></column>')
    window["l"].focus()
    press(window, "down down")
    assert (window["l"].value, window.focus.name) == (1, "b")


def test_the_selection_names_only_items():
    _, widget, log = shown(selection=[5, 99, 1, 5], items=FRUIT, multiple=True)
    assert (widget.selection, widget.value) == ([1, 5], 1)
    widget.items = FRUIT[:3]
    assert widget.selection == [1]
    widget.value = 3
    assert (widget.selection, widget.value) == ([], -1)
    widget.selection = "2, 0"
    for bad in (["a"], [0.5], [-1], "1 x", True):
        with pytest.raises(gm.ArgumentError, match="selection must be a list of whole numbers"):
            widget.selection = bad
    assert (widget.selection, log.take()) == ([0, 2], [])


def test_a_table_sorts_by_its_headings_and_keeps_its_indices():
    rng = random.Random(1)
    rows = [[f"{rng.choice(['room', 'Room'])} {rng.randrange(30)}", rng.randrange(-9, 9)] for _ in range(40)]
    window, widget, log = shown(items=rows, columns=["Name", "Size"], widths=[0, 100], sortable=True)
    window.click((50, 15))
    assert log.take() == [("l", "sort", 0)]
    assert order_of(window, widget, 40) == sorted(range(40), key=lambda i: int(rows[i][0][5:]))
    window.click((350, 15))
    press(window, "ctrl+right ctrl+left pad_back")
    assert (widget.sort, widget.descending) == (1, True)
    assert order_of(window, widget, 40) == sorted(range(40), key=lambda i: -rows[i][1])


def test_a_columns_edge_is_dragged():
    window, widget, _ = shown(items=[["a", "b"]], columns=["A", "B"], widths=[100])
    window.pointer_down((100, 15))
    window.pointer_move((170, 15))
    window.pointer_up((170, 15))
    window.paint()
    assert (widget.widths, window.cursor) == ([170, 0], "resize_ew")


def test_icons_are_cells_of_a_sheet():
    window, widget, _ = shown(items=["a", "b", "c"], icons=[1, -1, 7])
    sheet = gm.Picture.new((32, 16), (255, 0, 0), engine=window.engine)
    sheet.fill((0, 255, 0), (16, 0, 16, 16))
    widget.sheet = sheet
    pixels = seen(window)
    assert [(pixels == color).all(axis=2).sum() for color in ((255, 0, 0), (0, 255, 0))] == [0, 256]


def test_a_long_table_costs_what_is_seen():
    def cost(count):
        window, widget, _ = shown(
            items=[[f"The row numbered {i}", i] for i in range(count)], columns=["A", "B"]
        )
        window.press("end")
        assert widget.value == count - 1
        window.click(row(9, 14))
        assert widget.value == count - 1
        assert 0 < painted_by(window, lambda: window.press("up")) <= 400 * 96
        times = []
        for key in ("up", "down") * 5:
            start = time.thread_time()
            window.press(key)
            window.paint()
            times.append(time.thread_time() - start)
        return min(times)

    assert cost(100_000) < 5 * cost(100)


def test_a_tree_opens_and_closes():
    window, tree, log = shown("tree", items=list("abcde"), levels=[0, 1, 2, 1, 0])
    window.click((12, 14))
    assert (log.take(), tree.open, tree.value) == ([("l", "expand", 0)], [0], -1)
    press(window, "down right right right")
    assert (tree.value, tree.open) == (2, [0, 1])
    log.take()
    window.click((12, 14))
    assert log.take() == [("l", "change", 0), ("l", "collapse", 0)]
    tree.set(open=[], value=2)
    assert tree.open == [0, 1]
    press(window, "left left left left")
    assert (tree.value, tree.open) == (0, [])


@pytest.mark.parametrize("seed", range(4))
def test_a_tree_shows_the_rows_whose_ancestors_are_open(seed):
    rng, levels = random.Random(seed), [0]
    for _ in range(39):
        levels.append(rng.randint(0, levels[-1] + 1))
    opened = rng.sample(range(40), 25)

    def is_shown(index):
        parents = [i for i in range(index) if levels[i] < levels[index]]
        return not parents or (parents[-1] in opened and is_shown(parents[-1]))

    expected = [i for i in range(40) if is_shown(i)]
    window, tree, _ = shown("tree", open=opened, levels=levels, items=list(range(40)))
    assert order_of(window, tree, len(expected) + 1) == [*expected, expected[-1]]


@pytest.mark.parametrize("kind", ["list", "tree"])
def test_any_use_paints_what_a_fresh_painting_would(kind):
    rng = random.Random(kind)
    window, widget, _ = shown(
        kind, multiple=True, columns=["A", "B"], **({"sortable": True} if kind == "list" else {})
    )

    def point():
        return rng.randrange(400), rng.choice([10, rng.randrange(300)])

    keys = ["up", "down", "left", "right", "end", "shift+pageup", "space", "return", "ctrl+a", "1", "pad x"]
    changes = [
        lambda: widget.set(items=[[i, "x" * i] for i in range(rng.choice([0, 3, 40]))]),
        lambda: widget.set(
            **{"levels" if kind == "tree" else "widths": [rng.randrange(4) * 2 for _ in range(30)]}
        ),
        lambda: widget.set(columns=list("ABC")[: rng.randrange(4)]),
        lambda: window.pointer_down(point()),
        lambda: window.pointer_up(point()),
        lambda: window.pointer_move(point()),
        lambda: window.wheel(point(), rng.uniform(-3, 3)),
        *[lambda: window.press(rng.choice(keys))] * 3,
    ]
    for _ in range(80):
        rng.choice(changes)()
        painted = seen(window)
        window.set(name=str(rng.random()))  # Any change has all laid out and drawn again.
        assert np.array_equal(seen(window), painted)
        assert all(0 <= index < len(widget.items) for index in widget.selection)
