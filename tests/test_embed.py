"""examples/embed.c, a plain SDL program with the engine in its window, on a private X server."""

import os
import select

import numpy as np
import pytest

from conftest import Command
from test_window import PATIENCE_SECONDS, VIEW, Game, Window, desktop, pytestmark, wait_for, xdotool  # noqa: F401

MARGIN, FRAME, ACCENT = 24, (40, 70, 110), (110, 168, 254)


class Host(Window):
    TITLE = "A host's window"

    def place_of(self, walker):
        """Waits until the game's shot is there at twice its size, and gives its top left."""
        shot = np.asarray(self.game.shot(walker)).repeat(2, 0).repeat(2, 1)

        def find():
            screen = self.grab()
            for y, x in np.argwhere((screen == shot[0, 0]).all(axis=2))[:4]:
                if np.array_equal(screen[y : y + shot.shape[0], x : x + shot.shape[1]], shot):
                    return int(x), int(y)
            return None

        return wait_for(f"the walker at {walker}", find)

    def enter(self, line):
        xdotool("type", line)
        xdotool("key", "Return")

    def answer(self):
        assert select.select([self.process.stdout], [], [], PATIENCE_SECONDS)[0], "there is no answer"
        return os.read(self.process.stdout.fileno(), 4096).decode()


@pytest.mark.usefixtures("desktop")
def test_it_plays_types_scrolls_resizes_and_sleeps(build_dir, cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    game = Game(cli, tmp_path)
    with Command(build_dir / "examples/embed").start(tmp_path) as process:
        try:
            host = Host(game, process)
            host.resize((2 * VIEW[0] + 2 * MARGIN, 420))
            x, y = host.place_of((40, 60))
            assert x == MARGIN
            assert tuple(host.grab()[5, 5]) == FRAME
            xdotool("mousemove", "--window", host.id, x + 2 * 90, y + 2 * 35, "click", 1)
            host.place_of((90, 35))
            wait_for("the host to sleep", host.sleeps)

            xdotool("mousemove", "--window", host.id, 200, 420 - MARGIN - 28, "click", 1)
            wait_for("the field to take the keys", lambda: (host.grab()[-80:] == ACCENT).all(axis=2).any())
            host.enter("print player.x + 1")
            assert host.answer().endswith("91\n")
            host.enter("help")
            assert "inventory" in host.answer()

            xdotool("mousemove", "--window", host.id, x + 2 * 90, y + 2 * 35, "click", 1)
            xdotool("mousemove", "--window", host.id, 200, 420 - MARGIN - 80)
            wait_for("the host to sleep", host.sleeps)
            before = host.grab()
            xdotool("click", 5)
            wait_for("the answer to scroll", lambda: (host.grab() != before).any(axis=2).sum() > 100)
            xdotool("key", "alt+F4")
            assert host.ends() == (0, "")
        finally:
            process.kill()


def test_it_says_what_it_needs(build_dir):
    result = Command(build_dir / "examples/embed")()
    assert (result.returncode, result.stderr) == (1, "embed: give the path of a game\n")
