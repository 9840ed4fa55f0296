"""Hot reload. Where a test waits for the watcher, it waits for what happens and not for a time."""

import shutil
import time
import warnings

import numpy as np
import pytest

import libgame as gm
from authoring import load, write
from conftest import PATIENCE_SECONDS

GAME = """<game player="me" size="64 32"><include file="parts/more.xml"/>
<page name="room" size="64 32"><character name="me" at="5 5"/>
<thing name="bell" at="20 16" image="dot" script="bell.script"><param name="tone" value="1"/></thing>
</page></game>"""
MORE = '<part><image name="dot" file="dot.png"/>{}</part>'
SCRIPT = 'on click:\n    self.rings += 1\n    say "{}"\n'


def paint(path, color, side=4):
    gm.Picture((side, side), bytes([*color, 255]) * side * side).save(path)


@pytest.fixture
def game(tmp_path):
    write(tmp_path, MORE.format(""), "parts/more.xml")
    write(tmp_path, SCRIPT.format("Ding."), "bell.script")
    paint(tmp_path / "parts/dot.png", (255, 0, 0))
    game = load(tmp_path, GAME)
    game.command("click bell")
    return game


def color_in(window):
    window.paint()
    return tuple(np.asarray(window.capture())[14, 20, :3])


def step_until(game, condition):
    """Gives the warnings that came meanwhile."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        while not condition(caught):
            assert time.monotonic() < deadline
            game.engine.step(-1)
    return [str(warning.message) for warning in caught]


def test_edits_apply_and_play_is_kept(game, tmp_path):
    bell, me, image, heard = game["bell"], game["me"], game.find_image("dot"), []
    me.on("wave")(heard.append)
    me.walk_to((45, 5))
    game.tick(10)
    write(tmp_path, SCRIPT.format("Dong."), "bell.script")
    write(
        tmp_path,
        MORE.format("").replace("<image", '<image name="first" file="dot.png"/><image'),
        "parts/more.xml",
    )
    write(
        tmp_path, GAME.replace('value="1"', 'value="2"').replace("<character", '<item name="key"/><character')
    )
    assert game.reload() == []
    assert (me.position, me.walking) == ((15, 5), True)
    assert dict(bell.params) == {"rings": 1, "tone": 2}
    assert (game["bell"], game.find_image("dot"), game["key"].kind) == (bell, image, "item")
    me.send("wave")
    game.tick(30)
    assert (me.position, len(heard)) == ((45, 5), 1)
    assert game.command("click bell") == ["Dong."]


def test_an_unchanged_game_keeps_its_hash(game):
    game.act("click", game["bell"])
    game.tick(3)
    before = game.hash()
    game.reload()
    assert game.hash() == before


def test_a_hosts_waiting_handler_goes_on(game):
    done = []

    async def later():
        await game.wait(1)
        done.append(game.ticks)

    start = game.ticks
    game.start(later())
    game.tick(20)
    game.reload()
    game.tick(60)
    assert done == [start + 60]


def test_what_is_lost_is_told(game, tmp_path):
    bell = game["bell"]
    write(tmp_path, GAME.replace('name="bell"', 'name="gong"'))
    (loss,) = game.reload()
    assert "bell" in loss
    assert not bell.alive


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("bell.script", "on click:\n    sya 1\n", r"bell.script:2:5: .*say"),
        ("parts/more.xml", "<part>", r"more.xml:1:\d+: "),
        ("parts/dot.png", "junk", "dot.png"),
        ("game.xml", "", "game.xml"),
    ],
)
def test_a_faulty_file_leaves_the_game_as_it_was(game, tmp_path, name, text, words):
    before = game.hash(), bytes(np.asarray(game.screenshot()))
    write(tmp_path, text, name)
    with pytest.raises(gm.DataError, match=words):
        game.reload()
    assert (game.hash(), bytes(np.asarray(game.screenshot()))) == before
    assert game.command("click bell") == ["Ding."]


def test_a_half_written_picture_is_a_fault(game, tmp_path):
    picture = tmp_path / "parts/dot.png"
    picture.write_bytes(picture.read_bytes()[:45])
    with pytest.raises(gm.DataError, match=r"dot\.png"):
        game.reload()


def test_what_no_file_holds_cannot_be_reloaded(game):
    with pytest.raises(gm.RefusedError, match="made in code"):
        gm.Game().watch_files()
    game.add_page("attic", size=(8, 8))
    with pytest.raises(gm.RefusedError, match="added to its definitions"):
        game.reload()


def test_the_watcher_follows_pictures_faults_and_new_files(game, tmp_path, monkeypatch):
    window = gm.Window(game, present="offscreen")
    game.watch_files()
    monkeypatch.chdir("/")
    assert color_in(window) == (255, 0, 0)
    paint(tmp_path / "parts/dot.png", (0, 0, 255), side=6)
    assert step_until(game, lambda _: color_in(window) == (0, 0, 255)) == []

    write(tmp_path, MORE.format('<item name="late" script="late.script"/>'), "parts/more.xml")
    (warning,) = step_until(game, len)
    assert "more.xml:1:" in warning
    assert "late.script" in warning
    write(tmp_path, "on birth:\n    game.version = 1\n", "parts/late.script")
    step_until(game, lambda _: game.params.get("version") == 1)

    # As editors do that write a new file and rename it.
    write(tmp_path, "every 0.1 seconds:\n    game.version = 2\n", "draft")
    (tmp_path / "draft").replace(tmp_path / "parts/late.script")
    step_until(game, lambda _: game.params.get("version") == 2)
    assert game["bell"].params["rings"] == 1
    assert game.reloads >= 3


def test_a_banner_shows_the_faults_until_they_are_mended(game, tmp_path):
    window = gm.Window(game, present="offscreen")
    game.watch_files()
    write(tmp_path, "on click:\n" + "    remove nobody\n" * 4, "bell.script")
    step_until(game, len)
    window.paint()
    lines = window["reload_faults"].text.split("\n")
    assert [line.split(": ")[0] for line in lines] == [*(f"bell.script:{n}:12" for n in (2, 3, 4)), "…"]
    write(tmp_path, SCRIPT.format("Dong."), "bell.script")
    step_until(game, lambda _: game.reloads)
    window.paint()
    with pytest.raises(gm.NotFoundError):
        window["reload_faults"]


def test_run_reloads_and_outlives_a_fault(cli, display, tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "tiny")
    markup = (folder / "game.xml").read_text()

    def speaking(words):
        return markup.replace("</game>", f'<script>\nevery 0.2 seconds:\n    say "{words}"\n</script></game>')

    write(folder, speaking("One."))
    with cli.start("run", folder) as process:
        try:
            assert "One.\n" in process.stdout
            write(folder, speaking("{"))
            assert "game.xml:" in process.stderr.readline()
            write(folder, speaking("Two."))
            assert "Two.\n" in process.stdout
        finally:
            process.kill()
