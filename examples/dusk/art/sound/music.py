"""Four pieces on two themes: the town's waltz, and the air of the unsent letter.

On the hill the air stops short of its last note, and in the tower it is wound into clockwork, in the minor.
Only the ending lets it finish.
"""

from .score import Figure, Score, Tune, Voice

FLUTE = Voice(73, 92, 58, swells=True)
CLARINET = Voice(71, 96, 58, swells=True)
OBOE = Voice(68, 84, 70, swells=True)
BASSOON = Voice(70, 108, 76, 0.7)
HORN = Voice(60, 72, 46, swells=True)
CELLO = Voice(42, 84, 78, 1, swells=True)
VIOLIN = Voice(40, 92, 52, 1, swells=True)
STRINGS = Voice(49, 74, 68, 1)
ACCORDION = Voice(21, 96, 76, 0.92, swells=True)
GUITAR = Voice(24, 88, 44, 0.8)
HARP = Voice(46, 74, 42, 2)
PLUCKED = Voice(45, 98, 50, 0.8)
BASS = Voice(32, 96)
CELESTA = Voice(8, 116, 84, 1.3)
MUSIC_BOX = Voice(10, 90, 60, 1.5)
BELLS = Voice(14, 104, 72)
MARIMBA = Voice(12, 104, 86)

WALTZ = """
    G      | D4:2 G4:2 B4:2
    Bm/F#  | D5:3 B4 A4:2
    Em     | G4:2 B4:2 E5:2
    G/D    | D5:4 B4:2
    C      | C5:2 E5:3 C5
    G/B    | B4:2 D5:3 B4
    A7     | A4 B4 C#5:2 E5:2
    D      | D5:4 r:2
    G      | D4:2 G4:2 B4:2
    B7/F#  | D#5:3 B4 A4:2
    Em     | G4:2 B4:2 G5:2
    Cm/Eb  | G5:3 Eb5 C5:2
    G/D    | B4:2 D5:3 B4
    Am7    | C5:2 E4:2 G4:2
    D7     | A4:3 G4 F#4:2
    G      | G4:4 r:2
"""
GOSSIP = """
    Em     | B4 A4 G4 A4 B4:2
    Em/D   | E5:2 B4:2 G4:2
    Am/C   | C5 B4 A4 B4 C5:2
    B7     | F#5:2 D#5:2 B4:2
    Em     | G5 F#5 E5 F#5 G5:2
    A7     | E5:2 C#5:2 A4:2
    D      | F#5:2 E5 D5 A4:2
    D7     | C5:4 r:2
    G7/B   | B4 C5 D5 E5 F5:2
    C      | E5:3 D5 C5:2
    E7/G#  | B4 C5 D5:2 G#4:2
    Am     | A4:2 C5:2 E5:2
    C      | G5:4 E5:2
    A7/C#  | G5:2 E5:2 C#5:2
    Dsus   | D5:4 A4:2
    D7     | C5:2 A4:2 F#4:2
"""
VAMP = """
    G      | r:6
    C/G    | r:6
    G      | r:6
    D7     | r:6
"""

AIR = """
    D       | F#4:2 A4:2 D5:3 E5
    F#m/C#  | C#5:3 B4 A4:4
    G/B     | G4:2 B4:2 E5:2 D5:2
    D/A     | A4:6 r A4
    G       | B4:2 D5:2 G5:3 F#5
    D/F# Bm | F#5:2 E5 D5 B4:2 D5:2
    Em7 E7  | G4:2 B4:2 E5:2 D5:2
    Asus A  | D5:4 C#5:3 r
"""
FORTY_YEARS = """
    Bm      | r B4 C#5 D5 F#5:4
    F#m     | r A4 B4 C#5 F#5:2 E5:2
    Gmaj7   | D5:3 B4 F#5:2 D5:2
    D/F#    | A4:6 r:2
    Em7     | r G4 A4 B4 E5:4
    F#7     | r F#4 A#4 C#5 F#5:2 E5:2
    Bm E7   | D5:2 F#5:2 G#5:2 E5:2
    Asus A7 | A5:4 G5:2 E5:2
"""
AIR_AGAIN = """
    D       | F#4:2 A4:2 D5:3 E5
    D7/C    | F#5:3 E5 D5:4
    G/B     | G4:2 B4:2 E5:2 D5:2
    Gm/Bb   | G5:4 D5:2 Bb4:2
    D/A Bm  | A4:2 F#5:2 F#5:2 E5 D5
"""
UNSAID = """\
    Em7     | B4:2 D5:2 G5:2 F#5:2
    Asus    | E5:6 r:2
    A7      | r:8
"""
SAID = """\
    Em7     | B4:2 D5:2 G5:2 F#5:2
    Asus A7 | E5:4 E5:2 C#5:2
    D       | D5:7 r
"""
SUNDOWN = """
    D       | F#5:2 D5:2 E5:2 A4:2
    G/D A/D | B4:2 D5:2 E5:2 A4:2
"""
WALTZ_FAR_OFF = """
    D       | A4:2 D5:2 F#5:4
    F#m/C#  | A5:3 F#5 E5:4
    Bm      | D5:2 F#5:2 B5:4
    Gm6     | G5:3 E5 Bb4:4
"""

CLOCKWORK = """
    Dm       | F4 A4 D5 E5 F5 r D5 r
    A7/C#    | E5 r C#5 r A4:2 r:2
    Gm/Bb    | G4 Bb4 E5 D5 G5 r D5 r
    Dm/A     | F5 r D5 r A4:2 r A4
    Gm       | Bb4 D5 G5 A5 Bb5 r G5 r
    Dm/F Bb  | A5 G5 F5 E5 D5 r F5 r
    Em7b5 E7 | G5 r Bb4 r G#4 B4 E5 D5
    A        | C#5:2 E5:2 A4:2 r:2
"""
ESCAPEMENT = """
    F        | A4:3 Bb4 C5:2 F5:2
    C/E      | E5:3 D5 C5:4
    Dm       | F4:3 G4 A4:2 D5:2
    Am/C     | C5:3 B4 A4:4
    Bb       | D5:3 C5 Bb4:2 F5:2
    Gm       | G5:3 F5 D5:2 Bb4:2
    Eb       | G4:2 Bb4:2 Eb5:2 G5:2
    Asus A7  | E5:4 C#5:2 r:2
"""
TICKING = """
    Dm       | r:8
    Dm A7    | r:8
"""
ONE_STROKE_SHORT = """
    Dm       | F4:2 D4:2 E4:2 A3:2
    Asus     | A3:2 E4:2 r:4
"""


def town() -> bytes:
    score = Score(6, 132)
    band = [Figure(BASS, "b:3 r:3", 36, 78), Figure(GUITAR, "r:2 c:2 c:2", 53, 56)]
    light = [Figure(BASS, "b:3 r:3", 36, 70), Figure(PLUCKED, "r:2 c:2 r:2", 55, 56)]
    rippling = [Figure(BASS, "b:4 r:2", 36, 70), Figure(HARP, "0 1 2 3 2 1", 50, 58)]
    score.play(VAMP, *band, slowing=0)
    score.play(WALTZ, Tune(CLARINET), *band)
    score.play(WALTZ, Tune(ACCORDION), Figure(CELLO, "t:6", 48, 58), *band)
    score.play(GOSSIP, Tune(OBOE), Figure(BASSOON, "r:4 t:2", 48), *light, slowing=0.15)
    score.play(WALTZ, Tune(CELESTA, 1, 74), Figure(STRINGS, "c:6", 55, 50), *rippling)
    score.play(GOSSIP, Tune(CLARINET), Figure(CELLO, "t:6", 48, 58), *band, slowing=0.15)
    score.play(
        WALTZ, Tune(FLUTE, 1, 72), Tune(ACCORDION, 0, 72), Figure(STRINGS, "c:6", 52, 54), *band, slowing=0.2
    )
    return score.midi(rest=6)


def hill() -> bytes:
    score = Score(8, 72)
    harp = [Figure(HARP, "b:2 r:6", 38, 72), Figure(HARP, "r 0 1 2 3 2 1 2", 50, 56)]
    strings = Figure(STRINGS, "c:8", 54, 52)
    score.play(SUNDOWN, Tune(CELESTA, 0, 60), *harp)
    score.play(AIR, Tune(FLUTE, 0, 80), *harp, slowing=0.1)
    score.play(FORTY_YEARS, Tune(CELLO, -1), strings, *harp, slowing=0.14)
    score.play(AIR_AGAIN + UNSAID, Tune(FLUTE), Figure(CELLO, "t:8", 48, 54), strings, *harp, slowing=0.2)
    return score.midi(rest=4)


def tower() -> bytes:
    score = Score(8, 96)
    works = [Figure(PLUCKED, "b r f r b r f r", 41, 68), Figure(MARIMBA, "r 2 r 1 r 2 r 1", 57, 54)]
    drone = Figure(STRINGS, "c:8", 50, 50)
    score.play(TICKING, *works, slowing=0)
    score.play(CLOCKWORK, Tune(MUSIC_BOX), *works, slowing=0)
    score.play(CLOCKWORK, Tune(BASSOON, -2), Figure(CELESTA, "r:6 1 2", 69, 54), *works, slowing=0)
    score.play(ESCAPEMENT, Tune(CLARINET, 0, 78), drone, Figure(HARP, "b 1 2 3 4 3 2 1", 45, 56))
    score.play(CLOCKWORK, Tune(MUSIC_BOX), Figure(CELLO, "t:8", 48, 56), drone, *works, slowing=0.12)
    score.play(ONE_STROKE_SHORT, Tune(BELLS, 1, 70), drone, slowing=0.2)
    return score.midi(rest=4)


def ending() -> bytes:
    score = Score(8, 78)
    harp = [Figure(HARP, "b:2 r:6", 38, 72), Figure(HARP, "r 0 1 2 3 4 3 2", 50, 58)]
    full = [*harp, Figure(STRINGS, "c:8", 54, 64), Figure(BASS, "b:4 b:4", 33, 62)]
    score.play(SUNDOWN, Tune(BELLS, 0, 68), Figure(STRINGS, "c:8", 54, 52))
    score.play(AIR, Tune(CELLO, -1), Figure(CELESTA, "r:5 0 1 2", 74, 48), *harp)
    score.play(FORTY_YEARS, Tune(OBOE), Figure(CELLO, "t:8", 48, 62), *full, slowing=0.16)
    together: list[Tune | Figure] = [
        Tune(VIOLIN, 0, 88),
        Tune(FLUTE, 1, 66),
        Tune(CELLO, -1, 78),
        Figure(HORN, "t:8", 53),
    ]
    score.play(AIR_AGAIN + SAID, *together, *full, slowing=0.1)
    score.play(WALTZ_FAR_OFF, Tune(MUSIC_BOX, 0, 76), Figure(STRINGS, "c:8", 54, 48), *harp, slowing=0.2)
    score.play(
        "D | D5:8",
        Tune(MUSIC_BOX, 0, 70),
        Figure(STRINGS, "c:8", 54, 46),
        Figure(HARP, "b 1 2 3 4 5 6:2", 50, 54),
    )
    return score.midi(rest=6)
