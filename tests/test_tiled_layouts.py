"""Tiled maps in every orientation, and as JSON, against Tiled's own programs."""

import json
import random
import re

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from tiled_maps import (
    ALL_FLIPS,
    CELL,
    COLUMNS,
    ROWS,
    SIZE,
    assert_same,
    compose,
    encode,
    layer,
    paint,
    properties,
    rasterize,
    run_tiled,
    scatter,
    tag,
)

STAGGERS = [{"staggeraxis": axis, "staggerindex": index} for axis in "xy" for index in ("odd", "even")]
LAYOUTS = [
    {"orientation": "orthogonal", "renderorder": "left-up"},
    {"orientation": "isometric"},
    *({"orientation": "staggered", **stagger} for stagger in STAGGERS),
    *({"orientation": "hexagonal", "hexsidelength": 6, **stagger} for stagger in STAGGERS),
]


def name_of(layout):
    return "-".join(map(str, layout.values()))


def write_random(studio, layout, seed, infinite):
    """Two layers of tiles that overlap, one of them offset."""
    generator = random.Random(seed)
    columns, rows = generator.randint(1, 7), generator.randint(1, 7)
    cell = {"tilewidth": generator.randrange(10, 30, 2), "tileheight": generator.randrange(10, 24, 2)}
    flips = [flips for flips in ALL_FLIPS if layout["orientation"] != "hexagonal" or not flips & 1 << 29]

    def cells():
        return [generator.randint(1, 12) | generator.choice(flips) for _ in range(columns * rows)]

    def some_layer(**attributes):
        places = generator.sample([(-20, -3), (-7, -17), (1, 5), (13, 14)], 2)
        chunks = "".join(
            tag("chunk", encode(cells()), x=x, y=y, width=columns, height=rows) for x, y in places
        )
        return layer(cells(), text=chunks if infinite else None, width=columns, height=rows, **attributes)

    offset = tag("tileoffset", x=generator.randint(-6, 6), y=generator.randint(-6, 6))
    studio.write(
        studio.sheet(tile=tuple(cell.values())),
        studio.sheet(offset, tile=(24, 36)),
        some_layer(),
        some_layer(offsetx=generator.randint(-9, 9), offsety=generator.randint(-9, 9)),
        width=columns,
        height=rows,
        infinite=int(infinite),
        **{**cell, **layout},
    )


# Tiled 1.8 cuts its picture of an infinite isometric map in the wrong place.
CASES = [(layout, False) for layout in LAYOUTS] + [
    (layout, True) for layout in LAYOUTS if layout != LAYOUTS[1]
]


@pytest.mark.parametrize(
    ("layout", "infinite"), CASES, ids=lambda each: name_of(each) if isinstance(each, dict) else None
)
def test_every_layout_is_drawn_as_tiled_draws_it(studio, layout, infinite):
    write_random(studio, layout, name_of(layout) + str(infinite), infinite)
    studio.expect_as_tiled()


@pytest.mark.parametrize("corner", [(0, 0), (-16, 32), (48, -32)], ids=str)
def test_an_infinite_isometric_map_is_the_fixed_one_of_its_chunks(studio, corner):
    gids, size = random.Random(1).choices(range(7), k=32 * 16), {"width": 32, "height": 16}
    sheet, layout = studio.sheet(), {"orientation": "isometric", "tileheight": 8}
    studio.write(sheet, layer(gids, **size), **size, **layout)
    fixed = rasterize(studio.path, studio.folder / "tiled.png")
    studio.write(
        sheet,
        layer([], text=tag("chunk", encode(gids), x=corner[0], y=corner[1], **size)),
        infinite=1,
        **layout,
    )
    assert_same(studio.convert(), fixed)


def test_hexagons_turn_in_sixths(studio):
    turns = [1 + index % 6 | index << 28 for index in range(16)] + [0] * 4
    studio.write(studio.sheet(), layer(turns), orientation="hexagonal", hexsidelength=8)
    ours, tiled = studio.convert(), rasterize(studio.path, studio.folder / "tiled.png")
    # The rest lie on the very line between two of a tile's pixels.
    assert (ours == tiled).all(axis=2).mean() > 0.99


@pytest.mark.parametrize("skew", [(8, 0), (0, -5), (-20, 7), (9, 12)], ids=str)
def test_oblique_cells_stand_on_a_slanted_grid(studio, skew):
    gids = scatter(6)
    studio.write(
        studio.sheet(tile=(20, 24)), layer(gids), orientation="oblique", skewx=skew[0], skewy=skew[1]
    )
    grid = np.array([[CELL, skew[0]], [skew[1], CELL]])
    corners = grid @ [[0, COLUMNS, 0, COLUMNS], [0, 0, ROWS, ROWS]]
    canvas = Image.new("RGBA", tuple(np.ptp(corners, axis=1)))
    for index in np.flatnonzero(gids):
        x, y = grid @ (index % COLUMNS, index // COLUMNS + 1) - corners.min(axis=1)
        paint(canvas, studio.tiles[gids[index] - 1], (x, y - 24))
    assert_same(studio.convert(), canvas)


@pytest.mark.parametrize(
    "layout", [*LAYOUTS[1::2], {"orientation": "oblique", "skewx": -9, "skewy": 5}], ids=name_of
)
def test_walkers_stay_on_the_cells(studio, layout):
    sizes = {"width": 9, "height": 7, "tilewidth": 32, "tileheight": 24}
    game = gm.load(studio.write(**layout, **sizes))
    page = game.pages[0]
    points = [(x, y) for x in range(4, page.size[0] - 3, 8) for y in range(4, page.size[1] - 3, 8)]
    land = [point for point in points if page.ground_at(point) == "flat"]
    side = layout.get("hexsidelength", 0)
    cell_area = (32 * 24 + side * (24 if layout.get("staggeraxis") == "x" else 32)) / 2
    assert len(land) * 64 == pytest.approx(63 * (32 * 24 + 45 if "skewx" in layout else cell_area), rel=0.15)
    assert len(land) < len(points)
    assert page.ground_at(game.player.position) == "flat"


# JSON


def export(studio, kind, source, name):
    run_tiled(
        "tiled",
        f"--export-{kind}",
        "json",
        studio.folder / source,
        studio.folder / name,
        folder=studio.folder,
    )
    return studio.folder / name


@pytest.mark.parametrize(
    ("layout", "infinite", "suffix"), [(LAYOUTS[1], True, "tmj"), (LAYOUTS[-3], False, "JSON")]
)
def test_tileds_json_draws_as_its_xml(studio, layout, infinite, suffix):
    write_random(studio, layout, 1, infinite)
    assert_same(studio.convert(export(studio, "map", "map.tmx", f"map.{suffix}")), studio.convert())


def test_json_has_every_kind_of_layer_and_tileset(studio):
    frames = tag("animation", tag("frame", tileid=4, duration=100), tag("frame", tileid=0, duration=100))
    studio.picture("tree.png", (9, 30))
    sets = [
        studio.sheet(
            tag("tileoffset", x=1, y=2),
            tag("tile", frames, id=0),
            keyed=True,
            margin=1,
            spacing=2,
            source="a.tsx",
        ),
        tag(
            "tileset",
            tag("tile", tag("image", source="tree.png"), id=0),
            firstgid=7,
            name="c",
            tilewidth=9,
            tileheight=30,
        ),
    ]
    mist = tag("imagelayer", tag("image", source="tree.png"), repeatx=1, offsetx=2, offsety=5, parallaxx=0.5)
    group = tag(
        "group",
        layer(scatter(7, seed=2), encoding="base64", compression="zlib", parallaxy=0.8),
        mist,
        opacity=0.5,
        tintcolor="#ff8080",
    )
    studio.write(
        properties(wet=True, level=3, name="a\\b"),
        *sets,
        layer(scatter(7, ALL_FLIPS)),
        group,
        backgroundcolor="#102030",
        parallaxoriginx=9,
    )
    export(studio, "tileset", "a.tsx", "a.tsj")
    path = export(studio, "map", "map.tmx", "map.tmj")
    path.write_text(path.read_text().replace("a.tsx", "a.tsj"))
    games = gm.load(studio.path), gm.load(path)
    assert dict(games[1].pages[0].params) == {"wet": True, "level": 3, "name": "a\\b"}
    for _ in range(2):
        assert_same(*(np.asarray(game.screenshot()) for game in games))
        for game in games:
            game.tick(6)


def as_json(studio, **changes):
    studio.sheet(source="a.tsx")
    size = {"width": COLUMNS, "height": ROWS}
    tiles = {"type": "tilelayer", **size, "data": scatter(6, ALL_FLIPS), **changes}
    whole = {**size, "tilewidth": CELL, "tileheight": CELL, "tilesets": [{"firstgid": 1, "source": "a.tsx"}]}
    studio.path = studio.folder / "map.tmj"
    return json.dumps({**whole, "layers": [tiles]}, indent=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it(studio, encoding):
    text = as_json(studio)
    studio.path.write_text(text, encoding=encoding, newline="\r\n")
    assert_same(
        studio.convert(), compose(studio.tiles, scatter(6, ALL_FLIPS), canvas=Image.new("RGBA", SIZE))
    )


@pytest.mark.parametrize(
    ("changes", "culprit", "cause"),
    [
        ({"data": [1, "two"]}, '"two"', "not a tile"),
        ({"data": [1, -2]}, "-2", "not a tile"),
        ({"data": [1, 2]}, '"data"', "2 cells here"),
        ({"data": 7}, '"data"', "must be a list"),
        ({"type": "voxels"}, '"type"', "must be tilelayer"),
        ({"opacity": "half"}, '"opacity"', "must be a number"),
        ({"opacity": float("nan")}, "NaN", "not valid JSON"),
        ({"properties": 3}, '"properties"', "must be a list"),
        ({"name": "\0"}, '"\\u0000', "no character"),
    ],
)
def test_a_fault_in_json_is_reported_at_its_place(studio, changes, culprit, cause):
    text = as_json(studio, **changes)
    studio.path.write_text(text)
    with pytest.raises(gm.DataError) as caught:
        gm.load(studio.path)
    assert re.fullmatch(f"{re.escape(studio.place_of(culprit))}.*{cause}.*", str(caught.value))


def test_json_that_is_cut_anywhere_is_refused(studio):
    text = as_json(studio)
    for length in range(0, len(text), 7):
        studio.path.write_text(text[:length])
        with pytest.raises(gm.DataError, match=r"map\.tmj:\d+:\d+: "):
            gm.load(studio.path)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.world", '{"maps": [], "type": "world"}', "give each of its maps a page"),
        ("a.json", '{"frames": []}', "not a Tiled map"),
        ("a.json", '{"type": "tileset"}', "not a Tiled map"),
        ("a.json", '{"layers": [], "tilesets": [{"tiles": {}}]}', "Tiled 1.1 or older"),
        ("a.tmj", "", "no JSON object"),
        ("a.tmj", "// a note\n{}", "not valid JSON"),
        ("a.json", "[1]", "not a Tiled map"),
        ("a.json", '{"a":' * 9999, "nested more than"),
    ],
    ids=["world", "other", "tileset", "old", "empty", "comment", "list", "deep"],
)
def test_other_json_is_named(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(gm.DataError, match=cause):
        gm.load(tmp_path / name)


@pytest.mark.parametrize(
    "layout", [*LAYOUTS[1::4], {"orientation": "oblique", "skewx": 5, "skewy": -3}], ids=name_of
)
def test_maps_with_changed_numbers_are_drawn_or_refused(studio, layout):
    write_random(studio, layout, 2, infinite=False)
    text, generator = studio.path.read_text(), random.Random(3)
    numbers = list(re.finditer(r'(?<==")-?\d+(?=")', text))
    outcomes = set()
    for _ in range(60):
        number = generator.choice(numbers)
        value = generator.choice([0, 1, -1, 33, -32768, 2**31, -(2**63), 0.5, "1e99"])
        studio.path.write_text(f"{text[: number.start()]}{value}{text[number.end() :]}")
        try:
            with gm.load(studio.path) as game:
                game.screenshot()
            outcomes.add("drawn")
        except gm.DataError as error:
            outcomes.add("refused" if re.match(r".*map\.tmx:\d+:\d+: ", str(error)) else str(error))
    assert outcomes == {"drawn", "refused"}
