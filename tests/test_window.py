"""`libgame run` on a private X server, as a user meets it: by mouse, by keys and by what the screen shows."""

import os
import re
import shutil
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageGrab

from conftest import Command

VIEW, SCREEN = (160, 100), (1280, 800)
START = (40, 60)
RED = (255, 0, 0)
PATIENCE_SECONDS = 60

GAME = """<game title="A walk" size="160 100" player="walker">
  <image name="field" file="field.png"/>
  <image name="walker" file="walker.png"/>
  <page name="field">
    <background image="field"/>
    <character name="walker" image="walker" at="{} {}" speed="120"/>
  </page>
</game>
"""

BUTTON_GAME = """<game title="A walk" size="160 100">
  <image name="field" file="field.png"/>
  <image name="normal" file="walker.png"/>
  <image name="hover" file="hover.png"/>
  <image name="pressed" file="pressed.png"/>
  <image name="note" file="note.png"/>
  <page name="field">
    <background image="field"/>
    <button image="normal" hover="hover" pressed="pressed" at="20 30">
      <script>
        on click:
            open note
      </script>
    </button>
  </page>
  <page name="note"><background image="note"/></page>
</game>
"""

# With no frames round the windows, xdotool tells their places rightly.
OPENBOX_SETTINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>
"""

pytestmark = pytest.mark.skipif(
    not (shutil.which("xdotool") and shutil.which("openbox")), reason="xdotool and openbox are needed"
)


def wait_for(what, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.02)
    return result


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout.strip()


def framed(view, size):
    """A view at the largest whole scale that fits a window, in the middle, on black."""
    scale = min(size[0] // VIEW[0], size[1] // VIEW[1])
    scaled = view.resize((VIEW[0] * scale, VIEW[1] * scale), Image.Resampling.NEAREST)
    window = Image.new("RGB", size)
    window.paste(scaled, ((size[0] - scaled.width) // 2, (size[1] - scaled.height) // 2))
    return np.asarray(window)


class Game:
    """A red walker on a field of noise that has no red like it."""

    def __init__(self, cli, folder):
        self.cli, self.folder = cli, folder
        noise = np.random.default_rng(2).integers(1, 255, (VIEW[1], VIEW[0], 3), np.uint8)
        Image.fromarray(noise).save(folder / "field.png")
        Image.new("RGB", (6, 10), RED).save(folder / "walker.png")
        (folder / "game.xml").write_text(GAME.format(*START))

    def shot(self, walker):
        """What `libgame shot` draws when the walker stands there."""
        (self.folder / "posed.xml").write_text(GAME.format(*walker))
        assert self.cli("shot", self.folder / "posed.xml", self.folder / "shot.png").returncode == 0
        with Image.open(self.folder / "shot.png") as picture:
            return picture.convert("RGB")


class Window:
    TITLE = "A walk"

    def __init__(self, game, process):
        self.game, self.process = game, process
        self.id = wait_for("the window to open and take the keyboard", self._active)

    def _active(self):
        assert self.process.poll() is None, self.process.stderr.read()
        window = xdotool("getactivewindow")
        return window and xdotool("getwindowname", window) == self.TITLE and window

    def grab(self):
        place = dict(re.findall(r"(\w+)=(-?\d+)", xdotool("getwindowgeometry", "--shell", self.id)))
        assert place, "the window has gone"
        x, y, width, height = (int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        return np.asarray(ImageGrab.grab((x, y, x + width, y + height), xdisplay=os.environ["DISPLAY"]))

    def shows(self, size, walker=START):
        expected = framed(self.game.shot(walker), size)
        wait_for(f"{size} with the walker at {walker}", lambda: np.array_equal(self.grab(), expected))

    def resize(self, size):
        xdotool("windowmove", self.id, 0, 0, "windowsize", self.id, *size)

    def walker(self):
        """Where its feet are, in a window at scale 1."""
        rows, columns = np.nonzero((self.grab() == RED).all(axis=2))
        return (int(columns.min()) + 3, int(rows.max()) + 1) if rows.size else None

    def sleeps(self):
        """Whether the main thread stays blocked for as long as 20 frames would take, with no wake-up."""
        states = set()
        for _ in range(20):
            status = Path(f"/proc/{self.process.pid}/status").read_text()
            states.add(tuple(re.findall(r"^(?:State|\w+_ctxt_switches):\s*(\w+)", status, re.MULTILINE)))
            time.sleep(1 / 60)
        return len(states) == 1 and states.pop()[0] == "S"

    def ends(self):
        _, errors = self.process.communicate(timeout=PATIENCE_SECONDS)
        return self.process.returncode, errors


@pytest.fixture
def desktop(display, tmp_path, monkeypatch):
    """The display, with a window manager on it."""
    monkeypatch.delenv("LD_PRELOAD", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))  # openbox works there.
    (tmp_path / "rc.xml").write_text(OPENBOX_SETTINGS)
    command = ["openbox", "--sm-disable", "--config-file", "rc.xml", "--startup", "touch ready"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as manager:
        try:
            wait_for("openbox to start", (tmp_path / "ready").exists)
            yield
        finally:
            manager.kill()


@pytest.fixture(params=["surface", "renderer"])
def run(request, cli, desktop, tmp_path, monkeypatch):
    """Starts `libgame run` with the options given, in each way of presenting, and gives its Window."""
    monkeypatch.setenv("LIBGAME_PRESENT", request.param)
    game, started = Game(cli, tmp_path), []

    def start(*options):
        # A test run that a shell put in the background ignores SIGINT, and would pass that on.
        process = cli.start(
            "run",
            tmp_path,
            "--no-reload",
            *options,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(process)
        return Window(game, process)

    yield start
    for process in started:
        with process:
            process.kill()


def test_it_shows_the_shot_at_any_size(run):
    window = run("--scale", 2)
    window.shows((320, 200))
    for size in [(701, 333), (330, 640), (160, 100), (800, 500)]:
        window.resize(size)
        window.shows(size)


def test_it_comes_back_after_being_hidden(run):
    window = run("--scale", 2, "--no-vsync")
    window.shows((320, 200))
    before = window.grab()
    xdotool("windowminimize", window.id)
    wait_for("the window to go", lambda: not np.array_equal(window.grab(), before))
    xdotool("windowactivate", window.id)
    window.shows((320, 200))


def test_a_click_walks_the_player_there_and_then_it_sleeps(run):
    window = run("--scale", 1, "--threads", 2)
    window.resize((600, 340))  # Scale 3, with the view's corner at 60, 20.
    window.shows((600, 340))
    xdotool("mousemove", "--window", window.id, 60 + 3 * 90 + 1, 20 + 3 * 35 + 1, "click", 1)
    window.shows((600, 340), walker=(90, 35))
    wait_for("the game to sleep", window.sleeps)


def test_the_arrow_keys_walk_the_player(run, tmp_path):
    # However long a key stays down, walls keep the walker in sight.
    cells = "\n".join(["#" * 20] * 3 + ["." * 18 + "##"] * 10)
    (tmp_path / "game.xml").write_text(
        GAME.format(*START).replace("</page>", f"<walk>\n{cells}\n</walk></page>")
    )
    window = run("--scale", 1)
    window.shows(VIEW)
    xdotool("keydown", "Right")
    wait_for("a walk to the right", lambda: (window.walker() or START)[0] > START[0] + 10)
    xdotool("keyup", "Right")
    wait_for("the walker to stop", window.sleeps)
    x, y = window.walker()
    assert y == START[1]

    xdotool("keydown", "Up")
    wait_for("a walk upwards", lambda: (window.walker() or START)[1] < y - 10)
    xdotool("keyup", "Up")
    assert wait_for("the walker", window.walker)[0] == x


def test_a_button_opens_a_closeup_and_there_are_three_ways_out(run, tmp_path):
    green, blue, white = (0, 255, 0), (0, 0, 255), (255, 255, 255)
    for name, color in {"hover": green, "pressed": blue}.items():
        Image.new("RGB", (6, 10), color).save(tmp_path / f"{name}.png")
    Image.new("RGB", (40, 20), white).save(tmp_path / "note.png")
    (tmp_path / "game.xml").write_text(BUTTON_GAME)
    window = run("--scale", 2)

    def after(*words, at, color):
        xdotool(*words)
        wait_for(f"{color} after {words}", lambda: tuple(window.grab()[at[1], at[0]]) == color)

    window.resize((320, 200))
    button, middle = (40, 50), (160, 100)
    to_button = ("mousemove", "--window", window.id, *button)
    with Image.open(tmp_path / "field.png") as field:
        ground = field.getpixel((80, 50))
    for way_out in ("key", "Escape"), ("click", 3), ("click", 1):
        after(*to_button, at=button, color=green)
        after("mousemove", 900, 700, at=button, color=RED)
        after(*to_button, "mousedown", 1, at=button, color=blue)
        after("mouseup", 1, at=middle, color=white)
        assert tuple(window.grab()[button[1], button[0]]) == (127, 0, 0)
        after(*way_out, at=middle, color=ground)


@pytest.mark.usefixtures("desktop")
def test_the_title_is_translated(build_dir, tmp_path):
    (tmp_path / "game.xml").write_text('<game title="A walk"><page name="field" size="32 32"/></game>')
    (tmp_path / "fr.po").write_text('msgid "A walk"\nmsgstr "Un tour"\n')
    program = "import libgame as gm; game = gm.load('.'); game.set_language('fr.po'); game.run()"
    with Command(build_dir / "run-python").start("-c", program, cwd=tmp_path) as process:
        try:
            window = wait_for("the window", lambda: xdotool("getactivewindow"))
            assert xdotool("getwindowname", window) == "Un tour"
        finally:
            process.kill()


def test_full_screen_and_back(run):
    window = run("--scale", 2)
    window.shows((320, 200))
    for key, size in [("F11", SCREEN), ("F11", (320, 200)), ("alt+Return", SCREEN)]:
        xdotool("key", key)
        window.shows(size)


def test_a_wide_border_gives_way_to_an_uneven_scale(run):
    window = run("--scale", 1)
    window.shows(VIEW)
    window.resize((240, 150))
    expected = np.asarray(window.game.shot(START).resize((240, 150), Image.Resampling.BILINEAR), int)
    wait_for(
        "the game to fill the window, blended",
        lambda: (shown := window.grab()).shape == expected.shape and abs(shown - expected).max() <= 6,
    )


def test_it_starts_in_full_screen_and_ctrl_c_ends_it(run):
    window = run("--fullscreen")
    window.shows(SCREEN)
    window.process.send_signal(signal.SIGINT)
    assert window.ends() == (-signal.SIGINT, "")


def test_it_opens_as_large_as_leaves_room_and_closing_ends_it(run):
    window = run()
    scale = window.grab().shape[1] // VIEW[0]
    assert 4 <= scale < SCREEN[0] // VIEW[0]
    window.shows((VIEW[0] * scale, VIEW[1] * scale))
    xdotool("key", "alt+F4")
    assert window.ends() == (0, "")


@pytest.mark.usefixtures("desktop")
def test_debug_opens_the_overlay_and_gives_a_pack_its_key(cli, tmp_path):
    folder = tmp_path / "game"
    folder.mkdir()
    game = Game(cli, folder)
    assert cli("pack", folder, tmp_path / "game.pak").returncode == 0
    with cli.start("run", tmp_path / "game.pak", "--debug", "--no-title", "--scale", 4) as process:
        try:
            window = Window(game, process)
            lamp = (255, 82, 82)
            wait_for("the switches", lambda: (window.grab() == lamp).all(axis=2).sum() > 20)
            xdotool("key", "F3")
            window.shows((640, 400))
        finally:
            process.kill()
