"""Writes Tiled maps for tests, and draws them with Pillow and with Tiled."""

import base64
import gzip
import os
import random
import shutil
import struct
import subprocess
import zlib
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import libgame as gm

FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
ALL_FLIPS = [flips << 29 for flips in range(8)]
COLUMNS, ROWS, CELL = 5, 4, 16
SIZE = (COLUMNS * CELL, ROWS * CELL)
KEY = (255, 0, 255)
SQUARE = {"x": 16, "y": 8, "width": 24, "height": 16}


def tag(name, /, *children, **attributes):
    pairs = "".join(f' {key.rstrip("_")}="{value}"' for key, value in attributes.items() if value is not None)
    return f"<{name}{pairs}>{''.join(children)}</{name}>\n"


def properties(**values):
    types = {bool: "bool", int: "int", float: "float", str: None}
    items = [
        tag("property", name=key, type=types[type(v)], value=str(v).lower()) for key, v in values.items()
    ]
    return tag("properties", *items)


def zstd(data):
    """A frame of one stored block."""
    return (
        b"\x28\xb5\x2f\xfd\xa0"
        + struct.pack("<I", len(data))
        + struct.pack("<I", len(data) << 3 | 1)[:3]
        + data
    )


def encode(gids, encoding="csv", compression=None):
    if encoding is None:
        return "".join(tag("tile", gid=gid or None) for gid in gids)
    if encoding == "csv":
        return ",".join(map(str, gids))
    pack = {None: bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd}[compression]
    return base64.encodebytes(pack(struct.pack(f"<{len(gids)}I", *gids))).decode()


def layer(gids, *children, encoding="csv", compression=None, text=None, **attributes):
    data = tag(
        "data", text or encode(gids, encoding, compression), encoding=encoding, compression=compression
    )
    return tag("layer", *children, data, **{"name": "tiles", "width": COLUMNS, "height": ROWS, **attributes})


def objects(*children, name="Collisions", **attributes):
    return tag("objectgroup", *children, name=name, **attributes)


def only(column, row, gid=1):
    return [gid if index == row * COLUMNS + column else 0 for index in range(COLUMNS * ROWS)]


def scatter(count, flips=(0,), seed=1):
    generator = random.Random(seed)
    gids = [
        generator.randint(1, count) | flips[index % len(flips)] for index in range(COLUMNS * ROWS - 3)
    ] + [0] * 3
    generator.shuffle(gids)
    return gids


def noise(size, seed):
    """Random colours, a quarter of them clear."""
    generator = np.random.default_rng(seed)
    pixels = generator.integers(0, 255, (size[1], size[0], 4), dtype=np.uint8)
    pixels[..., 3] = 255
    pixels[generator.random(pixels.shape[:2]) < 0.25] = 0
    return Image.fromarray(pixels)


def paint(canvas, image, at):
    sheet = Image.new("RGBA", canvas.size)
    sheet.paste(image, at)
    canvas.alpha_composite(sheet)


def compose(tiles, gids, *, canvas=None, at=(0, 0), order="right-down", columns=COLUMNS):
    """Draws a layer as the TMX format describes it."""
    canvas = canvas or Image.new("RGBA", SIZE)
    turns = {
        FLIP_DIAGONAL: Image.Transpose.TRANSPOSE,
        FLIP_X: Image.Transpose.FLIP_LEFT_RIGHT,
        FLIP_Y: Image.Transpose.FLIP_TOP_BOTTOM,
    }
    for row in range(len(gids) // columns)[:: -1 if "up" in order else 1]:
        for column in range(columns)[:: -1 if "left" in order else 1]:
            gid = gids[row * columns + column]
            if not gid:
                continue
            tile = tiles[(gid & 0xFFFFFFF) - 1]
            for flip, turn in turns.items():
                tile = tile.transpose(turn) if gid & flip else tile
            paint(canvas, tile, (at[0] + column * CELL, at[1] + (row + 1) * CELL - tile.height))
    return canvas


def pixels(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGBA"))


def assert_same(got, expected, within=0):
    expected = np.asarray(expected)
    assert got.shape == expected.shape
    assert np.array_equal(got, expected) or np.abs(got.astype(np.int16) - expected).max() <= within


def premultiplied(picture):
    """Colours as they show. Those of a faint pixel are not kept exactly."""
    return np.asarray(Image.fromarray(np.asarray(picture)).convert("RGBa"))


def run_tiled(program, *arguments, folder):
    """Runs one of Tiled's programs, which keeps its settings in the folder."""
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    environment = {name: value for name, value in os.environ.items() if name != "LD_PRELOAD"}
    homes = ["XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"]
    environment.update(dict.fromkeys(homes, str(folder)), QT_QPA_PLATFORM="offscreen")
    subprocess.run(
        [program, *map(str, arguments)], env=environment, capture_output=True, check=True, timeout=600
    )


def without_shapes(path, out):
    """Copies a TMX map, less the objects that are neither tiles nor text: Tiled draws their outlines."""
    if "template=" in path.read_text(encoding="utf-8"):
        # tmxrasterizer 1.8 reads no templates.
        run_tiled("tiled", "--detach-templates", "--export-map", "tmx", path, out, folder=out.parent)
        path = out
    tree = ElementTree.parse(path)
    for element in tree.iterfind(".//*[@source]"):
        element.set("source", str(path.parent / element.get("source")))
    for group in tree.iter("objectgroup"):
        for each in group.findall("object"):
            if not each.get("gid") and each.find("text") is None:
                group.remove(each)
    tree.write(out)
    return out


def rasterize(path, out, *options):
    if path.suffix == ".tmx":
        path = without_shapes(path, out.with_suffix(".tmx"))
    run_tiled("tmxrasterizer", "--no-smoothing", *options, path, out, folder=out.parent)
    return pixels(out)


class Studio:
    """Writes maps and their tilesets into a folder."""

    def __init__(self, folder):
        self.folder, self.path, self.tiles = folder, folder / "map.tmx", []

    def sheet(
        self, *children, tile=(CELL, CELL), margin=0, spacing=0, keyed=False, source=None, **attributes
    ):
        """Gives a tileset of three by two new tiles, which is in its own file if `source` names one."""
        first = len(self.tiles) + 1
        step = (tile[0] + spacing, tile[1] + spacing)
        picture = Image.new(
            "RGBA", (margin + 3 * step[0] - spacing + 2, margin + 2 * step[1] - spacing), "grey"
        )
        for index in range(6):
            self.tiles.append(noise(tile, first + index))
            picture.paste(self.tiles[-1], (margin + index % 3 * step[0], margin + index // 3 * step[1]))
        if keyed:
            picture = Image.alpha_composite(Image.new("RGBA", picture.size, KEY), picture).convert("RGB")
        home = (self.folder / (source or "map.tmx")).parent
        home.mkdir(exist_ok=True)
        picture.save(home / f"sheet{first}.png")
        image = tag(
            "image", source=f"sheet{first}.png", trans="ff00ff" if keyed else None, width=999, height=9
        )
        attributes.update(name="sheet", tilewidth=tile[0], tileheight=tile[1], margin=margin, spacing=spacing)
        if not source:
            return tag("tileset", image, *children, firstgid=first, **attributes)
        (self.folder / source).write_text(tag("tileset", image, *children, **attributes))
        return tag("tileset", firstgid=first, source=source)

    def picture(self, name, size):
        picture = noise(size, sum(size))
        picture.save(self.folder / name)
        return picture

    def write(self, *children, **attributes):
        usual = {
            "orientation": "orthogonal",
            "width": COLUMNS,
            "height": ROWS,
            "tilewidth": CELL,
            "tileheight": CELL,
        }
        self.path.write_text(tag("map", "\n", *children, **{**usual, **attributes}), encoding="utf-8")
        return self.path

    def convert(self, path=None):
        self.warnings = gm.convert(path or self.path, self.folder / "out.png")
        return pixels(self.folder / "out.png")

    def expect(self, picture, within=0):
        """Checks the map's picture, and where Tiled is installed, that it agrees with the expectation."""
        assert_same(self.convert(), picture, within)
        if shutil.which("tmxrasterizer"):
            assert_same(rasterize(self.path, self.folder / "tiled.png"), picture, within)

    def expect_as_tiled(self, within=0):
        tiled = rasterize(self.path, self.folder / "tiled.png")
        assert tiled.any()
        assert_same(premultiplied(self.convert()), premultiplied(tiled), within)

    def place_of(self, text):
        before, found, _ = self.path.read_text().partition(text)
        assert found
        return f"{self.path}:{before.count(chr(10)) + 1}:{len(before) - before.rfind(chr(10))}: "

    def blocked(self, *children, **attributes):
        """Gives the columns and rows of a map's obstacles."""
        page = gm.load(self.write(*children, **attributes)).pages[0]
        cells = [(x, y) for x in range(page.size[0] // 8) for y in range(page.size[1] // 8)]
        return {(x, y) for x, y in cells if page.ground_at((x * 8 + 4, y * 8 + 4)) == "obstacle"}


def block(x, y, width, height):
    return {(column, row) for column in range(x, x + width) for row in range(y, y + height)}
