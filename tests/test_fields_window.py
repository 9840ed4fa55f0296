"""Typing into a field in a real window, and the system's clipboard between two programs."""

import os
import subprocess
import sys

from test_window import PATIENCE_SECONDS, desktop, pytestmark, wait_for, xdotool  # noqa: F401

# Python needs a sanitizer's library, which the desktop takes out of the environment.
PRELOAD = {name: os.environ[name] for name in ["LD_PRELOAD"] if name in os.environ}

PROGRAM = """
import sys
import libgame as gm

window = gm.Window(title=sys.argv[1], size=(300, 60), present="surface")
field = window.add("field")
field.on("submit")(lambda text: print(text, flush=True))
field.focus()
window.paint()
window.run()
"""


def test_text_is_typed_and_pasted_into_another_program(desktop):  # noqa: F811
    started = []

    def start(title):
        started.append(
            subprocess.Popen(
                [sys.executable, "-c", PROGRAM, title],
                env=os.environ | PRELOAD,
                stdout=subprocess.PIPE,
                encoding="utf-8",
            )
        )
        wait_for("the window", lambda: xdotool("getactivewindow", "getwindowname") == title)
        return started[-1].stdout

    try:
        first = start("first")
        xdotool("type", "Hello, worlds")
        xdotool("key", "BackSpace", "ctrl+shift+Left", "ctrl+c", "Return")
        assert first.readline() == "Hello, world\n"
        second = start("second")
        xdotool("key", "ctrl+v", "exclam", "Return")
        assert second.readline() == "world!\n"
    finally:
        for process in started:
            process.kill()
            process.communicate(timeout=PATIENCE_SECONDS)
