"""The engine. These rules keep Python from crashing:

- Every call into C holds the engine's lock, and a reference to its pointer. The last reference destroys it,
  so a signal handler or a __del__ that closes the engine in the middle of a call only ends it afterwards.
- Text and arrays that C lends last until the next call. They are read in _borrow(), which refuses any other.
- The garbage collector never calls C on a live engine, but leaves it a note.
- A forked child has none of an engine's threads and shares its files, so it neither uses nor destroys one.
"""

from __future__ import annotations

import functools
import os
import threading
import weakref
from collections.abc import Callable
from types import TracebackType
from typing import TYPE_CHECKING, TypeVar

from ._errors import (
    BY_STATUS,
    ArgumentError,
    Error,
    HandleError,
    LimitError,
    OutOfMemoryError,
    PlatformError,
    RefusedError,
)
from ._marshal import CData, Description, FilePath, decode, encode, encode_path, lines
from ._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Self

    from ._canvas import Canvas
    from ._client import Client
    from ._game import Game
    from ._kinds import Kind
    from ._picture import Artists
    from ._server import Server
    from ._window import Window

T = TypeVar("T")
K = TypeVar("K", bound="type[Kind]")
W = TypeVar("W", bound="type[Canvas]")
F = TypeVar("F", bound=Callable[..., object])

# Python acts on Ctrl-C only between calls, so no call sleeps for longer than this many seconds.
LONGEST_SLEEP = 0.1

# The results that point into the engine's memory.
LENT_TYPES = {"const char *", "gm_value"}
EVENT_SIZE = ffi.sizeof("gm_event")
SERVER_EVENTS = {lib.GM_EVENT_JOIN, lib.GM_EVENT_QUIT, lib.GM_EVENT_CHAT, lib.GM_EVENT_NETWORK}

# What may be called while C waits for a hosted picture to be drawn.
CALLS_OF_ARTISTS = ("gm_picture_", "gm_text_", "gm_font_", "gm_animation_")


class Closable:
    """Something that a with statement closes."""

    def close(self) -> None:
        """Frees it. Closing twice does nothing."""
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class _Life:
    """Whether C's engine is there. The collector may destroy it while a __del__ can reach the Engine."""

    def __init__(self) -> None:
        self.over: str | None = None  # Why it cannot be used.
        self.callbacks: list[CData] = []  # What C may call while the engine is destroyed.
        self._destroy = lib.gm_engine_destroy  # At exit, this module's names may go first.

    def end(self, pointer: CData) -> None:
        self.over = self.over or "the engine is closed"
        self._destroy(pointer)
        self.callbacks.clear()

    def disown(self) -> None:
        self.over = "the engine belongs to the process that this one was forked from; make another here"
        self._destroy = lambda pointer: None


def need_main_thread() -> None:
    if threading.current_thread() is not threading.main_thread():
        raise PlatformError("a window on the screen can be opened and run only by the main thread")


def need_engine(engine: object) -> Engine:
    if not isinstance(engine, Engine):
        raise TypeError(f"expected an Engine, such as game.engine, not {type(engine).__name__}")
    return engine


def own_engine(engine: Engine | None) -> Engine:
    """Gives the engine that was asked for, or else a new one."""
    return Engine() if engine is None else need_engine(engine)


@functools.cache
def _text_members(c_type: str) -> list[str]:
    return [name for name, member in ffi.typeof(c_type).fields if member.type is ffi.typeof("char *")]


class _Record:
    """A struct that C has filled, with copies of its text as bytes."""

    def __init__(self, c_type: str, struct: CData) -> None:
        self._struct = struct
        for name in _text_members(c_type):
            text = getattr(struct, name)
            setattr(self, name, ffi.string(text) if text else b"")

    def __getattr__(self, name: str) -> CData:
        return getattr(self._struct, name)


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
        self._servers: weakref.WeakValueDictionary[int, Server] = weakref.WeakValueDictionary()
        self._windows: dict[int, Window] = {}
        self._clients: weakref.WeakValueDictionary[int, Client] = weakref.WeakValueDictionary()
        self._words: dict[str, Callable[..., object]] = {}
        self._kinds: dict[str, Kind] = {}
        self._widget_kinds: dict[str, type[Canvas]] = {}
        self._garbage: list[int] = []
        self._artists: Artists | None = None
        self._painting = 0
        self._painting_widgets = 0  # Of those, the functions of widgets, whose calls C itself guards.
        self._raised_by_widget: BaseException | None = None  # It waits while other widgets are painted.
        self._raised: BaseException | None = None  # By a function that C called.
        self._loan: int | None = None  # The value of _painting at which something lent is being read.
        self._polling = False
        self._life = _Life()
        self._pointer: CData = None
        font = None if sound_font is None else encode_path(sound_font)
        desc = Description(lib.gm_engine_desc_init, kernels=kernels, threads=threads, sound_font=font)
        made = ffi.new("gm_engine **")
        status = lib.gm_engine_create(desc.pointer, made)
        if not made[0]:
            raise OutOfMemoryError("there is no memory for an engine")
        self._pointer = ffi.gc(made[0], self._life.end)
        _engines[id(self)] = self
        if status != lib.GM_OK:
            raise _error(self._pointer, status)

    @property
    def kernels(self) -> str:
        """The name of the pixel loops in use."""
        with self._lock:
            pointer = self._open()
            return decode(lib.gm_engine_kernels(pointer))

    @property
    def closed(self) -> bool:
        """True once it has been closed, and in a process that was forked after it was made."""
        return self._life.over is not None

    def close(self) -> None:
        """Frees the engine and all that was made with it. Closing twice does nothing."""
        self._check_not_painting()
        try:
            for game in self._live_games():
                game._events.close()
        finally:
            with self._lock:
                self._life.over = self._life.over or "the engine is closed"
                self._windows.clear()
                self._artists = None
                self._pointer = None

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
        if any(window._on_screen for window in list(self._windows.values())):
            need_main_thread()
        asked = LONGEST_SLEEP if max_wait < 0 else max_wait
        self._call(lib.gm_engine_step, min(asked, LONGEST_SLEEP))
        self._dispatch()

    def _live_games(self) -> list[Game]:
        return [game for found in self._games.valuerefs() if (game := found()) is not None]

    def _open(self) -> CData:
        pointer = self._pointer
        if self._life.over:
            del pointer
            raise HandleError(self._life.over)
        return pointer

    def _check_not_painting(self) -> None:
        with self._lock:
            if self._painting:
                raise RefusedError(
                    "a function that draws a picture can use only pictures and text, unless it is deferred"
                )

    def _call(self, function: CData, *arguments: object) -> None:
        self._invoke(function, arguments)

    def _check_no_loan(self) -> None:
        if self._loan == self._painting:
            raise RefusedError("a signal handler or a __del__ has broken into a call of this engine")

    def _invoke(self, function: CData, arguments: tuple[object, ...], lends: bool = False) -> None:
        """Every call comes here, so in the usual case it calls no other Python function."""
        with self._lock:
            pointer = self._pointer
            try:
                if self._life.over or self._painting or self._garbage or self._loan is not None:
                    self._prepare(function, lends)
                try:
                    status = function(pointer, *arguments)
                except OverflowError as error:
                    raise ArgumentError(f"a number is out of range: {error}") from None
                if (
                    self._artists is not None
                    or self._raised_by_widget is not None
                    or self._raised is not None
                ):
                    self._follow_callbacks()
                if status:
                    raise _error(pointer, status)
            finally:
                del pointer  # Or a traceback would keep a closed engine's windows open.

    def _prepare(self, function: CData, lends: bool) -> None:
        """Refuses a call that cannot be made just now, and destroys what the collector has left."""
        if not lends:
            self._check_no_loan()
        pointer = self._open()
        try:
            if self._painting > self._painting_widgets and not function.__name__.startswith(CALLS_OF_ARTISTS):
                self._check_not_painting()
            while self._garbage and not self._painting:
                lib.gm_destroy(pointer, self._garbage.pop())
        finally:
            del pointer

    def _follow_callbacks(self) -> None:
        """Raises what was raised by a function that C called."""
        if (artists := self._artists) is not None:
            artists.tidy()
        if self._raised_by_widget is not None and not self._painting:
            self._raised, self._raised_by_widget = self._raised_by_widget, None
        if self._raised is not None:
            raised, self._raised = self._raised, None
            raise raised

    def _borrow(self, read: Callable[[], T], function: CData, *arguments: object) -> T:
        """Calls a function that lends memory, and then read(), which copies that and calls nothing else."""
        with self._lock:
            self._check_no_loan()
            outer, _kept = self._loan, self._open()
            try:
                self._loan = self._painting
                self._invoke(function, arguments, lends=True)
                return read()
            finally:
                self._loan = outer
                del _kept

    def _get(self, c_type: str, read: Callable[[CData], T], function: CData, *arguments: object) -> T:
        """Calls a function whose last argument takes a result, and reads that."""
        result = ffi.new(f"{c_type} *")
        if c_type in LENT_TYPES:
            return self._borrow(lambda: read(result[0]), function, *arguments, result)
        self._invoke(function, (*arguments, result))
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
        return self._borrow(lambda: read(array[0], count[0]), function, *arguments, array, count)

    def _get_struct(self, c_type: str, function: CData, *arguments: object) -> CData:
        """Calls a function whose last arguments are a struct to fill and its size. Its text is copied."""
        result = ffi.new(f"{c_type} *")
        arguments = *arguments, result, ffi.sizeof(c_type)
        if _text_members(c_type):
            return self._borrow(lambda: _Record(c_type, result), function, *arguments)
        self._call(function, *arguments)
        return result

    def _kind(self, handle: int) -> int:
        with self._lock:
            pointer = self._pointer
            return int(lib.GM_HANDLE_NONE if self._life.over else lib.gm_handle_kind(pointer, handle))

    def _poll(self) -> Callable[[], None] | None:
        """Takes an event, and gives the call that handles it; None if there are no more."""
        with self._lock:
            if self._life.over or self._polling:  # An event lasts only until the next poll.
                return None
            event, _kept = ffi.new("gm_event *"), self._open()
            try:
                self._polling = True
                self._invoke(lib.gm_poll, (event, EVENT_SIZE))
                return self._receive(event) if event.type != lib.GM_EVENT_NONE else None
            finally:
                self._polling = False
                del _kept

    def _receive(self, event: CData) -> Callable[[], None] | None:
        if event.type == lib.GM_EVENT_OVERFLOW:
            raise LimitError(f"more than {lib.GM_MAX_EVENTS} events were waiting, so some were lost")
        if event.type == lib.GM_EVENT_PAINT and self._artists is not None:
            return self._artists.receive(self, event)
        if event.type in SERVER_EVENTS and event.game:
            server = self._servers.get(event.listener)
            return server._receive(event) if server is not None else lambda: None
        if client := self._clients.get(event.listener):
            return client._receive(event)
        if event.game:
            if game := self._games.get(event.game):
                return game._events.receive(game, event)
        elif window := self._windows.get(event.listener or event.target):
            return window._receive(event)
        return lambda: None

    def _callback(self, signature: str, work: Callable[..., object], *, of_widget: bool) -> CData:
        """Wraps work(engine, ...) for C to call while it paints. What it raises comes out when C returns."""
        find_engine = weakref.ref(self)

        def called(*arguments: object) -> int:
            engine = find_engine()
            if engine is None:
                return int(lib.GM_ERROR_REFUSED)
            engine._painting += 1
            engine._painting_widgets += of_widget
            try:
                work(engine, *arguments)
            finally:
                engine._painting -= 1
                engine._painting_widgets -= of_widget
            return int(lib.GM_OK)

        # Unlike an except clause, this also gets a Ctrl-C that was waiting for Python to run again.
        def failed(_kind: object, error: BaseException, trace: TracebackType | None) -> None:
            if (engine := find_engine()) is None:
                return
            if of_widget:
                engine._raised_by_widget = engine._raised_by_widget or error.with_traceback(trace)
            else:
                engine._raised = error.with_traceback(trace)

        return ffi.callback(signature, called, error=lib.GM_ERROR_REFUSED, onerror=failed)

    def _dispatch(self) -> None:
        """Runs the handlers of waiting events. Any may close the engine."""
        handled = False
        while handle_event := self._poll():
            handle_event()
            handled = True
        for game in self._live_games() if handled else ():
            game._events.review_hold(game)


def _error(pointer: CData, status: int) -> Error:
    return BY_STATUS.get(status, Error)(decode(lib.gm_engine_error(pointer)).rstrip("\n"))


def _disown_engines() -> None:
    for engine in list(_engines.values()):
        engine._lock = threading.RLock()  # A thread that held the old one is not in this process.
        engine._painting = engine._painting_widgets = 0
        engine._loan = None
        engine._life.disown()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_engines)

_engines: weakref.WeakValueDictionary[int, Engine] = weakref.WeakValueDictionary()
_shared: weakref.WeakValueDictionary[str, Engine] = weakref.WeakValueDictionary()


def picture_engine(engine: Engine | None = None) -> Engine:
    """Gives the engine that was asked for, or else one that pictures share, so that they can be composed."""
    if engine is not None:
        return need_engine(engine)
    engine = _shared.get("pictures")
    if engine is None or engine.closed:
        engine = _shared["pictures"] = Engine()
    return engine
