"""Tobias, the astronomer."""

from .brush import SUN, Brush, mix, shaded
from .curves import Shape, hung, limb, oval, points
from .face import Face, ear, head, mouth, nose
from .rig import BRASS, Arms, Legs, Pose, button, far_arm, legs, near_arm

HAIR, COAT, VEST, SCARF = "#f6f0e8", "#3f7a58", "#3a3868", "#d9893a"
FACE = Face(
    "#ecb994", "#6f9cc0", HAIR, eye=0.88, lid=0.2, nose=1.5, smile=0.2, brows=3.2, worry=2.4, old=True
)
ARMS = Arms(22, 4.4, COAT, "#2c5544", FACE.skin, hand=1.1)
LEGS = Legs(80, 17.5, 3.7, "#6c5a60", "#50322a", 0.2, foot=1.2)
HEAD = 6 - 147j


def portrait(b: Brush, pose: Pose) -> None:
    b.form("12 -17, 21 -16, 26 -12!, 23 -9!, 26 -3!, 20 2", HAIR, 2)
    head(b, FACE, pose)
    b.glow(1 - 17j, 8, "#fff0d8", 0.6, 0.5)
    b.strokes("-4 -22, -3 -28, 3 -31; -7 -21, -9 -27, -6 -31; -1 -22, 2 -26, 7 -27", HAIR, 1.2)
    b.form(
        "-9 -18!, -10 -9, -11 2, -15 14, -24 15!, -22 10!, -29 6!, "
        "-24 2!, -30 -6!, -23 -7!, -26 -16!, -18 -16",
        HAIR,
        3,
    )
    b.strokes(
        "-12 -13, -18 -11, -23 -13; -13 -6, -19 -3, -25 -4; -16 6, -20 7, -24 6", shaded(HAIR), 0.8, 0.7
    )
    beard = (
        "-12 1!, -7 9, 1 12, 9 11, 16 11, 20.5 7!, 23 18, 21 31, "
        "17 41, 16 52!, 10 46!, 8 50!, 1 40, -8 29, -14 15"
    )
    b.form(hung(beard, 10, 50, 2.5j * pose.mouth + pose.trail(2)), HAIR, 4.5, 2.5)
    b.strokes(
        "-8 14, -4 26, 3 36; 3 24, 6 35, 10 44; 12 25, 13 35, 14 45; 19 20, 18 29, 16 36",
        shaded(HAIR),
        1,
        0.65,
    )
    with b.at(8.5 + 18j):
        mouth(b, FACE, pose.mouth)
    b.form(
        "9 11.5!, 2 11.5, -3 16, -8 17!, -2 19.5, 5 17.5, 9 15!, 13 17.5, 19 18.5, 24 15.5!, 19 14, 15 11",
        HAIR,
        1.5,
        1.2,
        0.7,
    )
    nose(b, FACE)
    ear(b, FACE, -14.5 + 3j)
    for centre, wide in ((-0.8 + 3j, 5.8), (15.2 + 3j, 4.8)):
        ring = oval(centre, wide, 5.6)
        b.flat(ring, "#ffffff", 0.12)
        b.stroke(ring + ring[:2], "#a8742c", 0.9, 1, 0)
    b.strokes("5 2, 7.6 0.6, 10.4 2; -6.6 2, -10 0.6, -14 -0.5", "#a8742c", 1.1)


def side(b: Brush, pose: Pose) -> None:
    def loose(shape: Shape) -> Shape:
        return hung(shape, -100, -28, pose.trail(5) + 1.5 * pose.swing(0.1))

    with b.at(pose.bob(2)):
        b.form(loose("-10 -100, 12 -100, 17 -31!, -20 -29!"), shaded("#7c3c44"), 5)
    legs(b, pose, LEGS)
    with b.at(pose.bob(2) - 0.9j * pose.breath):
        far_arm(b, ARMS, 11 - 119j, pose)
        b.form("-4 -127, 11 -126, 14 -105, 13 -80!, 8 -83!, 3 -79!, -6 -84", VEST, 3)
        for star in points("6 -104, 10 -99, 5.5 -95, 10 -90, 6 -86"):
            b.flat(oval(star, 0.7), SUN)
        b.form(loose("7 -129, 14 -123, 16 -104, 17.5 -75, 22 -30!, 15 -28!, 12.5 -70, 11.5 -100"), COAT, 3)
        coat = loose(
            "2 -129!, 3 -108, 3.5 -86, 3.5 -60, 3 -27!, -9 -25.5, "
            "-23 -29!, -16.5 -65, -12.5 -92, -15 -113, -10 -126"
        )
        b.form(coat, COAT, 5, 2.5)
        with b.inside(coat):
            b.fold(loose("-9 -86, -12 -58, -15.5 -26"), COAT, 2.8)
            b.fold(loose("-3 -64, -4.5 -45, -5.5 -25"), COAT, 2.4)
            b.stroke(loose("2.6 -86, 2.6 -60, 2 -28.4!, -9 -27, -23 -30.4"), mix(COAT, SUN, 0.5), 0.8, 0.8, 0)
        b.form(limb("-10 -70, -16 -83", [2, 2.2]), "#f2e2bc", 1.4)
        b.form(loose("-13.5 -73!, -2 -72!, -2.4 -66.5!, -14.4 -67.5!"), ARMS.cuff, 1.4)
        b.form("-5 -130!, 2 -129!, 3.6 -101!, -4.5 -116!, -2 -119!, -7 -122!", ARMS.cuff, 1.6)
        for y in (-97, -88, -79):
            button(b, complex(0.8, y), 1.3, BRASS)
        near_arm(b, ARMS, -8 - 119j, pose)
        b.form(
            hung("-8 -131, -4 -128, -13 -116, -15 -100!, -21.5 -102!, -18 -120", -130, -100, pose.trail(6)),
            SCARF,
            2.5,
        )
        b.form("-9 -134, 2 -136, 12 -133, 12 -126, 0 -124, -10 -127", SCARF, 2.5)
        b.fold("-8 -131, -2 -128, 6 -128", SCARF, 1.2)
        with b.at(HEAD, pose.nod + 0.04, 0.7):
            portrait(b, pose)
