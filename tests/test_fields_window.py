"""Typing into a field in a real window, and the system's clipboard between two programs."""

import subprocess
import sys

from test_window import PATIENCE_SECONDS, desktop, pytestmark, wait_for, xdotool  # noqa: F401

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


def test_text_is_typed_and_pasted_into_another_program(desktop, monkeypatch):  # noqa: F811
    started = []

    def start(title):
        started.append(subprocess.Popen([sys.executable, "-c", PROGRAM, title], stdout=subprocess.PIPE, encoding="utf-8"))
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
