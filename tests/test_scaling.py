"""How a view's pixels are stretched, against Pillow."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm

SIZE = 64, 48


@pytest.fixture
def game(tmp_path):
    noise = np.random.default_rng(1).integers(0, 256, (200, 300, 3), np.uint8)
    Image.fromarray(noise).save(tmp_path / "noise.png")
    Image.new("RGB", (3, 3), "white").save(tmp_path / "dot.png")
    (tmp_path / "game.xml").write_text("""
        <game size="64 48" player="me">
          <image name="noise" file="noise.png"/><image name="dot" file="dot.png"/>
          <page name="p">
            <background image="noise"/><character name="me" at="32 24"/><thing name="dot" image="dot"/>
          </page>
        </game>""")
    return gm.load(tmp_path)


def show(game, size, **view):
    window = gm.Window(game, present="offscreen", size=size)
    window.views[0].set(bare=True, **view)
    window.paint()
    return window


def pixels(picture):
    return np.array(picture)[..., :3]


@pytest.mark.parametrize(
    ("scaling", "size", "grain"),
    [("smooth", (100, 75), 1), ("smooth", (128, 96), 1), ("smooth", (600, 450), 1), ("auto", (220, 165), 3)],
)
def test_pixels_are_blended_wherever_the_camera_is(game, scaling, size, grain):
    window = show(game, size, scaling=scaling, fit="contain")
    for step in range(6):
        game["me"].position = 32 + 37 * step, 24 + 23 * step
        window.paint()
        own = Image.fromarray(pixels(game.screenshot()).repeat(grain, 0).repeat(grain, 1))
        expected = np.array(own.resize(size, Image.BILINEAR), int)
        assert abs(pixels(window.capture()) - expected).max() <= 3


@pytest.mark.parametrize(("scaling", "size"), [("sharp", (100, 75)), ("auto", (128, 96))])
def test_pixels_are_repeated(game, scaling, size):
    shown = pixels(show(game, size, scaling=scaling, fit="contain").capture())
    own = pixels(game.screenshot())
    assert set(map(tuple, shown.reshape(-1, 3))) == set(map(tuple, own.reshape(-1, 3)))


@pytest.mark.parametrize("size", [(20, 15), (52, 39), (100, 75), (220, 165)])
def test_the_damage_covers_all_that_is_blended(game, size):
    window = show(game, size, scaling="smooth")
    kept = np.zeros((size[1], size[0]), np.uint32)
    window.read_into(kept)
    for x, y in np.random.default_rng(2).integers(0, SIZE, (60, 2)):
        game["dot"].position = int(x), int(y)
        window.paint()
        window.read_into(kept, changes_only=True)
        whole = np.zeros_like(kept)
        window.read_into(whole)
        assert (kept == whole).all()
