"""The hero and the villagers. figures.txt holds their pixels, a letter a colour; limbs are added here."""

from pathlib import Path

from canvas import Canvas
from palette import BLUE, CLEAR, GOLD, PINK, RED, SKIN, WHITE, WOOD

# fmt: off
_INKS = {
    ".": CLEAR, "e": BLUE, "k": PINK + 3, "s": SKIN + 3, "S": SKIN + 4, "w": WHITE + 2, "W": WHITE + 4,
    "h": WOOD + 1, "H": WOOD + 2, "i": WOOD + 3, "b": WOOD + 1, "B": WOOD + 2, "r": RED + 2, "R": RED + 3,
    "c": GOLD + 2, "C": GOLD + 3, "L": GOLD + 4, "t": BLUE + 1, "T": BLUE + 2, "p": PINK + 1, "P": PINK + 2,
}
# fmt: on


def _figure(c: Canvas, name: str, top: int) -> None:
    heading, *rows = Path(__file__).with_name("figures.txt").read_text(encoding="ascii").splitlines()
    for y, row in enumerate(rows):
        for x, letter in enumerate(row.split()[heading.split().index(name)]):
            if _INKS[letter] != CLEAR:
                c.pixels[top + y, 1 + x] = _INKS[letter]


def villager(name: str, frame: int) -> Canvas:
    """Draw a villager, whose head nods in frame 1."""
    c = Canvas(16, 28)
    _figure(c, name, 3)
    c.pixels[1 : 1 + 13 * frame] = c.pixels[: 13 * frame].copy()
    return c.finish(c.oval(8.5, 25.5, 7, 2.5))


def hero(facing: str, frame: int) -> Canvas:
    """Draw the hero standing (frame 0) or in one of the four steps of a walk."""
    c = Canvas(16, 28)
    stride, top = (0, 1, 0, -1, 0)[frame], (2, 2, 1, 2, 1)[frame]
    sideways = facing in {"left", "right"}
    for side in 1, -1:
        swing = stride * side
        x, foot = (6 + swing * 3, 26 - abs(stride)) if sideways else (6.5 + side * 2.5, 26 - 2 * (swing > 0))
        c.paint(c.shape(7 if sideways else x + 1, 19, x + 1, foot - 3, line=3), BLUE, 2 - (side > 0))
        c.block(c.box(x - sideways, foot - 3, 3 + sideways, 3), RED, 2 - (sideways and side > 0))
    _figure(c, "left" if sideways else facing, top)
    hands = [(7 + stride * 2, 17)] if sideways else [(2, 17 - stride), (12, 17 + stride)]
    for x, y in hands:
        c.paint(c.box(x, top + 14, 2, y - 14), GOLD, 4 if x == 2 else 2)
        c.paint(c.box(x, top + y, 2, 2), SKIN, 4)
    if facing == "right":
        c.pixels = c.pixels[:, ::-1].copy()
    return c.finish(c.oval(8.5, 25.5, 7, 2.5))
