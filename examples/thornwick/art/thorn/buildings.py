"""The village's houses, forge, stall and mill."""

import math

from .colors import AMBER, BLUE, CREAM, GOLD, GRASS, LEAF, PLUM, RED, SLATE, STEEL, STONE, WATER, WOOD
from .sprite import Mask, Sprite, grown, moved, rim


def roof(s: Sprite, mask: Mask, ramp: int) -> None:
    """Cover a mask with shingles, or with thatch if the ramp is GOLD, and shade the wall below."""
    top, bottom, middle = s.y[mask].min(), s.y[mask].max(), s.x[mask].mean()
    light = 0.55 - (s.y - top) / (bottom - top) * 0.8 - (s.x - middle) / s.width * 1.1
    s.darken(moved(mask, 1, 5))
    s.darken(moved(mask, 0, 2))
    if ramp == GOLD:
        layer = (s.y - top + s.grain(2, 30) * 1.6 + s.grain(16, 9) * 1.5) % 10 / 10
        s.fill(mask, GOLD, 3.1 + light + s.grain(1, 5) * 0.55 + layer * 0.9 - (layer < 0.16) * 0.9)
        s.fill(mask & ~moved(mask, 0, -3), GOLD, 1.8 + s.grain(1, 4) * 0.7)
        ridge = mask & (s.y < top + 6 + abs(s.x % 10 - 5) * 0.8)
        s.darken(moved(ridge, 0, 2) & mask)
        s.bevel(ridge, GOLD, 4.2 + light - (((s.x + s.y) % 6 == 0) | ((s.x - s.y) % 6 == 0)) * 1.3)
        return
    s.bevel(mask, ramp, 3 + (ramp == SLATE) * 0.9 + light + s.masonry(6, 4, 0.55) * 0.85)
    if s.width > 70:
        lichen = mask & (s.grain(14, 8) + s.grain(2, 1) * 0.45 > 0.85)
        s.fill(lichen, GRASS, s.ink % 7)
    s.fill(mask & ~moved(mask, 0, -2), WOOD, 2)
    s.bevel(mask & (s.y < top + 3), ramp, 4.6 - (s.x % 5 == 0))


def _window(s: Sprite, x: int, y: int, trim: int) -> None:
    s.piece(s.rect(x - 9, y, 18, 12), trim, 3 - (s.x % 2) * 0.6)
    s.fill(s.rect(x - 6, y - 1, 12, 14), WOOD, 1)
    panes = s.rect(x - 5, y, 10, 11) & (s.x != x) & (s.y != y + 5)
    s.fill(panes, AMBER, 4.2 + (s.y - y) / 6 - (s.x - x) / 9)
    s.piece(s.rect(x - 7, y + 12, 14, 3), WOOD, 3)
    leaves = s.rect(x - 7, y + 9, 14, 4) & (s.grain() + (s.y - y - 10) * 0.6 > -0.3)
    s.fill(leaves, LEAF, 4 + s.grain())
    s.fill(leaves & (s.grain() > 0.35), PLUM if trim == RED else RED, 5 + s.grain() * 0.8)


def _door(s: Sprite, x: int, foot: int, trim: int) -> None:
    leaf = s.disc(x, foot - 18, 7, 6) | s.rect(x - 7, foot - 18, 14, 18)
    s.piece(grown(grown(leaf)) & (s.y < foot), STONE, 4.3 + s.masonry(5, 4) * 0.6)
    s.fill(leaf, trim, 3 - ((s.x - x) % 4 == 1) - ~moved(leaf, 1, 2) * 2.0)
    s.fill(leaf & (s.x < x) & ((s.y == foot - 5) | (s.y == foot - 16)), SLATE, 1)
    s.bevel(s.rect(x + 3, foot - 11, 2, 2), GOLD, 5)
    s.piece(s.rect(x - 9, foot - 1, 18, 4), STONE, 4.6)


def _chimney(s: Sprite, x: int, top: int, height: int) -> None:
    s.darken(s.rect(x + 5, top + 8, 12, height - 5))
    s.piece(s.rect(x, top + 3, 11, height), STONE, 3.6 + s.masonry(5, 3) - (s.x > x + 7))
    s.piece(s.rect(x - 1, top, 13, 5), STONE, 5)
    s.fill(s.rect(x + 2, top + 1, 7, 2), STONE, 0)


def _wall(s: Sprite, left: int, width: int, top: int, foot: int, *, timbered: bool) -> None:
    wall = s.rect(left, top, width, foot - top)
    s.piece(wall, STONE, 4.2 + s.masonry(8, 4) * 0.8)
    if timbered:
        plaster = s.fill(wall & (s.y < foot - 8), CREAM, 4.8 + s.grain(6, 4) * 0.45)
        beams = s.rect(0, foot - 10, s.width, 2) | s.rect(0, foot - 33, s.width, 3)
        for x, way in (left + 1.5, 1), (left + width - 1.5, -1):
            beams |= s.line(x, top, x, foot, width=3) | s.line(x, foot - 22, x + way * 9, foot - 32, width=2)
        beams |= (s.y < foot - 32) & ((s.x - left) % 13 < 2)
        s.darken(moved(beams, 1, 1) & plaster)
        s.bevel(beams & plaster, WOOD, 2.4)
    s.darken(wall & (s.y > foot - 3))


def _finish(s: Sprite, left: int, right: int, foot: int) -> Sprite:
    weeds = s.rect(left - 1, 0, right - left + 2, foot + 1) & (
        s.y > foot - 1 - s.grain(1, 99) * 3 - s.grain(9, 99) * 4
    )
    s.fill(weeds, GRASS, 3.6 + s.grain(1, 3))
    return s.outline().veil(
        s.poly(
            left, foot + 2, right + 6, foot + 2, right + 15, foot - 8, right + 15, foot - 52, left, foot - 52
        )
    )


def house(width: int, storeys: int, cover: int, trim: int, *, timbered: bool = True) -> Sprite:
    """Draw a house with a gabled wing. Its walls begin 16 pixels from each side, and 4 from the bottom."""
    eaves, foot = 52, 62 + storeys * 22
    s = Sprite(width + 32, foot + 4, width + cover)
    right, wing = width + 16, width - 14
    _wall(s, 16, width, eaves, foot - 3, timbered=timbered)
    for storey in range(storeys):
        for x in range(34, wing - 30, 26):
            _window(s, x, foot - 28 - storey * 24, trim)
    cover_mask = s.poly(24, 10, right - 9, 10, right + 5, eaves, 10, eaves)
    if cover == GOLD:
        cover_mask = s.poly(30, 15, right - 15, 15, right, eaves - 4, 15, eaves - 4)
        for _ in range(3):
            cover_mask = grown(cover_mask | moved(cover_mask, 1, 1) | moved(cover_mask, -1, -1))
    roof(s, cover_mask, cover)
    _chimney(s, 32, 2, 18)

    peak, low = eaves - 22, eaves + 3
    gable = s.poly(wing, peak, wing + 22, low, wing - 22, low)
    s.darken(s.poly(wing, peak - 12, wing + 14, peak - 8, wing + 34, low, wing, low) & cover_mask)
    _wall(s, wing - 21, 42, low - 2, foot, timbered=timbered)
    s.fill(gable, WOOD, 4 - (s.x % 4 == 0) + s.grain(4, 30) * 0.5)
    s.piece(s.disc(wing, peak + 16, 5), WOOD, 2)
    s.fill(s.disc(wing, peak + 16, 3.5) & (s.x != wing) & (s.y != peak + 16), AMBER, 5)
    s.piece(s.rect(wing - 22, low - 2, 44, 3), WOOD, 2.4)
    for way, tone in (-1, 4.3), (1, 2.5):
        slope = s.poly(wing, peak - 13, wing + way * 26, low - 11, wing + way * 26, low + 1, wing, peak)
        texture = (
            s.grain(4, 1) * 0.7 if cover == GOLD else ((s.x - wing) % 4 == 0) * -1.0 + s.grain(4, 3) * 0.5
        )
        s.darken(moved(slope, 0, 3))
        s.piece(slope, cover, tone + texture + (cover == SLATE) * 0.7)
        s.fill(slope & ~moved(slope, 0, -2), GOLD if cover == GOLD else WOOD, 2 if cover == GOLD else tone)
    _door(s, wing, foot, trim)
    if storeys > 1:
        _window(s, wing, foot - 49, trim)
    s.piece(s.rect(wing + 12, foot - 21, 4, 6), AMBER, 5.4)
    s.fill(s.rect(wing + 12, foot - 22, 4, 1), SLATE, 1)
    ivy = (
        s.distance(18, foot - 3, 17, eaves + 4, 22, eaves - 12) + s.grain(2) * 3.5 + s.grain(7) * 2 < 4
    ) & s.opaque
    s.darken(moved(ivy, 1, 1))
    s.bevel(ivy, LEAF if timbered else RED, 3.6 + s.grain(2))
    return _finish(s, 16, right, foot - 1)


def forge(frame: int) -> Sprite:
    """Draw the smithy, which is open at the front."""
    s = Sprite(128, 96, 9)
    _wall(s, 16, 96, 48, 90, timbered=False)
    bay = s.rect(52, 52, 54, 38)
    glow = 2.6 - s.distance(90, 76, 90, 77) / 18 + frame % 2 * 0.15
    s.fill(bay, WOOD, glow + s.masonry(8, 4) * 0.5)
    s.piece(s.poly(82, 54, 98, 54, 103, 68, 103, 88, 77, 88, 77, 68), STONE, 2.6 + s.masonry(6, 4))
    mouth = s.fill(s.disc(90, 76, 8, 8) & (s.y < 81), RED, 1)
    flames = Sprite(128, 96, frame).grain(2, 6) * 3 + s.y - 72 - abs(s.x - 90) * 0.5
    s.fill(mouth & (flames > 0), AMBER, 3 + flames * 0.5)
    for x in 59, 65, 71:
        s.fill(s.rect(x, 62, 1, 14) | s.rect(x - 1, 65 + x % 4 * 3, 3, 2), STEEL, 4)
    s.piece(s.rect(50, 50, 4, 41) | s.rect(105, 50, 4, 41), WOOD, 3)
    _window(s, 33, 64, BLUE)
    roof(s, s.poly(22, 14, 105, 14, 117, 53, 10, 53), SLATE)
    _chimney(s, 84, 2, 30)
    s.piece(s.rect(56, 44, 18, 12), WOOD, 4)
    s.stamp(
        ["aaaaaaaaaa..", ".aaaaaaaaaaa", "....aaaa....", "....aaaa....", "..aaaaaaaa.."],
        59,
        47,
        {"a": SLATE + 1},
    )
    return _finish(s, 16, 50, 90).veil(s.poly(50, 93, 118, 93, 127, 82, 127, 42, 50, 42))


def stall(stripe: int) -> Sprite:
    s = Sprite(56, 52, stripe)
    s.bevel(s.rect(6, 14, 3, 34) | s.rect(45, 14, 3, 34), WOOD, 3)
    s.piece(s.rect(5, 31, 44, 8), WOOD, 5)
    s.piece(s.rect(6, 39, 42, 9), WOOD, 3 + s.masonry(21, 3) * 0.8)
    for i, ramp in enumerate((RED, GRASS, AMBER, PLUM)):
        s.piece(s.rect(8 + i * 10, 32, 8, 5), WOOD, 2)
        for dx, dy in (4, 0), (2, 2), (6, 2):
            s.round(s.disc(8 + i * 10 + dx, 31 + dy, 2.2), ramp, 4.4, 2)
    cloth = s.poly(7, 2, 46, 2, 51, 16, 51, 22, 2, 22, 2, 16) & (s.y < 22 - abs(s.x % 6 - 2.5) * 0.7)
    band = ((s.x - 27) / (0.8 + s.y.clip(0, 16) / 80) + 3) // 6 % 2 == 0
    s.fill(cloth, CREAM, 4.4 + s.y / 14 - (s.y > 16) * 2)
    s.fill(cloth & band, stripe, 3 + s.y / 14 - (s.y > 16) * 2)
    return s.outline().veil(s.disc(30, 46, 26, 6))


def mill(frame: int) -> Sprite:
    """Draw the windmill. Its sails make a quarter turn in eight frames."""
    s = Sprite(112, 132, 6)
    tower = s.poly(42, 52, 69, 52, 77, 122, 34, 122) | s.disc(56, 122, 22, 6)
    light = 5.2 - abs(s.x - 47) / 11
    s.fill(tower, CREAM, light + s.grain(5, 3) * 0.4)
    s.fill(tower & (s.y + s.grain(7) * 5 > 104), STONE, light - 0.6 + s.masonry(7, 4) * 0.8)
    _door(s, 56, 127, WATER)
    s.piece(s.disc(56, 84, 4, 6), SLATE, 1)
    roof(s, s.disc(56, 56, 19, 24) & (s.y < 58), RED)
    for arm in range(4):
        angle = (arm + frame / 8) * math.pi / 2
        dx, dy = math.cos(angle), math.sin(angle)
        along, aside = (s.x - 56) * dx + (s.y - 52) * dy, (s.y - 52) * dx - (s.x - 56) * dy
        sail = (along > 12) & (along < 49) & (aside > 0) & (aside < 12)
        s.darken(moved(sail, 3, 4))
        s.fill(sail, CREAM, 5.4 - aside / 9)
        s.fill(rim(sail) | sail & (along % 7 < 1), WOOD, 4)
        s.fill(s.line(56, 52, 56 + dx * 50, 52 + dy * 50, width=2.4), WOOD, 2)
    s.round(s.disc(56, 52, 4), WOOD, 4)
    return s.outline().veil(s.disc(66, 122, 32, 9))
