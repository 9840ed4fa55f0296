"""Shots, blows, puffs and the marks over people's heads."""

import math
from collections.abc import Iterator

import numpy as np

from .colors import AMBER, AURA, CREAM, GHOST, GLOW, GOLD, HAZE, RED, STEEL, WOOD
from .figure import Figure
from .sprite import Mask, Sprite, grown

WAYS = "right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right"


def _twinkle(s: Sprite, x: float, y: float, size: float) -> Mask:
    star: Mask = abs(s.x - round(x)) ** 0.6 + abs(s.y - round(y)) ** 0.6 < max(size, 0) ** 0.6
    return star


def _arrow(angle: float) -> Sprite:
    s, dx, dy = Sprite(20, 20), math.cos(angle), math.sin(angle)
    s.fill(s.line(10 - dx * 6, 10 - dy * 6, 10 + dx * 6, 10 + dy * 6), WOOD, 6)
    for tip, ramp in (7, STEEL), (-3, RED):
        x, y = 10 + dx * (tip - 2.4), 10 + dy * (tip - 2.4)
        s.fill(s.poly(10 + dx * tip, 10 + dy * tip, x - dy, y + dx, x + dy, y - dx), ramp, 5)
    return s.outline()


def _bolt(frame: int) -> Sprite:
    s = Sprite(20, 20, frame)
    reach = np.hypot(s.x - 9.5, s.y - 9.5) + s.grain(3) * 1.2
    s.fill(reach < 5.5, GHOST, 7.4 - reach * 0.8)
    s.fill(_twinkle(s, 10 + math.cos(frame * 1.57) * 7, 10 + math.sin(frame * 1.57) * 7, 2), GHOST, 6)
    return s.veil(reach < 8.5, AURA)


def _slash(angle: float, frame: int) -> Sprite:
    s, dx, dy = Sprite(40, 40), math.cos(angle), math.sin(angle)
    aside = (s.x - 20) * dy - (s.y - 20) * dx
    arc = s.disc(20, 20, 15) & ~s.disc(20 - dx * (5 - frame), 20 - dy * (5 - frame), 16)
    s.fill(arc & (abs(aside + 7 - frame * 6) < 11), STEEL, 6 - frame // 2)
    return s.veil(grown(s.opaque), HAZE)


def _spark(frame: int) -> Sprite:
    s = Sprite(32, 32)
    for i in range(7):
        dx, dy, far = math.cos(i * 0.9), math.sin(i * 0.9), (6 + frame * 2.6) * (1 - i % 2 * 0.3)
        near = far * frame / 3.6
        s.fill(s.line(16 + dx * near, 16 + dy * near, 16 + dx * far, 16 + dy * far), AMBER, 6 - frame // 2)
    s.fill(_twinkle(s, 16, 16, (9, 12, 4, 0)[frame]), CREAM, 6)
    return s.veil(grown(s.opaque), GLOW)


def _puff(frame: int) -> Sprite:
    s = Sprite(40, 40)
    for i in range(7):
        far, size = 3 + frame**0.7 * 3.2, (4, 5.4, 5, 4, 2.8, 1.6)[frame] - i % 3 * 0.45
        cloud = s.disc(20 + math.cos(i * 0.9 + 4) * far, 22 + math.sin(i * 0.9 + 4) * far * 0.7 - frame, size)
        s.round(cloud, STEEL, 5.4 - frame * 0.2, 1.2)
    return s


def _sparkle(frame: int, ramp: int) -> Sprite:
    s = Sprite(40, 56)
    for i in range(9):
        age = frame - i % 4
        star = _twinkle(s, 20 + math.cos(i * 2.4) * 11, 46 - i * 2 - age * 3.4, 4.4 - abs(age - 2) * 1.4)
        s.fill(star, ramp, 6)
    s.fill(grown(s.opaque) & ~s.opaque & (s.y % 2 == 0), ramp, 4)
    return s


def _level_up(frame: int) -> Sprite:
    s = _sparkle(frame, GOLD)
    y, wide = 50 - frame * 4, 14 - frame * 0.7
    s.fill(s.disc(20, y, wide, 4.5) & ~s.disc(20, y - 1, wide - 1.5, 3.6), GOLD, 6 - frame // 3)
    rays = (abs(s.x - 20) < wide - frame) & (s.y > 26 - frame * 4 + s.grain(2, 99) * 14) & (s.y < y)
    return s.veil(rays | s.disc(20, y, wide, 4.5), GLOW)


def _shockwave(frame: int) -> Sprite:
    s = Sprite(96, 96, frame)
    inside = 46 * ((frame + 1) / 7) ** 0.7 - np.hypot(s.x - 47.5, (s.y - 47.5) * 1.15) + s.grain(4)
    s.fill((inside > 0) & (inside < 5 - frame * 0.6), GHOST, 6.4 - inside * 0.7)
    return s.veil((inside > -1) & (inside < 12 - frame), AURA)


def _mark(rows: str, ramp: int, lift: int) -> Sprite:
    s = Sprite(12, 16).stamp(rows.split(), 3, 3 - lift, {"#": ramp})
    s.fill(s.opaque, ramp, (5.4 if ramp == GOLD else 4.4) - (s.y + lift - 3) / 6)
    return s.outline()


def figures() -> Iterator[Figure]:
    arrow, slash = Figure("arrow", anchor=(10, 18)), Figure("slash", anchor=(20, 28))
    for i, way in enumerate(WAYS):
        arrow.act("stand", [_arrow(i * math.pi / 4)], 1, way)
        if i % 2 == 0:
            slash.act("stand", [_slash(i * math.pi / 4, frame) for frame in range(4)], 20, way)
    yield from (arrow, slash)
    for name, frames, anchor, fps in (
        ("bolt", [_bolt(i) for i in range(4)], (10, 18), 14),
        ("spark", [_spark(i) for i in range(4)], (16, 25), 20),
        ("puff", [_puff(i) for i in range(6)], (20, 29), 15),
        ("sparkle", [_sparkle(i, GHOST) for i in range(8)], (20, 50), 13),
        ("level_up", [_level_up(i) for i in range(8)], (20, 50), 10),
        ("shockwave", [_shockwave(i) for i in range(7)], (48, 48), 16),
    ):
        yield Figure(name, anchor=anchor).act("stand", frames, fps)
    shout = ".####. .####. .####. .####. ..##.. ..##.. ...... ..##.. ..##.."
    ask = ".####. ###### ##..## ...### ..###. ..##.. ...... ..##.. ..##.."
    for name, rows, ramp, fps in (
        ("quest_mark", shout, GOLD, 6),
        ("quest_done", ask, GOLD, 6),
        ("alert", shout, RED, 12),
    ):
        bob = [_mark(rows, ramp, lift) for lift in range(3)]
        yield Figure(name, anchor=(6, 39)).act("stand", bob, fps, order="012210")
