"""The Well is won in a real window with the mouse alone, and its recording ends in the same state."""

import os
import queue
import threading

import pytest
from PIL import ImageGrab

import libgame as gm
from talking import Player
from test_window import PATIENCE_SECONDS, desktop, pytestmark, wait_for, xdotool  # noqa: F401

SCALE = 3
LEFT, RIGHT = 1, 3


def moves(tiny):
    """Each click, and the line that follows it. A twin of the game, off screen, tells where things are."""
    twin = Player(gm.load(tiny), SCALE)
    # The right button on bare ground skips a line, and does nothing if that has ended by itself.
    skip = (150, 190), RIGHT
    for what, button, line in [
        ("rope", LEFT, "[got: coil of rope]"),
        ("inventory.rope", LEFT, None),
        ("well", LEFT, "Mira: That should hold."),
        (*skip, None),
        ((300, 184), LEFT, "Three coins lie under a loose stone."),
        (*skip, None),
        ("keeper", LEFT, "Keeper: Going down the well?"),
        (*skip, "  3. Goodbye."),
        ("choices.2", LEFT, "[got: brass lamp]"),
        ("well", LEFT, "[page: Under the well]"),
        ("chest", LEFT, "Mira: Found it, with 0 coins to spare."),
        (*skip, "[end: won]"),
    ]:
        yield twin.place(what), button, line
        twin.click(what, "left" if button == LEFT else "right")
        twin.until(lambda line=line: not line or line in twin.told())


def test_the_well_is_won_with_the_mouse_and_replays_exactly(cli, desktop, tiny, tmp_path):  # noqa: F811
    replay, lines, clicks = tmp_path / "won.replay", queue.Queue(), list(moves(tiny))
    with cli.start("run", tiny, "--scale", str(SCALE), "--record", replay) as process:
        reader = threading.Thread(target=lambda: [lines.put(line.rstrip()) for line in process.stdout])
        reader.start()
        try:
            wait_for("the window", lambda: xdotool("getactivewindow", "getwindowname") == "The Well")
            window = xdotool("getactivewindow")
            wait_for(
                "the first frame",
                lambda: ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).getpixel((640, 400)) != (0, 0, 0),
            )
            for place, button, line in clicks:
                xdotool("mousemove", "--window", window, *place, "click", button)
                while line and lines.get(timeout=PATIENCE_SECONDS) != line:
                    pass
            xdotool("key", "alt+F4")
            assert process.wait(PATIENCE_SECONDS) == 0
        finally:
            process.kill()
            reader.join()

    game = gm.load(tiny)
    game.replay(replay)
    assert game.evaluate("game.ending") == "won"
    # The replay has compared its last hash with the one that the window's game ended on: no other will do.
    body, last_hash, _ = replay.read_text().rsplit('"', 2)
    assert body.endswith("\nstop ")
    replay.write_text(f'{body}"{int(last_hash, 16) ^ 1:08x}"\n')
    with pytest.raises(gm.Error, match="differs"):
        gm.load(tiny).replay(replay)
