"""Pictures: pixels in memory. C takes no length with pixels, so a buffer's is checked here."""

from __future__ import annotations

import itertools
import os
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, BinaryIO, Literal

from ._animation import Moving
from ._drawing import Drawable
from ._engine import Engine, picture_engine
from ._errors import ArgumentError, RefusedError
from ._handle import Resource
from ._interchange import opaque_rgba, pillow_pixels, png
from ._marshal import (
    Buffer,
    CData,
    Color,
    Description,
    FilePath,
    Pair,
    Rectangle,
    choose,
    encode_path,
    rect,
    rgb,
    rgba,
    spread,
)
from ._native import ffi, lib

if TYPE_CHECKING:
    import PIL.Image

Kind = Literal["direct", "paletted", "cutout", "compressed", "composed", "animated", "hosted"]
KINDS: dict[int, Kind] = {
    lib.GM_PICTURE_DIRECT: "direct",
    lib.GM_PICTURE_PALETTED: "paletted",
    lib.GM_PICTURE_CUTOUT: "cutout",
    lib.GM_PICTURE_COMPRESSED: "compressed",
    lib.GM_PICTURE_COMPOSED: "composed",
    lib.GM_PICTURE_ANIMATED: "animated",
    lib.GM_PICTURE_HOSTED: "hosted",
}
CONVERSIONS = {
    "direct": lib.GM_PICTURE_DIRECT,
    "paletted": lib.GM_PICTURE_PALETTED,
    "compressed": lib.GM_PICTURE_COMPRESSED,
}
Draw = Callable[["Picture", Rectangle], object]


def _palette_bytes(palette: Iterable[Color]) -> bytes:
    return b"".join(
        (color << 8 & 0xFFFFFFFF | color >> 24).to_bytes(4, "big") for color in map(rgba, palette)
    )


def _pixel_bytes(pixels: Buffer, row: int, rows: int, stride: int | None) -> CData:
    view = memoryview(pixels)
    if view.itemsize != 1:
        raise ArgumentError(f"pixels must be bytes, not items of format {view.format!r}")
    needed = max(stride or 0, row) * (rows - 1) + row
    if view.nbytes < needed or (not stride and view.nbytes > needed > 0):
        raise ArgumentError(f"the picture needs {needed} bytes of pixels, not {view.nbytes}")
    return ffi.from_buffer("uint8_t[]", view if view.c_contiguous else view.tobytes())


class Picture(Drawable, Moving, Resource):
    """Pixels in memory. numpy.asarray() of one is height x width x RGBA.

    `pixels` is any buffer of bytes, in rows from the top that are `stride` bytes apart: R G B A, not
    premultiplied, or with a `palette` an index a pixel. Without it, all are zero.
    """

    def __init__(
        self,
        size: Pair,
        pixels: Buffer | None = None,
        *,
        palette: Iterable[Color] | None = None,
        stride: int | None = None,
        engine: Engine | None = None,
    ) -> None:
        engine = picture_engine(engine)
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
        cls, array: Buffer, *, palette: Iterable[Color] | None = None, engine: Engine | None = None
    ) -> Picture:
        """Copies an array of bytes: height x width x RGBA or RGB; or height x width, of greys or indices."""
        view = memoryview(array)
        shape = view.shape or ()
        if len(shape) < 2 or shape[2:] not in ([(4,), (3,), ()] if palette is None else [()]):
            raise ArgumentError(
                f"expected height x width, and with no palette perhaps x 3 or x 4, not {shape}"
            )
        if palette is None and shape[2:] != (4,) and view.itemsize == 1:
            array = opaque_rgba(view.tobytes(), 3 if shape[2:] else 1)
        return cls((shape[1], shape[0]), array, palette=palette, engine=engine)

    @classmethod
    def from_pillow(cls, image: PIL.Image.Image, *, engine: Engine | None = None) -> Picture:
        """Copies an image of Pillow's, in any mode. One with a palette stays paletted."""
        pixels, palette = pillow_pixels(image)
        return cls(image.size, pixels, palette=palette, engine=engine)

    @classmethod
    def new(cls, size: Pair, color: Color = (0, 0, 0, 0), *, engine: Engine | None = None) -> Picture:
        """Makes a direct picture of one colour."""
        picture = cls(size, engine=engine)
        picture.fill(color)
        return picture

    @classmethod
    def load(
        cls,
        source: FilePath | BinaryIO | bytes | bytearray | memoryview,
        *,
        offset: int = 0,
        length: int | None = None,
        key: Color | None = None,
        engine: Engine | None = None,
    ) -> Picture:
        """Reads a picture, an animation or a video from a path, from bytes, or from the rest of an open file.

        It begins `offset` bytes in. Pixels of the colour `key` become clear.
        """
        engine = picture_engine(engine)
        desc = Description(lib.gm_picture_source_init, offset=offset, length=length, key=rgb(key))
        if isinstance(source, str | os.PathLike):
            if not offset and length is None and key is None:
                return cls._made_by(engine, lib.gm_picture_load, encode_path(source))
            desc.set("path", encode_path(source))
        else:
            data = memoryview(source.read() if hasattr(source, "read") else source).tobytes()
            desc.set("bytes", ffi.from_buffer("uint8_t[]", data))
            desc.set("byte_count", len(data))
        return cls._made_by(engine, lib.gm_picture_open, desc.pointer)

    @classmethod
    def compose(cls, layers: Iterable[Picture | tuple[Picture, Pair]], size: Pair | None = None) -> Picture:
        """Makes a picture that shows others, the first at the back, and follows their changes.

        A layer is a picture, or (picture, (x, y)). All belong to one engine.
        """
        placed = [(layer, (0, 0)) if isinstance(layer, Picture) else layer for layer in layers]
        if not placed:
            raise ArgumentError("a composed picture needs a layer")
        first = placed[0][0]
        if not isinstance(first, Picture):
            raise TypeError(f"expected a Picture, not {type(first).__name__}")
        array = [{"picture": first._handle_of(picture), **spread("x y", at)} for picture, at in placed]
        width, height = (0, 0) if size is None else size
        return cls._made_by(first._engine, lib.gm_picture_compose, width, height, array, len(array))

    @classmethod
    def hosted(
        cls, size: Pair, draw: Draw, *, deferred: bool = False, engine: Engine | None = None
    ) -> Picture:
        """Makes a picture that draw(picture, area) draws when it is needed, and again after invalidate().

        The area is clear, and is the picture's clip. The function runs inside the call that needs the pixels,
        and can use only pictures and text. A `deferred` one runs later, as a handler, and can use anything.
        """
        engine = picture_engine(engine)
        with engine._lock:
            engine._artists = engine._artists or Artists(engine)
            return engine._artists.add(engine, size, draw, deferred)

    @property
    def size(self) -> Pair:
        """Its width and height in pixels."""
        info = self._info()
        return info.width, info.height

    @property
    def width(self) -> int:
        """In pixels."""
        return self.size[0]

    @property
    def height(self) -> int:
        """In pixels."""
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

    @property
    def revision(self) -> int:
        """A number that grows whenever its pixels change."""
        return int(self._info().revision)

    @property
    def loaded(self) -> bool:
        """False while it is compressed, hosted or spilled, and has no pixels ready."""
        return bool(self._info().loaded)

    @property
    def locked(self) -> bool:
        """True while lock() lends its memory."""
        return bool(self._info().locked)

    def changed_since(self, revision: int) -> Rectangle | None:
        """Gives an area that holds all that has changed since a revision, or None if nothing has."""
        area = ffi.new("gm_rect *")
        self._call(lib.gm_picture_get_changes, revision, area)
        return (area.x, area.y, area.width, area.height) if area.width else None

    def invalidate(self, area: Rectangle | None = None) -> None:
        """Has a hosted picture drawn again before it is next used."""
        self._call(lib.gm_picture_invalidate, rect(area))

    def unload(self) -> None:
        """Frees the pixels that can be made again: a compressed picture's, or a hosted one's."""
        self._call(lib.gm_picture_unload)

    def copy(self, *, engine: Engine | None = None) -> Picture:
        """Gives a picture with the pixels that this one has now, and of its kind if that can be drawn on."""
        return self.crop(None) if engine in {None, self._engine} else self._within(picture_engine(engine))

    def crop(self, area: Rectangle | None) -> Picture:
        """Gives a copy of an area."""
        return Picture._made_by(self._engine, lib.gm_picture_copy, self._handle, rect(area), lib.GM_DEFAULT)

    def part(self, area: Rectangle) -> Picture:
        """Gives a picture that has no pixels, but shows an area of this one and follows its changes."""
        return Picture._made_by(self._engine, lib.gm_picture_part, self._handle, rect(area))

    def convert(
        self, kind: Literal["direct", "paletted", "compressed"], *, palette: Iterable[Color] | None = None
    ) -> Picture:
        """Gives a copy of another kind. A paletted one takes the nearest of `palette`, or chooses colours."""
        number = choose("kind", kind, CONVERSIONS)
        if palette is None:
            return Picture._made_by(self._engine, lib.gm_picture_copy, self._handle, ffi.NULL, number)
        if kind == "direct":
            raise ArgumentError("a direct picture has no palette")
        colors = list(palette)
        # What is left out of a palette is black, which would be chosen too.
        mapped = Picture(self.size, palette=colors + colors[:1] * (256 - len(colors)), engine=self._engine)
        mapped.blit(self, blend="copy")
        return mapped if kind == "paletted" else mapped.convert(kind)

    def resize(self, size: Pair, *, smooth: bool = False) -> Picture:
        """Gives a stretched copy."""
        copy = self.convert("direct") if self.kind == "cutout" else self.copy()
        copy.set_size(size, stretch=True, smooth=smooth)
        return copy

    def set_size(self, size: Pair, *, stretch: bool = False, smooth: bool = False) -> None:
        """Changes this picture's size. Its pixels stay at the top left, unless they are stretched."""
        stretched = lib.GM_RESIZE_SMOOTH if smooth else lib.GM_RESIZE_NEAREST
        self._call(
            lib.gm_picture_resize,
            *spread("width height", size).values(),
            stretched if stretch else lib.GM_RESIZE_KEEP,
        )

    def cut(self, mask: Picture, at: Pair = (0, 0)) -> Picture:
        """Makes a cut-out: the pixels under the white of `mask`, whose top left lies at `at`."""
        x, y = at
        bits = self._source(mask)
        return Picture._made_by(self._engine, lib.gm_picture_cut, self._handle, bits._handle, x, y)

    def tobytes(self) -> bytes:
        """Gives rows of R G B A, not premultiplied."""
        return bytes(self._read())

    def to_pillow(self) -> PIL.Image.Image:
        """Gives a copy as an image of Pillow's, in the mode RGBA, or P if it is paletted."""
        import PIL.Image

        with self._engine._lock:
            size, palette = self.size, self.palette
            if palette is None:
                return PIL.Image.frombytes("RGBA", size, self.tobytes())
            image = PIL.Image.frombytes("P", size, self._indices())
        image.putpalette(_palette_bytes(palette), "RGBA")
        return image

    def to_png(self) -> bytes:
        """Gives the bytes of a PNG file."""
        with self._engine._lock:
            size, pixels = self.size, self._read()
        return png(size, pixels)

    def save(self, path: FilePath) -> None:
        """Writes a PNG file."""
        self._call(lib.gm_picture_save, encode_path(path))

    def _repr_png_(self) -> bytes | None:
        return self.to_png() if self.alive else None

    @property
    def __array_interface__(self) -> dict[str, Any]:
        pixels, (width, height) = self._read(), self.size
        if len(pixels) != width * height * 4:  # numpy would trust the shape.
            raise RefusedError("the picture changed its size while it was read")
        shape, strides = (height, width, 4), (width * 4, 4, 1)
        return {"version": 3, "typestr": "|u1", "shape": shape, "strides": strides, "data": pixels}

    @classmethod
    def _made_by(cls, engine: Engine, function: CData, *arguments: object) -> Picture:
        picture = cls.__new__(cls)
        picture._own(engine, engine._get_handle(function, *arguments))
        return picture

    def _within(self, engine: Engine) -> Picture:
        """Gives this picture, or a copy of it if it belongs to another engine."""
        if engine is self._engine:
            return self
        palette = self.palette
        if palette is None:
            return Picture(self.size, self._read(), engine=engine)
        return Picture(self.size, self._indices(), palette=palette, engine=engine)

    def _indices(self) -> bytes:
        with self.copy() as copy, copy.lock((0, 0, 0, 0)) as indices:
            return indices.tobytes()

    def _read(self) -> bytearray:
        width, height = self.size
        pixels = bytearray(width * height * 4)
        with ffi.from_buffer("uint8_t[]", pixels) as room:
            self._call(lib.gm_picture_read, room, len(pixels))
        return pixels

    def _label(self) -> str:
        return f"{self.width}x{self.height} {self.kind}"


class Artists:
    """The functions that draw an engine's hosted pictures. Each is kept while C keeps its picture."""

    def __init__(self, engine: Engine) -> None:
        self._numbers = itertools.count(1)
        self._functions: dict[int, Draw] = {}
        self._deferred: dict[int, int] = {}  # Their numbers, by handle.
        self._released: list[CData] = []
        self._draw = engine._callback(
            "gm_status(void *, gm_handle, const gm_rect *)", self._called, of_widget=False
        )
        self._release = ffi.callback("void(void *)", self._released.append)
        engine._life.callbacks.append(self._release)

    def add(self, engine: Engine, size: Pair, draw: Draw, deferred: bool) -> Picture:
        if not callable(draw):
            raise TypeError(f"expected a function that draws, not {type(draw).__name__}")
        number = next(self._numbers)
        kind = Description(
            lib.gm_picture_kind_init, draw=None if deferred else self._draw, release=self._release
        )
        width, height = size
        picture = Picture._made_by(
            engine, lib.gm_picture_host, kind.pointer, ffi.cast("void *", number), width, height
        )
        self._functions[number] = draw
        if deferred:
            self._deferred[picture._handle] = number
        return picture

    def tidy(self) -> None:
        if not self._released:
            return
        while self._released:
            self._functions.pop(int(ffi.cast("uintptr_t", self._released.pop())), None)
        self._deferred = {
            handle: number for handle, number in self._deferred.copy().items() if number in self._functions
        }

    def receive(self, engine: Engine, event: CData) -> Callable[[], None]:
        """Gives the call that answers a request for a deferred picture."""
        height, width, x, y = (int(event.params[i].value.number) for i in range(event.param_count))
        picture = _borrowed(engine, event.target)

        def answer() -> None:
            if picture.alive:
                with picture.clipped((x, y, width, height)):
                    picture.fill((0, 0, 0, 0))
                    self._functions[self._deferred[picture._handle]](picture, (x, y, width, height))

        return answer

    def _called(self, engine: Engine, user: CData, handle: int, area: CData) -> None:
        draw = self._functions[int(ffi.cast("uintptr_t", user))]
        draw(_borrowed(engine, handle), (area.x, area.y, area.width, area.height))


def _borrowed(engine: Engine, handle: int) -> Picture:
    picture = Picture.__new__(Picture)
    picture._own(engine, handle)
    picture._finalizer.detach()
    return picture
