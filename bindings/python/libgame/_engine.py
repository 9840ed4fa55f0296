"""The engine, and the base of all that it holds by a handle.

Every call into C passes through Engine._call, under the engine's lock, so that neither a closed engine nor
a second thread can crash the process. Text and arrays that C lends last only until the next call: they are
read under the lock too, and the garbage collector never calls C on a live engine, but leaves it a note.
"""

from __future__ import annotations

import threading
import weakref
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from ._errors import BY_STATUS, ArgumentError, Error, HandleError, LimitError, OutOfMemoryError, RefusedError
from ._marshal import CData, Description, FilePath, decode, encode, encode_path, lines
from ._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._canvas import Canvas
    from ._game import Game
    from ._kinds import Kind
    from ._picture import Artists
    from ._window import Window

T = TypeVar("T")
K = TypeVar("K", bound="type[Kind]")
W = TypeVar("W", bound="type[Canvas]")
F = TypeVar("F", bound=Callable[..., object])

# Python acts on Ctrl-C only between calls, so no call sleeps for longer than this many seconds.
LONGEST_SLEEP = 0.1

# What may be called while C waits for a hosted picture to be drawn.
CALLS_OF_ARTISTS = ("gm_picture_", "gm_text_", "gm_font_", "gm_animation_")


class Closable:
    """Something that a with statement closes."""

    def close(self) -> None:
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _destructor(callbacks: list[CData]) -> Callable[[CData], None]:
    destroy = lib.gm_engine_destroy  # At exit, this module's names may go first.

    def destroy_and_forget(pointer: CData) -> None:
        destroy(pointer)
        callbacks.clear()

    return destroy_and_forget


class Engine(Closable):
    """Owns games, pictures and windows. By default a game or window makes its own, and pictures share one.

    `kernels` is "scalar", "sse2", "avx2" or "neon"; by default, the fastest that runs here.
    `threads` is how many paint. `sound_font` is the SF2 or SF3 file that plays MIDI.
    """

    def __init__(
        self, *, kernels: str | None = None, threads: int | None = None, sound_font: FilePath | None = None
    ) -> None:
        self._lock = threading.RLock()
        self._games: weakref.WeakValueDictionary[int, Game] = weakref.WeakValueDictionary()
        self._windows: dict[int, Window] = {}
        self._words: dict[str, Callable[..., object]] = {}
        self._kinds: dict[str, Kind] = {}
        self._widget_kinds: dict[str, type[Canvas]] = {}
        self._garbage: list[int] = []
        self._artists: Artists | None = None
        self._painting = 0
        self._painting_widgets = 0  # Of those, the functions of widgets, whose calls C itself guards.
        self._raised_by_widget: BaseException | None = None  # It waits while other widgets are painted.
        self._raised: BaseException | None = None  # By a function that C called.
        self._callbacks: list[CData] = []  # What C may call while the engine is destroyed.
        font = None if sound_font is None else encode_path(sound_font)
        desc = Description(lib.gm_engine_desc_init, kernels=kernels, threads=threads, sound_font=font)
        made = ffi.new("gm_engine **")
        status = lib.gm_engine_create(desc.pointer, made)
        if not made[0]:
            raise OutOfMemoryError("there is no memory for an engine")
        self._pointer: CData = ffi.gc(made[0], _destructor(self._callbacks))
        if status != lib.GM_OK:
            raise self._error(status)

    @property
    def kernels(self) -> str:
        """The name of the pixel loops in use."""
        with self._lock:
            return decode(lib.gm_engine_kernels(self._open()))

    @property
    def closed(self) -> bool:
        return self._pointer is None

    def close(self) -> None:
        """Frees the engine and all that was made with it. Closing twice does nothing."""
        self._check_not_painting()
        try:
            for game in list(self._games.values()):
                game._events.close()
        finally:
            with self._lock:
                pointer, self._pointer = self._pointer, None
                self._windows.clear()
                self._artists = None
                if pointer is not None:
                    ffi.release(pointer)

    def word(self, usage: str) -> Callable[[F], F]:
        """Decorates a function, plain or async, as a word for the scripts of games that are made afterwards.

        In a usage such as "shake WHO for SECONDS", capitals stand for arguments. The function gets those by
        their names in lower case, and a script can keep what it returns: let hurt = shake well for 2.
        """

        def add(function: F) -> F:
            self._call(lib.gm_engine_define_word, encode(usage))
            self._words[usage.lstrip(" ")] = function
            return function

        return add

    def kind(self, kind: K) -> K:
        """Decorates a subclass of Kind, as a kind of object for the games that are made afterwards."""
        from ._kinds import define_kind

        define_kind(self, kind)
        return kind

    def widget(self, kind: W) -> W:
        """Decorates a subclass of Canvas, as a kind of widget for all of its windows and markup."""
        from ._canvas import define_widget

        define_widget(self, kind)
        return kind

    def load_theme(self, path: FilePath) -> None:
        """Reads a <theme> from a file. Its name can then be any widget's or window's `theme`."""
        self._call(lib.gm_theme_load, encode_path(path))

    @property
    def rest(self) -> float | None:
        """The seconds until step() has something to do if no input comes, or None for no limit."""
        seconds = ffi.new("double *")
        self._call(lib.gm_engine_get_rest, seconds)
        return None if seconds[0] < 0 else float(seconds[0])

    def step(self, max_wait: float = 0) -> None:
        """Runs one turn of the loop: input, the ticks that are due in games on show, painting, handlers.

        With nothing to do it first sleeps, for `max_wait` seconds at most, and never more than a tenth.
        """
        asked = LONGEST_SLEEP if max_wait < 0 else max_wait
        self._call(lib.gm_engine_step, min(asked, LONGEST_SLEEP))
        self._dispatch()

    def _open(self) -> CData:
        if self._pointer is None:
            raise HandleError("the engine is closed")
        return self._pointer

    def _check_not_painting(self) -> None:
        with self._lock:
            if self._painting:
                raise RefusedError(
                    "a function that draws a picture can use only pictures and text, unless it is deferred"
                )

    def _error(self, status: int) -> Error:
        return BY_STATUS.get(status, Error)(decode(lib.gm_engine_error(self._pointer)).rstrip("\n"))

    def _call(self, function: CData, *arguments: object) -> None:
        with self._lock:
            pointer = self._open()
            if self._painting > self._painting_widgets and not function.__name__.startswith(CALLS_OF_ARTISTS):
                self._check_not_painting()
            while self._garbage and not self._painting:
                lib.gm_destroy(pointer, self._garbage.pop())
            try:
                status = function(pointer, *arguments)
            except OverflowError as error:
                raise ArgumentError(f"a number is out of range: {error}") from None
            if self._artists is not None:
                self._artists.tidy()
            if self._raised_by_widget is not None and not self._painting:
                self._raised, self._raised_by_widget = self._raised_by_widget, None
            if self._raised is not None:
                raised, self._raised = self._raised, None
                raise raised
            if status != lib.GM_OK:
                raise self._error(status)

    def _get(self, c_type: str, read: Callable[[CData], T], function: CData, *arguments: object) -> T:
        """Calls a function whose last argument takes a result, and reads that."""
        result = ffi.new(f"{c_type} *")
        with self._lock:
            self._call(function, *arguments, result)
            return read(result[0])

    def _get_handle(self, function: CData, *arguments: object) -> int:
        return self._get("gm_handle", int, function, *arguments)

    def _get_lines(self, function: CData, *arguments: object) -> list[str]:
        return self._get("const char *", lines, function, *arguments)

    def _get_array(
        self, c_type: str, read: Callable[[CData, int], T], function: CData, *arguments: object
    ) -> T:
        """Calls a function whose last arguments take an array and its count, and reads those."""
        array, count = ffi.new(f"const {c_type} **"), ffi.new("int32_t *")
        with self._lock:
            self._call(function, *arguments, array, count)
            return read(array[0], count[0])

    def _get_struct(self, c_type: str, function: CData, *arguments: object) -> CData:
        """Calls a function whose last arguments are a struct to fill and its size."""
        result = ffi.new(f"{c_type} *")
        self._call(function, *arguments, result, ffi.sizeof(c_type))
        return result

    def _kind(self, handle: int) -> int:
        with self._lock:
            return int(lib.GM_HANDLE_NONE if self.closed else lib.gm_handle_kind(self._pointer, handle))

    def _poll(self) -> Callable[[], None] | None:
        """Takes an event, and gives the call that handles it; None if there are no more."""
        with self._lock:
            event = self._get_struct("gm_event", lib.gm_poll)
            if event.type == lib.GM_EVENT_NONE:
                return None
            if event.type == lib.GM_EVENT_OVERFLOW:
                raise LimitError(f"more than {lib.GM_MAX_EVENTS} events were waiting, so some were lost")
            if event.type == lib.GM_EVENT_PAINT and self._artists is not None:
                return self._artists.receive(event)
            if event.game:
                if game := self._games.get(event.game):
                    return game._events.receive(game, event)
            elif window := self._windows.get(event.listener or event.target):
                return window._receive(event)
            return lambda: None

    def _dispatch(self) -> None:
        """Runs the handlers of waiting events. Any may close the engine."""
        while not self.closed and (handle_event := self._poll()):
            handle_event()


_shared: weakref.WeakValueDictionary[str, Engine] = weakref.WeakValueDictionary()


def picture_engine() -> Engine:
    """Gives the engine of the pictures that were given none, so that they can be drawn on each other."""
    engine = _shared.get("pictures")
    if engine is None or engine.closed:
        engine = _shared["pictures"] = Engine()
    return engine


class Handle:
    """Something that an engine holds. Two that name the same thing are equal, and hash alike."""

    _engine: Engine
    _handle: int

    @property
    def engine(self) -> Engine:
        return self._engine

    @property
    def alive(self) -> bool:
        """False once it has died or been closed. Any other use then raises HandleError."""
        return bool(self._engine._kind(self._handle) != lib.GM_HANDLE_NONE)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Handle):
            return NotImplemented
        return self._handle == other._handle and self._engine is other._engine

    def __hash__(self) -> int:
        return hash(self._handle)

    def __repr__(self) -> str:
        try:
            label = self._label()
        except HandleError:
            label = "(gone)"
        return f"<libgame.{type(self).__name__} {label}>"

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"a {type(self).__name__} lives in its engine, and cannot be copied or pickled")

    def _label(self) -> str:
        return f"{self._handle:#x}"

    def _call(self, function: CData, *arguments: object) -> None:
        self._engine._call(function, self._handle, *arguments)

    def _handle_of(self, other: Handle | None) -> int:
        """Gives the handle of an argument; 0 for None."""
        if other is None:
            return 0
        if not isinstance(other, Handle):
            raise TypeError(f"expected something that libgame made, not {type(other).__name__}")
        if other._engine is not self._engine:
            raise HandleError(f"{other!r} belongs to another engine")
        return other._handle


class Resource(Handle, Closable):
    """A handle that its host destroys: a picture, game, window or view."""

    def _own(self, engine: Engine, handle: int) -> None:
        self._engine = engine
        self._handle = handle
        self._finalizer = weakref.finalize(self, engine._garbage.append, handle)

    def close(self) -> None:
        """Frees it now, where the garbage collector would later. Closing twice does nothing."""
        with self._engine._lock:
            if self._engine._painting:
                self._finalizer()  # C may be using it, so it goes with the garbage.
            elif self._finalizer.detach() and self.alive:
                self._call(lib.gm_destroy)
