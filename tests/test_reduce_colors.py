"""Reducing colours: what is kept exactly, and how near the rest comes, beside Pillow."""

import zlib

import numpy as np
import pytest
from PIL import Image

import libgame as gm


def reduced(pixels, colors=256, dither=False):
    picture = gm.reduce_colors(gm.Picture.from_array(pixels), colors, dither=dither)
    assert picture.kind == "paletted"
    result = np.asarray(picture)
    assert count(result) <= colors
    return result


def count(pixels):
    return len(np.unique(np.ascontiguousarray(pixels).view(np.uint32)))


def psnr(a, b):
    """Over black and over white, so that alpha counts."""
    a, b = (np.asarray(each, float) for each in (a, b))
    shown = [[(p[..., :3] - under) * p[..., 3:] / 255 for under in (0, 255)] for p in (a, b)]
    return 10 * np.log10(255**2 / max(np.mean(np.subtract(*shown) ** 2), 1e-9))


def pillows(pixels, colors):
    picture = Image.fromarray(pixels)
    results = [picture.quantize(colors, Image.Quantize.FASTOCTREE)]
    if pixels[..., 3].min() == 255:
        results.append(picture.convert("RGB").quantize(colors, Image.Quantize.MEDIANCUT))
    return max(psnr(pixels, result.convert("RGBA")) for result in results)


def gradient(side=128):
    y, x = np.mgrid[:side, :side] * 255 // (side - 1)
    return np.dstack([x, y, 255 - (x + y) // 2, 255 + 0 * x]).astype(np.uint8)


def glow():
    pixels = gradient()
    y, x = np.mgrid[-64:64, -64:64]
    pixels[..., 3] = np.clip(400 - (x * x + y * y) // 9, 0, 255)
    return pixels


@pytest.mark.parametrize("colors", [16, 256])
@pytest.mark.parametrize("make", [gradient, glow])
def test_gradients_come_nearer_than_pillows(make, colors):
    assert psnr(make(), reduced(make(), colors)) > pillows(make(), colors) + 0.3


def test_real_backgrounds_come_nearer_than_pillows(test_data):
    files = sorted((test_data / "art" / "backgrounds").glob("*.png"))
    assert files
    for file in files:
        # Smooth scaling gives them thousands of colours.
        pixels = np.asarray(Image.open(file).convert("RGBA").resize((160, 120), Image.Resampling.LANCZOS))
        for colors in (16, 256):
            assert psnr(pixels, reduced(pixels, colors)) > pillows(pixels, colors) + 1, (file, colors)


def test_more_colours_than_can_be_counted_one_by_one():
    pixels = np.random.default_rng(0).integers(0, 256, (300, 300, 4), np.uint8)
    pixels[..., 3] = 255
    # 64 equal cubes would leave an error of 64 / sqrt(12) in each channel.
    assert psnr(pixels, reduced(pixels, 64)) > 20 * np.log10(255 / (64 / 12**0.5)) - 0.3


@pytest.mark.parametrize("colors", [2, 3, 17, 256])
def test_few_enough_colours_lose_nothing(colors):
    rng = np.random.default_rng(colors)
    pixels = rng.integers(0, 256, (colors, 4), np.uint8)[rng.integers(colors, size=(40, 50))]
    original = np.asarray(gm.Picture.from_array(pixels))
    assert np.array_equal(reduced(pixels, colors, dither=True), original)


def test_clear_stays_clear_and_opaque_stays_opaque():
    rng = np.random.default_rng(2)
    for _ in range(150):
        pixels = rng.integers(0, 256, (*rng.integers(1, 24, 2), 4), np.uint8)
        pixels[..., 3] = rng.choice(rng.choice([0, 1, 128, 254, 255], 3), pixels.shape[:2])
        pixels[: rng.integers(20)] = pixels[0, 0]
        alpha = reduced(pixels, int(rng.choice([2, 3, 8, 40])), dither=rng.random() < 0.5)[..., 3]
        for kept in (0, 255):
            assert (alpha[pixels[..., 3] == kept] == kept).all()


def test_dithering_smooths_a_gradient_and_spares_flat_areas():
    pixels = gradient()
    plain, dithered = reduced(pixels, 32), reduced(pixels, 32, dither=True)
    far = [np.asarray(Image.fromarray(each).reduce(4)) for each in (pixels, plain, dithered)]
    assert psnr(far[0], far[2]) > psnr(far[0], far[1]) + 3

    pixels[10:40, 10:60] = (255, 0, 255, 255)
    pixels[80:87, 80:87] = (120, 130, 100, 255)
    dithered = reduced(pixels, 32, dither=True)
    assert (dithered[10:40, 10:60] == (255, 0, 255, 255)).all()
    assert count(dithered[80:87, 80:87]) == 1


def test_every_build_gives_the_same_pixels():
    assert zlib.crc32(reduced(gradient(), 100, dither=True).tobytes()) == 2115385498


@pytest.mark.parametrize("colors", [-1, 0, 1, 257])
def test_a_wrong_number_of_colours(colors):
    with pytest.raises(gm.ArgumentError, match="number of colours"):
        gm.reduce_colors(gm.Picture((2, 2)), colors)
