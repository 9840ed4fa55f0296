"""Ida, the courier, from the side, the front and the back."""

from dataclasses import replace

from .brush import INK, SUN, Brush, mix, shaded
from .curves import Shape, hung, limb, mirrored, moved, oval, points
from .face import Face, ear, head
from .rig import BRASS, Arms, Legs, Pose, arm, button, far_arm, footfall, legs, near_arm

CAPE, LINING, CAP, HAIR = "#3f6fbe", "#e9b44c", "#34549c", "#9a4524"
BLOUSE, SKIRT, RED, STRAP = "#f6e6c8", "#c98f3c", "#cf3b32", "#8c2c28"
FACE = Face("#f8c9a0", "#5f8f4e", "#7a341e", eye=1.08, nose=0.8, lashes=True)
ARMS = Arms(16, 3.5, BLOUSE, CAP, FACE.skin, hand=0.9)
LEGS = Legs(62, 19, 3.4, "#4d3a5e", "#74432a", 0.55)
HEAD = 1.5 - 119j


def braid(b: Brush, root: complex, way: complex) -> None:
    with b.at(root + way * 4):
        b.form("0 -1, 3.5 4, 1.5 11!, 0 8!, -3 11!, -3.8 4", HAIR, 2)
    for i in (3, 2, 1, 0):
        with b.at(root + way * i, 0.55 if i % 2 else -0.3):
            b.form(oval(0j, 3.6 + (3 - i) * 0.4, 4.8), HAIR, 2, 1)
            b.stroke("-1 -3, -1.6 0, -0.5 3", "#e08a48", 1, 0.7)
    with b.at(root + way * 3.8):
        b.form("0 0!, -6 -3, -6 3, 0 0!, 6 -2.5, 5.5 3.5", RED, 1)


def cap(b: Brush, turn: float, back: bool = False) -> None:
    with b.at(-1j - turn, -0.13 * turn):
        crown = "-19 -12!, -23 -21, -17 -28, 0 -31.5, 17 -29, 23 -22, 19 -12!, 0 -15"
        b.form(crown, CAP, 5, 2)
        b.stroke("-21 -22, -10 -24.5, 8 -25, 21 -22.5", mix(CAP, SUN, 0.35), 0.9, 0.7)
        b.form("-19.5 -11.5!, -20 -16!, 0 -19.5, 20 -16!, 19.5 -11.5!, 0 -14.5", RED, 1.5, 0)
        if back:
            return
        peak = [-14 + 11 * turn - 13j] * 2 + [7 * turn - 15.5j] + [14 + 6 * turn - 13j, 15 + 13 * turn - 9.6j]
        b.form([*peak, 15 * turn - 9.4j, -14.5 + 17 * turn - 10.4j], "#27284a", 1.5, 2.5)
        b.stroke(moved("-7 -12.5, 0 -13, 7 -12.2", 13 * turn), "#b8c4f0", 1, 0.6)
        with b.at(9 * turn - 22.5j):
            b.form("-4.4 -3!, 4.4 -3!, 4.4 3!, -4.4 3!", BRASS, 1.2)
            b.stroke("-4.2 -2.8, 0 0.8!, 4.2 -2.8", "#7a4a1c", 1, 1, 0)


def portrait(b: Brush, pose: Pose) -> None:
    braid(b, -16 + 15j, complex(-1.2, 5.5) + pose.trail(1.8))
    b.form("0 -25, 17 -20, 23 -6, 23.5 6, 21 15!, 10 12, -8 18, -19 14, -24 0, -19 -19", shaded(HAIR), 3)
    head(b, FACE, pose)
    for spot in points("-5 8.5, -2.4 9.6, -0.2 8.4, -3.6 11, 15 8.6, 17.2 9.6, 3 8"):
        b.flat(oval(spot, 0.5), "#b8643c", 0.7)
    b.form(
        "-20 -14, 0 -22, 20 -15, 22 -3!, 16 -8, 12 -12!, 9 -7.5, 3 -6!, "
        "4 -10!, -3 -6.5, -9 -3!, -10 4, -9 12!, -14 8, -18 14, -23 3",
        HAIR,
        2.5,
    )
    b.strokes("-8 -11, -15 -6, -19 3; -2 -11, -8 -8, -12 -2; 14 -11, 18 -9, 20.5 -6", "#e08a48", 1.2, 0.7)
    ear(b, FACE, -15 + 6j)
    cap(b, 1)


def satchel(b: Brush, place: complex, angle: float) -> None:
    with b.at(place, angle):
        b.form("-6 1!, -7 -4.6!, 2 -6!, 3 1!", "#fff4dc", 1, 0.5, 0.6)
        b.form("-1 1!, 0.5 -4!, 7 -2.6!, 6 1!", "#e8d0b8", 1, 0.5, 0.6)
        b.form("-9 -1!, 9 -1!, 10 9, 8 14, 0 14.6, -8 14, -10 9", shaded(RED), 2, 2)
        b.form("-9.4 -1.5!, 9.4 -1.5!, 9.6 6, 6 9, 0 10, -6 9, -9.6 6", RED, 2.2)
        b.stroke("-7.8 1, -7.4 6, 0 8.4, 7.4 6, 7.8 1", SUN, 0.5, 0.6, 0.2)
        b.stroke("0 5, 0 9, 0 13", STRAP, 2.6, 1, 0)
        button(b, 9j, 1.6)


def skirt(b: Brush, swing: complex) -> None:
    def loose(shape: Shape) -> Shape:
        return hung(shape, -76, -42, swing)

    b.form(loose("-16 -45!, 17 -45!, 17.5 -40.5!, 8 -38.6, 0 -39.4, -8 -38.4, -17 -40.5!"), BLOUSE, 2, 2.5)
    cloth = loose("-8.5 -78!, 9 -78!, 13.5 -63, 19 -43!, 9 -40.8, 0 -41.4, -9 -40.6, -18.5 -43!, -13.5 -63")
    b.form(cloth, SKIRT, 6)
    with b.inside(cloth):
        b.stroke(loose("-20 -47.5, -9 -45, 0 -45.4, 9 -45, 20 -47.5"), STRAP, 1.6, 0.85, 0)
        for crease in ("-4 -72, -7 -56, -9 -39", "2 -70, 2 -55, 1.5 -39", "6.5 -73, 9.5 -58, 11.5 -39"):
            b.fold(loose(crease), SKIRT)


def blouse(b: Brush, middle: float) -> None:
    b.form(limb([-108j, -99j], [3.2, 3.6]), FACE.skin, 2)
    b.form("-9 -98, 0 -101, 9 -98, 11 -88, 8.6 -76!, -8.4 -76!, -10 -88", BLOUSE, 4)
    for y in (-92, -87, -82):
        button(b, complex(middle, y), 0.8, CAP)
    b.form("-9 -78.5!, 9.2 -78.5!, 9.8 -74.6!, -9.5 -74.6!", LEGS.leather, 1.5)
    button(b, middle - 76.5j, 1.6)


def side(b: Brush, pose: Pose) -> None:
    lean = 0.05 * pose.reach + (0 if pose.step is None else 0.03)

    def loose(shape: Shape) -> Shape:
        return hung(shape, -100, -60, pose.trail(7))

    with b.at(pose.bob(2.5), lean):
        b.form(loose("-6 -100, 9 -99, 14 -84, 12 -64!, -4 -58, -23 -60!, -17 -84"), shaded(LINING), 4)
    legs(b, pose, LEGS)
    with b.at(pose.bob(2.5), lean):
        far_arm(b, ARMS, 7.5 - 94j, pose)
        skirt(b, 0 if pose.step is None else 2.5 - 2.5 * pose.swing(0.06) ** 2)
        with b.at(-0.9j * pose.breath):
            blouse(b, 4.5)
            b.stroke("8 -98, 1 -83, -8 -69", STRAP, 2.6, 1, 0)
            satchel(b, -9 - 67j, 0.08 + 0.12 * pose.swing(0.15))
            near_arm(b, ARMS, -6 - 93j, pose)
            b.form("4 -102, 11 -99, 15 -91, 16.5 -81!, 11.5 -80!, 9 -90, 5 -97", CAPE, 2.5)
            cape = loose(
                "4.5 -99!, 1 -89, -3 -77!, -11 -73.5, -18 -67, -24 -60!, -21.5 -77, -16 -94, -8 -102"
            )
            b.form(cape, CAPE, 4.5, 2.2)
            with b.inside(cape):
                b.fold(loose("-5 -97, -9 -86, -11 -72"), CAPE, 2.4)
                b.fold(loose("-11 -96, -16 -82, -19 -65"), CAPE, 2.2)
                b.stroke(
                    loose("4 -98, 0.6 -89, -3.4 -77.6!, -11 -74.2, -18 -67.8, -24 -61"), LINING, 1.6, 1, 0.1
                )
            b.form(
                "5 -98.5!, -2 -95.5, -11 -97, -13.5 -101, -8 -105, 0 -102.5, 8 -103.5, 10.5 -100",
                mix(CAPE, "#ffffff", 0.1),
                2,
            )
            button(b, 5 - 98.5j, 1.7)
            with b.at(HEAD, pose.nod - lean, 0.72):
                portrait(b, pose)


def legs_end_on(b: Brush, pose: Pose, toward: int) -> None:
    """A foot that is nearer to the eye is lower in the picture."""
    for x in (-1, 1):
        place = 0j if pose.step is None else footfall(pose.step + (x + 1) / 4, LEGS.stride)[0]
        ankle = complex(x * 4.8, -6 + place.real * 0.17 * toward + place.imag * 0.9)
        leather = mix(LEGS.leather, INK, min(0.4, -place.imag * 0.04))
        b.form(limb([x * 5.5 - 60j, x * 5.4 - 33j, ankle], [4.4, 3.4, 2.6]), LEGS.cloth, 2.4)
        with b.at(ankle, mirror=x < 0):
            b.form("-3.6 -15!, 4 -15!, 3.1 -3, 4.8 2.5, 4.2 6, -3 6, -3.6 2.5, -2.8 -3", leather, 2.2, 0)
            b.form(limb("-2.8 -15, 3.2 -15", [1.7, 1.7]), mix(leather, SUN, 0.18), 1, 0.8)
            b.stroke("-3.4 5.4, 0.6 6.2, 4.6 5.4", INK, 1.4, 0.8, 0.2)
            if toward > 0:
                b.strokes(
                    "-1.4 1.6, 0.6 0.8, 2.8 1.6; -1.4 -4, 1.6 -4; -1.4 -7, 1.6 -7; -1.4 -10, 1.6 -10",
                    SUN,
                    0.9,
                    0.5,
                )


def arms_end_on(b: Brush, pose: Pose, toward: int) -> None:
    for x in (-1, 1):
        raised = pose.gesture * (x > 0)
        reach = pose.reach * (x > 0)
        with b.at(1j * (2.2 * x * pose.swing() - abs(pose.swing())), mirror=x < 0):
            bend = -0.2 + 0.22 * x * pose.swing() + 1.7 * raised
            # Reaching to or from the eye shortens the arm; away from it, the hand also rises in the picture.
            kit = replace(
                ARMS, bone=ARMS.bone * (1 - 0.25 * reach), hand=ARMS.hand * (1 + 0.15 * reach * toward)
            )
            lift, fold = (0.25, 0.5) if toward > 0 else (1.7, 0.9)
            arm(b, kit, 10 - 93j, 0.27 + lift * reach, bend + fold * reach, max(raised, reach))


def front(b: Brush, pose: Pose) -> None:
    sway = pose.swing(0.2)
    with b.at(pose.bob(2)):
        b.form(
            hung("-10 -99, 10 -99, 18 -84, 21 -61!, 0 -58, -21 -61!, -18 -84", -99, -60, 2 * sway),
            shaded(LINING),
            4,
        )
    legs_end_on(b, pose, 1)
    with b.at(pose.bob(2) + 0.6 * sway):
        skirt(b, 2 * sway)
        with b.at(-0.9j * pose.breath):
            blouse(b, 0)
            b.stroke("7 -98, -2 -83, -11 -69", STRAP, 2.6, 1, 0)
            satchel(b, -11 - 66j, 0.15 + 0.08 * sway)
            arms_end_on(b, pose, 1)
            for flip in (False, True):
                with b.at(0j, mirror=flip):
                    b.form(
                        "0 -99!, 5.5 -90, 9 -78!, 15 -76, 21.5 -73!, 19 -87, 14 -98, 6 -102.5", CAPE, 3.5, 2
                    )
                    b.fold("10 -96, 13.5 -87, 15 -76", CAPE)
                    b.stroke("0.6 -98.5, 6 -90, 9.4 -78.6!, 15 -76.8, 21 -74", LINING, 1.4, 1, 0.1)
                    b.form("0 -99!, 6 -96, 12 -99, 9 -104, 4 -102.5", mix(CAPE, "#ffffff", 0.1), 1.5)
            button(b, -99j, 1.7)
            with b.at(HEAD.imag * 1j, pose.nod * 0.6, 0.72):
                braid(b, -16 + 14j, complex(-0.6 + 0.4 * sway, 5.5))
                b.form(
                    "0 -25, 18 -19, 23.5 -2, 21 13, 13 18, -13 18, -21 13, -23.5 -2, -18 -19", shaded(HAIR), 3
                )
                head(b, FACE, pose, 0)
                for spot in points("-12 8.5, -9.4 9.6, -7 8.4, 12 8.6, 9.4 9.6, 7 8.4"):
                    b.flat(oval(spot, 0.5), "#b8643c", 0.7)
                b.form(
                    "-20 -14, 0 -22, 20 -14, 22.5 0, 17.5 13!, 16.5 0, 12 -6, 7 -11!, "
                    "3 -7, -4 -5.5!, -3 -9!, -9 -6, -15 -3!, -17.5 13!, -22.5 0",
                    HAIR,
                    2.5,
                )
                b.strokes("-10 -10, -17 -5, -20 4; 11 -10, 17 -5, 20 3", "#e08a48", 1.2, 0.7)
                cap(b, 0)


def back(b: Brush, pose: Pose) -> None:
    sway = pose.swing(0.2)
    legs_end_on(b, pose, -1)
    with b.at(pose.bob(2) + 0.6 * sway):
        skirt(b, 2 * sway)
        with b.at(-0.9j * pose.breath):
            satchel(b, 11 - 64j, -0.15 + 0.08 * sway)
            arms_end_on(b, pose, -1)
            hem = hung("21.5 -73, 13 -65, 0 -60.5, -13 -65, -21.5 -73", -100, -60, 2.5 * sway)
            cape = [
                *points("0 -104, 13.5 -98.5, 19 -87"),
                hem[0],
                *hem,
                hem[-1],
                *points("-19 -87, -13.5 -98.5"),
            ]
            b.form(cape, CAPE, 7, 2.5)
            with b.inside(cape):
                for crease in ("3 -92, 4.5 -78, 5 -59", "9 -95, 13 -82, 15 -64"):
                    for each in (points(crease), mirrored(crease)):
                        b.fold(hung(each, -100, -60, 2.5 * sway), CAPE, 2.3)
                b.stroke(moved(hem, -0.7j), LINING, 1.6, 1, 0)
            b.form("-11 -102, 0 -105, 11 -102, 8 -93, 0 -88.5!, -8 -93", mix(CAPE, "#ffffff", 0.1), 3, 2)
            with b.at(HEAD.imag * 1j, pose.nod * 0.6, 0.72):
                for flip in (False, True):
                    with b.at(0j, mirror=flip):
                        ear(b, FACE, -20 + 6j)
                b.form("0 -25, 18 -19, 22 -3, 17 12, 5 20, -5 20, -17 12, -22 -3, -18 -19", HAIR, 6, 2.5)
                for x in (-16, -9, -2, 6, 14):
                    b.fold([complex(x, -12), complex(x * 0.9, 4), complex(x * 0.2, 18)], HAIR, 1.6)
                braid(b, 21j, complex(0.9 * sway, 5.5))
                cap(b, 0, back=True)
