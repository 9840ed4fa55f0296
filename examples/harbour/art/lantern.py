"""The lamp at the top of the lighthouse, seen close up, and its light from outside."""

import numpy as np
from canvas import Canvas
from palette import BLUE, GOLD, RED, SEA, STONE, WHITE, WOOD


def lantern() -> Canvas:
    """Draw the unlit lamp before its windows, in a wooden frame."""
    c = Canvas(176, 136)
    c.paint(c.box(0, 0, 176, 70), BLUE, 4.6 + c.noise(30, 6) * 0.7)
    c.paint(c.box(0, 66, 176, 36), SEA, 2.6 + c.noise(14, 2) * 0.8)
    c.block((c.x + 22) % 44 < 3, BLUE, 1)
    c.block(c.box(0, 96, 176, 40), WOOD, 3 + c.courses(44, 8))
    c.paint(c.oval(88, 56, 27, 34), WHITE, 3.6 - abs(c.x - 80) / 18 - (c.y % 6 == 0))
    c.block(c.box(86, 64, 4, 20), STONE, 1)
    c.block(c.shape(82, 12, 93, 12, 108, 29, 67, 29), RED, 2.8 - (c.x - 88) / 20)
    c.block(c.box(66, 82, 44, 7) | c.shape(74, 89, 101, 89, 110, 112, 65, 112), GOLD, 3 - abs(c.x - 80) / 22)
    c.block(~c.box(5, 5, 166, 126), WOOD, 2)
    return c


def flame(frame: int) -> Canvas:
    """Draw the flame, which leans one way and the other."""
    c = Canvas(20, 30)
    lean = (0, 2, 0, -2)[frame]
    body = c.oval(10, 22, 7, 7) | c.shape(4, 19, 10 + lean, 1 + frame % 2 * 3, 15, 19)
    c.paint(body, RED, 4)
    c.paint(body & c.oval(10, 22, 5, 12), GOLD, 5.6 - np.hypot(c.x - 9.5, c.y - 23) / 5)
    return c


def striker(tone: int, sunk: int) -> Canvas:
    """Draw the knob that strikes the spark."""
    c = Canvas(26, 22)
    c.block(c.oval(13, 14, 12, 7), GOLD, 2)
    c.paint(c.oval(13, 13, 8, 5) | c.box(5, 8 + sunk, 16, 5 - sunk), RED, tone - 1)
    c.block(c.oval(13, 8 + sunk, 8, 5), RED, tone)
    return c.finish()


def beams() -> Canvas:
    """Draw the lit panes, and two beams that thin out with distance."""
    c = Canvas(200, 40)
    far = abs(c.x - 99.5)
    cone = (abs(c.y - 19.5) < 2 + far / 6) & (far > 7)
    grain = np.where(far < 55, (c.x + c.y) % 2 == 0, (c.x % 2 == 0) & (c.y % 2 == 0))
    c.paint(cone & (grain | (far < 22)), GOLD, 5)
    c.paint(c.box(91, 14, 18, 11) & (c.x % 6 != 0), GOLD, 5.6 - far / 6)
    return c
