"""Maud, the clockmaker."""

from .brush import SUN, Brush, mix, shaded
from .curves import Shape, hung, limb, oval
from .face import Face, ear, head
from .rig import BRASS, Arms, Legs, Pose, button, far_arm, legs, near_arm

HAIR, SHIRT, SKIRT, APRON = "#c4bcc6", "#5f9a9a", "#6a3b58", "#a5643a"
JAW = "0 -23, 13 -19, 18.5 -8, 19 0, 19.5 8, 16 17, 8.5 23.5, -3 20.5, -13 12, -18 -3, -15 -17"
FACE = Face("#eebd98", "#6a86a8", "#8a7f8c", JAW, 0.92, 0.25, 1.15, 0.25, 1.8, -0.8, old=True, lashes=True)
ARMS = Arms(18, 4.3, SHIRT, mix(SHIRT, "#ffffff", 0.45), FACE.skin, rolled=True)
LEGS = Legs(66, 15, 3.5, "#3c3048", "#4c3030", 0.3)
HEAD = 4 - 124j


def portrait(b: Brush, pose: Pose) -> None:
    b.form(limb("-29 -17, -2 -37", [0.9, 0.9]), BRASS, 0.6)
    b.form(oval(-14 - 24j, 11, 10), HAIR, 4)
    b.strokes("-22 -21, -20 -29, -11 -31; -18 -20, -16 -26, -9 -27", shaded(HAIR), 1)
    b.form(oval(-1 - 5j, 21.5, 20), HAIR, 4)
    head(b, FACE, pose)
    b.form(
        "9 -17!, 2 -13, -7 -8, -11 1!, -16 4, -17 11!, -22.5 -2, "
        "-18 -18, -3 -26, 12 -23.5, 20 -15, 21 -5!, 16 -13",
        HAIR,
        3,
    )
    b.strokes("7 -19, -5 -16, -17 -6; 5 -22, -6 -21, -17 -14; -4 -11, -12 -5, -19 0", shaded(HAIR), 0.9, 0.9)
    b.strokes(
        "4 -17.5, -6 -13, -14 -5; 2 -23.5, -7 -23, -14 -19; -10 -2, -9 6, -11.5 13", "#fff8f4", 1.1, 0.9
    )
    ear(b, FACE)
    b.stroke("-21.5 -8, -8 -15, 8 -17.5, 19.5 -14.5", "#583428", 2.2, 1, 0.2)
    with b.at(11 - 17.5j, -0.45):
        b.form("-3 -4.4!, 6 -3.8!, 6 3.8!, -3 4.4!, -4.4 0", BRASS, 2, 2)
        b.form(oval(6, 2.8, 4.3), "#8a5a24", 1, 0)
        b.flat(oval(6.3, 1.8, 3.2), "#a8dcec")
        b.stroke("5.8 -2.2, 5.4 -0.6, 5.8 0.6", "#ffffff", 1)


def side(b: Brush, pose: Pose) -> None:
    def loose(shape: Shape) -> Shape:
        return hung(shape, -80, -18, pose.trail(2) + 2.2 * pose.swing(0.1))

    legs(b, pose, LEGS)
    with b.at(pose.bob(1.8)):
        far_arm(b, ARMS, 10 - 98j, pose)
        b.form(
            loose("-10 -82!, 11 -82!, 16 -60, 21 -18!, 10 -15, 0 -16, -10 -14.5, -22 -18!, -17 -60"),
            SKIRT,
            7,
            3,
        )
        for crease in ("-9 -70, -13 -45, -15 -16", "-5 -55, -6 -35, -6 -15", "8 -40, 9 -28, 10 -15"):
            b.fold(loose(crease), SKIRT, 2.6)
        with b.at(-0.9j * pose.breath):
            b.form(limb([3 - 113j, 1 - 103j], [3.6, 4]), FACE.skin, 2)
            b.form("-11 -101, 0 -106, 11 -102, 14.5 -91, 11 -78!, -10.5 -78!, -13 -91", SHIRT, 5)
            b.form("4 -101!, -2 -99.5!, -5 -106.5!, 2 -105, 8.5 -106.5!, 9.5 -100.5!", ARMS.cuff, 1.2)
            b.strokes("-0.5 -93, -2.5 -100, -5.5 -104; 11.5 -93, 11 -99, 9 -103.5", shaded(APRON), 2.2)
            apron = loose(
                "-1.5 -95!, 12.5 -95!, 14.5 -88, 12.8 -79, 17.5 -60, 20.5 -32!, "
                "8 -29, -7 -31!, -8.5 -58, -7 -78!, -2.5 -84"
            )
            b.form(apron, APRON, 4.5, 2)
            b.fold(loose("-1 -54, -0.5 -42, 0 -30"), APRON)
            b.fold(loose("11 -54, 12.5 -42, 13 -30"), APRON)
            b.stroke(loose("-5.5 -33, 8 -31.2, 18.8 -33.6"), SUN, 0.5, 0.6, 0)
            b.stroke("-11 -79.5, 1 -78, 13 -79.5", "#583428", 2.2, 1, 0)
            b.strokes("-11 -79, -17 -82, -16 -77, -11 -79; -11 -79, -15 -73, -16 -65", "#583428", 1.6)
            for x, tall, paint in ((3.5, 73, "#d8d4dc"), (7, 75, "#c8452f"), (10.5, 72, BRASS)):
                b.form(limb([complex(x + 0.5, -64), complex(x, -tall)], [0.7, 1.1]), paint, 0.6, 0.6, 0.6)
            b.form("0.5 -67!, 14 -67!, 14 -58, 7.5 -55.5, 1 -58", mix(APRON, SUN, 0.12), 2)
            button(b, 0.2 - 93.5j, 1)
            button(b, 11.2 - 93.5j, 1)
            b.stroke("0.5 -93, 2 -87, 7 -86", BRASS, 0.7, 1, 0)
            button(b, 8 - 85.5j, 2.3)
            near_arm(b, ARMS, -8 - 98j, pose)
            with b.at(HEAD, pose.nod + 0.03, 0.7):
                portrait(b, pose)
