"""The kinds of picture: palettes, packing, locks, loading, and those that a host draws."""

import gc
import io
import re
import subprocess
import sys
import weakref

import numpy as np
import pytest
from PIL import Image

import libgame as gm

RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)


def test_a_palette_change_damages_only_where_its_colours_are():
    picture = gm.Picture((500, 300), palette=[0, RED, GREEN, BLUE])
    picture.fill(gm.Index(1), (100, 50, 7, 9))
    copy, revision = picture.copy(), picture.revision
    picture.set_palette([BLUE, GREEN], 200)
    assert picture.changed_since(revision) is None
    picture.cycle_palette(1, 3)
    assert picture.palette[:4] == ((0, 0, 0, 255), BLUE, RED, GREEN)
    assert picture.changed_since(revision) == (100, 50, 7, 9)
    assert (picture.get_at((100, 50)), copy.get_at((100, 50))) == (BLUE, RED)

    picture.fill(gm.Index(2), (400, 280, 5, 5))
    between = picture.part((150, 100, 200, 100))
    revision = picture.revision
    picture.cycle_palette(1, 3, -1)
    assert picture.changed_since(revision) == (100, 50, 305, 235)
    assert between.revision == 0
    assert copy.get_at((400, 280)) == (0, 0, 0, 255)
    picture.set_palette([CLEAR], 2)
    assert not picture.opaque
    picture.set_palette([RED, CLEAR], 2)
    assert picture.opaque


@pytest.mark.parametrize("palette", [None, [CLEAR, RED, GREEN]])
def test_a_compressed_picture_is_unpacked_when_used_and_keeps_what_was_drawn(palette):
    plain = gm.Picture((300, 200), palette=palette)
    plain.ellipse(RED, smooth=True)
    packed = plain.convert("compressed")
    assert not packed.loaded
    assert packed.nbytes < plain.nbytes / 10
    for picture in (plain, packed):
        picture.line(GREEN, [(0, 0), (299, 150)])
    assert packed.loaded
    packed.unload()
    assert not packed.loaded
    assert packed.nbytes < plain.nbytes / 10
    assert packed.part((0, 0, 300, 200)).tobytes() == plain.tobytes()
    assert packed.palette == plain.palette


def test_conversion_to_a_palette_keeps_few_colours_exactly():
    picture = gm.Picture((9, 9))
    picture.bevel("#336699", (1, 1, 7, 7))
    converted = picture.convert("paletted")
    assert (converted.kind, converted.tobytes()) == ("paletted", picture.tobytes())
    assert converted.crop((2, 1, 4, 6)).tobytes() == np.asarray(picture)[1:7, 2:6].tobytes()
    moved = converted.copy(engine=gm.Engine())
    assert (moved.palette, moved.tobytes()) == (converted.palette, picture.tobytes())


def test_compositions_are_limited():
    picture = gm.Picture((1, 1))
    for _ in range(16):
        picture = gm.Picture.compose([picture, picture])
    with pytest.raises(gm.LimitError, match="at most 65536 layers"):
        gm.Picture.compose([picture, picture])
    for _ in range(16):
        picture = picture.part((0, 0, 1, 1))
    with pytest.raises(gm.LimitError, match="32 deep"):
        picture.part((0, 0, 1, 1))


def test_a_lock_lends_the_pixels_themselves():
    picture = gm.Picture.new((5, 3), RED)
    revision = picture.revision
    with picture.lock((1, 1, 2, 1)) as pixels:
        words = np.asarray(pixels).view(np.uint32)[..., 0]
        words[1, 1:3] = 0xFF0000FF, 0x80FF0000
        assert picture.get_at((1, 1)) == BLUE
        with pytest.raises(gm.RefusedError, match="locked"):
            picture.fill(0)
    assert picture.changed_since(revision) == (1, 1, 2, 1)
    assert words[1, 2] == 0x80800000
    assert not picture.opaque
    assert not picture.locked

    cutout = picture.cut(gm.Picture((5, 3)))
    with cutout.lock() as mask:
        mask[2, 4] = 255
    assert np.argwhere(np.asarray(cutout)[..., 3]).tolist() == [[2, 4]]


@pytest.mark.parametrize("palette", [None, [RED, GREEN]])
@pytest.mark.parametrize("end", ["resize", "unload", "close", "engine"])
def test_an_array_outlives_its_picture(palette, end):
    engine = gm.Engine()
    picture = gm.Picture((3000, 200), palette=palette, engine=engine).convert("compressed")
    with picture.lock() as pixels:
        array = np.asarray(pixels)
        array[:] = 1
        if end == "engine":
            engine.close()
    if end != "engine":
        copy = picture.copy()
        picture.set_size((1, 1)) if end == "resize" else getattr(picture, end)()
        assert copy.get_at((0, 0))[3] == (255 if palette else 1)
    del pixels, picture
    others = [np.full(array.size, 7, np.uint8) for _ in range(4)]
    array += 1
    assert (array == 2).all()
    assert all((other == 7).all() for other in others)


def test_loading_from_memory_and_from_inside_a_file(tmp_path):
    image, file = Image.new("RGBA", (4, 3), RED), io.BytesIO()
    image.putpixel((1, 1), BLUE)
    image.save(file, "PNG")
    data = file.getvalue()
    (tmp_path / "pack").write_bytes(b"12345" + data + b"more")
    for picture in (
        gm.Picture.load(data),
        gm.Picture.load(io.BytesIO(data)),
        gm.Picture.load(bytearray(b"12" + data), offset=2),
        gm.Picture.load(tmp_path / "pack", offset=5, length=len(data)),
    ):
        assert picture.tobytes() == image.tobytes()
    keyed = gm.Picture.load(data, key="#0000ff")
    keyed.convert("compressed").save(tmp_path / "out.png")
    assert Image.open(tmp_path / "out.png").convert("RGBA").getpixel((1, 1)) == CLEAR
    with pytest.raises(gm.DataError, match="pack"):
        gm.Picture.load(tmp_path / "pack", offset=5, length=40)
    with pytest.raises(gm.ArgumentError, match="outside"):
        gm.Picture.load(data, offset=len(data) + 1)
    with pytest.raises(gm.DataError, match="the bytes given"):
        gm.Picture.load(b"")


def test_an_animation_loads_by_the_same_call_and_is_drawn_from():
    file = io.BytesIO()
    Image.new("RGB", (4, 3), "red").save(
        file, "GIF", save_all=True, duration=100, append_images=[Image.new("RGB", (4, 3), "blue")]
    )
    animation, picture = gm.Picture.load(file.getvalue()), gm.Picture((4, 3))
    picture.blit(animation)
    assert (animation.kind, picture.get_at((3, 2)), animation.copy().get_at((0, 0))) == ("animated", RED, RED)
    with pytest.raises(gm.ArgumentError, match="an animated picture cannot be drawn on"):
        animation.fill(0)


class Painter:
    def __init__(self):
        self.color, self.asked = RED, []

    def __call__(self, picture, area):
        self.asked.append(area)
        picture.fill(self.color)


def test_a_host_is_asked_only_for_what_is_needed():
    painter = Painter()
    picture = gm.Picture.hosted((8, 6), painter)
    part = picture.part((4, 0, 4, 6))
    assert (painter.asked, picture.loaded) == ([], False)
    assert part.get_at((0, 0)) == picture.get_at((0, 0)) == RED
    painter.color = BLUE
    picture.invalidate((6, 1, 9, 2))
    assert (part.get_at((2, 1)), part.get_at((1, 1))) == (BLUE, RED)
    picture.unload()
    picture.close()
    assert part.get_at((1, 1)) == BLUE
    assert painter.asked == [(0, 0, 8, 6), (6, 1, 2, 2), (0, 0, 8, 6)]
    kept = weakref.ref(painter)
    del painter
    part.close()
    gc.collect()
    assert kept() is None


def test_what_a_drawing_function_raises_reaches_the_caller():
    engine = gm.Engine()
    game = gm.Game("x", size=(8, 8), engine=engine)
    acts = [lambda: 1 / 0, engine.close, game.tick, lambda: None]
    picture = gm.Picture.hosted((2, 2), lambda picture, area: acts.pop(0)(), engine=engine)
    for error in (ZeroDivisionError, gm.RefusedError, gm.RefusedError):
        with pytest.raises(error):
            picture.tobytes()
    assert picture.tobytes() == bytes(16)


def test_a_deferred_picture_is_drawn_with_the_handlers():
    engine, painter = gm.Engine(), Painter()
    picture = gm.Picture.hosted((8, 6), painter, deferred=True, engine=engine)
    assert picture.get_at((0, 0)) == picture.get_at((1, 1)) == CLEAR
    engine.step()
    assert (picture.get_at((0, 0)), painter.asked) == (RED, [(0, 0, 8, 6)])


def test_a_game_shows_a_picture_as_it_changes():
    game, painter = gm.Game("x", size=(16, 16)), Painter()
    ground = gm.Picture.new((16, 16), GREEN, engine=game.engine).convert("compressed")
    page = game.add_page("page", background=ground)
    hosted = gm.Picture.hosted((4, 4), painter, engine=game.engine)
    page.add_thing("thing", image=hosted, at=(8, 8))
    assert [game.screenshot().get_at(at) for at in ((0, 0), (7, 7))] == [GREEN, RED]
    ground.set_at((0, 0), RED)
    ground.unload()
    painter.color = BLUE
    hosted.invalidate()
    assert [game.screenshot().get_at(at) for at in ((0, 0), (7, 7))] == [RED, BLUE]


def test_python_exits_cleanly_with_hosted_and_locked_pictures():
    program = """
import libgame as gm
picture = gm.Picture.hosted((4, 4), lambda canvas, area: picture.fill(0))
with picture.lock() as pixels:
    pass
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_manuals_examples_run(source_dir, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("RGB", (16, 32), "red").save("mira.png")
    names = {}
    for block in re.findall(r"```python\n(.*?)```", (source_dir / "docs/pictures.md").read_text(), re.DOTALL):
        exec(block, names)
    assert Image.open("card.png").size == (160, 100)
    assert names["meter"].get_at((70, 4)) == GREEN
