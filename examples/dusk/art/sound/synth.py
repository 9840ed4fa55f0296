"""Noise, resonance and rooms. Filters and mixing wrap round, so what they make loops with no seam."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Chance = np.random.Generator
RATE = 32000


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def silence(seconds: float) -> Wave:
    return np.zeros_like(clock(seconds))


def level(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2)))


def resonate(wave: Wave, *bands: tuple[float, float, float]) -> Wave:
    """Passes each band of pitch, sharpness and gain. The result has a level of 1."""
    f = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3)
    response = sum(gain / (1 + 1j * q * (f / pitch - pitch / f)) ** 2 for pitch, q, gain in bands)
    result: Wave = np.fft.irfft(np.fft.rfft(wave) * response, len(wave))
    return result / level(result)


def noise(chance: Chance, seconds: float, pitch: float, sharpness: float = 0.7) -> Wave:
    return resonate(chance.standard_normal(len(clock(seconds))), (pitch, sharpness, 1))


def drift(chance: Chance, seconds: float, rate: float) -> Wave:
    """Wanders between 0 and 1, about `rate` times a second."""
    return 0.5 + 0.5 * np.tanh(noise(chance, seconds, rate, 1.5))


def line(seconds: float, *values: float) -> Wave:
    """Goes evenly through the values."""
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values))


def strike(seconds: float, decay: float, attack: float = 0.001) -> Wave:
    t = clock(seconds)
    return np.asarray(
        (1 - np.exp(-t / attack)) * np.exp(-t / decay) * np.minimum(1, (seconds - t) / (0.2 * seconds))
    )


def tone(pitch: Wave) -> Wave:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(pitch) / RATE))


def pulses(rate: Wave) -> Wave:
    """A click each turn, as of a hinge that sticks and slips, or a throat."""
    return np.diff(np.floor(np.cumsum(rate) / RATE), prepend=0.0)


def ring(seconds: float, pitch: float, *modes: tuple[float, float, float]) -> Wave:
    """A struck body, by each mode's ratio, gain and decay. A mode beats, as in cast metal."""
    t, result = clock(seconds), silence(seconds)
    for ratio, gain, decay in modes:
        turn = 2 * np.pi * t * pitch * ratio
        result += gain * strike(seconds, decay) * (np.sin(turn) + 0.4 * np.sin(turn * 1.0021))
    return result


def tap(chance: Chance, pitch: float, decay: float) -> Wave:
    return noise(chance, decay * 8, pitch, 1.2) * strike(decay * 8, decay, 0.0003)


def bubble(pitch: float) -> Wave:
    decay = 9 / pitch + 0.003
    return tone(line(decay * 6, pitch, pitch * 1.7)) * strike(decay * 6, decay)


def put(track: Wave, start: float, wave: Wave, gain: float = 1) -> None:
    track[(np.arange(len(wave)) + round(start * RATE)) % len(track)] += wave * gain


def room(chance: Chance, wave: Wave, decay: float, wet: float) -> Wave:
    echo = noise(chance, decay * 6, 1200, 0.25) * strike(decay * 6, decay, 0.015)
    heard: Wave = np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(echo, len(wave)), len(wave))
    return wave + heard * (wet * level(wave) / level(heard))
