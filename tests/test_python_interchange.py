"""Pictures pass to and from numpy and Pillow, and show themselves in a notebook."""

import io
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import libgame as gm

NOISE = np.random.default_rng(2).integers(0, 256, (5, 7, 4), np.uint8)
NOISE[..., 3] = 255


def decoded(png):
    return np.asarray(Image.open(io.BytesIO(png)))


@pytest.mark.parametrize("array", [NOISE[..., :3], NOISE[..., 0], NOISE[::-1, ::2, 2::-1]])
def test_arrays_without_alpha(array):
    assert np.array_equal(gm.Picture.from_array(array), Image.fromarray(array).convert("RGBA"))


@pytest.mark.parametrize("mode", ["RGBA", "RGB", "L", "LA", "1", "P", "CMYK"])
def test_each_mode_of_pillows_there_and_back(mode):
    image = Image.fromarray(NOISE[..., :3]).convert(mode)
    picture = gm.Picture.from_pillow(image)
    back = picture.to_pillow()
    assert (picture.kind, back.mode) == (("paletted", "P") if mode == "P" else ("direct", "RGBA"))
    assert np.array_equal(picture, image.convert("RGBA"))
    assert np.array_equal(back.convert("RGBA"), picture)


@pytest.mark.parametrize("transparency", [1, b"\xff\x00"])
def test_a_palettes_clear_colour_and_indices_are_kept(transparency):
    image = Image.frombytes("P", (3, 1), b"\2\1\0")
    image.putpalette([9, 9, 9, 0, 0, 0, 9, 9, 9])
    image.info["transparency"] = transparency
    back = gm.Picture.from_pillow(image).to_pillow()
    assert (back.tobytes(), back.convert("RGBA").getchannel("A").tobytes()) == (b"\2\1\0", b"\xff\0\xff")


def test_sixteen_bits_are_scaled_and_not_clipped():
    image = Image.fromarray(np.uint16([[0, 0x8080, 0xFFFF]]))
    assert np.asarray(gm.Picture.from_pillow(image))[0, :, 0].tolist() == [0, 128, 255]


def test_another_librarys_image_is_told_the_way_in():
    with pytest.raises(TypeError, match="from_pillow"):
        gm.Game().add_page("p", background=Image.new("RGB", (1, 1)))


def test_what_a_notebook_shows(tiny):
    game = gm.load(tiny)
    window, before = gm.Window(game, present="offscreen"), game.hash()
    picture = gm.Picture.from_array(NOISE, engine=game.engine)
    shown = {picture: NOISE, game: game.screenshot(), window: game.screenshot()}
    shown[game["cellar"]] = game["cellar"].screenshot()
    for thing, pixels in shown.items():
        assert np.array_equal(decoded(thing._repr_png_()), pixels)
    assert game.hash() == before
    game.engine.close()
    assert [thing._repr_png_() for thing in [*shown, gm.Game()]] == [None] * 5


def test_no_other_library_is_needed():
    program = (
        "import sys; sys.modules.update(numpy=None, PIL=None, pytest=None, typing_extensions=None)\n"
        "import libgame as gm; gm.Picture.from_array(memoryview(bytes(6)).cast('B', (1, 2, 3))).to_png()"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
