"""The ferry landing, at dusk and at night."""

import math
from functools import partial

import numpy as np

from . import nature, things, town
from .album import Album
from .canvas import Canvas
from .pigment import INK, SUN, dark, mix
from .shapes import arch, box, leaf, oval, pebble, points, turned


def heavens(c: Canvas) -> None:
    nature.sky(c, 288, 165)
    if c.night:
        for i in range(520):
            x = c.any(0, 960)
            y = c.any(0, 250) if i % 2 else 190 - x * 0.25 + c.random.gauss(0, 26)
            c.fill(
                oval(x, y, c.any(0.25, 0.8)),
                "#e8ecff",
                a=c.any(0.2, 1) * min(1, max(0, 1.2 - y / 240)),
                bright=True,
            )
        for _ in range(9):
            things.sparkle(c, c.any(20, 700), c.any(10, 170), c.any(2, 4))
        c.glow(165, 120, 190, "#6888d0", 0.5)
        c.fill(
            np.vstack(
                [oval(165, 120, 21, 0, 50, 270), points("~165 99, 157 112, 162 129, 178.5 136", False)]
            ),
            "#fff8dc",
            bright=True,
        )
    else:
        nature.sun(c, 165, 263, 25)
    a = 0.55 if c.night else 1
    if not c.night:
        nature.cumulus(c, 420, 14, 620, 230, "#54488c #6c5498 #96649c #e88c90 #ffd0a0")
        nature.cumulus(c, 330, 150, 300, 100, "#b078a0 #d08498 #f8a088 #ffe0a8")
    nature.cloud(c, -170, -12, 520, 86, "#6c64a4 #9874a8 #e08c98 #ffb890", 0.85 * a)
    nature.cloud(c, 230, 186, 400, 44, "#dc8894 #ffac80 #ffe4a0", a)
    nature.cloud(c, -110, 172, 330, 42, "#e08c90 #ffb480 #fff0b0", a)
    nature.cloud(c, 150, 220, 290, 22, "#f09c80 #ffc888 #fff8c8", a)
    nature.ridge(
        c,
        "~-5 250, 50 258, 120 279, 200 280, 290 252, 350 244, 420 226, 500 236, 600 205, 700 220",
        292,
        "#b97c9c",
        "#ffbc88",
    )
    nature.ridge(c, "~215 288, 300 274, 380 266, 470 254, 600 250", 292, "#96648e", "#dc9488", 3.5)
    nature.ridge(c, "~-5 268, 40 274, 110 288", 292, "#a4647c", "#e09478", 4)


def clock_tower(c: Canvas) -> None:
    with c.at(748, 205, 1, 0.012):
        c.fill("-21 10, -18 -92, 12 -92, 14 10", "#ffd08c", "#e09878")
        town.masonry(c, "-21 10, -18 -92, 12 -92, 14 10", "#e8a878", 4, 0.3)
        c.fill("12 -92, 25 -89, 28 10, 14 10", "#84587c", "#604068")
        c.fill("-22 -72, -22 -112, 15 -112, 15 -72", "#ffd898", "#f0ac7c")
        c.fill("15 -112, 29 -109, 29 -70, 15 -72", "#84587c")
        c.line("-24 -71, 15 -71, 30 -69", "#7c4860", 3)
        c.fill("-16 -112, -16 -132, 11 -132, 11 -112", "#f8c088")
        c.fill("11 -132, 22 -130, 22 -110, 11 -112", "#7c5478")
        for x, y, h in ((-12, -128, 14), (0, -128, 14), (-7, -58, 14), (-7, -30, 13)):
            c.fill(arch(x, y, 7, h), "#4c3054")
        c.line("-25 -112, 15 -112, 31 -109", "#7c4860", 3)
        c.fill(
            "~-23 -129!, -11 -141, -3 -158, 2 -180!, 8 -157, 17 -140, 28 -127!, 11 -131!",
            "#6ca098",
            "#3c4468",
            across=True,
            rim=SUN,
        )
        c.line("2 -178, 2 -194", INK, 1)
        c.fill("-5 -190, 5 -192, 10 -195, 9 -187, 4 -188", "#ffd070")
        town.dial(c, -3.5, -92, 13, 8 if c.night else 7, 5 if c.night else 59)
        c.glow(-3.5, -92, 44, a=0.6 if c.night else 0.2)


def hillside(c: Canvas) -> None:
    crest = "~470 296, 540 272, 620 226, 700 190, 780 178, 870 168, 965 182"
    line = points(crest, False)
    with c.hazy("#c8849a", 0.36):
        nature.ridge(c, crest, 304, "#4c5058", "#403858", 7)
        c.fill(box(884, 152, 22, 22), "#e0b098", form=8)
        c.fill(oval(895, 152, 13, 14, 180, 360), "#78a098", form=8, rim=SUN)
    with c.hazy("#d88c90", 0.04):
        clock_tower(c)
    for row, y in enumerate((204, 226, 249, 272, 294)):
        with c.hazy("#c87c90", 0.34 - row * 0.035):
            x = float(np.interp(-y, -line[:30, 1], line[:30, 0])) + 4
            while x < 960:
                if c.random.random() < 0.3:
                    nature.foliage(c, x + 8, y - 8, 19, 17, 2.8)
                    x += 16
                town.far_house(c, x, y + c.any(-7, 4), 0.72 + row * 0.06)
                x += c.any(27, 40)
    with c.hazy("#b87890", 0.22):
        town.masonry(c, "480 297, 965 293, 965 311, 474 311", "#8a6478", 4.5)
        c.line("480 297, 965 293", "#f0b080", 1.5)
        for x in range(520, 960, 62):
            c.fill(arch(x, 300, 16, 12), "#382848")
        nature.foliage(c, 478, 294, 26, 16, 2.8)
    c.glow(470, 290, 260, "#ff9868", 0.0 if c.night else 0.3, 0.3)


def river(c: Canvas) -> None:
    nature.water(c, 290, "#343c70")
    hillside(c)
    with c.inside("470 310, 965 310, 965 545, 380 545, 430 360"):
        before = c.rgb.copy(), c.alpha.copy()
        nature.water(c, 310, "#343c70")
    blend = np.clip((np.arange(c.rgb.shape[1]) / 2 - 440) / 70, 0, 1)[None, :, None]
    c.rgb = (before[0] + (c.rgb - before[0]) * blend).astype(np.float32)
    if c.night:
        nature.glitter(c, 165, 294, 480, 36, "#f0f0e0 #88a0d0 #4860a0", 170)
        for x in range(520, 860, 38):
            nature.glitter(c, x + c.any(-9, 9), 314, 400, 9, "#ffd680 #d07840", 22)
    else:
        c.fill(oval(165, 345, 75, 55), "#ff9858", a=0.55, soft=26)
        nature.glitter(c, 165, 290, 510, 56, "#fffce0 #ffe090 #ffa860 #e88070", 420)
        nature.birds(c, 330, 160, 5)
    for _ in range(110):
        y = c.any(315, 540)
        c.dab(
            c.any(0, 900),
            y,
            c.any(8, 18) * (y - 250) / 110,
            0.4 + (y - 300) / 260,
            c.pick("#c890a8 #8078b0 #e8a090"),
            a=0.4,
        )
    with c.hazy("#e8987c", 0.3), c.at(58, 312, 0.8):
        c.fill("-16 -3, 17 -4, 11 2, -11 2", "#50304c")
        c.fill("~0 -5!, 1 -42!, 10 -22, 16 -6!", "#b85058", rim=SUN)
        c.fill("-2 -6, 0 -36, -14 -5", "#e8a078")
        c.fill("-11 3, 13 3, 3 26", "#80486c", a=0.3, soft=1.2)


def pile(c: Canvas, x: float, top: float, foot: float, w: float) -> None:
    c.fill(pebble(x - w / 2, top, w, foot - top), "#8a5448", "#30203c", across=True, rim="#ffb468")
    for _ in range(5):
        u, v = x + c.any(-0.3, 0.3) * w, c.any(top, foot - 20)
        c.line([(u, v), (u + c.any(-1, 1), v + 20)], INK, 1, 0.2, 0.5)
    c.fill(oval(x, top + 2, w / 2, w / 6), "#e8a870", "#a06850")


def quay(c: Canvas) -> None:
    c.shade("225 486, 720 486, 720 545, 215 545", 0.85, 7)
    for x in range(232, 720, 92):
        c.line([(x, 492), (x + 92, 528)], "#2c2040", 5)
        pile(c, x, 484, 532, 15)
        c.line(oval(x, 531, 15, 2.5, -20, 200), "#b888a0", 1, a=0.6)
    for x in (262, 470):
        pile(c, x, 404, 430, 11)
    town.boards(c, 424, 486, 252, 730, "#a06c60", 17, 400)
    c.fill("203 486, 760 486, 760 496, 204 495", "#5c3848", "#382440", rim="#f0a868")
    c.light("252 424, 620 424, 520 486, 204 486", 0.62, 14)
    for x in (262, 470):
        c.shade([(x - 4, 425), (x + 10, 424), (x + 130, 444), (x + 112, 446)], 0.35, 1.5)
    c.shade("560 424, 740 424, 740 490, 470 490", 0.3, 18)
    # The stone quay, and the steps up to the town.
    nature.foliage(c, 800, 345, 62, 48, 4.5)
    nature.foliage(c, 925, 270, 75, 60, 5)
    town.cobbles(c, "700 422, 965 422, 965 490, 722 490", "#987080", 4.5, 8)
    c.shade("700 420, 965 420, 965 490, 722 490", 0.3, 3)
    c.light("700 456, 900 440, 960 470, 730 484", 0.4, 8)
    town.masonry(c, "722 488, 965 488, 965 545, 726 545", "#54405e", 17)
    for x in range(720, 960, 41):
        c.fill(pebble(x, 484, 40, 11), c.vary("#a87c80"), "#60446a", rim="#f0b078")
    town.masonry(c, "712 424, 714 384, 790 380, 846 346, 846 424", "#98707c", 11)
    c.line("710 384, 790 379, 846 344", "#c89484", 7, rim=SUN)
    nature.foliage(c, 870, 340, 34, 70, 4.5)
    nature.foliage(c, 950, 350, 30, 70, 4.5)
    town.steps(c, (884, 934, 306), (846, 952, 428), 10)
    for x, top, foot in ((828, 300, 428), (944, 296, 436)):
        town.masonry(c, box(x, top, 27, foot - top), "#b08080", 11)
        c.shade(box(x + 17, top, 10, foot - top), 0.5)
        c.line([(x, top), (x, foot)], SUN, 1.6, a=0.8)
        c.fill(turned(x + 13, top + 1, "17 0, 18 6, 6 11, 4 14"), "#c89484", rim=SUN, form=7)
    c.line("~841 288, 856 250, 898 232, 942 248, 957 285", INK, 3)
    c.line("~845 288, 864 259, 898 245, 934 257, 953 285", INK, 1.3)
    c.line("898 232, 898 256", INK, 1.4)
    things.lantern(c, 898, 272, 0.9)
    nature.foliage(c, 812, 378, 28, 30, 3.4)
    nature.flowers(c, 810, 374, 26, 26, "#f07078 #ffb0a0 #d84868", 26, 2.2)
    things.pot(c, 760, 430)
    nature.foliage(c, 760, 399, 19, 14, 3)
    nature.flowers(c, 758, 394, 16, 9, "#ffd060 #fff0c0", 12)
    for x in (716, 738, 790, 824, 940):
        nature.tuft(c, x, 428, 13, "#7c8440", 7)
    c.glow(650, 296, 70, "#e8a090", 0.0 if c.night else 0.5)
    c.shade("684 430, 694 427, 860 452, 850 458", 0.5, 1.5)
    c.line("690 432, 688 256", "#5c3844", 11, 9, rim="#ffb468")
    c.line("700 270, 642 268", "#5c3844", 8, 7, rim="#ffb468")
    c.line("688 304, 670 272", "#4c3040", 4)
    c.fill("674 258, 688 244, 703 258", "#8a4258", rim=SUN)
    things.bell(c, 658, 272, 1.15)
    things.rope(c, "~659 314, 660 335, 657 356", 2)
    c.line("692 272, 716 274, 716 284", INK, 1.8)
    c.line(oval(690, 362, 14), "#f0d8c0", 7, rim="#fff0c0")
    for angle in range(20, 360, 90):
        c.line(oval(690, 362, 14, 0, angle, angle + 36), "#c84444", 7.4)
    things.barrel(c, 640, 430, 0.75)
    things.barrel(c, 608, 434)
    for r in (17, 13, 9):
        c.line(oval(410, 434 - (17 - r) * 0.4, r, r * 0.26), "#5c3c44", 4.2)
        c.line(oval(410, 433 - (17 - r) * 0.4, r, r * 0.26), "#e0ac78", 2.4)
    c.shade("290 474, 312 470, 460 482, 440 487, 330 485", 0.55, 1.5)
    with c.cut_out("landing_post_night" if c.night else "landing_post"):
        pile(c, 300, 406, 479, 25)
        for y in (428, 433, 438):
            things.rope(c, f"~287 {y}, 300 {y + 4}, 313 {y}", 4)
        things.rope(c, "~310 440, 316 456, 314 472, 326 477", 3)
    if c.night:
        for x, y, rx, ry in (
            (690, 446, 120, 26),
            (898, 380, 56, 70),
            (440, 448, 130, 18),
        ):
            c.lamplight(x, y, rx, ry, 0.7)
    things.lantern(c, 716, 302, 0.85, c.night)


def frame(c: Canvas) -> None:
    """The dark foreground, which frames the view."""
    for _ in range(16):
        x, y = c.any(90, 215), c.any(492, 536)
        c.fill(oval(x, y, c.any(8, 14), 3, 20, 345), c.pick("#38505c #4c6458"), rim="#c8a060")
    nature.reeds(c, -10, 120, 520, 170, 44, "#5c4858 #6c5850 #4c4458")
    nature.reeds(c, -20, 190, 552, 200, 90, "#221c38 #2c2c44 #303848")
    nature.bough(c, "~975 120, 940 70, 890 38, 820 18", 17, 3, "#2c1c34")
    for x, y, rx, ry in ((950, 20, 80, 60), (860, -2, 74, 34), (975, 110, 44, 56)):
        nature.foliage(c, x, y, rx, ry, 6, nature.NEAR)
    for _ in range(30):
        x = c.any(815, 965)
        length, tint = c.any(0.4, 1) * (x - 770) * 1.05, c.any(0, 1) ** 2
        for y in np.arange(10, 10 + length, 4.5):
            colour = mix("#222844", "#b09c48", tint * y / (length + 10) + c.any(-0.1, 0.1))
            c.dab(x - y * 0.06 + c.any(-2.5, 2.5), y, 6, 1.6, colour, 1.57 + c.any(-0.6, 0.6))
    nature.foliage(c, 945, 540, 80, 44, 6, nature.NEAR)


def ferry(c: Canvas, _: float) -> None:
    for y in range(399, 422, 2):
        inset = (y - 399) * 0.5
        c.line(
            [(272 - inset + c.any(-7, 7), y), (560 + inset + c.any(-7, 7), y)],
            "#242448",
            2.8,
            a=0.9 - (y - 399) * 0.03,
        )
        c.dab(462 + c.any(-6, 6), y + 2, 34 - inset, 0.8, "#a03c44", a=0.6)
    c.line("284 356, 280 268", "#5c3844", 3.5, 2, rim=SUN)
    c.line("281 272, 243 342", INK, 0.7)
    for path in ("~281 272, 350 288, 424 268", "~442 268, 510 300, 574 312"):
        line = points(path, False)
        c.line(line, INK, 0.7)
        for i, (x, y) in enumerate(line[1:-1:2]):
            colour = ("#e05850", "#ffd070", "#58a0a0", "#f8e8d0")[i % 4]
            if c.night:
                c.glow(x, y + 4, 13, a=0.7)
                c.fill(oval(x, y + 4, 2.8, 3.4), mix(colour, "#ffe090", 0.65), bright=True)
            else:
                c.fill([(x - 4.5, y), (x + 4.5, y), (x + 1, y + 11)], colour, dark(colour, 0.2))
    c.line("570 366, 575 308", "#5c3844", 2)
    with c.at(430, 308, 1, 0.04):
        things.metal(c, 0, 0, "11 0, 10 58, 13 64, 13 69", "#b04840 #ff9c68 #c84844 #8a3044 #54284a #6c3450")
        things.metal(c, 0, -54, "10.4 0, 10.4 4, 13.4 10, 13.4 16", "#3c2c48 #8a6060 #2c2040 #241830")
        things.metal(c, 0, -40, "10.7 0, 10.7 5")
    c.fill(box(402, 312, 116, 60), "#ffdca8", "#9c7890", across=True)
    for x in range(408, 518, 7):
        c.line([(x, 314), (x, 370)], "#8a6070", 0.6, a=0.4)
    for x in (411, 438, 465, 492):
        c.fill(arch(x - 2, 322, 21, 27, 0.3), "#7c4438")
        c.fill(arch(x, 324, 17, 23, 0.3), "#fff0b0", "#f59a48", bright=True)
        c.line([(x + 8.5, 324), (x + 8.5, 347)], "#7c4438", 1)
        c.glow(x + 8, 336, 24, a=0.5 if c.night else 0.1)
    c.shade(box(402, 312, 116, 9), 0.5)
    c.fill(
        "~392 314!, 398 307, 460 302, 522 306, 530 314!, 460 312", "#4c8484", "#34506c", across=True, rim=SUN
    )
    for x in range(396, 528, 8):
        c.fill(oval(x + 2, 313, 4, 4, 0, 180), "#f8e0c0" if x % 16 < 8 else "#c84844")
    hull = "~240 342!, 300 358, 400 366, 500 365, 578 356!, 574 382, 558 401!, 420 403, 276 401!, 254 376"
    c.fill(hull, "#3f8088", "#27345c", rim=SUN)
    with c.inside(hull):
        for dy, colour, w in (
            (7, "#f4d4a8", 11),
            (21, "#22304c", 0.9),
            (28, "#22304c", 0.9),
            (38, "#a03c44", 8),
        ):
            c.line(
                points("~236 341, 300 358, 400 366, 500 365, 582 356", False) * (1, 1 - dy / 50)
                + (0, dy + 362 * dy / 50),
                colour,
                w,
            )
        c.light("236 340, 330 350, 300 404, 260 404", 0.45, 12)
        c.shade("440 350, 590 350, 590 410, 380 410", 0.35, 16)
    c.line("~238 341, 300 357, 400 365, 500 364, 580 355", "#7c4438", 4.5, rim="#ffc078")
    c.line("~246 356, 238 338, 239 328, 245 328", "#7c4438", 5, 3, rim=SUN)
    c.fill(oval(462, 398, 38, 40, 180, 360), "#c84c44", "#74304c", across=True, rim=SUN)
    for angle in np.linspace(math.pi + 0.3, math.tau - 0.3, 8):
        c.fill(leaf(462 + 23 * math.cos(angle), 397 + 24 * math.sin(angle), 9, 2.4, angle), "#3c2040")
    c.line(oval(462, 398, 37, 39, 180, 360), "#f4d4a8", 2.6)
    c.fill(oval(462, 398, 10, 10, 180, 360), "#ffd070", "#c08040")
    for x in (300, 345, 390, 535):
        c.line([(x, 362), (x, 374)], "#b88c68", 1)
        c.fill(pebble(x - 3.5, 372, 7, 15), "#c89868", form=2)
    things.lantern(c, 270, 300, 0.55 if not c.night else 0.45, c.night)
    for _i in range(26):
        c.dab(c.any(268, 566), c.any(400, 409), c.any(5, 16), 0.7, "#f0b8a0", a=0.6)


def glints(c: Canvas, t: float) -> None:
    for _ in range(46):
        near, life = c.random.random() ** 1.3, (t + c.random.random()) % 1
        x = 165 + c.any(-1, 1) * (18 + near * 38) + life * 5
        mark = leaf(x, 294 + near * 120, (3 + near * 9) * math.sin(life * math.pi) + 0.1, 0.5 + near * 0.7)
        c.fill(mark, "#dce6ff" if c.night else "#fffbe0", a=math.sin(life * math.pi), bright=True)


def hook(c: Canvas, _: float) -> None:
    c.line("572 434, 596 330", "#b07850", 4, 3.4, rim=SUN)
    c.line("595 336, 600 310", "#9c98b0", 4.4, 1, rim="#fff0c8")
    c.line("~597 326, 590 318, 583 320, 583 329", "#9c98b0", 3.4, 1.2, rim="#fff0c8")


def paint(album: Album) -> None:
    for night, suffix in ((False, ""), (True, "_night")):
        c = Canvas(0, 0, 960, 540, night)
        for part in (heavens, river, quay, frame):
            part(c)
        album.background(f"landing{suffix}", c, rich=not night)
        album.cut_out(
            f"landing{suffix}", c, f"landing_post{suffix}", "300 476", "288 470, 312 470, 312 480, 288 480"
        )
        album.prop(f"ferry{suffix}", (226, 232, 364, 192), (400, 400), ferry, night=night)
        album.prop(f"glints{suffix}", (92, 290, 150, 130), (165, 290), glints, frames=12, fps=7, night=night)
    album.walk("landing", c, "256 430, 560 430, 584 440, 700 440, 720 432, 944 432, 944 482, 240 482")
    smoke = partial(things.vapour, x=432, y=238, rise=78, drift=62, r=19, colour="#e8c0c0", a=0.45)
    album.prop("smoke", (416, 136, 116, 108), (432, 238), smoke, frames=12)
    album.prop("hook", (564, 306, 42, 132), (575, 434), hook)
