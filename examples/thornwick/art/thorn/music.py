"""The tunes, and their MIDI files.

A tune is bars of `CHORD: NOTE NOTE*2 ...`. A note lasts an eighth, times the number after it; `-` is a rest.
It is played twice: the second time on another instrument, with a second voice under it.
"""

import struct
from dataclasses import dataclass
from pathlib import Path

_EIGHTH = 120
Note = tuple[int, int, int, int, int]  # Channel, start and length in eighths, pitch, and velocity.


@dataclass(frozen=True)
class Tune:
    tempo: int
    voices: tuple[
        int, int, int, int, int
    ]  # General MIDI programs: first lead, second lead, figure, pad, bass.
    figure: str  # For each eighth of a bar, a note of the chord counted upwards, or a dot.
    bass: str
    drums: str
    bars: str
    volume: float = 1


_THORNWICK = """
D: A4*2 D5 F#5*2 E5 | G: D5*2 B4 G4*2 B4 | D: A4*2 D5 F#5 G5 A5 | A: E5*5 - |
Bm: F#5*2 D5 B4*2 D5 | G: G5*2 F#5 E5*2 D5 | A: C#5 D5 E5 A4*2 C#5 | D: D5*5 - |
G: B5*2 A5 G5*2 B5 | D: A5*2 F#5 D5*3 | Em: G5*2 F#5 E5 F#5 G5 | F#m: F#5*2 C#5 A4*3 |
G: B4 D5 G5 B5*2 A5 | D: A5 F#5 D5 A4*2 D5 | A: E5*2 G5 F#5*2 E5 | D: D5*5 -
"""
_MOOR = """
Em: E5*3 B4 E5 F#5 G5*2 | D: F#5*3 E5 D5*2 A4*2 | C: G4*2 C5*2 E5*2 G5 F#5 | D: F#5*2 E5 D5 A4*3 - |
Em: E5*3 B4 E5 F#5 G5*2 | G: B5*3 A5 G5*2 D5*2 | A: C#5*2 E5*2 A5*2 F#5*2 | Em: E5*7 - |
C: G5*3 E5 C5*2 E5*2 | G: D5*3 B4 G4*2 B4*2 | Am: A4 B4 C5 E5 A5*2 G5*2 | D: F#5*6 D5*2 |
C: E5*2 G5*2 C6*3 B5 | G: B5*2 G5*2 D5*3 E5 | B: F#5*2 D#5*2 B4*2 D#5*2 | Em: E5*6 -*2
"""
_BARROW = """
Dm: A4*2 D5 F5*2 E5 | Gm: D5*2 Bb4 G4*3 | Dm: A4*2 D5 F5*3 | A: E5*4 -*2 |
Bb: F5*2 D5 Bb4*3 | Eb: G5*3 Eb5*2 D5 | A: C#5*3 A4*3 | Dm: D5*3 -*3 |
Gm: -*3 Bb4 A4 G4 | Dm: A4*6 | Eb: -*3 G4 Bb4 Eb5 | A: C#5*5 -
"""
_KING = """
Dm: D5*2 A4 D5 F5*2 E5 D5 | Dm: A5*3 G5 F5 E5 D5*2 | Bb: D5*2 Bb4 D5 F5*2 G5 F5 | A: E5*3 C#5 A4*4 |
Dm: D5*2 A4 D5 F5*2 G5 A5 | Gm: Bb5*3 A5 G5*2 D5*2 | Eb: Eb5*2 G5*2 Bb5*2 G5*2 | A: A5*6 -*2 |
Gm: G5 G5 - G5 Bb5*2 G5*2 | Dm: F5 F5 - F5 A5*2 F5*2 | Eb: Eb5 Eb5 - Eb5 G5*2 Bb5*2 | A: A5*2 G5*2 F5*2 E5*2 |
Bb: F5*3 D5 Bb4*2 D5*2 | C: G5*3 E5 C5*2 E5*2 | A: A5*2 E5*2 C#5*2 E5*2 | A: A4 B4 C#5 D5 E5 F5 G5 E5
"""
TUNES = {
    "town_music": Tune(104, (73, 21, 24, 48, 32), "012321", "0..2..", "...t..", _THORNWICK, 0.65),
    "field_music": Tune(118, (75, 60, 46, 48, 43), "02320232", "0..02.0.", "k..tk.t.", _MOOR, 0.55),
    "dungeon_music": Tune(62, (8, 69, 46, 52, 42), "0.2.4.", "0.....", "......", _BARROW),
    "boss_music": Tune(152, (61, 56, 48, 52, 33), "00200320", "0.00.020", "khskkhsh", _KING, 0.75),
    "title_music": Tune(70, (10, 73, 46, 49, 42), "023432", "0.....", "......", _THORNWICK),
    "ending_music": Tune(86, (60, 14, 46, 48, 43), "024542", "0..2..", "k..t.t", _THORNWICK, 0.65),
}
_DRUMS = {"k": 36, "s": 38, "h": 42, "t": 54}


def _pitch(name: str) -> int:
    return "C.D.EF.G.A.B".index(name[0]) + ("#" in name) - ("b" in name)


def _notes(tune: Tune) -> tuple[list[Note], int]:
    """Arrange a tune, and give its length."""
    notes: list[Note] = []
    bars, beats = tune.bars.split("|"), len(tune.figure)
    for number, bar in enumerate(bars * 2):
        name, melody = (part.strip() for part in bar.split(":"))
        start, again = number * beats, number >= len(bars)
        root = 48 + (_pitch(name) + 3) % 12 - 3
        chord = [root + octave + step for octave in (0, 12, 24) for step in (0, 4 - name.endswith("m"), 7)]
        at = start
        for word in melody.split():
            note, _, times = word.partition("*")
            length = int(times or 1)
            if note != "-":
                pitch = _pitch(note) + 12 * int(note[-1]) + 12
                notes.append((int(again), at, length, pitch, 92 if at == start else 82))
                if again and length > 1:
                    notes.append((0, at, length, max(p for p in chord if p < pitch - 2), 58))
            at += length
        if at != start + beats:
            raise ValueError(f"the bar {bar.strip()!r} does not have {beats} eighths")
        notes += [(3, start, beats, pitch, 40 + again * 10) for pitch in chord[1:4]]
        for i, (figure, bass, drum) in enumerate(zip(tune.figure, tune.bass, tune.drums, strict=True)):
            if figure != ".":
                notes.append((2, start + i, 1, chord[int(figure)], 62 + (i == 0) * 12))
            if bass != ".":
                held = len(tune.bass[i + 1 :]) - len(tune.bass[i + 1 :].lstrip(".")) + 1
                notes.append((4, start + i, held, chord[int(bass)] - 12, 74))
            if drum != ".":
                notes.append((9, start + i, 1, _DRUMS[drum], 46 + again * 10 + (drum in "ks") * 18))
    return notes, len(bars) * 2 * beats


def _midi(tune: Tune) -> bytes:
    notes, length = _notes(tune)
    events = [(0, b"\xff\x51\x03" + (60_000_000 // tune.tempo).to_bytes(3, "big"))]
    for channel, (program, pan) in enumerate(zip(tune.voices, (56, 70, 40, 86, 64), strict=True)):
        events += [(0, bytes([0xC0 + channel, program])), (0, bytes([0xB0 + channel, 10, pan]))]
        events.append((0, bytes([0xB0 + channel, 91, 60])))
    for channel, start, eighths, pitch, velocity in notes:
        events.append((start * _EIGHTH, bytes([0x90 + channel, pitch, velocity])))
        events.append(((start + eighths) * _EIGHTH - 8, bytes([0x80 + channel, pitch, 0])))
    events.append((length * _EIGHTH, b"\xff\x2f\x00"))
    track, now = b"", 0
    for time, event in sorted(events, key=lambda timed: timed[0]):
        high, low = divmod(time - now, 128)
        track += bytes([0x80 | high, low] if high else [low]) + event
        now = time
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, _EIGHTH * 2, b"MTrk", len(track)) + track


def write(folder: Path) -> None:
    for name, tune in TUNES.items():
        (folder / f"{name}.mid").write_bytes(_midi(tune))
