"""Mrs Pell's tea house."""

import math
from functools import partial

import numpy as np

from . import nature, rooms, things, town
from .album import Album
from .canvas import Canvas
from .pigment import INK, SUN, dark, lit, ramp
from .shapes import Array, arch, box, oval, pebble, points, polar, turned

TEAL = "#3f7478"
CHINA = "#f0dcc4 #5c88b0 #c85850 #e0a848 #68a090"


def room(c: Canvas) -> None:
    c.fill(box(-5, 0, 970, 400), "#d08c68", "#f4b878")
    for row, y in enumerate(range(66, 300, 26)):
        for x in range(row % 2 * 15, 960, 30):
            for angle in (-2.3, -1.57, -0.8):
                c.dab(x + 4 * math.cos(angle), y + 4 * math.sin(angle), 4, 1.5, "#984850", angle, 0.6)
    rooms.panelling(c, 304, 392, TEAL)
    town.boards(c, 392, 545, -10, 970, "#8c5850", 30)
    c.shade(box(-10, 388, 980, 16), 0.5, 4)
    for r, colour in (
        (1, "#7c3048"),
        (0.92, "#d8a068"),
        (0.88, "#344868"),
        (0.74, "#a83c48"),
    ):
        c.fill(oval(350, 478, 205 * r, 46 * r), colour, dark(colour, 0.2))
    for angle in np.linspace(0, math.tau, 40):
        for r, colour in ((0.81, "#e0b078"), (0.57, "#e88868")):
            c.dab(350 + 205 * r * math.cos(angle), 478 + 46 * r * math.sin(angle), 5 * r, 1.8, colour)
    for r, colour in ((1, "#d8a068"), (0.9, "#344868"), (0.5, "#d8a068"), (0.4, "#a83c48")):
        star = [polar(0, 0, r * (0.72 if i % 2 else 1), i * math.tau / 16) for i in range(16)]
        c.fill(np.array(star) * (100, 22) + (350, 478), colour)
    for x in (152, 512):
        things.beam(c, x, 40, 16, 354)
        c.line([(x + 8, 96), (x - 44, 46)], "#4c2c3c", 10, rim="#a86848")
    rooms.ceiling(c)
    town.door(c, 40, 218, 90, 174, "#3c8080")
    things.bell(c, 132, 190, 0.45)
    for x, y in ((58, 128), (108, 112), (102, 160)):
        c.shade(oval(x + 3, y + 4, 18), 0.4, 2)
        c.fill(oval(x, y, 18), "#f4e0c8", "#c0a0a8")
        c.line(oval(x, y, 14.5), "#4c70a8", 2)
        nature.flowers(c, x, y, 6, 6, "#4c70a8", 5)
    c.shade(box(446, 166, 58, 76), 0.5, 3)
    c.fill(box(442, 160, 58, 76), "#e0a848", "#8a5230", rim="#ffe8a0")
    c.fill(box(448, 166, 46, 64), "#8c78a8", "#ffc888")
    c.fill(box(448, 210, 46, 20), "#587098")
    c.fill("455 208, 488 208, 482 216, 460 216", INK)
    c.fill("~471 206!, 471 178!, 481 194, 485 205!", "#f8e8d0")
    c.fill("469 206, 469 184, 458 206", "#c85850")


def bay(c: Canvas) -> None:
    pane = arch(196, 104, 208, 196, 0.3)
    c.fill(arch(186, 94, 228, 214, 0.3), "#6c3c38", rim=SUN)
    rooms.view(c, pane, 250, 232)
    for x in (265, 335):
        c.line([(x, 104), (x, 300)], "#7c4438", 4.5, rim="#ffe0a0")
    for y in (168, 212, 256):
        c.line([(196, y), (404, y)], "#8c5040", 4.5 if y == 168 else 2, rim="#ffe0a0")
    for side in (-1, 1):
        with c.at(300, 88):
            drape = points("~66 0!, 130 0!, 130 130, 133 218!, 104 220!, 116 142!, 86 84") * (side, 1)
            c.fill(drape, "#a8384c", "#cc5450", rim="#ffa070")
            with c.inside(drape):
                for k in range(5):
                    fold = points(
                        f"~{74 + k * 12} 0, {92 + k * 8} 84, {118 + k * 2.4} 142, {108 + k * 6} 220", False
                    ) * (side, 1)
                    c.line(fold, "#6c2444", 4.5, 2, 0.7)
                    c.line(fold - (4, 0), "#f88860", 1, 2, 0.6)
            c.line([(side * 113, 143), (side * 132, 138)], "#f0c060", 4)
    c.line("162 88, 438 88", "#d8a050", 4, rim="#ffe8a0")
    c.shade(box(190, 330, 240, 30), 0.6, 5)
    c.fill("190 300, 410 300, 424 324, 178 324", "#ffd090", "#d88858")
    c.fill(box(178, 324, 246, 8), "#7c4438", rim=SUN)
    things.pot(c, 222, 318, 0.85)
    nature.foliage(c, 222, 286, 19, 15, 3.4)
    nature.flowers(c, 222, 276, 15, 8, "#e8484c #ff8070", 12, 2.4)
    c.fill(pebble(292, 310, 88, 14), "#6c80b0", "#44487c", rim=SUN)


def jar(c: Canvas, x: float, y: float) -> float:
    """Returns the width that it took."""
    kind, r, h = c.random.random(), c.any(8, 15), c.any(20, 46)
    if kind < 0.16:
        c.shade(oval(x + 28, y - 10, 16, 12), 0.5, 2)
        things.teapot(c, x + 22, y, 0.95, c.pick(CHINA))
        return 46
    x += r
    c.shade(pebble(x - r + 6, y - h + 3, r * 2, h - 3), 0.55, 2)
    if kind < 0.62:
        c.fill(
            turned(x, y, f"{r - 2} 0, {r} 3, {r} {h - 8}, {r - 4} {h - 3}, {r - 4} {h}"), "#c8c0c0", a=0.45
        )
        tea = c.pick("#e89830 #7c3c30 #687c3c #b83c48 #54304c")
        c.fill(
            pebble(x - r + 1.5, y - h * 0.66, r * 2 - 3, h * 0.66 - 1), lit(tea, 0.3), dark(tea), across=True
        )
        c.fill(pebble(x - r + 3, y - h - 4, r * 2 - 6, 6), "#c89060", form=3)
    else:
        tin = c.pick(CHINA)
        c.fill(
            turned(x, y, f"~{r - 3} 0, {r} {h * 0.3}, {r} {h * 0.75}, {r - 5} {h}, 2 {h + 3}, 2 {h + 6}"),
            tin,
            form=6,
            rim=lit(tin),
        )
        c.line([(x - r + 2, y - h * 0.86), (x + r - 2, y - h * 0.86)], "#e8b858", 1.5)
    c.fill(pebble(x - 6, y - h * 0.5, 11, 8), "#f4e0c0")
    c.line([(x - 4, y - h * 0.5 + 4), (x + 3, y - h * 0.5 + 4)], INK, 0.8, a=0.7)
    c.line([(x - r + 3, y - h * 0.72), (x - r + 3, y - 6)], "#fff4dc", 1.5, 0.6, 0.7)
    return r * 2 + c.any(2, 6)


def dresser(c: Canvas) -> None:
    town.planks(c, box(540, 86, 400, 310), "#6c4850", 25)
    for y in (150, 214, 278):
        things.shelf(c, 540, y, 400)
        x = 552.0
        while x < 900:
            x += jar(c, x, y)
    things.beam(c, 540, 321, 400, 8, TEAL)
    for x in range(676, 930, 34):
        things.cup(c, x, 320, c.pick(CHINA))
    for x in (532, 934):
        things.beam(c, x, 84, 12, 312, TEAL)
    for x in range(542, 940, 22):
        c.fill(oval(x + 8, 90, 11, 9, 0, 180), dark(TEAL, 0.2))
    things.beam(c, 524, 76, 430, 15, TEAL)
    for x in (560, 915):
        things.pot(c, x, 77, 0.8)
        nature.ivy(c, f"~{x} 56, {x - 18} 70, {x - 22} 130", 13)
        nature.ivy(c, f"~{x} 56, {x + 18} 66, {x + 20} 100", 10)
    for x in (452, 474, 494):
        c.line([(x, 48), (x, 70)], "#d8b088", 1)
        colour = c.pick("#687c50 #8c70a8 #a88c48")
        for _ in range(40):
            k = c.any(0, 1)
            c.dab(x + c.any(-9, 9) * k, 68 + k * 36, 5, 1.4, c.vary(colour, 0.25), 1.57 + c.any(-0.4, 0.4))


def counter(c: Canvas) -> None:
    c.shade("556 446, 965 480, 965 510, 640 474", 0.6, 5)
    with c.cut_out("teahouse_counter"):
        with c.at(560, 445, 1, 0, 0.097):
            c.fill(box(0, -80, 405, 80), "#8c5040", "#54303c", rim=SUN)
            for x in range(12, 400, 78):
                c.fill(box(x, -64, 66, 48), "#44283a")
                c.fill(box(x + 3, -61, 63, 45), TEAL, dark(TEAL), rim=lit(TEAL, 0.4))
                for side in (-1, 1):
                    c.line(
                        f"~{x + 34} -30, {x + 34 + side * 12} -33, {x + 34 + side * 22} -42",
                        "#c8b070",
                        1,
                        0.4,
                    )
                    c.dab(x + 34 + side * 15, -41, 5, 2, "#98a868", -side * 0.9)
                nature.flowers(c, x + 34, -42, 3, 5, "#e87868 #f8c890", 5, 2.6)
            things.beam(c, -3, -9, 410, 10)
            c.shade(box(0, -76, 405, 12), 0.6, 2)
            c.fill("2 -98, 405 -98, 405 -80, -12 -80", "#f0b478", "#a86850", across=True)
            c.fill(box(-12, -80, 420, 7), "#7c4438", rim="#ffd898")
        c.shade(oval(872, 384, 40, 5), 0.5, 2)
        for side in (-1, 1):
            c.line(oval(850 + side * 30, 322, 9, 10), "#a8642c", 2.6)
        things.metal(
            c,
            850,
            386,
            "~21 0, 19 5, 8 11, 9 18, 24 28, 31 48, 30 68, 23 78, 25 82, 13 89, 12 96",
            things.COPPER,
        )
        for y, r in ((318, 29), (356, 25)):
            c.line(oval(850, y, r, 3, 0, 180), "#ffd070", 1.6)
        c.line("~826 352, 812 352, 809 362", "#e8b050", 4, 3)
        c.line("815 352, 815 342", "#e8b050", 2, 4)
        things.teapot(c, 850, 291, 0.8, "#f0dcc4")
        things.cup(c, 806, 383)
        for i in range(3):
            things.cup(c, 912, 392 - i * 8)
        things.metal(c, 625, 366, "~13 0, 4 3, 4 5, 27 7, 28 9", "#e8d0c0 #fff4e0 #e8d0c0 #a890a8")


def chair(c: Canvas, x: float, y: float, side: int) -> None:
    def line(path: str, w: float) -> None:
        c.line(points(path, False) * (side, 1) + (x, y), "#5c3038", w, rim="#e89858")

    for path in (
        "~20 0, 17 -44, 21 -80, 27 -104",
        "~-20 2, -16 -20, -15 -44",
        "~8 -6, 8 -44, 10 -84, 16 -106",
        "-17 -20, 17 -22",
    ):
        line(path, 4)
    for path in ("~14 -105, 22 -110, 29 -103", "10 -86, 22 -84", "9 -70, 20 -68"):
        line(path, 4.5)
    c.fill(pebble(x - 22, y - 52, 44, 10), "#c85450", "#74304c", rim=SUN)


def table(c: Canvas) -> None:
    c.shade("250 478, 330 466, 470 486, 480 506, 370 506", 0.55, 5)
    with c.cut_out("teahouse_table"):
        chair(c, 228, 474, -1)
        chair(c, 354, 466, 1)
        things.metal(c, 300, 468, "~9 0, 5 8, 9 20, 5 34, 6 50", "#a86848 #7c4438 #44283a #38223a")
        for path in ("~298 462, 280 468, 268 480", "~302 462, 320 468, 332 480"):
            c.line(path, "#54303c", 7, 4, rim="#c8845c")
        cloth = "~240 398!, 360 398!, 366 432!, 348 440, 328 437, 304 445, 280 438, 256 441, 234 431!"
        c.fill(cloth, "#e8c4b0", "#9c84a4", across=True, rim="#ffe8b8")
        with c.inside(cloth):
            for x in range(250, 360, 22):
                c.line([(x, 406), (x + (x - 300) * 0.14, 446)], "#7c6490", 0.5, 7, 0.4)
            c.line("~234 425, 256 434, 280 431, 304 438, 328 430, 348 433, 366 426", "#c85450", 2.4)
        c.fill(oval(300, 398, 60, 12), "#fff0c8", "#f8d0a8")
        c.shade(oval(284, 400, 18, 3), 0.35)
        things.teapot(c, 274, 399, 0.9, "#5c88b0")
        things.cup(c, 298, 406)
        things.cup(c, 306, 393)


def fern(c: Canvas) -> None:
    for i in range(13):
        reach, tall = c.any(-30, 105), c.any(40, 96)
        frond: Array = points("~0 0, 0.3 0.7, 0.7 1, 1 0.87", False) * (reach, -tall) + (10, 550)
        colour = ramp(nature.NEAR, np.array(0.05 + i * 0.04))
        c.line(frond, colour, 2, 0.5)
        for k, ((x, y), (dx, dy)) in enumerate(zip(frond, np.gradient(frond, axis=0), strict=True)):
            for side in (-1, 1):
                angle, length = math.atan2(dy, dx) + side, 10 - k * 0.33
                c.dab(*polar(x, y, length, angle), length, length * 0.24, c.vary(colour), angle)


def cat(c: Canvas, t: float) -> None:
    fur, breath = "#e08840", math.sin(t * math.tau) * 1.1
    with c.at(335, 316):
        back = f"~-20 0, -20 -14, -4 {-25 - breath}, 18 {-25 - breath}, 32 -12, 29 0"
        c.fill(back, "#f0a050", "#a85438", rim="#ffe8a8")
        with c.inside(back):
            for x in range(-6, 30, 8):
                c.line(f"~{x} -28, {x + 3} -19, {x + 2} -11", "#a04c30", 4, 0.4)
        c.line(f"~29 -6, 24 2, 8 3, -4 {1 + breath}", "#b86038", 8, 6, rim=fur)
        c.dab(-5, 1 + breath, 5, 3, "#fce4c4")
        c.dab(-24, 0, 8, 3, "#fce4c4")
        for ear in ("-31 -15, -32 -28, -21 -21", f"-17 -21, {-8 + breath * 0.4} -28, -7 -14"):
            c.fill(ear, "#c86848", rim="#ffe8a8")
        c.fill("~-33 -9, -29 -19, -19 -22, -9 -18, -6 -8, -19 -1", "#f0a050", fur, rim="#ffe8a8")
        c.dab(-20, -5, 6.5, 3.6, "#fce4c4")
        for eye in (-25.5, -14):
            c.line(oval(eye, -12, 3, 2, 10, 170), "#54282c", 1)
        for x in (-23, -20, -17):
            c.line([(x, -21), (x, -16)], "#a04c30", 1.5, 0.4)
        c.fill("-22 -8.5, -18 -8.5, -20 -6", "#c85058")


def cake(c: Canvas, _: float) -> None:
    for i, colour in enumerate(("#b86c30", "#fce0a8", "#c87c34", "#fce0a8", "#d08838")):
        c.fill(pebble(604, 352 - i * 4, 42, 7), lit(colour, 0.2), dark(colour, 0.35), across=True)
    c.fill(oval(625, 336, 21, 5), "#ffd058", "#f0a028")
    for x, length in ((607, 8), (616, 12), (627, 8), (638, 11)):
        c.line([(x, 338), (x, 338 + length)], "#f0a428", 4, 2.4)
    for x in (615, 625, 634):
        c.dab(x, 334, 3.4, 2, "#8c4830", 0.4)
    c.dab(613, 337, 4, 0.8, "#fffbe0")


def spoon(c: Canvas, _: float) -> None:
    c.shade("312 403, 346 398, 346 400, 312 405")
    c.line("322 399, 346 394", "#4c4458", 2.2, 3.6, rim="#b8a8b0")
    c.dab(319, 400, 7.5, 3.8, "#4c4458", -0.2)
    c.dab(318, 399, 4, 1.5, "#a098a8", -0.2)


def paint(album: Album) -> None:
    c = Canvas(0, 0, 960, 540)
    for part in (room, dresser):
        part(c)
    c.shade(box(-10, 40, 540, 360), 0.3, 8)
    bay(c)
    for i in range(3):
        x = 290 + i * 72
        c.light([(x, 420), (x + 62, 420), (x + 190 + i * 14, 524), (x + 106 + i * 14, 524)], 0.75, 2.5)
    counter(c)
    table(c)
    rooms.gloom(c, 400, 290, 620, 0.7)
    rooms.hanging_lamp(c, 730, 118)
    for i in range(3):
        x = 200 + i * 70
        things.sunbeam(c, f"{x} 130, {x - 4} 290, {x + 190} 520, {x + 290} 520, {x + 56} 130", 0.4, 3)
    c.glow(300, 260, 330, "#ff8038", 0.2)
    fern(c)
    album.background("teahouse", c)
    album.walk("teahouse", c, "24 404, 944 404, 944 522, 164 522, 120 448, 24 440")
    album.cut_out("teahouse", c, "teahouse_counter", "556 445, 960 484", "556 432, 960 466, 960 488, 556 450")
    album.cut_out(
        "teahouse", c, "teahouse_table", "300 475", "204 464, 330 458, 376 458, 376 468, 352 484, 204 484"
    )
    album.prop("cake", (600, 326, 50, 38), (625, 362), cake, depth=454)
    album.prop("spoon", (308, 388, 42, 20), (325, 399), spoon, depth=476)
    album.prop("cat", (298, 284, 74, 42), (335, 322), cat, frames=8, fps=3)
    steam = partial(things.vapour, x=832, y=272, rise=56, drift=-8, r=10, colour="#fff0e0", a=0.3)
    album.prop("steam", (802, 202, 52, 78), (850, 262), steam, frames=12, depth=476)
    album.prop("dust", (260, 200, 240, 220), (380, 440), things.dust, frames=16, fps=5)
