"""Draws the font that text falls back on when no other has a letter. Usage: draw_font.py OUTPUT.ttf

Each glyph is a few strokes of a round pen. Its output is kept as libgame/text/last_resort.ttf.
"""

from __future__ import annotations

import math
import struct
import sys
import unicodedata
from itertools import pairwise
from pathlib import Path

Point = tuple[float, float]
Stroke = list[Point]

FAMILY = "Libgame Last Resort"
EM, ASCENT, DESCENT = 1000, 960, 240
UNIT, PEN, BEARING = 46, 40, 58  # A step of the grid, the pen's radius, and the room beside a glyph.

# The baseline is at 0, small letters reach 10, capitals 14 and tails -4. Strokes have `;` between them.
# In one, "x,y" is a point, and "x,y,rx,ry,from,to" is an arc of an ellipse, in degrees.
BOWL, RING = "4,5,4,5,0,360", "6,7,6,7,0,360"
GLYPHS = {
    "A": "0,0 5.5,14 11,0; 1.8,4.3 9.2,4.3",
    "B": "0,7.4 4.7,10.7,3.5,3.3,-90,90 0,14 0,0 5,3.7,3.9,3.7,-90,90 0,7.4",
    "C": "6.2,7,6.2,7,48,312",
    "D": "0,0 0,14 3.8,7,6.4,7,90,-90 0,0",
    "E": "8,14 0,14 0,0 8,0; 0,7.3 7,7.3",
    "F": "8,14 0,14 0,0; 0,7 7,7",
    "G": "6.2,7,6.2,7,50,320 11,6.5 7,6.5",
    "H": "0,0 0,14; 10,0 10,14; 0,7.3 10,7.3",
    "I": "0,0 4,0; 2,0 2,14; 0,14 4,14",
    "J": "6,14 3,3.4,3,3.4,0,-165",
    "K": "0,0 0,14; 8.5,14 0,5; 3,8 9,0",
    "L": "0,14 0,0 7.6,0",
    "M": "0,0 0,14 6.3,2.5 12.6,14 12.6,0",
    "N": "0,0 0,14 10,0 10,14",
    "O": RING,
    "P": "0,0 0,14 4.6,10,4,4,90,-90 0,6",
    "Q": RING + "; 7.4,3.4 11.6,-1.6",
    "R": "0,0 0,14 4.6,10.2,3.9,3.8,90,-90 0,6.4; 4.6,6.4 9,0",
    "S": "4.4,10.5,4.1,3.5,30,250 4.3,3.6,4.4,3.6,70,-155",
    "T": "0,14 10,14; 5,14 5,0",
    "U": "0,14 5,4.8,5,4.8,180,360 10,14",
    "V": "0,14 5.3,0 10.6,14",
    "W": "0,14 3.8,0 8,13 12.2,0 16,14",
    "X": "0,0 9.6,14; 0,14 9.6,0",
    "Y": "0,14 5,6 10,14; 5,6 5,0",
    "Z": "0.3,14 9,14 0,0 9.3,0",
    "a": "3.6,7,3.4,3,145,0 7,0; 7,5.6 3.3,2.8,3.3,2.8,90,300 7,2",
    "b": "0,15 0,0; " + BOWL,
    "c": "4.3,5,4.3,5,48,312",
    "d": "8,15 8,0; " + BOWL,
    "e": "0,5.3 4,5.3,4,4.7,0,180 4.3,5,4.3,5,180,315",
    "f": "1.8,0 4.6,12.3,2.8,2.7,180,70; 0,10 5,10",
    "g": "8,10 4,-0.6,4,3.6,0,-145; " + BOWL,
    "h": "0,15 0,0; 3.8,6.2,3.8,3.8,180,0 7.6,0",
    "ı": "0,0 0,10",
    "i": "0,0 0,10; 0,14",
    "j": "2.4,10 0.2,-1.8,2.2,2.4,0,-95; 2.4,14",
    "k": "0,15 0,0; 6.4,10 0,3.6; 2.4,6 7,0",
    "l": "0,15 2,2,2,2,180,275",
    "m": "0,10 0,0; 3.2,6.7,3.2,3.3,180,0 6.4,0; 9.6,6.7,3.2,3.3,180,0 12.8,0",
    "n": "0,10 0,0; 3.8,6.2,3.8,3.8,180,0 7.6,0",
    "o": "4.3,5,4.3,5,0,360",
    "p": "0,10 0,-4; " + BOWL,
    "q": "8,10 8,-4; " + BOWL,
    "r": "0,10 0,0; 3.8,6,3.8,4,180,75",
    "s": "3.4,7.5,3.1,2.5,30,250 3.3,2.55,3.4,2.55,70,-155",
    "t": "1.7,13 4.1,2.4,2.4,2.4,180,295; 0,10 5,10",
    "u": "0,10 3.8,3.8,3.8,3.8,180,360; 7.6,10 7.6,0",
    "v": "0,10 4,0 8,10",
    "w": "0,10 3,0 6.3,9.6 9.6,0 12.6,10",
    "x": "0,0 7.4,10; 0,10 7.4,0",
    "y": "0,10 4.1,0; 8,10 3.2,-2.6 2.2,-3.8 0.7,-4",
    "z": "0.2,10 6.8,10 0,0 7,0",
    "0": "4,7,4,7,0,360",
    "1": "1,11.4 4.6,14 4.6,0; 1,0 8,0",
    "2": "4,10.3,3.7,3.7,160,-38 0,0 8,0",
    "3": "3.8,10.7,3.6,3.3,150,-95; 3.8,3.7,4.1,3.7,95,-155",
    "4": "6.2,0 6.2,14 0,3.8 8.4,3.8",
    "5": "7.2,14 1.3,14 3.6,4.4,4.3,4.4,130,-145",
    "6": "4,4.3,4,4.3,0,360; 5.2,6,5.2,8,70,190",
    "7": "0,14 8,14 2.6,0",
    "8": "4,10.7,3.5,3.3,0,360; 4,3.7,4,3.7,0,360",
    "9": "4,9.7,4,4.3,0,360; 2.8,8,5.2,8,10,-110",
    "!": "0,14 0,4.4; 0,0.3",
    '"': "0,14.5 0,10.5; 3.4,14.5 3.4,10.5",
    "#": "2,0 4,14; 6.4,0 8.4,14; 0.6,9.6 10.4,9.6; 0,4.4 9.8,4.4",
    "$": "4,10,3.7,3,30,250 4,4,4,3,70,-155; 4,15.4 4,-1.6",
    "%": "2.4,11,2.4,3,0,360; 10.6,3,2.4,3,0,360; 2.6,0 10.4,14",
    "&": "11,0 4.6,11.3,2.7,2.7,215,-45 4,3.6,4,3.6,125,310 10.2,6.4",
    "'": "0,14.5 0,10.5",
    "(": "7,6,7,11,125,235",
    ")": "-4,6,7,11,55,-55",
    "*": "3,14.5 3,8; 0.2,12.9 5.8,9.6; 0.2,9.6 5.8,12.9",
    "+": "0,6 8,6; 4,2 4,10",
    ",": "1.1,0.8 0,-2.6",
    "-": "0,5.5 4.4,5.5",
    ".": "0,0.3",
    "/": "0,-1.5 5.6,15",
    ":": "0,0.3; 0,9",
    ";": "1.1,0.8 0,-2.6; 1,9",
    "<": "8,10 0,6 8,2",
    "=": "0,8.2 8,8.2; 0,3.8 8,3.8",
    ">": "0,10 8,6 0,2",
    "?": "3.3,10.9,3.3,3.1,155,-50 3.2,6 3.2,4.4; 3.2,0.3",
    "@": "7,6,2.8,3.3,0,360; 9.8,9.2 12.1,4.8,2.3,2.3,180,350 7.2,6,7.2,8,0,300",
    "[": "3,15 0,15 0,-3 3,-3",
    "\\": "0,15 5.6,-1.5",
    "]": "0,15 3,15 3,-3 0,-3",
    "^": "0,8.6 3.6,14 7.2,8.6",
    "_": "0,-3 9,-3",
    "`": "0,15 2,12.8",
    "{": "4.4,13,2.2,2,90,180 0,8,2.2,2,0,-90; 0,4,2.2,2,90,0 4.4,-1,2.2,2,180,270",
    "|": "0,15 0,-4",
    "}": "0,13,2.2,2,90,0 4.4,8,2.2,2,180,270; 4.4,4,2.2,2,90,180 0,-1,2.2,2,0,-90",
    "~": "2.1,5.3,2.2,1.8,165,35 6.3,6.7,2.2,1.8,215,345",
    "¡": "0,-4 0,5.6; 0,9.7",
    "¢": "4.3,7,4.3,4.6,48,312; 4.3,14 4.3,0",
    "£": "5.4,10.8,3.2,3.2,35,180 2.2,2.6 0.4,0 8.4,0; 0,7 5.8,7",
    "¤": "4,7,3,3,0,360; 0,3 1.8,4.8; 8,3 6.2,4.8; 0,11 1.8,9.2; 8,11 6.2,9.2",
    "¥": "0,14 4.5,7 9,14; 4.5,7 4.5,0; 1,6.6 8,6.6; 1,3.4 8,3.4",
    "¦": "0,15 0,8; 0,3 0,-4",
    "§": "3.4,12,2.8,2,25,240 3.4,5.4,3.3,2.6,55,-55; 3.4,0,2.8,2,205,420 3.4,6.6,3.3,2.6,235,125",
    "©": "7,7,7,7,0,360; 7.2,7,3.1,3.4,50,310",
    "ª": "2.4,11.4,2.4,2.6,0,360; 4.8,14 4.8,8.8; 0,5.6 4.8,5.6",
    "«": "3,8.6 0,5.2 3,1.8; 7.4,8.6 4.4,5.2 7.4,1.8",
    "¬": "0,7.4 8,7.4 8,3.4",
    "®": "7,7,7,7,0,360; 4.6,3.6 4.6,10.6 7.4,8.7,2,1.9,90,-90 4.6,6.8; 7.4,6.8 9.4,3.6",
    "¯": "0,14 5.4,14",
    "°": "2.3,11.7,2.3,2.3,0,360",
    "±": "0,7.6 8,7.6; 4,3.8 4,11.4; 0,0 8,0",
    "²": "2.2,12.6,2.1,2,160,-40 0,7.4 4.4,7.4",
    "³": "2.1,12.8,2,1.7,150,-90; 2.1,9.2,2.3,1.9,90,-150",
    "¹": "0,13.2 2,14.5 2,7.4",
    "µ": "0,10 0,-4; 3.8,3.8,3.8,3.8,180,360; 7.6,10 7.6,0",
    "¶": "8,14 3.4,10.6,3.4,3.4,90,270 4.4,7.2; 4.4,14 4.4,-2; 8,14 8,-2",
    "·": "0,6.4",
    "º": "2.5,11.4,2.5,2.6,0,360; 0,5.6 5,5.6",
    "»": "0,8.6 3,5.2 0,1.8; 4.4,8.6 7.4,5.2 4.4,1.8",
    "¿": "3.3,-0.9,3.3,3.1,335,130 3.4,4 3.4,5.6; 3.4,9.7",
    "Æ": "0,0 6.6,14 14.6,14; 8,14 8,0 14.6,0; 8,7.3 14,7.3; 2.1,4.3 8,4.3",
    "Ð": "1.6,0 1.6,14 5.4,7,6.4,7,90,-90 1.6,0; 0,7.2 5.4,7.2",
    "×": "0,2.6 6.8,9.4; 0,9.4 6.8,2.6",
    "Ø": RING + "; 0.4,-0.6 11.6,14.6",
    "Þ": "0,0 0,14; 0,11 4.6,7.2,4,3.8,90,-90 0,3.4",
    "ß": "0,0 3.4,11.6,3.4,3.4,180,-80; 4.2,4.1,3.8,4.1,92,-110",
    "æ": "3.4,7,3.1,3,145,0 6.5,3; 6.5,5.4 3.1,2.7,3.1,2.7,90,350;"
    " 6.5,5.4 10,5.4,3.5,4.6,0,180 10.3,5,3.8,5,180,315",
    "ð": "4.2,4.6,4.2,4.6,0,360; 0.4,5,8,10.4,0,76; 2.4,11.4 7.4,14.2",
    "÷": "0,6 8,6; 4,10; 4,2",
    "ø": "4.3,5,4.3,5,0,360; 0.2,-0.6 8.4,10.6",
    "þ": "0,15 0,-4; " + BOWL,
    "Œ": "15,14 6,7,6,7,90,270 15,0; 8,0 8,14; 8,7.3 14.2,7.3",
    "œ": "3.7,5,3.7,5,0,360; 7.4,5.4 10.9,5.4,3.5,4.6,0,180 11.2,5,3.8,5,180,315",
    "–": "0,5.5 8.4,5.5",
    "—": "0,5.5 17,5.5",
    "‘": "1.4,14.6 0,12.4 0.2,11.4; 0.3,11.4",
    "’": "0,11 1.4,13.2 1.2,14.2; 1.1,14.2",
    "“": "1.4,14.6 0,12.4 0.2,11.4; 0.3,11.4; 5.4,14.6 4,12.4 4.2,11.4; 4.3,11.4",
    "”": "0,11 1.4,13.2 1.2,14.2; 1.1,14.2; 4,11 5.4,13.2 5.2,14.2; 5.1,14.2",
    "•": "0.9,6.4,0.9,0.9,0,360; 0.9,6.4",
    "…": "0,0.3; 5,0.3; 10,0.3",
    "€": "7.4,7,5.6,7,55,305; 0,8.6 7.4,8.6; 0,5.4 6.6,5.4",
}
GLYPHS["\u00ad"] = GLYPHS["\u2010"] = GLYPHS["-"]
GLYPHS["⁄"] = "0,0 8,14"
FRACTIONS = {"¼": "¹", "½": "¹", "¾": "³"}
SMALL_FOUR = "3.6,7.4 3.6,14.5 0,9.4 4.8,9.4"

# Accents as they lie over a small letter, about its middle.
ACCENTS = {
    "\u0300": "-1.4,15.2 0.8,13",
    "\u0301": "-0.8,13 1.4,15.2",
    "\u0302": "-2.3,13 0,15.2 2.3,13",
    "\u0303": "-1.4,13.4,1.5,1.2,170,35 1.4,14.4,1.5,1.2,215,350",
    "\u0308": "-2,13.8; 2,13.8",
    "\u030a": "0,14,1.6,1.6,0,360",
    "\u030c": "-2.3,15.2 0,13 2.3,15.2",
    "\u0327": "0.4,0 0,-2.8,1.7,1.2,90,-135",
}
GLYPHS |= {"¨": ACCENTS["\u0308"], "´": ACCENTS["\u0301"], "¸": ACCENTS["\u0327"]}
MISSING = "0,0 0,14 8,14 8,0 0,0"


def strokes(drawing: str, dx: float = 0, dy: float = 0) -> list[Stroke]:
    """Gives each stroke as a list of points."""
    result = []
    for written in drawing.split(";"):
        points: Stroke = []
        for step in written.split():
            x, y, *arc = map(float, step.split(","))
            if not arc:
                points.append((x + dx, y + dy))
                continue
            rx, ry, start, end = arc
            count = math.ceil(abs(end - start) / 15)
            angles = (math.radians(start + (end - start) * i / count) for i in range(count + 1))
            points += [(x + dx + rx * math.cos(a), y + dy + ry * math.sin(a)) for a in angles]
        result.append(points)
    return result


def draw(character: str) -> list[Stroke]:
    if character in GLYPHS:
        return strokes(GLYPHS[character])
    if character in FRACTIONS:
        below = GLYPHS["²"] if character == "½" else SMALL_FOUR
        return strokes(GLYPHS[FRACTIONS[character]]) + strokes(GLYPHS["⁄"], 3) + strokes(below, 10, -7.4)
    letter, accent = list(unicodedata.normalize("NFD", character))
    body = draw("ı" if letter == "i" else letter)
    xs = [x for stroke in body for x, _ in stroke]
    lift = 3.8 if letter.isupper() and accent != "\u0327" else 0
    return body + strokes(ACCENTS[accent], (min(xs) + max(xs)) / 2, lift)


def headings(stroke: Stroke) -> list[float]:
    return [math.atan2(y2 - y1, x2 - x1) for (x1, y1), (x2, y2) in pairwise(stroke)]


def smooth_parts(stroke: Stroke) -> list[Stroke]:
    """Cuts a stroke at its corners, where the round ends of the two parts then make the join."""
    parts = [[stroke[0]]]
    for point in stroke[1:]:
        part = parts[-1]
        if math.dist(point, part[-1]) < 0.05:
            continue
        turns = headings([*part[-2:], point])
        if abs(math.remainder(turns[-1] - turns[0], math.tau)) > math.radians(35):
            parts.append([part[-1]])
        parts[-1].append(point)
    return parts


def contour(part: Stroke) -> list[tuple[int, int, bool]]:
    """Gives the pen's trace, clockwise: x, y, and whether the point lies on the curve."""
    pen = PEN if len(part) > 1 else PEN * 1.4
    points = []

    def put(at: Point, angle: float, radius: float, on_curve: bool) -> None:
        x, y = at[0] * UNIT + radius * math.cos(angle), at[1] * UNIT + PEN + radius * math.sin(angle)
        points.append((round(x), round(y), on_curve))

    for side, back in ((part, 0), (part[::-1], math.pi)):
        ways = headings(side) or [back]
        for at, before, after in zip(side, [ways[0], *ways], [*ways, ways[-1]], strict=False):
            half = math.remainder(after - before, math.tau) / 2
            put(at, before + half + math.pi / 2, pen / math.cos(half), True)
        for eighths in (3, 1, -1, -3):
            put(side[-1], ways[-1] + eighths * math.pi / 8, pen / math.cos(math.pi / 8), False)
    return points


def glyph(drawing: list[Stroke], width: int | None = None) -> tuple[bytes, int, int]:
    """Gives a glyph's entry in the table of outlines, its advance and its left bearing."""
    contours = [contour(part) for stroke in drawing for part in smooth_parts(stroke)]
    xs, ys, on_curve = zip(*(point for each in contours for point in each), strict=True)
    ink = max(xs) - min(xs)
    left = BEARING if width is None else (width - ink) // 2
    moved = [x - min(xs) + left for x in xs]
    ends = [sum(map(len, contours[: i + 1])) - 1 for i in range(len(contours))]
    data = pack("5h", len(contours), left, min(ys), left + ink, max(ys)) + pack(f"{len(ends) + 1}H", *ends, 0)
    flags, coordinates = [int(on) for on in on_curve], b""
    flags[0] |= 0x40  # The contours overlap.
    for values, short, positive in ((moved, 0x02, 0x10), (list(ys), 0x04, 0x20)):
        for i, (last, value) in enumerate(pairwise([0, *values])):
            if abs(value - last) < 256:
                flags[i] |= short | (positive if value >= last else 0)
                coordinates += pack("B", abs(value - last))
            else:
                coordinates += pack("h", value - last)
    return padded(data + bytes(flags) + coordinates), width or ink + 2 * BEARING, left


def pack(layout: str, *values: int | bytes) -> bytes:
    return struct.pack(">" + layout, *values)


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def checksum(data: bytes) -> int:
    return sum(word for (word,) in struct.iter_unpack(">I", padded(data))) & 0xFFFFFFFF


def search_fields(count: int, size: int) -> tuple[int, int, int]:
    power = count.bit_length() - 1
    return size << power, power, count * size - (size << power)


def character_map(characters: list[str]) -> bytes:
    runs: list[list[int]] = []  # The first code, the last, and what to add to get the glyph.
    for index, code in enumerate(map(ord, characters), 1):
        if runs and runs[-1][1] == code - 1:
            runs[-1][1] = code
        else:
            runs.append([code, code, (index - code) & 0xFFFF])
    firsts, lasts, deltas = zip(*runs, [0xFFFF, 0xFFFF, 1], strict=True)
    count = len(firsts)
    words = [0, 2 * count, *search_fields(count, 2), *lasts, 0, *firsts, *deltas, *[0] * count]
    return pack("4HI", 0, 1, 3, 1, 12) + pack(f"{len(words) + 2}H", 4, 2 * len(words) + 4, *words)


def names() -> bytes:
    texts = {1: FAMILY, 2: "Regular", 3: FAMILY, 4: FAMILY, 5: "Version 1.0", 6: FAMILY.replace(" ", "")}
    records = strings = b""
    for number, text in texts.items():
        records += pack("6H", 3, 1, 0x409, number, 2 * len(text), len(strings))
        strings += text.encode("utf-16-be")
    return pack("3H", 0, len(texts), 6 + len(records)) + records + strings


def tables() -> dict[bytes, bytes]:
    characters = sorted({*GLYPHS, *map(chr, range(0xA0, 0x100)), *" ŠšŽžŸ"})
    glyphs = [glyph(strokes(MISSING))]
    for each in characters:
        glyphs.append(
            (b"", 280, 0) if each.isspace() else glyph(draw(each), 580 if "0" <= each <= "9" else None)
        )
    outlines, advances, _ = zip(*glyphs, strict=True)
    count, widest = len(glyphs), max(advances)
    os2 = pack("Hh3H11h", 4, 550, 400, 5, 0, 650, 600, 0, 75, 650, 600, 0, 350, 2 * PEN, 300, 0) + bytes(10)
    os2 += pack("4I4s3H", 3, 0, 0, 0, b"NONE", 0xC0, ord(characters[0]), ord(characters[-1]))
    os2 += pack("3h2H2I", ASCENT, -DESCENT, 0, ASCENT, DESCENT, 1, 0)
    os2 += pack("2h3H", 10 * UNIT + 2 * PEN, 14 * UNIT + 2 * PEN, 0, 32, 0)
    box = (0, -DESCENT, widest, ASCENT)
    return {
        b"OS/2": os2,
        b"cmap": character_map(characters),
        b"glyf": b"".join(outlines),
        b"head": pack("4I2H2Q4h2H3h", 0x10000, 0x10000, 0, 0x5F0F3CF5, 3, EM, 0, 0, *box, 0, 8, 2, 1, 0),
        b"hhea": pack("I3hH11hH", 0x10000, ASCENT, -DESCENT, 0, widest, 0, 0, widest, 1, *[0] * 7, count),
        b"hmtx": b"".join(pack("Hh", advance, left) for _, advance, left in glyphs),
        b"loca": b"".join(pack("I", sum(map(len, outlines[:i]))) for i in range(count + 1)),
        b"maxp": pack("I14H", 0x10000, count, 512, 32, 0, 0, 2, *[0] * 8),
        b"name": names(),
        b"post": pack("2I2h5I", 0x30000, 0, -100, 2 * PEN, *[0] * 5),
    }


def font() -> bytes:
    parts = tables()
    directory, body, head = pack("I4H", 0x10000, len(parts), *search_fields(len(parts), 16)), b"", 0
    for tag, data in parts.items():
        offset = 12 + 16 * len(parts) + len(body)
        head = offset if tag == b"head" else head
        directory += pack("4s3I", tag, checksum(data), offset, len(data))
        body += padded(data)
    whole = directory + body
    return whole[: head + 8] + pack("I", (0xB1B0AFBA - checksum(whole)) & 0xFFFFFFFF) + whole[head + 12 :]


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    Path(sys.argv[1]).write_bytes(font())
