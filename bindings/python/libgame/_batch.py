"""Many objects in one call, for what a host does each frame."""

from __future__ import annotations

import sys
from array import array
from collections.abc import Iterable, Sequence
from typing import Any, overload

from ._errors import ArgumentError
from ._marshal import Buffer, CData, doubles
from ._native import ffi, lib
from ._object import Object

DOUBLE_FORMATS = ("d", "@d", "<d" if sys.byteorder == "little" else ">d")


class Batch(Sequence[Object]):
    """A fixed list of objects of one engine, whose positions and velocities pass as x y pairs.

    A contiguous buffer of doubles, such as a numpy array of n x 2, is used in place. Any other iterable of
    pairs is converted.
    """

    def __init__(self, objects: Iterable[Object]) -> None:
        self._objects = tuple(objects)
        if not all(isinstance(member, Object) for member in self._objects):
            raise TypeError("a batch holds only objects")
        self._handles = ffi.new(
            "gm_handle[]", [self._objects[0]._handle_of(member) for member in self._objects]
        )

    def __len__(self) -> int:
        return len(self._objects)

    @overload
    def __getitem__(self, index: int) -> Object: ...

    @overload
    def __getitem__(self, index: slice) -> Batch: ...

    def __getitem__(self, index: int | slice) -> Object | Batch:
        return Batch(self._objects[index]) if isinstance(index, slice) else self._objects[index]

    def get_positions(self, out: Buffer | None = None) -> Any:
        """Reads the positions into `out`, a buffer of doubles, or into a new flat array. Gives that."""
        if out is None:
            out = array("d", [0]) * (2 * len(self))
        if not _is_doubles(memoryview(out)):
            raise ArgumentError("out must be a contiguous buffer of doubles")
        with ffi.from_buffer("double[]", out, require_writable=True) as pairs:
            self._call(lib.gm_objects_get_positions, pairs)
        return out

    def set_positions(self, positions: Buffer | Iterable[Iterable[float]]) -> None:
        """Moves the objects. If any object or number is bad, none moves."""
        self._call(lib.gm_objects_set_positions, _pairs(positions))

    def set_velocities(self, velocities: Buffer | Iterable[Iterable[float]]) -> None:
        """Sets the velocities. If any object or number is bad, none is set."""
        self._call(lib.gm_objects_set_velocities, _pairs(velocities))

    def _call(self, function: CData, pairs: CData) -> None:
        if len(pairs) != 2 * len(self):
            raise ArgumentError(f"{len(self)} objects need {2 * len(self)} numbers, not {len(pairs)}")
        if self._objects:
            self._objects[0]._engine._call(function, self._handles, len(self), pairs)


def _is_doubles(view: memoryview) -> bool:
    return view.format in DOUBLE_FORMATS and view.c_contiguous


def _pairs(values: Any) -> CData:
    try:
        view = memoryview(values)
    except TypeError:
        return doubles(values)
    if _is_doubles(view):
        return ffi.from_buffer("double[]", view)
    return ffi.new("double[]", list(values)) if view.ndim == 1 else doubles(values)
