"""What the interiors share."""

import numpy as np

from . import nature, things, town
from .canvas import Canvas
from .pigment import SUN, Colour, dark, lit, rgb
from .shapes import Outline, box


def panelling(c: Canvas, top: float, foot: float, colour: Colour) -> None:
    c.fill(box(-5, top, 970, foot - top), colour, dark(colour, 0.4))
    for x in range(-20, 960, 58):
        c.fill(box(x, top + 14, 46, foot - top - 34), dark(colour, 0.55))
        c.fill(
            box(x + 3, top + 17, 43, foot - top - 37), c.vary(colour), dark(colour, 0.3), rim=lit(colour, 0.2)
        )
    things.beam(c, -5, top - 4, 970, 8, colour)
    things.beam(c, -5, foot - 11, 970, 11)


def ceiling(c: Canvas) -> None:
    c.fill(box(-5, -5, 970, 40), "#241830", "#3c2438")
    things.beam(c, -5, 28, 970, 22)
    for x in range(30, 960, 100):
        far = x + (x - 480) * 0.16
        c.fill(
            [(x - 9, 34), (x + 13, 34), (far + 19, -5), (far - 13, -5)], "#38223a", "#6c4040", rim="#a86848"
        )


def view(c: Canvas, pane: Outline, x: int, y: int) -> None:
    """The sunset and the roofs through a window, with the sun at x, y."""
    with c.inside(pane):
        c.fill(box(x - 130, y - 190, 400, 140), "#c880a0", "#ffac80", bright=True)
        c.fill(box(x - 130, y - 52, 400, 160), "#ffac80", "#fff0b0", bright=True)
        nature.cloud(c, x - 70, y - 130, 300, 70, "#d8849c #ffac88 #ffe4a0")
        nature.sun(c, x, y, 15)
        nature.ridge(
            c,
            f"~{x - 130} {y}, {x} {y + 14}, {x + 90} {y - 4}, {x + 240} {y - 12}",
            y + 110,
            "#b87898",
            "#f0a888",
        )
        with c.hazy("#b87090", 0.4):
            for u in range(-90, 220, 36):
                town.far_house(c, x + u, y + 74 - abs(u) * 0.1, 1.05)


def gloom(c: Canvas, x: float, y: float, reach: float, a: float) -> None:
    """Darkens the room away from its light."""
    h, w = c.alpha.shape
    away = np.hypot(np.linspace(0, c.w, w)[None] - x, (np.linspace(0, c.h, h)[:, None] - y) * 1.5) / reach
    c.rgb *= (1 - ((away - 0.3).clip(0, 1) * a)[..., None] * (1 - rgb("#54487c"))).astype(np.float32)


def hanging_lamp(c: Canvas, x: float, y: float) -> None:
    c.line([(x, 40), (x, y - 20)], "#2a1a36", 1.4)
    c.fill(f"~{x - 8} {y}, {x} {y + 11}, {x + 8} {y}", "#fff8d0", bright=True)
    things.metal(c, x, y, "~24 0, 19 9, 8 16, 4 19, 3 25", "#386060 #88b890 #3c7870 #28485c #243050")
    c.line([(x - 24, y), (x + 24, y)], SUN, 1.6)
    c.glow(x, y + 14, 120, a=0.5)
