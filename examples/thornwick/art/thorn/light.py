"""The picture that lies over a whole map: gloom, with pools of light in it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from .plan import Plan
from .sprite import Sprite, Tones

# For each prop that shines: its warmth from 0 to 1, how far above its foot, and its reach in pixels.
_LAMPS = {"torch": (1, 4, 84), "candles": (1, 8, 52), "brazier": (0, 16, 80), "toadstools": (0, 8, 46)}
_TINTS = np.linspace((40, 235, 180), (255, 140, 30), 9).astype(int).tolist()
_STEPS = 12


def _save(path: Path, level: Tones, tint: Tones, darkest: int) -> None:
    """Write levels from -1, the deepest gloom, to 1, the brightest glow, as a few flat bands."""
    steps = np.rint(level.clip(-1, 1) * _STEPS).astype(int)
    picture = Image.fromarray(np.where(steps <= 0, -steps, (tint + 1) * _STEPS + steps).astype(np.uint8))
    picture.putpalette([12, 10, 40] * (_STEPS + 1) + [part for color in _TINTS for part in color * _STEPS])
    alphas = [i * darkest // _STEPS for i in range(_STEPS + 1)] + [i * 5 for i in range(1, _STEPS + 1)] * len(
        _TINTS
    )
    picture.save(path, optimize=True, transparency=bytes(alphas))


def daylight(plan: Plan, folder: Path, gloom: Tones) -> None:
    """Dim a region, more towards its depths."""
    coarse = Image.fromarray((gloom[:-1, :-1] / 110).clip(0, 1).astype(np.float32))
    level = -np.asarray(coarse.resize((plan.width * 16, plan.height * 16), Image.Resampling.BICUBIC))
    _save(folder / f"{plan.name}_light.png", level, np.zeros(level.shape, int), 84)


def torchlight(plan: Plan, folder: Path, more: Sequence[tuple[int, float, float, float]]) -> None:
    """Dim all but what the map's lamps reach. `more` gives other lights: warmth, x, y and reach."""
    s = Sprite(plan.width * 16, plan.height * 16)
    lights = [(warm, x * 16, y * 16, reach) for warm, x, y, reach in more]
    for name, x, y in plan.scenery:
        if name in _LAMPS:
            lights.append((_LAMPS[name][0], x * 16, y * 16 - _LAMPS[name][1], _LAMPS[name][2]))
    shares = np.zeros((2, s.height, s.width))
    for warm, x, y, reach in lights:
        shares[warm] += np.exp(-((s.x - x) ** 2 + ((s.y - y) * 1.15) ** 2) / reach**2 * 2.2)
    total = np.tanh(shares.sum(0) * 1.3)
    level = np.where(total < 0.55, total / 0.55 - 1, (total - 0.55) * 1.7)
    warmth = np.rint(shares[1] / (shares.sum(0) + 1e-9) * (len(_TINTS) - 1))
    _save(folder / f"{plan.name}_light.png", level, warmth, 140)
