"""Python's text, paths, colours and points as C data, and back.

What C would silently read as something else (a NUL in text, a number that means "default") is refused here.
"""

from __future__ import annotations

import operator
import os
import re
import textwrap
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

from ._errors import ArgumentError
from ._native import ffi, lib

T = TypeVar("T")
CData: TypeAlias = Any
Buffer: TypeAlias = Any  # Whatever memoryview() takes; typing has no name for that before Python 3.12.
FilePath: TypeAlias = str | os.PathLike[str]
"""The path of a file or folder."""
Point: TypeAlias = tuple[float, float]
"""(x, y), in pixels from the top left."""
Pair: TypeAlias = tuple[int, int]
"""A size, or a point in whole pixels."""
Rectangle: TypeAlias = tuple[int, int, int, int]
"""(x, y, width, height)."""
Color: TypeAlias = int | str | tuple[int, int, int] | tuple[int, int, int, int]
"""0xRRGGBB, "#rrggbb" or (r, g, b); in drawing, also "#rrggbbaa" or (r, g, b, a)."""


def _c_string(data: bytes, original: object) -> bytes:
    if b"\0" in data:
        raise ArgumentError(f"{original!r} holds a NUL character")
    return data


def encode(text: str) -> bytes:
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    try:
        return _c_string(text.encode(), text)
    except UnicodeEncodeError:
        raise ArgumentError(f"{text!r} is not valid Unicode") from None


def encode_path(path: FilePath) -> bytes:
    return _c_string(os.fsencode(path), path)


def dedented(script: str | None) -> str | None:
    return None if script is None else textwrap.dedent(script)


def decode(text: CData) -> str:
    data: bytes = text if isinstance(text, bytes) else ffi.string(text)
    return data.decode(errors="replace")


def lines(text: CData) -> list[str]:
    return [line for line in decode(text).split("\n") if line]


def number(value: float) -> float:
    """Gives a whole number as an int."""
    return int(value) if value.is_integer() else value


def rgb(color: Color | None) -> int | None:
    """Gives 0xRRGGBB for that number, "#rrggbb" or (r, g, b)."""
    if color is None:
        return None
    if isinstance(color, str):
        if re.fullmatch(r"#[0-9a-fA-F]{6}", color):
            return int(color[1:], 16)
    elif isinstance(color, Iterable):
        if len(color) == 3 and all(0 <= part <= 255 for part in color):
            return int.from_bytes(bytes(list(color)), "big")
    elif 0 <= color <= 0xFFFFFF:
        return color
    raise ArgumentError(f'{color!r} is not a colour: give 0xRRGGBB, "#rrggbb" or (r, g, b)')


def rgba(color: Color) -> int:
    """Gives 0xAARRGGBB for "#rrggbbaa" or (r, g, b, a), and an opaque colour for all that rgb() takes."""
    parts: list[int] = []
    if isinstance(color, str):
        if re.fullmatch(r"#([0-9a-fA-F]{2}){3,4}", color):
            parts = list(bytes.fromhex(color[1:]))
    elif isinstance(color, Iterable):
        parts = [operator.index(part) for part in color]
    elif 0 <= operator.index(color) <= 0xFFFFFF:
        return 0xFF000000 | operator.index(color)
    if len(parts) in (3, 4) and all(0 <= part <= 255 for part in parts):
        red, green, blue, alpha = [*parts, 255][:4]
        return alpha << 24 | red << 16 | green << 8 | blue
    raise ArgumentError(
        f'{color!r} is not a colour: give 0xRRGGBB, "#rrggbb", "#rrggbbaa", (r, g, b) or (r, g, b, a)'
    )


def choose(what: str, name: str, choices: Mapping[str, T]) -> T:
    if name not in choices:
        raise ArgumentError(f"{what} is {name!r}, but must be one of {', '.join(choices)}")
    return choices[name]


def check_options(what: str, options: Iterable[str], known: type) -> None:
    """Refuses a keyword that the TypedDict `known` does not have."""
    for name in options:
        if name not in known.__annotations__:
            raise TypeError(f"{what} has no option {name!r}; there are {', '.join(known.__annotations__)}")


def spread(names: str, values: Iterable[float] | None) -> dict[str, float]:
    """Gives the members of a description that a tuple stands for: spread("x y", at)."""
    if values is None:
        return {}
    members, numbers = names.split(), tuple(values)
    if len(numbers) != len(members):
        raise ArgumentError(f"expected ({', '.join(members)}), not {values!r}")
    return dict(zip(members, numbers, strict=True))


def rect(area: Iterable[int] | None) -> CData:
    """Gives a pointer to a gm_rect, which is NULL for None."""
    if area is None:
        return ffi.NULL
    try:
        return ffi.new("gm_rect *", spread("x y width height", area))
    except OverflowError:
        raise ArgumentError(f"the area {area!r} is out of range") from None


def doubles(points: Iterable[Iterable[float]]) -> CData:
    """Gives an array of x y pairs."""
    try:
        return ffi.new("double[]", [part for x, y in points for part in (x, y)])
    except (OverflowError, ValueError) as error:
        raise ArgumentError(f"expected points as (x, y): {error}") from None


class Description:
    """A C description struct, and the memory that it points to. A member given None keeps its default."""

    def __init__(self, init: CData, **members: object) -> None:
        pointer_type = ffi.typeof(init).args[0]
        self.pointer = ffi.new(pointer_type)
        self._kept: list[object] = []
        init(self.pointer, ffi.sizeof(pointer_type.item))
        for name, value in members.items():
            if value is not None:
                self.set(name, value)

    def keep(self, owner: object) -> None:
        """Keeps alive something whose memory a member points to."""
        self._kept.append(owner)

    def set(self, name: str, value: Any) -> None:
        if isinstance(value, str):
            value = encode(value)
        if isinstance(value, bytes):
            value = ffi.new("char[]", value)
        if isinstance(value, ffi.CData):
            self.keep(value)
        try:
            setattr(self.pointer, name, value)
        except OverflowError:
            raise ArgumentError(f"{name} is out of range") from None
        except TypeError as error:
            raise TypeError(f"{name} cannot be {value!r}: {error}") from None
        if value != value or value == lib.GM_DEFAULT:  # NaN is not equal to itself.
            raise ArgumentError(f"{name} cannot be {value}")
