"""Orrin, the ferryman, who can sleep on his feet."""

from dataclasses import replace

from .brush import Brush, shaded
from .curves import oval
from .face import Face, ear, head, mouth, nose
from .rig import Arms, Legs, Pose, button, far_arm, legs, near_arm

OILSKIN, JERSEY, HAIR = "#efb82e", "#34486c", "#6a4230"
JOWLS = "0 -23, 14 -19, 20 -8, 21 0, 23 9, 20 19, 7 25, -7 23, -17 13, -20 -3, -15 -17"
FACE = Face("#e3a47c", "#70502c", HAIR, JOWLS, 0.9, 0.75, 1.65, 0.5, 2.8, 1.2, old=True)
ARMS = Arms(20, 7, OILSKIN, "#d89a24", FACE.skin, hand=1.4)
LEGS = Legs(58, 12, 6.4, JERSEY, "#33403c", 0.75, 11, 1.45)
HEAD = 6 - 126j


def portrait(b: Brush, pose: Pose) -> None:
    b.form("-12 -20, 22 -16, 26 -6, 10 4, -18 16, -33 13!, -27 -4", shaded(OILSKIN), 4)
    head(b, FACE, pose)
    b.form(
        "-15 -6!, -10 -5!, -9.5 8, -4 16, 3 21.5, 12 21.5, 19 17, 22.6 9!, 24.5 20, "
        "19 29, 13 31!, 10 33!, 5 31.5!, 0 32.5!, -11 27, -18 14",
        HAIR,
        3.5,
        2,
    )
    b.strokes(
        "-13 10, -11 18, -7 24; -3 22, -1 26, 1 30; 8 24, 9 27, 9.5 31; 17 22, 17 25, 15 29",
        "#b89a84",
        0.9,
        0.7,
    )
    with b.at(8 + 17j):
        if pose.asleep:
            b.flat(oval(1j, 2.4, 1 + 2 * pose.breath), "#561c2c")
        else:
            mouth(b, FACE, pose.mouth)
    b.form("9 11, 1 12, -3 18.5!, 4 16.6, 9 15.6, 15 16.6, 21 17.5!, 17 12", HAIR, 1.5, 1)
    nose(b, FACE)
    ear(b, FACE, -16.5 + 4j)
    with b.at(2.5j * pose.asleep):
        b.form("-21 -10, -19 -24, -8 -32, 7 -32, 17 -25, 20 -13", OILSKIN, 6)
        b.strokes("-2 -32, -8 -24, -10 -14; 5 -32, 9 -25, 10 -16", shaded(OILSKIN), 0.9, 0.8)
        b.form(
            "-35 12!, -29 -4, -20 -15, 0 -19, 19 -19, 30 -16!, 23 -10.5, 6 -10.5, -10 -8, -21 1",
            OILSKIN,
            2.5,
            3,
        )
        b.stroke("-30 5, -20 -9, -2 -14.6, 24 -15", shaded(OILSKIN), 0.6, 0.8)


def side(b: Brush, pose: Pose) -> None:
    legs(b, pose, LEGS)
    with b.at(-1.2j * pose.breath):
        far_arm(b, ARMS, 19 - 98j, pose)
        coat = (
            "0 -114, 17 -108, 25 -93, 31 -72, 30 -54, 30 -37!, 12 -33, "
            "-8 -33, -28 -37!, -27 -62, -26 -90, -19 -108"
        )
        b.form(coat, OILSKIN, 10, 3.5)
        with b.inside(coat):
            b.stroke("9 -100, 14.5 -78, 15.5 -56, 14 -32", shaded(shaded(OILSKIN)), 1.1, 0.9, 0.2)
            for crease in (
                "-16 -58, -17 -46, -18 -33",
                "-2 -48, -2.5 -41, -2 -32",
                "-12 -84, -1 -80, 10 -81",
                "-10 -70, 0 -68, 11 -70",
            ):
                b.fold(crease, OILSKIN, 2.4)
            b.strokes(
                "-4 -97, 1 -92, 4 -85; 5 -66, 6 -60, 5.6 -53; -23 -52, -23.6 -46, -24 -40",
                "#fff6c8",
                1.7,
                0.75,
            )
        b.form("-9 -59!, 5 -57.5!, 4.6 -47, -2 -45.5, -9 -48", OILSKIN, 2)
        b.form("-10 -61!, 6 -59.5!, 5.6 -55!, -10 -56.5!", ARMS.cuff, 1.2)
        for toggle in (12 - 89j, 14.6 - 77j, 15.6 - 65j, 15.4 - 53j):
            b.stroke([toggle - 4.5, toggle + 0.4j, toggle + 4.5], "#8a6a40", 1, 1, 0)
            button(b, toggle, 1.7, HAIR)
        b.form("-5 -114, 17 -112, 16 -103, 9 -95!, -1 -103", JERSEY, 3)
        b.form("-12 -117!, -3 -110, 8 -96!, -6 -99!, -16 -109", ARMS.cuff, 2)
        near_arm(b, ARMS, -17 - 98j, pose)
        droop = 0.22 - 0.09 * pose.breath if pose.asleep else pose.nod
        with b.at(HEAD + (2 + 4j) * pose.asleep, droop, 0.78):
            portrait(b, replace(pose, gesture=pose.gesture * 0.5))
