"""What the X server shows is what was painted, however the pixels got there."""

import ctypes
import os
import random
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageGrab

import libgame as gm
from test_devices import Shown, engine, server, xlib  # noqa: F401 (fixtures)

# ruff: noqa: F811

VIEW, PAGE, AT = (208, 144), (700, 500), (30, 20)
COVER = (90, 70, 50, 40)
NO_SHARING = ["-extension", "MIT-SHM"]


def load(folder, engine):
    rng = np.random.default_rng(1)
    Image.fromarray(rng.integers(0, 256, (PAGE[1], PAGE[0], 3), np.uint8)).save(folder / "ground.png")
    Image.fromarray(rng.integers(0, 256, (20, 12, 4), np.uint8)).save(folder / "figure.png")
    (folder / "game.xml").write_text(
        f"""<game size="{VIEW[0]} {VIEW[1]}" player="hero">
        <image name="ground" file="ground.png"/><image name="figure" file="figure.png"/>
        <page name="field"><background image="ground"/><character name="hero" image="figure" at="350 250"/>
        <thing name="ball" image="figure" at="330 240"/></page></game>"""
    )
    return gm.load(folder, engine=engine)


def cover(server):
    root = ctypes.c_ulong(xlib("XDefaultRootWindow", server, gives=ctypes.c_ulong))
    white = ctypes.c_ulong(0xFFFFFF)
    window = xlib("XCreateSimpleWindow", server, root, *COVER, 0, white, white, gives=ctypes.c_ulong)
    xlib("XMapRaised", server, ctypes.c_ulong(window))
    xlib("XSync", server, 0)


def is_shown(window, covered=False):
    box = (0, 0, AT[0] + window.size[0], AT[1] + window.size[1])
    screen = np.asarray(ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"]))
    expected = screen.copy()
    expected[AT[1] :, AT[0] :] = np.array(window.capture())[..., :3]
    if covered:
        x, y, width, height = COVER
        expected[y : y + height, x : x + width] = 255
    return np.array_equal(screen, expected)


def wander(game, window, steps, covered=False):
    """No event is taken, so no exposure can mend a frame."""
    rng = random.Random(steps)
    label = window.add_markup('<stack x="20" y="30" fill="#3060c0 50%" width="40" height="20"/>')
    for step in range(steps):
        x, y = game.player.position
        reach = rng.choice([0, 1, 5, 5, 20, 160])
        dx, dy = (rng.choice([0, 1, 1]) * rng.randint(-reach, reach) for _ in range(2))
        x, y = min(max(x + dx, 80), PAGE[0] - 80), min(max(y + dy, 60), PAGE[1] - 60)
        game.player.position = (x, y)
        game["ball"].position = (x + rng.randint(-110, 110), y + rng.randint(-80, 80))
        if rng.random() < 0.3:
            label.set(x=rng.randrange(170), y=rng.randrange(120), visible=rng.random() < 0.7)
        window.paint()
        assert is_shown(window, covered), f"step {step}"
    label.close()


def shares_memory():
    return "memfd:libgame-pages" in Path("/proc/self/maps").read_text()


@pytest.mark.parametrize("size", [VIEW, (230, 160), (416, 288), (333, 250)], ids=str)
def test_pans_under_widgets_and_another_window(engine, server, tmp_path, size):
    game = load(tmp_path, engine)
    window = Shown(engine, "pans", AT, game, size=size, present="surface").window
    wander(game, window, 20)
    cover(server)
    wander(game, window, 21, covered=True)
    assert shares_memory()
    window.close()
    assert not shares_memory()


def test_pans_after_a_change_of_size_and_beside_another_view(engine, tmp_path):
    game = load(tmp_path, engine)
    window = Shown(engine, "sizes", AT, game, size=VIEW, present="surface").window
    for size in (416, 288), VIEW, (260, 150):
        window.size = size
        engine.step(0)
        wander(game, window, 8)
    window.add_view(game, (150, 90, 104, 72))
    wander(game, window, 10)


@pytest.mark.parametrize("display", [NO_SHARING], indirect=True, ids=["no MIT-SHM"])
def test_a_server_that_shares_no_memory_shows_the_same(engine, tmp_path):
    game = load(tmp_path, engine)
    window = Shown(engine, "plain", AT, game, size=VIEW, present="surface").window
    wander(game, window, 10)
    assert not shares_memory()
