"""What can be picked up, each 16 by 16 for the ground and the inventory alike."""

from collections.abc import Callable, Iterator

from .colors import AMBER, AURA, BLUE, CREAM, GHOST, GOLD, PINE, RED, STEEL, STONE, WOOD
from .figure import Figure
from .sprite import Mask, Sprite, rim


def heart_shape(s: Sprite) -> Mask:
    return s.disc(5.5, 6, 3, 3) | s.disc(10.5, 6, 3, 3) | s.poly(3, 7, 12, 7, 8, 12, 7, 12)


def bell(s: Sprite, x: float, top: float, size: float) -> None:
    """Paint a bronze bell that is `size` pixels tall and about as wide."""
    down = (s.y - top) / size
    half = size * (0.3 * (down * 5).clip(0, 1) ** 0.4 + 0.2 * down.clip(0) ** 4)
    across = (s.x + 0.5 - x) / (half + 0.01)
    s.fill(rim(s.disc(x, top - 0.5, size / 9 + 1)), GOLD, 3)
    s.round(s.disc(x, top + size, size / 10 + 0.6), STONE, 3)
    metal = s.fill((abs(across) < 1) & (down < 1), GOLD, 5.4 - abs(across + 0.4) * 2.5)
    if size > 14:
        s.darken(metal & ((s.y == round(top + size * 0.25)) | (s.y == top + size - 4)), 2)
        s.darken(metal & (s.y == round(top + size * 0.42)) & (s.x % 3 > 0))
    s.darken(metal & (s.y == top + size - 2), -1)


def _sword(s: Sprite, metal: int, hilt: int, tip: int) -> None:
    s.fill(
        s.poly(5, 9, tip - 2, 15 - tip, tip, 15 - tip, tip, 17 - tip, 6, 10),
        metal,
        5.6 - (s.x + s.y > 15) * 2,
    )
    s.fill(s.line(2.5, 13.5, 5, 11, width=2), WOOD, 3)
    s.bevel(s.line(3.5, 8.5, 7.5, 12.5, width=2) | s.rect(1, 13, 2, 2), hilt, 4)


def _bow(s: Sprite) -> None:
    s.bevel(s.line(2, 13.5, 2.5, 8, 4.5, 4.5, 8, 2.5, 13.5, 2, width=2), WOOD, 4)
    s.fill(s.rect(3, 3, 3, 3) & s.opaque, RED, 3)
    s.fill(s.line(3, 13, 13, 3), CREAM, 5)


def _shield(s: Sprite) -> None:
    face = s.round(s.poly(2, 2, 13, 2, 13, 8, 11, 12, 8, 14, 7, 14, 4, 12, 2, 8), BLUE, 3)
    s.fill(face & (s.rect(7, 0, 2, 16) | s.rect(0, 6, 16, 2)), GOLD, 5 - s.y / 9)
    s.fill(rim(face), STEEL, 5.5 - (s.x + s.y) / 9)


def _mail(s: Sprite) -> None:
    shirt = s.poly(4, 2, 11, 2, 14, 5, 14, 8, 11, 7, 12, 14, 3, 14, 4, 7, 1, 8, 1, 5) & ~s.disc(8, 2, 2, 2.4)
    s.round(shirt, STEEL, 3.4 + (s.x + s.y) % 2)
    s.fill(shirt & s.rect(0, 10, 16, 2), WOOD, 3)
    s.fill(s.rect(7, 10, 2, 2), GOLD, 5)


def _flask(s: Sprite, ramp: int, glass: Mask) -> None:
    s.round(glass | s.rect(6, 3, 4, 4), BLUE, 5.4, 1)
    s.round(glass & (s.y > 7), ramp, 3.6)
    s.bevel(s.rect(6, 1, 4, 2), WOOD, 4)
    s.fill(s.rect(5, 9, 1, 2), CREAM, 6)


def _heart(s: Sprite) -> None:
    s.round(heart_shape(s), RED, 3.4)
    s.fill(s.rect(4, 4, 2, 1) | s.rect(4, 5, 1, 1), CREAM, 6)


def _key(s: Sprite) -> None:
    s.bevel(s.disc(5, 5, 4) & ~s.disc(5, 5, 1.7) | s.line(7, 7, 13.5, 13.5, width=2), GOLD, 4)
    s.fill(s.line(9, 11, 8, 12) | s.line(11, 13, 10, 14), GOLD, 4)


def _herb(s: Sprite) -> None:
    s.fill(s.line(8, 14, 7, 5) | s.line(8, 13, 3, 8) | s.line(8, 13, 12, 7), PINE, 5)
    s.bevel(s.disc(4.5, 13, 3, 1.4) | s.disc(11.5, 13, 3, 1.4), PINE, 4)
    for x, y in (5, 1), (1, 5), (10, 4):
        s.stamp([".ab..", "abbba", "bbybb", ".bab."], x, y, {"a": GHOST + 4, "b": GHOST + 6, "y": GOLD + 5})
    s.veil(s.disc(8, 8, 8), AURA)


def _pelt(s: Sprite) -> None:
    hide = s.poly(
        8, 1, 10, 4, 14, 3, 11, 7, 11, 9, 14, 13, 9, 12, 8, 14, 6, 12, 1, 13, 4, 9, 4, 7, 1, 3, 5, 4
    )
    s.fill(hide, STEEL, 2.2 + abs(s.x - 7.5) / 2.4 + s.grain(1, 2) * 0.6)


def _bone(s: Sprite) -> None:
    ends = s.disc(3, 11, 2) | s.disc(5, 13, 2) | s.disc(11, 3, 2) | s.disc(13, 5, 2)
    s.bevel(ends | s.line(4, 12, 12, 4, width=3), CREAM, 4)


def _locket(s: Sprite) -> None:
    s.fill(rim(s.disc(8, 5, 5, 4)), GOLD, 3 + (s.x + s.y) % 2 * 2)
    s.round(s.disc(8, 11, 4), GOLD, 4)
    s.round(s.disc(8, 11, 2.2), GHOST, 4)


def _crown(s: Sprite) -> None:
    s.round(s.poly(1, 4, 4, 8, 7, 2, 8, 2, 11, 8, 14, 4, 13, 13, 2, 13), GOLD, 4.4 - (s.y == 11))
    s.stamp(["b..rr..b", "...RR..."], 4, 9, {"b": GHOST + 4, "r": RED + 4, "R": RED + 2})


def _scroll(s: Sprite) -> None:
    s.fill(s.rect(3, 3, 10, 10), CREAM, 5 - (s.rect(5, 5, 6, 5) & (s.y % 2 == 1)) * 3)
    s.piece(s.rect(2, 1, 12, 3) | s.rect(2, 12, 12, 3), CREAM, 4)
    s.round(s.disc(11, 11, 2), RED, 3)


def _doll(s: Sprite) -> None:
    s.fill(s.line(3, 9, 12, 9) | s.rect(5, 13, 2, 2) | s.rect(9, 13, 2, 2), CREAM, 4)
    s.round(s.poly(6, 7, 9, 7, 12, 12, 3, 12), RED, 4)
    s.round(s.disc(8, 4.5, 4.5, 3.6), AMBER, 4)
    s.stamp(["cccccc", "ceccec", ".cccc."], 5, 4, {"c": CREAM + 5, "e": WOOD})


def _coin(half: float) -> Sprite:
    s = Sprite(16, 16)
    face = s.bevel(s.disc(8, 9, half, 4.4), GOLD, 4.6)
    s.darken(face & s.rect(8, 7, 1, 4), 2)
    return s.outline().veil(s.disc(8, 14.5, 4, 1.4))


_PAINTERS: dict[str, Callable[[Sprite], None]] = {
    "sword": lambda s: _sword(s, STONE, WOOD, 12),
    "steel_sword": lambda s: _sword(s, STEEL, GOLD, 14),
    "potion": lambda s: _flask(s, RED, s.disc(8, 10, 5)),
    "elixir": lambda s: _flask(s, GHOST, s.poly(6, 5, 9, 5, 13, 13, 12, 14, 3, 14, 2, 13)),
    "bell": lambda s: bell(s, 8, 3, 11),
    "bow": _bow, "shield": _shield, "mail": _mail, "heart": _heart, "key": _key, "herb": _herb,
    "pelt": _pelt, "bone": _bone, "locket": _locket, "crown": _crown, "scroll": _scroll, "doll": _doll,
}  # fmt: skip


def icon(name: str) -> Sprite:
    s = Sprite(16, 16)
    _PAINTERS[name](s)
    return s.outline()


def figures() -> Iterator[Figure]:
    yield from (Figure(name, [icon(name)]) for name in _PAINTERS)
    yield Figure("coin").act("stand", [_coin(half) for half in (4.2, 3, 1.2)], 10, order="000121")
