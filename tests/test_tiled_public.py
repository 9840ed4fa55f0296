"""Every public Tiled map against tmxrasterizer. docs/tiled.md lists the same exceptions."""

import os
from pathlib import Path

import numpy as np
import pytest

import libgame as gm
from tiled_maps import premultiplied, rasterize

MAPS = Path(os.environ.get("LIBGAME_TEST_DATA", "")) / "tiled"
NAMES = sorted(str(path.relative_to(MAPS)) for form in ("*.tmx", "*.json") for path in MAPS.rglob(form))

# The most that a premultiplied channel may differ by, and the share of pixels that may differ by more.
NEARLY = {
    "isometric_grass_and_water": (2, 0),
    "isometric_staggered_grass_and_water": (1, 0),
    "sewers": (1, 0),
    "sandbox2": (1, 5e-6),
    "title": (1, 0),
    "test_hexagonal_tile_60x60x30": (1, 5e-6),
    "sandbox": (1, 2e-5),
}
BEYOND_TILED = {
    "forest": "Tiled 1.8 has no parts of pictures as tiles",
    "tiled_oblique": "Tiled 1.8 has no oblique maps",
    "tiled_text_object": "Qt and Pango draw letters differently",
}
# Tiled takes a second over each of these large maps, and they are tiled_csv in other encodings.
TWINS = [
    f"rs-tiled/tiled_{form}.tmx"
    for form in ("base64", "base64_external", "base64_gzip", "base64_zlib", "base64_zstandard")
]


@pytest.mark.parametrize("name", [name for name in NAMES if name not in TWINS])
def test_a_public_map_is_drawn_as_tiled_draws_it(studio, test_data, name):
    path = test_data / "tiled" / name
    ours = studio.convert(path)
    if path.stem in BEYOND_TILED:
        assert ours.any()
        pytest.skip(BEYOND_TILED[path.stem])
    tiled = rasterize(path, studio.folder / "tiled.png")
    assert ours.shape == tiled.shape
    apart = ours.view(np.uint32)[..., 0] != tiled.view(np.uint32)[..., 0]
    if apart.any():
        within, share = NEARLY.get(path.stem, (0, 0))
        ours, tiled = (premultiplied(each[apart][None]).astype(np.int16) for each in (ours, tiled))
        assert (np.abs(ours - tiled).max(axis=2) > within).sum() <= share * apart.size


def test_other_encodings_of_a_public_map_give_the_same_file(test_data, tmp_path):
    def converted(name):
        gm.convert(test_data / "tiled" / name, tmp_path / "out.png")
        return (tmp_path / "out.png").read_bytes()

    checked = converted("rs-tiled/tiled_csv.tmx")
    assert [name for name in TWINS if converted(name) != checked] == []
