"""Pages with walk cells of another size than 8."""

import math
import random
from itertools import pairwise, product

import pytest
from PIL import Image

import libgame as gm
from authoring import assert_fault, load, write

SIDES = [1, 3, 16, 33, 256]
ROWS = ["..#..", "..#.,", "....."]
NAMES = {".": "flat", ",": "grass", "#": "obstacle"}


def page_of(folder, attributes, inside=""):
    return load(folder, f'<game><page name="p" {attributes}>{inside}</page></game>')["p"]


def assert_rows(page, side):
    assert page.size == (5 * side, 3 * side)
    for x, y, within in product(range(5), range(3), (0, side - 1)):
        assert page.ground_at((x * side + within, y * side + within)) == NAMES[ROWS[y][x]]


@pytest.mark.parametrize("side", SIDES)
def test_rows_size_the_page(tmp_path, side):
    assert_rows(page_of(tmp_path, f'cell="{side}"', "<walk>\n" + "\n".join(ROWS) + "\n</walk>"), side)


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("by_cell", [True, False])
def test_pictures(tmp_path, side, by_cell):
    picture = Image.new("RGB", (5, 3))
    picture.putdata([{".": (255,) * 3, ",": (0, 255, 0), "#": (0,) * 3}[c] for c in "".join(ROWS)])
    (picture if by_cell else picture.resize((5 * side, 3 * side), Image.NEAREST)).save(tmp_path / "w.png")
    assert_rows(
        page_of(tmp_path, f'cell="{side}" size="{5 * side} {3 * side}"', '<walk file="w.png"/>'), side
    )


def test_most_of_a_large_cells_pixels_decide(tmp_path):
    picture = Image.new("RGB", (32, 32), "white")
    picture.paste("black", (0, 22, 32, 32))
    picture.paste("green", (0, 0, 32, 7))
    picture.save(tmp_path / "w.png")
    assert page_of(tmp_path, 'cell="32"', '<walk file="w.png"/>').ground_at((1, 31)) == "flat"


@pytest.mark.parametrize("side", [1, 5, 16])
def test_a_tiled_shape_blocks_the_cells_that_it_covers(tmp_path, side):
    shape = '<object x="11" y="6"><polygon points="0,0 61,0 0,61"/></object>'
    header = '<map width="5" height="5" tilewidth="16" tileheight="16">'
    write(tmp_path, f'{header}<objectgroup name="Collisions">{shape}</objectgroup></map>', "m.tmx")
    page = page_of(tmp_path, f'cell="{side}" map="m.tmx"')
    for x, y in product(range(0, 80, side), repeat=2):
        covered = x + side > 11 and y + side > 6 and max(x - 11, 0) + max(y - 6, 0) < 61
        assert (page.ground_at((x, y)) == "obstacle") == covered, (x, y)


@pytest.mark.parametrize("side", SIDES)
def test_paths_agree_with_a_flood(tmp_path, side):
    rng = random.Random(side)
    rows = ["".join(rng.choice("..#") for _ in range(14)) for _ in range(14)]
    page = page_of(tmp_path, f'cell="{side}"', "<walk>\n" + "\n".join(rows) + "\n</walk>")
    free = [(x, y) for x, y in product(range(14), repeat=2) if rows[y][x] == "."]
    reached = [free[len(free) // 2]]
    for cell in reached:
        reached += [other for other in free if math.dist(cell, other) == 1 and other not in reached]
    start = [(n + 0.5) * side for n in reached[0]]
    for cell, radius in product(free, (0, side / 2)):
        path = page.find_path(start, [(n + 0.5) * side for n in cell], radius=radius)
        assert (path is not None) == (cell in reached)
        for (a, b), step in product(pairwise(path or []), range(20)):
            assert page.ground_at([p + (q - p) * step / 20 for p, q in zip(a, b, strict=True)]) == "flat"


def test_changed_ground_fills_whole_cells_and_is_saved(tmp_path):
    page = page_of(
        tmp_path, 'cell="16" size="64 64"', "<script>\non birth:\n  lay obstacle at 17, 17, 1, 1\n</script>"
    )
    page.game.tick()
    page.game.save(tmp_path / "save")
    again = gm.load(tmp_path)
    assert again.restore(tmp_path / "save") == []
    assert [again["p"].ground_at((n, n)) for n in (15, 16, 31, 32)] == [
        "flat",
        "obstacle",
        "obstacle",
        "flat",
    ]


@pytest.mark.parametrize(
    ("attributes", "inside", "words"),
    [
        ('▸cell="0"', "", "from 1 to 256"),
        ('▸cell="2.5"', "", "whole"),
        ('▸cell="big" size="32 16"', "<walk>..</walk>", "number"),
        ('▸cell="2" size="20000 8"', "", "a cell of 3 or more"),
        ('cell="16" size="32 16"', "<walk>▸....</walk>", "has 2 by 1"),
        ('cell="256"', f"<walk>▸{'.' * 257}</walk>", "from 1 to 256"),
    ],
    ids=range(6),
)
def test_faults(tmp_path, attributes, inside, words):
    assert_fault(
        tmp_path, write(tmp_path, f'<game><page name="p" {attributes}>{inside}</page></game>'), words
    )


@pytest.mark.parametrize("mode", ["1", "P", "RGB"])
@pytest.mark.parametrize("width", [5, 16, 21])
@pytest.mark.parametrize("pixels_a_cell", [1, 8])
def test_a_walk_picture_means_the_same_in_every_form(tmp_path, mode, width, pixels_a_cell):
    rng = random.Random(width)
    flat = [[rng.random() < 0.5 for _ in range(width)] for _ in range(3)]
    picture = Image.new("1", (width, 3))
    picture.putdata([255 * cell for row in flat for cell in row])
    picture.resize((width * pixels_a_cell, 3 * pixels_a_cell)).convert(mode).save(tmp_path / "w.png")
    page = page_of(tmp_path, f'size="{8 * width} 24"', '<walk file="w.png"/>')
    assert [[page.ground_at((8 * x, 8 * y)) == "flat" for x in range(width)] for y in range(3)] == flat
