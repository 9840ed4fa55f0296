"""The examples, played in a window on a private X server."""

import os
import re
import select
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageGrab

from conftest import Command
from test_window import PATIENCE_SECONDS, desktop, pytestmark, wait_for, xdotool  # noqa: F401

VIEW_WIDTH = 480
PRELOADED = os.environ.get("LD_PRELOAD", "")  # The desktop takes it out of the environment.


def find_on_screen(file, window):
    """Gives the middle of a sprite in a window's pixels, or None."""
    place = {
        name: int(n)
        for name, n in re.findall(r"(\w+)=(-?\d+)", xdotool("getwindowgeometry", "--shell", window))
    }
    x, y, scale = place["X"], place["Y"], place["WIDTH"] // VIEW_WIDTH
    box = (x, y, x + place["WIDTH"], y + place["HEIGHT"])
    view = np.asarray(ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"]))[::scale, ::scale]
    with Image.open(file) as picture:
        sprite = np.asarray(picture.convert("RGBA"))
    height, width = view.shape[0] - sprite.shape[0], view.shape[1] - sprite.shape[1]
    matches = np.ones((height, width), bool)
    for row, column in np.argwhere(sprite[..., 3] == 255)[::10]:
        matches &= (view[row : row + height, column : column + width] == sprite[row, column, :3]).all(axis=2)
    if not matches.any():
        return None
    top, left = np.argwhere(matches)[0]
    return (left + sprite.shape[1] // 2) * scale, (top + sprite.shape[0] // 2) * scale


def click_a_barrel(process, art):
    """Gives the line that the example prints, and then closes its window."""

    def opened():
        assert process.poll() is None, process.stderr.read()
        return xdotool("getactivewindow")

    with process:
        try:
            window = wait_for("the window", opened)
            x, y = wait_for("a barrel", lambda: find_on_screen(art / "barrel.png", window))
            xdotool("mousemove", "--window", window, x, y, "click", 1)
            assert select.select([process.stdout], [], [], PATIENCE_SECONDS)[0], "the click did nothing"
            line = process.stdout.readline()
            xdotool("key", "alt+F4")
            assert process.communicate(timeout=PATIENCE_SECONDS) == ("", "")
            assert process.returncode == 0
            return line
        finally:
            process.kill()


@pytest.fixture
def art(source_dir):
    return source_dir / "examples/harbour"


@pytest.mark.usefixtures("desktop")
def test_the_c_example(build_dir, art):
    process = Command(build_dir / "examples/walk").start(cwd=art)
    assert click_a_barrel(process, art) == "The barrel rolls away.\n"


def test_the_c_example_says_which_file_it_misses(build_dir, tmp_path):
    result = Command(build_dir / "examples/walk")(cwd=tmp_path)
    assert result.returncode == 1
    assert "harbour.png" in result.stderr


@pytest.mark.usefixtures("desktop")
def test_the_python_example(build_dir, art, tmp_path):
    process = Command(build_dir / "run-python").start(art.parent / "walk.py", cwd=tmp_path)
    assert click_a_barrel(process, art) == "Splash! That makes 1.\n"


@pytest.mark.usefixtures("desktop")
@pytest.mark.skipif(not shutil.which("luajit"), reason="LuaJIT is not installed")
def test_the_lua_example(source_dir, build_dir, art):
    places = {"CPATH": source_dir / "libgame/include", "LD_LIBRARY_PATH": build_dir / ".libs"}
    # Like Python, LuaJIT needs a sanitizer to be preloaded, which Command would undo.
    process = subprocess.Popen(
        ["luajit", art.parent / "walk.lua"],
        env={**os.environ, **places, "LD_PRELOAD": PRELOADED},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    assert click_a_barrel(process, art) == "The barrel rolls away.\n"
