"""The Python package: its reach, its conversions, its errors and its lifetimes."""

import array
import copy
import gc
import math
import re
import shutil
import threading
import weakref

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from libgame._native import lib


def pixels_of(path):
    with Image.open(path) as picture:
        return np.asarray(picture.convert("RGBA"))


def noise(height, width):
    return np.random.default_rng(1).integers(0, 256, (height, width, 4), np.uint8) | np.uint8([0, 0, 0, 255])


@pytest.fixture
def game(tiny):
    return gm.load(tiny)


def test_the_version_is_the_headers():
    assert gm.__version__ == f"{lib.GM_VERSION_MAJOR}.{lib.GM_VERSION_MINOR}.{lib.GM_VERSION_PATCH}"


def test_the_manuals_examples_run(source_dir, tiny, monkeypatch):
    monkeypatch.chdir(tiny)
    monkeypatch.setattr(gm.Game, "run", lambda game: game["well"].send("click") or game.tick(600))
    blocks = re.findall(r"```python\n(.*?)```", (source_dir / "docs/python.md").read_text(), re.DOTALL)
    names = {"numpy": np}
    for block in blocks[:-1]:  # The last needs a window, and test_python_window.py does as it does.
        exec(block, names)
    assert names["mira"].params["gold"] == 9
    assert names["crowd"][-1].position == (8, 0)
    assert [names["game"].add_image(names[name]).frames for name in ("hero", "chest", "oak")] == [5, 1, 1]


def test_a_loaded_game(game, tmp_path):
    game.tick(60)
    mira = game["mira"]
    assert (game.title, game.size, game.ticks, game.player, game.warnings) == (
        "The Well",
        (320, 200),
        60,
        mira,
        [],
    )
    assert (mira.position, mira.params, mira.page, mira.game) == ((24, 168), {"gold": 2}, game["yard"], game)
    assert [page.name for page in game.pages] == ["yard", "cellar"]
    assert [type(game[name]) for name in ("yard", "well_side")] == [gm.Page, gm.Object]
    path = game["yard"].find_path((20, 150), (300, 180), radius=0)
    assert (type(path), path[0], path[-1]) == (list, (20, 150), (300, 180))
    game.screenshot().save(tmp_path / "yard.png")
    assert np.array_equal(pixels_of(tmp_path / "yard.png"), np.asarray(game.screenshot()))
    assert repr(mira) == "<libgame.Object 'mira'>"


def test_objects_compare_and_hash_by_what_they_name(game, tiny):
    assert len({game["mira"], game.player, game["well"], gm.load(tiny)["mira"]}) == 3
    assert game["mira"] != "mira"
    with pytest.raises(TypeError, match="copied"):
        copy.copy(game)


def test_properties_that_cannot_be_set(game):
    for owner, name in (game, "ticks"), (game["mira"], "page"), (game["yard"], "size"):
        with pytest.raises(AttributeError):
            setattr(owner, name, None)


class TestParams:
    @pytest.mark.parametrize(
        ("given", "read"),
        [(9, 9), (9.0, 9), (-0.25, -0.25), (1 / 3, 0.3333), (9 * 10**14, 9 * 10**14), (np.int16(3), 3)]
        + [(value, value) for value in (0, True, False, "", "7", "naïve 井")],
    )
    def test_a_value_comes_back(self, game, given, read):
        game.params["x"] = given
        assert (game.params["x"], type(game.params["x"])) == (read, type(read))

    def test_it_is_a_mutable_mapping(self, game):
        params = game["mira"].params
        params.update(home=game["yard"], world=game, pet=game["rope"], motto="on")
        params["gold"] += 1
        assert list(params.items()) == [
            ("gold", 3),
            ("home", game["yard"]),
            ("motto", "on"),
            ("pet", game["rope"]),
            ("world", game),
        ]
        assert (params.pop("motto"), params.get("motto", 0), "motto" in params) == ("on", 0, False)
        del params["pet"]
        params["home"] = None
        assert len(params) == 2
        with pytest.raises(KeyError):
            del params["pet"]

    def test_an_images_can_only_be_read(self, game, tiny):
        image = game.add_image(gm.Image(tiny / "rope.png", params={"weight": 3}))
        assert image.params == {"weight": 3}
        with pytest.raises(gm.Error):
            image.params["weight"] = 4


class TestPages:
    def test_each_way_to_give_walk_cells(self, game, tmp_path):
        cells = Image.new("RGB", (2, 2), "white")
        cells.putpixel((1, 0), (0, 0, 0))
        cells.save(tmp_path / "walk.png")
        for i, walk in enumerate([[".#", ".."], ".#\n..", tmp_path / "walk.png", str(tmp_path / "walk.png")]):
            page = game.add_page(f"p{i}", size=(16, 16), walk=walk)
            assert [page.ground_at(point) for point in [(12, 4), (4, 12)]] == ["obstacle", "flat"]

    def test_a_map(self, game, tmp_path):
        Image.fromarray(noise(8, 16)).save(tmp_path / "tiles.png")
        (tmp_path / "map.tmx").write_text(
            '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">'
            '<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">'
            '<image source="tiles.png" width="16" height="8"/></tileset>'
            '<layer name="l" width="2" height="1"><data encoding="csv">2,1</data></layer></map>'
        )
        swapped = np.roll(noise(8, 16), 8, axis=1)
        assert np.array_equal(game.add_page("m", map=tmp_path / "map.tmx").screenshot(whole=True), swapped)
        assert gm.convert(tmp_path / "map.tmx", tmp_path / "map.png") == []
        assert np.array_equal(pixels_of(tmp_path / "map.png"), swapped)

    @pytest.mark.parametrize("color", [0x102030, "#102030", (16, 32, 48)])
    def test_colour_and_scenery(self, game, color):
        page = game.add_page("p", size=(4, 1), color=color)
        page.add_foreground(gm.Picture((1, 1), b"\1\1\1\xff"), (2, 0))
        page.add_thing(image=gm.Image(gm.Picture((2, 1), b"\2\2\2\xff" * 2), anchor=(0, 0)), at=(1, 0))
        page.add_background(gm.Picture((3, 1), b"\3\3\3\xff" * 3))
        assert np.asarray(game.screenshot(page, whole=True))[0, :, 2].tolist() == [3, 2, 1, 48]

    def test_no_way_is_none(self, game):
        page = game.add_page("p", walk=[".#."])
        assert page.find_path((4, 4), (20, 4)) is None
        assert page.find_path((4, 4), (20, 4), nearest=True)[-1] == pytest.approx((8, 4), abs=1)

    @pytest.mark.parametrize(
        "kind", ["thing", "item", "character", "weapon", "animation", "trigger", "button"]
    )
    def test_each_kind(self, game, kind):
        made = getattr(game["yard"], f"add_{kind}")("new", at=(1, 2.5))
        assert (made.kind, made.position, game["new"]) == (kind, (1, 2.5), made)


class TestImages:
    def test_one_is_read_only_when_used(self, game):
        image = gm.Image("missing.png")
        with pytest.raises(gm.FileError, match=r"missing\.png"):
            game.add_image(image)

    def test_a_game_makes_each_once(self, game, tiny):
        images = [tiny / "rope.png", gm.Image(tiny / "rope.png"), gm.Picture((1, 1))]
        assert len({game.add_image(image) for image in [*images, *images, str(images[0])]}) == 3

    def test_what_a_game_knows_of_one(self, game):
        mira = game.find_image("mira")
        assert (mira.name, mira.size, mira.frames, mira.anchor) == ("mira", (16, 32), 5, (8, 32))
        assert game["yard"].add_thing(image=mira).image == "mira"

    def test_a_game_made_in_code_looks_like_the_same_in_markup(self, game, tiny):
        images = {
            "oak": gm.Image(tiny / "yard.png", mask=tiny / "oak_mask.png", at=(40, 24), anchor=(36, 104)),
            "fence": gm.Image(tiny / "fence.png", anchor=(0, 56), foundation=[(0, 56), (64, 24)]),
            "mira": gm.Image(tiny / "mira.png", grid=(16, 32)),
            "chest": gm.Image(tiny / "chest.bmp", key="#ff00ff"),
            **{name: tiny / f"{name}.png" for name in ("rope", "keeper", "well")},
        }
        game["chest"].move_to((250, 190), game["yard"])
        game["chest"].visible = True
        for place in (70, 110), (140, 170), (120, 160):
            game["mira"].position = place
            twin = gm.Game(size=(320, 200))
            yard = twin.add_page("yard", background=tiny / "yard.png")
            for name, image in images.items():
                yard.add_thing(name, image=image, at=None if name == "oak" else game[name].position)
            assert np.array_equal(twin.screenshot(), game.screenshot())


class TestPictures:
    @pytest.mark.parametrize("pixels", [noise(3, 5), noise(6, 10)[::2, ::-2]])
    def test_arrays_go_in_and_come_out(self, pixels):
        picture = gm.Picture.from_array(pixels)
        assert (picture.size, picture.kind, picture.opaque, picture.nbytes) == ((5, 3), "direct", True, 60)
        assert np.asarray(picture).dtype == np.uint8
        assert np.array_equal(picture, pixels)
        assert Image.fromarray(picture).tobytes() == picture.tobytes() == pixels.tobytes()

    def test_an_array_outlives_its_picture(self):
        with gm.Engine() as engine:
            pixels = np.asarray(gm.Picture.from_array(noise(9, 9), engine=engine))
        gc.collect()
        assert np.array_equal(pixels, noise(9, 9))

    def test_a_palette_and_a_stride(self):
        picture = gm.Picture((2, 2), b"\0\1_\1\2", stride=3, palette=[(1, 2, 3), (0, 0, 0, 0)])
        assert (picture.kind, picture.opaque) == ("paletted", False)
        assert picture.tobytes() == bytes([1, 2, 3, 255, *[0] * 8, 0, 0, 0, 255])

    def test_a_cut_out(self, tiny):
        mask = gm.Picture.from_array(np.uint8([[1, 0]]), palette=[(0, 0, 0), (255, 255, 255)])
        cut = gm.Picture.load(tiny / "yard.png").cut(mask, (7, 9))
        assert cut.kind == "cutout"
        assert np.asarray(cut).tolist() == [[pixels_of(tiny / "yard.png")[9, 7].tolist(), [0, 0, 0, 0]]]


class TestBatches:
    @pytest.mark.parametrize(
        "form",
        [list, iter, np.array, np.float64, np.float32, np.asfortranarray]
        + [lambda pairs, code=code: array.array(code, np.ravel(pairs)) for code in "di"]
        + [lambda pairs: np.asfortranarray(pairs, float), lambda pairs: np.array(pairs, ">d")],
    )
    def test_pairs_in_any_form(self, game, form):
        batch = gm.Batch(game["yard"].add_thing() for _ in range(3))
        batch.set_positions(form([(1, 2), (3, 4), (5, 6)]))
        batch.set_velocities(form([(10, 0), (0, 10), (0, 0)]))
        game.tick(60)
        assert list(batch.get_positions()) == [11, 2, 3, 14, 5, 6]
        assert batch[1:].get_positions(np.empty((2, 2))).tolist() == [[3, 14], [5, 6]]

    def test_nothing_moves_after_a_fault(self, game):
        batch = gm.Batch([game["mira"], game["rope"]])
        for bad in [(1, 1)], [(1, 1)] * 3, [(1, 1), (1, math.nan)], [(1, 1), (1e12, 1)], [(1, 1, 1, 1)]:
            for change in batch.set_positions, batch.set_velocities:
                with pytest.raises(gm.ArgumentError):
                    change(bad)
        batch[1].remove()
        with pytest.raises(gm.HandleError, match="at index 1"):
            batch.set_positions([(1, 1), (1, 1)])
        assert (batch[0].position, batch[0].velocity) == ((24, 168), (0, 0))

    def test_objects_of_two_games(self, game):
        other = gm.Game(size=(32, 32), engine=game.engine)
        batch = gm.Batch([game["rope"], other.add_page("room", size=(32, 32)).add_thing(), game["mira"]])
        batch.set_positions([(1, 2), (3, 4), (5, 6)])
        assert [thing.position for thing in batch] == [(1, 2), (3, 4), (5, 6)]

    def test_an_empty_one(self):
        assert len(gm.Batch([]).get_positions()) == 0


BAD_CALLS = [
    (gm.ArgumentError, "NUL", lambda g: g["mira\0x"]),
    (gm.ArgumentError, "NUL", lambda g: g.add_page("a\0b")),
    (gm.ArgumentError, "NUL", lambda g: g.params.update(x="a\0b")),
    (gm.ArgumentError, "NUL", lambda g: g.send("ring", **{"a\0b": 1})),
    (gm.ArgumentError, "NUL", lambda g: gm.load("tiny\0x")),
    (gm.ArgumentError, "Unicode", lambda g: setattr(g, "title", "\ud800")),
    (gm.ArgumentError, "width", lambda g: gm.Game(size=(2**32 + 320, 200))),
    (gm.ArgumentError, "width", lambda g: gm.Game(size=(lib.GM_DEFAULT, 200))),
    (gm.ArgumentError, "width, height", lambda g: gm.Game(size=(1, 2, 3))),
    (gm.ArgumentError, "seed", lambda g: gm.Game(seed=-1)),
    (gm.ArgumentError, "range", lambda g: g.tick(2**64 + 1)),
    (gm.ArgumentError, "", lambda g: g.tick(-1)),
    (gm.ArgumentError, "range", lambda g: g["yard"].set_ground((2**32, 0, 8, 8), "grass")),
    (gm.ArgumentError, "large", lambda g: g.params.update(x=10**400)),
    (gm.ArgumentError, "", lambda g: g.params.update(x=10**15)),
    (gm.ArgumentError, "", lambda g: g.params.update(x=math.nan)),
    (gm.ArgumentError, "nan", lambda g: g["yard"].add_thing(at=(math.nan, 0))),
    (gm.ArgumentError, "colour", lambda g: g.add_page("p", color=(0, 0, 256))),
    (gm.ArgumentError, "colour", lambda g: g.add_page("p", color=0x1000000)),
    (gm.ArgumentError, "avx2", lambda g: gm.Engine(kernels="fast")),
    (gm.ArgumentError, "64", lambda g: gm.Engine(threads=65)),
    (gm.ArgumentError, "16 bytes", lambda g: gm.Picture((2, 2), bytes(15))),
    (gm.ArgumentError, "16 bytes", lambda g: gm.Picture((2, 2), bytes(17))),
    (gm.ArgumentError, "18 bytes", lambda g: gm.Picture((2, 2), bytes(16), stride=10)),
    (gm.ArgumentError, "", lambda g: gm.Picture((2, 2), bytes(16), stride=4)),
    (gm.ArgumentError, "bytes", lambda g: gm.Picture.from_array(np.zeros((2, 2, 4)))),
    (gm.ArgumentError, "x 4", lambda g: gm.Picture.from_array(np.zeros((2, 2, 5), np.uint8))),
    (gm.ArgumentError, "mask", lambda g: g.add_image(gm.Image("a.png", at=(1, 1)))),
    (gm.ArgumentError, "doubles", lambda g: gm.Batch([g.player]).get_positions(np.empty(4, np.float32))),
    (gm.ArgumentError, "another page", lambda g: g.player.walk_to(g["chest"])),
    (gm.ArgumentError, "no page", lambda g: g.player.walk_to(g["lamp"])),
    (gm.HandleError, "another engine", lambda g: g.params.update(x=gm.Game())),
    (gm.NotFoundError, '^nothing.*"mira"', lambda g: g["mirra"]),
    (gm.NotFoundError, "grass", lambda g: g["yard"].set_ground((0, 0, 8, 8), "gras")),
    (gm.FileError, "nowhere", lambda g: g.screenshot().save("nowhere/shot.png")),
    (gm.LimitError, "32768", lambda g: gm.Picture((40000, 1))),
    (TypeError, "dict", lambda g: g.params.update(x={})),
    (TypeError, "width", lambda g: gm.Game(size=(1.5, 2))),
    (TypeError, "postion", lambda g: g["yard"].add_thing(postion=(1, 2))),
    (TypeError, "str", lambda g: g.screenshot("yard")),
    (TypeError, "click", lambda g: g.on(print)),
]


class TestErrors:
    @pytest.mark.parametrize(("error", "cause", "call"), BAD_CALLS)
    def test_a_bad_call_says_why_and_changes_nothing(self, game, error, cause, call):
        before = game.hash()
        with pytest.raises(error, match=cause or "."):
            call(game)
        assert game.hash() == before

    def test_each_is_also_a_built_in(self):
        errors = [
            value for name, value in vars(gm).items() if name.endswith("Error") and value is not gm.Error
        ]
        assert len(errors) == 9
        for error in errors:
            assert (error.__bases__[0], error.__bases__[1].__module__) == (gm.Error, "builtins")

    def test_faults_in_files(self, tiny, tmp_path):
        assert gm.check(tiny) == []
        (tmp_path / "game.xml").write_text('<game>\n<page name="p"><thing image="no"/></page></game>')
        for read in gm.load, gm.check:
            with pytest.raises(gm.DataError, match=r"game\.xml:2:\d+: "):
                read(tmp_path)

    def test_a_path_that_is_not_unicode(self, tiny, tmp_path):
        assert gm.load(shutil.copytree(tiny, tmp_path / "caf\udce9")).title == "The Well"


class TestLifetimes:
    @pytest.mark.parametrize("closed", ["game", "engine"])
    def test_use_after_close_is_an_error(self, game, closed):
        mira, yard, params, batch = game.player, game.page, game.params, gm.Batch([game.player])
        with game if closed == "game" else game.engine as owner:
            pass
        owner.close()
        for use in game.tick, game.screenshot, mira.stop, yard.add_thing, params.popitem, batch.get_positions:
            with pytest.raises(gm.HandleError):
                use()
        assert (mira.alive, repr(mira)) == (False, "<libgame.Object (gone)>")

    def test_a_part_keeps_its_game_and_no_longer(self, tiny):
        mira = gm.load(tiny)["mira"]
        mira.walk_to((30, 170))
        gc.collect()
        assert mira.position == (24, 168)
        engine = weakref.ref(mira.engine)
        del mira
        assert engine() is None

    def test_a_game_with_handlers_and_a_window_is_collected(self, tiny):
        game = gm.load(tiny)
        game.on("ring")(lambda _, game=game: game.tick())
        gm.Window(game, present="offscreen")
        engine = weakref.ref(game.engine)
        del game
        gc.collect()
        assert engine() is None

    def test_a_shared_engine_frees_what_is_dropped(self, tiny):
        engine = gm.Engine(kernels="scalar")
        handles = [gm.load(tiny, engine=engine)._handle, gm.Picture((9, 9), engine=engine)._handle]
        kept = gm.Game(engine=engine)
        assert [engine._kind(handle) for handle in handles] == [lib.GM_HANDLE_NONE] * 2
        assert (kept.alive, engine.kernels) == (True, "scalar")

    def test_closing_from_another_thread_is_safe(self, game):
        started, errors = threading.Event(), []

        def paint():
            try:
                while True:
                    started.set()
                    game.screenshot()
            except gm.Error as error:
                errors.append(type(error))

        thread = threading.Thread(target=paint)
        thread.start()
        started.wait()
        game.engine.close()
        thread.join()
        assert errors == [gm.HandleError]


def test_an_item_goes_by_its_name(tiny):
    game = gm.load(tiny)
    mira = game["mira"]
    mira.give("rope")
    assert (mira.count("rope"), mira.count("item")) == (1, 1)
    assert mira.drop("rope")
    assert game["rope"].page == game["yard"]
