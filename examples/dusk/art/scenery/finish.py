"""Turns a canvas into a picture: brushwork, bloom and the grain of paper."""

import numpy as np
from PIL import Image, ImageFilter

from .canvas import FINE, Canvas
from .pigment import noise, rgb
from .shapes import Array


def _stamp(length: int, angle: float, seed: int) -> Array:
    """The mark of a flat brush, which runs dry towards its end."""
    y, x = np.mgrid[-length:length, -length:length] / length
    u, v = x * np.cos(angle) + y * np.sin(angle), y * np.cos(angle) - x * np.sin(angle)
    hairs = np.interp(v + 0.08 * u * u, np.linspace(-0.4, 0.4, 15), np.random.default_rng(seed).random(15))
    mark = (
        ((0.3 - abs(v)) * 22).clip(0, 1)
        * ((u + 0.85) * 14).clip(0, 1)
        * ((0.25 + 0.7 * hairs - u) * 4).clip(0, 1)
    )
    return np.asarray(mark * (0.7 + 0.3 * hairs), np.float32)


def brush_over(c: Canvas) -> None:
    """Repaints with strokes that each carry one colour, and stop at any edge."""
    h, w = c.alpha.shape
    for length, count in ((44, w * h // 1500), (20, w * h // 500)):
        stamps = [_stamp(length, c.any(-0.4, 0.2) - (i % 5 == 0) * 0.7, i) for i in range(20)]
        sheet = np.pad(c.rgb, ((length, length), (length, length), (0, 0)), "edge")
        for _ in range(count):
            x, y = c.random.randrange(w), c.random.randrange(h)
            under = sheet[y : y + 2 * length, x : x + 2 * length]
            change = c.rgb[y, x] - under
            alike = np.exp(np.einsum("ijk,ijk->ij", change, change) * -150)
            change += c.vary(c.rgb[y, x], 0.035) - c.rgb[y, x]
            under += change * (c.random.choice(stamps) * alike * 0.8)[..., None]
        c.rgb = sheet[length:-length, length:-length]


def _bytes(values: Array) -> Image.Image:
    return Image.fromarray((values.clip(0, 1) * 255 + 0.5).astype(np.uint8))


def reduced(values: Array) -> Array:
    h, w = values.shape[:2]
    small: Array = values.reshape(h // FINE, FINE, w // FINE, FINE, *values.shape[2:]).mean((1, 3))
    return small


def background(c: Canvas, rich: bool) -> Image.Image:
    """It has 256 colours unless it is `rich`, which doubles its file."""
    brush_over(c)
    paint = reduced(c.rgb).clip(0, 1)
    bloom = np.asarray(_bytes((paint - 0.72) * 3).filter(ImageFilter.GaussianBlur(12))) / 255
    paint += (1 - paint) * bloom * rgb("#ffb070") * 0.3
    y, x = np.mgrid[-1 : 1 : c.h * 1j, -1 : 1 : c.w * 1j]
    paint *= 1 - ((np.hypot(x, y) - 0.8).clip(0) ** 1.5 * 0.8)[..., None] * (1 - rgb("#686098"))
    tooth = noise(c.w, c.h, 2.2, 1.8, 3, 2)
    paint += (tooth * 0.011 * (0.4 + paint.mean(-1)))[..., None]
    sharp = _bytes(paint).filter(ImageFilter.UnsharpMask(1, 40, 2))
    if rich:
        return sharp.point(lambda level: min(255, (level + 2) // 5 * 5))
    return sharp.quantize(256, Image.Quantize.LIBIMAGEQUANT)


def sprite(c: Canvas) -> Image.Image:
    alpha = reduced(c.alpha)[..., None]
    colour = reduced(c.rgb) / np.maximum(alpha, 1e-4)
    return _bytes(np.concatenate([colour, alpha], -1) * (alpha > 0.008))


def mask(cover: Array) -> Image.Image:
    return _bytes((reduced(cover) > 0.5).astype(float)).convert("1")
