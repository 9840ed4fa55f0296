"""Outlines as lists of points. A point is a complex number, x + yj, with y down."""

import cmath
import math
from itertools import pairwise

Points = list[complex]
Shape = str | Points


def points(shape: Shape) -> Points:
    """Reads "x y, x y!, ...". A mark doubles its point, which makes a corner of it."""
    if not isinstance(shape, str):
        return shape
    result: Points = []
    for pair in shape.split(","):
        x, y = pair.replace("!", "").split()
        result += [complex(float(x), float(y))] * (2 if "!" in pair else 1)
    return result


def spline(shape: Shape, closed: bool, steps: int = 6) -> Points:
    """A smooth curve through the points."""
    p = points(shape)
    p = [p[-1], *p, p[0], p[1]] if closed else [p[0], *p, p[-1]]
    result: Points = []
    for a, b, c, d in zip(p, p[1:], p[2:], p[3:], strict=False):
        if b == c:
            continue
        reach = abs(c - b) * 0.36
        leave, arrive = b + unit(c - a) * reach, c - unit(d - b) * reach
        for t in (i / steps for i in range(steps)):
            s = 1 - t
            result.append(s**3 * b + 3 * s * s * t * leave + 3 * s * t * t * arrive + t**3 * c)
    return result if closed else [*result, p[-1]]


def unit(way: complex) -> complex:
    return way / abs(way) if way else 0j


def oval(centre: complex, rx: float, ry: float | None = None) -> Points:
    turns = (math.tau * i / 10 for i in range(10))
    return [centre + complex(rx * math.cos(a), (ry or rx) * math.sin(a)) for a in turns]


def limb(spine: Shape, radii: list[float]) -> Points:
    """The outline of a tube with round ends."""
    p = points(spine)
    padded = [p[0], *p, p[-1]]
    ways = [unit(c - a) * r for a, c, r in zip(padded, padded[2:], radii, strict=False)]
    one = [q + w * 1j for q, w in zip(p, ways, strict=True)]
    other = [q - w * 1j for q, w in zip(p, ways, strict=True)]
    return [p[0] - ways[0] * 0.8, *one, p[-1] + ways[-1] * 0.8, *other[::-1]]


def between(a: Shape, b: Shape, t: float) -> Points:
    return [p + (q - p) * t for p, q in zip(points(a), points(b), strict=True)]


def moved(shape: Shape, by: complex) -> Points:
    return [p + by for p in points(shape)]


def mirrored(shape: Shape) -> Points:
    return [-p.conjugate() for p in points(shape)]


def hung(shape: Shape, top: float, hem: float, swing: complex) -> Points:
    """Cloth that is held at `top`, and whose hem has moved by `swing`."""
    return [p + swing * max(0.0, (p.imag - top) / (hem - top)) ** 2 for p in points(shape)]


def joint(start: complex, end: complex, bone: float) -> complex:
    """The knee between two equal bones."""
    half = (end - start) / 2
    return start + half - unit(half) * 1j * math.sqrt(max(0.0, bone**2 - abs(half) ** 2))


def down(angle: float, length: float) -> complex:
    """A bone that hangs, swung forward by the angle."""
    return cmath.rect(length, math.pi / 2 - angle)


def scallops(shape: Shape, depth: float) -> Points:
    """A frill along a line."""
    result: Points = []
    for a, b in pairwise(points(shape)):
        result += [a, a, (a + b) / 2 + unit(b - a) * 1j * depth]
    return result + points(shape)[-1:] * 2
