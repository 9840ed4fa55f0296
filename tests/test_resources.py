"""Pictures and sounds come at need or sooner, go when old or over budget, and come back the same."""

import json
import math
import random
import time
import wave

import numpy as np
import pytest
from PIL import Image

import libgame as gm
from authoring import assert_fault, in_game, load, write

SIZE = (64, 48)
PICTURE = SIZE[0] * SIZE[1] * 4
ROOM = PICTURE + 1024  # With what the engine keeps beside the pixels.
SECOND = gm.TICKS_A_SECOND


def noise(seed, size=SIZE):
    pixels = np.random.default_rng(seed).integers(0, 256, (size[1], size[0], 4), np.uint8)
    pixels[..., 3] = 255
    return pixels


def beep(path):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 48000, 0, "NONE", ""))
        file.writeframes(np.full(4800, 1000, "<i2").tobytes())


def rooms(folder, count=6, top="", inside=None):
    """Pages p0, p1... each with a background g0, g1... and a spot s0, s1..."""
    markup = ""
    for n in range(count):
        Image.fromarray(noise(n)).save(folder / f"g{n}.png")
        more = (inside or {}).get(n, "") + ('<character name="mira"/>' if n == 0 else "")
        markup += f'<image name="g{n}" file="g{n}.png"/>\n<page name="p{n}"><background image="g{n}"/>'
        markup += f'<spot name="s{n}" at="5 5"/>{more}</page>\n'
    return load(folder, f'<game player="mira">{top}\n{markup}</game>')


def door(line):
    return f"<thing><script>\non click:\n    {line}\n</script></thing>"


def show(game):
    window = gm.Window(game, present="offscreen", scale=1)
    window.paint()
    return window


def visit(game, window, n):
    game.execute(f"move mira to s{n}")
    window.paint()
    return np.asarray(window.capture())


def resource(game, name):
    return next(each for each in game.memory().resources if each.name == name)


def kept(game):
    return {each.name for each in game.memory().resources if each.state not in {"unloaded", "spilled"}}


def arrived(game):
    """Waits for all that is being read ahead."""
    game.page.preload(wait=True)
    return kept(game)


def test_a_picture_is_read_when_it_is_first_drawn(tmp_path):
    game = rooms(tmp_path)
    game.command("look")
    assert (game.memory().picture_bytes, game.memory().loads) == (0, 0)
    with show(game):
        memory = game.memory()
    first, *others = memory.resources
    assert (first.kind, first.name, first.state, first.loads) == ("picture", "g0", "in use", 1)
    assert first.file.endswith("g0.png")
    assert PICTURE <= first.bytes == memory.picture_bytes <= ROOM
    assert [(each.state, each.bytes) for each in others] == [("unloaded", 0)] * 5


def test_the_longest_unused_goes_first_and_the_budget_holds_throughout(tmp_path):
    game = rooms(tmp_path)
    game.set_budget(picture_bytes=3 * ROOM)
    window = show(game)
    for n in (1, 2, 0, 3):
        assert np.array_equal(visit(game, window, n), noise(n))
    assert kept(game) == {"g2", "g0", "g3"}
    assert np.array_equal(visit(game, window, 1), noise(1))
    memory = game.memory()
    assert [each.loads for each in memory.resources] == [1, 2, 1, 1, 0, 0]
    assert memory.releases == 2
    assert 3 * PICTURE <= memory.picture_peak <= 3 * ROOM


def test_screenshots_keep_to_the_budget(tmp_path):
    game = rooms(tmp_path)
    game.set_budget(picture_bytes=2 * ROOM)
    for n in range(6):
        assert np.array_equal(np.asarray(game[f"p{n}"].screenshot()), noise(n))
    assert game.memory().picture_peak <= 2 * ROOM


def test_what_is_unused_for_the_set_time_goes(tmp_path):
    game = rooms(tmp_path, top='<budget release_after="10000"/>')
    window = show(game)
    game.tick(50000 * SECOND)  # Being shown is use, though nothing is painted.
    visit(game, window, 1)
    game.tick(5000 * SECOND)
    assert kept(game) == {"g0", "g1"}
    game.tick(5000 * SECOND)
    game.engine.step()
    assert game.memory().releases == 1
    assert kept(game) == {"g1"}
    window.close()
    game.set_budget(release_after=math.inf)
    game.tick(10**9)
    assert kept(game) == {"g1"}
    game.set_budget(release_after=0)
    assert kept(game) == set()


def test_an_idle_loop_wakes_to_release(tmp_path):
    game = rooms(tmp_path, top='<budget release_after="0.05"/>')
    window = show(game)
    visit(game, window, 1)
    # Were it not woken, each of these would take ten minutes.
    while "g0" in kept(game):
        game.engine.step(600)
    assert kept(game) == {"g1"}


@pytest.mark.parametrize("seconds", [0, 600])
def test_a_game_with_nothing_due_sleeps(tmp_path, seconds):
    game = rooms(tmp_path, top=f'<budget release_after="{seconds}"/>', inside={1: door("move player to s2")})
    visit(game, window := show(game), 1)
    game.tick(5)
    game.engine.step()
    game.engine.step()
    assert "g2" in arrived(game)
    start, frames = time.monotonic(), window.frames
    game.engine.step(0.1)
    assert time.monotonic() - start >= 0.1
    assert window.frames == frames


def test_what_a_script_keeps_drawing_is_not_read_again(tmp_path):
    script = "<script>\non draw:\n    draw image g1 at self.shift, 0\n</script>"
    inside = f'<image name="drawn" size="20 20">{script}</image><thing name="sign" image="drawn" at="30 30"/>'
    game = rooms(tmp_path, top='<budget pictures="0"/>', inside={0: inside})
    game["sign"].params["shift"] = 0
    window = show(game)
    for shift in range(1, 4):
        game["sign"].params["shift"] = shift
        window.paint()
    assert np.array_equal(np.asarray(window.capture())[10:30, 23:40], noise(1)[:20, :17])
    assert resource(game, "g1").loads == 1


def test_every_view_keeps_what_it_shows(tmp_path):
    game = rooms(tmp_path)
    game.set_budget(picture_bytes=0)
    stale, fresh = show(game), show(game)
    visit(game, fresh, 1)
    assert kept(game) == {"g0", "g1"}
    stale.close()
    assert kept(game) == {"g1"}


def test_a_compressed_image_is_packed_again_out_of_view(tmp_path):
    Image.new("RGB", SIZE, "teal").save(tmp_path / "flat.png")
    flat = '<image name="flat" file="flat.png" compressed="true"/><background image="flat"/>'
    game = rooms(tmp_path, inside={0: flat})
    window = show(game)
    assert resource(game, "flat").bytes > PICTURE
    visit(game, window, 1)
    assert 0 < resource(game, "flat").bytes < PICTURE / 10
    assert (visit(game, window, 0) == (0, 128, 128, 255)).all()
    assert resource(game, "flat").loads == 1


@pytest.mark.parametrize(
    ("line", "top"),
    [
        ("move player to s3", ""),
        ("move mira to p3", ""),
        ("open p3", ""),
        ("go(s3)", "<script>\nfunction go(where):\n    move player to where\n</script>"),
        ("go()", "<script>\nfunction go():\n    move player to s3\n</script>"),
    ],
)
def test_the_pages_that_scripts_lead_to_are_read_ahead(tmp_path, line, top):
    elsewhere = door("move self to s4")
    game = rooms(tmp_path, top=top, inside={0: door(line) + elsewhere, 3: door("move player to s5")})
    window = show(game)
    assert arrived(game) == {"g0", "g3"}
    assert game.memory().preloads == 1
    (tmp_path / "g3.png").unlink()
    game.tick(1000 * SECOND)
    assert np.array_equal(visit(game, window, 3), noise(3))
    assert arrived(game) - {"g0"} == {"g3", "g5"}


def test_guessing_can_be_turned_off(tmp_path):
    game = rooms(tmp_path, top='<budget preload="false"/>', inside={0: door("move player to s3")})
    with show(game):
        assert arrived(game) == {"g0"}
        game.set_budget(preload=True)
        assert arrived(game) == {"g0", "g3"}


def test_a_named_page_comes_before_a_guess_and_both_keep_to_the_budget(tmp_path):
    game = rooms(tmp_path, inside={0: "".join(door(f"move player to s{n}") for n in (1, 2, 3))})
    game.set_budget(picture_bytes=3 * ROOM)
    with show(game):
        assert arrived(game) == {"g0", "g1", "g2"}
        game.execute("preload p5")
        assert arrived(game) == {"g0", "g1", "g5"}
        assert game.memory().picture_peak <= 3 * ROOM


def test_preloading_is_no_part_of_the_world(tmp_path):
    game = rooms(tmp_path)
    before = game.hash()
    game["p2"].preload(wait=True)
    assert kept(game) == {"g2"}
    assert game.hash() == before


def test_a_pages_sounds_are_read_ahead_and_released(tmp_path):
    beep(tmp_path / "beep.wav")
    sounds = "".join(f'<sound name="{name}" file="beep.wav"/>' for name in ("creak", "other"))
    game = rooms(tmp_path, top=sounds, inside={1: door("play creak")})
    game["p1"].preload(wait=True)
    assert kept(game) == {"g1", "creak"}
    creak = resource(game, "creak")
    assert creak.kind == "sound"
    assert 4800 * 2 <= creak.bytes == game.memory().sound_bytes
    game.set_budget(sound_bytes=1000)
    assert kept(game) == {"g1"}


def test_a_fault_found_ahead_is_told_at_need(tmp_path):
    game = rooms(tmp_path)
    (tmp_path / "g1.png").write_bytes(b"no picture")
    game["p1"].preload(wait=True)
    assert kept(game) == set()
    with pytest.raises(gm.DataError, match=r"game\.xml:\d+:\d+: .*g1\.png"):
        game["p1"].screenshot()


def test_a_game_can_be_used_reloaded_or_closed_while_it_reads_ahead(tmp_path):
    game = rooms(tmp_path)
    for then in (game.reload, game.release_unused, game.memory):
        for n in range(6):
            game[f"p{n}"].preload()
        then()
        for n in reversed(range(6)):
            assert np.array_equal(np.asarray(game[f"p{n}"].screenshot()), noise(n))
        game.release_unused()
    game["p1"].preload()
    game.close()


def test_a_reload_keeps_to_the_hosts_budget(tmp_path):
    game = rooms(tmp_path, top='<budget pictures="1.5" sounds="2" release_after="Never"/>')
    memory = game.memory()
    assert (memory.picture_budget, memory.sound_budget, memory.release_after) == (3 << 19, 2 << 20, math.inf)
    game.set_budget(picture_bytes=ROOM)
    game.reload()
    memory = game.memory()
    assert (memory.picture_budget, memory.sound_budget) == (ROOM, 2 << 20)
    assert memory.picture_peak <= 2 * ROOM


MAP = """<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="48">
<tileset firstgid="1" tilewidth="32" tileheight="48" columns="2" tilecount="2">
<image source="g1.png" width="64" height="48"/></tileset>
<tileset firstgid="3" tilewidth="16" tileheight="24" columns="4" tilecount="8">
<image source="g4.png" width="64" height="48"/>
<tile id="1"><animation><frame tileid="1" duration="50"/><frame tileid="2" duration="50"/></animation></tile>
</tileset>
<layer width="2" height="1"><data encoding="csv">2,2147483649</data></layer>
<objectgroup><object id="1" gid="3" x="4" y="30"/><object id="2" gid="4" x="40" y="40"/></objectgroup>
</map>"""


def test_a_maps_tilesets_are_read_ahead(tmp_path):
    write(tmp_path, MAP, "map.tmx")
    game = rooms(tmp_path, top='<page name="mapped" map="map.tmx"/>')
    game["mapped"].preload(wait=True)
    assert game.memory().preloads == 2
    game["mapped"].screenshot()
    assert game.memory().loads == 2


EVERY_FORM = """
<image name="sheet" file="g0.png" grid="16 16"><action name="stand" frames="0-5" fps="20"/></image>
<image name="cut" from="g2" mask="mask.png" at="8 8"/>
<image name="part" from="sheet" frame="7"/>
<image name="stack"><layer image="part"/><layer image="cut" at="4 4"/></image>
<image name="packed" file="g3.png" grid="24 24" compressed="true"/>
<image name="cycled" file="palette.png"><cycle colors="0-9" fps="15"/></image>
<image name="film" file="film.gif"/>
<image name="drawn" size="20 20"><script>
on draw:
    draw image stack at 0, 0
</script></image>
<page name="p6" map="map.tmx"><spot name="s6" at="5 5"/></page>"""
FORMS = ["sheet", "cut", "part", "stack", "packed", "cycled", "film", "drawn"]


def test_every_form_of_picture_comes_back_to_the_pixel(tmp_path):
    Image.fromarray(noise(7, (16, 16))[..., 0] > 100).save(tmp_path / "mask.png")
    Image.fromarray(noise(8, (16, 16))[..., :3]).quantize(10).save(tmp_path / "palette.png")
    first, *rest = (Image.fromarray(noise(n, (16, 16))[..., :3]) for n in range(4))
    first.save(tmp_path / "film.gif", save_all=True, append_images=rest, duration=50, loop=0)
    write(tmp_path, MAP, "map.tmx")
    inside = {
        n: f'<thing name="t{n}" image="{FORMS[n]}" at="30 30"/>' + door(f"move player to s{n + 1}")
        for n in range(6)
    }
    ample, tight = rooms(tmp_path, top=EVERY_FORM, inside=inside), gm.load(tmp_path)
    ample.set_budget(release_after=math.inf, preload=False)
    windows = show(ample), show(tight)
    rng = random.Random(1)
    for _ in range(400):
        thing, page, ticks = f"t{rng.randrange(6)}", rng.randrange(7), rng.randrange(8)
        line = rng.choice(
            [
                f"move mira to s{page}",
                f"move {thing} to s{page}\n{thing}.x = 30\n{thing}.y = 30",
                f'{thing}.image = "{rng.choice(FORMS)}"',
                f"{thing}.scale = {rng.choice([1, 1, 1.5])}",
                f"preload p{page}",
                rng.choice([f"open p{page}", "close", "close"]),
            ]
        )
        tight.set_budget(picture_bytes=rng.choice([0, 2 * ROOM, 5 * ROOM]))
        for game, window in zip((ample, tight), windows, strict=True):
            game.execute(line)
            game.tick(ticks)
            window.paint()
        assert np.array_equal(*(np.asarray(window.capture()) for window in windows)), line
    assert ample.memory().releases == 0
    assert all(each.loads > 1 for each in tight.memory().resources if each.file)
    windows[1].close()
    tight.release_unused()
    assert tight.memory().picture_bytes == 0


def drawn_pages(pictures):
    game = gm.Game(size=SIZE, engine=pictures[0].engine)
    game.set_budget(picture_bytes=0)
    return game, [game.add_page(f"p{n}", background=picture) for n, picture in enumerate(pictures)]


def canvas(kind, engine):
    picture = gm.Picture.from_array(noise(1, (128, 64)), engine=engine).convert(kind)
    picture.line("#ff0000", [(0, 0), (60, 40)])
    return picture


def locked(picture):
    with picture.lock() as pixels:
        return bytes(pixels)


USES = {
    "read": np.asarray,
    "get_at": lambda picture: picture.get_at((3, 4)),
    "palette": lambda picture: picture.palette,
    "fill": lambda picture: picture.fill("#00ff00", (2, 2, 9, 9)),
    "blit": lambda picture: picture.blit(picture, (7, 5)),
    "scroll": lambda picture: picture.scroll(3, 2, wrap=True),
    "copy": lambda picture: np.asarray(picture.copy()),
    "part": lambda picture: np.asarray(picture.part((1, 1, 20, 20))),
    "cut": lambda picture: np.asarray(picture.cut(gm.Picture.new((9, 9), "#ffffff"))),
    "resize": lambda picture: np.asarray(picture.resize((40, 40), smooth=True)),
    "figures": gm.find_figures,
    "lock": locked,
}


@pytest.mark.parametrize("kind", ["direct", "paletted"])
@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_a_spilled_picture_does_all_that_it_did(kind, use):
    engine = gm.Engine()
    picture, twin = canvas(kind, engine), canvas(kind, engine)
    game, (page,) = drawn_pages([picture])
    game.release_unused()
    memory = game.memory()
    assert (memory.resources[0].state, memory.picture_bytes) == ("spilled", 0)
    assert memory.spilled_bytes == 128 * 64 * (4 if kind == "direct" else 1)
    assert (picture.loaded, picture.kind) == (False, kind)
    assert np.array_equal(use(picture), use(twin))
    game.release_unused()
    assert not picture.loaded
    assert np.array_equal(np.asarray(page.screenshot(whole=True)), np.asarray(twin))


def test_drawn_pages_share_one_file_that_has_no_name(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    engine = gm.Engine()
    pictures = [gm.Picture.from_array(noise(n), engine=engine) for n in range(20)]
    game, pages = drawn_pages(pictures)
    assert not any(picture.loaded for picture in pictures)
    assert game.memory().picture_peak <= ROOM
    assert list(tmp_path.iterdir()) == []
    with show(game):
        assert [picture.loaded for picture in pictures] == [True] + [False] * 19
    assert np.array_equal(np.asarray(pages[7].screenshot()), noise(7))
    game.close()
    assert all(np.array_equal(np.asarray(pictures[n]), noise(n)) for n in range(15))


def test_a_picture_that_something_else_holds_on_to_stays():
    picture = gm.Picture.from_array(noise(1), engine=gm.Engine())
    with picture.lock():
        game, _ = drawn_pages([picture])
        game.release_unused()
        assert picture.loaded
    with picture.part((0, 0, 8, 8)):
        game.release_unused()
        assert picture.loaded
    game.release_unused()
    assert not picture.loaded


def test_with_no_room_to_spill_pictures_stay_and_the_host_is_told_once(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path / "missing"))
    engine = gm.Engine()
    pictures = [gm.Picture.from_array(noise(n), engine=engine) for n in range(3)]
    game, _ = drawn_pages(pictures)
    with pytest.warns(gm.ScriptWarning, match="missing.*stay in memory") as warnings:
        game.tick()
    assert len(warnings) == 1
    assert game.memory().picture_bytes == 3 * PICTURE
    assert np.array_equal(np.asarray(pictures[2]), noise(2))


@pytest.mark.parametrize("setting", ['pictures="-1"', 'sounds="lots"', 'release_after="1e9"', 'preload="2"'])
def test_a_bad_budget_in_a_file_is_refused(tmp_path, setting):
    assert_fault(tmp_path, write(tmp_path, in_game(f"<budget ▸{setting}/>")), setting)


@pytest.mark.parametrize("setting", [{"sound_bytes": -5}, {"release_after": -1}, {"release_after": 1e7}])
def test_a_bad_budget_from_a_host_changes_nothing(setting):
    game = gm.Game()
    with pytest.raises(gm.ArgumentError):
        game.set_budget(picture_bytes=1, **setting)
    assert game.memory().picture_budget == 256 << 20


def test_profile_takes_a_budget_and_tells_what_is_kept(cli, tmp_path):
    onward = "<script>\non enter:\n    wait 0.1\n    move player to s1\n</script>"
    rooms(tmp_path, inside={0: onward})

    def profile(*options):
        return json.loads(cli("profile", tmp_path, "--frames", 20, *options).stdout)["memory"]

    memory = profile()
    assert [(each["kind"], each["name"], each["file"], each["loads"]) for each in memory["resources"]] == [
        ("picture", "g0", "g0.png", 1),
        ("picture", "g1", "g1.png", 1),
    ]
    assert memory["picture_bytes"] == sum(each["bytes"] for each in memory["resources"])
    for option in ("--picture-budget", "--release-after"):
        assert [each["name"] for each in profile(option, 0)["resources"]] == ["g1"]
