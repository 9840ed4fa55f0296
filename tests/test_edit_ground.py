"""Painting walk cells and tiles, and trying a page, judged by the files, by Pillow and by Tiled."""

import json
import re
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from edit_steps import ground
from tiled_maps import COLUMNS, ROWS, assert_same, compose, encode, layer, pixels, rasterize, tag

STAGE = "scene_stage"
ROOM = """<game size="64 40">
  <!-- A room. -->
  <page name="room" size="68 40">
    <walk>
      ########

      #......#
      #..#...#
      #..#...#
      ########
    </walk>
  </page>
</game>
"""


def open_tool(edit, folder, markup, tool):
    (folder / "game.xml").write_bytes(markup.encode())
    e = edit(folder)
    ground.take(e, tool)
    return e


def saved(e, path, encoding="utf-8"):
    e.save()
    return path.read_bytes().decode(encoding)


def middle(column, row, side=8):
    return column * side + side // 2, row * side + side // 2


def grounds(folder, side=8):
    page = gm.load(folder).pages[0]
    columns, rows = (length // side for length in page.size)
    return ["".join(page.ground_at(middle(x, y, side))[0] for x in range(columns)) for y in range(rows)]


def test_painting_rows_changes_only_those_rows(edit, tmp_path):
    before = ROOM.replace("\n", "\r\n")
    e = open_tool(edit, tmp_path, before, "walk")
    e.drag(STAGE, middle(2, 1), middle(4, 1))
    assert saved(e, tmp_path / "game.xml") == before.replace("#......#", "#.###..#")

    e.key("2", "f")
    e.click(STAGE, middle(1, 1))
    e.save()
    assert grounds(tmp_path) == ["oooooooo", "ogoooffo", "oggofffo", "oggofffo", "oooooooo"]

    e.key("c")
    e.click(STAGE, (66, 20))  # A partial cell, which the rows had left out.
    assert "#,,#...#.\r\n" in saved(e, tmp_path / "game.xml")
    e.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert saved(e, tmp_path / "game.xml") == before


def test_a_page_with_no_cells_gets_some_and_a_new_ground(edit, tmp_path):
    e = open_tool(edit, tmp_path, '<game size="32 20">\n  <page name="room"/>\n</game>\n', "walk")
    e.click("walk_add")
    e.answer("mud")
    e.click("walk_rectangle")
    e.drag(STAGE, middle(2, 1), middle(1, 0))
    e.save()
    assert grounds(tmp_path) == ["fmmf", "fmmf"]
    assert gm.load(tmp_path).pages[0].size == (32, 20)

    e.fill("walk_cell", 4)
    e.click("walk_resize")
    e.click(STAGE, middle(0, 0, 4), button="right")
    e.click(STAGE, middle(2, 0, 4))
    e.save()
    assert grounds(tmp_path, 4) == ["fffmmmff", *["ffmmmmff"] * 3, "ffffffff"]


@pytest.mark.parametrize(("name", "side"), [("walk.png", 8), ("walk.bmp", 1)])
def test_painting_a_picture_keeps_its_other_pixels(edit, tmp_path, name, side):
    before = np.full((3 * side, 4 * side, 3), 250, np.uint8)
    before[:side, :side] = (10, 200, 10)
    Image.fromarray(before).save(tmp_path / name)
    markup = f'<game><page name="room" size="32 24"><walk file="{name}"/></page></game>'
    e = open_tool(edit, tmp_path, markup, "walk")
    e.click(STAGE, middle(2, 1))
    file = ElementTree.fromstring(saved(e, tmp_path / "game.xml")).find("page/walk").get("file")
    assert file == name.replace("walk.bmp", "pictures/room_walk.png")
    before[side : 2 * side, 2 * side : 3 * side] = 0
    assert_same(pixels(tmp_path / file)[..., :3], before)


def test_a_game_that_does_not_load_is_not_painted(edit, tmp_path):
    e = open_tool(edit, tmp_path, ROOM, "walk")
    broken = ROOM.replace("#......#", "#..?...#")
    (tmp_path / "game.xml").write_text(broken)
    for _ in range(3):
        e.wait(1)
    e.click(STAGE, middle(1, 1))
    assert "Mend its problems" in e.status
    e.key("ctrl+s")
    assert (tmp_path / "game.xml").read_text() == broken


def test_the_figure_takes_the_engines_path_and_changes_nothing(edit, tmp_path):
    e = open_tool(edit, tmp_path, ROOM, "try")
    e.drag(STAGE, (40, 20), (12, 28))
    e.click(STAGE, (44, 28))
    path = np.array(gm.load(tmp_path).pages[0].find_path((12, 28), (44, 28), radius=3))
    length = np.hypot(*np.diff(path, axis=0).T).sum()
    assert length > 40
    assert e["try_verdict"].text == f"The way there is {length:.0f} pixels long."
    for _ in range(8):
        e.wait(0.1)
    assert e.status == "The figure has stopped at 44, 28."
    e.click(STAGE, (60, 28))
    assert e["try_verdict"].text == "There is no way there. It stops 7 pixels short."
    assert not e["tool_undo"].enabled


def test_after_trying_things_are_where_they_were(edit, tiny, tmp_path):
    e = edit(shutil.copytree(tiny, tmp_path / "game"))
    x, y = gm.load(tiny).player.position
    ground.take(e, "try")
    e.drag(STAGE, (100, 100), (150, 60))
    e.click("scene_select")
    e.drag(STAGE, (x, y - 14), (x + 20, y - 14))
    e.save()
    assert gm.load(tmp_path / "game").player.position == (x + 20, y)


def on_map(edit, studio, name="map.tmx", size=""):
    markup = f'<game><page name="room" map="{name}" {size}/></game>'
    return open_tool(edit, studio.folder, markup, "tiles")


def tile(column, row):
    return middle(column, row, 16)


def test_a_new_map_is_painted_as_tiled_draws_it(edit, studio, tmp_path):
    studio.sheet()
    (game := tmp_path / "game").mkdir()
    e = open_tool(edit, game, '<game size="80 64">\n  <page name="room"/>\n</game>\n', "tiles")
    ground.add_tiles(e, tmp_path / "sheet1.png")
    ground.fill_with_tile(e, tile(2, 1), tile(0, 0))
    e.drag("tiles_palette", tile(0, 0), tile(1, 1))
    e.click("tiles_rectangle")
    e.drag(STAGE, tile(0, 0), tile(2, 1))
    e.key("c")
    e.drag(STAGE, tile(4, 0), tile(4, 3))
    e.drag(STAGE, tile(0, 0), tile(1, 0), button="right")
    e.key("d")
    e.click(STAGE, tile(1, 3))
    below = [1, 2, 1, 6, 0, 4, 5, 4, 6, 0, 6, 6, 6, 6, 0, 1, 2, 6, 6, 0]

    e.click("tiles_add_layer")
    e.answer("Walls")
    e.drag("tiles_palette", tile(0, 0), tile(1, 0))
    e.key("z")
    e.click(STAGE, tile(4, 1))
    e.save()
    expected = compose(studio.tiles, below)
    for row in range(2):
        expected.alpha_composite(studio.tiles[row].transpose(Image.Transpose.ROTATE_270), (64, 16 * row))
    assert grounds(game, 16) == ["ffffo", "ffffo", "fffff", "fffff"]
    assert_same(studio.convert(game / "maps/room.tmx"), expected)
    assert_same(rasterize(game / "maps/room.tmx", tmp_path / "tiled.png"), expected)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_csv_changes_only_in_its_numbers(edit, studio, encoding):
    rows = "\n" + ",\n".join(["1, 1, 1, 1, 1"] * ROWS) + "\n"
    before = studio.write("<!-- Ünï -->", studio.sheet(), layer(None, text=rows, name="é")).read_text()
    before = (f'\ufeff<?xml version="1.0" encoding="{encoding[:6]}"?>\n' + before).replace("\n", "\r\n")
    studio.path.write_bytes(before.encode(encoding))
    e = on_map(edit, studio)
    e.click("tiles_palette", tile(2, 0))
    e.drag(STAGE, tile(1, 0), tile(3, 0))
    assert saved(e, studio.path, encoding) == before.replace("1, 1, 1, 1, 1", "1, 3, 3, 3, 1", 1)
    e.key("ctrl+z")
    assert saved(e, studio.path, encoding) == before


@pytest.mark.parametrize("infinite", [0, 1])
@pytest.mark.parametrize("name", ["map.tmx", "map.tmj"])
def test_each_encoding_is_kept(edit, studio, name, infinite):
    forms = [("csv", None), ("base64", None), ("base64", "zlib"), ("base64", "gzip"), ("base64", "zstd")]
    size = {"width": COLUMNS, "height": ROWS}
    gids = [0] * (COLUMNS * ROWS)
    chunk = {"x": 0, "y": 0, "width": 4, "height": 5}
    sheet = studio.sheet(source="sheet.tsx")
    tags, members = [], []
    for encoding, compression in forms:
        text = encode(gids, encoding, compression)
        data = gids if encoding == "csv" else text.replace("\n", "")
        text = tag("chunk", text, **chunk) if infinite else text
        tags.append(layer(None, text=text, encoding=encoding, compression=compression))
        members.append(
            {"type": "tilelayer", "name": "tiles", "encoding": encoding, "compression": compression or ""}
            | {"visible": True, "opacity": 1, **size}
            | ({"chunks": [{**chunk, "data": data}]} if infinite else {"data": data})
        )
    studio.write(sheet, *tags, infinite=infinite)
    whole = {"type": "map", "orientation": "orthogonal", "tilewidth": 16, "tileheight": 16, **size}
    whole |= {"infinite": bool(infinite), "layers": members, "nextlayerid": 9}
    whole |= {"tilesets": [{"firstgid": 1, "source": "sheet.tsx"}]}
    (studio.folder / "map.tmj").write_text(json.dumps(whole, indent=1))
    path = studio.folder / name
    before = path.read_text()

    e = on_map(edit, studio, name, 'size="80 64"')
    for column in range(COLUMNS):
        e.choose("tiles_layers", COLUMNS - 1 - column)
        e.drag(STAGE, tile(column, 1), tile(column, 2))
        if column < COLUMNS - 1:
            e.click(STAGE, tile(4, column))  # Beyond an infinite map's chunk.
    e.click("tiles_add_layer")
    e.answer("Ground")
    e.click(STAGE, tile(0, 0))
    after = saved(e, path)
    words = "zlib|gzip|zstd|base64"
    assert re.findall(words, after) == re.findall(words, before)
    expected = compose(studio.tiles, [1, 0, 0, 0, 1, *[1] * 10, 0, 0, 0, 0, 1])
    twice = compose(studio.tiles, [*[0] * 9, 1, *[0] * 4, 1, *[0] * 5], canvas=expected)
    assert_same(studio.convert(path)[:64, :80], twice, within=1)
    assert_same(rasterize(path, studio.folder / "tiled.png")[:64, :80], twice, within=1)


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_the_tile_lands_under_the_pointer(edit, studio, orientation):
    Image.new("RGB", (16, 16), "red").save(studio.folder / "red.png")
    sheet = tag("tileset", tag("image", source="red.png"), firstgid=1, tilewidth=16, tileheight=16)
    shape = {"staggeraxis": "x", "staggerindex": "even", "hexsidelength": 8}
    studio.write(sheet, layer([0] * 20), orientation=orientation, **shape)
    e = on_map(edit, studio)
    e.click(STAGE, (31, 27))
    e.save()
    ys, xs = np.nonzero(studio.convert()[..., 3])
    assert len(xs) == 256
    assert abs(xs.mean() - 30.5) + abs(ys.mean() - 26.5) <= 8


def test_layers_are_named_hidden_and_deleted(edit, studio):
    before = studio.write(studio.sheet(), layer([1] * 20, name="a"), layer([2] * 20, name="b")).read_text()
    e = on_map(edit, studio)
    e.choose("tiles_layers", "a", clicks=2)
    e.answer('<"&>')
    e.click("tiles_show_layer")
    e.choose("tiles_layers", "b")
    e.click("tiles_delete_layer")
    [kept] = ElementTree.fromstring(saved(e, studio.path)).iter("layer")
    assert (kept.get("name"), kept.get("visible")) == ('<"&>', "0")
    e.key("ctrl+z", "ctrl+z", "ctrl+z")
    assert saved(e, studio.path) == before


def test_a_json_map_gains_a_tileset_and_loses_a_layer(edit, studio):
    studio.sheet()
    size = {"width": COLUMNS, "height": ROWS}
    layers = [{"type": "tilelayer", "name": name, "data": [0] * 20, **size} for name in ("a]", 'b"')]
    whole = {"type": "map", "tilewidth": 16, "tileheight": 16, "tilesets": [], "layers": layers, **size}
    (path := studio.folder / "map.tmj").write_text(json.dumps(whole))
    e = on_map(edit, studio, path.name)
    e.click("tiles_delete_layer")
    for _ in range(2):
        ground.add_tiles(e, studio.folder / "sheet1.png")
    e.click(STAGE, tile(0, 0))
    e.click("tiles_show_layer")
    whole["tilesets"] = [{"firstgid": first, "source": "sheet1.tsx"} for first in (1, 7)]
    whole["layers"] = [{**layers[1], "data": [7, *[0] * 19], "visible": False}]
    assert json.loads(saved(e, path)) == whole


def test_a_map_is_extended_and_its_layers_reordered(edit, studio):
    packed = layer([2] * 20, name="b", encoding="base64", compression="zlib")
    studio.write(studio.sheet(), layer([1] * 20, name="a"), packed)
    e = on_map(edit, studio, size='size="90 64"')
    e.click("tiles_extend")
    e.click("tiles_raise")
    e.click(STAGE, tile(5, 0))
    e.save()
    assert e["tiles_layers"].items == ["a", "b"]
    assert not e.shows("tiles_extend")
    canvas = compose(studio.tiles, [*[2] * 5, 0] * 4, canvas=Image.new("RGBA", (96, 64)), columns=6)
    expected = compose(studio.tiles, [1] * 6 + [*[1] * 5, 0] * 3, canvas=canvas, columns=6)
    assert_same(rasterize(studio.path, studio.folder / "tiled.png"), expected, within=1)


def test_what_cannot_be_painted_is_refused_and_kept(edit, studio):
    studio.write(studio.sheet(), layer([2] * 20, encoding=None))
    e = on_map(edit, studio)
    e.click(STAGE, tile(1, 1))
    assert 'the layer "tiles" has a tag for each tile' in e.status
    ground.add_tiles(e, studio.folder / "sheet1.png", "500")
    assert e.status == "sheet1.png is 50 by 32, which is less than one tile."
    assert not e["tool_undo"].enabled
