"""Makes the harbour's tune and effects. It needs only the standard library."""

import itertools
import math
import random
import struct
import wave
from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent
RATE = 22050
EIGHTH = 120  # In MIDI's ticks.

# A slow jig. Each bar is a chord and six eighths; a dash holds the note before it.
BARS = """
    D   F#4 - A4 D5 - A4
    G   B4 - G4 D4 - G4
    D   A4 B4 A4 F#4 - D4
    A   E4 - - - - A4
    Bm  B4 - D5 F#5 - D5
    G   E5 D5 B4 G4 - B4
    A   A4 - C#5 E5 D5 C#5
    D   D5 - - - - -
    G   G5 - F#5 E5 - D5
    D   F#5 - D5 A4 - F#4
    Em  G4 B4 E5 G5 - E5
    A   C#5 - - A4 - -
    Bm  F#4 - B4 D5 C#5 B4
    G   G4 - B4 E5 - D5
    A   C#5 B4 A4 E4 - G4
    D   F#4 - - D4 - -
"""
CHORDS = {
    "D": "D3 A3 F#4",
    "G": "G2 G3 B3",
    "A": "A2 E3 C#4",
    "Bm": "B2 F#3 D4",
    "Em": "E3 G3 B3",
}
FLUTE, GUITAR = 73, 24  # General MIDI's programs.


def key(name: str) -> int:
    return "C.D.EF.G.A.B".index(name[0]) + ("#" in name) + 12 * (int(name[-1]) + 1)


def notes() -> Iterator[tuple[int, int, int, int, int]]:
    """Gives each note's start and length in eighths, its channel, key and force."""
    for bar, line in enumerate(BARS.strip().splitlines()):
        chord, *tune = line.split()
        low, middle, high = CHORDS[chord].split()
        for beat, name in enumerate(tune):
            held = len(list(itertools.takewhile("-".__eq__, tune[beat + 1 :])))
            if name != "-":
                yield 6 * bar + beat, 1 + held, 0, key(name), 88 if beat % 3 == 0 else 76
        for beat, name in enumerate([low, middle, high] * 2):
            yield 6 * bar + beat, 3 - beat % 3, 1, key(name), 80 if beat % 3 == 0 else 62


def quantity(number: int) -> bytes:
    """A number as MIDI writes one: seven bits a byte, the highest first."""
    data = [number & 127]
    while number := number >> 7:
        data.insert(0, number & 127 | 128)
    return bytes(data)


def tune() -> bytes:
    tempo = b"\xff\x51\x03" + (560000).to_bytes(3, "big")
    events = [(0, tempo), (0, bytes([0xC0, FLUTE])), (0, bytes([0xC1, GUITAR]))]
    for start, length, channel, pitch, force in notes():
        events.append((start * EIGHTH, bytes([0x90 | channel, pitch, force])))
        events.append(((start + length) * EIGHTH - 10, bytes([0x80 | channel, pitch, 0])))
    events.append((len(BARS.strip().splitlines()) * 6 * EIGHTH, b"\xff\x2f\x00"))
    track, now = b"", 0
    for time, event in sorted(events, key=lambda each: each[0]):
        track += quantity(time - now) + event
        now = time
    return (
        b"MThd" + struct.pack(">IHHH", 6, 0, 1, 2 * EIGHTH) + b"MTrk" + struct.pack(">I", len(track)) + track
    )


def bell() -> list[float]:
    """Partials that are out of tune with each other, of which the highest die first."""
    partials = [(0.5, 0.5), (1, 1), (1.19, 0.5), (1.5, 0.3), (2, 0.6), (2.67, 0.25)]
    times = [i / RATE for i in range(int(1.5 * RATE))]
    return [
        (1 - time / 1.5)
        * sum(
            level * math.exp(-2 * ratio * time) * math.sin(math.tau * 587 * ratio * time)
            for ratio, level in partials
        )
        for time in times
    ]


def water() -> list[float]:
    """Bubbles, each a short rising tone. Those at the end run on into the start, so that it loops."""
    chance = random.Random(1)
    samples = [0.0] * (2 * RATE)
    for _ in range(700):
        start, pitch, level = chance.randrange(len(samples)), chance.uniform(500, 2600), chance.random() ** 3
        for i in range(RATE // 20):
            time = i / RATE
            turns = pitch * time * (1 + 9 * time)
            samples[(start + i) % len(samples)] += level * math.exp(-110 * time) * math.sin(math.tau * turns)
    return samples


def save(name: str, samples: list[float]) -> None:
    scale = 0.8 * 32767 / max(map(abs, samples))
    with wave.open(str(FOLDER / name), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(scale * each) for each in samples)))


if __name__ == "__main__":
    (FOLDER / "tune.mid").write_bytes(tune())
    save("bell.wav", bell())
    save("water.wav", water())
