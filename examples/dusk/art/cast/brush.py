"""Gouache: forms with violet shadows and a warm rim, lit from the left whichever way they are mirrored."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import cairo  # type: ignore[import-not-found, unused-ignore]
import numpy as np
from PIL import Image

from .curves import Points, Shape, spline, unit

Colour = tuple[float, float, float]
Paint = str | Colour
FINE = 3  # Everything is painted this much larger, and reduced.
SUN = "#ffd98e"
INK = "#2e1a2e"
SHADOW = "#38204e"


def rgb(paint: Paint) -> Colour:
    if not isinstance(paint, str):
        return paint
    r, g, b = bytes.fromhex(paint[1:])
    return r / 255, g / 255, b / 255


def mix(a: Paint, b: Paint, t: float) -> Colour:
    r, g, bl = (p + (q - p) * t for p, q in zip(rgb(a), rgb(b), strict=True))
    return r, g, bl


def shaded(paint: Paint) -> Colour:
    r, g, b = rgb(paint)
    return r * 0.72 + 0.03, g * 0.60 + 0.01, b * 0.68 + 0.07


class Brush:
    def __init__(self, size: tuple[int, int], origin: complex = 0j, zoom: float = 1, mirror: bool = False):
        self.size = size
        self.surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, size[0] * FINE, size[1] * FINE)
        self.pen = cairo.Context(self.surface)
        self.pen.scale(FINE, FINE)
        self.pen.translate(origin.real, origin.imag)
        self.pen.scale(-zoom if mirror else zoom, zoom)
        self.pen.set_line_join(cairo.LINE_JOIN_ROUND)

    @contextmanager
    def at(self, place: complex, angle: float = 0, scale: float = 1, mirror: bool = False) -> Iterator[None]:
        self.pen.save()
        self.pen.translate(place.real, place.imag)
        self.pen.rotate(angle)
        self.pen.scale(-scale if mirror else scale, scale)
        yield
        self.pen.restore()

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        self.pen.save()
        self._trace(spline(shape, True))
        self.pen.clip()
        yield
        self.pen.restore()

    def _trace(self, curve: Points, by: complex = 0j) -> None:
        self.pen.new_sub_path()
        for p in curve:
            self.pen.line_to(p.real + by.real, p.imag + by.imag)
        self.pen.close_path()

    def _fill(self, curve: Points, paint: Paint, alpha: float = 1, by: complex = 0j) -> None:
        self._trace(curve, by)
        self.pen.set_source_rgba(*rgb(paint), alpha)
        self.pen.fill()

    def _edge(self, curve: Points, paint: Paint, alpha: float, by: complex) -> None:
        """Paints the part of a form that it uncovers when it is moved."""
        self.pen.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
        self.pen.rectangle(-300, -300, 600, 600)
        self._fill(curve, paint, alpha, by)

    def form(
        self, shape: Shape, paint: Paint, depth: float = 3, cast: float = 1.4, line: float = 0.9
    ) -> None:
        """A rounded thing. Its shaded side is `depth` wide, and it throws a shadow on what is under it."""
        curve, pen = spline(shape, True), self.pen
        away = unit(complex(*pen.device_to_user_distance(1, 0.4)))
        fall = unit(complex(*pen.device_to_user_distance(0.6, 1)))
        pen.save()
        if cast:
            pen.set_operator(cairo.OPERATOR_ATOP)
            for far in (0.7, 1.4):
                self._fill(curve, SHADOW, 0.16, fall * cast * far)
            pen.set_operator(cairo.OPERATOR_OVER)
        if line:
            self._trace(curve)
            pen.set_source_rgba(*mix(shaded(paint), INK, 0.62), 0.9)
            pen.set_line_width(line)
            pen.stroke()
        self._fill(curve, paint)
        self._trace(curve)
        pen.clip()
        for far in (0.55, 0.85, 1.0, 1.5):
            self._edge(curve, shaded(paint), 0.3, -away * depth * far)
        self._edge(curve, "#9a8cd8", 0.2, -away * depth * 0.2)
        self._edge(curve, mix(paint, SUN, 0.6), 0.22, away * depth * 0.75)
        self._edge(curve, mix(paint, SUN, 0.7), 0.45, away * min(1.3, depth * 0.3))
        pen.restore()

    def flat(self, shape: Shape, paint: Paint, alpha: float = 1) -> None:
        self._fill(spline(shape, True), paint, alpha)

    def erase(self, shape: Shape) -> None:
        self.pen.set_operator(cairo.OPERATOR_CLEAR)
        self.flat(shape, INK)
        self.pen.set_operator(cairo.OPERATOR_OVER)

    def stroke(
        self, shape: Shape, paint: Paint, width: float = 1, alpha: float = 1, taper: float = 0.8
    ) -> None:
        """One stroke of a pointed brush."""
        p = spline(shape, False)
        padded = [p[0], *p, p[-1]]
        sides = [
            unit(c - a) * 0.5j * width * (1 - taper + taper * math.sin(math.pi * i / (len(p) - 1)))
            for i, (a, c) in enumerate(zip(padded, padded[2:], strict=False))
        ]
        pairs = list(zip(p, sides, strict=True))
        self._fill([q + s for q, s in pairs] + [q - s for q, s in pairs[::-1]], paint, alpha)

    def strokes(self, shapes: str, paint: Paint, width: float = 1, alpha: float = 1) -> None:
        for shape in shapes.split(";"):
            self.stroke(shape, paint, width, alpha)

    def fold(self, shape: Shape, cloth: Paint, width: float = 2) -> None:
        """A crease, with light on the ridge beside it."""
        self.stroke(shape, mix(shaded(cloth), INK, 0.15), width, 0.7, 1)
        with self.at(unit(complex(*self.pen.device_to_user_distance(1, 0))) * width * 0.8):
            self.stroke(shape, mix(cloth, SUN, 0.4), width * 0.7, 0.4, 1)

    def glow(self, centre: complex, radius: float, paint: Paint, alpha: float, squash: float = 1) -> None:
        self.pen.save()
        self.pen.translate(centre.real, centre.imag)
        self.pen.scale(radius, radius * squash)
        blend = cairo.RadialGradient(0, 0, 0.25, 0, 0, 1)
        blend.add_color_stop_rgba(0, *rgb(paint), alpha)
        blend.add_color_stop_rgba(1, *rgb(paint), 0)
        self.pen.set_source(blend)
        self.pen.arc(0, 0, 1, 0, math.tau)
        self.pen.fill()
        self.pen.restore()

    def dusk(self, strength: float = 1) -> None:
        """Glazes all that is painted: gold towards the sun, and violet away from it and near the ground."""
        side = math.copysign(1, self.pen.user_to_device_distance(1, 0)[0])
        across = cairo.LinearGradient(-24 * side, 0, 24 * side, 0)
        across.add_color_stop_rgba(0, *rgb("#ffb060"), 0.14 * strength)
        across.add_color_stop_rgba(0.45, *rgb("#c8605c"), 0.02 * strength)
        across.add_color_stop_rgba(1, *rgb("#48286c"), 0.18 * strength)
        upward = cairo.LinearGradient(0, -100, 0, 0)
        upward.add_color_stop_rgba(0, *rgb(SHADOW), 0)
        upward.add_color_stop_rgba(1, *rgb(SHADOW), 0.12 * strength)
        self.pen.set_operator(cairo.OPERATOR_ATOP)
        for glaze in (across, upward):
            self.pen.set_source(glaze)
            self.pen.paint()
        self.pen.set_operator(cairo.OPERATOR_OVER)

    def picture(self, rim: float = 0.7) -> Image.Image:
        """The painting, with the sun on the left of its silhouette and the tooth of the paper."""
        self.surface.flush()
        fine = (self.size[0] * FINE, self.size[1] * FINE)
        whole = Image.frombuffer("RGBA", fine, bytes(self.surface.get_data()), "raw", "BGRa", 0, 1)
        paint = np.asarray(whole, dtype=np.float32).copy()
        cover = paint[..., 3] / 255
        lit = np.clip(cover - np.roll(cover, (1, FINE + 2), (0, 1)), 0, 1) * np.roll(cover, 1, 1) * rim
        paint[..., :3] += (np.array(rgb(SUN), np.float32) * 255 - paint[..., :3]) * lit[..., None]
        small = Image.fromarray(paint.astype(np.uint8)).resize(self.size, Image.Resampling.HAMMING)
        paint = np.asarray(small, dtype=np.float32).copy()
        # The same tooth in every frame, so that it does not crawl.
        tooth = np.random.default_rng(9).normal(128, 40, (self.size[1] // 4, self.size[0] // 2))
        dabs = Image.fromarray(tooth.clip(0, 255).astype(np.uint8)).resize(
            self.size, Image.Resampling.BICUBIC
        )
        paint[..., :3] *= 1 + (np.asarray(dabs)[..., None] - 128.0) / 2200
        return Image.fromarray(paint.clip(0, 255).astype(np.uint8))
