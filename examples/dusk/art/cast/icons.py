"""What Ida carries. Each fills 44 by 44, about the origin."""

import cmath
import math
from collections.abc import Callable

from .brush import INK, SUN, Brush, mix, shaded
from .curves import Points, limb, oval, points
from .rig import BRASS

TWINE, IRON, STEEL, WOOD, PAPER = "#e6cf9c", "#9894a8", "#c8ccdc", "#a86c3c", "#f8ead0"
GLEAM = "#fffbe8"


def cord(b: Brush, shape: str | Points, width: float = 1.3) -> None:
    b.stroke(shape, mix(shaded(TWINE), INK, 0.4), width + 0.9, 1, 0)
    b.stroke(shape, TWINE, width, 1, 0)


def hole(b: Brush, shape: Points, rim: str) -> None:
    b.erase(shape)
    b.stroke(shape + shape[:2], mix(shaded(rim), INK, 0.4), 0.8, 1, 0)


def parcel(b: Brush) -> None:
    b.form("-19 -8!, -4 -16!, 19 -10!, 18.5 9!, 5 18!, -18 11!", "#b07c4c", 3)
    b.form("-19 -8!, -4 -16!, 19 -10!, 5 -2!", "#dcae74", 1, 0, 0.5)
    b.flat("5 -2!, 19 -10!, 18.5 9!, 5 18!", shaded("#b07c4c"), 0.8)
    b.strokes("5.5 -1, 12 5, 18 -9; -17 8, -13 6, -10 9", "#6c4434", 0.8)
    cord(b, "-7 14.4, -7 -5!, 8 -13")
    cord(b, "-11.5 -12, 12 -6!, 12 13.4")
    cord(b, "0 -9, -7 -16, -2 -18, 0 -9!, 6 -18, 10 -15, 0 -9, -6 1", 1)
    with b.at(-8 + 5j, 0.35):
        b.form("0 -6!, 4.5 -2.5!, 4.5 9!, -4.5 9!, -4.5 -2.5!", PAPER, 1)
        b.strokes("-3 1, 0 0.6, 3 1; -3 3.6, 0 3.2, 2 3.6; -3 6.2, 0 5.8, 3 6.2", "#5a4468", 0.9)


def hook(b: Brush) -> None:
    with b.at(0j, 0.78):
        b.form(limb("0 27, 0 8, 0 -10", [2.1, 2, 1.9]), WOOD, 1.5)
        b.strokes("-0.5 24, 0.3 15, -0.4 6; 0.6 8, 0 2, 0.5 -4", shaded(WOOD), 0.6)
        b.form(limb("0 -15, 5 -19, 10 -17, 10.6 -11, 8.6 -8", [2, 1.9, 1.7, 1.3, 0.6]), STEEL, 1.2)
        b.form("-2.7 -6!, 2.7 -6!, 2.2 -17, 1.2 -25, 0 -28, -1.2 -25, -2.2 -17", STEEL, 1.6)
        b.stroke("-0.8 -8, -0.8 -16, -0.3 -24", GLEAM, 0.9)


def string(b: Brush) -> None:
    cord(b, "2 2, 8 12, 15 12, 19 18")
    with b.at(0j, 0.7):
        for wide, long in ((8.5, 20), (6.4, 18), (4.2, 16.4), (2.2, 14.4)):
            half = [-1, complex(-wide, -long * 0.62), -long * 1j, complex(wide, -long * 0.62), 1]
            cord(b, half + [-p for p in half], 1.6)
        for y in (-3.6, -1.2, 1.2, 3.6):
            b.form(limb([complex(-3.6, y + 0.6), complex(3.6, y - 0.6)], [1.1, 1.1]), TWINE, 0.8, 0.7)


def magnet(b: Brush) -> None:
    with b.at(0j, -0.4):
        shoe = (
            "-12 17!, -16 0, -12 -13, 0 -18, 12 -13, 16 0, 12 17!, 4.6 16!, "
            "7.6 0, 5.4 -7.4, 0 -10, -5.4 -7.4, -7.6 0, -4.6 16!"
        )
        b.form(shoe, "#d63c34", 2.6)
        for flip in (False, True):
            with b.at(0j, mirror=flip):
                b.form("14.2 9!, 12 17!, 4.6 16!, 6.2 8!", STEEL, 2, 0)
        b.stroke("-13 2, -11 -9, -2 -15", GLEAM, 1.5, 0.8)


def line(b: Brush) -> None:
    cord(b, "3 -2, 2 -12, -6 -20, -16 -17, -14 -9, -6 -12, -10 -19, -19 -11, -18 2")
    with b.at(7 + 8j, 0.1, 0.68):
        magnet(b)
    cord(b, "2.6 -5, 4.4 -2, 4.6 2.4", 2.4)


def rod(b: Brush) -> None:
    with b.at(-3 - 3j, 0.1, 0.88):
        hook(b)
    cord(b, "8 -14, 11.6 -7, 12 6", 1)
    with b.at(12 + 13j, 0.4, 0.46):
        magnet(b)
    cord(b, "12 4, 12 6, 12 9", 1.8)


def gear(b: Brush) -> None:
    teeth = [
        cmath.rect(radius, math.tau * (i + part) / 12)
        for i in range(12)
        for part, radius in ((0, 16), (0.14, 20.5), (0.42, 20.5), (0.56, 16))
        for _ in range(2)
    ]
    b.form(teeth, BRASS, 1.6)
    ring = oval(0j, 13.6)
    b.stroke(ring + ring[:2], shaded(BRASS), 0.8, 1, 0)
    for i in range(5):
        with b.at(0j, math.tau * i / 5):
            hole(b, points("-1.8 -6.2, -4.6 -10.4, 0 -11.8, 4.6 -10.4, 1.8 -6.2"), BRASS)
    b.form(oval(0j, 4.6), mix(BRASS, SUN, 0.5), 1.5)
    hole(b, oval(0j, 2), BRASS)
    b.stroke("-14.4 -3, -11.6 -9.4, -5 -13.8", GLEAM, 1.2, 0.9)


def oil(b: Brush) -> None:
    enamel = "#c8402f"
    b.stroke("10 1, 18 0, 19.5 8, 13 14", shaded(BRASS), 2.4, 1, 0)
    b.form(limb("-5 9, -13 -3, -19 -15", [3, 1.7, 0.8]), BRASS, 1.2)
    b.form(limb("3 -3, 3 -10", [1.2, 1.2]), STEEL, 1)
    b.form(oval(3 - 11j, 4, 1.6), BRASS, 1)
    b.form("-1 -4!, 7 -4!, 12 3, 15 17!, 3 19.5, -9.5 17!, -6.5 3", enamel, 5)
    b.stroke("-9 14, 3 16.4, 14.4 14", BRASS, 1.6, 1, 0)
    b.form(oval(3 - 3.6j, 5, 1.9), BRASS, 1)
    b.stroke("-2 1, -4 6, -4.8 12", GLEAM, 1.8, 0.8)
    b.form("-20 -12!, -18.2 -7.6, -20 -5.6, -21.6 -7.6", "#e8b030", 0.8, 0, 0.5)


def key(b: Brush) -> None:
    with b.at(0j, -0.78):
        b.form("1 12!, 10 12!, 10 15!, 7 15!, 7 18!, 10 18!, 10 22!, 1 22!", IRON, 1.2)
        b.form(limb("0 -8, 0 8, 0 24", [2.2, 2, 2]), IRON, 1.4)
        b.form("0 -7, -7 -9, -10.5 -15, -6 -20, 0 -24, 6 -20, 10.5 -15, 7 -9", IRON, 2)
        for eyelet in (-4.2 - 14j, 4.2 - 14j, -18.6j):
            hole(b, oval(eyelet, 2.5), IRON)
        for y in (-5.5, -2.4):
            b.form(oval(y * 1j, 3.8, 1.4), IRON, 1, 0.7)
        b.stroke("-0.7 1, -0.7 10, -0.7 22", STEEL, 1)


def cake(b: Brush) -> None:
    b.form(oval(11j, 21.5, 8), "#e8ecf4", 2)
    b.stroke("-19 11, -11 16, 0 17.2, 11 16, 19 11", "#4c74b8", 1, 1, 0.3)
    flank = "-17 -1!, 16 -4!, 16 10!, -17 13.5!"
    b.form(flank, "#cc8436", 2, 2)
    for y in (3, 6.6, 10.2):
        b.stroke([complex(-17, y), complex(0, y - 1.2), complex(16, y - 3.2)], "#fcecc4", 1.6, 1, 0.1)
    b.form(
        "-17.5 -1!, 4 -14!, 12 -11, 16.6 -4, 15 1, 12 -2, 8 -1, 6.4 5, 4 -0.6, -4 0, -7 3.4, -9 0.6",
        "#f2b430",
        1.6,
    )
    b.stroke("-10 -3.4, -3 -7.4, 4 -11.4", GLEAM, 1.3, 0.9)
    b.form(oval(6 - 8j, 3.8, 2.8), "#8a5430", 1.4)
    b.strokes("3.4 -8, 6 -8.8, 8.6 -8; 6 -10.4, 5.6 -8, 6 -5.6", "#54301c", 0.7)


def spoon(b: Brush, metal: str = "#6a6070") -> None:
    with b.at(0j, 0.78):
        b.form("-1.2 -6!, 1.2 -6!, 1.3 10, 3.8 20, 0 25, -3.8 20, -1.3 10", metal, 1.4)
        b.stroke("0 14, 0 18, 0 22", shaded(metal), 1.6)
        b.form("0 -25, 6 -21, 7.6 -13, 4 -6, 0 -4, -4 -6, -7.6 -13, -6 -21", metal, 1.6)
        b.flat("0 -23, 3 -21, -1 -15, 0 -7, -3.4 -8, -5.8 -13, -4.6 -20", shaded(metal), 0.8)
        b.stroke("4 -19, 5.2 -13, 2.6 -8", mix(metal, GLEAM, 0.45), 1.4)


def spoon_bright(b: Brush) -> None:
    spoon(b, "#e4eaf6")
    for place, size in ((15 - 8j, 1.0), (-4 - 14j, 0.7), (-6 + 15j, 0.5)):
        with b.at(place, 0, size):
            b.glow(0j, 6, SUN, 0.7)
            b.flat("0 -7!, 1.1 -1.1, 7 0!, 1.1 1.1, 0 7!, -1.1 1.1, -7 0!, -1.1 -1.1", "#ffffff")


def letter(b: Brush) -> None:
    with b.at(0j, -0.2):
        b.form("-19 -13!, 11 -13!, 13 -10!, 15 -12!, 16 -8!, 19 -8!, 19 13!, -19 13!", PAPER, 2)
        b.strokes("-19 13, -11 5, -4 0; 19 13, 11 5, 4 0", shaded(PAPER), 1)
        b.form("-19 -13!, 11 -13!, 13 -10!, 14.6 -9.4!, 0 4!", "#fff6e2", 1, 1, 0.6)
        b.form("0 -3, 4.4 -1.6, 5.6 3, 3.4 7, -1 8, -5 5.6, -5.2 0", "#b82c34", 1.6)
        b.flat("0 -0.8!, 0.9 1.6!, 3.2 2.4!, 0.9 3.2!, 0 5.8!, -0.9 3.2!, -3.2 2.4!, -0.9 1.6!", "#f08a70")
        for peck in points("13 2, 15.6 5, -14 7"):
            b.flat(oval(peck, 0.7), "#6c5048")


def pear(b: Brush) -> None:
    with b.at(1j, 0.2):
        b.stroke("0 -11, 0 -16, -3 -21", "#6c4428", 2, 1, 0.2)
        fruit = "0 -14, 5 -11, 7.4 -3, 13 6, 11.4 15.6, 1 19.5, -10 16.4, -13 6, -7 -3, -5 -11"
        b.form(fruit, "#ccc44c", 5)
        with b.inside(fruit):
            b.glow(4 + 9j, 11, "#e0603c", 0.6)
        b.glow(-6 + 4j, 4, GLEAM, 0.7, 1.4)
        for spot in points("2 2, 6 12, -3 12, 0 -5, 8 6, -7 11"):
            b.flat(oval(spot, 0.45), "#7c5828", 0.7)
        b.form("0 -16!, 5 -21, 14 -19!, 7 -14", "#5c9448", 1.5)
        b.stroke("1 -16.2, 7 -18, 12 -18.6", "#b4d070", 0.7)


ICONS: list[Callable[[Brush], None]] = [
    parcel,
    hook,
    string,
    magnet,
    line,
    rod,
    gear,
    oil,
    key,
    cake,
    spoon,
    spoon_bright,
    letter,
    pear,
]
