"""Windows and views from Python: off screen, and on a private X server."""

import signal
import subprocess
import sys

import numpy as np
import pytest

import libgame as gm
from conftest import PATIENCE_SECONDS


@pytest.fixture
def game(tiny):
    return gm.load(tiny)


@pytest.fixture
def window(game):
    with gm.Window(game, present="offscreen") as window:
        window.paint()
        yield window


def as_words(picture):
    red, green, blue, alpha = np.moveaxis(np.asarray(picture).astype(np.uint32), 2, 0)
    return alpha << 24 | red << 16 | green << 8 | blue


def test_it_shows_what_a_screenshot_does(game, window):
    assert (window.size, window.present, window.fullscreen, window.vsync) == (
        (320, 200),
        "offscreen",
        False,
        False,
    )
    assert (window.frames, window.painted_pixels) == (1, 320 * 208)  # Whole cells of 16.
    assert np.array_equal(window.capture(), game.screenshot())


def test_a_new_size_and_its_clicks(game, window):
    clicks = []
    game["well"].on("click")(clicks.append)
    window.size = (640, 400)
    window.paint()
    assert np.array_equal(window.capture(), np.asarray(game.screenshot()).repeat(2, 0).repeat(2, 1))
    window.click((2 * 208, 2 * 140))
    game.tick()
    assert [(m.params, m.sender) for m in clicks] == [({"x": 208, "y": 140}, game.player)]
    assert game.player.walking  # The well's own script has run too.


def test_reading_into_a_buffer(game, window):
    buffer = np.zeros((200, 330), np.uint32)
    window.read_into(buffer, stride=330 * 4)
    assert np.array_equal(buffer[:, :320], as_words(game.screenshot()))
    assert not buffer[:, 320:].any()
    game.player.x += 10
    window.paint()
    changes = np.zeros((200, 320), np.uint32)
    window.read_into(changes, changes_only=True)
    assert 0 < np.count_nonzero(changes) < changes.size / 4
    assert np.array_equal(np.where(changes, changes, buffer[:, :320]), as_words(game.screenshot()))


@pytest.mark.parametrize("buffer", [bytearray(320 * 200 * 4 - 1), memoryview(bytearray(300000))[1:]])
def test_a_buffer_that_will_not_do(window, buffer):
    with pytest.raises(gm.ArgumentError):
        window.read_into(buffer)


@pytest.mark.parametrize("let_go", [lambda window: window.key_up("right"), gm.Window.blur])
def test_arrow_keys_steer(game, window, let_go):
    window.key_down("right")
    game.tick(15)
    let_go(window)
    game.tick(15)
    assert game.player.position == (44, 168)


def test_key_and_close_handlers(game, window):
    log = []

    @window.on_key
    async def key(name):
        await game.wait(0.05)
        log.append(name)
        window.request_close()

    window.on_close(lambda: log.append("close"))
    window.key_down("q")
    window.run()
    assert (log, window.closing) == (["q", "close"], True)


def test_two_games_in_one_window(tiny):
    engine = gm.Engine(threads=2)
    window = gm.Window(engine=engine, size=(640, 200), present="offscreen")
    left, right = (window.add_view(gm.load(tiny, engine=engine), (x, 0, 320, 200)) for x in (0, 320))
    window.paint()
    window.click((320 + 40, 170))
    for view in left, right:
        view.game.tick(60)
    assert [left.game.player.position, right.game.player.position] == [(24, 168), (40, 170)]
    window.paint()
    assert np.array_equal(window.capture(), np.hstack([left.game.screenshot(), right.game.screenshot()]))
    left.close()
    window.paint()
    assert len(np.unique(as_words(window.capture())[:, :320])) == 1
    window.close()
    assert (right.alive, right.game.alive) == (False, True)


def test_a_game_of_another_engine_is_refused(window):
    with pytest.raises(gm.HandleError, match="another engine"):
        window.add_view(gm.Game())


@pytest.mark.parametrize("closed", ["game", "engine"])
def test_run_ends_when_a_handler_closes_the_game(game, closed):
    async def play():
        await game.player.walk_to((28, 168))
        (game if closed == "game" else game.engine).close()

    game.start(play())
    game.run(present="offscreen")
    assert not game.alive


def python(program, *arguments):
    command = [sys.executable, "-c", f"import sys, libgame as gm\n{program}", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_run_with_no_display(tiny, monkeypatch):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR", "LIBGAME_PRESENT":
        monkeypatch.delenv(name, raising=False)
    with python("gm.load(sys.argv[1]).run()", tiny) as process:
        try:
            assert "libgame.PlatformError: " in process.communicate(timeout=PATIENCE_SECONDS)[1]
        finally:
            process.kill()


def test_ctrl_c_ends_run(display, tiny):
    program = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts out ignoring it.
game = gm.load(sys.argv[1])
game.player.on("birth")(lambda message: print("running", flush=True))
try:
    game.run(scale=1)
except KeyboardInterrupt:
    print("ended", game.player.name)
"""
    with python(program, tiny) as process:
        try:
            assert process.stdout.readline() == "running\n", process.stderr.read()
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=PATIENCE_SECONDS) == ("ended mira\n", "")
        finally:
            process.kill()
