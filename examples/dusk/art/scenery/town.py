"""Walls, roofs, floors, and the houses made of them."""

import math

import numpy as np

from .canvas import Canvas
from .nature import flowers, foliage, tuft
from .pigment import INK, SUN, Colour, dark, lit, mix
from .shapes import Outline, arch, box, leaf, oval, pebble, points, polar

TIMBER = "#4b2c3c"
PLASTER = "#d8a890 #c98a86 #e0b888 #a88ca8 #d49a78 #9fa0a8"
TILES = "#a4484a #8a4258 #b85c44 #5c5078 #7a3c50"


def masonry(c: Canvas, outline: Outline, colour: Colour, size: float, share: float = 1) -> None:
    """Courses of stone. With a `share` under 1, only some show through the plaster."""
    p = points(outline)
    (left, y), (right, bottom) = p.min(0), p.max(0)
    if share == 1:
        c.fill(p, dark(colour, 0.35), dark(colour, 0.6))
    with c.inside(p):
        while y < bottom:
            h, x = size * c.any(0.75, 1.2), left - c.any(0, size)
            while x < right:
                w = size * c.any(1.2, 2.6)
                if (
                    share == 1
                    or math.sin(x * 0.035 + y * 0.02) * math.sin(y * 0.045 + 1) + c.any(-0.4, 0.4)
                    > 1 - 2 * share
                ):
                    stone = c.vary(colour, 0.11)
                    c.fill(
                        pebble(x, y + c.any(-0.5, 0.5), w - 1.1, h - 1.1),
                        stone,
                        dark(stone, 0.18),
                        a=0.9,
                        rim=lit(stone, c.any(0, 0.45)) if size > 7 else None,
                    )
                x += w
            y += h


def tiles(c: Canvas, outline: Outline, colour: Colour, size: float) -> None:
    p = points(outline)
    (left, top), (right, bottom) = p.min(0), p.max(0)
    c.fill(p, dark(colour, 0.3), dark(colour, 0.55))
    with c.inside(p):
        for row, y in enumerate(np.arange(bottom, top - size, -size * 0.8)):
            for x in np.arange(left - row % 2 * size / 2, right, size):
                tile = lit(c.vary(colour, 0.12), 0.5 * (right - x) / (right - left) * c.any(0.2, 1.2))
                c.fill(pebble(x, y - size + c.any(-0.6, 0.6), size * 0.94, size), dark(tile, 0.35), tile)


def cobbles(c: Canvas, outline: Outline, colour: Colour, far: float, near: float) -> None:
    p = points(outline)
    (left, top), (right, bottom) = p.min(0), p.max(0)
    c.fill(p, dark(colour, 0.15), dark(colour, 0.45))
    with c.inside(p):
        y = top
        while y < bottom:
            h, x = far + (near - far) * (y - top) / (bottom - top), left - c.any(0, 20)
            while x < right:
                w, stone = h * c.any(2, 3.6), c.vary(colour, 0.12)
                sag = math.sin(x * 0.013 + y * 0.03) * h * 0.5 + c.any(-0.1, 0.1) * h
                c.fill(
                    pebble(x, y + sag, w * 0.93, h * 0.84),
                    lit(stone, c.any(0, 0.2)),
                    dark(stone, 0.15),
                    a=c.any(0.35, 1),
                )
                x += w
            y += h


def boards(
    c: Canvas,
    top: float,
    bottom: float,
    left: float,
    right: float,
    colour: Colour,
    wide: float,
    eye: float = 480,
) -> None:
    """Planks that run away from us, towards `eye`."""
    c.fill(box(left, top, right - left, bottom - top), dark(colour, 0.9))
    plank = np.array((wide - 1, 0))
    spread = 1 + (bottom - top) / 190
    for x in np.arange(left, right, wide):
        a, b = np.array((x, top)), np.array((eye + (x - eye) * spread, bottom + c.any(-1, 2)))
        wood = c.vary(colour, 0.1)
        c.fill(
            np.array([a, a + plank, b + plank * spread, b]),
            wood,
            dark(wood, 0.25),
            rim=lit(wood, 0.25),
        )
        for _ in range(4):
            t, across = c.any(0, 0.7), c.any(0.15, 0.85) * wide
            grain = [a + (b - a) * k + (across * (1 + (spread - 1) * k), 0) for k in (t, t + 0.3)]
            c.line(np.array(grain), dark(wood), 1, 0.3, 0.5)


def planks(c: Canvas, outline: Outline, colour: Colour, wide: float) -> None:
    """Upright boards."""
    p = points(outline)
    (left, top), (right, bottom) = p.min(0), p.max(0)
    c.fill(p, dark(colour, 0.8))
    with c.inside(p):
        for x in np.arange(left, right, wide):
            wood = c.vary(colour)
            c.fill(box(x, top, wide - 1, bottom - top), wood, dark(wood, 0.35), rim=lit(wood, 0.2))


def window(
    c: Canvas, x: float, y: float, w: float, h: float, glowing: bool, shutters: str = "", bloom: bool = False
) -> None:
    c.fill(box(x - 3, y - 3, w + 6, h + 6), TIMBER)
    if glowing:
        c.fill(box(x, y, w, h), "#ffe9a0", "#f59a48", bright=True)
    else:
        c.fill(box(x, y, w, h), "#8878a8", "#33294e")
        c.fill([(x, y), (x + w * 0.7, y), (x, y + h * 0.7)], "#ffc090", a=0.45)
    for side in (0, 1):
        edge, k = x + w * side, w * (0.3 - 0.6 * side)
        c.fill(
            [
                (edge, y),
                (edge + k, y),
                (edge + k * 0.7, y + h * 0.4),
                (edge + k * 0.2, y + h * 0.65),
                (edge, y + h),
            ],
            "#f0d0c0",
            a=0.45,
        )
    c.line([(x + w / 2, y), (x + w / 2, y + h)], TIMBER, 1.8)
    for k in (0.35, 0.68):
        c.line([(x, y + h * k), (x + w, y + h * k)], TIMBER, 1.2)
    c.shade(box(x - 2, y + h + 4, w + 14, 7), 0.45)
    c.fill(box(x - 5, y + h + 1, w + 10, 4), "#b08880", rim=SUN)
    for left in (x - 4 - w * 0.42, x + w + 4) if shutters else ():
        c.shade(box(left + 4, y + 1, w * 0.42, h + 3), 0.4)
        c.fill(box(left, y - 2, w * 0.42, h + 3), shutters, dark(shutters, 0.3), rim=lit(shutters))
        for slat in np.arange(y + 3, y + h - 2, 5):
            c.line([(left + 2, slat), (left + w * 0.42 - 2, slat)], dark(shutters, 0.7), 1, a=0.7)
    if bloom:
        c.fill(box(x - 4, y + h + 2, w + 8, 10), "#8a4a3c", rim="#e09060")
        foliage(c, x + w / 2, y + h, w * 0.7, 9, 3)
        flowers(c, x + w / 2, y + h - 3, w * 0.6, 6, "#e8484c #ff8070 #ffd0b0", 14)
    if glowing:
        c.glow(x + w / 2, y + h / 2, h * 1.3, a=0.5 if c.night else 0.25)


def door(
    c: Canvas, x: float, y: float, w: float, h: float, colour: Colour, pane: bool = True, rise: float = 0.5
) -> None:
    c.fill(arch(x - 8, y - 8, w + 16, h + 8, rise), "#b49490", "#7c6278", rim=SUN)
    for angle in np.linspace(math.pi, math.tau, 8):
        cx, cy = x + w / 2, y + w * rise
        u, v = math.cos(angle), math.sin(angle) * rise * 2
        c.line(
            [(cx + u * w / 2, cy + v * w / 2), (cx + u * (w / 2 + 8), cy + v * (w / 2 + 8))],
            "#5c4460",
            1,
            a=0.7,
        )
    planks(c, arch(x, y, w, h, rise), colour, w / 5)
    with c.inside(arch(x, y, w, h, rise)):
        for k in (0.45, 0.82):
            c.line([(x, y + h * k), (x + w * 0.62, y + h * k)], INK, 4.5, 2)
            c.dab(x + w * 0.65, y + h * k, 5, 3.5, INK)
        c.shade(box(x - 5, y - 5, 15, h + 5), 0.6, 2)
        c.shade(box(x, y - 5, w, 20), 0.5, 4)
    if pane:
        c.fill(oval(x + w / 2, y + h * 0.26, w * 0.23), TIMBER)
        c.fill(oval(x + w / 2, y + h * 0.26, w * 0.18), "#ffe9a0", "#f59a48", bright=True)
        with c.at(x + w / 2, y + h * 0.26, w * 0.02):
            c.line("-10 0, 10 0", TIMBER, 1.2)
            c.line("0 -10, 0 10", TIMBER, 1.2)
    c.fill(oval(x + w * 0.84, y + h * 0.6, 3.6), "#ffd878", "#a06030")
    c.fill(pebble(x - 12, y + h - 2, w + 24, 8), "#b89890", "#6c5470", rim=SUN)


def house(
    c: Canvas, w: float, h: float, roof: float, wall: Colour, slate: Colour, shutters: str = ""
) -> None:
    """A gabled house whose upper storey overhangs, "
    "from x = 0 and the ground at y = 0. Its ground floor is bare."""
    first = -158
    c.fill(box(w * 0.68, -h - roof * 0.95, 24, roof), "#a86058", "#6c4058", rim=SUN, form=7)
    c.fill(box(w * 0.68 - 3, -h - roof * 0.95 - 4, 30, 7), "#8a6470", rim=SUN)
    c.fill(box(0, first, w, -first), mix(wall, "#9078a0", 0.25), dark(wall, 0.45))
    masonry(c, box(0, first, w, -first), mix(wall, "#8a6c80", 0.6), 10, 0.27)
    masonry(c, box(0, -30, w, 30), "#8c7488", 13)
    c.shade(box(0, first - 4, w, 26), 0.6, 4)
    gable = np.array([(-8, first), (-11, -h), (w / 2, -h - roof), (w + 11, -h), (w + 8, first)])
    c.fill(gable, lit(wall, 0.45), dark(wall, 0.1))
    bays = max(2, round(w / 85))
    with c.inside(gable):
        masonry(c, gable, mix(wall, "#b06858", 0.45), 7, 0.13)
        for y in (first - 4, first - 30, -h):
            c.line(curve_across(w, y), TIMBER, 9 if y == first - 4 else 5.5, rim="#b87458")
        for i, x in enumerate(np.linspace(-6, w + 6, bays + 1)):
            c.line([(x, first), (x + c.any(-3, 3), -h)], TIMBER, 7, rim="#c8845c")
            for side in (-1, 1):
                c.line([(x, first - 30), (x + side * w / bays / 2, first - 5)], TIMBER, 4)
            if 0 < i < bays:
                c.line([(x, -h), (w / 2 + (x - w / 2) * 0.9, -h - roof * 0.12)], TIMBER, 5)
        for side in (-1, 1):
            c.line([(w / 2 + side * w * 0.14, -h), (w / 2 + side * w * 0.3, -h - roof * 0.45)], TIMBER, 4.5)
        c.shade(
            [(-20, -h + 22), (w / 2, -h - roof + 26), (w + 20, -h + 14), (w, -h - roof), (0, -h - roof)],
            0.55,
            2,
        )
    for i in range(bays):
        tall = min(52, h + first - 48)
        window(
            c,
            (i + 0.5) * (w + 12) / bays - 22,
            first - 40 - tall,
            32,
            tall,
            c.random.random() < 0.3,
            shutters,
            i % 2 == 0,
        )
    window(c, w / 2 - 11, -h - roof * 0.46, 22, roof * 0.3, False)
    for x in np.linspace(4, w - 10, bays * 3):
        c.fill(box(x, first, 7, 8), TIMBER, rim="#b87458")
    for side in (-1, 1):
        eave, peak = w / 2 + side * (w / 2 + 28), -h - roof
        edge = points(
            f"~{eave} {-h + 14}, {w / 2 + side * w * 0.3} {peak + roof * 0.62}, {w / 2} {peak - 2}", False
        )
        tiles(
            c, np.vstack([edge, edge[::-1] + np.array((0, -24))]), slate if side < 0 else dark(slate, 0.3), 8
        )
        c.line(edge, TIMBER, 6)
        c.line(edge + np.array((0, -23)), SUN if side < 0 else lit(slate, 0.3), 1.6, a=0.8)


def curve_across(w: float, y: float) -> str:
    """A beam that has sagged."""
    return f"~-12 {y}, {w / 2} {y + 3}, {w + 12} {y}"


def far_house(c: Canvas, x: float, y: float, size: float) -> None:
    """A house across the river: a sunlit gable, and a long side in shade."""
    wall, slate = c.pick(PLASTER), c.pick(TILES)
    w, h, peak, side = c.any(15, 21), c.any(17, 32), c.any(11, 17), c.any(12, 26)
    with c.at(x, y, size, c.any(-0.05, 0.05)):
        c.fill(box(w, -h, side, h + 14), dark(wall, 0.62), dark(wall, 0.8))
        c.fill([(0, 14), (0, -h), (w / 2, -h - peak), (w, -h), (w, 14)], lit(wall, 0.9), dark(wall, 0.35))
        c.fill(box(w / 2 + side * c.any(0.3, 0.8), -h - peak - 5, 3.4, 9), dark(slate, 0.3), rim=SUN)
        top = [
            (w / 2, -h - peak - 1),
            (w / 2 + side * 0.5, -h - peak + 0.6),
            (w / 2 + side, -h - peak),
            (w + side + 2, -h + 2),
            (w, -h + 2),
        ]
        c.fill(top, lit(slate, 0.25), dark(slate, 0.3))
        for k in (0.3, 0.55, 0.8):
            c.line(
                [(w / 2 * (1 + k) + 1, -h - peak * (1 - k)), (w / 2 * (1 + k) + side, -h - peak * (1 - k))],
                dark(slate),
                0.5,
                a=0.5,
            )
        c.line([(-2, -h + 2), (w / 2, -h - peak - 0.5), (w + 1, -h + 2)], dark(slate, 0.3), 1.7)
        if c.random.random() < 0.5:
            for beam in (f"0 {-h}, {w} {-h}", f"0 {11 - h}, {w} {11 - h}", f"{w / 2} {-h}, {w / 2} {11 - h}"):
                c.line(beam, TIMBER, 0.8, a=0.6)
        spots = [
            (u, v)
            for u in (w * 0.18, w * 0.64, w + side * 0.25, w + side * 0.65)
            for v in np.arange(4 - h, 2, 10)
        ]
        for u, v in [(w / 2 - 1.5, -h - peak * 0.45), *spots]:
            chance = c.random.random()
            if chance < (0.36 if c.night else 0.1):
                c.fill(box(u, v, 3, 4.4), "#ffd680", bright=True)
                c.glow(u + 1.5, v + 2, 11, a=0.5)
            elif chance < 0.85:
                c.fill(box(u, v, 3, 4.4), "#483050", a=0.85)


def dial(
    c: Canvas,
    x: float,
    y: float,
    r: float,
    hour: float = 7,
    minute: float = 59,
    face: Colour = "#fbe8c0",
    rim: Colour = "#d09840",
) -> None:
    c.fill(oval(x, y, r * 1.16), lit(rim), dark(rim, 0.6))
    c.fill(oval(x, y, r * 1.03), dark(rim, 0.8))
    c.fill(oval(x, y, r * 0.97), face, mix(face, "#d89870", 0.5), bright=c.night)
    if r > 14:
        c.line(oval(x, y, r * 0.6), INK, 0.6, a=0.4)
    for i in range(12):
        c.line(
            [polar(x, y, r * k, i * math.tau / 12) for k in (0.68, 0.88)],
            INK,
            r * (0.05 if i % 3 else 0.1),
            a=0.8,
        )
    for turn, length in (((hour + minute / 60) / 12, 0.52), (minute / 60, 0.8)):
        angle = (turn - 0.25) * math.tau
        c.line(
            [polar(x, y, -r * 0.16, angle), polar(x, y, r * length, angle)],
            INK,
            r * 0.12 + 0.3,
            r * 0.03 + 0.3,
        )
        c.fill(leaf(*polar(x, y, r * length * 0.7, angle), r * 0.13, r * 0.08, angle), INK)


def steps(c: Canvas, top: tuple[float, float, float], foot: tuple[float, float, float], count: int) -> None:
    """A flight that climbs away from us. Each end is its left, its right and its y."""
    levels = [np.array(top) + (np.array(foot) - top) * (i / count) ** 1.25 for i in range(count + 1)]
    for i in range(count):
        (left, right, y), rise = levels[i], levels[i + 1][2] - levels[i][2]
        c.fill(box(left, y, right - left, rise + 2), "#54405e")
        x = left
        while x < right - 4:
            w, stone = min(c.any(22, 52), right - x), c.vary("#94707f")
            c.fill(pebble(x, y + 1, w - 0.8, rise - 0.5), dark(stone, 0.3), stone)
            c.fill(
                pebble(x - 1, y + c.any(-0.5, 0.5), w + 1, rise * 0.34),
                lit(stone, c.any(0.5, 0.8) * (1.15 - i / count * 0.7)),
            )
            x += w
        c.shade(
            [
                (left, y),
                (left + (right - left) * (0.12 + 0.3 * i / count), y),
                (left + (right - left) * (0.2 + 0.3 * i / count), y + rise),
                (left, y + rise),
            ],
            0.45,
        )
        tuft(c, c.random.choice((left + 4, right - 4)), y + rise, rise, "#687444")
