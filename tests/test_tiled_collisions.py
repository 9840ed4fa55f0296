"""The walk cells of Tiled maps."""

import math
import random

import numpy as np
import pytest
from PIL import Image

from tiled_maps import ALL_FLIPS, FLIP_X, SQUARE, block, compose, layer, objects, only, properties, tag

SHAPES = {
    "rectangle": (tag("object", **SQUARE), block(2, 1, 3, 2)),
    "part of a cell": (tag("object", x=15, y=9, width=2, height=1), block(1, 1, 2, 1)),
    "less than half a pixel over": (tag("object", x=7.6, y=7.7, width=8.8, height=8.7), {(1, 1)}),
    "exponents": (tag("object", x="-7.10543e-15", y="1.6e+01", width=8, height=8), {(0, 2)}),
    "off the page": (tag("object", x=-900000, y=56, width=1000000, height=999), block(0, 7, 10, 1)),
    "quarter turn": (tag("object", x=32, y=8, width=24, height=16, rotation=90), block(2, 1, 2, 3)),
    "turn back": (tag("object", x=32, y=32, width=24, height=16, rotation=-450), block(4, 1, 2, 3)),
    "no width": (tag("object", x=16, y=0, height=24), block(2, 0, 1, 3)),
    "hidden": (tag("object", **SQUARE, visible=0), block(2, 1, 3, 2)),
    "point": (tag("object", tag("point"), x=20, y=20), set()),
    "no size": (tag("object", x=20, y=20), set()),
    "triangle": (
        tag("object", tag("polygon", points="0,0 32,0 0,32"), x=8, y=8),
        {(1 + x, 1 + y) for x, y in block(0, 0, 4, 4) if x + y < 4},
    ),
    "concave": (
        tag("object", tag("polygon", points="0,0 8,0 8,16 24,16 24,0 32,0 32,24 0,24")),
        block(0, 0, 4, 3) - block(1, 0, 2, 2),
    ),
    "polyline": (
        tag("object", tag("polyline", points="0,0 32,0 32,32"), x=8, y=8),
        block(1, 1, 4, 1) | block(5, 1, 1, 4),
    ),
    "ellipse": (
        tag("object", tag("ellipse"), width=64, height=64),
        block(0, 0, 8, 8) - {(0, 0), (7, 0), (0, 7), (7, 7)},
    ),
    "capsule": (
        tag("object", tag("capsule"), width=80, height=64),
        block(0, 0, 10, 8) - {(0, 0), (9, 0), (0, 7), (9, 7)},
    ),
    "tile": (tag("object", gid=1, x=16, y=32, width=16, height=24), block(2, 1, 2, 3)),
}


@pytest.mark.parametrize("name", SHAPES)
def test_shapes_block_the_cells_that_they_cover(studio, name):
    shape, cells = SHAPES[name]
    assert studio.blocked(studio.sheet(), objects(shape)) == cells


def test_turned_rectangles_against_trigonometry(studio):
    generator = random.Random(1)
    for _ in range(20):
        angle, width, height = (
            generator.uniform(-360, 360),
            generator.randint(9, 60),
            generator.randint(9, 60),
        )
        shape = tag("object", x=80, y=80, width=width, height=height, rotation=angle)
        cells = studio.blocked(objects(shape), width=10, height=10)
        y, x = np.mgrid[0:160, 0:160] + 0.5 - 80
        sine, cosine = math.sin(math.radians(angle)), math.cos(math.radians(angle))
        along, across = x * cosine + y * sine, y * cosine - x * sine
        depth = np.minimum(np.minimum(along, width - along), np.minimum(across, height - across))
        inside, near = ({(x // 8, y // 8) for y, x in np.argwhere(depth > least)} for least in (1, -1.5))
        assert inside <= cells <= near


def test_what_counts_as_a_collision(studio):
    def at(column, *children, **attributes):
        return tag("object", *children, x=column * 8, y=0, width=8, height=8, **attributes)

    things = [
        at(0, type="collision"),
        at(1, class_="Collision"),
        at(2, properties(collision=True)),
        at(3, type="door"),
    ]
    assert studio.blocked(
        studio.sheet(),
        objects(*things, name="Things"),
        objects(at(4), name="COLLISION", visible=0, offsety=8),
        tag("group", objects(at(5), name="walls"), name="collisions"),
        layer(only(2, 2), name="Collision", visible=0),
        layer(only(0, 2), name="collision notes"),
    ) == {(0, 0), (1, 0), (2, 0), (4, 1), (5, 0)} | block(4, 4, 2, 2)


def test_templates_give_class_and_shape(studio):
    studio.sheet(source="sets/a.tsx", objectalignment="center")
    wall = tag("object", type="collision", width=16, height=8)
    (studio.folder / "wall.tx").write_text(tag("template", wall))
    rock = tag("object", gid=1, type="collision", width=16, height=16)
    (studio.folder / "sets/rock.tx").write_text(
        tag("template", tag("tileset", firstgid=1, source="a.tsx"), rock)
    )
    things = objects(
        tag("object", template="wall.tx", x=0, y=0),
        tag("object", template="wall.tx", x=0, y=16, width=32),
        tag("object", template="wall.tx", x=0, y=32, type="rug"),
        tag("object", template="sets/rock.tx", x=56, y=40),
        name="Things",
    )
    assert studio.blocked(things) == block(0, 0, 2, 1) | block(0, 2, 4, 1) | block(6, 4, 2, 2)


@pytest.mark.parametrize("flips", ALL_FLIPS)
def test_a_tiles_own_shapes_follow_its_pixels(studio, flips):
    shape = objects(tag("object", x=0, y=8, width=8, height=8), name=None)
    sheet = studio.sheet(tag("tileoffset", x=8, y=-8), tag("tile", shape, id=0), tile=(16, 32))
    mark = Image.new("RGBA", (16, 32))
    mark.paste("white", (0, 8, 8, 16))
    left, top, _, _ = compose([mark], only(1, 2, 1 | flips), at=(8, -8)).getbbox()
    layers = [layer(only(1, 2, 1 | flips)), layer(only(3, 3), visible=0)]
    assert studio.blocked(sheet, *layers) == {(left // 8, top // 8)}


def test_a_tile_of_the_class_collision_blocks_whole(studio):
    sheet = studio.sheet(tag("tile", id=0, type="collision"), tag("tile", id=1, type="flower"))
    assert studio.blocked(sheet, layer(only(1, 1)), layer(only(3, 3, 2))) == block(2, 2, 2, 2)


def test_a_tile_object_blocks_with_its_tiles_shapes(studio):
    sheet = studio.sheet(tag("tile", objects(tag("object", x=0, y=8, width=8, height=8), name=None), id=0))
    rocks = [
        tag("object", gid=1 | FLIP_X, x=0, y=16),
        tag("object", gid=1, x=32, y=32, width=32, height=32),
        tag("object", gid=1, x=0, y=48, rotation=90),
        tag("object", gid=1, x=64, y=64, visible=0),
        tag("object", properties(collision=False), gid=1, x=32, y=64),
    ]
    assert studio.blocked(sheet, objects(*rocks, name="Rocks")) == {(1, 1), (0, 6)} | block(4, 2, 2, 2)


def test_an_isometric_cell_blocks_its_diamond_however_it_is_marked(studio):
    layout = {"orientation": "isometric", "tilewidth": 64, "tileheight": 32}
    grid = tag("grid", orientation="isometric", width=64, height=32)
    floor = objects(tag("object", x=0, y=0, width=32, height=32), name=None)
    sheet = studio.sheet(grid, tag("tile", floor, id=0), tile=(64, 80))
    edges = studio.blocked(**layout)
    quarter = [(x, y) for x, y in block(0, 0, 4, 2) if x + 2 * y < 4]
    diamond = {(x, y) for a, b in quarter for x in (20 + a, 19 - a) for y in (8 + b, 7 - b)}
    for body in (
        layer(only(2, 1, 2), name="collision"),
        layer(only(2, 1)),
        objects(tag("object", x=64, y=32, width=32, height=32)),
    ):
        assert studio.blocked(sheet, body, **layout) - edges == diamond
