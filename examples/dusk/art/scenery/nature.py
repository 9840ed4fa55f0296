"""Sky, water, hills and all that grows."""

import math
import random

import numpy as np

from .canvas import FINE, Canvas, shifted
from .pigment import Colour, mix, noise, ramp, rgb
from .shapes import Array, Outline, curve, divided, leaf, oval, points, polar

DUSK = "#45508f #7469a6 #b97ca2 #ee9688 #ffbc78 #ffdf94"
NIGHT = "#090e2c #101a45 #1b2c60 #2c4278 #4a5688 #8c6f8c"
GREEN = "#221f40 #2e3a4e #4c5844 #948840 #f4bc60"
NEAR = "#191630 #222844 #37464c #7c7c40 #e0b050"
CUMULUS = "#7c64a4 #a070a4 #d88498 #ffac8c #ffdca8"


def sky(c: Canvas, horizon: int, sun: float) -> None:
    h, w = c.alpha.shape
    y, x = (np.mgrid[:h, :w] / FINE).astype(np.float32)
    t = (
        y / horizon * (1 - 0.3 * (abs(x - sun) / 800).clip(0, 1))
        + 0.2 * np.exp(-(((x - sun) / 330) ** 2)) * y / horizon
    )
    c.wash(
        0,
        0,
        ramp(NIGHT if c.night else DUSK, t * 0.95 + noise(w, h, 420, 36, 5) * 0.018),
        np.ones((h, w), np.float32),
    )


def cloud(c: Canvas, x: int, y: int, w: int, h: int, colours: str, a: float = 1) -> None:
    """A bank of cloud in the given box. Its colours run from its shaded top to its sunlit belly."""
    seed = abs(x * 7 + y)
    v, u = np.meshgrid(np.linspace(-1, 1, h * FINE), np.linspace(-1, 1, w * FINE), indexing="ij")
    puffs = noise(w * FINE, h * FINE, 90, 42, seed, 5)
    wisps = noise(w * FINE, h * FINE, 240, 16, seed + 1, 4)
    low = (v * 1.3 + 0.5).clip(0, 1)
    v = v + u * 0.15 - 0.25
    body = 1 - np.hypot(u, np.where(v > 0, v * 1.6, v * 0.85 / (1.05 - u * u * 0.8)))
    density = body + (puffs * (1 - low) + wisps * low) * 0.15 * (body * 4 + 0.9).clip(0, 1) - 0.24
    cover = (density * 14).clip(0, 1)
    belly = (density - shifted(density, 9, -11)) * 1.5 + v * 0.55 + 0.52 - density * 0.25
    belly = belly * 0.45 + np.round(belly * 5) / 5 * 0.55
    paint = c.tone(ramp(colours, belly))
    keep = np.s_[max(0, -y) * FINE : (c.h - y) * FINE, max(0, -x) * FINE : (c.w - x) * FINE]
    c.wash(max(0, x), max(0, y), paint[keep], (cover * a)[keep].astype(np.float32))


def cumulus(c: Canvas, x: int, y: int, w: int, h: int, colours: str, a: float = 1) -> None:
    """A heap of cloud in the given box, lobe upon lobe. Its colours run from shadow to sunlight."""
    rng = random.Random(x + y)
    v, u = (np.mgrid[: h * FINE, : w * FINE] / FINE).astype(np.float32)
    base = v / h
    u += noise(w * FINE, h * FINE, 34, 24, x, 4) * 2.6
    v += noise(w * FINE, h * FINE, 34, 24, x + 1, 4) * 2.2
    light, cover = np.zeros_like(u), np.zeros_like(u)
    for row in range(6):
        for _ in range(3 + row * 3):
            off = rng.uniform(-1, 1) * (0.08 + row * 0.062)
            r = h * rng.uniform(0.1, 0.19) * (1 - abs(off) * 1.1)
            du = (u - w * (0.56 - row * 0.012 + off)) / (r * (1.25 + row * 0.25))
            dv = (v - h * (0.24 + row * 0.105 + abs(off) * 0.22 + rng.uniform(-0.04, 0.04))) / r
            lobe = ((1 - np.hypot(du, dv)) * r * 0.7).clip(0, 1)
            blend = np.maximum(lobe * (0.75 - du * 0.6 - dv * 0.6).clip(0, 1), lobe * (1 - cover))
            light += (0.44 - du * 0.3 - dv * 0.2 - off * 0.55 - light) * blend
            cover = np.maximum(cover, lobe)
    cover *= ((0.97 - base + noise(w * FINE, h * FINE, 260, 14, x + 2) * 0.04) * 3.4).clip(0, 1)
    keep = np.s_[:, : (c.w - x) * FINE]
    c.wash(x, y, c.tone(ramp(colours, light))[keep], (cover * a)[keep])


def sun(c: Canvas, x: float, y: float, r: float) -> None:
    c.fill(oval(x, y, r * 6, r * 2.2), "#ffa850", a=0.55, soft=r, bright=True)
    c.glow(x, y, r * 13, "#ff8030", 0.5, 0.55)
    c.glow(x, y, r * 3.2, "#ffd880", 0.9)
    c.fill(oval(x, y, r), "#fffdec", "#fff4c0", soft=0.7, bright=True)


def ridge(c: Canvas, crest: str, foot: float, top: Colour, mist: Colour, trees: float = 0) -> None:
    line = points(crest, False)
    c.fill(np.vstack([line, [(line[-1, 0], foot), (line[0, 0], foot)]]), top, mist)
    for _ in range(int((line[-1, 0] - line[0, 0]) / 28) if trees else 0):
        x = c.any(line[0, 0], line[-1, 0])
        tall = c.random.random() < 0.25
        for _ in range(2 if tall else 7):
            x += c.any(0.3, 1.2) * trees
            y, r = float(np.interp(x, line[:, 0], line[:, 1])), trees * c.any(0.5, 1.1)
            colour = mix(top, mist, (y - line[:, 1].min()) / (foot - line[:, 1].min()) * 0.8)
            c.dab(
                x,
                y - r * (1.2 if tall else 0.2),
                r * (2.4 if tall else 1),
                r * (0.55 if tall else 1),
                colour,
                -1.57,
            )


def water(c: Canvas, shore: int, deep: Colour) -> None:
    """Mirrors all that is above `shore` into what is below."""
    top, (h, w) = shore * FINE, c.alpha.shape
    y, x = np.mgrid[: h - top, :w]
    near = y / (h - top)
    ripple = noise(w, h - top, 70, 4, 8, 2) * (1 - near) + noise(w, h - top, 170, 15, 9, 3) * near
    rows = (top - 1 - y * 1.15 + ripple * (3 + near * 46)).clip(0, top - 1).astype(int)
    columns = (x + np.roll(ripple, 9, 0) * (4 + near * 18)).clip(0, w - 1).astype(int)
    mirror = c.rgb[rows, columns]
    depth = (0.14 + near * 0.72 + (ripple > 0.7) * 0.1).clip(0, 1)[..., None]
    c.wash(0, shore, mirror + (c.tone(deep) - mirror) * depth, np.ones(near.shape, np.float32))


def glitter(c: Canvas, x: float, top: float, bottom: float, spread: float, colours: str, count: int) -> None:
    """A light's path on water."""
    for _ in range(count):
        t, off = c.random.random() ** 1.5, c.random.gauss(0, 0.5)
        mark = leaf(
            x + off * spread * (0.45 + t),
            top + (bottom - top) * t,
            c.any(0.1, 0.4) * spread * (0.6 + t),
            0.4 + t * c.any(0.3, 1.2),
        )
        c.fill(mark, ramp(colours, np.array(abs(off) * 0.8 + t * 0.5)), a=0.85 - 0.4 * t, bright=True)


def foliage(c: Canvas, x: float, y: float, rx: float, ry: float, size: float, colours: str = GREEN) -> None:
    """A mass of leaves in clumps, lit from the left."""
    r = min(rx, ry) * 0.5
    for _ in range(int(rx * ry / size / size * 0.7) + 6):
        u, v = polar(0, 0, c.random.random() ** 0.5 * 0.72, c.any(0, math.tau))
        c.dab(
            x + u * rx,
            y + v * ry,
            size * 2,
            size * 1.2,
            ramp(colours, np.array(c.any(0.05, 0.25))),
            c.any(0, 3),
        )
    clumps = [(c.any(0, math.tau), c.random.random() ** 0.4) for _ in range(int(rx * ry / r / r * 2.6))]
    for angle, out in sorted(clumps, key=lambda clump: -math.cos(clump[0] - 0.5) * clump[1]):
        u, v = math.cos(angle) * out, math.sin(angle) * out
        marks = []
        for _ in range(int(min(70, 5 + r * r / size / size * 2.2))):
            turn, far = c.any(0, math.tau), c.random.random() ** 0.5
            du, dv = math.cos(turn) * far, math.sin(turn) * far
            light = 0.43 - u * 0.24 - v * 0.14 - du * 0.2 - dv * 0.2 + c.any(-0.07, 0.07)
            marks.append(
                (light, x + u * (rx - r * 0.6) + du * r, y + v * (ry - r * 0.5) + dv * r * 0.75, turn)
            )
        for light, px, py, turn in sorted(marks):
            c.dab(
                px,
                py,
                size * c.any(0.7, 1.25),
                size * 0.55,
                ramp(colours, np.array(light)),
                turn + c.any(-0.7, 0.7),
            )


def ivy(c: Canvas, path: str, spread: float, blooms: str = "") -> None:
    """A climber, which thins as it goes."""
    stem = divided(points(path, False), 3)
    c.line(stem, "#43293f", 2.6, 0.6)
    for layer in range(3):
        for i, (x, y) in enumerate(stem):
            reach = spread * (1.1 - i / len(stem) * 0.8) * (1 + 0.4 * math.sin(i * 0.4))
            for _ in range(int(reach / 5) + 1):
                off = c.random.gauss(0, 0.5)
                colour = ramp(GREEN, np.array(0.16 + layer * 0.22 - off * 0.15 + c.any(-0.1, 0.12)))
                c.dab(
                    x + off * reach + 2 - layer, y + c.any(-6, 6), c.any(2.6, 4), 2.2, colour, c.any(0.6, 2.5)
                )
    for x, y in stem[::3] if blooms else ():
        flowers(c, x, y, spread * 0.8, 5, blooms, 1, 2.5)


def cypress(c: Canvas, x: float, y: float, h: float) -> None:
    for _ in range(int(h * 2.4)):
        up, off = c.random.random(), c.any(-1, 1)
        colour = ramp(GREEN, np.array(0.3 - off * 0.28 + c.any(-0.1, 0.1)))
        c.dab(
            x + off * h * 0.12 * math.sin((0.15 + up * 0.85) * math.pi),
            y - up * h,
            2 + h * 0.04,
            1.6,
            colour,
            -1.57 + off * 0.3,
        )


def flowers(
    c: Canvas, x: float, y: float, rx: float, ry: float, colours: str, count: int, size: float = 2
) -> None:
    for _ in range(count):
        px, py, colour = x + c.random.gauss(0, rx / 2), y + c.random.gauss(0, ry / 2), c.pick(colours)
        for _ in range(3):
            c.dab(
                px + c.any(-0.6, 0.6) * size,
                py + c.any(-0.6, 0.6) * size,
                size * 0.8,
                size * 0.55,
                c.vary(colour),
                c.any(0, 3),
            )


def tuft(c: Canvas, x: float, y: float, h: float, colour: Colour, blades: int = 5) -> None:
    for _ in range(blades):
        lean, tall, foot = c.any(-0.4, 0.7) * h, h * c.any(0.5, 1), x + c.any(-0.2, 0.2) * h
        blade = [
            (foot, y),
            (foot + lean * 0.15, y - tall * 0.45),
            (foot + lean * 0.5, y - tall * 0.8),
            (foot + lean, y - tall),
        ]
        c.line(blade, c.vary(colour), 0.9 + h * 0.045, 0.1)


def reeds(c: Canvas, left: float, right: float, y: float, h: float, count: int, colours: str) -> None:
    for i in range(count):
        x, tall = c.any(left, right), h * c.any(0.45, 1)
        tall *= 1 - 0.55 * (x - left) / (right - left)
        lean, colour = c.any(-0.12, 0.3) * tall, c.pick(colours)
        stem = curve([(x, y), (x + lean * 0.3, y - tall * 0.55), (x + lean, y - tall)])
        if i % 4:
            c.line(
                np.vstack(
                    [stem, curve([stem[-1], stem[-1] + (lean * 0.3, -6), stem[-1] + (lean * 0.8, 2)])[1:]]
                ),
                colour,
                4.5,
                0.2,
            )
            c.line(stem[7:] - (1, 0), "#e8a458", 0.3, 0.9, c.any(0, 0.8))
        else:
            c.line(stem, colour, 2, 0.7)
            c.line(stem[-6:-2], "#4a2434", 5.5, 4.5, rim="#ffb060")


def bough(c: Canvas, path: Outline, first: float, last: float, bark: Colour = "#43293f") -> None:
    line: Array = points(path, False)
    c.line(line, bark, first, last, rim="#f0a05a")
    for _ in range(int(first * 1.6)):
        i = c.random.randrange(len(line) - 4)
        off = c.any(-0.42, 0.36)
        width = first + (last - first) * (i + 3) / len(line)
        colour = mix(bark, "#c07a4c", -off * 2) if off < -0.1 else rgb(bark) * c.any(0.6, 1.25)
        c.line(line[i : i + 6] + np.array((off * width, 0)), colour, c.any(1, 3), 0.3, 0.8)


def birds(c: Canvas, x: float, y: float, count: int) -> None:
    for _ in range(count):
        with c.at(x + c.any(-60, 60), y + c.any(-22, 22), c.any(0.5, 1), tilt=c.any(-0.3, 0.3)):
            c.line("~0 0, -3 -3, -8 -3", "#5a3c64", 1.8, 0.3)
            c.line("~0 0, 3 -4, 8 -5", "#5a3c64", 1.8, 0.3)
