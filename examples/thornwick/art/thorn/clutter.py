"""What stands about out of doors: fences, carts, rocks, the bridge and the barrow."""

import math

import numpy as np

from .colors import (
    AMBER,
    AURA,
    BLUE,
    CREAM,
    GHOST,
    GLOW,
    GOLD,
    GRASS,
    HAZE,
    MOOR,
    PLUM,
    RED,
    SLATE,
    STEEL,
    STONE,
    WATER,
    WOOD,
)
from .props import moss
from .sprite import Mask, Sprite, grown, moved, rim


def flame(s: Sprite, x: float, y: float, size: float, frame: int, ramp: int = AMBER) -> None:
    """Paint one of four frames of a fire whose foot is at x, y."""
    rise = (y - s.y) / (size * (2.8 + frame % 2 * 0.5))
    sway = np.sin(rise * 5 - frame * math.pi / 2) * rise * size * 0.45
    heat = np.minimum(1 - rise, 0.6 + rise * 3) - abs(s.x + 0.5 - x - sway) / size
    s.fill(heat > 0, ramp, 3.4 + heat * 4.6)
    s.fill(s.rect(x + (1, -2, 0, 2)[frame], y - size * 3 - frame, 1, 1), ramp, 6)


def fence(*, across: bool) -> Sprite:
    s = Sprite(18, 20, 1) if across else Sprite(8, 34)
    if across:
        s.bevel(s.rect(0, 6, 18, 2) | s.rect(0, 11, 18, 2), WOOD, 4.6)
    else:
        s.fill(s.rect(3, 0, 2, 18), WOOD, 8 - s.x)
    s.piece(s.rect(s.width // 2 - 2, s.height - 17, 4, 14), WOOD, 4 if across else 3)
    return s.outline().veil(s.rect(0, 16, 18, 2) if across else s.rect(5, 14, 3, 18))


def barrel() -> Sprite:
    s = Sprite(18, 24)
    staves = s.round(s.disc(9, 13, 7, 12) & s.rect(0, 5, 18, 16), WOOD, 4 - (s.x % 3 == 0) * 0.8, 1.2)
    s.fill(staves & ((s.y + abs(s.x - 8.5) // 4) % 7 == 3), STEEL, 4.4 - s.x / 6)
    s.piece(s.disc(9, 5, 6, 3), WOOD, 4 - (s.y == 5))
    return s.outline().veil(s.disc(10, 20, 8, 3.4))


def crate() -> Sprite:
    s = Sprite(20, 24)
    s.bevel(s.rect(2, 3, 14, 7), WOOD, 5 - (s.x % 4 == 1))
    s.fill(s.rect(2, 10, 14, 11), WOOD, 3 - (s.y % 3 == 0))
    s.fill(rim(s.rect(2, 10, 14, 11)) | s.line(3, 20, 15, 11, width=2), WOOD, 4)
    return s.outline().veil(s.rect(4, 9, 16, 14))


def logs() -> Sprite:
    s = Sprite(34, 26)
    for x, y in (6, 19), (13, 19), (20, 19), (27, 19), (9.5, 13), (16.5, 13), (23.5, 13):
        s.piece(s.line(x, y - 7, x, y, width=7), WOOD, 2.6)
        s.fill(s.disc(x, y, 3), WOOD, 6 - rim(s.disc(x, y, 1.8)) * 2)
    return s.outline().veil(s.disc(18, 22, 16, 3.6))


def anvil() -> Sprite:
    s = Sprite(24, 24)
    s.round(s.disc(12, 18, 6, 3.6) | s.rect(6, 13, 12, 5), WOOD, 3 + s.grain(1, 6) * 0.7)
    s.piece(s.poly(1, 5, 20, 5, 20, 8, 15, 9, 15, 11, 17, 14, 7, 14, 9, 11, 8, 9), STEEL, 2 + (s.y < 8) * 2)
    return s.outline().veil(s.disc(14, 21, 9, 2.6))


def haystack() -> Sprite:
    s = Sprite(36, 36, 2)
    s.round(
        s.disc(18, 25, 14, 21) & (s.y < 31 + s.grain(1, 40) * 2 - abs(s.x - 18) / 6),
        GOLD,
        4 + s.grain(1, 4) * 0.8 - (s.y + s.grain(2) * 2) % 8 / 9,
    )
    s.fill(s.rect(17, 1, 2, 5), WOOD, 3)
    return s.outline().veil(s.disc(20, 30, 16, 5))


def cart() -> Sprite:
    s = Sprite(52, 34, 1)
    s.bevel(s.line(34, 20, 50, 27, width=2.4), WOOD, 4)
    for x, y in (12, 8), (22, 7), (30, 9), (17, 11), (26, 12):
        s.darken(s.disc(x + 1, y + 1, 6, 5))
        s.round(s.disc(x, y, 5, 4), AMBER, 4.4 - (s.x % 3 == 0) * 0.8)
    s.piece(s.rect(4, 13, 33, 11), WOOD, 4 - (s.y % 4 == 0) - (s.x % 15 == 5))
    spokes = s.line(14, 24, 26, 24) | s.line(20, 18, 20, 30) | s.line(16, 20, 24, 28) | s.line(16, 28, 24, 20)
    s.piece(s.disc(20.5, 24.5, 7.5) & ~s.disc(20.5, 24.5, 5.6) | spokes, WOOD, 4)
    return s.outline().veil(s.disc(24, 29, 22, 4))


def lamp() -> Sprite:
    s = Sprite(24, 44)
    s.bevel(s.rect(10, 3, 3, 38) | s.rect(8, 5, 13, 2) | s.line(12, 12, 17, 6), WOOD, 3)
    s.fill(s.poly(18, 7, 21, 11, 21, 17, 15, 17, 15, 11), SLATE, 2)
    s.fill(s.rect(16, 11, 5, 6), AMBER, 6 - abs(s.x - 18) / 2)
    s.piece(s.rect(8, 37, 7, 4), STONE, 4)
    return s.outline().veil(s.disc(13, 41, 7, 2.4))


def bench() -> Sprite:
    s = Sprite(32, 22)
    s.bevel(s.rect(4, 2, 2, 17) | s.rect(26, 2, 2, 17), WOOD, 2)
    for y, height in (3, 3), (7, 2), (11, 5):
        s.piece(s.rect(2, y, 28, height), WOOD, 4.6)
    return s.outline().veil(s.rect(3, 15, 29, 6))


def washing(frame: int) -> Sprite:
    s = Sprite(60, 36)
    s.bevel(s.rect(2, 3, 2, 30) | s.rect(56, 3, 2, 30), WOOD, 4)
    for x, width, drop, ramp in (8, 15, 17, CREAM), (26, 9, 12, BLUE), (38, 13, 15, RED):
        blown = s.x - np.sin(s.y / 5 - frame * math.pi / 2 + x) * (s.y - 6) / 11
        s.fill(
            (blown >= x) & (blown < x + width) & s.rect(0, 6, 60, drop), ramp, 4.7 + np.sin(blown * 1.1) * 0.5
        )
    s.outline().fill(s.line(3, 4, 16, 6, 44, 6, 56, 4), CREAM, 3)
    return s.veil(s.disc(31, 32, 27, 2.6))


def scarecrow() -> Sprite:
    s = Sprite(28, 38)
    s.bevel(s.rect(13, 14, 2, 21) | s.rect(1, 16, 26, 2), GOLD, 3)
    s.piece(s.poly(4, 15, 23, 15, 23, 19, 18, 19, 19, 28, 14, 25, 9, 28, 9, 19, 4, 20), BLUE, 3)
    s.round(s.disc(14, 11, 4.4), AMBER, 4.4)
    s.piece(s.disc(14, 7, 8, 1.6) | s.poly(10, 6, 14, 1, 17, 6), WOOD, 3)
    s.stamp(["e..e", "....", "eeee"], 12, 10, {"e": AMBER})
    return s.outline().veil(s.disc(15, 35, 8, 2.4))


def bird(frame: int, *, swims: bool) -> Sprite:
    """Draw a hen that pecks, or a duck that bobs."""
    s = Sprite(18, 16)
    dip = (0, 0, 0, 4)[frame] if not swims else frame // 2
    s.round(
        s.disc(9, 9, 4.6, 3.2) | s.poly(11, 8, 14, 4 + swims * 2, 13, 10),
        CREAM if swims else AMBER,
        4.6 if swims else 3.4,
    )
    s.stamp(
        ["..r." if not swims else "....", ".www", "ywew", ".www", "..ww"],
        3 - dip // 3,
        2 + dip,
        {"r": RED + 3, "w": CREAM + 5, "y": AMBER + 4, "e": SLATE},
    )
    if swims:
        s.erase(s.y > 10)
        return s.outline().veil(rim(s.disc(9, 11, 6 + frame * 0.8, 2 + frame * 0.5)), HAZE)
    s.fill(s.rect(8, 12, 1, 2) | s.rect(10, 12, 1, 2), GOLD, 4)
    return s.outline().veil(s.disc(10, 14, 5, 1.6))


def butterfly(frame: int) -> Sprite:
    s, turn = Sprite(24, 28), frame * math.pi / 4
    wings = ["ab.ba", "aaeaa", ".a.a."] if frame % 2 else [".b.b.", ".aea."]
    return s.stamp(
        wings,
        round(10 + math.sin(turn) * 5),
        round(5 + math.sin(turn * 2) * 2),
        {"a": GOLD + 5, "b": CREAM + 6, "e": WOOD + 1},
    )


def bunting(width: int) -> Sprite:
    s = Sprite(width, 44)
    sag = np.rint(2 + np.sin(s.x / width * math.pi) * 9)
    for i, x in enumerate(range(6, width - 6, 9)):
        flag = (s.y > sag) & (abs(s.x - x) < 3.6 - (s.y - sag) / 2.2)
        s.bevel(flag, (RED, GOLD, BLUE, CREAM)[i % 4], 4)
    s.fill(s.y == sag, WOOD, 1)
    return s


def smoke(frame: int) -> Sprite:
    s = Sprite(28, 40, frame)
    for age in frame / 4, 1 + frame / 4, 2 + frame / 4:
        s.veil(
            s.disc(14 + age * 2.6 + math.sin(age * 3) * 1.5, 37 - age * 11, 2.4 + age * 1.2)
            & (s.grain(2) > age - 2.6),
            HAZE,
        )
    return s


def _crag(s: Sprite, mask: Mask, ramp: int = STONE) -> None:
    """Paint rock as flat facets, each lit by the way that it faces."""
    places = np.argwhere(mask)
    points = places[s.dice.randint(len(places), size=len(places) // 45 + 4)]
    facet = np.hypot(s.x[..., None] - points[:, 1], (s.y[..., None] - points[:, 0]) * 0.8).argmin(2)
    tones = 3.5 - (points - places.mean(0)) / (np.ptp(places, axis=0) + 1) @ np.array([2.6, 2.8])
    s.piece(mask, ramp, tones[facet] + s.grain(2) * 0.25)
    s.darken(mask & (facet != np.roll(facet, 1, 1)) & (s.grain(4) > 0.1))


def rock(seed: int, width: int, height: int) -> Sprite:
    s = Sprite(width + 8, height + 6, seed)
    _crag(
        s,
        s.poly(
            3,
            height + 1,
            2,
            height * 0.6,
            width * 0.3,
            3,
            width * 0.65,
            2,
            width,
            height * 0.4,
            width + 3,
            height,
            width * 0.6,
            height + 3,
        ),
    )
    moss(s, height + 1)
    return s.outline().veil(s.disc(width / 2 + 5, height + 2, width / 2 + 3, 4))


def menhir(seed: int) -> Sprite:
    s = rock(seed, 15, 34)
    s.fill(
        s.line(10, 12, 10, 24) | s.line(10, 13, 13, 16, 10, 19) | s.line(7, 15 + seed % 3 * 3, 10, 22),
        GHOST,
        4,
    )
    return s


def ruin(seed: int) -> Sprite:
    s = Sprite(56, 44, seed)
    top = 8 + (abs((s.x + 4) // 8 - 2 - seed % 3) * 5 + s.grain(8, 99) * 3) // 5 * 5
    wall = s.rect(4, 0, 46, 40) & (s.y >= top)
    s.bevel(wall, STONE, 3 + s.masonry(9, 5))
    s.bevel(moved(wall, 0, -5) & ~wall, STONE, 5 + s.grain(3) * 0.5)
    moss(s, 34)
    return s.outline().veil(s.rect(7, 28, 49, 15))


def tent() -> Sprite:
    s = Sprite(60, 46, 1)
    s.fill(s.poly(20, 10, 42, 3, 56, 31, 37, 41), CREAM, 3.2 - (s.x - s.y * 0.5) % 9 // 7 + s.grain(4) * 0.3)
    s.piece(s.poly(20, 10, 37, 41, 3, 41), CREAM, 4.4 + s.grain(2, 12) * 0.5)
    s.fill(s.poly(20, 17, 23, 32, 28, 41, 13, 41, 18, 31) | s.poly(38, 14, 42, 19, 45, 27, 40, 22), WOOD, 0)
    s.bevel(s.rect(19, 6, 2, 6) | s.rect(30, 14, 5, 5), WOOD, 4)
    return s.outline().veil(s.poly(3, 43, 40, 44, 59, 34, 50, 20))


def campfire(frame: int) -> Sprite:
    s = Sprite(28, 30)
    s.fill(s.disc(14, 22, 8, 4), RED, 1)
    for i in range(9):
        s.round(s.disc(14 + math.cos(i * 0.7 + 3) * 9, 22 + math.sin(i * 0.7 + 3) * 4.4, 2.7, 2.2), STONE, 4)
    s.piece(s.line(9, 23, 18, 19, width=2.5) | s.line(10, 19, 19, 23, width=2.5), WOOD, 3)
    flame(s.outline(), 14, 21, 5, frame)
    return s.veil(s.disc(14, 22, 14, 8), GLOW)


def planks(width: int) -> Sprite:
    """Draw a deck that is walked from side to side."""
    s = Sprite(width, 58, 2)
    s.bevel(s.rect(1, 48, width - 2, 4), WOOD, 1.6)
    boards = s.rect(1, 0, width - 2, 49) & (abs(s.y - 27) < 21 + s.grain(6, 99))
    s.fill(boards, WOOD, 4.3 + s.grain(6, 99) * 0.5 + s.grain(1, 9) * 0.4 - (s.x % 6 == 0) * 2)
    s.darken(boards & (s.x % 6 == 3) & (abs(s.y - 27) == 14), 2)
    return s.outline().veil(s.rect(10, 50, width - 20, 8))


def railing(width: int) -> Sprite:
    s = Sprite(width, 22)
    arch = 9 - np.sin(s.x / width * math.pi) * 4
    s.bevel((s.y >= arch) & (s.y < arch + 3) & s.rect(3, 0, width - 6, 22), WOOD, 4.6)
    s.piece(((s.x - 2) % ((width - 8) // 4) < 4) & (s.y > arch - 3) & (s.y < 19), WOOD, 3.6)
    return s.outline()


def waterfall(frame: int) -> Sprite:
    s = Sprite(64, 76, 4)
    streaks = np.roll(np.tile(Sprite(64, 32, 2).grain(2, 16), (3, 1))[:96], frame * 8, 0)[:76]
    fall = (abs(s.x - 31.5) < 19 + s.y / 22 + streaks) & (s.y > 3 + streaks * 3) & (s.y < 62)
    s.fill(fall, WATER, 4 + s.y / 70 + streaks * 1.1 + (abs(s.y - 14) < 3) * 0.8)
    for i in range(15):
        size = 4 + math.sin(i * 2.1 + frame * math.pi / 2) * 1.5
        s.round(s.disc(9 + i * 3.3, 60 + i * 5 % 7 - abs(i - 7) * 0.5, size), WATER, 6.2, 1)
    return s.veil(rim(s.disc(32, 64, 26 + frame * 2, 7 + frame * 1.5)), HAZE)


def barrow() -> Sprite:
    """Draw the mound. Its door is 32 pixels wide, in the middle of the bottom edge."""
    s = Sprite(240, 144, 8)
    blades = s.grain(1, 3)
    mound = ((s.x - 120) / 112) ** 2 + (
        (s.y - 96) / np.where(s.y < 96, 88, 36)
    ) ** 2 + blades * 0.03 + s.grain(18) * 0.07 < 0.97
    s.round(mound, MOOR, 3.6 + blades * 0.3 + s.grain(14, 5) * 0.5, 2.2)
    s.fill(mound & (s.grain(18, 9) + s.grain(2) * 0.5 > 0.72), PLUM, s.ink % 7 + s.grain() * 1.2)
    for i in (*range(7), *range(17, 10, -1)):
        angle = (i + 0.6) / 18.2 * math.pi
        x, y = 120 - math.cos(angle) * 106, 96 + math.sin(angle) * 34
        _crag(s, s.disc(x, y - 3, 6 + min(i, 17 - i) * 0.7, 8 + s.dice.rand() * 3))
    s.piece(s.rect(80, 92, 80, 40), STONE, 2.4 + s.masonry(9, 4))
    s.fill(s.rect(102, 90, 36, 50), SLATE, ((s.y - 114) / 8).clip(0, 4) - (s.y % 6 == 0))
    _crag(s, s.poly(89, 90, 103, 90, 103, 140, 86, 140))
    _crag(s, s.poly(136, 90, 150, 90, 153, 140, 136, 140))
    s.darken(s.rect(84, 90, 74, 9))
    _crag(s, s.poly(78, 80, 92, 72, 146, 70, 162, 79, 160, 93, 80, 94))
    for x in 100, 120, 140:
        turn = np.arctan2(s.y - 83, s.x - x) / math.tau
        far = np.hypot(s.x - x, s.y - 83)
        s.fill((far < 7) & ((far / 3.4 + turn) % 1 < 0.36), GHOST, 5)
    s.fill(
        s.opaque & (s.y < 78) & (s.y > 66 + blades * 3) & (abs(s.x - 120) < 30) & (s.grain(5, 9) > 0.2),
        GRASS,
        3 + blades,
    )
    moss(s, 140)
    crest = grown(mound) & ~s.opaque & (s.y < 80)
    s.outline().fill(crest, MOOR, 2.4 - s.x / 200)
    return s.veil(s.disc(126, 104, 114, 36)).veil(s.disc(120, 140, 20, 4), AURA)
