"""Furnishings that several pages share."""

import math

import numpy as np

from .canvas import Canvas
from .pigment import INK, SUN, Colour, dark, lit, ramp, rgb
from .shapes import Array, box, leaf, oval, points, polar, turned

BRASS = "#8a5230 #ffe8a0 #e0a040 #a8642c #5c3438 #8a5440"
COPPER = "#8a4030 #ffd8a8 #e88848 #a8502c #54283a #8a4838"
WOOD = "#7c4a40"


def metal(c: Canvas, x: float, y: float, profile: str, colours: str = BRASS) -> None:
    """A turned shape, with bands of reflection that follow its curves."""
    shape = turned(0, 0, profile)
    c.fill(shape + np.array((x, y)), colours.split()[-1])
    side = shape[: len(shape) // 2]
    for k in np.linspace(0.9, -0.9, 13):
        band = np.vstack([side * (k, 1), side[::-1] * (-1, 1)]) + np.array((x, y))
        c.fill(band, ramp(colours, np.array((k + 0.9) / 2)))


def bell(c: Canvas, x: float, y: float, size: float) -> None:
    """It hangs from x, y."""
    with c.at(x, y, size):
        c.fill(oval(0, 33, 16, 3), INK)
        c.fill(oval(1, 36, 3), "#6c4438", rim=SUN)
        metal(c, 0, 33, "~17 0, 15 3, 11 10, 9.5 20, 7 26, 2.5 28, 2.5 33")
        for level, r in ((29, 14), (27.5, 13), (13, 9.3)):
            c.line(oval(0, level - 1, r, 1.4, 0, 180), "#5c3438", 0.5, a=0.7)


def lantern(c: Canvas, x: float, y: float, size: float = 1, burning: bool = True) -> None:
    with c.at(x, y, size):
        c.fill(
            "-9 -10, 9 -10, 6 11, -6 11",
            "#fff4c0" if burning else "#f0c098",
            "#ffa848" if burning else "#a87890",
            bright=True,
        )
        for path in ("-9 -10, -6 11", "9 -10, 6 11", "2 -10, 1 11", "-7 11, 7 11"):
            c.line(path, INK, 1.5)
        c.fill(turned(0, -9, "~12 0, 7 4, 3 9, 1 14"), INK, rim="#c88058")
        c.fill("-4 11, 4 11, 0 17", INK)
        if burning:
            c.glow(0, 0, 85 if c.night else 42, a=0.8 if c.night else 0.5)


def barrel(c: Canvas, x: float, y: float, size: float = 1) -> None:
    with c.at(x, y, size):
        c.shade(oval(20, 0, 36, 5), 0.6, 2)
        c.fill(
            "~-17 0!, -21 -24, -17 -48!, 17 -48!, 21 -24, 17 0!, 0 3",
            "#c07c4c",
            "#4c2c44",
            across=True,
            rim=SUN,
        )
        for k in (-12, -5, 3, 11):
            c.line(f"~{k} 2, {k * 1.2} -24, {k} -47", INK, 0.8, a=0.5)
        for level, r in ((-7, 18.5), (-16, 20.5), (-34, 20.5), (-43, 18.5)):
            c.line(oval(0, level, r, 3, 0, 180), "#3c2c48", 2.6)
        c.fill(oval(0, -48, 17, 3.6), "#8a5848", rim=SUN)


def pot(c: Canvas, x: float, y: float, size: float = 1) -> None:
    with c.at(x, y, size):
        c.shade(oval(12, 0, 22, 3), 0.5, 1.5)
        c.fill(turned(0, 0, "8 0, 12 17, 14 17, 14 22"), "#d87c50", "#74404c", across=True, rim=SUN)


def cup(c: Canvas, x: float, y: float, colour: Colour = "#f4e4d0") -> None:
    c.fill(oval(x, y, 10, 2.2), colour, dark(colour))
    c.line(oval(x + 7, y - 6, 3.2, 3, -100, 100), dark(colour, 0.3), 1.3)
    c.fill(turned(x, y - 1, "~3 0, 6 4, 7 10"), colour, dark(colour, 0.45), across=True)
    c.line([(x - 6, y - 7), (x + 6, y - 7)], "#4c70a8", 1.5)
    c.fill(oval(x, y - 11, 6.5, 1.4), "#7a4030")


def teapot(c: Canvas, x: float, y: float, size: float, colour: Colour) -> None:
    with c.at(x, y, size):
        c.line(oval(13, -13, 7, 7, -110, 100), dark(colour, 0.3), 2.5)
        c.line("~-10 -7, -17 -11, -19 -18, -23 -21", colour, 6, 2.5)
        c.fill(turned(0, 0, "~8 0, 14 8, 13 17, 7 22, 2 25, 2.5 29"), lit(colour, 0.3), colour, form=6)
        c.line("~-8 -21, 0 -20, 8 -21", dark(colour), 1)
        c.dab(-7, -15, 3, 1.4, "#fff4dc", -0.9, 0.8)


def shelf(c: Canvas, x: float, y: float, w: float) -> None:
    c.shade(box(x + 6, y + 4, w, 14), 0.55, 3)
    for foot in (x + 14, x + w - 20):
        c.fill(f"~{foot} {y}!, {foot + 9} {y}!, {foot + 6} {y + 12}, {foot} {y + 20}!", dark(WOOD), rim=WOOD)
    c.fill(box(x, y, w, 6), WOOD, dark(WOOD), rim="#e0a068")


def beam(c: Canvas, x: float, y: float, w: float, h: float, colour: Colour = "#583440") -> None:
    c.shade(box(x + 5, y + 6, w, h), 0.45, 4)
    c.fill(box(x, y, w, h), lit(colour, 0.1), dark(colour, 0.45), across=h > w, rim=lit(colour, 0.55))
    for _ in range(int(max(w, h) / 14)):
        u, v = x + c.any(0.1, 0.85) * w, y + c.any(0.1, 0.85) * h
        end = (u + c.any(-1, 1), min(y + h, v + 50)) if h > w else (min(x + w, u + 70), v + c.any(-1, 1))
        c.line(
            [(u, v), end], dark(colour, 0.9) if c.random.random() < 0.6 else lit(colour, 0.3), 1.2, 0.2, 0.55
        )


def gear(
    c: Canvas,
    x: float,
    y: float,
    r: float,
    turn: float,
    colour: Colour = "#c88c40",
    spokes: int = 6,
    pitch: float = 12,
) -> None:
    """`turn` is in radians. The teeth are a multiple of the spokes, so that a spoke's turn is a loop."""
    teeth = max(1, round(math.tau * r / pitch / spokes)) * spokes
    depth = pitch * 0.27
    steps = ((0, -1), (0.17, 1), (0.45, 1), (0.62, -1))
    edge = [
        polar(0, 0, r + depth * out, turn + (i + k) * math.tau / teeth)
        for i in range(teeth)
        for k, out in steps
    ]
    hole = r * 0.76 - depth
    ring: Array = np.vstack(
        [edge, edge[:1], oval(0, 0, hole, 0, math.degrees(turn) + 360, math.degrees(turn))]
    )
    for back in (True, False):
        paint = dark(colour, 0.95) if back else colour
        with c.at(x + back * pitch * 0.22, y + back * pitch * 0.14):
            for i in range(spokes):
                angle = turn + i * math.tau / spokes
                spoke = [(0.0, 0.0), polar(0, 0, hole * 0.55, angle + 0.16), polar(0, 0, hole + 2, angle)]
                c.line(
                    spoke,
                    dark(paint, 0.25),
                    r * 0.17,
                    r * 0.1,
                    rim=None if back or r < 20 else lit(colour, 0.7),
                )
            c.fill(
                ring,
                paint if back else lit(paint, 0.45),
                dark(paint, 0.5),
                across=True,
                rim=None if back else lit(colour, 1),
            )
    c.line(oval(x, y, (hole + r - depth) / 2), dark(colour), 0.7, a=0.5)
    c.fill(oval(x, y, r * 0.22), lit(colour), dark(colour))
    c.fill(oval(x, y, r * 0.09), INK)


def signpost(c: Canvas, x: float, y: float, tilt: float) -> None:
    """It points left, to the ferry."""
    c.line([(x, y), (x + 2, y - 104)], "#5c3844", 6, 5, rim="#ffb468")
    with c.at(x + 2, y - 86, 1, 0, tilt):
        c.fill("-44 0, -32 -13, 14 -12, 14 12, -32 13", "#5c3844")
        c.fill("-40 0, -31 -10, 11 -9, 11 9, -31 10", "#ffe8b8", "#e8b890")
        c.fill("-27 1, 5 1, 1 7, -22 7", "#2c5c68")
        c.fill(box(-16, -3, 15, 4), "#2c5c68")
        c.fill(box(-12, -8, 4, 6), "#c84444")


def sunbeam(c: Canvas, outline: str, a: float, soft: float = 5) -> None:
    """Its first and last points are where it starts."""
    patch = c.patch(outline, soft)
    h, w = patch.cover.shape
    fade = np.linspace(1, 0.15, h, dtype=np.float32)[:, None] * np.linspace(1, 0.6, w, dtype=np.float32)
    under = c.rgb[patch.where]
    under += (rgb("#ffc070") - under).clip(0) * (patch.cover * fade * a)[..., None]


def dust(c: Canvas, t: float) -> None:
    """Motes that drift and wink, all over the canvas."""
    for _ in range(34):
        x, y, life = c.any(14, c.w - 14), c.any(14, c.h - 14), (t + c.random.random()) % 1
        dx, dy, r = c.any(-7, 9), c.any(-8, 8), c.any(0.5, 1.2)
        c.fill(
            oval(c.x + x + dx * life, c.y + y + dy * life, r),
            "#ffe8b0",
            a=math.sin(life * math.pi) ** 2 * 0.85,
        )


def vapour(
    c: Canvas, t: float, x: float, y: float, rise: float, drift: float, r: float, colour: Colour, a: float
) -> None:
    for i in range(16):
        life, off = (i / 16 + t / 4) % 1, math.sin(i * math.pi / 2 + 0.6)
        px = x + drift * life**1.7 + (math.sin(life * 8) * 0.5 + off * 0.35) * r * life
        size = r * (0.25 + life * 0.85)
        c.fill(
            oval(px, y - rise * life, size, size * 0.8),
            colour,
            a=a * (1 - life) ** 1.2 * min(1, life * 14),
            soft=1 + life * r * 0.14,
        )


def sparkle(c: Canvas, x: float, y: float, r: float) -> None:
    c.glow(x, y, r * 1.4 + 0.5, SUN, 0.7)
    c.fill(leaf(x, y, r, r * 0.11), "#fffbe0", bright=True)
    c.fill(leaf(x, y, r * 0.8, r * 0.11, math.pi / 2), "#fffbe0", bright=True)


def rope(c: Canvas, path: str, w: float = 2.4) -> None:
    line = points(path, False)
    c.line(line, "#b88c68", w)
    for x, y in line:
        c.dab(x, y, w * 0.6, w * 0.2, "#5c3c44", 1, 0.7)
