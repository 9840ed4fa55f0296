"""Trees, bushes and flowers."""

import math

from canvas import Canvas, shift
from palette import GOLD, LEAF, RED, WHITE, WOOD


def _crown(c: Canvas, x: float, y: float, radius: float, ramp: int) -> None:
    """Heap up clumps of leaves, each lit by itself and by its place in the whole."""
    count = int(radius * radius / 26) + 4
    clumps = []
    for i in range(count):
        reach, angle = (radius - 6) * math.sqrt(i / count), i * 2.4 + c.random.random() * 0.6
        clumps.append((y + reach * math.sin(angle) * 0.85, x + reach * math.cos(angle)))
    leaves = c.noise(2, 2)
    for cy, cx in sorted(clumps, reverse=True):
        size = c.random.uniform(4.5, 6) + radius / 10
        clump = c.oval(cx, cy, size, size * 0.8) | (c.oval(cx, cy, size + 1.5, size) & (leaves > 0.2))
        whole = ((c.x - x) * 0.7 + (c.y - y) * 1.3) / radius
        own = ((c.x - cx) * 0.4 + (c.y - cy) * 0.8) / size
        c.paint(clump, ramp, (2.9 - whole * 0.85 - own * 1.5 + leaves * 0.4).clip(1, 5))


def tree(radius: int, seed: int, ramp: int = LEAF, fruit: int = 0) -> Canvas:
    """Draw a tree that is three radii square, with its foot at the centre, 8 pixels above the bottom."""
    c = Canvas(radius * 3, radius * 3, seed)
    x, foot, girth = radius * 1.5, radius * 3 - 8, radius // 7
    trunk = c.box(x - girth, radius, girth * 2, foot - radius) | c.oval(x, foot - 1, girth + 3, 2.5)
    c.paint(trunk, WOOD, 2.3 - (c.x - x) / girth * 0.8 + c.noise(1, 5) * 0.7)
    c.shade(c.y < radius * 2 + 4 + c.noise(2, 2) * 2)
    _crown(c, x, radius + 5, radius + 2, ramp)
    for i in range(fruit):
        reach = radius * 0.75 * math.sqrt((i + 0.5) / fruit)
        c.block(c.box(x + reach * math.cos(i * 2.4), radius + 3 + reach * math.sin(i * 2.4), 3, 3), RED, 3)
    return c.finish(c.oval(x + 5, foot, radius * 0.9, 7.5))


def pine(seed: int) -> Canvas:
    """Draw a pine with its foot at 36, 64."""
    c = Canvas(72, 72, seed)
    c.block(c.box(33, 54, 6, 11), WOOD, 2)
    for tier in range(4, -1, -1):
        down = c.y - 1 - tier * 9
        bough = (abs(c.x - 35.5) < down * (0.6 + tier * 0.11)) & (c.y > 1)
        bough &= down + c.noise(2, 30) * 2 + (c.x - 35.5) ** 2 / 70 < 15 + tier * 1.6
        c.shade(shift(bough, 1, 3))
        c.paint(bough, LEAF, (1.4 + down / 14 - (c.x - 36) / 11 + c.noise(1, 3) * 0.5).clip(1, 4))
    return c.finish(c.oval(41, 64, 18, 7))


def bush(seed: int, blossom: int = LEAF) -> Canvas:
    """Draw a round bush, dotted with the lightest tones of a ramp."""
    c = Canvas(28, 24, seed)
    _crown(c, 13, 11, 10, LEAF)
    dots = c.solid() & (c.noise(1, 1) > 0.93)
    c.paint(shift(dots, 1, 0) | shift(dots, 0, 1) | shift(dots, 1, 1), blossom, 3)
    c.paint(dots, blossom, 5)
    return c.finish(c.oval(16, 18, 12, 5))


def pumpkin(ramp: int) -> Canvas:
    """Draw a pumpkin, or in green a cabbage."""
    c = Canvas(12, 11)
    c.block(c.oval(5.5, 5.5, 4.5, 3.5), ramp, 4 - (c.x % 3 == 1) * 1.0)
    c.paint(c.box(5, 1, 1, 3), LEAF, 3)
    return c.finish(c.oval(7, 8, 5, 2.5))


def flower(ramp: int) -> Canvas:
    """Draw four petals on a stalk."""
    c = Canvas(4, 6)
    c.paint(c.shape(1, 2, 1, 5, 3, 3, line=1), LEAF, 2)
    c.paint(c.box(0, 1, 3, 1) | c.box(1, 0, 1, 3), ramp, 5 if ramp == WHITE else 4)
    c.paint(c.box(1, 1, 1, 1), GOLD, 2)
    return c
