"""Tiled maps in play: animated tiles, parallax, and what a window repaints."""

import itertools
import json
import random

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from tiled_maps import (
    ALL_FLIPS,
    CELL,
    FLIP_X,
    SIZE,
    assert_same,
    compose,
    layer,
    only,
    paint,
    rasterize,
    scatter,
    tag,
)


def animated(id, *frames):
    return tag(
        "tile", tag("animation", *(tag("frame", tileid=tile, duration=time) for tile, time in frames)), id=id
    )


class Shown:
    """The map in a window, with a player who is not drawn."""

    def __init__(self, studio, view=SIZE, at="0 0"):
        page = tag("page", tag("character", name="eye", at=at), name="land", map="map.tmx")
        (studio.folder / "game.xml").write_text(tag("game", page, size=f"{view[0]} {view[1]}", player="eye"))
        self.game = gm.load(studio.folder)
        self.window = gm.Window(self.game, present="offscreen")
        self.window.paint()

    def paint(self, ticks=0):
        """Gives how many pixels it took."""
        before = self.window.painted_pixels
        self.game.tick(ticks)
        self.window.paint()
        return self.window.painted_pixels - before

    def pixels(self):
        return np.array(self.window.capture())


def on_black(tiles, gids):
    return compose(tiles, gids, canvas=Image.new("RGBA", SIZE, "black"))


def test_frames_follow_the_ticks_and_repaint_only_their_cell(studio):
    gids = [2] * 7 + [1 | FLIP_X] + [2] * 12
    studio.write(studio.sheet(animated(0, (3, 100), (4, 25), (0, 75))), layer(gids))
    shown = Shown(studio)
    frames = [3] * 6 + [4] * 2 + [0] * 4
    for last, frame in itertools.pairwise(frames * 2):
        assert shown.paint(1) == (0 if frame == last else CELL * CELL)
        assert_same(shown.pixels(), on_black([studio.tiles[frame], studio.tiles[1]], gids))
    shown.paint(12 * 10**8 + 7)
    assert_same(shown.pixels(), on_black([studio.tiles[4], studio.tiles[1]], gids))


@pytest.mark.parametrize("ticks", [9, 21, 300])
def test_frames_are_those_of_tiled(studio, ticks):
    Image.new("RGB", SIZE).save(studio.folder / "night.png")
    tiles = [
        animated(0, (1, 70), (2, 110), (3, 40)),
        animated(1, (4, 160), (0, 0), (5, 99)),
        animated(2, (5, 9)),
    ]
    studio.write(
        studio.sheet(*tiles),
        tag("imagelayer", tag("image", source="night.png")),
        layer(scatter(4, ALL_FLIPS)),
    )
    shown = Shown(studio)
    shown.paint(ticks)
    assert_same(
        shown.pixels(),
        rasterize(studio.path, studio.folder / "tiled.png", "--advance-animations", ticks * 1000 // 60),
    )


def test_a_restored_game_shows_the_frame_that_was_saved(studio):
    studio.write(studio.sheet(animated(0, (3, 100), (4, 5000))), layer(only(1, 1)))
    shown = Shown(studio)
    first = shown.pixels()
    shown.game.save(studio.folder / "save")
    shown.paint(10)
    assert not np.array_equal(shown.pixels(), first)
    shown.game.restore(studio.folder / "save")
    shown.paint()
    assert_same(shown.pixels(), first)


def test_what_is_out_of_view_costs_nothing(studio, cli):
    studio.write(studio.sheet(animated(0, (3, 100), (4, 100))), layer(only(4, 3)))
    Shown(studio, view=(32, 32))
    assert json.loads(cli("profile", studio.folder, "--frames", 60).stdout)["painted_pixels"] == 32 * 32


def test_the_loop_sleeps_until_the_next_frame(studio):
    studio.write(studio.sheet(animated(0, (3, 200), (4, 0))), layer(only(1, 1)))
    shown = Shown(studio)
    first, turns = shown.pixels(), 0
    while turns < 12 and np.array_equal(shown.pixels(), first):
        shown.game.engine.step(-1)
        turns += 1
    # A turn sleeps for a tenth of a second at most. A slow machine takes fewer.
    assert turns <= 6


@pytest.mark.parametrize("origin", [(0, 0), (40, -8)], ids=str)
def test_parallax_moves_a_layer_by_the_way_from_its_origin(studio, origin):
    hills, gids = studio.picture("hills.png", (30, 70)), scatter(6)
    far = tag(
        "group",
        tag("imagelayer", tag("image", source="hills.png"), repeatx=1, parallaxx=0.5),
        parallaxx=0.5,
        parallaxy=0,
    )
    studio.write(
        studio.sheet(), far, layer(gids, parallaxx=1.5), parallaxoriginx=origin[0], parallaxoriginy=origin[1]
    )
    shown = Shown(studio, view=(32, 32))
    for x, y in (16, 16), (20, 16), (60, 44), (32, 18):
        shown.game.player.position = (x, y)
        shown.paint()
        across, down = x - origin[0], y - origin[1]
        canvas = Image.new("RGBA", SIZE, "black")
        for repeat in range(-3, 5):
            paint(canvas, hills, (across * 3 // 4 + 30 * repeat, down))
        compose(studio.tiles, gids, canvas=canvas, at=(-across // 2, 0))
        assert_same(shown.pixels(), canvas.crop((x - 16, y - 16, x + 16, y + 16)))
        assert shown.paint(5) == 0


@pytest.mark.parametrize(
    "layout",
    [
        {"renderorder": "left-up"},
        {"orientation": "isometric", "tilewidth": 31, "tileheight": 15},
        {"orientation": "staggered", "staggerindex": "even"},
        {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "even", "hexsidelength": 7},
        {"orientation": "oblique", "skewx": -11, "skewy": 6},
    ],
    ids=lambda layout: layout.get("orientation", "orthogonal"),
)
@pytest.mark.parametrize("parallax", [1, 0.7])
def test_a_roaming_window_shows_what_is_drawn_afresh(studio, layout, parallax):
    generator, size = random.Random(1), {"width": 14, "height": 15}

    def sparse(**attributes):
        gids = [
            generator.choice([0, 0, generator.randint(1, 6) | generator.choice(ALL_FLIPS)])
            for _ in range(14 * 15)
        ]
        return layer(gids, **size, **attributes)

    sheet = studio.sheet(
        tag("tileoffset", x=-3, y=4),
        animated(0, (1, 50), (2, 120)),
        animated(3, (4, 300), (5, 30)),
        tile=(21, 37),
    )
    studio.write(
        sheet,
        sparse(),
        sparse(parallaxx=parallax, opacity=0.6),
        sparse(name="above", mode="screen"),
        **size,
        **layout,
    )
    shown = Shown(studio, view=(64, 48), at="70 60")
    page, player = shown.game["land"], shown.game.player
    for _ in range(40):
        x, y = (
            int(np.clip(at + generator.choice([0, 0, 3, -3, 19, -19]), half, side - half))
            for at, half, side in zip(player.position, (32, 24), page.size, strict=True)
        )
        player.position = (x, y)
        shown.paint(generator.randint(0, 4))
        fresh = page.screenshot(whole=parallax == 1)
        assert_same(
            shown.pixels(), np.asarray(fresh)[y - 24 : y + 24, x - 32 : x + 32] if parallax == 1 else fresh
        )
