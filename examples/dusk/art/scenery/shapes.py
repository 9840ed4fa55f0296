"""Outlines, as arrays of points."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Point = tuple[float, float]
Outline = str | Sequence[Point] | Array


def points(outline: Outline, closed: bool = True) -> Array:
    """Reads "0 0, 9 0, 9 9". After a leading ~ it is a curve, in which a point ending in ! is a corner."""
    if not isinstance(outline, str):
        return np.array(outline, float)
    found: list[Point] = []
    for pair in outline.lstrip("~").split(","):
        x, y = pair.strip(" !").split()
        found += [(float(x), float(y))] * (2 if "!" in pair else 1)
    return curve(found, closed) if outline[0] == "~" else np.array(found)


def curve(through: Sequence[Point] | Array, closed: bool = False) -> Array:
    """A Catmull-Rom spline."""
    p = np.array(through, float)
    p = np.vstack([p[-1:], p, p[:2]] if closed else [p[:1], p, p[-1:]])
    t = np.linspace(0, 1, 8, endpoint=False)[:, None]
    spans = [
        b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
        for a, b, c, d in zip(p, p[1:], p[2:], p[3:], strict=False)
        if (b != c).any()
    ]
    return np.vstack([*spans, p[-2:-1]])


def box(x: float, y: float, w: float, h: float) -> Array:
    return np.array([(x, y), (x + w, y), (x + w, y + h), (x, y + h)], float)


def oval(x: float, y: float, rx: float, ry: float = 0, start: float = 0, end: float = 360) -> Array:
    """An ellipse, or the arc between two angles, clockwise from the right."""
    t = np.radians(np.linspace(start, end, int(min(72, 12 + rx))))
    return np.stack([x + rx * np.cos(t), y + (ry or rx) * np.sin(t)], 1)


def arch(x: float, y: float, w: float, h: float, rise: float = 0.5) -> Array:
    return np.vstack([oval(x + w / 2, y + w * rise, w / 2, w * rise, 180, 360), [(x + w, y + h), (x, y + h)]])


def pebble(x: float, y: float, w: float, h: float) -> Array:
    """A box with worn corners."""
    k = min(3.2, min(w, h) * 0.28)
    xs = (k, w - k, w, w, w - k, k, 0, 0)
    ys = (0, 0, k, h - k, h, h, h - k, k)
    return np.array([(x + a, y + b) for a, b in zip(xs, ys, strict=True)])


def polar(x: float, y: float, r: float, angle: float) -> Point:
    return x + r * math.cos(angle), y + r * math.sin(angle)


_LEAF = np.array([(-1, 0), (-0.55, 0.8), (0.1, 1), (0.65, 0.55), (1.1, 0), (0.5, -0.75), (-0.4, -0.9)])


def leaf(x: float, y: float, length: float, width: float, angle: float = 0) -> Array:
    """The mark that a round brush leaves."""
    c, s = math.cos(angle), math.sin(angle)
    mark: Array = (_LEAF * (length, width)) @ np.array([(c, s), (-s, c)]) + (x, y)
    return mark


def turned(x: float, y: float, profile: str) -> Array:
    """Something made on a lathe, standing at x, y. The profile is pairs of radius and height."""
    side = points(profile, False) * (1, -1)
    whole: Array = np.vstack([side, side[::-1] * (-1, 1)]) + np.array((x, y))
    return whole


def divided(p: Array, step: float) -> Array:
    """The same line, with points no more than `step` apart."""
    counts = np.ceil(np.hypot(*np.diff(p, axis=0).T) / step).astype(int).clip(1)
    at = np.concatenate([[0], np.cumsum(counts)])
    every = np.arange(at[-1] + 1)
    return np.stack([np.interp(every, at, p[:, 0]), np.interp(every, at, p[:, 1])], 1)


def ribbon(p: Array, first: float, last: float) -> Array:
    """The outline of a stroke along p, whose width runs from `first` to `last`."""
    p = divided(p, 8)
    along = np.gradient(p, axis=0)
    across = along[:, ::-1] * (1, -1) / (np.hypot(*along.T)[:, None] + 1e-6)
    half = np.linspace(first, last, len(p)) / 2
    half += np.minimum(0.35, half * 0.14) * np.sin(p[:, 0] * 0.19 + p[:, 1] * 0.23)
    return np.vstack([p + across * half[:, None], (p - across * half[:, None])[::-1]])
