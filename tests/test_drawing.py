"""Drawing on pictures, against numpy and Pillow."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw

import libgame as gm

WHITE, BLACK, CLEAR = (255, 255, 255, 255), (0, 0, 0, 255), (0, 0, 0, 0)
CUBE = [(r, g, b) for r in range(0, 256, 51) for g in range(0, 256, 51) for b in range(0, 256, 51)]
WRITABLE = ["direct", "paletted", "cutout", "compressed", "packed indices", "hosted"]
SOURCES = [*WRITABLE, "composed", "part"]


def noise(width, height, seed=0, opaque=True):
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8)
    if opaque:
        pixels[..., 3] = 255
    return pixels


def indexed(width, height, seed=0, palette=CUBE):
    indices = np.random.default_rng(seed).integers(0, len(palette), (height, width), np.uint8)
    return gm.Picture.from_array(indices, palette=palette)


def indices_of(picture):
    with picture.lock((0, 0, 0, 0)) as indices:
        return np.array(indices)


def make(kind, size=(70, 40), seed=0):
    direct = gm.Picture.from_array(noise(*size, seed))
    holed = indexed(*size, seed, [*CUBE, CLEAR])
    return {
        "direct": lambda: direct,
        "paletted": lambda: holed,
        "cutout": lambda: direct.cut(indexed(*size, seed, [BLACK, WHITE])),
        "compressed": lambda: direct.convert("compressed"),
        "packed indices": lambda: holed.convert("compressed"),
        "hosted": lambda: gm.Picture.hosted(size, lambda picture, area: picture.blit(direct)),
        "composed": lambda: gm.Picture.compose([direct, (holed, (5, -3))], size),
        "part": lambda: gm.Picture.from_array(noise(size[0] + 9, size[1] + 9, seed)).part((4, 2, *size)),
    }[kind]()


def difference(a, b):
    return np.abs(np.asarray(a).astype(int) - np.asarray(b)).max()


def cover(draw, size=(64, 48)):
    picture = gm.Picture(size)
    draw(picture)
    return np.asarray(picture)[..., 3]


def random_points(rng, count, size=(64, 48)):
    return [(rng.randrange(-8, size[0] + 8), rng.randrange(-8, size[1] + 8)) for _ in range(count)]


@pytest.mark.parametrize("kind", SOURCES)
def test_a_blit_from_any_kind_is_pillows_composite(kind):
    source, under = make(kind), noise(50, 50, 1)
    picture = gm.Picture.from_array(under)
    picture.blit(source, (7, 30), (3, 4, 60, 30))
    expected = Image.fromarray(under)
    expected.alpha_composite(Image.fromarray(np.asarray(source)), (7, 30), (3, 4, 63, 34))
    assert difference(picture, expected) == 0


@pytest.mark.parametrize(
    ("look", "formula"),
    [
        ({}, lambda s, a, d: s * a + d * (1 - a)),
        ({"alpha": False, "opacity": 0.2}, None),
        ({"opacity": 0.4}, lambda s, a, d: s * a * 0.4 + d * (1 - a * 0.4)),
        ({"tint": "#ff3300"}, lambda s, a, d: s * a * [1, 0.2, 0] + d * (1 - a)),
        ({"brightness": -0.6}, lambda s, a, d: s * a * 0.4 + d * (1 - a)),
        ({"brightness": 0.6}, lambda s, a, d: (s * 0.4 + 153) * a + d * (1 - a)),
        ({"blend": "add"}, lambda s, a, d: np.minimum(255, s * a + d)),
        ({"blend": "multiply"}, lambda s, a, d: s * a * d / 255 + d * (1 - a)),
    ],
)
def test_looks_follow_their_formulas(look, formula):
    top, under = noise(20, 9, 2, opaque=False), noise(20, 9, 3)
    top[..., 3] |= 0 if formula else 128
    formula = formula or (lambda s, a, d: s * 0.2 + d * 0.8)
    picture = gm.Picture.from_array(under)
    picture.blit(gm.Picture.from_array(top), **look)
    expected = formula(top[..., :3].astype(float), top[..., 3:] / 255, under[..., :3].astype(float))
    assert difference(np.asarray(picture)[..., :3], expected) <= 2
    assert picture.opaque


@pytest.mark.parametrize(
    ("look", "at", "change"),
    [
        ({"flip": "x"}, (10, 10), lambda a: a[:, ::-1]),
        ({"flip": "both", "scale": (2, 3)}, (10, 10), lambda a: a[::-1, ::-1].repeat(3, 0).repeat(2, 1)),
        ({"angle": 180}, (10, 10), lambda a: a[::-1, ::-1]),
        ({"angle": 90}, (11, 9), lambda a: np.rot90(a, -1)),
        ({"angle": -90, "pivot": (0, 0)}, (10, 3), np.rot90),
    ],
)
def test_flips_scales_and_turns(look, at, change):
    source, picture, expected = noise(7, 5), gm.Picture((40, 40)), Image.new("RGBA", (40, 40))
    picture.blit(gm.Picture.from_array(source), (10, 10), **look)
    expected.paste(Image.fromarray(np.ascontiguousarray(change(source))), at)
    assert difference(picture, expected) == 0


def test_a_key_is_left_out():
    source, picture = gm.Picture.new((2, 1), "#ff00ff"), gm.Picture.new((2, 1), WHITE)
    source.set_at((1, 0), (1, 2, 3))
    picture.blit(source, key=0xFF00FF)
    assert [picture.get_at((x, 0)) for x in (0, 1)] == [WHITE, (1, 2, 3, 255)]


@pytest.mark.parametrize("kind", WRITABLE)
@pytest.mark.parametrize("through", ["itself", "part", "cutout"])
def test_a_picture_is_drawn_on_itself_as_a_copy_would_be(kind, through):
    def derive(picture):
        white = gm.Picture.new(picture.size, WHITE)
        return {"itself": picture, "part": picture.part((1, 1, 60, 30)), "cutout": picture.cut(white)}[
            through
        ]

    picture, expected = make(kind), make(kind)
    for draw in (
        lambda to, source: to.blit(source, (3, 2)),
        lambda to, source: to.tile(source, offset=(-9, 4)),
        lambda to, source: to.nine_slice(source, (5, 5, 50, 30), border=4),
    ):
        draw(expected, derive(expected).convert("direct"))
        draw(picture, derive(picture))
        assert difference(picture, expected) == 0


def test_a_paletted_picture_takes_the_nearest_colours():
    colors = noise(600, 500)  # More than one band.
    picture = gm.Picture.from_array(colors).convert("paletted", palette=CUBE)
    assert picture.kind == "paletted"
    assert difference(picture, np.round(colors / 51) * 51) == 0


def test_the_nearest_colour_is_the_first_of_equals_in_any_palette():
    palette, colors = noise(256, 1, 1)[0] | 31, noise(60, 50)
    picture = gm.Picture.from_array(colors).convert("paletted", palette=palette)
    distances = ((colors[:, :, None].astype(int) - palette) ** 2).sum(axis=3)
    assert (indices_of(picture) == distances.argmin(axis=2)).all()


def test_indices_are_kept_where_colours_repeat():
    picture, source = gm.Picture((9, 9), palette=[BLACK] * 200), indexed(9, 9, palette=[BLACK] * 200)
    picture.blit(source, flip="y")
    picture.scroll(2, 1, wrap=True)
    picture.fill(BLACK)
    picture.line(gm.Index(7), [(0, 0), (8, 0)])
    expected = np.roll(indices_of(source)[::-1], (1, 2), (0, 1))
    expected[0] = 7
    assert (indices_of(picture) == expected).all()
    picture.set_size((18, 9), stretch=True)
    assert (indices_of(picture) == expected.repeat(2, 1)).all()
    picture.blit(indexed(18, 9, 5), indices=True)
    assert (indices_of(picture) == indices_of(indexed(18, 9, 5))).all()


def test_drawing_on_a_cutout_changes_its_mask():
    under = noise(150, 40)
    cutout = gm.Picture.from_array(under).cut(gm.Picture((150, 40)))
    cutout.fill(WHITE)
    assert cutout.opaque
    cutout.ellipse(BLACK, (10, 3, 120, 30))
    under[cover(lambda picture: picture.ellipse(WHITE, (10, 3, 120, 30)), (150, 40)) > 0] = 0
    assert difference(cutout, under) == 0
    assert (cutout.kind, cutout.opaque) == ("cutout", False)


def test_tiles_and_nine_slices():
    tile, picture = noise(7, 5), gm.Picture((30, 20))
    picture.tile(gm.Picture.from_array(tile), (-3, 2, 40, 40), offset=(1, -1))
    assert difference(np.asarray(picture)[2:], np.tile(tile, (9, 9, 1))[1:19, 2:32]) == 0
    for size, tiled, columns, rows in [
        ((13, 7), False, [0, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6], [0, 1, 1, 2, 2, 3, 4]),
        ((9, 6), True, [0, 1, 2, 3, 4, 2, 3, 5, 6], [0, 1, 2, 1, 3, 4]),
        ((2, 3), False, [0, 6], [0, 3, 4]),
    ]:
        picture = gm.Picture(size)
        picture.nine_slice(gm.Picture.from_array(tile), border=(2, 1, 2, 2), tiled=tiled)
        assert difference(picture, tile[rows][:, columns]) == 0


def test_a_thin_line_has_the_nearest_pixel_at_each_step():
    rng = random.Random(1)
    for _ in range(300):
        (x0, y0), (x1, y1) = ends = [(rng.randrange(64), rng.randrange(48)) for _ in range(2)]
        drawn = cover(lambda picture, ends=ends: picture.line(WHITE, ends))
        steps = max(abs(x1 - x0), abs(y1 - y0))
        ys, xs = np.nonzero(drawn)
        assert len(set(xs if steps == abs(x1 - x0) else ys)) == len(xs) == steps + 1
        assert drawn[y0, x0] == drawn[y1, x1] == 255
        assert (2 * np.abs((xs - x0) * (y1 - y0) - (ys - y0) * (x1 - x0)) <= steps).all()


@pytest.mark.parametrize("width", [1, 5])
def test_no_pixel_of_a_line_is_drawn_twice(width):
    points = random_points(random.Random(2), 12)
    assert set(cover(lambda picture: picture.line("#ffffff80", points, width)).flat) == {0, 128}


def test_polygons_cover_what_pillow_does_at_a_larger_scale():
    rng = random.Random(3)
    for _ in range(15):
        points = random_points(rng, rng.randrange(3, 8))
        large = Image.new("L", (64 * 16, 48 * 16))
        ImageDraw.Draw(large).polygon([(x * 16, y * 16) for x, y in points], 255)
        share = np.asarray(large.reduce(16))
        assert difference(cover(lambda p, points=points: p.polygon(WHITE, points, smooth=True)), share) <= 40
        hard = cover(lambda p, points=points: p.polygon(WHITE, points))
        assert (hard[share == 0] == 0).all()
        assert (hard[share == 255] == 255).all()


def test_ellipses():
    y, x = np.mgrid[:48, :64] + 0.5
    inside = ((x - 33.5) / 28.5) ** 2 + ((y - 20) / 17) ** 2 < 1
    assert ((cover(lambda p: p.ellipse(WHITE, (5, 3, 57, 34))) > 0) == inside).all()
    assert cover(lambda p: p.ellipse(WHITE, (5, 3, 57, 34), smooth=True)).sum() / 255 == pytest.approx(
        np.pi * 28.5 * 17, rel=0.001
    )
    assert cover(lambda p: p.ellipse(WHITE, (5, 3, 40, 40), 4, smooth=True)).sum() / 255 == pytest.approx(
        np.pi * (400 - 256), rel=0.01
    )
    for height in (5, 9, 20, 44):
        ring = Image.fromarray(cover(lambda p, height=height: p.ellipse(WHITE, (1, 1, 60, height), 1))).copy()
        ImageDraw.floodfill(ring, (0, 0), 9)
        assert ring.getpixel((30, 1 + height // 2)) == 0


def test_rectangles_and_bevels():
    picture, expected = gm.Picture((20, 20)), Image.new("RGBA", (20, 20))
    picture.rectangle("#102030", (-1, 3, 15, 9), 2)
    ImageDraw.Draw(expected).rectangle((-1, 3, 13, 11), outline="#102030", width=2)
    assert difference(picture, expected) == 0
    for depth, rows in [
        (2, "LLLLLLS LLLLLSS LLFFFSS LSSSSSS SSSSSSS"),
        (-1, "SSSSSSL SFFFFFL SFFFFFL SFFFFFL LLLLLLL"),
    ]:
        picture = gm.Picture((7, 5))
        picture.bevel(ord("F"), depth=depth, light=ord("L"), shade=ord("S"))
        assert " ".join(bytes(row).decode() for row in np.asarray(picture)[..., 2]) == rows


@pytest.mark.parametrize(("dx", "dy"), [(3, 2), (-3, 0), (0, -2), (40, 1)])
def test_scrolling_stays_inside_the_clip(dx, dy):
    expected = Image.fromarray(noise(20, 12))
    picture = gm.Picture.from_array(np.asarray(expected))
    with picture.clipped((2, 1, 15, 9)):
        picture.scroll(dx, dy)
    inside = expected.crop((2, 1, 17, 10))
    inside.paste(inside.copy(), (dx, dy))
    expected.paste(inside, (2, 1))
    assert difference(picture, expected) == 0
    assert picture.clip == (0, 0, 20, 12)


@pytest.mark.parametrize("size", [(91, 53), (11, 7), (301, 3)])
def test_resizing_is_pillows(size):
    pixels = noise(37, 23)
    picture, image = gm.Picture.from_array(pixels), Image.fromarray(pixels)
    assert difference(picture.resize(size), image.resize(size, Image.NEAREST)) == 0
    assert difference(picture.resize(size, smooth=True), image.resize(size, Image.BILINEAR)) <= 1


@pytest.mark.parametrize("kind", WRITABLE[:-1])
def test_a_new_size_keeps_the_kind(kind):
    picture = make(kind)
    before, form, revision = np.asarray(picture), picture.kind, picture.revision
    picture.set_size((90, 30))
    assert difference(picture, Image.fromarray(before).crop((0, 0, 90, 30))) == 0
    assert picture.changed_since(revision) == (0, 0, 90, 30)
    picture.set_size((20, 50), stretch=True, smooth=True)
    assert (picture.kind, picture.size) == (form, (20, 50))
    part = picture.part((0, 0, 5, 5))
    with pytest.raises(gm.RefusedError, match="another picture shows it"):
        picture.set_size((1, 1))
    part.close()
    picture.set_size((1, 1))


def random_change(rng, sources):
    area = (rng.randrange(-10, 70), rng.randrange(-10, 40), rng.randrange(60), rng.randrange(40))
    color = (*rng.choices(range(256), k=3), rng.choice([0, 100, 255, 255]))
    points = [(x + rng.choice([0, 0.3]), y) for x, y in random_points(rng, rng.randrange(1, 6))]
    style = {"smooth": rng.random() < 0.5, "blend": rng.choice(["over", "copy", "add", "multiply"])}
    look = {
        "scale": rng.choice([1, 0.4, 2.3]),
        "angle": rng.choice([0, 0, 90, 33]),
        "flip": rng.choice(["none", "x"]),
    }
    source, width, shift = rng.choice(sources), rng.choice([0, 0.5, 1, 2, 6.5]), rng.randrange(-9, 9)
    return rng.choice(
        [
            lambda p: p.blit(source, points[0], **look, **style),
            lambda p: p.blit(source, points[0], pivot=(shift, 2.5), **look, **style),
            lambda p: p.fill(color, area),
            lambda p: p.fill(WHITE),
            lambda p: p.tile(source, area, offset=(shift, 1)),
            lambda p: p.nine_slice(source, area, border=3, tiled=style["smooth"]),
            lambda p: p.line(color, points, width, **style),
            lambda p: p.polygon(color, points, width, **style),
            lambda p: p.ellipse(color, area, width, **style),
            lambda p: p.rectangle(color, area, int(width), blend=style["blend"]),
            lambda p: p.bevel(color, area, shift),
        ]
    )


@pytest.mark.parametrize("kind", WRITABLE)
def test_changes_hold_every_changed_pixel_and_reach_what_shows_them(kind):
    rng, picture = random.Random(kind), make(kind)
    sources = [make(each, (13, 9), 4) for each in SOURCES]
    part = picture.part((9, 5, 50, 30))
    cutout = part.cut(gm.Picture.new((40, 20), WHITE), (3, 3))
    watched = [picture, part, cutout, gm.Picture.compose([(cutout, (-5, 8)), (part, (20, 0))])]
    changed = 0
    for step in range(150):
        before = [(np.asarray(each), each.revision) for each in watched]
        if step % 10 == 0:
            picture.scroll(rng.randrange(-5, 5), rng.randrange(-5, 5), wrap=step % 20)
        elif step % 5 == 0 and picture.palette:
            picture.cycle_palette(rng.randrange(200), 20, rng.randrange(-30, 30))
        else:
            random_change(rng, sources)(picture)
        if step % 7 == 0 and kind != "hosted":
            picture.unload()
        for each, (old, revision) in zip(watched, before, strict=True):
            new = np.asarray(each)
            differs = (new != old).any(axis=2)
            changed += differs.any()
            x, y, width, height = each.changed_since(revision) or (0, 0, 0, 0)
            differs[y : y + height, x : x + width] = False
            assert not differs.any(), step
            solid = (new[..., 3] == 255).all()
            assert each.opaque == solid if each is picture else each.opaque <= solid, step
    assert changed > 200


def test_no_pixel_depends_on_the_clip():
    rng, sources, start = random.Random(5), [make("paletted", (13, 9))], make("direct")
    for step in range(300):
        change, whole, pieces = random_change(rng, sources), start.copy(), start.copy()
        change(whole)
        x, y = rng.randrange(70), rng.randrange(40)
        for pieces.clip in [(0, 0, x, 99), (x, 0, 99, y), (x, y, 99, 99)]:
            change(pieces)
        assert difference(whole, pieces) == 0, step


def test_shapes_far_larger_than_the_picture():
    far = 1_000_000
    assert (cover(lambda p: p.line(WHITE, [(-far, -far), (far, far)]), (9, 9)) == np.eye(9) * 255).all()
    assert cover(lambda p: p.ellipse(WHITE, (-far // 2, -far // 2, far, far), smooth=True)).all()
    assert cover(lambda p: p.line(WHITE, [(-far, 0), (0, 0), (0, far)], far, smooth=True)).all()
    assert cover(lambda p: p.blit(gm.Picture.new((3, 3), WHITE), scale=4096, angle=10, pivot=(1, 1))).all()
    assert not cover(lambda p: p.blit(p, (far, -far), scale=4096, angle=45, pivot=(65536, -65536))).any()


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda p: p.fill("red"), "not a colour"),
        (lambda p: p.fill(0, (0, 0, -1, 1)), "the width must be from 0"),
        (lambda p: p.fill(0, (0, 0, 1 << 40, 1)), "out of range"),
        (lambda p: p.fill(gm.Index(1)), "no palette"),
        (lambda p: p.blit(p, area=(60, 0, 11, 1)), "no part of a picture of 70 by 40"),
        (lambda p: p.blit(p, scale=0), "the scale must be"),
        (lambda p: p.blit(p, opacity=128), "the opacity must be from 0 to 1"),
        (lambda p: p.blit(p, blend="screen"), "must be one of over"),
        (lambda p: p.blit(p, indices=True), "need a palette"),
        (lambda p: p.line(0, [(0, 0), (float("nan"), 1)]), "a point's x"),
        (lambda p: p.nine_slice(p, border=35), "the right border must be from 0 to 34"),
        (lambda p: p.part((0, 0, 5, 5)).fill(0), "a composed picture cannot be drawn on"),
        (lambda p: p.set_size((0, 4)), "cannot be 0 by 4"),
        (lambda p: p.get_at((70, 0)), "x must be from 0 to 69"),
        (lambda p: p.cycle_palette(0, 4), "no palette"),
        (lambda p: p.invalidate(), "not drawn by the host"),
    ],
)
def test_bad_arguments_are_named_and_change_nothing(act, message):
    picture = make("direct")
    with pytest.raises(gm.ArgumentError, match=message):
        act(picture)
    assert picture.revision == 0
