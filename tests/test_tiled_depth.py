"""How the tile objects and text of Tiled maps are drawn, and what sorts with the characters."""

import random

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from tiled_maps import (
    FLIP_X,
    FLIP_Y,
    assert_same,
    layer,
    objects,
    only,
    properties,
    rasterize,
    scatter,
    tag,
)

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
ALIGNMENTS = [None, "topleft", "top", "topright", "left", "center", "right", "bottom", "bottomright"]


def things(*children, **attributes):
    return objects(*children, name="Things", **attributes)


@pytest.mark.parametrize(
    ("layout", "order"),
    [
        ({}, None),
        ({}, "index"),
        ({"orientation": "isometric", "tilewidth": 32}, None),
        ({"orientation": "hexagonal", "hexsidelength": 8, "staggeraxis": "y", "staggerindex": "odd"}, None),
    ],
)
def test_tile_objects_are_drawn_as_tiled_draws_them(studio, layout, order):
    generator = random.Random(2)
    sheets = [
        studio.sheet(tag("tileoffset", x=index, y=-2), objectalignment=alignment, tile=(12, 20))
        for index, alignment in enumerate(ALIGNMENTS)
    ]
    placed = [
        tag(
            "object",
            gid=(1 + index * 2) | generator.choice([0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y]),
            x=generator.randrange(0, 160, 2),
            y=generator.randrange(0, 160, 2),
            width=12 * (1 + index % 2),
            height=20 * (1 + index % 3),
            rotation=generator.choice([0, 0, 90, 180]),
            visible=int(index != 5),
            type=generator.choice([None, "item"]),
        )
        for index in range(27)
    ]
    drawn = things(*placed, draworder=order, offsetx=4)
    studio.write(*sheets, drawn, layer(only(2, 2)), width=10, height=10, **layout)
    studio.expect_as_tiled()


def ink(picture):
    rows, columns = np.nonzero(picture[..., 3] > 64)
    return np.array([columns.min(), rows.min(), columns.max(), rows.max()])


@pytest.mark.parametrize(
    ("style", "rotation"),
    [
        ({}, 0),
        ({"halign": "center", "valign": "center", "bold": 1, "underline": 1}, 0),
        ({"halign": "right", "valign": "bottom", "strikeout": 1}, 0),
        ({"wrap": 1, "pixelsize": 30, "halign": "right"}, 0),
        ({}, 30),
    ],
)
def test_text_lies_where_tiled_puts_it(studio, style, rotation):
    text = tag("text", "Old Harbour", color="#c02040", fontfamily="DejaVu Sans", **style)
    sign = tag("object", text, x=50, y=10, width=140, height=90, rotation=rotation)
    studio.write(things(sign), width=14, height=12)
    ours = studio.convert()
    assert np.abs(ink(ours) - ink(rasterize(studio.path, studio.folder / "tiled.png"))).max() <= 3
    assert {tuple(pixel) for pixel in ours[ours[..., 3] == 255]} == {(0xC0, 0x20, 0x40, 255)}
    shown = np.asarray(gm.load(studio.path).screenshot())
    assert (shown[ours[..., 3] == 255] == (0xC0, 0x20, 0x40, 255)).all(axis=1).any()


def colours(studio, *described):
    """A tileset of a tall green tile, a short blue one and a short green one."""
    images = [((16, 48), GREEN), ((16, 16), BLUE), ((16, 16), GREEN)]
    tiles = []
    for index, (size, colour) in enumerate(images):
        Image.new("RGB", size, colour).save(studio.folder / f"{index}.png")
        tiles.append(
            tag("tile", tag("image", source=f"{index}.png"), *described[index : index + 1], id=index)
        )
    return tag("tileset", *tiles, firstgid=1, name="colours", tilewidth=16, tileheight=48)


def stage(studio, *children, **attributes):
    """A game on the map, whose player is a red square of 40 pixels."""
    studio.write(*children, **attributes)
    Image.new("RGB", (40, 40), RED).save(studio.folder / "hero.png")
    hero = tag("character", name="hero", image="hero", at="-50 0")
    page = tag("page", hero, name="yard", map="map.tmx")
    (studio.folder / "game.xml").write_text(
        tag("game", tag("image", name="hero", file="hero.png"), page, player="hero")
    )
    return gm.load(studio.folder)


def seen(game, feet, pixel):
    game.player.position = feet
    return tuple(np.asarray(game.screenshot())[pixel[1], pixel[0], :3])


TREE = tag("object", gid=1, x=32, y=48)
YES, NO = properties(sort=True), properties(sort=False)
STACK = [3 if index in (2, 7, 12) else 0 for index in range(20)]
DEPTHS = {
    "a tall tile": ([layer(only(2, 2))], GREEN, RED),
    "a tall tile that is told not to": ([layer(only(2, 2), NO)], RED, RED),
    "a tall tile above": ([layer(only(2, 2), name="above")], GREEN, GREEN),
    "a short tile": ([layer(only(2, 1, 3))], RED, RED),
    "a stack of short tiles": ([tag("group", YES, layer(STACK))], GREEN, RED),
    "a torch on a wall": ([layer(only(2, 2)), layer(only(2, 1, 2))], BLUE, RED),
    "a tile object": ([things(TREE)], GREEN, RED),
    "a named tile object": ([things(TREE.replace("gid", 'name="oak" gid'))], GREEN, RED),
    "a window on a house": ([things(TREE), things(tag("object", gid=2, x=32, y=24))], BLUE, RED),
    "a rug": ([things(tag("object", NO, gid=1, x=32, y=48))], RED, RED),
    "objects in a set order": ([things(TREE, draworder="index")], RED, RED),
    "objects above": ([objects(TREE, name="above")], GREEN, GREEN),
    "objects above that are told to": ([objects(YES, TREE, name="above")], GREEN, RED),
}


@pytest.mark.parametrize("name", DEPTHS)
def test_what_hides_a_character(studio, name):
    layers, behind, before = DEPTHS[name]
    game = stage(studio, colours(studio), *layers)
    assert [seen(game, (40, y), (40, 20)) for y in (47, 48)] == [behind, before]


def test_a_tile_says_whether_it_sorts(studio):
    game = stage(studio, colours(studio, NO, YES), layer(only(2, 2)), layer(only(1, 2, 2)))
    assert [seen(game, (32, 44), (x, 40)) for x in (24, 40)] == [BLUE, RED]


@pytest.mark.parametrize(("under", "behind"), [([], RED), ([layer(only(0, 3, 2))], GREEN)])
def test_an_isometric_maps_first_layer_is_ground(studio, under, behind):
    game = stage(studio, colours(studio), *under, layer(only(2, 2)), orientation="isometric", tilewidth=32)
    assert [seen(game, (56, y), (56, 20)) for y in (39, 40)] == [behind, RED]


def test_sorted_tiles_look_as_the_map_does(studio):
    sheets = studio.sheet(tile=(16, 40)), studio.sheet()
    torches = [gid + 6 if gid else 0 for gid in scatter(6, seed=3)]
    game = stage(studio, *sheets, layer(scatter(6), tintcolor="#80ff80"), layer(torches))
    expected = Image.alpha_composite(Image.new("RGBA", (80, 64), "black"), Image.fromarray(studio.convert()))
    assert_same(np.asarray(game.screenshot()), expected)


def test_a_view_scrolls_over_props_and_clicks_through_them(studio):
    clicks = tag("properties", '<property name="script">on click:\n    game.clicks += 1</property>')
    sign = tag("object", clicks, tag("polygon", points="0,0 30,0 0,30"), type="thing", x=0, y=0)
    generator = random.Random(1)
    wood = [generator.choice([0, 1, 2, 3]) if index > 60 else 1 for index in range(30 * 30)]
    forest = layer(wood, width=30, height=30)
    stage(studio, studio.sheet(tile=(24, 40)), forest, things(sign), width=30, height=30)
    path = studio.folder / "game.xml"
    path.write_text(path.read_text().replace("<game", '<game size="100 80"'))
    game = gm.load(path)
    whole = np.asarray(game.screenshot(whole=True))
    assert_same(whole[..., :3], studio.convert()[..., :3])
    window = gm.Window(game, present="offscreen")
    for step in range(12):
        game.player.position = (440 - step * 37, 450 - step * 37)
        window.paint()
        assert np.array_equal(window.capture(), game.screenshot())
    for at, count in ((25, 25), None), ((5, 5), 1):
        game.player.position = (48, 39)
        window.paint()
        window.click(at)
        game.tick(1)
        assert game.params.get("clicks") == count


@pytest.mark.parametrize(
    "body",
    [
        layer(only(1, 1, 2), YES),
        things(tag("object", gid=2, x=16, y=32)),
        things(tag("object", gid=2, x=16, y=32), draworder="index"),
        things(tag("object", gid=2, x=16, y=32, type="item")),
    ],
    ids=["tile", "prop", "scenery", "object"],
)
def test_animated_tiles_play_wherever_they_stand(studio, body):
    frames = tag("animation", tag("frame", tileid=1, duration=100), tag("frame", tileid=2, duration=400))
    game = stage(studio, colours(studio, "", frames), body)
    shown = []
    for ticks in 5, 1, 23, 1:
        game.tick(ticks)
        shown.append(tuple(np.asarray(game.screenshot())[20, 20, :3]))
    assert shown == [BLUE, GREEN, GREEN, BLUE]
