"""Windows on a private X server, in this process: gamepads, cursors, the display's scale, dropped files and
presenting. SDL and Xlib are called directly, to play the devices and to see what the server has."""

import ctypes
import os
import shutil
import struct

import numpy as np
import pytest
from PIL import Image, ImageGrab

import libgame as gm
from interfaces import Log
from test_window import wait_for, xdotool

pytestmark = pytest.mark.skipif(not shutil.which("xdotool"), reason="xdotool is needed")

POINTER = ctypes.c_void_p
SDL_DROPFILE, SDL_DROPTEXT = 0x1000, 0x1001
PAD_A, PAD_START, PAD_UP = 0, 6, 11
LEFT_X, LEFT_Y, RIGHT_TRIGGER = 0, 1, 5


def call(library, name, *arguments, gives=ctypes.c_int):
    function = getattr(ctypes.CDLL(library), name)
    function.restype = gives
    result = function(*arguments)
    return POINTER(result) if gives is POINTER else result


def sdl(name, *arguments, **more):
    return call("libSDL2-2.0.so.0", f"SDL_{name}", *arguments, **more)


def xlib(name, *arguments, **more):
    return call("libX11.so.6", name, *arguments, **more)


@pytest.fixture
def engine(display, monkeypatch):
    for name in "LIBGAME_SCALE", "LIBGAME_PRESENT":
        monkeypatch.delenv(name, raising=False)
    with gm.Engine() as engine:
        yield engine


@pytest.fixture
def server(display):
    connection = xlib("XOpenDisplay", None, gives=POINTER)
    yield connection
    xlib("XCloseDisplay", connection)


def until(engine, what, condition):
    return wait_for(what, lambda: engine.step() or condition())


class Shown:
    """A window, where the server has it."""

    def __init__(self, engine, title, at, game=None, **options):
        self.window = gm.Window(game, engine=engine, title=title, **options)
        self.at = at
        natives = (sdl("GetWindowFromID", number, gives=POINTER) for number in range(1, 1000))
        self.native = next(
            each
            for each in natives
            if each and sdl("GetWindowTitle", each, gives=ctypes.c_char_p) == title.encode()
        )
        sdl("SetWindowPosition", self.native, *at)
        self.focus()

    def focus(self):
        engine = self.window.engine
        sdl("SetWindowInputFocus", self.native)
        until(
            engine, "the keyboard", lambda: sdl("GetKeyboardFocus", gives=POINTER).value == self.native.value
        )
        engine.step()

    def point(self, at, *more):
        xdotool("mousemove", self.at[0] + at[0], self.at[1] + at[1], *more)

    def matches(self):
        (x, y), (width, height) = self.at, self.window.size
        screen = np.asarray(ImageGrab.grab((x, y, x + width, y + height), xdisplay=os.environ["DISPLAY"]))
        return np.abs(screen.astype(int) - np.array(self.window.capture())[..., :3]).max() <= 2


class Pad:
    def __init__(self):
        self.index = sdl("JoystickAttachVirtual", 1, 6, 15, 0)
        assert self.index >= 0
        self.joystick = sdl("JoystickOpen", self.index, gives=POINTER)
        for trigger in 4, 5:
            self.axis(trigger, -1)

    def button(self, button, down):
        assert sdl("JoystickSetVirtualButton", self.joystick, button, down) == 0

    def axis(self, axis, lean):
        assert sdl("JoystickSetVirtualAxis", self.joystick, axis, round(lean * 32767)) == 0

    def unplug(self):
        sdl("JoystickClose", self.joystick)
        sdl("JoystickDetachVirtual", self.index)


def plug_in(engine):
    until(engine, "gamepads to be looked for", lambda: sdl("WasInit", 0x2000))
    pad = Pad()
    for _ in range(2):
        engine.step()
    return pad


def test_a_gamepad_works_the_window_that_has_the_keyboard(engine, tiny):
    game = gm.load(tiny, engine=engine)
    played, form = (
        Shown(engine, "game", (0, 0), game, scale=1),
        Shown(engine, "form", (400, 0), size=(200, 200)),
    )
    form.window.add_markup('<column><button name="a" text="A"/><button name="b" text="B"/></column>')
    form.window["a"].focus()
    log, keys = Log(form.window, "a b"), []
    form.window.on_key(keys.append)
    pad = plug_in(engine)

    pad.axis(LEFT_Y, 0.15)
    pad.button(PAD_A, 1)
    assert until(engine, "a press", lambda: list(log)) == [("a", "click")], "a slight lean is no lean"
    pad.button(PAD_A, 0)
    pad.axis(LEFT_Y, 1)
    until(engine, "the stick to move the focus", lambda: form.window["b"].focused)
    pad.axis(LEFT_Y, 0)
    pad.button(PAD_START, 1)
    pad.axis(RIGHT_TRIGGER, 1)
    until(engine, "two keys", lambda: {"pad start", "pad right trigger"} <= set(keys))
    assert game.player.position == (24, 168)

    played.focus()
    pad.button(PAD_UP, 1)
    until(engine, "a walk", lambda: game.player.position[1] < 168)
    pad.unplug()

    def stands():
        before = game.player.position
        game.tick()
        return game.player.position == before

    for _ in range(3):
        engine.step()
    assert stands(), "an unplugged gamepad holds no button"


@pytest.mark.parametrize("way", ["surface", "software", "opengl"])
def test_the_screen_shows_widgets_over_games_as_they_change(engine, tiny, monkeypatch, way):
    monkeypatch.setenv("SDL_RENDER_DRIVER", way)
    present = "surface" if way == "surface" else "renderer"
    shown = Shown(engine, "two", (10, 20), size=(960, 400), present=present, vsync=False)
    window = shown.window
    games = [gm.load(tiny, engine=engine) for _ in range(2)]
    window.add_view(games[0], (0, 0, 640, 400))
    second = window.add_view(games[1], (640, 100, 320, 200))
    panel = window.add_markup(
        '<stack x="560" y="120" fill="#3060c0 50%" shadow="12"><label text="Over both"/></stack>'
    )
    assert window.present == present
    for change in (
        lambda: None,
        lambda: setattr(games[0].player, "position", (290, 80)),
        lambda: panel.set(x=600, y=200),
        second.close,
        panel.close,
    ):
        change()
        until(engine, "the screen to match", shown.matches)


def test_two_system_windows_each_get_their_own_input(engine, tiny):
    games = [gm.load(tiny, engine=engine) for _ in range(2)]
    first, second = (Shown(engine, f"w{i}", (400 * i, 0), games[i], scale=1) for i in range(2))
    first.point((40, 170), "click", 1)
    until(engine, "the click", lambda: games[0].player.position == (40, 170))
    assert games[1].player.position == (24, 168)
    second.focus()
    xdotool("keydown", "Up")
    until(engine, "the key", lambda: games[1].player.position[1] < 168)
    xdotool("keyup", "Up")
    assert games[0].player.position == (40, 170)
    first.window.close()
    until(engine, "the other to go on", second.matches)


def cursor_of(server):
    """The server's cursor: its hot spot, and its pixels as 0xAARRGGBB."""
    image = call("libXfixes.so.3", "XFixesGetCursorImage", server, gives=POINTER)
    _, _, width, height, x, y, _, pixels = struct.unpack(
        "hhHHHHLP", ctypes.string_at(image, struct.calcsize("hhHHHHLP"))
    )
    words = np.array((ctypes.c_ulong * (width * height)).from_address(pixels), np.uint64) & 0xFFFFFFFF
    xlib("XFree", image)
    return (x, y), words.reshape(height, width).tolist()


def test_the_cursor_is_that_of_the_widget_under_it(engine, server, tmp_path):
    Image.new("RGBA", (4, 3), "red").save(tmp_path / "red.png")
    shown = Shown(engine, "cursors", (0, 0), size=(400, 100))
    window = shown.window
    window.add_markup(
        f"""<row><button name="plain" text="A"/><field name="text" width="60"/>
        <button name="none" text="B" cursor="none"/>
        <button name="own" text="C" cursor_image="{tmp_path}/red.png"
                cursor_x="1" cursor_y="2" cursor_scale="2"/></row>"""
    )

    def over(name, shape):
        shown.point(window[name].center)
        until(engine, shape, lambda: window.cursor == shape)

    over("own", "picture")
    own = ((3, 5), [[0xFFFF0000] * 8] * 6)
    until(engine, "the picture", lambda: cursor_of(server) == own)
    picture, hot = window.cursor_picture()
    assert (picture.size, hot) == ((8, 6), (3, 5))
    over("none", "none")
    until(engine, "no cursor", lambda: not np.any(cursor_of(server)[1]))
    over("text", "text")
    until(engine, "a beam", lambda: np.any(cursor_of(server)[1]))
    beam = cursor_of(server)
    over("plain", "arrow")
    until(engine, "the arrow", lambda: cursor_of(server) not in (beam, own))


def test_the_scale_is_the_desktops_unless_another_is_given(engine, server, monkeypatch):
    resources, manager, string = b"Xcursor.size:\t24\nXft.dpi:\t144\n", ctypes.c_ulong(23), ctypes.c_ulong(31)
    root = ctypes.c_ulong(xlib("XDefaultRootWindow", server, gives=ctypes.c_ulong))
    xlib("XChangeProperty", server, root, manager, string, 8, 0, resources, len(resources))
    xlib("XSync", server, 0)
    window = gm.Window(engine=engine, size=(200, 100))
    box = window.add("stack", width=40, height=20, place="top left")
    assert (window.display_scale, box.area) == (1.5, (0, 0, 60, 30))
    until(engine, "its size", lambda: window.size == (300, 150))
    window.display_scale = 2
    assert (window.size, box.area) == ((300, 150), (0, 0, 80, 40))
    window.display_scale = None
    assert window.display_scale == 1.5
    monkeypatch.setenv("LIBGAME_SCALE", "3")
    assert gm.Window(engine=engine, size=(20, 10)).display_scale == 3
    monkeypatch.setenv("LIBGAME_SCALE", "huge")
    with pytest.raises(gm.ArgumentError, match="LIBGAME_SCALE"):
        gm.Window(engine=engine)


def test_files_that_the_system_drops_come_in_order_where_the_pointer_is(engine):
    shown = Shown(engine, "drops", (100, 50), size=(200, 100))
    drops = []
    shown.window.on_drop(drops.append)
    shown.point((30, 40))
    for kind, text in (SDL_DROPFILE, "/一.png"), (SDL_DROPTEXT, "words"), (SDL_DROPFILE, "/two.png"):
        copy = sdl("strdup", text.encode(), gives=POINTER)
        event = struct.pack("IIPI", kind, 0, copy.value, sdl("GetWindowID", shown.native))
        assert sdl("PushEvent", ctypes.create_string_buffer(event, 56)) == 1
    until(engine, "the drops", lambda: len(drops) >= 2)
    assert [(str(drop.path), drop.at) for drop in drops] == [("/一.png", (30, 40)), ("/two.png", (30, 40))]


def test_keys_typed_ahead_meet_what_the_host_did_about_the_first(engine):
    window = Shown(engine, "form", (0, 0), size=(200, 200)).window
    window.add_markup('<column><button name="a" text="A"/><button name="b" text="B"/></column>')
    window["a"].focus()
    clicked = []
    window["a"].on("click")(lambda: (clicked.append("a"), window["b"].focus()))
    window["b"].on("click")(lambda: clicked.append("b"))
    xdotool("key", "Return", "Return")
    until(engine, "both keys", lambda: len(clicked) == 2)
    assert clicked == ["a", "b"]
