"""The clock room, behind the great dial."""

import math
from functools import partial

import numpy as np

from . import rooms, things, town
from .album import Album
from .canvas import Canvas
from .pigment import INK, SUN
from .shapes import box, leaf, oval, pebble, polar

IRON = "#4a2c3c"
HOURS = ("XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI")
STROKES = {"I": [(0, 0)], "V": [(-5, 0), (5, 0)], "X": [(-5, 5), (5, -5)]}


def numeral(c: Canvas, hour: int) -> None:
    """Seen from behind, so mirrored."""
    angle = -math.pi / 2 - hour * math.tau / 12
    out = np.array(polar(0, 0, 1, angle))
    along = np.array((out[1], -out[0]))
    widths = [7 if letter == "I" else 13 for letter in HOURS[hour]]
    u = -sum(widths) / 2
    for letter, w in zip(HOURS[hour], widths, strict=True):
        for i, (top, foot) in enumerate(STROKES[letter]):
            c.line(
                np.array([out * 162 + along * (u + w / 2 + top), out * 124 + along * (u + w / 2 + foot)]),
                "#8c4838",
                2 if i else 4,
            )
        u += w
    for r in (124, 162):
        c.line(np.array([out * r - along * (u + 1), out * r + along * (u + 1)]), "#8c4838", 2)


def great_dial(c: Canvas) -> None:
    with c.at(400, 212):
        for i in range(32):
            start = i * 11.25
            stone = c.vary("#7c4c58", 0.14)
            c.fill(
                np.vstack([oval(0, 0, 212, 0, start, start + 10.6), oval(0, 0, 186, 0, start + 10.6, start)]),
                stone,
                rim="#d89868",
            )
        c.fill(oval(0, 0, 188), "#e87860", "#ffb060")
        for inner, outer, count in ((0, 58, 6), (58, 114, 12), (114, 186, 24)):
            for i in range(count):
                start, end = (i + 0.5) * 360 / count, (i + 1.5) * 360 / count
                c.fill(
                    np.vstack([oval(0, 0, outer, 0, start, end), oval(0, 0, inner + 1, 0, end, start)]),
                    c.pick("#ffd080 #ffb068 #f09078 #ffd898"),
                    a=0.5,
                )
        c.glow(-70, 50, 240, "#ffe098", 0.9)
        c.glow(-70, 50, 90, "#ffffff", 0.9)
        for hour in range(12):
            numeral(c, hour)
            angle = (hour + 0.5) * math.tau / 12
            c.line([polar(0, 0, 58, angle), polar(0, 0, 186, angle)], "#a85c40", 2.2)
            c.line(oval(*polar(0, 0, 92, hour * math.tau / 12), 21), "#c87850", 1.2, a=0.8)
        for r, w in ((58, 3), (114, 4), (172, 2.5), (186, 7)):
            c.line(oval(0, 0, r), "#8c4838" if r < 180 else IRON, w)
        for i in range(60):
            c.line([polar(0, 0, r, i * math.tau / 60) for r in (173, 184)], "#8c4838", 1.6)
        for turn, length, w in ((479 / 720, 108, 13), (59 / 60, 166, 9)):
            angle = -math.pi / 2 - turn * math.tau
            c.line([polar(0, 0, -34, angle), polar(0, 0, length, angle)], "#74383c", w, 2, 0.9)
            c.fill(leaf(*polar(0, 0, length * 0.76, angle), 19, w, angle), "#74383c", soft=0.6)
        things.gear(c, 0, 0, 24, 0, "#8c5438", pitch=9)
    c.line("400 212, 660 218", IRON, 8, 10, rim="#ffc078")
    for x in (470, 590):
        c.fill(pebble(x, 205, 12, 20), "#a86c38", rim=SUN)


def room(c: Canvas) -> None:
    town.masonry(c, box(-5, -5, 970, 420), "#745468", 21)
    c.light(oval(400, 220, 270, 250), 0.4, 36)
    great_dial(c)
    town.boards(c, 412, 545, -10, 970, "#7c5458", 36, 400)
    things.beam(c, -5, 402, 970, 12)
    with c.at(440, 478, 1, -0.9):
        for i in range(12):
            start = i * 30 + 16
            for inner, outer in ((74, 140), (150, 236)):
                c.light(
                    np.vstack(
                        [
                            oval(0, 0, outer, outer * 0.23, start, start + 27),
                            oval(0, 0, inner, inner * 0.23, start + 27, start),
                        ]
                    ),
                    0.85,
                    2,
                )
        c.light(oval(0, 0, 64, 14), 0.85, 2)
    for x in (4, 930):
        things.beam(c, x, -5, 26, 422)
    c.line("22 130, 130 14", "#4c2c3c", 16, rim="#a86848")
    c.line("940 120, 830 10", "#4c2c3c", 16, rim="#a86848")
    things.beam(c, -5, -4, 970, 24)
    things.beam(c, 20, 44, 180, 20)
    c.line(oval(172, 84, 36), "#6c4040", 5, rim=SUN)
    for i in range(6):
        c.line([(172, 84), polar(172, 84, 36, i * math.tau / 6)], "#6c4040", 3)
    c.shade(oval(120, 160, 62, 60), 0.5, 10)
    things.bell(c, 108, 58, 3.9)
    for x in (96, 116):
        c.fill(box(x, 42, 6, 36), INK, rim="#a86848")
    things.rope(c, "~207 90, 200 200, 184 290, 186 350", 3)
    c.line("186 330, 186 366", "#b84048", 7, 6, rim="#f09070")
    # The hatch, and the ladder that comes up through it.
    town.planks(c, "44 420, 136 420, 140 362, 46 362", "#4c3040", 15)
    c.line(oval(124, 376, 5), INK, 1.8)
    c.fill("44 419, 138 419, 128 452, 22 452", "#e0a070", rim=SUN)
    c.fill("50 423, 131 423, 123 447, 33 447", "#100a1c", "#241428")
    for y in range(346, 446, 18):
        c.line([(68, y), (108, y)], "#c88c60", 4.5, rim="#f0b070")
    for x in (68, 108):
        c.line([(x + 2, 328), (x - 2, 447)], "#b87c58", 6, rim="#f0b070")
    for i in range(7):
        c.line([(930, 20), polar(930, 20, 70, 1.57 + i * 0.26)], "#c8b0c8", 0.5, a=0.4)
        c.line(oval(930, 20, 10 + i * 9, 0, 90, 180), "#c8b0c8", 0.5, a=0.35)


def frame(c: Canvas) -> None:
    c.shade("630 160, 850 150, 880 430, 640 420", 0.6, 10)
    with c.hazy("#38284c", 0.55):
        things.gear(c, 750, 130, 72, 0.2, pitch=15)
        things.gear(c, 660, 84, 36, 0.1, pitch=15)
        things.gear(c, 790, 350, 44, 0.1)
    for x in (700, 812):
        c.line([(x, 20), (x, 170)], "#9c7860", 1.4)
    for path in (
        "634 404, 640 176",
        "838 404, 832 176",
        "~636 180, 690 160, 736 154, 782 160, 836 180",
        "636 322, 836 322",
        "638 218, 834 218",
        "741 158, 748 404",
        "800 218, 800 322",
    ):
        c.line(path, "#34505c", 10, rim="#c8b078")
    for x in (638, 834):
        things.metal(c, x, 176, "~7 0, 3 4, 7 11, 1 20")
        for y in (218, 270, 322, 380):
            c.fill(oval(x, y, 2.4), "#e8b858")
    things.beam(c, 618, 396, 236, 20, "#74443c")
    # The axle whose wheel is missing, and the clean ring that it left.
    c.line(oval(668, 322, 28), "#d8a878", 1.2, a=0.4)
    c.fill(oval(668, 322, 9), "#d8a050", "#8a5230", rim=SUN)
    c.fill(box(664.5, 318.5, 7, 7), "#f0e8e0", form=2)
    c.fill(oval(610, 414, 18, 18, 180, 360), "#34505c", rim="#c8b078")
    c.line("610 408, 603 350", "#9890a8", 4.5, rim="#fff0c8")
    c.line("604 356, 601 334", "#c04444", 7, 8, rim="#ffa880")
    things.beam(c, 862, 76, 72, 14)


def railing(c: Canvas) -> None:
    with c.cut_out("tower_railing"), c.at(20, 510, 1, 0, -0.139):
        for x in range(-10, 230, 24):
            things.metal(
                c, x, -4, "~4 0, 2.5 8, 6 20, 2.5 36, 4 44, 2.5 50, 4 62", "#6c4044 #44283a #38223a #a86848"
            )
        things.beam(c, -26, -8, 258, 9)
        things.beam(c, -26, -72, 258, 10, "#74443c")
        things.metal(c, 230, 2, "8 0, 8 76, 10 78, 4 83, 8 88, 8 93, 3 98", "#8c5848 #54303c #44283a #e09860")


def gears(c: Canvas, t: float) -> None:
    turn = t * math.tau / 6
    things.gear(c, 741, 218, 42, turn + 0.1, "#b87c48")
    things.gear(c, 670, 218, 27, -turn * 2, "#c89860", 3)
    things.gear(c, 748, 322, 51, turn, "#b88850")
    things.gear(c, 800, 254, 25, -turn * 2, "#c87050", 3)
    things.gear(c, 668, 270, 22, turn * 2 + 0.2, "#a87848", 3)


def gear(c: Canvas, t: float) -> None:
    things.gear(c, 668, 322, 28, -t * math.tau / 3 + 0.1, "#b0b4c8", 3)


def pendulum(c: Canvas, t: float) -> None:
    with c.at(890, 90, 1, -0.075 * math.sin(t * math.tau)):
        for x in (-4, 0, 4):
            c.line([(x, 30), (x, 230)], "#d8a050" if x else "#a8a0b0", 2.2)
        c.line("0 -4, 0 312", "#a8a0b0", 2.6)
        for y in (30, 130, 228):
            c.fill(pebble(-8, y - 3, 16, 7), "#d8a050", rim=SUN)
        c.fill(oval(0, 272, 29), "#f0b858", "#74443c", across=True, rim="#fff0b0")
        c.fill(oval(-1, 271, 21), "#a86c38", "#e0a850", across=True)
        c.line(oval(0, 272, 25, 0, 170, 250), "#fff4c8", 2.4, 0.5)


def paint(album: Album) -> None:
    c = Canvas(0, 0, 960, 540)
    for part in (room, frame, railing):
        part(c)
    rooms.gloom(c, 420, 260, 640, 0.7)
    for x, y in ((250, 200), (310, 120), (400, 90), (490, 130)):
        things.sunbeam(c, f"{x} {y}, {x + 60} 520, {x + 170} 520, {x + 44} {y}", 0.3, 4)
    c.glow(350, 250, 380, a=0.3)
    album.background("tower", c)
    album.walk("tower", c, "134 424, 944 424, 944 522, 24 522, 24 466, 128 466")
    album.cut_out("tower", c, "tower_railing", "0 513, 256 477", "0 506, 258 471, 258 484, 0 519")
    for still, running, area, anchor, draw, frames, fps in (
        ("gears_still", "gears_run", (636, 160, 204, 222), (730, 410), gears, 12, 8),
        ("gear", "gear_run", (634, 288, 72, 70), (668, 322), gear, 12, 8),
        ("pendulum_still", "pendulum_run", (834, 82, 114, 324), (890, 412), pendulum, 16, 8),
    ):
        prop = partial(album.prop, area=area, anchor=anchor, paint=draw, depth=412)
        prop(still)
        prop(running, frames=frames, fps=fps)
