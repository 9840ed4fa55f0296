"""All of the C API can be reached from Python's public names, and each of those is typed and documented."""

import gc
import importlib.util
import re
import shutil
import sys

import pytest
from PIL import Image

import libgame as gm
from libgame._native import lib
from serving import PASSWORD, Server

# These two would keep the interpreter inside C, deaf to Ctrl-C. Each is a convenience over the one beside it.
DONE_BY = {"gm_game_run": "gm_engine_step", "gm_game_on_input": "gm_poll"}


def tour_pictures(font_file):
    picture, other = gm.Picture.new((16, 16), "#ff0000"), gm.Picture.load("rope.png")
    (
        picture.blit(other),
        picture.tile(other),
        picture.nine_slice(other, border=1),
        picture.bevel(0),
        picture.scroll(1),
    )
    picture.rectangle(0), picture.ellipse(0), picture.line(0, [(0, 0), (3, 3)])
    picture.polygon(0, [(0, 0), (3, 3), (0, 3)])
    with picture.clipped((0, 0, 4, 4)), picture.lock():
        pass
    picture.resize((4, 4)), picture.part((0, 0, 2, 2)), picture.cut(other), gm.Picture.compose([picture])
    picture.get_at((0, 0)), picture.changed_since(0), picture.save("a.png"), gm.find_figures(other)
    few = gm.reduce_colors(gm.Picture.load(picture.to_png()), 4)
    few.set_palette(few.palette), few.cycle_palette(0, 2)
    hosted = gm.Picture.hosted((4, 4), print)
    hosted.invalidate(), hosted.unload()
    Image.new("L", (2, 2)).save(
        "a.gif", save_all=True, append_images=[Image.new("L", (2, 2), 99)], duration=50
    )
    reel = gm.Picture.load("a.gif")
    reel.pause(), reel.play(), reel.seek(0), reel.advance(0.01)
    reel.plays = reel.frames
    gm.convert("a.png", "b.png"), gm.convert_frames("a.gif", "a%04d.png")
    gm.Font.load(font_file.read_bytes())
    font = gm.Font.load(font_file)
    font.measure("a"), font.render("a"), font.draw(picture, "a")


def tour_making():
    engine = gm.Engine()
    engine.word("cheer")(lambda: None)

    @engine.kind
    class Dot(gm.Kind):
        size = 2, 2

        def draw(self, _):
            return gm.Picture((2, 2), engine=engine)

    game = gm.Game(size=(32, 32), engine=engine, script="on birth:\n cheer")
    (
        game.define_ground("mud", symbol="m"),
        game.define_prototype("coin"),
        game.define_sound("drip", "splash.wav"),
    )
    game.add_image(gm.Image("rope.png", name="rope", actions=[gm.Action("stand", "0")]))
    page = game.add_page("room", size=(32, 32))
    page.add_background(game.find_image("rope")), page.set_ground((0, 0, 8, 8), "mud"), page.ground_at((0, 0))
    page.find_path((1, 1), (9, 9)), page.preload(wait=True)
    dot = page.add("dot")
    (
        dot.move_to((4, 4)),
        dot.head_for((9, 9)),
        dot.stop(),
        dot.on("ring")(print),
        dot.off("ring"),
        dot.send("ring"),
    )
    dot.velocity, dot.visible, dot.params["a"] = (0, 0), True, 1
    dict(dot.params)
    batch = gm.Batch([dot])
    batch.set_positions(batch.get_positions())
    game.tick(2), game.advance(0.1), game.screenshot(), dot.remove(), game.close()
    with pytest.raises(gm.HandleError):
        game.tick()
    return engine.kernels


def tour_playing():
    gm.check("."), gm.pack(".", "../a.pak"), gm.check(".", overlays=["../a.pak"]), gm.load(".", preload=True)
    shutil.copy("rope.png", shutil.copytree(".", "../mod") + "/lamp.png")
    gm.pack("../mod", "../b.pak", over="../a.pak")
    game = gm.load(".")
    gm.schema(), gm.needs(game)
    with game.recording("a.replay"):
        game.command("click rope")
    (
        game.replay("a.replay"),
        game.save("a.save"),
        game.restore("a.save"),
        game.reload(),
        game.watch_files(False),
    )
    game.on_output(id), game.act("look", game["well"]), game.act_click((50, 170)), game.act_steer((0, 0))
    (
        game.act_order("stop", [game.player]),
        game.set_controls("strategy"),
        game.set_language(None),
        game.strings(),
    )
    game.evaluate("1"), game.execute("pass"), game.hash(), game.warnings, game.faced, game.pages
    game.set_budget(), game.release_unused(), game.memory()
    with gm.SoundOutput(game.engine) as output:
        track = game.play("splash", loop=True)
        (
            track.pause(),
            track.resume(),
            track.move_to(None),
            game.tracks,
            game.sound_length("splash"),
            output.read(8),
        )
        track.time, track.volume, track.loop = 0, track.volume, False
        track.stop()
    volumes = gm.Volumes(game.engine)
    volumes.music = volumes.master
    menus = game.menus
    menus.start("slots", title=False), menus.do("save one"), menus.slots, menus.thumbnail("one"), menus.screen
    menus["music_volume"] = menus["music_volume"]
    return game


def tour_serving():
    with gm.Server(gm.load("."), "127.0.0.1:0", "../data") as server:
        server.on("wave")(print), server.send("wave"), server.step(), server.stats(), server.address
        gm.Admin(server).who()
        with pytest.raises(gm.NotFoundError):
            server.find_player("ann")
    gm.Admin("../data").who()


def tour_sharing():
    game = gm.load(".")
    game.share()
    ann = game.join("ann")
    (
        ann.command("look"),
        ann.act("look", game["well"]),
        ann.evaluate("1"),
        ann.watch(),
        game.players,
        ann.quit(),
    )


def tour_window(game, folder):
    @game.engine.widget
    class Dial(gm.Canvas):
        pass

    (folder / "theme.xml").write_text('<theme name="mine"/>')
    (folder / "label.xml").write_text("<label/>")
    game.engine.load_theme("theme.xml")
    window = gm.Window(engine=game.engine, present="offscreen", size=(64, 40))
    view, field = window.add_view(game), window.add_markup("<field/>")
    window.add_file("label.xml")
    dial = window.add(
        "dial", width=20, height=20, place="bottom right", cursor_image=gm.Picture((2, 2), engine=game.engine)
    )
    (
        window.paint(),
        window.advance(0),
        window.engine.step(),
        window.capture(),
        window.read_into(bytearray(64 * 160)),
    )
    field.focus(), field.reveal(), field.emit("change"), field.style("color"), dial.repaint(), dial.picture
    window.pointer_move(dial.center), window.paint(), window.cursor_picture()
    _ = window.focus, window.damage, window.engine.rest
    window.clipboard, window.display_scale, window.fullscreen = window.clipboard, 1, False
    view.follow(None), view.look_at((0, 0)), view.locate(view.project((0, 0))), view.objects_in(view.seen)
    view.selection = view.selection
    game.engine.close()


def tour_joining(cli, folder):
    with Server(cli, folder, folder.parent / "joined") as server, gm.Client(server.address) as client:
        client.register("ann", PASSWORD), client.command("look"), client.say("hello"), client.send("wave")
        client.act("look", client["well"]), client.act_click((50, 170)), client.act_steer((0, 0))
        with pytest.raises(gm.Error):
            client.trust()
        with pytest.warns(gm.ScriptWarning, match="wave"):
            client.command("look")
        client.open_window(cache=folder.parent / "cache", present="offscreen").close()
        client.quit()


def test_a_tour_of_the_public_names_calls_every_c_function(cli, source_dir, tiny, tmp_path, monkeypatch):
    """When this names a function, give Python a way to it, and use that above."""
    exported = set(re.findall(r"\b(gm_\w+);", (source_dir / "libgame/libgame.map").read_text()))
    assert exported == {name for name in dir(lib) if name.startswith("gm_")}
    folder = shutil.copytree(tiny, tmp_path / "tiny")
    monkeypatch.chdir(folder)
    called = set()

    def watch(frame, event, function):
        if event == "c_return" and frame.f_globals["__name__"].startswith("libgame"):
            called.add(function.__name__)

    sys.setprofile(watch)
    try:
        importlib.reload(gm)
        (
            tour_pictures(source_dir / "libgame/text/last_resort.ttf"),
            tour_making(),
            tour_serving(),
            tour_sharing(),
            tour_joining(cli, folder),
            tour_window(tour_playing(), folder),
            gc.collect(0),
        )
    finally:
        sys.setprofile(None)
    assert sorted(name for name in exported if DONE_BY.get(name, name) not in called) == []


def test_every_constant_that_names_a_case_is_known(source_dir):
    package = "".join(path.read_text() for path in (source_dir / "bindings/python/libgame").glob("*.py"))
    cases = {name for name in dir(lib) if re.match("GM_(ERROR|EVENT|INPUT|PRESENT|PICTURE)_", name)}
    # That one is left when the others have been tested for.
    assert cases - set(re.findall(r"lib\.(GM_\w+)", package)) == {"GM_EVENT_CLOSE"}


def test_every_property_of_the_world_is_an_attribute(source_dir):
    table = (source_dir / "libgame/world/field_table.c").read_text()
    rows = re.findall(r'\] = \{"(\w+)",\s+[^,]+,\s+([^,]+),', table)
    names = {name for name, flags in rows if not re.search("KEPT|HIDDEN", flags)} - {
        "width",
        "height",
    }  # size
    assert len(names) > 60
    assert sorted(names - {*dir(gm.Game), *dir(gm.Page), *dir(gm.Object)}) == []


@pytest.fixture(scope="module")
def manual(source_dir):
    spec = importlib.util.spec_from_file_location(
        "python_reference", source_dir / "scripts/python_reference.py"
    )
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_every_public_name_has_a_docstring_and_types(manual):
    lacking = []
    for name, value in manual.public_names().items():
        entries = [manual.heading(name)]
        if isinstance(value, type) and value.__module__.startswith("libgame"):
            members = manual.members(value)
            entries += [
                each._replace(doc="told of above") if manual.is_record(value) else each for each in members
            ]
            listed = {each.name for base in value.__mro__ for each in manual.members(base)}
            own = {
                key for base in value.__mro__ if base.__module__.startswith("libgame") for key in vars(base)
            }
            assert {key for key in own if not key.startswith("_")} <= listed
        lacking += [f"{name}.{each.name}" for each in entries if not (each.doc and each.typed)]
    assert lacking == []
    assert {name for name in vars(gm) if not name.startswith("_")} - {"testing"} == set(gm.__all__)


def test_the_reference_is_current(manual, source_dir):
    is_current = manual.reference() == (source_dir / "docs/python-reference.md").read_text()
    assert is_current, "run: BUILD/run-python scripts/python_reference.py > docs/python-reference.md"
