"""The background: the ground with all that is painted into it, and the walk cells to match."""

import buildings
import ground
import numpy as np
import plants
import props
from canvas import Canvas, Mask, shift
from palette import BLUE, GOLD, GRASS, LEAF, PINK, RED, SAND, SEA, STONE, TONES, WHITE
from PIL import Image

_CELL = 8
_BUSHES = ((176, 180), (264, 168), (310, 176), (444, 180), (542, 182), (44, 160), (146, 158), (742, 148),
           (636, 146), (752, 350), (20, 270), (590, 272), (768, 250))  # fmt: skip
_ROCKS = ((262, 292), (254, 304), (560, 292), (574, 302), (618, 352), (632, 384), (60, 394), (78, 402),
          (150, 384), (20, 340), (676, 424), (774, 408), (226, 346), (238, 352))  # fmt: skip


def _woods(c: Canvas) -> list[tuple[Canvas, int, int]]:
    """Ring the village with trees, as sprites and their top left corners."""
    kinds = [plants.tree(22 + seed % 3 * 2, seed, GRASS if seed > 4 else LEAF) for seed in range(7)]
    kinds += [plants.pine(seed) for seed in range(3)]
    feet = [(x + y % 40, y) for y in (8, 30) for x in range(-20, 820, 36)]
    feet += [(x, y) for y in (62, 92, 124) for x in range(y % 40 + 340, 640, 38)]
    feet += [(x, y) for y in (62, 92) for x in (*range(y % 40 - 20, 130, 38), *range(y % 40 + 640, 820, 38))]
    feet += [(x, y) for y in range(124, 250, 30) for x in (4, 796)] + [(340, 150), (470, 150), (556, 150)]
    return [(c.random.choice(kinds), x - 36 + c.random.randint(-6, 6), y - 64 + c.random.randint(-6, 6))
            for x, y in feet]  # fmt: skip


def _walk_cells(open_ground: Mask, grass: Mask) -> Image.Image:
    def share(mask: Mask) -> Image.Image:
        return Image.fromarray(mask).convert("L").reduce(_CELL)

    kinds = np.where(np.asarray(share(open_ground)) < 200, 0, 1 + (np.asarray(share(grass)) > 127))
    image = Image.fromarray(kinds.astype(np.uint8))
    image.putpalette(bytes.fromhex("000000 ffffff 00ff00"))
    return image


def draw() -> tuple[Canvas, Image.Image, dict[str, Image.Image]]:
    """Give the background, its walk picture, and the masks of its cut-outs by name."""
    c = Canvas(800, 480, seed=7)
    open_ground, grass = ground.draw(c)
    sea = (c.pixels >= SEA) & (c.pixels < SEA + TONES)
    for row in range(3):
        for column in range(5 - row * 2):
            c.paste(plants.pumpkin(LEAF if row == 0 else RED), 167 + column * 10, 229 + row * 9)
    for _ in range(110):
        x, y = c.random.randrange(20, 770), c.random.randrange(60, 400)
        flower = plants.flower(c.random.choice((WHITE, WHITE, PINK, GOLD)))
        for _ in range(7):
            left, top = x + c.random.randint(-4, 4) * 4, y + c.random.randint(-3, 3) * 3
            if grass[top : top + 6, left : left + 4].all():
                c.paste(flower, left, top)

    scenery = [
        *_woods(c),
        (buildings.house(112, 2, RED, SAND, SEA), 324, 108),
        (buildings.house(80, 1, GOLD, SAND, RED), 184, 120),
        (buildings.house(80, 1, BLUE, STONE, RED), 460, 124),
        (buildings.house(80, 1, RED, WHITE, BLUE), 56, 104),
        (buildings.house(80, 2, BLUE, SAND, LEAF), 652, 66),
        (buildings.house(80, 1, RED, STONE, SEA), 152, 4),
        *((plants.bush(x, (LEAF, PINK, WHITE)[x % 3]), x, y) for x, y in _BUSHES),
        *((props.rock(x), x, y) for x, y in _ROCKS),
        (props.dinghy(), 340, 318),
        (props.dinghy(), 70, 336),
    ]
    for sprite, x, y in sorted(scenery, key=lambda piece: piece[2] + piece[0].size[1]):
        covered = c.paste(sprite, x, y)
        waterline = (shift(covered, -2, 1) | shift(covered, 2, 1)) & ~shift(covered, 0, -3) & ~covered
        c.paint(waterline & sea & shift(covered, 0, 3), SEA, 5)
        open_ground &= ~(covered & shift(covered, 0, -3))  # Spare the doorsteps.
    open_ground[:48] = False

    # Only the feet of these block the way, so that one can walk behind them.
    open_ground &= ~(c.box(592, 224, 16, 8) | c.box(696, 352, 40, 24))
    cut_outs = {"oak": (plants.tree(34, 3), 548, 136), "lighthouse": (buildings.lighthouse(), 690, 252)}
    for sprite, x, y in cut_outs.values():
        c.paste(sprite, x, y)
    masks = {name: Image.fromarray(sprite.solid()) for name, (sprite, _, _) in cut_outs.items()}
    return c, _walk_cells(open_ground, grass), masks
