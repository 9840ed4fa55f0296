"""The plugin for pytest, and the examples in Python and Lua that need no display."""

import os
import random
import re
import runpy
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from conftest import PATIENCE_SECONDS
from libgame.testing import play  # noqa: F401

# ruff: noqa: F811


def test_a_project_that_uses_it(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "mygame")
    script = "<script>every 1 seconds:\n game.a = 1 / game.b</script>"
    files = {
        "walks/deep.walk": 'click rope  # "#" is a comment\nexpect "#" != ""\nquit\nclick moon',
        "refused.walk": "look\n\nclick moon",
        "other.walk": "click rope",
        "other.transcript": "[page: The yard]\n> click rope\n[got: string]\n",
        "faulty.xml": f'<game><page name="p" size="8 8">{script}</page></game>',
        "faulty.walk": "wait 2",
        "named.walk": "# game: faulty.xml\nexpect game.page == p",
        "../stray.walk": "look",
        "test_it.py": "def test_good(play):\n assert play().command('print 1 + 1') == ['2']\n"
        "def test_fault(play):\n play('faulty.xml').wait(2)\n",
    }
    (folder / "walks").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text)
    (folder / "wide.walk").write_text("click rope\r\nexpect player has rope\r\n", "utf-16")
    result = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-p",
            "libgame.testing",
            "-p",
            "no:cacheprovider",
            "-v",
            "--assert=plain",
        ],
        cwd=tmp_path,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert dict(re.findall(r"^\S+::(\w+) ([A-Z]+)", result.stdout, re.MULTILINE)) == {
        **dict.fromkeys(["won", "deep", "named", "wide", "test_good"], "PASSED"),
        **dict.fromkeys(["refused", "other", "faulty"], "FAILED"),
        "test_fault": "ERROR",
        "stray": "SKIPPED",
    }, result.stdout + result.stderr
    for told in "refused.walk:3:1: ", "+[got: coil of rope]", "faulty.xml:2:":
        assert told in result.stdout


def test_playing_by_mouse_and_keys(play):
    test = play("data/tiny")
    test.click("rope")
    assert test.until("player has rope") == ["[got: coil of rope]"]
    x = test.game.player.x
    test.hold("right", 0.25)
    assert test.game.player.x == x + 20
    test.click((30, 170))
    test.until(lambda: test.game.player.position == (30, 170))
    with pytest.raises(AssertionError, match="in sight"):
        test.click("chest")
    with pytest.raises(AssertionError, match="still false after 1 seconds"):
        test.until("player has lamp", 1)
    with pytest.raises(AssertionError, match=r"(?s)moon.*> click moon"):
        test.command("click moon")


@pytest.mark.parametrize("ending", ["won", "lost"])
def test_the_whole_game_in_sixty_lines(play, source_dir, ending):
    path = source_dir / "examples/catch.py"
    assert len(path.read_text().splitlines()) < 60
    random.seed(1)
    test = play(runpy.run_path(str(path))["game"])
    game, hero = test.game, test.game.player
    while not game.ending and game.ticks < 60 * gm.TICKS_A_SECOND:
        way = game["apple"].x - hero.x if "apple" in game and ending == "won" else 0
        if abs(way) > 8:
            test.hold("right" if way > 0 else "left", abs(way) / hero.speed)
        test.wait(0.05)
    assert game.ending == ending
    assert hero.params == {"caught": 10, "missed": 0} if ending == "won" else hero.params["missed"] == 3


@pytest.mark.skipif(not shutil.which("luajit"), reason="LuaJIT is not installed")
def test_luajit_binds_the_library_and_draws_what_python_does(source_dir, build_dir, tmp_path):
    places = {"CPATH": source_dir / "libgame/include", "LD_LIBRARY_PATH": build_dir / ".libs"}
    result = subprocess.run(
        ["luajit", source_dir / "examples/walk.lua", tmp_path / "shot.png"],
        env={**os.environ, **places},
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "The barrel rolls away.\n", "")
    art, game = source_dir / "examples/harbour", gm.Game(size=(480, 270))
    page = game.add_page("harbour", background=art / "harbour.png")
    page.add_character(image=gm.Image(art / "hero.png", grid=(16, 28)), at=(392, 240), player=True)
    page.add_thing(image=art / "barrel.png", at=(440, 280))
    assert np.array_equal(Image.open(tmp_path / "shot.png").convert("RGBA"), game.screenshot())


def test_only_an_error_of_the_tests_own_keeps_its_traceback(play):
    test = play("data/tiny")
    with pytest.raises(AssertionError, match="moon") as refused:
        test.command("click moon")
    test.game["well"].on("look")(lambda message: test.game["moon"])
    with pytest.raises(AssertionError, match="moon") as raised:
        test.command("look well")
    assert refused.value.__cause__ is None and isinstance(raised.value.__cause__, gm.NotFoundError)
