"""Where sprites lie thick, their hidden rows are left out, and no pixel is the worse for it."""

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import load

SIZES = [(5, 3), (31, 33), (32, 8), (70, 41), (20, 500), (600, 450)]  # The last is too large to be prepared.
SHARES = [0.2, 0.4, 0.2, 0.19, 0.008, 0.002]


def sprite(rng, size):
    """Blocks that are solid, clear or faint, in colours that premultiplying keeps exact."""
    width, height = size
    blocks = rng.choice([255, 0, 85], (height // 4 + 1, width // 9 + 1), p=[0.75, 0.15, 0.1])
    alpha = blocks.repeat(4, 0).repeat(9, 1)[:height, :width]
    return np.dstack([rng.integers(0, 86, (height, width, 3)) * 3, alpha]).astype(np.uint8)


def lay(frame, pixels, x, y):
    top, left = max(-y, 0), max(-x, 0)
    under = frame[y + top : y + pixels.shape[0], x + left : x + pixels.shape[1]]
    over = pixels[top:, left:][: under.shape[0], : under.shape[1]].astype(int)
    alpha = over[..., 3:]
    under[:] = over[..., :3] * alpha // 255 + (under * (255 - alpha) + 127) // 255


@pytest.mark.parametrize(("size", "count"), [((301, 130), 3000), ((90, 1700), 1500)])
def test_a_thick_crowd_is_painted_as_if_from_the_back(tmp_path, size, count):
    rng = np.random.default_rng(count)
    sprites = [sprite(rng, each) for each in SIZES]
    ground = rng.integers(0, 256, (size[1], size[0], 3), np.uint8)
    for name, pixels in [("ground", ground), *enumerate(sprites)]:
        Image.fromarray(pixels).save(tmp_path / f"{name}.png")
    kinds = rng.choice(len(SIZES), count, p=SHARES)
    crowd = [(kind, *rng.integers((-2, -2), size)) for kind in kinds]
    images = "".join(f'<image name="s{i}" file="{i}.png" anchor="2 2"/>' for i in range(len(SIZES)))
    things = "".join(f'<thing name="t{i}" image="s{k}" at="{x} {y}"/>' for i, (k, x, y) in enumerate(crowd))
    game = load(
        tmp_path,
        f"""<game size="{size[0]} {size[1]}"><image name="ground" file="ground.png"/>{images}
          <page name="room" size="{size[0]} {size[1]}"><background image="ground"/>{things}</page></game>""",
    )
    wanted = ground.astype(int)
    for kind, x, y in sorted(crowd, key=lambda each: each[2]):
        if y - 2 + SIZES[kind][1] > 0 and x - 2 + SIZES[kind][0] > 0:
            lay(wanted, sprites[kind], x - 2, y - 2)
    with gm.Window(game, present="offscreen") as window:
        window.paint()
        assert np.array_equal(np.asarray(window.capture())[..., :3], wanted)
