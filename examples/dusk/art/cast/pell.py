"""Mrs Pell, of the tea house."""

from .brush import Brush, shaded
from .curves import hung, limb, oval, points, scallops
from .face import Face, ear, head
from .rig import BRASS, Arms, Legs, Pose, arm, button, far_arm, legs

DRESS, LINEN, HAIR, SCARF = "#c4525e", "#fbf0dc", "#3c2830", "#3f9490"
CHEEKS = "0 -23, 14 -19, 20 -8, 20.5 0, 23 9, 19 19, 7 24, -7 22, -16 13, -20 -3, -15 -17"
FACE = Face("#c98a60", "#6a3c20", HAIR, CHEEKS, 0.98, 0.15, 1.05, 1.7, 1.5, 0.6, lashes=True)
ARMS = Arms(16, 5.8, DRESS, LINEN, FACE.skin, rolled=True)
LEGS = Legs(56, 10, 3.8, LINEN, "#5a2c34", 0.08, 6, 0.9)
HEAD = 3 - 117j


def portrait(b: Brush, pose: Pose) -> None:
    for curl in points("-17 13, -21 5, -22 -4, 20 -6, 18 -12"):
        b.form(oval(curl, 5.6), HAIR, 2)
    head(b, FACE, pose)
    b.stroke("0 21, 7 22, 14 20.4", shaded(FACE.skin), 0.7, 0.7)
    b.flat(oval(-2 + 13j, 0.65), HAIR)
    for curl in points("-14 -3, -12 -10, -6 -14, 16 -13.5, 9.5 -15.5, 2 -16"):
        b.form(oval(curl, 4.8, 4.4), HAIR, 1.5, 1)
        b.stroke([curl - 2.5 + 1j, curl - 1 - 2j, curl + 2 - 1j, curl + 1 + 1.2j], "#9a6a58", 0.8, 0.8)
    wrap = "-20 4!, -25 -8, -20 -23, -4 -30, 12 -27, 20.5 -16!, 6 -19, -8 -16.5, -16 -8"
    b.form(wrap, SCARF, 4)
    with b.inside(wrap):
        for dot in points("-21 -8, -17 -16, -10 -21, -13 -26, -3 -25, 4 -22, 13 -21.5, -22 -17, -19 -2"):
            b.flat(oval(dot, 1.1), LINEN, 0.9)
    b.form("6 -27!, -2 -31, -5 -39!, 4 -36", SCARF, 2)
    b.form("6 -27!, 11 -35, 21 -36!, 16 -29", SCARF, 2)
    b.form(oval(6 - 27.5j, 3.2), SCARF, 1.4)
    ear(b, FACE, -15.5 + 6j)
    ring = oval(-15.5 + 13.5j, 2.8, 3.3)
    b.stroke(ring + ring[:2], BRASS, 1.2, 1, 0)


def side(b: Brush, pose: Pose) -> None:
    legs(b, pose, LEGS)
    far_arm(b, ARMS, 15 - 91j - 0.9j * pose.breath, pose)
    frill = scallops([complex(x, -11 - abs(x) ** 2 / 260) for x in range(-27, 28, 6)], 2)
    b.form([*frill, 20 - 25j, -20 - 25j], LINEN, 2, 2)
    skirt = "-15 -74!, 17 -74!, 27 -56, 30 -34, 28 -16!, 13 -13, -12 -13, -28 -16!, -30 -36, -27 -59"
    b.form(skirt, DRESS, 9)
    with b.inside(skirt):
        for row in range(7):
            for column in range(9):
                b.flat(oval(complex(-29 + column * 7 + row % 2 * 3.5, -66 + row * 8), 0.8), LINEN, 0.55)
        for crease in ("-14 -68, -21 -44, -21 -14", "-8 -56, -12 -36, -11 -12"):
            b.fold(crease, DRESS, 2.8)
    hem = scallops("-5 -29, 0.5 -26, 6 -24.5, 12 -24.5, 17.5 -25.5, 23 -27.5, 27.5 -31", 2.2)
    b.form(hung([*points("17 -72!, -4 -72!, -6.5 -52"), *hem, 26 - 54j], -72, -25, pose.trail(1)), LINEN, 5)
    for crease in ("1 -68, 0 -48, 1.5 -28", "8 -66, 10 -48, 10.5 -27", "14 -68, 19 -50, 20 -29"):
        b.fold(crease, LINEN, 1.4)
    with b.at(-0.9j * pose.breath):
        b.form(limb([2 - 106j, 1 - 97j], [5.5, 6]), FACE.skin, 2)
        b.form("-14 -95, 0 -100, 14 -96, 22 -85, 18 -71!, -16 -71!, -18 -84", DRESS, 6)
        b.form("-1 -89!, 18 -89!, 20.5 -82, 17 -71!, -2 -71!", LINEN, 3)
        b.form("-16.5 -73.5!, 1 -72.5, 18.5 -73.5!, 19 -69!, 1 -68, -17.5 -69!", LINEN, 1.6)
        b.form("-17 -71!, -25 -77, -27 -71, -17 -71!, -26 -62!, -21 -60!", LINEN, 1.6)
        b.form("6 -95!, 1 -91.5, -6 -93, -9 -99!, 0 -98.6, 6 -96!, 12 -99!, 14.5 -94, 10.5 -92", LINEN, 1.4)
        button(b, 6 - 94.5j, 1.8, SCARF)
        arm(b, ARMS, -12 - 91j, -0.8, 1.75)
        with b.at(HEAD, pose.nod * 1.5 - 0.05, 0.74):
            portrait(b, pose)
