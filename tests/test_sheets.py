"""Figures are found as a flood fill finds them, and come in reading order."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm


def sheet_of(ink, ground=(0, 0, 0, 0)):
    return gm.Picture.from_array(np.where(ink[..., None], (200, 90, 20, 255), ground).astype(np.uint8))


def drawn(size, rects):
    ink = np.zeros(size[::-1], bool)
    for x, y, w, h in rects:
        ink[y : y + h, x : x + w] = True
    return ink


def flooded(ink, gap):
    left = {(x, y) for y, x in np.argwhere(ink).tolist()}
    steps = [(dx, dy) for dx in range(-gap - 1, gap + 2) for dy in range(-gap - 1, gap + 2)]
    boxes = set()
    while left:
        piece = [left.pop()]
        for x, y in piece:
            near = left.intersection([(x + dx, y + dy) for dx, dy in steps])
            left -= near
            piece += near
        xs, ys = zip(*piece, strict=True)
        boxes.add((min(xs), min(ys), max(xs) + 1, max(ys) + 1))
    owners = [o for o in boxes if (o[2] - o[0]) * (o[3] - o[1]) <= ink.size // 2]
    return sorted(
        (b[0], b[1], b[2] - b[0], b[3] - b[1])
        for b in boxes
        if not any(o != b and o[0] <= b[0] and o[1] <= b[1] and o[2] >= b[2] and o[3] >= b[3] for o in owners)
    )


def test_noise_is_labelled_as_by_a_flood_fill():
    rng = np.random.default_rng(1)
    for _ in range(300):
        gap = int(rng.integers(4))
        ink = rng.random(rng.integers(1, 40, 2)) < rng.uniform(0.05, 0.55) / (gap + 1) ** 2
        ink[0, 0] = False
        assert sorted(gm.find_figures(sheet_of(ink), gap=gap)) == flooded(ink, gap)


def test_real_sheets_are_labelled_as_by_a_flood_fill(test_data):
    art = test_data / "art" / "ninja-adventure"
    files = [*art.glob("font*.png"), *art.glob("weapons/*.png"), *art.glob("characters/1*.png")]
    assert len(files) > 15
    for file in files:
        ink = np.asarray(Image.open(file).convert("RGBA"))[..., 3] > 0
        if not ink.all():
            assert sorted(gm.find_figures(gm.Picture.load(file))) == flooded(ink, 0), file


def test_a_real_font_comes_in_the_order_of_its_cells(test_data):
    figures = gm.find_figures(gm.Picture.load(test_data / "art/ninja-adventure/font30x30.png"))
    cells = [((y + h // 2) // 30, (x + w // 2) // 30) for x, y, w, h in figures if y < 150]
    assert len(set(cells)) == 74
    assert cells == sorted(cells)


ORDERS = {
    "standing on one line": [(0, 20, 8, 10), (10, 0, 8, 30), (20, 26, 8, 4), (0, 40, 8, 4), (10, 32, 8, 12)],
    "rows that overlap": [(0, 2, 8, 20), (20, 0, 8, 20), (10, 19, 8, 20), (30, 18, 8, 20)],
    "a tall one beside two rows": [
        *[(0, 0, 8, 40), (10, 1, 8, 16), (20, 0, 8, 16)],
        *[(10, 22, 8, 16), (20, 21, 8, 16), (30, 20, 8, 16)],
    ],
    "a spark over a figure": [(0, 0, 8, 30), (13, 2, 2, 2), (10, 10, 8, 20), (20, 14, 8, 16)],
    "a colon in a line": [(0, 0, 8, 20), (10, 4, 3, 3), (10, 14, 3, 3), (20, 0, 8, 20), (30, 17, 3, 3)],
}


@pytest.mark.parametrize("rects", ORDERS.values(), ids=ORDERS)
def test_reading_order(rects):
    assert gm.find_figures(sheet_of(drawn((50, 50), rects))) == rects


def test_a_figure_owns_what_is_inside_it_but_a_border_does_not():
    ink = ~drawn((40, 40), [(1, 1, 38, 38)]) | drawn((40, 40), [(4, 4, 9, 9), (24, 24, 5, 5)])
    ink[5:12, 5:12] = False
    ink[8, 8] = True
    assert sorted(gm.find_figures(sheet_of(ink))) == [(0, 0, 40, 40), (4, 4, 9, 9), (24, 24, 5, 5)]


def test_the_ground_is_the_key_or_else_the_corner():
    rects = [(0, 0, 3, 3), (6, 1, 2, 2)]
    sheet = sheet_of(drawn((10, 5), rects), (255, 0, 255, 255))
    assert gm.find_figures(sheet, key="#ff00ff") == rects
    assert gm.find_figures(gm.reduce_colors(sheet), key="#ff00ff") == rects
    assert gm.find_figures(sheet, key="#ff00ff", gap=2) == rects
    assert gm.find_figures(sheet, key="#ff00ff", gap=3) == [(0, 0, 8, 3)]
    assert gm.find_figures(sheet_of(drawn((10, 5), rects[1:]), (9, 9, 9, 255))) == rects[1:]
    assert gm.find_figures(gm.Picture((7, 7))) == []


def test_the_limit_on_pieces():
    ink = np.zeros((514, 512), bool)
    ink[:512:2, ::2] = True
    assert gm.find_figures(sheet_of(ink)) == [
        (x, y, 1, 1) for y in range(0, 512, 2) for x in range(0, 512, 2)
    ]
    ink[513, 0] = True
    with pytest.raises(gm.Error, match="more than 65536 separate pieces"):
        gm.find_figures(sheet_of(ink))


def test_wrong_arguments():
    with pytest.raises(gm.ArgumentError, match="gap"):
        gm.find_figures(gm.Picture((2, 2)), gap=-1)
    with pytest.raises(TypeError, match=r"Picture\.load"):
        gm.find_figures("sheet.png")
