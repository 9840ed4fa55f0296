"""The things that scripts act on, and so are objects of the game rather than scenery."""

from collections.abc import Iterator

from .buildings import roof
from .colors import AMBER, AURA, CREAM, GHOST, GOLD, GRASS, RED, SLATE, STEEL, STONE, WATER, WOOD
from .figure import Figure
from .items import bell
from .sprite import Sprite, rim


def moss(s: Sprite, below: float) -> None:
    """Let moss creep up stone, to about a height."""
    stone = (s.ink >= STONE) & (s.ink < WATER)
    s.fill(stone & (s.grain(4, 3) + s.grain() * 0.3 + (s.y - below) / 12 > 0.45), GRASS, s.ink % 7 - 0.4)


def _chest(*, lifted: bool) -> Sprite:
    s = Sprite(24, 26)
    s.bevel(s.rect(3, 14, 18, 9), WOOD, 3 - (s.y % 3 == 0))
    if lifted:
        s.bevel(s.rect(3, 3, 18, 8), RED, 1.4)
        s.fill(s.rect(3, 11, 18, 5), WOOD, 0)
        s.fill(rim(s.rect(3, 3, 18, 8)) | rim(s.rect(3, 11, 18, 5)), GOLD, 3)
    else:
        s.piece(s.rect(3, 9, 18, 7) | s.rect(4, 8, 16, 1), WOOD, 5 - abs(s.y - 10) / 3)
    s.fill(s.opaque & (abs(abs(s.x - 11.5) - 6) < 1) & (s.y > 15 * lifted), GOLD, 5.6 - s.y / 8 - s.x % 2)
    s.piece(s.rect(10, 14 + lifted, 4, 4), GOLD, 4)
    s.fill(s.rect(11, 16, 2, 1), WOOD, 0)
    return s.outline().veil(s.disc(13, 23, 11, 3))


def _gate() -> Sprite:
    s = Sprite(32, 40)
    s.fill((s.x % 5 >= 2) & (s.x % 5 < 4) & (s.y < 39), STEEL, 6 - s.x % 5 - s.y / 60)
    s.piece(s.rect(0, 6, 32, 3) | s.rect(0, 29, 32, 3), STEEL, 2)
    s.piece(s.disc(16, 20, 5.5), GOLD, 4)
    s.fill(s.disc(16, 19, 1.8) | s.rect(15, 19, 2, 4), SLATE, 0)
    return s.outline()


def _sign() -> Sprite:
    s = Sprite(24, 26, 2)
    s.bevel(s.rect(10, 2, 4, 21), WOOD, 3)
    s.piece(s.poly(2, 4, 19, 4, 22, 9, 19, 14, 2, 14), WOOD, 5 + s.grain(8, 1) * 0.55)
    s.fill((s.rect(5, 7, 12, 1) | s.rect(5, 10, 9, 1)) & (s.x % 4 != 1), WOOD, 2)
    return s.outline().veil(s.disc(14, 23, 7, 2.4))


def _pot() -> Sprite:
    s = Sprite(18, 20)
    clay = s.round(s.disc(9, 11, 6.5, 6.2), AMBER, 3)
    s.fill(clay & (s.y == 10 + s.x % 2), CREAM, 5 - s.x / 6)
    s.piece(s.disc(9, 4.5, 4.6, 2.6), AMBER, 4)
    s.fill(s.disc(9, 4.5, 2.8, 1.2), AMBER, 0)
    return s.outline().veil(s.disc(10, 17, 7.5, 2.6))


def _great_bell() -> Sprite:
    s = Sprite(32, 34)
    bell(s, 16, 6, 24)
    return s.outline().veil(s.disc(17, 30, 15, 3.6))


def _belfry(*, hung: bool) -> Sprite:
    s = Sprite(64, 96, 4)
    s.bevel(s.rect(6, 72, 52, 12), STONE, 4.6 + s.masonry(10, 6, 0.4) * 0.7)
    s.fill(s.rect(6, 84, 52, 8), STONE, 3 + s.masonry(8, 4))
    s.piece(s.rect(22, 86, 20, 3) | s.rect(20, 90, 24, 3), STONE, 5)
    s.darken(s.rect(14, 72, 42, 6))
    s.bevel(s.rect(16, 36, 3, 38) | s.rect(45, 36, 3, 38), WOOD, 1.6)
    for x, way in (10, 1), (49, -1):
        s.piece(s.line(x + 2.5, 50, x + 2.5 + way * 10, 38, width=3), WOOD, 3)
        s.piece(s.rect(x, 34, 5, 42), WOOD, 3.4 + s.grain(1, 8) * 0.6)
        s.piece(s.rect(x - 1, 70, 7, 11), STONE, 4 + s.masonry(7, 4) * 0.6)
    s.piece(s.rect(8, 37, 48, 4), WOOD, 3)
    if hung:
        bell(s, 32, 45, 21)
    else:
        s.fill(s.line(32, 41, 32, 50, 30, 55) | s.line(32, 51, 34, 54), GOLD, 3 + s.y % 2)
    roof(s, s.poly(31, 9, 32, 9, 42, 22, 61, 35, 2, 35, 21, 22), WATER)
    s.fill(s.rect(31, 2, 1, 8) | s.poly(32, 2, 38, 3, 32, 5) | s.rect(27, 3, 4, 1), GOLD, 5)
    moss(s, 92)
    return s.outline().veil(s.poly(8, 94, 60, 94, 63, 90, 63, 74, 8, 74))


def _well() -> Sprite:
    s = Sprite(36, 46, 1)
    s.round(s.disc(18, 37, 13, 6) | s.rect(5, 30, 26, 7), STONE, 3.4 + s.masonry(6, 4), 1)
    s.bevel(s.disc(18, 30, 13, 6), STONE, 5 - (s.x % 5 == 0))
    s.fill(s.disc(18, 30, 9, 3.6), WATER, (s.y - 27) * 0.6)
    s.piece(s.rect(5, 12, 3, 19) | s.rect(28, 12, 3, 19) | s.rect(5, 18, 29, 2), WOOD, 3)
    s.fill(s.rect(17, 18, 1, 6), GOLD, 4)
    s.piece(s.rect(15, 23, 5, 5), WOOD, 4)
    roof(s, s.poly(7, 2, 28, 2, 34, 14, 1, 14), RED)
    moss(s, 42)
    return s.outline().veil(s.disc(20, 40, 16, 5.6))


def _shrine(frame: int) -> Sprite:
    s = Sprite(32, 44, 3)
    s.bevel(s.rect(4, 35, 24, 6), STONE, 3.4 + s.masonry(8, 3) * 0.6)
    s.piece(s.disc(16, 14, 9, 11) | s.rect(7, 14, 18, 22), STONE, 4 + s.grain(3) * 0.6 - (s.x - 16) / 14)
    s.fill(s.disc(16, 16, 5, 7) | s.rect(11, 16, 10, 11), GHOST, (s.y - 8) / 9)
    s.piece(s.rect(9, 27, 14, 3), STONE, 5)
    moss(s, 36)
    y = 19 + (0, -1, -1, 0)[frame]
    s.fill(s.poly(15.5, y - 6, 19, y, 15.5, y + 5, 12, y), GHOST, 6.2 - (s.x > 15) - (s.y > y))
    s.outline().fill(s.rect(4 + frame % 2 * 22, 24 - frame * 5, 1, 2), GHOST, 6)
    return s.veil(s.disc(18, 40, 14, 3.6)).veil(s.disc(16, 19, 14 + frame % 2, 17), AURA)


def headstone(seed: int) -> Sprite:
    s = Sprite(20, 26, seed)
    s.bevel(s.disc(10, 8, 6, 6) | s.rect(4, 8, 12, 13), STONE, 4 + s.grain(3) * 0.5)
    s.darken(rim(s.disc(10, 9, 3)) | s.rect(7, 14, 6, 1) | s.rect(8, 16, 4, 1), 2)
    s.piece(s.rect(2, 20, 16, 3), STONE, 3)
    moss(s, 18)
    return s.outline().veil(s.disc(11, 23, 9, 2.6))


def figures() -> Iterator[Figure]:
    chest = [_chest(lifted=False), _chest(lifted=True)]
    yield Figure("chest", chest, (12, 23), (3, 16, 18, 7))
    yield Figure("chest_open", chest[1:], (12, 23), (3, 16, 18, 7))
    yield Figure("gate", [_gate()], (16, 40), (0, 30, 32, 10))
    yield Figure("sign", [_sign()], (12, 23), (8, 19, 8, 4))
    yield Figure("pot", [_pot()], (9, 17), (4, 11, 10, 6))
    yield Figure("great_bell", [_great_bell()], (16, 30), (5, 22, 22, 8))
    yield Figure("belfry", [_belfry(hung=False), _belfry(hung=True)], (32, 92), (6, 72, 52, 20))
    yield Figure("well", [_well()], (18, 42), (5, 30, 26, 12))
    yield Figure("shrine", [], (16, 41), (4, 32, 24, 9)).act("stand", [_shrine(i) for i in range(4)], 5)
    grave = headstone(1).stamp(["c.r", "gcg"], 12, 20, {"c": CREAM + 6, "r": RED + 4, "g": GRASS + 4})
    yield Figure("grave", [grave], (10, 23), (2, 17, 16, 6))
