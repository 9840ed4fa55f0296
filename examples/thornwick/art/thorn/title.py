"""The title screen's picture: Thornwick at nightfall, and the barrow awake on the far hill."""

from collections.abc import Iterator

import numpy as np

from .colors import AMBER, BLUE, CREAM, GHOST, GOLD, PINE, PLUM, RED, SLATE, STEEL, WOOD
from .figure import Figure
from .plants import foliage
from .sprite import Mask, Sprite, Tones, moved

_SKY = np.array([BLUE, BLUE + 1, PLUM + 2, PLUM + 3, PLUM + 4, RED + 5, RED + 6, AMBER + 6], np.uint8)


def _sky(s: Sprite) -> None:
    dither = (s.x + s.y) % 2 * 0.16 + s.y % 2 * 0.08
    glow = 7.6 - np.hypot((s.x - 330) / 92, (s.y - 172) / 23.5) + s.grain(90, 4) * 0.14
    s.ink = _SKY[(glow + dither).clip(0, 7).astype(int)]
    s.fill((s.grain() > 0.993) & (glow < 2.6), BLUE, 5 + s.grain() * 2)
    s.fill(s.disc(300, 34, 13) & ~s.disc(295, 29, 12), CREAM, 5.6)
    cloud = (
        s.grain(80, 9)
        + s.grain(22, 4) * 0.35
        + s.grain(7, 3) * 0.12
        - abs(s.y - 104) / 85
        - (s.x < 200) * (200 - s.x) / 400
        > 0.28
    )
    s.ink[cloud] = _SKY[(glow - 1).clip(1, 3).astype(int)][cloud]
    lit = cloud & ~moved(cloud, -1, -2)
    s.ink[lit] = _SKY[(glow + 2).clip(0, 7).astype(int)][lit]


def _ridge(s: Sprite, line: Tones, ramp: int, tone: float) -> Mask:
    land = s.fill(s.y > line, ramp, tone)
    s.fill(land & ~moved(land, -1, 1) & (s.x > 170), ramp, tone + 1)
    return land


def _firs(s: Sprite, line: Tones, columns: range, height: int, color: int) -> None:
    for x in columns:
        down = s.y - line[0, x] + height * s.dice.uniform(0.5, 1)
        s.ink[(abs(s.x - x) < down * 0.3 - down % 4 * -0.3 - 0.4) & (s.y < line + 3)] = color


def _cottage(s: Sprite, x: int, y: int, width: int) -> None:
    s.fill(s.rect(x, y - 11, width, 14), SLATE, 2 + (s.x > x + width - 7))
    s.fill(s.rect(x + 4, y - 26, 3, 8), SLATE, 1)
    cover = s.fill(
        s.poly(x - 2, y - 10, x + 4, y - 21, x + width - 5, y - 21, x + width + 1, y - 10), PLUM, 1
    )
    s.fill(cover & ~moved(cover, -1, 1), PLUM, 4)
    s.fill(s.rect(x + 3, y - 7, width - 6, 4) & ((s.x - x) % 8 > 4), AMBER, 5)
    s.ink[s.line(x + 5, y - 28, x + 7, y - 33, x + 5, y - 38, x + 10, y - 45)] = PLUM + 3


def _belfry(s: Sprite, x: int, y: int) -> None:
    tower = s.rect(x - 11, y - 66, 22, 68) | s.rect(x - 13, y - 41, 26, 3)
    tower &= ~(s.disc(x, y - 56, 7, 7) | s.rect(x - 7, y - 56, 14, 13))
    tower |= s.poly(x - 16, y - 66, x - 6, y - 78, x, y - 98, x + 5, y - 78, x + 15, y - 66)
    s.fill(
        tower
        | s.rect(x, y - 104, 1, 8)
        | s.rect(x - 3, y - 102, 7, 1)
        | s.line(x, y - 63, x, y - 54, x - 1, y - 50),
        SLATE,
        1,
    )
    s.fill(tower & (s.y > y - 38), SLATE, 1.7 + s.masonry(6, 4, 0.4) * 0.6)
    s.fill(tower & ~moved(tower, -1, 0), RED, 5 - (s.y > y - 40) * 3)
    s.fill(s.disc(x, y - 8, 4, 5) | s.rect(x - 4, y - 8, 8, 9), AMBER, 4.6)


def _hero(s: Sprite, x: int, y: int) -> None:
    h = Sprite(64, 64)
    h.fill(
        h.line(29, 44, 27, 58, width=5.4) | h.line(35, 44, 37, 58, 39, 59, width=5.4), WOOD, 1 + (h.y > 51)
    )
    h.fill(h.poly(27, 26, 37, 26, 39, 46, 25, 47) | h.line(38, 29, 42, 40, width=4), BLUE, 1.6)
    h.fill(h.poly(27, 25, 35, 26, 30, 44, 22, 50, 19, 46, 13, 47, 20, 35), BLUE, 1 + (h.x + h.y) % 7 // 5)
    h.fill(
        h.poly(26, 22, 24, 16, 22, 14, 27, 12, 29, 9, 32, 11, 36, 10, 39, 15, 38, 21, 34, 24),
        AMBER,
        1.3 + h.grain(1, 4) * 0.6,
    )
    h.fill(h.line(37, 25, 27, 25, 20, 22, 14, 25, 8, 22, width=3.2), RED, 2 + (h.y < 24))
    h.fill(h.line(43, 41, 51, 58, width=2) | h.line(40, 44, 46, 41), STEEL, 4)
    h.darken(h.opaque & ~moved(h.opaque, -1, 1), -3)
    s.put(h, x - 32, y - 60)


def figures() -> Iterator[Figure]:
    s = Sprite(480, 270, 11)
    _sky(s)
    _ridge(s, 152 + s.grain(70, 999) * 13 + s.grain(14, 999) * 2.5, PLUM, 4)
    hill = 180 - np.exp(-(((s.x - 415) / 66) ** 2)) * 38 + s.grain(50, 999) * 5
    top = int(hill[0, 415])
    beam = abs(s.x - 415 - np.sin(s.y / 13) * (top - s.y) / 14) < (s.y - top + 78) / 11
    s.fill(beam & (s.y > top - 70) & ((s.y % 2 == 0) | (s.y > top - 26)), GHOST, 5 + (abs(s.x - 415) < 3))
    _ridge(s, hill, PLUM, 3)
    s.fill(s.disc(415, top + 6, 27, 16) & (s.y < top + 7), PLUM, 2)
    for x in 378, 385, 446, 453:
        s.fill(s.rect(x, hill[0, x] - 7, 3, 10), PLUM, 2)
    s.fill(s.rect(412, top - 2, 6, 9), GHOST, 6)
    s.fill(s.line(415, top + 8, 405, top + 15, 418, top + 22, 392, top + 34, 360, top + 44), PLUM, 4)
    woods = 194 + s.grain(60, 999) * 7
    _firs(s, woods, range(0, 480, 4), 17, PLUM + 2)
    s.fill(s.y > woods, PLUM, 2)
    s.fill((abs(s.y - 203) < 6) & (s.grain(60, 2) > 0.3) & (s.y % 2 == 0), PLUM, 3)
    green = 222 - np.exp(-(((s.x - 300) / 80) ** 2)) * 16 + s.grain(40, 999) * 2
    _firs(s, green, range(0, 225, 7), 30, BLUE)
    _firs(s, green, range(400, 480, 8), 30, BLUE)
    _ridge(s, green, SLATE, 2)
    s.fill((s.y > green + 4) & (s.grain(30, 2) + (s.y - 226) / 22 > 0.2), SLATE, 1)
    s.fill(s.line(308, 208, 322, 224, 300, 238, 250, 244, 225, 252, width=3.4), PLUM, 2)
    for x, y in (246, 200), (352, 200), (398, 212), (212, 214):
        tree = Sprite(40, 32, x)
        foliage(tree, 20, 16, 15, 13, SLATE)
        tree.darken(tree.all, 2)
        s.put(tree, x - 20, y - 16)
    _belfry(s, 308, 208)
    for x, y, width in (
        (262, 211, 30),
        (326, 212, 28),
        (228, 220, 27),
        (360, 220, 32),
        (286, 226, 34),
        (332, 232, 26),
    ):
        _cottage(s, x, y, width)
    near = 260 - np.exp(-(((s.x - 186) / 70) ** 2)) * 40 + s.grain(1, 999) * 2.5 + s.grain(20, 999) * 2
    s.fill(s.y > near, PINE, (2.4 - (s.y - near) / 9 + s.grain(1, 4) * 0.8).clip(0, 3))
    _hero(s, 190, 224)
    bough = Sprite(480, 270, 2)
    for x, y in (470, 250), (432, 268), (10, 262):
        foliage(bough, x, y, 34, 26, PINE)
    bough.darken(bough.all, 3)
    s.put(bough, 0, 0)
    s.fill((s.grain() > 0.998) & (s.y > 228) & (s.x > 170), GOLD, 5)
    yield Figure("title", [s])
