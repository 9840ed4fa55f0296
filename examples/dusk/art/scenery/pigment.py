"""Colours, and the noise that makes them look like paint."""

from functools import cache

import numpy as np
from PIL import Image

from .shapes import Array

Colour = str | Array

INK = "#2a1a36"
SUN = "#ffc978"
GLOW = "#ff9a4d"


def rgb(colour: Colour) -> Array:
    if isinstance(colour, str):
        return np.array([int(colour[i : i + 2], 16) / 255 for i in (1, 3, 5)], np.float32)
    return colour


def mix(a: Colour, b: Colour, t: float) -> Array:
    mixed: Array = rgb(a) + (rgb(b) - rgb(a)) * min(1.0, max(0.0, t))
    return mixed


def dark(colour: Colour, t: float = 0.5) -> Array:
    """In shadow, which is violet."""
    return mix(colour, rgb(colour) * rgb("#504470") + rgb("#0c0418"), t)


def lit(colour: Colour, t: float = 0.5) -> Array:
    """In the sun, which is amber."""
    return mix(colour, np.minimum(1, rgb(colour) * np.array((1.35, 0.98, 0.72)) + rgb("#482c14")), t)


def ramp(colours: str, t: Array) -> Array:
    """The colours at t, from 0 to 1, of an evenly spaced list."""
    stops = np.array([rgb(c) for c in colours.split()])
    at = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(t, at, stops[:, i]) for i in range(3)], -1).astype(np.float32)


def noise(w: int, h: int, wide: float, tall: float, seed: int, octaves: int = 4) -> Array:
    """Fractal noise, of deviation 1, whose largest blots are `wide` by `tall`."""
    rng = np.random.default_rng(seed)
    total = np.zeros((h, w), np.float32)
    for i in range(octaves):
        grid = rng.standard_normal((int(h / tall * 2**i) + 2, int(w / wide * 2**i) + 2)).astype(np.float32)
        total += np.asarray(Image.fromarray(grid).resize((w, h), Image.Resampling.BICUBIC)) * 0.58**i
    unit: Array = total / total.std()
    return unit


@cache
def bristles() -> Array:
    """The streaks and blots of a loaded brush, larger than any canvas."""
    w, h = 3400, 3400
    small = noise(w // 2, h // 2, 26, 2.2, 1, 2) * 0.5 + noise(w // 2, h // 2, 34, 22, 2, 5) * 0.85
    return np.asarray(Image.fromarray(small).resize((w, h), Image.Resampling.BILINEAR))
