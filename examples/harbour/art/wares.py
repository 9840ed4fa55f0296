"""Icons for the market and the inventory bar, 16 pixels a side."""

from canvas import Canvas
from palette import GOLD, LEAF, RED, SAND, SEA, STONE, WHITE, WOOD


def coin() -> Canvas:
    """A gold coin."""
    icon = Canvas(16, 16)
    icon.block(icon.oval(8, 8, 6, 6), GOLD, 3)
    icon.paint(icon.box(7, 5, 2, 6), GOLD, 2)
    return icon.finish()


def apple() -> Canvas:
    """A red apple with a leaf."""
    icon = Canvas(16, 16)
    icon.block(icon.oval(6.5, 9.5, 4.5, 5) | icon.oval(9.5, 9.5, 4.5, 5), RED, 3)
    icon.paint(icon.box(4, 7, 2, 2), RED, 5)
    icon.paint(icon.box(7, 2, 1, 4), WOOD, 2)
    icon.paint(icon.oval(10.5, 3, 2.5, 1.2), LEAF, 4)
    return icon.finish()


def bread() -> Canvas:
    """A loaf with three cuts."""
    icon = Canvas(16, 16)
    icon.block(icon.oval(8, 9.5, 7, 5) & icon.box(0, 0, 16, 13), WOOD, 4)
    for x in 4, 7, 10:
        icon.paint(icon.shape(x, 9, x + 1, 6, line=1), SAND, 5)
    return icon.finish()


def tonic() -> Canvas:
    """A round flask."""
    icon = Canvas(16, 16)
    flask = icon.oval(8, 10, 5, 5) | icon.box(6, 3, 4, 4)
    icon.block(flask, WHITE, 3)
    icon.block(flask & icon.box(0, 9, 16, 7), SEA, 3)
    icon.block(icon.box(6, 1, 4, 2), WOOD, 3)
    return icon.finish()


def oil() -> Canvas:
    """A can with a spout."""
    icon = Canvas(16, 16)
    icon.paint(icon.shape(9, 10, 14, 4, line=2), GOLD, 3)
    icon.block(icon.box(2, 6, 9, 8) | icon.box(3, 5, 7, 1), RED, 3)
    icon.block(icon.box(5, 2, 3, 3), GOLD, 4)
    icon.paint(icon.box(2, 9, 9, 2), WHITE, 4)
    return icon.finish()


def flint() -> Canvas:
    """A chipped stone."""
    icon = Canvas(16, 16)
    icon.block(icon.shape(2, 11, 5, 4, 11, 2, 14, 8, 10, 13, 4, 13), STONE, 2)
    icon.paint(icon.shape(4, 9, 6, 5, 10, 3, 9, 8), STONE, 4)
    return icon.finish()


def sling() -> Canvas:
    """A forked stick with a band."""
    icon = Canvas(16, 16)
    icon.paint(icon.shape(4, 3, 7, 5, 8, 5, 11, 3, line=1), RED, 3)
    fork = icon.shape(3, 2, 4, 7, 7, 9, line=2) | icon.shape(12, 2, 11, 7, 8, 9, line=2)
    icon.block(fork | icon.box(6, 9, 3, 6), WOOD, 4)
    return icon.finish()
