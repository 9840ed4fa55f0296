"""Off-screen windows for the tests of widgets."""

import numpy as np

import libgame as gm


def window_with(markup=None, size=(400, 300), **properties):
    window = gm.Window(present="offscreen", size=size)
    window.set(**properties)
    if markup:
        window.add_markup(markup)
    window.paint()
    return window


def seen(window):
    """Paints a window, and gives it as height x width x RGB."""
    window.paint()
    return np.array(window.capture())[..., :3]


def painted_by(window, change):
    """How many pixels a change has painted."""
    window.paint()
    before = window.painted_pixels
    change()
    window.paint()
    return window.painted_pixels - before


class Log(list):
    """The events of some widgets, as (name, event) or (name, event, value). take() runs the handlers."""

    def __init__(self, window, names, events=("click", "change")):
        self.window = window
        for name in names.split():
            for event in events:
                window[name].on(event)(lambda *value, key=(name, event): self.append((*key, *value)))

    def take(self):
        self.window.engine.step()
        taken = list(self)
        self.clear()
        return taken
