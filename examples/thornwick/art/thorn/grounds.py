"""Ground tiles. A tile is painted from how far inside the ground each of its corners lies, so edges curve."""

from collections.abc import Callable
from functools import cache

import numpy as np

from .colors import CREAM, DIRT, DUSK, GHOST, GRASS, MOOR, PINE, SHADOW, SLATE, STONE, WATER
from .sprite import Mask, Sprite, Tones, moved

Corners = tuple[int, ...]  # Pixels inside the ground: top left, top right, bottom left, bottom right.
STEPS = -15, -9, -3, 3, 9, 15


class Patch(Sprite):
    """A tile with 8 pixels of its surroundings on each side."""

    def __init__(self, corners: Corners, variant: int, frame: int) -> None:
        super().__init__(32, 32, variant)
        u, v = (self.x - 7.5) / 16, (self.y - 7.5) / 16
        a, b, c, d = corners
        self.depth: Tones = (a * (1 - u) + b * u) * (1 - v) + (c * (1 - u) + d * u) * v
        self.variant, self.frame = variant, frame

    def tufts(self, mask: Mask, ramp: int, tone: int) -> None:
        for _ in range(self.dice.randint(3)):
            x, y = self.dice.randint(9, 19, 2)
            if mask[y, x]:
                rows = (["a.a", ".a."], ["..a..", "a.a.a", ".a.a."], ["b..", "b.b", "a.a"])[
                    self.dice.randint(3)
                ]
                self.stamp(rows, x, y, {"a": ramp + tone - 1, "b": ramp + tone + 1})


@cache
def _shared(across: float, down: float) -> Tones:
    """Give noise that is the same in every tile, so that any two meet."""
    return np.tile(Sprite(16, 16, int(across * 7 + down)).grain(across, down), (2, 2))


def _turf(ramp: int, tone: int) -> Callable[[Patch], None]:
    def paint(p: Patch) -> None:
        turf = p.fill(p.depth + _shared(1, 3) * 3.4 + _shared(5, 5) * 2 > 0, ramp, tone)
        p.tufts(turf, ramp, tone)

    return paint


def _dirt(p: Patch) -> None:
    depth = p.depth + _shared(1, 3) * 1.5 + _shared(5, 4) * 1.8
    bare = p.fill(depth > 0, DIRT, 4 + (depth + _shared(4, 2) * 3 > 8))
    p.fill(bare & (p.grain(4, 1) > 0.8), DIRT, 4)
    p.fill(bare & ~moved(bare, 1, 2), DIRT, 3)
    p.veil(moved(bare, 0, 1) | moved(bare, 0, -1), DUSK)
    grit = bare & (p.grain() > 0.988)
    p.fill(moved(grit, 0, 1) | moved(grit, 1, 1), DIRT, 3)
    p.fill(grit, DIRT, 6)


def _cobbles(p: Patch) -> None:
    seeds = np.array([(3, 2), (11, 3), (7, 8), (15, 8), (3, 13), (11, 13)], float)
    shades = p.dice.choice([4.6, 4.6, 4.6, 4.6, 5, 5, 4], 6)
    seeds[2] += p.dice.uniform(-1.6, 1.6, 2)
    shades[3] = 4.6
    points = np.concatenate([seeds + np.array((x, y)) for x in (-8, 8, 24) for y in (-8, 8, 24)])
    stone = np.hypot(p.x[..., None] - points[:, 0], (p.y[..., None] - points[:, 1]) * 1.25).argmin(2)
    middle = points.clip(0, 31).astype(int)
    laid = p.depth[middle[:, 1], middle[:, 0]][stone] > 0
    joint = (stone != np.roll(stone, -1, 0)) | (stone != np.roll(stone, -1, 1))
    p.fill(laid, CREAM, 3)
    p.fill(laid & (shades[stone % 6] != 4.6), STONE, 5)
    p.fill(laid & moved(joint, 0, 1) & (p.grain(4) > 0), CREAM, 4)
    p.fill(laid & joint, CREAM, 2)
    p.fill(laid & joint & (p.grain(5) * 9 > p.depth - 8), MOOR, 4)


def _soil(p: Patch) -> None:
    bed = p.fill(p.depth + _shared(2, 2) > 0, DIRT, 2.2 + np.sin(p.y * np.pi / 4) * 0.8 + p.grain(2, 1) * 0.5)
    p.fill(bed & ~moved(bed, 0, 1), DIRT, 1)


def _water(bank: int, ramp: int, deep: float) -> Callable[[Patch], None]:
    def paint(p: Patch) -> None:
        depth = p.depth + _shared(5, 4) * 1.2
        hollow = depth > 0
        wet = hollow & moved(hollow, 0, 5)
        p.fill(depth > -1.5, *((GRASS, 2) if bank == DIRT else (bank, 5)))
        p.fill(hollow, bank, 1.4 + _shared(2, 5) * 0.8 + ~moved(hollow, 0, 3))
        swell = np.sin(p.frame * np.pi / 2 + p.x * np.pi / 8)
        ripple = p.depth + _shared(8, 1) * 1.3 + swell * 0.6
        p.fill(wet, ramp, deep + (ripple < 7) - (ripple > 13) * (ramp == WATER))
        p.darken(wet & ~moved(wet, 0, 3))
        p.fill(wet & (abs(depth - 3.6 - swell) < 0.5) & (_shared(4, 4) > -0.2), ramp, deep + 2)
        p.fill(wet & ~(moved(wet, 0, 1) & (depth > 1)) & (_shared(3, 3) + swell * 0.5 > -0.4), ramp, deep + 2)
        for _ in range(2):
            x, y, age = p.dice.randint(11, 18), p.dice.randint(9, 22), (p.dice.randint(4) + p.frame) % 4
            length = (2, 5, 4, 0)[age]
            p.fill(wet & p.rect(x - length // 2 + age, y, length, 1), ramp, deep + 1 + (age == 1 and x % 2))

    return paint


@cache
def _rock_face() -> Tones:
    """Give the tones of split rock, for 4 by 4 tiles that wrap round."""
    s = Sprite(64, 64, 3)
    seeds = s.dice.uniform(-1, 1, (14, 2)) * (3, 12) + [
        (x * 64 / 7, y * 32 + x * 13) for x in range(7) for y in (0, 1)
    ]
    across, down = (
        ((s.x[..., None] - seeds[:, 0] + 32) % 64 - 32),
        ((s.y[..., None] - seeds[:, 1] + 32) % 64 - 32),
    )
    block = (abs(across) ** 3 + abs(down * 0.3) ** 3).argmin(2)

    def edge(dx: int, dy: int) -> Tones:
        return np.where(block == np.roll(block, (dy, dx), (0, 1)), 0.0, 1.0)

    tones = (
        3
        + s.dice.uniform(-0.6, 0.6, 14)[block]
        + s.grain(6, 2) * 0.4
        + edge(2, 0) * 0.7
        + edge(0, 3)
        - edge(-3, 0) * 0.8
    )
    return np.where(edge(-1, 0) + edge(0, -1), 1.3, tones)


def _cliff(p: Patch) -> None:
    tones = np.roll(_rock_face(), (8 - p.variant // 4 * 16, 8 - p.variant % 4 * 16), (0, 1))[:32, :32]
    upper = np.gradient(p.depth, axis=0) > 0
    rock = p.depth + np.where(upper, _shared(8, 16) * 1.5, (tones.clip(1, 4) - 3) * 1.2) > 0
    height = np.where(upper, 1, -1) * (1 - p.depth / 14).clip(0, 1)
    p.fill(rock, STONE, np.maximum(tones + height * 1.5 - 0.2, 1))
    p.fill(rock & (tones + height > 4.3), GRASS, 3 + _shared(2, 2))
    lip = rock & (~moved(rock, 0, 3) | ~moved(rock, 0, 6) & (_shared(2, 16) + tones > 3.2))
    p.darken(moved(lip, 0, 3), 2)
    p.fill(lip, GRASS, 3 + ~moved(rock, 0, 2) * 1)
    p.fill(rock & ~upper & ~moved(rock, 0, -1), STONE, 0)
    p.veil(moved(rock, 0, 6), SHADOW)


def _moss(p: Patch) -> None:
    p.fill(p.depth * 0.1 + _shared(2, 2) * 0.4 + p.grain(5) * 0.6 > 0.4, PINE, 3 + p.grain(2) * 0.7)


PAINTERS = {
    "grass": _turf(GRASS, 4), "sunny grass": _turf(GRASS, 5), "shady grass": _turf(GRASS, 3),
    "forest floor": _turf(GRASS, 2), "moor": _turf(MOOR, 3), "dark moor": _turf(MOOR, 2), "path": _dirt,
    "cobbles": _cobbles, "soil": _soil, "cliff": _cliff, "water": _water(DIRT, WATER, 3), "moss": _moss,
    "pool": _water(SLATE, GHOST, 1),
}  # fmt: skip
FLOWING = "water", "pool"
BLOCKING = (*FLOWING, "cliff")


@cache
def tile(ground: str, corners: Corners, variant: int, frame: int) -> Sprite:
    patch = Patch(corners, variant, frame)
    PAINTERS[ground](patch)
    return Sprite(16, 16).put(patch, -8, -8)
