"""However many threads paint, every frame and every hash is that of one thread, and of a whole repaint."""

import random
from contextlib import ExitStack

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import write

VIEW = (1000, 620)  # Threads share only a large painting.
PAGE = (1280, 768)
THREADS = (1, 2, 3, 7)

IMAGES = """
<image name="paletted" file="paletted.png"/>
<image name="direct" file="direct.png"/>
<image name="cycling" file="paletted.png"><cycle colors="0-99" fps="20"/></image>
<image name="packed" file="direct.png" compressed="true"/>
<image name="canopy" from="paletted" mask="mask.png" at="0 0"/>
<image name="mist" file="mist.png"/>
<image name="small" file="small.png"/>
<image name="tall" file="tall.png"/>"""
SCENERY = {
    "paletted": '><background image="paletted"/><foreground image="canopy" at="0 0"/>',
    "layers": '><background image="direct"/><background image="mist" at="90 70"/><foreground image="mist"/>',
    "cycling": '><background image="cycling"/>',
    "compressed": '><background image="packed"/>',
    "parallax": ' map="map.tmx">',
}
MAP = """<map orientation="orthogonal" width="40" height="24" tilewidth="32" tileheight="32">
<tileset firstgid="1" tilewidth="32" tileheight="32" columns="2" tilecount="6">
<image source="tall.png" width="64" height="96"/></tileset>
<imagelayer parallaxx="0.5" parallaxy="0.25" repeatx="1"><image source="direct.png"/></imagelayer>
<layer width="40" height="24"><data encoding="csv">{}</data></layer>
</map>"""


def blob(rng, width, height):
    """Solid in the middle, soft at the rim and clear in the corners."""
    x, y = np.meshgrid(np.linspace(-1, 1, width), np.linspace(-1, 1, height))
    pixels = rng.integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = np.clip((1 - np.hypot(x, y)) * 6, 0, 1) * 255
    return Image.fromarray(pixels)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("threads"), np.random.default_rng(1)
    paletted = Image.fromarray(rng.integers(0, 256, PAGE[::-1], np.uint8))
    paletted.putpalette(rng.bytes(768))
    pictures = {
        "paletted": paletted,
        "direct": paletted.convert("RGB"),
        "mask": Image.fromarray(rng.integers(0, 256, (8, 12), np.uint8))
        .resize(PAGE)
        .point(lambda v: v * 0.7),
        "mist": blob(rng, 600, 520),
        "small": blob(rng, 30, 27),
        "tall": blob(rng, 64, 96),
    }
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.png", compress_level=0)
    write(folder, MAP.format(",".join(map(str, rng.integers(0, 7, 40 * 24)))), "map.tmx")
    return folder


def things(rng, count, movers):
    for n in range(count):
        velocity = f"{rng.randint(-200, 200)} {rng.randint(-200, 200)}" if n < movers else "0 0"
        yield (
            f'<thing image="{rng.choice(["small", "small", "tall"])}" velocity="{velocity}" '
            f'at="{rng.randrange(PAGE[0])} {rng.randrange(PAGE[1])}" scale="{1.5 if n % 37 == 5 else 1}"/>'
        )


@pytest.mark.parametrize("movers", [110, 900])
@pytest.mark.parametrize("scenery", SCENERY)
def test_threads_change_no_pixel_and_no_hash(folder, scenery, movers):
    write(
        folder,
        f'<game size="{VIEW[0]} {VIEW[1]}" player="mira">{IMAGES}'
        f'<page name="field" size="{PAGE[0]} {PAGE[1]}"{SCENERY[scenery]}'
        '<character name="mira" image="tall" at="560 400" velocity="420 180"/>'
        f"{''.join(things(random.Random(movers), 900, movers))}</page></game>",
    )
    with ExitStack() as stack:
        games = [gm.load(folder, engine=stack.enter_context(gm.Engine(threads=n))) for n in THREADS]
        windows = [gm.Window(game, present="offscreen", scale=1) for game in games]
        last = None
        for frame in range(5):
            wanted = np.asarray(games[0].screenshot())
            assert not np.array_equal(wanted, last)
            for threads, game, window in zip(THREADS, games, windows, strict=True):
                window.paint()
                assert np.array_equal(np.asarray(window.capture()), wanted), (frame, threads)
                game.tick(1 + frame % 2)
            assert len({game.hash() for game in games}) == 1
            last = wanted
