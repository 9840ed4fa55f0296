"""Loops. Each is a whole number of turns of all that repeats in it."""

import numpy as np

from .synth import (
    Chance,
    Wave,
    bubble,
    clock,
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


def river(chance: Chance) -> Wave:
    """A slow current, and water that laps at the piles."""
    track = 0.3 * noise(chance, 14, 380, 0.5) * (0.5 + drift(chance, 14, 0.3))
    track += 0.07 * noise(chance, 14, 2200) * drift(chance, 14, 0.5)
    for lap in np.arange(8) * 1.75 + chance.uniform(0, 0.8, 8):
        force = chance.uniform(0.5, 1)
        put(track, lap, noise(chance, 1.6, chance.uniform(600, 1000)) * strike(1.6, 0.3, 0.25), 1.6 * force)
        for _ in range(14):
            put(
                track,
                lap + chance.gamma(2.5, 0.14),
                bubble(chance.uniform(260, 1100)),
                force * chance.uniform(0.2, 1),
            )
    return room(chance, track, 0.08, 0.3)


def fountain(chance: Chance) -> Wave:
    track = 0.14 * noise(chance, 6, 2600, 0.5) * (0.6 + drift(chance, 6, 9)) + 0.06 * noise(chance, 6, 500)
    for _ in range(1100):
        put(
            track, chance.uniform(0, 6), bubble(550 * 2 ** chance.uniform(0, 2.8)), 0.7 * chance.random() ** 3
        )
    return room(chance, track, 0.1, 0.35)


def birds(chance: Chance) -> Wave:
    """A blackbird's phrases, each a few whistles and a twitter; a dove far off; and wind in the pear tree."""
    track = silence(21)
    for start, gain in ((0.8, 1), (5.9, 0.7), (9.1, 0.25), (12.6, 0.9), (17.8, 0.4)):
        now = start
        for _ in range(chance.integers(3, 6)):
            length, pitch = chance.uniform(0.1, 0.26), chance.uniform(1600, 2600)
            glide = line(length, *(pitch * chance.uniform(0.87, 1.15, 4)))
            glide *= 1 + 0.02 * np.sin(clock(length) * chance.uniform(150, 400))
            put(track, now, (tone(glide) + 0.08 * tone(glide * 2)) * line(length, 0, 1, 0.9, 0.7, 0), gain)
            now += length + chance.uniform(0.02, 0.09)
        pitch = chance.uniform(3600, 5000)
        for i in range(chance.integers(3, 7)):
            put(
                track,
                now + i * 0.06,
                tone(line(0.04, pitch * 1.25, pitch * 0.8)) * line(0.04, 0, 1, 0),
                gain * 0.3,
            )
    for start in (3.4, 15.2):
        for after, length in ((0, 0.22), (0.33, 0.5), (1.0, 0.26)):
            put(
                track, start + after, tone(line(length, 470, 540, 520, 480)) * line(length, 0, 1, 0.8, 0), 0.2
            )
    leaves = 0.04 * noise(chance, 21, 600, 0.5) + 0.02 * noise(chance, 21, 3500) * drift(chance, 21, 7)
    return room(chance, track, 0.22, 0.45) + leaves * (0.4 + drift(chance, 21, 0.2))


def crickets(chance: Chance) -> Wave:
    track = silence(9)
    for pitch, chirps, beats, gain in (
        (4300, 17, 4, 1),
        (3850, 13, 3, 0.55),
        (4750, 22, 3, 0.3),
        (2900, 19, 6, 0.15),
    ):
        pulse = tone(line(0.02, pitch * 1.02, pitch * 0.98)) * line(0.02, 0, 1, 0.8, 0)
        first = chance.random()
        for chirp in range(chirps):
            start, force = first + 9 * chirp / chirps + chance.normal(0, 0.012), chance.uniform(0.6, 1)
            for beat in range(beats):
                put(track, start + beat * 0.032, pulse, gain * force)
    return room(chance, track, 0.15, 0.5) + 0.04 * noise(chance, 9, 300)


def ticking(chance: Chance) -> Wave:
    """A great escapement, once a second, and a smaller one that runs from it."""
    track = silence(4)
    for second in range(4):
        pitch = 410 if second % 2 else 520
        put(
            track,
            second + 0.1,
            ring(0.5, pitch, (0.4, 0.6, 0.05), (1, 1, 0.03), (2.3, 0.6, 0.02), (5.1, 0.15, 0.08)),
        )
        put(track, second + 0.1, tap(chance, 2400, 0.004), 0.6)
        put(track, second + 0.16, tap(chance, 1500, 0.005), 0.15)
    for beat in range(16):
        put(track, beat / 4 + 0.1, tap(chance, 3000 + 700 * (beat % 2), 0.003), 0.14)
    return room(chance, track, 0.14, 0.5)


def snore(chance: Chance) -> Wave:
    """Two breaths, each of three seconds, as Orrin's are drawn."""
    track = silence(6)
    for start, flutter in ((0.1, 36), (3.1, 31)):
        throat = pulses(
            line(1.3, flutter * 0.8, flutter, flutter * 1.3) * (0.9 + 0.2 * drift(chance, 1.3, 14))
        )
        rasp = resonate(throat, (130, 2, 1), (460, 3, 0.7), (1050, 4, 0.25)) + 0.2 * noise(
            chance, 1.3, 900, 2
        )
        put(track, start, rasp * line(1.3, 0, 0.3, 0.7, 1, 0.8, 0))
        breath = 0.22 * noise(chance, 1.1, 1300, 1.5) + 0.1 * tone(line(1.1, 1250, 1150, 820))
        put(track, start + 1.55, breath * line(1.1, 0, 1, 0.7, 0.3, 0))
    return track
