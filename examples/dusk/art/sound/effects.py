"""Sounds that are played once. Each leaves room at its end for its echo."""

import numpy as np

from .synth import (
    Chance,
    Wave,
    bubble,
    drift,
    line,
    noise,
    pulses,
    put,
    resonate,
    ring,
    room,
    silence,
    strike,
    tap,
    tone,
)

# Hum, prime, minor third, fifth, nominal and those above: ratio, gain, and share of the longest decay.
BELL = [
    (0.5, 0.5, 1),
    (1, 0.7, 0.7),
    (1.19, 0.7, 0.55),
    (1.5, 0.25, 0.35),
    (2, 1, 0.45),
    (2.51, 0.3, 0.2),
    (2.67, 0.25, 0.18),
    (3.01, 0.5, 0.2),
    (4.16, 0.35, 0.12),
    (5.43, 0.2, 0.07),
    (6.8, 0.12, 0.04),
]


def bell(chance: Chance, seconds: float, pitch: float) -> Wave:
    wave = ring(seconds, pitch, *((ratio, gain, share * seconds / 3) for ratio, gain, share in BELL))
    put(wave, 0, tap(chance, pitch * 6, 0.008), 0.8)
    return wave


def iron(chance: Chance, pitch: float, decay: float) -> Wave:
    modes = (
        (1, 1, decay),
        (1.58, 0.7, decay * 0.8),
        (2.76, 0.6, decay * 0.6),
        (4.1, 0.4, decay * 0.4),
        (5.4, 0.3, decay * 0.3),
    )
    wave = ring(decay * 6, pitch, *modes)
    put(wave, 0, tap(chance, 3000, 0.004), 1.2)
    return wave


def ship_bell(chance: Chance) -> Wave:
    track = silence(3.4)
    put(track, 0, bell(chance, 2.6, 784))
    put(track, 0.34, bell(chance, 2.6, 784), 0.9)
    return room(chance, track, 0.15, 0.2)


def great_bell(chance: Chance) -> Wave:
    """Tuned to D, the key of the music that it rings over."""
    track = silence(7)
    put(track, 0, bell(chance, 6.4, 146.83))
    return room(chance, track, 0.3, 0.3)


def door(chance: Chance) -> Wave:
    track = silence(1.3)
    put(track, 0, iron(chance, 1300, 0.015), 0.35)
    hinge = resonate(pulses(line(0.5, 45, 110, 190, 150, 230)), (620, 9, 1), (1180, 12, 0.7), (2300, 10, 0.3))
    put(track, 0.1, hinge * line(0.5, 0, 1, 0.7, 0.9, 0), 0.16)
    put(track, 0.68, ring(0.4, 92, (1, 1, 0.06), (1.9, 0.8, 0.04), (3.4, 0.6, 0.03), (6.1, 0.3, 0.015)), 0.7)
    put(track, 0.7, iron(chance, 1050, 0.015), 0.25)
    return room(chance, track, 0.07, 0.3)


def pickup(chance: Chance) -> Wave:
    """The satchel's flap, and two notes that suit every tune."""
    track = silence(1.1)
    put(track, 0, noise(chance, 0.14, 1500) * line(0.14, 0, 1, 0.3, 0), 0.15)
    for start, pitch in ((0.05, 880), (0.15, 1174.66)):
        put(track, start, ring(0.7, pitch, (1, 1, 0.16), (2, 0.15, 0.08), (5.4, 0.1, 0.02)))
    return room(chance, track, 0.1, 0.25)


def splash(chance: Chance) -> Wave:
    track = silence(1.4)
    put(track, 0, tap(chance, 1500, 0.02), 0.6)
    put(track, 0.04, bubble(210), 1.6)
    put(track, 0.03, noise(chance, 0.8, 2400, 0.5) * strike(0.8, 0.14, 0.03), 0.5)
    for _ in range(45):
        start = chance.uniform(0.08, 0.9)
        put(track, start, bubble(chance.uniform(600, 2800)), chance.random() * 0.7 * (1 - start))
    return room(chance, track, 0.08, 0.25)


def magpie(chance: Chance) -> Wave:
    track = silence(1.1)
    for i in range(7):
        throat = pulses(line(0.07, 620, 760, 520) * (0.75 + 0.5 * drift(chance, 0.07, 300)))
        call = resonate(throat, (1700, 3, 0.7), (3100, 3, 1), (4700, 4, 0.5)) + 0.5 * noise(
            chance, 0.07, 3200, 1.5
        )
        put(track, i * 0.105 + 0.04 * (i > 0), call * strike(0.07, 0.035, 0.004), 1 - 0.06 * i)
    return room(chance, track, 0.08, 0.25)


def clank(chance: Chance) -> Wave:
    track = silence(1.5)
    put(track, 0, iron(chance, 310, 0.13))
    put(track, 0.13, iron(chance, 465, 0.07), 0.45)
    put(track, 0.21, iron(chance, 233, 0.15), 0.7)
    return room(chance, track, 0.14, 0.4)


def purr(chance: Chance) -> Wave:
    track = silence(2.9)
    for start, length, rate, gain in ((0, 1.1, 25, 1), (1.12, 0.65, 28, 0.6), (1.8, 1, 24, 0.9)):
        throat = pulses(line(length, rate, rate + 1, rate - 1))
        breath = noise(chance, length, 700) * (1 + tone(line(length, rate, rate + 1, rate - 1))) * 0.1
        voice = resonate(throat, (110, 1.2, 1), (320, 2, 0.5)) + breath
        put(track, start, voice * line(length, 0, 1, 1, 0.9, 0.6, 0), gain)
    return track


def paper(chance: Chance) -> Wave:
    track = silence(1)
    for start, length in ((0, 0.3), (0.36, 0.42)):
        put(
            track,
            start,
            noise(chance, length, 3400, 0.6) * line(length, 0, 1, 0.5, 0) * drift(chance, length, 40),
            0.6,
        )
        for after in np.sort(chance.uniform(0.02, length, 22)):
            put(track, start + after, tap(chance, chance.uniform(1500, 6000), 0.002), chance.random() ** 2)
    return room(chance, track, 0.03, 0.2)


def unlock(chance: Chance) -> Wave:
    track = silence(1.3)
    put(track, 0, noise(chance, 0.2, 3800, 4) * line(0.2, 0, 1, 0.6, 0), 0.14)
    for start, pitch in ((0.19, 1900), (0.38, 1500), (0.45, 1620), (0.51, 1750)):
        put(track, start, iron(chance, pitch, 0.012), 0.35)
    put(track, 0.64, iron(chance, 520, 0.04))
    put(track, 0.64, ring(0.3, 140, (1, 1, 0.04), (2.2, 0.5, 0.025)))
    return room(chance, track, 0.08, 0.3)
