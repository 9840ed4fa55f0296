"""Plays on a server through an off-screen window, as a player would."""

import time

import numpy as np

import libgame as gm
from serving import PASSWORD, PATIENCE


class Visitor:
    """A client in a window. All of a test's share the engine, so waiting for one steps them all."""

    def __init__(self, address, cache, size=(960, 540), **options):
        self.client = gm.Client(address, perceives=False, **options)
        self.window = self.client.open_window(cache=cache, present="offscreen", size=size)
        self.until(lambda: self.client.state != "connecting")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.window.close()
        self.client.close()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            self.window.engine.step(0.01)
            self.window.paint()
            if found := condition():
                return found
            assert time.monotonic() < deadline, f"{self.client.state}: {self.text('lobby.cause')}"

    def shows(self, name):
        return name in self.window and self.window[name].area[2] > 0

    def text(self, name):
        return self.window[name].text if self.shows(name) else None

    def press(self, *keys):
        for key in keys:
            self.window.press(key)
            self.window.paint()

    def click(self, name):
        self.window.click(self.window[name].center)
        self.window.paint()

    def fill(self, *texts):
        """Types into the login form, with Enter after each field."""
        for text in texts:
            self.press("ctrl+a")
            self.window.type(text)
            self.press("return")

    @property
    def in_play(self):
        return self.client.state == "playing" and self.shows("chat.panel") and not self.shows("lobby.card")

    def register(self, name):
        self.click("lobby.switch")
        self.fill(name, PASSWORD, PASSWORD)
        self.until(lambda: self.in_play)
        return self

    def say(self, text):
        self.press("t")
        self.window.type(text)
        self.press("return")

    @property
    def chat(self):
        """All its lines, each as its name if it has one, and its text."""
        self.press("t")
        lines = [tuple(label.text for label in row.children) for row in self.window["chat.lines"].children]
        self.press("escape")
        return lines

    def find(self, title):
        return next((thing for thing in self.client.objects if title in (thing.title, thing.name)), None)

    def pixels(self):
        self.window.paint()
        return np.array(self.window.capture())[..., :3]
