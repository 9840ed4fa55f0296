"""Plays a game through the interface of an off-screen window, as a player would."""

import numpy as np

import libgame as gm


class Player:
    def __init__(self, game, scale=3, **view):
        self.game, self.scale = game, scale
        self.window = gm.Window(game, present="offscreen", scale=scale)
        self.view = self.window.views[0]
        self.view.set(**view)
        self.wait(1)

    def wait(self, ticks=1):
        """What is under the pointer is known a painting after it gets there."""
        self.game.tick(ticks)
        self.window.paint()
        self.window.paint()

    def until(self, condition):
        for _ in range(300):
            if condition():
                return
            self.wait(6)
        raise AssertionError("half a minute has passed")

    def place(self, what):
        """In the window: of a widget, of a point of the page, or just over an object's feet."""
        if isinstance(what, str) and "." in what:
            return self.window[what].center
        x, y = what if isinstance(what, tuple) else np.subtract(self.game[what].position, (0, 5))
        left, top, _, _ = self.view.seen
        return int(x - left) * self.scale, int(y - top) * self.scale

    def point(self, what):
        self.window.pointer_move(self.place(what))
        self.wait(0)

    def click(self, what, button="left"):
        self.window.click(self.place(what), button)
        self.wait()

    def press(self, *keys):
        for key in keys:
            self.window.key_down(key)
            self.window.key_up(key)
            self.wait()

    def shows(self, name):
        return name in self.window and self.window[name].area[2] > 0

    def text(self, name):
        return self.window[name].text if self.shows(name) else None

    def pixels(self, name=None):
        pixels = np.array(self.window.capture())[..., :3]
        x, y, width, height = self.window[name].area if name else (0, 0, *self.window.size)
        return pixels[y : y + height, x : x + width]

    def told(self):
        return self.game.transcript()
