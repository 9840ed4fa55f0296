"""Drives the editors in a window off the screen, by the mouse and keys alone. The fixture is `edit`.

Widgets are only read, to find where to click and to see what is shown. Time passes only when it is told to.
"""

import ctypes
import functools
import math
import os
from contextlib import contextmanager

import libgame as gm
from libgame._native import ffi

SIZE = (1280, 800)
WHY_SIZE = 4608


@functools.cache
def editors(build_dir):
    library = ctypes.CDLL(str(build_dir / "tests" / ".libs" / "editors.so"))
    pointer = ctypes.c_void_p
    for name, result, arguments in [
        ("editor_open", pointer, [pointer, ctypes.c_uint64, ctypes.c_char_p, ctypes.c_char_p]),
        ("editor_close", None, [pointer]),
        ("editor_turn", ctypes.c_double, [pointer, ctypes.c_double]),
        ("editor_is_over", ctypes.c_bool, [pointer]),
        ("editor_failure", ctypes.c_char_p, [pointer]),
    ]:
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def first_cell(item):
    return item[0] if isinstance(item, list) else item


class Editing:
    """The application. A widget is given by its name, or as what e[name] gives."""

    def __init__(self, build_dir, path=None, size=SIZE, display_scale=1):
        self.library = editors(build_dir)
        self.engine = gm.Engine()
        self.engine._dispatch = lambda *_: None  # The events are the editor's.
        self.window = gm.Window(
            engine=self.engine, size=size, present="offscreen", display_scale=display_scale
        )
        why = ctypes.create_string_buffer(WHY_SIZE)
        address = int(ffi.cast("uintptr_t", self.engine._pointer))
        self.editor = self.library.editor_open(address, self.window._handle, path and os.fsencode(path), why)
        if not self.editor:
            self.engine.close()
            raise OSError(why.value.decode())
        self.turn()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        """Ends it with no question asked, as a crash would."""
        self.library.editor_close(self.editor)
        self.editor = None
        self.engine.close()

    def turn(self, seconds=0):
        """Lets it act on the input so far, and paints. It gives how long it would then sleep."""
        for passed in (seconds, 0):
            rest = self.library.editor_turn(self.editor, passed)
            self.window.paint()
        failure = self.library.editor_failure(self.editor)
        assert failure is None, failure.decode()
        return rest

    def wait(self, seconds=1):
        """Lets time pass. After a second the problems are known, and after three a change is safe."""
        self.window.advance(seconds)
        return self.turn(seconds)

    # What is shown.

    def __getitem__(self, widget):
        """The widget of that name; in the dialog in front, if that has one."""
        if not isinstance(widget, str):
            return widget
        dialog = self.dialog
        return dialog[widget] if dialog is not None and widget in dialog else self.window[widget]

    def shows(self, name):
        return name in self.window and self[name].area[2] > 0

    @property
    def dialog(self):
        """The dialog in front, or None."""
        return next((each for each in reversed(self.window.children) if each.name == "dialog"), None)

    @property
    def status(self):
        return self.window["status"].text

    @property
    def title(self):
        return self.window.get("title")

    @property
    def over(self):
        return self.library.editor_is_over(self.editor)

    @property
    def front(self):
        """The name of the editor in front."""
        tabs = self.window["panes"]
        return tabs.children[tabs.value].name.removeprefix("pane_")

    @property
    def problems(self):
        self.wait(1)
        return [row[0] for row in self.window["problems"].items or []]

    def shot(self, path):
        self.turn()
        with self.window.capture() as picture:
            picture.save(path)

    # The mouse.

    @contextmanager
    def holding(self, keys):
        """Holds keys such as "ctrl+shift" or "space"."""
        held = [key if key == "space" else f"left {key}" for key in (keys or "").split("+") if key]
        for key in held:
            self.window.key_down(key)
        yield
        for key in held:
            self.window.key_up(key)
        self.turn()

    def point(self, widget, at=None):
        """The window's pixel for a point of a stage's subject, or of any other widget; or for its middle."""
        widget = self[widget]
        widget.reveal()
        x, y, width, height = widget.area
        assert width and height, f"{widget} is not shown"
        if at is None:
            return x + width // 2, y + height // 2
        magnify = getattr(widget, "magnify", None)
        if magnify is not None:
            # The first pixel that lies in that one of the subject's.
            at = [
                math.ceil(start + along * magnify - 1e-6)
                for start, along in zip((widget.left, widget.top), at, strict=True)
            ]
        assert 0 <= at[0] < width and 0 <= at[1] < height, f"{at} is outside {widget}"
        return x + int(at[0]), y + int(at[1])

    def hover(self, widget, at=None):
        self.window.pointer_move(self.point(widget, at))
        self.turn()

    def click_pixel(self, pixel, button="left", clicks=1, hold=None):
        self.window.advance(0.5)  # Or it would be a double click with the last.
        with self.holding(hold):
            self.window.pointer_move(pixel)
            for _ in range(clicks):
                self.window.pointer_down(pixel, button)
                self.turn()
                self.window.pointer_up(pixel, button)

    def click(self, widget, at=None, **how):
        """`how` has `button`, `clicks` and `hold`."""
        assert self[widget].enabled, f"{self[widget]} is disabled"
        self.click_pixel(self.point(widget, at), **how)

    click_at = click

    def drag(self, widget, *points, button="left", hold=None):
        self.drag_pixels(*(self.point(widget, at) for at in points), button=button, hold=hold)

    def drag_pixels(self, first, *rest, button="left", hold=None):
        self.window.advance(0.5)
        with self.holding(hold):
            self.window.pointer_move(first)
            self.window.pointer_down(first, button)
            self.turn()
            halfway = tuple((a + b) // 2 for a, b in zip(first, rest[0], strict=True))
            for pixel in (halfway, *rest):
                self.window.pointer_move(pixel)
                self.turn()
            self.window.pointer_up(rest[-1], button)

    def wheel(self, widget, down, at=None):
        self.window.wheel(self.point(widget, at), down)
        self.turn()

    def drop(self, path, widget="panes", at=None):
        self.window.drop(path, self.point(widget, at))
        self.turn()

    # The keys.

    def key(self, *keys):
        for key in keys:
            self.window.press(key)
            self.turn()

    def type(self, text):
        self.window.type(text)
        self.turn()

    def fill(self, widget, text, submit=True):
        """Types over what a field, a number or a textarea has, and then presses Enter, unless in the last."""
        submit = submit and self[widget].kind != "textarea"
        self.click(widget)
        self.window.press("ctrl+a")
        self.type(str(text)) if str(text) else self.key("backspace")
        if submit:
            self.key("return")

    # Lists, menus and dialogs.

    def pick(self, row):
        """Takes a row of the open popup, counting those that can be chosen."""
        for key in ["home", *["down"] * row, "return"]:
            self.window.press(key)
        self.turn()

    def choose(self, widget, item, **how):
        """Chooses in a drop-down, tabs, a list or a tree, by an item's text or its index."""
        widget = self[widget]
        items = [page.title for page in widget.children] if widget.kind == "tabs" else widget.items or []
        texts = [first_cell(each) for each in items]
        assert isinstance(item, int) or item in texts, f"{widget} has no {item!r}, but {texts}"
        index = item if isinstance(item, int) else texts.index(item)
        if widget.kind == "dropdown":
            self.click(widget)
            self.pick(index)
        elif widget.kind == "tabs":
            self._choose_tab(widget, index)
        else:
            self.click_pixel(self.row_pixel(widget, index), **how)

    def _choose_tab(self, tabs, index):
        x, y, width, _ = tabs.area
        for left in range(x + 12, x + width, 40):
            if tabs.value != index:
                self.window.advance(0.5)
                self.window.click((left, y + 12))
        self.turn()
        assert tabs.value == index

    def row_pixel(self, widget, index):
        """Where a row of a list or tree is. The wheel brings it in sight, and a closed branch is opened."""
        widget = self[widget]
        widget.reveal()
        levels = [int(level) for level in widget.levels or []] if widget.kind == "tree" else []
        for row in self._holders(levels, index):
            if row not in (widget.open or []):
                x, y = self.row_pixel(widget, row)
                self.click_pixel((widget.area[0] + 12 + 16 * levels[row], y))
        x, y, width, height = widget.area
        middle = (x + width // 2, y + height // 2)
        assert index < len(widget.items or []), f"{widget} has no row {index}"
        for notches in [0, -1000, *[2] * (len(widget.items) // 2)]:
            self.window.wheel(middle, notches)
            for top in range(y + 6, y + height - 4, 8):
                self.window.pointer_move(pixel := (x + min(width // 2, 120), top))
                if widget.pointed == index:
                    return pixel
        raise AssertionError(f"{widget} shows no row {index}")

    @staticmethod
    def _holders(levels, index):
        holders = []
        for row in range(index - 1, -1, -1) if levels else []:
            if levels[row] < levels[holders[0] if holders else index]:
                holders.insert(0, row)
        return holders

    def menu(self, command, within="menus"):
        """Chooses a command by its name or text: from the menu bar, or from a <menu> that has that name.

        A context menu is opened first, by a click of the right button.
        """

        def way_to(menu):
            rows = [row for row in menu.children if row.kind != "separator" and row.visible and row.enabled]
            for number, row in enumerate(rows):
                if row.kind == "command" and command in {row.name, row.name.partition("_")[2], row.text}:
                    return [number]
                if row.kind == "menu" and (rest := way_to(row)):
                    return [number, *rest]
            return None

        outer = self[within]
        for menu in outer.children if outer.kind == "menubar" else [outer]:
            if menu.kind == "menu" and (way := way_to(menu)):
                if "popup" not in self.window:
                    self.click(menu)
                for row in way:
                    self.pick(row)
                return
        raise AssertionError(f"no command {command!r} can be chosen")

    def answer(self, text):
        """Gives a dialog its text or path, or clicks its button that has that text."""
        dialog = self.dialog
        assert dialog is not None, f"no dialog is open; the status is {self.status!r}"
        if "dialog_text" in dialog:
            self.fill("dialog_text", text)
            return
        buttons = {button.text: button for button in dialog["dialog_choices"].children}
        assert text in buttons, f"the choices are {list(buttons)}"
        self.click(buttons[text])

    # The application.

    def pane(self, name):
        tabs = self.window["panes"]
        self.choose(tabs, [page.name for page in tabs.children].index(f"pane_{name}"))

    def select(self, label, within=None, **how):
        """Clicks a row of the project's tree: the first with that text, after the one with `within`."""
        rows = self.window["tree"].items
        assert label in rows, f"the tree has no {label!r}, but {rows}"
        self.choose("tree", rows.index(label, rows.index(within) + 1 if within else 0), **how)

    def save(self):
        self.click("tool_save")
        assert self.status == "Saved.", self.status
