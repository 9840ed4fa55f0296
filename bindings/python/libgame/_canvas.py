"""Widgets that Python draws."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, NamedTuple

from ._engine import Engine
from ._entity import ParamArray
from ._errors import NotFoundError
from ._handle import Handle
from ._marshal import CData, Description, Pair
from ._native import lib
from ._picture import Picture
from ._widgets import Widget


class Pointer(NamedTuple):
    """The pointer, as a canvas is told of it."""

    at: Pair
    """In the pixels of the canvas's picture."""
    modifiers: frozenset[str]
    """Any of "ctrl", "shift", "alt" and "gui"."""
    button: str | None = None
    clicks: int = 0
    """Of a press: 2 for the second of a double click."""


class Canvas(Widget):
    """A widget that is drawn on a picture. For a kind of your own, give a subclass to Engine.widget().

    A subclass may have on_press, on_release and on_move(pointer); on_wheel(pointer, down, right); on_key and
    on_key_up(key, modifiers); on_stick(stick, x, y); and on_leave, on_focus and on_blur(). They run as
    handlers do. An attribute that is no property is an ordinary one, and lasts as long as the widget.
    """

    tag: ClassVar[str | None] = None
    """The name of the kind. By default, that of the class in lower case."""
    properties: ClassVar[Mapping[str, Any]] = {}
    """Each has this default and this type: a number, bool, str or list. Setting one has it drawn again."""
    inputs: ClassVar[Iterable[str]] = ()
    """What it `takes` at first: the names of keys, "keys" for all, "wheel", "left stick" or "right stick"."""

    def measure(self, room: float, /) -> tuple[float, float]:
        """If a subclass has it, it gives the size of the contents in points, at most `room` wide."""
        return 0, 0

    def paint(self, picture: Picture, /) -> None:
        """If a subclass has it, it draws on a clear picture, which has `scale` pixels to a point.

        Like measure(), it can use only pictures, text, properties, style() and repaint().
        """

    @property
    def picture(self) -> Picture | None:
        """What it shows, or None if it has no area. Ask again at each "paint" event."""
        handle = self._engine._get_handle(lib.gm_widget_get_picture, self._handle)
        if not handle:
            return None
        picture = Picture.__new__(Picture)
        picture._own(self._engine, handle)
        return picture

    @property
    def focused(self) -> bool:
        """True while it has the keys. It can be read in paint()."""
        return bool(self.get("focused")) if self._engine._painting else super().focused

    def repaint(self, after: float = 0) -> None:
        """Has it measured and drawn again, at the next painting or after so many seconds."""
        self._call(lib.gm_widget_repaint, after)

    def __setattr__(self, name: str, value: Any) -> None:
        if type(self) is not Canvas and not name.startswith("_"):
            try:
                self.get(name)
            except NotFoundError:
                object.__setattr__(self, name, value)
                return
        super().__setattr__(name, value)

    def _method_for(self, event: str, value: Any) -> Callable[[], object] | None:
        """Gives the call of the method that handles an event of input, if there is one."""
        method = getattr(type(self), f"on_{event}", None)
        if method is None:
            return None
        if event in ("press", "release", "move", "wheel"):
            x, y, held, *rest = value
            pointer = Pointer((x, y), frozenset(held.split()), *(() if event == "wheel" else rest))
            return lambda: method(self, pointer, *(reversed(rest) if event == "wheel" else ()))
        if event in ("key", "key_up"):
            return lambda: method(self, value[0], frozenset(value[1].split()))
        return (
            (lambda: method(self, *(value or ()))) if event in ("stick", "leave", "focus", "blur") else None
        )


def _callback(engine: Engine, signature: str, work: Callable[..., None]) -> CData:
    def called(owner: Engine, _user: CData, window: int, widget: int, *arguments: object) -> None:
        work(owner._windows[window]._wrap(widget), *arguments)

    return engine._callback(f"gm_status(void *, gm_handle, gm_handle, {signature})", called, of_widget=True)


def _measure(canvas: Canvas, room: float, width: CData, height: CData) -> None:
    width[0], height[0] = canvas.measure(room)


def _paint(canvas: Canvas, handle: int) -> None:
    picture = Picture.__new__(Picture)
    picture._own(canvas._engine, handle)
    picture._finalizer.detach()
    canvas.paint(picture)


def define_widget(engine: Engine, kind: type[Canvas]) -> None:
    if not (isinstance(kind, type) and issubclass(kind, Canvas)):
        raise TypeError(f"expected a subclass of Canvas, not {kind!r}")
    name = kind.tag or kind.__name__.lower()
    measures, paints = kind.measure is not Canvas.measure, kind.paint is not Canvas.paint
    desc = Description(
        lib.gm_widget_kind_init,
        name=name,
        focusable=hasattr(kind, "on_key") or hasattr(kind, "on_stick"),
        takes=kind.inputs if isinstance(kind.inputs, str) else "|".join(kind.inputs),
        measure=_callback(engine, "double, double *, double *", _measure) if measures else None,
        paint=_callback(engine, "gm_handle", _paint) if paints else None,
    )
    owner = Handle()
    owner._engine = engine
    ParamArray(owner, kind.properties).add_to(desc, "properties", "property_count")
    engine._call(lib.gm_engine_define_widget, desc.pointer)
    engine._life.callbacks.append(desc)  # It keeps the functions.
    engine._widget_kinds[name] = kind
