"""Turns tunes with chords into MIDI. Time is in eighth notes."""

import math
import random
import re
import struct
from dataclasses import dataclass

EIGHTH = 240  # In MIDI's ticks.
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "m6": (0, 3, 7, 9),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
    "m7b5": (0, 3, 6, 10),
}


def pitch_class(name: str) -> int:
    return "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b")


@dataclass(frozen=True)
class Chord:
    tones: tuple[int, ...]
    bass: int

    def keys(self, which: str, floor: int) -> list[int]:
        """`b` is the bass, `t` the third, `f` the fifth, `c` the chord, and a digit a step up its arpeggio.

        All are taken from the octave above `floor`, so that each voice moves as little as it can.
        """
        close = sorted(floor + (tone - floor) % 12 for tone in self.tones)
        if which == "c":
            return close
        if which.isdigit():
            octave, step = divmod(int(which), len(close))
            return [close[step] + 12 * octave]
        return [floor + ({"b": self.bass, "t": self.tones[1], "f": self.tones[2]}[which] - floor) % 12]


def chord(name: str) -> Chord:
    parts = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/(.+))?", name)
    if not parts:
        raise ValueError(f"{name} is no chord")
    root = pitch_class(parts[1])
    return Chord(tuple((root + step) % 12 for step in QUALITIES[parts[2]]), pitch_class(parts[3] or parts[1]))


@dataclass(frozen=True)
class Voice:
    program: int  # Of General MIDI.
    volume: int
    pan: int = 64
    hold: float = 0.96  # How much of its length a note sounds.
    swells: bool = False  # Whether it is blown or bowed, and so can shape a long note.


@dataclass(frozen=True)
class Tune:
    """A voice that plays the melody."""

    voice: Voice
    octave: int = 0
    force: int = 84


@dataclass(frozen=True)
class Figure:
    """A voice that accompanies, with a pattern for each bar: `b:2 c:2 r:2`. See Chord.keys; `r` rests."""

    voice: Voice
    pattern: str
    floor: int
    force: int = 64


def timed(text: str) -> list[tuple[float, float, str]]:
    """Each word of `A4:2 B4` with its start and length."""
    result, now = [], 0.0
    for word in text.split():
        name, _, length = word.partition(":")
        result.append((now, float(length or 1), name))
        now += result[-1][1]
    return result


def quantity(number: int) -> bytes:
    groups = [number >> shift & 127 for shift in range(0, max(1, number.bit_length()), 7)]
    return bytes([group | 128 for group in groups[:0:-1]] + groups[:1])


class Score:
    def __init__(self, bar: int, tempo: float):
        self.bar, self.tempo, self.now = bar, tempo, 0
        self.voices: list[Voice] = []
        self.events: list[tuple[int, bytes]] = []
        self.notes: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        self.chance = random.Random(1)

    def _channel(self, voice: Voice) -> int:
        if voice not in self.voices:
            self.voices.append(voice)
        index = self.voices.index(voice)
        return index + (index >= 9)  # The tenth is for drums.

    def _note(self, voice: Voice, start: float, length: float, key: int, force: float) -> None:
        channel = self._channel(voice)
        on = round(start * EIGHTH) + self.chance.randrange(8)
        off = on + round(length * voice.hold * EIGHTH)
        self.notes.setdefault((channel, key), []).append((on, off, round(force + self.chance.uniform(-4, 4))))
        if voice.swells:
            for tick in range(on, off, EIGHTH // 4):
                arch = math.sin(math.pi * ((tick - on) / (off - on)) ** 0.8) - 0.5
                self.events.append(
                    (tick, bytes([0xB0 | channel, 11, round(110 + arch * min(24, length * 5))]))
                )

    def play(self, bars: str, *parts: Tune | Figure, slowing: float = 0.06) -> None:
        """Adds a strain, and holds its last bar back. A bar is a line: chords, `|` and the tune."""
        lines = bars.strip().splitlines()
        for number, line in enumerate(lines):
            names, melody = line.split("|")
            chords = [chord(name) for name in names.split()]
            notes = timed(melody)
            if sum(length for _, length, _ in notes) != self.bar:
                raise ValueError(f"this bar is not {self.bar} eighths long: {line}")
            pace = self.tempo * (1 - slowing * (number == len(lines) - 1))
            self.events.append((self.now * EIGHTH, b"\xff\x51\x03" + round(6e7 / pace).to_bytes(3, "big")))
            phrase = 10 * math.sin(math.pi * (number + 0.5) / len(lines)) - 5
            for part in parts:
                for start, length, name in notes if isinstance(part, Tune) else timed(part.pattern):
                    if name == "r":
                        continue
                    force = part.force + phrase + 5 * (start == 0)
                    if isinstance(part, Tune):
                        key = pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1 + part.octave)
                        self._note(part.voice, self.now + start, length, key, force)
                    else:
                        self._accompany(part, chords, start, length, name, force)
            self.now += self.bar

    def _accompany(
        self, part: Figure, chords: list[Chord], start: float, length: float, name: str, force: float
    ) -> None:
        """What is held across a change of chord changes with it."""
        span, end = self.bar / len(chords), start + length
        for i, each in enumerate(chords):
            begin, stop = max(start, i * span), min(end, (i + 1) * span)
            if begin < stop:
                for key in each.keys(name, part.floor):
                    self._note(part.voice, self.now + begin, stop - begin, key, force)

    def midi(self, rest: float = 0) -> bytes:
        """The file, with eighths of silence at its end in which the last chord dies away."""
        end = round((self.now + rest) * EIGHTH)
        events = []
        for voice in self.voices:
            channel = self._channel(voice)
            events.append((0, bytes([0xC0 | channel, voice.program])))
            events += [
                (0, bytes([0xB0 | channel, *pair])) for pair in ((7, voice.volume), (10, voice.pan), (91, 70))
            ]
        events += self.events
        for (channel, key), notes in self.notes.items():
            notes.sort()
            # A note ends before its key is struck again, or it would silence the next.
            for (on, off, force), limit in zip(notes, [note[0] for note in notes[1:]] + [end], strict=True):
                events += [
                    (on, bytes([0x90 | channel, key, force])),
                    (min(off, limit), bytes([0x80 | channel, key, 0])),
                ]
        track, now = bytearray(), 0
        for tick, event in [
            *sorted((e for e in events if e[0] <= end), key=lambda e: e[0]),
            (end, b"\xff\x2f\x00"),
        ]:
            track += quantity(tick - now) + event
            now = tick
        return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, EIGHTH * 2, b"MTrk", len(track)) + track
