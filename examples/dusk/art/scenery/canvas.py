"""A sheet to paint on, in the page's coordinates."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from .pigment import GLOW, Colour, bristles, dark, rgb
from .shapes import Array, Outline, divided, leaf, oval, points, ribbon

FINE = 2  # Painted at twice the size, and reduced.


@dataclass
class Patch:
    """How much of each pixel a shape covers."""

    x: int
    y: int
    cover: Array

    @property
    def where(self) -> tuple[slice, slice]:
        return slice(self.y, self.y + self.cover.shape[0]), slice(self.x, self.x + self.cover.shape[1])


def shifted(a: Array, dx: int, dy: int) -> Array:
    h, w = a.shape
    k = max(abs(dx), abs(dy))
    return np.pad(a, k, "edge")[k - dy : k - dy + h, k - dx : k - dx + w]


class Canvas:
    def __init__(self, x: int, y: int, w: int, h: int, night: bool = False) -> None:
        self.x, self.y, self.w, self.h = x, y, w, h
        self.night = night
        self.rgb = np.zeros((h * FINE, w * FINE, 3), np.float32)  # Premultiplied.
        self.alpha = np.zeros((h * FINE, w * FINE), np.float32)
        self.random = random.Random(7)
        self.masks: dict[str, Array] = {}
        self._matrix, self._offset = np.eye(2), np.zeros(2)
        self._clip: Array | None = None
        self._mask: Array | None = None
        self._haze: tuple[Array, float] | None = None

    def any(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def pick(self, colours: str) -> Array:
        return self.vary(self.random.choice(colours.split()), 0.04)

    def vary(self, colour: Colour, by: float = 0.08) -> Array:
        warm = self.any(-by, by) * 0.6
        return rgb(colour) * (1 + self.any(-by, by)) * np.array((1 + warm, 1, 1 - warm), np.float32)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, lean: float = 0, tilt: float = 0) -> Iterator[None]:
        """Moves the origin. `lean` pushes tops to the right, and `tilt` pushes the right down."""
        before = self._matrix, self._offset
        self._offset = np.array((x, y)) @ self._matrix + self._offset
        self._matrix = np.array([(1, tilt), (-lean, 1)]) * scale @ self._matrix
        yield
        self._matrix, self._offset = before

    @contextmanager
    def inside(self, outline: Outline) -> Iterator[None]:
        before, patch = self._clip, self.patch(outline)
        self._clip = np.zeros(self.alpha.shape, np.float32)
        self._clip[patch.where] = patch.cover
        yield
        self._clip = before

    @contextmanager
    def hazy(self, colour: Colour, amount: float) -> Iterator[None]:
        before, self._haze = self._haze, (rgb(colour), amount)
        yield
        self._haze = before

    @contextmanager
    def cut_out(self, name: str) -> Iterator[None]:
        """Keeps the mask of all that is painted meanwhile."""
        self._mask = self.masks.setdefault(name, np.zeros_like(self.alpha))
        yield
        self._mask = None

    def patch(self, outline: Outline, soft: float = 0) -> Patch:
        p = points(outline) @ self._matrix + self._offset
        size = float((p.max(0) - p.min(0)).max())
        if size > 20:  # No hand draws a long line straight.
            p = divided(np.vstack([p, p[:1]]), 5)
            q = p[:, ::-1]
            p = p + 0.55 * np.sin(q * 0.061 + p * 0.023) + 0.14 * np.sin(q * 0.21 + p * 0.05 + 2)
        p = (p - (self.x, self.y)) * FINE
        limit, margin = self.alpha.shape[::-1], 2 + soft * FINE * 2.5
        x0, y0 = (int(v) for v in np.clip(p.min(0) - margin, 0, limit))
        x1, y1 = (int(v) for v in np.clip(p.max(0) + margin, 0, limit))
        if x1 <= x0 or y1 <= y0:
            return Patch(0, 0, np.zeros((0, 0), np.float32))
        picture = Image.new("L", ((x1 - x0) * 2, (y1 - y0) * 2))
        ImageDraw.Draw(picture).polygon(((p - (x0, y0)) * 2).ravel().tolist(), 255)
        picture = picture.reduce(2)
        if soft:
            picture = picture.filter(ImageFilter.GaussianBlur(soft * FINE))
        patch = Patch(x0, y0, np.asarray(picture, np.float32) / 255)
        if self._clip is not None:
            patch.cover *= self._clip[patch.where]
        return patch

    def tone(self, colour: Colour) -> Array:
        """A colour as it looks from here, at this hour."""
        c = rgb(colour)
        if self._haze:
            c = c + (self._haze[0] - c) * self._haze[1]
        if self.night:
            c = (c * 0.4 + c.mean(-1, keepdims=True) * 0.6) * rgb("#4a6098") + rgb("#05081a")
        return c

    def streaks(self, patch: Patch) -> Array:
        h, w = patch.cover.shape
        x, y = self.random.randrange(500), self.random.randrange(500)
        return (bristles().T if h > w * 1.3 else bristles())[y : y + h, x : x + w]

    def lay(self, patch: Patch, colour: Array, cover: Array) -> None:
        under, alpha = self.rgb[patch.where], self.alpha[patch.where]
        under += (colour - under) * cover[..., None]
        alpha += (1 - alpha) * cover
        if self._mask is not None:
            self._mask[patch.where] += (1 - self._mask[patch.where]) * cover

    def fill(
        self,
        outline: Outline,
        colour: Colour,
        to: Colour | None = None,
        *,
        across: bool = False,
        a: float = 1,
        soft: float = 0,
        rim: Colour | None = None,
        form: float = 0,
        bright: bool = False,
    ) -> None:
        """Paints a shape, blending down or `across` into `to`.

        `rim` is the light on its sunward edge, `form` the width of the shadow on its far side, and what is
        `bright` gives its own light, so that neither night nor haze dims it.
        """
        patch = self.patch(outline, soft)
        cover = patch.cover
        if not cover.size:
            return
        h, w = cover.shape
        tone = rgb if bright else self.tone
        paint = tone(colour)
        if max(h, w) > 24 or to is not None:
            streaks = self.streaks(patch)[..., None]
            if to is not None:
                t = np.linspace(0, 1, w)[None, :, None] if across else np.linspace(0, 1, h)[:, None, None]
                paint = paint + (tone(to) - paint) * (t + streaks * 0.09).clip(0, 1).astype(np.float32)
            paint = paint * (1 + streaks * np.array((0.034, 0.03, 0.016), np.float32))
        self.lay(patch, paint, cover * a)
        if form:
            k = int(form * FINE * self._matrix[0, 0]) + 1
            for step in (k, k // 2):
                shadow = cover * (1 - shifted(cover, -step, -step // 3))
                self.lay(patch, tone(dark(colour if to is None else to, 0.9)), shadow * 0.36 * a)
        if rim is not None:
            edge = cover * (1 - shifted(cover, 4, 2))
            self.lay(patch, tone(rim), edge * (0.8 + 0.25 * self.streaks(patch)).clip(0, 1) * a)

    def line(
        self,
        path: Outline,
        colour: Colour,
        w: float = 1,
        to: float = -1,
        a: float = 1,
        rim: Colour | None = None,
    ) -> None:
        """A stroke whose width runs from `w` to `to`."""
        self.fill(ribbon(points(path, False), w, w if to < 0 else to), colour, a=a, rim=rim)

    def dab(
        self, x: float, y: float, length: float, width: float, colour: Colour, angle: float = 0, a: float = 1
    ) -> None:
        self.fill(leaf(x, y, length, width, angle), colour, a=a)

    def shade(self, outline: Outline, a: float = 0.5, soft: float = 1) -> None:
        """Glazes a shadow over what is there."""
        patch = self.patch(outline, soft)
        cover = patch.cover * a * (1 + 0.07 * self.streaks(patch))
        self.rgb[patch.where] *= 1 - cover[..., None] * (1 - rgb("#4c4078"))

    def light(self, outline: Outline, a: float = 0.5, soft: float = 1) -> None:
        """Lets the sun fall on what is there."""
        if not self.night:
            patch = self.patch(outline, soft)
            cover = (patch.cover * a * (1 + 0.1 * self.streaks(patch)))[..., None]
            under = self.rgb[patch.where]
            sunlit = under * np.array((1.55, 1.2, 0.76)) + rgb("#483612") * self.alpha[patch.where][..., None]
            under += (sunlit.clip(0, 1) - under) * cover

    def lamplight(self, x: float, y: float, rx: float, ry: float, a: float = 1) -> None:
        """Brings the warm colours back, at night, to what is near a lamp."""
        patch = self.patch(oval(x, y, rx, ry), min(rx, ry) * 0.5)
        under = self.rgb[patch.where]
        warm = (under.mean(-1, keepdims=True) * np.array((4.2, 2.5, 1.4)) - rgb("#28180c")).clip(0, 1)
        under += (warm - under) * (patch.cover * a)[..., None]

    def glow(
        self, x: float, y: float, r: float, colour: Colour = GLOW, a: float = 0.5, tall: float = 1
    ) -> None:
        """Light in the air."""
        x, y = (np.array((x, y)) @ self._matrix + self._offset - (self.x, self.y)) * FINE
        r *= FINE * self._matrix[0, 0]
        h, w = self.alpha.shape
        rows = np.arange(max(0, int(y - r * tall)), min(h, int(y + r * tall)))
        columns = np.arange(max(0, int(x - r)), min(w, int(x + r)))
        if rows.size and columns.size:
            away = np.hypot((columns - x)[None] / r, (rows - y)[:, None] / (r * tall)).astype(np.float32)
            patch = Patch(int(columns[0]), int(rows[0]), (1 - away).clip(0) ** 2.2 * a)
            if self._clip is not None:
                patch.cover *= self._clip[patch.where]
            self.rgb[patch.where] += (1 - self.rgb[patch.where]) * rgb(colour) * patch.cover[..., None]
            self.alpha[patch.where] += (1 - self.alpha[patch.where]) * patch.cover

    def wash(self, x: float, y: float, colours: Array, cover: Array) -> None:
        """Lays a computed field of colour, whose top left is at x, y."""
        patch = Patch(int((x - self.x) * FINE), int((y - self.y) * FINE), cover)
        self.lay(patch, colours, cover if self._clip is None else cover * self._clip[patch.where])
