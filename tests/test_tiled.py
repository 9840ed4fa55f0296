"""Tiled maps: their pictures against Pillow and Tiled's own, their pages, and their faults."""

import math
import re
import shutil

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from tiled_maps import (
    ALL_FLIPS,
    CELL,
    COLUMNS,
    FLIP_X,
    ROWS,
    SIZE,
    SQUARE,
    assert_same,
    compose,
    encode,
    layer,
    objects,
    only,
    paint,
    premultiplied,
    properties,
    scatter,
    tag,
)

# Pictures


@pytest.mark.parametrize(
    ("encoding", "compression"),
    [
        (None, None),
        ("csv", None),
        ("base64", None),
        ("base64", "zlib"),
        ("base64", "gzip"),
        ("base64", "zstd"),
    ],
)
def test_every_encoding_and_flip(studio, encoding, compression):
    gids = scatter(6, ALL_FLIPS)
    studio.write(studio.sheet(), layer(gids, encoding=encoding, compression=compression))
    studio.expect(compose(studio.tiles, gids))
    assert studio.warnings == []


def test_tilesets_with_margins_keys_files_and_stale_sizes(studio):
    sheets = [
        studio.sheet(margin=3, spacing=2),
        studio.sheet(keyed=True, source="sets/b.tsx", columns=7, tilecount=2),
    ]
    under, over = scatter(12), scatter(12, ALL_FLIPS, seed=2)
    studio.write(*reversed(sheets), layer(under), layer(over))
    studio.expect(compose(studio.tiles, over, canvas=compose(studio.tiles, under)))


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_large_tiles_overlap_in_the_render_order(studio, order):
    gids = scatter(6, ALL_FLIPS)
    studio.write(studio.sheet(tag("tileoffset", x=-5, y=3), tile=(22, 38)), layer(gids), renderorder=order)
    studio.expect(compose(studio.tiles, gids, at=(-5, 3), order=order))


def test_a_collection_of_pictures(studio):
    tiles = {0: studio.picture("a.png", (8, 30)), 4: studio.picture("b.png", (20, 6))}
    described = [tag("tile", tag("image", source=name), id=id) for id, name in ((4, "b.png"), (0, "a.png"))]
    gids = [gid + 3 if gid & 2 else gid for gid in scatter(2, ALL_FLIPS)]
    studio.write(tag("tileset", *described, firstgid=1, name="c", tilewidth=20, tileheight=30), layer(gids))
    studio.expect(compose(tiles, gids))


def test_a_collection_of_parts_of_a_picture(studio):
    atlas = studio.picture("atlas.png", (40, 40))
    part = tag("tile", tag("image", source="atlas.png"), id=0, x=3, y=5, width=10, height=20)
    studio.write(tag("tileset", part, firstgid=1), layer(only(1, 2)))
    assert_same(studio.convert(), compose([atlas.crop((3, 5, 13, 25))], only(1, 2)))


def test_offsets_add_up_through_groups_and_widen_the_picture(studio):
    under, over = scatter(6), scatter(6, seed=2)
    group = tag("group", tag("group", layer(over, offsetx=2.4, offsety=-9), offsetx=-6), offsety=2)
    hidden = tag("group", layer(scatter(6, seed=3), offsetx=11), visible=0)
    studio.write(studio.sheet(), layer(under), group, hidden, layer(scatter(6, seed=4), opacity=0))
    canvas = compose(
        studio.tiles, under, canvas=Image.new("RGBA", (SIZE[0] + 4 + 11, SIZE[1] + 7)), at=(4, 7)
    )
    studio.expect(compose(studio.tiles, over, canvas=canvas))


def test_opacity_multiplies_through_groups(studio):
    Image.new("RGB", SIZE, "teal").save(studio.folder / "sky.png")
    gids, mist = scatter(6), studio.picture("mist.png", (30, 20))
    faded = [layer(gids, opacity=0.5), tag("imagelayer", tag("image", source="mist.png"))]
    studio.write(
        studio.sheet(), tag("imagelayer", tag("image", source="sky.png")), tag("group", *faded, opacity=0.8)
    )
    canvas = Image.new("RGBA", SIZE, "teal")
    for image, opacity in (compose(studio.tiles, gids), 0.4), (mist, 0.8):
        image.putalpha(image.getchannel("A").point([int(alpha * opacity) for alpha in range(256)]))
        paint(canvas, image, (0, 0))
    studio.expect(canvas, within=3)


@pytest.mark.parametrize(("across", "down"), [(0, 0), (1, 0), (1, 1)])
def test_image_layers(studio, across, down):
    picture = studio.picture("cloud.png", (30, 22))
    image = tag("image", source="cloud.png")
    studio.write(
        tag("imagelayer"), tag("imagelayer", image, offsetx=35, offsety=9, repeatx=across, repeaty=down)
    )
    canvas = Image.new("RGBA", (SIZE[0] + 35, SIZE[1] + 9))
    for x in range(-2, 4) if across else [0]:
        for y in range(-1, 4) if down else [0]:
            paint(canvas, picture, (35 + 30 * x, 9 + 22 * y))
    studio.expect(canvas)


@pytest.mark.parametrize("size", [(1, 50), (3, 1), (70, 65)], ids=str)
def test_repeated_strips(studio, size):
    studio.picture("sky.png", size)
    studio.write(
        tag("imagelayer", tag("image", source="sky.png"), offsetx=7, offsety=-2, repeatx=1, repeaty=1)
    )
    studio.expect_as_tiled()


def test_an_infinite_map_is_as_large_as_its_used_chunks(studio):
    places = {(-7, -3): scatter(6), (18, 2): scatter(6, seed=2), (90, 90): [0] * 20}
    chunks = [
        tag("chunk", encode(gids), x=x, y=y, width=COLUMNS, height=ROWS) for (x, y), gids in places.items()
    ]
    studio.write(
        studio.sheet(), layer([], text="".join(chunks)), tag("layer", tag("data", encoding="csv")), infinite=1
    )
    canvas = Image.new("RGBA", (48 * CELL, 32 * CELL))
    for (x, y), gids in places.items():
        compose(studio.tiles, gids, canvas=canvas, at=((x + 16) * CELL, (y + 16) * CELL))
    studio.expect(canvas)


def test_an_animated_tile_shows_its_first_frame(studio):
    frames = tag("animation", tag("frame", tileid=4, duration=100), tag("frame", tileid=0, duration=100))
    studio.write(studio.sheet(tag("tile", frames, id=0), tag("tile", frames, id=1)), layer([1, 2] * 10))
    studio.expect(compose(studio.tiles, [5] * 20))
    assert studio.warnings == []


@pytest.mark.parametrize("tint", ["#ff8040", "#80ff8040"])
def test_tints_multiply_through_groups(studio, tint):
    soft = np.random.default_rng(1).integers(0, 256, (20, 30, 4), np.uint8)
    Image.fromarray(soft).save(studio.folder / "mist.png")
    tinted = [
        layer(scatter(6, ALL_FLIPS), tintcolor="#c0ffff"),
        tag("imagelayer", tag("image", source="mist.png")),
    ]
    studio.write(studio.sheet(), tag("group", *tinted, tintcolor=tint))
    studio.expect_as_tiled(within=2)


def hard_light(top, under):
    return np.where(top <= 0.5, under * 2 * top, under + (2 * top - 1) - under * (2 * top - 1))


def soft_light(top, under):
    lit = np.where(under <= 0.25, 16 * under**3 - 12 * under**2 + 4 * under, under**0.5)
    return np.where(
        top <= 0.5, under - (1 - 2 * top) * under * (1 - under), under + (2 * top - 1) * (lit - under)
    )


# From the W3C's "Compositing and Blending Level 1".
MODES = {
    "multiply": np.multiply,
    "screen": lambda top, under: top + under - top * under,
    "overlay": lambda top, under: hard_light(under, top),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": lambda top, under: np.minimum(1, under / np.maximum(1 - top, 1e-9)),
    "color-burn": lambda top, under: 1 - np.minimum(1, (1 - under) / np.maximum(top, 1e-9)),
    "hard-light": hard_light,
    "soft-light": soft_light,
    "difference": lambda top, under: abs(top - under),
    "exclusion": lambda top, under: top + under - 2 * top * under,
}


@pytest.mark.parametrize("mode", ["add", *MODES])
def test_blend_modes(studio, mode):
    generator = np.random.default_rng(2)
    # Multiples of 51 and 5 are premultiplied without loss.
    pair = generator.integers(0, 52, (2, SIZE[1], SIZE[0], 4), np.uint8) * 5
    pair[..., 3] = generator.choice([0, 102, 204, 255], pair.shape[:3])
    for name, picture in zip("ab", pair, strict=True):
        Image.fromarray(picture).save(studio.folder / f"{name}.png")
    studio.write(
        tag("imagelayer", tag("image", source="a.png")),
        tag("imagelayer", tag("image", source="b.png"), mode=mode),
    )
    (under, under_alpha), (top, top_alpha) = ((each[..., :3], each[..., 3:]) for each in pair / 255)
    both = 0 if mode == "add" else top_alpha * under_alpha
    mixture = 0 if mode == "add" else MODES[mode](top, under)
    colors = top * (top_alpha - both) + under * (under_alpha - both) + mixture * both
    expected = np.minimum(np.dstack([colors, top_alpha + under_alpha - both]), 1) * 255
    assert_same(premultiplied(studio.convert()), expected.round(), within=1)
    assert studio.warnings == []


@pytest.mark.parametrize(
    ("fill", "size", "at"), [(None, (16, 16), (0, 0)), ("preserve-aspect-fit", (8, 16), (4, 0))]
)
def test_tiles_scaled_to_the_grid(studio, fill, size, at):
    studio.write(studio.sheet(tile=(4, 8), tilerendersize="grid", fillmode=fill), layer(scatter(6)))
    tiles = [tile.resize(size, Image.Resampling.NEAREST) for tile in studio.tiles]
    assert_same(studio.convert(), compose(tiles, scatter(6), at=at))


def test_a_map_as_windows_saves_it(studio):
    gids = scatter(6)
    text = studio.write(
        studio.sheet(source="sets/a.tsx"), layer([], text=encode(gids).replace(",", ",\n"))
    ).read_text()
    studio.path.write_text(text.replace("sets/a.tsx", "Sets\\A.TSX"), encoding="utf-8-sig", newline="\r\n")
    assert_same(studio.convert(), compose(studio.tiles, gids))


# Pages and games


def test_a_map_is_a_game_with_a_player_in_its_largest_open_region(studio):
    # The center lies in a small closed yard.
    fence = tag("object", tag("polyline", points="0,0 96,0 96,96 0,96 0,0"), x=432, y=272)
    wall = tag("object", x=600, y=0, width=16, height=640)
    path = studio.write(objects(fence, wall), width=60, height=40, backgroundcolor="#102030")
    game = gm.load(path.rename(path.with_name("Old Town (2).tmx")))
    (page,) = game.pages
    assert (page.name, page.title, page.size, game.size) == (
        "Old_Town__2_",
        "Old Town (2)",
        (960, 640),
        (480, 320),
    )
    assert game.player == game["player"]
    assert math.dist(game.player.position, (480, 320)) < 72
    assert page.find_path(game.player.position, (8, 8), radius=game.player.radius)
    assert np.asarray(game.screenshot())[0, 0].tolist() == [0x10, 0x20, 0x30, 255]

    x, y = game.player.position
    game.player.steer((-1, 0))
    game.tick(10)
    assert (game.player.action, game.player.facing) == ("walk", "left")
    assert game.player.position == (pytest.approx(x - 16, abs=0.1), y)


@pytest.mark.parametrize(("cell", "columns", "view"), [(16, 5, (80, 80)), (64, 50, (1280, 720))])
def test_the_view_fits_the_map_and_the_screen(studio, cell, columns, view):
    assert gm.load(studio.write(width=columns, height=columns, tilewidth=cell, tileheight=cell)).size == view


@pytest.mark.parametrize("name", ["player", "game", ".", "镇 1"])
def test_any_file_name_makes_a_page(studio, name):
    game = gm.load(studio.write().rename(studio.folder / f"{name}.tmx"))
    assert game[game.pages[0].name] == game.pages[0]
    assert game["player"] == game.player


@pytest.mark.parametrize(
    ("first", "covered"),
    [
        ({"name": "ground"}, False),
        ({"name": "ABOVE player"}, True),
        ({"mark": True}, True),
        ({"mark": False}, False),
    ],
)
def test_layers_from_the_first_above_cover_the_player(studio, first, covered):
    Image.new("RGB", SIZE, "teal").save(studio.folder / "roof.png")
    marker = layer(only(0, 0), properties(foreground=first.get("mark", False)), name=first.get("name", "a"))
    game = gm.load(studio.write(studio.sheet(), marker, tag("imagelayer", tag("image", source="roof.png"))))
    assert (np.asarray(game.screenshot()) == (0, 128, 128, 255)).all() == covered


def test_pages_take_maps(studio):
    gids = scatter(6)
    studio.write(
        properties(a=1, b=2), studio.sheet(), layer(gids, offsetx=-8), objects(tag("object", **SQUARE))
    )
    fitted = tag("page", tag("param", name="a", value=9), name="fitted", map="map.tmx")
    (studio.folder / "game.xml").write_text(
        tag("game", fitted, tag("page", name="sized", map="map.tmx", size="80 64"))
    )
    game = gm.load(studio.folder)
    assert dict(game["fitted"].params) == {"a": 9, "b": 2}
    for name, width, shift in ("fitted", 88, 8), ("sized", 80, 0):
        canvas = compose(
            studio.tiles, gids, canvas=Image.new("RGBA", (width, 64), "black"), at=(shift - 8, 0)
        )
        assert_same(np.asarray(game[name].screenshot(whole=True)), canvas)
        assert [game[name].ground_at((x + shift, 12)) for x in (15, 16)] == ["flat", "obstacle"]


def test_maps_of_one_name_in_two_folders_keep_their_own_pictures(studio, monkeypatch):
    game = gm.Game("Two", size=SIZE)
    for color in "red", "blue":
        (studio.folder / color).mkdir()
        monkeypatch.chdir(studio.folder / color)
        Image.new("RGB", SIZE, color).save("sky.png")
        shutil.copy(studio.write(tag("imagelayer", tag("image", source="sky.png"))), "map.tmx")
        page = game.add_page(color, map="map.tmx")
        assert_same(np.asarray(page.screenshot()), Image.new("RGBA", SIZE, color))


def test_the_stand_in_keeps_out_of_a_real_towns_houses(test_data):
    game = gm.load(test_data / "tiled/tuxemon/maps/taba_town.tmx")
    page, start = game.pages[0], game.player.position
    assert page.find_path(start, (608, 760), radius=game.player.radius)
    assert page.find_path(start, (680, 690)) is None


# Faults and warnings

FULL = [1] * (COLUMNS * ROWS)
ZLIB = {"encoding": "base64", "compression": "zlib"}
ZSTD = {"encoding": "base64", "compression": "zstd"}
FAULTS = {
    "orientation": ("", {"orientation": "round"}, "orientation=", "must be orthogonal, "),
    "flat skew": ("", {"orientation": "oblique", "skewx": 32, "skewy": 8}, "<map", "folds cells"),
    "stagger": ("", {"orientation": "staggered", "staggeraxis": "z"}, "staggeraxis", "must be y or x"),
    "picture inside": (
        tag("imagelayer", tag("image", tag("data"), format="png")),
        {},
        "<image format",
        "inside the map",
    ),
    "no such frame": (
        tag(
            "tileset",
            tag("image", source="sheet1.png"),
            tag("tile", tag("animation", tag("frame", tileid=6)), id=0),
            firstgid=7,
            tilewidth=16,
            tileheight=16,
        )
        + layer(only(0, 0, 7)),
        {},
        "<frame",
        "no tile 6",
    ),
    "render order": ("", {"renderorder": "up"}, "renderorder=", "must be right-down, "),
    "no cell size": ("", {"tilewidth": None}, "<map", "needs tilewidth"),
    "cell of zero": ("", {"tileheight": 0}, 'tileheight="0', "from 1 to"),
    "huge map": ("", {"width": 99999}, 'width="9', "from 1 to 4096"),
    "color": ("", {"backgroundcolor": "#12"}, "backgroundcolor", "#RRGGBB"),
    "huge offset": (layer(FULL, offsetx=70000), {}, "<map", "at most 65536 a side"),
    "decimal comma": (layer(FULL, opacity="0,5"), {}, "opacity", "must be a number"),
    "few cells": (layer([1, 2]), {}, "<data", "2 cells here, but 5 by 4 needs 20"),
    "many cells": (layer([*FULL, 1]), {}, "<data", "more cells"),
    "many tags": (layer([*FULL, 1], encoding=None), {}, "<data", "more cells"),
    "many bytes": (layer([*FULL, 1], encoding="base64"), {}, "<data", "more cells"),
    "much zlib": (layer(FULL * 5000, **ZLIB), {}, "<data", "more cells"),
    "much zstd": (layer(FULL * 2, **ZSTD), {}, "<data", "more cells"),
    "little zlib": (layer([1], **ZLIB), {}, "<data", "needs 20"),
    "cut zlib": (layer([], text=encode(FULL, **ZLIB)[:8], **ZLIB), {}, "<data", "damaged"),
    "not zstd": (layer([], text=encode(FULL, **ZLIB), **ZSTD), {}, "<data", "damaged"),
    "not a number": (layer([], text="1,2,\n3,4x,5"), {}, "4x", '"4x" is not a tile'),
    "too large a number": (layer([], text="1,4294967296"), {}, "4294967296", "is not a tile"),
    "not base64": (layer([], text="AAAA\nAA*A", encoding="base64"), {}, "*", "not base64"),
    "compression": (
        layer([], text="AAAA", encoding="base64", compression="xz"),
        {},
        "compression",
        "or zstd",
    ),
    "no such tile": (
        layer(only(3, 1, 7 | FLIP_X)),
        {},
        "<layer",
        "cell 3, 1 .* tile 7, which no tileset has",
    ),
    "no tileset file": (tag("tileset", firstgid=9, source="gone.tsx"), {}, 'source="gone', "gone.tsx"),
    "itself as tileset": (tag("tileset", firstgid=9, source="map.tmx"), {}, "<map", "not a Tiled tileset"),
    "misspelt picture": (
        tag("imagelayer", tag("image", source="shet1.png")),
        {},
        'source="shet',
        "sheet1.png",
    ),
    "not a picture": (tag("imagelayer", tag("image", source="a.tsj")), {}, 'source="a.tsj', "not a picture"),
    "no template": (objects(tag("object", template="gone.tx")), {}, "template=", "gone.tx"),
    "points": (objects(tag("object", tag("polygon", points="0,0 8"))), {}, "<polygon", "point 2 must be"),
    "many points": (
        objects(tag("object", tag("polygon", points="0,0 " * 1025))),
        {},
        "<polygon",
        "at most 1024",
    ),
    "deep groups": (
        "<group>" * 64 + '<group id="1">' + "</group>" * 65,
        {},
        "<group id",
        "more than 64 deep",
    ),
    "too many cells": (
        layer([1], width=9000, height=9000),
        {"tilewidth": 1, "tileheight": 1},
        "<layer",
        "more than 67108864 cells",
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_reported_at_its_place(studio, name):
    body, attributes, culprit, cause = FAULTS[name]
    (studio.folder / "a.tsj").write_text("{}")
    with pytest.raises(gm.DataError) as caught:
        gm.load(studio.write(studio.sheet(), body, **attributes))
    assert re.fullmatch(f"{re.escape(studio.place_of(culprit))}.*{cause}.*", str(caught.value))


@pytest.mark.parametrize(
    ("body", "culprit"),
    [
        (layer(FULL, mode="dissolve"), "mode"),
        (layer(FULL, tintcolor="123456"), "tintcolor"),
        (tag("group", tag("voxels")), "<voxels"),
        (tag("editorsettings") + tag("group", properties(a=1)), None),
        (tag("group", layer(FULL), layer(FULL), mode="dissolve"), "mode"),
        (layer(FULL, tintcolor="#ff0000", parallaxx=2, mode="multiply"), None),
        (layer(FULL, mode="dissolve", visible=0), None),
        (layer([0] * 20, mode="dissolve"), None),
        (objects(tag("object", gid=1, visible=0), tag("object", **SQUARE, visible=0), name="notes"), None),
    ],
    ids=lambda value: value if value and "\n" not in value else "",
)
def test_a_warning_comes_once_and_only_for_what_would_show(studio, body, culprit):
    warnings = gm.load(studio.write(studio.sheet(), body)).warnings
    places = [warning.partition("warning: ")[0] for warning in warnings]
    assert places == ([studio.place_of(culprit)] if culprit else [])


def test_a_failed_conversion_keeps_the_old_picture(studio, cli):
    out = studio.folder / "out.png"
    out.write_bytes(b"old")
    result = cli("convert", studio.write(studio.sheet(), layer([1, 2])), out)
    assert (result.returncode, out.read_bytes()) == (1, b"old")
    assert studio.place_of("<data") in result.stderr
