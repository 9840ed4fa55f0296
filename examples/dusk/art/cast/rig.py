"""Poses, legs, arms and hands. A figure faces right, with its feet at the origin."""

import cmath
import math
from dataclasses import dataclass

from .brush import INK, SUN, Brush, Paint, mix, shaded
from .curves import down, joint, limb, oval, unit

BRASS = "#e2ac45"


@dataclass(frozen=True)
class Pose:
    step: float | None = None  # How far through two paces, from 0 to 1.
    breath: float = 0
    blink: bool = False
    mouth: float = 0
    gesture: float = 0
    reach: float = 0
    asleep: bool = False

    def swing(self, lag: float = 0) -> float:
        """1 when the near foot is forward."""
        return 0 if self.step is None else math.cos(math.tau * (self.step - lag))

    def bob(self, depth: float) -> complex:
        return 1j * depth * self.swing(0.04) ** 2

    def trail(self, far: float) -> complex:
        """How loose cloth follows."""
        if self.step is None:
            return complex(-0.5 * self.breath, 0)
        return complex(-far * (0.6 + 0.5 * self.swing(0.15) ** 2), -far * 0.4 * self.swing(0.12) ** 2)

    @property
    def nod(self) -> float:
        return 0.03 * self.gesture - 0.06 * self.mouth - 0.012 * self.breath


@dataclass(frozen=True)
class Legs:
    hip: float
    stride: float  # How far a foot goes before and behind the hip.
    girth: float
    cloth: Paint
    leather: Paint
    shaft: float  # The part of the shin that the boot covers.
    apart: float = 5
    foot: float = 1


def footfall(phase: float, stride: float) -> tuple[complex, float]:
    """Where a foot is, and its tilt. On the ground it goes back evenly, so that it does not slide."""
    phase %= 1
    if phase < 0.5:
        tilt = -0.35 * max(0, 1 - phase / 0.12) + 0.6 * max(0, phase - 0.3) / 0.2
        return complex(stride * (1 - 4 * phase), -8 * max(0, tilt)), tilt
    t = phase * 2 - 1
    lift = 4.8 * (1 - t) ** 2 + stride * 0.17 * math.sin(math.pi * t**0.7)
    return complex(-stride * math.cos(math.pi * t), -lift), 0.6 + 0.3 * math.sin(math.pi * t) - 0.95 * t


def legs(b: Brush, pose: Pose, kit: Legs) -> None:
    for side in (1, -1):
        hip = complex(side * kit.apart * 0.7, -kit.hip) + pose.bob(2.5)
        place, tilt = complex(side * kit.apart - 1, 0), 0.0
        if pose.step is not None:
            place, tilt = footfall(pose.step + (side + 1) / 4, kit.stride)
            place += side * kit.apart * 0.3 - 1
        ankle = place - 6j - (side + 1) * 0.8j
        bone = abs(ankle - hip) / 2 + 0.03 if pose.step is None else (kit.hip - 7.2 - (side + 1) * 0.8) / 2
        knee = joint(hip, ankle, bone)
        cloth, leather = (mix(c, shaded(c), 0.3 * (side + 1)) for c in (kit.cloth, kit.leather))
        g = kit.girth
        b.form(limb([hip, knee, (knee * 2 + ankle) / 3, ankle], [g * 1.3, g, g, g * 0.7]), cloth, g * 0.7)
        top = ankle + (knee - ankle) * kit.shaft
        b.form(limb([top, (top + ankle) / 2, ankle], [g * 1.08, g * 0.95, g * 0.8]), leather, g * 0.6, 0)
        with b.at(ankle, tilt, kit.foot):
            b.form("-3.2 -2, 0 -2.5, 3.2 -1.5, 6 1, 10.5 2, 11.5 5.5!, -4 5.5!, -4.2 2", leather, 2, 0, 0.5)
            b.stroke("-4.2 5.5, 4 5.4, 11.8 5.4", mix(leather, INK, 0.7), 1.6, 1, 0.1)
            b.stroke("5 1.8, 8 2.3, 10 3.2", SUN, 1, 0.4)
        across = unit(knee - ankle) * 1j * g * 1.15
        b.form(limb([top - across * 0.8, top + across * 0.8], [1.7, 1.7]), mix(leather, SUN, 0.18), 1, 0.8)


def hand(b: Brush, wrist: complex, way: complex, skin: Paint, spread: float, size: float = 1) -> None:
    with b.at(wrist, cmath.phase(way), size):
        b.form(
            limb([1.5 - 0.8j, 4 - 2.8j - spread * 1j, 6.2 - 3j - spread * 2j], [1.4, 1.1, 0.8]),
            skin,
            0.6,
            0,
            0.7,
        )
        for i, length in enumerate((8.4, 9.6, 10.2, 9.6)):
            y = 1.9 - i * 1.2
            tip = complex(length - 1.2 * (1 - spread), y * (0.8 + spread * 0.9) - 1.0 * (1 - spread))
            b.form(
                limb([complex(4, y), complex(7, y * (1.1 + spread * 0.3)), tip], [0.9, 0.8, 0.65]),
                skin,
                0.4,
                0,
                0.55,
            )
        b.form("-1 -1.8, 2 -2.2, 5.8 -2.4, 6.4 0, 5.6 2.7, 2 2.6, -1 1.8", skin, 1, 0, 0)


@dataclass(frozen=True)
class Arms:
    bone: float
    girth: float
    sleeve: Paint
    cuff: Paint
    skin: Paint
    rolled: bool = False
    hand: float = 1


def arm(b: Brush, kit: Arms, shoulder: complex, lift: float, bend: float, spread: float = 0) -> complex:
    """Draws an arm, swung forward by `lift` and bent by `bend`, and gives the place of its palm."""
    elbow = shoulder + down(lift, kit.bone)
    wrist = elbow + down(lift + bend, kit.bone * 0.9)
    g, way = kit.girth, unit(wrist - elbow)
    end = elbow + way * 2.5 if kit.rolled else wrist - way * 1.5
    if kit.rolled:
        b.form(limb([elbow, (elbow + wrist) / 2, wrist], [g * 0.75, g * 0.7, 2 * kit.hand]), kit.skin, 1.8)
    hand(b, wrist, way, kit.skin, spread, kit.hand)
    middle = (shoulder + elbow) / 2 if kit.rolled else elbow
    b.form(limb([shoulder, middle, end], [g, g * 1.05, g * 0.8]), kit.sleeve, g * 0.7, 1.8)
    b.fold([middle + g * 0.7 - 2j, middle + 0.4j, middle - g * 0.5 + 0.6j], kit.sleeve, 1)
    across = way * 1j * g * 0.68
    b.form(limb([end - across, end + across], [1.9, 1.9]), kit.cuff, 1, 0.8, 0.7)
    return wrist + way * 5


def far_arm(b: Brush, kit: Arms, shoulder: complex, pose: Pose) -> None:
    """The arm that swings against the far leg, gestures, and reaches."""
    swing = pose.swing()
    lift = 0.1 + 0.42 * swing + 0.25 * pose.gesture + 1.3 * pose.reach
    bend = 0.25 + 0.3 * max(0, swing) + 1.5 * pose.gesture + 0.8 * math.sin(math.pi * pose.reach)
    arm(b, kit, shoulder, lift, bend, min(1, pose.gesture * 1.3 + pose.reach))


def near_arm(b: Brush, kit: Arms, shoulder: complex, pose: Pose) -> None:
    swing = pose.swing()
    arm(b, kit, shoulder, -0.16 - 0.42 * swing, 0.35 + 0.35 * max(0, -swing) + 0.2 * pose.gesture)


def button(b: Brush, place: complex, radius: float = 1.2, paint: Paint = BRASS) -> None:
    b.form(oval(place, radius), paint, radius * 0.6, 0.6, 0.5)
    b.flat(oval(place - 0.3j * radius, radius * 0.3), "#fff6d8", 0.8)
