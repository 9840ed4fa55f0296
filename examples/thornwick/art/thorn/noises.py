"""The sound effects, made from tones and filtered noise."""

import wave
from pathlib import Path

import numpy as np

from .sprite import Tones as Samples

RATE = 22050


def _time(seconds: float) -> Samples:
    return np.arange(int(seconds * RATE)) / RATE


def _fade(samples: Samples, attack: float = 0.003, curve: float = 2) -> Samples:
    time = np.arange(len(samples)) / RATE
    shaped: Samples = samples * (time / attack).clip(0, 1) * (1 - time / time[-1]) ** curve
    return shaped


def _tone(seconds: float, *hertz: float, edge: int = 1, attack: float = 0.003) -> Samples:
    """Glide through pitches. `edge` is the number of harmonics."""
    time = _time(seconds)
    phase = np.cumsum(np.interp(time, np.linspace(0, seconds, len(hertz)), hertz)) * 2 * np.pi / RATE
    return _fade(np.sum([np.sin(phase * n) / n for n in range(1, edge + 1)], 0), attack)


def _hiss(seconds: float, *hertz: float, attack: float = 0.002) -> Samples:
    """Sweep a band of noise through pitches."""
    time = _time(seconds)
    noise = np.random.RandomState(int(hertz[0])).randn(len(time))
    window = np.hanning(max(5, int(RATE * 2.5 / np.mean(hertz))))
    slow = np.convolve(noise, window, "same") / np.linalg.norm(window)
    phase = np.cumsum(np.interp(time, np.linspace(0, seconds, len(hertz)), hertz)) * 2 * np.pi / RATE
    return _fade(slow * np.sin(phase) * 0.6, attack)


def _mix(*parts: tuple[float, Samples]) -> Samples:
    """Add sounds, each from its time."""
    whole = np.zeros(max(int(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        whole[int(start * RATE) :][: len(part)] += part
    return whole


def _chimes(step: float, ring: float, *notes: int) -> Samples:
    return _mix(
        *((i * step, _tone(ring, 440 * 2 ** ((note - 69) / 12), edge=3)) for i, note in enumerate(notes))
    )


def _bell() -> Samples:
    """Strike a church bell in D: hum, prime, minor third, fifth and upper partials, each a beating pair."""
    partials = (
        (0.5, 0.6, 3.8),
        (1, 0.8, 3),
        (1.19, 0.7, 2.4),
        (1.5, 0.3, 1.6),
        (2, 1, 2),
        (3, 0.5, 1),
        (4.07, 0.3, 0.6),
    )
    rings = [
        (0.0, _tone(life, 293.7 * ratio + beat) * level)
        for ratio, level, life in partials
        for beat in (0, 1.3)
    ]
    return _mix(*rings, (0, _hiss(0.05, 2500) * 2))


def _effects() -> dict[str, tuple[float, Samples]]:
    """Give each effect with its peak level."""
    growl = _tone(1.2, 60, 105, 92, 48, edge=24, attack=0.12) * (1 + 0.5 * np.sin(_time(1.2) * 170))
    links = [(i * 0.085, _hiss(0.06, 1500 + i * 137 % 700) * 0.5) for i in range(9)]
    return {
        "swing": (0.35, _hiss(0.18, 700, 2300, 900, attack=0.06)),
        "hit": (0.6, _mix((0, _tone(0.13, 240, 70, edge=3)), (0, _hiss(0.08, 1900, 700)))),
        "hurt": (0.6, _mix((0, _tone(0.25, 420, 300, 130, edge=8)), (0, _hiss(0.1, 800, 300)))),
        "shoot": (
            0.4,
            _mix((0, _tone(0.12, 330, 190, edge=6)), (0.02, _hiss(0.18, 3200, 1500, attack=0.02) * 0.6)),
        ),
        "slain": (
            0.5,
            _mix((0, _tone(0.3, 520, 260, 60, edge=4)), (0.04, _hiss(0.38, 1400, 250, attack=0.03))),
        ),
        "smash": (
            0.5,
            _mix(
                (0, _hiss(0.14, 1100, 500)),
                *((0.03 * i, _tone(0.07, 1700 + i * 811 % 1900) * 0.3) for i in range(7)),
            ),
        ),
        "coin": (0.3, _chimes(0.06, 0.22, 88, 93)),
        "pickup": (0.35, _chimes(0.06, 0.2, 74, 78, 81)),
        "drink": (
            0.4,
            _mix(
                *((i * 0.12, _tone(0.1, 190 + i * 40, 520 + i * 90)) for i in range(3)),
                (0.38, _chimes(0.05, 0.3, 81, 86) * 0.4),
            ),
        ),
        "buy": (0.35, _mix((0, _hiss(0.05, 4200)), (0.03, _chimes(0.045, 0.25, 93, 88, 95, 98)))),
        "refuse": (0.3, _mix((0, _tone(0.12, 165, edge=7)), (0.12, _tone(0.22, 123, edge=7)))),
        "level_up": (
            0.5,
            _mix((0, _chimes(0.08, 0.3, 62, 66, 69, 74, 78)), (0.44, _chimes(0.01, 0.9, 74, 81, 86))),
        ),
        "quest": (0.45, _chimes(0.13, 0.6, 69, 74, 76, 81)),
        "chest": (
            0.45,
            _mix(
                (0, _tone(0.25, 70, 130, 95, edge=18, attack=0.05)),
                (0.22, _chimes(0.07, 0.4, 74, 81, 86) * 0.7),
            ),
        ),
        "gate": (
            0.6,
            _mix((0, _hiss(1, 110, 150, attack=0.1)), *links, (0.8, _tone(0.4, 95, 45, edge=5) * 1.4)),
        ),
        "bell": (0.8, _bell()),
        "roar": (0.7, _mix((0, growl), (0, _hiss(1.2, 400, 800, 250, attack=0.15)))),
        "cast": (
            0.4,
            _mix(*((0, _tone(0.5, 260 * k, 700 * k, 620 * k, edge=2, attack=0.15)) for k in (1, 1.03, 1.41))),
        ),
        "fall": (0.5, _chimes(0.22, 0.8, 69, 65, 62, 57, 50)),
    }


def write(folder: Path) -> list[str]:
    """Write the effects as WAV files, and give their names."""
    effects = _effects()
    for name, (peak, samples) in effects.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples / abs(samples).max() * peak * 32767).astype("<i2").tobytes())
    return list(effects)
