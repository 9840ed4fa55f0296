"""Faces. A head is 46 high, with the origin between its ears."""

from dataclasses import dataclass

from .brush import INK, Brush, Paint, mix, shaded
from .curves import Shape, between, moved, oval
from .rig import Pose

FRONT = "0 -23, 14 -19, 19 -8, 19 0, 18 8, 12 17.5, 0 22, -12 17.5, -18 8, -19 -4, -14 -19"
TURNED = "0 -23, 14 -19, 19.5 -8, 19.5 0, 20.5 8, 16.5 17, 7 22, -4 20, -14 12, -19 -3, -15 -17"


@dataclass(frozen=True)
class Face:
    skin: Paint
    iris: Paint
    brow: Paint
    outline: Shape = TURNED
    eye: float = 1
    lid: float = 0  # How far the upper lid droops.
    nose: float = 1
    smile: float = 1
    brows: float = 1.4
    worry: float = 0  # Lifts the inner ends of the brows.
    old: bool = False
    lashes: bool = False


def eye(b: Brush, face: Face, pose: Pose, look: float) -> None:
    """Drawn with its outer corner on the left."""
    crease = shaded(face.skin)
    b.glow(-1.5j, 7, crease, 0.3, 0.85)
    if pose.blink or pose.asleep:
        b.stroke("-4.8 0.4, -2 2.2, 1.5 2.3, 4.2 0.8", INK, 1.6, 1, 0.6)
    else:
        top = -4.2 + 4.2 * face.lid
        lid = [-4.5 + 0.6j, complex(-2.6, top * 0.8), complex(1.2, top), 4.1 + 0.9j]
        white = [lid[0], *lid, lid[-1], 1.5 + 3.5j, -2 + 3.4j]
        b.flat(white, "#fff6ea")
        with b.inside(white):
            b.flat(oval(look + 0.1j, 3.0, 3.6), mix(face.iris, INK, 0.45))
            b.flat(oval(look + 1.1j, 2.3, 2.2), face.iris)
            b.flat(oval(look + 0.1j, 1.6, 1.9), INK)
            b.stroke(moved(lid, 1j), INK, 1.8, 0.25)
            b.flat(oval(look - 1.1 + (face.lid * 2.5 - 1.2) * 1j, 0.9), "#ffffff")
        b.stroke(lid, INK, 1.7, 1, 0.55)
        if face.lashes:
            b.stroke([lid[1], -4.6 - 1.2j, -6.2 - 1.8j], INK, 1.3)
        b.stroke("-3.8 -3.6, -0.5 -5.6, 3.2 -4", crease, 0.7, 0.8)
    if face.old:
        b.strokes(
            "-3.5 4.6, -0.5 5.6, 2.8 4.8; -5.5 1, -7 1.2, -8.6 0.6; -5.2 2.4, -6.6 3.2, -7.8 4.4", crease, 0.7
        )
    raised = -1.3j * pose.gesture - 0.6j * pose.mouth
    brow = [-5.6 - 6.6j, -1.5 - 8.8j, complex(4.2, -7.8 - face.worry)]
    b.stroke(moved(brow, raised), mix(face.brow, INK, 0.35), face.brows + 0.4, 0.7, 0.7)
    b.stroke(moved(brow, raised - 0.2j), face.brow, face.brows, 1, 0.7)


def mouth(b: Brush, face: Face, gape: float) -> None:
    wide = 4.8 + 0.3 * gape
    left, right = complex(-wide, -1.2 * face.smile), complex(wide * 0.9, -1.3 * face.smile)
    lip = mix(face.skin, "#c23c48", 0.5)
    b.stroke([left * 0.6 + 1.6j, (1.9 + 2.8 * gape) * 1j, right * 0.6 + 1.6j], lip, 2, 0.75)
    if not gape:
        b.stroke([left, -1.5 + 0.4j, 1.5 + 0.4j, right], "#6e2a34", 1.15, 1, 0.5)
        return
    low = (0.8 + 2.8 * gape) * 1j
    hole = [left, left, -0.5j, right, right, 2 + low * 0.85, -1.8 + low * 0.85]
    b.flat(hole, "#561c2c")
    with b.inside(hole):
        b.flat(oval(low, 2.8, 1.7), "#dc6a6a")
        b.flat(oval(-0.7j, 4, 1.4), "#fff6ea")


def nose(b: Brush, face: Face, turn: float = 1) -> None:
    with b.at(complex(8.4 * turn, 8.6), 0, face.nose):
        ruddy, crease = mix(face.skin, "#e8705c", 0.3), mix(shaded(face.skin), "#8a3a3a", 0.4)
        if not turn:
            b.glow(0j, 3.6, "#e8705c", 0.45)
            b.stroke("-2.3 1, 0 2.2, 2.3 1", crease, 1)
            return
        b.form("-0.8 -6!, 1.2 -2.8, 3.9 -0.2, 3 2.1, 0 2.5, -2.6 1.3, -1.8 -1.5", ruddy, 1, 0.8, 0)
        b.stroke("0.2 -4.5, 2 -2, 3.9 0, 2.8 2.2, 0.3 2.5", crease, 0.8)
        b.stroke("-2.4 0.4, -2.2 1.8, -0.4 2", crease, 0.7)
        b.glow(1 - 0.6j, 1.5, "#fff0d8", 0.7)


def head(b: Brush, face: Face, pose: Pose, turn: float = 1) -> None:
    """A bare head, seen from the front or, with a `turn` of 1, three-quarters on."""
    outline = between(FRONT, face.outline, turn)
    b.form(outline, face.skin, 3, 3.5, 1.1)
    with b.inside(outline):
        b.glow(complex(-11 + 7 * turn, 10), 7, "#ee6a5c", 0.45, 0.8)
        b.glow(complex(11 + 6.5 * turn, 10), 6, "#ee6a5c", 0.45, 0.8)
        if face.old:
            b.strokes(
                "3.5 10.5, 0.8 13, 0 17; 14 11, 15.4 13, 15.2 16; -2 -12, 6 -13.5, 14 -12",
                shaded(face.skin),
                0.8,
                0.8,
            )
        with b.at(complex(-8 + 7 * turn, 2), 0, face.eye):
            eye(b, face, pose, 0.2 + 0.5 * turn)
        with b.at(complex(8 + 6.3 * turn, 2), 0, face.eye * (1 - 0.12 * turn), mirror=True):
            eye(b, face, pose, 0.2 - 0.7 * turn)
    with b.at(complex(7.4 * turn, 15)):
        mouth(b, face, pose.mouth)
    nose(b, face, turn)


def ear(b: Brush, face: Face, place: complex = -15 + 5j) -> None:
    with b.at(place):
        b.form(
            "2.5 -2.5, -1 -4.6, -3.6 -2, -2.6 2.6, 0.6 5, 2.8 3", mix(face.skin, "#e8705c", 0.2), 1, 0.8, 0.8
        )
        b.stroke("0.8 -1.6, -1.4 -2, -1.2 1, 0.8 2.4", shaded(face.skin), 1)
