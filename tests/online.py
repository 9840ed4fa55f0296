"""Plays on a server through an off-screen window, as a player would."""

import time
from typing import ClassVar

import numpy as np

import libgame as gm
from serving import PASSWORD, PATIENCE


class Visitor:
    """A client in a window, with an engine of its own. Waiting for one steps them all."""

    present: ClassVar[list] = []

    def __init__(self, address, cache, size=(640, 400), step=None, **options):
        self.step = step or (lambda: None)
        self.client = gm.Client(address, perceives=False, **options)
        self.window = self.client.open_window(cache=cache, present="offscreen", size=size)
        self.engine = self.window.engine
        self.present.append(self)
        self.until(lambda: self.client.state != "connecting")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.present.remove(self)
        self.engine.close()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            self.step()
            for visitor in self.present:
                visitor.engine.step(0.01 if visitor is self else 0)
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
        self.until(lambda: True)

    @property
    def chat(self):
        """All its lines, each as its name if it has one, and its text."""
        self.press("t")
        lines = [tuple(label.text for label in row.children) for row in self.window["chat.lines"].children]
        self.press("escape")
        return lines

    def find(self, title):
        return next((thing for thing in self.client.objects if title in (thing.title, thing.name)), None)

    @property
    def view(self):
        """It has no game that a host can reach, but it knows where things are."""
        (view,) = self.window.children
        return view

    def place(self, title):
        """In the window, just over its feet."""
        x, y = self.find(title).position
        return self.view.project((x, y - 5))

    def click_on(self, title):
        self.window.click(self.place(title))

    def skip_until(self, condition):
        def skipped():
            if self.shows("speech.box") or self.shows("speech.narration"):
                self.press("return")
            return condition()

        self.until(skipped)

    def texts(self, name):
        """Of all the labels and buttons that show in an author's interface."""

        def within(widget):
            own = [widget.text] if widget.kind in ("label", "button") else []
            return own + [text for child in widget.children if child.visible for text in within(child)]

        return within(self.window[name])

    def pixels(self):
        self.window.paint()
        return np.array(self.window.capture())[..., :3]
