"""Trees, bushes and flowers."""

import math

from canvas import Canvas, shift
from palette import GOLD, LEAF, RED, WHITE, WOOD


def _crown(c: Canvas, x: float, y: float, radius: float, ramp: int) -> None:
    """Heap up clumps of leaves, each lit by itself and by its place in the whole."""
    count = int(radius * radius / 14) + 3
    clumps = []
    for i in range(count):
        reach, angle = (radius - 6) * math.sqrt(i / count), i * 2.4 + c.random.random() * 0.6
        clumps.append((y + reach * math.sin(angle) * 0.85, x + reach * math.cos(angle)))
    leaves = c.noise(2, 2)
    for cy, cx in sorted(clumps, reverse=True):
        size = c.random.uniform(5.5, 7.5)
        clump = c.oval(cx, cy, size, size * 0.8) | (c.oval(cx, cy, size + 1.5, size) & (leaves > 0.2))
        whole = ((c.x - x) * 0.7 + (c.y - y) * 1.3) / radius
        own = ((c.x - cx) * 0.4 + (c.y - cy) * 0.8) / size
        c.paint(clump, ramp, (3 - whole - own + leaves * 0.45).clip(1, 5))


def tree(radius: int, seed: int, ramp: int = LEAF, fruit: int = 0) -> Canvas:
    """Draw a tree that is three radii square, with its foot at the centre, 8 pixels above the bottom."""
    c = Canvas(radius * 3, radius * 3, seed)
    x, foot, girth = radius * 1.5, radius * 3 - 8, radius // 7
    trunk = c.box(x - girth, radius, girth * 2, foot - radius) | c.oval(x, foot - 1, girth + 3, 2.5)
    c.paint(trunk, WOOD, 2.3 - (c.x - x) / girth * 0.8 + c.noise(1, 5) * 0.7)
    c.shade(c.y < radius * 2 + 1 + c.noise(2, 2) * 2)
    _crown(c, x, radius + 2, radius, ramp)
    for i in range(fruit):
        reach = radius * 0.75 * math.sqrt((i + 0.5) / fruit)
        c.block(c.box(x + reach * math.cos(i * 2.4), radius + reach * math.sin(i * 2.4), 2, 2), RED, 3)
    return c.finish(c.oval(x + 5 + c.random.random(), foot, radius * 0.9, 7.5))


def bush(seed: int, blossom: int = LEAF) -> Canvas:
    """Draw a round bush, dotted with the lightest tones of a ramp."""
    c = Canvas(28, 24, seed)
    _crown(c, 13, 11, 10, LEAF)
    dots = c.solid() & (c.noise(1, 1) > 0.9)
    c.paint(dots | shift(dots, 1, 0), blossom, 4)
    return c.finish(c.oval(16, 18, 12, 5))


def flower(ramp: int) -> Canvas:
    """Draw four petals on a stalk."""
    c = Canvas(4, 6)
    c.paint(c.shape(1, 2, 1, 5, 3, 3, line=1), LEAF, 2)
    c.paint(c.box(0, 1, 3, 1) | c.box(1, 0, 1, 3), ramp, 5 if ramp == WHITE else 4)
    c.paint(c.box(1, 1, 1, 1), GOLD, 2)
    return c
