"""Houses and the lighthouse."""

from canvas import Canvas, Mask, shift
from palette import BLUE, GOLD, LEAF, PINK, RED, SAND, SEA, STONE, WHITE, WOOD


def _window(c: Canvas, x: int, y: int, shutters: int) -> None:
    c.block(c.box(x - 8, y, 17, 11), shutters, 3 - (c.y % 3 == 0) * 1.0)
    c.paint(c.box(x - 5, y - 1, 11, 12), WOOD, 1)
    panes = c.box(x - 4, y, 9, 10) & (c.x != x) & (c.y != y + 4)
    c.paint(panes, BLUE, 3 + ((c.x - x + c.y - y) % 8 < 3) * 2.0 - (c.y == y))
    c.shade(c.box(x - 5, y + 12, 13, 3))
    c.block(c.box(x - 6, y + 11, 13, 3), WOOD, 3)
    c.paint(c.box(x - 6, y + 9, 13, 2), LEAF, 3 + c.noise(1, 1))
    c.paint(c.box(x - 6, y + 8, 13, 3) & (c.noise(1, 1) > 0.4), PINK, 3.2 + c.noise(1, 1))


def _door(c: Canvas, x: int, foot: int, ramp: int) -> None:
    c.block(c.oval(x, foot - 20, 10, 8) | c.box(x - 10, foot - 20, 20, 20), STONE, 3 + c.courses(5, 4))
    door = c.oval(x, foot - 19, 7, 6) | c.box(x - 7, foot - 19, 14, 19)
    c.paint(door, ramp, 3 - ((c.x - x) % 4 == 0) * 1.0)
    c.paint(door & ~shift(door, 1, 2), ramp, 0)
    c.paint(c.oval(x + 0.5, foot - 18, 2.5, 2) | c.box(x + 4, foot - 10, 2, 2), GOLD, 4)
    c.block(c.box(x - 10, foot - 1, 20, 4), STONE, 4)


def _roof(c: Canvas, mask: Mask, ramp: int, top: int) -> None:
    """Lay tiles, or thatch if the ramp is GOLD."""
    texture = c.courses(6, 5, rounded=True)
    if ramp == GOLD:
        texture = c.noise(1, 4) * 0.7 - (c.y + c.noise(2, 9) * 1.5) % 9 / 8 + 0.4
    c.shade(shift(mask, 0, 5))
    c.shade(shift(mask, 0, 2))
    c.block(mask, ramp, (2.0 if ramp == BLUE else 3.0) + texture)
    c.paint(mask & ~shift(mask, 0, -2), ramp, 1)
    c.block(mask & (c.y < top + 4), ramp, 4 - (c.x % 6 == 0) * 1.0)


def house(width: int, storeys: int, roof: int, wall: int, trim: int) -> Canvas:
    """Draw a house whose wall starts 8 pixels from the left and ends 8 above the bottom."""
    eaves, foot, middle = 44, 58 + 20 * storeys, 8 + width // 2
    c = Canvas(width + 28, foot + 8, width + roof)
    front = c.box(8, eaves, width, foot - eaves)
    c.paint(front, wall, 4 + (c.courses(8, 4) if wall == STONE else c.noise(4, 2) * 0.55))
    if wall == SAND:
        for x in 8, middle - 17, middle + 14, width + 5:
            c.block(c.box(x, eaves, 3, foot - eaves), WOOD, 2)
        c.block(front & c.box(0, foot - 33, width + 8, 3), WOOD, 2)
    c.paint(front & (c.y >= foot - 6), STONE, 3 + c.courses(7, 3))
    for storey in range(storeys):
        for x in range(25, width // 2 - 8, 24):
            _window(c, x - 3, foot - 24 - 24 * storey, trim)
            _window(c, 2 * middle - x + 2, foot - 24 - 24 * storey, trim)
    _door(c, middle, foot, trim)
    ivy = front & (c.noise(2, 2) > abs(c.x - 12 - c.noise(60, 7) * 3) / 4 - 0.6) & (wall != SAND)
    c.shade(shift(ivy, 1, 1))
    c.block(ivy, LEAF, 3 + c.noise(2, 2) * 0.8)
    _roof(c, c.shape(12, 10, width + 3, 10, width + 13, eaves, 2, eaves), roof, 10)
    if wall == SAND:
        peak, low = eaves - 22, foot - 34
        gable = c.box(middle - 17, peak, 34, low - peak + 1) & (c.y - peak >= abs(c.x - middle))
        c.shade(shift(gable, 7, -1) & ~gable)
        c.paint(gable, wall, 4)
        c.paint(gable & ~(shift(gable, 2, 0) & shift(gable, -2, 0)), WOOD, 2)
        _window(c, middle, low - 17, trim)
        if storeys > 1:
            c.block(c.oval(middle + 0.5, peak + 13, 4.5, 4.5), WOOD, 2)
            c.block(c.oval(middle + 0.5, peak + 13, 2.6, 2.6), BLUE, 4)
        verge = c.shape(middle - 21, peak + 19, middle, peak - 2, middle + 20, peak + 19, line=5)
        c.shade(shift(verge, 0, 3))
        c.paint(shift(verge, 0, 1) | shift(verge, 0, -1), roof, 0)
        c.block(verge, roof, 4 - (c.x > middle) * 2.0)
    c.shade(c.box(width - 11, 10, 11, 13))
    c.block(c.box(width - 15, 4, 10, 16), STONE, 3 + c.courses(5, 3))
    c.block(c.box(width - 16, 1, 12, 5), STONE, 4)
    c.paint(c.box(width - 14, 2, 8, 2), STONE, 0)
    return c.finish(c.shape(10, foot + 3, width + 14, foot + 3, width + 24, foot - 8, width + 24, 40, 10, 30))


def lighthouse() -> Canvas:
    """Draw a striped tower, 72 by 128, with its door at 26, 120."""
    c = Canvas(72, 128)
    light = 3.6 - abs(c.x - 20) / 11 + (c.x + c.y) % 2 * 0.2
    level = c.y + (c.x - 25.5) ** 2 / 90
    tower = c.shape(14, 36, 37, 36, 44, 116, 7, 116) | c.oval(26, 116, 19, 5)
    c.paint(tower, WHITE, light + 1.2)
    c.paint(tower & (level // 18 % 2 == 1), RED, light - 0.2)
    c.paint(tower & (level > 112), STONE, light + c.courses(7, 3))
    _door(c, 26, 120, SEA)
    c.block(c.oval(26, 64, 3, 5) | c.oval(26, 82, 3, 4), BLUE, 1)
    c.shade(c.oval(26, 41, 17, 6))
    c.block(c.oval(26, 37, 18, 6), BLUE, 2)
    c.paint(c.box(17, 18, 18, 18), BLUE, 4.2 - abs(c.x - 25) / 5 - abs(c.y - 27) / 8)
    c.paint(c.box(17, 18, 18, 18) & (c.x % 6 == 4), BLUE, 1)
    c.paint(c.box(9, 30, 34, 9) & (level < 41) & ((c.x % 4 == 1) | (level // 1 == 34)), WHITE, 4)
    c.block(c.shape(26, 5, 39, 18, 12, 18) | c.oval(26, 4, 2, 2), RED, light - 0.4)
    return c.finish(c.oval(38, 115, 32, 10))
