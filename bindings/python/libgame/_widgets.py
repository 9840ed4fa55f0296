"""Widgets. A window owns its widgets, so a Widget only names one, and dropping it destroys nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from ._engine import Closable
from ._entity import ParamArray, copy_value, write_value
from ._errors import NotFoundError
from ._handle import Handle
from ._marshal import FilePath, Pair, Rectangle, encode, encode_path, rgba
from ._native import ffi, lib

if TYPE_CHECKING:
    from ._game import Game
    from ._window import View, Window

Handler = TypeVar("Handler", bound=Callable[..., object])

COLORS = {"color", "fill", "wash", "ring", "backdrop"}


def _property(name: str, value: Any) -> tuple[str, Any]:
    """Lets class_ stand for class, and a colour be given as anywhere else in the package."""
    if (name in COLORS or name.endswith("_color")) and isinstance(value, (int, tuple)):
        color = rgba(value)
        value = f"#{color & 0xFFFFFF:06x}{color >> 24:02x}"
    return name.rstrip("_"), value


class Holder(Handle):
    """A window or a widget: something with properties, that may hold widgets."""

    @property
    def _window(self) -> Window:
        raise NotImplementedError

    def add(self, kind: str, text: str | None = None, /, **properties: Any) -> Widget:
        """Adds a widget in front of those that it has: add("button", "OK", class_="primary")."""
        given = properties if text is None else {**properties, "text": text}
        array = ParamArray(self, dict(_property(*item) for item in given.items()))
        return self._made(lib.gm_widget_create, encode(kind), array.pointer, array.count)

    def add_markup(self, markup: str) -> Widget:
        """Adds the widgets that markup describes, and gives the outermost."""
        return self._made(lib.gm_widget_parse, encode(markup))

    def add_file(self, path: FilePath) -> Widget:
        """Adds the widgets that a file of markup describes, and gives the outermost."""
        return self._made(lib.gm_widget_load, encode_path(path))

    def add_view(self, game: Game, area: Rectangle | None = None, **properties: Any) -> View:
        """Shows a game, laid out like any widget, or at (x, y, width, height) in the window's pixels."""
        from ._window import View

        view = View(self, game, area)
        view.set(**properties)
        return view

    def find(self, name: str) -> Widget:
        """Gives the first widget of that name in it, at any depth. window["ok"] does the same."""
        return self._made(lib.gm_find, encode(name))

    def __getitem__(self, name: str) -> Widget:
        return self.find(name)

    def __contains__(self, name: str) -> bool:
        try:
            self.find(name)
        except NotFoundError:
            return False
        return True

    @property
    def children(self) -> list[Widget]:
        """The widgets directly in it, from the back to the front."""
        handles = self._engine._get_array(
            "gm_handle", lambda items, count: [items[i] for i in range(count)], lib.gm_contents, self._handle
        )
        return [self._window._wrap(handle) for handle in handles]

    def get(self, name: str) -> Any:
        """Reads a property. A style that it leaves to the theme is None."""
        return self._engine._get("gm_value", copy_value, lib.gm_get, self._handle, encode(name.rstrip("_")))

    def set(self, **properties: Any) -> None:
        """Sets properties. None gives a style back to the theme."""
        for name, value in (_property(*item) for item in properties.items()):
            target = ffi.new("gm_value *")
            _kept = write_value(self, target, value)
            self._call(lib.gm_set, encode(name), target)

    def _made(self, function: Any, *arguments: object) -> Widget:
        return self._window._wrap(self._engine._get_handle(function, self._handle, *arguments))


class Widget(Holder, Closable):
    """A widget. Its properties are attributes: label.text = "Saved"."""

    def __init__(self, window: Window, handle: int) -> None:
        self._engine = window._engine
        self._handle = handle
        self._owner = window

    @property
    def _window(self) -> Window:
        return self._owner

    @property
    def window(self) -> Window:
        """The window that it is in."""
        return self._owner

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            return self.get(name)
        except NotFoundError as error:
            raise AttributeError(str(error)) from None

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("_") or hasattr(type(self), name):
            super().__setattr__(name, value)
            return
        try:
            self.set(**{name: value})
        except NotFoundError as error:
            raise AttributeError(str(error)) from None

    @property
    def area(self) -> Rectangle:
        """Where it is laid out, in the window's pixels. All 0 if it is not shown."""
        return self._engine._get(
            "gm_rect", lambda r: (r.x, r.y, r.width, r.height), lib.gm_widget_get_area, self._handle
        )

    @property
    def center(self) -> Pair:
        """The middle of its area, in the window's pixels."""
        x, y, width, height = self.area
        return x + width // 2, y + height // 2

    @property
    def focused(self) -> bool:
        """True while it has the keys."""
        return self._owner.focus == self

    def focus(self) -> None:
        """Gives it the keys."""
        self._call(lib.gm_widget_focus)

    def reveal(self) -> None:
        """Scrolls whatever holds it, as little as brings it in sight."""
        self._call(lib.gm_widget_reveal)

    def style(self, name: str) -> Any:
        """Gives a style as it is shown, such as "font_size", or a theme's colour, such as "accent"."""
        value = self._engine._get("gm_value", copy_value, lib.gm_widget_get_style, self._handle, encode(name))
        return tuple(value) if isinstance(value, list) else value

    def emit(self, event: str, value: Any = None) -> None:
        """Sends an event from it, to the scripts and handlers on it."""
        target = ffi.new("gm_value *")
        _kept = write_value(self, target, value)
        self._call(lib.gm_widget_emit, encode(event), target)

    def click(self) -> None:
        """Clicks its middle as the user would, so whatever lies over it gets the click instead."""
        self._owner.click(self.center)

    def on(self, event: str) -> Callable[[Handler], Handler]:
        """Decorates a function, plain or async, for an event. It is given the event's value, if any."""

        def add(handler: Handler) -> Handler:
            self._owner._listen(self, event, handler)
            return handler

        return add

    def close(self) -> None:
        """Destroys it, and all that is in it. Closing twice does nothing."""
        if self.alive:
            self._call(lib.gm_destroy)
        self._owner._forget_dead()

    def _label(self) -> str:
        return " ".join(filter(None, (self.get("kind"), self.get("name"))))
