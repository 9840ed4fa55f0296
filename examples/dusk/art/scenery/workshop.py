"""Maud's workshop, where every clock says one minute to eight."""

import math

import numpy as np

from . import nature, rooms, things, town
from .album import Album
from .canvas import Canvas
from .pigment import INK, SUN, dark, lit
from .shapes import arch, box, oval, pebble, polar, turned

CASES = "#8c4c38 #a86840 #6c3840 #b88448 #48687c #984044"
CLOCKS = (
    ("cuckoo", 58, 112, 1.05),
    ("round", 136, 88, 0.95),
    ("long", 150, 160, 0.95),
    ("round", 102, 196, 0.6),
    ("mantel", 70, 261, 0.95),
    ("round", 28, 214, 0.5),
    ("round", 198, 76, 0.5),
    ("sun", 452, 100, 1),
    ("long", 510, 150, 0.8),
    ("round", 446, 180, 0.75),
    ("round", 524, 82, 0.62),
    ("round", 590, 92, 1.05),
    ("cuckoo", 668, 112, 0.95),
    ("round", 750, 100, 1.35),
    ("long", 772, 172, 0.7),
    ("round", 718, 178, 0.7),
    ("mantel", 668, 238, 0.8),
    ("mantel", 884, 141, 0.95),
    ("round", 934, 80, 0.6),
    ("round", 846, 78, 0.5),
)


def bob(c: Canvas, top: float, y: float, r: float) -> None:
    c.line([(0, top), (0, y)], "#e0a848", 1.6)
    c.fill(oval(0, y, r), "#ffd878", "#c08038", form=r * 0.5)


def clock(c: Canvas, kind: str, x: float, y: float, size: float) -> None:
    wood = c.pick(CASES)
    with c.at(x, y, size, c.any(-0.03, 0.03)):
        if kind == "round":
            c.shade(oval(5, 6, 26), 0.6, 2)
            c.fill(oval(0, 0, 26), wood, rim=lit(wood, 0.8), form=4)
        elif kind == "sun":
            for i in range(16):
                c.line([(0, 0), polar(0, 0, 38 - i % 2 * 8, i * math.tau / 16)], "#d89c48", 13, 0.3, rim=SUN)
        elif kind == "long":
            c.shade(box(-14, -16, 42, 104), 0.6, 2)
            c.fill("~-17 10!, 17 10!, 17 72!, 7 78, 0 88!, -7 78, -17 72!", wood, rim=lit(wood, 0.8), form=4)
            c.fill(pebble(-11, 26, 22, 44), INK, "#48304c")
            bob(c, 26, 58, 7)
            c.fill(
                [polar(0, 0, 28, (i + 0.5) * math.tau / 8) for i in range(8)],
                wood,
                rim=lit(wood, 0.8),
                form=4,
            )
        elif kind == "cuckoo":
            c.shade(box(-18, -26, 52, 58), 0.6, 2)
            for u, drop in ((-11, 58), (11, 76)):
                c.line([(u, 24), (u, drop)], "#c89048", 0.9)
                c.fill(turned(u, drop + 18, "~0.5 0, 4 8, 3 18"), "#a86840", form=2, rim=SUN)
            bob(c, 24, 48, 4.5)
            c.fill("-24 26, -24 -26, 0 -48, 24 -26, 24 26", wood, rim=lit(wood, 0.8), form=4)
            c.line("-33 -19, 0 -50, 33 -19", dark(wood), 7, rim=lit(wood))
            c.fill(arch(-5, -37, 10, 14), INK)
            c.dab(-1, -28, 5, 3, "#ffd060", 0.4)
            for u in range(-22, 24, 9):
                c.dab(u, 27, 7, 3.4, c.vary("#687c48"), u * -0.04 + 1.57)
        else:
            c.shade(arch(-18, -22, 50, 52), 0.6, 2)
            c.fill(
                "~-40 30!, -38 20, -26 8, -20 -18, 0 -27, 20 -18, 26 8, 38 20, 40 30!",
                wood,
                rim=lit(wood, 0.8),
                form=5,
            )
            c.line("-41 29, 41 29", "#d8a050", 2.4)
        town.dial(c, 0, 0, 17, face=c.pick("#fbe8c0 #f0d8b8 #e8e0d0"))


def room(c: Canvas) -> None:
    c.fill(box(-5, 0, 970, 400), "#44586c", "#5c7c80")
    town.masonry(c, box(-5, 40, 970, 280), "#68747c", 13, 0.25)
    rooms.panelling(c, 322, 400, "#74484c")
    town.boards(c, 400, 545, -10, 970, "#845858", 34)
    c.shade(box(-10, 396, 980, 16), 0.5, 4)
    rooms.ceiling(c)
    things.beam(c, 806, 44, 14, 358)
    town.door(c, 836, 220, 90, 180, "#4c548c")
    c.light(oval(330, 220, 230, 150), 0.35, 40)
    c.fill(oval(300, 180, 108), "#a86848", "#6c3c40", rim=SUN)
    for i in range(16):
        c.line([polar(300, 180, r, i * math.tau / 16) for r in (94, 108)], INK, 1, a=0.5)
    c.fill(oval(300, 180, 96), "#ffc880")
    rooms.view(c, oval(298, 179, 91), 262, 208)
    c.line(oval(299, 180, 34), "#7c4438", 4, rim="#ffe0a0")
    for i in range(8):
        c.line(
            [polar(299, 180, r, (i + 0.5) * math.tau / 8) for r in (34, 94)], "#7c4438", 3.4, rim="#ffe0a0"
        )
    things.shelf(c, 14, 290, 120)
    things.shelf(c, 628, 262, 116)
    things.shelf(c, 828, 170, 116)
    for kind, x, y, size in CLOCKS:
        clock(c, kind, x, y, size)
    with c.at(724, 262):
        c.fill(turned(0, 0, "~8 2, 8 10, 1 18, 8 26, 8 34"), "#d8d0d8", a=0.5)
        c.fill("-7 -2, 7 -2, 0 -10", "#f0c070")
        for y in (-1, -35):
            c.line([(-11, y), (11, y)], "#c88c48", 3)
    c.fill(pebble(768, 256, 24, 14), "#a86840", rim=SUN)
    c.line("~780 261, 780 270, 776 269", "#f0c060", 2.2)
    with c.at(580, 404):
        c.shade("-20 -230, 48 -220, 52 0, 110 18, 20 14, -30 0", 0.55, 4)
        for outline in (box(-24, -180, 48, 130), box(-33, -58, 66, 58), arch(-33, -252, 66, 80, 0.35)):
            c.fill(outline, "#a05438", "#643040", across=True, rim=SUN)
        for y in (-176, -62, -7):
            things.beam(c, -37, y, 74, 7, "#8c4c38")
        c.fill(arch(-15, -162, 30, 92), INK, "#48304c")
        bob(c, -158, -92, 11)
        c.line(box(-21, -46, 42, 30)[[0, 1, 2, 3, 0]], "#d89c48", 1.2)
        for x, y in ((-29, -238), (0, -251), (29, -238)):
            things.metal(c, x, y, "~3 0, 2 3, 4.5 8, 1 13, 0.5 18")
        town.dial(c, 0, -212, 23)
    c.fill(box(644, 330, 108, 78), "#8c5844", "#583444", rim=SUN)
    for x in range(649, 745, 25):
        for y in range(336, 400, 17):
            c.fill(box(x, y, 22, 14), c.vary("#a06848"), "#6c4044", rim="#d89868")
            c.fill(oval(x + 11, y + 8, 1.8), "#ffd878")
    things.beam(c, 640, 325, 116, 6, "#8c5844")
    for i, colour in enumerate(("#984044", "#48687c", "#b88448")):
        c.fill(box(654 + i * 3, 317 - i * 8, 44 - i * 4, 8), colour, rim=lit(colour))
        c.fill(box(662 + i * 3, 319 - i * 8, 35 - i * 4, 4), "#e8d0b0")
    things.gear(c, 726, 308, 15, 0.2, pitch=7)


def bench(c: Canvas) -> None:
    c.shade("140 340, 490 340, 540 432, 160 424", 0.7, 5)
    town.planks(c, box(250, 372, 70, 40), "#845848", 14)
    things.gear(c, 272, 370, 17, 0, "#987048", pitch=8)
    things.gear(c, 206, 388, 26, 0.3, "#887078", pitch=9)
    for x in (150, 458):
        things.beam(c, x, 336, 15, 82, "#7c4840")
    c.fill(box(366, 338, 94, 62), "#74443c", "#543040")
    for y in (343, 362, 381):
        c.fill(box(371, y, 84, 16), "#94583f", "#6c4044", rim="#d89868")
        c.line(oval(413, y + 6, 6, 4, 0, 180), "#f0c060", 1.6)
    c.fill("156 306, 468 306, 486 330, 136 330", "#e8a468", "#c88050")
    c.light("220 306, 400 306, 450 330, 250 330", 0.7, 4)
    things.beam(c, 136, 330, 350, 11, "#8c5040")
    things.beam(c, 408, 236, 100, 6, "#8c5844")
    for i, x in enumerate(range(418, 504, 14)):
        c.line([(x, 244), (x, 268 + i % 3 * 8)], "#b8b0c0", 2, 1.2)
        c.fill(turned(x, 250, "~2 0, 3.4 6, 2.4 12, 3.6 20, 1 23"), c.pick(CASES), rim=SUN)
        if i % 3 == 1:
            c.line([(x - 6, 276), (x + 6, 276)], "#9890a8", 5, rim="#f0e0d0")
    c.fill("232 314, 278 312, 284 326, 228 327", "#f8e8c8")
    for x, y in ((246, 320), (266, 319)):
        c.line(oval(x, y, 8, 3.4), "#6878a8", 0.8)
    things.cup(c, 304, 322)
    things.cup(c, 336, 320, "#a8c8a8")
    things.gear(c, 368, 308, 11, 0, pitch=6)
    things.gear(c, 382, 314, 7, 0, "#a8a0b0", 4, 5)
    things.metal(c, 164, 320, "~10 0, 3 4, 2 30")
    c.line("164 292, 176 266", "#c88c40", 2.4, rim=SUN)
    c.fill(oval(182, 256, 11, 12), "#d8e8f0", a=0.4)
    c.line(oval(182, 256, 11, 12), "#e8b050", 2.2)


def stool(c: Canvas) -> None:
    c.shade("634 492, 680 484, 790 506, 760 516", 0.55, 3)
    with c.cut_out("workshop_stool"), c.at(660, 490):
        for path in ("2 -56, 5 -8", "-14 -56, -25 2", "14 -56, 25 2", "-20 -20, 20 -20"):
            c.line(path, "#74443c", 6, 4.5, rim="#f0a868")
        c.fill(pebble(-27, -63, 54, 11), "#b87848", "#6c4044", rim=SUN)
        c.fill(
            "~4 -64!, 26 -64, 31 -46, 29 -28!, 20 -32, 10 -27!, 10 -48", "#d8c0a8", "#98809c", rim="#fff0c8"
        )
        clock(c, "mantel", -6, -79, 0.52)


def oil(c: Canvas, _: float) -> None:
    c.line(oval(189, 309, 7, 7, 80, 290), "#74304c", 2.4)
    c.line("~203 300, 211 287, 224 278", "#c88c40", 4, 1.4, rim="#fff0c0")
    things.metal(c, 200, 323, "~14 0, 13 9, 8 19, 4 22, 4 26", "#983038 #ff9870 #d04440 #8c2840 #54284a")
    c.line("187 321, 213 321", "#e8b050", 2)


def magnet(c: Canvas, _: float) -> None:
    c.line("~410 323, 408 306, 413 297, 420 295, 427 297, 432 306, 430 323", "#d03c40", 8, rim="#ffa880")
    for x in (410, 430):
        c.line([(x, 316), (x, 324)], "#d8d8e0", 8)


def key(c: Canvas, _: float) -> None:
    for colour, off in ((INK, 1.5), ("#e0c8a8", 0)):
        with c.at(780 + off, 274 + off):
            c.line(oval(0, 0, 7, 6.5), colour, 3.2)
            c.line("0 6, 0 38", colour, 3.6)
            c.line("-4 11, 4 11", colour, 2.4)
            c.fill("0 26, 10 26, 10 30, 6 30, 6 33, 10 33, 10 37, 0 37", colour)


def paint(album: Album) -> None:
    c = Canvas(0, 0, 960, 540)
    room(c)
    bench(c)
    for x, y, tilt in ((250, 446, -0.08), (800, 470, 0.06)):
        with c.at(x + 60, y, 1, -0.9, tilt):
            c.fill(box(-20, -7, 40, 14), "#c8a898", "#a88890")
            c.line(oval(-4, 0, 10, 4), "#586090", 0.8)
            c.line("8 -3, 16 -3", "#586090", 0.8)
    with c.at(490, 474, 1, -1.1):
        for i in range(8):
            start = i * 45 + 25
            c.light(
                np.vstack(
                    [oval(0, 0, 128, 40, start, start + 40), oval(0, 0, 52, 16, start + 38, start + 2)]
                ),
                0.8,
                1.5,
            )
        c.light(oval(0, 0, 44, 13), 0.8, 1.5)
    for _ in range(14):
        c.line(oval(c.any(150, 800), c.any(430, 525), c.any(2, 4), 1.4), "#e0a848", 1.1)
    stool(c)
    rooms.gloom(c, 420, 270, 640, 0.85)
    things.sunbeam(c, "226 130, 226 240, 390 490, 630 470, 366 112", 0.42, 4)
    c.glow(300, 220, 330, "#ff8038", 0.22)
    with c.hazy("#201830", 0.72):
        things.gear(c, 30, 520, 74, 0.2, pitch=18)
        things.gear(c, 132, 548, 40, 0.1, pitch=16)
    things.pot(c, 790, 408, 0.9)
    nature.foliage(c, 790, 372, 18, 20, 4)
    album.background("workshop", c)
    album.walk("workshop", c, "24 422, 944 414, 944 522, 180 522, 110 456, 24 440")
    album.cut_out("workshop", c, "workshop_stool", "660 490", "634 480, 686 480, 686 495, 634 495")
    album.prop("oil", (178, 274, 50, 52), (200, 322), oil)
    album.prop("magnet", (400, 288, 40, 40), (420, 324), magnet)
    album.prop("key", (768, 262, 28, 54), (780, 305), key)
