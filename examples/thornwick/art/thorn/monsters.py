"""The beasts, the wisp and the Barrow King."""

import math
from collections.abc import Iterator

from .colors import AMBER, AURA, BLUE, CREAM, GHOST, GOLD, PLUM, RED, SLATE, STEEL, STONE
from .figure import Figure
from .sprite import Sprite, grown, moved, rim


def _slime(squash: float, lift: int, *, cross: bool = False) -> Sprite:
    s = Sprite(32, 32)
    rx, ry, floor = 8 + squash, 7.5 - squash, 29 - lift
    y = floor - ry * 0.7
    jelly = (s.disc(16, y, rx, ry) | s.disc(17, y - ry, 2, 2)) & (s.y < floor)
    s.round(jelly, PLUM, 4)
    s.fill(jelly & ~rim(jelly) & ~moved(jelly, -1, -2), PLUM, 5)
    s.fill(s.disc(16 - rx * 0.45, y - ry * 0.55, 2, 1.2), CREAM, 6)
    face = (
        ["ee...ee", ".we.ew.", ".......", "..eee..", "..ere.."]
        if cross
        else ["we...we", "ee...ee", "...e..."]
    )
    s.stamp(face, 12, round(y) - 2, {"e": PLUM, "w": CREAM + 6, "r": RED + 4})
    return s.outline().veil(s.disc(16, 29, rx + 1 - lift / 3, 2.6))


def _bat(flap: int, drop: int = 0) -> Sprite:
    s = Sprite(32, 32)
    y = 13 + drop - flap // 3
    wrist, tip = (8, y - 3 + flap * 0.7), (2 + abs(flap) // 3, y + flap * 1.3)
    wing = s.poly(14, y - 1, *wrist, *tip, 6, y + 1 + flap * 0.7, 8, y + 4 + flap / 2, 11, y + 2, 14, y + 4)
    s.fill(wing, RED, 2.6 - (s.y - y - flap / 2) / 6)
    s.fill(s.line(14, y - 1, *wrist, *tip) | s.line(*wrist, 8, y + 3 + flap / 2), PLUM, 4)
    s.put(s.mirrored(), 0, 0)
    body = [
        ".L....C.",
        ".LC..Cc.",
        ".LLLCCc.",
        "LLCCCCCc",
        "LyeCCeyc",
        ".CCCCCc.",
        ".CwccwC.",
        "..CLCc..",
        "..c..c..",
    ]
    s.stamp(
        body,
        12,
        y - 4,
        {"c": PLUM + 2, "C": PLUM + 3, "L": PLUM + 4, "y": GOLD + 5, "e": RED + 4, "w": CREAM + 6},
    )
    return s.outline().veil(s.disc(16, 29, 5, 2))


def _wolf(phase: float, stride: float, bite: int = 0) -> Sprite:
    s = Sprite(40, 32, 3)
    y = 18 + round(math.sin(phase) * (stride / 4 + 0.6))
    for hip, lag, tone in (16, 0.9, 2), (28, 3.6, 2), (14, 0, 4), (27, 2.7, 3):
        foot = hip + math.cos(phase + lag) * stride + (tone == 2) * 2
        lift = max(0, math.sin(phase + lag)) * stride * 0.6
        knee = (hip + foot) / 2 + (hip > 20) * 2
        s.fill(
            s.line(hip, y + 2, knee, y + 6, foot, 28 - lift, foot - 1.5, 28 - lift, width=2.3),
            STEEL,
            tone - 0.6,
        )
    wag = math.sin(phase + 1) * 2
    s.round(s.poly(29, y - 3, 34, y - 4 + wag, 38, y + 1 + wag, 34, y + 1 + wag, 30, y), STEEL, 3)
    fur = s.grain(3, 1) * 0.45
    s.round(s.disc(21, y, 9, 3.8) | s.disc(27, y + 1, 4.4, 4.6), STEEL, 2.6 + fur)
    mane = s.poly(
        10,
        y - 5,
        15,
        y - 7,
        16,
        y - 5,
        19,
        y - 6,
        19,
        y - 3,
        21,
        y - 2,
        18,
        y + 1,
        19,
        y + 3,
        14,
        y + 6,
        10,
        y + 2,
    )
    s.darken(moved(mane, 1, 1))
    s.round(mane, STEEL, 3.3 + fur)
    s.fill(mane & (s.x + y - s.y < 12), STEEL, 5)
    head = [
        "......L..L.",
        ".....LcLLc.",
        "....LLLLCc.",
        "...LeeLCCCc",
        "eLLLyeCCCCc",
        "eLLLLLLCCc.",
        ".WWWWWWLCc.",
        "....WWWLc..",
    ]
    if bite:
        head[5:] = ["eWrWrrLCCc.", "...rrrWLCc.", "..WrWWWLc..", "..WWWW....."]
    key = {
        "c": STEEL + 2,
        "C": STEEL + 3,
        "L": STEEL + 4,
        "W": STEEL + 5,
        "e": SLATE,
        "y": AMBER + 5,
        "r": RED + 2,
    }
    s.stamp(head, 3 - bite, y - 8 + bite, key)
    return s.outline().veil(s.disc(21, 29, 12, 2.6))


def _wisp(phase: float, size: float = 5) -> Sprite:
    s = Sprite(32, 32)
    y = 18 + math.sin(phase)
    for tone, scale in (3, 1), (4, 0.85), (5, 0.68), (6, 0.42):
        rise = (y - s.y).clip(0) / (14 * scale)
        sway = rise * 2.6 * abs((s.y * 0.55 + phase) % math.tau / math.pi - 1) - rise
        tongue = (abs(s.x - 15.5 - sway * 2) < size * scale * (1 - rise)) & (s.y < y)
        s.fill(tongue | s.disc(16, y, size * scale), GHOST, tone)
    s.stamp(["e..e", "e..e"], 14, round(y) - 1, {"e": GHOST + 1})
    s.fill(s.rect(10 + phase // 2 * 5, 11 - phase, 1, 2), GHOST, 5)
    return s.veil(s.disc(16, y - 1, size + 4, size + 5), AURA).veil(s.disc(16, 29, 4, 1.6))


def _king(phase: float, sword: float = -100, *, hand: int = 0, stoop: int = 0) -> Sprite:
    s = Sprite(64, 64, 5)
    y, sway = 22 + round(math.sin(phase)) + stoop, math.cos(phase) * 1.5
    hem = 57 - abs((s.x + phase * 1.27) % 8 - 4)
    cape = s.poly(22, y + 2, 42, y + 2, 48 + sway, 60, 16 + sway, 60) & (s.y < hem + 3)
    s.fill(cape, RED, 1.8 + s.grain(2, 40) * 0.8 - (s.x - 32) / 24)
    robe = s.poly(26, y + 4, 38, y + 4, 40 + sway, 60, 24 + sway, 60) & (s.y < hem + 1)
    s.piece(robe, SLATE, 3.2 + s.grain(2, 30) - (s.x - 32) / 12)
    s.fill((cape | robe) & (s.y > hem - 1), GHOST, 2 + (s.y - hem) / 2)
    s.round(s.poly(25, y + 4, 38, y + 4, 36, y + 16, 27, y + 16), GHOST, 2 + (s.y % 3 == 0) * 1.0)
    s.piece(s.rect(26, y + 16, 12, 3) | s.poly(30, y + 18, 33, y + 18, 33, y + 26, 30, y + 26), GOLD, 3)
    s.round(s.disc(32, y + 17.5, 2.2), RED, 4)
    angle = math.radians(sword)
    dx, dy = math.cos(angle), math.sin(angle)
    grip = 19 + dx * 4, y + 13 + dy * 4
    for shoulder, (x, down) in (23, grip), (41, (47, y + 16 - hand)):
        s.piece(s.line(shoulder, y + 7, x, down, width=5), SLATE, 3)
        s.piece(s.disc(x, down, 2.5), CREAM, 4)
    ruff = s.disc(24, y + 5, 6, 4) | s.disc(40, y + 5, 6, 4) | s.disc(32, y + 4, 9, 4)
    s.piece(ruff, STONE, 5 + s.grain(1, 2) * 0.8 - (s.y - y - 4) / 4)
    x, down = grip
    s.piece(s.line(x + dx * 4, down + dy * 4, x + dx * 17, down + dy * 20, width=3.6), GHOST, 5)
    s.piece(
        s.line(
            x + dx * 3 - dy * 4,
            down + dy * 3 + dx * 4,
            x + dx * 3 + dy * 4,
            down + dy * 3 - dx * 4,
            width=2.2,
        ),
        GOLD,
        4,
    )
    s.piece(
        s.poly(25, y - 8, 38, y - 8, 40, y + 2, 35, y + 5, 32, y + 13, 28, y + 5, 23, y + 2),
        STEEL,
        4 + s.grain(1, 9),
    )
    head = [
        "y....yG....g", "G.y..GG..g.g", "GyG.GyGg.Ggg", "GyGGGrrGGGgg", "gGGGGRRGgggg", ".sSSSSSSSss.",
        ".STTTTTTTSs.", ".eeeeTTeeee.", ".exXeTTeXxe.", ".SeeeTSeeeS.", ".STTTeeTSSs.", "..sTTTTTSs..",
        "..eTeTeTee..", "..eeeeeeee..", "...STSTSs...",
    ]  # fmt: skip
    key = {"y": GOLD + 6, "G": GOLD + 4, "g": GOLD + 3, "r": RED + 4, "R": RED + 2, "e": SLATE}
    key |= {"s": CREAM + 2, "S": CREAM + 4, "T": CREAM + 5, "x": GHOST + 4, "X": GHOST + 6}
    s.stamp(head, 26, y - 12, key).outline()
    if hand:
        s.fill(s.disc(48, y + 10 - hand, hand / 3 + 1), BLUE, 5)
        s.fill(s.disc(48, y + 10 - hand, hand / 4), GHOST, 6)
    return s.veil(s.disc(32, 59, 17, 4)).veil(grown(s.opaque), AURA)


def figures() -> Iterator[Figure]:
    turn = [i * math.tau / 6 for i in range(6)]
    slime = Figure("slime", anchor=(16, 28)).act("stand", [_slime(q, 0) for q in (0, 0.6, 1.2, 0.6)], 6)
    slime.act("walk", [_slime(*hop) for hop in ((2, 0), (-1.5, 1), (-1, 5), (0, 6), (-0.5, 3), (1, 0))], 11)
    yield slime.act("attack", [_slime(*hop, cross=True) for hop in ((2.5, 0), (-2, 4), (-1, 8), (3, 0))], 11)

    bat = Figure("bat", anchor=(16, 29))
    for action, fps in ("stand", 10), ("walk", 14):
        bat.act(action, [_bat(flap) for flap in (-6, -1, 6, 2)], fps)
    yield bat.act("attack", [_bat(-7, -2), _bat(-5, 4), _bat(5, 8), _bat(0, 3)], 14)

    wolf = Figure("wolf", anchor=(20, 28))
    for action, frames, fps in (
        ("stand", [_wolf(p, 0) for p in turn], 5),
        ("walk", [_wolf(p, 4) for p in turn], 13),
        ("attack", [_wolf(1.5, 1), _wolf(3, 5, 1), _wolf(3.6, 5, 2), _wolf(5, 2)], 13),
    ):
        wolf.act(action, frames, fps, "left", "up_left", "down_left", "down")
        wolf.act(action, [f.mirrored() for f in frames], fps, "right", "up_right", "down_right", "up")
    yield wolf

    wisp = Figure("wisp", anchor=(16, 29))
    for action in "stand", "walk":
        wisp.act(action, [_wisp(p) for p in turn], 10)
    yield wisp.act("attack", [_wisp(i, size) for i, size in enumerate((4, 6, 8, 6))], 12)

    king = Figure("king", anchor=(32, 58))
    for action, fps in ("stand", 5), ("walk", 9):
        king.act(action, [_king(p) for p in turn], fps)
    king.act("attack", [_king(4.7, -70), _king(4.7, -50), _king(0, 140, stoop=2), _king(1, 60, stoop=3)], 10)
    king.act("cast", [_king(i, hand=hand) for i, hand in enumerate((6, 11, 15, 17, 15))], 9)
    yield king.act("kneel", [_king(p, 95, stoop=10) for p in turn[::2]], 3)
