"""Tobias's hill, above the valley."""

import numpy as np

from . import nature, things, town
from .album import Album
from .canvas import Canvas
from .pigment import INK, SUN, dark, lit, mix, ramp
from .shapes import box, oval, pebble, points, turned

GRASS = "#262848 #3c4c50 #6c7040 #b89c48 #f8cc68"


def valley(c: Canvas) -> None:
    nature.sky(c, 300, 100)
    nature.sun(c, 100, 278, 22)
    nature.cumulus(c, 330, 60, 460, 210, nature.CUMULUS)
    nature.cumulus(c, 700, 110, 380, 170, nature.CUMULUS)
    nature.cloud(c, -120, 190, 420, 50, "#e08c90 #ffb480 #fff0b0")
    nature.cloud(c, 280, 226, 380, 40, "#d08898 #ffac80 #ffe4a0")
    nature.ridge(
        c,
        "~-5 280, 90 294, 170 286, 280 266, 360 278, 470 256, 560 272, 700 250, 965 270",
        320,
        "#b480a4",
        "#f8b490",
    )
    nature.ridge(c, "~-5 306, 140 308, 300 296, 440 300, 600 288, 965 296", 430, "#c88890", "#5c5478", 2.5)
    for _ in range(150):
        y = c.any(308, 410)
        x, w, h = c.any(-20, 960), (y - 280) * c.any(0.4, 0.8), (y - 290) * 0.1
        with c.hazy("#d8949c", 0.85 - (y - 300) / 170):
            c.fill(
                [(x, y), (x + w, y - 1), (x + w * 1.3, y + h), (x + w * 0.3, y + h + 1)],
                c.pick("#c8a850 #68784c #a87850 #88904c"),
                a=0.7,
            )
            for k in np.linspace(0.3, 1.3, 7)[: c.random.randrange(8)]:
                c.dab(x + w * k, y + h, h * 0.45 + 1, h * 0.3 + 0.6, "#3c4054")
    course = points("~100 306, 176 311, 126 321, 250 332, 400 338, 468 352, 400 378, 440 418", False)
    half = ((course[:, 1:] - 298) * (0.42, 0.0)) + (4, 0)
    for y, colours in ((1.5, ("#8c6480", "#4c4468")), (0, ("#fff0b8", "#d890a0"))):
        c.fill(np.vstack([course - half - (0, 1 - y), (course + half + (0, 1 + y))[::-1]]), *colours)
    nature.glitter(c, 424, 372, 412, 16, "#ffe0b0 #b880a8", 26)
    with c.hazy("#c0849c", 0.36):
        c.fill(box(560, 312, 11, 50), "#ffcc8c", form=4)
        c.fill("558 312, 565 290, 573 312", "#487078")
        c.fill(oval(564.5, 319, 3), "#fff8e0")
        for y in (358, 370, 384, 398):
            for u in range(int(520 - (y - 358)), 650, 16):
                town.far_house(c, u + c.any(-4, 4), y + c.any(-3, 3), 0.38 + (y - 358) * 0.004)
    c.glow(100, 296, 380, a=0.5, tall=0.3)
    nature.birds(c, 500, 150, 5)


def meadow(c: Canvas) -> None:
    for bush in ((930, 330, 66, 96), (610, 398, 50, 26), (110, 412, 54, 24), (370, 410, 44, 16)):
        nature.foliage(c, *bush, 4.4)
    c.fill(
        "~-10 430!, 120 416, 300 408, 480 410, 700 394, 970 396!, 970 550!, -10 550!",
        "#a89448",
        "#343c50",
        rim=SUN,
    )
    for _ in range(700):
        y = c.any(416, 545)
        c.dab(
            c.any(0, 960),
            y,
            c.any(8, 26),
            c.any(1, 3),
            ramp(GRASS, np.array(0.8 - (y - 410) / 220 + c.any(-0.14, 0.14))),
            c.any(-0.1, 0.05),
            0.6,
        )
    path = (
        "~-10 434!, 150 440, 380 452, 600 440, 716 408!, 786 408!, 700 452, "
        "560 478, 360 482, 140 464, -10 462!"
    )
    c.fill(path, "#e0a878", "#a87870", soft=1.5)
    with c.inside(path):
        for _ in range(110):
            c.fill(
                pebble(c.any(0, 780), c.any(410, 482), c.any(5, 20), c.any(2, 5)),
                c.pick("#c89480 #a07878 #f0c090"),
                rim="#ffd8a0",
                a=0.7,
            )
    c.light("-10 420, 200 414, 700 420, 620 480, 300 500, -10 480", 0.3, 12)
    things.signpost(c, 56, 432, -0.15)
    for x, y in points(path):
        nature.tuft(c, x + c.any(-6, 6), y + 2, c.any(4, 9), "#94903f", 4)
    for _ in range(330):
        x, y = c.any(0, 960), c.random.choice((c.any(410, 434), c.any(486, 545), c.any(486, 545)))
        nature.tuft(
            c,
            x,
            y,
            (y - 380) * c.any(0.06, 0.14),
            ramp(GRASS, np.array(0.85 - (y - 410) / 260 + c.any(-0.2, 0.15))),
            4,
        )
    for shadow in (
        "205 424, 262 416, 480 428, 640 424, 700 446, 560 452, 420 440",
        "500 446, 540 440, 720 462, 690 468",
        "790 472, 920 460, 970 470, 970 496, 860 488",
        "800 400, 970 396, 970 440, 880 424",
    ):
        c.shade(shadow, 0.65, 3)


def observatory(c: Canvas) -> None:
    drum = np.vstack([oval(765, 222, 122, 12, 180, 360), oval(765, 398, 128, 14, 0, 180)])
    town.masonry(c, drum, "#c49c90", 13)
    with c.inside(drum):
        c.light(box(610, 200, 100, 230), 0.8, 18)
        c.shade(box(812, 200, 120, 230), 0.75, 22)
        c.shade(box(630, 214, 270, 26), 0.6, 4)
    dome = turned(765, 214, "~122 0, 116 38, 94 78, 54 108, 4 119")
    copper = "#c8b888 #f8d898 #78a090 #4c7080 #3c4470 #544c84"
    things.metal(c, 765, 214, "~122 0, 116 38, 94 78, 54 108, 4 119", copper)
    side = dome[: len(dome) // 2] - (765, 0)
    for k in np.sin(np.linspace(-1.25, 1.25, 9)):
        c.line(side * (k, 1) + (765, 0), "#2c4460", 1.6, 0.8, 0.6)
    with c.inside(dome):
        for y in (178, 140):
            c.line(oval(765, y, 130, 10, 180, 360), "#2c4460", 1, a=0.45)
        for _ in range(60):
            c.dab(
                c.any(650, 880),
                c.any(100, 210),
                c.any(4, 12),
                1.4,
                c.pick("#a0d0b0 #a87858 #386078"),
                1.57,
                0.25,
            )
    c.fill(
        np.vstack([side[3:] * (-0.66, 1), side[:2:-1] * (-0.34, 1)]) + np.array((765, 0)),
        "#20183c",
        "#4c3054",
        rim="#e8c878",
    )
    c.line("712 176, 640 112", "#b87838", 19, 24, rim="#fff0b0")
    c.line("708 167, 644 109", "#ffe098", 3, 4)
    for x, y in ((642, 114), (676, 144)):
        c.line([(x - 9, y + 11), (x + 9, y - 11)], "#6c4038", 5, rim=SUN)
    c.line(oval(765, 222, 128, 11, 180, 360), "#8c5c58", 11, rim=SUN)
    things.metal(c, 765, 97, "~10 0, 4 5, 6 12, 1.5 18, 1 36")
    c.fill("~767 46!, 757 51, 757 61, 765 65, 774 60!, 765 60, 762 53", "#ffd888", "#d09040")
    town.door(c, 717, 277, 66, 133, "#40587c")
    town.window(c, 820, 280, 24, 42, True, "", True)
    town.window(c, 664, 270, 18, 36, False)
    things.lantern(c, 800, 284, 0.65)
    for stem in (
        "~660 404, 646 350, 650 290, 644 250",
        "~866 404, 880 340, 872 270, 830 248",
        "~690 408, 696 350, 706 300",
    ):
        nature.ivy(c, stem, 16, "#f07078 #ffb0a0 #ffe0c8")


def pear(c: Canvas, x: float, y: float, size: float) -> None:
    c.line([(x, y - 12 * size), (x + 1.5 * size, y - 17 * size)], "#54303c", size)
    c.fill(
        turned(
            x,
            y,
            f"~{size} 0, {5 * size} {2 * size}, {5 * size} {6 * size}, "
            f"{2.8 * size} {10 * size}, {size} {13.5 * size}",
        ),
        "#ffdc68",
        "#c08038",
        across=True,
        rim="#fff4b8",
    )


def tree(c: Canvas) -> None:
    behind = "#1f2040 #2c3450 #40504c #7c7844"
    for x, y, rx, ry in ((170, 130, 110, 64), (320, 110, 120, 66), (240, 60, 120, 60)):
        nature.foliage(c, x, y, rx, ry, 6, behind)
    for path, first, last in (
        ("~236 300, 276 256, 340 240, 400 236, 446 216", 22, 3),
        ("~226 290, 190 230, 140 190, 96 170", 22, 4),
        ("~244 230, 290 176, 350 140", 16, 4),
        ("~186 228, 182 170, 160 120", 10, 3),
        ("~300 248, 316 214, 312 190", 6, 2),
        ("~226 420, 206 420, 184 428", 16, 3),
        ("~236 416, 256 422, 282 426", 18, 3),
        ("~230 426, 220 370, 234 306, 238 240, 226 170, 240 100", 52, 9),
    ):
        nature.bough(c, path, first, last)
    c.fill(oval(226, 346, 6, 11), INK, rim="#a86848")
    for x, y, rx, ry in (
        (396, 130, 62, 40),
        (330, 66, 84, 50),
        (226, 34, 90, 46),
        (270, 128, 62, 36),
        (130, 82, 76, 50),
        (86, 156, 58, 34),
        (176, 140, 46, 30),
    ):
        nature.foliage(c, x, y, rx, ry, 5.2)
        for _ in range(int(rx / 18)):
            with c.hazy("#585038", c.any(0.1, 0.5)):
                pear(c, x + c.any(-0.7, 0.7) * rx, y + c.any(0.2, 0.8) * ry + 6, 0.9)
    for sprig in ("~420 228, 446 214, 470 208", "~314 216, 310 190, 318 172", "~430 224, 446 234, 462 236"):
        nature.ivy(c, sprig, 8)
    for x in range(190, 280, 9):
        nature.tuft(c, x, 431, c.any(8, 16), "#7c8040")


def telescope(c: Canvas) -> None:
    with c.cut_out("hill_telescope"), c.at(520, 445):
        for foot in ("6 -8", "-32 0", "34 2"):
            c.line(f"0 -92, {foot}", "#74443c", 6, 3, rim="#ffb468")
        c.line("-18 -40, 3 -44, 19 -40", "#d8a050", 1.4)
        things.metal(c, 0, -88, "~9 0, 8 6, 3 9, 5 20")
        for start, end, w in ((36, 58, 5), (12, 40, 10), (-50, 16, 15), (-62, -46, 19)):
            for k, colour in ((1, "#74443c"), (0.7, "#d09040"), (0.22, "#ffe8a0")):
                lift = (1 - k) * w * 0.32
                c.line([(start, -114 + start * 0.5 - lift), (end, -114 + end * 0.5 - lift)], colour, w * k)
        c.line("-26 -127, -4 -116", "#54304c", 16, rim="#b87058")


def trunks(c: Canvas) -> None:
    with c.cut_out("hill_trunks"):
        for x, y, w, h, colour in ((792, 424, 122, 48, "#8c4844"), (806, 394, 86, 31, "#40647c")):
            c.fill(
                pebble(x, y, w, h) * 0.5 + box(x, y, w, h).repeat(2, 0)[[1, 2, 3, 4, 5, 6, 7, 0]] * 0.5,
                lit(colour, 0.25),
                dark(colour, 0.3),
                rim=SUN,
                form=12,
            )
            c.line([(x, y + h * 0.32), (x + w, y + h * 0.32)], INK, 1.4)
            for k in (0.2, 0.74):
                c.fill(box(x + w * k, y, 7, h), "#54303c", rim="#c8845c")
                c.fill(box(x + w * k - 1, y + h * 0.42, 9, 7), "#f0c060")
            c.fill(pebble(x + w * 0.46, y + h * 0.22, 10, 11), "#f0c060", form=2)
            c.dab(x + w * 0.36, y + h * 0.72, 9, 5, "#f0dcb8", -0.2)
        c.fill(oval(904, 410, 12), "#588098", "#344868", rim=SUN)
        c.line(oval(904, 410, 14, 14, -70, 130), "#e8b050", 1.8)
        for i, colour in enumerate(("#687c50", "#b88448")):
            c.fill(box(822 + i * 4, 387 - i * 7, 38, 7), colour, rim=SUN)
            c.fill(box(828 + i * 4, 389 - i * 7, 31, 3), "#f0dcb8")
        for x in range(792, 920, 14):
            nature.tuft(c, x, 475, 9, "#586440")


def fence(c: Canvas) -> None:
    for x in range(30, 247, 54):
        y = 520 - (x - 30) * 0.13
        c.shade([(x, y), (x + 8, y - 3), (x + 110, y + 12), (x + 100, y + 16)], 0.4, 1.5)
    with c.cut_out("hill_fence"), c.at(30, 520, 1, 0, -0.13):
        for y in (-50, -24):
            c.line(f"~-36 {y}, 50 {y + 3}, 140 {y - 2}, 226 {y + 1}", "#6c4850", 8, 6, rim="#ffc078")
        for x in range(0, 217, 54):
            lean, h = c.any(-4, 4), c.any(62, 72)
            c.fill(
                [(x - 5, 2), (x - 5 + lean, -h), (x + 5 + lean, -h + 3), (x + 6, 2)],
                "#8c5c50",
                "#443048",
                across=True,
                rim="#ffc078",
            )
            c.fill(oval(x + lean * 0.7, -49, 1.1), INK)
            nature.tuft(c, x, 4, 20, "#586440", 8)


def nest(c: Canvas, _: float) -> None:
    c.fill(oval(345, 226, 23, 13, -20, 200), "#54303c")
    for _i in range(70):
        x, y = c.any(-1, 1), c.any(0, 1)
        c.dab(
            345 + x * 20 * (1 - y * 0.4),
            221 + y * 15,
            c.any(6, 11),
            0.7,
            mix("#f0b468", "#54303c", y * 0.6 + x * 0.3 + c.any(-0.2, 0.3)),
            -x * 0.5 + c.any(-0.4, 0.4),
        )
    things.sparkle(c, 358, 219, 4)


def nest_letter(c: Canvas, t: float) -> None:
    with c.at(342, 214, 1, 0.25, -0.25):
        c.fill(box(-14, -11, 28, 22), "#fff4d8", "#e8c8b0")
        c.line("-14 -11, 0 0, 14 -11", "#b08880", 0.9)
        c.fill(oval(0, 0, 3.2), "#c83c40")
    nest(c, t)


def paint(album: Album) -> None:
    c = Canvas(0, 0, 960, 540)
    for part in (valley, meadow, observatory, tree, telescope, trunks, fence):
        part(c)
    for x in (380, 470, 600, 700, 930):
        nature.flowers(c, x, c.any(508, 530), 46, 12, "#f8e0c8 #ffd060 #c0a0e8", 16, 1.8)
    for _ in range(70):
        nature.tuft(c, c.any(320, 970), 546, c.any(14, 34), c.pick("#221c38 #2c3448"))
    c.glow(100, 280, 330, a=0.3)
    album.background("hill", c)
    album.walk("hill", c, "8 434, 300 434, 340 424, 944 422, 944 522, 8 522")
    album.cut_out("hill", c, "hill_fence", "0 524, 254 491", "0 518, 254 485, 254 496, 0 530")
    album.cut_out("hill", c, "hill_telescope", "520 445", "488 436, 554 436, 554 449, 488 449")
    album.cut_out("hill", c, "hill_trunks", "850 470", "792 456, 916 456, 916 475, 792 475")
    album.prop("nest", (312, 194, 66, 52), (345, 232), nest)
    album.prop("nest_letter", (312, 194, 66, 52), (345, 232), nest_letter)
    album.prop("pear", (288, 420, 24, 31), (300, 448), lambda sheet, _: pear(sheet, 300, 448, 1.5))
