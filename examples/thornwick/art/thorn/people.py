"""All who walk on two legs: heads and bodies from parts.txt, on limbs that are posed here."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .colors import (
    AMBER,
    BLUE,
    CREAM,
    GHOST,
    GOLD,
    HAZE,
    LEAF,
    MOOR,
    PLUM,
    RED,
    SKIN,
    SLATE,
    STEEL,
    STONE,
    WOOD,
)
from .figure import Figure
from .sprite import Sprite, grown

FACINGS = "down", "left", "up", "right"
AIM = {"down": 90, "left": 180, "up": 270}
PARTS = {
    name: list(zip(*(row.split() for row in rows), strict=True))
    for name, *rows in map(str.splitlines, Path(__file__).with_name("parts.txt").read_text().split("\n\n"))
}


@dataclass(frozen=True)
class Person:
    name: str
    body: str
    hair: int  # Its middle tone, as are `cloth` and `trim`.
    cloth: int
    trim: int
    skin: int = SKIN
    weapon: str = ""

    def key(self) -> dict[str, int]:
        key = {"e": SLATE, "w": CREAM + 6, "k": RED + 5, "x": GHOST + 5}
        for letters, first in (
            ("hHij", self.hair - 1), ("cCL", self.cloth - 1), ("rRQ", self.trim - 1),
            ("sST", self.skin + 3), ("bBn", WOOD + 2), ("gGy", GOLD + 3),
        ):  # fmt: skip
            key |= {letter: first + i for i, letter in enumerate(letters)}
        return key


@dataclass(frozen=True)
class Pose:
    facing: str
    step: int = 0  # -1 or 1 with a foot forward.
    sink: int = 0
    blink: bool = False
    swing: int | None = None  # The frame of an attack.

    def angle(self) -> float:
        return math.radians(AIM[self.facing] + (75, -5, -60)[self.swing or 0])

    def hand(self) -> tuple[float, float]:
        """Where the weapon hand is."""
        if self.swing is not None:
            return 16 + math.cos(self.angle()) * 7, 20 + math.sin(self.angle()) * 5
        if self.facing == "left":
            return 16 + self.step * 3, 23 + self.sink - abs(self.step)
        return (10 if self.facing == "down" else 22), 23 + self.sink + self.step


HERO = Person("hero", "tunic", AMBER + 2, BLUE + 3, RED + 3)
OTHERS = (
    Person("elder", "robe", STEEL + 4, PLUM + 2, RED + 2),
    Person("smith", "apron", AMBER + 2, STONE + 3, BLUE + 3),
    Person("herbalist", "robe", CREAM + 4, LEAF + 3, AMBER + 4),
    Person("child", "frock", GOLD + 4, RED + 4, BLUE + 4),
    Person("farmer", "apron", WOOD + 3, CREAM + 4, RED + 3),
    Person("skeleton", "ribs", STEEL + 3, CREAM + 4, RED + 2, CREAM, "rusty"),
    Person("archer", "ribs", STEEL + 3, PLUM + 3, MOOR + 2, CREAM, "bow"),
)


def _legs(s: Sprite, who: Person, pose: Pose) -> None:
    bony = who.skin == CREAM
    for side in 1, -1:
        if pose.facing == "left":
            hip, x, y = 16, 16 + side * pose.step * 3, 29 - (side * pose.step > 0)
        else:
            hip = x = 16 + side * 2
            y = 29 - (side * pose.step > 0) * 2
        far = side > 0 and pose.facing == "left"
        s.fill(s.line(hip, 24, x, y - 1, width=2), CREAM if bony else STONE, (4 if bony else 2) - far)
        toe = -2 if side < 0 or pose.facing == "left" else -1
        s.bevel(s.rect(x + toe, y - 2 + bony, 3, 3 - bony), CREAM if bony else WOOD, 3 - far + bony)


def _arm(s: Sprite, who: Person, shoulder: tuple[float, float], hand: tuple[float, float]) -> None:
    arm = s.line(*shoulder, *hand, width=2.2)
    s.darken(grown(arm) & (s.y > shoulder[1]))
    s.ink[arm] = who.skin + 4 if who.name in ("smith", "skeleton") else who.cloth + (hand[0] <= 16)
    s.bevel(s.rect(round(hand[0]) - 1, round(hand[1]) - 1, 2, 2), who.skin, 4)


def _person(who: Person, pose: Pose) -> Sprite:
    s, view, key = Sprite(32, 32), FACINGS.index(pose.facing), who.key()
    top = 18 + pose.sink + (who.name == "child") * 3 + (who.name == "elder")
    lean = -(pose.facing == "left" and pose.swing in (1, 2))
    x, y = pose.hand()
    y += who.name == "child"
    _legs(s, who, pose)
    s.stamp(PARTS[who.body][view], 9, top, key)
    if pose.facing == "left":
        _arm(s, who, (16, top + 2), (x, y))
    else:
        side = (-1 if pose.facing == "down" else 1) * (5 + (who.body == "apron"))
        _arm(s, who, (16 - side, top + 2), (16 - side * 1.2, max(top + 4, 23 + pose.sink - pose.step)))
        _arm(s, who, (16 + side, top + 2), (x, y))
    head = list(PARTS[who.name][view])
    if pose.blink and who.skin == SKIN:
        head[7] = head[7].replace("e", "s")
    return s.stamp(head, 9 + lean, top - 11, key).outline()


def _bow(s: Sprite, x: float, y: float, angle: float, pull: float) -> None:
    def at(ahead: float, aside: float) -> tuple[float, float]:
        cos, sin = math.cos(angle), math.sin(angle)
        return x + ahead * cos - aside * sin, y + ahead * sin + aside * cos

    s.fill(s.line(*at(-2, -7), *at(1, -4), *at(2, 0), *at(1, 4), *at(-2, 7)), WOOD, 5)
    s.outline().fill(s.line(*at(-2, -6), *at(-2 - pull, 0), *at(-2, 6)), CREAM, 4)


def _weapon(kind: str, pose: Pose) -> Sprite:
    """Draw a weapon for a pose, in a frame that is 12 pixels larger than its bearer's on each side."""
    s = Sprite(56, 56)
    x, y = (value + 11.5 for value in pose.hand())
    if kind == "bow":
        angle = math.radians(AIM[pose.facing])
        if pose.swing is None:
            x, angle = {"down": (21, 3.5), "left": (32, 0.2), "up": (29, 5.7)}[pose.facing]
            _bow(s, x, 32 + pose.sink, angle, 0)
        else:
            _bow(s, 28 + math.cos(angle) * 7, 32 + math.sin(angle) * 5, angle, (4, 0, 1)[pose.swing])
    else:
        rest = math.radians({"down": 245, "left": 172, "up": 295}[pose.facing])
        angle = rest if pose.swing is None else pose.angle()
        dx, dy = math.cos(angle), math.sin(angle)
        length = (12 if kind == "steel" else 10) + (pose.swing is not None) * 2
        blade = s.line(x + dx * 3 + 0.5, y + dy * 3 + 0.5, x + dx * length + 0.5, y + dy * length, width=2)
        s.bevel(blade, {"steel": STEEL, "old": STONE, "rusty": AMBER}[kind], 3 if kind == "rusty" else 5)
        guard = s.line(x + dx * 2 - dy * 2, y + dy * 2 + dx * 2, x + dx * 2 + dy * 2, y + dy * 2 - dx * 2)
        s.fill(guard, GOLD if kind == "steel" else WOOD, 4)
        s.outline()
        if pose.swing:
            behind = (np.arctan2(s.y - 32, s.x - 28) - angle) % math.tau
            reach = np.hypot(s.x - 28, (s.y - 32) * 1.1) - length - 7
            arc = (behind < 1.7 / pose.swing) & (reach < 0)
            s.fill(arc & (reach > -3.5 + behind * 2) & ~s.opaque, STEEL, 6)
            s.veil(arc & (reach > -8 + behind * 4), HAZE)
    slung = kind == "bow" and pose.swing is None
    if (pose.facing == "up") != slung:
        s.erase(Sprite(56, 56).put(_person(HERO, pose), 12, 12).opaque)
    return s


def _draw(who: Person | str, pose: Pose) -> Sprite:
    if isinstance(who, str):
        return _weapon(who, pose)
    s = _person(who, pose)
    s.veil(s.disc(16, 29.5, 7, 2.6))
    return Sprite(56, 56).put(s, 12, 12).put(_weapon(who.weapon, pose), 0, 0) if who.weapon else s


def _figure(name: str, who: Person | str, *, fights: bool) -> Figure:
    figure = Figure(name)
    for facing in FACINGS:
        way = "left" if facing == "right" else facing
        actions = [
            ("stand", [Pose(way), Pose(way, sink=1), Pose(way, blink=True)], 5, "000111000111020111"),
            ("walk", [Pose(way, 1, 1), Pose(way), Pose(way, -1, 1)], 9, "0121"),
            ("attack", [Pose(way, i - 1, i % 2, swing=i) for i in range(3)], 16, "0122"),
        ]
        for action, poses, fps, order in actions[: 2 + fights]:
            frames = [_draw(who, pose) for pose in poses]
            figure.act(
                action, [f if way == facing else f.mirrored() for f in frames], fps, facing, order=order
            )
    half = figure.frames[0].width // 2
    figure.anchor = half, half + 13
    return figure


def figures() -> Iterator[Figure]:
    yield _figure("hero", HERO, fights=True)
    for who in OTHERS:
        yield _figure(who.name, who, fights=bool(who.weapon))
    for name, kind in ("sword_worn", "old"), ("steel_sword_worn", "steel"), ("bow_worn", "bow"):
        yield _figure(name, kind, fights=True)
