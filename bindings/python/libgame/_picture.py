"""Pictures: pixels in memory. C takes no length with pixels, so a buffer's is checked here."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal

from ._animation import Moving
from ._engine import Engine, Resource
from ._errors import ArgumentError
from ._marshal import Buffer, CData, Description, FilePath, Pair, encode_path, spread
from ._native import ffi, lib

Kind = Literal["direct", "paletted", "cutout"]
KINDS: dict[int, Kind] = {
    lib.GM_PICTURE_DIRECT: "direct",
    lib.GM_PICTURE_PALETTED: "paletted",
    lib.GM_PICTURE_CUTOUT: "cutout",
}


def _palette_bytes(palette: Iterable[Iterable[int]]) -> bytes:
    colors = [list(color) for color in palette]
    if not all(len(color) in (3, 4) and all(0 <= part <= 255 for part in color) for color in colors):
        raise ArgumentError("a palette's colours are (r, g, b) or (r, g, b, a), each from 0 to 255")
    return b"".join(bytes([*color, 255][:4]) for color in colors)


def _pixel_bytes(pixels: Buffer, row: int, rows: int, stride: int | None) -> CData:
    view = memoryview(pixels)
    if view.itemsize != 1:
        raise ArgumentError(f"pixels must be bytes, not items of format {view.format!r}")
    needed = max(stride or 0, row) * (rows - 1) + row
    if view.nbytes < needed or (not stride and view.nbytes > needed > 0):
        raise ArgumentError(f"the picture needs {needed} bytes of pixels, not {view.nbytes}")
    return ffi.from_buffer("uint8_t[]", view if view.c_contiguous else view.tobytes())


class Picture(Moving, Resource):
    """Pixels in memory. numpy.asarray() of one is height x width x RGBA.

    `pixels` is any buffer of bytes, in rows from the top that are `stride` bytes apart: R G B A, not
    premultiplied, or with a `palette` an index a pixel. Without it, all are zero.
    """

    def __init__(
        self,
        size: Pair,
        pixels: Buffer | None = None,
        *,
        palette: Iterable[Iterable[int]] | None = None,
        stride: int | None = None,
        engine: Engine | None = None,
    ) -> None:
        engine = engine or Engine()
        desc = Description(lib.gm_picture_desc_init, stride=stride, **spread("width height", size))
        if palette is not None:
            colors = _palette_bytes(palette)
            desc.set("palette", ffi.from_buffer("uint8_t[]", colors))
            desc.set("palette_count", len(colors) // 4)
        if pixels is not None:
            row = desc.pointer.width * (4 if palette is None else 1)
            desc.set("pixels", _pixel_bytes(pixels, row, desc.pointer.height, stride))
        self._own(engine, engine._get_handle(lib.gm_picture_create, desc.pointer))

    @classmethod
    def from_array(
        cls, array: Buffer, *, palette: Iterable[Iterable[int]] | None = None, engine: Engine | None = None
    ) -> Picture:
        """Copies an array of bytes: height x width x RGBA, or with a palette height x width."""
        shape = memoryview(array).shape or ()
        if len(shape) < 2 or shape[2:] != ((4,) if palette is None else ()):
            raise ArgumentError(f"expected height x width x 4, or height x width with a palette, not {shape}")
        return cls((shape[1], shape[0]), array, palette=palette, engine=engine)

    @classmethod
    def load(cls, path: FilePath, *, engine: Engine | None = None) -> Picture:
        """Reads a PNG or BMP file."""
        return cls._made_by(engine or Engine(), lib.gm_picture_load, encode_path(path))

    @property
    def size(self) -> Pair:
        info = self._info()
        return info.width, info.height

    @property
    def width(self) -> int:
        return self.size[0]

    @property
    def height(self) -> int:
        return self.size[1]

    @property
    def kind(self) -> Kind:
        """How it keeps its pixels."""
        return KINDS[self._info().kind]

    @property
    def opaque(self) -> bool:
        """True if nothing can show through it."""
        return bool(self._info().opaque)

    @property
    def nbytes(self) -> int:
        """The memory that its own pixels take."""
        return int(self._info().bytes)

    def cut(self, mask: Picture, at: Pair = (0, 0)) -> Picture:
        """Makes a cut-out: the pixels under the white of `mask`, whose top left lies at `at`."""
        x, y = at
        mask = mask._within(self._engine)
        return Picture._made_by(self._engine, lib.gm_picture_cut, self._handle, mask._handle, x, y)

    def tobytes(self) -> bytes:
        """Gives rows of R G B A, not premultiplied."""
        return bytes(self._read())

    def save(self, path: FilePath) -> None:
        """Writes a PNG file."""
        self._call(lib.gm_picture_save, encode_path(path))

    @property
    def __array_interface__(self) -> dict[str, Any]:
        width, height = self.size
        shape, strides = (height, width, 4), (width * 4, 4, 1)
        return {"version": 3, "typestr": "|u1", "shape": shape, "strides": strides, "data": self._read()}

    @classmethod
    def _made_by(cls, engine: Engine, function: CData, *arguments: object) -> Picture:
        picture = cls.__new__(cls)
        picture._own(engine, engine._get_handle(function, *arguments))
        return picture

    def _within(self, engine: Engine) -> Picture:
        """Gives this picture, or a copy of it if it belongs to another engine."""
        return self if engine is self._engine else Picture(self.size, self._read(), engine=engine)

    def _info(self) -> CData:
        return self._engine._get_struct("gm_picture_info", lib.gm_picture_get_info, self._handle)

    def _read(self) -> bytearray:
        width, height = self.size
        pixels = bytearray(width * height * 4)
        with ffi.from_buffer("uint8_t[]", pixels) as room:
            self._call(lib.gm_picture_read, room, len(pixels))
        return pixels

    def _label(self) -> str:
        return f"{self.width}x{self.height} {self.kind}"
