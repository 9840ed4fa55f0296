"""A view that follows the log of changes shows what one that looks afresh does, however much goes on."""

import random

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from interfaces import painted_by, seen

VIEW = (160, 120)


class Throng:
    """Plain things about a player, in a part of a page that is `spread` pixels across."""

    def __init__(self, folder, seed, page, spread, count, movers, fences):
        self.dice, self.spread = random.Random(seed), spread
        self.game = gm.Game(size=VIEW)
        self.pages = [self.game.add_page(name, size=page) for name in ("here", "there")]
        self.pictures, self.images = [], []
        for i in range(8):
            size = (self.dice.randint(3, 24), self.dice.randint(3, 24))
            source = folder / f"{i}.png"
            Image.new("RGBA", size, (*self.dice.randbytes(3), 255 if i % 2 else 150)).save(source)
            if i < 3:
                source = gm.Picture.load(source, engine=self.game.engine)
                self.pictures.append(source)
            line = [(0, size[1]), (size[0], 0)] if i >= 8 - fences else ()
            self.images.append(self.game.add_image(gm.Image(source, name=f"image{i}", foundation=line)))
        self.game.player = self.pages[0].add("character", image=self.images[0], at=(spread / 2, spread / 2))
        self.things = [self.add() for _ in range(count)]
        for thing in self.dice.sample(self.things, movers):
            thing.velocity = self.pair(-120, 120)

    def pair(self, least, most):
        return self.dice.uniform(least, most), self.dice.uniform(least, most)

    def add(self):
        return self.pages[0].add(image=self.dice.choice(self.images), at=self.pair(-20, self.spread))

    def meddle(self):
        index = self.dice.randrange(len(self.things))
        thing, player = self.things[index], self.game.player
        match self.dice.randrange(10):
            case 0:
                thing.visible = not thing.visible
            case 1:
                thing.image = self.dice.choice(self.images).name
            case 2:
                thing.remove()
                self.things[index] = self.add()
            case 3:
                thing.move_to(self.pair(0, self.spread), self.dice.choice(self.pages))
            case 4:
                thing.opacity = self.dice.choice([0.5, 1])
            case 5:
                thing.move_to(tuple(np.add(player.position, self.pair(-60, 60))), self.pages[0])
            case 6:
                player.move_to(tuple(np.clip(np.add(player.position, self.pair(-40, 40)), 0, self.spread)))
            case 7:
                player.velocity = self.pair(-60, 60)
            case 8:
                some = gm.Batch(self.dice.sample(self.things, len(self.things) // 10))
                some.set_positions(np.reshape(some.get_positions(), (-1, 2)) + self.pair(-3, 3))
            case _:
                self.dice.choice(self.pictures).fill(tuple(self.dice.randbytes(3)), (0, 0, 3, 3))

    def window(self):
        window = gm.Window(self.game, present="offscreen", size=VIEW)
        window.views[0].bare = True
        return window


@pytest.mark.parametrize("fences", [0, 2])
@pytest.mark.parametrize(
    ("page", "spread", "count", "movers"),
    [
        pytest.param(VIEW, 160, 60, 6, id="a few move"),
        pytest.param(VIEW, 160, 700, 700, id="all move, so the order is made anew"),
        pytest.param((500, 500), 500, 900, 200, id="a part of the page"),
        pytest.param((4000, 4000), 500, 900, 400, id="a small part, read by chains"),
    ],
)
def test_views_at_any_pace_show_what_a_fresh_look_does(tmp_path, page, spread, count, movers, fences):
    throng = Throng(tmp_path, f"{page} {count} {fences}", page, spread, count, movers, fences)
    windows = {pace: throng.window() for pace in (1, 2, 13)}  # The last falls behind a busy log.
    frames = set()
    for turn in range(130):
        for _ in range(throng.dice.choice([0, 0, 1, 1, 25])):
            throng.meddle()
        throng.game.tick(throng.dice.choice([0, 1, 1, 1, 1, 2]))
        shown = {pace: seen(window) for pace, window in windows.items() if turn % pace == 0}
        fresh = np.array(throng.game.screenshot())[..., :3]
        for pace, frame in shown.items():
            assert np.array_equal(frame, fresh), f"turn {turn}, painted every {pace}"
        frames.add(fresh.tobytes())
    assert len(frames) > 65


def test_what_moves_out_of_view_or_within_its_pixel_paints_nothing(tmp_path):
    throng = Throng(tmp_path, 1, (4000, 4000), 160, 50, 0, 0)
    page, window = throng.pages[0], throng.window()
    page.add(image=throng.images[4], at=(900, 900), velocity=(60, 60))
    page.add(image=throng.images[4], at=(80, 80), velocity=(1, 1))
    assert painted_by(window, lambda: throng.game.tick(1)) == 0
    assert painted_by(window, lambda: throng.game.tick(58)) == 0
    assert painted_by(window, lambda: throng.game.tick(1)) > 0
