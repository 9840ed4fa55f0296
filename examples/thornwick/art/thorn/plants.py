"""Trees, bushes, crops, and the small growth that is sprinkled over the ground."""

import math

import numpy as np

from .colors import AMBER, BLUE, CREAM, DIRT, DUSK, GOLD, GRASS, LEAF, MOOR, PINE, PLUM, RED, STONE, WOOD
from .sprite import Sprite, moved


def foliage(s: Sprite, x: float, y: float, rx: float, ry: float, ramp: int) -> None:
    """Paint a crown as boughs, and each bough as small leaves that take their tone from where they sit."""
    count = int(rx * ry / 55) + 3
    boughs = [(y + ry * 0.55, x), (y, x)]
    for i in range(count):
        far, angle = math.sqrt((i + 1) / count), i * 2.4 + s.dice.rand() * 0.5
        boughs.append((y + (ry - 7) * far * math.sin(angle), x + (rx - 8) * far * math.cos(angle)))
    for by, bx in sorted(boughs, reverse=True):
        size = s.dice.uniform(5.5, 7.5) if rx > 13 else 4.2
        s.darken(s.disc(bx + 1, by + 3, size + 1, size * 0.8))
        whole = 3.5 - (bx - x) / rx * 0.9 - (by - y) / ry * 1.3
        s.fill(s.disc(bx, by, size, size * 0.8), ramp, max(1, whole - 1))
        leaves = [(size * math.sqrt(i / 26), i * 2.4 + bx) for i in range(27)]
        for dy, dx in sorted(((r * math.sin(a) * 0.8, r * math.cos(a)) for r, a in leaves), reverse=True):
            tone = whole - (dx * 0.6 + dy * 1.5) / size + s.dice.uniform(-0.35, 0.35)
            leaf = ["aa.", "aaa", ".aa"] if dx > 0 else [".aa", "aaa", "aa."]
            s.stamp(leaf, round(bx + dx) - 1, round(by + dy) - 1, {"a": ramp + min(6, max(1, round(tone)))})


def _trunk(s: Sprite, girth: float, ramp: int = WOOD) -> None:
    x, foot = s.width / 2, s.height - 6
    wood = s.line(x, foot - 2, x - 1, foot - 12, x + 1, foot - 28, width=girth)
    for way in -1, 1:
        wood |= s.line(x + way, foot - 6, x + way * girth * 0.6, foot - 1, x + way * girth, foot, width=3)
        wood |= s.line(x, foot - 13, x + way * 10, foot - 24, width=3)
    s.fill(wood, ramp, (3 if ramp == WOOD else 4.6) - (s.x - x) / girth * 2 + s.grain(1, 5) * 0.8)
    if ramp == CREAM:
        s.fill(wood & (s.grain(3, 1) > 0.55), STONE, 1)
    s.darken(s.y < foot - 11 + s.grain(2) * 2)


def oak(seed: int, size: int, ramp: int = LEAF, *, fruit: int = 0) -> Sprite:
    s = Sprite(size * 2 + 12, size * 2 + 17, seed)
    _trunk(s, size / 3.2)
    foliage(s, s.width / 2, size + 1, size + 1, size * 0.92, ramp)
    for i in range(fruit):
        far = size * 0.8 * math.sqrt((i + 0.5) / fruit)
        s.round(
            s.disc(
                s.width // 2 + round(far * math.cos(i * 2.4)), size + round(far * math.sin(i * 2.4) * 0.8), 2
            ),
            RED,
            4.4,
            2,
        )
    return s.outline().veil(s.disc(s.width / 2 + 3, s.height - 8, size * 0.9, 7) & (s.grain(3, 2) > -0.75))


def birch(seed: int) -> Sprite:
    s = Sprite(44, 68, seed)
    _trunk(s, 4.4, CREAM)
    foliage(s, 22, 25, 20, 24, GOLD)
    return s.outline().veil(s.disc(25, 61, 14, 5))


def pine(seed: int, tiers: int) -> Sprite:
    s = Sprite(52, 28 + tiers * 10, seed)
    _trunk(s, 5)
    for tier in reversed(range(tiers)):
        top, half = 2 + tier * 10, 8 + tier * 3.2
        for i in sorted(range(-3, 4), key=abs, reverse=True):
            x, y = 26 + half * i / 3, top + 19 - abs(i) ** 1.5 + s.dice.uniform(-1.5, 1.5)
            bough = s.poly(26, top, x + 3 - max(i, 0), y - 4, x, y, x - 3 - min(i, 0), y - 4)
            s.darken(moved(bough, 1, 2))
            s.fill(
                bough, PINE, (2.4 + (s.y - top) / 9 - i * 0.45 - tier * 0.15 + s.grain(1, 2) * 0.5).clip(1, 6)
            )
    return s.outline().veil(s.disc(29, s.height - 7, 17, 6))


def thorn(seed: int, *, blossom: bool) -> Sprite:
    """Draw a hawthorn that the wind has bent: dead, or in flower."""
    s = Sprite(72, 68, seed)
    tips = []

    def branch(x: float, y: float, angle: float, girth: float) -> None:
        to = x + math.cos(angle) * (5 + girth * 1.7), y - math.sin(angle) * (4 + girth * 1.6)
        s.bevel(s.line(x, y, *to, width=max(girth, 1.3)), WOOD if blossom else STONE, 2.4)
        if girth < 1.6:
            tips.append(to)
            return
        for way in -1, 1:
            branch(*to, angle + way * s.dice.uniform(0.3, 0.75) - 0.06, girth * 0.64)

    branch(36, 61, 1.6, 7)
    s.bevel(s.line(29, 63, 36, 58, 43, 63, width=3), WOOD if blossom else STONE, 2.4)
    if blossom:
        foliage(s, 37, 24, 33, 23, PLUM)
        s.darken((s.ink >= PLUM) & (s.ink < PLUM + 7), -1)
        s.fill((s.ink >= PLUM + 5) & (s.grain(2) > 0.35), CREAM, 6)
    return s.outline().veil(s.disc(39, 62, 20, 5), DUSK)


def bush(seed: int, ramp: int = LEAF, bloom: int = 0) -> Sprite:
    s = Sprite(30, 24, seed)
    foliage(s, 15, 12, 13, 10, ramp)
    for x, y in s.dice.randint((7, 5), (21, 15), (7 if bloom else 0, 2)):
        s.stamp(["ba", "aa"], x, y, {"a": bloom + 4, "b": bloom + 6})
    return s.outline().veil(s.disc(16, 19, 12, 4))


def stalks(seed: int, ramp: int, head: int, count: int, lean: float = 0) -> Sprite:
    """Draw a clump of wheat, reeds or tall grass."""
    s = Sprite(24, 24, seed)
    for i in range(count):
        x, foot = 4 + i * 7 % 16, 16 + i * 6 // count
        tip = x + (x - 12) * 0.15 + lean + s.dice.uniform(-1, 1), foot - s.dice.randint(7, 13)
        s.fill(s.line(x, foot, x, foot - 4, *tip), ramp, 1.2 + (foot - s.y) / 3.6 + i % 2 * 0.9)
        if head and (head == ramp or i % 3 == 0):
            s.bevel(s.rect(round(tip[0]), tip[1] - 2, 2, 4), head, 3.8 + i % 2 if head == ramp else 4)
    return s.veil(s.disc(12, 20, 10, 3), DUSK)


def fern() -> Sprite:
    s = Sprite(26, 18)
    for dx, dy in (-4, 12), (4, 13), (-10, 7), (10, 8), (-7, 2), (8, 3):
        frond = s.distance(13, 15, 13 + dx * 0.5, 14 - dy * 0.8, 13 + dx, 15 - dy) < 1 + (s.x + s.y) % 2 * 1.1
        s.darken(moved(frond, 0, 1), 2)
        s.fill(frond, LEAF, 3.2 + np.hypot(s.x - 13, s.y - 15) / 6 - dx / 20)
    return s.veil(moved(s.opaque, 1, 2))


def flowers(seed: int, ramp: int) -> Sprite:
    s = Sprite(24, 20, seed)
    s.bevel(
        s.disc(12, 13, 9, 4) & (s.grain(2) > -0.4) | s.disc(12, 10, 8, 5) & (s.grain(1, 4) > 0.2), LEAF, 3.6
    )
    key = {
        "a": ramp + 3 + (ramp == CREAM),
        "b": ramp + 4 + (ramp != RED),
        "y": WOOD + 1 if ramp == RED else GOLD + 4,
    }
    for x, y in (9, 2), (15, 4), (4, 5), (10, 7), (17, 9), (5, 11), (12, 12):
        s.stamp([".bb.", "bbya", ".aa."], x + s.dice.randint(-1, 2), y, key)
    return s.veil(moved(s.opaque, 1, 2), DUSK)


def heather() -> Sprite:
    s = Sprite(26, 16, 4)
    for x, y in (13, 7), (7, 10), (19, 10), (13, 12):
        clump = np.hypot(s.x - x, (s.y - y) * 1.3) + s.grain(1, 3) * 1.6 < 5
        s.fill(clump, PINE, 2)
        s.fill(clump & (s.y < y + 2 + s.grain() * 2), PLUM, 3.6 - (s.y - y) / 3 + s.grain() * 0.8)
    return s.veil(moved(s.opaque, 1, 1))


def vegetable(ramp: int) -> Sprite:
    s = Sprite(16, 14)
    s.bevel(s.disc(4, 9, 3, 2) | s.disc(12, 9, 3, 2), LEAF, 3)
    s.round(s.disc(8, 7, 5, 4.2), ramp, 4.4 - (abs(abs(s.x - 7.5) - 2 + abs(s.y - 7) / 3) < 0.6))
    s.fill(s.rect(7, 2, 2, 2), LEAF, 4)
    return s.outline().veil(s.disc(9, 11, 7, 2.4))


def sunflower() -> Sprite:
    s = Sprite(14, 28)
    s.bevel(s.rect(6, 8, 2, 17) | s.disc(4, 16, 2.6, 1.5) | s.disc(10, 19, 2.6, 1.5), LEAF, 4)
    s.round(s.disc(7, 7, 5), GOLD, 5 - (s.x + s.y) % 2 * 0.7)
    s.round(s.disc(7, 7, 2.4), WOOD, 2.6)
    return s.outline().veil(s.disc(8, 25, 5, 2))


def _motif(rows: str, ramp: int, most: int) -> list[Sprite]:
    key = {
        "a": ramp + 3,
        "b": ramp + 4,
        "c": ramp + 5,
        "d": ramp + 6,
        "y": GOLD + 4,
        "g": GRASS + 2,
        "w": CREAM + 5,
        "_": DUSK,
    }
    tiles = [Sprite(16, 16, ramp * 9 + i) for i in range(5)]
    lines = rows.split()
    for s in tiles:
        for x, y in s.dice.randint(0, (17 - len(lines[0]), 17 - len(lines)), (s.dice.randint(most) + 1, 2)):
            s.stamp(lines, x, y, key)
    return tiles


DAISIES = _motif(".d. dyd .d. .g_", CREAM, 3)
POPPIES = _motif("bc ab g. g_", RED, 4)
BLUEBELLS = _motif(".d. cb. .cb .g. gg_", BLUE, 3)
BUTTERCUPS = _motif("dc cb g_", GOLD, 4)
HEATHER = _motif("..c... c.b.c. b.acb. abaab. .gagg_", PLUM, 3)
TOADSTOOLS = _motif(".bwb. bbbwa aaaaa ..w__", RED, 2)
FALLEN_LEAVES = _motif("cb. .ba", AMBER, 5)
PEBBLES = _motif(".cd. bcba _aa_", STONE, 2) + _motif("cb __", DIRT, 3)
TUFTS = _motif("..d.... c.c..d. c.b.c.. .bbab.c .gaggb_", GRASS, 2)
DRY_TUFTS = _motif("..d.... c.c..d. c.b.c.. .bbab.c .gaggb_", MOOR, 2)
LILIES = _motif("..cccc... .cdcccb.. cccb..... bcccccbb. .abbbbba_", LEAF, 2) + _motif(
    "...d.... .cdwdc.. .cwywcg. ggcccggg .gggggg_", PLUM, 1
)
