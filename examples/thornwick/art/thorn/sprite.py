"""A small picture in the palette's colours, and the brushes that paint it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from .colors import ALPHA, CLEAR, RGB, SHADOW, TONES

Mask = NDArray[np.bool_]
Tones = NDArray[Any]


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    """Slide a mask. What comes in from outside is empty."""
    edge = max(abs(dx), abs(dy))
    return np.pad(mask, edge)[edge - dy :, edge - dx :][: mask.shape[0], : mask.shape[1]]


def grown(mask: Mask) -> Mask:
    """Widen a mask by a pixel."""
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def rim(mask: Mask) -> Mask:
    """Select a mask's outermost pixels."""
    return mask & grown(~mask)


class Sprite:
    """Pixels, with the coordinates `x` and `y` of each, and dice of its own."""

    def __init__(self, width: int, height: int, seed: int = 0) -> None:
        self.width, self.height = width, height
        self.ink: Tones = np.zeros((height, width), np.uint8)
        self.x: Tones = np.arange(width)[None, :] + np.zeros((height, 1))
        self.y: Tones = np.arange(height)[:, None] + np.zeros((1, width))
        self.dice = np.random.RandomState(seed)

    @property
    def opaque(self) -> Mask:
        return np.greater_equal(self.ink, TONES)

    @property
    def all(self) -> Mask:
        return np.ones(self.ink.shape, bool)

    def rect(self, left: float, top: float, width: float, height: float) -> Mask:
        across, down = self.x - left, self.y - top
        return np.logical_and((across >= 0) & (across < width), (down >= 0) & (down < height))

    def disc(self, x: float, y: float, rx: float, ry: float = 0) -> Mask:
        return np.less(((self.x + 0.5 - x) / rx) ** 2 + ((self.y + 0.5 - y) / (ry or rx)) ** 2, 1)

    def poly(self, *points: float) -> Mask:
        stencil = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(stencil).polygon([round(p) for p in points], 1)
        return np.array(stencil)

    def line(self, *points: float, width: float = 1) -> Mask:
        """Select a stroke through x y pairs."""
        if width == 1:
            stencil = Image.new("1", (self.width, self.height))
            ImageDraw.Draw(stencil).line([round(p) for p in points], 1)
            return np.array(stencil)
        return np.less(self.distance(*points), width / 2)

    def distance(self, *points: float) -> Tones:
        """Measure how far each pixel is from a path of x y pairs."""
        least: Tones = np.full(self.ink.shape, 1e9)
        for i in range(0, len(points) - 2, 2):
            x, y = self.x + 0.5 - points[i], self.y + 0.5 - points[i + 1]
            dx, dy = points[i + 2] - points[i], points[i + 3] - points[i + 1]
            along = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9)).clip(0, 1)
            least = np.minimum(least, np.hypot(x - along * dx, y - along * dy))
        return least

    def grain(self, across: float = 1, down: float = 0) -> Tones:
        """Make noise from -1 to 1 with bumps of a size. It wraps round, so tiles of it have no seams."""
        field: Tones = self.dice.uniform(
            -1, 1, (max(1, round(self.height / (down or across))), max(1, round(self.width / across)))
        )
        for size in self.height, self.width:
            place = np.arange(size) * len(field) / size
            low, part = place.astype(int), (place % 1)[:, None]
            part = part * part * (3 - 2 * part)
            field = (field[low] * (1 - part) + field[(low + 1) % len(field)] * part).T
        return field

    def masonry(self, width: int, height: int, vary: float = 0.7) -> Tones:
        """Give the tones of staggered blocks, about 0: dark joints, lit upper edges and uneven faces."""
        row = (self.y // height).astype(int)
        along = (self.x + row % 2 * (width // 2)).astype(int)
        face = self.dice.uniform(-vary, vary, (self.height, self.width + width))[row, along // width]
        joint = (self.y % height == height - 1) | (along % width == 0)
        return np.where(joint, -1.2, face + (self.y % height == 0) * 0.45)

    def fill(self, mask: Mask, ramp: int, tone: float | Tones) -> Mask:
        self.ink = np.where(mask, ramp + np.rint(tone).clip(0, TONES - 1), self.ink).astype(np.uint8)
        return mask

    def bevel(self, mask: Mask, ramp: int, tone: float | Tones) -> Mask:
        """Fill a mask, lighter at its upper left edges and darker at the others."""
        lit = ~moved(mask, 0, 1) | ~moved(mask, 1, 0)
        dark = ~moved(mask, 0, -1) | ~moved(mask, -1, 0)
        return self.fill(mask, ramp, tone + lit * 1.0 - dark * 1.0)

    def piece(self, mask: Mask, ramp: int, tone: float | Tones) -> Mask:
        """Bevel a mask, and part it from what is behind by a dark line."""
        self.darken(grown(mask), 2)
        return self.bevel(mask, ramp, tone)

    def round(self, mask: Mask, ramp: int, tone: float | Tones, depth: float = 1.6) -> Mask:
        """Fill a mask as a rounded solid."""
        if not mask.any():
            return mask
        u, v = ((a - a[mask].mean()) / (np.ptp(a[mask]) / 2 + 0.5) for a in (self.x, self.y))
        light = np.sqrt((1 - (u * u + v * v) * 0.7).clip(0, 1)) * 0.9 - u * 0.55 - v * 0.6 - 0.65
        return self.fill(mask, ramp, np.maximum(tone + light * depth, 1))

    def darken(self, mask: Mask, tones: int = 1) -> None:
        """Take what is painted under a mask down its ramp; or up, if `tones` is negative."""
        tone = self.ink.astype(int) % TONES
        changed = self.ink - tone + (tone - tones).clip(0, TONES - 1)
        self.ink = np.where(mask & self.opaque, changed, self.ink).astype(np.uint8)

    def veil(self, mask: Mask, color: int = SHADOW) -> "Sprite":
        """Put a see-through colour where nothing is painted yet."""
        self.ink[mask & (self.ink == CLEAR)] = color
        return self

    def erase(self, mask: Mask) -> None:
        self.ink[mask] = CLEAR

    def outline(self) -> "Sprite":
        """Draw round all that is opaque, in the darkest tone of the colour beside."""
        inner, darkest = self.opaque, self.ink - self.ink % TONES
        for dx, dy in (0, -1), (1, 0), (-1, 0), (0, 1):
            edge = moved(inner, dx, dy) & ~inner
            self.ink[edge] = np.roll(darkest, (dy, dx), (0, 1))[edge]
        return self

    def stamp(self, rows: Sequence[str], left: int, top: int, key: Mapping[str, int]) -> "Sprite":
        """Paint rows of letters, each of which stands for a colour. A dot is left out."""
        for y, row in enumerate(rows, top):
            for x, letter in enumerate(row, left):
                if letter != "." and 0 <= x < self.width and 0 <= y < self.height:
                    self.ink[y, x] = key[letter]
        return self

    def put(self, other: "Sprite", left: int, top: int) -> "Sprite":
        """Paint another sprite on this one."""
        rows, columns = np.nonzero(other.ink)
        y, x = rows + top, columns + left
        inside = (x >= 0) & (x < self.width) & (y >= 0) & (y < self.height)
        ink, y, x = other.ink[rows, columns][inside], y[inside], x[inside]
        wins = (ink >= TONES) | (self.ink[y, x] < TONES)
        self.ink[y[wins], x[wins]] = ink[wins]
        return self

    def mirrored(self) -> "Sprite":
        twin = Sprite(self.width, self.height)
        twin.ink = self.ink[:, ::-1].copy()
        return twin

    def save(self, path: Path) -> None:
        picture = Image.frombytes("P", (self.width, self.height), self.ink.tobytes())
        picture.putpalette(RGB)
        path.parent.mkdir(exist_ok=True)
        picture.save(path, optimize=True, transparency=ALPHA)


def sheet(frames: Sequence[Sprite], columns: int) -> Sprite:
    """Lay frames of one size out in rows."""
    width, height = frames[0].width, frames[0].height
    whole = Sprite(width * min(columns, len(frames)), height * -(-len(frames) // columns))
    for i, frame in enumerate(frames):
        whole.put(frame, i % columns * width, i // columns * height)
    return whole
