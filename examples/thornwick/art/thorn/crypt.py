"""The inside of the barrow: its walls, floors and furniture."""

import numpy as np

from .clutter import flame
from .colors import AMBER, AURA, CREAM, DUSK, GHOST, GOLD, HAZE, LEAF, RED, SHADOW, SLATE, STEEL, STONE, WOOD
from .sprite import Mask, Sprite, grown, moved, rim


def floor(variant: int) -> Sprite:
    s = Sprite(16, 16, variant)
    slabs = (
        [(0, 0, 16, 16)],
        [(0, 0, 16, 8), (0, 8, 8, 8), (8, 8, 8, 8)],
        [(0, 0, 9, 16), (9, 0, 7, 7), (9, 7, 7, 9)],
    )
    s.fill(s.all, SLATE, 3)
    for x, y, width, height in slabs[variant % 3]:
        slab = s.rect(x, y, width - 1, height - 1) & ~s.rect(x, y, 1, 1)
        s.fill(slab, SLATE, 3 if s.dice.rand() < 0.14 else 4)
        s.darken(s.rect(x + width - 2, y + height - 2, 2, 2) & ~slab)
        s.darken(slab & ~moved(slab, 0, 1) & (s.grain(5) > -0.1), -1)
    s.darken(s.grain(2, 1) > 0.93)
    if variant == 20:
        s.fill(s.line(3, 0, 6, 5, 5, 8, 10, 11, 11, 15) | s.line(6, 5, 11, 3), SLATE, 3)
    return s


def face(variant: int, *, upper: bool, left: bool, right: bool) -> Sprite:
    """Draw half the height of a wall's front. `left` and `right` say where it ends."""
    s = Sprite(16, 32, variant)
    s.fill(s.all, STONE, 2.7 + s.masonry(8, 5, 0.6) * 0.9 - s.y / 40)
    s.darken(s.y < 2)
    s.bevel(s.y > 26, SLATE, 3 - (s.x == 0))
    s.fill(s.y == 31, SLATE, 1)
    if variant == 1:
        s.fill(s.grain(1, 16) * 12 + 8 - abs(s.x - 8) > s.y, LEAF, 3 + s.grain())
    if variant == 2:
        s.piece(s.disc(8, 12, 6, 6) | s.rect(2, 12, 12, 8), SLATE, 0.4)
        s.stamp(_SKULL, 5, 14, _BONE)
    s.darken((s.x == 0) & left, -1)
    s.darken((s.x > 13) & right, 2)
    return Sprite(16, 16).put(s, 0, 0 if upper else -16)


def top(open_cells: Mask, variant: int) -> Sprite:
    """Draw solid rock, edged with stones towards those of the 3 by 3 cells round it that are open."""
    s = Sprite(48, 48, variant)
    near = open_cells.repeat(16, 0).repeat(16, 1)
    s.fill(s.all, SLATE, 1)
    for x, y in s.dice.randint(20, 28, (max(0, variant - 6), 2)):
        s.round(s.disc(x, y, s.dice.uniform(2, 4.4), 2.6), SLATE, 1.8, 0.8)
    bands = []
    for _ in range(11):
        near = near | moved(near, 1, 0) | moved(near, -1, 0)
        near = near | moved(near, 0, 1) | moved(near, 0, -1)
        bands.append(near)
    s.fill(bands[10] & ((s.x + s.y) % 2 == 0) | bands[8], SLATE, 2)
    s.bevel(bands[6] & ~bands[0] & (s.x % 8 != 7) & (s.y % 8 != 7), STONE, 3)
    return Sprite(16, 16).put(s, -16, -16)


def shade(*, above: bool, left: bool) -> Sprite:
    s = Sprite(16, 16)
    return s.veil((s.y < 4) & above | (s.x < 3) & left, SHADOW).veil(
        (s.y < 8) & above | (s.x < 6) & left, DUSK
    )


_SKULL = [".cbbb.", "cbbbba", "cebbea", "bbeeba", ".baba."]
_BONE = {"a": CREAM + 2, "b": CREAM + 3, "c": CREAM + 4, "e": SLATE}


def litter() -> list[Sprite]:
    tiles = []
    for seed in range(9):
        s = Sprite(16, 16, seed)
        x, y = s.dice.randint(2, 8, 2)
        if seed < 2:
            s.stamp(_SKULL, x, y, _BONE)
        if seed < 4:
            s.stamp(
                ["c....b", ".cbbb.", "b....a"] if seed % 2 else ["cb..", "bb..", "..b.", "...b"],
                9 - x,
                11,
                _BONE,
            )
        else:
            for a, b in s.dice.randint(3, 13, (3, 2)):
                s.round(s.disc(a, b, s.dice.uniform(1.2, 2.8), 1.6), STONE, 3.4)
        tiles.append(s.veil(moved(s.opaque, 1, 1)))
    return tiles


def pillar(height: int) -> Sprite:
    s = Sprite(28, height + 6, height)
    s.bevel(s.rect(4, height - 8, 20, 11), STONE, 2.4 + (s.y < height - 2))
    shaft = (s.rect(7, 0, 14, height - 5) | s.disc(14, height - 5, 7, 2.4)) & (s.y > 3 + s.grain(3, 99) * 3)
    s.piece(shaft, STONE, 4.6 - abs(s.x - 11) / 3.6 - (s.x % 3 == 0) * 0.7 - (s.y % 13 == 0))
    if height > 30:
        s.darken(s.rect(0, 12, 28, 4))
        s.piece(s.rect(4, 1, 20, 12), STONE, 2.8 + (s.y < 8) * 1.4)
    else:
        s.bevel(shaft & ~moved(shaft, 0, 5), STONE, 4.4 + s.grain(2) * 0.6)
    s.fill(shaft & (s.grain(3, 6) + (s.y - height) / 24 > 0.2), LEAF, 2.6 + s.grain())
    return s.outline().veil(s.disc(16, height + 1, 12, 5))


def torch(frame: int) -> Sprite:
    s = Sprite(16, 28)
    s.bevel(s.rect(7, 16, 2, 9), WOOD, 4)
    s.bevel(s.poly(4, 15, 11, 15, 9, 18, 6, 18) | s.rect(6, 21, 4, 2), STEEL, 2)
    flame(s.outline(), 8, 14, 3.8, frame)
    return s


def brazier(frame: int) -> Sprite:
    s = Sprite(24, 42)
    s.bevel(s.rect(9, 26, 6, 10) | s.rect(6, 35, 12, 4), STONE, 3)
    s.round(s.disc(12, 22, 9, 7) & (s.y > 21), GOLD, 2.6)
    s.bevel(s.disc(12, 22, 9, 2.6), GOLD, 3)
    flame(s.outline(), 12, 21, 6, frame, GHOST)
    return s.veil(s.disc(13, 39, 10, 3))


def candles(frame: int) -> Sprite:
    s = Sprite(18, 20)
    for i, (x, y, height) in enumerate(((8, 14, 8), (3, 16, 5), (12, 17, 4))):
        s.bevel(s.rect(x, y - height, 3, height) | s.disc(x + 1.5, y, 3, 1.2), CREAM, 4)
        s.fill(s.rect(x + 1, y - height - 3 - (i + frame) % 2, 1, 3), AMBER, 6 - (s.y + frame) % 2)
    return s.veil(grown(s.opaque) & (s.y > 12))


def tomb(*, robbed: bool) -> Sprite:
    s = Sprite(32, 46, 3)
    s.bevel(s.rect(5, 5, 22, 38), STONE, 2 + (s.y < 35) - ((s.y > 36) & (s.x % 5 == 0)))
    if robbed:
        s.fill(s.rect(8, 8, 16, 24), SLATE, 0)
        s.stamp(_SKULL, 11, 10, _BONE)
        s.piece(s.poly(8, 24, 19, 20, 22, 15, 30, 18, 27, 39, 6, 35), STONE, 4 + s.grain(3) * 0.5)
    else:
        s.piece(s.rect(4, 3, 24, 32), STONE, 4 + s.grain(3) * 0.4)
        s.piece(s.poly(11, 13, 20, 13, 18, 31, 13, 31), STONE, 4.8)
        s.piece(s.disc(16, 9.5, 3.6), STONE, 5)
        s.darken(s.rect(15, 16, 2, 13) | s.rect(13, 18, 6, 1) | s.rect(14, 9, 1, 1) | s.rect(17, 9, 1, 1), 2)
    return s.outline().veil(s.rect(7, 8, 25, 37))


def banner() -> Sprite:
    s = Sprite(18, 30, 1)
    cloth = s.fill(s.rect(3, 3, 12, 26) & (s.y < 24 + s.grain(2, 99) * 4), RED, 2.4 + np.sin(s.x * 1.3) * 0.5)
    s.fill(cloth & (abs(s.x - 8.5) > 5) | s.poly(5, 9, 7, 11, 8.5, 8, 10, 11, 12, 9, 12, 14, 5, 14), GOLD, 3)
    s.bevel(s.rect(1, 2, 16, 2), WOOD, 3)
    return s.outline()


def web() -> Sprite:
    s = Sprite(24, 24)
    threads = s.line(0, 0, 22, 7) | s.line(0, 0, 16, 16) | s.line(0, 0, 7, 22)
    for far in 0.4, 0.7, 1:
        threads |= s.line(
            *(v * far for v in (22, 0, 18, 3, 19, 6, 14, 9, 14, 14, 9, 14, 6, 19, 3, 18, 0, 22))
        )
    return s.veil(threads, HAZE)


def toadstools() -> Sprite:
    s = Sprite(22, 20)
    for x, y, size in (9, 7, 4.6), (16, 12, 3), (4, 13, 2.6):
        s.fill(s.rect(x - 1, y, 2, 17 - y), GHOST, 3)
        s.round(s.disc(x, y + 1, size) & (s.y <= y), GHOST, 5)
    return s.outline().veil(s.disc(10, 14, 10, 5), AURA)


def hoard(seed: int) -> Sprite:
    s = Sprite(40, 24, seed)
    heap = (s.y > 4 + abs(s.x - 19) * 0.7 + s.grain(3) * 2) & s.disc(20, 12, 18, 9)
    s.round(heap | s.disc(20, 17, 19, 6) & (s.grain(2, 1) > 0.5), GOLD, 4 + s.grain(2, 1) * 1.3)
    s.round(s.disc(14, 14, 2), RED, 4)
    s.round(s.disc(25, 16, 2), GHOST, 4)
    return s.outline()


def throne() -> Sprite:
    s = Sprite(44, 60, 2)
    s.bevel(
        s.poly(8, 50, 6, 8, 13, 15, 21, 1, 22, 1, 30, 15, 37, 8, 35, 50),
        STONE,
        3.6 - s.x / 40 + s.grain(3) * 0.5,
    )
    s.piece(s.disc(22, 26, 8, 8) | s.rect(14, 26, 16, 22), RED, 1.6 + (s.y > 40))
    s.piece(s.rect(4, 36, 9, 20) | s.rect(31, 36, 9, 20) | s.rect(4, 48, 36, 8), STONE, 3 + (s.y < 44))
    s.round(s.disc(22, 12, 2.6), GHOST, 5)
    s.stamp(_SKULL, 5, 33, _BONE).stamp(_SKULL, 33, 33, _BONE)
    return s.outline().veil(s.disc(24, 55, 20, 5))


def dais() -> Sprite:
    s = Sprite(160, 60, 1)
    for step in range(3):
        slab = s.rect(2 + step * 7, 0, 156 - step * 14, 54 - step * 8)
        s.piece(slab | moved(slab, 0, 4), STONE, 2 - (s.x % 16 == 0))
        s.bevel(slab, STONE, 3.2 + s.masonry(16, 8, 0.4) * 0.7)
    return s.outline()


def carpet(height: int) -> Sprite:
    s = Sprite(32, height, height)
    cloth = (abs(s.y - height / 2) < height / 2 - 3 + s.grain(1, 999) * 3) & (
        s.grain(6) + s.grain(2) * 0.4 < 0.95
    )
    s.fill(cloth, RED, 1.9 + s.grain(8, 3) * 0.3 + (abs(s.x - 15.5) + abs(s.y % 20 - 10) == 6.5))
    s.fill(cloth & (abs(abs(s.x - 15.5) - 13) < 1), GOLD, 2 + (s.y % 4 < 2))
    s.darken(rim(cloth))
    return s


def circle() -> Sprite:
    """Draw the ring of runes that is cut in the floor of the king's hall."""
    s = Sprite(144, 104, 3)
    far, turn = np.hypot(s.x - 71.5, (s.y - 51.5) * 1.4), np.arctan2((s.y - 51.5) * 1.4, s.x - 71.5)
    cut = (
        (abs(far - 69) < 0.9)
        | (abs(far - 56) < 0.9)
        | (abs(far - 22 - abs(turn * 8 / np.pi % 2 - 1) * 30) < 1.3)
    )
    cut |= (abs(far - 62.5) < 3.6) & (turn * 9 % 1 < 0.55) & (s.grain(2, 3) > -0.1)
    s.fill(cut & (s.grain(5) > -0.7), GHOST, 2.6 + s.grain(20) * 0.8)
    return s.veil(moved(s.opaque, 0, -1))
