"""Widgets that Python draws."""

import re
from typing import ClassVar

import pytest

import libgame as gm
from interfaces import Log, seen, window_with


@pytest.fixture
def window():
    window = window_with()

    @window.engine.widget
    class Swatch(gm.Canvas):
        properties: ClassVar = {"side": 20, "label": "x", "round": False, "stops": [1, 2]}
        inputs = ("left", "wheel")
        paintings, heard, chore = 0, (), None

        def measure(self, room):
            return min(self.side, room), self.side

        def paint(self, picture):
            self.paintings += 1
            picture.fill(self.style("accent" if self.hovered else "color"))
            if self.chore:
                self.chore()

        def on_press(self, pointer):
            self.heard += (pointer,)
            self.emit("change", pointer.at[0])

        def on_wheel(self, pointer, down, right):
            self.heard += ((pointer.at, down, right),)

        def on_key(self, key, modifiers):
            self.heard += ((key, modifiers),)

    return window


def test_a_kind_has_its_own_properties_in_markup(window):
    window.add_markup('<row><swatch name="a" side="30" stops="p|q"/><swatch name="b"/></row>')
    a, b = window["a"], window["b"]
    assert (a.kind, a.stops, a.area[2:]) == ("swatch", ["p", "q"], (30, 30))
    assert (b.side, b.label, b.round, b.stops) == (20, "x", False, [1, 2])
    with pytest.raises(gm.ArgumentError, match="side must be a number"):
        a.side = "wide"


def test_it_is_painted_when_its_looks_change_and_no_more(window):
    swatch = window.add("swatch", color="#f00")
    assert tuple(seen(window)[19, 19]) == (255, 0, 0)
    window.add("label", "Other", place="center")
    window.paint()
    assert (swatch.paintings, window.engine.rest) == (1, None)
    window.pointer_move((5, 5))
    window.display_scale = 2
    window.set(theme="light")
    assert (tuple(seen(window)[39, 39]), swatch.paintings) == ((0x25, 0x63, 0xEB), 2)
    swatch.repaint(after=5)
    for seconds, paintings in (4, 2), (2, 3), (9, 3):
        window.advance(seconds)
        window.paint()
        assert swatch.paintings == paintings


def test_input_reaches_its_methods_and_other_keys_pass(window):
    swatch = window.add("swatch", name="s", x=10, padding=2)
    log, unused = Log(window, "s"), []
    window.on_key(unused.append)
    window.click((15, 6))
    window.wheel((15, 6), 2)
    window.press("left")
    window.press("q")
    assert (log.take(), unused) == ([("s", "change", 3)], ["q"])
    assert swatch.heard == (gm.Pointer((3, 4), frozenset(), "left", 1), ((3, 4), 2, 0), ("left", frozenset()))


def test_what_paint_raises_comes_out_once_and_it_cannot_change_the_window(window):
    swatch, other = window.add("swatch"), window.add("swatch", x=50)
    for chore, error in (lambda: 1 / 0, ZeroDivisionError), (other.close, gm.RefusedError):
        swatch.chore = chore
        swatch.repaint()
        with pytest.raises(error):
            window.paint()
        window.paint()
    assert other.paintings == 1


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"tag": "button"}, "already has a meaning"),
        ({"tag": "Dial"}, "lower case"),
        ({"properties": {"width": 1}}, "already has a property"),
        ({"properties": {"level": None}}, "default of"),
    ],
)
def test_a_bad_kind_is_refused(members, cause):
    with pytest.raises(gm.ArgumentError, match=cause):
        gm.Engine().widget(type("Dial", (gm.Canvas,), members))


def test_a_plain_canvas_is_drawn_at_its_events_and_keeps_its_pixels_meanwhile():
    window = window_with()
    canvas, sizes = window.add("canvas", width=30, height=20), []
    canvas.on("paint")(lambda size: (sizes.append(size), canvas.picture.fill((255, 0, 0))))
    window.engine.step()
    canvas.width = 40
    assert [tuple(pixel) == (255, 0, 0) for pixel in seen(window)[0, [29, 30]]] == [True, False]
    window.engine.step()
    assert (sizes, tuple(seen(window)[0, 39])) == ([[30, 20], [40, 20]], (255, 0, 0))


def test_the_manuals_examples_run(source_dir, monkeypatch):
    manual = (source_dir / "docs/widgets.md").read_text()
    opened = gm.Window
    monkeypatch.setattr(gm, "Window", lambda **options: opened(**options, present="offscreen"))
    monkeypatch.setattr(opened, "run", opened.paint)
    names = {}
    for block in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(block, names)
    stars = names["window"]["rating"]
    x, y, width, _ = stars.area
    stars.window.click((x + width - 2, y + 2))
    stars.engine.step()
    assert stars.value == 5


def test_it_holds_widgets_and_gets_the_keys_that_they_leave(window):
    window.add_markup(
        '<canvas name="sheet" takes="left|escape"><field name="cell" place="top left"/></canvas>'
    )
    log = Log(window, "sheet", ["key"])
    window["cell"].focus()
    window.type("ab")
    window.press("left")
    window.press("escape")
    assert log.take() == [("sheet", "key", ["escape", ""])]
    assert window["cell"].caret == 1


def test_it_can_take_characters_and_leave_shortcuts(window):
    window.add_markup('<canvas name="sheet" takes="characters" focusable="true"/>')
    window["sheet"].focus()
    log = Log(window, "sheet", ["key"])
    for key in "s", "ctrl+s", "alt+s", "f5", "shift+1":
        window.press(key)
    assert log.take() == [("sheet", "key", ["s", ""]), ("sheet", "key", ["1", "shift"])]
