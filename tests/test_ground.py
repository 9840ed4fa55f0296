"""Leaving out the layers that others hide gives the picture of drawing them all."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import write

TILE, COLUMNS, ROWS = 16, 9, 7
SIZE = (TILE * COLUMNS, TILE * ROWS)


@pytest.mark.parametrize("seed", range(6))
def test_what_shows_through_layers_of_tiles_is_drawn(tmp_path, seed):
    rng = np.random.default_rng(seed)
    sheet = rng.integers(0, 256, (TILE, TILE * 4, 4), np.uint8)
    sheet[..., 3] = 255
    sheet[5, 2 * TILE + 7, 3] = 0  # The third tile has a hole, and the fourth is cut short.
    sheet[:, -3:, 3] = 0
    Image.fromarray(sheet).save(tmp_path / "sheet.png")
    tiles = [None] + [Image.fromarray(sheet[:, n * TILE : (n + 1) * TILE]) for n in range(4)]
    wanted, layers = Image.new("RGBA", SIZE, "#204060"), ""
    for left, top in ((0, 0), rng.integers(0, 20, 2), (0, 0)):
        cells = rng.choice(5, (ROWS, COLUMNS), p=[0.04, 0.44, 0.44, 0.04, 0.04])
        layers += (
            f'<layer width="{COLUMNS}" height="{ROWS}" offsetx="{left}" offsety="{top}">'
            f'<data encoding="csv">{",".join(map(str, cells.flat))}</data></layer>'
        )
        for (row, column), tile in np.ndenumerate(cells):
            if tile:
                wanted.paste(tiles[tile], (left + column * TILE, top + row * TILE), tiles[tile])
    write(
        tmp_path,
        f'<map orientation="orthogonal" width="{COLUMNS}" height="{ROWS}" tilewidth="{TILE}" '
        f'tileheight="{TILE}" backgroundcolor="#204060">'
        f'<tileset firstgid="1" tilewidth="{TILE}" tileheight="{TILE}" columns="4" tilecount="4">'
        f'<image source="sheet.png" width="{TILE * 4}" height="{TILE}"/></tileset>{layers}</map>',
        "map.tmx",
    )
    # In so small a view, most of what is painted lies under opaque tiles alone.
    write(
        tmp_path,
        '<game size="16 16" player="eye"><page name="p" map="map.tmx"><character name="eye"/></page></game>',
    )
    game = gm.load(tmp_path)
    window = gm.Window(game, present="offscreen", scale=1)
    for x, y in rng.integers(0, (SIZE[0] - 16, SIZE[1] - 16), (150, 2)):
        game.execute(f"eye.x = {x + 8}\neye.y = {y + 8}")
        window.paint()
        part = np.asarray(wanted)[y : y + 16, x : x + 16]
        assert np.array_equal(np.asarray(window.capture()), part), (x, y)
        assert np.array_equal(np.asarray(game.screenshot()), part), (x, y)
