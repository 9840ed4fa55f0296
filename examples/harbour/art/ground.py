"""The flat parts of the page: sea, beach, grass, streets and pier, and where they can be walked on."""

import numpy as np
from canvas import Canvas, Mask, blur, shift
from palette import GRASS, SAND, SEA, STONE, WHITE, WOOD

_BED = 166, 232, 222, 232, 222, 236, 166, 264


def _sea(c: Canvas, land: Mask) -> None:
    near = blur(land, 5)
    depth = 1.25 + blur(land, 44) * 3.6 + blur(land, 12) * 2.2 + c.noise(14, 2) * 0.2 + c.noise(50, 20) * 0.15
    c.paint(~land, SEA, depth.clip(1, 4))
    for _ in range(260):
        x, y, length = c.random.randrange(800), c.random.randrange(290, 480), c.random.randrange(2, 6)
        wave = c.box(x, y, length, 1) | c.box(x - 2, y + 1, 2, 1) | c.box(x + length, y + 1, 2, 1)
        c.paint(wave & ~land, SEA, depth.clip(1, 4) + 1)
    c.paint(~land & (abs(near - 0.09 + c.noise(7, 5) * 0.04) < 0.018) & (c.noise(9, 4) > -0.2), SEA, 5)
    c.paint(~land & (near + c.noise(4, 3) * 0.08 > 0.36), WHITE, 5)


def _grass(c: Canvas, lawn: Mask) -> None:
    c.paint(shift(lawn, 0, 2), SAND, 2)
    c.paint(lawn, GRASS, 3.3 + c.noise(44, 26) * 0.45 + c.noise(2, 3) * 0.13)
    roots = lawn & (c.noise(1, 1) > 0.985) & (c.noise(20, 14) > -0.1)
    c.shade(
        lawn & (roots | shift(roots, -1, -1) | shift(roots, 2, 0) | shift(roots, 2, -1) | shift(roots, 3, -2))
    )
    tips = lawn & (c.noise(1, 1) > 0.993)
    c.paint(lawn & (tips | shift(tips, 0, 1)), GRASS, 4.4 + c.noise(9, 9))
    c.paint(lawn & ~shift(lawn, 0, -1), GRASS, 2)


def _cobbles(c: Canvas, street: Mask) -> None:
    """Give each pixel to the nearest of a jittered grid of stones, and lay those whose middle is paved."""
    jitter_x, jitter_y, tone = c.noise(1, 1), c.noise(1, 1), c.noise(1, 1)
    nearest, stone = np.full(street.shape, np.inf), np.zeros(street.shape, int)
    for down, across in np.ndindex(3, 3):
        row, column = (c.y // 6 + down - 1).astype(int), (c.x // 8 + across - 1).astype(int)
        x = column * 8 + 2 + row % 2 * 4 + jitter_x[row, column] * 2
        y = row * 6 + 3 + jitter_y[row, column] * 1.2
        distance = np.hypot(c.x - x, (c.y - y) * 1.3)
        middle = np.ravel_multi_index((y.astype(int), x.astype(int)), street.shape, mode="clip")
        stone, nearest = np.where(distance < nearest, middle, stone), np.minimum(distance, nearest)
    laid, shade = street.ravel()[stone], tone.ravel()[stone]
    joint = (stone != np.roll(stone, -1, 0)) | (stone != np.roll(stone, -1, 1))
    c.paint(laid, STONE, 4 - joint * 1.0)
    c.paint(laid & ~joint & shift(joint, 0, 1) & (shade < 0.2), STONE, 5)
    c.paint(laid & ~joint & (shade > 0.88), STONE, 5)
    c.shade(laid & (shade < -0.88))
    c.paint(laid & joint & (c.noise(22, 16) + c.noise(2, 2) * 0.5 > 0.95), GRASS, 3)


def _pier(c: Canvas) -> Mask:
    deck = c.box(440, 280, 40, 72) | c.box(392, 328, 88, 24)
    c.shade(shift(deck, 6, 9) & (c.y > 288))
    c.paint(shift(deck, 0, 3), WOOD, 1)
    c.paint(deck, WOOD, 3.2 + c.courses(56, 4) + c.noise(9, 1) * 0.4)
    c.paint(deck & ~(shift(deck, 1, 0) & shift(deck, -1, 0)), WOOD, 1)
    for x, y in (436, 302), (479, 302), (479, 324), (388, 324), (388, 348), (434, 350), (479, 348):
        c.paint(c.oval(x + 2.5, y + 14, 5, 2), SEA, 5)
        c.paint(c.box(x - 1, y - 1, 7, 15), WOOD, 0)
        c.paint(c.box(x, y, 5, 14), WOOD, 3.2 - (c.x - x) / 2.4 + (c.y < y + 3) * 2)
        c.paint(c.box(x, y + 5, 5, 2), SAND, 3 - (c.x % 2))
    return deck


def draw(c: Canvas) -> tuple[Mask, Mask]:
    """Paint the ground. Select all that can be stood on, and the part of that which is grass."""
    rough = c.noise(18, 14) * 0.12
    coast = c.shape(0, 0, 800, 0, 800, 372, 764, 408, 690, 412, 648, 372, 630, 318, 570, 290, 290, 288,
                    246, 310, 190, 322, 130, 364, 60, 384, 0, 376)  # fmt: skip
    quay = c.box(280, 240, 288, 48)
    land = (blur(coast, 9) + rough > 0.5) & ~c.box(280, 288, 288, 99) | quay
    wall = c.box(280, 288, 288, 13)
    cliff = shift(land, 0, 13) & ~land & (c.x >= 568)
    _sea(c, land | wall | cliff)
    c.paint(land, SAND, (blur(land, 7) * 4.2 - 0.1).clip(2, 4) + c.noise(5, 1) * 0.3 - (c.noise(1, 1) > 0.97))
    c.block(cliff, STONE, 2 + c.noise(3, 8) * 1.2)
    c.paint(wall, STONE, 2 + c.courses(10, 4))
    c.paint(wall & (c.y + c.noise(2, 4) * 3 > 298), GRASS, 1)

    street = c.box(280, 204, 288, 84) | c.shape(296, 230, 294, 130, 270, 96, 200, 92, line=24)
    street |= c.shape(300, 214, 224, 210, line=18) | c.oval(566, 246, 24, 26)
    track = c.shape(556, 262, 630, 266, 684, 310, 690, 376, 716, 384, line=17)
    track |= c.shape(224, 210, 150, 214, 104, 190, line=15) | c.shape(150, 214, 122, 250, 130, 310, line=15)
    track |= c.shape(630, 266, 668, 214, 700, 168, line=15)
    beach = c.shape(0, 322, 80, 318, 170, 292, 240, 274, 290, 270, 290, 480, 0, 480)
    bare = blur(beach | track | street, 4) + rough + c.noise(2, 2) * 0.13 > 0.42
    c.paint(
        land & bare & ~beach, SAND, 3.2 + c.noise(3, 2) * 0.5 + (c.x < 280) * (c.y - 230).clip(0, 50) / 60
    )
    _grass(c, land & ~bare)
    _cobbles(c, (blur(street, 4) > 0.5) & (c.y < 284))
    c.block(c.box(280, 282, 288, 7), STONE, 4.6 - (c.x % 12 == 3) * 2)
    c.paint(shift(c.shape(*_BED), 0, 1), WOOD, 1)
    c.paint(c.shape(*_BED), WOOD, 2.3 + c.noise(2, 1) * 0.6)
    return land | _pier(c), land & ~bare & ~c.shape(*_BED)
