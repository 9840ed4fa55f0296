"""An X server whose pixels can be read at any moment, without asking it."""

import ctypes
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rows import BenchError, xvfb

Pixels = NDArray[np.uint8]

# In the header of an XWD file, which is of big-endian words.
_HEADER_BYTES, _ROW_BYTES, _COLORS = 0, 12, 19
_COLOR_BYTES = 12


@contextmanager
def watched(folder: Path, size: tuple[int, int]) -> Iterator[tuple[dict[str, str], Pixels]]:
    """Gives the environment for its programs, and its screen as rows of RGB, which change as it draws."""
    with xvfb(size, ("-fbdir", folder, "-nocursor")) as environment:
        file = np.memmap(folder / "Xvfb_screen0", np.uint8, "r+")
        header = struct.unpack(">25I", file[:100].tobytes())
        start = header[_HEADER_BYTES] + header[_COLORS] * _COLOR_BYTES
        rows = np.asarray(file[start : start + header[_ROW_BYTES] * size[1]]).reshape(size[1], -1, 4)
        yield environment, rows[:, : size[0], 2::-1]


@contextmanager
def lingering(environment: dict[str, str], size: tuple[int, int]) -> Iterator[None]:
    """Meanwhile the screen keeps what a window last showed, since the one behind it has no background."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XDefaultRootWindow.restype = ctypes.c_void_p
    xlib.XCreateWindow.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(environment["DISPLAY"].encode()))
    if not display:
        raise BenchError("cannot connect to Xvfb")
    try:
        root = ctypes.c_void_p(xlib.XDefaultRootWindow(display))
        window = xlib.XCreateWindow(display, root, 0, 0, *size, 0, 0, 0, None, ctypes.c_ulong(0), None)
        xlib.XMapWindow(display, ctypes.c_void_p(window))
        xlib.XSync(display, False)
        yield
    finally:
        xlib.XCloseDisplay(display)
