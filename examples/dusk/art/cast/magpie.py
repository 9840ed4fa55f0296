"""The magpie."""

import math

from .brush import Brush
from .curves import limb, oval
from .rig import Pose

BLACK, WHITE, BLUE, GREEN = "#24223a", "#fbf4ea", "#2f62b0", "#27706c"
HEAD = 7 - 23j


def wing(b: Brush, beat: float) -> None:
    """Spread: straight up at 1, and down at -1."""
    for i in range(7):
        root = complex(1 - i * 1.1, -17)
        tip = root + complex(-6 - i * 1.9, -(23 - i * 1.7) * beat - 1)
        b.form(
            limb([root, (root + tip) / 2 + 1.5, tip], [1.8, 2.3, 0.8]), BLACK if i < 4 else BLUE, 0.8, 0, 0.4
        )
        if i < 4:
            b.stroke(
                [root * 0.6 + tip * 0.4 + 1, root * 0.35 + tip * 0.65 + 1, root * 0.1 + tip * 0.9], WHITE, 2
            )
    b.form([3 - 16j, complex(0, -17 - 9 * beat), complex(-8, -17 - 7 * beat), -7 - 15j], BLUE, 1.5, 0, 0.4)


def side(b: Brush, pose: Pose) -> None:
    flying = pose.step is not None
    if not flying:
        b.strokes(
            "-1 -9, -2 -4, -0.5 0; 3 -9, 2 -4, 3.5 0; -3 0.4, 0 -0.3, 2.5 0.6; 1.5 0.4, 4 -0.3, 7 0.6",
            BLACK,
            1.3,
        )
    with b.at(-13j + 1.5j * pose.swing(), 0.4 * flying + 0.1 * pose.mouth), b.at(13j):
        with b.at(-6 - 11j, 0.22 * pose.breath + 0.2 * pose.mouth):
            b.form("1 -2.5, -10 1.5, -22 7.5, -23 10!, -17 9.6, -8 6, 2 2.5", GREEN, 1.5, 0, 0.6)
            b.stroke("-3 1, -12 4.6, -21 8.6", "#7a62c8", 1.4, 0.9)
        body = "5 -23, 10.5 -18, 9 -11, 2 -6.6, -8 -8.6, -7 -14, -1 -20"
        b.form(body, BLACK, 2, 0, 0.6)
        with b.inside(body):
            b.form("9 -12.5!, 3 -15, -4 -12, -4 -6!, 6 -6", WHITE, 2, 0, 0)
        if not flying:
            b.form("4 -18, 3 -13, -4 -9.6, -13 -8!, -7 -14.6, -1 -19.5", BLUE, 1.8, 0.8, 0.5)
            b.strokes("0 -13.6, -5 -11.4, -11 -8.8; -1 -15.4, -5 -13.4, -9 -11", BLACK, 0.6)
            b.form("4 -18.6, 1 -15.8, -5.5 -15.4!, -1 -19.8", WHITE, 0.8, 0, 0)
        with b.at(HEAD, 0.18 * pose.breath - 0.3 * pose.mouth - 0.4 * flying):
            with b.at(3.5, 0.5 * pose.mouth):
                b.form("0 0!, 6.5 0.4!, 3 1.6, 0 2!", "#4a465c", 0.5, 0, 0.4)
            b.form("3.5 -2!, 7.5 -1.4, 11 0.4!, 3.5 0.6!", "#5c586e", 0.6, 0, 0.4)
            b.form("-5 1, -3.6 -3.6, 0.6 -4.8, 4.4 -2.4, 4.6 2, 3 6, -4 5", BLACK, 1.4, 0, 0)
            b.stroke("-3.4 -1.6, -1.4 -3.6, 2 -3.6", "#6f8ce0", 1, 0.7)
            if pose.blink:
                b.stroke("0.2 -1, 1.5 -0.3, 2.8 -1", "#b8b4d0", 0.6)
            else:
                b.flat(oval(1.5 - 0.9j, 1.5), "#d8b878")
                b.flat(oval(1.65 - 0.9j, 1.1), "#0c0814")
                b.flat(oval(1.2 - 1.3j, 0.4), "#ffffff")
        if pose.step is not None:
            wing(b, 0.15 + 0.85 * math.cos(math.tau * pose.step))
