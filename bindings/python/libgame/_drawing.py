"""The part of a picture that is about drawing on it."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ._engine import Engine
from ._errors import ArgumentError
from ._handle import Handle
from ._marshal import (
    CData,
    Color,
    Description,
    Pair,
    Point,
    Rectangle,
    choose,
    doubles,
    rect,
    rgb,
    rgba,
    spread,
)
from ._native import ffi, lib

if TYPE_CHECKING:
    from typing_extensions import Self

Blend = Literal["over", "copy", "add", "multiply"]
Flip = Literal["none", "x", "y", "both"]
Rgba = tuple[int, int, int, int]

BLENDS = {
    "over": lib.GM_BLEND_OVER,
    "copy": lib.GM_BLEND_COPY,
    "add": lib.GM_BLEND_ADD,
    "multiply": lib.GM_BLEND_MULTIPLY,
}
FLIPS = {"none": (0, 0), "x": (1, 0), "y": (0, 1), "both": (1, 1)}
CHANNELS = {lib.GM_PIXELS_COLORS: (4,), lib.GM_PIXELS_INDICES: (), lib.GM_PIXELS_MASK: ()}


@dataclass(frozen=True)
class Index:
    """Stands for a colour when a shape is drawn on a paletted picture, and is written as it is."""

    value: int

    def __post_init__(self) -> None:
        if not 0 <= operator.index(self.value) <= 255:
            raise ArgumentError(f"an index is from 0 to 255, not {self.value}")


def _parts(color: int) -> Rgba:
    return color >> 16 & 255, color >> 8 & 255, color & 255, color >> 24


def _mixed(color: int, level: int) -> int:
    """Gives a colour halfway to a grey, with the same alpha."""
    red, green, blue, alpha = _parts(color)
    return rgba(((red + level) // 2, (green + level) // 2, (blue + level) // 2, alpha))


def _pen(color: Color | Index, width: float, smooth: bool, blend: Blend) -> CData:
    ink = {"index": color.value} if isinstance(color, Index) else {"color": rgba(color)}
    return Description(
        lib.gm_pen_init, width=width, smooth=bool(smooth), blend=choose("blend", blend, BLENDS), **ink
    ).pointer


class Drawable(Handle):
    """An area is (x, y, width, height), and None is the whole picture. `width=0` fills a shape."""

    def _within(self, engine: Engine) -> Self:
        raise NotImplementedError

    def _source(self, source: Drawable) -> Drawable:
        if not isinstance(source, Drawable):
            raise TypeError(f"expected a Picture, not {type(source).__name__}; Picture.load() reads a file")
        return source._within(self._engine)

    def _info(self) -> CData:
        return self._engine._get_struct("gm_picture_info", lib.gm_picture_get_info, self._handle)

    @property
    def clip(self) -> Rectangle:
        """The area that drawing is held to. Set it to None for the whole picture."""
        info = self._info()
        return info.clip.x, info.clip.y, info.clip.width, info.clip.height

    @clip.setter
    def clip(self, area: Rectangle | None) -> None:
        self._call(lib.gm_picture_set_clip, rect(area))

    @contextmanager
    def clipped(self, area: Rectangle) -> Iterator[None]:
        """Narrows the clip to an area, for a with statement."""
        left, top, width, height = before = self.clip
        asked = rect(area)
        self.clip = area
        x, y = max(left, asked.x), max(top, asked.y)
        right, bottom = min(left + width, asked.x + asked.width), min(top + height, asked.y + asked.height)
        self.clip = x, y, max(0, right - x), max(0, bottom - y)
        try:
            yield
        finally:
            if self.alive:
                self.clip = before

    def blit(
        self,
        source: Drawable,
        at: Point = (0, 0),
        area: Rectangle | None = None,
        *,
        key: Color | None = None,
        alpha: bool = True,
        tint: Color | None = None,
        brightness: float = 0,
        opacity: float = 1,
        flip: Flip = "none",
        scale: float | Point = 1,
        angle: float = 0,
        pivot: Point | None = None,
        smooth: bool = False,
        blend: Blend = "over",
        indices: bool = False,
    ) -> None:
        """Draws `area` of another picture, or of this one, with its top left at `at`.

        `angle` is degrees clockwise, about the middle. With a `pivot`, that point of the area lands at `at`,
        and all else is flipped, scaled and turned about it. `alpha=False` takes every pixel as opaque.
        `indices` copies a paletted picture's indices as they are.
        """
        source = self._source(source)
        desc = Description(
            lib.gm_blit_desc_init,
            area=None if area is None else rect(area),
            key=rgb(key),
            ignores_alpha=not alpha,
            tint=rgb(tint),
            brightness=brightness,
            opacity=opacity,
            degrees=angle,
            smooth=bool(smooth),
            blend=choose("blend", blend, BLENDS),
            indices=bool(indices),
            **spread("x y", at),
            **spread("pivot_x pivot_y", pivot),
            **spread("flip_x flip_y", choose("flip", flip, FLIPS)),
            **spread("scale_x scale_y", scale if isinstance(scale, Iterable) else (scale, scale)),
        )
        self._call(lib.gm_picture_blit, source._handle, desc.pointer)

    def fill(self, color: Color | Index, area: Rectangle | None = None) -> None:
        """Sets every pixel to a colour, alpha and all."""
        if isinstance(color, Index):
            self.rectangle(color, area)
        else:
            self._call(lib.gm_picture_fill, rect(area), rgba(color))

    def tile(self, source: Drawable, area: Rectangle | None = None, *, offset: Pair = (0, 0)) -> None:
        """Covers an area with copies of a picture, one of which lies at `offset` from its top left."""
        source = self._source(source)
        self._call(lib.gm_picture_tile, rect(area), source._handle, *spread("x y", offset).values())

    def nine_slice(
        self,
        source: Drawable,
        area: Rectangle | None = None,
        *,
        border: int | tuple[int, int, int, int],
        tiled: bool = False,
    ) -> None:
        """Covers an area with a frame. `border` is one width, or (left, top, right, bottom)."""
        source = self._source(source)
        borders = spread("left top right bottom", border if isinstance(border, Iterable) else [border] * 4)
        desc = Description(lib.gm_nine_slice_init, tiled=bool(tiled), **borders)
        self._call(lib.gm_picture_nine_slice, rect(area), source._handle, desc.pointer)

    def rectangle(
        self, color: Color | Index, area: Rectangle | None = None, width: int = 0, *, blend: Blend = "over"
    ) -> None:
        """Draws a rectangle. An outline lies inside the area."""
        self._call(lib.gm_picture_rectangle, rect(area), _pen(color, width, False, blend))

    def ellipse(
        self,
        color: Color | Index,
        area: Rectangle | None = None,
        width: float = 0,
        *,
        smooth: bool = False,
        blend: Blend = "over",
    ) -> None:
        """Draws the ellipse that fits an area. An outline lies inside it."""
        self._call(lib.gm_picture_ellipse, rect(area), _pen(color, width, smooth, blend))

    def line(
        self,
        color: Color | Index,
        points: Iterable[Point],
        width: float = 1,
        *,
        smooth: bool = False,
        blend: Blend = "over",
    ) -> None:
        """Draws a line through the middles of those pixels."""
        pairs = doubles(points)
        self._call(lib.gm_picture_line, pairs, len(pairs) // 2, _pen(color, width, smooth, blend))

    def polygon(
        self,
        color: Color | Index,
        points: Iterable[Point],
        width: float = 0,
        *,
        smooth: bool = False,
        blend: Blend = "over",
    ) -> None:
        """Fills a polygon whose points are the corners of pixels; or with a width, draws a closed line."""
        pairs = doubles(points)
        self._call(lib.gm_picture_polygon, pairs, len(pairs) // 2, _pen(color, width, smooth, blend))

    def bevel(
        self,
        color: Color,
        area: Rectangle | None = None,
        depth: int = 2,
        *,
        light: Color | None = None,
        shade: Color | None = None,
    ) -> None:
        """Draws a raised rectangle, or with a negative depth a sunken one."""
        face = rgba(color)
        lit = _mixed(face, 255) if light is None else rgba(light)
        shaded = _mixed(face, 0) if shade is None else rgba(shade)
        self._call(lib.gm_picture_bevel, rect(area), depth, face, lit, shaded)

    def scroll(self, dx: int = 0, dy: int = 0, *, wrap: bool = False) -> None:
        """Moves the pixels inside the clip. What they uncover stays, or with `wrap` gets those that left."""
        self._call(lib.gm_picture_scroll, dx, dy, bool(wrap))

    def get_at(self, at: Pair) -> Rgba:
        """Gives a pixel as (r, g, b, a)."""
        return self._engine._get(
            "uint32_t", _parts, lib.gm_picture_get_pixel, self._handle, *spread("x y", at).values()
        )

    def set_at(self, at: Pair, color: Color | Index) -> None:
        """Sets a pixel, alpha and all."""
        x, y = at
        self.fill(color, (x, y, 1, 1))

    @property
    def palette(self) -> tuple[Rgba, ...] | None:
        """Its 256 colours as (r, g, b, a), or None if it has no palette."""
        colors = ffi.new("uint32_t[256]")
        count = self._engine._get("int32_t", int, lib.gm_picture_get_palette, self._handle, colors)
        return tuple(map(_parts, colors)) if count else None

    def set_palette(self, colors: Iterable[Color], first: int = 0) -> None:
        """Sets colours, from the index `first` on."""
        values = [rgba(color) for color in colors]
        self._call(lib.gm_picture_set_palette, first, values, len(values))

    def cycle_palette(self, first: int, count: int, steps: int = 1) -> None:
        """Moves each of `count` colours `steps` places up, around their range."""
        self._call(lib.gm_picture_cycle_palette, first, count, steps)

    @contextmanager
    def lock(self, changes: Rectangle | None = None) -> Iterator[memoryview]:
        """Lends the picture's own memory to a with statement; numpy.asarray() of it makes no copy.

        It is height x width x 4 bytes, premultiplied and in the machine's order (B G R A on a little-endian
        one); or height x width, of a palette's indices or a cut-out's mask. `changes` promises to write
        nowhere else. An array that is kept longer stays safe, but what is then written may never be shown.
        """
        area = rect(changes)
        pixels = ffi.new("gm_pixels *")
        self._engine._borrow(
            lambda: lib.gm_memory_keep(pixels.memory),
            lib.gm_picture_lock,
            self._handle,
            pixels,
            ffi.sizeof("gm_pixels"),
        )
        held, drop = pixels.memory, lib.gm_memory_drop
        memory = ffi.buffer(ffi.gc(pixels.bytes, lambda _: drop(held)), pixels.stride * pixels.height)
        try:
            yield memoryview(memory).cast("B", [pixels.height, pixels.width, *CHANNELS[pixels.format]])
        finally:
            if self.alive:
                try:
                    self._call(lib.gm_picture_unlock, area)
                except ArgumentError:
                    self._call(lib.gm_picture_unlock, ffi.NULL)
                    raise
