"""A paletted picture that is painted through masks, and the textures to paint with."""

from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from palette import ALPHA, CLEAR, RGB, SHADOW, TONES
from PIL import Image, ImageDraw, ImageFilter

Mask = NDArray[np.bool_]
Field = NDArray[np.floating[Any]]


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    """Move a mask by up to 16 pixels, repeating its edges."""
    height, width = mask.shape
    return np.pad(mask, 16, mode="edge")[16 - dy : 16 - dy + height, 16 - dx : 16 - dx + width]


def blur(mask: Mask, radius: float) -> Field:
    """Soften a mask into values from 0 to 1."""
    soft = Image.fromarray(mask).convert("L").filter(ImageFilter.GaussianBlur(radius))
    return np.asarray(soft, np.float64) / 255


class Canvas:
    """Pixels that hold colours of the palette. The same seed gives the same textures."""

    def __init__(self, width: int, height: int, seed: int = 0) -> None:
        self.size = width, height
        self.pixels = np.zeros((height, width), np.uint8)
        self.y: Field = np.indices((height, width), float)[0]
        self.x: Field = np.indices((height, width), float)[1]
        self.random = Random(seed)

    def box(self, x: float, y: float, width: float, height: float) -> Mask:
        """Select a rectangle."""
        return (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)

    def oval(self, x: float, y: float, rx: float, ry: float) -> Mask:
        """Select an ellipse by its centre and radii."""
        return np.less(np.hypot((self.x + 0.5 - x) / rx, (self.y + 0.5 - y) / ry), 1)

    def shape(self, *points: float, line: int = 0) -> Mask:
        """Select a polygon of x y pairs, or a line of the given width through them."""
        image = Image.new("1", self.size)
        if line:
            ImageDraw.Draw(image).line(points, 1, line, "curve")
        else:
            ImageDraw.Draw(image).polygon(points, 1)
        return np.array(image)

    def noise(self, across: int, down: int) -> Field:
        """Make smooth noise of about -1 to 1, with bumps of the given size."""
        columns, rows = self.size[0] // across + 1, self.size[1] // down + 1
        coarse = Image.frombytes("L", (columns, rows), self.random.randbytes(columns * rows))
        fine = coarse.resize((columns * across, rows * down), Image.Resampling.BICUBIC)
        return np.asarray(fine.crop((0, 0, *self.size)), np.float64) / 127.5 - 1

    def courses(self, width: int, height: int, *, rounded: bool = False) -> Field:
        """Make tone offsets for staggered bricks, tiles or planks: dark joints, and some lighter faces."""
        row, down = np.divmod(self.y.astype(int), height)
        column, across = np.divmod(self.x.astype(int) + row % 2 * (width // 2), width)
        joint = (down == height - 1) | (across == 0)
        if rounded:
            joint = down == height - 1 - (across == 0) * 2 - np.isin(across, (1, width - 1))
        return np.where(joint, -1.0, self.noise(1, 1)[row, column] > 0.5)

    def paint(self, mask: Mask, ramp: int, tone: float | Field) -> None:
        """Fill a mask with the nearest tones of a ramp."""
        np.copyto(self.pixels, ramp + np.clip(np.rint(tone), 0, TONES - 1), "unsafe", mask)

    def block(self, mask: Mask, ramp: int, tone: float | Field) -> None:
        """Fill a mask as a raised thing: lit along its top, shaded along its bottom and right."""
        shaded = ~shift(mask, 0, -1) | ~shift(mask, -1, 0)
        self.paint(mask, ramp, tone + np.where(shift(mask, 0, 1), -1.0 * shaded, 1.0))

    def shade(self, mask: Mask) -> None:
        """Darken what is painted under a mask by one tone."""
        self.pixels[mask & self.solid() & (self.pixels % TONES > 0)] -= 1

    def solid(self) -> Mask:
        """Select all that is opaque."""
        return self.pixels >= TONES

    def finish(self, shadow: Mask | None = None) -> "Canvas":
        """Outline a sprite in the darkest tone of each colour, and put a shadow under it."""
        darkest = np.pad(self.pixels - self.pixels % TONES, 1)
        for beside in darkest[2:, 1:-1], darkest[:-2, 1:-1], darkest[1:-1, 2:], darkest[1:-1, :-2]:
            np.copyto(self.pixels, beside, where=self.pixels == CLEAR)
        if shadow is not None:
            self.pixels[shadow & ~self.solid()] = SHADOW
        return self

    def paste(self, sprite: "Canvas", x: int, y: int) -> Mask:
        """Draw a sprite with its top left at x, y, and select what it covers."""
        layer = Image.new("L", self.size)
        layer.paste(Image.fromarray(sprite.pixels), (x, y))
        pixels = np.asarray(layer)
        covered: Mask = pixels >= TONES
        self.shade(pixels == SHADOW)
        np.copyto(self.pixels, pixels, where=covered)
        return covered


def save(path: Path, *rows: list[Canvas]) -> None:
    """Write rows of frames as one paletted PNG."""
    pixels = np.block([[frame.pixels for frame in row] for row in rows])
    image = Image.fromarray(pixels)
    image.putpalette(RGB)
    if pixels.min() < TONES:
        image.info["transparency"] = ALPHA
    image.save(path, optimize=True)
