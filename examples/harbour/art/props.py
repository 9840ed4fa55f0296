"""The things that stand about the harbour. Those that move take a frame number from 0 to 3."""

import math

import numpy as np
from canvas import Canvas, shift
from palette import BLUE, GOLD, LEAF, PINK, RED, SAND, SEA, STONE, WHITE, WOOD


def barrel() -> Canvas:
    """Draw a barrel with two hoops."""
    c = Canvas(18, 21)
    staves = c.oval(8, 11, 7.4, 11) & c.box(0, 4, 18, 13) | c.oval(8, 16, 6, 3)
    light = 3.8 - abs(c.x - 5) / 4
    c.paint(staves, WOOD, light - (c.x % 3 == 1) * 0.7)
    c.paint(staves & np.isin((c.y + (c.x - 7.5) ** 2 / 20) // 1, (10, 16)), STONE, light - 0.8)
    c.paint(c.oval(8, 4.5, 6.4, 3.5), WOOD, 5 - (c.x > 9) * 1.0)
    c.paint(c.oval(8, 4.5, 5, 2.2), WOOD, 3 - (c.y % 2 == 1) * 1.0)
    return c.finish(c.oval(10, 18, 8, 3))


def crate() -> Canvas:
    """Draw a braced crate."""
    c = Canvas(21, 23)
    c.block(c.box(1, 1, 15, 7), WOOD, 4 + (c.x % 4 != 0) * 1.0)
    c.block(c.box(1, 8, 15, 12), WOOD, 3)
    c.paint(c.box(3, 10, 11, 8), WOOD, 2 - (c.y % 3 == 1) * 1.0)
    c.block(c.shape(3, 17, 13, 10, line=2), WOOD, 3)
    return c.finish(c.box(3, 11, 17, 12))


def rock(seed: int) -> Canvas:
    """Draw a boulder of one of several sizes."""
    c = Canvas(26, 20, seed)
    size = c.random.uniform(4, 8)
    mass = c.oval(11, 11, size, size * 0.85) | c.oval(14, 13, size + 1, size / 2)
    c.block(mass, STONE, 2.7 - (c.x - 11 + (c.y - 11) * 2) / size * 0.6 + c.noise(3, 3) * 0.6)
    return c.finish(shift(mass, 3, 2))


def lamp() -> Canvas:
    """Draw an iron lamp post."""
    c = Canvas(20, 50)
    c.block(c.box(6, 14, 2, 30) | c.box(5, 38, 4, 7) | c.box(4, 44, 6, 3) | c.box(4, 18, 6, 1), BLUE, 2)
    c.paint(c.shape(3, 7, 10, 7, 9, 14, 4, 14), GOLD, 5.4 - np.hypot(c.x - 6.5, c.y - 10) / 2.2)
    c.block(c.shape(6, 2, 7, 2, 11, 6, 2, 6) | c.box(6, 1, 2, 2) | c.box(4, 14, 6, 2), BLUE, 2)
    return c.finish(c.oval(10, 47, 8, 2.5))


def fence() -> Canvas:
    """Draw pickets that climb from 4, 54 to 76, 18."""
    c = Canvas(84, 60)
    for rise in 4, 10:
        c.block(c.shape(3, 54 - rise, 76, 18 - rise, line=2), WOOD, 3)
    for x in range(3, 76, 6):
        c.block(c.box(x, 42 - x // 2, 3, 14) | c.box(x + 1, 41 - x // 2, 1, 1), WHITE, 4)
    return c.finish(c.shape(3, 56, 76, 19, 82, 22, 9, 58))


def stall() -> Canvas:
    """Draw a fruit stall under a striped awning."""
    c = Canvas(60, 54)
    c.block(c.box(4, 14, 2, 35) | c.box(46, 14, 2, 35), WOOD, 3)
    c.block(c.box(4, 38, 44, 10), WOOD, 3 + c.courses(22, 3))
    c.block(c.box(3, 30, 46, 9), WOOD, 4)
    for x, ramp in (7, RED), (20, LEAF), (33, GOLD):
        c.paint(c.box(x, 31, 12, 6), WOOD, 1)
        for i in range(7):
            c.block(c.oval(x + 1.5 + i * 1.5, 31.5 + i % 2 * 3, 1.5, 1.5), ramp, 3)
    stripe = (c.x - 26) / (0.85 + c.y.clip(0, 15) / 100) // 5 % 2 == 0
    awning = c.shape(5, 1, 46, 1, 50, 15, 50, 19, 1, 19, 1, 15) | c.box(1, 20, 50, 1) & ((c.x - 2) % 5 < 3)
    c.block(awning & stripe, RED, 3 - (c.y > 15) * 1.0)
    c.block(awning & ~stripe, WHITE, 4 - (c.y > 15) * 1.0)
    return c.finish(c.shape(6, 28, 57, 28, 57, 48, 53, 52, 6, 52))


def bunting() -> Canvas:
    """Draw a sagging line of pennants."""
    c = Canvas(72, 18)
    sag = c.y - np.rint(8 - (c.x - 35.5) ** 2 / 160)
    for i, x in enumerate(range(4, 72, 8)):
        c.block((sag > 0) & (abs(c.x - x) < 3.6 - sag / 2), (RED, GOLD, SEA, WHITE, PINK)[i % 5], 3)
    c.paint(sag == 0, WOOD, 1)
    return c


def fountain(frame: int) -> Canvas:
    """Draw a basin with a jet that falls into it."""
    c = Canvas(52, 48)
    c.paint(c.oval(24, 34, 22, 11) | c.box(2, 28, 44, 6), STONE, 3.2 - c.x / 34 + c.courses(7, 4))
    c.block(c.oval(24, 28, 22, 11), STONE, 4.6)
    c.paint(c.oval(24, 28, 18, 8), STONE, 1)
    rings = (np.hypot(c.x - 23.5, (c.y - 29) * 2.2) - frame * 1.5) % 6 < 1.4
    c.paint(c.oval(24, 28, 18, 8) & c.oval(24, 31, 18, 8), SEA, 3.0 + rings)
    c.block(c.box(21, 16, 6, 12) | c.oval(24, 28, 5, 3), STONE, 4 - (c.x > 24) * 2.0)
    c.block(c.oval(24, 16, 9, 5), STONE, 3)
    c.paint(c.oval(24, 14.5, 7, 2.5), SEA, 4)
    c.finish(c.oval(28, 37, 23, 10))
    c.paint(c.box(23, 1 + frame % 2, 2, 14), SEA, 5)
    for step in range(20):
        t = (step + frame / 4 * 5) / 22
        for reach in -13, 13:
            drop = c.box(23 + reach * t, 5 - 16 * t + 44 * t * t, 1, 2)
            c.paint(drop, SEA, 5 if step % 5 < 3 else 4)
    return c


def _hull(c: Canvas, stern: int, y: int, length: int, ramp: int) -> None:
    """Draw an open hull with a square stern and a bow that rises to the right."""
    along = (c.x - stern) / length
    down = c.y - y + along.clip(0.4) ** 3 * length / 11
    beam = (1 - ((along - 0.38) / 0.62) ** 2) * (3 + length / 16)
    side = (along >= 0) & (down > 0) & (down < beam + length / 7) & (along < 1 - (down - beam).clip(0) / 90)
    c.paint(side, ramp, 3.4 - (down - beam) / 6 - ((down - beam) // 1 % 3 == 2) * 0.7)
    c.paint(side & (down < beam + 2.5), WHITE, 4)
    c.block((along >= 0) & (abs(down) < beam), WOOD, 4)
    inside = (c.x > stern + 1) & (abs(down) < beam - 2)
    c.paint(inside, WOOD, np.where((c.x - stern) % 14 > 9, 4.0, 2.0) - (down < 4.5 - beam))


def dinghy() -> Canvas:
    """Draw a rowing boat with an oar laid across it."""
    c = Canvas(46, 24)
    _hull(c, 2, 8, 40, LEAF)
    c.block(c.shape(22, 5, 12, 16, line=2) | c.shape(13, 15, 9, 19, line=3), SAND, 3)
    return c.finish(c.oval(23, 17, 21, 5))


def boat(frame: int) -> Canvas:
    """Draw a sailing boat that bobs on the swell."""
    c = Canvas(76, 76)
    c.y -= (0, 1, 1, 0)[frame]
    _hull(c, 6, 56, 66, RED)
    sail = (c.y < 45) & (c.x < 39) & (c.x > 37 - (c.y - 5) * 1.1 + (c.y - 5) ** 2 / 110)
    jib = (c.x > 42) & (c.x < 42 + (c.y - 9) * 0.66) & (c.y < 44 + (c.x - 42) / 7)
    c.block(sail | jib, SAND, 5 - ((c.x > 34) & (c.x < 46)) * 1.0 - (c.y % 9 == 0))
    c.paint(sail & (abs(c.y - 31.5) < 3), RED, 3)
    c.block(c.box(39, 3, 2, 54) | c.box(7, 45, 33, 2), WOOD, 3)
    c.y += (0, 1, 1, 0)[frame]
    c.finish(c.oval(39, 68, 32, 7))
    wake = c.oval(36, 67, 32 + frame, 7 + frame / 2) & ~c.oval(36, 66, 31 + frame, 7 + frame / 2)
    c.paint(wake & ~c.solid() & (c.noise(4, 4) > frame / 4 - 0.7), SEA, 5 - frame // 2)
    return c


def flag(frame: int) -> Canvas:
    """Draw a flag that ripples on its pole."""
    c = Canvas(28, 56)
    wave = np.sin(c.x / 2.8 - frame * math.pi / 2)
    down = c.y - 10 - np.rint(wave * (c.x - 5) / 11)
    cloth = (c.x > 5) & (c.x < 25 - (3 - abs(down)).clip(0)) & (abs(down) < 6)
    c.paint(cloth, SEA, 2.2 + wave * 0.7)
    c.paint(cloth & (abs(down) + abs(c.x - 13) < 4), GOLD, 3.8 + wave * 0.6)
    c.block(c.box(4, 4, 2, 48) | c.box(2, 49, 6, 4), WOOD, 4)
    c.block(c.oval(5, 3, 2, 2), GOLD, 4)
    return c.finish(c.oval(8, 53, 7, 2.5))


def gull(frame: int) -> Canvas:
    """Draw a gull on the wing, with its shadow far below."""
    c = Canvas(22, 34)
    tip, wrist = ((2, 3), (6, 4), (9, 6), (6, 5))[frame]
    c.paint(c.shape(1, tip, 5, wrist, 9, 7, 13, wrist, 17, tip, line=1), WHITE, 5)
    c.paint(c.oval(9.5, 7.5, 2, 2), WHITE, 5)
    c.paint(shift(c.solid(), 0, 1) & ~c.solid(), WHITE, 2)
    c.paint(c.box(9, 8, 1, 2), GOLD, 3)
    return c.finish(c.oval(14, 31, 6 - frame % 2, 1.5))


def smoke(frame: int) -> Canvas:
    """Draw puffs that rise, swell and thin out."""
    c = Canvas(24, 30)
    for age in range(frame, 12, 4):
        puff = c.oval(5 + age * age / 10, 27 - age * 2, 2 + age / 3, 1.6 + age / 3.6)
        c.block(puff & ((age < 9) | ((c.x + c.y) % 2 == 0)), WHITE, 4)
    return c


def cat(frame: int, *, left: bool) -> Canvas:
    """Draw a ginger cat from the side, standing (frame 0) or in one of two steps."""
    c = Canvas(20, 16)
    step = (0, 1, -1)[frame]
    c.paint(c.shape(4, 8, 2, 6, 2 + step, 2, line=1), RED, 4)
    for x, swing in (5, step), (12, -step):
        c.paint(c.shape(x, 10, x + swing, 13, line=2), WHITE, 4)
    c.block(c.oval(9, 9, 6, 2.8), RED, 4 - (c.x % 3 == 0) * 1.0)
    c.block(c.oval(15, 6.5, 3.2, 2.8) | c.box(13, 2, 1, 3) | c.box(16, 2, 1, 3), RED, 4)
    c.paint(c.box(14, 6, 1, 1) | c.box(16, 6, 1, 1), LEAF, 0)
    if left:
        c.pixels = c.pixels[:, ::-1].copy()
    return c.finish(c.oval(10, 14, 8, 2))
