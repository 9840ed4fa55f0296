"""Skins and small pictures for the interface."""

from collections.abc import Iterator

from .colors import GOLD, RED, SLATE, WOOD
from .figure import Figure
from .items import heart_shape, icon
from .sprite import Sprite, rim


def _skin(ground: int, tone: int, edge: int, edge_tone: float, *, studs: bool = False) -> Sprite:
    s = Sprite(18, 18)
    plate = s.rect(1, 2, 16, 14) | s.rect(2, 1, 14, 16)
    s.bevel(plate, edge, edge_tone)
    inner = s.rect(3, 3, 12, 12) if studs else plate & ~rim(plate)
    s.fill(inner, ground, tone - rim(inner))
    if studs:
        for x, y in (1, 1), (13, 1), (1, 13), (13, 13):
            s.bevel(s.rect(x, y, 4, 4), GOLD, 4)
    return s.outline()


def _heart(width: int) -> Sprite:
    s = Sprite(16, 16)
    s.fill(heart_shape(s), RED, 1)
    full = icon("heart")
    full.erase(full.x >= width)
    return s.outline().put(full, 0, 0)


def figures() -> Iterator[Figure]:
    yield Figure("frame", [_skin(SLATE, 1, WOOD, 4, studs=True)])
    yield Figure("button", [_skin(WOOD, 2, WOOD, 4), _skin(WOOD, 3, GOLD, 4.6), _skin(WOOD, 1, GOLD, 2)])
    yield Figure("slot", [_skin(SLATE, 2, SLATE, 4)])
    yield Figure("hud_heart", [_heart(16), _heart(8), _heart(0)])
    s = Sprite(16, 16)
    s.round(s.poly(7, 1, 8, 1, 10, 5, 14, 6, 11, 9, 12, 14, 8, 11, 7, 11, 3, 14, 4, 9, 1, 6, 5, 5), GOLD, 5)
    yield Figure("star", [s.outline()])
