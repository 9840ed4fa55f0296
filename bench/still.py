"""Measures the processor time of windows in which nothing happens."""

import ctypes
import os
import resource
import time
from collections.abc import Callable, Iterator

import libgame as gm
from rows import ROOT, BenchError, Context, Figure, Row, xvfb

GAME = ROOT / "tests" / "data" / "tiny"
MOST_PERCENT = 1
SETTLING_SECONDS, SECONDS = 2, 10
SDL_INIT_GAMECONTROLLER, GAMEPAD, AXES, BUTTONS = 0x2000, 1, 6, 15

FORM = """<column padding="16">
  <label class="heading" text="A form"/>
  <field name="field" text="Some text"/>
  <checkbox text="A check box"/><slider/><progress value="0.5"/>
  <list items="One|Two|Three" grow="1"/>
  <button name="ok" text="OK"/>
</column>"""


def _run(engine: gm.Engine, seconds: float) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        engine.step(left)


def _widgets(window: gm.Window) -> None:
    window.add_markup(FORM)
    window["ok"].focus()


def _caret(window: gm.Window) -> None:
    window.add_markup(FORM)
    window["field"].focus()


def _game(window: gm.Window) -> None:
    window.add_view(gm.load(GAME, engine=window.engine))


def _reloading(window: gm.Window) -> None:
    _game(window)
    window.views[0].game.watch_files()


def _overlay(window: gm.Window) -> None:
    _game(window)
    window.views[0].debug = True


def _gamepad(window: gm.Window) -> None:
    """SDL's virtual gamepad goes with the last window."""
    _game(window)
    sdl = ctypes.CDLL("libSDL2-2.0.so.0")
    while not sdl.SDL_WasInit(SDL_INIT_GAMECONTROLLER):
        window.engine.step()
    if sdl.SDL_JoystickAttachVirtual(GAMEPAD, AXES, BUTTONS, 0) < 0:
        raise BenchError("SDL has no virtual gamepads")


CASES: dict[str, Callable[[gm.Window], None]] = {
    "widgets": _widgets,
    "widgets, with a caret": _caret,
    "a game": _game,
    "a game, with its files watched": _reloading,
    "a game, with the debug overlay": _overlay,
    "a game, with a gamepad plugged in": _gamepad,
}


def _watch(furnish: Callable[[gm.Window], None], seconds: float) -> tuple[float, float, int]:
    """Gives the percentage of a core, the wake-ups a second, and the frames."""
    with gm.Engine() as engine:
        window = gm.Window(engine=engine, size=(1280, 800))
        furnish(window)
        _run(engine, SETTLING_SECONDS)
        frames, woken = window.frames, resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw
        start, used = time.monotonic(), time.process_time()
        _run(engine, seconds)
        used, passed = time.process_time() - used, time.monotonic() - start
        woken = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw - woken
        return 100 * used / passed, woken / passed, window.frames - frames


def measure(context: Context) -> Iterator[Row]:
    with xvfb() as display:
        os.environ.update(display)
        for name, furnish in CASES.items():
            percent, wakes, frames = _watch(furnish, SECONDS)
            note = f"{wakes:.0f} wake-ups a second, {frames} frames"
            yield Row(name, "% of a core", Figure("libgame", percent), limit=MOST_PERCENT, note=note)
