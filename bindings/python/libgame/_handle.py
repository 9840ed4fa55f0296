"""The bases of all that an engine holds by a handle."""

from __future__ import annotations

import weakref
from typing import Any

from ._engine import Closable, Engine
from ._errors import Error, HandleError
from ._marshal import CData
from ._native import lib


class Handle:
    """Something that an engine holds. Two that name the same thing are equal, and hash alike."""

    _engine: Engine
    _handle: int

    @property
    def engine(self) -> Engine:
        """The engine that holds it."""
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
        except Error:  # The engine is busy.
            label = Handle._label(self)
        return f"<libgame.{type(self).__name__} {label}>"

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"a {type(self).__name__} lives in its engine, and cannot be copied or pickled")

    def _label(self) -> str:
        return f"{self._handle:#x}"

    def _call(self, function: CData, *arguments: object) -> None:
        self._engine._invoke(function, (self._handle, *arguments))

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
        self._finalizer.atexit = False  # The program's own atexit functions may use it.

    def close(self) -> None:
        """Frees it now, where the garbage collector would later. Closing twice does nothing."""
        with self._engine._lock:
            if self._engine._painting or self._engine._loan is not None:
                self._finalizer()  # C may be using it, so it goes with the garbage.
            elif self._finalizer.detach() and self.alive:
                self._call(lib.gm_destroy)
