"""The town square."""

import math

import numpy as np

from . import nature, things, town
from .album import Album
from .canvas import Canvas
from .pigment import INK, SUN, dark, lit
from .shapes import arch, box, oval, pebble, points, turned

STONE = "#b8908c"


def distance(c: Canvas) -> None:
    nature.sky(c, 300, 70)
    nature.sun(c, 70, 272, 20)
    nature.cumulus(c, 40, 70, 340, 140, nature.CUMULUS)
    nature.cloud(c, -90, 196, 340, 36, "#e08c90 #ffb480 #fff0b0")
    nature.cumulus(c, 420, 10, 520, 200, nature.CUMULUS)
    nature.cumulus(c, 1000, 0, 520, 200, nature.CUMULUS)
    nature.ridge(c, "~-5 276, 60 286, 110 284, 170 264, 260 256", 300, "#b97c9c", "#ffbc88")
    nature.water(c, 298, "#584c88")
    c.fill(box(-10, 306, 280, 100), "#e89078", "#7c5890", a=0.6, soft=4)
    nature.glitter(c, 70, 298, 380, 30, "#fffce0 #ffe090 #ffa860", 150)
    with c.hazy("#d88c90", 0.3):
        nature.ridge(c, "~-5 384, 60 388, 130 362, 260 336", 424, "#5c5458", "#403858", 6)
        for x, y in (
            (190, 356),
            (150, 374),
            (205, 388),
            (104, 400),
            (-8, 392),
            (30, 416),
            (160, 416),
            (70, 424),
        ):
            nature.foliage(c, x - 4, y - 8, 22, 18, 3)
            town.far_house(c, x, y, 1.15)
    for row, y in enumerate((215, 262, 310)):
        with c.hazy("#c07c98", 0.5 - row * 0.1):
            for x in (620, 668, 870, 905, 1165, 1290):
                town.far_house(c, x + c.any(-8, 8), y, 1.5 + row * 0.3)
    # The lane, which climbs to the observatory.
    with c.hazy("#c07c98", 0.3):
        nature.ridge(c, "~1170 190, 1230 150, 1290 142, 1360 160", 330, "#78784c", "#44485c", 7)
        c.fill(box(1252, 122, 28, 24), "#f0c0a0", form=9)
        c.fill(oval(1266, 122, 16, 17, 180, 360), "#78a098", form=9, rim=SUN)
        c.fill(
            "~1262 147!, 1238 164, 1268 188, 1236 224, 1244 276!, 1292 276!, "
            "1264 228, 1284 188, 1248 164, 1267 147!",
            "#f0b888",
            "#b88478",
        )
        for x, y, h in (
            (1232, 156, 30),
            (1292, 152, 24),
            (1278, 176, 28),
            (1244, 204, 44),
            (1294, 240, 66),
            (1228, 262, 76),
        ):
            nature.foliage(c, x + 8, y, h * 0.36, h * 0.2, 2.6)
            nature.cypress(c, x, y, h)
        for x, y in ((1196, 236), (1316, 226), (1200, 290), (1322, 290)):
            nature.foliage(c, x, y, 38, 44, 4)
    town.steps(c, (1246, 1290, 272), (1186, 1336, 404), 12)
    nature.foliage(c, 1196, 340, 30, 52, 4)
    nature.foliage(c, 1326, 340, 26, 56, 4)


def tower(c: Canvas) -> None:
    town.masonry(c, "640 402, 640 290, 700 284, 700 402", "#80647c", 11)
    town.masonry(c, "880 402, 880 270, 940 276, 940 402", "#80647c", 11)
    nature.foliage(c, 662, 282, 46, 38, 4)
    nature.foliage(c, 910, 266, 44, 44, 4)
    wall = "692 402, 704 -5, 876 -5, 888 402"
    town.masonry(c, wall, "#b48c88", 14)
    with c.inside(wall):
        c.light("680 -20, 860 -20, 860 250, 680 160", 0.75, 12)
        c.shade("850 -10, 900 -10, 900 410, 858 410", 0.55, 3)
        c.shade("680 200, 900 290, 900 420, 680 420", 0.3, 16)
    for y in (158, 8):
        c.shade(box(700, y + 6, 182, 14), 0.5, 3)
        c.fill(pebble(692, y, 196, 10), lit(STONE, 0.7), dark(STONE, 0.3), across=True, rim=SUN)
    for x in range(704, 880, 21):
        c.fill(pebble(x, 168, 9, 10), STONE, form=3)
    c.shade(oval(799, 90, 62), 0.5, 3)
    town.dial(c, 790, 85, 52)
    c.fill(arch(777, 187, 26, 46), lit(STONE, 0.3))
    c.fill(arch(782, 192, 16, 38), INK, "#4c3054")
    for x in (680, 872):
        buttress = f"{x} 404, {x + 3} 296, {x + 14} 272, {x + 26} 296, {x + 29} 404"
        town.masonry(c, buttress, "#a07c84", 12)
        c.line(f"{x} 404, {x + 3} 296, {x + 14} 272", "#e0a884", 1.6)
    town.door(c, 752, 258, 76, 143, "#7c4444", False)
    c.fill(pebble(810, 350, 11, 15), "#d8a050")
    c.fill(turned(815.5, 362, "2 0, 1 4, 2.4 6, 1 9"), INK)
    nature.ivy(c, "~704 400, 712 330, 708 270, 722 220, 716 180", 19)
    nature.ivy(c, "~712 300, 734 262, 756 240", 9)


def shopfront(c: Canvas, x: float, y: float, w: float, h: float, paint: str) -> None:
    c.shade(box(x, y, w + 16, h + 22), 0.5, 3)
    c.fill(box(x - 7, y - 7, w + 14, h + 16), paint, dark(paint, 0.4), rim=lit(paint))
    c.fill(box(x, y, w, h), "#f8a850", "#ffe8a0", bright=True)


def mullions(c: Canvas, x: float, y: float, w: float, h: float, paint: str) -> None:
    for u in np.linspace(x, x + w, 4)[1:-1]:
        c.line([(u, y), (u, y + h)], dark(paint), 2)
    c.line([(x, y + h * 0.28), (x + w, y + h * 0.28)], dark(paint), 2)
    c.glow(x + w / 2, y + h / 2, w, a=0.3)


def bracket(c: Canvas, x: float, y: float) -> None:
    """Holds a sign to the left of a wall."""
    with c.at(x, y):
        c.line("0 0, -54 0", INK, 2.4)
        c.line("~0 -24, -12 -10, -30 -3, -38 -10, -31 -15, -28 -9", INK, 1.8, 1)
        c.line("-32 0, -32 14", INK, 1.2)


def pigeon(c: Canvas, x: float, y: float) -> None:
    with c.at(x, y):
        c.fill("~-8 -10!, -4 -13, -1 -9, 5 -6, 11 -1!, 1 0, -4 -3, -5 -8", "#9890b8", "#5c5484", rim=SUN)


def houses(c: Canvas) -> None:
    with c.at(516, 401, 1, 0.07, 0.02):
        town.house(c, 122, 262, 84, "#b49cb8", "#5c5078", "#a04c50")
        town.window(c, 74, -112, 30, 48, False, "", True)
    with c.at(258, 404, 1, -0.035, -0.018):
        town.house(c, 258, 262, 118, "#e8b890", "#b4504c", "#4c8484")
    town.door(c, 352, 268, 66, 133, "#3c8080")
    for x in (272, 440):
        shopfront(c, x, 286, 62, 70, "#3c7478")
        things.teapot(c, x + 25, 355, 0.8, "#a85848")
        things.cup(c, x + 50, 355)
        mullions(c, x, 286, 62, 70, "#3c7478")
        c.shade(box(x - 6, 284, 80, 16), 0.4, 3)
        for i in range(7):
            u = x - 12 + i * 12.3
            stripe = (
                f"~{x - 5 + i * 10.3} 260!, {x + 5.3 + i * 10.3} 260!, {u + 12.3} 284!, "
                f"{u + 10} 291, {u + 2} 291, {u} 284!"
            )
            colour = "#f4dcc0" if i % 2 else "#c84c50"
            c.fill(stripe, dark(colour, 0.3), lit(colour, 0.2))
        c.fill(box(x - 6, 366, 74, 12), "#8a4a3c", rim="#e09060")
        nature.foliage(c, x + 31, 365, 42, 10, 3)
        nature.flowers(c, x + 31, 362, 34, 6, "#e8484c #ff8070 #ffd0b0", 24)
    bracket(c, 260, 214)
    c.fill(oval(228, 248, 25, 22), "#e8b058", rim=SUN)
    c.fill(oval(228, 248, 22, 19), "#2c5c68")
    things.teapot(c, 229, 260, 0.8, "#f8e0b8")
    with c.at(932, 400, 1, 0.045, 0.02):
        town.house(c, 246, 270, 112, "#d8948c", "#54507c", "#54608c")
    town.door(c, 1087, 268, 66, 133, "#4c548c")
    shopfront(c, 952, 274, 112, 92, "#484c80")
    for x, y, r in (
        (970, 318, 10),
        (1008, 326, 14),
        (1046, 316, 9),
        (972, 350, 8),
        (1044, 348, 11),
        (990, 288, 7),
        (1030, 287, 7),
    ):
        c.fill(arch(x - r * 1.3, y - r * 1.4, r * 2.6, r * 3.2), "#94503c")
        town.dial(c, x, y, r)
    mullions(c, 952, 274, 112, 92, "#484c80")
    bracket(c, 938, 196)
    c.line(oval(906, 212, 4), "#e8b058", 1.8)
    town.dial(c, 906, 235, 17)
    with c.at(1338, 404, 1, -0.07):
        town.house(c, 170, 256, 100, "#d8b484", "#a4484a", "#687c50")
        town.window(c, 40, -116, 36, 54, True, "#687c50", True)
    nature.ivy(c, "~1174 400, 1178 330, 1166 268, 1130 248, 1090 252", 16, "#f07078 #ffb0a0 #d84868")
    nature.ivy(c, "~1342 400, 1334 320, 1342 250, 1326 190", 14, "#c0a0f0 #f0e0ff")
    for shadow in (
        "505 150, 560 150, 650 250, 650 400, 515 400",
        "925 130, 1010 170, 1080 245, 930 245",
        "1320 150, 1445 230, 1445 400, 1340 400",
    ):
        c.shade(shadow, 0.3, 4)
    for x, y in ((332, 262), (1076, 268), (850, 290)):
        c.line([(x, y - 18), (x, y - 26), (x + 8, y - 24)], INK, 1.6)
        things.lantern(c, x, y, 0.7, False)
    c.line("565 310, 567 313", INK, 3)
    for path in ("~1186 176, 1256 206, 1324 190", "~1184 216, 1256 238, 1326 214"):
        line = points(path, False)
        c.line(line, INK, 0.8)
        for u, v in line[1:-1:2]:
            flag = c.pick("#e05850 #ffd070 #58a0a0 #f8e8d0")
            c.fill([(u - 5, v), (u + 5, v), (u + 1, v + 13)], flag, dark(flag, 0.2))


def ground(c: Canvas) -> None:
    town.cobbles(c, "-5 416, 110 416, 130 400, 1445 400, 1445 545, -5 545", "#98748a", 4.5, 13)
    c.shade("250 396, 1445 396, 1445 414, 270 412", 0.5, 4)
    c.light("-20 418, 240 404, 620 440, 1250 470, 1000 492, 500 520, -20 500", 0.62, 9)
    c.light("1190 402, 1330 402, 1440 450, 1290 446", 0.5, 5)
    c.shade("-20 522, 1460 505, 1460 560, -20 560", 0.5, 14)
    for x in (385, 1008, 1120):
        c.glow(x, 418, 90, a=0.25, tall=0.2)
    for i in range(5):
        left, y = 14 - i * 6, 394 + i * i * 0.5 + i * 3
        c.fill(box(left, y, 54 + i * 15, 9), "#684868")
        c.fill(pebble(left, y + 1, 54 + i * 15, 2.4 + i), lit(STONE, 0.3 + i * 0.17))
    town.masonry(c, "118 406, 118 362, 260 358, 260 403", "#987088", 11)
    c.line("114 361, 260 356", "#c89484", 7, rim=SUN)
    town.masonry(c, box(102, 340, 26, 78), "#a87c84", 11)
    c.fill(turned(115, 342, "17 0, 18 6, 6 11"), STONE, rim=SUN, form=7)
    c.line("115 332, 115 256", INK, 4.5, 2.5, rim="#e09060")
    things.lantern(c, 115, 240, 1, False)
    things.signpost(c, 84, 418, -0.2)
    for x, size, blooms in (
        (250, 1, "#ffd060 #fff0c0"),
        (520, 0.8, "#c0a0f0 #f0e0ff"),
        (926, 1.1, "#f07078 #ffb0a0"),
        (1350, 1, "#ffd060 #fff0c0"),
    ):
        things.pot(c, x, 408, size)
        nature.foliage(c, x, 408 - 34 * size, 19 * size, 17 * size, 3)
        nature.flowers(c, x, 404 - 34 * size, 15, 11, blooms, 12)
    things.barrel(c, 1400, 412)
    for _ in range(46):
        nature.tuft(c, c.any(130, 1440), c.any(403, 408), c.any(4, 9), "#687444", 4)
    for _ in range(60):
        c.dab(c.any(0, 1440), c.any(415, 535), 3, 1.2, c.pick("#e8a050 #c86848 #e8c070"), c.any(-0.5, 0.5))


def fountain(c: Canvas) -> None:
    c.shade("560 490, 720 462, 900 478, 960 496, 860 510, 660 512", 0.6, 4)
    with c.cut_out("square_fountain"), c.at(640, 480):
        drum = np.vstack([oval(0, -28, 90, 19, 180, 360), oval(0, 4, 90, 22, 0, 180)])
        c.fill(oval(0, 7, 98, 23), lit(STONE, 0.4), dark(STONE, 0.7), across=True)
        c.fill(drum, lit(STONE, 0.7), dark(STONE, 0.8), across=True, rim=SUN)
        for angle in np.radians(np.arange(12, 180, 19.5)):
            x, y = 90 * math.cos(angle), 20 * math.sin(angle)
            c.line([(x, y - 26), (x, y + 5)], dark(STONE, 0.9), 1.1, a=0.7)
        c.line(oval(0, -7, 90, 21, 0, 180), dark(STONE, 0.9), 1, a=0.6)
        c.shade(oval(0, -20, 91, 21), 0.5, 1.5)
        c.fill(oval(0, -27, 96, 22), lit(STONE, 0.4), dark(STONE, 0.5), across=True)
        c.fill(oval(0, -31, 96, 21), lit(STONE, 0.95), STONE, across=True)
        c.fill(oval(0, -31, 83, 15), dark(STONE, 0.8))
        c.fill(oval(0, -28, 79, 12), "#6890a8", "#345078")
        for _ in range(30):
            c.dab(c.any(-62, 62), c.any(-34, -21), c.any(3, 9), 0.6, c.pick("#ffc8a0 #a0c0d0 #d8a0b0"), a=0.7)
        stone = "#d8a080 #ffd8a0 #d8a488 #987080 #604c70 #705878"
        things.metal(c, 0, -28, "~17 0, 13 6, 7 12, 11 26, 6 40, 9 46", stone)
        things.metal(c, 0, -72, "~8 0, 28 6, 41 16, 44 21", stone)
        c.fill(oval(0, -93, 44, 6), lit(STONE, 0.8), STONE, across=True)
        c.fill(oval(0, -93, 38, 3.6), "#6890a8")
        # A bronze fish, standing on its tail.
        c.fill(
            "~-8 -92!, 2 -99!, -6 -108, -11 -122, -7 -134, -3 -141!, 0 -134!, "
            "6 -138!, 5 -124, 5 -112, 9 -102!, 20 -98!, 10 -96, 6 -92",
            "#5ca090",
            "#386070",
            rim=SUN,
            form=4,
        )
        c.fill("~-10 -124!, -19 -116, -16 -108!, -7 -111!", "#487c7c", rim=SUN)
        for y in (-122, -116, -110):
            c.line(oval(-2, y, 5, 2.5, 0, 180), "#28485c", 0.7)
        c.fill(oval(-4, -130, 1.4), INK)
        for x in (-70, -20, 48, 76):
            nature.tuft(c, x, 26 - abs(x) * 0.13, 11, "#687444")


def wall(c: Canvas) -> None:
    c.shade("20 508, 250 464, 400 474, 180 526", 0.6, 3)
    with c.cut_out("square_wall"), c.at(20, 505, 1, 0, -0.187):
        town.masonry(c, box(-26, -44, 256, 46), "#604868", 13)
        for x in range(-28, 220, 29):
            c.fill(pebble(x, -53, 29, 12), lit(c.vary(STONE), 0.8), dark(STONE, 0.3), rim=SUN)
        things.pot(c, 206, -51, 0.9)
        nature.foliage(c, 206, -80, 20, 14, 3)
        nature.flowers(c, 204, -84, 16, 9, "#e8484c #ff8070", 14)
        nature.ivy(c, "~-10 0, 0 -36, 40 -48, 96 -44", 22)
        nature.ivy(c, "~140 0, 132 -16, 150 -30", 12)
        for x in range(0, 230, 17):
            nature.tuft(c, x, 4, c.any(6, 14), "#586440")


def water(c: Canvas, t: float) -> None:
    for side, reach in ((-1, 26), (1, 26), (-1, 13), (1, 15)):
        jet = np.array([(641 + side * reach * k, 342 - 74 * k + 118 * k * k) for k in np.linspace(0, 1, 14)])
        c.line(jet, "#d8e0f0", 1.2, 0.6, 0.5)
        for i in range(4):
            x, y = jet[int((i + t) / 4 * 13)]
            c.fill(oval(x, y, 0.9, 1.4), "#fff4d8")
    for x, foot in ((-42, 452), (-24, 458), (22, 458), (42, 452)):
        c.line([(640 + x, 391), (640 + x * 1.1, 410), (640 + x * 1.14, foot)], "#d8e0f0", 1.8, 1, 0.45)
        for i in range(3):
            k = (i + (t + x * 0.13) % 1) / 3
            c.dab(640 + x * (1.06 + 0.09 * k), 393 + (foot - 393) * k**1.4, 3, 0.8, "#fff4d8", 1.57, 0.9)
        life = (t + x * 0.07) % 1
        c.line(
            oval(640 + x * 1.14, foot, 2 + life * 11, 0.6 + life * 2.4), "#f0e8f0", 0.8, a=0.8 * (1 - life)
        )


def washing(c: Canvas, t: float) -> None:
    c.line("~506 164, 600 180, 704 166", "#e8c8a0", 1.1)
    shirt = "0 0, 34 0, 43 17, 35 21, 30 12, 31 42, 17 44, 3 42, 4 12, -1 21, -9 17"
    sheet = "~0 0!, 22 3, 44 0!, 45 30, 46 58!, 32 55, 16 60, 0 57!, 1 30"
    sock = "~0 0!, 8 0!, 8 18, 15 25, 10 30, 0 22"
    for x, y, shape, colour in (
        (526, 168, shirt, "#78a0c8"),
        (578, 177, sheet, "#fce8d0"),
        (630, 178, sock, "#d04c4c"),
        (644, 176, sock, "#e8b048"),
        (666, 171, "0 0, 26 -2, 29 40, 17 41, 13 14, 10 42, -2 41", "#f0c8c0"),
    ):
        p = points(shape)
        sway = math.sin(t * math.tau + x * 0.03)
        p[:, 0] += p[:, 1] * (0.09 + 0.08 * sway) + np.sin(p[:, 1] * 0.12 - t * math.tau) * p[:, 1] * 0.03
        with c.at(x, y):
            c.fill(p, lit(colour, 0.3), dark(colour, 0.25), across=True, rim="#fff0c0")
            with c.inside(p):
                for u in (6, 20, 33):
                    c.line([(u, 2), (u + 5 + sway * 4, 56)], dark(colour, 0.6), 0.3, 4, 0.35)
            c.line("2 -3, 2 3", "#7c4438", 1.8)


def string(c: Canvas, _: float) -> None:
    for r in (5, 7, 9):
        c.line(oval(565, 328, r, 15), "#5c3c44", 2.8)
        c.line(oval(564.5, 327.5, r, 15), "#f8dca8", 1.6)
    c.line("~568 340, 573 347, 570 354", "#f8dca8", 1.5)
    c.line("560 317, 570 317", "#c84c44", 3.5)


def glint(c: Canvas, t: float) -> None:
    with c.at(610, 452, 1.3), c.inside(oval(0, 0, 18, 8)):
        c.fill(oval(0, 0, 14, 6), "#345078", a=0.5)
        for i in range(10):
            c.dab(10 * math.cos(i * 0.628), 4 * math.sin(i * 0.628), 2.4, 1.3, "#e0e4f0", a=0.9)
        c.line(oval(0, 0, 7.5, 2.8), "#e0e4f0", 2, a=0.9)
        for i in range(3):
            c.line([(0, 0), (7 * math.cos(i * 2.1), 2.8 * math.sin(i * 2.1))], "#e0e4f0", 1.2)
    things.sparkle(c, 606, 449, 2 + 8 * math.sin(t * math.pi) ** 4)


def paint(album: Album) -> None:
    c = Canvas(0, 0, 1440, 540)
    for part in (distance, tower, houses, ground, fountain, wall):
        part(c)
    for x, y in ((180, 354), (204, 353), (846, 158), (868, 158)):
        pigeon(c, x, y)
    c.glow(70, 280, 420, "#ff7040", 0.12)
    for x, y, rx, ry in ((10, 0, 110, 56), (120, -14, 80, 36), (1430, 545, 90, 40)):
        nature.foliage(c, x, y, rx, ry, 7, nature.NEAR)
    album.background("square", c)
    album.walk(
        "square", c, "8 422, 130 422, 140 410, 1370 410, 1432 424, 1432 488, 1350 494, 1310 522, 8 522"
    )
    album.cut_out("square", c, "square_wall", "0 509, 250 462", "0 501, 248 455, 252 466, 0 514")
    album.cut_out(
        "square",
        c,
        "square_fountain",
        "640 480",
        "544 484, 572 466, 640 460, 708 466, 736 484, 708 503, 640 510, 572 503",
    )
    album.prop("fountain_water", (574, 322, 132, 144), (640, 481), water, frames=8, fps=12)
    album.prop("glint", (586, 432, 48, 34), (610, 452), glint, frames=12, depth=482)
    album.prop("washing", (502, 160, 208, 84), (600, 170), washing, frames=8, fps=5)
    album.prop("string", (550, 308, 30, 50), (565, 345), string)
