"""Blits, against the same sums in numpy's floating point. Arrays here are premultiplied R G B A."""

import math
import random

import numpy as np
import pytest

import libgame as gm

BLENDS = ["over", "copy", "add", "multiply"]
FLIPS = ["none", "x", "y", "both"]
KINDS = ["opaque", "soft", "paletted", "compressed", "cutout", "composed"]
KEY = (255, 0, 255)


@pytest.fixture(scope="module")
def engines():
    """One for each set of kernels that runs here, the scalar ones first."""
    made = [gm.Engine(kernels="scalar")]
    for name in ["sse2", "avx2", "neon"]:
        try:
            made.append(gm.Engine(kernels=name))
        except gm.ArgumentError:
            continue
    yield made
    for engine in made:
        engine.close()


@pytest.fixture
def engine(engines):
    return engines[-1]


def noise(seed, width, height, *, opaque=False):
    """Straight R G B A, with some pixels clear, some opaque and some of the key's colour."""
    numbers = np.random.default_rng(seed)
    pixels = numbers.integers(0, 256, (height, width, 4), dtype=np.uint8)
    pixels[..., 3] = 255 if opaque else numbers.choice([0, 90, 128, 200, 254, 255], (height, width))
    pixels[numbers.random((height, width)) < 0.15, :3] = KEY
    return pixels


def premultiplied(straight):
    pixels = straight.astype(float)
    pixels[..., :3] = np.round(pixels[..., :3] * pixels[..., 3:] / 255)
    return pixels


def read(picture):
    with picture.lock((0, 0, 0, 0)) as memory:
        words = np.asarray(memory).view(np.uint32).copy()
    return (words >> np.array([16, 8, 0, 24], np.uint32) & 255).astype(float)


def source_of(kind, seed, width, height, engine):
    """Gives a picture of a kind, and its straight pixels."""
    pixels = noise(seed, width, height, opaque=kind in {"opaque", "cutout"})
    if kind == "paletted":
        palette, indices = noise(seed, 256, 1)[0], np.ascontiguousarray(pixels[..., 1])
        colors = [tuple(color) for color in palette.tolist()]
        return gm.Picture.from_array(indices, palette=colors, engine=engine), palette[indices]
    picture = gm.Picture.from_array(pixels, engine=engine)
    if kind == "compressed":
        picture = picture.convert("compressed")
    elif kind == "composed":
        picture = gm.Picture.compose([picture])
    elif kind == "cutout":
        shows = pixels[..., 1] > 100
        mask = gm.Picture.from_array(shows.astype(np.uint8), palette=[0, 0xFFFFFF], engine=engine)
        picture, pixels = picture.cut(mask), pixels * shows[..., None]
    return picture, pixels


def blitted(engine, under, source, *arguments, **look):
    picture = gm.Picture.from_array(under, engine=engine)
    picture.blit(source, *arguments, **look)
    return read(picture)


def colored(straight, *, key=None, alpha=True, tint=(255, 255, 255), brightness=0, opacity=1):
    pixels = premultiplied(straight)
    if not alpha:
        pixels[..., :3] *= 255 / np.maximum(pixels[..., 3:], 1)
        pixels[..., 3] = 255
    if key:
        pixels[(straight[..., :3] == key).all(axis=2) & (straight[..., 3] > 0)] = 0
    colors = pixels[..., :3] * np.array(tint) / 255
    pixels[..., :3] = colors * (1 - abs(brightness)) + pixels[..., 3:] * max(brightness, 0)
    return pixels * opacity


def blended(top, under, blend):
    through = under * (1 - top[..., 3:] / 255)
    if blend == "multiply":
        return through + top * (1 - under[..., 3:] / 255) + top * under / 255
    return {"over": top + through, "copy": top, "add": np.minimum(top + under, 255)}[blend]


def positions(size, at, pivot, scale, angle, flip):
    """Gives the source's x and y under the middle of each pixel."""
    y, x = np.mgrid[: size[1], : size[0]] + 0.5
    turned = (x - at[0] + 1j * (y - at[1])) * np.exp(-1j * math.radians(angle))
    return (
        pivot[0] + turned.real / scale[0] * (-1 if flip in {"x", "both"} else 1),
        pivot[1] + turned.imag / scale[1] * (-1 if flip in {"y", "both"} else 1),
    )


def cover(where, length, scale):
    return np.clip(np.minimum(where * scale, 0.5) + np.minimum((length - where) * scale, 0.5), 0, 1)


def box_weights(where, length, scale):
    """How much each source pixel counts: its share of a box, with the first and last having no end."""
    width = max(1, 1 / scale)
    edges = np.array([-np.inf, *range(1, length), np.inf])
    return np.diff(np.clip((edges - where[..., None]) / width + 0.5, 0, 1), axis=-1)


def some_place(dice, scales, angles):
    return {
        "at": (dice.uniform(15, 45), dice.uniform(10, 30)),
        "pivot": (dice.uniform(0, 20), dice.uniform(0, 15)),
        "scale": (dice.choice(scales), dice.choice(scales)),
        "angle": dice.choice(angles),
        "flip": dice.choice(FLIPS),
    }


def some_colors(dice):
    choices = {
        "key": KEY,
        "alpha": False,
        "tint": tuple(dice.randbytes(3)),
        "brightness": dice.randint(-255, 255) / 255,
        "opacity": dice.randint(0, 255) / 255,
    }
    return {name: value for name, value in choices.items() if dice.random() < 0.4}


@pytest.mark.parametrize("blend", BLENDS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_part_of_each_kind_is_coloured_and_blended(engine, kind, blend):
    dice = random.Random(kind + blend)
    source, straight = source_of(kind, 1, 90, 50, engine)
    under = noise(2, 80, 45)
    for _ in range(20):
        colors = some_colors(dice)
        wanted = premultiplied(under)
        wanted[2:43, :75] = blended(colored(straight, **colors)[5:46, 10:85], wanted[2:43, :75], blend)
        got = blitted(engine, under, source, (-3, 2), (7, 5, 78, 41), blend=blend, **colors)
        assert np.abs(got - wanted).max() <= (3 if colors else 1.5), colors
        assert (got[..., :3] <= got[..., 3:]).all(), colors


def test_full_brightness_is_a_white_or_black_silhouette(engine):
    source, straight = source_of("soft", 1, 30, 9, engine)
    clear, alpha = np.zeros_like(straight), straight[..., 3:]
    assert (blitted(engine, clear, source, brightness=1) == alpha).all()
    assert (blitted(engine, clear, source, brightness=-1) == alpha * [0, 0, 0, 1]).all()


@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize("flip", FLIPS)
def test_flips_and_right_angles_move_pixels_exactly(engine, flip, smooth):
    source, straight = source_of("soft", 3, 21, 21, engine)
    flipped = np.flip(premultiplied(straight), {"none": (), "x": 1, "y": 0, "both": (0, 1)}[flip])
    for quarters in range(-4, 6):
        got = blitted(engine, np.zeros_like(straight), source, flip=flip, angle=quarters * 90, smooth=smooth)
        assert (got == np.rot90(flipped, -quarters)).all(), quarters


@pytest.mark.parametrize("kind", ["opaque", "paletted"])
@pytest.mark.parametrize(
    ("size", "times", "parts"), [((30, 20), 3, 1), ((3000, 2), 3, 2), ((300, 200), 1, 10)]
)
def test_nearest_scaling_keeps_its_rhythm(engine, kind, size, times, parts):
    """A middle that falls between two pixels takes the later one, however far along the row."""
    source, straight = source_of(kind, 4, *size, engine)
    columns, rows = ((2 * np.arange(side * times // parts) + 1) * parts // (2 * times) for side in size)
    got = blitted(engine, np.zeros((len(rows), len(columns), 4), np.uint8), source, scale=times / parts)
    assert (got == premultiplied(straight)[rows][:, columns]).all()


@pytest.mark.parametrize("kind", KINDS)
def test_nearest_takes_the_pixel_under_each_middle(engine, kind):
    dice = random.Random(kind)
    source, straight = source_of(kind, 5, 31, 24, engine)
    under = noise(6, 64, 40)
    for _ in range(30):
        place = some_place(dice, [0.07, 0.6, 1, 1.3, 9.1], [0, 0, 180, 90, dice.uniform(-720, 720)])
        colors, blend = some_colors(dice), dice.choice(BLENDS)
        x, y = positions((64, 40), **place)
        inside = (x >= 0) & (x < 25) & (y >= 0) & (y < 20)
        top = colored(straight, **colors)[y.clip(0, 19).astype(int) + 3, x.clip(0, 24).astype(int) + 4]
        wanted = np.where(inside[..., None], blended(top, premultiplied(under), blend), premultiplied(under))
        got = blitted(engine, under, source, area=(4, 3, 25, 20), blend=blend, **place, **colors)
        clear_cut = (np.abs(x - x.round()) > 1e-4) & (np.abs(y - y.round()) > 1e-4)
        assert np.abs(got - wanted)[clear_cut].max() <= 3, (place, colors, blend)


@pytest.mark.parametrize("kind", ["opaque", "soft", "paletted"])
@pytest.mark.parametrize("turned", [False, True])
def test_smooth_takes_the_mean_under_each_pixel_and_has_soft_edges(engine, kind, turned):
    dice = random.Random(kind)
    source, straight = source_of(kind, 7, 31, 24, engine)
    under = noise(8, 64, 40)
    for _ in range(15):
        if turned:
            place = some_place(dice, [1, 1.3, 4], [90, dice.uniform(0, 360), dice.uniform(0, 360)])
        else:
            place = some_place(dice, [0.11, 0.5, 0.77, 1, 1.3, 9.1], [0, 180])
        colors, (scale_x, scale_y) = some_colors(dice), place["scale"]
        x, y = positions((64, 40), **place)
        rows = np.tensordot(box_weights(y, 20, scale_y), colored(straight, **colors)[3:23, 4:29], 1)
        top = (box_weights(x, 25, scale_x)[..., None] * rows).sum(axis=2)
        share = cover(x, 25, scale_x) * cover(y, 20, scale_y)
        wanted = blended(top * share[..., None], premultiplied(under), "over")
        got = blitted(engine, under, source, area=(4, 3, 25, 20), smooth=True, **place, **colors)
        apart = np.abs(got - wanted).max(axis=2)
        # The very tip of a turned corner is cut at the bounds.
        cut = turned & (share < 0.25) & (got == premultiplied(under)).all(axis=2)
        assert apart[~cut].max() <= 5, place


@pytest.mark.parametrize("kind", ["opaque", "composed"])
def test_smooth_halving_is_the_mean_of_four_across_tiles(engine, kind):
    source, straight = source_of(kind, 9, 8400, 6, engine)
    got = blitted(engine, np.zeros((3, 4200, 4), np.uint8), source, scale=0.5, smooth=True)
    assert np.abs(got - premultiplied(straight).reshape(3, 2, 4200, 2, 4).mean(axis=(1, 3))).max() <= 1


@pytest.mark.parametrize(("scale", "angle"), [(1 / 3, 0), (1 / 7, 0), (1 / 29, 0), (1 / 2, 33), (1 / 4, 71)])
def test_fine_stripes_shrink_to_grey(engine, scale, angle):
    stripes = np.indices((400, 400))[1].astype(np.uint8) % 2
    source = gm.Picture.from_array(stripes, palette=[0, 0xFFFFFF], engine=engine)
    look = {"pivot": (200, 200), "scale": scale, "angle": angle, "smooth": True}
    got = blitted(engine, np.zeros((10, 10, 4), np.uint8), source, (5, 5), **look)
    assert np.abs(got[..., :3] - 127.5).max() <= 128 * scale + 2
    assert (got[..., 3] == 255).all()


@pytest.mark.parametrize("kind", ["opaque", "soft", "paletted"])
def test_neither_the_clip_nor_the_kernels_change_a_pixel(engines, kind):
    dice = random.Random(kind)
    sources = [source_of(kind, 10, 330, 140, engine)[0] for engine in engines]
    under = noise(11, 300, 50)
    for _ in range(25):
        look = some_place(dice, [0.02, 0.3, 0.8, 1, 1, 2.5, 300], [0, 0, 90, dice.uniform(0, 360)])
        look |= some_colors(dice) | {"smooth": dice.random() < 0.7, "blend": dice.choice(BLENDS)}
        wanted = blitted(engines[0], under, sources[0], **look)
        for engine, source in zip(engines, sources, strict=True):
            picture = gm.Picture.from_array(under, engine=engine)
            x, y, thin = dice.randint(1, 70), dice.randint(1, 49), dice.randint(1, 9)
            for clip in [
                (0, 0, x, y),
                (0, y, x, 50 - y),
                (x, 0, thin, 50),
                (x + thin, 0, 300 - x - thin, 50),
            ]:
                picture.clip = clip
                picture.blit(source, **look)
            assert (read(picture) == wanted).all(), (engine.kernels, look)


@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize("angle", [0, 45])
def test_the_greatest_scale_draws_the_right_pixel(engine, angle, smooth):
    source, straight = source_of("opaque", 12, 2000, 3, engine)
    look = {"pivot": (1900.5, 1.5), "scale": 4096, "angle": angle, "smooth": smooth}
    got = blitted(engine, np.zeros((8, 8, 4), np.uint8), source, (4, 4), **look)
    assert np.abs(got - straight[1, 1900]).max() <= 1
