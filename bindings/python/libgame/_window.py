"""Windows, and the views of games inside them. The engine keeps an open window, and that its games."""

from __future__ import annotations

import math
import os
import re
import warnings
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, TypedDict, TypeVar

from ._canvas import Canvas
from ._controls import ViewPoint
from ._engine import LONGEST_SLEEP, Engine, need_main_thread, own_engine
from ._entity import copy_value
from ._errors import ArgumentError, RefusedError, ScriptWarning
from ._handle import Resource
from ._marshal import (
    Buffer,
    CData,
    Description,
    FilePath,
    Pair,
    Rectangle,
    check_options,
    choose,
    decode,
    encode,
    encode_path,
    spread,
)
from ._native import ffi, lib
from ._picture import Picture
from ._tasks import call_handler
from ._widgets import Holder, Widget

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._game import Game
    from ._object import Object
    from ._page import Page

KeyHandler = TypeVar("KeyHandler", bound=Callable[[str], object])
CloseHandler = TypeVar("CloseHandler", bound=Callable[[], object])
PointerButton = Literal["left", "right", "middle"]

BUTTONS: dict[str, int] = {
    "left": lib.GM_BUTTON_LEFT,
    "right": lib.GM_BUTTON_RIGHT,
    "middle": lib.GM_BUTTON_MIDDLE,
}
PRESENTS: dict[str, int] = {
    "auto": lib.GM_PRESENT_AUTO,
    "surface": lib.GM_PRESENT_SURFACE,
    "renderer": lib.GM_PRESENT_RENDERER,
    "offscreen": lib.GM_PRESENT_OFFSCREEN,
}


class Drop(NamedTuple):
    """A file that the user has dropped, at a pixel of the window, on a widget or view if one is there."""

    path: Path
    at: Pair
    widget: Widget | None


DropHandler = TypeVar("DropHandler", bound=Callable[[Drop], object])


class WindowOptions(TypedDict, total=False):
    """How to make a window. By default it has the game's title, and the largest scale that fits."""

    title: str | None
    size: Pair | None
    scale: int | None
    display_scale: float | None
    fullscreen: bool
    resizable: bool
    vsync: bool
    present: Literal["auto", "surface", "renderer", "offscreen"]


def describe_window(options: WindowOptions) -> Description:
    check_options("a window", options, WindowOptions)
    return Description(
        lib.gm_window_desc_init,
        present=choose("present", options.get("present", "auto"), PRESENTS),
        **{
            key: options.get(key)
            for key in ("title", "scale", "display_scale", "fullscreen", "resizable", "vsync")
        },
        **spread("width height", options.get("size")),
    )


class View(Widget):
    """The widget that shows a game, and takes its input. Widgets that are added to it lie over the game."""

    def __init__(self, parent: Holder, game: Game, area: Rectangle | None = None) -> None:
        desc = Description(
            lib.gm_view_desc_init, game=parent._handle_of(game), **spread("x y width height", area)
        )
        super().__init__(
            parent._window, parent._engine._get_handle(lib.gm_view_create, parent._handle, desc.pointer)
        )
        self._game: Game | None = game
        parent._window._views[self._handle] = self

    @property
    def game(self) -> Game:
        """The game that it shows. A client's view has none."""
        if self._game is None:
            raise RefusedError("this view's game is on a server; ask its client what it perceives")
        return self._game

    @property
    def page(self) -> Page | None:
        """The page that it shows, under any close-up."""
        return self._camera()[0]

    @property
    def seen(self) -> Rectangle:
        """The part of that page that is in view."""
        return self._camera()[1]

    def follow(self, target: Object | Page | None) -> None:
        """Follows an object, or looks at a spot or a page. None goes back to the player's camera."""
        self._call(lib.gm_view_follow, self._handle_of(target))

    def look_at(self, at: Pair, page: Page | None = None) -> None:
        """Centres it on a point of a page, by default the one that it shows, until follow() is called."""
        x, y = at
        self._call(lib.gm_view_look_at, self._handle_of(page), round(x), round(y))

    def locate(self, at: Pair) -> ViewPoint:
        """Turns a point in the window's pixels into one of the page, with what lies there."""
        x, y = at
        point = ffi.new("gm_view_point *")
        self._call(lib.gm_view_locate, round(x), round(y), point, ffi.sizeof("gm_view_point"))
        page, found = (self.game._wrap(handle) if handle else None for handle in (point.page, point.object))
        return ViewPoint((point.x, point.y), page, found)

    def project(self, at: Pair) -> Pair:
        """Gives the window's pixel in the middle of a pixel of the page, even if it is out of sight."""
        x, y = at
        place = ffi.new("gm_rect *")
        self._call(lib.gm_view_project, ffi.new("gm_rect *", (math.floor(x), math.floor(y), 1, 1)), place)
        return place.x + place.width // 2, place.y + place.height // 2

    def objects_in(self, area: Rectangle) -> list[Object]:
        """The objects whose frames touch (x, y, width, height) on the page, oldest first."""
        return self._objects(lib.gm_view_list_objects, ffi.new("gm_rect *", [round(part) for part in area]))

    @property
    def selection(self) -> list[Object]:
        """The units that are selected, under the control module "strategy"."""
        return self._objects(lib.gm_view_get_selection)

    @selection.setter
    def selection(self, units: Iterable[Object]) -> None:
        handles = [self._handle_of(unit) for unit in units]
        self._call(lib.gm_view_set_selection, handles, len(handles))

    def _objects(self, function: CData, *arguments: object) -> list[Object]:
        handles = self._engine._get_array(
            "gm_handle",
            lambda items, count: [items[i] for i in range(count)],
            function,
            self._handle,
            *arguments,
        )
        return [self.game._wrap(handle) for handle in handles]

    def _camera(self) -> tuple[Page | None, Rectangle]:
        page, seen = ffi.new("gm_handle *"), ffi.new("gm_rect *")
        self._call(lib.gm_view_get_camera, page, seen)
        return self.game._wrap(page[0]) if page[0] else None, (seen.x, seen.y, seen.width, seen.height)


class Window(Holder, Resource):
    """A window, filled by a view of `game` if that is given. With present="offscreen" it needs no display."""

    def __init__(
        self, game: Game | None = None, *, engine: Engine | None = None, **options: Unpack[WindowOptions]
    ) -> None:
        self._engine = engine = own_engine(engine or getattr(game, "engine", None))
        desc = describe_window(options)
        desc.set("game", self._handle_of(game))
        self._open(engine, options, lib.gm_window_create, desc.pointer)
        if game is not None:
            view = View.__new__(View)
            Widget.__init__(view, self, self.children[0]._handle)
            view._game = game
            self._views[view._handle] = view

    def _open(self, engine: Engine, options: WindowOptions, function: CData, *arguments: object) -> None:
        present = options.get("present", "auto")
        self._on_screen = (os.environ.get("LIBGAME_PRESENT") if present == "auto" else present) != "offscreen"
        if self._on_screen:
            need_main_thread()
        self._own(engine, engine._get_handle(function, *arguments))
        self._views: dict[int, View] = {}
        self._canvases: dict[int, Canvas] = {}
        self._widget_handlers: dict[Widget, dict[str, list[Callable[..., object]]]] = {}
        self._key_handlers: list[Callable[[str], object]] = []
        self._close_handlers: list[Callable[[], object]] = []
        self._drop_handlers: list[Callable[[Drop], object]] = []
        engine._windows[self._handle] = self

    @property
    def size(self) -> Pair:
        """Its width and height in pixels."""
        info = self._info()
        return info.width, info.height

    @size.setter
    def size(self, size: Pair) -> None:
        self._input(lib.GM_INPUT_RESIZE, **spread("x y", size))

    @property
    def fullscreen(self) -> bool:
        """Whether it fills the screen."""
        return bool(self._info().fullscreen)

    @fullscreen.setter
    def fullscreen(self, fullscreen: bool) -> None:
        self._call(lib.gm_window_set_fullscreen, bool(fullscreen))

    @property
    def display_scale(self) -> float:
        """How many pixels its widgets take for a point. Setting None goes back to the default."""
        return float(self._info().display_scale)

    @display_scale.setter
    def display_scale(self, scale: float | None) -> None:
        self._call(lib.gm_window_set_display_scale, scale or 0)

    @property
    def cursor(self) -> str:
        """What the pointer looked like at the last painting: a shape such as "hand", or "picture"."""
        return decode(self._info().cursor)

    def cursor_picture(self) -> tuple[Picture, Pair] | None:
        """A copy of the cursor as it is shown, and the pixel that points; or None if it is a shape."""
        if self.cursor != "picture":
            return None
        info = self._info()
        picture = Picture._made_by(self._engine, lib.gm_window_copy_cursor, self._handle)
        return picture, (info.cursor_x, info.cursor_y)

    @property
    def present(self) -> str:
        """How its pixels reach the screen: "surface", "renderer" or "offscreen"."""
        return {value: name for name, value in PRESENTS.items()}[self._info().present]

    @property
    def vsync(self) -> bool:
        """True if presenting waits for the screen."""
        return bool(self._info().vsync)

    @property
    def closing(self) -> bool:
        """True once the user has asked to close it."""
        return bool(self._info().closing)

    @property
    def frames(self) -> int:
        """How many times something was painted or presented."""
        return int(self._info().frames)

    @property
    def painted_pixels(self) -> int:
        """The area of all the damage that was painted, before scaling."""
        return int(self._info().painted_pixels)

    @property
    def caret(self) -> Rectangle | None:
        """Where text would be typed, as at the last painting; None if nothing takes any."""
        info = self._info()
        return (
            (info.caret.x, info.caret.y, info.caret.width, info.caret.height) if info.caret.height else None
        )

    @property
    def clipboard(self) -> str:
        """The system's text. Windows that are off screen share the engine's own."""
        return self._engine._get("const char *", decode, lib.gm_window_get_clipboard, self._handle)

    @clipboard.setter
    def clipboard(self, text: str) -> None:
        self._call(lib.gm_window_set_clipboard, encode(text))

    @property
    def damage(self) -> list[Rectangle]:
        """The areas that the last painting changed. They may overlap."""
        return self._engine._get_array(
            "gm_rect",
            lambda areas, count: [(r.x, r.y, r.width, r.height) for r in (areas[i] for i in range(count))],
            lib.gm_window_get_damage,
            self._handle,
        )

    @property
    def views(self) -> list[View]:
        """The games on show, in the order that they were added."""
        return [view for view in list(self._views.values()) if view.alive]

    @property
    def focus(self) -> Widget | None:
        """The widget or view that has the keys."""
        handle = self._engine._get_handle(lib.gm_window_get_focus, self._handle)
        return self._wrap(handle) if handle else None

    def advance(self, seconds: float) -> None:
        """Moves on the clock by which carets blink and tooltips come. It ticks no game."""
        self._call(lib.gm_window_advance, seconds)

    def run(self) -> None:
        """Runs the engine's loop until the user asks to close the window, or it or its games are closed."""
        while not self.closing:
            self._engine.step(LONGEST_SLEEP)
            if not self.alive or (self._views and not self.views):
                return
        self._engine._dispatch()  # A handler may have been the one to ask.

    def paint(self) -> None:
        """Paints what has changed, and presents it. No time passes."""
        self._call(lib.gm_window_paint)

    def capture(self) -> Picture:
        """Copies what was last painted."""
        return Picture._made_by(self._engine, lib.gm_window_capture, self._handle)

    def read_into(self, buffer: Buffer, *, stride: int | None = None, changes_only: bool = False) -> None:
        """Copies what was last painted into a buffer, as rows of 0xAARRGGBB, `stride` bytes apart.

        With `changes_only` it copies just what the last painting changed.
        """
        with ffi.from_buffer("uint32_t[]", buffer, require_writable=True) as pixels:
            if int(ffi.cast("uintptr_t", pixels)) % ffi.alignof("uint32_t"):
                raise ArgumentError("the buffer must start at a multiple of 4 bytes")
            stride = self.size[0] * 4 if stride is None else stride
            self._call(lib.gm_window_read, pixels, stride, ffi.sizeof(pixels), bool(changes_only))

    def on_key(self, handler: KeyHandler) -> KeyHandler:
        """Decorates a function, plain or async, that is given the name of each key that nothing else used."""
        self._key_handlers.append(handler)
        return handler

    def on_close(self, handler: CloseHandler) -> CloseHandler:
        """Decorates a function to call when the user asks to close the window."""
        self._close_handlers.append(handler)
        return handler

    def on_drop(self, handler: DropHandler) -> DropHandler:
        """Decorates a function, plain or async, that is given a Drop for each file dropped on the window."""
        self._drop_handlers.append(handler)
        return handler

    def drop(self, path: FilePath, at: Pair) -> None:
        """Drops a file at a point, as the user would."""
        self._input(lib.GM_INPUT_DROP, text=encode_path(path), **spread("x y", at))

    def pointer_move(self, at: Pair) -> None:
        """Moves the pointer to a point in the window's pixels, as the user would."""
        self._input(lib.GM_INPUT_POINTER_MOVE, **spread("x y", at))

    def pointer_leave(self) -> None:
        """Takes the pointer out of the window."""
        self._input(lib.GM_INPUT_POINTER_LEAVE)

    def pointer_down(self, at: Pair, button: PointerButton = "left") -> None:
        """Moves the pointer to a point, and presses one of its buttons."""
        self._input(lib.GM_INPUT_POINTER_DOWN, button=choose("button", button, BUTTONS), **spread("x y", at))

    def pointer_up(self, at: Pair, button: PointerButton = "left") -> None:
        """Moves the pointer to a point, and lets one of its buttons go."""
        self._input(lib.GM_INPUT_POINTER_UP, button=choose("button", button, BUTTONS), **spread("x y", at))

    def click(self, at: Pair, button: PointerButton = "left") -> None:
        """Moves the pointer to a point, presses a button and lets it go."""
        self.pointer_down(at, button)
        self.pointer_up(at, button)

    def key_down(self, key: str) -> None:
        """Presses a key, by SDL's name in lower case: "left", "a", "space"."""
        self._input(lib.GM_INPUT_KEY_DOWN, key=key)

    def key_up(self, key: str) -> None:
        """Lets a key go."""
        self._input(lib.GM_INPUT_KEY_UP, key=key)

    def press(self, keys: str) -> None:
        """Presses a key and lets it go, with any modifiers before it: "return", "ctrl+shift+z"."""
        *modifiers, key = re.split(r"(?<=[a-z])\+(?=.)", keys)
        held = [*(f"left {modifier}" for modifier in modifiers), key]
        for name in held:
            self.key_down(name)
        for name in reversed(held):
            self.key_up(name)

    def type(self, text: str) -> None:
        """Types text into the field that has the keys."""
        self._input(lib.GM_INPUT_TEXT, text=text)

    def compose(self, text: str) -> None:
        """Shows text as an input method does before it is typed. "" ends that."""
        self._input(lib.GM_INPUT_COMPOSE, text=text)

    def wheel(self, at: Pair, down: float, right: float = 0) -> None:
        """Moves the pointer to a point, and turns the wheel by so many notches."""
        self._input(lib.GM_INPUT_WHEEL, dx=right, dy=down, **spread("x y", at))

    def stick(self, x: float, y: float, which: Literal["left", "right"] = "left") -> None:
        """Leans a gamepad's stick, from -1 to 1 each way. Its buttons are keys, such as "pad a"."""
        self._input(lib.GM_INPUT_STICK, key=f"{which} stick", dx=x, dy=y)

    def blur(self) -> None:
        """Tells the window that it has lost the keyboard, so that no key is held."""
        self._input(lib.GM_INPUT_BLUR)

    def unblur(self) -> None:
        """Tells the window that it has the keyboard again."""
        self._input(lib.GM_INPUT_FOCUS)

    def request_close(self) -> None:
        """Asks to close the window, as the user would. That ends run()."""
        self._input(lib.GM_INPUT_CLOSE)

    def close(self) -> None:
        """Destroys the window and its views."""
        self._engine._windows.pop(self._handle, None)
        self._views.clear()
        self._canvases.clear()
        self._widget_handlers.clear()
        super().close()

    def _repr_png_(self) -> bytes | None:
        if not self.alive:
            return None
        self.paint()
        with self.capture() as picture:
            return picture.to_png()

    def _games(self) -> list[Game]:
        return [view.game for view in self.views]

    @property
    def _window(self) -> Window:
        return self

    def _wrap(self, handle: int) -> Widget:
        if known := self._views.get(handle) or self._canvases.get(handle):
            return known
        widget = Widget(self, handle)
        name = widget.get("kind") if widget.alive else ""
        if name == "view":  # A client's, whose game is on a server.
            view = View.__new__(View)
            Widget.__init__(view, self, handle)
            view._game = None
            return view
        if kind := Canvas if name == "canvas" else self._engine._widget_kinds.get(name):
            widget = self._canvases[handle] = kind(self, handle)
        return widget

    def _listen(self, widget: Widget, event: str, handler: Callable[..., object]) -> None:
        if not callable(handler):
            raise TypeError(f"a handler is a function, not {handler!r}")
        self._widget_handlers.setdefault(widget, {}).setdefault(event, []).append(handler)

    def _forget_dead(self) -> None:
        with self._engine._lock:
            for known in self._canvases, self._views:
                for handle, widget in known.copy().items():
                    if not widget.alive:
                        known.pop(handle, None)
            for listener in self._widget_handlers.copy():
                if not listener.alive:
                    self._widget_handlers.pop(listener, None)

    def _info(self) -> CData:
        return self._engine._get_struct("gm_window_info", lib.gm_window_get_info, self._handle)

    def _input(self, kind: int, **members: object) -> None:
        desc = Description(lib.gm_input_init, type=kind, **members)
        self._call(lib.gm_window_input, desc.pointer)

    def _receive(self, event: CData) -> Callable[[], None]:
        """Copies an event out of C's memory, and gives the call that handles it."""
        if event.type == lib.GM_EVENT_WIDGET:
            name, value = decode(event.name), copy_value(event.value)
            widget = self._wrap(event.target)
            calls: list[Callable[..., object]] = [
                partial(handler, *([] if value is None else [value]))
                for handler in self._widget_handlers.get(widget, {}).get(name, [])
            ]
            if isinstance(widget, Canvas) and widget.alive and (method := widget._method_for(name, value)):
                calls.insert(0, method)
            return partial(self._run_handlers, calls)
        if event.type == lib.GM_EVENT_DROP:
            x, y = (int(event.params[i].value.number) for i in range(2))
            target = None if event.target == self._handle else self._wrap(event.target)
            drop = Drop(Path(os.fsdecode(ffi.string(event.text))), (x, y), target)
            return partial(self._run_handlers, list(self._drop_handlers), drop)
        if event.type == lib.GM_EVENT_WARNING:
            return partial(warnings.warn, decode(event.text), ScriptWarning)
        if event.type == lib.GM_EVENT_KEY:
            return partial(self._run_handlers, list(self._key_handlers), decode(event.name))
        return partial(self._run_handlers, list(self._close_handlers))

    def _run_handlers(self, handlers: Iterable[Callable[..., object]], *arguments: object) -> None:
        for handler in handlers:
            call_handler(handler, *arguments)

    def _label(self) -> str:
        return "{}x{}".format(*self.size)
