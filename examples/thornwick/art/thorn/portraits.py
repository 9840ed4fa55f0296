"""Faces for speech, 32 by 32."""

from collections.abc import Iterator

from .colors import (
    AMBER,
    BLUE,
    CREAM,
    GHOST,
    GOLD,
    LEAF,
    PINE,
    PLUM,
    RED,
    SKIN,
    SLATE,
    STEEL,
    STONE,
    WATER,
    WOOD,
)
from .figure import Figure
from .sprite import Mask, Sprite, moved

_YOUNG = [
    ".hhh....hhh.",
    "............",
    "eeee....eeee",
    "wwie....wiew",
    ".wii....iiw.",
    "......s.....",
    "k....ss....k",
    "............",
    "....m..m....",
    ".....mm.....",
]
_OLD = [
    "hhhh....hhhh",
    "............",
    ".eee....eee.",
    "swie..s.eiws",
    ".ss...s..ss.",
    ".....Ts.....",
    "k.s..sss.s.k",
    "..s......s..",
    "....mmmm....",
    "............",
]
_SKULL = [
    "eee......eee",
    "eeeee..eeeee",
    "eixie..eixie",
    "eeiee..eeiee",
    ".eee....eee.",
    ".....ee.....",
    "e....ee....e",
    "ee........ee",
    "ee.e.e.e.e.e",
    ".eeeeeeeeee.",
    "..e.e.e.e.e.",
]


def _bust(
    cloth: int, features: list[str], brow: int, iris: int, *, jaw: float = 8, skin: int = SKIN
) -> Sprite:
    s = Sprite(32, 32, cloth)
    s.round(s.disc(16, 33, 14, 8), cloth, 2.6)
    s.fill(s.disc(16, 25, 3.6, 4), skin, 2.6)
    s.fill(s.disc(16, 17, jaw + 2, 2.4), skin, 3)
    face = s.disc(16, 15, jaw, 10.4) | s.disc(16, 19, jaw - 0.4, 5.4)
    s.fill(face, skin, 5 - ~moved(face, -2, -1) * 1.0 - ~moved(face, -1, 0) * 1.0)
    key = {"h": brow, "e": SLATE, "w": CREAM + 6, "i": iris, "x": GHOST + 6, "s": skin + 3, "T": skin + 6}
    return s.stamp(features, 10, 13, key | {"k": RED + 5, "m": RED + 2})


def _hair(s: Sprite, mask: Mask, ramp: int, tone: float) -> None:
    s.darken(moved(mask, 0, 1))
    s.round(mask, ramp, tone + s.grain(1, 6) * 0.7, 1.3)


def _hero() -> Sprite:
    s = _bust(BLUE, _YOUNG, AMBER + 1, BLUE + 3)
    s.piece(s.line(9, 26, 16, 28.5, 23, 26, width=4) | s.line(20, 28, 22, 32, width=4), RED, 3)
    _hair(
        s,
        s.poly(
            6,
            16,
            5,
            9,
            3,
            8,
            8,
            4,
            13,
            2,
            16,
            3,
            20,
            1,
            20,
            3,
            25,
            5,
            28,
            9,
            26,
            9,
            25,
            17,
            23,
            14,
            22,
            9,
            20,
            12,
            18,
            9,
            15,
            13,
            13,
            9,
            10,
            11,
            8,
            14,
        ),
        AMBER,
        2.6,
    )
    return s


def _elder() -> Sprite:
    s = _bust(PLUM, _OLD, STEEL + 3, PINE + 3)
    s.piece(s.line(5, 29, 10, 27, 16, 31, 22, 27, 27, 29, width=4), RED, 2)
    s.round(s.disc(16, 30, 2) | s.disc(7, 20, 1.3) | s.disc(25, 20, 1.3), GOLD, 5)
    _hair(s, s.disc(16, 4, 5, 3.4), STEEL, 3.6)
    _hair(s, s.disc(16, 12, 10.5, 8.4) & ~s.poly(16, 8, 22, 12, 24, 22, 7, 22, 9, 12), STEEL, 4.6)
    return s


def _smith() -> Sprite:
    s = _bust(STONE, _OLD, AMBER + 1, WOOD + 3, jaw=9)
    s.piece(s.rect(6, 27, 3, 5) | s.rect(23, 27, 3, 5), WOOD, 3)
    s.piece(s.disc(16, 14, 10, 11) & (abs(s.y - 9.5) < 2), BLUE, 3)
    _hair(s, s.disc(16, 21, 10, 9.6) & (s.y > 20 - abs(s.x - 15.5) ** 2 / 22), AMBER, 2.4)
    return s.stamp(["ewwwwe", ".eeee."], 13, 22, {"e": AMBER, "w": CREAM + 5})


def _herbalist() -> Sprite:
    s = _bust(LEAF, _OLD, CREAM + 6, BLUE + 3)
    _hair(s, s.poly(6, 11, 8, 11, 9, 19, 15, 20, 22, 19, 23, 11, 25, 11, 24, 23, 16, 31, 7, 23), CREAM, 5)
    s.fill(s.rect(14, 23, 4, 1), RED, 2)
    _hair(s, s.poly(9, 8, 14, 1, 23, 1, 20, 3, 23, 8), LEAF, 3.6)
    s.piece(s.disc(16, 9.5, 14, 2.4), LEAF, 3)
    s.round(s.disc(22, 6, 2.2), AMBER, 5)
    return s


def _child() -> Sprite:
    s = _bust(RED, _YOUNG, GOLD + 2, LEAF + 4)
    s.piece(s.disc(12, 28, 4, 2) | s.disc(20, 28, 4, 2), CREAM, 5)
    _hair(s, s.disc(4.5, 17, 3, 7) | s.disc(27.5, 17, 3, 7), GOLD, 3.8)
    _hair(s, s.disc(16, 12, 10, 9) & ((s.y < 11 + (s.x % 4 > 0)) | (abs(s.x - 15.5) > 7)), GOLD, 4.2)
    s.piece(s.disc(6, 9, 2.4) | s.disc(26, 9, 2.4), BLUE, 4)
    return s


def _farmer() -> Sprite:
    s = _bust(CREAM, _OLD, WOOD + 2, WOOD + 3)
    _hair(
        s,
        s.line(11, 22, 14, 20.5, 18, 20.5, 21, 22, width=2.4) | s.rect(7, 11, 2, 7) | s.rect(23, 11, 2, 7),
        WOOD,
        3,
    )
    _hair(s, s.disc(16, 7, 8, 5.6) & (s.y < 9), GOLD, 4.4)
    s.fill(s.rect(8, 6, 16, 2), RED, 3)
    _hair(s, s.disc(16, 10, 14.6, 2.4), GOLD, 4.2)
    s.fill(s.line(18, 23, 27, 21, 29, 19), GOLD, 5)
    return s


def _king() -> Sprite:
    s = _bust(RED, _SKULL, SLATE, GHOST + 4, skin=CREAM)
    _hair(
        s,
        s.line(7, 10, 5, 26, width=4) | s.line(25, 10, 27, 26, width=4) | s.poly(10, 25, 21, 25, 16, 31),
        STEEL,
        4,
    )
    s.piece(s.poly(6, 2, 11, 6, 15, 1, 16, 1, 20, 6, 25, 2, 24, 10, 7, 10), GOLD, 4.4 - s.x / 26)
    s.round(s.disc(16, 7.5, 2), RED, 4)
    return s


def figures() -> Iterator[Figure]:
    for name, bust, ground in (
        ("hero", _hero(), PINE), ("elder", _elder(), WATER), ("smith", _smith(), RED),
        ("herbalist", _herbalist(), PLUM), ("child", _child(), WATER), ("farmer", _farmer(), PINE),
        ("king", _king(), GHOST),
    ):  # fmt: skip
        s = Sprite(32, 32)
        s.fill(s.all, ground, 1 + s.disc(16, 16, 15) * 1.0)
        yield Figure(f"{name}_face", [s.put(bust.outline(), 0, 0)])
